//! Where a path really leads.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Component, Path, PathBuf};

use same_file::Handle;

use crate::system::os;

/// Linux gives up after as many.
const MOST_LINKS: u32 = 40;

pub(crate) enum Target {
    Location(Location),
    /// A device, a pipe, or a file that this process was handed open. None can be replaced.
    Stream(Stream),
}

pub(crate) struct Stream(PathBuf);

/// A path with no link and no `..` left in it, and the file or folder that is there.
pub(crate) struct Location {
    path: PathBuf,
    old: Option<Box<Metadata>>,
}

impl Target {
    /// Links are followed, even to nothing, so that they still lead to the result afterwards.
    pub fn of(path: &Path) -> io::Result<Self> {
        if os::is_device(path) {
            return Ok(Self::Stream(Stream(path.into())));
        }
        let (mut walked, mut left, mut links) = (PathBuf::new(), std::path::absolute(path)?, 0);
        while let Some(part) = left.components().next() {
            let rest: PathBuf = left.components().skip(1).collect();
            match part {
                Component::ParentDir => drop(walked.pop()),
                part => walked.push(part),
            }
            left = rest;
            let is_last = left.as_os_str().is_empty();
            if is_last && is_descriptor(&walked) {
                return Ok(Self::Stream(Stream(walked)));
            }
            if walked.is_symlink() {
                links += 1;
                if links > MOST_LINKS {
                    return Err(io::Error::other(text!(
                        "its links go round in a circle",
                        "其中的链接构成了环"
                    )));
                }
                left = fs::read_link(&walked)?.join(left);
                walked.pop();
            }
        }
        let old = match walked.metadata() {
            Ok(old) if !old.is_dir() && (!old.is_file() || own_stream(&walked).is_some()) => {
                return Ok(Self::Stream(Stream(walked)));
            }
            Ok(old) => Some(Box::new(old)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        Ok(Self::Location(Location { path: walked, old }))
    }
}

impl Stream {
    /// Opens it to write after whatever it holds.
    pub fn open(&self) -> io::Result<File> {
        match own_stream(&self.0) {
            Some(stream) => stream.as_file().try_clone(),
            None => File::options().append(true).open(&self.0),
        }
    }
}

/// Standard output or standard error, if `path` is the plain file behind it.
fn own_stream(path: &Path) -> Option<Handle> {
    // Opening a named pipe would wait for its other end.
    let file = Handle::from_path(Some(path).filter(|path| path.is_file())?).ok()?;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|stream| *stream == file)
}

/// Such as `/dev/fd/3`, or `/proc/77/fd/1`, which `/dev/stdout` leads to.
fn is_descriptor(path: &Path) -> bool {
    (path.starts_with("/proc") || path.starts_with("/dev/fd"))
        && path.parent().is_some_and(|folder| folder.ends_with("fd"))
}

impl Location {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn old(&self) -> Option<&Metadata> {
        self.old.as_deref()
    }

    pub fn is_this_program(&self) -> bool {
        let is_same = |program| same_file::is_same_file(program, &self.path);
        self.path.is_file() && std::env::current_exe().and_then(is_same).unwrap_or(false)
    }

    /// A rename needs no right to the file that it replaces, so the right is tested here.
    pub(super) fn require_writable(&self) -> io::Result<()> {
        match self.old() {
            Some(_) if self.is_this_program() => {
                Err(io::Error::other(text!("it is this program itself", "它就是本程序")))
            }
            // Windows marks folders read-only for other reasons.
            Some(old) if old.permissions().readonly() && (old.is_file() || cfg!(unix)) => {
                Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    text!("it is read-only", "它是只读的"),
                ))
            }
            Some(old) if old.is_file() => File::options().append(true).open(&self.path).map(drop),
            _ => Ok(()),
        }
    }
}
