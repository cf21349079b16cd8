//! The suite holds what it promises, and trips mistakes that the catalogue does not list.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use fairytale::{Chase, Maze, Misreading, Rules, StepLimit, Test, Verdict};

use crate::support::{every_maze, mazes_in};

/// The seed that `check` and `package` use.
static SUITE: LazyLock<Vec<Test>> = LazyLock::new(|| fairytale::suite(10).unwrap());

/// The default seed, another, and any more that `SUITE_SEEDS` lists.
static SUITES: LazyLock<Vec<(u64, Vec<Test>)>> = LazyLock::new(|| {
    let more = std::env::var("SUITE_SEEDS").unwrap_or_default();
    let seeds =
        [10, 5].into_iter().chain(more.split_whitespace().map(|seed| seed.parse().unwrap()));
    seeds.map(|seed| (seed, fairytale::suite(seed).unwrap())).collect()
});

/// Whether `holds` for some maze of each suite; if not, the seed that has none.
fn seed_without(holds: impl Fn(&Maze) -> bool) -> Option<u64> {
    let lacks = |tests: &[Test]| !tests.iter().flat_map(Test::mazes).rev().any(&holds);
    SUITES.iter().find(|(_, tests)| lacks(tests)).map(|&(seed, _)| seed)
}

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
    assert!(SUITE.len() <= 44);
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
fn loops_come_in_every_length_up_to_96() {
    let is_loop = |maze: &Maze| Chase::new(maze).outcome().verdict == Verdict::Impossible;
    let length = |maze: &Maze| {
        let turns: Vec<_> = Chase::new(maze).collect();
        let end = turns.last().map(|turn| (turn.walk.to, turn.treasure_drift.to));
        let starts = turns.iter().rev().map(|turn| (turn.drift.from, turn.treasure_drift.from));
        (1..).zip(starts).find(|&(back, start)| back % 4 == 0 && Some(start) == end).unwrap().0
    };
    for wanted in (4..=96).step_by(4) {
        assert_eq!(seed_without(|maze| is_loop(maze) && length(maze) == wanted), None, "{wanted}");
    }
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
    let keys: [(&str, Key); 25] = [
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
        ("Saya's row mod 16", |[a, b, c, d, t]| format!("{} {b} {c} {d} {t}", a % 16)),
        ("Saya's column mod 16", |[a, b, c, d, t]| format!("{a} {} {c} {d} {t}", b % 16)),
        ("treasure's row mod 16", |[a, b, c, d, t]| format!("{a} {b} {} {d} {t}", c % 16)),
        ("treasure's column mod 16", |[a, b, c, d, t]| format!("{a} {b} {c} {} {t}", d % 16)),
        ("digits from 0", |[a, b, c, d, t]| format!("{}{}{}{}{t}", a - 1, b - 1, c - 1, d - 1)),
        ("rows of 29", |[a, b, c, d, t]| format!("{} {} {t}", a * 29 + b, c * 29 + d)),
        ("512 for Saya", |[a, b, c, d, t]| format!("{} {t}", (c * 30 + d) * 512 + a * 30 + b)),
        ("512 for treasure", |[a, b, c, d, t]| format!("{} {t}", (a * 30 + b) * 512 + c * 30 + d)),
        ("800 for Saya", |[a, b, c, d, t]| format!("{} {t}", (c * 30 + d) * 800 + a * 30 + b)),
        ("800 for treasure", |[a, b, c, d, t]| format!("{} {t}", (a * 30 + b) * 800 + c * 30 + d)),
        ("table of 2^20", |state| (horner(state, 131) % (1 << 20)).to_string()),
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
        assert_eq!(seed_without(collides), None, "{name}");
    }
}

/// Asks a program that shares no code with the engine that built the tests.
fn passes(faults: &[&str], tests: &[Test]) -> bool {
    tests.iter().all(|test| {
        let (faults, mut output) = (faults.iter().map(|&fault| fault.into()).collect(), Vec::new());
        crate::contestant::solve(faults, test.input().into(), &mut output);
        output == test.answers().as_bytes()
    })
}

#[test]
fn no_misreading_passes() {
    for (seed, tests) in SUITES.iter() {
        assert!(passes(&[], tests), "{seed}");
        for Misreading { name, .. } in Misreading::all() {
            assert!(!passes(&[name], tests), "{name} on seed {seed}");
        }
    }
}

#[test]
fn one_test_has_a_blank_line_after_every_case() {
    for (seed, tests) in SUITES.iter() {
        let is_spaced = |test: &Test| test.input().matches("\n\n").count() == test.mazes().len();
        assert!(tests.iter().any(|test| test.mazes().len() > 1 && is_spaced(test)), "{seed}");
    }
}

#[test]
fn no_two_misreadings_together_pass() {
    for (index, first) in Misreading::all().iter().enumerate() {
        for second in &Misreading::all()[index..] {
            let faults = [first.name, second.name];
            assert!(
                faults.join(",").parse::<Rules>().is_err() || !passes(&faults, &SUITE),
                "{faults:?}"
            );
        }
    }
}

/// A pin: it fails when a seed stops giving the tests that it gave before.
#[test]
fn a_seed_gives_the_same_bytes() {
    let hash = |tests: &[Test]| {
        let text: String = tests.iter().flat_map(|test| [test.name(), test.input()]).collect();
        crc32fast::hash(text.as_bytes())
    };
    assert_eq!([hash(&SUITE[..40]), hash(&SUITES[1].1[..40])], [4011022634, 1401293492]);
    assert_eq!(hash(&SUITE[40..]), 3793941195);
}
