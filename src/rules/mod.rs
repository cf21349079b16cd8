//! Ways to get the problem wrong, and rule sets made of them.
//!
//! A `Variant` has a typed field for each thing that a solution may do in its own way. A `Mistake`
//! is one change to it that has a name and can be told in words, and [`Rules`] are a list of those.

mod causes;
mod finding_code;
pub mod listing;
mod loop_test;
pub(crate) mod marks;
mod mistake;
mod motion;
mod part;
mod presets;
mod referee;
pub(crate) mod settings;
pub mod trace;
mod variant;

use std::fmt;
use std::str::FromStr;

pub(crate) use finding_code::FindingCode;
pub use mistake::Mistake;
pub(crate) use motion::{Motion, Move};
pub(crate) use part::Part;
pub use presets::Misreading;
pub(crate) use referee::NearMiss;
pub(crate) use variant::Variant;

use itertools::Itertools;

use crate::problem::chase::Chase;
use crate::problem::maze::Maze;
use crate::problem::outcome::{Ending, Outcome, StepLimit};

/// The published program's arrays hold no larger maze, so it has no answer for one.
const PUBLISHED_MAX_SIZE: usize = 501;

/// The rules to play by: the statement's (the default), or wrong ones.
///
/// Parses from `statement`, `published`, or a list split by commas of the names of [`Misreading`]s
/// and of settings such as `limit=50`. The order of the list makes no difference to equality.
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
#[derive(Clone, Debug, Default)]
pub struct Rules {
    mistakes: Vec<&'static Mistake>,
    /// Those of the mistakes that are presets.
    misreadings: Vec<&'static Misreading>,
    variant: Variant,
    limit: StepLimit,
}

impl Rules {
    /// Sets the step limit.
    ///
    /// # Errors
    ///
    /// If a mistake sets the limit itself, or would never stop without one.
    pub fn with_limit(self, limit: StepLimit) -> Result<Self, RulesError> {
        for mistake in &self.mistakes {
            if mistake.applied_to(Variant::STATEMENT).ending.limit.is_some() {
                return Err(RulesError::OwnLimit(&mistake.name));
            }
            needs_no_limit(mistake, limit)?;
        }
        Ok(Self { limit, ..self })
    }

    /// The named mistakes in force, without any settings; none for the statement's own rules.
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
        if self.is_statement() {
            Chase::with_limit(maze, self.limit).finish()
        } else {
            self.variant.play(maze, self.limit)
        }
    }

    /// Whether the chase is over by about this step. It plays no further to find out.
    pub(crate) fn ends_by(&self, maze: &Maze, step: u64) -> bool {
        self.variant.ends_by(maze, self.limit, step)
    }

    pub(crate) fn is_statement(&self) -> bool {
        self.variant == Variant::STATEMENT
    }

    /// Whether a solution with these rules prints a wrong answer for `maze`.
    pub(crate) fn is_wrong_on(&self, maze: &Maze) -> bool {
        self.outcome(maze).as_printed() != self.truth().outcome(maze).as_printed()
    }

    /// The statement's rules, with the same step limit.
    pub(crate) fn truth(&self) -> Self {
        Self { limit: self.limit, ..Self::default() }
    }

    #[doc(hidden)]
    pub fn limit(&self) -> StepLimit {
        self.limit
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(crate) fn mistakes(&self) -> &[&'static Mistake] {
        &self.mistakes
    }

    /// The largest maze on which these rules stand for a real program.
    #[doc(hidden)]
    pub fn max_size(&self) -> usize {
        if self.mistakes.iter().any(|mistake| mistake.is_published()) {
            PUBLISHED_MAX_SIZE
        } else {
            Maze::MAX_SIZE
        }
    }

    /// The rules with just these mistakes, unless two contradict each other.
    pub(crate) fn of(
        mistakes: impl IntoIterator<Item = &'static Mistake>,
    ) -> Result<Self, RulesError> {
        mistakes.into_iter().try_fold(Self::default(), Self::and)
    }

    /// The same rules with one mistake fixed.
    pub(crate) fn without(&self, fixed: &Mistake) -> Self {
        let others = self.mistakes.iter().copied().filter(|mistake| mistake.name != fixed.name);
        Self::of(others).expect("they went together")
    }

    /// Adds a mistake, unless it contradicts one in force.
    pub(crate) fn and(mut self, new: &'static Mistake) -> Result<Self, RulesError> {
        if self.mistakes.iter().any(|old| old.name == new.name) {
            return Ok(self);
        }
        for old in &self.mistakes {
            if old.is_published() || new.is_published() {
                return Err(RulesError::StandsAlone("published"));
            }
            if old.contradicts(new) {
                return Err(RulesError::Contradiction(&old.name, &new.name));
            }
        }
        self.mistakes.push(new);
        self.misreadings.extend(Misreading::named(&new.name));
        self.variant = new.applied_to(self.variant);
        let limit = self.variant.ending.limit.unwrap_or(self.limit);
        self.mistakes.iter().try_for_each(|mistake| needs_no_limit(mistake, limit))?;
        Ok(self)
    }
}

