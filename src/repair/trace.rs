//! Reads the log of a program's own cells, and holds each of its steps against the rules.
//!
//! A step is judged from the cells that the program began it on. So one wrong move spoils no later
//! one, and the moves can be right while every answer is still wrong.

use itertools::iproduct;

use super::thresholds::WIDEST_ROW;
use crate::diagnose::log::numbers;
use crate::problem::chase::{State, turn};
use crate::{Cell, Maze, Turn};

/// The lines of one chase. Each has a number or two for Saya, and the same for the treasure.
pub(super) type Rows = Vec<Vec<i32>>;

/// One step as the program played it.
pub(super) struct Played {
    pub case: usize,
    pub size: usize,
    /// What the rules make of the cells that it began on.
    pub right: Turn,
    pub saya: Cell,
    pub treasure: Cell,
}

#[derive(Default)]
pub(super) struct Trace {
    /// Each case, and whether the two began in their corners.
    pub starts: Vec<(usize, bool)>,
    pub steps: Vec<Played>,
}

impl Played {
    pub fn is_saya_right(&self) -> bool {
        self.saya == self.right.walk.to
    }

    pub fn is_treasure_right(&self) -> bool {
        self.treasure == self.right.treasure_drift.to
    }
}

/// A bare `@` starts a chase.
pub(super) fn chases(log: &str) -> Vec<Rows> {
    let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let rows = Vec::from_iter(whole.filter_map(numbers));
    rows.split(Vec::is_empty).skip(1).map(<[_]>::to_vec).collect()
}

impl Trace {
    /// Which coordinate is the row shows only in which reading makes more steps right.
    pub fn of_log(mazes: &[Maze], log: &str) -> Self {
        let chases = chases(log);
        let readings = iproduct!([true, false], [true, false]);
        let traces = readings.map(|swaps| Self::new(mazes, &chases, swaps.into()));
        traces.max_by_key(Self::right_moves).unwrap_or_default()
    }

    /// `swaps` tells for each of the two whether its column comes first.
    pub fn new(mazes: &[Maze], chases: &[Rows], swaps: [bool; 2]) -> Self {
        // For N = 1 a program may play a chase or not.
        let is_apart = |row: &Vec<i32>| row[..row.len() / 2] != row[row.len() / 2..];
        let chases = chases.iter().filter(|rows| rows.first().is_some_and(is_apart));
        let mazes = mazes.iter().enumerate().filter(|(_, maze)| maze.size() > 1);
        let mut trace = Self::default();
        for ((case, maze), rows) in mazes.zip(chases) {
            let (size, cells) = (maze.size(), cells(rows, maze.size(), swaps));
            let start = State::start(size);
            trace.starts.push((case, cells.first() == Some(&[start.saya, start.treasure])));
            let is_inside = |pair: &&[[Cell; 2]]| pair[0].iter().all(|cell| cell.is_inside(size));
            for (time, pair) in (0..).zip(cells.windows(2).take_while(is_inside)) {
                let (state, [saya, treasure]) = (State::at(time, pair[0][0], pair[0][1]), pair[1]);
                let right = turn(size, |cell| maze.mark(cell), state, time);
                trace.steps.push(Played { case, size, right, saya, treasure });
            }
        }
        trace
    }

    pub fn right_moves(&self) -> usize {
        let right = |step: &Played| [step.is_saya_right(), step.is_treasure_right()];
        self.steps.iter().flat_map(right).filter(|&is_right| is_right).count()
    }
}

/// How long a row is, where a cell is one number. The two corners tell.
pub(super) fn width(near: i32, far: i32, size: usize) -> Option<i32> {
    let (gap, steps) = (far.checked_sub(near)?, size as i32 - 1);
    Some(gap / steps - 1).filter(|&width| gap % steps == 0 && width > steps && width <= WIDEST_ROW)
}

/// Counted from 1. They end at a line that makes no sense.
fn cells(rows: &Rows, size: usize, swaps: [bool; 2]) -> Vec<[Cell; 2]> {
    let cells = |row: &Vec<i32>| {
        let places = match (&row[..], &rows[0][..]) {
            (&[a, b, c, d], &[first, ..]) => [[a, b], [c, d]]
                .map(|place| place.map(|at| at.saturating_add(i32::from(first == 0)))),
            (&[a, b], &[near, far]) => {
                let width = width(near, far, size)?;
                let at = [a, b].map(|at| at.saturating_sub(near));
                at.map(|at| [at.div_euclid(width) + 1, at.rem_euclid(width) + 1])
            }
            _ => return None,
        };
        // They are kept small enough to be squared.
        let [saya, treasure] = [0, 1].map(|figure| {
            let [a, b] = places[figure].map(|at| at.clamp(-9999, 9999));
            if swaps[figure] { Cell::new(b, a) } else { Cell::new(a, b) }
        });
        Some([saya, treasure])
    };
    rows.iter().map_while(cells).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chase;
    use crate::suite::search::Random;

    #[test]
    fn right_moves_are_right_however_a_cell_is_written() {
        let mut random = Random::new(5, 0);
        let mazes = Vec::from_iter((0..30).map(|at| random.maze(1 + at % 9)));
        let ways: [fn(usize, usize) -> String; 3] = [
            |row, column| format!("{row} {column}"),
            |row, column| format!("({}, {})", column - 1, row - 1),
            |row, column| format!("{}", row * 32 + column),
        ];
        for written in ways {
            let line = |turn: Turn| {
                let cells = [turn.drift.from, turn.treasure_drift.from];
                format!("@ {}\n", cells.map(|cell| written(cell.row(), cell.column())).join(" "))
            };
            let chase = |maze| format!("@\n{}", String::from_iter(Chase::new(maze).map(line)));
            let trace = Trace::of_log(&mazes, &String::from_iter(mazes.iter().map(chase)));
            assert!(trace.steps.len() > 100 && trace.starts.iter().all(|start| start.1));
            assert_eq!(trace.right_moves(), 2 * trace.steps.len());
        }
    }

    #[test]
    fn a_log_of_other_numbers_shows_no_steps() {
        let log = "@\n@ 7 7 -2147483648 9\n@ 1 2\n@\n@ -2147483648 2147483647\n@ 0\n@\n@ 1 1 2";
        let maze: Maze = "EW/WN".parse().unwrap();
        assert!(Trace::of_log(&[maze.clone(), maze], log).steps.is_empty());
    }
}
