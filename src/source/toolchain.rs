//! A language's compiler as it is installed here, and what it needs when it is confined.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Language, Trouble, compiler};
use crate::system::files::Scratch;
use crate::system::process::{Launch, SEARCH_PATHS, Warden, installation};

pub(super) const BUILD_TIME: Duration = Duration::from_secs(30);

/// Runs the compiler with these arguments, and gives its standard output and error. It is not
/// confined, and sees no source.
pub(super) type Ask<'a> = &'a dyn Fn(&[&str]) -> [String; 2];

/// We read gcc's English, and all output as UTF-8, whatever the user's own settings are.
const ENVIRONMENT: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en"), ("PYTHONIOENCODING", "utf-8")];

#[derive(Default)]
pub(super) struct Toolchain {
    /// Its path, and the user's own flags.
    pub compiler: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(String, OsString)>,
    /// Lists of headers that it cannot build by the usual standard.
    pub broken_headers: Mutex<HashSet<String>>,
    is_unconfined: AtomicBool,
}

impl Toolchain {
    pub fn new(language: &Language, locate: impl FnOnce(&mut Self, Ask)) -> Result<Self, Trouble> {
        let environment = ENVIRONMENT.map(|(name, value)| (name.into(), value.into())).into();
        let mut toolchain = Self { environment, ..Self::default() };
        for word in language.find_compiler()? {
            let word = toolchain.allow_named(word);
            toolchain.compiler.push(word);
        }
        toolchain.allow(toolchain.compiler[0].clone());
        for list in SEARCH_PATHS.into_iter().filter_map(env::var_os) {
            toolchain.readable.extend(env::split_paths(&list).filter(|path| path.is_absolute()));
        }

        let scratch = Scratch::temporary().map_err(Trouble::scratch)?;
        let launch = Launch {
            readable: None,
            ..toolchain.launch(&toolchain.compiler, scratch.path(), None)
        };
        locate(&mut toolchain, &|arguments| {
            let mut launch = launch.clone();
            launch.command.extend(arguments.iter().map(OsString::from));
            let run = Warden::start().ok().and_then(|mut it| it.run(&launch, "", BUILD_TIME).ok());
            // If it cannot answer, the build will say why.
            let run = run.unwrap_or_default();
            [run.stdout, run.stderr].map(|said| String::from_utf8_lossy(&said).into_owned())
        });
        Ok(toolchain)
    }

    /// Takes this compiler in the place of the one that was found, if there is such a one.
    pub fn take(&mut self, compiler: impl AsRef<OsStr>) {
        if let Some(compiler) = compiler::find(compiler) {
            self.allow(&compiler);
            self.compiler = vec![compiler.into()];
        }
    }

    /// Lets it read the installation that `path` is part of, and that which a link there leads to.
    pub fn allow(&mut self, path: impl Into<PathBuf>) {
        let path: PathBuf = path.into();
        let Some(real) = path.canonicalize().ok().filter(|_| path.is_absolute()) else { return };
        for path in [&path, &real] {
            let root = path.ancestors().find(|above| above.join("bin").is_dir());
            self.readable.extend(root.into_iter().flat_map(installation));
        }
        self.readable.extend(real.is_file().then_some(real));
    }

    /// Lets it read what a word of the user's command names, as in `-Iinclude` or `--sysroot=/x`.
    /// The path is made whole, since builds run in another folder.
    fn allow_named(&mut self, word: OsString) -> OsString {
        let Some(text) = word.to_str() else { return word };
        let start = match text.strip_prefix('-') {
            Some(flag) if flag.starts_with(['I', 'L', 'B']) => 2,
            Some(_) => text.rfind(['=', ',']).map_or(text.len(), |sign| sign + 1),
            None => 0,
        };
        let (flag, path) = text.split_at(start);
        // The current folder is likely to hold the user's own files.
        let is_ours = |path: &PathBuf| {
            path.canonicalize().is_ok_and(|real| {
                !Path::new(".").canonicalize().is_ok_and(|here| here.starts_with(real))
            })
        };
        let Some(path) = std::path::absolute(path).ok().filter(is_ours) else { return word };
        self.readable.push(path.clone());
        OsString::from_iter([flag.as_ref(), path.as_os_str()])
    }

    pub fn is_confined(&self) -> bool {
        !self.is_unconfined.load(Ordering::Relaxed)
    }

    pub fn unconfine(&self) {
        self.is_unconfined.store(true, Ordering::Relaxed);
    }

    /// For a trial, which must not free the sources that are judged meanwhile.
    pub fn unconfined_copy(&self) -> Self {
        let (compiler, environment) = (self.compiler.clone(), self.environment.clone());
        Self { compiler, environment, is_unconfined: true.into(), ..Self::default() }
    }

    /// For the compiler or a program of its making. It may write in `folder`, and read `more`.
    pub fn launch(&self, command: &[OsString], folder: &Path, more: Option<&Path>) -> Launch {
        let mut launch = Launch::new(command).within(folder);
        launch.environment.extend(self.environment.iter().cloned());
        if cfg!(windows) {
            // The parts of a compiler find each other, and their DLLs, by the PATH.
            let mut path = Path::new(&self.compiler[0]).with_file_name(";").into_os_string();
            path.push(env::var_os("PATH").unwrap_or_default());
            launch.environment.push(("PATH".into(), path));
        }
        let readable = self.readable.iter().map(PathBuf::as_path).chain(more);
        launch.readable = self.is_confined().then(|| readable.map(OsString::from).collect());
        launch
    }
}
