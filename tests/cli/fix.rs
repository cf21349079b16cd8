//! `fairytale fix`. The tests of other languages than C need `cargo test -- --ignored`.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::language::assert_chinese;
use crate::support::{Ran, Run, data, fairytale, files_in, folder_with, read};

/// A right solution in C, in which each text has given way to the next.
fn c_with(changes: &[&str]) -> String {
    let right =
        read(data("students/small-array.c")).replace("[30]", "[32]").replace("[31]", "[32]");
    changes.chunks(2).fold(right, |source, change| {
        assert!(source.contains(change[0]), "{change:?}");
        source.replacen(change[0], change[1], 1)
    })
}

const STOPS_AT_99: [&str; 4] = ["t <= 100", "t < 100", "t > 100", "t >= 100"];

/// Long enough for a busy machine. A search that succeeds ends long before.
fn fix(folder: &Path, arguments: &str) -> Ran {
    fairytale(&format!("fix --seconds 600 --time-limit 5 {arguments}")).current_dir(folder).run()
}

#[test]
fn the_patch_applies_and_the_file_keeps_its_bytes() {
    let saved = |source: String| {
        [
            &b"/* \xD7\xB7\xB8\xCF\xB1\xA6\xB2\xD8 */\r\n"[..],
            source.replace('\n', "\r\n").as_bytes(),
        ]
        .concat()
    };
    let (wrong, right) = (saved(c_with(&["{0, 1, 3, 2}", "{3, 1, 0, 2}"])), saved(c_with(&[])));
    let folder = folder_with(&[("my work/a.c", &wrong)]);
    let mut command = fairytale("fix --seconds 600 --time-limit 5 --format json --output new.c");
    let ran = command.current_dir(&folder).with("my work/a.c");
    let (report, mended) = (ran.json(), std::fs::read(folder.path().join("new.c")).unwrap());
    assert_eq!(
        (ran.code, &report["mended"], &report["verdict"], &report["lines"]),
        (0, &json!(true), &json!("WA"), &json!([7]))
    );
    assert_eq!(std::fs::read(folder.path().join("my work/a.c")).unwrap(), wrong);
    // West before east is right too, so only the other lines are pinned.
    let others = |file: &[u8]| {
        Vec::from_iter(
            file.split(|&byte| byte == b'\n')
                .enumerate()
                .filter(|(at, _)| *at != 6)
                .map(|(_, line)| line.to_vec()),
        )
    };
    assert_eq!((others(&mended), mended.len()), (others(&right), right.len()));
    fairytale("check --seed 77 --time-limit 5").with(folder.path().join("new.c")).clean();

    // The README asks for nothing but Rust.
    if Command::new("git").arg("--version").output().is_ok() {
        Command::new("git")
            .current_dir(&folder)
            .args(["apply", "--whitespace=nowarn"])
            .fed(report["patch"].as_str().unwrap())
            .clean();
        assert_eq!(std::fs::read(folder.path().join("my work/a.c")).unwrap(), mended);
    }
}

