//! Small helpers for sentences that people read.

use std::fmt::Display;

/// `1 case`, `2 cases`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let plural = if count.to_string() == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: &[impl Display]) -> String {
    let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `text` after `label`, wrapped to fit 80 columns, with later lines indented to match.
pub(crate) fn paragraph(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(79)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}
