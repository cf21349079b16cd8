//! Which checks a run passes, and whether that is more than another run does.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::checks::{self, Check, STAGES, Stage};
use super::effect::Effect;
use super::thresholds::{CASES_TO_TRUST, SCREEN_CASES_FOR_A_CHECK, STEPS_FOR_A_CASE};
use super::trace::Trace;
use crate::source::quick::Seen;
use crate::{Test, Verdict};

/// While one of these fails, a rarer check of its stage may pass by luck, and so does not count.
const COMMON: [Check; 4] = [Check::Drift, Check::TurnedDrift, Check::Walk, Check::Finishes];

#[derive(Clone)]
pub(super) struct Fitness {
    /// The place of its input among the probes. All before it pass.
    pub probe: usize,
    /// The failures of each check. One whose sort did not occur is not there, and does not pass either.
    checks: BTreeMap<Check, Vec<(usize, Effect)>>,
    /// The verdicts that it gives at all, and how many chases and steps its log shows.
    said: Vec<Verdict>,
    logged: [usize; 2],
}

impl Fitness {
    pub fn new(test: &Test, probe: usize, seen: &Seen) -> Self {
        let (trace, cases) = (Trace::of_log(test.mazes(), &seen.log), test.mazes().len());
        let text = seen.printed.as_ref().map(|text| text.replace("\r\n", "\n"));
        let said = checks::answers(text.as_deref().unwrap_or_default(), cases);
        let cut = if text.is_some() { Effect::Unanswered } else { Effect::Crash };
        let answers = checks::of_answers(&said, test.outcomes(), cut, !trace.steps.is_empty());
        // Right answers count for more than a log, which may be of the wrong variables.
        let counts = |check| cases < CASES_TO_TRUST || check == Check::Ends(Verdict::Caught as u8);
        let is_doubted = answers.iter().any(|own| own.2.is_some() && counts(own.0));
        let moves = checks::of_moves(&trace).into_iter();
        let moves = moves.map(|(check, case, effect)| (check, case, effect.filter(|_| is_doubted)));
        let form = text.iter().flat_map(|text| checks::of_form(text));

        let mut checks = BTreeMap::<_, Vec<_>>::new();
        for (check, case, effect) in moves.chain(answers).chain(form) {
            checks.entry(check).or_default().extend(effect.map(|own| (case.min(cases - 1), own)));
        }
        let said = said.iter().flatten().map(|said| said.verdict).unique().collect();
        Self { probe, checks, said, logged: [trace.starts.len(), trace.steps.len()] }
    }

    fn failing(&self) -> impl Iterator<Item = Check> + Clone {
        self.checks.iter().filter(|(_, failures)| !failures.is_empty()).map(|(&check, _)| check)
    }

    fn passes(&self, check: Check) -> bool {
        self.checks.get(&check).is_some_and(Vec::is_empty)
    }

    fn surely_passes(&self, check: Check) -> bool {
        let mut common = self.failing().filter(|own| COMMON.contains(own));
        self.passes(check)
            && (COMMON.contains(&check) || !common.any(|own| own.stage() == check.stage()))
    }

    /// The first that fails.
    pub fn stage(&self) -> Option<Stage> {
        self.failing().next().map(Check::stage)
    }

    /// How many checks are not known to pass. This orders the work, and decides nothing.
    pub fn left(&self) -> usize {
        let Some(first) = self.stage() else { return 0 };
        let open = |(stage, count): (Stage, usize)| {
            let is_passed = |&&own: &&Check| own.stage() == stage && self.surely_passes(own);
            let is_hidden = first < stage && stage < Stage::Form;
            count - self.checks.keys().filter(|check| !is_hidden && is_passed(check)).count()
        };
        let stages = STAGES.into_iter().filter(|own| own.0 >= first);
        if self.probe == 0 { stages.map(open).sum() } else { 1 }
    }

    /// Whether a check of that stage passes that failed `before`.
    pub fn gains_in(&self, before: &Self, stage: Stage) -> bool {
        let mut failed = before.failing().filter(|check| check.stage() == stage);
        let common = failed.clone().find(|own| COMMON.contains(own));
        let gains = failed.any(|own| common.is_none_or(|at| at == own) && self.passes(own));
        // Chases that are cut short have no wrong moves either.
        let enough = (before.logged[1] / 2).min(self.logged[0] * STEPS_FOR_A_CASE);
        let is_telling = stage >= Stage::Answers || self.logged[1] >= enough;
        (self.probe, gains && is_telling) > (before.probe, false)
    }

