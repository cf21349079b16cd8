//! How a chase ends, and how long it may run.

use std::fmt;
use std::str::FromStr;

/// The three ways in which a chase can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Saya and the treasure share a cell.
    Caught,
    /// The chase has come back to an earlier state, so it goes round for ever.
    Impossible,
    /// The step limit came first.
    NotSure,
}

impl Verdict {
    pub(crate) const ALL: [Self; 3] = [Self::Caught, Self::Impossible, Self::NotSure];

    /// The name used in JSON and on the command line: `caught`, `impossible` or `not-sure`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Caught => "caught",
            Self::Impossible => "impossible",
            Self::NotSure => "not-sure",
        }
    }

    /// The verdict that has this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.name() == name)
    }

    pub(crate) fn at(self, step: u64) -> Outcome {
        Outcome { verdict: self, step }
    }
}

/// The answer to one case. Displays as the sentence that the judge expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// How the chase ended.
    pub verdict: Verdict,
    /// When it ended. For [`Verdict::NotSure`] this is the step limit.
    pub step: u64,
}

impl Outcome {
    /// What a reader of the sentence can know: "Not sure." does not tell at which step.
    pub(crate) fn as_printed(self) -> Self {
        if self.verdict == Verdict::NotSure { self.verdict.at(CONTEST_STEPS) } else { self }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.verdict {
            Verdict::Caught => write!(f, "Get the treasure! At step {}.", self.step),
            Verdict::Impossible => write!(f, "Impossible. At step {}.", self.step),
            Verdict::NotSure => f.write_str("Not sure."),
        }
    }
}

/// The last time at which a chase can still end in a catch or a loop.
///
/// Parses from a number or `none`. The default is [`StepLimit::CONTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepLimit {
    /// Give up with "Not sure." at this step.
    At(u64),
    /// Play on to a catch or a loop. There are finitely many states, so one always comes.
    Unlimited,
}

/// The step at which the contest gives up.
pub(crate) const CONTEST_STEPS: u64 = 100;

impl StepLimit {
    /// The contest's limit, step 100.
    pub const CONTEST: Self = Self::At(CONTEST_STEPS);
}

impl Default for StepLimit {
    fn default() -> Self {
        Self::CONTEST
    }
}

impl FromStr for StepLimit {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "none" => Ok(Self::Unlimited),
            _ => text.parse().map(Self::At),
        }
    }
}

/// Two times at which a chase is in the same state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub first: u64,
    pub again: u64,
}

impl Repeat {
    pub fn length(self) -> u64 {
        self.again - self.first
    }
}

/// An outcome, with the repeat behind it if it is "Impossible".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub repeat: Option<Repeat>,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, repeat: None }
    }
}
