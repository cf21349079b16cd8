//! Searches for rules that reproduce every answer of a solution.
//!
//! Every set of up to three misreadings is tried. The settings are too many for that: each is tried
//! alone, and those that come nearest to the answers are given a second, and then a third.

use std::collections::HashSet;

use super::blame;
use super::evidence::Answer;
use crate::Rules;
use crate::part::Part;
use crate::rules::Slip;

const MOST_SLIPS: usize = 3;

/// How many of the nearest single slips are each tried with every second one.
const EXTENDED: usize = 24;

/// How many right and how many wrong answers rank rules at first, and then the best of them.
const ROUGH: usize = 12;
const FINE: usize = 100;

/// Rules need this many answers behind them, and this many wrong ones, or they may fit by chance.
const ENOUGH_ANSWERS: usize = 20;
const ENOUGH_WRONG: usize = 3;

/// All the smallest rule sets that are found to fit, the likelier ones first.
pub(crate) fn fits(answers: &[Answer]) -> Vec<Rules> {
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    if answers.len() < ENOUGH_ANSWERS || wrong < ENOUGH_WRONG {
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
    let named = misreadings(&mut is_fit);
    if named.is_empty() { settings(&answers, &mut is_fit) } else { named }
}

pub(crate) fn gives(rules: &Rules, answer: &Answer) -> bool {
    rules.outcome(answer.maze).as_printed() == answer.said
}

fn misreadings(is_fit: &mut impl FnMut(&Rules) -> bool) -> Vec<Rules> {
    // Each set, with the later entries of the catalogue that may still join it.
    let mut sets = vec![(Rules::default(), Slip::misreadings())];
    for _ in 0..MOST_SLIPS {
        let larger = sets.into_iter().flat_map(|(rules, later)| {
            (0..later.len()).filter_map(move |next| {
                Some((rules.clone().and(&later[next]).ok()?, &later[next + 1..]))
            })
        });
        sets = larger.collect();
        let fitting: Vec<Rules> =
            sets.iter().map(|(rules, _)| rules.clone()).filter(&mut *is_fit).collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

fn settings(answers: &[Answer], is_fit: &mut impl FnMut(&Rules) -> bool) -> Vec<Rules> {
    let mut slips: Vec<_> = Slip::misreadings().iter().chain(Slip::settings()).collect();
    let mut bases = vec![Rules::default()];
    for count in 1..=MOST_SLIPS {
        let mut seen = HashSet::new();
        let larger =
            bases.iter().flat_map(|base| extensions(base, &slips)).filter(|rules| is_fit(rules));
        let fitting: Vec<Rules> = larger.filter(|rules| seen.insert(*rules.variant())).collect();
        if !fitting.is_empty() || count == MOST_SLIPS {
            return fitting;
        }
        if count == 1 && blame::findings(answers)[0].part != Part::Moves {
            slips.retain(|slip| slip.part != Part::Moves);
        }
        let mut ranking = bases.first().map_or(Vec::new(), |base| ranked(base, &slips, answers));
        ranking.sort_by_key(|&(misses, _)| misses);
        // Few solutions have three slips, so that search is narrower.
        bases = ranking.into_iter().take(EXTENDED / count.pow(2)).map(|(_, rules)| rules).collect();
    }
    Vec::new()
}

/// `base` with each slip that it can take.
fn extensions(base: &Rules, slips: &[&'static Slip]) -> impl Iterator<Item = Rules> {
    slips.iter().filter_map(|slip| base.clone().and(slip).ok()).filter(move |rules| rules != base)
}

/// Extensions that fix some of the answers that `base` misses, with how many they would still
/// miss. Of those that do alike, only the first is kept.
fn ranked(base: &Rules, slips: &[&'static Slip], answers: &[Answer]) -> Vec<(usize, Rules)> {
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
    let affordable = 2 * ROUGH * missed.len() / hit.len().max(1);
    let hopeful = extensions(base, slips).filter(|rules| {
        spread(&missed, 8).any(|answer| gives(rules, answer))
            && spread(&hit, ROUGH).filter(|answer| !gives(rules, answer)).nth(affordable).is_none()
    });
    let mut rough: Vec<_> = hopeful.map(|rules| (estimate(&rules, ROUGH).0, rules)).collect();
    rough.sort_by_key(|&(misses, _)| misses);
    let mut behaviours = HashSet::new();
    let fine = rough.into_iter().take(4 * EXTENDED).filter_map(|(_, rules)| {
        let (misses, results) = estimate(&rules, FINE);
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
