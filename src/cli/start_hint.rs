//! What to try when the command given to `check` does not start.

use std::path::Path;

use super::args::shown;

pub fn start_hint(program: &Path) -> String {
    let name = shown(program);
    let quote = |word: &str| shlex::try_quote(word).map_or(word.into(), String::from);
    let file = quote(&name);
    let built = |build: String, run: &str| {
        format!("this is source code; build it first:\n{build}\nfairytale check -- {run}")
    };
    let compiled = |compiler: &str| built(format!("{compiler} {file} -o solution"), "./solution");
    let interpreted = |runner: &str| {
        format!(
            "this is source code; name the program that runs it:\nfairytale check -- {runner} {file}"
        )
    };
    let ending = program.extension().and_then(|ending| ending.to_str()).unwrap_or("");
    match ending.to_lowercase().as_str() {
        _ if !program.exists() && name.contains(' ') => {
            "no shell runs the command, so give each of its words as an argument of its own".into()
        }
        _ if !program.exists() => {
            "name a program on the PATH, or give a path such as ./a.out".into()
        }
        "cpp" | "cc" | "cxx" => compiled("g++ -O2"),
        "c" => compiled("gcc -O2"),
        "rs" => compiled("rustc -O"),
        "go" => built(format!("go build -o solution {file}"), "./solution"),
        "java" => built(format!("javac -d . {file}"), "java Main"),
        "py" => interpreted("python3"),
        "js" | "mjs" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "sh" => interpreted("sh"),
        "jar" => interpreted("java -jar"),
        _ if program.is_dir() => "this is a folder; name the program in it".into(),
        _ if program.parent() == Some(Path::new("")) => {
            format!("a program in this folder needs its path: {}", quote(&format!("./{name}")))
        }
        _ => {
            "if this is source code, build it first; if it is a program, make it executable".into()
        }
    }
}
