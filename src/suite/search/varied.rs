//! Mazes that are like a given one.

use super::Random;
use crate::{Chase, Maze};

/// A maze whose chase goes the same way for at least half of the steps. All other marks are new.
pub(crate) fn varied(maze: &Maze, random: &mut Random) -> Maze {
    let (size, turns) = (maze.size(), Chase::new(maze).collect::<Vec<_>>());
    let mut marks = random.maze(size).marks().to_vec();
    for turn in &turns[..turns.len() - random.below(1 + turns.len() / 2)] {
        for cell in [turn.drift.from, turn.treasure_drift.from] {
            marks[cell.index(size)] = maze.mark(cell);
        }
    }
    Maze::from_fn(size, |cell| marks[cell])
}
