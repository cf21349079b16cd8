//! Findings on what a solution keeps from one case to the next.

use super::Strength::{Exact, Incidental, Isolated};
use super::{FindingCode, Label, Part, Told};
use crate::text::{MAZE, WRONG_ANSWER, amount};

/// What is `Known` explains every wrong answer. Else some `mazes` got two answers, and that `is_all`
/// if no other answer is wrong.
#[derive(Clone, Debug)]
pub enum Kept {
    Known { leftover: Leftover, wrong: usize },
    Unknown { mazes: usize, after_larger: bool, is_all: bool },
    PassesAlone,
}

#[derive(Clone, Copy, Debug)]
pub enum Leftover {
    TurnedMarks,
    Steps,
    States,
    Verdict,
}

impl Kept {
    pub(super) fn told(&self) -> Told {
        let told = |code, strength| Label(code, Part::BetweenCases, strength);
        let reset = text!(
            "Look for something that is not reset for each case.",
            "请检查有没有变量没在每组数据开始时清空。"
        );
        match *self {
            Self::Known { leftover, wrong } => {
                let wrong = amount(wrong, WRONG_ANSWER);
                leftover
                    .told()
                    .shown_by(text!("This explains all of its {wrong}.", "{wrong}都符合这种情况。"))
            }
            Self::Unknown { mazes, after_larger, is_all } => {
                let (after, advice) = match after_larger {
                    true => (
                        text!("a larger maze", "更大的迷宫"),
                        text!(
                            "It may read what a larger maze left outside a smaller one.",
                            "可能读到了大迷宫残留在小迷宫外面的内容。"
                        ),
                    ),
                    false => (text!("other cases", "其他数据"), reset),
                };
                let (strength, mazes) =
                    (if is_all { Isolated } else { Incidental }, amount(mazes, MAZE));
                told(FindingCode::KeptSomething, strength)
                    .says(text!("It keeps something between cases", "上一组数据影响了下一组"))
                    .then(advice)
                    .shown_by(text!(
                        "The answer to {mazes} changed after {after}.",
                        "有 {mazes}排在{after}之后，答案就变了。"
                    ))
            }
            Self::PassesAlone => told(FindingCode::PassesAlone, Incidental)
                .says(text!("The last case passes alone", "最后一组数据单独运行时能通过"))
                .then(reset),
        }
    }
}

impl Leftover {
    fn told(self) -> Told {
        let (code, kept, point) = match self {
            Self::TurnedMarks => (
                FindingCode::KeptClock,
                text!("its step counter", "记录时刻的变量"),
                text!(
                    "A later case starts with the marks already turned",
                    "后面的数据一开始，标记就已经转动过了"
                ),
            ),
            Self::Steps => (
                FindingCode::KeptStepCount,
                text!("its step counter", "记录时刻的变量"),
                text!(
                    "A later case goes on counting steps where the one before stopped",
                    "后面的数据接着上一组的步数继续数"
                ),
            ),
            Self::States => (
                FindingCode::KeptStates,
                text!("all of the visited states", "访问过的全部状态"),
                text!(
                    "It takes a state from an earlier case for a repeat",
                    "把前面某组数据里的状态当成了重复"
                ),
            ),
            Self::Verdict => (
                FindingCode::KeptVerdict,
                text!("its result or flag", "记录结果的变量"),
                text!("It repeats the verdict of the case before", "沿用了上一组数据的结果"),
            ),
        };
        let advice = text!(
            "Check that each case resets {kept}.",
            "请检查每组数据开始时，有没有重置{kept}。"
        );
        Label(code, Part::BetweenCases, Exact).says(point).then(advice)
    }
}
