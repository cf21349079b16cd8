//! The parameters of the rules, and the values that solutions give them by mistake.
//!
//! One list serves three ends: it is what `--rules` accepts, what a diagnosis searches, and how
//! each value is told in words.

mod ending;
mod loops;
mod marks;
mod moves;

use std::fmt::Display;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, LazyLock};

use super::{FindingCode, Mistake, Part, Variant};
use crate::Direction;
use crate::text::{Text, listed};

pub(crate) struct Parameter {
    pub name: &'static str,
    code: FindingCode,
    pub part: Part,
    /// What the statement requires.
    pub rule: Text,
    pub fix: Text,
    /// What its values look like, if they are too many to list.
    pattern: Option<Text>,
    values: fn(&mut Values),
}

pub(crate) fn parameters() -> impl Iterator<Item = &'static Parameter> {
    [moves::PARAMETERS, marks::PARAMETERS, loops::PARAMETERS, ending::PARAMETERS]
        .into_iter()
        .flatten()
}

pub(crate) fn parameter(name: &str) -> Option<&'static Parameter> {
    parameters().find(|parameter| parameter.name == name)
}

/// Every value of every parameter, the likelier ones first.
pub(crate) fn all() -> &'static [Mistake] {
    static ALL: LazyLock<Vec<Mistake>> =
        LazyLock::new(|| parameters().flat_map(Parameter::mistakes).collect());
    &ALL
}

impl Parameter {
    pub fn mistakes(&'static self) -> Vec<Mistake> {
        self.values().mistakes
    }

    /// The values that it takes, in short.
    pub fn takes(&'static self) -> Text {
        let value = |mistake: Mistake| mistake.name[self.name.len() + 1..].to_owned();
        self.pattern.clone().unwrap_or_else(|| listed(self.mistakes().into_iter().map(value)))
    }

    /// Whether `value` is what the statement says, and so no mistake.
    pub fn is_right(&'static self, value: &str) -> bool {
        self.values().right.iter().any(|right| right == value)
    }

    fn values(&'static self) -> Values {
        let mut values =
            Values { parameter: self, code: self.code, mistakes: Vec::new(), right: Vec::new() };
        (self.values)(&mut values);
        values
    }
}

struct Values {
    parameter: &'static Parameter,
    /// That of the parameter, unless the next values are a kind of mistake of their own.
    code: FindingCode,
    mistakes: Vec<Mistake>,
    right: Vec<String>,
}

impl Values {
    /// A value that changes nothing is set aside, so a loop need not skip the right one.
    fn add(
        &mut self,
        value: impl Display,
        words: Text,
        change: impl Fn(&mut Variant) + Send + Sync + RefUnwindSafe + 'static,
    ) {
        let &Parameter { name, part, ref rule, ref fix, .. } = self.parameter;
        let (name, change) = (format!("{name}={value}"), Arc::new(change));
        let mistake = Mistake { name, code: self.code, part, rule, words, fix, change };
        if mistake.applied_to(Variant::STATEMENT) != Variant::STATEMENT {
            self.mistakes.push(mistake);
        } else {
            self.right.push(value.to_string());
        }
    }
}

/// Every list of four directions.
fn quartets() -> impl Iterator<Item = [Direction; 4]> {
    (0..256).map(|code| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]))
}

fn letters(directions: [Direction; 4]) -> String {
    directions.map(Direction::letter).iter().collect()
}

#[cfg(test)]
#[path = "../../../tests/fixtures/settings.rs"]
mod second_reading;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::trace::Trace;
    use crate::suite::search::Random;
    use crate::{Rules, StepLimit};

    #[test]
    fn names_are_distinct_and_need_no_quotes_in_any_shell() {
        let mut names = HashSet::new();
        for Mistake { name, .. } in all() {
            assert!(names.insert(name), "{name}");
            assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || "=:+-".contains(c)));
        }
    }

    #[test]
    fn each_setting_plays_as_a_second_reading_does() {
        let suite = crate::suite::whole_suite(crate::suite::DEFAULT_SEED).unwrap();
        for parameter in parameters() {
            // These two change nothing without another mistake.
            let base = match parameter.name {
                "outside" => "edge=all:late,",
                "loop-first" => "loop-field=saya:ignored,",
                _ => "",
            };
            let without: Rules = base.trim_end_matches(',').parse().unwrap_or_default();
            let usual = Vec::from_iter(suite.mazes().iter().map(|maze| without.outcome(maze)));
            let mut changed = 0;
            for name in parameter.mistakes().iter().map(|mistake| format!("{base}{}", mistake.name))
            {
                let (rules, other) =
                    (name.parse::<Rules>().unwrap(), second_reading::Settings::new(&name));
                let mazes = suite.mazes().iter().zip(&usual);
                let telling = mazes.filter(|&(maze, &usual)| rules.outcome(maze) != usual);
                let telling = telling.map(|(maze, _)| maze).take(3).inspect(|_| changed += 1);
                for maze in telling.chain(suite.mazes().iter().step_by(200)) {
                    assert_eq!(
                        rules.outcome(maze).to_string(),
                        other.answer(&maze.to_string()),
                        "{name}\n{maze}"
                    );
                }
            }
            assert!(changed > 0, "no maze shows {}", parameter.name);
        }
    }

    #[test]
    fn any_settings_play_to_an_end_and_read_back_from_their_text() {
        let (mut random, settings) = (Random::new(1, 0), all());
        for first in settings {
            let others = [(); 2].map(|()| &settings[random.below(settings.len())]);
            let mut rules = Rules::default().and(first).unwrap();
            for other in others {
                assert_eq!(rules.to_string().parse(), Ok(rules.clone()));
                let unlimited = rules.clone().with_limit(StepLimit::Unlimited);
                for size in [1, 2, 5] {
                    let maze = random.maze(size);
                    Trace::new(&maze, unlimited.as_ref().unwrap_or(&rules)).parting();
                }
                rules = rules.clone().and(other).unwrap_or(rules);
            }
        }
    }
}
