//! `check --got`: an output that was made elsewhere.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Run, contestant, data, fairytale, read};

fn output(faults: &str, seed: &str) -> String {
    let suite = fairytale(&format!("generate --suite {seed}")).run().clean();
    Command::new(contestant()).args(faults.split_whitespace()).fed(suite).clean()
}

fn report(output: impl AsRef<[u8]>) -> Value {
    fairytale("check --format json --got -").fed(output).json()
}

#[test]
fn a_right_output_is_accepted_as_any_shell_saves_it() {
    let right = output("", "").replace('\n', "\r\n");
    let marked = format!("\u{feff}{right}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [right.into_bytes(), marked.into_bytes(), utf16] {
        assert!(fairytale("check --got -").fed(saved).clean().starts_with("AC"));
    }
}

#[test]
fn the_published_program_is_recognised_by_its_own_answers() {
    for name in ["random", "tiny"] {
        let mut command = fairytale("check --format json --input");
        command.arg(data(&format!("cases/{name}.in"))).arg("--got");
        let report = command.with(data(&format!("cases/{name}.published.ans"))).json();
        let candidates = report["candidates"].as_array().unwrap();
        assert!(candidates.contains(&json!(["published"])), "{name}: {report}");
        assert_eq!(report["findings"][0]["part"], "loop");
    }
}

#[test]
fn the_suite_alone_shows_the_mistake_and_its_smallest_case() {
    for (faults, part, rules) in [
        ("manhattan", "moves", json!("manhattan")),
        ("whole-distance", "moves", json!("distance=rounded-down")),
        ("decimal-key", "loop", json!("loop-key=1000:100:10:1")),
        ("keeps-clock", "between-cases", Value::Null),
        ("keeps-states", "between-cases", Value::Null),
        ("misspells", "output", Value::Null),
    ] {
        let report = report(output(faults, ""));
        assert_eq!(
            (&report["findings"][0]["part"], &report["rules"]),
            (&json!(part), &rules),
            "{faults}"
        );
        let input = report["input"].as_str().unwrap();
        assert_ne!(report["got"], report["expected"]);
        assert_eq!(report["got"], Command::new(contestant()).arg(faults).fed(input).clean());
        assert_eq!(report["expected"], fairytale("solve").fed(input).clean());
    }
}

#[test]
fn an_output_for_another_input_or_one_cut_short_blames_no_move() {
    let (right, other) = (output("", ""), output("", "--seed 3"));
    let own = fairytale("solve").fed(fairytale("generate --count 100 --seed 1").run().out).clean();
    let cut = |output: &str, case| output[..output.find(case).unwrap()].to_owned();
    for saved in [&other, &own, &cut(&other, "Case 400:"), &cut(&right, "Case 900:")] {
        let findings = report(saved)["findings"].to_string();
        assert!(findings.contains("another input") && !findings.contains("moves"), "{findings}");
    }
    assert!(fairytale("check --seed 3 --got -").fed(other).clean().starts_with("AC"));
}

#[test]
fn a_file_that_is_no_whole_output_is_named_as_what_it_is() {
    let right = output("", "");
    let cut = right.find("Case 900:").unwrap();
    for (saved, code) in [
        (String::new(), "empty-output"),
        (right[..cut + 3].into(), "cut-off"),
        (right[..cut + 15].into(), "cut-off"),
        (right[..4096].into(), "cut-off"),
        (output("", "--seed 3"), "other-seed"),
        (output("manhattan", "--seed 4"), "other-seed"),
        (read(data("pitfalls/right.cpp")), "source-as-output"),
        (read(data("students/right.py")), "source-as-output"),
        (fairytale("generate --suite").run().clean(), "input-as-output"),
        ("Dear diary,\nnothing.\n".into(), "no-output"),
        ("In any case,\nI am not sure.\n".into(), "no-output"),
        ("Case 1: 7\nCase 2: Impossible\nCase 3: Impossible\n".into(), "no-output"),
        ("7".into(), "no-output"),
        (fairytale("statement").run().clean(), "no-output"),
        (right[cut..].into(), "lost-start"),
        (right[cut + 3..].into(), "lost-start"),
        (output("stops-at-a-blank-line", ""), "blank-line"),
        (right.replace("At step", "at step").replace("Not sure.", "Not sure"), "misspelled"),
    ] {
        let report = report(&saved);
        let codes =
            Vec::from_iter(report["findings"].as_array().unwrap().iter().map(|at| &at["code"]));
        let case = (code == "misspelled").then_some(1);
        assert_eq!((codes, &report["case"]), (vec![&json!(code)], &json!(case)), "{saved:.40}");
    }
}

#[test]
fn a_damaged_file_is_not_put_down_to_the_program() {
    let right = output("", "");
    let utf16: Vec<u8> =
        format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [&utf16[..utf16.len() - 1], &utf16[..9001], &right.as_bytes()[5000..]] {
        let text = fairytale("check --got -").fed(saved).out;
        assert!(text.starts_with("This file cannot be judged.\n"), "{text}");
    }
    let text = fairytale("check --got -").fed(&utf16[2..]).out;
    assert!(text.contains("UTF-16 with no byte-order mark"), "{text}");
    let from_2 = right.split("Case ").skip(1).map(|case| {
        let (number, rest) = case.split_once(':').unwrap();
        format!("Case {}:{rest}", number.parse::<u32>().unwrap() + 1)
    });
    assert_eq!(report(String::from_iter(from_2))["findings"][0]["code"], "case-number");
}

#[test]
fn an_output_for_the_suite_without_its_blank_lines_is_still_accepted() {
    let suite = fairytale("generate --suite").run().clean();
    let plain = suite.replace("\n\n", "\n");
    assert_eq!(suite.len() - plain.len(), 101);
    let saved = Command::new(contestant()).fed(plain).clean();
    assert_eq!(report(saved)["verdict"], "AC");
}

#[test]
fn it_takes_no_command_and_needs_its_file() {
    fairytale("check --got x -- y").run().fails(2, "cannot be used with");
    fairytale("check --got missing.out").run().fails(2, "cannot read missing.out");
    fairytale("check --got - --input -").run().fails(2, "both be standard input");
}
