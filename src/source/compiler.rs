//! Finds the compiler of a language.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};

use super::{Language, Trouble};
use crate::text::{Text, visible};

/// Where Windows editors keep the compiler that they bring, which is seldom on the PATH.
const WINDOWS_HOMES: [(&str, &str); 9] = [
    ("SystemDrive", r"\msys64\ucrt64\bin"),
    ("SystemDrive", r"\msys64\mingw64\bin"),
    ("SystemDrive", r"\mingw64\bin"),
    ("SystemDrive", r"\MinGW\bin"),
    ("ProgramFiles", r"\CodeBlocks\MinGW\bin"),
    ("ProgramFiles(x86)", r"\CodeBlocks\MinGW\bin"),
    ("ProgramFiles", r"\RedPanda-Cpp\mingw64\bin"),
    ("ProgramFiles(x86)", r"\Embarcadero\Dev-Cpp\TDM-GCC-64\bin"),
    ("ProgramFiles(x86)", r"\Dev-Cpp\MinGW64\bin"),
];

impl Language {
    /// A variable may hold several words, such as `ccache g++`.
    pub(super) fn find_compiler(&self) -> Result<Vec<OsString>, Trouble> {
        let chosen = self.variable.and_then(|name| {
            Some((name, std::env::var_os(name).filter(|value| !value.is_empty())?))
        });
        Ok(match chosen {
            None => {
                let compiler =
                    self.compilers.iter().find_map(find).or_else(|| at_home(self.compilers[0]));
                vec![compiler.ok_or_else(|| self.lacks(self.compilers[0]))?.into()]
            }
            Some((_, value)) if let Some(compiler) = find(&value) => vec![compiler.into()],
            Some((name, value)) => {
                // A backslash would be taken for an escape.
                let words = shlex::split(&value.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
                    .unwrap_or_default();
                let cause = text!(
                    "{name} is `{}`, and there is no such program",
                    "{name} 的值是 `{}`，但没有这个程序",
                    visible(value.as_encoded_bytes())
                );
                let compiler =
                    words.first().and_then(find).ok_or_else(|| self.cannot_build(cause))?;
                [compiler.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect()
            }
        })
    }

    pub(super) fn lacks(&self, program: &str) -> Trouble {
        self.cannot_build(text!("no {program} is on the PATH", "PATH 里找不到 {program}"))
    }

    pub(super) fn cannot_build(&self, cause: Text) -> Trouble {
        Trouble::Compiler {
            message: text!("cannot build {}: {cause}", "无法编译 {}：{cause}", self.name),
            help: self.install,
        }
    }
}

fn at_home(compiler: &str) -> Option<PathBuf> {
    WINDOWS_HOMES.iter().filter(|_| cfg!(windows)).find_map(|(variable, folder)| {
        let mut home = std::env::var_os(variable)?;
        home.push(folder);
        find(PathBuf::from(home).join(compiler))
    })
}

/// The whole path, since builds run in another folder.
pub(super) fn find(program: impl AsRef<std::ffi::OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(program).ok()?).ok()
}