/// Refuses to go without a limit if `mistake` lets some loops run for ever.
fn needs_no_limit(mistake: &'static Mistake, limit: StepLimit) -> Result<(), RulesError> {
    match limit {
        StepLimit::Unlimited if !mistake.applied_to(Variant::STATEMENT).ending.repeat.is_sure() => {
            Err(RulesError::NeedsLimit(&mistake.name))
        }
        _ => Ok(()),
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, self.limit) == (other.variant, other.limit)
    }
}

impl Eq for Rules {}

impl From<&'static Misreading> for Rules {
    fn from(misreading: &'static Misreading) -> Self {
        misreading.name.parse().expect("one mistake contradicts nothing")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(names: &str) -> Result<Self, RulesError> {
        if names.trim().eq_ignore_ascii_case("statement") {
            return Ok(Self::default());
        }
        names.split(',').map(str::trim).try_fold(Self::default(), |rules, name| {
            let (parameter, value) = name.split_once('=').unwrap_or((name, ""));
            match (Mistake::named(name), settings::parameter(&parameter.to_lowercase())) {
                (Some(mistake), _) => rules.and(mistake),
                (_, Some(parameter)) => Err(RulesError::UnknownValue(parameter.name, value.into())),
                _ if name == "statement" => Err(RulesError::StandsAlone("statement")),
                _ => Err(RulesError::Unknown(name.to_owned())),
            }
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mistakes[..] {
            [] => f.write_str("statement"),
            _ => f.write_str(&self.mistakes.iter().map(|mistake| &mistake.name).join(",")),
        }
    }
}

/// Why names and a step limit do not make [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No mistake has this name.
    Unknown(String),
    /// This name stands for a whole rule set, and was given with another.
    StandsAlone(&'static str),
    /// No solution can have both of these.
    Contradiction(&'static str, &'static str),
    /// This mistake sets the step limit.
    OwnLimit(&'static str),
    /// This mistake ends a loop only at the step limit.
    NeedsLimit(&'static str),
    /// A setting names a parameter, and a value that it does not take.
    UnknownValue(&'static str, String),
}

/// The name of a mistake or a parameter that was likeliest meant.
fn nearest(name: &str) -> Option<&'static str> {
    let name = name.split('=').next()?.to_lowercase();
    let names = Misreading::all().iter().map(|entry| entry.name);
    let names = names.chain(settings::parameters().map(|parameter| parameter.name));
    let all = names.map(|known| (strsim::jaro_winkler(&name, known), known));
    all.filter(|&(likeness, _)| likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|own| own.1)
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(name) => {
                let guess = nearest(name)
                    .map(|known| text!("; the nearest is `{known}`", "，最接近的是 `{known}`"));
                let guess = guess.unwrap_or_default();
                text!(
                    "no mistake is named `{}`{guess}",
                    "没有名为 `{}` 的错误{guess}",
                    name.escape_debug()
                )
            }
            Self::StandsAlone(name) => text!(
                "`{name}` is a whole set of rules and combines with nothing",
                "`{name}` 是一整套规则，不能和其他规则合用"
            ),
            Self::Contradiction(a, b) => text!(
                "`{a}` and `{b}` contradict each other; choose one",
                "`{a}` 和 `{b}` 互相矛盾，只能选一个"
            ),
            Self::OwnLimit(name) => text!(
                "`{name}` has a step limit of its own and takes no other",
                "`{name}` 自带步数上限，不能另行指定"
            ),
            Self::NeedsLimit(name) => text!(
                "`{name}` needs a step limit, or a loop would never end",
                "`{name}` 需要步数上限，否则遇到循环就停不下来"
            ),
            Self::UnknownValue(name, value)
                if settings::parameter(name).is_some_and(|known| known.is_right(value)) =>
            {
                text!(
                    "`{name}={value}` is the true rule, so leave it out",
                    "`{name}={value}` 就是正确的规则，不用写"
                )
            }
            Self::UnknownValue(name, value) => text!(
                "`{name}` does not take the value `{}`",
                "`{name}` 不能取值 `{}`",
                value.escape_debug()
            ),
        }
        .fmt(f)
    }
}
