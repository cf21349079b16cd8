//! Builds a copy of a source in a scratch folder, and says how to run it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Trouble;
use super::code::Code;
use super::toolchain::{self, Toolchain};
use crate::check::{End, Language, Run};
use crate::files::{Scratch, undisturbed};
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
        undisturbed(|| {
            fs::write(folder.join(&file), &code.text)?;
            fs::create_dir(folder.join("run.d"))
        })
        .map_err(Trouble::scratch)?;

        let mut build = toolchain.command()?;
        let compiler = PathBuf::from(&build[0]);
        build.extend(more_flags.iter().chain([&file.as_str()]).map(OsString::from));
        if matches!(code.language, Language::C | Language::Cpp) {
            build.extend(["-o", &format!("solution{EXE_SUFFIX}"), "-lm"].map(OsString::from));
            // Else it would need the compiler's own DLLs.
            build.extend(cfg!(windows).then(|| "-static".into()));
        }
        let run = compile(warden, build, &folder)?;
        if cfg!(windows) && matches!(run.end, End::Finished(_)) && program.exists() {
            reserve_stack(&program).map_err(Trouble::scratch)?;
        }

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

fn compile(warden: &mut Warden, command: Vec<OsString>, folder: &Path) -> Result<Run, Trouble> {
    let mut launch = Launch { stderr_kept: LONG_STDERR, ..Launch::new(command).within(folder) };
    if cfg!(windows) {
        // The parts of a compiler find each other, and their DLLs, by the PATH.
        let mut path = Path::new(&launch.command[0]).with_file_name(";").into_os_string();
        path.push(std::env::var_os("PATH").unwrap_or_default());
        launch.environment.push(("PATH".into(), path));
    }
    let run = warden.run(&launch, "", BUILD_TIME)?;
    // The compiler that comes with Dev-C++ 5 is older than C++17.
    let standard = launch.command.iter_mut().find(|word| *word == "-std=gnu++17");
    match standard.filter(|_| {
        errors(&run).is_some_and(|said| {
            said.lines().next().is_some_and(|line| line.contains("-std=gnu++17"))
        })
    }) {
        Some(standard) => *standard = "-std=gnu++11".into(),
        None => return Ok(run),
    }
    Ok(warden.run(&launch, "", BUILD_TIME)?)
}

/// A Windows program names its stack in its header. Each linker has another flag for that, so the
/// header is changed instead.
fn reserve_stack(program: &Path) -> io::Result<()> {
    const HEADER_POINTER: u64 = 0x3C;
    const STACK_IN_HEADER: u64 = 96;
    let (mut file, mut header) = (File::options().read(true).write(true).open(program)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_IN_HEADER))?;
    file.write_all(&(STACK as u32).to_le_bytes())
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
