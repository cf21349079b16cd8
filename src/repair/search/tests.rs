//! The search against a made-up program, whose changes are letters.

use super::*;
use crate::repair::patch::Rewritten;

/// A check passes once the patch has all the letters of one of its ways. `R` is a rewrite, and
/// `s` is true by itself.
struct Program {
    rounds: &'static [&'static str],
    checks: &'static [&'static [&'static str]],
    /// A check that only the proof makes, until it has refuted a patch.
    hidden: Option<&'static [&'static str]>,
    is_hidden_known: bool,
}

fn letters(patch: &Patch) -> String {
    patch.changes.iter().map(|change| change.kind).collect()
}

fn passes(ways: &[&str], patch: &Patch) -> bool {
    ways.iter().any(|way| way.chars().all(|letter| letters(patch).contains(letter)))
}

impl Program {
    fn left(&self, patch: &Patch) -> usize {
        let known = self.checks.iter().copied().chain(self.hidden.filter(|_| self.is_hidden_known));
        known.filter(|ways| !passes(ways, patch)).count()
    }

    fn tried(&self, base: &Patch, kind: &'static str) -> Option<Tried> {
        let nature = match kind {
            "s" => Nature::Certain,
            "R" => Nature::Rewrite(Rewritten::LoopTest),
            _ => Nature::Guess,
        };
        let mut patch = base.clone();
        patch.changes.push(Change { kind, nature, ..Change::default() });
        let left = self.left(&patch);
        let is_gain = left < self.left(base);
        (!letters(base).contains(kind)).then_some(Tried { patch, left, is_gain })
    }
}

impl Judge for Program {
    type Candidate = (Patch, usize, bool);

    fn open(&mut self, patch: &Patch, old: Option<&Change>) -> Judged<Option<Self::Candidate>> {
        Ok(Some((patch.clone(), 0, old.is_none())))
    }

    fn round(&mut self, (base, done, _): &mut Self::Candidate) -> Judged<Option<Vec<Tried>>> {
        *done += 1;
        let tried = |kind| self.tried(base, kind).filter(|one| one.is_gain);
        Ok(self.rounds.get(*done - 1).map(|round| round.split(' ').filter_map(tried).collect()))
    }

    fn rewrites(&mut self, (base, _, may_rewrite): &mut Self::Candidate) -> Judged<Vec<Tried>> {
        Ok(Vec::from_iter(self.tried(base, "R").filter(|_| std::mem::take(may_rewrite))))
    }

    fn effects(&mut self, patches: &[Patch]) -> Judged<Vec<Vec<Effect>>> {
        Ok(patches.iter().map(|patch| vec![Effect::FalseLoop; self.left(patch)]).collect())
    }

    fn proves(&mut self, patch: &Patch) -> Judged<bool> {
        let is_refuted = self.hidden.is_some_and(|ways| !passes(ways, patch));
        self.is_hidden_known |= is_refuted;
        Ok(!is_refuted)
    }
}

/// The letters of the proved patch, and of the changes that are true by themselves.
fn searched(
    rounds: &'static [&str],
    checks: &'static [&[&str]],
    hidden: Option<&'static [&str]>,
) -> (Option<String>, String) {
    let mut found = Found::default();
    search(&mut Program { rounds, checks, hidden, is_hidden_known: false }, &mut found).unwrap();
    (found.proved.as_ref().map(letters), letters(&found.certain))
}

#[test]
fn mistakes_with_checks_of_their_own_are_taken_one_at_a_time() {
    assert_eq!(searched(&["x a", "b y", "c"], &[&["a"], &["b"], &["c"]], None).0.unwrap(), "abc");
}

#[test]
fn a_rewrite_lets_the_other_of_two_mistakes_show_and_is_then_taken_back() {
    assert_eq!(searched(&["a b"], &[&["ab", "Rb"]], None).0.unwrap(), "ba");
}

#[test]
fn a_rewrite_stays_only_where_no_small_edit_passes() {
    assert_eq!(searched(&["x", "a"], &[&["R", "a"]], None).0.unwrap(), "a");
    assert_eq!(searched(&["x", "y"], &[&["R"]], None).0.unwrap(), "R");
}

#[test]
fn a_change_that_a_later_one_makes_needless_is_dropped() {
    assert_eq!(searched(&["x", "a"], &[&["x", "a"], &["a"]], None).0.unwrap(), "a");
}

#[test]
fn a_patch_that_only_passes_the_probes_gives_way_or_is_added_to() {
    assert_eq!(searched(&["x a"], &[&["x", "a"]], Some(&["a"])).0.unwrap(), "a");
    assert_eq!(searched(&["a b"], &[&["a"]], Some(&["b"])).0.unwrap(), "ab");
}

#[test]
fn with_no_proof_only_what_is_true_by_itself_is_left() {
    assert_eq!(searched(&["a s"], &[&["a"], &["s"], &[]], None), (None, "s".into()));
}
