//! Makes any bytes safe to show on a terminal.

use std::fmt::Write;

/// Spells out control characters, unusual spaces and bytes that are not UTF-8.
pub(crate) fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\\' | '\'' | '"' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        for byte in chunk.invalid() {
            write!(shown, "\\x{byte:02X}").expect("a String takes any text");
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn only_what_cannot_be_seen_is_spelt_out() {
        assert_eq!(visible("样例 'a' \\".as_bytes()), "样例 'a' \\");
        assert_eq!(visible(b"\x1b[2J\r\t\0\xff"), r"\u{1b}[2J\r\t\0\xFF");
        assert_eq!(visible("\u{a0}\u{200b}\u{202e}".as_bytes()), r"\u{a0}\u{200b}\u{202e}");
    }
}
