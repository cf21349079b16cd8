//! C and C++.

mod grammar;
mod phrases;
pub(super) mod pitfalls;
mod preprocessor;
mod quick;

pub(super) use phrases::PHRASES;
pub(super) use quick::QUICK_BUILD;

use super::NATIVE;
use crate::source::Role;
use crate::source::language::{Family, Language};
use crate::source::toolchain::{Ask, Toolchain};
use crate::text::Text;

pub(crate) const C: Language = Language {
    name: "C",
    family: Family::C,
    endings: &["c"],
    sign: r#"[ \t]*#\s*include\s*[<"]|(?:int|void)\s+main\s*\("#,
    log_line: r#"fprintf(stderr, "@ %d %d %d %d %d\n", t, row, col, t_row, t_col);"#,
    file_words: &["freopen", "freopen_s", "fopen", "open", "fstream", "ifstream", "ofstream"],
    has_preprocessor: true,
    grammar: tree_sitter_c::LANGUAGE,
    for_parser: preprocessor::for_parser,
    roles: &[
        (Role::Class, "struct_specifier class_specifier"),
        (Role::Function, "function_definition lambda_expression"),
        (Role::Block, "compound_statement"),
        (Role::Declaration, "declaration field_declaration"),
        (Role::If, "if_statement"),
        (Role::Loop, "for_statement for_range_loop while_statement do_statement"),
        (Role::Jump, "return_statement break_statement continue_statement goto_statement"),
        (Role::Statement, "expression_statement"),
        (Role::Assignment, "assignment_expression update_expression"),
        (Role::Call, "call_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Index, "subscript_expression"),
        (Role::Member, "field_expression"),
        (Role::List, "initializer_list"),
        (Role::Parentheses, "parenthesized_expression condition_clause"),
        (Role::Name, "identifier field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Text, "string_literal raw_string_literal"),
        (Role::Letter, "char_literal"),
        (Role::Comment, "comment"),
    ],
    variable: Some("CC"),
    compilers: &["gcc", "cc", "clang"],
    install: &Text::fixed(
        "install gcc (on Windows, MinGW-w64), or name a compiler in CC",
        "请安装 gcc（Windows 上是 MinGW-w64），或用环境变量 CC 指定编译器",
    ),
    standards: &["-std=gnu11"],
    flags: match cfg!(windows) {
        // Else it names its own files by the whole path of %TEMP%, and old MinGW's assembler and
        // linker cannot open one that has a Chinese user name in it.
        true => &["-O2", "-fmax-errors=5", "-DONLINE_JUDGE", "-save-temps"],
        false => &["-O2", "-fmax-errors=5", "-DONLINE_JUDGE"],
    },
    warnings: Some(["-Wall", "-w"]),
    link_flags: match cfg!(windows) {
        // Else it would need the compiler's own DLLs.
        true => &["-o", "solution.exe", "-lm", "-static"],
        false => &["-o", "solution", "-lm"],
    },
    has_sanitizers: true,
    trivial: "int main(void) { return 0; }",
    right: "#include <stdio.h>\nint main(void) { int n; return scanf(\"%d\", &n) != 1; }",
    ..NATIVE
};

pub(crate) const CPP: Language = Language {
    name: "C++",
    family: Family::Cpp,
    endings: &["cpp", "cc", "cxx", "c++"],
    sign: r"[ \t]*(?:#\s*include\s*<(?:\w+|bits.*)>|using\s+namespace\b)",
    grammar: tree_sitter_cpp::LANGUAGE,
    phrases: phrases::CPP_PHRASES,
    quick: quick::CPP_QUICK_BUILD,
    variable: Some("CXX"),
    compilers: &["g++", "c++", "clang++"],
    install: &Text::fixed(
        "install g++ (on Windows, MinGW-w64), or name a compiler in CXX",
        "请安装 g++（Windows 上是 MinGW-w64），或用环境变量 CXX 指定编译器",
    ),
    // The compiler that comes with Dev-C++ 5 is older than C++17.
    standards: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
    newer_standard: &["-std=gnu++20"],
    right: include_str!("../../../../solutions/accepted.cpp"),
    ..C
};

/// That file is in the real compiler's folder, whatever stands in for it on the PATH.
pub(super) fn locate(toolchain: &mut Toolchain, ask: Ask) {
    toolchain.allow(ask(&["-print-libgcc-file-name"])[0].trim_end());
}
