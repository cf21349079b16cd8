//! `fairytale check` on a class, and `--hints`.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::language::assert_chinese;
use crate::support::{Ran, Run, c_with, data, fairytale, files_in, folder_with, read};

const QUICK: &str = "check --input examples/sample.in";

fn vertical_first() -> String {
    c_with("").replace("absolute(right) >= absolute(down)", "absolute(right) > absolute(down)")
}

/// The first words of each row of the table.
fn rows(ran: &Ran, words: usize) -> Vec<String> {
    let rows = ran.out.lines().skip_while(|line| !line.starts_with("Student")).skip(1);
    let start = |row: &str| Vec::from_iter(row.split_whitespace().take(words)).join(" ");
    rows.take_while(|row| !row.is_empty()).map(start).collect()
}

fn objects(ran: &Ran, fields: [&str; 2]) -> Value {
    let object =
        |line| fields.map(|field| serde_json::from_str::<Value>(line).unwrap()[field].clone());
    ran.out.lines().map(object).collect()
}

fn names_in(folder: &Path) -> String {
    Vec::from_iter(files_in(folder).iter().map(|path| path.file_name().unwrap().to_str().unwrap()))
        .join(" ")
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_export_gives_its_four_students() {
    for (export, prefix, tries, problem) in [
        ("hydro.zip", "", 2, "Problem 7:"),
        ("logs-1000.txt", "s", 2, "Problem 2156:"),
        ("qduoj.zip", "s", 1, "Problem A:"),
        ("moodle-gbk.zip", "学生", 1, "export of Moodle"),
        ("zips-in-a-zip.zip", "s", 1, "as one student"),
    ] {
        let ran = fairytale("check --time-limit 5").with(data("exports").join(export));
        // An array that is too small may fail in any way.
        let rows = rows(&ran, 3).join(", ").replace("3 RE", "3 WA").replace("3 TLE", "3 WA");
        let expected =
            format!("{prefix}1 AC {tries}, {prefix}2 WA 1, {prefix}3 WA 1, {prefix}10 AC 1");
        assert!(rows == expected && ran.code == 1 && ran.out.contains(problem), "{ran:#?}");
        assert!(ran.out.contains("Memory 1"), "{ran:#?}");
        assert_eq!(
            ran.out.contains("12 files hidden or made by tools"),
            export.starts_with("zips")
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn each_other_export_gives_its_own_students() {
    for (export, site, students) in [
        ("lemon.zip", "LemonLime", "SD-001 1, SD-002 1, SD-003 1, SD-004 0"),
        ("canvas.zip", "Canvas", "studenta 1, studentb 1, studentc 2"),
        ("matcom.zip", "Matcom", "ua 2, ub 1, uc 1"),
        ("icpc-package.zip", "DOMjudge", "One 2, Two 1"),
    ] {
        let ran = fairytale(QUICK).with(data("exports").join(export));
        let tries = rows(&ran, 3)
            .into_iter()
            .map(|row| row.split(' ').step_by(2).collect::<Vec<_>>().join(" "));
        assert_eq!(Vec::from_iter(tries).join(", "), students, "{ran:#?}");
        assert!(
            ran.out.lines().next().unwrap().contains(site) && !ran.out.contains("CE"),
            "{ran:#?}"
        );
    }
}

#[test]
fn a_pattern_says_whose_each_file_is() {
    let (wrong, right) = (c_with("").replace("Case %d", "Test %d"), c_with(""));
    let class = folder_with(&[
        ("F/v9+li_na.c", right.as_bytes()),
        ("F/v10+li_na.c", wrong.as_bytes()),
        ("F/v2+li_lei.c", right.as_bytes()),
        ("F/v3+li_lei.c", b"int helper;"),
        ("G/v1+wu.c", b"int main() {}"),
        ("F/model.c", right.as_bytes()),
    ]);
    let check = |names: &str| fairytale(QUICK).args(["--names", names]).with(class.path());
    let ran = check("{problem}\\{try}+{student}.*");
    assert_eq!(rows(&ran, 4), ["li_lei AC 2 v2+li_lei.c", "li_na WA 2 v10+li_na.c", "wu - 0 -"]);
    assert!(ran.out.starts_with("Names were read by") && ran.out.contains("no student: model.c"));
    for (names, message) in [
        ("{student}.pas", "give no student"),
        ("{problem}/*", "has no {student}"),
        ("{student}_{name}", "{name} is none of"),
    ] {
        assert_eq!(check(names).fails(2, message).out, "");
    }
}

#[test]
fn a_workbook_keeps_numbers_as_text_and_points_to_a_long_input() {
    let large = c_with("").replace("return solve_all();", "return solve_all() + 3;");
    let class = folder_with(&[("in/00210001_张三/a.c", large.as_bytes()), ("in/=1+1/a.c", b"")]);
    let mazes = fairytale("generate --size 9 --seed 1").run().clean();
    std::fs::write(
        class.path().join("in/=1+1/a.c"),
        c_with("char c; scanf(\"%c\", &c); if (c == '9') return 1; ungetc(c, stdin);"),
    )
    .unwrap();
    std::fs::write(class.path().join("own.in"), mazes).unwrap();
    let arguments = "check in --input own.in --sheet all.xlsx --save out";
    fairytale(arguments).current_dir(&class).run().fails(1, "saved all.xlsx");
    let mut book =
        zip::ZipArchive::new(std::fs::File::open(class.path().join("all.xlsx")).unwrap()).unwrap();
    let [page, strings] = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"]
        .map(|name| std::io::read_to_string(book.by_name(name).unwrap()).unwrap());
    let strings = roxmltree::Document::parse(&strings).unwrap();
    let strings =
        Vec::from_iter(strings.descendants().filter(|at| at.is_text()).filter_map(|at| at.text()));
    for cell in ["00210001", "张三", "=1+1", "Best verdict", "(see out/=1+1/report.in)"] {
        assert!(strings.contains(&cell), "{cell}: {strings:?}");
    }
    assert!(page.contains("frozen") && page.contains("<autoFilter") && !page.contains("<f>"));
}

#[test]
fn a_lesson_tells_all_with_the_commonest_mistake_first_and_mere_parts_last() {
    let lost = |number: u32| {
        c_with("").replace(
            "absolute(right) >= absolute(down)",
            &format!("(right * {number} + down * down) % 5"),
        )
    };
    let sources = [lost(3), lost(7), lost(11), vertical_first(), vertical_first(), "?".into()];
    let names = ["a.c", "b.c", "c.c", "d.c", "<e>.c", "f.c"];
    let class =
        folder_with(&Vec::from_iter(names.into_iter().zip(sources.iter().map(String::as_bytes))));
    let ran = fairytale("check . --hints input --lesson l.html").current_dir(&class).run();
    assert!(!ran.fails(1, "saved l.html").out.contains("prefers"));
    let page = read(class.path().join("l.html"));
    let data = page.split("application/json\">").nth(1).unwrap().split("</script>").next().unwrap();
    let topics = &serde_json::from_str::<Value>(data).unwrap()["topics"];
    let students = [0, 1, 2].map(|at| topics[at]["students"].clone());
    assert_eq!(json!(students), json!([["<e>", "d"], ["f"], ["a", "b", "c"]]), "{topics}");
    let plays = &topics[0]["lesson"]["chase"]["cases"][0]["plays"];
    assert_eq!(
        (&plays[0]["rules"], &plays[1]["rules"]),
        (&json!("vertical-first"), &json!("statement"))
    );
    assert!(plays[0]["rows"].as_array().unwrap().len() == 2 && !data.contains('<'));
    fairytale("check . --lesson l.html").current_dir(&class).run().fails(2, "it exists");
}

#[test]
fn the_table_the_sheet_and_the_folders_count_students() {
    let (wrong, right) = (vertical_first(), c_with(""));
    let copied = format!("/* mine */\n{}", wrong.replace(" = ", "="));
    let long = format!("{}/main.c", "long".repeat(20));
    let class = folder_with(&[
        ("张三/第2次.c", wrong.as_bytes()),
        ("张三/第3次.c", wrong.as_bytes()),
        ("张三/第10次.c", right.as_bytes()),
        ("=1+1/a.c.txt", copied.as_bytes()),
        ("s9/报告.docx", b""),
        (&long, b"int main("),
        (".git/hook.c", b""),
    ]);
    let check = |language: &str| {
        let arguments = format!("check . --sheet all.csv --force --save out --language {language}");
        fairytale(&arguments).current_dir(&class).run()
    };
    let ran = check("en");
    assert_eq!(
        rows(&ran, 3),
        ["=1+1 WA 1", &format!("{} CE 1", "long".repeat(20)), "s9 - 0", "张三 AC 3"]
    );
    for part in [
        "\n张三     AC           3  第10次.c  [same source as =1+1]\n",
        "1 of 4 students accepted",
        "   2  Moves: It prefers N and S to E and W on a tie.\n   1  It does not build.\n",
        "1 file with no source: 报告.docx",
        "1 file hidden or made by tools: hook.c",
    ] {
        assert!(ran.code == 1 && ran.out.contains(part), "{part}: {}", ran.out);
    }
    let out = class.path().join("out");
    assert_eq!(names_in(&out.join("=1+1")), "report.ans report.html report.in report.txt");
    assert_eq!(names_in(&out.join("张三")), "earlier report.txt");
    assert!(read(out.join("张三/earlier/try-2.txt")).contains("--rules vertical-first"));
    assert!(read(out.join("=1+1/report.txt")).contains("\nreport.in is the failing input."));

    // The second run takes neither the sheet nor the saved folders for students.
    let ran = check("zh");
    assert_chinese(ran.out.split_once("4 名学生中有 1 名通过").unwrap().1);
    let sheet = read(class.path().join("all.csv"));
    let mut sheet = csv::Reader::from_reader(sheet.strip_prefix("\u{feff}").unwrap().as_bytes());
    assert_eq!(&sheet.headers().unwrap()[0], "学生");
    let sheet = Vec::from_iter(sheet.records().map(Result::unwrap));
    assert_eq!(
        (sheet.len(), &sheet[0][0], &sheet[0][12], &sheet[3][12]),
        (4, "'=1+1", "张三", "'=1+1")
    );
    assert_eq!(fairytale("solve").fed(&sheet[0][7]).clean().trim(), &sheet[0][8]);
    assert_eq!(Vec::from_iter(sheet[3].iter().skip(1).take(5)), ["AC", "AC", "44", "44", "3"]);
    assert!(out.join("张三-2/report.txt").exists());
}

#[test]
fn a_flat_folder_keeps_its_saved_names_and_one_bad_file_stops_nothing() {
    let class =
        folder_with(&[("a.c", vertical_first().as_bytes()), ("张三.c", c_with("").as_bytes())]);
    let saved = tempfile::tempdir().unwrap();
    fairytale("check --save").arg(saved.path()).with(class.path()).fails(1, "saved the reports");
    assert_eq!(names_in(saved.path()), "a.c.ans a.c.html a.c.in a.c.txt 张三.c.txt");

    let [gone, right] = ["gone.c", "张三.c"].map(|name| class.path().join(name));
    let ran = fairytale(QUICK).arg("--format=json").arg(&gone).with(&right).fails(2, "cannot read");
    assert_eq!(objects(&ran, ["solution", "verdict"]), json!([[gone, null], [right, "AC"]]));
}

#[test]
fn no_name_in_a_zip_leads_outside_and_no_report_names_another_student() {
    let folder = folder_with(&[("work/keep", b"")]);
    let mut zip =
        zip::ZipWriter::new(std::fs::File::create(folder.path().join("work/a.zip")).unwrap());
    for name in ["../../up.c", "/root.c", "..\\..\\back.c", "CON/x.c", ".../y/x.c", "a:b?/x.c"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"int main(").unwrap();
    }
    zip.finish().unwrap();
    let ran = fairytale("check a.zip --save out --format json")
        .current_dir(folder.path().join("work"))
        .run();
    assert_eq!(
        objects(&ran, ["student", "solution"])[4],
        json!(["up", "a.zip/../../up.c"]),
        "{ran:#?}"
    );
    assert_eq!(
        [names_in(folder.path()), names_in(&folder.path().join("work"))],
        ["work", "a.zip keep out"]
    );
    assert_eq!(names_in(&folder.path().join("work/out")), "_ a_b_ back root up");
    assert!(read(folder.path().join("work/out/back/report.txt")).contains("solution.c:1"));
}

#[test]
fn a_lower_level_of_hints_gives_nothing_away() {
    let folder =
        folder_with(&[("class/a/main.c", vertical_first().as_bytes()), ("class/b/x", b"")]);
    let tells = ["Get the treasure", "Moves", "vertical-first", "+     "];
    for (level, hints) in ["input", "part", "rule", "line"].into_iter().enumerate() {
        for (at, subject) in
            ["class/a/main.c", "class --sheet all.csv --force"].into_iter().enumerate()
        {
            let arguments =
                format!("check {subject} --time-limit 5 --hints {hints} --save {hints}{at}");
            let mut all = fairytale(&arguments).current_dir(&folder).run().out;
            let saved = folder.path().join(format!("{hints}{at}/{}", ["", "a"][at]));
            // The page's script has words of its own, so only its data is read.
            let own = |text: String| {
                text.lines()
                    .filter(|line| !text.contains("<html") || line.contains("\"cases\":"))
                    .collect::<String>()
            };
            all.extend(files_in(&saved).into_iter().map(read).map(own));
            all.extend((at == 1).then(|| read(folder.path().join("all.csv"))));
            let told = tells.map(|words| all.contains(words));
            assert_eq!(told, [0, 1, 2, 3].map(|needed| needed <= level), "{arguments}: {all}");
            assert_eq!(all.contains("prefers"), level >= 2, "{arguments}: {all}");
        }
    }
}

#[test]
fn sources_and_folders_come_before_programs_unless_a_command_is_marked() {
    let folder = folder_with(&[("a.c", b"#!/bin/sh\nexit 3\n"), ("b.c", b""), ("true/c.c", b"")]);
    std::fs::set_permissions(folder.path().join("a.c"), PermissionsExt::from_mode(0o755)).unwrap();
    for (words, verdicts) in [
        ("./a.c ./b.c", json!([["a", "CE"], ["b", "CE"]])),
        ("-- ./a.c ./b.c", json!([[null, "RE"]])),
        ("./a.c", json!([[null, "RE"]])),
        ("true", json!([["c", "CE"]])),
        ("-- true", json!([[null, "WA"]])),
        ("true word", json!([[null, "WA"]])),
    ] {
        let ran = fairytale(&format!("check --format json {words}")).current_dir(&folder).run();
        assert_eq!(objects(&ran, ["student", "verdict"]), verdicts, "{words}");
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_judging() {
    let folder =
        folder_with(&[("a/x.c", b""), ("x.rar", b""), ("x.zip", b"PK"), ("none/x.pdf", b"")]);
    for (words, message) in [
        ("a --save x.rar/below", "cannot write"),
        ("a --save /proc/none", "cannot write"),
        ("a --sheet lost/x.csv", "cannot write"),
        ("a --sheet a/x.c", "ends in .xlsx or .csv"),
        ("a --lesson a/x.c", "ends in .html"),
        ("a --problem 7", "the files name no problems"),
        ("x.rar", "unpack it"),
        ("x.zip", "download it again"),
        ("lost.zip", "cannot read"),
        ("none", "holds no source"),
        ("--hints line -- true", "needs sources"),
    ] {
        let ran = fairytale(&format!("check {words}")).current_dir(&folder).run().fails(2, message);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_sheet_with_marks_in_it_is_replaced_only_by_force() {
    let folder = folder_with(&[("class/a.c", b""), ("marks.csv", b"a,95")]);
    let check = |flag| {
        let arguments = format!("check class --sheet marks.csv --save out {flag}");
        fairytale(&arguments).current_dir(&folder).run()
    };
    assert_eq!(check("").fails(2, "marks.csv alone: it exists").fails(2, "--force").out, "");
    assert_eq!(read(folder.path().join("marks.csv")), "a,95");
    assert_eq!(names_in(folder.path()), "class marks.csv");
    check("--force").fails(1, "saved marks.csv");
    assert!(read(folder.path().join("marks.csv")).contains("\na,CE,CE,0,0,1,"));
}

#[test]
fn the_sheet_and_the_reports_do_not_cost_each_other() {
    for (taken, written) in [("all.csv", "out/a.c.txt"), ("out", "all.csv")] {
        let folder = folder_with(&[("class/a.c", b"")]);
        let mut command = fairytale("check class --sheet all.csv --save out");
        // The sheet's draft is made before the judging, and a full pipe holds back the end.
        let (mut table, mut full) = std::io::pipe().unwrap();
        let room = nix::fcntl::fcntl(&full, nix::fcntl::F_GETPIPE_SZ).unwrap();
        full.write_all(&vec![0; room as usize]).unwrap();
        command.current_dir(&folder);
        let mut check = command.stdout(full).stderr(Stdio::piped()).spawn().unwrap();
        drop(command);
        let has_draft = |path: &std::path::PathBuf| path.is_dir() && !path.ends_with("class");
        // The trial of --save leaves a folder for an instant too.
        let mut seen = 0;
        while seen < 20 && check.try_wait().unwrap().is_none() {
            seen += usize::from(files_in(folder.path()).iter().any(has_draft));
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        std::fs::write(folder.path().join(taken), "typed meanwhile").unwrap();
        std::io::copy(&mut table, &mut std::io::sink()).unwrap();

        Ran::from(check.wait_with_output().unwrap()).fails(2, &format!("cannot write {taken}"));
        assert_eq!(read(folder.path().join(taken)), "typed meanwhile");
        assert!(read(folder.path().join(written)).contains("CE"));
    }
}

#[test]
fn the_best_try_counts_unless_a_number_gives_the_order() {
    let (wrong, right) = (c_with("").replace("Case %d", "Test %d"), c_with(""));
    let [wrong, right] = [wrong.as_bytes(), right.as_bytes()];
    let class = folder_with(&[
        ("a/fixed.c", right),
        ("a/main.c", wrong),
        ("b/v9.c", right),
        ("b/v10.c", wrong),
        ("c/try1/b.c", right),
        ("c/try2/a.c", wrong),
        ("d/final.c", right),
        ("d/第1次.c", wrong),
        ("e/第1次/a.c", right),
        ("e/第2次/a.c", wrong),
        ("e/第2次/util.c", b"int main() {}"),
        ("f/a.c", wrong),
        ("f/b.c", &wrong[..wrong.len() - 3]),
        ("g/v1.c", right),
        ("g/v2.c", wrong),
        ("g/v3/picture.png", b""),
    ]);
    let out = tempfile::tempdir().unwrap();
    let mut check = fairytale(QUICK);
    check.arg("--sheet").arg(out.path().join("all.csv")).arg("--save").arg(out.path());
    let ran = check.with(class.path());
    assert_eq!(
        rows(&ran, 4).join(", "),
        "a AC 2 fixed.c, b WA 2 v10.c, c WA 2 a.c, d AC 2 final.c, e WA 3 a.c, f WA 2 a.c, g WA 2 v2.c"
    );
    for part in ["2 of 7 students accepted", "the best one is shown for: a, d and f."] {
        assert!(ran.out.contains(part), "{part}: {}", ran.out);
    }
    assert!(read(out.path().join("all.csv")).contains("\na,AC,AC,1,1,2,"));
    assert!(read(out.path().join("all.csv")).contains("\nb,WA,AC,0,1,2,"));
    assert!(read(out.path().join("a/report.txt")).contains("fixed.c\n\nAC"));
}

#[test]
fn each_file_of_one_name_in_a_zip_is_judged() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, source) in [("s1/main.c", &*c_with("")), ("s1/MAIN.c", ""), ("s2/main.c", "")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(source.as_bytes()).unwrap();
    }
    // The writer refuses a name that it has had.
    let mut zip = zip.finish().unwrap().into_inner();
    while let Some(at) = zip.windows(6).position(|name| name == b"MAIN.c") {
        zip[at..at + 4].copy_from_slice(b"main");
    }
    let folder = folder_with(&[("a.zip", &zip)]);
    let check = |flag| fairytale(&format!("check a.zip {flag}")).current_dir(&folder).run();
    let ran = check("");
    assert_eq!(rows(&ran, 3), ["s1 AC 2", "s2 CE 1"]);
    assert!(ran.out.contains("tries of one student: a.zip/s1/main.c."), "{ran:#?}");
    assert_eq!(
        objects(&check("--format json"), ["solution", "verdict"]),
        json!([
            ["a.zip/s1/main.c (2)", "CE"],
            ["a.zip/s1/main.c", "AC"],
            ["a.zip/s2/main.c", "CE"]
        ])
    );
}

#[test]
fn the_table_says_what_an_export_lacks() {
    let hydro = |problem, run| format!("U1_P{problem}_R{run:024}.c");
    for (names, lack) in [
        (vec!["s1_A.txt".into()], Some("QDUOJ exports only accepted work")),
        (vec!["A/7_s1_A.c".into()], Some("vjudge may export only accepted work")),
        (vec![hydro(7, 1), hydro(8, 2)], Some("only one try of each student")),
        (vec![hydro(7, 1), hydro(8, 2), hydro(8, 3)], None),
    ] {
        let source = &b"#include <stdio.h>\n"[..];
        let folder = folder_with(&Vec::from_iter(names.iter().map(|name| (&**name, source))));
        let problem = if names.len() > 1 { "--problem=7" } else { "--problem=A" };
        let ran = fairytale(QUICK).arg(problem).with(folder.path());
        let (_, below) = ran.out.split_once("CE").unwrap();
        assert!(below.contains(lack.unwrap_or("")), "{ran:#?}");
        assert_eq!(below.contains("export"), lack.is_some(), "{ran:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn lines_in_a_log_are_those_that_the_student_sees() {
    let source = "# coding=utf-8\nn = 0\r\nprint(1 // n)";
    let log = format!("s1:Problem1:x\r\n{source}\r\n{}\r\n", "-".repeat(54));
    let folder = folder_with(&[("logs-1.txt", log.as_bytes())]);
    let ran = fairytale(QUICK).with(folder.path().join("logs-1.txt"));
    assert!(ran.out.contains("Line 2:"), "{ran:#?}");
}

/// Runs the command as on a kernel that has no Landlock. The filter binds only the new thread.
fn without_landlock(folder: &Path, arguments: &str) -> Ran {
    use seccompiler::{SeccompAction, SeccompFilter};
    let calls = [(nix::libc::SYS_landlock_create_ruleset, vec![])].into();
    let missing = SeccompAction::Errno(nix::libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, machine).unwrap();
    let filter = seccompiler::BpfProgram::try_from(filter).unwrap();
    let mut command = fairytale(arguments);
    command.current_dir(folder);
    let run = move || seccompiler::apply_filter(&filter).map(|()| command.run()).unwrap();
    std::thread::spawn(run).join().unwrap()
}

#[test]
fn a_class_is_refused_where_writes_cannot_be_prevented() {
    let folder = folder_with(&[("class/b.c", b""), ("in", b"1\nE\n\n0\n")]);
    let mark = folder.path().join("mark");
    std::fs::write(folder.path().join("class/a.c"), c_with(&format!("fopen({mark:?}, \"w\");")))
        .unwrap();
    let check = |words| without_landlock(folder.path(), &format!("check --input in {words}"));
    for class in ["class", "class/a.c class/b.c", "class --sheet a.csv --force --save out"] {
        let ran = check(class).fails(2, "change your files").fails(2, "add --unconfined");
        assert_eq!([ran.out, names_in(folder.path())], ["", "class in"]);
    }
    assert_chinese(&check("class --language zh").fails(2, "--unconfined").err);
    for (words, code) in
        [("class --unconfined", 1), ("class/a.c", 0), ("class/a.c --sheet a.csv", 0)]
    {
        let ran = check(words).fails(code, "warning: this system cannot confine");
        assert!(ran.out.contains("AC") && std::fs::remove_file(&mark).is_ok(), "{ran:#?}");
    }
}
