//! The tests that `check` runs and `package` exports.

mod aimed;
mod edges;
mod endings;
mod keys;
mod near_repeats;
pub mod parallel;
mod plain;
pub(crate) mod roaming;
pub mod search;
mod stored;
mod test;

use crate::problem::format::{CLOSING_LINE, case_text};
use crate::suite::parallel::{cores, side_by_side};
use crate::suite::search::Random;
use crate::suite::search::beam::{self, Prospect, Searched};
use crate::suite::search::draft::{Draft, Figure};
use crate::text::Text;
use crate::{Maze, Misreading, Rules};
use near_repeats::trip;
pub use test::Test;

/// The most cases in one test. A plain Python solution runs this many well within a second.
pub(crate) const MAX_CASES: usize = 100;

/// Any seed would serve. Tests pin this one's suite.
pub const DEFAULT_SEED: u64 = 10;

/// The contest's own sample.
pub(crate) const SAMPLE: &str = include_str!("../../examples/sample.in");

type Made = Result<Vec<Maze>, SuiteError>;
type Recipe = fn(&mut Random) -> Made;

/// Small mazes come first, since a judge stops at the first test that fails. A new recipe goes
/// last, so that a seed's other tests keep their names and bytes.
const RECIPES: &[(&str, Recipe)] = &[
    ("sample", |_| Ok(vec![plain::sample()])),
    ("three-answers", |_| Ok(plain::three_answers())),
    ("all-2x2-a", |_| Ok(plain::two_by_two(0))),
    ("all-2x2-b", |_| Ok(plain::two_by_two(1))),
    ("all-2x2-c", |_| Ok(plain::two_by_two(2))),
    ("misreading-witnesses", |_| Ok(plain::counterexamples())),
    (FIRST_SEEDED, |random| Ok(plain::random(3..=3, random))),
    ("random-small", |random| Ok(plain::random(4..=7, random))),
    ("long-for-their-size", |random| Ok(endings::longest_small(random))),
    ("step-limit-small", |random| endings::around_the_limit(8, random)),
    ("every-size", |random| Ok(plain::every_size(random))),
    ("one-mark-everywhere", |_| Ok(plain::uniform())),
    ("same-maze-twice", |random| Ok(plain::same_twice(random))),
    ("large-then-small", |random| Ok(plain::large_then_small(random))),
    ("caught-at-every-step", endings::caught_at_every_step),
    ("loop-at-every-step", endings::loop_at_every_step),
    ("loop-lengths", |random| Ok(endings::loop_lengths(random))),
    ("step-limit-full-size", |random| endings::around_the_limit(Maze::CONTEST_SIZE, random)),
    ("beyond-the-limit", endings::beyond_the_limit),
    ("random-full-size", |random| Ok(plain::random(30..=30, random))),
    ("edges-saya", |random| Ok(edges::bumps(Figure::Saya, random))),
    ("edges-treasure", |random| Ok(edges::bumps(Figure::Treasure, random))),
    ("near-repeats-lost-bits", |random| Ok(trip(keys::lost_bits(), 17..=20, 6_000, random))),
    ("near-repeats-narrow-fields", |random| {
        Ok(trip(keys::narrow_fields(), 26..=30, 10_000, random))
    }),
    ("near-repeats-narrow-cells", |random| Ok(trip(keys::narrow_cells(), 17..=30, 6_000, random))),
    ("near-repeats-joined-digits", |random| {
        Ok(trip(keys::joined_digits(), 11..=13, 50_000, random))
    }),
    ("long-chases-any-size", |random| Ok(roaming::chases(10..=29, random))),
    ("long-chases-a", roaming::full_size),
    ("long-chases-b", roaming::full_size),
    ("long-chases-c", roaming::full_size),
    ("long-chases-d", roaming::full_size),
    ("long-chases-e", roaming::full_size),
    ("long-chases-f", roaming::full_size),
    ("long-chases-g", roaming::full_size),
    ("long-chases-h", roaming::full_size),
    ("long-chases-i", roaming::full_size),
    ("long-chases-j", roaming::full_size),
    ("long-chases-k", roaming::full_size),
    ("long-chases-l", roaming::full_size),
    ("long-chases-m", roaming::full_size),
    (BLANK_LINES, |random| Ok(plain::random(1..=Maze::CONTEST_SIZE, random))),
    ("longest-loops", |random| Ok(aimed::longest_loops(random))),
    ("far-collisions-a", |random| Ok(aimed::collisions(0, random))),
    ("far-collisions-b", |random| Ok(aimed::collisions(1, random))),
];

/// This many recipes take their random stream from their place. The rest take it from their name.
const PLACED: usize = 40;

/// So many tests are the same for every seed.
pub const UNSEEDED_TESTS: usize = 7;

const FIRST_SEEDED: &str = "random-3x3";
const BLANK_LINES: &str = "blank-lines";

/// Why a suite could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SuiteError {
    /// The search did not find a maze that the suite must have.
    #[error("{}", text!("the search found no maze for \"{}\"", "没有搜索到答案为 `{}` 的迷宫", .0))]
    NotFound(crate::Outcome),
    /// The mistake of this name would pass every test.
    #[error("{}", text!("`{}` passes all of the tests", "`{}` 能通过全部测试点", .0))]
    Survivor(&'static str),
}

