//! Tries changes to a candidate by the hundred, and keeps those that do better.

use super::Job;
use super::bench::{Bench, Printed, Seen, Workshop};
use super::candidate::{Candidate, printed};
use super::edits::Change;
use super::outline::Outline;
use super::probe::{Milestones, drops_an_ending, harm, harms};
use super::schema::{Hosted, hosted};
use super::trail::{Gain, Tally, played};
use super::watch::at_each_start;
use crate::Test;
use crate::source::{Code, Edit, Family, Trouble};
use crate::suite::parallel::{cores, side_by_side};

/// The text of the alternatives in one build, in bytes. A method of Java's can hold little more.
const BATCH: usize = 40_000;

/// What one run counts for in that measure, and what a build of its own does.
const RUN: usize = 60;
const OWN_BUILD: usize = 10_000;

/// So many changes are given up if they do not build together.
const FEW: usize = 24;

/// How many changes that pass the quick probe go on to the thorough one, in each build.
const FINALISTS: usize = 12;

/// From this distance on, most answers are wrong, and any change fixes a few.
const NOISY: usize = 75;

/// What is added to the distance on the quick probe if some other input is known to fail.
pub(super) const FAILS_ELSEWHERE: usize = 2;

pub(super) struct Hopeful {
    pub change: Change,
    pub distance: usize,
    /// What it prints for the quick probe.
    pub printed: Printed,
    /// Set if the candidate moves wrongly, and this clearly less so.
    pub moves: Option<Gain>,
    /// The share of the candidate's wrong moves or answers that it leaves, if it does clearly better.
    pub left: Option<f64>,
}

/// A change as edits of the source that is built, and as the parts of a schema of that.
struct Entrant<'a> {
    change: &'a Change,
    edits: Vec<Edit>,
    parts: Hosted<'a>,
}

impl Hopeful {
    /// The lower, the sooner it is followed up. Of two that do about as well, the likelier is first.
    pub fn rank(&self) -> (bool, usize, usize, usize) {
        let Change { edits, cost, .. } = &self.change;
        let size = edits.iter().map(|edit| edit.text.len().max(edit.span.len())).sum();
        (self.distance > 0, self.distance + 2 * *cost as usize, edits.len(), size)
    }
}

/// What a change costs more to try because it needs a build of its own. Hundreds of others could be
/// tried in that time, so an unlikely one waits for them.
pub(super) fn slowness(code: &Code, change: &Change) -> u32 {
    let builds_slowly = ![Family::C, Family::Python].contains(&code.language.family);
    match change.cost {
        ..=1 => 0,
        _ if !builds_slowly || hosted(code, &change.edits).is_some() => 0,
        2..=3 => 2,
        cost => cost + 2,
    }
}

