//! Settings for the catch and the step limit.

use super::loops::{COMPARISONS, shifted};
use super::{Parameter, Values};
use crate::finding::Part;
use crate::outcome::{StepLimit, Verdict};
use crate::rules::catalogue::LIMIT;
use crate::rules::loop_test::Comparison;
use crate::rules::referee::NearMiss;

const AT_THE_LIMIT: &str = "Test for both endings at t = 100, and only then say \"Not sure.\"";

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "catch",
        code: "loose-catch-test",
        part: Part::Catch,
        rule: "A catch counts just when both share a cell as a time begins.",
        fix: "Once a step, test that the rows are equal and the columns are equal.",
        takes: "after-drift, swap, neighbours, row-or-column; or row or column with ignored, \
                at-least or at-most, such as row:at-least",
        values: catches,
    },
    Parameter {
        name: "catch-from",
        code: "late-catch-test",
        part: Part::Catch,
        rule: "A catch counts at any time from 0 on.",
        fix: "Compare the cells at every time, also before the first move.",
        takes: "a time from 1 to 12",
        values: |values| {
            for from in 1..=12 {
                let mistake = format!("It looks for a catch only from time {from} on.");
                values.add(from, mistake, move |rules| rules.ending.catch.from = from);
            }
        },
    },
    Parameter {
        name: "catch-step",
        code: "catch-step",
        part: Part::Catch,
        rule: "The answer names the time at which both share a cell, counted from 0.",
        fix: "Print the number of whole steps made so far.",
        takes: "+1 or -1",
        values: |values| {
            for shift in [1, -1] {
                let mistake = format!("It reports a catch {}.", shifted(shift));
                values.add(format!("{shift:+}"), mistake, move |rules| {
                    rules.ending.catch.shift = shift
                });
            }
        },
    },
    Parameter {
        name: "limit",
        code: "step-limit",
        part: Part::Limit,
        rule: LIMIT,
        fix: AT_THE_LIMIT,
        takes: "a step up to 300, or none",
        values: |values| {
            values.add("none", "It plays on past step 100, until a catch or a loop.", |rules| {
                rules.ending.limit = Some(StepLimit::Unlimited);
            });
            for step in (0..=300).filter(|&step| step != 100) {
                values.add(step, format!("It gives up at step {step}."), move |rules| {
                    rules.ending.limit = Some(StepLimit::At(step));
                });
            }
        },
    },
    Parameter {
        name: "at-limit",
        code: "last-step",
        part: Part::Limit,
        rule: LIMIT,
        fix: AT_THE_LIMIT,
        takes: "no-catch, no-loop, caught, caught+1, impossible or impossible+1",
        values: at_the_limit,
    },
];

fn catches(values: &mut Values) {
    for (value, miss, when) in [
        ("after-drift", NearMiss::AfterDrift, "Saya drifts onto the treasure, before her walk"),
        ("swap", NearMiss::Swap, "Saya and the treasure change places"),
        ("neighbours", NearMiss::Neighbours, "Saya stands next to the treasure"),
        ("row-or-column", NearMiss::RowOrColumn, "only the rows or only the columns are equal"),
    ] {
        let mistake = format!("It also counts a catch when {when}.");
        values.add(value, mistake, move |rules| rules.ending.catch.also = Some(miss));
    }
    for (at, line) in ["row", "column"].into_iter().enumerate() {
        let mistake = format!("Its catch test does not compare the {line}s.");
        values.add(format!("{line}:ignored"), mistake, move |rules| {
            rules.ending.catch.lines[at] = Comparison::IGNORED;
        });
        for &(name, comparison, words) in &COMPARISONS[..2] {
            let mistake =
                format!("Its catch test asks only that Saya's {line} is {words} the treasure's.");
            values.add(format!("{line}:{name}"), mistake, move |rules| {
                rules.ending.catch.lines[at] = comparison
            });
        }
    }
}

fn at_the_limit(values: &mut Values) {
    let mistake = "It does not look for a catch at the last step.";
    values.add("no-catch", mistake, |rules| rules.ending.catch.at_limit = false);
    let mistake = "It does not look for a repeat at the last step.";
    values.add("no-loop", mistake, |rules| rules.ending.repeat.at_limit = false);
    for (verdict, words) in
        [(Verdict::Caught, "Get the treasure!"), (Verdict::Impossible, "Impossible")]
    {
        for (suffix, shift) in [("", 0), ("+1", 1)] {
            let mistake = format!("At the limit it prints \"{words}\" instead of \"Not sure.\"");
            values.add(format!("{}{suffix}", verdict.name()), mistake, move |rules| {
                rules.ending.gives_up = (verdict, shift);
            });
        }
    }
}
