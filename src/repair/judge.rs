//! What the search asks for, done with real builds and runs.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::candidate::{Candidate, changes};
use super::effect::Effect;
use super::fitness::Fitness;
use super::job::{Job, Judged, running};
use super::outline::Outline;
use super::patch::{Change, Nature, Patch};
use super::probes::probes;
use super::proof::{Proof, Prover};
use super::roles::Roles;
use super::search::{Judge, Tried};
use super::sift::Sieve;
use super::survey::survey;
use crate::Test;
use crate::diagnose::finding::Finding;
use crate::rules::Part;
use crate::source::program::OnProgress;
use crate::source::{Code, Edit};
use crate::text::amount;

pub(super) struct Judging<'a> {
    job: &'a Job<'a>,
    progress: OnProgress<'a>,
    prover: Prover,
    /// A patch has to pass them in this order. Each refutation adds one.
    probes: Vec<Test>,
    /// Each patch that has failed the proof, and what the sanitizers said.
    faults: HashMap<Vec<Edit>, Vec<Finding>>,
    /// Each patch and change that has been tried for nothing.
    barren: HashSet<[Vec<Edit>; 2]>,
    pub known: Known,
}

/// Of the source as it was given.
#[derive(Default)]
pub(super) struct Known {
    pub roles: Option<Roles>,
    pub fitness: Option<Fitness>,
    pub tried: usize,
}

impl<'a> Judging<'a> {
    pub fn new(job: &'a Job<'a>, progress: OnProgress<'a>) -> Self {
        let [quick, thorough] = probes(job.plan.tests);
        let probes = [quick].into_iter().chain(job.shown()).chain([thorough]).collect();
        let (faults, barren, known) = Default::default();
        Self { job, progress, prover: Prover::new(&job.code), probes, faults, barren, known }
    }

    /// The known ones, unless the patch may have made better ones possible.
    fn roles(&self, patch: &Patch, code: &Code) -> Judged<Option<Roles>> {
        let is_rewritten = patch.changes.iter().any(|change| change.rewrites().is_some());
        let holds = |own: &Roles| own.is_sure && (own.lead == 0 || !is_rewritten);
        let moved =
            |own: Roles| Some(Roles { step: patch.after(own.step..own.step + 1)?.start, ..own });
        let known = self.known.roles.clone().filter(holds).and_then(moved);
        known.map_or_else(|| survey(self.job, code), |roles| Ok(Some(roles)))
    }

    fn sieve<'b>(&'b self, code: &'b Code, log: Vec<Edit>) -> Sieve<'b> {
        Sieve { job: self.job, probes: &self.probes, code, log }
    }

    fn tried(&mut self, candidate: &Candidate, changes: Vec<Change>) -> Judged<Vec<Tried>> {
        let entrants = changes.iter().map(|own| (&own.edits[..], own.nature == Nature::Guess));
        let sieve = self.sieve(&candidate.code, candidate.log.clone());
        let results = sieve.sift(&entrants.collect_vec(), Some(&candidate.baseline))?;
        self.known.tried += changes.len();
        let mut kept = Vec::new();
        for (change, fitness) in changes.into_iter().zip(results) {
            let key = [candidate.patch.edits(), change.edits.clone()];
            match fitness.and_then(|fitness| candidate.judged(change, fitness)) {
                Some(one) => kept.push(one),
                None => drop(self.barren.insert(key)),
            }
        }
        Ok(candidate.best(&self.job.code, kept))
    }
}

impl Judge for Judging<'_> {
    type Candidate = Candidate;

    fn open(&mut self, patch: &Patch, instead_of: Option<&Change>) -> Judged<Option<Candidate>> {
        self.job.in_time()?;
        let code = running(self.job.code.with(&patch.edits()));
        let roles = self.roles(patch, &code)?;
        let outline = Outline::new(&code, roles.as_ref());
        let log = outline.log_of_cells().unwrap_or_default();
        let Some(baseline) = self.sieve(&code, log.clone()).baseline()? else { return Ok(None) };
        let fitness = &baseline.probe.fitness;
        if patch.changes.is_empty() {
            (self.known.roles, self.known.fitness) = (roles.clone(), Some(fitness.clone()));
        }
        let faults = self.faults.get(&patch.edits()).cloned().unwrap_or_default();
        let is_new = |own: &Change| !self.barren.contains(&[patch.edits(), own.edits.clone()]);
        let all = changes(self.job, (patch, &outline, fitness), instead_of, &faults)?;
        let [untried, rewrites] = all.map(|all| all.into_iter().filter(is_new).collect());
        let patch = patch.clone();
        Ok(Some(Candidate { patch, code, log, baseline, untried, rewrites, rounds: 0 }))
    }

    fn round(&mut self, candidate: &mut Candidate) -> Judged<Option<Vec<Tried>>> {
        let count = amount(self.known.tried, text!("change", "种改动"));
        let stage = text!("looking for a patch: {count} tried", "正在寻找改法：已尝试 {count}");
        (self.progress)(&stage);
        // It may have been too slow only among the other versions of a build.
        let is_unproved = |edits: Vec<Edit>| !edits.is_empty() && !self.faults.contains_key(&edits);
        if candidate.baseline.probe.fitness.left() == 0 && is_unproved(candidate.patch.edits()) {
            return Ok(Some(vec![Tried {
                patch: candidate.patch.clone(),
                left: 0,
                is_gain: true,
            }]));
        }
        if candidate.untried.is_empty() && candidate.rewrites.is_empty() {
            return Ok(None);
        }
        let changes = candidate.next_round();
        self.tried(candidate, changes).map(Some)
    }

    fn rewrites(&mut self, candidate: &mut Candidate) -> Judged<Vec<Tried>> {
        let changes = std::mem::take(&mut candidate.rewrites);
        self.tried(candidate, changes)
    }

    fn effects(&mut self, patches: &[Patch]) -> Judged<Vec<Vec<Effect>>> {
        let (edits, code) = (patches.iter().map(Patch::edits).collect_vec(), &self.job.code);
        let effects =
            |own: Option<Fitness>| own.map_or(vec![Effect::Unbuilt], |at| at.first_effects());
        if edits == [[]] {
            // One run cannot tell that a case fails only after another, and `check` can.
            let part = self.job.report.findings().first().map(|first| first.part());
            let kept = (part == Some(Part::BetweenCases)).then(|| vec![Effect::Kept]);
            return Ok(vec![kept.unwrap_or_else(|| effects(self.known.fitness.clone()))]);
        }
        let log = Outline::new(code, self.known.roles.as_ref()).log_of_cells().unwrap_or_default();
        let entrants = edits.iter().map(|edits| (&edits[..], false)).collect_vec();
        Ok(self.sieve(code, log).sift(&entrants, None)?.into_iter().map(effects).collect())
    }

    fn proves(&mut self, patch: &Patch) -> Judged<bool> {
        (self.progress)(&text!("proving a patch", "正在验证改法"));
        let code = running(self.job.code.with(&patch.edits()));
        match self.prover.proof(self.job, &code, &self.probes[1..])? {
            Proof::Holds => return Ok(true),
            Proof::Unsound => drop(self.faults.insert(patch.edits(), Vec::new())),
            Proof::Refuted(test, faults) => {
                self.probes.extend((!self.probes.contains(&test)).then_some(test));
                self.faults.insert(patch.edits(), faults);
            }
        }
        Ok(false)
    }
}
