//! Python.

use super::{Language, Machine, NATIVE};
use crate::finding::Finding;
use crate::source::last_words::{exception, own_line, pattern};
use crate::text::Text;

/// Checks the syntax, and tells the real interpreter: a version manager's stand-in is slow to start.
const BUILD: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub(super) const PYTHON: Language = Language {
    name: "Python",
    endings: &["py"],
    interpreter: Some("py"),
    log_line: r#"print("@", t, row, col, t_row, t_col, file=sys.stderr)"#,
    comment: r"#[^\n]*",
    // A line that declares the old encoding no longer holds.
    for_copy: |text| {
        pattern(r"\A((?:[^\n]*\n)??[ \t]*)#[^\n]*coding[:=][^\n]*").replace(&text, "$1#").into()
    },
    file_words: &["open"],
    // On Windows, `python3` and `python` may only open the Store.
    compilers: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python", "pypy3"]
    },
    install: &Text::fixed(
        "install Python 3, so that python3, python or py is on the PATH",
        "请安装 Python 3，并让 python3、python 或 py 在 PATH 里",
    ),
    flags: &["-c", BUILD],
    command: |build| {
        Ok(vec![String::from_utf8_lossy(build.said).as_ref().into(), build.copy.into()])
    },
    machine: Some(Machine { more_megabytes: 32, flags: |_| Vec::new(), out_of_memory: None }),
    exception: traceback,
    ..NATIVE
};

fn traceback(stderr: &str) -> Option<Finding> {
    let frame = pattern(r#"  File "(.*)", line (\d+)"#);
    let lines = frame.captures_iter(stderr);
    let line =
        lines.filter_map(|frame| own_line(&frame, &["/lib/python", "\\Lib\\", "<"])).last()?;
    let misreads = ["EOFError", "StopIteration", "invalid literal for int"];
    Some(exception(stderr.trim_end().lines().last()?, &misreads, Some(line)))
}
