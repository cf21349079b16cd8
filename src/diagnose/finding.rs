//! One thing that is established about a solution.

use crate::format::cut_at_space;
use crate::part::Part;
use crate::rules::Slip;

/// What is wrong, or what is cleared, in one part of a solution.
pub struct Finding {
    pub(crate) part: Part,
    pub(crate) text: String,
    /// The same in a few words, which solutions with one mistake share.
    pub(crate) brief: String,
    /// Of the source, from 1.
    pub(crate) line: Option<usize>,
    /// The exact mistake, which comes with its rule and its fix.
    pub(crate) slip: Option<&'static Slip>,
}

impl Finding {
    /// Its first clause serves as its brief.
    pub fn new(part: Part, text: impl Into<String>) -> Self {
        let text = text.into();
        let end =
            [". ", ": "].into_iter().filter_map(|stop| text.find(stop)).min().unwrap_or(text.len());
        let brief = cut_at_space(text[..end].trim_end_matches('.'), 80);
        Self { part, text, brief, line: None, slip: None }
    }

    /// Gives it another brief.
    #[must_use]
    pub fn briefly(self, brief: impl Into<String>) -> Self {
        Self { brief: brief.into(), ..self }
    }

    /// Gives it a line of the source.
    #[must_use]
    pub fn on_line(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// The text, after its line.
    pub(crate) fn told(&self) -> String {
        self.line.map_or(String::new(), |line| format!("Line {line}: ")) + &self.text
    }
}
