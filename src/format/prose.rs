//! Small helpers for sentences that people read.

use std::fmt::Display;

/// `1 case`, `2 cases`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let plural = if count.to_string() == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `1 case`, `1,912 cases`.
pub(crate) fn amount(count: usize, noun: &str) -> String {
    counted(grouped(count), noun)
}

/// `1,912`.
pub(crate) fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// At most `width` characters of a line.
pub(crate) fn clipped(line: &str, width: usize) -> String {
    match line.chars().nth(width) {
        None => line.to_owned(),
        Some(_) => line.chars().take(width - 3).chain("...".chars()).collect(),
    }
}

/// About `width` characters of a line. It is cut between words, so that no path is cut in two,
/// unless one word alone is far too long.
pub(crate) fn cut_at_space(line: &str, width: usize) -> String {
    let Some((start, _)) = line.char_indices().nth(width) else { return line.to_owned() };
    let end = line[start..].find(' ').map_or(line.len(), |space| start + space);
    clipped(&format!("{}{}", &line[..end], if end < line.len() { " ..." } else { "" }), width + 250)
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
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
