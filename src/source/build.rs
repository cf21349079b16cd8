//! Builds a copy of a source in a scratch folder, and says how to run it.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use super::code::Code;
use super::language::Words;
use super::toolchain::{Ask, BUILD_TIME, Toolchain};
use super::{Language, Trouble, languages};
use crate::diagnose::judge::{End, Run};
use crate::source::limits::STACK;
use crate::system::files::{Scratch, undisturbed};
use crate::system::process::{Launch, MB, Warden};
use crate::text::Text;

/// A compiler's first errors must not be lost, nor a sanitizer's among a solution's own log.
pub(super) const LONG_STDERR: usize = 4 << 20;

impl Language {
    /// It is looked for once.
    pub(super) fn toolchain(&self) -> Result<Arc<Toolchain>, Trouble> {
        static FOUND: Mutex<BTreeMap<&str, Arc<Toolchain>>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().expect("no holder panics");
        if !found.contains_key(self.name) {
            let locate =
                |toolchain: &mut _, ask: Ask| languages::locate(self.family, toolchain, ask);
            found.insert(self.name, Arc::new(Toolchain::new(self, locate)?));
        }
        Ok(Arc::clone(&found[self.name]))
    }
}

/// The folder goes when this does.
pub(crate) struct Built {
    scratch: Scratch,
    language: &'static Language,
    /// The name of the copy.
    file: String,
    program: PathBuf,
    /// The compiler's complaints, if the build failed.
    pub errors: Option<Text>,
    /// All that it said, warnings too.
    pub said: String,
    /// From the one that it was built by.
    pub standards: Words,
    toolchain: Arc<Toolchain>,
    command: Vec<OsString>,
}

impl Built {
    /// By the first of the `standards` that the compiler knows.
    pub fn with(
        warden: &mut Warden,
        code: &Code,
        standards: Words,
        more_flags: &[&str],
    ) -> Result<Self, Trouble> {
        Self::by(code.language.toolchain()?, warden, code, standards, more_flags)
    }

    pub(super) fn by(
        toolchain: Arc<Toolchain>,
        warden: &mut Warden,
        code: &Code,
        standards: Words,
        more_flags: &[&str],
    ) -> Result<Self, Trouble> {
        let (language, scratch) = (code.language, Scratch::temporary().map_err(Trouble::scratch)?);
        let (folder, file) = (scratch.path(), languages::file_name(code));
        let (copy, program) = (folder.join(&file), folder.join(format!("solution{EXE_SUFFIX}")));
        let prepare =
            || fs::write(&copy, code.copy()).and_then(|()| fs::create_dir(folder.join("run.d")));
        undisturbed(prepare).map_err(Trouble::scratch)?;

        let arguments = [language.flags, more_flags, &[&file], language.link_flags].concat();
        let launch = toolchain.launch(&toolchain.compiler, folder, None);
        let run = compile(warden, &launch, standards, &arguments)?;
        if matches!(run.end, End::Finished(_)) && program.exists() {
            make_runnable(&program).map_err(Trouble::scratch)?;
        }
        let command = languages::command(code, [toolchain.compiler[0].as_ref(), &copy, &program])?;
        let (errors, said) = (errors(&run), String::from_utf8_lossy(&run.stderr).into());
        Ok(Self { scratch, language, file, program, errors, said, standards, toolchain, command })
    }

    /// Whether the first error is in a file other than the source, such as a header.
    pub(super) fn fails_elsewhere(&self) -> bool {
        let first = self.said.lines().find(|line| line.contains("error: "));
        first.is_some_and(|line| !line.starts_with(&self.file))
    }

    /// Runs it confined. With a limit, in MB, a virtual machine gets some more on top.
    pub fn launch(&self, memory_limit: Option<u64>) -> Launch {
        self.launch_in(&self.program.with_file_name("run.d"), memory_limit)
    }

    /// The same for `count` runs at once. Each has a folder of its own, in case it writes a file.
    pub fn launches(&self, count: usize, memory_limit: u64) -> io::Result<Vec<Launch>> {
        let further = (1..count).map(|number| {
            let folder = self.program.with_file_name(format!("run-{number}.d"));
            undisturbed(|| fs::create_dir(&folder))
                .map(|()| self.launch_in(&folder, Some(memory_limit)))
        });
        [Ok(self.launch(Some(memory_limit)))].into_iter().chain(further).collect()
    }

