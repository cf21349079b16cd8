//! `check` on solutions that run to their end and get something wrong.

use std::fs;

use fairytale::Misreading;
use serde_json::{Value, json};

use crate::support::{ROOT, Ran, Run, contestant, data, fairytale, files_in, read};

/// The time limit is generous, since other tests share the machine.
fn check(options: &str, faults: &str) -> Ran {
    let mut command = fairytale(&format!("check --time-limit 20 {options} --"));
    command.arg(contestant()).args(faults.split_whitespace()).run()
}

fn rejected(faults: &str) -> Value {
    let ran = check("--format json", faults);
    assert_eq!(ran.code, 1, "{faults}");
    ran.json()
}

fn sizes(report: &Value) -> Vec<usize> {
    let input = report["input"].as_str().unwrap().as_bytes();
    fairytale::Reader::new(input).map(|maze| maze.unwrap().size()).collect()
}

#[test]
fn a_right_solution_is_accepted() {
    let report = check("--format json", "");
    assert_eq!(
        (report.code, &report.json()["verdict"], &report.json()["misreadings"]),
        (0, &json!("AC"), &json!([]))
    );
}

#[test]
fn each_misreading_is_named_with_one_small_maze() {
    for Misreading { name, .. } in Misreading::all() {
        let report = rejected(name);
        assert_eq!((&report["verdict"], &report["misreadings"]), (&json!("WA"), &json!([name])));
        let largest = if ["stops-at-99", "runs-to-101"].contains(name) { 8 } else { 3 };
        assert!(matches!(sizes(&report)[..], [size] if size <= largest), "{report}");

        let input = report["input"].as_str().unwrap();
        assert_eq!(report["expected"], fairytale("solve").fed(input).clean());
        assert_eq!(
            report["got"],
            std::process::Command::new(contestant()).arg(name).fed(input).clean()
        );
        assert_ne!(report["got"], report["expected"]);
    }
}

#[test]
fn several_misreadings_are_named_together_but_four_are_not() {
    for faults in ["no-catch-at-start no-loop-check", "must-move clockwise-marks loop-one-early"] {
        assert_eq!(rejected(faults)["misreadings"], json!(faults.split(' ').collect::<Vec<_>>()));
    }
    assert_eq!(
        rejected("manhattan must-move wraps-around loop-one-early")["candidates"],
        json!([])
    );
}

/// The READMEs check a source, whose report has one line more than that of a command.
pub fn last_line_for_a_source(language: &str) -> String {
    let mut command = fairytale(&format!("check --time-limit 20 --language {language}"));
    let report = command.current_dir(data("students")).with("short-buffer.c").out;
    report.lines().last().unwrap().replace("short-buffer.c", "solution.cpp") + "\n"
}

#[test]
fn the_readme_shows_a_real_diagnosis() {
    let mut command = fairytale("check --time-limit 20 --");
    let report = command.arg(contestant()).with("north-first").out;
    let hint = last_line_for_a_source("en");
    assert!(
        read(format!("{ROOT}/README.md")).contains(&format!("solution.cpp\n{report}{hint}```")),
        "{report}"
    );
}

#[test]
fn a_mistake_outside_the_catalogue_gets_rules_that_hold_on_fresh_mazes() {
    let fresh = fairytale("generate --count 500 --seed 77").run().fails(0, "").out;
    for (faults, part, phrase) in [
        ("never-east", "moves", "only when Saya should walk east"),
        ("whole-distance", "moves", "rounds the distance down"),
        ("south-and-west-last", "moves", "prefers north to west"),
        ("short-sighted", "moves", "only from N = 24"),
        ("decimal-key", "loop", "takes the state at step"),
        ("never-east loop-one-early", "moves", "one step early"),
    ] {
        let report = rejected(faults);
        assert_eq!(
            (&report["findings"][0]["part"], &report["misreadings"]),
            (&json!(part), &json!([])),
            "{faults}"
        );
        assert!(report["findings"].to_string().contains(phrase), "{report}");
        assert_eq!(
            fairytale("solve --rules").arg(report["rules"].as_str().unwrap()).fed(&fresh).clean(),
            std::process::Command::new(contestant()).args(faults.split(' ')).fed(&fresh).clean()
        );
    }
}

#[test]
fn a_move_that_no_rule_describes_gets_its_condition_and_then_its_log_is_read() {
    let report = check("", "never-south-from-even-rows").out;
    for phrase in ["only when Saya should walk south", "she drifts", "fprintf(stderr, \"@ "] {
        assert!(report.contains(phrase) && !report.contains("explains"), "{report}");
    }
    // On EE/EE she drifts to (1,2), and should walk south onto the treasure.
    let report = rejected("never-south-from-even-rows logs");
    assert_eq!((&report["input"], &report["parts_at"]), (&json!("2\nEE\nEE\n0\n"), &json!(1)));
    let text = report["findings"][0]["text"].as_str().unwrap();
    assert!(text.contains("Saya on (1,2), not (2,2)") && text.contains("walks south"), "{text}");
}

#[test]
fn only_the_mazes_that_can_show_a_mistake_confirm_it() {
    let report = check("", "no-catch-at-start").out;
    assert!(report.contains("explains every answer, with 4 wrong ones"), "{report}");
}

