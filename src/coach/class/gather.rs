//! Lists every file of a class: in folders, in zips, and in a judge's log.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archive::{self, Budget, Limit, Unopened};
use super::{LeftOut, Unread, exports};
use crate::source::{self, Language, Source, Trouble, decoded};

patterns! {
    /// Names of files and folders that no student wrote.
    BY_TOOLS = concat!(
        r"^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|CMakeFiles|cmake-build-.*|(stdafx|pch)\.cpp",
        r"|(module|package)-info\.java|__pycache__|__init__\.py|venv|node_modules)$",
    );
}

pub(super) struct Entry {
    /// On the disk, or `ARCHIVE/ENTRY`.
    pub path: String,
    /// The folders and archives that lead to it from what was given, and then its own name.
    pub parts: Vec<String>,
    /// How many archives hold it.
    pub depth: usize,
    pub content: Content,
}

pub(super) enum Content {
    Source(Source),
    Unread(Unread),
    /// A file that is no source.
    Other,
    /// Even an empty one may stand for a student.
    Folder,
}

/// What a name says.
#[derive(PartialEq)]
pub(super) enum FileKind {
    Zip,
    OtherArchive(String),
    Text,
    Other,
}

impl FileKind {
    pub fn of(name: &Path) -> Self {
        match &*name.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase() {
            "zip" => Self::Zip,
            ending @ ("rar" | "7z" | "tar" | "gz" | "tgz") => Self::OtherArchive(ending.into()),
            _ if Language::may_be_in(name) => Self::Text,
            _ => Self::Other,
        }
    }
}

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

#[derive(Default)]
pub(super) struct Gathered {
    entries: Vec<Entry>,
    left_out: BTreeMap<LeftOut, Vec<String>>,
    pub budget: Budget,
}

pub(super) fn all(
    words: &[PathBuf],
    skipped: Option<&Path>,
) -> (Vec<Entry>, BTreeMap<LeftOut, Vec<String>>) {
    let (mut all, mut seen) = (Gathered::default(), HashSet::new());
    let is_skipped = |path: &Path| {
        skipped.is_some_and(|skipped| same_file::is_same_file(path, skipped).unwrap_or(false))
    };
    for word in words.iter().filter(|word| words.len() == 1 || !is_skipped(word)) {
        let base = if words.len() == 1 && word.is_dir() { word } else { Path::new("") };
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
                _ if count > archive::ENTRIES => {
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
    (all.entries, all.left_out)
}

fn leads_above_itself(found: &DirEntry) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    found.depth() > 0
        && found.path_is_symlink()
        && (real(found.path()).zip(found.path().parent().and_then(real)))
            .is_some_and(|(target, folder)| folder.starts_with(target))
}

pub(super) fn is_by_tools(path: &Path) -> bool {
    path.iter().any(|part| BY_TOOLS.is_match(&part.to_string_lossy()))
}

impl Entry {
    fn on_disk(path: &Path, base: &Path) -> Self {
        let text = |bytes: &[u8]| archive::name(bytes, decoded(bytes).1);
        let parts = path.strip_prefix(base).unwrap_or(path).components();
        let parts = parts.filter(|part| matches!(part, Component::Normal(_)));
        let pieces = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
        Self {
            path: pieces.map(text).collect(),
            parts: parts.map(|part| text(part.as_os_str().as_encoded_bytes())).collect(),
            depth: 0,
            content: Content::Folder,
        }
    }

    /// What this archive or log holds under `name`.
    pub fn inside(&self, name: &str) -> Self {
        let parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        Self {
            path: format!("{}/{name}", self.path),
            parts: self.parts.iter().cloned().chain(parts.map(String::from)).collect(),
            depth: self.depth + 1,
            content: Content::Folder,
        }
    }

    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    /// Whether a tool made it, or a folder that holds it. The first `given` parts are not asked.
    pub fn is_by_tools(&self, given: usize) -> bool {
        self.parts[given..].iter().any(|part| BY_TOOLS.is_match(part))
    }
}

impl Gathered {
    pub fn add(&mut self, entry: Entry, content: Result<Content, Unread>) {
        self.entries.push(Entry { content: content.unwrap_or_else(Content::Unread), ..entry });
    }

    pub fn leave(&mut self, reason: LeftOut, entry: Entry) {
        self.left_out.entry(reason).or_default().push(entry.name().into());
    }

    pub fn folder(&mut self, entry: Entry) {
        let is_listed = self.entries.last().is_some_and(|last| last.parts == entry.parts);
        if !is_listed {
            self.entries.push(entry);
        }
    }

    /// If `read` fails, what it has added so far is dropped.
    pub fn whole<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Unread>,
    ) -> Result<T, Unread> {
        let before = self.entries.len();
        read(self).inspect_err(|_| self.entries.truncate(before))
    }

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

    /// A source, a log of sources, or a text that is neither.
    pub fn text(&mut self, entry: &Entry, mut file: impl Read) -> Result<Content, Unread> {
        let mut start = source::bytes_of((&mut file).take(1024))?;
        if exports::is_log(&decoded(&start).0) {
            file.take(archive::SOURCES).read_to_end(&mut start).map_err(Trouble::Unreadable)?;
            self.budget.keep(start.len())?;
            for (name, source) in exports::records(&decoded(&start).0) {
                self.add(entry.inside(&name), Ok(Content::Source(source)));
            }
            return Ok(Content::Folder);
        }
        let is_plain_text = entry.name().to_ascii_lowercase().ends_with(".txt");
        let source = match source::bytes_of(start.chain(file)) {
            Err(Trouble::TooLarge) if is_plain_text => return Ok(Content::Other),
            bytes => Source { name: entry.name().into(), bytes: bytes? },
        };
        if is_plain_text && Language::by_content(&source.text()).is_none() {
            return Ok(Content::Other);
        }
        self.budget.keep(source.bytes.len())?;
        Ok(Content::Source(source))
    }
}
