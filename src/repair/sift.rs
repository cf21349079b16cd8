//! Tries changes by the hundred in quick builds, and gives the fitness of those that do better.

use std::time::Duration;

use itertools::Itertools;

use super::checks::Stage;
use super::fitness::Fitness;
use super::job::{Job, Judged, time_for};
use super::thresholds::{FEW_CHANGES, FINALISTS, PROBE_SLACK, SCREEN_CASES};
use crate::Test;
use crate::source::quick::{Bench, Version};
use crate::source::{Code, Edit};
use crate::suite::parallel::{cores, side_by_side};

/// How the source does on an input before any of the changes, and how long they may take there.
#[derive(Clone)]
pub(super) struct Failure {
    test: Test,
    pub fitness: Fitness,
    limit: Duration,
}

pub(super) struct Baseline {
    /// On the first probe that it fails, or else on the last.
    pub probe: Failure,
    /// On a short input that it fails in the same way. Most changes get no further.
    screen: Failure,
}

pub(super) struct Sieve<'a> {
    pub job: &'a Job<'a>,
    pub probes: &'a [Test],
    pub code: &'a Code,
    /// Insertions that log its cells.
    pub log: Vec<Edit>,
}

/// Edits, and whether they have to pass the screen.
pub(super) type Entrant<'a> = (&'a [Edit], bool);

impl Sieve<'_> {
    fn alone(&self, code: &Code) -> Judged<Option<Bench>> {
        self.job.bench(code, &[&Version::new(code, Vec::new())])
    }

    /// `None` if the source does not build in this way.
    pub fn baseline(&self) -> Judged<Option<Baseline>> {
        let Some(bench) = self.alone(&self.code.with(&self.log))? else { return Ok(None) };
        let warden = &mut self.job.warden()?;
        let mut judged = |test: &Test, probe: usize| {
            let seen = bench.plain(warden, test)?;
            let (fitness, limit) = (Fitness::new(test, probe, &seen), time_for(test, &seen));
            Judged::Ok(Failure { test: test.clone(), fitness, limit })
        };
        let mut probe = judged(&self.probes[0], 0)?;
        while probe.fitness.left() == 0 && probe.fitness.probe + 1 < self.probes.len() {
            probe = judged(&self.probes[probe.fitness.probe + 1], probe.fitness.probe + 1)?;
        }
        let (cases, mazes) = (probe.fitness.failing_cases(), probe.test.mazes());
        let picked = cases.iter().take(SCREEN_CASES).map(|&case| mazes[case].clone()).collect();
        let first = cases.iter().min().map(|case| probe.test.first(mazes.len().min(case + 2)));
        let shorter = first.map(|first| [Test::new(picked), first]).into_iter().flatten();
        for test in shorter.chain(self.job.shown()) {
            if test.input().len() < probe.test.input().len()
                && let screen = judged(&test, 0)?
                && screen.fitness.stage() == probe.fitness.stage()
            {
                return Ok(Some(Baseline { probe, screen }));
            }
        }
        Ok(Some(Baseline { screen: probe.clone(), probe }))
    }

    /// For each entrant, its fitness if it builds and passes the screen.
    pub fn sift(
        &self,
        entrants: &[Entrant],
        baseline: Option<&Baseline>,
    ) -> Judged<Vec<Option<Fitness>>> {
        let logged = self.code.with(&self.log);
        let moved = |edits: &[Edit]| edits.iter().map(|edit| shifted(edit, &self.log)).collect();
        let versions = entrants.iter().map(|own| Version::new(&logged, moved(own.0))).collect_vec();
        let (shared, alone): (Vec<_>, Vec<_>) =
            (0..versions.len()).partition(|&at| versions[at].parts.is_some());
        let lanes = shared.len().div_ceil(FEW_CHANGES).min(cores());
        let lane = |lane| shared.iter().copied().skip(lane).step_by(lanes).collect_vec();
        let batches = (0..lanes).map(lane).chain(alone.iter().map(|&at| vec![at])).collect_vec();

        let run = |at: usize| {
            let (mut waiting, mut results) = (vec![&batches[at][..]], Vec::new());
            while let Some(batch) = waiting.pop() {
                let own = batch.iter().map(|&at| &versions[at]).collect_vec();
                let bench = match own[0].parts {
                    None => self.alone(&logged.with(&own[0].edits)),
                    Some(_) => self.job.bench(&logged, &own),
                };
                let halves = batch.chunks(batch.len() / 2 + 1);
                match bench? {
                    Some(bench) => results.extend(self.run(&bench, batch, entrants, baseline)?),
                    // Some version breaks the build, and the compiler does not say which.
                    None => waiting.extend(halves.filter(|_| batch.len() > FEW_CHANGES)),
                }
            }
            Judged::Ok(results)
        };
        let mut all = vec![None; entrants.len()];
        for results in side_by_side(batches.len(), cores(), run) {
            results?.into_iter().for_each(|(at, fitness)| all[at] = Some(fitness));
        }
        Ok(all)
    }

    /// `batch` has the place among the entrants for each version of the bench.
    fn run(
        &self,
        bench: &Bench,
        batch: &[usize],
        entrants: &[Entrant],
        baseline: Option<&Baseline>,
    ) -> Judged<Vec<(usize, Fitness)>> {
        let (warden, mut results) = (&mut self.job.warden()?, Vec::new());
        let built = (0..batch.len()).filter(|&at| bench.builds(at));
        let (screened, mut left): (Vec<_>, Vec<_>) = built.partition(|&at| entrants[batch[at]].1);
        if let Some(Failure { test, fitness, limit }) = baseline.map(|own| &own.screen) {
            let stage = fitness.stage().unwrap_or(Stage::Form);
            let gains = |seen| Fitness::new(test, fitness.probe, &seen).gains_in(fitness, stage);
            let runs = screened.iter().zip(bench.run(warden, &screened, test, *limit)?);
            left.extend(runs.filter_map(|(&at, seen)| gains(seen).then_some(at)).take(FINALISTS));
        }
        for (probe, test) in self.probes.iter().enumerate() {
            let known = baseline.map(|own| &own.probe).filter(|own| own.fitness.probe == probe);
            let limit = known.map_or(self.job.time_limit() / 2, |own| own.limit + PROBE_SLACK);
            let runs = bench.run(warden, &left, test, limit)?;
            for (at, seen) in std::mem::take(&mut left).into_iter().zip(runs) {
                match Fitness::new(test, probe, &seen) {
                    own if own.left() == 0 && probe + 1 < self.probes.len() => left.push(at),
                    own => results.push((batch[at], own)),
                }
            }
        }
        Ok(results)
    }
}

/// The same edit of a text that has had the `insertions`.
fn shifted(edit: &Edit, insertions: &[Edit]) -> Edit {
    let added = |is_before: &dyn Fn(usize) -> bool| -> usize {
        insertions.iter().filter(|at| is_before(at.span.start)).map(|at| at.text.len()).sum()
    };
    let (start, end) = (edit.span.start, edit.span.end);
    let span = start + added(&|at| at <= start)..end + added(&|at| at <= start || at < end);
    Edit { span, text: edit.text.clone() }
}
