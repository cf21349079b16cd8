//! Where `--output` leads.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::args::Input;
use super::language::tr;
use super::{Failure, signals};
use crate::system::files::{Location, Staged, Target};
use crate::text::shown;

#[derive(clap::Args)]
pub struct OutputArgs {
    #[arg(help = tr(
        "Write to this file instead of standard output",
        "写入这个文件，而不是标准输出"
    ))]
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PathBuf>,

    #[arg(help = tr("Replace that file if it exists", "这个文件已经存在时，覆盖它"))]
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    /// `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }
}

/// A file that exists may hold what someone typed into it, so only `force` replaces one.
pub fn draft(path: &Path, place: Location, force: bool) -> Result<Staged, Failure> {
    let exists = place.old().is_some();
    // This comes first, so that --force is not offered where it would not help.
    let draft = Staged::new(place).map_err(|error| Failure::writing(path, &error))?;
    if exists && !force {
        return Err(Failure::with_help(
            text!("left {} alone: it exists", "没有改动 {}：它已经存在", shown(path)),
            text!(
                "choose another name, or add --force to replace it and lose what it holds",
                "请换一个文件名；加上 --force 可以覆盖它，但原有的内容会丢失"
            ),
        ));
    }
    Ok(draft)
}

pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// The file being written, and the name that it was asked for by.
    pending: Option<(Staged, PathBuf)>,
}

impl Output {
    pub fn open(args: &OutputArgs, input: Option<&Input>) -> Result<Self, Failure> {
        let Some(path) = args.path() else {
            return Ok(Self::new(io::stdout().lock(), None));
        };
        let failure = |error| Failure::writing(path, &error);
        let target = Target::of(path).map_err(failure)?;
        let real = if let Target::Location(place) = &target { place.path() } else { path };
        if input.is_some_and(|input| input.is_file(real)) {
            let message = text!("{} is the input", "{} 是输入文件", shown(path));
            return Err(Failure::with_help(
                message,
                text!("choose another --output", "请换一个 --output"),
            ));
        }
        let place = match target {
            Target::Location(place) => place,
            Target::Stream(stream) => return Ok(Self::new(stream.open().map_err(failure)?, None)),
        };
        if place.path().is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(failure(io::Error::other(text!(
                "it is the name of a folder",
                "这是文件夹的名字"
            ))));
        }
        signals::remove_drafts_at_the_end()?;
        let draft = draft(path, place, args.force)?;
        Ok(Self::new(draft.file().map_err(failure)?, Some((draft, path.into()))))
    }

    fn new(writer: impl Write + 'static, pending: Option<(Staged, PathBuf)>) -> Self {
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
