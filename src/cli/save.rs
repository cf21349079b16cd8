//! Writes the smallest failing input, its right answer and its replay page.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Uses the first of the names `failing`, `failing-2`, ... that is free for all the endings.
pub fn save(files: &[(&str, String)], folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| -> Vec<PathBuf> {
        let stem = if number == 1 { "failing".into() } else { format!("failing-{number}") };
        files.iter().map(|(ending, _)| folder.join(format!("{stem}.{ending}"))).collect()
    };
    let is_free = |paths: &Vec<PathBuf>| paths.iter().all(|path| path.symlink_metadata().is_err());
    let paths = (1..).map(paths).find(is_free).expect("the numbers do not run out");
    for (path, (_, text)) in paths.iter().zip(files) {
        File::create_new(path)?.write_all(text.as_bytes())?;
    }
    Ok(paths)
}