/// Builds a few dozen tests of at most 100 cases, which every known wrong solution fails.
///
/// The first is the contest's sample. A seed gives the same tests on any machine, with any number
/// of cores; the search uses them all. A later version may add tests at the end.
///
/// # Errors
///
/// If a maze that the suite needs is not found, or a [`Misreading`] would pass.
///
/// ```
/// let tests = fairytale::suite(1)?;
/// assert_eq!(tests[0].name(), "01-sample");
/// assert_eq!(tests[0].answers(), "Case 1:\nGet the treasure! At step 12.\n\n");
/// # Ok::<(), fairytale::SuiteError>(())
/// ```
pub fn suite(seed: u64) -> Result<Vec<Test>, SuiteError> {
    if seed == DEFAULT_SEED {
        return Ok(as_written(stored::tests()));
    }
    build(seed, cores())
}

/// Gives each test its name. A blank line may follow any case: the sample has one, and one test has
/// them all.
fn as_written(tests: Vec<Test>) -> Vec<Test> {
    let written = |(at, test): (usize, Test)| {
        let (name, _) = RECIPES[at];
        let test = test.named(Text::of(format!("{:02}-{name}", at + 1)));
        match name {
            "sample" => test.written_as(SAMPLE.into()),
            BLANK_LINES => test.with_blank_lines(),
            _ => test,
        }
    };
    tests.into_iter().enumerate().map(written).collect()
}

fn stream(index: usize, name: &str) -> u64 {
    let hash = |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(u64::from(byte));
    if index < PLACED { index as u64 } else { name.bytes().fold(0, hash) }
}

/// The whole suite as one input. It keeps the blank lines of the test that is made for them, and has
/// one before the closing 0, as the sample does. None comes earlier, so an output that ends at the
/// first one is not that of a program that reads just one case.
///
/// # Errors
///
/// As for [`suite()`].
pub fn whole_suite(seed: u64) -> Result<Test, SuiteError> {
    let tests = suite(seed)?;
    let mazes: Vec<Maze> = tests.iter().flat_map(Test::mazes).cloned().collect();
    let outcomes = tests.iter().flat_map(Test::outcomes).copied().collect();
    let cases = tests[1..].iter().filter_map(|test| test.input().strip_suffix(CLOSING_LINE));
    let input = case_text(&mazes[0]) + &String::from_iter(cases) + "\n" + CLOSING_LINE;
    Ok(Test::with_outcomes(mazes, outcomes)
        .named(text!("the suite", "全部测试数据"))
        .written_as(input))
}

/// How many cases come before the first that depends on the seed, if `test` is a whole suite.
pub(crate) fn unseeded_cases(test: &Test) -> Option<usize> {
    let shared = RECIPES.iter().take_while(|(name, _)| *name != FIRST_SEEDED);
    let mazes = shared.flat_map(|(_, recipe)| recipe(&mut Random::new(0, 0)).unwrap_or_default());
    let mazes = Vec::from_iter(mazes);
    let is_suite = test.mazes().starts_with(&mazes) && test.mazes().len() > mazes.len() + MAX_CASES;
    is_suite.then_some(mazes.len())
}

fn build(seed: u64, threads: usize) -> Result<Vec<Test>, SuiteError> {
    let make = |index: usize| {
        let (name, recipe) = RECIPES[index];
        recipe(&mut Random::new(seed, stream(index, name))).map(Test::new)
    };
    let tests = side_by_side(RECIPES.len(), threads, make).into_iter().collect::<Result<_, _>>()?;
    let tests = as_written(tests);
    no_survivor(&tests).map(|()| tests)
}

fn no_survivor(tests: &[Test]) -> Result<(), SuiteError> {
    for misreading in Misreading::all() {
        let rules = Rules::from(misreading);
        if !tests.iter().flat_map(Test::mazes).any(|maze| rules.is_wrong_on(maze)) {
            return Err(SuiteError::Survivor(misreading.name));
        }
    }
    Ok(())
}

/// Searches with each width in turn, for a goal that may well be out of reach.
fn try_widths(
    start: &Draft,
    widths: &[usize],
    random: &mut Random,
    mut goal: impl FnMut(&Draft, &mut Random) -> Prospect,
) -> Option<Maze> {
    widths.iter().find_map(|&width| match beam::search(start.clone(), width, random, &mut goal) {
        Searched::Found(maze) => Some(maze),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_threads_changes_nothing() {
        assert!(build(5, 1).unwrap() == build(5, 7).unwrap());
    }

    #[test]
    fn the_count_of_tests_that_no_seed_changes_is_true() {
        let [one, other] = [6, DEFAULT_SEED].map(|seed| suite(seed).unwrap());
        assert_eq!(
            one.iter().zip(&other).filter(|(one, other)| one == other).count(),
            UNSEEDED_TESTS
        );
    }

    #[test]
    fn a_weak_suite_is_refused() {
        let weak = [Test::new(Maze::every(2).collect())];
        assert_eq!(no_survivor(&weak), Err(SuiteError::Survivor("manhattan")));
    }
}
