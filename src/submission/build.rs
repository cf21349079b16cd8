//! Builds a copy of a source in a scratch folder, and says how to run it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Trouble;
use super::code::Code;
use super::toolchain::{self, Toolchain};
use crate::check::{End, Language, Run};
use crate::files::Scratch;
use crate::format::visible;
use crate::process::{Launch, MB, Warden};

const BUILD_TIME: Duration = Duration::from_secs(30);

/// The stack that the contest's judge gives.
pub(super) const STACK: u64 = 64 * MB;

/// A compiler's first errors must not be lost, nor a sanitizer's among a solution's own log.
pub(super) const LONG_STDERR: usize = 4 << 20;

/// The folder goes when this does.
pub(super) struct Built {
    scratch: Scratch,
    pub language: Language,
    /// The name of the copy.
    pub file: String,
    /// The machine code, if there is any.
    pub program: PathBuf,
    /// The compiler's complaints, if the build failed.
    pub errors: Option<String>,
    command: Vec<OsString>,
}

impl Built {
    pub fn new(warden: &mut Warden, code: &Code, more_flags: &[&str]) -> Result<Self, Trouble> {
        let toolchain = Toolchain::of(code.language);
        let scratch = Scratch::temporary().map_err(Trouble::scratch)?;
        let folder = scratch.path().to_owned();
        let (stem, class) = match code.language {
            Language::Java => code.java_classes(),
            _ => ("solution".into(), String::new()),
        };
        let (file, program) =
            (format!("{stem}.{}", toolchain.ending), folder.join(format!("solution{EXE_SUFFIX}")));
        fs::write(folder.join(&file), &code.text)
            .and_then(|()| fs::create_dir(folder.join("run.d")))
            .map_err(Trouble::scratch)?;

        let mut build = toolchain.command()?;
        let compiler = PathBuf::from(&build[0]);
        build.extend(more_flags.iter().chain([&file.as_str()]).map(OsString::from));
        if matches!(code.language, Language::C | Language::Cpp) {
            build.extend(["-o".into(), program.clone().into(), "-lm".into()]);
        }
        let launch = Launch { stderr_kept: LONG_STDERR, ..Launch::new(build).within(&folder) };
        let run = warden.run(&launch, "", BUILD_TIME)?;

        let command = match code.language {
            Language::Java => {
                let beside = toolchain::find(compiler.with_file_name("java"));
                let java = beside.or_else(|| toolchain::find("java"));
                let java =
                    java.ok_or_else(|| toolchain.missing("no java is on the PATH".into()))?;
                vec![java.into(), "-cp".into(), folder.into(), class.into()]
            }
            Language::Python => vec![
                String::from_utf8_lossy(&run.stdout).as_ref().into(),
                folder.join(&file).into(),
            ],
            _ => vec![program.clone().into()],
        };
        Ok(Self { scratch, language: code.language, file, program, errors: errors(&run), command })
    }

    /// The same, but a failure is put down to the source only if the compiler can build another.
    pub fn with_working_compiler(warden: &mut Warden, code: &Code) -> Result<Self, Trouble> {
        let (built, toolchain) = (Self::new(warden, code, &[])?, Toolchain::of(code.language));
        if built.errors.is_some()
            && let Some(errors) =
                Self::new(warden, &Code::new(code.language, toolchain.trivial.as_bytes()), &[])?
                    .errors
        {
            let first = visible(errors.lines().next().unwrap_or_default().as_bytes());
            return Err(
                toolchain.missing(format!("the compiler fails even on an empty program: {first}"))
            );
        }
        Ok(built)
    }

    /// Runs it confined. With a limit, in bytes, a virtual machine gets its allowance on top.
    pub fn launch(&self, memory_limit: Option<u64>) -> Launch {
        let folder = self.program.with_file_name("run.d");
        let mut launch = Launch::new(&self.command).within(&folder);
        launch.environment.push(("ONLINE_JUDGE".into(), "1".into()));
        (launch.is_confined, launch.stack) = (true, Some(STACK));
        let Some(limit) = memory_limit else { return launch };
        launch.memory_limit = limit + self.language.allowance().megabytes * MB;
        if self.language == Language::Java {
            let sizes = [format!("-Xmx{}m", (limit / MB).max(8)), format!("-Xss{}m", STACK / MB)];
            let fixed = [
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-DONLINE_JUDGE=true",
                "-Dfile.encoding=UTF-8",
            ];
            launch
                .command
                .splice(1..1, sizes.into_iter().chain(fixed.map(String::from)).map(OsString::from));
        }
        launch
    }

    /// `text` with the source's own name in place of the copy's.
    pub fn renamed(&self, text: &str, source: &Path) -> String {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        let copy = self.scratch.path().join(&self.file);
        text.replace(&*copy.to_string_lossy(), &self.file).replace(&self.file, &name)
    }
}

fn errors(build: &Run) -> Option<String> {
    let said = String::from_utf8_lossy(if build.stderr.is_empty() {
        &build.stdout
    } else {
        &build.stderr
    });
    match &build.end {
        End::Finished(_) => None,
        End::Failed(status) | End::Crashed(status) if said.trim().is_empty() => {
            Some(format!("The compiler ended with {status}."))
        }
        End::Failed(_) | End::Crashed(_) => Some(said.into_owned()),
        _ => Some(format!("The compiler was stopped: it needed too much time or memory.\n{said}")),
    }
}
