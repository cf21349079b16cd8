use std::ffi::OsStr;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn data(path: &str) -> PathBuf {
    Path::new(ROOT).join("tests/data").join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap()
}

/// The command with `arguments`, split at spaces.
pub fn fairytale(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairytale"));
    command.args(arguments.split_whitespace()).current_dir(ROOT).env_remove("CLICOLOR_FORCE");
    command.env("LC_ALL", "C.UTF-8");
    // As if it were on the PATH, since it prints its name.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::arg0(&mut command, "fairytale");
    command
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    /// The output of a run that must succeed without a word on standard error.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, message: &str) -> Self {
        assert!(self.code == code && self.err.contains(message), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:#?}"))
    }
}

pub trait Run {
    fn run(&mut self) -> Ran;
    fn with(&mut self, argument: impl AsRef<OsStr>) -> Ran;
    fn fed(&mut self, input: impl AsRef<[u8]>) -> Ran;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        self.output().unwrap().into()
    }

    fn with(&mut self, argument: impl AsRef<OsStr>) -> Ran {
        self.arg(argument).run()
    }

    fn fed(&mut self, input: impl AsRef<[u8]>) -> Ran {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        self.stdin(file).run()
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    files.sort();
    files
}

/// Builds one source file of the project as a contestant would.
pub fn built(source: &str, edition: &str) -> PathBuf {
    let name = format!("{}-{edition}", Path::new(source).file_stem().unwrap().display());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(name)
        .with_extension(std::env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.current_dir(ROOT).args(["-O", "--edition", edition, source, "-o"]).with(&program).clean();
    program
}

/// A solution with whichever faults its arguments name.
pub fn contestant() -> &'static Path {
    static PROGRAM: LazyLock<PathBuf> =
        LazyLock::new(|| built("tests/fixtures/contestant.rs", "2024"));
    &PROGRAM
}

/// A folder with these files in it.
#[cfg(target_os = "linux")]
pub fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

/// A right solution in C, which first does `pitfall`. That starts on line 8.
#[cfg(target_os = "linux")]
pub fn c_with(pitfall: &str) -> String {
    let solution =
        read(format!("{ROOT}/benches/mutants/history.c")).replace("int main(", "int solve_all(");
    let headers = ["stdio", "stdlib", "string", "time", "unistd", "arpa/inet"]
        .map(|name| format!("#include <{name}.h>\n"));
    format!(
        "{}int solve_all(void); int main(void) {{\n{pitfall}\nreturn solve_all(); }}\n{solution}",
        headers.concat()
    )
}

/// Checks one source on the sample, and gives the report as JSON.
#[cfg(target_os = "linux")]
pub fn judged(options: &str, name: &str, source: impl AsRef<[u8]>) -> serde_json::Value {
    let folder = folder_with(&[(name, source.as_ref())]);
    let mut command =
        fairytale(&format!("check --format json --input examples/sample.in {options}"));
    let report = command.with(folder.path().join(name)).json();
    assert_eq!(files_in(folder.path()).len(), 1, "something was left beside the source");
    report
}