#[test]
fn each_of_three_mistakes_gets_its_line_and_its_reason() {
    let source = c_with(&[
        "        memset(vis, 0, sizeof vis);\n",
        "",
        "Not sure.",
        "Not Sure.",
        "(num(g[p][q]) + t)",
        "(num(g[q][p]) + t)",
    ]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let text = fix(folder.path(), "--language zh a.c").clean();
    for part in [
        "+         memset(vis, 0, sizeof(vis));",
        "第 28 行：",
        "num(g[p][q])",
        "第 31 行：有一行拼写错误",
        "20000 个新迷宫",
        "fix a.c --output fixed.c",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let is_prose = |line: &&str| !line.starts_with(['+', '-', ' ']) && !line.contains("--output");
    assert_chinese(&Vec::from_iter(text.lines().filter(is_prose)).join("\n"));
    assert_eq!(files_in(folder.path()).len(), 1);
}

#[test]
fn a_right_source_and_one_that_does_not_build_get_only_their_reports() {
    let folder = folder_with(&[("right.c", c_with(&[]).as_bytes()), ("broken.c", b"int main( {")]);
    for (name, code, verdict) in [("right.c", 0, "AC"), ("broken.c", 1, "CE")] {
        let ran = fix(folder.path(), &format!("--format json --output new.c {name}"));
        let fields = ["verdict", "lines", "patch", "mended"].map(|field| ran.json()[field].clone());
        assert_eq!(
            (ran.code, fields),
            (code, [json!(verdict), json!([]), Value::Null, json!(false)])
        );
    }
    assert_eq!(files_in(folder.path()).len(), 2);
}

#[test]
fn a_fixed_source_is_saved_though_the_report_cannot_be_printed() {
    let folder = folder_with(&[("a.c", c_with(&["Not sure.", "Not Sure."]).as_bytes())]);
    let mut command = fairytale("fix --seconds 600 --time-limit 5 a.c --output new.c");
    command.current_dir(&folder).stdout(std::fs::File::create("/dev/full").unwrap());
    command.run().fails(2, "cannot write the output");
    assert!(read(folder.path().join("new.c")).contains("Not sure."));
}

#[test]
fn nothing_is_written_over() {
    let source = c_with(&["Not sure.", "Not Sure."]);
    let folder = folder_with(&[("a.c", source.as_bytes()), ("b.c", b"mine"), ("a.txt", b"")]);
    std::os::unix::fs::symlink("a.c", folder.path().join("link.c")).unwrap();
    for output in ["a.c", "./a.c", "link.c", "b.c", "."] {
        fix(folder.path(), &format!("a.c --output {output}")).fails(2, "writes over nothing");
    }
    // There was a patch to write.
    fix(folder.path(), "a.c --output new.c").fails(0, "saved new.c");
    assert_eq!(read(folder.path().join("new.c")), c_with(&[]));
    assert_eq!(["a.c", "b.c"].map(|name| read(folder.path().join(name))), [source, "mine".into()]);
    fix(folder.path(), "a.c --output nowhere/new.c").fails(2, "nowhere");
    fix(folder.path(), "a.txt").fails(2, "is not C, C++");
    fix(folder.path(), "lost.c").fails(2, "cannot read lost.c");
}

#[test]
fn with_no_time_for_a_patch_the_place_is_named_as_a_guess() {
    let folder = folder_with(&[("a.c", c_with(&STOPS_AT_99).as_bytes())]);
    let ran = fairytale("fix --seconds 0.001 --format json a.c").current_dir(&folder).run();
    let report = ran.json();
    assert_eq!(
        (ran.code, &report["lines"][0], &report["places"][0]["evidence"], &report["patch"]),
        (1, &json!(16), &json!("place"), &Value::Null)
    );
    let text = fairytale("check a.c").current_dir(&folder).run().out;
    assert!(text.ends_with(" fix a.c\n") && text.lines().count() <= 24, "{text}");
}

/// No change that we try can mend this walk, which never ends in column 6.
const ODD_WALK: [&str; 2] = ["by = v; }", "by = \"abcdeeghijklmnopqrstuvwxyz{|}~\"[v - 1] % 32; }"];

#[test]
#[ignore = "tries every change"]
fn a_mistake_that_is_mended_is_told_apart_from_one_that_is_not() {
    let source = c_with(&[ODD_WALK[0], ODD_WALK[1], "Case %d:", "case %d:"]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let ran =
        fairytale("fix --seconds 40 --format json --output new.c a.c").current_dir(&folder).run();
    let report = ran.json();
    assert_eq!(
        (ran.code, &report["mended"], files_in(folder.path()).len()),
        (1, &json!(false), 1),
        "{report}"
    );
    let places = Vec::from_iter(
        report["places"]
            .as_array()
            .unwrap()
            .iter()
            .map(|place| (place["line"].clone(), place["evidence"].clone())),
    );
    assert_eq!(
        places[..2],
        [(json!(15), json!("patch")), (json!(28), json!("values"))],
        "{report}"
    );
}

/// The report on a source of the benchmark. A misspelled heading gives the search something to find.
fn fixed_with_heading(name: &str, heading: &str) -> Value {
    let source = read(format!("benches/repair/tuning/{name}")).replace("Case ", heading);
    let folder = folder_with(&[(name, source.as_bytes())]);
    fairytale(&format!("fix --seconds 30 --format json {name}")).current_dir(&folder).run().json()
}

#[test]
#[ignore = "tries every change"]
fn an_ending_that_is_printed_by_chance_is_no_patch() {
    // Line 43 is sound. With `n == 2` as its test, it prints the missing sentence now and then.
    let report = fixed_with_heading("160.c", "case ");
    assert!(report["patch"].as_str().unwrap().contains("Case %d:"), "{report}");
    assert!(!report["lines"].as_array().unwrap().contains(&json!(43)), "{report}");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_change_that_only_hides_a_mistake_is_no_patch() {
    // Each has a sign that the search did find something.
    let helps = "With this line changed it does much better";
    for (name, heading, sign, nonsense) in [
        // A chase that ends at once cannot crash.
        ("337.py", "Case ", helps, "gold == gold"),
        // The marks turn twice in a step, and once if a drift is left out.
        ("329.cpp", "Case ", helps, "\n-            drift("),
        // A state that is never found gives no false loops.
        ("342.py", "case ", "Case %d:", "(b, a, t % 4)"),
    ] {
        let report = fixed_with_heading(name, heading);
        assert!(report.to_string().contains(sign), "{report}");
        assert!(!report["patch"].as_str().unwrap_or_default().contains(nonsense), "{report}");
    }
}

#[test]
#[ignore = "tries every change"]
fn a_patch_that_passes_the_probes_alone_is_not_called_fixed() {
    // The second mistake shows at one step only, and no change reaches into a macro.
    let trap =
        "#define CAUGHT printf(\"Get the treasure! At step %d.\\n\\n\", t - (t == 77));\nint n;";
    let source = c_with(&[
        "printf(\"Get the treasure! At step %d.\\n\\n\", t);",
        "CAUGHT",
        "int n;",
        trap,
        "Case %d:",
        "Case %d :",
    ]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let report = fairytale("fix --seconds 40 --format json a.c").current_dir(&folder).run().json();
    let patch = report["patch"].as_str().unwrap();
    assert!(
        patch.contains(r#"+        printf("Case %d:"#) && report["mended"] == false,
        "{report}"
    );
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder = folder_with(&[("a.c", c_with(&ODD_WALK).as_bytes()), ("tmp/keep", b"")]);
    let mut command = fairytale("fix --output new.c a.c");
    let mut child = command
        .current_dir(&folder)
        .env("TMPDIR", folder.path().join("tmp"))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let is_searching = || {
        files_in(&folder.path().join("tmp")).iter().any(|scratch| scratch.join("shared.h").exists())
    };
    while !is_searching() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("kill").args(["-INT", &child.id().to_string()]).run().clean();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((files_in(folder.path()).len(), files_in(&folder.path().join("tmp")).len()), (2, 1));
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_student_and_each_language_is_mended_at_the_faulty_line() {
    for (path, line) in [
        ("tests/data/students/clock-not-reset.cpp", 27),
        ("tests/data/students/decimal-key.cpp", 29),
        ("tests/data/students/first-visit.cpp", 28),
        ("tests/data/students/never-east.cpp", 27),
        ("tests/data/students/short-buffer.c", 7),
        ("tests/data/students/small-array.c", 4),
        ("tests/data/students/tuple-ties.py", 29),
        ("tests/data/students/whole-distance.cpp", 16),
        ("benches/repair/tuning/19.java", 10),
        ("benches/repair/tuning/23.rs", 20),
        // Two mistakes in the moves, and neither mended alone gives more right answers.
        ("benches/repair/tuning/152.cpp", 30),
    ] {
        let report = fix(".".as_ref(), &format!("--format json {path}")).json();
        assert_eq!(
            (&report["mended"], &report["lines"][0]),
            (&json!(true), &json!(line)),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn each_readme_shows_a_real_patch() {
    let source = read(data("pitfalls/right.cpp")).replace("t <= 100", "t < 100");
    let folder = folder_with(&[("solution.cpp", source.as_bytes())]);
    for (language, readme) in [("en", "README.md"), ("zh", "README.zh.md")] {
        let text = fix(folder.path(), &format!("--language {language} solution.cpp")).clean();
        assert!(read(readme).contains(&format!("fix solution.cpp\n{text}```")), "{text}");
    }
}
