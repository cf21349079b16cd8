//! A source file: its bytes, its text and its syntax, and changes to them.

use std::ops::Range;

use similar::{DiffTag, TextDiff};

use super::Language;
use super::tree::Tree;
pub(crate) use crate::problem::format::decode::decoded;

pub(crate) struct Code {
    pub language: &'static Language,
    /// With its own line ends, and without a byte-order mark. Every span counts in this.
    pub text: String,
    pub(super) tree: Tree,
}

/// Puts `text` in the place of `span`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn insertion(at: usize, text: impl Into<String>) -> Self {
        Self { span: at..at, text: text.into() }
    }

    pub fn deletion(span: Range<usize>) -> Self {
        Self { span, text: String::new() }
    }
}

impl Code {
    pub fn new(language: &'static Language, text: String) -> Self {
        Self { language, tree: Tree::new(language, &text), text }
    }

    /// For a text that is only to be built.
    pub fn unparsed(language: &'static Language, text: String) -> Self {
        Self { language, tree: Tree::new(language, ""), text }
    }

    /// The same text, with a tree that leaves these parts out.
    pub fn ignoring(&self, parts: impl IntoIterator<Item = Range<usize>>) -> Self {
        let blank = |span: Range<usize>| {
            let spaces =
                self.text[span.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
            Edit { span, text: spaces.collect() }
        };
        let shown = self.text_with(&Vec::from_iter(parts.into_iter().map(blank)));
        Self {
            language: self.language,
            tree: Tree::new(self.language, &shown),
            text: self.text.clone(),
        }
    }

    /// What a compiler gets, in UTF-8. Left in GBK, javac and Python would refuse it, and in C the
    /// second byte of a character can be a `\` that joins two lines.
    pub fn copy(&self) -> String {
        (self.language.for_copy)(self.text.replace("\r\n", "\n").trim_end_matches('\x1a').into())
    }

    /// The text with `edits`, which do not overlap.
    pub fn text_with(&self, edits: &[Edit]) -> String {
        self.part_with(0..self.text.len(), edits)
    }

    /// The same for a part of the text that holds the edits.
    pub fn part_with(&self, part: Range<usize>, edits: &[Edit]) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut text, mut done) = (String::new(), part.start);
        let has_returns = self.text.contains("\r\n");
        for edit in edits {
            text += &self.text[done..edit.span.start.max(done)];
            match has_returns {
                true => text += &edit.text.replace("\r\n", "\n").replace('\n', "\r\n"),
                false => text += &edit.text,
            }
            done = edit.span.end.max(done);
        }
        text + &self.text[done.min(part.end)..part.end]
    }

    pub fn with(&self, edits: &[Edit]) -> Self {
        Self::new(self.language, self.text_with(edits))
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..offset]).count()
    }
}

/// Edits that turn one text into another: whole lines, but for what a changed line keeps at its ends.
pub(crate) fn between(old: &str, new: &str) -> Vec<Edit> {
    let [old_lines, new_lines] = [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let diff = TextDiff::from_slices(&old_lines, &new_lines);
    let edit = |op: &similar::DiffOp| {
        let start = old_lines[..op.old_range().start].concat().len();
        let [old, new] = [old_lines[op.old_range()].concat(), new_lines[op.new_range()].concat()];
        let same = |(one, other): (char, char)| (one == other).then_some(one.len_utf8());
        let head: usize = old.chars().zip(new.chars()).map_while(same).sum();
        let tail: usize =
            old[head..].chars().rev().zip(new[head..].chars().rev()).map_while(same).sum();
        Edit {
            span: start + head..start + old.len() - tail,
            text: new[head..new.len() - tail].into(),
        }
    };
    diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal).map(edit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Role;

    #[test]
    fn any_encoding_becomes_utf8_with_the_same_lines() {
        let python = Language::of("a.py".as_ref()).unwrap();
        let copy = |bytes: &[u8]| Code::new(python, decoded(bytes).0).copy();
        let utf16: Vec<u8> =
            "\u{feff}# 中\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&b"# \xD6\xD0\r\nx"[..], "\u{feff}# 中\nx".as_bytes(), &utf16] {
            assert_eq!(copy(bytes), "# 中\nx");
        }
        assert_eq!(
            copy(b"#!python\n# -*- coding: gbk -*-\nx = '\xD6\xD0'"),
            "#!python\n#\nx = '中'"
        );
    }

    #[test]
    fn an_edit_keeps_the_line_ends() {
        let code = Code::new(Language::of("a.py".as_ref()).unwrap(), "# 中\r\nx = 1\r\n".into());
        let number = code.all(Role::Number).next().unwrap();
        assert_eq!(
            (number.line(), code.text_with(&[number.to("2\ny = 3")])),
            (2, "# 中\r\nx = 2\r\ny = 3\r\n".into())
        );
    }
}
