//! Settings for the catch, the loop test and the step limit.

use std::collections::HashSet;

use super::{Parameter, Values};
use crate::chase::State;
use crate::format::counted;
use crate::outcome::{StepLimit, Verdict};
use crate::part::Part;
use crate::rules::catalogue::{LIMIT, STATE};
use crate::rules::referee::{Comparison, NearMiss, Packing, Reported};

const EVERY_STATE: &str = "A repeat of any earlier state, from time 0 on, is a loop.";
const AT_THE_LIMIT: &str = "Test for both endings at t = 100, and only then say \"Not sure.\"";

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "catch",
        part: Part::Catch,
        rule: "A catch counts just when both share a cell as a time begins.",
        fix: "Once a step, test that the rows are equal and the columns are equal.",
        takes: "after-drift, swap, neighbours, row-or-column; or row or column with ignored, \
                at-least or at-most, such as row:at-least",
        values: catches,
    },
    Parameter {
        name: "catch-from",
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
        name: "loop-step",
        part: Part::Loop,
        rule: "\"Impossible\" names the time at which a state comes for the second time.",
        fix: "Stop at the first repeat, and print the current time.",
        takes: "first, first+1, first-1, length, third-visit, or a shift from -4 to +4",
        values: loop_steps,
    },
    Parameter {
        name: "loop-field",
        part: Part::Loop,
        rule: STATE,
        fix: "Store all four coordinates, and compare each with its own, for equality.",
        takes: "saya-row, saya-column, treasure-row, treasure-column or saya, with ignored, \
                at-least, at-most, above, below or unequal, such as saya-row:ignored",
        values: loop_fields,
    },
    Parameter {
        name: "loop-period",
        part: Part::Loop,
        rule: STATE,
        fix: "The marks repeat every 4 steps: put t mod 4 in the key.",
        takes: "a number from 1 to 16",
        values: |values| {
            for period in 1..=16 {
                let mistake = format!("Its state holds the time mod {period}.");
                values.add(period, mistake, move |rules| rules.ending.repeat.period = period);
            }
        },
    },
    Parameter {
        name: "loop-key",
        part: Part::Loop,
        rule: STATE,
        fix: "Use the five numbers themselves as the key, or give each room for 31 values.",
        takes: "digits-from-0, digits-from-1, or the weights of a usual packing of Saya's row and \
                column and the treasure's, such as 1000:100:10:1",
        values: loop_keys,
    },
    Parameter {
        name: "loop-memory",
        part: Part::Loop,
        rule: EVERY_STATE,
        fix: "Store the state at every time, and compare with all that are stored.",
        takes: "from:T up to 12, until:T up to 96, or last:K for a multiple of 4 up to 96",
        values: loop_memories,
    },
    Parameter {
        name: "loop-says",
        part: Part::Loop,
        rule: "A chase that repeats a state is \"Impossible\".",
        fix: "Keep the two endings apart, and print \"Impossible\" for a repeat.",
        takes: "caught",
        values: |values| {
            let mistake = "It finds each loop, but prints \"Get the treasure!\" for it.";
            values.add("caught", mistake, |rules| rules.ending.repeat.says = Verdict::Caught);
        },
    },
    Parameter {
        name: "loop-first",
        part: Part::Loop,
        rule: "At each time, a catch counts before a repeat.",
        fix: "Test for the catch first.",
        takes: "yes",
        values: |values| {
            let mistake = "It looks for a repeat before it looks for a catch.";
            values.add("yes", mistake, |rules| rules.ending.repeat.before_catch = true);
        },
    },
    Parameter {
        name: "limit",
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
        part: Part::Limit,
        rule: LIMIT,
        fix: AT_THE_LIMIT,
        takes: "no-catch, no-loop, caught, caught+1, impossible or impossible+1",
        values: at_the_limit,
    },
];

/// The value's name, the comparison, and how it reads between two numbers.
const COMPARISONS: [(&str, Comparison, &str); 5] = [
    ("at-least", Comparison([false, true, true]), "at least"),
    ("at-most", Comparison([true, true, false]), "at most"),
    ("above", Comparison([false, false, true]), "greater than"),
    ("below", Comparison([true, false, false]), "less than"),
    ("unequal", Comparison([true, false, true]), "different from"),
];