/// Takes as many of the `changes` as make one round on every core, from their start.
pub(super) fn sift(
    job: &Job,
    workshop: &Workshop,
    candidate: &Candidate,
    changes: &mut Vec<Change>,
    is_first: bool,
) -> Result<Vec<Hopeful>, Trouble> {
    let family = candidate.code.language.family;
    let log = candidate.wrong_moves().and_then(|_| at_each_start(&Outline::new(&candidate.code)));
    let log = log.unwrap_or_default();
    let code = &candidate.code.with(&log);
    let mut batches = Vec::from_iter((0..cores()).map(|_| Vec::new()));
    let (mut alone, mut weight) = (Vec::new(), 0);
    let mut taken = 0;
    for change in changes.iter() {
        let edits = Vec::from_iter(change.edits.iter().map(|edit| shifted(edit, &log)));
        taken += 1;
        // These compilers name no other errors until the syntax is right, and they are slow.
        if [Family::Java, Family::Rust].contains(&family) && !code.with(&edits).is_parsed() {
            continue;
        }
        let parts = if family == Family::Python { Some(Vec::new()) } else { hosted(code, &edits) };
        weight += parts
            .as_ref()
            .map_or(if family == Family::C { OWN_BUILD / 8 } else { OWN_BUILD }, |parts| {
                RUN + parts.iter().map(|(_, text)| text.len()).sum::<usize>()
            });
        match parts {
            Some(parts) => batches[taken % cores()].push(Entrant { change, edits, parts }),
            None => alone.push(vec![Entrant { change, edits, parts: Vec::new() }]),
        }
        // The likeliest changes should not wait for a slow build of all the others.
        let parts =
            if family == Family::Python || (is_first && family == Family::Java) { 3 } else { 1 };
        if weight >= BATCH * cores() / parts {
            break;
        }
    }
    batches.retain(|batch| !batch.is_empty());
    let shared = batches.len();
    batches.append(&mut alone);
    let results = side_by_side(batches.len(), cores(), |at| {
        sift_batch(job, workshop, (candidate, code), &batches[at], at >= shared)
    });
    let hopefuls = results.into_iter().collect::<Result<Vec<_>, _>>()?;
    // Of two that do as well, the earlier wins, however many cores shared them out.
    let mut hopefuls = Vec::from_iter(hopefuls.into_iter().flatten());
    hopefuls.sort_by_cached_key(|own| changes.iter().position(|at| at.edits == own.change.edits));
    drop(batches);
    changes.drain(..taken);
    Ok(hopefuls)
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

/// `code` is the candidate's, with the log of its cells if it moves wrongly.
fn sift_batch(
    job: &Job,
    workshop: &Workshop,
    (candidate, code): (&Candidate, &Code),
    batch: &[Entrant],
    is_alone: bool,
) -> Result<Vec<Hopeful>, Trouble> {
    let warden = &mut job.warden()?;
    let bench = match code.language.family {
        Family::Python => {
            let texts = batch.iter().map(|entrant| {
                Code::unparsed(code.language, code.text_with(&entrant.edits)).copy()
            });
            Some(Bench::of_texts(workshop, warden, code, texts.collect())?)
        }
        _ if is_alone => {
            Bench::of_schema(workshop, warden, &code.with(&batch[0].edits), &[&Vec::new()])?
        }
        _ => Bench::of_schema(
            workshop,
            warden,
            code,
            &Vec::from_iter(batch.iter().map(|entrant| &entrant.parts)),
        )?,
    };
    if bench.is_none() && batch.len() > FEW {
        // Some change breaks the build, and the compiler does not say which.
        let halves = batch.chunks(batch.len().div_ceil(2));
        let found = halves.map(|half| sift_batch(job, workshop, (candidate, code), half, false));
        return Ok(found.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect());
    }
    let (Some(bench), Some(counterexample)) = (bench, &candidate.counterexample) else {
        return Ok(Vec::new());
    };
    let (probes, all) =
        (&job.probes, Vec::from_iter((0..batch.len()).filter(|&at| bench.builds(at))));
    let before = probes.distance(&counterexample.test, printed(&counterexample.run));
    let (plain, outputs) = bench.run(warden, &all, counterexample.test.input())?;
    let milestones =
        Milestones::new(&candidate.findings, &counterexample.test, printed(&counterexample.run));
    let tally = |test: &Test, seen: &Seen| Tally::of(&played(test.mazes(), &seen.log));
    let plain_moves = tally(&counterexample.test, &plain);
    let old_moves =
        candidate.wrong_moves().map(|watched| if is_alone { watched } else { &plain_moves });
    let helps = |(at, seen): (usize, Seen)| {
        let output = seen.printed.as_deref();
        let after = probes.distance(&counterexample.test, output);
        // A quick build may pass where the real one fails, and then every change would seem to help.
        let is_better = (after < before - before / 8 || milestones.has_one_in(output))
            && (is_alone || seen.printed != plain.printed);
        let moves_better =
            || old_moves.and_then(|old| tally(&counterexample.test, &seen).gain_on(old));
        (is_better || moves_better().is_some()).then_some((at, after > 0))
    };
    let (helpers, still_fail): (Vec<_>, Vec<_>) =
        all.into_iter().zip(outputs).filter_map(helps).unzip();

    let (mut hopefuls, mut finalists) = (Vec::new(), Vec::new());
    let outputs = bench.run(warden, &helpers, probes.quick.input())?.1;
    let milestones =
        Milestones::new(&candidate.findings, &probes.quick, candidate.printed.as_deref());
    for ((&at, still_fails), seen) in helpers.iter().zip(still_fail).zip(outputs) {
        let moves =
            candidate.wrong_moves().and_then(|old| tally(&probes.quick, &seen).gain_on(old));
        let printed = seen.printed;
        if drops_an_ending(&candidate.printed, &printed) {
            continue;
        }
        let mut distance = probes.distance(&probes.quick, printed.as_deref())
            + FAILS_ELSEWHERE * usize::from(still_fails);
        if milestones.has_one_in(printed.as_deref()) {
            distance = distance.min(candidate.distance / 2 + 1);
        }
        let is_no_worse = harms(&probes.quick, printed.as_deref())
            .iter()
            .zip(&candidate.harms)
            .all(|(new, old)| new <= old);
        let left = match candidate.wrong_moves() {
            Some(_) => moves.map(|gain| gain.left),
            None => Some(distance as f64 / candidate.distance as f64)
                .filter(|&left| is_no_worse && left <= 0.5),
        };
        if let Some(gain) = moves {
            distance = distance.min(1 + (gain.left * candidate.distance as f64) as usize);
        }
        // Among thousands of changes, some gain a fifth by chance.
        let most = if is_no_worse && candidate.distance < NOISY {
            candidate.distance + FAILS_ELSEWHERE - 1
        } else {
            3 * candidate.distance / 4
        };
        if distance <= most {
            finalists.extend(
                (distance == 0 && finalists.len() < FINALISTS).then_some((at, hopefuls.len())),
            );
            hopefuls.push(Hopeful {
                change: batch[at].change.clone(),
                distance: distance.max(1),
                printed,
                moves,
                left,
            });
        }
    }
    let (changes, places): (Vec<_>, Vec<_>) = finalists.into_iter().unzip();
    for (place, seen) in
        places.into_iter().zip(bench.run(warden, &changes, probes.thorough.input())?.1)
    {
        hopefuls[place].distance = harm(&probes.thorough, seen.printed.as_deref()).min(1);
    }
    // Rust infers types, so a change may build only where the old text is not beside it.
    let is_worth_a_build = |at: &usize| {
        code.language.family == Family::Rust && !bench.builds(*at) && batch[*at].change.is_aimed
    };
    for at in (0..batch.len()).filter(is_worth_a_build) {
        hopefuls.extend(sift_batch(job, workshop, (candidate, code), &batch[at..=at], true)?);
    }
    Ok(hopefuls)
}
