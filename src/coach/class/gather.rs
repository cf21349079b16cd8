//! Lists every file of a class: in folders, in zips, and in a judge's log.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::entry::{Content, Entry, FileKind, is_by_tools};
use super::gathered::Gathered;
use super::limits::{ENTRIES, Limit, Unopened};
use super::{LeftOut, Unread, archive, exports};
use crate::source::{self, Trouble, decoded};

/// Whether `path` may hold many sources.
pub(crate) fn is_collection(path: &Path) -> bool {
    match FileKind::of(path) {
        _ if path.is_dir() => true,
        FileKind::Zip | FileKind::OtherArchive(_) => true,
        FileKind::Text => source::open(path)
            .and_then(|file| source::bytes_of(file.take(1024)))
            .is_ok_and(|start| exports::is_log(&decoded(&start).0)),
        FileKind::Other => false,
    }
}

pub(super) fn all(words: &[PathBuf], skipped: Option<&Path>) -> Gathered {
    let (mut all, mut seen) = (Gathered::default(), HashSet::new());
    let is_skipped = |path: &Path| {
        skipped.is_some_and(|skipped| same_file::is_same_file(path, skipped).unwrap_or(false))
    };
    for word in words.iter().filter(|word| words.len() == 1 || !is_skipped(word)) {
        let base = if words.len() == 1 && word.is_dir() { word } else { Path::new("") };
        all.given = if words.len() == 1 { Entry::on_disk(word, base).parts.len() } else { 0 };
        let (mut walk, first) = (WalkDir::new(word).follow_links(true), all.entries.len());
        walk = walk.sort_by_file_name();
        let (mut walk, mut count) = (walk.into_iter(), 0);
        while let Some(found) = walk.next() {
            let path = found.as_ref().map_or_else(|error| error.path(), |found| Some(found.path()));
            let path = path.unwrap_or(word).to_owned();
            let entry = Entry::on_disk(&path, base);
            let is_by_tools = is_by_tools(path.strip_prefix(word).unwrap_or(&path));
            count += 1;
            match found {
                _ if count > ENTRIES => {
                    all.entries.truncate(first);
                    all.add(Entry::on_disk(word, base), Err(Unopened::Past(Limit::Entries).into()));
                    break;
                }
                Err(error) if error.loop_ancestor().is_some() => all.leave(LeftOut::Circle, entry),
                Ok(found) if leads_above_itself(&found) => {
                    walk.skip_current_dir();
                    all.leave(LeftOut::Circle, entry);
                }
                Ok(found) if found.file_type().is_dir() => match found.depth() {
                    1.. if is_skipped(&path) => walk.skip_current_dir(),
                    _ if is_by_tools => {}
                    _ => all.folder(entry),
                },
                _ if is_by_tools => all.leave(LeftOut::ByTools, entry),
                Err(error) => {
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    all.add(entry, Err(Trouble::Unreadable(error).into()));
                }
                Ok(_) if seen.insert(path.clone()) => all.file_on_disk(entry, &path, path == *word),
                Ok(_) => {}
            }
        }
    }
    all
}

fn leads_above_itself(found: &DirEntry) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    found.depth() > 0
        && found.path_is_symlink()
        && (real(found.path()).zip(found.path().parent().and_then(real)))
            .is_some_and(|(target, folder)| folder.starts_with(target))
}

impl Gathered {
    /// A file that was named itself is never passed over.
    fn file_on_disk(&mut self, entry: Entry, path: &Path, is_named: bool) {
        self.budget.start_archive();
        let open = || Ok::<File, Unread>(source::open(path)?);
        let content = self.whole(|all| match FileKind::of(path) {
            FileKind::Zip => archive::read(all, &entry, open()?),
            FileKind::OtherArchive(ending) => Err(Unopened::OtherKind(ending).into()),
            FileKind::Text => all.text(&entry, open()?),
            FileKind::Other => Ok(Content::Other),
        });
        match content {
            Ok(Content::Other) if is_named => self.add(entry, Err(Trouble::NoSource.into())),
            content => self.add(entry, content),
        }
    }
}
