//! Settings for how the marks are read and turned.

use itertools::iproduct;

use super::{Parameter, Values, letters, quartets};
use crate::problem::maze::Direction::{self, East, North, South, West};
use crate::rules::marks::{Mark, Marks};
use crate::rules::{FindingCode, Part};
use crate::text::{SAYA, TREASURE, Text, counted, listed};

const MARKS_TURN: Text = Text::fixed(
    "After each step, every mark turns one place along E, W, S, N.",
    "每一步之后，所有标记按 E、W、S、N 的顺序转动一次。",
);

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "turn",
        code: FindingCode::TurningOrder,
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: Text::fixed(
            "Turn each mark once a step: E into W, W into S, S into N, and N into E.",
            "每一步把每个标记转动一次：E 变 W，W 变 S，S 变 N，N 变 E。",
        ),
        pattern: Some(Text::fixed(
            "what E, W, S and N turn into; the statement's is WSNE",
            "E、W、S、N 各自转成什么；题目中是 WSNE",
        )),
        values: turns,
    },
    Parameter {
        name: "unturned",
        code: FindingCode::UnturnedMarks,
        part: Part::Moves,
        rule: MARKS_TURN,
        fix: Text::fixed(
            "Check the bounds of the loops that turn the marks.",
            "检查转动标记的循环的边界。",
        ),
        pattern: None,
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
        code: FindingCode::MarksOutOfStep,
        part: Part::Moves,
        rule: Text::fixed(
            "At time t, both drift by marks that have turned t times.",
            "在时刻 t，两者都按转动了 t 次的标记漂移。",
        ),
        fix: Text::fixed(
            "Count time from 0, and turn the marks only after both have moved.",
            "时刻从 0 开始，两者都移动完再转动标记。",
        ),
        pattern: None,
        values: ahead,
    },
    Parameter {
        name: "read",
        code: FindingCode::MisreadLetters,
        part: Part::Moves,
        rule: Text::fixed(
            "E points east, W west, S south and N north.",
            "E 指向东，W 指向西，S 指向南，N 指向北。",
        ),
        fix: Text::fixed(
            "Check how you change each letter into a direction.",
            "检查每个字母是怎样换成方向的。",
        ),
        pattern: Some(Text::fixed(
            "what E, W, S and N are read as, such as EWNS",
            "E、W、S、N 各自被读成什么，例如 EWNS",
        )),
        values: |values| {
            for read in quartets() {
                let wrong = differences(Direction::ALL, read, &text!("as", "读成"));
                let mistake = text!("It reads {wrong}.", "读入标记时，{wrong}。");
                values.add(letters(read), mistake, move |rules| rules.motion.marks.read_as = read);
            }
        },
    },
    Parameter {
        name: "unread",
        code: FindingCode::UnreadMarks,
        part: Part::Input,
        rule: Text::fixed("A maze has N rows of N marks.", "迷宫有 N 行，每行 N 个标记。"),
        fix: Text::fixed(
            "Check the bounds of the loops that read the maze, and whether they count from 0 or 1.",
            "检查读入迷宫的循环的边界，以及下标是从 0 还是从 1 开始。",
        ),
        pattern: Some(Text::fixed(
            "a side and the mark that it holds instead, each E, W, S or N, such as W:E",
            "哪一侧，以及那里被当成什么标记，都用 E、W、S、N 表示，例如 W:E",
        )),
        values: |values| {
            for (side, mark) in iproduct!(Direction::ALL, Direction::ALL) {
                let mistake = text!(
                    "It takes every mark in the {} for {mark}.",
                    "{}的标记全被当成了 {mark}。",
                    side.border()
                );
                values.add(format!("{side}:{mark}"), mistake, move |rules| {
                    rules.motion.marks.unread[side as usize] = Some(mark)
                });
            }
        },
    },
    Parameter {
        name: "outside",
        code: FindingCode::MarkOutside,
        part: Part::Moves,
        rule: Text::fixed("Nobody ever stands outside the maze.", "谁都不会走到迷宫外面。"),
        fix: Text::fixed("Cancel a move that would leave the maze.", "会走出迷宫的移动要取消。"),
        pattern: None,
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

fn turns(values: &mut Values) {
    for into in quartets() {
        let wrong = differences(Marks::STATEMENT.turns_into, into, &text!("into", "转成"));
        let mistake = match into {
            [East, West, South, North] => text!("It never turns the marks.", "标记从不转动。"),
            [South, North, West, East] => text!(
                "It turns the marks clockwise: E, S, W, N.",
                "标记按顺时针转动了：E、S、W、N。"
            ),
            [North, East, West, South] => {
                text!("It turns the marks backwards: E, N, S, W.", "标记转反了：E、N、S、W。")
            }
            _ => text!("It turns {wrong}.", "转动标记时，{wrong}。"),
        };
        values.add(letters(into), mistake, move |rules| rules.motion.marks.turns_into = into);
    }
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
                rules.motion.marks_ahead[figures.clone()].fill(turns)
            });
        }
    }
}
