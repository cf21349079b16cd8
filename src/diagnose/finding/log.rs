//! Findings from a solution's own log.

use super::Strength::{Observed, Supporting};
use super::chase::wrong_moves;
use super::{FindingCode, Label, Part, Told};
use crate::problem::chase::{State, squared_distance};
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Drift, Turn};

/// `part` is the one that the answers blame. `turn` led to the `right` state, unless that is the first.
#[derive(Clone, Debug)]
pub enum Log {
    Agrees { part: Part, until: u64 },
    Parts { time: u64, logged: [Cell; 2], right: State, turn: Option<Turn> },
}

impl Log {
    pub(super) fn told(&self) -> Told {
        match *self {
            Self::Agrees { part, until } => {
                let brief = text!(
                    "Your log agrees with the right chase on this maze, up to time {until}",
                    "在这个迷宫上，你的日志直到时刻 {until} 都与正确的追赶一致"
                );
                Label(FindingCode::LogAgrees, part, Supporting).says(brief)
            }
            Self::Parts { time, logged: [saya, treasure], right, turn } => {
                let is_saya = saya != right.saya;
                let (who, logged, right) = match is_saya {
                    true => (SAYA, saya, right.saya),
                    false => (TREASURE, treasure, right.treasure),
                };
                let told = wrong_moves(Observed).in_full(text!(
                    "At time {time} your log has {who} on {logged}, not {right}, counted from \
                     1.",
                    "你的日志里，时刻 {time}，{who}在 {logged}，而正确的位置是 {right}（从 1 \
                     开始编号）。"
                ));
                match turn {
                    None => told.then(text!(
                        "Saya starts in the north-west corner, and the treasure in the south-east.",
                        "Saya 从西北角出发，宝藏从东南角出发。"
                    )),
                    Some(turn) if is_saya => {
                        told.then(drifted(turn.drift, text!("her", "她"))).then(walked(turn, saya))
                    }
                    Some(turn) => told.then(drifted(turn.treasure_drift, text!("it", "它"))),
                }
            }
        }
    }
}

fn drifted(Drift { from, mark, to }: Drift, whom: Text) -> Text {
    let (way, stays) = (mark.word(), from == to);
    let effect = match stays {
        true => text!("but the edge stops the drift", "但漂移被边界挡住"),
        false => text!("and carries {whom} to {to}", "把{whom}带到 {to}"),
    };
    text!(
        "One step before, the mark on {from} points {way} {effect}.",
        "上一步，{from} 的标记指向{way}，{effect}。"
    )
}

/// The rule that decides Saya's walk, and how the `logged` cell fares by it.
fn walked(turn: Turn, logged: Cell) -> Text {
    let (from, aim) = (turn.drift.to, turn.treasure_drift.from);
    let Some(way) = turn.walk.direction.map(|way| way.word()) else {
        return text!(
            "She then stays, since the treasure is on that cell.",
            "宝藏就在这一格，所以她接着留在原地。"
        );
    };
    let [right, own] = [turn.walk.to, logged].map(|cell| squared_distance(cell, aim));
    match squared_distance(from, logged) {
        ..=1 if own == right => text!(
            "She then walks {way}: on a tie, the order is E, W, N, S.",
            "她接着向{way}走：同样近时，顺序是东、西、北、南。"
        ),
        ..=1 => text!(
            "She then walks {way}, nearest to {aim}: dr*dr + dc*dc is {right} there, and \
             {own} on {logged}.",
            "她接着向{way}走，这样离 {aim} 最近：dr*dr + dc*dc 在那里是 {right}，在 {logged} \
             是 {own}。"
        ),
        _ => text!(
            "She then walks {way}. No walk from {from} reaches {logged}.",
            "她接着向{way}走。从 {from} 走一格到不了 {logged}。"
        ),
    }
}
