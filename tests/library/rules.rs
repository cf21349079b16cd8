use fairytale::{Chase, Direction, Maze, MazeError, StepLimit, Verdict};
use proptest::prelude::*;

use crate::support::{any_maze, every_maze, seeded};

#[test]
fn every_small_maze_gives_the_known_counts() {
    for (size, known) in [(1, (4, 0, 0)), (2, (244, 12, 8)), (3, (231_249, 30_895, 26))] {
        let outcomes: Vec<_> = every_maze(size).map(|maze| Chase::new(&maze).outcome()).collect();
        let count = |verdict| outcomes.iter().filter(|outcome| outcome.verdict == verdict).count();
        let longest = outcomes.iter().map(|outcome| outcome.step).max().unwrap();
        assert_eq!((count(Verdict::Caught), count(Verdict::Impossible), longest), known);
    }
}

#[test]
fn the_limit_itself_counts_for_both_endings() {
    let sample: Maze = "EWSSE/NNENN/EENNE/SWSEW/NSNSW".parse().unwrap();
    let looping: Maze = "EW/WN".parse().unwrap();
    let answer = |maze, limit| Chase::with_limit(maze, StepLimit::At(limit)).outcome().to_string();
    assert_eq!(answer(&sample, 12), "Get the treasure! At step 12.");
    assert_eq!(answer(&sample, 11), "Not sure.");
    assert_eq!(answer(&looping, 5), "Impossible. At step 5.");
    assert_eq!(answer(&looping, 4), "Not sure.");
    assert_eq!(answer(&looping, 0), "Not sure.");
}

#[test]
fn a_maze_is_always_a_square_of_marks() {
    assert_eq!("".parse::<Maze>(), Err(MazeError::Size(0)));
    assert_eq!("EWW/N".parse::<Maze>(), Err(MazeError::NotSquare));
    assert_eq!("EW/NÉ".parse::<Maze>(), Err(MazeError::Mark('É')));
    assert_eq!(Maze::new(2, vec![Direction::East]), Err(MazeError::NotSquare));
    assert_eq!(Maze::new(usize::MAX, vec![]), Err(MazeError::Size(usize::MAX)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saya_walks_along_the_wider_gap(maze in any_maze(30)) {
        for turn in Chase::new(&maze) {
            let (from, aim) = (turn.drift.to, turn.treasure_drift.from);
            let rows = from.row().abs_diff(aim.row());
            let columns = from.column().abs_diff(aim.column());
            let expected = match (rows + columns, columns >= rows) {
                (0, _) => None,
                (_, true) if aim.column() > from.column() => Some(Direction::East),
                (_, true) => Some(Direction::West),
                (_, false) if aim.row() > from.row() => Some(Direction::South),
                (_, false) => Some(Direction::North),
            };
            prop_assert_eq!(turn.walk.direction, expected);
            prop_assert_eq!(turn.walk.tie, rows == columns && rows > 0);
        }
    }

    #[test]
    fn there_is_one_turn_for_each_step(maze in any_maze(12)) {
        let times: Vec<u64> = Chase::new(&maze).map(|turn| turn.time).collect();
        prop_assert_eq!(times, (0..Chase::new(&maze).outcome().step).collect::<Vec<_>>());
    }
}
