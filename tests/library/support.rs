use std::path::{Path, PathBuf};

use fairytale::{Direction, Maze, Reader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

pub fn mazes_in(bytes: &[u8]) -> Vec<Maze> {
    Reader::new(bytes).map(Result::unwrap).collect()
}

pub fn cases(name: &str) -> Vec<Maze> {
    mazes_in(&std::fs::read(data(&format!("cases/{name}.in"))).unwrap())
}

pub fn every_maze(size: usize) -> impl Iterator<Item = Maze> {
    (0..1usize << (2 * size * size)).map(move |code| {
        let marks = (0..size * size).map(|cell| Direction::ALL[code >> (2 * cell) & 3]);
        Maze::new(size, marks.collect()).unwrap()
    })
}

pub fn any_maze(largest: usize) -> impl Strategy<Value = Maze> {
    (1..=largest).prop_flat_map(|size| {
        let marks = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), size * size);
        marks.prop_map(move |marks| Maze::new(size, marks).unwrap())
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
