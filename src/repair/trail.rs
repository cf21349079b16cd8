//! Reads the log of a program's own cells, and holds each of its steps against the rules.
//!
//! A step is judged from the cells that the program began it on. So one wrong move spoils no later
//! one, and a fixed mistake shows even while another still spoils every answer.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::diagnose::log::numbers;
use crate::problem::chase::{State, turn};
use crate::{Cell, Maze, Turn};

/// What the log has for a line where a case starts, and where a step does.
pub(super) const NEW_CASE: i32 = -1;
pub(super) const NEW_STEP: i32 = 0;

/// A chase that goes on for longer mostly repeats itself.
const MOST_STEPS: usize = 16;

/// Fewer right steps than this may be luck.
const ENOUGH_STEPS: usize = 40;

/// A row and a column from 1, perhaps outside the maze.
pub(super) type Position = [i32; 2];

/// A line, and the cells of Saya and the treasure after it.
pub(super) type LogEntry = (i32, [Position; 2]);

pub(super) fn place(cell: Cell) -> Position {
    [cell.row() as i32, cell.column() as i32]
}

pub(super) fn is_outside(place: Position, size: usize) -> bool {
    !Cell::new(place[0], place[1]).is_inside(size)
}

/// One step as the program played it.
pub(super) struct Played {
    /// A hash of its maze.
    maze: u64,
    pub size: usize,
    /// What the rules make of the cells that it began on.
    pub right: Turn,
    pub entries: Vec<LogEntry>,
    pub ends: [Position; 2],
    /// Whether Saya ends on a wrong cell, and whether the treasure does.
    pub is_wrong: [bool; 2],
}

/// The steps that a log shows of these mazes. None if it does not start near the two corners.
pub(super) fn played(mazes: &[Maze], log: &str) -> Vec<Played> {
    let mazes = mazes.iter().filter(|maze| maze.size() > 1);
    let chases = Vec::from_iter(mazes.zip(cases(log)));
    // Which coordinate is the row shows only in which reading makes fewer steps wrong.
    let readings = [false, true].map(|is_transposed| {
        let steps = |(maze, rows): &(&Maze, Vec<Vec<i32>>)| {
            Some(steps(maze, &entries(rows, maze.size() as i32, is_transposed)?))
        };
        Vec::from_iter(chases.iter().filter_map(steps).flatten())
    });
    let count =
        |steps: &Vec<Played>| steps.iter().flat_map(|step| step.is_wrong).filter(|&is| is).count();
    readings.into_iter().min_by_key(count).unwrap_or_default()
}

/// The numbers on each line of each case in which the two start apart.
pub(super) fn cases(log: &str) -> impl Iterator<Item = Vec<Vec<i32>>> {
    let case = move |text: &str| {
        let mut steps = 0;
        let is_early = |row: &Vec<i32>| {
            steps += usize::from(row[0] == NEW_STEP);
            steps <= MOST_STEPS + 1
        };
        let rows = text.lines().filter_map(numbers).filter(|row| [3, 5].contains(&row.len()));
        Vec::from_iter(rows.skip_while(|row| row[0] != NEW_STEP).take_while(is_early))
    };
    let is_apart = |row: &Vec<i32>| row[1..=row.len() / 2] != row[row.len() / 2 + 1..];
    let texts = Vec::from_iter(log.split(&format!("@ {NEW_CASE}")).skip(1));
    texts.into_iter().map(case).filter(move |rows| rows.first().is_some_and(is_apart))
}

/// With Saya first, and counted from 1.
fn entries(rows: &[Vec<i32>], size: i32, is_transposed: bool) -> Option<Vec<LogEntry>> {
    let places = |row: &Vec<i32>| match (&row[1..], &rows[0][1..]) {
        (&[a, b, c, d], _) => Some([[a, b], [c, d]]),
        // A cell is one number. The two corners tell how long a row is.
        (&[a, b], &[one, other]) => {
            let width = i32::try_from(one.abs_diff(other)).ok()? / (size - 1) - 1;
            let cell = |at: i32| {
                let at = at.checked_sub(one.min(other))?;
                (width > 0).then(|| [at.div_euclid(width), at.rem_euclid(width)])
            };
            Some([cell(a)?, cell(b)?])
        }
        _ => None,
    };
    let start = places(&rows[0])?;
    let saya = usize::from(start[1] < start[0]);
    let shift = [0, 1].into_iter().find(|shift| start[saya] == [1 - shift; 2])?;
    let cell = |[a, b]: Position| {
        if is_transposed { [b, a] } else { [a, b] }.map(|at| at.saturating_add(shift))
    };
    cell(start[1 - saya]).iter().all(|at| at.abs_diff(size) <= 1).then_some(())?;
    let entry = |row: &Vec<i32>| {
        places(row).map(|places| (row[0], [cell(places[saya]), cell(places[1 - saya])]))
    };
    rows.iter().map(entry).collect()
}

