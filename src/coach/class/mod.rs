//! Folders and exports in; students and their submissions out.
//!
//! [`gather`] lists every file, [`layout`] reads from its name whose it is, and [`problem`] keeps
//! one problem. Sources stay in memory, so no name in an archive ever becomes a path on a disk.

/// Regular expressions that are built when they are first used.
macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $text:expr;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| crate::source::pattern($text));
    )*};
}

mod archive;
mod entry;
mod exports;
mod gather;
mod gathered;
mod judge;
mod layout;
mod limits;
mod names;
mod origin;
mod pattern;
mod problem;
#[cfg(all(test, unix))]
mod tests;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use alphanumeric_sort::compare_str;

use entry::{Content, Entry};
pub(crate) use gather::is_collection;
pub(crate) use judge::{Judged, Results};
use layout::Sequence;
use limits::Unopened;
use origin::Origin;
pub(crate) use origin::Site;
pub(crate) use pattern::Pattern;
pub(crate) use problem::Unclear;

use crate::source::{Source, Trouble};
use crate::text::Text;

#[derive(Default)]
pub(crate) struct Class {
    /// By name, with numbers as numbers.
    pub students: Vec<Student>,
    /// Each different source once.
    pub sources: Vec<Source>,
    /// The one that was taken, if the files name any.
    pub problem: Option<String>,
    /// The names of the files.
    pub left_out: BTreeMap<LeftOut, Vec<String>>,
    /// The paths that more than one submission had, as a zip allows.
    pub repeated: Vec<String>,
    /// What has named the sources. `None` stands for their students.
    pub sites: BTreeSet<Option<Site>>,
    /// Whether those gave more than one try of some student, at any problem.
    pub has_tries: bool,
    /// Whether it is only loose files on a disk, and no export.
    pub is_flat: bool,
}

#[derive(Default)]
pub(crate) struct Student {
    pub name: String,
    /// Of the first thing that is theirs.
    pub path: String,
    /// The oldest first. After the judging, the last is the one that counts.
    pub submissions: Vec<Submission>,
    /// Whether that one counts for being the best, of several that have no order.
    pub shows_best: bool,
}

pub(crate) struct Submission {
    /// On the disk, or `ARCHIVE/ENTRY`.
    pub path: String,
    /// Its folders within what was given, and then its own name.
    pub parts: Vec<String>,
    /// Its place in [`Class::sources`].
    pub source: Result<usize, Unread>,
    turn: Sequence,
}

/// Why a file has no source to judge.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unread {
    #[error(transparent)]
    Source(#[from] Trouble),
    #[error(transparent)]
    Archive(#[from] Unopened),
}

impl Unread {
    pub fn help(&self) -> Option<Text> {
        match self {
            Self::Source(trouble) => trouble.help(),
            Self::Archive(refusal) => Some(refusal.help()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LeftOut {
    OtherProblem,
    NoSource,
    NoStudent,
    ByTools,
    Circle,
}

impl Class {
    /// `words` are files, folders and archives. The folder `skipped` is not looked into.
    pub fn read(
        words: &[PathBuf],
        problem: Option<&str>,
        names: Option<&Pattern>,
        skipped: Option<&Path>,
    ) -> Result<Self, Unclear> {
        let all = gather::all(words, skipped);
        let (labels, entries) = (layout::labels(&all, problem, names), all.entries);
        let named = labels
            .iter()
            .zip(&entries)
            .filter(|own| own.0.student.is_some() && own.1.is_a_source());
        let problem = problem::chosen(&entries, &labels, problem)?;
        let mut class = Self {
            problem,
            left_out: all.left_out,
            sites: named.map(|(label, _)| label.site).collect(),
            has_tries: layout::has_tries(&labels),
            is_flat: layout::is_flat(&entries, &labels),
            ..Self::default()
        };

        let work = labels.into_iter().zip(entries);
        let mut work =
            Vec::from_iter(work.map(|(label, entry)| (Sequence::of(&label, &entry), label, entry)));
        class.number_repeated_paths(work.iter_mut().map(|(.., entry)| entry));
        work.sort_by(|one, other| one.0.oldest_first(&other.0));
        let (mut students, mut known) = (BTreeMap::new(), HashMap::new());
        for (turn, label, entry) in work {
            let new = |name: &String| Student {
                name: name.clone(),
                path: entry.path.clone(),
                ..Student::default()
            };
            let student =
                label.student.clone().map(|name| students.entry(name).or_insert_with_key(new));
            let submission = class.submission(entry, &label, turn, &mut known);
            student.into_iter().zip(submission).for_each(|(who, one)| who.submissions.push(one));
        }
        class.students = students.into_values().collect();
        class.students.sort_by(|one, other| compare_str(&one.name, &other.name));
        Ok(class)
    }

    fn number_repeated_paths<'a>(&mut self, entries: impl Iterator<Item = &'a mut Entry>) {
        let mut counts = HashMap::new();
        for entry in entries.filter(|one| !matches!(one.content, Content::Folder | Content::Other))
        {
            let count = counts.entry(entry.path.clone()).or_insert(0);
            *count += 1;
            self.repeated.extend((*count == 2).then(|| entry.path.clone()));
            if *count > 1 {
                entry.path += &format!(" ({count})");
            }
        }
    }

    /// `None` for what is left out. `known` finds a source by its ending and its bytes.
    fn submission(
        &mut self,
        entry: Entry,
        label: &Origin,
        turn: Sequence,
        known: &mut HashMap<(String, Vec<u8>), usize>,
    ) -> Option<Submission> {
        let (path, name) = (entry.path, entry.parts.last().cloned().unwrap_or_default());
        let mut leave_out = |reason: LeftOut| {
            self.left_out.entry(reason).or_default().push(name.clone());
            None
        };
        let source = match entry.content {
            Content::Folder => return None,
            // What could not be opened may hold any problem.
            Content::Unread(cause) if label.problem.is_none() => Err(cause),
            Content::Other if !label.site.is_some_and(Site::is_a_judge) => {
                return leave_out(LeftOut::NoSource);
            }
            _ if label.student.is_none() => return leave_out(LeftOut::NoStudent),
            _ if label.problem != self.problem => return leave_out(LeftOut::OtherProblem),
            Content::Other => Err(Trouble::NoSource.into()),
            Content::Unread(cause) => Err(cause),
            Content::Source(source) => {
                let plain_name = source.plain_name();
                let key = (plain_name.clone(), source.bytes.clone());
                let at = *known.entry(key).or_insert(self.sources.len());
                match self.sources.get_mut(at) {
                    None => self.sources.push(source),
                    // A compiler's words must not give one student the name of another.
                    Some(first) if first.name != source.name => first.name = plain_name.into(),
                    Some(_) => {}
                }
                Ok(at)
            }
        };
        Some(Submission { path, parts: entry.parts, source, turn })
    }
}
