//! Pitfalls from another language, compiler or computer: `cargo test -- --ignored pitfalls`.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Run, data, fairytale, files_in, folder_with, read};

/// The report in one language, on one line.
fn told(language: &str, name: &str) -> String {
    let mut command = fairytale(&format!("check --time-limit 3 --language {language}"));
    let text = command.with(data("pitfalls").join(name)).out;
    let gap = if language == "en" { " " } else { "" };
    Vec::from_iter(text.split_whitespace()).join(gap)
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_file_gets_its_report_in_both_languages() {
    // What the report must say, in this order. The Chinese has no spaces.
    let wanted = [
        ("array-key.java", "WA|Loop: Line 19: Arrays|identity", "WA|判重：第19行|按地址比较"),
        (
            "char-by-char.cpp",
            "Input: Line 31: `%c` reads the line break",
            "读入：第31行：`%c`会把换行符",
        ),
        (
            "flush-stdin.cpp",
            "Input: Line 31: `fflush(stdin)`",
            "读入：第31行|`fflush(stdin)`丢不掉",
        ),
        ("gets.cpp", "CE|`gets` was removed in C++14|scanf", "CE|`gets`从C++14起|scanf"),
        ("global-data.cpp", "AC|judged as C++14|name `data`", "AC|改按C++14评测|叫`data`"),
        ("global-y1.cpp", "CE|has a name `y1` too", "CE|叫`y1`的名字"),
        ("hundred-cases.cpp", "AC|right for 100 cases|set no limit", "AC|不超过100组|没有这个限制"),
        ("i64d.cpp", "Line 31: `%I64d` is for Windows only|`%lld`", "第31行：`%I64d`只能|`%lld`"),
        ("mixed-streams.cpp", "Output: Line 29: With this call", "输出：第29行：有了这个调用"),
        ("name-error.py", "RE|Crash: Line|NameError", "RE|崩溃：第|NameError"),
        ("ninety-mb.cpp", "MLE|allow 256 MB|--memory-limit 256", "MLE|允许256MB|--memory-limit256"),
        ("no-break-spaces.cpp", "CE|the space U+00A0", "CE|空格U+00A0"),
        (
            "no-return.cpp",
            "Code: Line 7: This function has a return type",
            "代码：第7行：这个函数有返回类型",
        ),
        ("not-main.java", "AC|the class to be `Main`", "AC|类名是`Main`"),
        ("python2.py", "CE|is Python 2", "CE|是Python2的写法"),
        ("right.cpp", "AC", "AC"),
        ("saved-as-c.c", "CE|It builds as C++|.cpp", "CE|能按C++编译|.cpp"),
        ("two-faults.cpp", "WA|never says \"Impossible|treasure|maze", "WA|Impossible|宝藏|迷宫"),
        (
            "visual-studio.cpp",
            "CE|Microsoft|stdafx.h`|conio.h`|__int64`|scanf_s`",
            "CE|微软|stdafx.h`|conio.h`|__int64`|scanf_s`",
        ),
        ("xor-square.cpp", "Moves: Line 6: `^` is XOR, not a power", "移动：第6行：`^`是按位异或"),
    ];
    assert_eq!(files_in(&data("pitfalls")).len(), wanted.len() + 1);
    for (name, english, chinese) in wanted {
        for (language, phrases) in [("en", english), ("zh", chinese)] {
            let text = told(language, name);
            let rest = phrases
                .split('|')
                .try_fold(&*text, |rest, phrase| Some(rest.split_once(phrase)?.1));
            assert!(rest.is_some(), "{name}: {text}");
            let is_false =
                text.contains("moves are right") || (name == "right.cpp" && text.contains("Note"));
            assert!(!is_false, "{name}: {text}");
        }
    }
}

/// Checks a right solution in which each text has given way to the next.
fn with_pitfall(name: &str, changes: &[&str]) -> Value {
    let folder = if name.ends_with("cpp") { "pitfalls" } else { "students" };
    let source = changes.chunks(2).fold(read(data(folder).join(name)), |source, change| {
        assert!(source.contains(change[0]), "{change:?}");
        source.replace(change[0], change[1])
    });
    let folder = folder_with(&[(name, source.as_bytes())]);
    fairytale("check --time-limit 3 --format json").with(folder.path().join(name)).json()
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn their_kin_get_their_lines() {
    let state = "public class Main { static class S { int k; S(int k) { this.k = k; }\n\
                 public boolean equals(Object o) { return k == ((S) o).k; } }";
    let [set, key] =
        ["Set<List<Integer>> seen = new HashSet<>();", "Arrays.asList(r, c, R, C, t % 4)"];
    let kin: [(&str, &[&str], &str, usize); 12] = [
        ("right.cpp", &["if (r == R && c == C)", "if (r = R && c == C)"], "assigns-in-test", 15),
        ("right.cpp", &["int br = r, bc = c;", "int br, bc = c;"], "unset-value", 18),
        ("right.cpp", &["Case %d:\\n\", k", "Case %d:\\n\", 1.0 * k"], "wrong-format", 31),
        (
            "right.cpp",
            &["scanf(\"%s\", g[i] + 1)", "cin.getline(g[i] + 1, 35)"],
            "reads-rest-of-line",
            30,
        ),
        (
            "right.cpp",
            &[
                "int main() {",
                "int main() { freopen(\"a.in\", \"r\", stdin); freopen(\"a.out\", \"w\", stdout);",
            ],
            "reads-a-file",
            28,
        ),
        (
            "right.java",
            &[
                "public class Main {",
                state,
                "Set<List<Integer>>",
                "Set<S>",
                key,
                "new S((((r * 30 + c) * 30 + R) * 30 + C) * 4 + t % 4)",
            ],
            "object-as-key",
            3,
        ),
        (
            "right.java",
            &[
                "r == R && c == C",
                "(r + \",\" + c).intern().equals(R + \",\" + C)",
                set,
                "String start = sc.toString(), seen = \"\";",
                "!seen.add(",
                "!new HashSet<>().add(",
            ],
            "never-impossible",
            0,
        ),
        (
            "right.java",
            &[
                "if (r == R && c == C)",
                "String a1 = r + \",\" + c, a2 = R + \",\" + C; if (a1 == a2)",
            ],
            "string-identity",
            18,
        ),
        (
            "right.java",
            &[
                "int cs = 0, n;",
                "int cs = 0, n; java.io.PrintWriter out = new java.io.PrintWriter(System.out);",
                "System.out.printf",
                "out.printf",
            ],
            "never-flushes",
            7,
        ),
        (
            "right.py",
            &[
                "solve(n, g):",
                "solve(n, g, seen=set()):",
                ", seen = (0, 0), (n - 1, n - 1), set()",
                " = (0, 0), (n - 1, n - 1)",
            ],
            "shared-default",
            6,
        ),
        (
            "right.py",
            &[
                "def solve(n, g):",
                "def solve(n, rows):\n    g = [[0] * n] * n\n    for i in range(n):\n        \
                 g[i][:] = rows[i]",
            ],
            "shared-rows",
            7,
        ),
        (
            "right.py",
            &["sys.stdin.read()", "(raw_input() + ' ' + sys.stdin.read())"],
            "python-2",
            24,
        ),
    ];
    for (name, changes, code, line) in kin {
        let first = &with_pitfall(name, changes)["findings"][0];
        assert_eq!(
            (&first["code"], first["line"].as_u64().unwrap_or(0)),
            (&json!(code), line as u64),
            "{first}"
        );
        assert!(code != "reads-a-file" || first.to_string().contains("reads the file \\\"a.in"));
        // It has a set, so it is not told to keep one.
        assert!(!first.to_string().contains("Keep a set"));
    }
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn a_prompt_gets_its_line_in_each_language() {
    for (name, changes, line) in [
        (
            "right.cpp",
            ["        for (int i = 1;", "printf(\"请输入迷宫：\\n\");\nfor (int i = 1;"],
            30,
        ),
        ("right.cpp", ["int main() {", "int main() { cout << \"n = \";"], 28),
        ("right.java", ["int cs = 0, n;", "int cs = 0, n; System.out.print(\"N? \");"], 7),
    ] {
        let first = &with_pitfall(name, &changes)["findings"][0];
        assert_eq!((&first["code"], &first["line"]), (&json!("prints-a-prompt"), &json!(line)));
    }
}

#[test]
#[ignore = "needs Python"]
fn python_2_is_named_just_where_it_is_written() {
    let read = "sys.stdin.read().split()";
    for (changes, is_old) in [
        // With `input` in its place, this still fails.
        (&[read, "map(str, raw_input().split())[:]"][..], true),
        (
            &[
                "tok = iter(sys.stdin.read().split())",
                "try: tok = map(str, raw_input())[:]\nexcept: tok = []",
            ],
            true,
        ),
        (&["    print()", "    print（\"a\"）"], false),
        (&["import sys", "import sys\nraw_input = input", "    print()", "    print(]"], false),
    ] {
        let report = with_pitfall("right.py", changes);
        let told = format!("{} {}", report["findings"], report["notes"]);
        assert!(report["verdict"] != "AC" && told.contains("Python 2") == is_old, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_exception_is_not_put_under_memory() {
    let report = with_pitfall("right.py", &["n = int(w)", "n = int(v)"]);
    assert_eq!(report["findings"][0]["part"], "crash", "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_source_that_does_not_build_is_told_why() {
    for (changes, note) in [
        (["int main()", "void main()"], "Line 28: `void main`"),
        (["using namespace", "#include <windows.h>\nusing namespace"], "take out `windows.h`"),
        (
            ["int n,", "int next; int f() { return next; } int n,"],
            "Line 3: The standard library has a name `next`",
        ),
        (["play();", "play（）；"], "Line 32: The code has characters"),
    ] {
        let report = with_pitfall("right.cpp", &changes);
        assert!(
            report["verdict"] == "CE" && report["notes"].to_string().contains(note),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_harmless_pitfall_or_one_left_out_is_not_blamed() {
    let guarded = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin); system(\"pause\");\n#endif\n\
                   ios::sync_with_stdio(false); cout << \"\"; int unused = n ^ 2;";
    let right = with_pitfall("right.cpp", &["int main() {", guarded]);
    assert_eq!((&right["verdict"], &right["notes"]), (&json!("AC"), &json!([])));
    let wrong = with_pitfall("right.cpp", &["int main() {", guarded, "t <= 100", "t < 100"]);
    assert!(
        wrong["findings"].as_array().unwrap().iter().all(|found| found["line"].is_null()),
        "{wrong}"
    );
}

#[test]
#[ignore = "needs g++"]
fn a_saved_output_that_fails_only_beyond_100_cases_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    Command::new("g++")
        .current_dir(&folder)
        .arg("-O2")
        .with(data("pitfalls/hundred-cases.cpp"))
        .clean();
    let suite = folder.path().join("suite.in");
    std::fs::write(&suite, fairytale("generate --suite").run().clean()).unwrap();
    let mut program = Command::new(folder.path().join("a.out"));
    let output = program.stdin(std::fs::File::open(suite).unwrap()).output().unwrap().stdout;
    for (language, words) in [("en", "only beyond 100 cases"), ("zh", "超过 100 组数据")] {
        let mut command = fairytale(&format!("check --format json --language {language} --got -"));
        let findings = &command.fed(&output).json()["findings"];
        assert!(findings[0].to_string().contains(words) && findings[1].is_null(), "{findings}");
    }
}
