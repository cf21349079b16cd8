//! A source with a patch, and the changes that are still to be tried on it, in their order.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::checks::Stage;
use super::edits::{self, REMOVED};
use super::effect::Effect;
use super::fitness::Fitness;
use super::job::{Job, Judged};
use super::outline::Outline;
use super::patch::{Change, Nature, Patch, Rewritten};
use super::rewrite::rewrites;
use super::search::Tried;
use super::sift::Baseline;
use super::thresholds::*;
use super::{evident, focus};
use crate::diagnose::finding::Finding;
use crate::source::quick::Version;
use crate::source::{Code, Edit, Role};
use crate::suite::parallel::cores;

pub(super) struct Candidate {
    pub patch: Patch,
    pub code: Code,
    /// Insertions that log its cells.
    pub log: Vec<Edit>,
    pub baseline: Baseline,
    pub untried: Vec<Change>,
    pub rewrites: Vec<Change>,
    pub rounds: usize,
}

/// The small edits and the rewrites for a source that does so. `faults` are what the sanitizers said.
pub(super) fn changes(
    job: &Job,
    (patch, outline, fitness): (&Patch, &Outline, &Fitness),
    instead_of: Option<&Change>,
    faults: &[Finding],
) -> Judged<[Vec<Change>; 2]> {
    // Without a log, wrong answers may come from anywhere.
    let stage = fitness.stage().filter(|&stage| outline.roles.is_some() || stage == Stage::Form);
    let (code, mut small) = (outline.code, evident::changes(job, patch, outline, faults));
    // If only the real build fails, any change would pass here. Then only those with a reason count.
    match fitness.left() {
        0 => small.retain(|change| change.nature == Nature::Evident),
        _ => small.extend(edits::changes(outline, stage, || job.in_time())?),
    }
    let is_blind_to = |change: &Change, lines: &HashSet<usize>| {
        let is_there = |edit: &Edit| lines.contains(&code.line_at(edit.span.start));
        change.cause.is_none() && !change.edits.iter().any(is_there)
    };
    if let Some(rewrite) = instead_of {
        let spans = rewrite.edits.iter().filter_map(|edit| patch.after(edit.span.clone()));
        let lines = spans.flat_map(|at| code.line_at(at.start) - 1..=code.line_at(at.end) + 1);
        let lines = lines.collect();
        small.retain(|change| !is_blind_to(change, &lines));
    }
    let focus = stage.and_then(|stage| focus::lines(outline, stage));
    let mut counts = HashMap::<_, u32>::new();
    small.sort_by_cached_key(|change| {
        let is_blind = |lines| change.nature == Nature::Guess && is_blind_to(change, lines);
        let is_elsewhere = focus.as_ref().is_some_and(is_blind);
        let is_slow = change.cost > 2 && weight(code, change) > FIRST_ROUND / 4;
        let nth = counts.entry((change.kind, is_elsewhere)).and_modify(|nth| *nth += 1);
        let more = u32::from(is_elsewhere) * OTHER_PLACE + u32::from(is_slow) * OWN_BUILD;
        change.cost + more + *nth.or_default() / CHANGES_OF_A_COST
    });

    // The endings take in the loop test, and not the other way round.
    let least = patch.changes.iter().filter_map(Change::rewrites).max();
    let is_smaller = |new: &Change| instead_of.is_none_or(|old| new.rewrites() < old.rewrites());
    let mut rewrites = rewrites(outline, fitness.stage().unwrap_or(Stage::Answers));
    // A walk that fails only at the edges is her drift.
    let is_drift = fitness.first_effects() == [Effect::HerDrift];
    rewrites.retain(|change| change.rewrites() > least && is_smaller(change) && !is_drift);
    Ok([small.into_iter().unique_by(|change| change.edits.clone()).collect(), rewrites])
}

/// For how many changes it counts in a round.
fn weight(code: &Code, change: &Change) -> usize {
    let parts = Version::new(code, change.edits.clone()).parts;
    let bytes = parts.map(|parts| parts.iter().map(|part| part.2.len()).sum::<usize>());
    bytes.map_or(code.language.quick.build_cost, |bytes| 1 + bytes / BYTES_FOR_A_CHANGE)
}

