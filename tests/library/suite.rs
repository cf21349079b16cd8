//! The suite holds what it promises, and trips mistakes that the catalogue does not list.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use fairytale::{Chase, Maze, Misreading, Rules, StepLimit, Test, Verdict};

use crate::support::{every_maze, mazes_in};

/// The seed that `check` and `package` use.
static SUITE: LazyLock<Vec<Test>> = LazyLock::new(|| fairytale::suite(10).unwrap());

fn mazes() -> impl DoubleEndedIterator<Item = &'static Maze> {
    SUITE.iter().flat_map(Test::mazes)
}

/// Saya's row and column, the treasure's, and the time mod 4.
type State = [usize; 5];

fn states(maze: &Maze) -> Vec<State> {
    let state = |turn: fairytale::Turn| {
        let (saya, treasure) = (turn.drift.from, turn.treasure_drift.from);
        [saya.row(), saya.column(), treasure.row(), treasure.column(), turn.time as usize % 4]
    };
    Chase::new(maze).map(state).collect()
}

#[test]
fn tests_are_few_small_and_strictly_formatted() {
    assert!(SUITE.len() <= 40);
    assert_eq!(SUITE[0].input(), include_str!("../../examples/sample.in"));
    for test in SUITE.iter() {
        assert!((1..=100).contains(&test.mazes().len()), "{}", test.name());
        fairytale::validate(test.input().as_bytes()).unwrap();
        assert_eq!(mazes_in(test.input().as_bytes()), test.mazes());
    }
}

#[test]
fn it_has_every_size_every_2x2_maze_and_every_witness() {
    assert_eq!(mazes().map(Maze::size).collect::<BTreeSet<_>>(), (1..=30).collect());
    let all: HashSet<&Maze> = mazes().collect();
    for maze in every_maze(2).chain(Misreading::all().iter().map(Misreading::witness)) {
        assert!(all.contains(&maze), "{maze}");
    }
}

#[test]
fn both_endings_come_around_the_limit_on_small_and_full_size_mazes() {
    for sizes in [1..=8, 30..=30] {
        let sized = mazes().filter(|maze| sizes.contains(&maze.size()));
        let outcomes = sized.map(|maze| Chase::with_limit(maze, StepLimit::Unlimited).outcome());
        let endings: HashSet<_> = outcomes.map(|outcome| (outcome.verdict, outcome.step)).collect();
        for step in 99..=101 {
            assert!(endings.contains(&(Verdict::Caught, step)));
            assert!(endings.contains(&(Verdict::Impossible, step)));
        }
    }
}

#[test]
fn loops_come_in_every_length_up_to_76() {
    let loops = mazes().filter(|maze| Chase::new(maze).outcome().verdict == Verdict::Impossible);
    let length = |maze: &Maze| {
        let turns: Vec<_> = Chase::new(maze).collect();
        let end = turns.last().map(|turn| (turn.walk.to, turn.treasure_drift.to));
        let starts = turns.iter().rev().map(|turn| (turn.drift.from, turn.treasure_drift.from));
        (1..).zip(starts).find(|&(back, start)| back % 4 == 0 && Some(start) == end).unwrap().0
    };
    let lengths: BTreeSet<usize> = loops.map(length).collect();
    assert!((4..=76).step_by(4).all(|length| lengths.contains(&length)), "{lengths:?}");
}

#[test]
fn both_figures_stand_on_every_cell_and_bump_into_every_piece_of_the_edge() {
    let turns: Vec<_> = mazes().filter(|maze| maze.size() == 30).flat_map(Chase::new).collect();
    let drifts = turns.iter().map(|turn| (turn.drift, turn.treasure_drift));
    for drifts in <[Vec<_>; 2]>::from(drifts.unzip()) {
        assert_eq!(drifts.iter().map(|drift| drift.from).collect::<HashSet<_>>().len(), 900);
        let bumps = drifts.iter().filter(|drift| drift.from == drift.to);
        assert_eq!(bumps.map(|drift| (drift.from, drift.mark)).collect::<HashSet<_>>().len(), 120);
    }
}

#[test]
fn a_maze_comes_twice_in_a_row_and_small_ones_follow_large() {
    let pairs = || SUITE.iter().flat_map(|test| test.mazes().windows(2));
    assert!(pairs().any(|pair| pair[0] == pair[1] && pair[0].size() == 30));
    for small in 1..30 {
        assert!(pairs().any(|pair| (pair[0].size(), pair[1].size()) == (30, small)));
    }
}

#[test]
fn careless_keys_see_a_loop_where_there_is_none() {
    fn horner(state: State, base: usize) -> usize {
        state[..4].iter().fold(0, |key, line| key * base + line) * 4 + state[4]
    }
    type Key = fn(State) -> String;
    let keys: [(&str, Key); 14] = [
        ("digits side by side", |[a, b, c, d, t]| format!("{a}{b}{c}{d}{t}")),
        ("digits joined in each cell", |[a, b, c, d, t]| format!("{a}{b},{c}{d},{t}")),
        ("sum of the cells", |[a, b, c, d, t]| format!("{} {} {t}", a + c, b + d)),
        ("cells as a set", |[a, b, c, d, t]| format!("{:?}{t}", BTreeSet::from([(a, b), (c, d)]))),
        ("cells xored", |[a, b, c, d, t]| format!("{} {t}", (a * 32 + b) ^ (c * 32 + d))),
        ("cells as bytes", |[a, b, c, d, t]| {
            format!("{} {} {t}", (a * 30 + b) as u8, (c * 30 + d) as u8)
        }),
        ("four bits each", |[a, b, c, d, t]| (a << 14 | b << 10 | c << 6 | d << 2 | t).to_string()),
        ("no treasure column", |[a, b, c, _, t]| format!("{a} {b} {c} {t}")),
        ("time mod 2", |[a, b, c, d, t]| format!("{a} {b} {c} {d} {}", t % 2)),
        ("base 10", |state| horner(state, 10).to_string()),
        ("base 25", |state| horner(state, 25).to_string()),
        ("16-bit key", |state| (horner(state, 31) as u16).to_string()),
        ("table of 100,003", |state| (horner(state, 131) % 100_003).to_string()),
        ("table of 1,000,003", |state| (horner(state, 100) % 1_000_003).to_string()),
    ];
    for (name, key) in keys {
        let collides = |maze: &Maze| {
            let mut seen = HashSet::new();
            !states(maze).into_iter().all(|state| seen.insert(key(state)))
        };
        assert!(mazes().rev().any(collides), "{name}");
    }
}

#[test]
fn no_two_misreadings_together_pass() {
    for (index, first) in Misreading::all().iter().enumerate() {
        for second in &Misreading::all()[index..] {
            let Ok(rules) = format!("{},{}", first.name, second.name).parse::<Rules>() else {
                continue;
            };
            let is_wrong =
                |maze| rules.outcome(maze).to_string() != Chase::new(maze).outcome().to_string();
            assert!(mazes().any(is_wrong), "{rules}");
        }
    }
}

/// A pin: it fails when a seed stops giving the tests that it gave before.
#[test]
fn a_seed_gives_the_same_bytes() {
    let text: String = SUITE.iter().flat_map(|test| [test.name(), test.input()]).collect();
    assert_eq!(crc32fast::hash(text.as_bytes()), 4011022634);
}
