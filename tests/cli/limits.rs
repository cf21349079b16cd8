//! How `check` counts time and memory.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::{Value, json};

use crate::support::{Run, c_with, contestant, fairytale, folder_with, judged};

fn spins(seconds: f64) -> String {
    format!("while (clock() < {seconds} * CLOCKS_PER_SEC) {{}}")
}

fn touches(megabytes: u32) -> String {
    format!(
        "volatile char *p = malloc({megabytes} << 20); for (int i = 0; i < {megabytes} << 20; i += 999) p[i] = 1;"
    )
}

fn script(options: &str, script: &str) -> std::process::Command {
    let mut command = fairytale(&format!("check --input examples/sample.in {options} -- sh -c"));
    command.arg(script).arg(contestant());
    command
}

fn first_text(report: &Value) -> &str {
    report["findings"][0]["text"].as_str().unwrap()
}

#[test]
fn a_busy_machine_changes_no_verdict() {
    let is_done = AtomicBool::new(false);
    let report = thread::scope(|scope| {
        for _ in 0..4 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let report =
            std::panic::catch_unwind(|| judged("--time-limit 0.25", "a.c", c_with(&spins(0.1))));
        is_done.store(true, Ordering::Relaxed);
        report.unwrap()
    });
    assert_eq!(report["verdict"], "AC");
    assert!(report["cpu_seconds"].as_f64().unwrap() >= 0.1);
}

#[test]
fn a_slow_start_is_named_and_blames_no_input() {
    let folder = folder_with(&[("a.c", c_with(&spins(0.4)).as_bytes())]);
    let text = fairytale("check --time-limit 0.2").with(folder.path().join("a.c")).out;
    assert!(
        text.starts_with("TLE") && text.contains("start-up") && text.contains("--time-limit"),
        "{text}"
    );
    assert!(!text.contains("Expected"), "{text}");
}

#[test]
fn one_slow_start_is_forgiven() {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        script("--time-limit 0.5", r#"test -e "$1" || sleep 1.2; : > "$1"; exec "$0""#);
    assert!(command.with(folder.path().join("warm")).out.starts_with("AC"));
}

#[test]
fn a_slow_solution_is_not_called_slow_to_start() {
    let source = c_with("").replace(
        "solve(); ",
        "for (clock_t t = clock(); clock() < t + CLOCKS_PER_SEC / 100;) {} solve();",
    );
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let report =
        fairytale("check --time-limit 0.3 --format json").with(folder.path().join("a.c")).json();
    assert!(
        report["verdict"] == "TLE" && first_text(&report).contains("slow work in each case"),
        "{report}"
    );
}

#[test]
fn the_time_of_a_child_counts() {
    let report = script("--time-limit 0.2 --format json", r#"sh -c 'while :; do :; done' & wait"#)
        .run()
        .json();
    assert!(
        report["verdict"] == "TLE" && report["cpu_seconds"].as_f64().unwrap() > 0.2,
        "{report}"
    );
}

#[test]
fn a_source_gets_the_contests_memory() {
    let report = judged("", "a.c", c_with(&touches(90)));
    assert_eq!(
        (&report["verdict"], &report["findings"][0]["part"]),
        (&json!("MLE"), &json!("memory"))
    );
    let report = judged("--memory-limit 128", "a.c", c_with(&touches(90)));
    assert_eq!(report["verdict"], "AC");
    assert!((90.0..100.0).contains(&report["memory_mb"].as_f64().unwrap()));
}

#[test]
fn a_command_gets_a_note_unless_it_is_given_a_limit() {
    let hungry = r#"dd if=/dev/zero of=/dev/null bs=90M count=1 2>&-; exec "$0""#;
    let report = script("--time-limit 20 --format json", hungry).run().json();
    assert!(
        report["verdict"] == "AC" && report["notes"][0].to_string().contains("--memory-limit 64"),
        "{report}"
    );
    assert!(script("--time-limit 20 --memory-limit 64", hungry).run().out.starts_with("MLE"));
}

#[test]
fn a_runaway_allocation_is_stopped() {
    let report = judged(
        "--time-limit 20",
        "a.c",
        c_with(&format!("for (int k = 0; k < 3000; k++) {{ {} }}", touches(1))),
    );
    assert!(
        report["verdict"] == "MLE" && report["memory_mb"].as_f64().unwrap() < 1000.0,
        "{report}"
    );
}

#[test]
fn a_missing_last_blank_line_is_pe_with_a_note() {
    for (edit, notes) in [("$d", 1), ("s/:/: /", 0)] {
        let report = script("--time-limit 20 --format json", &format!(r#""$0" | sed '{edit}'"#))
            .run()
            .json();
        assert_eq!(
            (&report["verdict"], report["notes"].as_array().unwrap().len()),
            (&json!("PE"), notes)
        );
    }
}

#[test]
fn a_missing_script_is_no_verdict_and_no_input_is_blamed_for_a_failed_start() {
    assert_eq!(
        fairytale("check -- sh nosuch.sh").run().fails(2, "the script nosuch.sh is missing").out,
        ""
    );
    let path = format!("/{}file.txt", "a-long-folder-name/".repeat(12));
    let text = script("", &format!("echo cannot open {path} >&2; exit 1")).run().out;
    assert!(text.starts_with("RE") && text.contains(&path) && !text.contains("Expected"), "{text}");
}
