//! How a solution moves Saya and the treasure.

use std::iter::successors;

use super::marks::Marks;
use crate::problem::chase::{self, Drift, State, Turn, Walk};
use crate::problem::maze::Direction::{East, North, South, West};
use crate::problem::maze::{Cell, Direction, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    /// Saya's row and column, then the treasure's.
    pub starts: [[Line; 2]; 2],
    pub marks: Marks,
    /// How many turns ahead of time the marks are, for Saya and for the treasure.
    pub marks_ahead: [u64; 2],
    /// One for each [`Move`].
    pub strides: [Stride; 3],
    pub choice: WalkRule,
    pub walks_before_drift: bool,
    pub chooses_before_drift: bool,
    pub aims_at_moved_treasure: bool,
}

/// A row or a column, by how far it lies past the first or the last. It may be just outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    First(i32),
    Last(i32),
}

/// The three moves of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Drift,
    Walk,
    Treasure,
}

/// Where a move leads. Both arrays have one entry for each [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stride {
    /// The rows and columns that it adds.
    pub vectors: [[i32; 2]; 4],
    pub edges: [Edge; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Stops,
    /// A move toward it stops one line early.
    Early,
    /// No move at all may end on the outermost line.
    Closed,
    /// It lies one line too far out.
    Late,
    Wraps,
}

/// How Saya picks her walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalkRule {
    pub distance: Distance,
    /// She takes no choice whose distance is this or more.
    pub sight: i32,
    pub preference: [Direction; 4],
    pub stay: Stay,
    /// For each [`Direction`], whether she considers it.
    pub tries: [bool; 4],
    /// For each [`Direction`], what she does once she has picked it.
    pub does: [Option<Direction>; 4],
    /// For each [`Direction`], whether she walks that way when the treasure lies straight ahead.
    pub walks_in_line: [bool; 4],
    /// What she does when she should stay.
    pub for_staying: Option<Direction>,
    /// She takes each walk that brings her nearer, one after another.
    pub adds_up: bool,
}

/// The place of staying among Saya's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stay {
    First,
    Last,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    Euclidean,
    RoundedDown,
    Rounded,
    Manhattan,
    LargerGap,
    /// The gaps in rows and in columns are raised to these powers, and added.
    Powers([u32; 2]),
}

impl Motion {
    pub const STATEMENT: Self = Self {
        starts: [[Line::First(0); 2], [Line::Last(0); 2]],
        marks: Marks::STATEMENT,
        marks_ahead: [0; 2],
        strides: [Stride { vectors: [[0, 1], [0, -1], [1, 0], [-1, 0]], edges: [Edge::Stops; 4] };
            3],
        choice: WalkRule {
            distance: Distance::Euclidean,
            sight: i32::MAX,
            preference: [East, West, North, South],
            stay: Stay::First,
            tries: [true; 4],
            does: [Some(East), Some(West), Some(South), Some(North)],
            walks_in_line: [true; 4],
            for_staying: None,
            adds_up: false,
        },
        walks_before_drift: false,
        chooses_before_drift: false,
        aims_at_moved_treasure: false,
    };

    pub fn start(&self, size: usize) -> State {
        let line = |line: Line| match line {
            Line::First(past) => 1 + past,
            Line::Last(past) => size as i32 + past,
        };
        let [saya, treasure] = self.starts.map(|[row, column]| Cell::new(line(row), line(column)));
        State::at(0, saya, treasure)
    }

    /// Every turn from time 0 on, without end.
    pub fn turns(&self, maze: &Maze) -> impl Iterator<Item = Turn> {
        let first = self.turn(maze, self.start(maze.size()), 0);
        successors(Some(first), move |last| Some(self.turn(maze, last.next, last.time + 1)))
    }

    /// The moves of a turn, in the order in which they are made.
    pub fn order(&self) -> [Move; 3] {
        let mut order = [Move::Drift, Move::Walk, Move::Treasure];
        if self.walks_before_drift {
            order.swap(0, 1);
        }
        if self.aims_at_moved_treasure {
            order.rotate_right(1);
        }
        order
    }

    /// Saya's drift or the treasure's.
    pub fn drift(&self, kind: Move, maze: &Maze, from: Cell, time: u64) -> Drift {
        let ahead = self.marks_ahead[usize::from(kind == Move::Treasure)];
        let mark = self.marks.shows(self.marks.on(maze, from), time + ahead);
        let to = self.strides[kind as usize].go(maze.size(), from, mark).unwrap_or(from);
        Drift { from, mark, to }
    }

