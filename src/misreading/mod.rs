//! Ways to get the problem wrong, and rule sets made of them.

mod catalogue;
mod simulator;

use std::fmt;
use std::str::FromStr;

use catalogue::CONTRADICTIONS;
pub(crate) use catalogue::Flaw;
pub use catalogue::Misreading;
pub(crate) use simulator::Simulator;

use crate::chase::Chase;
use crate::maze::Maze;
use crate::outcome::{Ending, Outcome, StepLimit};

/// The published program's arrays hold no larger maze, so it has no answer for one.
const PUBLISHED_MAX_SIZE: usize = 501;

/// The rules to play by: the statement's (the default), or a misreading of them.
///
/// Parses from `statement`, `published`, or names of [`Misreading`]s split by commas.
///
/// ```
/// use fairytale::{Maze, Rules};
///
/// let maze: Maze = "EW/WN".parse()?;
/// let rules: Rules = "no-loop-check,no-catch-at-start".parse()?;
/// assert_eq!(Rules::default().outcome(&maze).to_string(), "Impossible. At step 5.");
/// assert_eq!(rules.outcome(&maze).to_string(), "Not sure.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    misreadings: Vec<&'static Misreading>,
    simulator: Simulator,
    limit: StepLimit,
}

impl Rules {
    /// Sets the step limit.
    ///
    /// # Errors
    ///
    /// If a misreading fixes the limit itself, or would never stop without one.
    pub fn with_limit(self, limit: StepLimit) -> Result<Self, RulesError> {
        for &misreading in &self.misreadings {
            let alone = Self::from(misreading).simulator;
            if alone.own_limit().is_some() {
                return Err(RulesError::OwnLimit(misreading.name));
            }
            if alone.has(Flaw::NoLoopCheck) && limit == StepLimit::Unlimited {
                return Err(RulesError::NeedsLimit(misreading.name));
            }
        }
        Ok(Self { limit, ..self })
    }

    /// The misreadings in force; none for the statement's own rules.
    pub fn misreadings(&self) -> &[&'static Misreading] {
        &self.misreadings
    }

    /// The answer that a solution with these rules gives.
    ///
    /// The published program holds mazes up to size 501. Above that, `published` gives what it
    /// would answer with larger arrays.
    pub fn outcome(&self, maze: &Maze) -> Outcome {
        self.ending(maze).outcome
    }

    pub(crate) fn ending(&self, maze: &Maze) -> Ending {
        if self.misreadings.is_empty() {
            Chase::with_limit(maze, self.limit).finish()
        } else {
            self.simulator.ending(maze, self.limit)
        }
    }

    /// Whether a solution with these rules prints a wrong answer for `maze`.
    pub(crate) fn is_wrong_on(&self, maze: &Maze) -> bool {
        self.outcome(maze).as_printed() != self.truth().outcome(maze).as_printed()
    }

    /// The statement's rules, with the same step limit.
    pub(crate) fn truth(&self) -> Self {
        Self { limit: self.limit, ..Self::default() }
    }

    pub(crate) fn simulator(&self) -> Simulator {
        self.simulator
    }

    /// The largest maze on which these rules stand for a real program.
    pub(crate) fn max_size(&self) -> usize {
        if self.misreadings.iter().any(|misreading| misreading.is_published()) {
            PUBLISHED_MAX_SIZE
        } else {
            Maze::MAX_SIZE
        }
    }

    /// Adds a misreading, unless it contradicts one in force.
    pub(crate) fn and(mut self, new: &'static Misreading) -> Result<Self, RulesError> {
        if self.misreadings.contains(&new) {
            return Ok(self);
        }
        for &old in &self.misreadings {
            let both = new.flaws.iter().copied().fold(Self::from(old).simulator, Simulator::with);
            if old.is_published() || new.is_published() {
                return Err(RulesError::StandsAlone("published"));
            }
            if CONTRADICTIONS.iter().any(|&(a, b)| both.has(a) && both.has(b)) {
                return Err(RulesError::Contradiction(old.name, new.name));
            }
        }
        self.misreadings.push(new);
        self.simulator = new.flaws.iter().copied().fold(self.simulator, Simulator::with);
        Ok(self)
    }
}

impl From<&'static Misreading> for Rules {
    fn from(misreading: &'static Misreading) -> Self {
        Self::default().and(misreading).expect("one misreading contradicts nothing")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(names: &str) -> Result<Self, RulesError> {
        if names.trim() == "statement" {
            return Ok(Self::default());
        }
        names.split(',').map(str::trim).try_fold(Self::default(), |rules, name| {
            match Misreading::named(name) {
                Some(misreading) => rules.and(misreading),
                None if name == "statement" => Err(RulesError::StandsAlone("statement")),
                None => Err(RulesError::Unknown(name.to_owned())),
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.misreadings.iter().map(|misreading| misreading.name).collect();
        if names.is_empty() { f.write_str("statement") } else { f.write_str(&names.join(",")) }
    }
}

/// Why names and a step limit do not make [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The catalogue has no such name.
    #[error("no misreading is named `{}`", .0.escape_debug())]
    Unknown(String),
    /// This name stands for a whole rule set, and was given with another.
    #[error("`{0}` is a whole set of rules and combines with nothing")]
    StandsAlone(&'static str),
    /// No solution can have both of these.
    #[error("`{0}` and `{1}` contradict each other; choose one")]
    Contradiction(&'static str, &'static str),
    /// This misreading fixes the step limit.
    #[error("`{0}` has a step limit of its own and takes no other")]
    OwnLimit(&'static str),
    /// This misreading ends a loop only at the step limit.
    #[error("`{0}` needs a step limit, or a loop would never end")]
    NeedsLimit(&'static str),
}
