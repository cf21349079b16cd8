use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use crate::support::{Ran, Run, data, fairytale, files_in, read};

#[test]
fn every_answer_file_is_reproduced() {
    let mut compared = 0;
    for input in files_in(&data("cases")).iter().filter(|path| path.extension().unwrap() == "in") {
        for (extension, command) in [
            ("ans", "solve"),
            ("published.ans", "solve --rules published"),
            ("unlimited.ans", "solve --max-steps none"),
        ] {
            let answers = input.with_extension(extension);
            if answers.exists() {
                assert_eq!(fairytale(command).with(input).clean(), read(&answers), "{answers:?}");
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 12);
}

#[test]
fn ordinary_files_are_read_in_silence() {
    for file in files_in(&data("inputs/ordinary")) {
        let answers = fairytale("").fed(std::fs::read(&file).unwrap()).clean();
        assert_eq!(answers, read(data("inputs/expected.ans")), "{file:?}");
    }
}

#[test]
fn what_is_skipped_gets_one_warning() {
    for (name, warning) in [
        ("no-terminator", "line 12: the input ends without its closing 0"),
        ("title", "line 1: skipped the heading `Sample Input 1`"),
        ("two-files-joined", "line 13: skipped everything after the closing 0"),
    ] {
        let ran =
            fairytale("solve").with(data(&format!("inputs/warned/{name}.in"))).fails(0, warning);
        assert_eq!((ran.out, ran.err.lines().count()), (read(data("inputs/expected.ans")), 1));
    }
}

#[test]
fn broken_files_are_answered_up_to_the_fault() {
    for (name, complete, place) in [
        ("bad-mark", 0, "case 1, line 4, column 3"),
        ("case-count-first", 0, "case 1, line 2, column 1"),
        ("cut-in-second-case", 1, "case 2, line 9, column 1"),
        ("empty", 0, "case 1, line 1, column 1"),
        ("extra-row", 1, "case 2, line 7, column 1"),
        ("huge-size", 0, "case 1, line 1, column 1"),
        ("long-row", 0, "case 1, line 3, column 1"),
        ("missing-row", 0, "case 1, line 6, column 1"),
        ("missing-size", 0, "case 1, line 1, column 1"),
        ("negative-size", 0, "case 1, line 1, column 1"),
        ("ragged-rows", 0, "case 1, line 2, column 1"),
        ("short-row", 0, "case 1, line 3, column 1"),
    ] {
        let ran = fairytale("solve").with(data(&format!("inputs/broken/{name}.in")));
        let ran = ran.fails(2, &format!("{name}.in: {place}: expected"));
        assert_eq!(ran.out.lines().count(), 3 * complete, "{name}");
    }
}

#[test]
fn unclear_files_are_refused_with_the_cause() {
    for (name, cause) in [
        ("gbk-indented-first-case", "not UTF-8"),
        ("label-on-first-line", "delete the other text"),
        ("numbered-lines", "line numbers"),
    ] {
        let ran = fairytale("solve").with(data(&format!("inputs/unclear/{name}.in")));
        assert_eq!(ran.fails(2, cause).out, "");
    }
}

#[test]
fn an_error_points_at_the_fault() {
    let error = "\
error: standard input: case 1, line 3, column 4: expected a mark (E, W, S or N), found `\\u{1b}`
  |
3 | \\t W\\u{1b}
  |     ^^^^^^
";
    assert_eq!(fairytale("solve").fed("2\nEW\n\t W\x1b\n").err, error);
}

#[test]
fn json_lines_name_the_limit_as_the_step() {
    let answers = fairytale("solve - --format json --max-steps 4").fed("1 E 2 EW WN 0").clean();
    let expected = r#"{"case":1,"size":1,"verdict":"caught","step":0}
{"case":2,"size":2,"verdict":"not-sure","step":4}
"#;
    assert_eq!(answers, expected);
}

#[test]
fn the_published_program_has_no_answer_above_its_arrays() {
    let input = |size: usize| format!("1 E {size} {}0", ("E".repeat(size) + " ").repeat(size));
    assert_eq!(fairytale("solve --rules published").fed(input(501)).clean().lines().count(), 6);
    let ran = fairytale("solve --rules published").fed(input(502)).fails(2, "above size 501");
    assert_eq!(ran.out.lines().count(), 3);
}

#[test]
fn each_answer_comes_before_the_next_case_is_sent() {
    let mut child =
        fairytale("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    // The last piece stops in the middle of a case.
    for (sent, cases) in
        [("1\nE\n", 1), ("1\nW\n", 1), (&"1\nS\n".repeat(900), 900), ("1\nN\n2\nE", 1)]
    {
        input.write_all(sent.as_bytes()).unwrap();
        let answers: Vec<String> = lines.by_ref().take(3 * cases).collect();
        assert_eq!(answers[3 * cases - 2], "Get the treasure! At step 0.");
    }
    input.write_all(b"W\nWN\n0\n").unwrap();
    drop(input);
    assert_eq!(lines.collect::<Vec<_>>(), ["Case 904:", "Impossible. At step 5.", ""]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn threads_hold_no_answer_back_and_do_not_wait_for_the_end() {
    let mut command = fairytale("solve");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer =
        std::thread::spawn(move || input.write_all(&b"1\nE\n".repeat(500_000)).map(|()| input));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.nth(3 * 499_999).unwrap(), "Case 500000:");
    // The pipe stays open until the command has ended.
    let mut input = writer.join().unwrap().unwrap();
    input.write_all(b"0\nmore").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut command = fairytale("solve");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let endless = std::thread::spawn(move || while input.write_all(b"1\nE\n").is_ok() {});
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).clean(), "");
    endless.join().unwrap();
}

#[test]
fn validate_takes_only_the_strict_format() {
    assert_eq!(
        fairytale("validate examples/sample.in").run().clean(),
        "examples/sample.in: valid, 1 case\n"
    );
    fairytale("validate").with(data("cases/oversize.in")).fails(1, "line 1, column 1");
    for folder in ["ordinary", "warned", "broken"] {
        for file in files_in(&data("inputs").join(folder)) {
            let code = if file.ends_with("clean.in") { 0 } else { 1 };
            assert_eq!(fairytale("validate").with(&file).code, code, "{file:?}");
        }
    }
}
