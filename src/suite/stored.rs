//! The default suite, kept ready: searching for it takes longer than most checks.
//!
//! For each test, `default.bin` has a byte with the number of mazes. Each maze follows as a byte
//! with its size, and then its marks, four to a byte.

use crate::{Direction, Maze};

const BYTES: &[u8] = include_bytes!("default.bin");

/// The mazes of each test.
pub fn mazes() -> Vec<Vec<Maze>> {
    let mut rest = BYTES;
    let mut take = |count: usize| rest.split_off(..count).expect("a test reads the whole file");
    let test = |_| {
        let cases = take(1)[0];
        let maze = |_| {
            let size = usize::from(take(1)[0]);
            let marks = take((size * size).div_ceil(4));
            Maze::from_fn(size, |at| Direction::ALL[usize::from(marks[at / 4] >> (at % 4 * 2) & 3)])
        };
        (0..cases).map(maze).collect()
    };
    super::RECIPES.iter().map(test).collect()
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
                for maze in test.mazes() {
                    let packed = |four: &[Direction]| {
                        four.iter().rfold(0, |byte, &mark| byte << 2 | mark as u8)
                    };
                    bytes.push(maze.size() as u8);
                    bytes.extend(maze.marks().chunks(4).map(packed));
                }
            }
            return std::fs::write("src/suite/default.bin", bytes).unwrap();
        }
        assert!(searched == crate::suite(DEFAULT_SEED).unwrap(), "run with UPDATE_SUITE=1");
    }
}
