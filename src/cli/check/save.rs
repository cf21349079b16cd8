//! Writes the files of a report, and never over one that exists.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::Failure;
use crate::system::files::{Scratch, Staged, Target, free_stem};
use crate::text::shown;

/// Finds out before the judging whether `folder` can be written, and leaves nothing there.
pub fn require_writable(folder: &Path) -> Result<(), Failure> {
    if folder.exists() && !folder.is_dir() {
        return Err(Failure::new(text!(
            "--save needs a folder, and {} is a file",
            "--save 需要文件夹，而 {} 是文件",
            shown(folder)
        )));
    }
    let real = real(folder)?;
    let nearest = real.ancestors().find(|above| above.exists()).unwrap_or(&real);
    Scratch::new(nearest, ".fairytale-").map(drop).map_err(|error| Failure::writing(folder, &error))
}

/// Uses the first of the names `stem`, `stem-2`, ... that is free for all the endings. `files` is told it.
pub fn files(
    files: impl Fn(&str) -> Vec<(&'static str, String)>,
    folder: &Path,
    stem: &str,
) -> Result<Vec<PathBuf>, Failure> {
    let stem =
        stem.replace(|letter: char| letter.is_control() || std::path::is_separator(letter), "_");
    let endings = ["txt", "in", "ans", "html"].map(|ending| format!(".{ending}"));
    let stem = free_stem(&real(folder)?, &stem, &endings);
    let write = |(ending, text): &(&str, String)| {
        write(folder, &format!("{stem}.{ending}"), |file| file.finish_as_file(text.as_bytes()))
    };
    files(&stem).iter().map(write).collect()
}

/// A new folder, so that it holds no earlier report that gives more away.
pub fn folder(
    files: &BTreeMap<String, String>,
    folder: &Path,
    name: &str,
) -> Result<PathBuf, Failure> {
    let name = free_stem(&real(folder)?, name, &[String::new()]);
    write(folder, &name, |draft| draft.finish_as_folder(files))
}

fn write(
    folder: &Path,
    name: &str,
    finish: impl FnOnce(Staged) -> io::Result<()>,
) -> Result<PathBuf, Failure> {
    let (real, path) = (real(folder)?, folder.join(name));
    let written = fs::create_dir_all(&real).and_then(|()| match Target::of(&real.join(name))? {
        Target::Location(place) if place.old().is_none() => finish(Staged::new(place)?),
        _ => Err(io::ErrorKind::AlreadyExists.into()),
    });
    written.map_err(|error| Failure::writing(&path, &error)).map(|()| path)
}

fn real(folder: &Path) -> Result<PathBuf, Failure> {
    match Target::of(folder) {
        Ok(Target::Location(real)) => Ok(real.path().into()),
        _ => Err(Failure::writing(
            folder,
            &io::Error::other(text!("it cannot be a folder", "它不能用作文件夹")),
        )),
    }
}
