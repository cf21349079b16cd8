//! The files of a class that have been found so far.

use std::collections::BTreeMap;
use std::io::Read;

use super::entry::{Content, Entry};
use super::limits::{Budget, SOURCES};
use super::{LeftOut, Unread, exports};
use crate::source::{self, Language, Source, Trouble, decoded};

#[derive(Default)]
pub(super) struct Gathered {
    pub entries: Vec<Entry>,
    pub left_out: BTreeMap<LeftOut, Vec<String>>,
    pub budget: Budget,
    pub lists: Vec<exports::Listed>,
    /// How many parts name the one archive that was given. They say nothing of a student.
    pub given: usize,
}

impl Gathered {
    pub fn add(&mut self, entry: Entry, content: Result<Content, Unread>) {
        self.entries.push(Entry { content: content.unwrap_or_else(Content::Unread), ..entry });
    }

    /// As a pattern sees it.
    pub fn path_of(&self, entry: &Entry) -> String {
        let end = if matches!(entry.content, Content::Folder) { "/" } else { "" };
        entry.parts[if entry.depth > 0 { self.given } else { 0 }..].join("/") + end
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

    /// A source, a log or a list of sources, or a text that is none of them.
    pub fn text(&mut self, entry: &Entry, mut file: impl Read) -> Result<Content, Unread> {
        let mut start = source::bytes_of((&mut file).take(1024))?;
        let is_list = exports::LISTS.contains(&entry.name());
        if is_list || exports::is_log(&decoded(&start).0) {
            file.take(SOURCES).read_to_end(&mut start).map_err(Trouble::Unreadable)?;
            self.budget.keep(start.len())?;
            if is_list {
                self.lists
                    .append(&mut serde_json::from_str(&decoded(&start).0).unwrap_or_default());
                return Ok(Content::Other);
            }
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
