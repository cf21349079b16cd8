//! Looks for the changes that fix a source, the most promising candidate first.
//!
//! Each round either sifts more changes to a candidate, or makes a candidate of a change that did well. A
//! candidate that has been sifted for nothing sinks, so a false step costs time but not the patch.

use std::collections::HashSet;

use super::Job;
use super::bench::Workshop;
use super::candidate::{Candidate, Step, all_edits};
use super::edits::{Change, changes};
use super::outline::Outline;
use super::proof::{Prover, Refutation};
use super::sift::{FAILS_ELSEWHERE, Hopeful, sift, slowness};
use super::suspects::{Lead, of_moves};
use super::values::parting;
use super::watch::watch;
use crate::diagnose::finding::{Finding, Pitfall, Strength};
use crate::source::program::OnProgress;
use crate::source::{Trouble, suspects};
use crate::suite::parallel::{cores, side_by_side};
use crate::text::amount;

/// Three mistakes, of which one may take two changes.
const MOST_STEPS: usize = 4;

/// How many changes of a round are followed up, beside those that pass everything so far.
const FOLLOWED: usize = 2;

/// A candidate with a new mistake for an old one starts as low as one that was sifted so often in vain.
const ROUNDS_FOR_A_TRADE: u32 = 4;

struct Branch {
    candidate: Candidate,
    untried: Vec<Change>,
    /// Changes that did better than the candidate, the best first.
    hopefuls: Vec<Hopeful>,
    rounds: u32,
    is_sifted: bool,
    lead: Option<Lead>,
}

impl Branch {
    /// Changes on the lines that its own cells point at are tried sooner.
    fn watch(&mut self, job: &Job) -> Result<(), Trouble> {
        let (code, outline) = (&self.candidate.code, Outline::new(&self.candidate.code));
        let watch = watch(job, &outline)?;
        let parting = watch.as_ref().and_then(|watch| parting(&watch.steps));
        let suspects = parting.map(|parting| of_moves(&outline, parting, None)).unwrap_or_default();
        for change in &mut self.untried {
            let is_there = |line| suspects.iter().any(|suspect| suspect.line == line);
            if change.edits.iter().any(|edit| is_there(code.line_at(edit.span.start))) {
                change.cost = change.cost.saturating_sub(2);
            }
        }
        self.untried.sort_by_cached_key(|change| change.cost + slowness(code, change));
        self.candidate.watch = watch;
        Ok(())
    }

    /// Tries one more round of its changes, and says how many.
    fn sift(&mut self, job: &Job, workshop: &Workshop) -> Result<usize, Trouble> {
        if !self.is_sifted && self.candidate.is_worth_watching() {
            self.watch(job)?;
        }
        let before = self.untried.len();
        let mut found = sift(job, workshop, &self.candidate, &mut self.untried, !self.is_sifted)?;
        found.sort_by_key(Hopeful::rank);
        for Hopeful { change, left, .. } in &found {
            // A likelier change is the lead until another does clearly better.
            let beats = |left: &f64| self.lead.as_ref().is_none_or(|lead| *left < 0.8 * lead.left);
            if let Some(left) = left.filter(beats) {
                let lines =
                    change.edits.iter().map(|edit| self.candidate.code.line_at(edit.span.start));
                self.lead = Some(Lead { lines: lines.collect(), left });
            }
        }
        let mut outputs = HashSet::new();
        found.retain(|hopeful| hopeful.distance == 0 || outputs.insert(hopeful.printed.clone()));
        found.truncate(FOLLOWED.max(found.iter().filter(|hopeful| hopeful.distance == 0).count()));
        self.hopefuls.append(&mut found);
        self.hopefuls.sort_by_key(Hopeful::rank);
        (self.rounds, self.is_sifted) = (self.rounds + 1, true);
        Ok(before - self.untried.len())
    }
}

#[derive(Default)]
pub(super) struct Search {
    branches: Vec<Branch>,
    prover: Prover,
    pub tried: usize,
    /// Steps that passed the probes, and whose proof has not ended.
    pub unproved: Option<Vec<Step>>,
}

