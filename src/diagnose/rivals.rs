//! Mazes on which two rule sets give different answers, to put to the solution.

use itertools::Itertools;

use super::Fits;
use crate::diagnose::judge::Answer;
use crate::diagnose::thresholds::{POOL_ROUNDS, QUESTIONS_PER_MISTAKE, QUESTIONS_PER_RIVAL};
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::roaming::roam;
use crate::suite::search::{Random, Request, varied};
use crate::{Maze, Rules, StepLimit, Verdict};

/// New mazes of many kinds, each with its answer by the likeliest rules.
pub(crate) struct Pool(Vec<(Maze, crate::Outcome)>);

impl Pool {
    /// `fits` is not empty.
    pub fn new(fits: &[Rules], answers: &[Answer], random: &mut Random) -> Self {
        let is_model =
            |answer: &&Answer| answer.is_wrong() && answer.maze.size() <= Maze::CONTEST_SIZE;
        let wrong: Vec<&Answer> = answers.iter().filter(is_model).collect();
        let mut mazes = Vec::new();
        for round in 0..POOL_ROUNDS {
            let size = 1 + round % Maze::CONTEST_SIZE;
            mazes.push(random.maze(2 + round % 5));
            mazes.push(random.maze(size));
            mazes.push(roam(size, CONTEST_STEPS as usize, random).complete(random));
            mazes.extend(
                wrong.get(random.below(wrong.len())).map(|answer| varied(answer.maze, random)),
            );
        }
        // Only a chase that ends just there tells two limits apart.
        let limits = fits.iter().filter_map(|rules| match rules.variant().ending.limit {
            Some(StepLimit::At(step)) if fits.len() > 1 && step > CONTEST_STEPS => Some(step + 1),
            _ => None,
        });
        let ending =
            |step| Request::ending(20..=30, Verdict::Caught, step).find(random, |_| ()).ok();
        mazes.extend(limits.filter_map(ending));
        let is_new =
            |maze: &Maze| answers.binary_search_by(|answer| answer.maze.cmp(maze)).is_err();
        let answered = |maze: Maze| {
            let outcome = fits[0].outcome(&maze).as_printed();
            (maze, outcome)
        };
        Self(mazes.into_iter().sorted().dedup().filter(is_new).map(answered).collect())
    }

    /// The mazes that `rival` answers in another way than the likeliest rules do.
    fn separating(&self, rival: &Rules) -> impl Iterator<Item = &Maze> {
        let differ =
            self.0.iter().filter(|(maze, outcome)| rival.outcome(maze).as_printed() != *outcome);
        differ.map(|(maze, _)| maze)
    }

    pub fn sorted_out(&self, all: Vec<Rules>) -> Fits {
        let rivals = all[1..].iter().filter(|rival| self.separating(rival).next().is_some());
        Fits { rivals: rivals.cloned().collect(), all }
    }

    /// Mazes that would refute the other fits, or else the likeliest.
    pub fn questions(&self, fits: &[Rules]) -> Vec<Maze> {
        let rivals =
            fits[1..].iter().flat_map(|rival| self.separating(rival).take(QUESTIONS_PER_RIVAL));
        let mut mazes: Vec<Maze> = rivals.cloned().collect();
        for rules in fits[0].mistakes().iter().map(|mistake| fits[0].without(mistake)) {
            let telling: Vec<&Maze> = self.separating(&rules).collect();
            mazes.extend(
                telling.iter().step_by(1 + telling.len() / QUESTIONS_PER_MISTAKE).copied().cloned(),
            );
        }
        mazes.into_iter().sorted().dedup().collect()
    }
}
