//! Settings for how the marks are read and turned.

use super::{Parameter, Values, letters, quartets};
use crate::problem::maze::Direction;
use crate::rules::Part;
use crate::rules::catalogue::MARKS_TURN;
use crate::rules::marks::{Mark, Marks};
use crate::text::{SAYA, TREASURE, Text, counted, listed};

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "turn",
        code: "turning-order",
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: Text::fixed(
            "Turn each mark once a step: E into W, W into S, S into N, and N into E.",
            "每一步把每个标记转动一次：E 变 W，W 变 S，S 变 N，N 变 E。",
        ),
        takes: Text::fixed(
            "what E, W, S and N turn into; the statement's is WSNE",
            "E、W、S、N 各自转成什么；题目中是 WSNE",
        ),
        values: |values| {
            for into in quartets() {
                let wrong = differences(Marks::STATEMENT.turns_into, into, &text!("into", "转成"));
                values.add(
                    letters(into),
                    text!("It turns {wrong}.", "转动标记时，{wrong}。"),
                    move |rules| {
                        rules.motion.marks.turns_into = into;
                    },
                );
            }
        },
    },
    Parameter {
        name: "unturned",
        code: "unturned-marks",
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: Text::fixed(
            "Check the bounds of the loops that turn the marks.",
            "检查转动标记的循环的边界。",
        ),
        takes: Text::fixed("the side E, W, S or N", "哪一侧：E、W、S 或 N"),
        values: |values| {
            for side in Direction::ALL {
                let mistake = text!(
                    "It never turns the marks in the {}.",
                    "{}的标记从不转动。",
                    side.border()
                );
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
        rule: Text::fixed(
            "At time t, both drift by marks that have turned t times.",
            "在时刻 t，两者都按转动了 t 次的标记漂移。",
        ),
        fix: Text::fixed(
            "Count time from 0, and turn the marks only after both have moved.",
            "时刻从 0 开始，两者都移动完再转动标记。",
        ),
        takes: Text::fixed(
            "both, saya or treasure, and 1, 2 or 3 turns, such as treasure:1",
            "both、saya 或 treasure，加上次数 1、2 或 3，例如 treasure:1",
        ),
        values: ahead,
    },
    Parameter {
        name: "read",
        code: "misread-letters",
        part: Part::Moves,
        rule: Text::fixed(
            "E points east, W west, S south and N north.",
            "E 指向东，W 指向西，S 指向南，N 指向北。",
        ),
        fix: Text::fixed(
            "Check how you change each letter into a direction.",
            "检查每个字母是怎样换成方向的。",
        ),
        takes: Text::fixed(
            "what E, W, S and N are read as, such as EWNS",
            "E、W、S、N 各自被读成什么，例如 EWNS",
        ),
        values: |values| {
            for read in quartets() {
                let wrong = differences(Direction::ALL, read, &text!("as", "读成"));
                values.add(
                    letters(read),
                    text!("It reads {wrong}.", "读入标记时，{wrong}。"),
                    move |rules| {
                        rules.motion.marks.read_as = read;
                    },
                );
            }
        },
    },
    Parameter {
        name: "unread",
        code: "unread-marks",
        part: Part::Input,
        rule: Text::fixed("A maze has N rows of N marks.", "迷宫有 N 行，每行 N 个标记。"),
        fix: Text::fixed(
            "Check the bounds of the loops that read the maze, and whether they count from 0 or 1.",
            "检查读入迷宫的循环的边界，以及下标是从 0 还是从 1 开始。",
        ),
        takes: Text::fixed(
            "a side and the mark that it holds instead, each E, W, S or N, such as W:E",
            "哪一侧，以及那里被当成什么标记，都用 E、W、S、N 表示，例如 W:E",
        ),
        values: |values| {
            for (side, mark) in
                Direction::ALL.into_iter().flat_map(|side| Direction::ALL.map(|mark| (side, mark)))
            {
                let mistake = text!(
                    "It takes every mark in the {} for {mark}.",
                    "{}的标记全被当成了 {mark}。",
                    side.border()
                );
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
        rule: Text::fixed("Nobody ever stands outside the maze.", "谁都不会走到迷宫外面。"),
        fix: Text::fixed("Cancel a move that would leave the maze.", "会走出迷宫的移动要取消。"),
        takes: Text::fixed(
            "the mark beyond a late edge: E, W, S or N, with :still if it does not turn",
            "越界后遇到的标记：E、W、S 或 N；不转动的加上 :still",
        ),
        values: |values| {
            for (suffix, turns, how) in [
                ("", true, Text::fixed("turns", "会转动")),
                (":still", false, Text::fixed("never turns", "不转动")),
            ] {
                for given in Direction::ALL {
                    let mistake = text!(
                        "Outside the maze it finds a mark {given} that {how}.",
                        "在迷宫外面读到了一个{how}的标记 {given}。"
                    );
                    values.add(format!("{given}{suffix}"), mistake, move |rules| {
                        rules.motion.marks.outside = Some(Mark { given, turns });
                    });
                }
            }
        },
    },
];

/// Such as `E into S and N into N`.
fn differences(right: [Direction; 4], wrong: [Direction; 4], link: &Text) -> Text {
    let marks = (0..4).filter(|&at| right[at] != wrong[at]);
    listed(marks.map(|at| text!("{} {link} {}", "把 {} {link} {}", Direction::ALL[at], wrong[at])))
}

fn ahead(values: &mut Values) {
    for (name, who, figures) in
        [("both", text!("both", "两者"), 0..2), ("saya", SAYA, 0..1), ("treasure", TREASURE, 1..2)]
    {
        for turns in 1..4 {
            let (by, figures) = (counted(turns, text!("turn", "次")), figures.clone());
            let by = if turns == 3 {
                text!("1 turn behind", "少转了 1 次")
            } else {
                text!("{by} ahead", "多转了 {by}")
            };
            let mistake =
                text!("It moves {who} by marks that are {by}.", "{who}漂移时用的标记{by}。");
            values.add(format!("{name}:{turns}"), mistake, move |rules| {
                rules.motion.marks_ahead[figures.clone()].fill(turns);
            });
        }
    }
}
