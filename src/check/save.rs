//! Writes the smallest failing input, its right answer and its replay page.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Rejection;
use crate::report::page::Page;
use crate::trace::Trace;

/// Uses the first of the names `failing`, `failing-2`, ... that is free for all three files.
pub(crate) fn save(rejection: &Rejection, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let test = &rejection.smallest.trial.test;
    let mut page = Page::new("the smallest failing input".into());
    let rules = rejection.rules();
    // What does not fit on a page is still in the input file.
    (1..)
        .zip(test.mazes())
        .try_for_each(|(case, maze)| page.add(case, &Trace::new(maze, &rules)))
        .ok();
    let mut files = vec![("in", test.input().to_owned()), ("ans", test.answers())];
    files.extend((!page.is_empty()).then(|| ("html", page.html())));

    fs::create_dir_all(folder)?;
    let paths = |number: u64| -> Vec<PathBuf> {
        let stem = if number == 1 { "failing".into() } else { format!("failing-{number}") };
        files.iter().map(|(ending, _)| folder.join(format!("{stem}.{ending}"))).collect()
    };
    let is_free = |paths: &Vec<PathBuf>| paths.iter().all(|path| path.symlink_metadata().is_err());
    let paths = (1..).map(paths).find(is_free).expect("the numbers do not run out");
    for (path, (_, text)) in paths.iter().zip(&files) {
        File::create_new(path)?.write_all(text.as_bytes())?;
    }
    Ok(paths)
}