fn steps(maze: &Maze, entries: &[LogEntry]) -> Vec<Played> {
    let (size, steps) =
        (maze.size(), Vec::from_iter(entries.chunk_by(|_, next| next.0 != NEW_STEP)));
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(maze.marks());
    let played = |(time, step): (usize, &&[LogEntry])| {
        let [saya, treasure] = step[0].1.map(|[row, column]| Cell::new(row, column));
        (time < MOST_STEPS && saya.is_inside(size) && treasure.is_inside(size)).then_some(())?;
        let time = time as u64;
        let right = turn(size, |cell| maze.mark(cell), State::at(time, saya, treasure), time);
        let wanted = [right.walk.to, right.treasure_drift.to].map(place);
        let (ends, is_wrong) = match steps.get(time as usize + 1) {
            Some(next) => (next[0].1, [0, 1].map(|figure| next[0].1[figure] != wanted[figure])),
            // A crash leaves its step half done, so there only a cell outside counts.
            None => {
                let ends = step.last()?.1;
                (
                    ends,
                    Some(ends.map(|end| is_outside(end, size)))
                        .filter(|out| out.contains(&true))?,
                )
            }
        };
        Some(Played { maze: hash, size, right, entries: step.to_vec(), ends, is_wrong })
    };
    steps.iter().enumerate().map_while(played).collect()
}

/// For each maze and time that was seen, whether Saya and the treasure went wrong.
pub(super) struct Tally(HashMap<(u64, u64), [bool; 2]>);

/// How much better a changed program moves.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// The share of the wrong moves that is left.
    pub left: f64,
    /// Whether all moves have come right, or all of the treasure's.
    pub is_a_fix: bool,
}

impl Tally {
    pub fn of(steps: &[Played]) -> Self {
        Self(steps.iter().map(|step| ((step.maze, step.right.time), step.is_wrong)).collect())
    }

    fn wrong(&self, figure: usize) -> usize {
        self.0.values().filter(|is_wrong| is_wrong[figure]).count()
    }

    pub fn is_wrong(&self) -> bool {
        self.wrong(0) + self.wrong(1) > 0
    }

    pub fn is_right(&self) -> bool {
        !self.is_wrong() && self.0.len() >= ENOUGH_STEPS
    }

    /// Chases that are cut short have fewer wrong moves too, so only steps that both reach count.
    pub fn gain_on(&self, before: &Self) -> Option<Gain> {
        let shared = |own: &Self, other: &Self| {
            Self(
                own.0
                    .iter()
                    .filter(|(at, _)| other.0.contains_key(at))
                    .map(|(&at, &is)| (at, is))
                    .collect(),
            )
        };
        let (new, old) = (shared(self, before), shared(before, self));
        let is_telling = |figure: usize| 4 * old.wrong(figure) > before.wrong(figure);
        let left = (new.wrong(0) + new.wrong(1)) as f64 / (old.wrong(0) + old.wrong(1)) as f64;
        let is_a_fix =
            self.wrong(1) == 0 && (is_telling(1) || (self.wrong(0) == 0 && is_telling(0)));
        let is_better = left <= 0.6 && (is_telling(0) || is_telling(1));
        (is_a_fix || is_better).then(|| Gain {
            left: if is_a_fix { left.min(0.25) } else { left },
            is_a_fix: is_a_fix && self.0.len() >= ENOUGH_STEPS,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::Chase;
    use crate::suite::search::Random;

    /// The tally of a program that plays the true chase, and logs each cell in this way.
    fn tally(written: impl Fn(Position, usize) -> String) -> Tally {
        let mut random = Random::new(5, 0);
        let mazes = Vec::from_iter((0..30).map(|at| random.maze(1 + at % 9)));
        let mut log = String::new();
        for maze in &mazes {
            log += "@ -1\n";
            for turn in Chase::new(maze) {
                let cells = [turn.drift.from, turn.treasure_drift.from].map(place);
                log += &format!("@ 0 {} {}\n", written(cells[0], 0), written(cells[1], 1));
            }
        }
        Tally::of(&played(&mazes, &log))
    }

    #[test]
    fn right_moves_are_right_however_a_cell_is_written() {
        assert!(tally(|[row, column], _| format!("{row} {column}")).is_right());
        assert!(tally(|[row, column], _| format!("({}, {})", column - 1, row - 1)).is_right());
        assert!(tally(|[row, column], _| format!("{}", row * 32 + column)).is_right());
    }

    #[test]
    fn a_treasure_that_comes_right_is_a_fix_though_saya_is_still_wrong() {
        let with_wrong = |figures: &'static [usize]| {
            tally(move |[row, column], figure| {
                let is_off = figures.contains(&figure) && row != column;
                format!("{row} {}", if is_off { row } else { column })
            })
        };
        let (both, saya) = (with_wrong(&[0, 1]), with_wrong(&[0]));
        assert!(saya.is_wrong() && saya.gain_on(&both).unwrap().is_a_fix);
        assert!(both.gain_on(&saya).is_none() && saya.gain_on(&saya).is_none());
        // Without the steps that go wrong, nothing is gained.
        let short =
            Tally(both.0.iter().filter(|(_, is)| !is[1]).map(|(&at, &is)| (at, is)).collect());
        assert!(short.gain_on(&both).is_none());
    }

    #[test]
    fn a_log_of_other_numbers_shows_no_steps() {
        let log =
            "@ -1\n@ 0 7 7 -2147483648 9\n@ 0 1 2\n@ -1\n@ 0 -2147483648 2147483647\n@\n@ 0\n";
        let maze: Maze = "EW/WN".parse().unwrap();
        assert!(played(&[maze.clone(), maze], log).is_empty());
    }
}
