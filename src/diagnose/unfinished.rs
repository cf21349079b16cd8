//! Why a solution did not run to a proper end.

use std::time::Duration;

use super::LastWords;
use crate::diagnose::finding::{Finding, RunFault};
use crate::diagnose::judge::{Counterexample, End, Grade, IDLE_LIMITS, Misprint, Start};

pub(super) fn findings(
    example: &Counterexample,
    limit: Duration,
    last_words: LastWords,
) -> Vec<Finding> {
    let (trial, run) = (&example.trial, &example.trial.run);
    let answered_all = trial.answered_all();
    let goes_on = answered_all && matches!(trial.reading.misprint, Some((_, Misprint::Surplus(_))));
    let is_silent = run.stderr.is_empty();
    let kind = match (run.end.clone(), example.start) {
        (End::TimedOut, Start::Slow(time)) => RunFault::SlowStart { time, limit },
        (End::TimedOut, _) if example.hangs => RunFault::Hangs { limit, case: trial.right().len() },
        (End::TimedOut, start) => RunFault::OutOfTime {
            limit,
            // The run may have had a shorter limit, so its own two times tell which one it passed.
            is_asleep: run.idle > IDLE_LIMITS * run.cpu.unwrap_or(limit),
            cases: if start == Start::Fails(Grade::TimeLimit) { 0 } else { trial.right().len() },
            answered_all,
        },
        (End::OutOfMemory(limit), _) => RunFault::OutOfMemory { limit },
        (End::Stopped(excess), _) => RunFault::Stopped(excess),
        (End::Flooded, _) if goes_on => RunFault::GoesOn { exit: None },
        (End::Flooded, _) => RunFault::Floods,
        (End::Failed(exit), _) if answered_all && is_silent => RunFault::ExitCode { exit },
        (End::Failed(exit) | End::Crashed(exit), _) if goes_on => {
            RunFault::GoesOn { exit: Some(exit) }
        }
        (End::Crashed(exit), start) if answered_all && start == Start::Fails(trial.grade) => {
            RunFault::CrashesAtTheEnd { exit }
        }
        (End::Failed(exit) | End::Crashed(exit), _) => {
            let cause = last_words(&String::from_utf8_lossy(&run.stderr));
            let always = example.blames_no_input().then(|| RunFault::CrashesWithNoCase.into());
            let crash = RunFault::Crashes { exit, is_silent }.into();
            return [cause, Some(crash), always].into_iter().flatten().collect();
        }
        (End::Finished(_) | End::Unseen, _) => unreachable!("the run is unfinished"),
    };
    vec![kind.into()]
}
