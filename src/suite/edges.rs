//! Tests of the border of a full-size maze, most of which random chases never reach.

use super::try_widths;
use crate::problem::maze::Direction::{East, North, South, West};
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::search::Random;
use crate::suite::search::beam::Prospect;
use crate::suite::search::cost::{STEP, distance};
use crate::suite::search::draft::{Draft, Figure};
use crate::{Cell, Chase, Direction, Maze, Turn};

const SIZE: usize = Maze::CONTEST_SIZE;
const LAST: i8 = SIZE as i8;

/// Chases that run along each edge, and in which it stops a drift: in the corners and between.
pub fn bumps(figure: Figure, random: &mut Random) -> Vec<Maze> {
    let along = [1, 1, 1, 2].into_iter().chain((4..LAST - 1).step_by(2)).chain([
        LAST - 1,
        LAST,
        LAST,
        LAST,
    ]);
    let spots = along.flat_map(|at| {
        [([1, at], North), ([LAST, at], South), ([at, 1], West), ([at, LAST], East)]
    });
    spots.filter_map(|(spot, outward)| bump(figure, spot, outward, random)).collect()
}

fn bump(figure: Figure, spot: [i8; 2], outward: Direction, random: &mut Random) -> Option<Maze> {
    let cell = Cell::new(spot[0].into(), spot[1].into());
    let is_the_bump = |turn: Turn| {
        let drift = match figure {
            Figure::Saya => turn.drift,
            Figure::Treasure => turn.treasure_drift,
        };
        (drift.from, drift.mark) == (cell, outward)
    };
    let across = usize::from(matches!(outward, East | West));
    try_widths(&Draft::new(SIZE), &[2, 4, 8, 16, 32], random, |draft, random| {
        let now = draft.now();
        let (own, treasure) = (figure.of(&now), &now[2..]);
        if own == spot {
            let maze = draft.complete(random);
            if Chase::new(&maze).any(is_the_bump) {
                return Prospect::Met(maze);
            }
        }
        if draft.time() >= CONTEST_STEPS as usize || draft.circling_since().is_some() {
            return Prospect::Hopeless;
        }
        // Saya goes only where the treasure leads her. Counting the way to the edge twice makes
        // a figure reach the edge first and then follow it.
        let to_edge = i64::from(own[across].abs_diff(spot[across]));
        Prospect::Cost(2 * STEP * (distance(own, &spot) + to_edge + distance(treasure, &spot)))
    })
}
