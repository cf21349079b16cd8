//! A fixed text as a file like the original, and as a diff.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use similar::{ChangeTag, TextDiff};

use crate::source::decoded;

/// The source as it was saved.
pub(crate) struct Original {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// With its own line ends, and without a byte-order mark.
    pub text: String,
}

impl Original {
    pub fn new(bytes: Vec<u8>) -> Self {
        let (text, encoding) = decoded(&bytes);
        Self { bytes, encoding, text }
    }

    /// Edits are made to this.
    pub fn plain(&self) -> String {
        self.text.replace("\r\n", "\n")
    }

    /// Each line of `fixed` with the source's line end, and its place in the source if it is unchanged.
    fn lines(&self, fixed: &str) -> Vec<(String, Option<usize>)> {
        let (plain, own) = (self.plain(), Vec::from_iter(self.text.split_inclusive('\n')));
        let [old, new] = [&*plain, fixed].map(|text| Vec::from_iter(text.split_inclusive('\n')));
        let end = if 2 * self.text.matches("\r\n").count() >= own.len() { "\r\n" } else { "\n" };
        let diff = TextDiff::from_slices(&old, &new);
        let kept = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Delete);
        kept.map(|change| {
            (
                change.old_index().map_or(change.value().replace('\n', end), |at| own[at].into()),
                change.old_index(),
            )
        })
        .collect()
    }

    fn byte_order_mark(&self) -> &[u8] {
        &self.bytes[..Encoding::for_bom(&self.bytes).map_or(0, |(_, length)| length)]
    }

    /// An unchanged line keeps its very bytes, even those that are no text.
    pub fn file(&self, fixed: &str) -> Vec<u8> {
        let mut file = self.byte_order_mark().to_vec();
        let own = Vec::from_iter(self.bytes[file.len()..].split_inclusive(|&byte| byte == b'\n'));
        for (line, place) in self.lines(fixed) {
            match place.and_then(|at| own.get(at)) {
                _ if self.encoding == UTF_16LE => {
                    file.extend(line.encode_utf16().flat_map(u16::to_le_bytes))
                }
                _ if self.encoding == UTF_16BE => {
                    file.extend(line.encode_utf16().flat_map(u16::to_be_bytes))
                }
                Some(bytes) => file.extend(*bytes),
                None => file.extend(&*self.encoding.encode(&line).0),
            }
        }
        file
    }

    /// A unified diff. For a source that is not in UTF-8, its context stops short of lines that are not
    /// ASCII where it can, so that it applies however it is saved.
    pub fn diff(&self, fixed: &str, path: &str) -> String {
        let mark = if self.encoding == UTF_8 && !self.byte_order_mark().is_empty() {
            "\u{feff}"
        } else {
            ""
        };
        let old = format!("{mark}{}", self.text);
        let new = String::from_iter(
            [mark.to_owned()]
                .into_iter()
                .chain(self.lines(fixed).into_iter().map(|(line, _)| line)),
        );
        let diff = TextDiff::from_lines(&old, &new);
        let hunks = [3, 2, 1].map(|radius| diff.unified_diff().context_radius(radius).to_string());
        let hunks = hunks
            .iter()
            .find(|hunks| self.encoding == UTF_8 || hunks.is_ascii())
            .unwrap_or(&hunks[0]);
        // A tab ends a name that has spaces.
        let end = if path.contains(' ') { "\t" } else { "" };
        format!("--- a/{path}{end}\n+++ b/{path}{end}\n{hunks}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_encoding_its_line_ends_and_its_odd_bytes() {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (before, after) in [
            (
                &b"// \xD6\xD0\xCE\xC4\r\na < b; // \xD6\xD0\r\nc\nd\r\n"[..],
                &b"// \xD6\xD0\xCE\xC4\r\na <= b; // \xD6\xD0\r\nc\nd\r\n"[..],
            ),
            (b"\xEF\xBB\xBFa < b;\n// \xFF", b"\xEF\xBB\xBFa <= b;\n// \xFF"),
            (&wide("\u{feff}// 中\r\na < b;\r\n"), &wide("\u{feff}// 中\r\na <= b;\r\n")),
        ] {
            let original = Original::new(before.into());
            assert_eq!(original.file(&original.plain().replace('<', "<=")), after);
        }
    }
}
