//! Where `--output` leads.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::args::{Input, shown};
use super::{Failure, signals};
use crate::files::{Draft, Target};

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// The file being written, and the name that it was asked for by.
    pending: Option<(Draft, PathBuf)>,
}

impl Output {
    pub fn open(path: Option<&Path>, input: Option<&Input>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::new(io::stdout().lock(), None));
        };
        let failure = |error| Failure::writing(path, &error);
        let target = Target::of(path).map_err(failure)?;
        let real = if let Target::Place(place) = &target { place.path() } else { path };
        if input.is_some_and(|input| input.is_file(real)) {
            let message = text!("{} is the input", "{} 是输入文件", shown(path));
            return Err(Failure::with_help(
                message,
                text!("choose another --output", "请换一个 --output"),
            ));
        }
        let place = match target {
            Target::Place(place) => place,
            Target::Stream(stream) => return Ok(Self::new(stream.open().map_err(failure)?, None)),
        };
        if place.path().is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(failure(io::Error::other(text!(
                "it is the name of a folder",
                "这是文件夹的名字"
            ))));
        }
        signals::remove_drafts_at_the_end()?;
        let draft = Draft::new(place).map_err(failure)?;
        Ok(Self::new(draft.file().map_err(failure)?, Some((draft, path.into()))))
    }

    fn new(writer: impl Write + 'static, pending: Option<(Draft, PathBuf)>) -> Self {
        Self { writer: BufWriter::new(Box::new(writer)), pending }
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush().map_err(Failure::Write)?;
        drop(self.writer);
        let Some((draft, path)) = self.pending else { return Ok(()) };
        draft.finish().map_err(|error| Failure::writing(&path, &error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
