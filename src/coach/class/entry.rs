//! A file of a class, wherever it was found.

use std::path::{Component, Path};

use encoding_rs::Encoding;

use super::Unread;
use super::exports::LISTS;
use crate::source::{Language, Source, decoded};
use crate::text::visible;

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
            _ if Language::may_be_in(name) || LISTS.iter().any(|list| name.ends_with(list)) => {
                Self::Text
            }
            _ => Self::Other,
        }
    }
}

pub(super) fn is_by_tools(path: &Path) -> bool {
    path.iter().any(|part| BY_TOOLS.is_match(&part.to_string_lossy()))
}

impl Entry {
    pub fn on_disk(path: &Path, base: &Path) -> Self {
        let text = |bytes: &[u8]| name(bytes, decoded(bytes).1);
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

    pub fn is_a_source(&self) -> bool {
        matches!(self.content, Content::Source(_))
    }

    /// Whether a tool made it, or a folder that holds it. The first `given` parts are not asked.
    pub fn is_by_tools(&self, given: usize) -> bool {
        self.parts[given..].iter().any(|part| BY_TOOLS.is_match(part))
    }
}

/// Bytes that are no text are spelled out, so that two names never become one.
pub(super) fn name(bytes: &[u8], encoding: &'static Encoding) -> String {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map_or_else(|| visible(bytes), String::from)
}
