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
        assert_eq!(report["got"], Command::new(contestant()).arg(faults).fed(input).clean());
        assert_eq!(report["expected"], fairytale("solve").fed(input).clean());
    }
}

#[test]
fn an_output_for_another_input_or_one_cut_short_blames_no_move() {
    let (right, other) = (output("", ""), output("", "--seed 3"));
    for saved in [&other, &right[..right.find("Case 900:").unwrap()]] {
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
        (read(data("habits/right.cpp")), "source-as-output"),
        (read(data("students/right.py")), "source-as-output"),
        (fairytale("generate --suite").run().clean(), "input-as-output"),
        ("Dear diary,\nnothing.\n".into(), "no-output"),
    ] {
        let report = report(&saved);
        let codes =
            Vec::from_iter(report["findings"].as_array().unwrap().iter().map(|at| &at["code"]));
        assert_eq!((codes, &report["case"]), (vec![&json!(code)], &Value::Null), "{saved:.40}");
    }
}

#[test]
fn it_takes_no_command_and_needs_its_file() {
    fairytale("check --got x -- y").run().fails(2, "cannot be used with");
    fairytale("check --got missing.out").run().fails(2, "cannot read missing.out");
    fairytale("check --got - --input -").run().fails(2, "both be standard input");
}
