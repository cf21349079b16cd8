//! The compiler of each language, and the flags that judges usually give it.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, PathBuf};

use super::Trouble;
use crate::check::Language;
use crate::format::visible;

/// Checks the syntax, and tells the real interpreter: a version manager's stand-in is slow to start.
const PYTHON_BUILD: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

/// On Windows, `python3` and `python` may only open the Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python", "pypy3"] };

/// Where Windows editors keep the compiler that they bring, which is seldom on the PATH.
const WINDOWS_HOMES: [(&str, &str); 6] = [
    ("SystemDrive", r"\msys64\ucrt64\bin"),
    ("SystemDrive", r"\mingw64\bin"),
    ("SystemDrive", r"\MinGW\bin"),
    ("ProgramFiles", r"\CodeBlocks\MinGW\bin"),
    ("ProgramFiles(x86)", r"\Embarcadero\Dev-Cpp\TDM-GCC-64\bin"),
    ("ProgramFiles(x86)", r"\Dev-Cpp\MinGW64\bin"),
];

pub(super) struct Toolchain {
    /// The name of the language, and the usual ending of a source.
    pub name: &'static str,
    pub ending: &'static str,
    variable: Option<&'static str>,
    compilers: &'static [&'static str],
    install: &'static str,
    flags: &'static [&'static str],
    /// A program that any working compiler builds.
    pub trivial: &'static str,
}

impl Toolchain {
    pub fn of(language: Language) -> Self {
        match language {
            Language::C => Self {
                name: "C",
                ending: "c",
                variable: Some("CC"),
                compilers: &["gcc", "cc", "clang"],
                install: "install gcc (on Windows, MinGW-w64), or name a compiler in CC",
                flags: &["-std=gnu11", "-O2", "-w", "-fmax-errors=5", "-DONLINE_JUDGE"],
                trivial: "int main(void) { return 0; }",
            },
            Language::Cpp => Self {
                name: "C++",
                ending: "cpp",
                variable: Some("CXX"),
                compilers: &["g++", "c++", "clang++"],
                install: "install g++ (on Windows, MinGW-w64), or name a compiler in CXX",
                flags: &["-std=gnu++17", "-O2", "-w", "-fmax-errors=5", "-DONLINE_JUDGE"],
                trivial: "int main() {}",
            },
            Language::Java => Self {
                name: "Java",
                ending: "java",
                variable: None,
                compilers: &["javac"],
                install: "install a JDK, which has javac; a JRE is not enough",
                flags: &[
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-proc:none",
                    "-J-XX:TieredStopAtLevel=1",
                    "-cp",
                    ".",
                    "-d",
                    ".",
                ],
                trivial: "class Main {}",
            },
            Language::Python => Self {
                name: "Python",
                ending: "py",
                variable: None,
                compilers: PYTHONS,
                install: "install Python 3, so that python3, python or py is on the PATH",
                flags: &["-c", PYTHON_BUILD],
                trivial: "",
            },
            Language::Rust => Self {
                name: "Rust",
                ending: "rs",
                variable: None,
                compilers: &["rustc"],
                install: "install Rust, which has rustc",
                flags: &["--edition", "2021", "-O", "-A", "warnings", "--cfg", "online_judge"],
                trivial: "fn main() {}",
            },
        }
    }

    /// The compiler and its flags. A variable may hold several words, such as `ccache g++`.
    pub fn command(&self) -> Result<Vec<OsString>, Trouble> {
        let chosen = self.variable.and_then(|name| {
            Some((name, std::env::var_os(name).filter(|value| !value.is_empty())?))
        });
        let mut words: Vec<OsString> = match chosen {
            None => {
                let compiler =
                    self.compilers.iter().find_map(find).or_else(|| at_home(self.compilers[0]));
                vec![
                    compiler
                        .ok_or_else(|| {
                            self.missing(format!("no {} is on the PATH", self.compilers[0]))
                        })?
                        .into(),
                ]
            }
            Some((_, value)) if let Some(compiler) = find(&value) => vec![compiler.into()],
            Some((name, value)) => {
                // A backslash would be taken for an escape.
                let words = shlex::split(&value.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
                    .unwrap_or_default();
                let cause = format!(
                    "{name} is `{}`, and there is no such program",
                    visible(value.as_encoded_bytes())
                );
                let compiler = words.first().and_then(find).ok_or_else(|| self.missing(cause))?;
                [compiler.into()].into_iter().chain(words[1..].iter().map(OsString::from)).collect()
            }
        };
        let has_standard = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std="));
        words.extend(
            self.flags
                .iter()
                .filter(|flag| !(has_standard && flag.starts_with("-std=")))
                .map(OsString::from),
        );
        Ok(words)
    }

    pub fn missing(&self, cause: String) -> Trouble {
        Trouble::Compiler {
            message: format!("cannot build {}: {cause}", self.name),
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
