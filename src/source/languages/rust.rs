//! Rust.

use std::path::Path;

use super::NATIVE;
use super::exception::{exception, own_line};
use crate::diagnose::finding::Finding;
use crate::source::language::{Family, Language};
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Role, pattern};
use crate::text::Text;

pub(super) const RUST: Language = Language {
    name: "Rust",
    family: Family::Rust,
    endings: &["rs"],
    sign: r"(?:pub )?fn\s+main\s*\(",
    log_line: r#"eprintln!("@ {t} {row} {col} {t_row} {t_col}");"#,
    file_words: &["File", "open", "read_to_string"],
    grammar: tree_sitter_rust::LANGUAGE,
    roles: &[
        (Role::Class, "struct_item"),
        (Role::Function, "function_item closure_expression"),
        (Role::Block, "block"),
        (Role::Declaration, "let_declaration const_item static_item"),
        (Role::If, "if_expression"),
        (Role::Loop, "for_expression while_expression loop_expression"),
        (Role::Jump, "return_expression break_expression continue_expression"),
        (Role::Statement, "expression_statement"),
        (Role::Assignment, "assignment_expression compound_assignment_expr"),
        (Role::Call, "call_expression macro_invocation"),
        (Role::Arguments, "arguments token_tree"),
        (Role::Binary, "binary_expression range_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Index, "index_expression"),
        (Role::Member, "field_expression"),
        (Role::List, "array_expression tuple_expression"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Name, "identifier field_identifier"),
        (Role::Number, "integer_literal float_literal"),
        (Role::Text, "string_literal raw_string_literal"),
        (Role::Letter, "char_literal"),
        (Role::Comment, "line_comment block_comment"),
    ],
    compilers: &["rustc"],
    install: &Text::fixed("install Rust, which has rustc", "请安装 Rust，它带有 rustc"),
    flags: &["--edition", "2021", "-O", "-A", "warnings", "--cfg", "online_judge"],
    trivial: "fn main() {}",
    right: include_str!("../../../solutions/accepted.rs"),
    exception: panic,
    ..NATIVE
};

/// The one on the PATH is usually rustup, which reads the user's settings.
pub(super) fn locate(toolchain: &mut Toolchain, ask: Ask) {
    toolchain.take(Path::new(ask(&["--print", "sysroot"])[0].trim_end()).join("bin/rustc"));
}

fn panic(stderr: &str) -> Option<Finding> {
    let panic = pattern(r"panicked at (.*):(\d+):\d+:\n(.*)").captures(stderr)?;
    Some(exception(&panic[3], &["ParseIntError"], own_line(&panic, &["/rustc/"])))
}
