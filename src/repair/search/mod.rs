//! Takes mistakes one at a time, until a patch is proved.
//!
//! A patch is followed up only if it makes a check pass, or rewrites a part: with that part right,
//! another mistake may stand alone. Once a patch is proved, small edits get the chance to take the
//! place of each rewrite. Nothing here knows of sources or compilers.

use super::effect::Effect;
use super::job::Judged;
use super::patch::{Change, Nature, Patch};
use super::thresholds::{FOLLOWED, MOST_CHANGES, ROUND_IN_VAIN, ROUNDS_TO_TAKE_BACK};

/// A patch that has lost nothing by its last change.
pub(super) struct Tried {
    pub patch: Patch,
    /// How many checks it is not known to pass.
    pub left: usize,
    pub is_gain: bool,
}

pub(super) trait Judge {
    /// A patch, with the changes that are still to be tried on it.
    type Candidate;

    /// With `instead_of`, only smaller changes in the place of that rewrite. `None` if it does not build.
    fn open(
        &mut self,
        patch: &Patch,
        instead_of: Option<&Change>,
    ) -> Judged<Option<Self::Candidate>>;

    /// Tries some more of its small edits, and gives the most natural first. `None` once all are tried.
    fn round(&mut self, candidate: &mut Self::Candidate) -> Judged<Option<Vec<Tried>>>;

    /// Tries its rewrites, the first time that it is asked.
    fn rewrites(&mut self, candidate: &mut Self::Candidate) -> Judged<Vec<Tried>>;

    /// For each patch, what goes wrong on the probes.
    fn effects(&mut self, patches: &[Patch]) -> Judged<Vec<Vec<Effect>>>;

    /// An input that refutes it joins the probes.
    fn proves(&mut self, patch: &Patch) -> Judged<bool>;
}

/// What is known so far, however the search ends.
#[derive(Default)]
pub(super) struct Found {
    pub proved: Option<Patch>,
    /// Changes that are true by themselves, and made a check pass.
    pub certain: Patch,
}

struct Branch<C> {
    patch: Patch,
    candidate: Option<C>,
    /// The lowest goes first.
    turn: usize,
}

pub(super) fn search(judge: &mut impl Judge, found: &mut Found) -> Judged<()> {
    let mut starts = vec![Tried { patch: Patch::default(), left: 0, is_gain: true }];
    found.proved = complete(judge, &mut starts, None, &mut found.certain)?;
    let mut at = 0;
    while let Some(patch) = &found.proved
        && let Some(change) = patch.changes.get(at)
    {
        let mut smaller = None;
        if change.rewrites().is_some() {
            // Small edits that have been seen to help go first.
            let is_smaller = |own: &Change| own.rewrites() < change.rewrites();
            starts.retain(|one| one.is_gain && one.patch.changes.iter().all(is_smaller));
            starts.truncate(1);
            let left = starts.first().map_or(0, |one| one.left);
            starts.push(Tried { patch: patch.without(at), left, is_gain: true });
            smaller = complete(judge, &mut starts, Some(change), &mut Patch::default())?;
        }
        match smaller {
            Some(smaller) => (found.proved, at) = (Some(smaller), 0),
            None => at += 1,
        }
    }
    Ok(())
}

/// A proved patch that adds to one of the `starts`. It leaves there what else its last round has found.
fn complete(
    judge: &mut impl Judge,
    starts: &mut Vec<Tried>,
    instead_of: Option<&Change>,
    certain: &mut Patch,
) -> Judged<Option<Patch>> {
    let branch = |one: Tried| Branch { patch: one.patch, candidate: None, turn: one.left };
    let mut branches = Vec::from_iter(starts.drain(..).map(branch));
    for _ in 0..instead_of.map_or(usize::MAX, |_| ROUNDS_TO_TAKE_BACK) {
        let Some(at) = (0..branches.len()).min_by_key(|&at| branches[at].turn) else { break };
        let branch = &mut branches[at];
        if branch.candidate.is_none() {
            branch.candidate = judge.open(&branch.patch, instead_of)?;
        }
        let round = branch.candidate.as_mut().map(|own| judge.round(own)).transpose()?;
        let Some((mut tried, candidate)) = round.flatten().zip(branch.candidate.as_mut()) else {
            branches.remove(at);
            continue;
        };
        // A small edit that passes some more checks may only hide what a rewrite would fix.
        if tried.iter().all(|one| one.left > 0) {
            tried.extend(judge.rewrites(candidate)?);
        }
        let (passing, mut failing): (Vec<_>, Vec<_>) =
            tried.into_iter().partition(|one| one.left == 0);
        // The source itself has no count, so it is taken for a little worse than what came of it.
        let near = failing.iter().filter(|one| one.is_gain).map(|one| one.left + 1).max();
        branch.turn = branch.turn.max(near.unwrap_or(0)) + ROUND_IN_VAIN;
        let turn = branch.turn;

        let mut passing = Vec::from_iter(passing.into_iter().map(|one| one.patch));
        while !passing.is_empty() {
            let patch = passing.remove(0);
            if let Some(proved) = prove(judge, patch.clone())? {
                failing.sort_by_key(|one| one.left);
                *starts = failing;
                return Ok(Some(proved));
            }
            // It may have fixed one mistake of two.
            failing.push(Tried { patch, left: 1, is_gain: true });
            let mut effects = judge.effects(&passing)?.into_iter();
            passing.retain(|_| effects.next().is_some_and(|effects| effects.is_empty()));
        }

        for patch in failing.iter().filter(|one| one.is_gain).map(|one| &one.patch) {
            let is_true = |change: &&Change| change.nature < Nature::Guess;
            let changes = Vec::from_iter(patch.changes.iter().filter(is_true).cloned());
            if changes.len() > certain.changes.len() {
                *certain = Patch { changes };
            }
        }
        failing.retain(|one| one.patch.changes.len() < MOST_CHANGES);
        failing.sort_by_key(|one| (!one.is_gain, one.left));
        for Tried { patch, left, is_gain } in failing.into_iter().take(FOLLOWED) {
            let turn = if is_gain { left } else { turn };
            branches.push(Branch { patch, candidate: None, turn });
        }
    }
    Ok(None)
}

/// The patch without each change that it does not need, if it passes the proof. A change that is
/// needed is told by what goes wrong when it alone is missing.
fn prove(judge: &mut impl Judge, mut patch: Patch) -> Judged<Option<Patch>> {
    let shorter = Vec::from_iter((0..patch.changes.len()).map(|at| patch.without(at)));
    for (at, effects) in judge.effects(&shorter)?.into_iter().enumerate() {
        match effects[..] {
            [] if shorter.len() > 1
                && let Some(proved) = prove(judge, shorter[at].clone())? =>
            {
                return Ok(Some(proved));
            }
            [] | [Effect::Unbuilt] => {}
            _ => patch.changes[at].effects = effects,
        }
    }
    Ok(judge.proves(&patch)?.then_some(patch))
}

#[cfg(test)]
mod tests;
