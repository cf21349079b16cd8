//! What a confined program may use, on any system.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::MB;
use crate::diagnose::judge::Excess;
use crate::text::Text;

pub(super) const MOST_PROCESSES: usize = 64;

/// The most that its folder may hold. A compiled header takes about half of this.
pub(super) const FOLDER_BYTES: u64 = 256 * MB;
const FOLDER_ENTRIES: usize = 1000;

pub(super) const OVERFULL: Excess =
    Excess::Files { count: FOLDER_ENTRIES, megabytes: FOLDER_BYTES / MB };

/// The variables that name where a toolchain's files are. It may read those folders.
pub(crate) const SEARCH_PATHS: [&str; 5] =
    ["LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// The others that it gets: for all systems, for macOS, for Windows, and for its linker.
const VARIABLES: &str = "PATH PYTHONHOME  SDKROOT DEVELOPER_DIR  SystemRoot SystemDrive windir \
    ComSpec PATHEXT  ProgramFiles ProgramFiles(x86) ProgramData LIB";

/// What a program can do all the same, since this system cannot prevent it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gap {
    Everything,
    #[cfg_attr(not(windows), allow(dead_code))]
    AllButWrites,
}

impl Gap {
    /// Follows "it can".
    pub fn text(&self) -> Text {
        match self {
            Self::Everything => {
                text!(
                    "read and change your files, and use the network",
                    "读取和改写你的文件、访问网络"
                )
            }
            Self::AllButWrites => {
                text!("read your files and use the network", "读取你的文件、访问网络")
            }
        }
    }
}

/// The part of the user's environment that is passed on.
pub(super) fn environment() -> impl Iterator<Item = (&'static str, OsString)> {
    let names = VARIABLES.split_whitespace().chain(SEARCH_PATHS);
    names.filter_map(|name| Some((name, std::env::var_os(name)?)))
}

/// What is installed in `root`, such as `/usr`. That may be a user's own folder too, as after
/// `python -m venv .`, so only the usual parts count.
pub(crate) fn installation(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    const PARTS: &str = "bin sbin lib lib32 lib64 libexec include conf jre Cellar pyvenv.cfg";
    let parts = root.read_dir().into_iter().flatten().flatten().filter(|entry| {
        // Such as x86_64-conda-linux-gnu, where a compiler keeps a C library of its own.
        let name = entry.file_name();
        PARTS.split(' ').any(|part| name == part) || name.to_string_lossy().ends_with("-linux-gnu")
    });
    parts.map(|entry| entry.path())
}

pub(super) fn is_overfull(folder: &Path) -> bool {
    let mut bytes = 0;
    walkdir::WalkDir::new(folder).min_depth(1).into_iter().enumerate().any(|(count, entry)| {
        bytes += entry.and_then(|entry| entry.metadata()).map_or(0, |found| found.len());
        count >= FOLDER_ENTRIES || bytes >= FOLDER_BYTES
    })
}
