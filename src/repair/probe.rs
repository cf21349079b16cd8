//! Small inputs that show most mistakes, and how far an output is from right.

use itertools::Itertools;

use super::bench::Printed;
use crate::diagnose::finding::Finding;
use crate::diagnose::judge::Reading;
use crate::diagnose::sentence;
use crate::problem::format::answers_text;
use crate::rules::{FindingCode, Mistake, Part};
use crate::suite::MAX_CASES;
use crate::suite::search::Random;
use crate::{Chase, Maze, Outcome, Rules, StepLimit, Test, Verdict};

/// What a case counts for: with wrong white space, with a wrong answer, with one that no way of moving
/// would give, with no answer, and with not even a heading.
pub(super) const MISSPACED: usize = 1;
const WRONG: usize = 3;
const ABSURD: usize = 5;
const UNANSWERED: usize = 6;
const MISSING: usize = 7;

/// How many cases of the quick probe make a first test where most answers are wrong.
const OPENING: usize = 14;

/// The known ways to move wrongly that people do fall into.
const LIKELY: [FindingCode; 5] = [
    FindingCode::Distance,
    FindingCode::TieOrder,
    FindingCode::Staying,
    FindingCode::TurningOrder,
    FindingCode::MarksOutOfStep,
];

pub(super) struct Probes {
    /// Every hopeful change runs this, so it is short.
    pub quick: Test,
    /// Starts with the quick one. It is enough for a diagnosis.
    pub thorough: Test,
    /// The answers to the quick one with each likely mistake in the moves.
    models: Vec<Vec<Outcome>>,
}

impl Probes {
    pub fn new(suite: &[Test]) -> Self {
        let mut random = Random::new(0, 0);
        let mut ending = |size: usize, verdict: Verdict| {
            let mazes = std::iter::repeat_with(|| random.maze(size));
            mazes
                .into_iter()
                .find(|maze| Chase::new(maze).outcome().verdict == verdict)
                .expect("the mazes do not run out")
        };
        let mut mazes = Vec::from_iter((0..26).map(|at| ending(2 + at % 8, Verdict::Caught)));
        (0..14).for_each(|at| mazes.insert(3 * at, ending(2 + at % 7, Verdict::Impossible)));
        // What is kept between cases shows best on the same maze again.
        [30, 20, 10].into_iter().for_each(|at| mazes.insert(at, mazes[at].clone()));
        [(15, 1), (25, 1), (35, 30), (40, 30)]
            .into_iter()
            .for_each(|(at, size)| mazes.insert(at, ending(size, Verdict::Caught)));

        let all = Vec::from_iter(suite.iter().flat_map(Test::mazes));
        let at_the_limit = |nth: usize| {
            let endings = [100, 101]
                .into_iter()
                .flat_map(|step| [(Verdict::Caught, step), (Verdict::Impossible, step)]);
            let ends_so = |maze: &Maze, ending| {
                let outcome = Chase::with_limit(maze, StepLimit::At(101)).outcome();
                (outcome.verdict, outcome.step) == ending
            };
            Vec::from_iter(
                endings
                    .filter_map(|ending| all.iter().filter(|maze| ends_so(maze, ending)).nth(nth))
                    .map(|&maze| maze.clone()),
            )
        };
        mazes.extend(at_the_limit(0));
        let quick = Test::new(mazes.clone());
        mazes.extend(at_the_limit(1));
        let gap = all.len() / (MAX_CASES - mazes.len()) + 1;
        mazes.extend(all.iter().step_by(gap).map(|&maze| maze.clone()));
        let is_likely = |mistake: &&Mistake| mistake.is_preset() || LIKELY.contains(&mistake.code);
        let mistakes =
            Mistake::all().filter(is_likely).filter(|mistake| mistake.part == Part::Moves);
        let answers = |rules: Rules| {
            quick.mazes().iter().map(|maze| rules.outcome(maze).as_printed()).collect()
        };
        let models = mistakes.flat_map(|mistake| Rules::of([mistake])).map(answers).collect();
        Self { quick, thorough: Test::new(mazes), models }
    }

    /// How far an output is from right. Two mistakes in the moves give as few right answers as one
    /// does, so on the quick probe an output is also near if one known mistake would explain it.
    pub fn distance(&self, test: &Test, printed: Option<&str>) -> usize {
        let (harms, cases) = (harms(test, printed), test.mazes().len());
        let direct: usize = harms.iter().sum();
        if direct <= cases || cases < OPENING || !self.quick.mazes().starts_with(test.mazes()) {
            return direct;
        }
        let said = Reading::new(printed.unwrap_or_default(), cases).said;
        let misses = |model: &Vec<Outcome>| -> usize {
            let miss = |case: usize| {
                if said.get(case) == Some(&Some(model[case])) { 0 } else { harms[case].max(WRONG) }
            };
            (0..cases).map(miss).sum()
        };
        // A change that hides one mistake behind another also fits, so a fit is worth only half.
        self.models.iter().map(|model| WRONG * cases / 2 + misses(model)).fold(direct, usize::min)
    }
}

/// What a program would answer with one of its exact mistakes fixed. Such a change is a step
/// forward even where the mistakes that are left spoil as many answers as before.
pub(super) struct Milestones {
    /// Each with the number of its answers that the program does not give yet.
    models: Vec<(Vec<Outcome>, usize)>,
}

