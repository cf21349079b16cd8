//! All that a solution has been seen to do.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use super::{Grade, Misprint, Trial};
use crate::problem::chase::State;
use crate::rules::Motion;
use crate::{Maze, Outcome};

#[derive(Default)]
pub(crate) struct Evidence {
    /// Each maze is held once, however often it is run.
    mazes: HashSet<Rc<Maze>>,
    pub runs: Vec<Record>,
    /// Whether one input has given two different results.
    pub is_flaky: bool,
}

/// How the mazes of a run were chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    /// With no regard to what the solution gets wrong, so that they can be counted.
    Blind,
    /// For their likeness to a maze that it gets wrong.
    Aimed,
}

pub(crate) struct Record {
    pub cases: Vec<Case>,
    /// How many cases, from the first, have their heading in a finished output.
    pub answered: usize,
    pub grade: Grade,
    pub misprint: Option<(usize, Misprint)>,
    pub choice: Choice,
}

pub(crate) struct Case {
    pub maze: Rc<Maze>,
    pub right: Outcome,
    /// `None` if the run did not finish, or printed no single known sentence.
    pub said: Option<Outcome>,
    /// Whether a larger maze came before it in the run.
    pub after_larger: bool,
}

/// What the solution says of one maze.
#[derive(Clone, Copy)]
pub(crate) struct Answer<'a> {
    pub maze: &'a Maze,
    pub right: Outcome,
    pub said: Outcome,
    pub choice: Choice,
}

/// The cases in which a maze always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steady {
    Always,
    /// What a larger maze leaves behind has a say.
    UnlessAfterLarger,
    /// Any earlier case has a say.
    WhenFirst,
}

impl Evidence {
    pub fn add(&mut self, trial: &Trial, choice: Choice) {
        let mut largest = 0;
        let case = |(at, (maze, &right)): (usize, (&Maze, _))| {
            let maze = self.mazes.get(maze).cloned().unwrap_or_else(|| {
                let new = Rc::new(maze.clone());
                self.mazes.insert(Rc::clone(&new));
                new
            });
            largest = maze.size().max(largest);
            let said = trial.reading.said.get(at).copied().flatten();
            let said = said.filter(|_| trial.grade.is_finished());
            Case { after_larger: maze.size() < largest, maze, right, said }
        };
        let cases = trial.test.mazes().iter().zip(trial.right()).enumerate().map(case).collect();
        let misprint = trial.misprint().cloned();
        let answered = if trial.grade.is_finished() { trial.reading.said.len() } else { 0 };
        self.runs.push(Record { cases, answered, grade: trial.grade, misprint, choice });
    }

    /// One answer for each maze, from as many cases as agree, in the order of the mazes.
    pub fn answers(&self) -> (Vec<Answer<'_>>, Steady) {
        for steady in [Steady::Always, Steady::UnlessAfterLarger] {
            if let (answers, 0) = self.answers_in(steady) {
                return (answers, steady);
            }
        }
        (self.answers_in(Steady::WhenFirst).0, Steady::WhenFirst)
    }

    /// Also counts the mazes that got two different answers.
    pub fn answers_in(&self, steady: Steady) -> (Vec<Answer<'_>>, usize) {
        let (mut answers, mut unsteady) = (BTreeMap::new(), HashSet::new());
        for run in &self.runs {
            for (at, Case { maze, right, said, after_larger }) in run.cases.iter().enumerate() {
                let counts = match steady {
                    Steady::Always => true,
                    Steady::UnlessAfterLarger => !after_larger,
                    Steady::WhenFirst => at == 0,
                };
                let Some(said) = said.filter(|_| counts) else { continue };
                let answer = Answer { maze, right: *right, said, choice: run.choice };
                if answers.entry(&**maze).or_insert(answer).said != said {
                    unsteady.insert(Rc::as_ptr(maze));
                }
            }
        }
        (answers.into_values().collect(), unsteady.len())
    }

    pub fn has_right_answer(&self) -> bool {
        self.runs.iter().flat_map(|run| &run.cases).any(|case| case.said == Some(case.right))
    }

    /// Whether every finished run was in the judge's form.
    pub fn is_legible(&self) -> bool {
        self.runs.iter().all(|run| run.misprint.is_none())
    }
}

impl Answer<'_> {
    pub fn is_wrong(&self) -> bool {
        self.said != self.right
    }
}

/// The true state at each time from 0, past any ending.
pub(crate) fn states(maze: &Maze) -> impl Iterator<Item = State> {
    let later = Motion::STATEMENT.turns(maze).map(|turn| turn.next);
    [State::start(maze.size())].into_iter().chain(later)
}