impl Search {
    /// The steps of a proved patch. The caller sees the best so far in `self`, however this ends.
    pub fn run(&mut self, job: &Job, progress: OnProgress) -> Result<Option<Vec<Step>>, Trouble> {
        let warden = &mut job.warden()?;
        let workshop = Workshop::new(job.standards()?, job.plan.memory_limit, job.time_limit())?;
        let mut tasks = side_by_side(2, cores(), |task| match task {
            0 => Candidate::new(job, &mut job.warden()?, Vec::new()),
            _ => {
                workshop.flags(&mut job.warden()?, &job.code);
                Ok(None)
            }
        });
        let (Some(mut root), Some(diagnosis)) = (tasks.swap_remove(0)?, &job.report.diagnosis)
        else {
            return Ok(None);
        };
        // The check saw more than the probe does, but perhaps of another mistake.
        let is_hidden = root.counterexample.is_none();
        if is_hidden {
            root.refuted(
                job,
                warden,
                Refutation { test: diagnosis.trial().test.clone(), faults: Vec::new() },
            )?;
        }
        if is_hidden || diagnosis.rules().is_some() || root.findings.is_empty() {
            root.findings = job.report.findings().into_iter().cloned().collect();
        }
        self.add(job, root, 0);

        while let Some((at, is_hopeful)) = self.most_promising() {
            progress(&text!(
                "looking for a patch: {} tried",
                "正在寻找改法：已尝试 {}",
                amount(self.tried, text!("change", "种改动"))
            ));
            let branch = &mut self.branches[at];
            if !is_hopeful {
                self.tried += branch.sift(job, &workshop)?;
                continue;
            }
            let hopeful = branch.hopefuls.remove(0);
            let Some(steps) = branch.candidate.steps_with(job, &hopeful.change) else { continue };
            let Some(mut candidate) = Candidate::new(job, warden, steps)?
                .filter(|candidate| !rests_on_luck(candidate, &branch.candidate))
            else {
                continue;
            };
            if candidate.counterexample.is_none() {
                progress(&text!("proving a patch", "正在验证改法"));

                candidate = without_needless_steps(job, candidate)?;
                self.unproved = Some(candidate.steps.clone());
                if let Some(steps) = self.without_evident_steps(job, &candidate)? {
                    return Ok(Some(steps));
                }
                let Some(refutation) =
                    self.prover.refute(job, &candidate.code, &candidate.built)?
                else {
                    return Ok(self.unproved.take());
                };
                self.unproved = None;
                candidate.refuted(job, warden, refutation)?;
            }
            let parent = &self.branches[at].candidate;
            candidate.judge_last_step(parent, hopeful.moves);
            // Better moves may give no more right answers, and even other wrong ones.
            let moves_better = hopeful.moves.is_some();
            let is_a_trade = candidate.trades_a_mistake(parent) && !moves_better;
            if moves_better {
                candidate.promise = candidate.promise.min(2 * hopeful.distance);
            }
            if !self.branches.iter().any(|known| known.candidate.behaves_as(&candidate)) {
                self.add(job, candidate, if is_a_trade { ROUNDS_FOR_A_TRADE } else { 0 });
            }
        }
        Ok(None)
    }

    /// An index may have gone out of bounds only through a mistake that a later step fixes. The
    /// probes cannot tell, so this takes a proof.
    fn without_evident_steps(
        &self,
        job: &Job,
        candidate: &Candidate,
    ) -> Result<Option<Vec<Step>>, Trouble> {
        let steps = Vec::from_iter(candidate.steps.iter().filter(|step| !step.is_evident).cloned());
        if steps.is_empty() || steps.len() == candidate.steps.len() {
            return Ok(None);
        }
        Ok(match Candidate::new(job, &mut job.warden()?, steps)? {
            Some(shorter)
                if shorter.counterexample.is_none()
                    && self.prover.refute(job, &shorter.code, &shorter.built)?.is_none() =>
            {
                Some(shorter.steps)
            }
            _ => None,
        })
    }

