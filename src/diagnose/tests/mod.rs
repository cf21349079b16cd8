//! Whole checks of solutions that are plain functions, with no process and no real clock.

mod several_faults;

use std::fmt::Write;
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::diagnose::judge::{End, Exit, Run};
use crate::diagnose::report::Wording;
use crate::problem::format::answers_text;
use crate::suite::{DEFAULT_SEED, whole_suite};
use crate::text::{Locale, width};
use crate::{Chase, Maze, Outcome, Reader, Verdict};

/// Each run takes as long as the program says, and at least a millisecond.
struct Fake<F> {
    program: F,
    clock: Duration,
}

impl<F: FnMut(&str) -> Run> Runner for Fake<F> {
    fn run(&mut self, input: &str, time_limit: Duration) -> Result<Run, RunError> {
        let run = (self.program)(input);
        let is_late = run.end == End::TimedOut || run.elapsed > time_limit;
        let (end, elapsed) = match is_late {
            true => (End::TimedOut, time_limit),
            false => (run.end, run.elapsed.max(Duration::from_millis(1))),
        };
        self.clock += elapsed;
        Ok(Run { end, elapsed, ..run })
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

fn mazes(input: &str) -> Vec<Maze> {
    Reader::new(input.as_bytes()).map(Result::unwrap).collect()
}

fn right(maze: &Maze) -> Outcome {
    Chase::new(maze).outcome()
}

fn printing(stdout: String) -> Run {
    Run { end: End::Finished(Exit::default()), stdout: stdout.into(), ..Run::default() }
}

fn answering(input: &str, answer: impl FnMut(&Maze) -> Outcome) -> Run {
    printing(answers_text(mazes(input).iter().map(answer)))
}

fn plan(tests: &[Test]) -> Plan<'_> {
    Plan {
        tests,
        further_tests: &[],
        time_limit: Duration::from_secs(1),
        memory_limit: 64,
        seed: 1,
    }
}

/// The report as JSON, with its text as `text` and the time that it took as `clock`.
fn checked(program: impl FnMut(&str) -> Run) -> Value {
    let tests = crate::suite(DEFAULT_SEED).unwrap();
    let mut fake = Fake { program, clock: Duration::ZERO };
    let mut report = described(&solution(&mut fake, &plan(&tests), |_| None).unwrap());
    report["clock"] = fake.clock.as_secs_f64().into();
    report
}

fn described(report: &Report) -> Value {
    let mut json: Value = serde_json::from_str(&report.json(None, Locale::English)).unwrap();
    let [text, _] = Locale::ALL.map(|locale| {
        let (program, log_line) = ("fairytale", "fprintf");
        let wording = Wording {
            locale,
            hints: crate::diagnose::report::Hints::Rule,
            program,
            log_line,
            fits_screen: true,
            saving: crate::diagnose::report::Saving::ByOption,
        };
        let text = format!("WA: {}", report.text(wording));
        assert!(text.lines().count() <= 24, "{text}");
        assert!(text.lines().all(|line| width(line) <= 80 || line.contains(program)), "{text}");
        text
    });
    json["text"] = text.split_whitespace().collect::<Vec<_>>().join(" ").into();
    json
}

#[test]
fn a_busy_machine_does_not_leave_many_cases_where_two_fail() {
    let report = checked(|input| {
        let mut last = 0;
        let run = answering(input, |maze| match std::mem::replace(&mut last, maze.size()) {
            before if before > maze.size() + 3 => Verdict::Impossible.at(77),
            _ => right(maze),
        });
        Run { elapsed: Duration::from_millis(200), cpu: Some(Duration::from_millis(1)), ..run }
    });
    assert_eq!(mazes(report["input"].as_str().unwrap()).len(), 2);
}

/// A solution that changes the right answer to each maze.
fn tampering(change: impl Fn(&Maze, Outcome) -> Outcome) -> Value {
    checked(|input| answering(input, |maze| change(maze, right(maze))))
}

#[track_caller]
fn assert_says(report: &Value, part: &str, phrases: &[&str]) {
    let text = report["text"].as_str().unwrap();
    assert_eq!(report["findings"][0]["part"], part, "{text}");
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
}

#[track_caller]
fn assert_omits(report: &Value, phrase: &str) {
    assert!(!report["text"].as_str().unwrap().contains(phrase), "{}", report["text"]);
}

/// The true states of a chase, but for the last.
fn states(maze: &Maze) -> Vec<[usize; 4]> {
    let cells = Chase::new(maze).map(|turn| (turn.drift.from, turn.treasure_drift.from));
    cells.map(|(a, b)| [a.row(), a.column(), b.row(), b.column()]).collect()
}

#[test]
fn a_right_solution_has_no_finding() {
    let report = tampering(|_, right| right);
    assert_eq!((&report["verdict"], &report["findings"]), (&json!("AC"), &json!([])));
}

#[test]
fn shrinking_a_large_input_stops_at_the_deadline() {
    let mut random = Random::new(1, 0);
    let tests = [Test::new((0..500).map(|_| random.maze(30)).collect())];
    let program = |input: &str| match input.len() > 300_000 {
        true => Run { end: End::TimedOut, ..Run::default() },
        false => answering(input, right),
    };
    let mut fake = Fake { program, clock: Duration::ZERO };
    let report = solution(&mut fake, &plan(&tests), |_| None).unwrap();
    assert!(report.grade == Grade::TimeLimit && fake.clock < Duration::from_secs(4));
    assert!(report.diagnosis.unwrap().example.may_be_smaller);
}

#[test]
fn a_key_that_no_setting_describes_has_its_two_states_named() {
    let key = |[a, b, c, d]: [usize; 4]| 7 * a + 90 * b + 2 * c + 5000 * d;
    let collision = |maze: &Maze| {
        let states = states(maze);
        let earlier = |now: usize| {
            (now % 4..now).step_by(4).find(|&then| key(states[then]) == key(states[now]))
        };
        (0..states.len()).find_map(|now| Some((earlier(now)?, now)))
    };
    let report = tampering(|maze, right| {
        collision(maze).map_or(right, |(_, now)| Verdict::Impossible.at(now as u64))
    });
    let (then, now) = collision(&mazes(report["input"].as_str().unwrap())[0]).unwrap();
    let steps = [format!("the state at step {now} ("), format!("for the one at step {then} (")];
    assert_says(&report, "loop", &["Your moves are right: all ", &steps[0], &steps[1]]);
    assert_eq!(report["rules"], Value::Null);
    assert_omits(&report, "she drifts");
}

#[test]
fn the_lengths_of_missed_loops_are_named() {
    let report = tampering(|maze, right| match Chase::new(maze).finish().repeat {
        Some(repeat) if [8, 20].contains(&repeat.length()) => Verdict::NotSure.at(100),
        _ => right,
    });
    assert_says(&report, "loop", &["of length 8 and 20."]);
}

#[test]
fn each_part_is_named_with_no_exact_rule() {
    let not_sure = Verdict::NotSure.at(100);
    let own_limit =
        tampering(|maze, right| if right.step > 3 * maze.size() as u64 { not_sure } else { right });
    assert_says(&own_limit, "limit", &["as if its step limit is wrong."]);

    let is_near = |&[a, b, c, d]: &[usize; 4]| a == c && b + 2 == d;
    let loose = tampering(|maze, right| {
        states(maze).iter().position(is_near).map_or(right, |time| Verdict::Caught.at(time as u64))
    });
    assert_says(&loose, "catch", &["as if its catch test is wrong."]);

    let single = tampering(|maze, right| if maze.size() == 1 { not_sure } else { right });
    assert_says(&single, "catch", &["N = 1 is wrong."]);

    // It finds the loops, but takes the long ones for catches.
    let misnamed = tampering(|_, right| {
        if right.step > 9 && right != not_sure { Verdict::Caught.at(right.step) } else { right }
    });
    assert_says(&misnamed, "loop", &["Your moves are right"]);
    assert!([own_limit, loose, single, misnamed].iter().all(|report| report["rules"].is_null()));
}

#[test]
fn a_size_is_named_and_full_size_points_at_arrays() {
    let from = |size| {
        tampering(|maze, right| right.verdict.at(right.step + 2 * u64::from(maze.size() >= size)))
    };
    let report = from(24);
    assert_says(
        &report,
        "moves",
        &["only from N = 24", report["got"].as_str().unwrap().lines().nth(1).unwrap()],
    );
    assert_says(&from(30), "memory", &["only at N = 30", "array", "--save"]);
}

#[test]
fn a_kept_verdict_is_named() {
    let report = checked(|input| {
        let mut last = Verdict::NotSure;
        answering(input, |maze| {
            last = Some(right(maze).verdict).filter(|&own| own != Verdict::NotSure).unwrap_or(last);
            last.at(right(maze).step)
        })
    });
    assert_says(&report, "between-cases", &["repeats the verdict of the case before"]);
    assert_eq!(report["needs_earlier_case"], true);
}

#[test]
fn passing_alone_or_without_the_blank_line_is_said_only_of_a_pass() {
    for is_tidy in [true, false] {
        let crashing = |crashes: fn(&str) -> bool| {
            checked(|input| {
                let mut run = answering(input, right);
                run.stdout.extend((!is_tidy).then_some(b'\n'));
                if crashes(input) {
                    Run { end: End::Crashed(Exit::default()), ..Run::default() }
                } else {
                    run
                }
            })
        };
        assert_eq!(crashing(|input| mazes(input).len() > 1)["needs_earlier_case"], is_tidy);
        let blank = crashing(|input| input.contains("\n\n"))["text"].to_string();
        assert_eq!(blank.contains("passes without the blank line"), is_tidy);
    }
}

#[test]
fn misprints_are_pointed_at() {
    let printed = |change: &dyn Fn(String) -> String| {
        checked(|input| printing(change(answers_text(mazes(input).iter().map(right)))))
    };
    let nothing = printed(&|_| String::new());
    assert_says(&nothing, "output", &["It prints nothing."]);
    assert_omits(&nothing, "Debug");
    let replaced = |old: &str, new: &str| printed(&|text| text.replace(old, new));
    assert_says(&replaced(":", "："), "output", &["`：` (U+FF1A) is not the plain ASCII `:`"]);
    assert_says(&replaced("Case 2:", "Case 1:"), "output", &["where `Case 2:` should be"]);
    assert_says(&replaced("Case", "x=3\nCase"), "output", &["`x=3`", "Debug output"]);
    for prompted in [replaced("Case", "size: Case"), replaced(":\n", ":\nsize: ")] {
        assert_says(
            &prompted,
            "output",
            &["It prints `size:`, which is not an answer", "no prompt"],
        );
    }
    assert_says(
        &replaced("Not sure.", ""),
        "output",
        &["only when the chase reaches the step limit"],
    );
    assert_says(&printed(&|text| text + "Case 9:\n"), "input", &["the size 0 ends it"]);
    assert_says(
        &printed(&|text| text.split_inclusive("\n\n").take(1).collect()),
        "input",
        &["ends before case 2"],
    );
}

#[test]
fn a_crash_on_the_closing_0_is_a_mistake_in_reading() {
    let report =
        checked(|input| Run { end: End::Crashed(Exit::default()), ..answering(input, right) });
    assert_says(&report, "input", &["the size 0 ends it"]);
}

#[test]
fn a_slow_start_is_blamed_only_if_the_test_would_end_without_it() {
    for (tenths, phrase) in [(12, "start-up is slow"), (9000, "It needed more than 1 s on")] {
        let report = checked(|input| {
            let has_loop =
                mazes(input).iter().any(|maze| right(maze).verdict == Verdict::Impossible);
            let elapsed = Duration::from_millis(100 * if has_loop { tenths } else { 7 });
            Run { elapsed, ..answering(input, right) }
        });
        assert_says(&report, "time", &[phrase]);
        assert_omits(&report, "even on an input with no case");
    }
}

#[test]
fn a_hang_costs_less_than_three_time_limits_and_is_shrunk() {
    let report = checked(|input| {
        match mazes(input).iter().any(|maze| right(maze).verdict == Verdict::Impossible) {
            true => Run { end: End::TimedOut, ..Run::default() },
            false => answering(input, right),
        }
    });
    assert_says(&report, "time", &["on one case"]);
    assert_eq!(mazes(report["input"].as_str().unwrap())[0].size(), 2);
    assert!(report["clock"].as_f64().unwrap() < 3.0, "{}", report["clock"]);
}

#[test]
fn a_hang_after_other_cases_is_told_from_slowness() {
    let hang = checked(|input| {
        let sizes = Vec::from_iter(mazes(input).iter().map(Maze::size));
        match sizes.iter().filter(|&&size| size == 3).count() >= 40 {
            true => Run { end: End::TimedOut, ..Run::default() },
            false => answering(input, right),
        }
    });
    assert_says(&hang, "between-cases", &["It hangs, and only after earlier cases"]);
    for each in [11, 30, 400] {
        let slow = checked(|input| Run {
            elapsed: Duration::from_millis(each * mazes(input).len() as u64),
            ..answering(input, right)
        });
        assert_says(&slow, "time", &["It is too slow"]);
    }
}

#[test]
fn output_in_gbk_is_shown_as_its_words() {
    // Each is 请输入.
    let prompted = |input: &str| {
        let run = answering(input, right);
        Run { stdout: [&b"\xC7\xEB\xCA\xE4\xC8\xEB\n"[..], &run.stdout].concat(), ..run }
    };
    let suite = whole_suite(DEFAULT_SEED).unwrap();
    let saved = saved_output(suite.clone(), &prompted(suite.input()).stdout);
    for report in [checked(prompted), described(&saved)] {
        assert_says(&report, "output", &["It prints `请输入`"]);
        assert!(report["got"].as_str().unwrap().starts_with("请输入\nCase 1:"));
    }
}

#[test]
fn what_only_answers_show_is_told_as_behaviour_with_its_usual_causes() {
    for (rules, part, phrases) in [
        ("manhattan", "moves", ["behaves as if it measures distance as rows", "a `break`"]),
        ("loop-ignores-treasure", "loop", ["as if it leaves the treasure out", "changes later"]),
    ] {
        let rules: crate::Rules = rules.parse().unwrap();
        assert_says(&tampering(|maze, _| rules.outcome(maze)), part, &phrases);
    }
}

#[test]
fn a_cut_off_output_has_its_wrong_answers_explained_on_one_screen() {
    let (suite, rules) = (whole_suite(DEFAULT_SEED).unwrap(), "manhattan".parse::<crate::Rules>());
    let output =
        answers_text(suite.mazes().iter().map(|maze| rules.as_ref().unwrap().outcome(maze)));
    let at = output.find("Case 1200:").unwrap();
    for (part, lack) in [(&output[..at], "breaks off"), (&output[at - 9..], "begins at case 1200")]
    {
        let report = described(&saved_output(suite.clone(), part.as_bytes()));
        assert_says(&report, "moves", &["rows plus columns", lack]);
        let case = report["case"].as_u64().unwrap() as usize;
        assert_eq!(mazes(report["input"].as_str().unwrap()), suite.mazes()[case - 1..case]);
        assert_says(
            &report,
            "moves",
            &[&format!("Case {case} Expected"), &format!("Case {case}:")],
        );
        assert_omits(&report, "alone");
    }
}

#[test]
fn a_saved_case_that_no_rule_explains_is_handed_out_with_those_before_it() {
    // Only the place of these cases makes them fail.
    let program = |input: &str| {
        let mut cases = 1..;
        answering(input, |maze| match cases.next().unwrap() % 37 {
            0 if maze.size() > 9 => Verdict::Caught.at(1),
            _ => right(maze),
        })
    };
    let suite = whole_suite(DEFAULT_SEED).unwrap();
    let report = described(&saved_output(suite.clone(), &program(suite.input()).stdout));
    let got = String::from_utf8(program(report["input"].as_str().unwrap()).stdout).unwrap();
    assert!(report["got"] == got && report["expected"] != got, "{}", report["text"]);
}

#[test]
fn a_log_is_read_however_it_counts() {
    for (first_cell, first_time) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        // The treasure is logged one cell too far south at time 2, and every answer is late.
        let report = checked(|input| {
            let mut log = String::new();
            for (time, mut state) in
                mazes(input).iter().flat_map(|maze| states(maze).into_iter().enumerate())
            {
                state[2] += usize::from(time == 2);
                let [a, b, c, d] = state.map(|line| line - 1 + first_cell);
                writeln!(log, "debug\n@ {} {a} {b} {c} {d}", time + first_time).unwrap();
            }
            let late = |maze: &Maze| {
                if right(maze).step > 2 { Verdict::Caught.at(77) } else { right(maze) }
            };
            Run { stderr: log.into(), ..answering(input, late) }
        });
        assert_says(&report, "moves", &["At time 2 your log has the treasure on"]);
        assert_eq!(report["parts_at"], 2);
        assert_omits(&report, "fprintf");
    }
}

