//! Tests that need no search.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{MAX_CASES, SAMPLE};
use crate::suite::search::Random;
use crate::{Chase, Direction, Maze, Misreading, Reader};

const FULL: usize = Maze::CONTEST_SIZE;

pub fn sample() -> Maze {
    Reader::new(SAMPLE.as_bytes()).find_map(Result::ok).expect("the sample holds a maze")
}

/// A catch, a loop and "Not sure.", for a statement to show.
pub fn three_answers() -> Vec<Maze> {
    let counterexample = |name: &str| Misreading::named(name).expect("it is a preset").witness();
    vec![sample(), counterexample("no-loop-check"), counterexample("runs-to-101")]
}

pub fn two_by_two(part: usize) -> Vec<Maze> {
    Maze::every(2).skip(part * MAX_CASES).take(MAX_CASES).collect()
}

pub fn counterexamples() -> Vec<Maze> {
    Misreading::all().iter().map(Misreading::witness).sorted().dedup().collect()
}

pub fn random(sizes: RangeInclusive<usize>, random: &mut Random) -> Vec<Maze> {
    sizes.cycle().take(MAX_CASES).map(|size| random.maze(size)).collect()
}

pub fn every_size(random: &mut Random) -> Vec<Maze> {
    (1..=FULL).flat_map(|size| [size; 3]).map(|size| random.maze(size)).collect()
}

pub fn uniform() -> Vec<Maze> {
    let sizes = (1..=10).chain([15, 16, 17, FULL - 1, FULL]);
    sizes.flat_map(|size| Direction::ALL.map(|mark| Maze::from_fn(size, |_| mark))).collect()
}

/// Each maze twice, for states kept between cases; then with one mark changed, for answers kept.
pub fn same_twice(random: &mut Random) -> Vec<Maze> {
    let three = |size: usize| {
        let maze = random.maze(size);
        let last = Chase::new(&maze).last().map_or(0, |turn| turn.drift.from.index(size));
        let mut marks = maze.marks().to_vec();
        marks[last] = Direction::ALL[(marks[last] as usize + 1) % 4];
        [maze.clone(), maze, Maze::from_fn(size, |cell| marks[cell])]
    };
    (1..=FULL).flat_map(three).collect()
}

/// Whatever a large case leaves behind lies just outside the small one that follows.
pub fn large_then_small(random: &mut Random) -> Vec<Maze> {
    let sizes = (1..FULL).flat_map(|small| [FULL, small]).chain((1..=FULL).rev());
    sizes.map(|size| random.maze(size)).collect()
}
