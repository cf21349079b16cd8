//! What the wrong moves of a watched program have in common, and which statement makes them.

use std::cmp::Reverse;

use super::landmarks::Decides::{self, *};
use super::trail::{LogEntry, Played, Position, is_outside, place};
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Direction, Drift};

/// So many steps may all miss a move by chance.
const FEW: usize = 10;

/// Where the program leaves the true chase.
pub(super) struct WrongMove {
    /// The statement that makes the wrong move. `None` if both figures drift wrongly: then the
    /// cause is in what they share.
    pub seen: Option<(usize, Text)>,
    /// What decides the moves that go wrong. Empty if they have nothing in common.
    pub suspects: &'static [Decides],
    /// The mark that every wrong drift starts on, if there is one.
    pub mark: Option<Direction>,
    /// Whether only Saya goes wrong, so that the functions which drift the treasure are sound.
    pub is_the_walk: bool,
}

/// A wrong move.
#[derive(Clone, Copy)]
struct Stray<'a> {
    step: &'a Played,
    /// 0 is Saya.
    figure: usize,
}

/// `None` if no move is wrong.
pub(super) fn parting(steps: &[Played]) -> Option<WrongMove> {
    let [hers, its] = [0, 1].map(|figure| {
        let wrong = steps.iter().filter(|step| step.is_wrong[figure]);
        Vec::from_iter(wrong.map(|step| Stray { step, figure }))
    });
    let is_shared = !its.is_empty() && hers.iter().any(|stray| stray.misses_the_drift());
    // The treasure only drifts, so its moves tell the most.
    let leaves = |stray: &Stray| {
        let goes_out =
            stray.step.entries.iter().any(|entry| is_outside(entry.1[0], stray.step.size));
        let is_blocked = stray.drift().from == stray.drift().to;
        (is_blocked && goes_out) || (stray.misses_the_drift() && stray.is_outside())
    };
    let drifts = [its, hers.iter().copied().filter(leaves).collect()].concat();
    let (strays, suspects) = match drifts.is_empty() {
        true => (&hers, of_walks(&hers)),
        false => (&drifts, of_drifts(&drifts, steps)),
    };
    let first = strays.first()?.drift().mark;
    let mark = drifts.iter().all(|stray| stray.drift().mark == first).then_some(first);

    // Her drift is her first move in a step.
    let shows_drifts = steps.iter().any(|step| {
        let stray = Stray { step, figure: 0 };
        ![stray.from(), stray.end()].contains(&place(step.right.drift.to))
            && !stray.misses_the_drift()
    });
    let misses = hers.iter().filter(|stray| stray.misses_the_drift()).count();
    if drifts.is_empty() && shows_drifts && 2 * misses > hers.len() {
        let first =
            steps.iter().flat_map(|step| strays[0].moves(&step.entries)).map(|at| at.0).min();
        let seen = first.filter(|&line| line > 0).map(|line| (line as usize, strays[0].text()));
        return Some(WrongMove { seen, suspects: &[], mark: None, is_the_walk: false });
    }

    let lines = Vec::from_iter(strays.iter().filter_map(|stray| Some((stray.line(steps)?, stray))));
    let usual = lines.iter().min_by_key(|((line, _), stray)| {
        let count = lines.iter().filter(|((other, _), _)| other == line).count();
        (Reverse(count), stray.step.right.time, stray.step.size)
    });
    let seen = usual.filter(|((line, is_skipped), _)| *line > 0 && (!is_shared || *is_skipped));
    Some(WrongMove {
        seen: seen.map(|((line, _), stray)| (*line as usize, stray.text())),
        suspects,
        mark: mark.filter(|_| !drifts.is_empty()),
        is_the_walk: drifts.is_empty(),
    })
}

fn gap(one: Position, other: Position) -> u32 {
    one[0].abs_diff(other[0]).saturating_add(one[1].abs_diff(other[1]))
}

