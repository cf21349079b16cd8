//! Settings for how the marks are read and turned.

use super::{Parameter, Values, letters, quartets};
use crate::finding::Part;
use crate::format::{counted, listed};
use crate::maze::Direction;
use crate::rules::catalogue::MARKS_TURN;
use crate::rules::marks::{Mark, Marks};

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "turn",
        code: "turning-order",
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: "Turn each mark once a step: E into W, W into S, S into N, and N into E.",
        takes: "what E, W, S and N turn into; the statement's is WSNE",
        values: |values| {
            for into in quartets() {
                let wrong = differences(Marks::STATEMENT.turns_into, into, "into");
                values.add(letters(into), format!("It turns {wrong}."), move |rules| {
                    rules.motion.marks.turns_into = into;
                });
            }
        },
    },
    Parameter {
        name: "unturned",
        code: "unturned-marks",
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: "Check the bounds of the loops that turn the marks.",
        takes: "the side E, W, S or N",
        values: |values| {
            for side in Direction::ALL {
                let mistake = format!("It never turns the marks in the {}.", side.border());
                values.add(side, mistake, move |rules| {
                    rules.motion.marks.unturned[side as usize] = true
                });
            }
        },
    },
    Parameter {
        name: "ahead",
        code: "marks-out-of-step",
        part: Part::Moves,
        rule: "At time t, both drift by marks that have turned t times.",
        fix: "Count time from 0, and turn the marks only after both have moved.",
        takes: "both, saya or treasure, and 1, 2 or 3 turns, such as treasure:1",
        values: ahead,
    },
    Parameter {
        name: "read",
        code: "misread-letters",
        part: Part::Moves,
        rule: "E points east, W west, S south and N north.",
        fix: "Check how you change each letter into a direction.",
        takes: "what E, W, S and N are read as, such as EWNS",
        values: |values| {
            for read in quartets() {
                let wrong = differences(Direction::ALL, read, "as");
                values.add(letters(read), format!("It reads {wrong}."), move |rules| {
                    rules.motion.marks.read_as = read;
                });
            }
        },
    },
    Parameter {
        name: "unread",
        code: "unread-marks",
        part: Part::Input,
        rule: "A maze has N rows of N marks.",
        fix: "Check the bounds of the loops that read the maze, and whether they count from 0 or 1.",
        takes: "a side and the mark that it holds instead, each E, W, S or N, such as W:E",
        values: |values| {
            for (side, mark) in
                Direction::ALL.into_iter().flat_map(|side| Direction::ALL.map(|mark| (side, mark)))
            {
                let mistake = format!("It takes every mark in the {} for {mark}.", side.border());
                values.add(format!("{side}:{mark}"), mistake, move |rules| {
                    rules.motion.marks.unread[side as usize] = Some(mark);
                });
            }
        },
    },
    Parameter {
        name: "outside",
        code: "mark-outside",
        part: Part::Moves,
        rule: "Nobody ever stands outside the maze.",
        fix: "Cancel a move that would leave the maze.",
        takes: "the mark beyond a late edge: E, W, S or N, with :still if it does not turn",
        values: |values| {
            for (suffix, turns, how) in [("", true, "turns"), (":still", false, "never turns")] {
                for given in Direction::ALL {
                    let mistake = format!("Outside the maze it finds a mark {given} that {how}.");
                    values.add(format!("{given}{suffix}"), mistake, move |rules| {
                        rules.motion.marks.outside = Some(Mark { given, turns });
                    });
                }
            }
        },
    },
];

/// Such as `E into S and N into N`.
fn differences(right: [Direction; 4], wrong: [Direction; 4], link: &str) -> String {
    let marks = (0..4).filter(|&at| right[at] != wrong[at]);
    listed(
        &marks.map(|at| format!("{} {link} {}", Direction::ALL[at], wrong[at])).collect::<Vec<_>>(),
    )
}

fn ahead(values: &mut Values) {
    for (name, who, figures) in
        [("both", "both", 0..2), ("saya", "Saya", 0..1), ("treasure", "the treasure", 1..2)]
    {
        for turns in 1..4 {
            let (by, figures) = (counted(turns, "turn"), figures.clone());
            let by = if turns == 3 { "1 turn behind".into() } else { by + " ahead" };
            let mistake = format!("It moves {who} by marks that are {by}.");
            values.add(format!("{name}:{turns}"), mistake, move |rules| {
                rules.motion.marks_ahead[figures.clone()].fill(turns);
            });
        }
    }
}
