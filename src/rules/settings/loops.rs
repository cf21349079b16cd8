//! Settings for the loop test.

use std::collections::HashSet;

use super::{Parameter, Values};
use crate::chase::State;
use crate::finding::Part;
use crate::format::counted;
use crate::outcome::Verdict;
use crate::rules::catalogue::STATE;
use crate::rules::loop_test::{Clock, Comparison, Packing, Reported};

const EVERY_STATE: &str = "A repeat of any earlier state, from time 0 on, is a loop.";

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "loop-step",
        code: "loop-step",
        part: Part::Loop,
        rule: "\"Impossible\" names the time at which a state comes for the second time.",
        fix: "Stop at the first repeat, and print the current time.",
        takes: "first, first+1, first-1, length, third-visit, or a shift from -4 to +4",
        values: loop_steps,
    },
    Parameter {
        name: "loop-field",
        code: "state-fields",
        part: Part::Loop,
        rule: STATE,
        fix: "Store all four coordinates, and compare each with its own, for equality.",
        takes: "saya-row, saya-column, treasure-row or treasure-column, with ignored, unstored, \
                at-least, at-most, above, below, unequal, or the coordinate that it is compared \
                with, such as saya-row:ignored; also saya:ignored; and saya, treasure or cells \
                with either",
        values: loop_fields,
    },
    Parameter {
        name: "loop-time",
        code: "state-time",
        part: Part::Loop,
        rule: STATE,
        fix: "The marks repeat every 4 steps: compare the earlier times that are equal to t mod 4.",
        takes: "what stands for the 4: a number up to 16, or quarter for t / 4. Add :read or :stored \
                if it stands in one place only; or, up to 8, :start or :stride for a scan of the \
                earlier times",
        values: loop_times,
    },
    Parameter {
        name: "loop-key",
        code: "key-collides",
        part: Part::Loop,
        rule: STATE,
        fix: "Use the five numbers themselves as the key, or give each room for 31 values.",
        takes: "digits-from-0, digits-from-1, or the weights of a usual packing of Saya's row and \
                column and the treasure's, such as 1000:100:10:1",
        values: loop_keys,
    },
    Parameter {
        name: "loop-memory",
        code: "forgets-states",
        part: Part::Loop,
        rule: EVERY_STATE,
        fix: "Store the state at every time, and compare with all that are stored.",
        takes: "from:T up to 12, until:T up to 96, or last:K for a multiple of 4 up to 96",
        values: loop_memories,
    },
    Parameter {
        name: "loop-says",
        code: "loop-called-catch",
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
        code: "loop-before-catch",
        part: Part::Loop,
        rule: "At each time, a catch counts before a repeat.",
        fix: "Test for the catch first.",
        takes: "yes",
        values: |values| {
            let mistake = "It looks for a repeat before it looks for a catch.";
            values.add("yes", mistake, |rules| rules.ending.repeat.before_catch = true);
        },
    },
];

/// The value's name, the comparison, and how it reads between two numbers.
pub(super) const COMPARISONS: [(&str, Comparison, &str); 5] = [
    ("at-least", Comparison([false, true, true]), "at least"),
    ("at-most", Comparison([true, true, false]), "at most"),
    ("above", Comparison([false, false, true]), "greater than"),
    ("below", Comparison([true, false, false]), "less than"),
    ("unequal", Comparison([true, false, true]), "different from"),
];

pub(super) fn shifted(shift: i64) -> String {
    format!("{} {}", counted(shift.abs(), "step"), if shift < 0 { "early" } else { "late" })
}

fn loop_steps(values: &mut Values) {
    let mut add = |value: &str, what: &str, reported: Reported| {
        let is_first = matches!(reported, Reported::FirstVisit(_));
        values.code = if is_first { "first-visit-step" } else { values.parameter.code };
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
    let groups: [(_, _, [&[usize]; 2]); 3] = [
        ("saya", "Saya's row or her column", [&[0], &[1]]),
        ("treasure", "the treasure's row or its column", [&[2], &[3]]),
        ("cells", "Saya's cell or the treasure's", [&[0, 1], &[2, 3]]),
    ];
    for (name, words, groups) in groups {
        let mistake = format!("Its loop test asks only that {words} is the same, not both.");
        values.add(format!("{name}:either"), mistake, move |rules| {
            rules.ending.repeat.either = Some(groups);
            groups
                .concat()
                .into_iter()
                .for_each(|at| rules.ending.repeat.fields[at] = Comparison::IGNORED);
        });
    }
    let names = ["saya-row", "saya-column", "treasure-row", "treasure-column"];
    for (at, (field, words)) in names.into_iter().zip(State::COORDINATES).enumerate() {
        let mistake = format!("It leaves {words} out of the state.");
        values.add(format!("{field}:ignored"), mistake, move |rules| {
            rules.ending.repeat.fields[at] = Comparison::IGNORED;
        });
        let mistake = format!("Its loop test compares {words} with a value that is never stored.");
        values.add(format!("{field}:unstored"), mistake, move |rules| {
            rules.ending.repeat.stored[at] = None
        });
        for (other, name) in names.into_iter().enumerate() {
            let mistake = format!(
                "Its loop test compares {words} now with {} then.",
                State::COORDINATES[other]
            );
            values.add(format!("{field}:{name}"), mistake, move |rules| {
                rules.ending.repeat.stored[at] = Some(other)
            });
        }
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

fn loop_times(values: &mut Values) {
    let clocks = (1..=16)
        .map(|period| (period.to_string(), format!("t mod {period}"), Clock::Modulo(period)));
    for (name, words, clock) in clocks.chain([("quarter".into(), "t / 4".into(), Clock::Quarter)]) {
        let right = Clock::Modulo(4);
        for (suffix, clocks, mistake) in [
            ("", [clock; 2], format!("Its state holds {words}, not t mod 4.")),
            (
                ":read",
                [clock, right],
                format!("It stores a state under t mod 4, but looks for it under {words}."),
            ),
            (
                ":stored",
                [right, clock],
                format!("It looks for a state under t mod 4, but stores it under {words}."),
            ),
        ] {
            values.add(format!("{name}{suffix}"), mistake, move |rules| {
                rules.ending.repeat.clocks = clocks
            });
        }
        if matches!(clock, Clock::Modulo(..=8) | Clock::Quarter) && clock != right {
            let mut scan = |value: String, start: &str, scan: (Clock, u64)| {
                let mistake = format!(
                    "It looks only at the earlier times from {start} on, in steps of {}.",
                    scan.1
                );
                values.add(value, mistake, move |rules| {
                    (rules.ending.repeat.clocks, rules.ending.repeat.scan) =
                        ([Clock::Modulo(1); 2], Some(scan));
                });
            };
            scan(format!("{name}:start"), &words, (clock, 4));
            if let Clock::Modulo(stride) = clock {
                scan(format!("{name}:stride"), "t mod 4", (right, stride));
            }
        }
    }
}
