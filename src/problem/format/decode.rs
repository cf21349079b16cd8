//! Turns bytes into text: a whole file in any encoding, or a stream of input that may be UTF-16.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The text of a file or a name, and its encoding. Where several fit, that of China is likeliest.
pub(crate) fn decoded(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding)
}

pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// As UTF-8 if a byte-order mark says that it is UTF-16, and else as it is. This reads three bytes
/// before it gives the first.
pub fn streamed<R: Read>(source: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}