    /// Whether all that passed `before`, up to its failing stage, still does.
    pub fn loses_nothing(&self, before: &Self) -> bool {
        let last = before.stage().unwrap_or(Stage::Form);
        let passed = before.checks.keys().filter(|&&own| before.surely_passes(own));
        let keeps_all = passed.filter(|own| own.stage() <= last).all(|&own| self.passes(own));
        // With no loop test there are no false loops either, but that fixes nothing.
        let is_lost = |own: &Verdict| *own != Verdict::NotSure && !self.said.contains(own);
        let says_less = last >= Stage::Answers && before.said.iter().any(is_lost);
        (self.probe, keeps_all && !says_less) > (before.probe, false)
    }

    /// What mostly goes wrong in each check of that stage, but for those that still fail `after`.
    pub fn effects(&self, stage: Stage, after: Option<&Self>) -> Vec<Effect> {
        let is_left = |at| after.is_some_and(|own| own.probe == self.probe && !own.passes(at));
        let usual = |check| {
            let all = self.checks[&check].iter().map(|failure| failure.1);
            all.clone().rev().max_by_key(|effect| all.clone().filter(|own| own == effect).count())
        };
        let checks = self.failing().filter(|&check| check.stage() == stage && !is_left(check));
        checks.filter_map(usual).unique().collect()
    }

    pub fn first_effects(&self) -> Vec<Effect> {
        self.stage().map(|stage| self.effects(stage, None)).unwrap_or_default()
    }

    /// A few cases for each check that fails in the first stage, one check after another in turn.
    pub fn failing_cases(&self) -> Vec<usize> {
        let cases = |check| self.checks[&check].iter().map(|failure| failure.0).unique();
        let checks = self.failing().filter(|check| Some(check.stage()) == self.stage());
        let all = checks.flat_map(|check| cases(check).take(SCREEN_CASES_FOR_A_CHECK).enumerate());
        all.sorted_by_key(|&(nth, _)| nth).map(|(_, case)| case).unique().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::problem::format::answers_text;
    use crate::repair::probes::probes;
    use crate::rules::trace::{Frame, Trace as Replay};
    use crate::suite::DEFAULT_SEED;

    /// Of a program with these mistakes, whose output is then respelled.
    fn fitness(test: &Test, mistakes: &str, [right, wrong]: [&str; 2]) -> Fitness {
        let rules: Rules = mistakes.parse().unwrap_or_default();
        let said = test.mazes().iter().map(|maze| rules.outcome(maze).as_printed());
        let line = |frame: Frame| format!("@ {} {}\n", frame.saya, frame.treasure);
        let lines = |maze| String::from_iter(Replay::new(maze, &rules).frames().map(line));
        let log = String::from_iter(test.mazes().iter().map(|maze| format!("@\n{}", lines(maze))));
        let printed = Some(answers_text(said).replace(right, wrong));
        Fitness::new(test, 0, &Seen { printed, log, ..Seen::default() })
    }

    #[test]
    fn each_mistake_that_is_fixed_makes_a_check_pass_while_the_others_are_left() {
        let test = &probes(&crate::suite(DEFAULT_SEED).unwrap())[0];
        let typo = ["Impossible.", "impossible!"];
        let runs = [
            ("clockwise-marks,manhattan,loop-ignores-time,stops-at-99", Effect::Turning),
            ("manhattan,loop-ignores-time,stops-at-99", Effect::ColumnsFirst),
            ("loop-ignores-time,stops-at-99", Effect::FalseLoop),
            ("stops-at-99", Effect::LastStep(Verdict::Caught)),
            ("", Effect::Sentence(Verdict::Impossible)),
        ];
        let mut after = fitness(test, "", ["", ""]);
        assert_eq!(after.left(), 0);
        for (mistakes, effect) in runs.into_iter().rev() {
            let before = fitness(test, mistakes, typo);
            let stage = before.stage().unwrap();
            assert!(after.gains_in(&before, stage) && after.loses_nothing(&before), "{mistakes}");
            assert_eq!(before.effects(stage, Some(&after))[0], effect);
            after = before;
        }
    }

    #[test]
    fn to_drop_the_loop_test_is_no_way_to_fix_it() {
        let test = &probes(&crate::suite(DEFAULT_SEED).unwrap())[0];
        let [before, after] =
            ["loop-ignores-time", "no-loop-check"].map(|name| fitness(test, name, ["", ""]));
        assert!(after.gains_in(&before, Stage::Answers) && !after.loses_nothing(&before));
    }
}
