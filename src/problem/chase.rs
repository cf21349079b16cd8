//! The rules, written plainly. Every other engine is tested against this one.

use crate::problem::maze::Direction::{East, North, South, West};
use crate::problem::maze::{Cell, Direction, Maze};
use crate::problem::outcome::{Ending, Outcome, StepLimit, Verdict};
use crate::problem::repeat::RepeatFinder;
use crate::text::Text;

/// Saya's pursuit of the treasure through one maze: an iterator over its [`Turn`]s.
///
/// A turn takes constant time on average, and a chase constant memory however long it runs.
///
/// ```
/// use fairytale::{Chase, Maze, Verdict};
///
/// let maze: Maze = "EW/WN".parse()?;
/// let mut chase = Chase::new(&maze);
///
/// let first = chase.next().unwrap();
/// assert_eq!(first.drift.to.to_string(), "(1,2)");
/// assert_eq!(first.walk.to.to_string(), "(2,2)");
/// assert_eq!(first.treasure_drift.to.to_string(), "(1,2)");
///
/// let outcome = chase.outcome();
/// assert_eq!((outcome.verdict, outcome.step), (Verdict::Impossible, 5));
/// # Ok::<(), fairytale::MazeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chase<'a> {
    maze: &'a Maze,
    limit: StepLimit,
    time: u64,
    state: State,
    repeats: RepeatFinder<State>,
}

impl<'a> Chase<'a> {
    /// Starts a chase with the contest's limit of 100 steps.
    pub fn new(maze: &'a Maze) -> Self {
        Self::with_limit(maze, StepLimit::CONTEST)
    }

    /// Starts a chase with another step limit, or none.
    pub fn with_limit(maze: &'a Maze, limit: StepLimit) -> Self {
        let state = State::start(maze.size());
        let repeats = RepeatFinder::new(state);
        Self { maze, limit, time: 0, state, repeats }
    }

    /// Plays the remaining turns and says how the chase ends.
    pub fn outcome(self) -> Outcome {
        self.finish().outcome
    }

    pub(crate) fn finish(mut self) -> Ending {
        loop {
            match self.ending() {
                Some(ending) => return ending,
                None => self.play_turn(),
            };
        }
    }

    /// As each time begins, a catch ends the chase; else a repeat; else the limit.
    fn ending(&self) -> Option<Ending> {
        if self.state.saya == self.state.treasure {
            Some(Verdict::Caught.at(self.time).into())
        } else if let Some(repeat) = self.repeats.first_repeat_at(self.time) {
            let outcome = Verdict::Impossible.at(self.time);
            Some(Ending { outcome, repeat: Some(repeat) })
        } else if self.limit == StepLimit::At(self.time) {
            Some(Verdict::NotSure.at(self.time).into())
        } else {
            None
        }
    }

    fn play_turn(&mut self) -> Turn {
        let maze = self.maze;
        let play = |state: State, time: u64| turn(maze.size(), |cell| maze.mark(cell), state, time);
        let played = play(self.state, self.time);
        self.time += 1;
        self.state = played.next;
        self.repeats.observe(self.state, |state| play(state, state.phase.into()).next);
        played
    }
}

impl Iterator for Chase<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        self.ending().is_none().then(|| self.play_turn())
    }
}

/// All that decides the rest of a chase. If it comes twice, the chase is a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub saya: Cell,
    pub treasure: Cell,
    /// The time modulo 4.
    pub phase: u8,
}

impl State {
    /// They start in opposite corners.
    pub fn start(size: usize) -> Self {
        Self::at(0, Cell::new(1, 1), Cell::new(size as i32, size as i32))
    }

    pub fn at(time: u64, saya: Cell, treasure: Cell) -> Self {
        Self { saya, treasure, phase: (time % 4) as u8 }
    }

    /// What each of the [`Self::coordinates`] is called.
    pub const COORDINATES: [Text; 4] = [
        Text::fixed("Saya's row", "Saya 的行号"),
        Text::fixed("Saya's column", "Saya 的列号"),
        Text::fixed("the treasure's row", "宝藏的行号"),
        Text::fixed("the treasure's column", "宝藏的列号"),
    ];

    pub fn coordinates(self) -> [i32; 4] {
        [self.saya.row, self.saya.column, self.treasure.row, self.treasure.column]
    }
}

/// What happens in one unit of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The time that this turn fills, from 0.
    pub time: u64,
    /// First, the mark under Saya carries her.
    pub drift: Drift,
    /// Then she walks toward the cell where the treasure began the turn.
    pub walk: Walk,
    /// Last, the mark under the treasure carries it.
    pub treasure_drift: Drift,
    pub(crate) next: State,
}

/// A move that a mark forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drift {
    /// Where the move starts.
    pub from: Cell,
    /// What the mark there shows at the time.
    pub mark: Direction,
    /// Where the move ends: the same as `from` if the edge stops it.
    pub to: Cell,
}

/// The move that Saya chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walk {
    /// The way she goes, or `None` if she stays.
    pub direction: Option<Direction>,
    /// Where she ends.
    pub to: Cell,
    /// Whether another choice was as near, so that her order of preference decided.
    pub tie: bool,
}

/// Saya drifts, then walks toward the treasure; then the treasure drifts.
#[inline]
pub(crate) fn turn(
    size: usize,
    marks: impl Fn(Cell) -> Direction,
    state: State,
    time: u64,
) -> Turn {
    let carry = |cell: Cell| drift(size, cell, turned(marks(cell), time));
    let drift = carry(state.saya);
    let walk = walk(size, drift.to, state.treasure);
    let treasure_drift = carry(state.treasure);
    let next = State::at(time + 1, walk.to, treasure_drift.to);
    Turn { time, drift, walk, treasure_drift, next }
}

/// After each unit of time, a mark turns one place along E, W, S, N.
pub(crate) fn turned(mark: Direction, time: u64) -> Direction {
    Direction::ALL[(mark as usize + (time % 4) as usize) % 4]
}

/// A drift goes one cell as the mark points, unless that would leave the maze.
#[inline]
fn drift(size: usize, from: Cell, mark: Direction) -> Drift {
    let next = from.neighbour(mark);
    let to = if next.is_inside(size) { next } else { from };
    Drift { from, mark, to }
}

/// Saya's choices, from the one that she likes best. `None` is to stay.
const PREFERENCE: [Option<Direction>; 5] = [None, Some(East), Some(West), Some(North), Some(South)];

/// A walk takes the choice that ends inside the maze at the least distance, the first on a tie.
#[inline]
fn walk(size: usize, from: Cell, aim: Cell) -> Walk {
    let mut best = Walk { direction: None, to: from, tie: false };
    let mut least = i32::MAX;
    for direction in PREFERENCE {
        let to = direction.map_or(from, |direction| from.neighbour(direction));
        if !to.is_inside(size) {
            continue;
        }
        let distance = squared_distance(to, aim);
        if distance < least {
            least = distance;
            best = Walk { direction, to, tie: false };
        } else if distance == least {
            best.tie = true;
        }
    }
    best
}

/// Distance is Euclidean. Its square sorts the same way, and is exact.
pub(crate) fn squared_distance(a: Cell, b: Cell) -> i32 {
    (a.row - b.row).pow(2) + (a.column - b.column).pow(2)
}