#[test]
fn a_large_failing_maze_is_made_plain() {
    let report = rejected("fails-above-11");
    assert_eq!((&report["misreadings"], sizes(&report)), (&json!([]), vec![12]));
    let marks: Vec<char> =
        report["input"].as_str().unwrap().chars().filter(char::is_ascii_alphabetic).collect();
    assert!(marks.iter().all(|&mark| mark == marks[0]), "{report}");
}

#[test]
fn a_chance_fit_on_the_users_input_names_nothing() {
    // `vertical-first` gives this solution's answer to this one maze.
    let input = "2 EE EN 0";
    let solution = || std::process::Command::new(contestant());
    let misread = fairytale("solve --rules vertical-first").fed(input).clean();
    assert_eq!(
        solution().arg("south-and-west-last").fed(input.replace(' ', "\n")).clean(),
        misread
    );
    let report = fairytale("check --time-limit 20 --format json --input - --")
        .arg(contestant())
        .arg("south-and-west-last")
        .fed(input)
        .json();
    assert_eq!((&report["verdict"], &report["misreadings"]), (&json!("WA"), &json!([])));
}

#[test]
fn state_kept_between_cases_gives_the_shortest_sequence() {
    let report = rejected("keeps-states");
    assert_eq!((sizes(&report), &report["needs_earlier_case"]), (vec![2, 2], &json!(true)));
    assert_eq!((&report["misreadings"], &report["flaky"]), (&json!([]), &json!(false)));
    for (report, kept) in [(report, "visited states"), (rejected("keeps-clock"), "already turned")]
    {
        let finding = &report["findings"][0];
        assert!(
            finding["part"] == "between-cases" && finding["text"].to_string().contains(kept),
            "{finding}"
        );
    }
}

#[test]
fn a_sequence_is_called_so_after_its_last_maze_is_shrunk() {
    // The shortest sequence is any maze and then one of size 12, which tidying must change.
    let input = fairytale("generate --size 20 --count 2 --seed 1").run().clean();
    let mut command = fairytale("check --time-limit 20 --format json --input - --");
    let report = command.arg(contestant()).arg("later-fails-above-11").fed(input).json();
    assert_eq!((sizes(&report), &report["needs_earlier_case"]), (vec![1, 12], &json!(true)));
}

#[test]
fn a_flaky_solution_is_called_so() {
    let report = rejected("flaky");
    assert_eq!(
        (&report["flaky"], &report["needs_earlier_case"], &report["misreadings"]),
        (&json!(true), &json!(false), &json!([]))
    );
}

#[test]
fn a_misspelling_is_wrong_and_is_spelled_out() {
    let report = check("", "misspells").out;
    assert!(report.starts_with("WA") && report.contains("It has `!` in place of `.`"), "{report}");
}

#[test]
fn the_blank_line_of_the_sample_is_kept_while_it_matters() {
    let report = check("--input examples/sample.in", "trips-on-blank-lines").out;
    assert!(
        report.starts_with("RE") && report.contains("passes without the blank line"),
        "{report}"
    );
}

#[test]
fn a_blank_line_is_not_the_end_of_the_input() {
    let report = check("", "stops-at-a-blank-line").out;
    assert!(report.starts_with("WA") && report.contains("passes without the blank"), "{report}");
}

#[test]
fn a_crash_on_one_maze_among_many_is_shrunk() {
    let mut command = fairytale("check --time-limit 20 --format json --input");
    let report =
        command.arg(data("cases/random.in")).arg(contestant()).with("crashes-on-a-loop").json();
    assert_eq!((&report["verdict"], sizes(&report)), (&json!("RE"), vec![2]));
    assert!(report["expected"].as_str().unwrap().contains("Impossible"));
}

#[test]
fn saving_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("failing.ans"), "mine").unwrap();
    let mut command = fairytale("check --time-limit 20 --format json --save");
    let report = command.arg(folder.path()).arg(contestant()).with("must-move").json();
    let [answer, page, input, mine] = files_in(folder.path()).try_into().unwrap();
    assert_eq!(
        (&report["input"], &report["expected"]),
        (&json!(read(input)), &json!(read(answer)))
    );
    let (page, got) = (read(page), report["got"].as_str().unwrap().lines().nth(1).unwrap());
    assert!(page.contains("must-move") && page.contains(&format!("Your program said \\\"{got}")));
    assert_eq!(read(mine), "mine");
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    for (command, hint) in [
        ("tests/browser/eslint.config.js", "check -- node tests/browser/eslint.config.js"),
        ("no-such-file.cpp", "cannot read no-such-file.cpp"),
        ("docs", "holds no source"),
        ("python3 solution.py", "no shell"),
        ("no-such-program", "on the PATH"),
    ] {
        assert_eq!(
            fairytale("check --input examples/sample.in --").with(command).fails(2, hint).out,
            ""
        );
    }
    fairytale("check --time-limit nan -- x").run().fails(2, "number of seconds");
    fairytale("check --input - -- x").fed("2 EX").fails(2, "expected a mark");
}
