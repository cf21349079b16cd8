//! The one way to write a file or a folder: whole or not at all, and never at the cost of another.
//!
//! A [`Location`] is where a path really leads. A [`Staged`] file is made beside it, and takes its name only
//! when it is finished.

mod place;
mod scratch;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use place::{Location, Target};
pub(crate) use scratch::{Scratch, abandon_scratch, undisturbed};
use tempfile::TempPath;

pub(crate) struct Staged {
    /// Renaming is atomic only within one file system, so this lies beside the place.
    stage: Scratch,
    place: Location,
}

impl Staged {
    pub fn new(place: Location) -> io::Result<Self> {
        place.require_writable()?;
        Ok(Self { stage: Scratch::new(place.folder(), ".fairytale-")?, place })
    }

    /// Makes the draft a file, to be written bit by bit.
    pub fn file(&self) -> io::Result<File> {
        undisturbed(|| File::create_new(self.path()))
    }

    pub fn finish_as_file(self, bytes: &[u8]) -> io::Result<()> {
        self.file()?.write_all(bytes)?;
        self.finish()
    }

    /// Each file has its path within the folder, and its text.
    pub fn finish_as_folder<'a>(
        self,
        files: impl IntoIterator<Item = (&'a String, &'a String)>,
    ) -> io::Result<()> {
        undisturbed(|| {
            files.into_iter().try_for_each(|(name, text)| {
                let path = self.path().join(name);
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                File::create_new(path)?.write_all(text.as_bytes())
            })
        })?;
        self.finish()
    }

    pub fn finish(self) -> io::Result<()> {
        let (new, path) = (self.path(), self.place.path());
        undisturbed(|| match self.place.old() {
            None if new.is_dir() => fs::rename(&new, path),
            // Something may have taken the name since.
            None => Ok(TempPath::try_from_path(&new)?.persist_noclobber(path)?),
            Some(old) => {
                copy_rights(path, &new)?;
                if old.is_file() && new.is_file() {
                    return fs::rename(&new, path);
                }
                let aside = self.stage.path().join("old");
                fs::rename(path, &aside)?;
                fs::rename(&new, path).inspect_err(|_| {
                    if fs::rename(&aside, path).is_err() {
                        // Better a stray folder than a lost one.
                        self.stage.keep();
                    }
                })
            }
        })
    }

    fn path(&self) -> PathBuf {
        self.stage.path().join("new")
    }
}

/// The first of `stem`, `stem-2`, ... that nothing in `folder` has with any of the `endings`. It is
/// short enough for any disk.
pub(crate) fn free_stem(folder: &Path, stem: &str, endings: &[String]) -> String {
    let stem = &stem[stem.ceil_char_boundary(stem.len().saturating_sub(200))..];
    let numbered = (2u64..).map(|number| format!("{stem}-{number}"));
    let is_free = |stem: &String| {
        endings
            .iter()
            .all(|ending| folder.join(format!("{stem}{ending}")).symlink_metadata().is_err())
    };
    [stem.into()].into_iter().chain(numbered).find(is_free).expect("the numbers do not run out")
}

/// Gives `new`, and all in it, the owner and the mode of what it replaces.
fn copy_rights(old: &Path, new: &Path) -> io::Result<()> {
    let Ok(was) = old.symlink_metadata() else { return Ok(()) };
    if was.is_dir() && new.is_dir() {
        for entry in new.read_dir()? {
            let name = entry?.file_name();
            copy_rights(&old.join(&name), &new.join(&name))?;
        }
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
        // Only root may give a file away.
        chown(new, Some(was.uid()), Some(was.gid())).ok();
        let mode = match (was.is_dir(), new.is_dir()) {
            (false, true) => was.mode() | (was.mode() & 0o444) >> 2,
            (true, false) => was.mode() & 0o666,
            _ => was.mode(),
        };
        fs::set_permissions(new, fs::Permissions::from_mode(mode))?;
    }
    Ok(())
}
