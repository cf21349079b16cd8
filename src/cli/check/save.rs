//! Writes the files of a report, and never over one that exists.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::Failure;
use crate::files::{Draft, Target};

/// Uses the first of the names `stem`, `stem-2`, ... that is free for all the endings.
pub fn save(files: &[(&str, String)], folder: &Path, stem: &str) -> Result<Vec<PathBuf>, Failure> {
    let Ok(Target::Place(real)) = Target::of(folder) else {
        return Err(Failure::writing(
            folder,
            &io::Error::other(text!("it cannot be a folder", "它不能用作文件夹")),
        ));
    };
    let names = |number: u64| -> Vec<String> {
        let stem = if number == 1 { stem.into() } else { format!("{stem}-{number}") };
        files.iter().map(|(ending, _)| format!("{stem}.{ending}")).collect()
    };
    let is_free = |name: &String| real.path().join(name).symlink_metadata().is_err();
    let names = (1..).map(names).find(|names| names.iter().all(is_free));
    let write = |(name, (_, text)): (String, &(&str, String))| {
        let written = fs::create_dir_all(real.path()).and_then(|()| {
            match Target::of(&real.path().join(&name))? {
                Target::Place(place) if place.old().is_none() => {
                    Draft::new(place)?.finish_as_file(text.as_bytes())
                }
                _ => Err(io::ErrorKind::AlreadyExists.into()),
            }
        });
        let path = folder.join(name);
        written.map_err(|error| Failure::writing(&path, &error)).map(|()| path)
    };
    names.expect("the numbers do not run out").into_iter().zip(files).map(write).collect()
}
