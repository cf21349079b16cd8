//! Searches for rules that reproduce every answer of a solution.
//!
//! Every set of up to three presets is tried. The settings are too many for that: each is tried
//! alone, and those that come nearest to the answers are given a second, and then a third.

use std::collections::HashSet;

use itertools::Itertools;

use super::blame;
use crate::diagnose::judge::Answer;
use crate::diagnose::thresholds::{
    ANSWERS_FOR_RULES, EXTENDED_MISTAKES, FINE_SAMPLE, HOPEFUL_SAMPLE, MOST_MISTAKES, ROUGH_SAMPLE,
    WRONG_FOR_RULES,
};
use crate::rules::{Mistake, Part};
use crate::{Rules, Verdict};

#[derive(Default)]
pub(crate) struct Fits {
    /// The smallest rule sets that are found to give every steady answer, the likeliest first.
    pub all: Vec<Rules>,
    /// Those that differ from the first on some maze that the solution has not answered.
    pub rivals: Vec<Rules>,
}

impl Fits {
    /// The likeliest rules, if no maze is known on which others that fit would differ.
    pub fn only(&self) -> Option<&Rules> {
        self.all.first().filter(|_| self.rivals.is_empty())
    }
}

/// The likeliest come first.
pub(super) fn fitting(answers: &[Answer]) -> Vec<Rules> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    if answers.len() < ANSWERS_FOR_RULES || wrong < WRONG_FOR_RULES {
        return Vec::new();
    }
    // A limit of 0 would fit, but so would two who run off the maze, or a test that never holds.
    if answers
        .iter()
        .all(|answer| answer.right.step == 0 || answer.said.verdict == Verdict::NotSure)
    {
        return Vec::new();
    }
    let mut answers = answers.to_vec();
    answers.sort_by_key(|answer| (answer.right.step, answer.maze.size()));
    let mut refuters = answers.clone();
    refuters.sort_by_key(|answer| !answer.is_wrong());
    let mut is_fit = |rules: &Rules| {
        let clash = refuters.iter().position(|answer| !gives(rules, answer));
        // A maze that refutes one set tends to refute the next.
        clash.inspect(|&clash| refuters[..=clash].rotate_right(1)).is_none()
    };
    let named = presets(&mut is_fit);
    if named.is_empty() { settings(&answers, &mut is_fit) } else { named }
}

pub(crate) fn gives(rules: &Rules, answer: &Answer) -> bool {
    rules.outcome(answer.maze).as_printed() == answer.said
}

fn presets(is_fit: &mut impl FnMut(&Rules) -> bool) -> Vec<Rules> {
    let fitting = |count| {
        let sets = Mistake::presets().iter().combinations(count).flat_map(Rules::of);
        Vec::from_iter(sets.filter(&mut *is_fit))
    };
    (1..=MOST_MISTAKES).map(fitting).find(|sets| !sets.is_empty()).unwrap_or_default()
}

fn settings(answers: &[Answer], is_fit: &mut impl FnMut(&Rules) -> bool) -> Vec<Rules> {
    let mut mistakes: Vec<_> = Mistake::all().collect();
    let mut bases = vec![Rules::default()];
    for count in 1..=MOST_MISTAKES {
        let larger =
            bases.iter().flat_map(|base| extensions(base, &mistakes)).filter(|rules| is_fit(rules));
        let mut fitting = Vec::from_iter(larger.unique_by(|rules| *rules.variant()));
        if !fitting.is_empty() || count == MOST_MISTAKES {
            // A preset is likelier than a setting that happens to act as it does.
            let is_setting = |mistake: &&&Mistake| !mistake.is_preset();
            fitting.sort_by_key(|rules| rules.mistakes().iter().filter(is_setting).count());
            return fitting;
        }
        let faults = if count == 1 { blame::faults(answers) } else { Vec::new() };
        if count == 1 && faults.iter().all(|(fault, _)| fault.part() != Part::Moves) {
            mistakes.retain(|mistake| mistake.part != Part::Moves);
        }
        let mut ranking = bases.first().map_or(Vec::new(), |base| ranked(base, &mistakes, answers));
        ranking.sort_by_key(|&(misses, _)| misses);
        // Few solutions have three mistakes, so that search is narrower.
        bases = ranking
            .into_iter()
            .take(EXTENDED_MISTAKES / count.pow(2))
            .map(|(_, rules)| rules)
            .collect();
        // Beside wrong moves, leaving out the loop test fixes too few answers to be ranked high.
        let evident = faults.iter().filter_map(|(fault, _)| fault.evident_mistake());
        bases.splice(..0, evident.flat_map(|mistake| Rules::of([mistake])));
    }
    Vec::new()
}

/// `base` with each mistake that it can take.
fn extensions(base: &Rules, mistakes: &[&'static Mistake]) -> impl Iterator<Item = Rules> {
    mistakes
        .iter()
        .filter_map(|mistake| base.clone().and(mistake).ok())
        .filter(move |rules| rules != base)
}

/// Extensions that fix some of the answers that `base` misses, with how many they would still
/// miss. Of those that do alike, only the first is kept.
fn ranked(base: &Rules, mistakes: &[&'static Mistake], answers: &[Answer]) -> Vec<(usize, Rules)> {
    let (hit, missed): (Vec<&Answer>, Vec<_>) =
        answers.iter().partition(|answer| gives(base, answer));
    let results = |rules: &Rules, answers: &[&Answer], count: usize| -> Vec<bool> {
        spread(answers, count).map(|answer| gives(rules, answer)).collect()
    };
    let estimate = |rules: &Rules, count: usize| {
        let results = [&hit, &missed].map(|answers| results(rules, answers, count));
        let misses = [&hit, &missed].into_iter().zip(&results).map(|(all, results)| {
            all.len() * results.iter().filter(|&&is_hit| !is_hit).count() / results.len().max(1)
        });
        (misses.sum::<usize>(), results)
    };
    // Most extensions fix nothing, or break far more than there is to fix.
    let affordable = 2 * ROUGH_SAMPLE * missed.len() / hit.len().max(1);
    let hopeful = extensions(base, mistakes).filter(|rules| {
        spread(&missed, HOPEFUL_SAMPLE).any(|answer| gives(rules, answer))
            && spread(&hit, ROUGH_SAMPLE)
                .filter(|answer| !gives(rules, answer))
                .nth(affordable)
                .is_none()
    });
    let mut rough: Vec<_> =
        hopeful.map(|rules| (estimate(&rules, ROUGH_SAMPLE).0, rules)).collect();
    rough.sort_by_key(|&(misses, _)| misses);
    let mut behaviours = HashSet::new();
    let fine = rough.into_iter().take(4 * EXTENDED_MISTAKES).filter_map(|(_, rules)| {
        let (misses, results) = estimate(&rules, FINE_SAMPLE);
        behaviours.insert(results).then_some((misses, rules))
    });
    fine.collect()
}

/// At most `count` items from all over the list, but mostly from its start: short chases are quick
/// to play, and seldom meet two mistakes.
fn spread<'a, T>(items: &'a [&'a T], count: usize) -> impl Iterator<Item = &'a T> {
    let count = count.min(items.len());
    (0..count).map(move |at| items[at + (items.len() - count) * at * at / (count * count)])
}
