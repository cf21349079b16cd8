//! Where the input comes from.

use std::fs::File;
use std::io::{Read, Seek};

use crate::problem::format::decode::Decoded;
use crate::system::os;

pub(crate) struct Feed {
    pub(super) stream: Decoded<Box<dyn Read + Send>>,
    /// A second handle on what the stream reads, where there is one.
    pub(super) file: Option<File>,
}

impl From<File> for Feed {
    fn from(file: File) -> Self {
        Self { file: file.try_clone().ok(), stream: Decoded::new(Box::new(file)) }
    }
}

impl Feed {
    /// The file and how far it has been read, if many threads can read their own parts of it.
    pub(super) fn plain_file(&self) -> Option<(File, u64)> {
        let mut file = self.file.as_ref()?.try_clone().ok()?;
        if !os::is_on_disk(&file) {
            os::widen_pipe(&file);
            return None;
        }
        let position = file.stream_position().ok()?;
        self.stream.is_untouched().then_some((file, position))
    }
}