fn of_drifts(strays: &[Stray], steps: &[Played]) -> &'static [Decides] {
    let always = |holds: fn(&Stray) -> bool| strays.iter().all(holds);

    let jumps = |stray: &Stray| stray.figure == 1 && gap(stray.from(), stray.end()) > 1;
    let is_at_an_edge = |stray: &Stray| {
        let (from, to) = (stray.from(), place(stray.drift().to));
        let reaches_one =
            |axis: usize| from[axis] != to[axis] && [1, stray.step.size as i32].contains(&to[axis]);
        from == to || (stray.end() == from && (0..2).any(reaches_one))
    };
    if steps.len() > FEW && steps.iter().all(|step| step.ends[1] == step.entries[0].1[1]) {
        &[Uncalled, Order]
    } else if always(|stray| stray.drift().from == stray.drift().to && !stray.is_outside()) {
        &[Edges, Moving]
    } else if always(is_at_an_edge) || strays.iter().any(|stray| stray.is_outside()) {
        &[Edges, Branch]
    } else if strays.iter().any(jumps) {
        &[Moving]
    } else if strays.iter().all(|stray| stray.drift().mark == strays[0].drift().mark) {
        &[Branch, Directions, Moving]
    } else if always(|stray| stray.step.right.time > 0) {
        // If Saya's first step is wrong, the marks may be so before they ever turn.
        let is_first = |step: &Played| step.right.time == 0 && step.is_wrong[0];
        if steps.iter().any(is_first) { &[] } else { &[Uncalled, Turning] }
    } else {
        &[]
    }
}

fn of_walks(strays: &[Stray]) -> &'static [Decides] {
    let always = |holds: fn(&Stray) -> bool| strays.iter().all(holds);
    if always(|stray| stray.end() == place(stray.drift().to)) {
        &[Uncalled, Trying, Choice, Walking]
    } else if strays.iter().any(|stray| gap(place(stray.drift().to), stray.end()) > 1) {
        &[Walking, Trying]
    } else if always(|stray| stray.step.right.walk.direction.is_none()) {
        &[Staying, Walking]
    } else if always(|stray| stray.step.right.walk.tie) {
        &[Choice, Directions]
    } else {
        &[Distance, Choice, Trying, Walking]
    }
}

impl Stray<'_> {
    fn drift(&self) -> Drift {
        [self.step.right.drift, self.step.right.treasure_drift][self.figure]
    }

    fn from(&self) -> Position {
        place(self.drift().from)
    }

    fn end(&self) -> Position {
        self.step.ends[self.figure]
    }

    fn is_outside(&self) -> bool {
        is_outside(self.end(), self.step.size)
    }

    /// Each line that changes the figure's cell, with the new cell.
    fn moves(&self, entries: &[LogEntry]) -> Vec<(i32, Position)> {
        let moves =
            entries.windows(2).filter(|pair| pair[0].1[self.figure] != pair[1].1[self.figure]);
        moves.map(|pair| (pair[1].0, pair[1].1[self.figure])).collect()
    }

    fn right_end(&self) -> Cell {
        [self.step.right.walk.to, self.drift().to][self.figure]
    }

    fn misses_the_drift(&self) -> bool {
        self.step.entries.iter().all(|entry| entry.1[self.figure] != place(self.drift().to))
    }

    /// The first statement that takes the figure off its way. A move that is left out belongs to the
    /// statement that ends the step before it (then `true`), or else to the one that makes it at
    /// other times.
    fn line(&self, steps: &[Played]) -> Option<(i32, bool)> {
        let way = [self.from(), place(self.drift().to), place(self.right_end())];
        // A statement may set one coordinate alone.
        let is_off = |(_, cell): &(i32, Position)| {
            (0..2).any(|axis| way.iter().all(|on| on[axis] != cell[axis]))
        };
        if let Some((line, _)) = self.moves(&self.step.entries).into_iter().find(is_off) {
            return Some((line, false));
        }
        let reached = self.step.entries.iter().map(|entry| entry.0).max()?;
        let all = steps.iter().flat_map(|step| &step.entries);
        let skipped = all.map(|entry| entry.0).filter(|&line| line > reached).min();
        let elsewhere =
            || steps.iter().flat_map(|step| self.moves(&step.entries)).map(|at| at.0).max();
        skipped.map(|line| (line, true)).or_else(|| Some((elsewhere()?, false)))
    }

    fn text(&self) -> Text {
        let (name, [row, column]) = (&[SAYA, TREASURE][self.figure], self.end());
        let (from, right) = (self.drift().from, self.right_end());
        text!(
            "Here {name} moves wrongly. In a maze of size {}, step {} goes from {from} to \
             ({row},{column}), and by the statement to {right}.",
            "{name}在这一行走错了。在一个 N = {} 的迷宫里，第 {} 步从 {from} 走到了 ({row},{column})，\
             按题意应走到 {right}。",
            self.step.size,
            self.step.right.time + 1
        )
    }
}
