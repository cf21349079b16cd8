//! Java.

pub(super) mod pitfalls;
mod quick;

use std::ffi::OsString;
use std::path::Path;

use super::NATIVE;
use super::exception::exception;
use crate::diagnose::finding::Finding;
use crate::source::code::Code;
use crate::source::language::{Family, Language, Machine};
use crate::source::limits::STACK;
use crate::source::phrases::Phrases;
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Node, Role, Trouble, compiler, pattern, words};
use crate::system::process::MB;
use crate::text::Text;

pub(super) const JAVA: Language = Language {
    name: "Java",
    family: Family::Java,
    endings: &["java"],
    sign: r"import\s+java\.|[\w \t]*\bvoid\s+main\s*\(\s*(?:final\s+)?String",
    interpreter: Some("java"),
    log_line: r#"System.err.printf("@ %d %d %d %d %d%n", t, row, col, tRow, tCol);"#,
    file_words: &[
        "File",
        "FileReader",
        "FileWriter",
        "FileInputStream",
        "FileOutputStream",
        "PrintStream",
        "PrintWriter",
        "Paths",
    ],
    grammar: tree_sitter_java::LANGUAGE,
    roles: &[
        (
            Role::Class,
            "class_declaration interface_declaration enum_declaration \
            record_declaration",
        ),
        (Role::Function, "method_declaration constructor_declaration lambda_expression"),
        (Role::Block, "block constructor_body"),
        (Role::Declaration, "local_variable_declaration field_declaration"),
        (Role::If, "if_statement"),
        (Role::Loop, "for_statement enhanced_for_statement while_statement do_statement"),
        (Role::Jump, "return_statement break_statement continue_statement"),
        (Role::Statement, "expression_statement"),
        (Role::Assignment, "assignment_expression update_expression"),
        (Role::Call, "method_invocation object_creation_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Index, "array_access"),
        (Role::Member, "field_access"),
        (Role::List, "array_initializer"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Name, "identifier"),
        (
            Role::Number,
            "decimal_integer_literal decimal_floating_point_literal \
            hex_integer_literal",
        ),
        (Role::Text, "string_literal"),
        (Role::Letter, "character_literal"),
        (Role::Comment, "line_comment block_comment"),
    ],
    phrases: Phrases {
        yes: "true",
        table: "int[] $1 = {$2};",
        absolute: "Math.abs($1)",
        prints: &[[
            "",
            "System.out.println(\"$1\");",
            "System.out.println(\"$1\" + ($2) + \"$3\");",
        ]],
        log: ["System.err.println(\"@\"$2);", "", " + \" \" + ($1)"],
        idle: "\"$1\".length();",
        repeats: Some(
            "static int[] $2 = new int[105];\n\
             static boolean $1(int now, int state) {\n\
             \t$2[now] = state;\n\
             \tfor (int old = now - 4; old >= 0; old -= 4)\n\
             \t\tif ($2[old] == state) return true;\n\
             \treturn false;\n\
             }",
        ),
        has_free_functions: false,
        coordinates: &[".x", ".y"],
        wipes: (&[], None),
        copy: Some(".clone()"),
        confused: &["equals startsWith endsWith"],
        wider: &[["byte", "int"], ["short", "int"], ["float", "double"]],
        is_blank: "$1.trim().isEmpty()",
        skipping: &[
            ["nextLine", "$2.next()"],
            ["readLine", "$2.lines().filter(text -> !text.trim().isEmpty()).findFirst().get()"],
        ],
        ..NATIVE.phrases
    },
    quick: quick::QUICK_BUILD,
    compilers: &["javac"],
    install: &Text::fixed(
        "install a JDK, which has javac; a JRE is not enough",
        "请安装带有 javac 的 JDK，只有 JRE 是不够的",
    ),
    flags: &[
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-J-XX:TieredStopAtLevel=1",
        // They would crowd out the errors.
        "-J-XX:-PrintWarnings",
        // Its messages would be in GBK. Each JDK heeds one of these two.
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
    ],
    link_flags: &["-cp", ".", "-d", "."],
    trivial: "class Main {}",
    right: include_str!("../../../../solutions/Accepted.java"),
    machine: Some(Machine {
        more_megabytes: 128,
        flags: machine_flags,
        out_of_memory: Some("java.lang.OutOfMemoryError"),
    }),
    exception: stack_trace,
    ..NATIVE
};

/// Asking takes long, so that is left for a version manager's stand-in.
pub(super) fn locate(toolchain: &mut Toolchain, ask: Ask) {
    if cfg!(windows) {
        // There it may read any file.
        return;
    }
    let javac = std::fs::canonicalize(&toolchain.compiler[0]).unwrap_or_default();
    if javac.ancestors().nth(2).is_some_and(|home| home.join("release").is_file()) {
        toolchain.take(javac);
    } else if let Some(home) = pattern(r"(?m)java\.home = (.*?)(/jre)?$")
        .captures(&ask(&["-J-XshowSettings", "-version"])[1])
    {
        toolchain.take(format!("{}/bin/javac", &home[1]));
    }
}

pub(super) fn command(code: &Code, javac: &Path) -> Result<Vec<OsString>, Trouble> {
    let java = compiler::find(javac.with_file_name("java")).or_else(|| compiler::find("java"));
    let java = java.ok_or_else(|| JAVA.lacks("java"))?;
    Ok(vec![
        java.into(),
        "-cp".into(),
        // It runs in a folder beside its classes.
        "..".into(),
        classes(code).1.into(),
    ])
}

/// The heap is the memory limit. The machine's warnings would land among the answers.
fn machine_flags(megabytes: u64) -> Vec<String> {
    let (heap, stack) = (megabytes.max(8), STACK / MB);
    let flags = format!(
        "-Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
         -XX:-PrintWarnings -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8"
    );
    flags.split(' ').map(String::from).collect()
}

fn stack_trace(stderr: &str) -> Option<Finding> {
    let thrown = pattern(r#"Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)"#).captures(stderr)?;
    // Java 8 does not name the module of a frame.
    let (frame, library) =
        (pattern(r"\tat ([^\s(]*)\(.*:(\d+)\)"), pattern(r"^(java|javax|jdk|sun|com\.sun)\."));
    let line = frame
        .captures_iter(stderr)
        .find(|frame| !library.is_match(&frame[1]))
        .and_then(|frame| frame[2].parse().ok());
    let input_signs = ["InputMismatchException", "NoSuchElementException", "NumberFormatException"];
    Some(exception(&thrown[1], &input_signs, line))
}

/// The name that javac wants the file to have, and the class that has `main`. A name from the tree
/// is one word, so it can never lead out of the scratch folder.
pub(super) fn classes(code: &Code) -> (String, String) {
    let is_public = |class: &Node| {
        class
            .children()
            .any(|at| at.kind() == "modifiers" && words(at.text()).any(|word| word == "public"))
    };
    let public = code.root().children().find(|node| node.is(Role::Class) && is_public(node));
    let mains = Vec::from_iter(code.all(Role::Function).filter(|method| method.name() == "main"));
    let main = mains.iter().find(|main| main.within(Role::Class) == public).or(mains.first());
    let mut path = Vec::from_iter(
        main.iter()
            .flat_map(|main| main.ancestors())
            .filter(|at| at.is(Role::Class))
            .map(Node::name),
    );
    path.reverse();
    let package = code.root().children().find(|node| node.kind() == "package_declaration");
    let package: String = package
        .iter()
        .flat_map(|at| at.all(Role::Name))
        .flat_map(|name| [name.text(), "."])
        .collect();
    let file = public.map(Node::name).filter(|name| !name.is_empty()).unwrap_or("Main");
    (file.into(), package + &if path.is_empty() { file.into() } else { path.join("$") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_a_java_file_are_found() {
        for (text, file, main) in [
            (
                "// public class Old {\nclass A { char c = '{'; public static void main(String[] \
                a) {} }",
                "Main",
                "A",
            ),
            (
                "package a.b; class P { void main() {} } public final class B { static void \
                main(String... a) {} }",
                "B",
                "a.b.B",
            ),
            (
                r#"public class C { String s = "class D {"; Object o = C.class; static class E { void main() {} } }"#,
                "C",
                "C$E",
            ),
            ("public class \"../x\" {}", "Main", "Main"),
        ] {
            assert_eq!(classes(&Code::new(&JAVA, text.into())), (file.into(), main.into()));
        }
    }
}
