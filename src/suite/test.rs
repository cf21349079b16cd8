//! One test: its cases, its text and its answers.

use std::sync::Arc;

use crate::problem::format::{CLOSING_LINE, answers_text, case_text, input_text};
use crate::text::{Locale, Text};
use crate::{Chase, Maze, Outcome};

/// One input for a judge, with its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    pub(crate) name: Text,
    // Shared, since a user's input can be large and a check passes it around.
    mazes: Arc<[Maze]>,
    input: Arc<str>,
    outcomes: Arc<[Outcome]>,
}

impl Test {
    /// A test with no name.
    pub(crate) fn new(mazes: Vec<Maze>) -> Self {
        let outcomes = mazes.iter().map(|maze| Chase::new(maze).outcome()).collect();
        Self::with_outcomes(mazes, outcomes)
    }

    pub(super) fn with_outcomes(mazes: Vec<Maze>, outcomes: Vec<Outcome>) -> Self {
        let input = input_text(&mazes).into();
        Self { name: Text::default(), input, mazes: mazes.into(), outcomes: outcomes.into() }
    }

    pub(crate) fn named(self, name: Text) -> Self {
        Self { name, ..self }
    }

    /// The same cases in other text, such as with blank lines.
    pub(crate) fn written_as(self, input: String) -> Self {
        Self { input: input.into(), ..self }
    }

    /// The same cases, with a blank line after each.
    pub(crate) fn with_blank_lines(self) -> Self {
        let cases: String = self.mazes.iter().map(|maze| case_text(maze) + "\n").collect();
        self.written_as(cases + CLOSING_LINE)
    }

    /// The first `count` cases, as they are written here.
    pub(crate) fn first(&self, count: usize) -> Self {
        if count == self.mazes.len() {
            return self.clone();
        }
        let mut left: usize = self.mazes[..count].iter().map(|maze| 1 + maze.size()).sum();
        let lines = self.input.split_inclusive('\n').take_while(|&line| {
            let is_needed = left > 0;
            left = left.saturating_sub(usize::from(line != "\n"));
            is_needed
        });
        let input = String::from_iter(lines) + CLOSING_LINE;
        Self::with_outcomes(self.mazes[..count].into(), self.outcomes[..count].into())
            .written_as(input)
    }

    /// How many cases come before the first blank line.
    pub(crate) fn cases_before_a_blank_line(&self) -> Option<usize> {
        let (before, _) = self.input.split_once("\n\n")?;
        Some(before.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).count())
    }

    /// Its place in the suite and what it targets, such as `17-loop-lengths`.
    pub fn name(&self) -> &str {
        self.name.get(Locale::English)
    }

    /// The cases, in order.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    /// The input, in the contest's strict format.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The output that the judge expects.
    pub fn answers(&self) -> String {
        answers_text(self.outcomes().iter().copied())
    }

    /// The right answer to each case.
    pub(crate) fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }
}
