//! Folders for work in progress. They are removed even if a signal ends the program.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Every scratch folder there is. Whoever holds the lock cannot be ended halfway.
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Scratch(PathBuf);

impl Scratch {
    /// A new folder in `parent` that only this user can enter.
    pub fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        // This gives the system's own words for a missing folder.
        parent.metadata()?;
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut folders = folders();
        let made = builder.prefix(prefix).tempdir_in(std::path::absolute(parent)?);
        // The crate's error would name a folder that the user has never heard of.
        let path = made.map_err(|error| io::Error::from(error.kind()))?.keep();
        folders.push(path.clone());
        Ok(Self(path))
    }

    /// In the system's folder for temporary files.
    pub fn temporary() -> io::Result<Self> {
        Self::new(&tempfile::env::temp_dir(), "fairytale-")
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Moves the folder out of reach of any removal.
    pub(super) fn keep(&self) {
        fs::rename(&self.0, self.0.with_added_extension("kept")).ok();
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = folders();
        folders.retain(|folder| *folder != self.0);
        fs::remove_dir_all(&self.0).ok();
    }
}

/// A signal waits until `work` is done.
pub(crate) fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _held = folders();
    work()
}

/// Removes every scratch folder, and lets no more be made while `end` ends the program.
pub(crate) fn abandon_scratch(end: impl FnOnce()) {
    let folders = folders();
    folders.iter().for_each(|folder| drop(fs::remove_dir_all(folder)));
    end();
}