fn shifted(shift: i64) -> String {
    format!("{} {}", counted(shift.abs(), "step"), if shift < 0 { "early" } else { "late" })
}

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

fn loop_steps(values: &mut Values) {
    let mut add = |value: &str, what: &str, reported: Reported| {
        values.add(value, format!("It prints {what}."), move |rules| {
            rules.ending.repeat.reports = reported
        });
    };
    add("first", "the step of the first visit, not of the repeat", Reported::FirstVisit(0));
    add("length", "the length of the loop, not the step of the repeat", Reported::Length);
    for shift in [1, -1] {
        let what =
            format!("the step of the first visit, {}, not that of the repeat", shifted(shift));
        add(&format!("first{shift:+}"), &what, Reported::FirstVisit(shift));
    }
    for shift in -4..=4 {
        add(
            &format!("{shift:+}"),
            &format!("the step of a repeat {}", shifted(shift)),
            Reported::Repeat(shift),
        );
    }
    let mistake = "It waits until a state comes for the third time.";
    values.add("third-visit", mistake, |rules| rules.ending.repeat.visits = 2);
}

fn loop_fields(values: &mut Values) {
    values.add("saya:ignored", "It leaves Saya's cell out of the state.", |rules| {
        rules.ending.repeat.fields[..2].fill(Comparison::IGNORED);
    });
    let names = ["saya-row", "saya-column", "treasure-row", "treasure-column"];
    for (at, (field, words)) in names.into_iter().zip(State::COORDINATES).enumerate() {
        let mistake = format!("It leaves {words} out of the state.");
        values.add(format!("{field}:ignored"), mistake, move |rules| {
            rules.ending.repeat.fields[at] = Comparison::IGNORED;
        });
        for (name, comparison, how) in COMPARISONS {
            let mistake = format!(
                "Its loop test asks that {words} is {how} the stored one, not equal to it."
            );
            values.add(format!("{field}:{name}"), mistake, move |rules| {
                rules.ending.repeat.fields[at] = comparison;
            });
        }
    }
}

fn loop_keys(values: &mut Values) {
    let even = (1..30).map(|base| (base, base * base));
    let rooms = |width| [1, 100, 256, 512, 900, 1000].map(|room| (width, room));
    let cells = [10, 16, 20, 29, 30, 31, 32, 100].into_iter().flat_map(rooms);
    let mut listed = HashSet::new();
    for (width, room) in even.chain(cells).filter(|&(width, room)| width < 30 || room < 30 * width)
    {
        let [a, b, c, d] = [width * room, room, width, 1];
        for weights in [[a, b, c, d], [c, d, a, b], [b, a, d, c], [d, c, b, a]] {
            let [a, b, c, d] = weights;
            let mistake = format!(
                "Its key collides: it acts like {a}*row + {b}*column for Saya, plus {c}*row + \
                 {d}*column for the treasure."
            );
            if listed.insert(weights) {
                values.add(format!("{a}:{b}:{c}:{d}"), mistake, move |rules| {
                    rules.ending.repeat.packing = Packing::Weighted(weights);
                });
            }
        }
    }
    for first in [0, 1] {
        let mistake = "Its key collides: it joins the numbers as text, so 1, 12 reads like 11, 2.";
        values.add(format!("digits-from-{first}"), mistake, move |rules| {
            rules.ending.repeat.packing = Packing::Joined(first);
        });
    }
}

fn loop_memories(values: &mut Values) {
    for from in 1..=12 {
        let mistake = match from {
            1 => "It does not remember the state at time 0.".into(),
            _ => format!("It does not remember the states before time {from}."),
        };
        values
            .add(format!("from:{from}"), mistake, move |rules| rules.ending.repeat.stores.0 = from);
    }
    for until in 0..=96 {
        let mistake = format!("It remembers no state after time {until}.");
        values.add(format!("until:{until}"), mistake, move |rules| {
            rules.ending.repeat.stores.1 = until
        });
    }
    for reach in (4..=96).step_by(4) {
        let mistake = format!("It finds only loops of up to {reach} steps.");
        values
            .add(format!("last:{reach}"), mistake, move |rules| rules.ending.repeat.reach = reach);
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
