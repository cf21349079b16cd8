//! Where `--output` leads. A file is replaced only by a whole result.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::Failure;
use super::args::{Input, shown};

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// The file being written, and the name that it takes once it is whole.
    pending: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub fn open(path: Option<&Path>, input: &Input) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self {
                writer: BufWriter::new(Box::new(io::stdout().lock())),
                pending: None,
            });
        };
        if input.is_file(path) {
            return Err(Failure::with_help(
                format!("{} is the input", shown(path)),
                "choose another --output",
            ));
        }
        Self::create(path).map_err(|error| Failure::writing(path, &error))
    }

    fn create(path: &Path) -> io::Result<Self> {
        // A device or a pipe cannot be replaced, and has nothing to lose.
        if path.exists() && !path.is_file() {
            return Ok(Self {
                writer: BufWriter::new(Box::new(File::create(path)?)),
                pending: None,
            });
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let (file, draft) = draft.into_parts();
        Ok(Self { writer: BufWriter::new(Box::new(file)), pending: Some((draft, path)) })
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush().map_err(Failure::Write)?;
        drop(self.writer);
        let Some((draft, path)) = self.pending else { return Ok(()) };
        draft.persist(&path).map_err(|error| Failure::writing(&path, &error.error))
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
