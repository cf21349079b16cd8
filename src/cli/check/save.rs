//! Writes the files of a report, and never over one that exists.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cli::Failure;

/// Uses the first of the names `stem`, `stem-2`, ... that is free for all the endings.
pub fn save(files: &[(&str, String)], folder: &Path, stem: &str) -> Result<Vec<PathBuf>, Failure> {
    let paths = |number: u64| -> Vec<PathBuf> {
        let stem = if number == 1 { stem.into() } else { format!("{stem}-{number}") };
        files.iter().map(|(ending, _)| folder.join(format!("{stem}.{ending}"))).collect()
    };
    let is_free = |paths: &Vec<PathBuf>| paths.iter().all(|path| path.symlink_metadata().is_err());
    let paths = (1..).map(paths).find(is_free).expect("the numbers do not run out");
    for (path, (_, text)) in paths.iter().zip(files) {
        let written = fs::create_dir_all(folder)
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()));
        written.map_err(|error| Failure::writing(path, &error))?;
    }
    Ok(paths)
}
