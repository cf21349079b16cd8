//! One run of a solution, graded against the right answers.

use std::mem::{Discriminant, discriminant};

use super::{End, Grade, Misprint, Reading, Run};
use crate::diagnose::sentence::is_space;
use crate::problem::format::answers_text;
use crate::problem::format::decode::decoded;
use crate::{Maze, Outcome, Test};

/// How much output beyond the expected length is kept to be shown.
const SURPLUS_KEPT: usize = 1 << 14;

/// A test, and what a solution made of it.
#[derive(Clone)]
pub struct Trial {
    pub test: Test,
    /// A flood in its output is cut short.
    pub run: Run,
    pub reading: Reading,
    pub grade: Grade,
}

impl Trial {
    pub fn new(test: Test, mut run: Run) -> Self {
        let right = test.outcomes();
        let expected = answers_text(right.iter().copied());
        let text = String::from_utf8_lossy(&run.stdout);
        let grade = match run.end {
            End::TimedOut => Grade::TimeLimit,
            End::OutOfMemory(_) => Grade::MemoryLimit,
            End::Flooded => Grade::OutputLimit,
            End::Failed(_) | End::Crashed(_) | End::Stopped(_) => Grade::RuntimeError,
            _ if text.replace("\r\n", "\n") == expected => Grade::Accepted,
            _ if squeezed(&text).eq(squeezed(&expected)) => Grade::Presentation,
            _ => Grade::WrongAnswer,
        };
        let reading = match grade {
            Grade::Accepted | Grade::Presentation => {
                Reading { said: right.iter().copied().map(Some).collect(), ..Reading::default() }
            }
            _ => Reading::new(&text, right.len()),
        };
        run.stdout.truncate(2 * expected.len() + SURPLUS_KEPT);
        run.stdout.shrink_to_fit();
        Self { test, run, reading, grade }
    }

    /// The same with its output in UTF-8, to be shown, if that fails in the same way.
    pub fn decoded(self) -> Self {
        if !self.grade.is_finished() {
            // Its output may end within a character.
            return self;
        }
        let stdout = decoded(&self.run.stdout).0.into();
        let other = Self::new(self.test.clone(), Run { stdout, ..self.run.clone() });
        if (other.symptom(), other.case()) == (self.symptom(), self.case()) { other } else { self }
    }

    /// The right answer to each case.
    pub fn right(&self) -> &[Outcome] {
        self.test.outcomes()
    }

    /// What is wrong with the form of a finished output, and in which case.
    pub fn misprint(&self) -> Option<&(usize, Misprint)> {
        self.reading.misprint.as_ref().filter(|_| self.grade.is_finished())
    }

    /// Two trials with the same symptom fail in the same way.
    pub fn symptom(&self) -> (Grade, Option<Discriminant<Misprint>>) {
        (self.grade, self.misprint().map(|(_, misprint)| discriminant(misprint)))
    }

    /// The places of the cases that are known to show the symptom.
    pub fn wrong_cases(&self) -> Vec<usize> {
        match self.misprint() {
            Some(&(case, _)) => vec![case],
            None if self.grade != Grade::WrongAnswer => Vec::new(),
            None => (0..self.right().len())
                .filter(|&at| self.reading.said[at] != Some(self.right()[at]))
                .collect(),
        }
    }

    /// The place of the first case that goes wrong; of the last case, if that is not known.
    pub fn case(&self) -> usize {
        self.wrong_cases().first().copied().unwrap_or(self.right().len() - 1)
    }

    pub fn maze(&self) -> &Maze {
        &self.test.mazes()[self.case()]
    }

    /// Whether its output is right, but for white space after the last answer.
    pub fn differs_only_at_the_end(&self) -> bool {
        let got = String::from_utf8_lossy(&self.run.stdout).replace("\r\n", "\n");
        got.trim_end() == answers_text(self.right().iter().copied()).trim_end()
    }

    /// Whether its output starts with every right answer, however it went on.
    pub fn answered_all(&self) -> bool {
        self.reading.said.iter().copied().eq(self.right().iter().copied().map(Some))
    }
}

fn squeezed(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_space(character))
}
