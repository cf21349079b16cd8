//! Finds the smallest sets of misreadings that reproduce every answer of a solution.

use std::collections::HashMap;

use crate::rules::Slip;
use crate::{Maze, Outcome, Rules};

pub(super) const MOST_MISREADINGS: usize = 3;

/// All sets of the least size that fit, or none.
pub(super) fn diagnose(answers: &HashMap<Maze, Option<Outcome>>) -> Vec<Rules> {
    let mut evidence: Vec<_> = answers.iter().collect();
    let mut fits = |rules: &Rules| {
        let clash = evidence
            .iter()
            .position(|&(maze, &said)| said != Some(rules.outcome(maze).as_printed()));
        // A maze that refutes one set tends to refute the next.
        clash.inspect(|&clash| evidence[..=clash].rotate_right(1)).is_none()
    };
    let mut sets = vec![(Rules::default(), Slip::misreadings())];
    for _ in 0..MOST_MISREADINGS {
        sets = sets.into_iter().flat_map(one_larger).collect();
        let fitting: Vec<Rules> =
            sets.iter().map(|(rules, _)| rules.clone()).filter(&mut fits).collect();
        if !fitting.is_empty() {
            return fitting;
        }
    }
    Vec::new()
}

/// A set of misreadings, and the later entries of the catalogue that may still join it.
type Growing = (Rules, &'static [Slip]);

fn one_larger((rules, later): Growing) -> impl Iterator<Item = Growing> {
    (0..later.len())
        .filter_map(move |next| Some((rules.clone().and(&later[next]).ok()?, &later[next + 1..])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict;

    #[test]
    fn sets_that_tie_are_all_given() {
        // Only a solution that is blind at time 0 misses this catch, and no other flaw is needed.
        let late = ("E".parse().unwrap(), Some(Verdict::Caught.at(1)));
        // This chase repeats at step 5, and both of the misreadings below report step 4.
        let early = ("EW/WN".parse().unwrap(), Some(Verdict::Impossible.at(4)));
        let names = |answers: &[(Maze, Option<Outcome>)]| -> Vec<String> {
            diagnose(&answers.iter().cloned().collect()).iter().map(Rules::to_string).collect()
        };
        assert_eq!(names(&[late]), ["no-catch-at-start"]);
        let tied = names(&[early]);
        assert!(["published", "loop-one-early"].iter().all(|&name| tied.contains(&name.into())));
        assert!(tied.iter().all(|set| !set.contains(',')));
    }
}
