//! `fairytale fix`. The tests of other languages than C need `cargo test -- --ignored`.

use std::path::{Path, PathBuf};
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
    assert_eq!(mended, right);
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
        "第 31 行：`Not Sure.` 拼写有误",
        "没有重置 `vis`",
        "20000 个新迷宫",
        "fix a.c --time-limit 5 --seconds 600 --output fixed.c --patch ",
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
fn with_no_time_for_a_patch_that_is_said_and_the_part_is_named() {
    let folder = folder_with(&[("a.c", c_with(&STOPS_AT_99).as_bytes())]);
    let ran = fairytale("fix --seconds 0.001 --format json a.c").current_dir(&folder).run();
    let report = ran.json();
    assert_eq!(
        (ran.code, &report["lines"], &report["places"][0]["evidence"], &report["patch"]),
        (1, &json!([16]), &json!("place"), &Value::Null)
    );
    let text = fairytale("fix --seconds 0.001 a.c").current_dir(&folder).run().out;
    assert!(
        text.contains("The time ran out") && text.contains("The step limit is on line 16."),
        "{text}"
    );
    let text = fairytale("check a.c").current_dir(&folder).run().out;
    assert!(text.ends_with(" fix a.c\n") && text.lines().count() <= 24, "{text}");
}

#[test]
fn the_printed_command_keeps_the_options_and_saves_the_patch_that_was_shown() {
    let folder = folder_with(&[("a.c", c_with(&["t <= 100", "t <= 101"]).as_bytes())]);
    let text = fix(folder.path(), "--seed 5 a.c").clean();
    let command = text.split_once(" fix a.c").unwrap().1.trim_end();
    assert!(
        command.starts_with(" --time-limit 5 --seed 5 --seconds 600 --output fixed.c --patch ")
    );
    let save = || fairytale(&format!("fix a.c{command}")).current_dir(&folder).run();
    save().fails(0, "saved fixed.c");
    let (saved, shown) = (
        read(folder.path().join("fixed.c")),
        text.lines().find_map(|line| line.strip_prefix("+ ")),
    );
    assert_eq!(saved.lines().nth(15), shown);

    std::fs::rename(folder.path().join("fixed.c"), folder.path().join("a.c")).unwrap();
    save().fails(2, "the source has changed");
    assert_eq!(files_in(folder.path()).len(), 1);
}

