//! Puts tests to a solution, and remembers what it answered.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::CheckError;
use super::compare::{Grade, Trial};
use super::run::Solution;
use crate::{Maze, Outcome, Test};

pub(super) struct Judge<'a> {
    pub solution: &'a Solution,
    pub progress: &'a mut dyn FnMut(&str),
    /// Every answer from a run that finished. A diagnosis has to explain them all.
    pub answers: HashMap<Maze, Option<Outcome>>,
    /// Whether each such run answered each case, and no maze got two different answers.
    pub is_coherent: bool,
    /// Whether one input has given two different results.
    pub is_flaky: bool,
    /// The grade and the output that each input first gave. Input and output are hashed.
    results: HashMap<u64, (Grade, u64)>,
    hasher: RandomState,
}

impl<'a> Judge<'a> {
    pub fn new(solution: &'a Solution, progress: &'a mut dyn FnMut(&str)) -> Self {
        let (answers, results, hasher) = Default::default();
        Self { solution, progress, answers, is_coherent: true, is_flaky: false, results, hasher }
    }

    pub fn trial(&mut self, test: Test) -> Result<Trial, CheckError> {
        let run = self.solution.run(test.input())?;
        let trial = Trial::new(test, run);
        // How much a killed or crashed program gets to print is a matter of timing.
        let output = trial.grade.is_finished().then_some(&trial.got);
        let result = (trial.grade, self.hasher.hash_one(output));
        self.is_flaky |=
            *self.results.entry(self.hasher.hash_one(trial.test.input())).or_insert(result)
                != result;
        self.is_coherent &= trial.said.is_some() || !trial.grade.is_finished();
        for (maze, said) in trial.answers() {
            self.is_coherent &= *self.answers.entry(maze.clone()).or_insert(said) == said;
        }
        Ok(trial)
    }

    /// Runs the tests in order, up to the first that the solution does not finish.
    pub fn trials(&mut self, tests: Vec<Test>) -> Result<Vec<Trial>, CheckError> {
        let (count, mut trials) = (tests.len(), Vec::<Trial>::new());
        for test in tests {
            (self.progress)(&format!("test {} of {count}: {}", trials.len() + 1, test.name()));
            trials.push(self.trial(test)?);
            if trials.last().is_some_and(|trial| !trial.grade.is_finished()) {
                break;
            }
        }
        Ok(trials)
    }
}
