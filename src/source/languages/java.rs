//! Java.

use std::ffi::OsString;

use super::{Language, Machine, NATIVE};
use crate::finding::Finding;
use crate::process::MB;
use crate::program::STACK;
use crate::source::build::Build;
use crate::source::code::Code;
use crate::source::last_words::{exception, own_line, pattern};
use crate::source::{Trouble, compiler};
use crate::text::Text;

pub(super) const JAVA: Language = Language {
    name: "Java",
    endings: &["java"],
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
    compilers: &["javac"],
    install: &Text::fixed(
        "install a JDK, which has javac; a JRE is not enough",
        "请安装带有 javac 的 JDK，只有 JRE 是不够的",
    ),
    flags: &["-encoding", "UTF-8", "-nowarn", "-proc:none", "-J-XX:TieredStopAtLevel=1"],
    link_flags: &["-cp", ".", "-d", "."],
    trivial: "class Main {}",
    stem: |code| classes(code).0,
    command,
    machine: Some(Machine {
        more_megabytes: 128,
        flags: machine_flags,
        out_of_memory: Some("java.lang.OutOfMemoryError"),
    }),
    exception: stack_trace,
    ..NATIVE
};

fn command(build: &Build) -> Result<Vec<OsString>, Trouble> {
    let java =
        compiler::find(build.compiler.with_file_name("java")).or_else(|| compiler::find("java"));
    let java = java.ok_or_else(|| JAVA.lacks("java"))?;
    Ok(vec![
        java.into(),
        "-cp".into(),
        build.copy.with_file_name("").into(),
        classes(build.code).1.into(),
    ])
}

/// The heap is the memory limit.
fn machine_flags(megabytes: u64) -> Vec<String> {
    let (heap, stack) = (megabytes.max(8), STACK / MB);
    let flags = format!(
        "-Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
         -DONLINE_JUDGE=true -Dfile.encoding=UTF-8"
    );
    flags.split(' ').map(String::from).collect()
}

fn stack_trace(stderr: &str) -> Option<Finding> {
    let thrown = pattern(r#"Exception in thread "\w+" (?:java\.\w+\.)?(.*)"#).captures(stderr)?;
    let frame = pattern(r"\tat (\S*)\(.*:(\d+)\)");
    let line = frame.captures_iter(stderr).find_map(|frame| own_line(&frame, &["java.base/", "<"]));
    let misreads = ["InputMismatchException", "NoSuchElementException", "NumberFormatException"];
    Some(exception(&thrown[1], &misreads, line))
}

/// The name that javac wants the file to have, and the class that has `main`.
fn classes(code: &Code) -> (String, String) {
    let words: Vec<&str> = code.tokens().iter().map(|token| token.text).collect();
    let (mut package, mut file, mut main) = (String::new(), None, None);
    // One for each open brace: the class that it opens, if any.
    let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
    for at in 0..words.len() {
        match words[at..] {
            ["package", ..] if at == 0 => {
                package = words[1..]
                    .iter()
                    .copied()
                    .take_while(|&word| word != ";")
                    .chain(["."])
                    .collect();
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                declared = Some(name);
                if std::mem::take(&mut is_public) {
                    file.get_or_insert(name);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            ["void", "main", "(", ..] if main.is_none() || open == [file] => {
                main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            _ => {}
        }
    }
    let file = file.unwrap_or("Main");
    (file.into(), package + main.as_deref().filter(|main| !main.is_empty()).unwrap_or(file))
}

/// So a class's name can never lead out of the scratch folder.
fn is_name(word: &str) -> bool {
    word.chars().all(|character| character.is_alphanumeric() || "_$".contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_a_java_file_are_found() {
        for (text, file, main) in [
            (
                "// public class Old {\nclass A { char c = '{'; public static void main(String[] a) {} }",
                "Main",
                "A",
            ),
            (
                "package a.b; class P { void main() {} } public final class B { static void main(String... a) {} }",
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
            assert_eq!(classes(&Code::new(&JAVA, text.as_bytes())), (file.into(), main.into()));
        }
    }
}
