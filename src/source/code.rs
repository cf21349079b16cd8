//! The text of a source file: decoding it, and finding words in it.

use encoding_rs::{Encoding, GB18030};

use super::Language;
use super::last_words::pattern;

const STRINGS_AND_WORDS: &str =
    r#""{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$]+|\S"#;

pub(super) struct Code {
    pub language: &'static Language,
    pub text: String,
}

/// A word, a whole string or one other character.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// From 1.
    pub line: usize,
}

impl Code {
    /// Text with no byte-order mark that is not UTF-8 is taken for GBK. Left as it is, javac and
    /// Python would refuse it, and in C the second byte of a character can be a `\` that joins two
    /// lines. Another encoding loses only the letters of its comments and strings.
    pub fn new(language: &'static Language, bytes: &[u8]) -> Self {
        let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
            (None, Ok(text)) => text.into(),
            _ => GB18030.decode(bytes).0,
        };
        let text = text.replace("\r\n", "\n").trim_end_matches('\x1a').to_owned();
        Self { language, text: (language.for_copy)(text) }
    }

    /// All but the comments.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let lexer = pattern(&format!("(?s)({})|{STRINGS_AND_WORDS}", self.language.comment));
        let (mut line, mut counted) = (1, 0);
        let found = lexer.captures_iter(&self.text).filter(|found| found.get(1).is_none());
        let token = |found: regex_lite::Match<'_>| {
            line += self.text[counted..found.start()].matches('\n').count();
            counted = found.start();
            Token { text: &self.text[found.range()], line }
        };
        found.filter_map(|found| found.get(0)).map(token).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_encoding_becomes_utf8_with_the_same_lines() {
        let python = Language::of("a.py".as_ref()).unwrap();
        let utf16: Vec<u8> =
            "\u{feff}# 中\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&b"# \xD6\xD0\r\nx"[..], "\u{feff}# 中\nx".as_bytes(), &utf16] {
            assert_eq!(Code::new(python, bytes).text, "# 中\nx");
        }
        let declared = Code::new(python, b"#!python\n# -*- coding: gbk -*-\nx = '\xD6\xD0'");
        assert_eq!(declared.text, "#!python\n#\nx = '中'");
    }
}
