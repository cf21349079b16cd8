//! C and C++.

use super::{Language, NATIVE};
use crate::text::Text;

pub(crate) const C: Language = Language {
    name: "C",
    endings: &["c"],
    log_line: r#"fprintf(stderr, "@ %d %d %d %d %d\n", t, row, col, t_row, t_col);"#,
    file_words: &["freopen", "freopen_s", "fopen", "open", "fstream", "ifstream", "ofstream"],
    has_preprocessor: true,
    variable: Some("CC"),
    compilers: &["gcc", "cc", "clang"],
    install: &Text::fixed(
        "install gcc (on Windows, MinGW-w64), or name a compiler in CC",
        "请安装 gcc（Windows 上是 MinGW-w64），或用环境变量 CC 指定编译器",
    ),
    standards: &["-std=gnu11"],
    flags: &["-O2", "-w", "-fmax-errors=5", "-DONLINE_JUDGE"],
    link_flags: match cfg!(windows) {
        // Else it would need the compiler's own DLLs.
        true => &["-o", "solution.exe", "-lm", "-static"],
        false => &["-o", "solution", "-lm"],
    },
    has_sanitizers: true,
    trivial: "int main(void) { return 0; }",
    ..NATIVE
};

pub(crate) const CPP: Language = Language {
    name: "C++",
    endings: &["cpp", "cc", "cxx"],
    variable: Some("CXX"),
    compilers: &["g++", "c++", "clang++"],
    install: &Text::fixed(
        "install g++ (on Windows, MinGW-w64), or name a compiler in CXX",
        "请安装 g++（Windows 上是 MinGW-w64），或用环境变量 CXX 指定编译器",
    ),
    // The compiler that comes with Dev-C++ 5 is older than C++17.
    standards: &["-std=gnu++17", "-std=gnu++11"],
    ..C
};
