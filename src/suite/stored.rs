//! The default suite, kept ready: searching for it takes longer than most checks.
//!
//! For each test, `default.bin` has a byte with the number of mazes. Each maze follows as three
//! bytes, its size, verdict and step, and then its marks, four to a byte. A test holds all of it
//! equal to the search and the plain engine.

use std::array;

use super::{RECIPES, Test};
use crate::{Direction, Maze, Verdict};

const BYTES: &[u8] = include_bytes!("default.bin");

pub fn tests() -> Vec<Test> {
    let unpacked: [[Direction; 4]; 256] =
        array::from_fn(|byte| [0, 2, 4, 6].map(|shift| Direction::ALL[byte >> shift & 3]));
    let mut rest = BYTES;
    let mut take = |count: usize| rest.split_off(..count).expect("a test reads the whole file");
    let test = |_| {
        let cases = take(1)[0];
        let case = |_| {
            let [size, verdict, step] = [(); 3].map(|()| usize::from(take(1)[0]));
            let fours: Vec<_> = take((size * size).div_ceil(4))
                .iter()
                .map(|&byte| unpacked[usize::from(byte)])
                .collect();
            let maze = Maze::new(size, fours.as_flattened()[..size * size].to_vec())
                .expect("it is square");
            (maze, Verdict::ALL[verdict].at(step as u64))
        };
        let (mazes, outcomes) = (0..cases).map(case).unzip();
        Test::with_outcomes(mazes, outcomes)
    };
    RECIPES.iter().map(test).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{DEFAULT_SEED, build};

    #[test]
    fn it_is_what_the_search_finds() {
        let searched = build(DEFAULT_SEED, 2).unwrap();
        if std::env::var_os("UPDATE_SUITE").is_some() {
            let mut bytes = Vec::new();
            for test in &searched {
                bytes.push(test.mazes().len() as u8);
                for (maze, outcome) in test.mazes().iter().zip(test.outcomes()) {
                    let packed = |four: &[Direction]| {
                        four.iter().rfold(0, |byte, &mark| byte << 2 | mark as u8)
                    };
                    bytes.extend([maze.size() as u8, outcome.verdict as u8, outcome.step as u8]);
                    bytes.extend(maze.marks().chunks(4).map(packed));
                }
            }
            return std::fs::write("src/suite/default.bin", bytes).unwrap();
        }
        assert!(searched == crate::suite(DEFAULT_SEED).unwrap(), "run with UPDATE_SUITE=1");
    }
}
