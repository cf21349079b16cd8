//! Makes any text safe to show on a terminal.

use std::fmt::Write;
use std::path::Path;

/// Spells out control characters, unusual spaces and bytes that are not UTF-8.
pub fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for (character, can_be_seen) in seen(chunk.valid()) {
            match can_be_seen {
                true => shown.push(character),
                false => shown.extend(character.escape_debug()),
            }
        }
        for byte in chunk.invalid() {
            write!(shown, "\\x{byte:02X}").expect("a String takes any text");
        }
    }
    shown
}

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    visible(path.as_os_str().as_encoded_bytes())
}

/// One line of JSON. It escapes all that a terminal would act on, which is more than JSON must.
pub fn json_line(value: &impl serde::Serialize) -> String {
    let mut line = String::new();
    for (character, can_be_seen) in seen(&serde_json::to_string(value).expect("it is plain data")) {
        match can_be_seen {
            true => line.push(character),
            false => line.extend(
                character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
            ),
        }
    }
    line + "\n"
}

/// Each character, and whether it can be seen where it stands.
fn seen(text: &str) -> impl Iterator<Item = (char, bool)> {
    text.chars().scan(None, |before: &mut Option<char>, character| {
        let can_be_seen = match (character, *before) {
            (' '..='~', _) => true,
            // These shape the letters of some scripts, and show as nothing after ASCII.
            ('\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'.., _) => {
                before.is_some_and(|letter| !letter.is_ascii()) && character < '\u{e01f0}'
            }
            // A string, unlike a lone character, may hold an accent or a vowel sign after a letter.
            (_, Some(letter)) => {
                format!("{letter}{character}").escape_debug().last() == Some(character)
            }
            (_, None) => character.escape_debug().len() == 1,
        };
        *before = Some(character).filter(|_| can_be_seen && character != ' ');
        Some((character, can_be_seen))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_spelled_out() {
        for text in ["样例 'a' \\", "हिन्दी", "ที่นี่", "cafe\u{301}", "می\u{200c}خواهم"]
        {
            assert_eq!(visible(text.as_bytes()), text);
        }
        assert_eq!(visible(b"\x1b[2J\r\t\0\xff"), r"\u{1b}[2J\r\t\0\xFF");
        assert_eq!(visible("\u{a0}\u{200b}a\u{202e}".as_bytes()), r"\u{a0}\u{200b}a\u{202e}");
        assert_eq!(visible("\u{301}E\u{200d}W\u{fe0f}".as_bytes()), r"\u{301}E\u{200d}W\u{fe0f}");
    }

    #[test]
    fn json_means_the_same_and_holds_no_control() {
        let text = "样\u{9b}2J\u{202e}\u{7f}\u{e0041}\n";
        let line = json_line(&text);
        assert_eq!(line, "\"样\\u009b2J\\u202e\\u007f\\udb40\\udc41\\n\"\n");
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), text);
    }
}