    fn add(&mut self, job: &Job, candidate: Candidate, rounds: u32) {
        let is_open =
            |found: &&Finding| candidate.steps.is_empty() || found.strength() == Strength::InSource;
        let findings = Vec::from_iter(
            candidate
                .findings
                .iter()
                .chain(job.report.findings().into_iter().filter(is_open))
                .cloned(),
        );
        let mut untried = match candidate.steps.len() {
            ..MOST_STEPS => {
                changes(&Outline::new(&candidate.code), &findings, &candidate.built.said)
            }
            _ => Vec::new(),
        };
        untried.retain(|change| {
            change.edits.iter().all(|edit| candidate.original(edit.span.clone()).is_some())
        });
        untried.sort_by_cached_key(|change| change.cost + slowness(&candidate.code, change));
        let evident = untried.extract_if(.., |change| change.is_evident);
        let hopefuls = evident
            .map(|change| Hopeful {
                change,
                distance: candidate.distance / 4,
                printed: None,
                moves: None,
                left: None,
            })
            .collect();
        self.branches.push(Branch {
            candidate,
            untried,
            hopefuls,
            rounds,
            is_sifted: false,
            lead: None,
        });
    }

    /// The place of a branch, and whether to follow its best change up or to sift more.
    fn most_promising(&self) -> Option<(usize, bool)> {
        let rank = |harm: usize, doubts: usize, rounds: u32| {
            harm as f64 * 1.4f64.powi(doubts as i32) * f64::from(1 + rounds).powf(0.7)
        };
        let options = self.branches.iter().enumerate().flat_map(
            |(at, Branch { candidate, untried, hopefuls, rounds, .. })| {
                let doubts = candidate.steps.iter().filter(|step| !step.is_sound).count();
                let follow =
                    hopefuls.first().map(|best| (rank(best.distance, doubts + 1, 0), at, true));
                let more = untried.first().map(|_| {
                    (rank(candidate.promise + FAILS_ELSEWHERE, doubts, *rounds), at, false)
                });
                [follow, more].into_iter().flatten()
            },
        );
        options
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, at, is_hopeful)| (at, is_hopeful))
    }

    /// The candidate that has come furthest by sound steps alone. The source as it was given is one.
    pub fn furthest(&self) -> Option<(&Candidate, Option<&Lead>)> {
        let is_sound = |branch: &&Branch| branch.candidate.steps.iter().all(|step| step.is_sound);
        let sound = self.branches.iter().filter(is_sound);
        // A fixed mistake may leave more wrong answers than there were.
        let is_last = |branch: &&Branch| {
            let own = all_edits(&branch.candidate.steps);
            let mut others = sound.clone().map(|other| all_edits(&other.candidate.steps));
            !others.any(|other| other.len() > own.len() && other.starts_with(&own))
        };
        let harm = |Branch { candidate, .. }: &&Branch| {
            (candidate.harms.iter().sum::<usize>(), candidate.steps.len())
        };
        let branch = sound.clone().filter(is_last).min_by_key(harm)?;
        Some((&branch.candidate, branch.lead.as_ref()))
    }
}

/// A value that is no longer set may pass every test here, and none elsewhere.
fn rests_on_luck(candidate: &Candidate, parent: &Candidate) -> bool {
    let count = |candidate: &Candidate| {
        suspects(&candidate.code, &candidate.built.said)
            .iter()
            .filter(|suspect| matches!(suspect.pitfall, Pitfall::Unset(_) | Pitfall::NoReturn))
            .count()
    };
    count(candidate) > count(parent)
}

/// Takes out each earlier step in turn. It may have only seemed to help; and if it is needed, the candidate
/// without it has just its mistake, which gives the truest reason.
fn without_needless_steps(job: &Job, mut candidate: Candidate) -> Result<Candidate, Trouble> {
    let without = |at: usize| {
        let mut steps = candidate.steps.clone();
        let (step, warden) = (steps.remove(at), &mut job.warden()?);
        let mut shorter = if step.is_evident { None } else { Candidate::new(job, warden, steps)? };
        if let Some(shorter) = shorter.as_mut().filter(|shorter| shorter.counterexample.is_none()) {
            shorter.learn(job, warden, &step.counterexample)?;
        }
        Ok::<_, Trouble>(shorter)
    };
    let candidates = side_by_side(candidate.steps.len() - 1, cores(), without);
    for (at, shorter) in candidates.into_iter().enumerate() {
        let Some(shorter) = shorter? else { continue };
        match shorter.reason() {
            Some(reason) => candidate.steps[at].seen_reason = reason,
            None => return without_needless_steps(job, shorter),
        }
    }
    Ok(candidate)
}
