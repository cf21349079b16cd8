//! Puts a package in its place, and destroys nothing of anyone else's.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Files, PackageFormat, Problem};
use crate::system::files::{Staged, Target};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", text!("it exists", "它已经存在"))]
    Exists,
    #[error("{}", text!("it is this program itself", "它就是本程序"))]
    Program,
    #[error("{}", text!("it is neither a file nor a folder", "它既不是文件也不是文件夹"))]
    Special,
    /// The path within the folder of something that is not ours, if there is one to point at.
    #[error("{}", text!(
        "it is a folder that this command did not write",
        "这个文件夹不是本命令生成的"
    ))]
    Foreign(Option<PathBuf>),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

pub(crate) fn export(
    problem: &Problem,
    format: PackageFormat,
    path: &Path,
    force: bool,
) -> Result<(), Refusal> {
    let place = match Target::of(path)? {
        Target::Location(place) if place.is_this_program() => return Err(Refusal::Program),
        Target::Stream(_) if force => return Err(Refusal::Special),
        Target::Location(place) if force || place.old().is_none() => place,
        _ => return Err(Refusal::Exists),
    };
    if place.path().is_dir() {
        require_ours(problem, place.path())?;
    }
    fs::create_dir_all(place.folder())?;
    let (draft, files) = (Staged::new(place)?, problem.files(format));
    Ok(match format {
        _ if is_archive(path) => draft.finish_as_file(&archive(&files)?),
        PackageFormat::Fps => {
            draft.finish_as_file(files.into_values().collect::<String>().as_bytes())
        }
        _ => draft.finish_as_folder(&files),
    }?)
}

/// Files lie at the root, where DOMjudge looks. Nothing about this machine or the date goes in.
fn archive(files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(zip::CompressionMethod::Stored)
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
    if let Some(stranger) = first_stranger(folder, &names)? {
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

fn first_stranger(folder: &Path, names: &BTreeSet<PathBuf>) -> io::Result<Option<PathBuf>> {
    for entry in WalkDir::new(folder).min_depth(1) {
        let entry = entry?;
        let (path, kind) =
            (entry.path().strip_prefix(folder).unwrap_or(entry.path()), entry.file_type());
        let holds_ours = kind.is_dir() && names.iter().any(|name| name.starts_with(path));
        if !(holds_ours || kind.is_file() && names.contains(path)) {
            return Ok(Some(path.into()));
        }
    }
    Ok(None)
}