    fn launch_in(&self, folder: &Path, memory_limit: Option<u64>) -> Launch {
        let mut launch =
            self.toolchain.launch(&self.command, folder, Some(self.scratch.path())).with_no_shell();
        launch.environment.push(("ONLINE_JUDGE".into(), "1".into()));
        launch.stack = Some(STACK);
        let Some(limit) = memory_limit else { return launch };
        launch.memory_limit = limit * MB;
        if let Some(machine) = &self.language.machine {
            launch.memory_limit += machine.more_megabytes * MB;
            launch.command.splice(1..1, (machine.flags)(limit).into_iter().map(OsString::from));
        }
        launch
    }

    /// Gives a run the source's own name, and the verdict of a machine that keeps the limit itself.
    pub fn amend(&self, run: &mut Run, source: &Path, memory_limit: u64) {
        let stderr = self.renamed(&String::from_utf8_lossy(&run.stderr), source);
        let sign = self.language.machine.as_ref().and_then(|machine| machine.out_of_memory);
        if matches!(run.end, End::Failed(_)) && sign.is_some_and(|sign| stderr.contains(sign)) {
            run.end = End::OutOfMemory(memory_limit * MB);
        }
        run.stderr = stderr.into();
    }

    /// `text` with the source's own name where it gives a place in the copy. A line that it quotes
    /// stays as it is.
    pub fn renamed(&self, text: &str, source: &Path) -> String {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        let copy = self.scratch.path().join(&self.file);
        text.replace(&*copy.to_string_lossy(), &self.file)
            .replace(&format!("{}:", self.file), &format!("{name}:"))
            .replace(&format!("File \"{}\"", self.file), &format!("File \"{name}\""))
    }
}

/// Takes the first of the `standards` that the compiler knows, unless the user has chosen one.
fn compile(
    warden: &mut Warden,
    compiler: &Launch,
    standards: &[&str],
    arguments: &[&str],
) -> Result<Run, Trouble> {
    let is_chosen =
        compiler.command.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std="));
    let standard = standards.first().filter(|_| !is_chosen);
    let mut launch = Launch { stderr_kept: LONG_STDERR, ..compiler.clone() };
    launch.command.extend(standard.into_iter().chain(arguments).map(OsString::from));
    let run = warden.run(&launch, "", BUILD_TIME)?;
    let complaint =
        String::from_utf8_lossy(&run.stderr).lines().next().unwrap_or_default().to_owned();
    let is_unknown =
        errors(&run).is_some() && standard.is_some_and(|flag| complaint.contains(flag));
    match standards {
        [_, older @ ..] if is_unknown && !older.is_empty() => {
            compile(warden, compiler, older, arguments)
        }
        _ => Ok(run),
    }
}

/// A confined linker cannot set the mode itself.
#[cfg(unix)]
fn make_runnable(program: &Path) -> io::Result<()> {
    fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

/// A Windows program names its stack in its header. Each linker has another flag for that, so the
/// header is changed instead.
#[cfg(windows)]
fn make_runnable(program: &Path) -> io::Result<()> {
    use std::io::{Read, Seek, SeekFrom, Write};
    const HEADER_POINTER: u64 = 0x3C;
    const STACK_IN_HEADER: u64 = 96;
    let (mut file, mut header) =
        (fs::File::options().read(true).write(true).open(program)?, [0; 4]);
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_IN_HEADER))?;
    file.write_all(&(STACK as u32).to_le_bytes())
}

fn errors(build: &Run) -> Option<Text> {
    let said = String::from_utf8_lossy(if build.stderr.is_empty() {
        &build.stdout
    } else {
        &build.stderr
    });
    match &build.end {
        End::Finished(_) => None,
        End::Failed(status) | End::Crashed(status) if said.trim().is_empty() => {
            Some(text!("The compiler ended with {status}.", "编译器异常终止，{status}。"))
        }
        End::Failed(_) | End::Crashed(_) => Some(Text::of(said)),
        _ => Some(text!(
            "The compiler was stopped: it needed too much time or memory.\n{said}",
            "编译器用的时间或内存太多，已被终止。\n{said}"
        )),
    }
}