#[test]
fn two_limits_that_the_suite_cannot_tell_apart_are_asked_about() {
    let limit = crate::StepLimit::At(140);
    let answer = |maze: &Maze| Chase::with_limit(maze, limit).outcome();
    assert_eq!(checked(|input| answering(input, answer))["rules"], "limit=140");

    let suite = whole_suite(DEFAULT_SEED).unwrap();
    let output = answering(suite.input(), answer).stdout;
    assert_says(&described(&saved_output(suite, &output)), "limit", &["do not tell them apart"]);
}

#[test]
fn a_few_saved_answers_name_no_rule() {
    // `loop-one-early`, among others, gives this answer.
    let test = Test::new(mazes("2 EW WN 0"));
    let report = described(&saved_output(test, b"Case 1:\nImpossible. At step 4.\n\n"));
    assert_says(&report, "loop", &["not certain"]);
    assert_eq!(report["rules"], Value::Null);
    assert_omits(&report, "moves are right");
}

#[test]
fn two_who_never_meet_are_not_taken_for_a_limit_of_zero() {
    let report =
        tampering(|maze, right| if maze.size() == 1 { right } else { Verdict::NotSure.at(100) });
    assert_eq!(
        (&report["findings"][0]["code"], &report["rules"]),
        (&json!("never-ends-a-chase"), &Value::Null)
    );
}
