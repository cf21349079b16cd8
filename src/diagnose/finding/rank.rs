//! The one order of findings.

use super::{
    Blame, ChaseFault, CodeFault, Condition, Finding, FindingCode, Kind, Log, Part, RunFault,
    Strength, When,
};
use crate::diagnose::judge::Grade;
use crate::diagnose::thresholds::LEAST_TELLING_SIZE;

/// The findings worth telling, the most useful first.
///
/// They go by [`Strength`], and equals keep their order. Four rules come before that:
///
/// 1. A sanitizer's fault leads if the best other finding points to memory, and the fault could
///    earn this grade. One that does no harm must not hide the mistake that does. Moves that seem
///    wrong only in large mazes point to memory too, and are left out if it leaves an array.
/// 2. A crash with no known cause is left out once a cause is named.
/// 3. A log that leaves the true chase proves a wrong move. Unless something stronger is known,
///    that refutes what the answers only suggest of the catch, the loop test and the limit.
/// 4. A pitfall that is tied to the failure leaves out the guesses at its symptoms. For a value that
///    is not set, the condition tells when that is.
pub(crate) fn ranked(findings: &[Finding], grade: Grade) -> Vec<&Finding> {
    let mistakes = findings.iter().filter(|finding| finding.strength() < Strength::Incidental);
    let best = mistakes.min_by_key(|finding| finding.strength());

    let is_overrun =
        best.is_some_and(|best| {
            matches!(
                best.kind,
                Kind::ChaseFault(ChaseFault::Blamed { blame: Blame::Moves(_), least_size, .. })
                    if least_size >= LEAST_TELLING_SIZE
            )
        }) && findings.iter().any(|finding| finding.code() == FindingCode::OutOfBounds);
    let leads = |finding: &Finding| match &finding.kind {
        Kind::CodeFault(fault) if fault.is_from_a_sanitizer() => {
            let is_harmful = match grade {
                Grade::RuntimeError => true,
                Grade::MemoryLimit => false,
                _ => !matches!(fault, CodeFault::Undefined(_)),
            };
            let is_memory = |best: &Finding| matches!(best.part(), Part::Memory | Part::Crash);
            is_harmful && (is_overrun || best.is_none_or(is_memory))
        }
        _ => false,
    };
    let has_cause = findings.iter().any(|finding| matches!(finding.kind, Kind::CodeFault(_)));
    let pitfall = best.filter(|best| matches!(best.kind, Kind::Cause(_)));
    let is_unset = pitfall.is_some_and(|pitfall| pitfall.code() == FindingCode::UnsetValue);
    let has_wrong_move = best.is_some_and(|best| matches!(best.kind, Kind::Log(Log::Parts { .. })));
    let is_outdated = |finding: &Finding| match finding.kind {
        Kind::Cause(_) | Kind::ChaseFault(ChaseFault::Exact(_)) if pitfall.is_some() => false,
        Kind::CodeFault(_) if let Some(pitfall) = pitfall => finding.line == pitfall.line,
        Kind::Condition(Condition { when: When::Event(_), .. }) if is_unset => false,
        _ if pitfall.is_some() => true,
        Kind::ChaseFault(ChaseFault::Blamed { .. }) | Kind::Condition(_) if is_overrun => true,
        Kind::RunFault(RunFault::Crashes { .. }) => has_cause,
        _ => has_wrong_move && finding.part().is_ending(),
    };

    let mut ranked = Vec::from_iter(findings.iter().filter(|finding| !is_outdated(finding)));
    ranked.sort_by_cached_key(|finding| match leads(finding) {
        true => (Strength::InSource, 1),
        false => (finding.strength(), 0),
    });
    ranked
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::diagnose::finding::tests::code_in_json;
    use crate::diagnose::finding::{Cause, Kept, Loop, Pitfall, Tried};
    use crate::problem::chase::State;
    use crate::rules::Mistake;

    fn codes<const N: usize>(findings: [Finding; N], grade: Grade) -> String {
        ranked(&findings, grade).into_iter().map(code_in_json).join(" ")
    }

    fn exact(name: &str) -> Finding {
        ChaseFault::Exact(Mistake::named(name).unwrap()).into()
    }

    fn crash() -> Finding {
        RunFault::Crashes { exit: Default::default(), is_silent: true }.into()
    }

    #[test]
    fn stronger_evidence_comes_first_and_equals_keep_their_order() {
        let findings = [
            Loop::PrintsFirstVisit.into(),
            Kept::PassesAlone.into(),
            ChaseFault::SizeOne.into(),
            crash(),
            exact("must-move"),
            exact("manhattan"),
            RunFault::Flaky.into(),
        ];
        assert_eq!(
            codes(findings, Grade::WrongAnswer),
            "flaky must-move manhattan crash size-one passes-alone first-visit-step"
        );
    }

    #[test]
    fn a_pitfall_that_is_tied_to_the_failure_replaces_the_guesses() {
        for (tried, order) in [
            (Tried::Passes, "missing-return manhattan"),
            (Tried::MayFit, "manhattan crash missing-return"),
        ] {
            let pitfall = Cause { pitfall: Pitfall::NoReturn, tried }.into();
            assert_eq!(codes([crash(), exact("manhattan"), pitfall], Grade::RuntimeError), order);
        }
    }

    #[test]
    fn a_sanitizer_leads_only_where_its_fault_can_be_the_cause() {
        let [index, overflow] = [CodeFault::BadIndex, CodeFault::Undefined]
            .map(|fault| Finding::from(fault("".into())));
        let moves =
            |least_size| ChaseFault::Blamed { blame: Blame::Moves(9), wrong: 9, least_size }.into();
        for (other, fault, grade, order) in [
            (crash(), &overflow, Grade::RuntimeError, "undefined-behaviour"),
            (RunFault::Flaky.into(), &index, Grade::WrongAnswer, "out-of-bounds flaky"),
            (RunFault::Flaky.into(), &overflow, Grade::WrongAnswer, "flaky undefined-behaviour"),
            (moves(2), &index, Grade::WrongAnswer, "wrong-moves out-of-bounds"),
            (moves(21), &index, Grade::WrongAnswer, "out-of-bounds"),
            (moves(21), &overflow, Grade::WrongAnswer, "wrong-moves undefined-behaviour"),
            (exact("manhattan"), &index, Grade::WrongAnswer, "manhattan out-of-bounds"),
            (
                RunFault::OutOfMemory { limit: 1 }.into(),
                &index,
                Grade::MemoryLimit,
                "too-much-memory out-of-bounds",
            ),
        ] {
            assert_eq!(codes([other, fault.clone()], grade), order);
        }
    }

    #[test]
    fn a_log_refutes_what_is_inferred_but_not_what_is_exact() {
        let right = State::start(2);
        let log = || Log::Parts { time: 0, logged: [right.treasure; 2], right, turn: None }.into();
        let guess = ChaseFault::Blamed { blame: Blame::LoopTest, wrong: 9, least_size: 2 }.into();
        assert_eq!(
            codes([guess, Loop::PrintsFirstVisit.into(), log()], Grade::WrongAnswer),
            "wrong-moves"
        );
        assert_eq!(
            codes([log(), exact("loop-one-early")], Grade::WrongAnswer),
            "loop-one-early wrong-moves"
        );
    }
}