    fn turn(&self, maze: &Maze, state: State, time: u64) -> Turn {
        let treasure_drift = self.drift(Move::Treasure, maze, state.treasure, time);
        let aim = if self.aims_at_moved_treasure { treasure_drift.to } else { state.treasure };
        let (drift, walk, saya) = if self.walks_before_drift {
            let walk = self.walk(maze.size(), [state.saya; 2], aim);
            let drift = self.drift(Move::Drift, maze, walk.to, time);
            (drift, walk, drift.to)
        } else {
            let drift = self.drift(Move::Drift, maze, state.saya, time);
            let viewpoint = if self.chooses_before_drift { drift.from } else { drift.to };
            let walk = self.walk(maze.size(), [viewpoint, drift.to], aim);
            (drift, walk, walk.to)
        };
        let next = State::at(time + 1, saya, treasure_drift.to);
        Turn { time, drift, walk, treasure_drift, next }
    }

    /// Saya chooses as if she stood on `viewpoint`, and then sets out from `from`.
    fn walk(&self, size: usize, [viewpoint, from]: [Cell; 2], aim: Cell) -> Walk {
        let (choice, stride) = (&self.choice, &self.strides[Move::Walk as usize]);
        let mut best = Walk { direction: None, to: viewpoint, tie: false };
        let mut least = choice.sight;
        let mut consider = |direction: Option<Direction>| {
            let base = if choice.adds_up { best.to } else { viewpoint };
            let Some(to) = direction.map_or(Some(base), |way| stride.go(size, base, way)) else {
                return;
            };
            let distance = choice.distance.between(to, aim);
            if distance < least {
                (least, best) = (distance, Walk { direction, to, tie: false });
            } else if distance == least {
                best.tie = true;
            }
        };
        if choice.stay == Stay::First {
            consider(None);
        }
        for way in choice.preference.into_iter().filter(|&way| choice.tries[way as usize]) {
            consider(Some(way));
        }
        if choice.stay == Stay::Last {
            consider(None);
        }
        let is_in_line = viewpoint.row == aim.row || viewpoint.column == aim.column;
        let direction = match best.direction {
            None => choice.for_staying,
            Some(way) if is_in_line && !choice.walks_in_line[way as usize] => None,
            Some(way) => choice.does[way as usize],
        };
        if direction == best.direction && viewpoint == from {
            return best;
        }
        let to = direction.and_then(|way| stride.go(size, from, way));
        Walk { direction: to.and(direction), to: to.unwrap_or(from), ..best }
    }
}

impl Stride {
    /// `None` if an edge stops the move.
    #[inline]
    fn go(&self, size: usize, from: Cell, way: Direction) -> Option<Cell> {
        let [rows, columns] = self.vectors[way as usize];
        let to = Cell::new(from.row + rows, from.column + columns);
        if self.edges == [Edge::Stops; 4] {
            return to.is_inside(size).then_some(to);
        }
        self.past_odd_edges(size, to, way)
    }

    fn past_odd_edges(&self, size: usize, mut to: Cell, way: Direction) -> Option<Cell> {
        for (side, edge) in Direction::ALL.into_iter().zip(self.edges) {
            let depth = to.depth(side, size);
            let least = match edge {
                Edge::Wraps if depth < 0 => {
                    let wrap = |line: i32| (line - 1).rem_euclid(size as i32) + 1;
                    to = Cell::new(wrap(to.row), wrap(to.column));
                    continue;
                }
                Edge::Stops | Edge::Wraps => 0,
                Edge::Early => i32::from(way == side),
                Edge::Closed => 1,
                Edge::Late => -1,
            };
            if depth < least {
                return None;
            }
        }
        Some(to)
    }
}

impl Distance {
    /// A whole number that sorts as the distance does.
    #[inline]
    fn between(self, a: Cell, b: Cell) -> i32 {
        let (rows, columns) = ((a.row - b.row).abs(), (a.column - b.column).abs());
        let square = chase::squared_distance(a, b);
        match self {
            Self::Euclidean => square,
            Self::RoundedDown => square.isqrt(),
            Self::Rounded => ((4 * square).isqrt() + 1) / 2,
            Self::Manhattan => rows + columns,
            Self::LargerGap => rows.max(columns),
            Self::Powers([p, q]) => rows.pow(p) + columns.pow(q),
        }
    }
}
