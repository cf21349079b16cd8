//! Where the input comes from.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

use encoding_rs::{Encoding, UTF_8};

use crate::problem::format::decode::{Decoded, streamed};
use crate::system::os;

pub(crate) struct Feed {
    pub(super) stream: Decoded<Box<dyn Read + Send>>,
    /// If many threads can read their own parts of it: the file, and where the input starts in it.
    pub(super) file: Option<(File, u64)>,
}

impl From<File> for Feed {
    fn from(file: File) -> Self {
        Self { file: plain(&file), stream: streamed(Box::new(os::without_delay(file))) }
    }
}

fn plain(mut file: &File) -> Option<(File, u64)> {
    if !os::is_on_disk(file) {
        os::widen_pipe(file);
        return None;
    }
    let (start, mut first) = (file.stream_position().ok()?, [0; 3]);
    os::read_at(file, &mut first, start).ok()?;
    // On Windows, that has moved the cursor.
    file.seek(SeekFrom::Start(start)).ok()?;
    let is_as_it_is = Encoding::for_bom(&first).is_none_or(|(encoding, _)| encoding == UTF_8);
    Some((file.try_clone().ok()?, start)).filter(|_| is_as_it_is)
}
