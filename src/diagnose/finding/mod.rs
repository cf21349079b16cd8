//! What can be said of a solution.
//!
//! A finding is a [`Kind`] with its facts. Each file here has one family of kinds, and one `match`
//! that gives each its code, its part, the strength of its evidence and its words.

mod chase;
mod code;
mod condition;
mod event;
mod form;
mod kept;
mod log;
mod loops;
mod note;
mod pitfall;
mod rank;
mod run;
mod saved;
#[cfg(test)]
mod tests;

pub(crate) use chase::{Blame, ChaseFault};
pub use code::CodeFault;
pub(crate) use condition::{Condition, When};
pub(crate) use event::Event;
pub(crate) use form::Form;
pub(crate) use kept::{Kept, Leftover};
pub(crate) use log::Log;
pub(crate) use loops::Loop;
pub use note::Note;
pub use pitfall::{Cause, Pitfall, Tried};
pub(crate) use rank::ranked;
pub(crate) use run::RunFault;
pub(crate) use saved::Saved;

use crate::rules::{FindingCode, Mistake, Part};
use crate::text::Text;

/// One thing that is established about a solution.
#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    /// Of the source, from 1.
    pub line: Option<usize>,
    /// Whether the source has a loop test at all, if it was read.
    pub has_loop_test: Option<bool>,
}

macro_rules! families {
    ($($family:ident),*) => {
        #[derive(Clone, Debug)]
        pub enum Kind {
            $($family($family)),*
        }

        $(impl From<$family> for Finding {
            fn from(kind: $family) -> Self {
                Self { kind: Kind::$family(kind), line: None, has_loop_test: None }
            }
        })*

        impl Finding {
            pub fn told(&self) -> Told {
                match &self.kind {
                    $(Kind::$family(kind) => kind.told()),*
                }
            }
        }
    };
}
families!(Cause, ChaseFault, CodeFault, Condition, Form, Kept, Log, Loop, RunFault, Saved);

/// How closely the evidence ties a finding to the failure, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A line of the source accounts for it.
    InSource,
    /// One thing turns it on and off: the layout, the size, the earlier cases, or luck.
    Isolated,
    /// This mistake gives the solution's very answers.
    Exact,
    /// It was seen in a run: in the output, the log or the way that it ended.
    Observed,
    /// The answers fit a fault in this part best.
    Inferred,
    /// It is so, but may have no bearing on the failure.
    Incidental,
    /// It is no mistake of its own, but evidence for another finding.
    Supporting,
}

/// All that follows from a kind and its facts.
pub struct Told {
    pub code: FindingCode,
    pub part: Part,
    pub strength: Strength,
    /// The mistake in one short sentence.
    pub brief: Text,
    /// The mistake, and what to do about it.
    pub text: Text,
    pub evidence: Option<Text>,
}

/// What a kind is, before it has words.
struct Label(FindingCode, Part, Strength);

impl Label {
    /// `point` has no full stop.
    fn says(self, point: Text) -> Told {
        let (Self(code, part, strength), brief) = (self, text!("{point}.", "{point}。"));
        Told { code, part, strength, text: brief.clone(), brief, evidence: None }
    }
}

impl Told {
    /// Adds a sentence.
    fn then(self, more: Text) -> Self {
        Self { text: Text::joined([&self.text, &more]), ..self }
    }

    /// For a text that does not start with the brief.
    fn in_full(self, text: Text) -> Self {
        Self { text, ..self }
    }

    fn shown_by(self, evidence: Text) -> Self {
        Self { evidence: Some(evidence), ..self }
    }

    /// The text and its evidence.
    pub fn whole(&self) -> Text {
        Text::joined([&self.text].into_iter().chain(&self.evidence))
    }
}

impl Finding {
    pub fn code(&self) -> FindingCode {
        self.told().code
    }

    pub fn part(&self) -> Part {
        self.told().part
    }

    pub fn strength(&self) -> Strength {
        self.told().strength
    }

    pub fn names_only_a_part(&self) -> bool {
        use ChaseFault::{Blamed, NearTheLimit};
        matches!(self.kind, Kind::ChaseFault(Blamed { .. } | NearTheLimit { .. }))
            || self.code() == FindingCode::WrongMoves
    }

    /// The exact mistake, which comes with its rule and its fix.
    pub fn mistake(&self) -> Option<&'static Mistake> {
        if let Kind::ChaseFault(ChaseFault::Exact(mistake)) = self.kind {
            Some(mistake)
        } else {
            None
        }
    }

    /// The same, or the missing loop test, which shows whatever else is wrong.
    pub fn evident_mistake(&self) -> Option<&'static Mistake> {
        let is_loopless = matches!(self.kind, Kind::ChaseFault(ChaseFault::NeverImpossible { .. }));
        if is_loopless { Mistake::named("no-loop-check") } else { self.mistake() }
    }

    /// What to do about an evident mistake. It does not ask for code that the source may have.
    pub fn fix(&self) -> Option<Text> {
        let mistake = self.evident_mistake()?;
        if mistake.code != FindingCode::NeverImpossible {
            return Some(mistake.fix.clone());
        }
        let idle = text!(
            "check that it stores each state, and compares states by value, with t mod 4 and not t",
            "请检查每个状态是否都存了下来、是否按值比较，以及用的是 t mod 4 而不是 t"
        );
        Some(match self.has_loop_test {
            Some(false) => mistake.fix.clone(),
            Some(true) => {
                text!("Its loop test never holds: {idle}.", "判重的条件从不成立：{idle}。")
            }
            None => text!(
                "Stop when both cells and t mod 4 repeat. If it has such a test, {idle}.",
                "两者的位置和 t mod 4 都重复时应当停下。如果已经写了判重，{idle}。"
            ),
        })
    }
}

/// `text` after the line of the source that it is about.
pub(crate) fn on_line(line: Option<usize>, text: Text) -> Text {
    line.map_or(text.clone(), |line| text!("Line {line}: {text}", "第 {line} 行：{text}"))
}
