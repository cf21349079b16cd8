//! Findings from a solution's own log.

use super::Strength::{Observed, Supporting};
use super::chase::wrong_moves;
use super::{Part, Told};
use crate::chase::{State, squared_distance};
use crate::{Cell, Drift, Turn};

/// `part` is the one that the answers blame. `turn` led to the `right` state, unless that is the first.
#[derive(Clone)]
pub(crate) enum Log {
    Agrees { part: Part, until: u64 },
    Parts { time: u64, logged: [Cell; 2], right: State, turn: Option<Turn> },
}

impl Log {
    pub(super) fn told(&self) -> Told {
        match *self {
            Self::Agrees { part, until } => {
                let brief =
                    format!("Your log agrees with the true chase on this maze, up to time {until}");
                Told::new("log-agrees", part, Supporting, brief)
            }
            Self::Parts { time, logged: [saya, treasure], right, turn } => {
                let is_saya = saya != right.saya;
                let (who, logged, right) = match is_saya {
                    true => ("Saya", saya, right.saya),
                    false => ("the treasure", treasure, right.treasure),
                };
                let told = wrong_moves(Observed).in_full(format!(
                    "At time {time} your log has {who} on {logged}, not {right}, counted from 1."
                ));
                match turn {
                    None => told.then(
                        "Saya starts in the north-west corner, and the treasure in the south-east."
                            .into(),
                    ),
                    Some(turn) if is_saya => {
                        told.then(drifted(turn.drift, "her")).then(walked(turn, saya))
                    }
                    Some(turn) => told.then(drifted(turn.treasure_drift, "it")),
                }
            }
        }
    }
}

fn drifted(Drift { from, mark, to }: Drift, whom: &str) -> String {
    let (way, stays) = (mark.word(), from == to);
    let effect = match stays {
        true => "but the edge stops the drift".into(),
        false => format!("and carries {whom} to {to}"),
    };
    format!("One step before, the mark on {from} points {way} {effect}.")
}

/// The rule that decides Saya's walk, and how the `logged` cell fares by it.
fn walked(turn: Turn, logged: Cell) -> String {
    let (from, aim) = (turn.drift.to, turn.treasure_drift.from);
    let Some(way) = turn.walk.direction.map(|way| way.word()) else {
        return "She then stays, since the treasure is on that cell.".into();
    };
    let [right, own] = [turn.walk.to, logged].map(|cell| squared_distance(cell, aim));
    match squared_distance(from, logged) {
        ..=1 if own == right => format!("She then walks {way}: on a tie, the order is E, W, N, S."),
        ..=1 => format!(
            "She then walks {way}, nearest to {aim}: dr*dr + dc*dc is {right} there, and {own} on {logged}."
        ),
        _ => format!("She then walks {way}. No walk from {from} reaches {logged}."),
    }
}
