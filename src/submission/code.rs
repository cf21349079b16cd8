//! The text of a source file: decoding it, and finding words in it.

use std::sync::LazyLock;

use encoding_rs::{Encoding, GB18030};
use regex_lite::Regex;

use crate::check::Language;

const STRINGS_AND_WORDS: &str =
    r#""{3}.*?"{3}|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w$]+|\S"#;

/// The first group is a comment.
static SLASHED: LazyLock<Regex> = LazyLock::new(|| lexer(r"//[^\n]*|/\*.*?\*/"));
static HASHED: LazyLock<Regex> = LazyLock::new(|| lexer(r"#[^\n]*"));

fn lexer(comment: &str) -> Regex {
    Regex::new(&format!("(?s)({comment})|{STRINGS_AND_WORDS}")).expect("the pattern is valid")
}

pub(super) struct Code {
    pub language: Language,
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
    pub fn new(language: Language, bytes: &[u8]) -> Self {
        let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
            (None, Ok(text)) => text.into(),
            _ => GB18030.decode(bytes).0,
        };
        let mut text = text.replace("\r\n", "\n").trim_end_matches('\x1a').to_owned();
        if language == Language::Python {
            // A line that declares the old encoding no longer holds.
            let declaration = Regex::new(r"\A((?:[^\n]*\n)??[ \t]*)#[^\n]*coding[:=][^\n]*")
                .expect("the pattern is valid");
            text = declaration.replace(&text, "$1#").into_owned();
        }
        Self { language, text }
    }

    /// All but the comments.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let lexer = if self.language == Language::Python { &HASHED } else { &SLASHED };
        let (mut line, mut counted) = (1, 0);
        let found = lexer.captures_iter(&self.text).filter(|found| found.get(1).is_none());
        let token = |found: regex_lite::Match<'_>| {
            line += self.text[counted..found.start()].matches('\n').count();
            counted = found.start();
            Token { text: &self.text[found.range()], line }
        };
        found.filter_map(|found| found.get(0)).map(token).collect()
    }

    /// The name that javac wants the file to have, and the class that has `main`.
    pub fn java_classes(&self) -> (String, String) {
        let words: Vec<&str> = self.tokens().iter().map(|token| token.text).collect();
        let (mut package, mut file, mut main) = (String::new(), None, None);
        // One for each open brace: the class that it opens, if any.
        let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
        for at in 0..words.len() {
            match words[at..] {
                ["package", ..] if at == 0 => {
                    package = words[1..]
                        .iter()
                        .copied()
                        .take_while(|&word| word != ";")
                        .chain(["."])
                        .collect();
                }
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if is_name(name) => {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        file.get_or_insert(name);
                    }
                }
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["void", "main", "(", ..] if main.is_none() || open == [file] => {
                    main = Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
                }
                _ => {}
            }
        }
        let file = file.unwrap_or("Main");
        (file.into(), package + main.as_deref().filter(|main| !main.is_empty()).unwrap_or(file))
    }
}

/// So a class's name can never lead out of the scratch folder.
fn is_name(word: &str) -> bool {
    word.chars().all(|character| character.is_alphanumeric() || "_$".contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_a_java_file_are_found() {
        for (text, file, main) in [
            (
                "// public class Old {\nclass A { char c = '{'; public static void main(String[] a) {} }",
                "Main",
                "A",
            ),
            (
                "package a.b; class P { void main() {} } public final class B { static void main(String... a) {} }",
                "B",
                "a.b.B",
            ),
            (
                r#"public class C { String s = "class D {"; Object o = C.class; static class E { void main() {} } }"#,
                "C",
                "C$E",
            ),
            ("public class \"../x\" {}", "Main", "Main"),
        ] {
            assert_eq!(
                Code::new(Language::Java, text.as_bytes()).java_classes(),
                (file.into(), main.into())
            );
        }
    }

    #[test]
    fn any_encoding_becomes_utf8_with_the_same_lines() {
        let utf16: Vec<u8> =
            "\u{feff}# 中\r\nx".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [&b"# \xD6\xD0\r\nx"[..], "\u{feff}# 中\nx".as_bytes(), &utf16] {
            assert_eq!(Code::new(Language::Python, bytes).text, "# 中\nx");
        }
        let declared =
            Code::new(Language::Python, b"#!python\n# -*- coding: gbk -*-\nx = '\xD6\xD0'");
        assert_eq!(declared.text, "#!python\n#\nx = '中'");
    }
}