impl Candidate {
    pub fn next_round(&mut self) -> Vec<Change> {
        let (code, room) = (&self.code, if self.rounds == 0 { FIRST_ROUND } else { LATER_ROUND });
        let (room, build, mut used) = (cores() * room, code.language.quick.build_cost, [0, 0]);
        let fits = |change: &mut Change| {
            if used[0] + used[1] >= room {
                // A change that only switches a statement off is known by the removal of that.
                return change.kind == REMOVED;
            }
            // Builds of their own get half, so that the many quick changes do not wait for them.
            let weight = weight(code, change);
            let fits = weight < build || used[1] == 0 || 2 * used[1] + weight <= room;
            used[usize::from(weight >= build)] += usize::from(fits) * weight;
            fits
        };
        let mut taken = self.untried.extract_if(.., fits).collect_vec();
        if code.language.quick.stops_at_syntax && !code.has_errors() {
            taken.retain(|change| !code.with(&change.edits).has_errors());
        }
        self.rounds += 1;
        taken
    }

    /// `None` unless the change makes a check pass, or is a rewrite that loses none. It comes back
    /// with the effects that it has cured, how many checks are left, and whether it is a gain.
    pub fn judged(&self, mut change: Change, after: Fitness) -> Option<(Change, usize, bool)> {
        let (before, left) = (&self.baseline.probe.fitness, after.left());
        let is_for_form = change.nature == Nature::Certain && left > 0;
        let stage = before.stage().filter(|_| !is_for_form).unwrap_or(Stage::Form);
        let is_gain =
            left == 0 || change.nature == Nature::Evident || after.gains_in(before, stage);
        change.effects = before.effects(stage, Some(&after));
        // A rewrite spoils no other part. But false endings hide wrong moves, and cut a log short.
        let shows_more = |part| part != Rewritten::Walk && after.stage() < before.stage();
        let is_sound = change.rewrites().is_some_and(|own| left < before.left() || shows_more(own));
        let is_kept = left == 0 || is_sound || after.loses_nothing(before);
        (is_kept && (is_gain || change.rewrites().is_some())).then_some((change, left, is_gain))
    }

    /// The most natural first. Two ways to fix one mistake leave the same ones, so of those that
    /// do not pass everything only the first is kept.
    pub fn best(&self, source: &Code, mut all: Vec<(Change, usize, bool)>) -> Vec<Tried> {
        let size = |edit: &Edit| {
            edit.text.trim().len().max(self.code.text[edit.span.clone()].trim().len())
        };
        all.sort_by_key(|(change, ..)| match change.rewrites() {
            None => (None, change.cost, change.edits.len(), change.edits.iter().map(size).sum()),
            part => (part, 0, 0, 0),
        });
        let is_idle = |(change, left, _): &&(Change, usize, bool)| {
            all.iter().any(|(other, own, _)| own <= left && self.switches_off(change, other))
        };
        let all = all.iter().filter(|one| !is_idle(one)).enumerate();
        let all = all.unique_by(|&(at, one)| (one.1, one.0.rewrites(), (one.1 == 0).then_some(at)));
        let tried = |(_, &(ref change, left, is_gain))| {
            Some(Tried { patch: self.patch.and(source, &self.code, change)?, left, is_gain })
        };
        all.filter_map(tried).collect()
    }

    /// Whether a change does nothing but keep the statement from running that `removal` takes out.
    fn switches_off(&self, change: &Change, removal: &Change) -> bool {
        let mut tests = self.code.all(Role::If).filter(|_| removal.kind == REMOVED);
        let gone = tests.find(|at| removal.edits[0].span.contains(&at.span().start));
        let test = gone.and_then(|at| at.condition()).map_or(0..0, |test| test.span());
        change.edits.iter().any(|edit| test.contains(&edit.span.start))
    }
}
