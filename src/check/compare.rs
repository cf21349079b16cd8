//! Grades one run against the right answers.

use std::process::ExitStatus;
use std::time::Duration;

use super::run::{End, Run};
use crate::outcome::CONTEST_STEPS;
use crate::{Chase, Maze, Outcome, Test, Verdict};

/// How much output beyond the expected length is kept to be shown.
const SURPLUS_KEPT: usize = 1 << 14;

/// A judge's verdict on a solution, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Accepted,
    Presentation,
    WrongAnswer,
    RuntimeError,
    OutputLimit,
    TimeLimit,
}

impl Grade {
    /// The usual abbreviation, and what it stands for.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::Presentation => ("PE", "presentation error"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
        }
    }

    /// Whether the solution ran to a proper end, so that its output is all that it has to say.
    pub fn is_finished(self) -> bool {
        self <= Self::WrongAnswer
    }
}

/// A test, and what a solution made of it.
#[derive(Clone)]
pub(crate) struct Trial {
    pub test: Test,
    pub grade: Grade,
    pub got: Vec<u8>,
    /// What it said of each case, if it printed each `Case k:`. `None` is no known sentence.
    pub said: Option<Vec<Option<Outcome>>>,
    pub status: Option<ExitStatus>,
    pub stderr: Vec<u8>,
    pub elapsed: Duration,
}

impl Trial {
    pub(super) fn new(test: Test, run: Run) -> Self {
        let expected = test.answers();
        let text = String::from_utf8_lossy(&run.stdout);
        let words = squeezed(&text);
        let grade = match run.end {
            End::TimedOut => Grade::TimeLimit,
            End::Flooded => Grade::OutputLimit,
            End::Exited(status) if !status.success() => Grade::RuntimeError,
            _ if text.replace("\r\n", "\n") == expected => Grade::Accepted,
            _ if words == squeezed(&expected) => Grade::Presentation,
            _ => Grade::WrongAnswer,
        };
        Self {
            grade,
            got: run.stdout[..run.stdout.len().min(2 * expected.len() + SURPLUS_KEPT)].to_vec(),
            said: read_answers(&words, test.mazes().len()).filter(|_| grade.is_finished()),
            status: if let End::Exited(status) = run.end { Some(status) } else { None },
            stderr: run.stderr,
            elapsed: run.elapsed,
            test,
        }
    }

    /// Each maze with what was said of it, as far as that is known.
    pub fn answers(&self) -> impl Iterator<Item = (&Maze, Option<Outcome>)> {
        self.test.mazes().iter().zip(self.said.iter().flatten().copied())
    }

    /// The places of the cases that are known to be answered wrongly.
    pub fn wrong_cases(&self) -> impl Iterator<Item = usize> {
        let answers = self.answers().enumerate();
        answers.filter_map(|(case, (maze, said))| {
            (said != Some(Chase::new(maze).outcome())).then_some(case)
        })
    }
}

/// The text without white space and byte-order marks.
pub(super) fn squeezed(text: &str) -> String {
    text.chars()
        .filter(|&character| !character.is_whitespace() && character != '\u{feff}')
        .collect()
}

fn read_answers(squeezed: &str, cases: usize) -> Option<Vec<Option<Outcome>>> {
    let parts = squeezed.strip_prefix("Case")?.splitn(cases + 1, "Case");
    let sentences =
        (1..).zip(parts).map(|(case, part): (u64, _)| part.strip_prefix(&format!("{case}:")));
    let said: Vec<_> =
        sentences.map(|sentence| sentence.map(read_sentence)).collect::<Option<_>>()?;
    (said.len() == cases).then_some(said)
}

pub(super) fn read_sentence(text: &str) -> Option<Outcome> {
    spellings(text).into_iter().find(|outcome| squeezed(&outcome.to_string()) == text)
}

/// The three answers that a sentence may be meant for, with its number.
pub(super) fn spellings(sentence: &str) -> [Outcome; 3] {
    let step = sentence.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0);
    [Verdict::Caught.at(step), Verdict::Impossible.at(step), Verdict::NotSure.at(CONTEST_STEPS)]
}