impl Milestones {
    pub fn new(findings: &[Finding], test: &Test, printed: Option<&str>) -> Self {
        let mistakes = Vec::from_iter(findings.iter().filter_map(Finding::mistake));
        let without = |fixed: usize| {
            let others = mistakes.iter().enumerate().filter(|(at, _)| *at != fixed);
            let rules = Rules::of(others.map(|(_, &mistake)| mistake)).ok()?;
            let model =
                Vec::from_iter(test.mazes().iter().map(|maze| rules.outcome(maze).as_printed()));
            let misses = differences(&model, printed);
            Some((model, misses))
        };
        Self { models: (0..mistakes.len()).filter_map(without).collect() }
    }

    /// A mistake that was not diagnosed may still spoil a few answers.
    pub fn has_one_in(&self, printed: Option<&str>) -> bool {
        self.models.iter().any(|(model, before)| 4 * differences(model, printed) < *before)
    }
}

fn differences(model: &[Outcome], printed: Option<&str>) -> usize {
    let said = Reading::new(printed.unwrap_or_default(), model.len()).said;
    (0..model.len()).filter(|&case| said.get(case) != Some(&Some(model[case]))).count()
}

/// Whether it tells of a catch, and of a loop. `None` after a crash.
pub(super) fn endings(printed: &Printed) -> Option<[bool; 2]> {
    let text = printed.as_ref()?;
    Some(
        [Verdict::Caught, Verdict::Impossible]
            .map(|ending| sentence::meant(text).contains(&ending)),
    )
}

/// Whether `after` has lost an ending that `before` has. With no loop test there are no false loops
/// either, and with no catch no misspelled ones, but that fixes nothing.
pub(super) fn drops_an_ending(before: &Printed, after: &Printed) -> bool {
    let (Some(old), Some(new)) = (endings(before), endings(after)) else { return false };
    old.into_iter().zip(new).any(|(old, new)| old && !new)
}

/// For each case; 0 is right.
pub(super) fn harms(test: &Test, printed: Option<&str>) -> Vec<usize> {
    let (right, text) = (test.outcomes(), printed.unwrap_or_default().replace("\r\n", "\n"));
    let (reading, expected) =
        (Reading::new(&text, right.len()), answers_text(right.iter().copied()));
    let mut wanted = expected.split_inclusive("\n\n");
    let harm = |case: usize| {
        let (wanted, start) = (
            wanted.next(),
            case.checked_sub(1).and_then(|before| reading.ends.get(before)).map_or(0, |&end| end),
        );
        let end = if case + 1 == right.len() {
            Some(text.len())
        } else {
            reading.ends.get(case).copied()
        };
        match (reading.said.get(case), end.and_then(|end| text.get(start..end))) {
            (Some(Some(said)), own) if *said == right[case] => {
                MISSPACED * usize::from(own != wanted)
            }
            (Some(Some(said)), _) if is_absurd(*said, test.mazes()[case].size()) => ABSURD,
            (Some(Some(_)), _) => WRONG,
            (Some(None), _) => UNANSWERED,
            (None, _) => MISSING,
        }
    };
    (0..right.len()).map(harm).collect()
}

/// The two close in by at most three cells a step, a loop takes four steps, and a small maze has few states.
fn is_absurd(said: Outcome, size: usize) -> bool {
    match said.verdict {
        Verdict::Caught => said.step > 100 || 3 * said.step < 2 * (size as u64 - 1),
        Verdict::Impossible => !(4..=100).contains(&said.step),
        _ => size < 4,
    }
}

pub(super) fn harm(test: &Test, printed: Option<&str>) -> usize {
    harms(test, printed).iter().sum()
}

/// Inputs that may fail as `test` does, the shortest first.
pub(super) fn excerpts(test: &Test, printed: Option<&str>) -> Vec<Test> {
    const MOST_CASES: usize = 8;
    const MOST_STEPS: u64 = 250;
    let harms = harms(test, printed);
    let mut wrong = Vec::from_iter((0..harms.len()).filter(|&case| harms[case] > 0));
    let first = wrong.first().copied().unwrap_or(0);
    let is_noisy = printed.is_some()
        && harms.len() > OPENING
        && 2 * harms.iter().filter(|&&harm| harm >= WRONG).count() > harms.len();
    // The shortest chases are right too often by chance.
    wrong.sort_by_key(|&case| (harms[case] == MISSPACED, test.outcomes()[case].step.abs_diff(7)));
    let (mut chosen, mut steps) = (Vec::new(), 0);
    for case in wrong.into_iter().take(MOST_CASES) {
        chosen.extend((steps < MOST_STEPS).then(|| test.mazes()[case].clone()));
        steps += test.outcomes()[case].step;
    }
    let chosen = if is_noisy { test.mazes()[..OPENING].to_vec() } else { chosen };
    let runs = [first.saturating_sub(1)..harms.len().min(first + 3), 0..first + 1];
    [chosen]
        .into_iter()
        .chain(runs.map(|run| test.mazes()[run].to_vec()))
        .filter(|mazes| !mazes.is_empty())
        .map(Test::new)
        .collect()
}
