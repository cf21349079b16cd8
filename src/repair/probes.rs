//! The few inputs that changes are tried on, before a proof.

use itertools::iproduct;

use crate::suite::MAX_CASES;
use crate::suite::search::Random;
use crate::{Chase, Maze, StepLimit, Test, Verdict};

pub(super) fn such(random: &mut Random, size: usize, is_it: impl Fn(Chase) -> bool) -> Maze {
    let mut mazes = std::iter::repeat_with(|| random.maze(size));
    mazes.find(|maze| is_it(Chase::new(maze))).expect("they do not run out")
}

/// The first has each sort of step and of ending, and shows most mistakes. The second is a sample of
/// all the tests.
pub(super) fn probes(suite: &[Test]) -> [Test; 2] {
    let random = &mut Random::new(0, 0);
    let mut ending = |size, verdict| such(random, size, |chase| chase.outcome().verdict == verdict);
    let mut mazes = Vec::from_iter((0..26).map(|at| ending(2 + at % 8, Verdict::Caught)));
    (0..14).for_each(|at| mazes.insert(3 * at, ending(2 + at % 7, Verdict::Impossible)));
    // What is kept between cases shows best on the same maze again.
    [30, 20, 10].into_iter().for_each(|at| mazes.insert(at, mazes[at].clone()));
    for (at, size) in [(15, 1), (25, 1), (35, 30), (40, 20)] {
        mazes.insert(at, ending(size, Verdict::Caught));
    }
    // A test that looks back only so far, or keeps only one visit, fails on long loops.
    let has_a_long_loop = |chase: Chase| {
        let states = Vec::from_iter(chase.map(|turn| turn.next));
        states.iter().rev().skip(5).any(|state| Some(state) == states.last())
    };
    mazes.extend((4..9).map(|size| such(random, size, has_a_long_loop)));

    let all = Vec::from_iter(suite.iter().flat_map(Test::mazes).cloned());
    let at_the_limit = |nth: usize| {
        let ending = |maze: &Maze| Chase::with_limit(maze, StepLimit::At(101)).outcome();
        let endings = iproduct!([100, 101], [Verdict::Caught, Verdict::Impossible]);
        let with = |(step, verdict): (u64, Verdict)| {
            all.iter().filter(|maze| ending(maze) == verdict.at(step)).nth(nth).cloned()
        };
        Vec::from_iter(endings.filter_map(with))
    };
    mazes.extend(at_the_limit(0));
    let mut sample = at_the_limit(1);
    sample.extend(all.iter().step_by(all.len() / (MAX_CASES - sample.len()) + 1).cloned());
    [mazes, sample].map(Test::new)
}