#[test]
fn a_wrong_idea_gets_a_rewrite_with_its_cause_and_no_dead_code() {
    let source = c_with(&[
        "char vis[32][32][32][32][4];",
        "int old[105];",
        "        memset(vis, 0, sizeof vis);\n",
        "",
        "vis[x][y][p][q][t % 4])",
        "t >= 4 && old[t - 4] == ((x * 32 + y) * 32 + p) * 32 + q)",
        "vis[x][y][p][q][t % 4] = 1;",
        "old[t] = ((x * 32 + y) * 32 + p) * 32 + q;",
    ]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let report = fix(folder.path(), "--format json --output new.c a.c").json();
    let first = &report["places"][0];
    assert_eq!((&first["line"], &first["evidence"]), (&json!(18), &json!("rewrite")), "{report}");
    assert!(
        first["text"].as_str().unwrap().contains("`old[t - 4]` is only the state four steps ago")
    );
    assert!(!read(folder.path().join("new.c")).contains("old["));
    fairytale("check --seed 77 --time-limit 5").with(folder.path().join("new.c")).clean();
}

#[test]
fn code_that_never_runs_is_not_searched() {
    let unused = |at| {
        format!("int f{at}(int a) {{\n    a += {at};\n    if (a < 7) a--;\n    return a * 3;\n}}\n")
    };
    let source = c_with(&["Not sure.", "Not Sure."]) + &String::from_iter((0..1000).map(unused));
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    assert_eq!(fix(folder.path(), "--format json a.c").json()["lines"], json!([32]));
}

#[test]
fn a_source_whose_lines_end_in_cr_alone_is_told_so() {
    let source = c_with(&["Not sure.", "Not Sure."]).replace('\n', "\r");
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let text = fix(folder.path(), "a.c").out;
    assert!(text.starts_with("WA") && text.contains("CR alone"), "{text}");
}

#[test]
fn a_source_that_is_nested_too_deep_keeps_its_verdict_and_stops_nobody_else() {
    let with_sum =
        |sum: String| c_with(&["Not sure.", "Not Sure.", "cs = 0", &format!("cs = {sum}")]);
    let [deep, long] =
        [format!("{}0{}", "(".repeat(5000), ")".repeat(5000)), format!("0{}", "+0".repeat(20_000))]
            .map(with_sum);
    let sources = [("class/a.c", deep), ("class/b.c", long), ("class/c.c", with_sum("0".into()))];
    let folder = folder_with(&sources.each_ref().map(|(name, text)| (*name, text.as_bytes())));
    let text = fix(folder.path(), "class/a.c").out;
    assert!(text.starts_with("WA") && text.contains("400 deep"), "{text}");
    let ran = fairytale("check --time-limit 5 --hints line --format json class")
        .current_dir(&folder)
        .run();
    let told = |line| {
        let report: Value = serde_json::from_str(line).unwrap();
        format!("{} {}", report["verdict"], report["lines"])
    };
    assert_eq!(
        Vec::from_iter(ran.out.lines().map(told)),
        [r#""WA" []"#, r#""WA" []"#, r#""WA" [32]"#]
    );
}

#[test]
fn too_much_memory_is_put_down_to_the_one_large_array() {
    let source = c_with(&["char vis[32][32][32][32][4]", "long long vis[40][40][40][40][4]"]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let text = fairytale("fix --seconds 0.001 --time-limit 5 a.c").current_dir(&folder).run().out;
    assert!(
        text.starts_with("MLE") && text.contains("on line 5. `vis` has 10,240,000 items"),
        "{text}"
    );
    assert!(!text.contains("Add --save"), "{text}");
}

/// No change that we try can fix this drift, which never takes the treasure to column 3.
const ODD_DRIFT: [&str; 2] =
    ["q += dy[d]; }", "q = \"abbdefghijklmnopqrstuvwxyz{|}~\"[q + dy[d] - 1] % 32; }"];

#[test]
#[ignore = "tries every change"]
fn with_no_proof_only_a_spelling_is_shown() {
    let source =
        c_with(&[ODD_DRIFT[0], ODD_DRIFT[1], "Case %d:", "case %d:", "t <= 100", "t <= 101"]);
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let ran =
        fairytale("fix --seconds 30 --format json --output new.c a.c").current_dir(&folder).run();
    let report = ran.json();
    assert_eq!(
        (ran.code, &report["mended"], files_in(folder.path()).len()),
        (1, &json!(false), 1),
        "{report}"
    );
    let place = |place: &Value| format!("{} {}", place["line"], place["evidence"]);
    let places = Vec::from_iter(report["places"].as_array().unwrap().iter().map(place));
    assert_eq!(places, [r#"15 "patch""#, r#"30 "values""#], "{report}");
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
fn ctrl_c_leaves_the_verdict_and_nothing_else() {
    let folder = folder_with(&[("a.c", c_with(&ODD_DRIFT).as_bytes()), ("tmp/keep", b"")]);
    let mut command = fairytale("fix --output new.c a.c");
    let mut child = command
        .current_dir(&folder)
        .env("TMPDIR", folder.path().join("tmp"))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let is_searching = || {
        let has_a_switch = |text: String| text.contains("FAIRYTALE_SETTING");
        let is_a_schema = |scratch: &PathBuf| {
            std::fs::read_to_string(scratch.join("solution.c")).is_ok_and(has_a_switch)
        };
        files_in(&folder.path().join("tmp")).iter().any(is_a_schema)
    };
    while !is_searching() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("kill").args(["-INT", &child.id().to_string()]).run().clean();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stdout.starts_with(b"WA")), (Some(130), true));
    assert_eq!((files_in(folder.path()).len(), files_in(&folder.path().join("tmp")).len()), (2, 1));
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_student_and_each_language_is_fixed_at_the_faulty_line() {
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
        // Two mistakes in the moves, and neither fixed alone gives more right answers.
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
fn a_patch_is_the_one_that_a_teacher_would_write() {
    let name = "right.cpp";
    for (changes, new) in [
        (
            &[
                "int main() {",
                "#define FAST fflush(stdout);\nint main() {\n    FAST",
                "t <= 100",
                "t <= 99",
            ][..],
            "t <= 100",
        ),
        (&["{0, 1, 3, 2}", "{3, 0, 1, 2}"], "{0, 1, 3, 2}"),
    ] {
        let source = changes.chunks(2).fold(read(data("pitfalls").join(name)), |source, change| {
            assert!(source.contains(change[0]), "{change:?}");
            source.replace(change[0], change[1])
        });
        let folder = folder_with(&[(name, source.as_bytes())]);
        let text = fix(folder.path(), name).clean();
        assert!(
            text.lines()
                .filter(|line| line.starts_with('+'))
                .map(|line| line.contains(new))
                .eq([true]),
            "{text}"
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
        let text = text.replace(" --time-limit 5 --seconds 600", "");
        assert!(read(readme).contains(&format!("fix solution.cpp\n{text}```")), "{text}");
    }
}
