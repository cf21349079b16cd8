//! Turns bytes into text: a whole file in any encoding, or a stream of input that may be UTF-16.

use std::io::{self, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The text of a file or a name, and its encoding. Where several fit, that of China is likeliest.
pub(crate) fn decoded(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding)
}

/// The first two bytes tell UTF-16: a byte-order mark, or an ASCII character beside a zero.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..0x80, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..0x80, ..] => Some(UTF_16BE),
        _ => None,
    }
}

type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

/// A reader that chooses its encoding on the first read.
pub struct Decoded<R> {
    unread: Option<R>,
    stream: Option<Stream<R>>,
}

enum Stream<R> {
    Bytes(Rewound<R>),
    Utf16(Box<DecodeReaderBytes<Rewound<R>, Vec<u8>>>),
}

impl<R: Read> Decoded<R> {
    pub fn new(source: R) -> Self {
        Self { unread: Some(source), stream: None }
    }

    /// Whether the source's bytes pass through as they are, and none is held back.
    pub fn is_untouched(&self) -> bool {
        let is_spent = |start: &Cursor<Vec<u8>>| start.position() == start.get_ref().len() as u64;
        matches!(&self.stream, Some(Stream::Bytes(rewound)) if is_spent(rewound.get_ref().0))
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(mut source) = self.unread.take() {
            // The decoder would wait for three bytes, which is more than a typed `0` and Enter.
            let mut start = Vec::new();
            if source.by_ref().take(2).read_to_end(&mut start)? == 0 {
                return Ok(0);
            }
            let encoding = utf16(&start);
            let rewound = Cursor::new(start).chain(source);
            self.stream = Some(match encoding {
                Some(_) => {
                    let decoder = DecodeReaderBytesBuilder::new().encoding(encoding).build(rewound);
                    Stream::Utf16(Box::new(decoder))
                }
                None => Stream::Bytes(rewound),
            });
        }
        match &mut self.stream {
            Some(Stream::Bytes(bytes)) => bytes.read(buffer),
            Some(Stream::Utf16(decoder)) => decoder.read(buffer),
            None => Ok(0),
        }
    }
}
