//! Fits text to a terminal, where a Chinese character takes two columns.

use textwrap::core::Word;
pub(crate) use textwrap::core::display_width as width;
use textwrap::{WordSeparator, WordSplitter};

use super::{Locale, Text};

/// `text`, with spaces after it to fill `columns`.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// The same, with the spaces before it.
pub(crate) fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text))) + text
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

impl Locale {
    /// `text` after `label`, wrapped to fit 80 columns, with later lines indented to match.
    pub(crate) fn paragraph(self, label: &str, text: &Text) -> String {
        self.wrapped(label, text.get(self), 79) + "\n"
    }

    pub(crate) fn wrapped(self, label: &str, text: &str, columns: usize) -> String {
        let indent = " ".repeat(width(label));
        let options = textwrap::Options::new(columns)
            .initial_indent(label)
            .subsequent_indent(&indent)
            .word_separator(
                self.pick(WordSeparator::AsciiSpace, WordSeparator::Custom(chinese_words)),
            )
            .word_splitter(WordSplitter::NoHyphenation);
        textwrap::fill(text, options)
    }
}

/// The pieces that a line may break after. A flag, a path or a formula stays whole.
fn chinese_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_in_a_word = |at: usize| {
        line.as_bytes().get(at - 1..=at).is_some_and(|pair| pair.iter().all(u8::is_ascii_graphic))
    };
    let ends = unicode_linebreak::linebreaks(line).map(|(at, _)| at);
    let ends = ends.filter(move |&at| at > 0 && !is_in_a_word(at));
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_stop_or_in_a_word() {
        let wrapped = Locale::Chinese.wrapped("改法：", "先判断抓到，再用 dr*dr 比较。", 16);
        assert_eq!(wrapped, "改法：先判断抓\n      到，再用\n      dr*dr 比\n      较。");
    }
}
