//! Holds a solution's own log against the true chase.
//!
//! The log is one line for each time: `@ TIME SAYA_ROW SAYA_COLUMN TREASURE_ROW TREASURE_COLUMN`.

use super::Finding;
use crate::chase::{State, squared_distance};
use crate::part::Part;
use crate::trial::Trial;
use crate::{Cell, Chase, Drift, Turn};

type Line = [i32; 5];

pub(super) struct Log {
    pub finding: Finding,
    /// The first time at which it leaves the true chase.
    pub parts_at: Option<u64>,
}

/// `None` if the solution logged nothing of the failing case.
pub(super) fn read(trial: &Trial) -> Option<Log> {
    let lines: Vec<Line> =
        String::from_utf8_lossy(&trial.run.stderr).lines().filter_map(parsed).collect();
    let chases: Vec<&[Line]> = lines.chunk_by(|a, b| a[0] < b[0]).collect();
    // The start of a long log is lost, so cases are counted from its end.
    let logged =
        chases[(chases.len() + trial.case()).checked_sub(trial.right().len())?..].first()?;
    let turns: Vec<Turn> = Chase::new(trial.maze()).collect();
    let start = State::start(trial.maze().size());
    let truth: Vec<State> = [start].into_iter().chain(turns.iter().map(|turn| turn.next)).collect();

    // Cells may be counted from 0 or 1, and a line printed before or after the moves of its time.
    let is_from_0 = logged.iter().any(|line| line[1..].contains(&0))
        && !logged[0][3..].contains(&start.treasure.row);
    let bases = if is_from_0 { [1, 0] } else { [0, 1] };
    let readings = [0, -1, 1].into_iter().flat_map(|shift| bases.map(|base| (shift, base)));
    let (agreeing, lines) = readings
        .filter_map(|(shift, base)| {
            let line = |&[time, a, b, c, d]: &Line| {
                let cells = [Cell::new(a + base, b + base), Cell::new(c + base, d + base)];
                Some((usize::try_from(time + shift).ok()?, cells))
            };
            let lines: Vec<(usize, [Cell; 2])> = logged.iter().map(line).collect::<Option<_>>()?;
            let agrees = |(time, cells): &&(usize, [Cell; 2])| {
                truth.get(*time).is_some_and(|state| [state.saya, state.treasure] == *cells)
            };
            Some((lines.iter().take_while(agrees).count(), lines))
        })
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;

    let Some(&(time, cells)) = lines.get(agreeing).filter(|&&(time, _)| time < truth.len()) else {
        let (last, _) = lines[..agreeing].last()?;
        let text = format!("Your log agrees with the true chase on this maze, up to time {last}.");
        return Some(Log { finding: Finding::new(Part::Moves, text), parts_at: None });
    };
    let is_saya = cells[0] != truth[time].saya;
    let (who, right) =
        if is_saya { ("Saya", truth[time].saya) } else { ("the treasure", truth[time].treasure) };
    let why = match time.checked_sub(1).map(|before| turns[before]) {
        None => "Saya starts in the north-west corner, and the treasure in the south-east.".into(),
        Some(turn) if is_saya => {
            format!("{} {}", drifted(turn.drift, "her"), walked(turn, cells[0]))
        }
        Some(turn) => drifted(turn.treasure_drift, "it"),
    };
    let logged = cells[usize::from(!is_saya)];
    let text = format!(
        "At time {time} your log has {who} on {logged}, not {right}, counted from 1. {why}"
    );
    Some(Log {
        finding: Finding::new(Part::Moves, text).briefly("Its moves are wrong"),
        parts_at: Some(time as u64),
    })
}

fn parsed(line: &str) -> Option<Line> {
    let words = line.trim_start().strip_prefix('@')?.split_whitespace();
    // Numbers are kept small enough to be squared.
    let numbers: Option<Vec<i32>> = words
        .map(|word| word.parse::<i16>().ok().map(|number| i32::from(number).clamp(-9999, 9999)))
        .collect();
    numbers?.try_into().ok()
}

fn drifted(Drift { from, mark, to }: Drift, whom: &str) -> String {
    let effect = if from == to {
        "but the edge stops the drift".into()
    } else {
        format!("and carries {whom} to {to}")
    };
    format!("One step before, the mark on {from} points {} {effect}.", mark.word())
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
