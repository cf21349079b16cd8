//! What a solution takes the marks to show.

use crate::problem::maze::Direction::{East, North, South, West};
use crate::problem::maze::{Cell, Direction, Maze};

/// Each array has one entry for each [`Direction`]: of a mark, or of a side of the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    pub read_as: [Direction; 4],
    pub turns_into: [Direction; 4],
    /// What the outermost line on a side holds in place of the input.
    pub unread: [Option<Direction>; 4],
    /// Whether the outermost line on a side never turns.
    pub unturned: [bool; 4],
    /// What lies beyond the edge. With `None`, nothing there carries anyone.
    pub outside: Option<Mark>,
}

/// A mark as it stands at time 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub given: Direction,
    pub turns: bool,
}

impl Marks {
    pub const STATEMENT: Self = Self {
        read_as: Direction::ALL,
        turns_into: [West, South, North, East],
        unread: [None; 4],
        unturned: [false; 4],
        outside: None,
    };

    pub fn on(&self, maze: &Maze, cell: Cell) -> Mark {
        let depths = Direction::ALL.map(|side| cell.depth(side, maze.size()));
        if let Some(side) = depths.iter().position(|&depth| depth < 0) {
            // A mark that points further out is stopped by the edge, and so carries nobody.
            return self.outside.unwrap_or(Mark { given: Direction::ALL[side], turns: false });
        }
        let mut mark = Mark { given: self.read_as[maze.mark(cell) as usize], turns: true };
        for side in (0..4).filter(|&side| depths[side] == 0) {
            mark.given = self.unread[side].unwrap_or(mark.given);
            mark.turns &= !self.unturned[side];
        }
        mark
    }

    pub fn shows(&self, mark: Mark, time: u64) -> Direction {
        let turns = match time {
            _ if !mark.turns => 0,
            _ if self.turns_into == Self::STATEMENT.turns_into => time % 4,
            // After three turns any mark is on a cycle, whose length divides 12.
            0..3 => time,
            _ => 3 + (time - 3) % 12,
        };
        (0..turns).fold(mark.given, |shown, _| self.turns_into[shown as usize])
    }
}
