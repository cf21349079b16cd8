//! Tests that need g++ with its sanitizers, Python and a JDK: `cargo test -- --ignored`.

use std::process::Command;

use serde_json::{Value, json};

use crate::language::assert_chinese;
use crate::support::{Run, c_with, data, fairytale, files_in, folder_with, judged, read};

fn student(name: &str) -> String {
    read(data(&format!("students/{name}")))
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_student_gets_the_right_report() {
    let wanted: [(&str, &str, &str, &[&str]); 10] = [
        ("clock-not-reset.cpp", "WA", "between-cases", &["starts with the marks already turned"]),
        (
            "decimal-key.cpp",
            "WA",
            "loop",
            &["key collides", "It takes the state at step", "moves are right"],
        ),
        ("first-visit.cpp", "WA", "loop", &["step of the first visit", "moves are right"]),
        (
            "never-east.cpp",
            "WA",
            "moves",
            &["stays where she is", "only when Saya should walk east"],
        ),
        ("right.java", "AC", "", &[]),
        ("right.py", "AC", "", &[]),
        ("short-buffer.c", "WA", "memory", &["only at N = 30", "buffer"]),
        // The row that scanf ends past `g`, and the mark that is set past `vis`.
        ("small-array.c", "", "memory", &["only at N = 30", r#""line":13"#, r#""line":20"#]),
        ("tuple-ties.py", "WA", "moves", &["prefers north to east and west"]),
        ("whole-distance.cpp", "WA", "moves", &["rounds the distance down"]),
    ];
    // The search for the condition of a crash gets a share of this limit, and the machine may be busy.
    let ran = fairytale("check --time-limit 10 --format json").with(data("students"));
    assert_eq!((ran.code, ran.out.lines().count()), (1, wanted.len()));
    for (line, (name, verdict, part, phrases)) in ran.out.lines().zip(wanted) {
        let report: Value = serde_json::from_str(line).unwrap();
        assert!(report["solution"].as_str().unwrap().ends_with(name));
        // What a write out of bounds leads to depends on the compiler.
        assert!(
            report["verdict"] == verdict || (verdict.is_empty() && report["verdict"] != "AC"),
            "{line}"
        );
        assert_eq!(report["findings"][0]["part"].as_str().unwrap_or(""), part, "{line}");
        assert!(
            phrases.iter().all(|phrase| report["findings"].to_string().contains(phrase)),
            "{line}"
        );
        assert_eq!(report["notes"], json!([]));
    }
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn a_class_and_each_of_its_reports_are_chinese() {
    let saved = tempfile::tempdir().unwrap();
    let mut command = fairytale("check --language zh --time-limit 3 --save");
    assert_chinese(&command.arg(saved.path()).with(data("students")).out);
    let reports =
        files_in(saved.path()).into_iter().filter(|file| file.extension().unwrap() == "txt");
    // A sanitizer's own words follow the number of their line, and so does the line itself.
    let own =
        |line: &&str| !["访问越界", "未定义行为", " | "].iter().any(|sign| line.contains(sign));
    let reports = reports.map(|file| read(file).lines().filter(own).collect::<Vec<_>>().join("\n"));
    assert_eq!(reports.inspect(|report| assert_chinese(report)).count(), 10);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_from_before_cpp17_gets_cpp14() {
    let old =
        br#"case "$*" in *gnu++17*) echo "unrecognized option '-std=gnu++17'" >&2; exit 1; esac
        case "$*" in *gnu++14*) exec g++ "$@"; esac; exit 1"#;
    let folder = folder_with(&[("old", old)]);
    let mut command = fairytale("check --input examples/sample.in solutions/accepted.cpp");
    let ran = command.env("CXX", format!("sh {}", folder.path().join("old").display())).run();
    assert!(ran.out.starts_with("AC"), "{ran:?}");
}

#[test]
#[ignore = "needs the sanitizers"]
fn a_sanitizer_changes_no_verdict_and_hides_no_mistake() {
    let harmless = c_with("static int a[4]; volatile int i = 4, x = a[i];");
    let report = judged("", "a.c", &harmless);
    assert_eq!((&report["verdict"], &report["findings"]), (&json!("AC"), &json!([])));
    assert!(report["notes"][0].to_string().contains("Line 8: It goes out of bounds"), "{report}");

    let findings =
        &judged("", "a.c", harmless.replace(">= absolute(down)", "> absolute(down)"))["findings"];
    assert_eq!((&findings[0]["part"], &findings[1]["line"]), (&json!("moves"), &json!(8)));

    let vector = "#include <vector>\nint main() {\n  std::vector<int> v;\n  return *(volatile int *)&v[99];\n}";
    assert_eq!(judged("", "a.cpp", vector)["findings"][0]["line"], 4);
}

#[test]
#[ignore = "needs the sanitizers"]
fn a_commands_own_sanitizer_is_shown_by_its_summary() {
    let folder =
        folder_with(&[("a.c", c_with("volatile char *p = malloc(4); p[4] = 1;").as_bytes())]);
    Command::new("cc").current_dir(&folder).args(["-w", "-fsanitize=address"]).with("a.c").clean();
    let text = fairytale("check --").with(folder.path().join("a.out")).out;
    assert!(
        text.contains("SUMMARY: AddressSanitizer: heap-buffer-overflow")
            && !text.contains("redzone"),
        "{text}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_file_stream_is_named() {
    let source =
        "#include <fstream>\nint main() {\n  std::ifstream in(\"a.txt\");\n  int n; in >> n;\n}";
    let finding = &judged("", "a.cpp", source)["findings"][0];
    assert_eq!((&finding["part"], &finding["line"]), (&json!("input"), &json!(3)));
}

#[test]
#[ignore = "needs Python and a JDK"]
fn python_and_java_come_with_any_name_and_encoding() {
    let java = student("right.java").replace("class Main", "class Fairy");
    for (name, source) in [
        ("作业 1.java", [b"package a.b; // \xD6\xD0\r\n", java.as_bytes()].concat()),
        ("a.java", format!("\u{feff}{}", java.replace("public class", "class")).into()),
        ("random.py", [b"import random # \xD6\xD0\r\n", student("right.py").as_bytes()].concat()),
    ] {
        assert_eq!(judged("--time-limit 5", name, source)["verdict"], "AC", "{name}");
    }
}

#[test]
#[ignore = "needs Python and a JDK"]
fn python_and_java_get_each_verdict_with_its_line() {
    let java = |body: &str| {
        format!("class A {{ public static void main(String[] a) throws Exception {{\n{body}\n}} }}")
    };
    for (name, source, verdict, line) in [
        ("a.py", "print 1".into(), "CE", None),
        ("a.py", "x = []\nx[1]".into(), "RE", Some(2)),
        ("a.py", "import sys\nsys.stdin = open('in.txt')".into(), "RE", Some(2)),
        ("a.py", "x = b'1' * (120 << 20)".into(), "MLE", None),
        ("a.java", java("int x = ;"), "CE", None),
        ("a.java", java("a[3] = null;"), "RE", Some(2)),
        ("a.java", java("byte[] x = new byte[90 << 20];"), "MLE", None),
    ] {
        let report = judged("--time-limit 5", name, &source);
        assert_eq!(
            (&report["verdict"], &report["findings"][0]["line"]),
            (&json!(verdict), &json!(line)),
            "{report}"
        );
    }
    fairytale("check -- python3 nosuch.py").run().fails(2, "the script nosuch.py is missing");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_all_in_one_header_is_named_as_the_cause() {
    // As clang says it on macOS.
    let clang = br#"grep -q bits solution.cpp || exec g++ "$@"
        echo "solution.cpp:1:10: fatal error: 'bits/stdc++.h' file not found" >&2; exit 1"#;
    let folder = folder_with(&[("clang", clang)]);
    for compiler in
        [format!("sh {}", folder.path().join("clang").display()), "g++ -nostdinc++".into()]
    {
        let ran =
            fairytale("check --format json").env("CXX", compiler).with(data("pitfalls/right.cpp"));
        let note = ran.json()["notes"][0].to_string();
        assert!(
            note.contains("Line 1: This compiler has no") && note.contains("<iostream>"),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_source_that_needs_cpp20_is_judged_so() {
    let report = judged("", "a.cpp", read(data("builds/cpp20-contains.cpp")));
    assert_eq!((&report["verdict"], report["notes"].as_array().unwrap().len()), (&json!("AC"), 1));
    assert!(report["notes"][0].to_string().contains("judged as C++20"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn an_error_in_the_compilers_own_header_is_not_the_students() {
    let check = |source: String| {
        let folder = folder_with(&[("a.cpp", source.as_bytes())]);
        let mut command = fairytale("check --format json --input examples/sample.in");
        command.env("CXX", "g++ -I tests/data/builds/broken-header");
        command.with(folder.path().join("a.cpp")).json()
    };
    let right = read(data("pitfalls/right.cpp"));
    let report = check(right.clone());
    assert_eq!((&report["verdict"], &report["notes"]), (&json!("AC"), &json!([])));

    let errors = check(right + "int broken = ;")["compiler_errors"].to_string();
    assert!(errors.contains("int broken") && !errors.contains("library"), "{errors}");

    // Only a warning tells of this one.
    let report = check(read(data("pitfalls/no-return.cpp")));
    assert_eq!(report["findings"][0]["code"], "missing-return", "{report}");
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn a_second_file_gets_a_note() {
    let java = b"class Main {
public static void main(String[] a) { Maze.play(); } }";
    let folder = folder_with(&[
        (
            "a.py",
            b"import sys
from maze import play",
        ),
        ("Main.java", java),
        ("Maze.java", b"class Maze { static void play() {} }"),
        (
            "a.rs",
            b"fn main() {}
mod maze;",
        ),
    ]);
    for (source, note) in [
        (data("builds/own-header/main.cpp"), "Line 1: It needs `maze.h`"),
        (folder.path().join("a.py"), "Line 2: It needs `maze`"),
        (folder.path().join("Main.java"), "Line 2: It needs `Maze.java`"),
        (folder.path().join("a.rs"), "Line 2: It needs `maze.rs`"),
    ] {
        let report = fairytale("check --format json --time-limit 5").with(source).json();
        let first = report["notes"][0].to_string();
        assert!(first.contains(note) && first.contains("only one file"), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_users_language_and_code_page_reach_no_tool() {
    // As gcc does where its translations are installed.
    let gcc = br#"case "$LANGUAGE:$LC_ALL" in *zh*|:) echo "a.c:1:1: CuoWu" >&2; exit 1; esac; exec cc "$@""#;
    let python = "raise Exception('迷宫')".as_bytes();
    let folder = folder_with(&[("gcc", gcc), ("a.c", c_with("").as_bytes()), ("a.py", python)]);
    let check = |name: &str| {
        let mut command =
            fairytale("check --language en --time-limit 5 --input examples/sample.in");
        command.env("CC", format!("sh {}", folder.path().join("gcc").display()));
        command.env("LANGUAGE", "zh_CN").env("PYTHONIOENCODING", "gbk");
        command.with(folder.path().join(name)).out
    };
    assert!(check("a.c").starts_with("AC"));
    assert!(check("a.py").contains("Exception: 迷宫"));
}

#[test]
#[ignore = "needs the sanitizers"]
fn a_sanitized_run_that_dies_in_silence_proves_nothing() {
    let wrong = c_with("").replace(">= absolute(down)", "> absolute(down)");
    let dies = "#if __SANITIZE_ADDRESS__\n\
        __attribute__((constructor)) static void leave(void) { _exit(3); }\n#endif\n";
    for (source, seconds, is_fixed) in [(wrong.clone(), 600, true), (wrong + dies, 20, false)] {
        let folder = folder_with(&[("a.c", source.as_bytes())]);
        let mut command = fairytale(&format!("fix --format json --seconds {seconds}"));
        assert_eq!(command.with(folder.path().join("a.c")).json()["mended"], is_fixed);
    }
}
