//! Puts a package in its place whole or not at all, and destroys nothing of anyone else's.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Files, Format, Problem};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it exists")]
    Exists,
    #[error("it is neither a file nor a folder")]
    Special,
    /// The path within the folder of something that is not ours, if there is one to point at.
    #[error("it is a folder that this command did not write")]
    Foreign(Option<PathBuf>),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

pub(crate) fn export(
    problem: &Problem,
    format: Format,
    path: &Path,
    force: bool,
) -> Result<(), Refusal> {
    let exists = path.symlink_metadata().is_ok();
    // A link is followed, so that it still leads to the package afterwards.
    let target = if exists {
        fs::canonicalize(path)?
    } else {
        std::path::absolute(path)?.components().collect()
    };
    match exists {
        true if !force => return Err(Refusal::Exists),
        true if target.is_dir() => require_ours(problem, &target)?,
        true if !target.is_file() => return Err(Refusal::Special),
        _ => {}
    }

    // Renaming is atomic only within one file system, so the draft is made beside its place.
    let parent = target.parent().ok_or(Refusal::Special)?;
    fs::create_dir_all(parent)?;
    let stage = tempfile::Builder::new().prefix(".fairytale-").tempdir_in(parent)?;
    let (new, old) = (stage.path().join("new"), stage.path().join("old"));
    let files = problem.files(format);
    match format {
        _ if is_archive(path) => fs::write(&new, archive(&files)?)?,
        Format::Fps => fs::write(&new, files.into_values().collect::<String>())?,
        _ => write_folder(&new, &files)?,
    }

    let must_make_way = exists && (target.is_dir() || new.is_dir());
    if must_make_way {
        fs::rename(&target, &old)?;
    }
    let placed = fs::rename(&new, &target);
    if placed.is_err() && must_make_way && fs::rename(&old, &target).is_err() {
        // Better a stray folder than a lost package.
        drop(stage.keep());
    }
    Ok(placed?)
}

fn write_folder(folder: &Path, files: &Files) -> io::Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        File::create_new(path)?.write_all(text.as_bytes())?;
    }
    Ok(())
}

/// Files lie at the root, where DOMjudge looks. Nothing about this machine or the date goes in.
fn archive(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(zip::DateTime::DEFAULT)
        .system(zip::System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A folder may be replaced if it is empty, or holds a package and nothing else. A package is known
/// by its second sample, which no seed changes.
fn require_ours(problem: &Problem, folder: &Path) -> Result<(), Refusal> {
    let (mut names, mut samples) = (BTreeSet::new(), Vec::new());
    for (name, text) in problem.every_file() {
        if text == problem.three_answers().input() {
            samples.push(folder.join(&name));
        }
        names.insert(PathBuf::from(name));
    }
    if let Some(stranger) = first_stranger(folder, Path::new(""), &names)? {
        return Err(Refusal::Foreign(Some(stranger)));
    }
    let is_sample = |path: &PathBuf| {
        fs::read(path).is_ok_and(|text| text == problem.three_answers().input().as_bytes())
    };
    if samples.iter().any(is_sample) || folder.read_dir()?.next().is_none() {
        Ok(())
    } else {
        Err(Refusal::Foreign(None))
    }
}

fn first_stranger(
    root: &Path,
    within: &Path,
    names: &BTreeSet<PathBuf>,
) -> io::Result<Option<PathBuf>> {
    for entry in root.join(within).read_dir()? {
        let entry = entry?;
        let (path, kind) = (within.join(entry.file_name()), entry.file_type()?);
        let stranger = if kind.is_dir() && names.iter().any(|name| name.starts_with(&path)) {
            first_stranger(root, &path, names)?
        } else {
            (!kind.is_file() || !names.contains(&path)).then_some(path)
        };
        if stranger.is_some() {
            return Ok(stranger);
        }
    }
    Ok(None)
}
