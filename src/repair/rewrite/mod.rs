//! Writes one part of a solution anew, in the names that the roles give, and takes out what only the
//! old part needed.

mod causes;
mod endings;
mod loop_test;
mod scene;
#[cfg(test)]
mod tests;
mod walk;

pub(super) use loop_test::printed_step;
pub(super) use scene::Scene;

use super::checks::Stage;
use super::patch::Change;
use crate::repair::outline::Outline;

/// Those that may make that stage pass: the smaller part first, and for each its likeliest form.
pub(super) fn rewrites(outline: &Outline, stage: Stage) -> Vec<Change> {
    match stage {
        _ if outline.emit.repeats.is_none() => Vec::new(),
        Stage::Walk => walk::rewrites(outline),
        Stage::Answers => {
            loop_test::rewrites(outline).into_iter().chain(endings::rewrite(outline)).collect()
        }
        _ => Vec::new(),
    }
}
