//! Rust.

use std::path::Path;

use super::exception::{exception, own_line};
use super::{NATIVE, common};
use crate::diagnose::finding::Finding;
use crate::source::language::QuickBuild;
use crate::source::language::{Family, Language};
use crate::source::phrases::Phrases;
use crate::source::sighting::Sighting;
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Code, Role, Scopes, pattern};
use crate::text::Text;

const SWITCH: &str = "\nfn z_(place: usize) -> u8 { \
    static ALL: std::sync::OnceLock<String> = std::sync::OnceLock::new(); \
    ALL.get_or_init(|| std::env::var(\"FAIRYTALE_SETTING\").unwrap()).as_bytes()[place] - b'0' }\n";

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
    phrases: Phrases {
        yes: "true",
        when: ["if $1 { $2 }", "if $1 {\n\t$2\n}"],
        declaration: "let $2 = $3;",
        table: "let $1 = [$2];",
        choice: "if $1 { $2 } else { $3 }",
        absolute: "($1).abs()",
        clamp: "($1).clamp(0, $2 - 1)",
        prints: &[["", "println!(\"$1\");", "println!(\"$1{}$3\", $2);"]],
        // In one piece, since standard error has no buffer.
        log: ["eprint!(\"{}\", format!(\"@$1\\n\"$2));", " {}", ", ($1) as i64"],
        repeats: None,
        coordinates: &[".0", ".1", "[0]", "[1]"],
        wipes: (&[], None),
        confused: &["min_by_key max_by_key"],
        wider: &[["i8", "i32"], ["i16", "i32"], ["u8", "u32"], ["u16", "u32"], ["f32", "f64"]],
        is_blank: "$1.trim().is_empty()",
        ..NATIVE.phrases
    },
    quick: QuickBuild {
        flags: &["-Copt-level=0", "-Cdebug-assertions=off", "--error-format=short"],
        switch: "crate::z_($1)",
        has_if_values: true,
        is_constant: |value| !value.declaration.starts_with("let"),
        with_switch: |_, text| text + SWITCH,
        stops_at_syntax: true,
        build_cost: 120,
        ..NATIVE.quick
    },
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

pub(super) fn pitfalls(code: &Code) -> Vec<Sighting> {
    [common::shadow(&Scopes::new(code)), common::untrimmed(code)].into_iter().flatten().collect()
}
