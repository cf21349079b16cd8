//! A patch as one word for a command line, so that saving it takes no second search.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use flate2::{Compression, Crc};

use crate::source::Edit;

/// No patch is longer, in bytes.
const LONGEST: u64 = 1 << 20;

/// A checksum of the text that the patch is for, and the start, the length and the text of each edit.
type Ticket = (u32, Vec<(usize, usize, String)>);

fn checksum(text: &str) -> u32 {
    let mut sum = Crc::new();
    sum.update(text.as_bytes());
    sum.sum()
}

pub(super) fn written(text: &str, edits: &[Edit]) -> String {
    let edits = edits.iter().map(|edit| (edit.span.start, edit.span.len(), edit.text.clone()));
    let ticket: Ticket = (checksum(text), edits.collect());
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    serde_json::to_writer(&mut packer, &ticket).expect("it is plain data");
    URL_SAFE_NO_PAD.encode(packer.finish().expect("memory takes all"))
}

/// `None` if the word is damaged, or is for another text.
pub(super) fn read(text: &str, word: &str) -> Option<Vec<Edit>> {
    let packed = URL_SAFE_NO_PAD.decode(word).ok()?;
    let (sum, edits): Ticket =
        serde_json::from_reader(ZlibDecoder::new(&packed[..]).take(LONGEST)).ok()?;
    let edit = |(start, length, new): (usize, usize, String)| {
        let span = start..start.checked_add(length)?;
        text.get(span.clone()).map(|_| Edit { span, text: new })
    };
    (sum == checksum(text)).then(|| edits.into_iter().map(edit).collect())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_comes_back_only_whole_and_for_its_own_text() {
        let edits = [Edit { span: 2..3, text: "<= '中'".into() }];
        let word = written("a < b", &edits);
        assert_eq!(read("a < b", &word).unwrap(), edits);
        assert_eq!((read("a < c", &word), read("a < b", &word[..word.len() - 9])), (None, None));
        assert_eq!(read("中", &written("中", &edits)), None);
    }
}
