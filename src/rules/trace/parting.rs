//! Where a wrong chase first differs from the true one.

use itertools::Itertools;

use super::{Frame, Trace};
use crate::rules::Move;
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Turn};

pub(crate) const NO_PARTING: Text =
    Text::fixed("The chases are the same on this maze.", "在这个迷宫上，两次追赶完全相同。");

pub(crate) struct Parting {
    /// The first time at which the two stand differently, or only one has stopped.
    pub step: u64,
    pub sentence: Text,
    /// The move of the step before that leads to it: its kind and its place in that step, in the
    /// wrong chase and in the right one.
    pub moves: Option<[(usize, Move); 2]>,
}

pub(super) fn destination(kind: Move, turn: Turn) -> Cell {
    match kind {
        Move::Drift => turn.drift.to,
        Move::Walk => turn.walk.to,
        Move::Treasure => turn.treasure_drift.to,
    }
}

impl Trace<'_> {
    /// `None` if the chase is by the statement, or goes and ends just as the true one does.
    pub(crate) fn parting(&self) -> Option<Parting> {
        let (truth, mut before) = (self.truth()?, None);
        self.frames().zip(truth.frames()).find_map(|(wrong, right)| {
            let turns = std::mem::replace(&mut before, wrong.turn.zip(right.turn));
            let (step, is_treasure) = (right.time, wrong.saya == right.saya);
            let (who, [own, due]) = match is_treasure {
                true => (TREASURE, [wrong.treasure, right.treasure]),
                false => (SAYA, [wrong.saya, right.saya]),
            };
            let difference = match own == due {
                true => self.other_ending(&truth, wrong, right)?,
                false => text!(
                    "{who} is on {own}, and by the statement on {due}",
                    "{who}在 {own}，按题意应在 {due}"
                ),
            };
            let moves = turns.filter(|_| own != due).and_then(|(wrong, right)| {
                let [wrong, right] = [(self, wrong), (&truth, right)].map(|(trace, turn)| {
                    let all = trace.motion().order().into_iter().enumerate();
                    let own = all.filter(|&(_, kind)| (kind == Move::Treasure) == is_treasure);
                    own.map(|(at, kind)| (at, kind, destination(kind, turn))).collect_vec()
                });
                let (one, other) =
                    wrong.into_iter().zip(right).find(|(a, b)| (a.1, a.2) != (b.1, b.2))?;
                Some([(one.0, one.1), (other.0, other.1)])
            });
            let sentence = text!(
                "The chases differ from step {step}: {difference}.",
                "两次追赶从第 {step} 步开始不同：{difference}。"
            );
            Some(Parting { step, sentence, moves })
        })
    }

    fn other_ending(&self, truth: &Self, wrong: Frame, right: Frame) -> Option<Text> {
        Some(match (wrong.turn, right.turn) {
            (Some(_), Some(_)) => return None,
            (None, None) if self.ending.outcome == truth.ending.outcome => return None,
            _ if self.last_time() != self.step() => text!(
                "the wrong rules find a loop at time {}, and report step {}",
                "按错误的规则，在时刻 {} 发现重复，输出的却是第 {} 步",
                self.last_time(),
                self.step()
            ),
            (None, Some(_)) => text!(
                "the wrong chase stops, and the right one goes on",
                "按错误的规则已经结束，按题意还应继续"
            ),
            (Some(_), None) => text!(
                "the right chase ends, and the wrong one goes on",
                "按题意已经结束，按错误的规则还在继续"
            ),
            (None, None) => text!("both stop, for different reasons", "两边都结束了，但原因不同"),
        })
    }
}
