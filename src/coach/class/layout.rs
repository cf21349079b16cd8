//! Reads from the names of files whose work they are, for which problem, and in which order.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use alphanumeric_sort::compare_str;

use super::entry::{Content, Entry};
use super::exports;
use super::names::{own, stems, students};
use super::origin::Origin;

patterns! {
    NUMBER = "[0-9]+";
    /// A name, and the number that tells two students of that name apart.
    MOODLE = r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_";
}

/// One for each entry. A folder or a file named as the `wanted` problem belongs to that.
pub(super) fn labels(entries: &[Entry], wanted: Option<&str>) -> Vec<Origin> {
    let paths = Vec::from_iter(entries.iter().map(|entry| entry.parts.join("/")));
    let mut moodle = HashMap::<_, HashSet<_>>::new();
    for (_, [name, id]) in paths.iter().filter_map(|path| Some(MOODLE.captures(path)?.extract())) {
        moodle.entry(name).or_default().insert(id);
    }
    let is_qduoj = exports::is_qduoj(entries);
    let known = Vec::from_iter(entries.iter().zip(&paths).map(|(entry, path)| {
        let Some((_, [name, id])) = MOODLE.captures(path).map(|found| found.extract()) else {
            return exports::label(path, is_qduoj)
                .filter(|_| !matches!(entry.content, Content::Folder));
        };
        let name = if moodle[name].len() > 1 { format!("{name} ({id})") } else { name.into() };
        Some(Origin { student: Some(name), ..own(entry, wanted).0 })
    }));

    // A folder that only holds known work is nobody's.
    let holders = entries.iter().zip(&known).filter(|(_, label)| label.is_some());
    let holders: HashSet<&[String]> = holders
        .flat_map(|(entry, _)| (0..entry.parts.len()).map(|end| &entry.parts[..end]))
        .collect();
    let mut labels = Vec::new();
    let mut unknown = Vec::new();
    for (entry, known) in entries.iter().zip(known) {
        let (label, names) = own(entry, wanted);
        if known.is_none() && !holders.contains(&entry.parts[..]) {
            unknown.push((labels.len(), names));
        }
        labels.push(known.unwrap_or(label));
    }
    for (at, student) in students(entries, &unknown) {
        labels[at].student = Some(student);
    }
    labels
}

/// Whether some student has two tries at one problem in an export.
pub(super) fn has_tries(labels: &[Origin]) -> bool {
    let mut seen = HashSet::new();
    let mut exported = labels.iter().filter(|label| label.site.is_some());
    exported.any(|label| !seen.insert((&label.student, &label.problem)))
}

pub(super) fn is_flat(entries: &[Entry], labels: &[Origin]) -> bool {
    let sources = || {
        entries.iter().zip(labels).filter(|(entry, _)| matches!(entry.content, Content::Source(_)))
    };
    sources().all(|(entry, label)| {
        let is_own = label.student.as_deref().is_some_and(|name| entry.name().starts_with(name));
        entry.depth == 0
            && label.site.is_none()
            && !MOODLE.is_match(entry.name())
            && is_own
            && sources().next().is_some_and(|(first, _)| first.parts.len() == entry.parts.len())
    })
}

/// All that the names say of when a file was made.
pub(super) struct Sequence {
    order: Option<u128>,
    stems: Vec<String>,
}

impl Sequence {
    pub fn of(label: &Origin, entry: &Entry) -> Self {
        Self { order: label.order, stems: stems(entry).map(String::from).collect() }
    }

    pub fn oldest_first(&self, other: &Self) -> Ordering {
        let by_name = || {
            let mut pairs = self.stems.iter().zip(&other.stems).map(|(a, b)| compare_str(a, b));
            pairs.find(|order| order.is_ne()).unwrap_or(self.stems.len().cmp(&other.stems.len()))
        };
        self.order.cmp(&other.order).then_with(by_name)
    }
}

/// For each of a student's `tries`, the oldest first: whether a judge or a number says that another
/// came after it. Of `v1.c`, `v2.c` and `fixed.c`, that is known only of the first.
pub(super) fn outdated(tries: &[&Sequence]) -> Vec<bool> {
    // Names in one folder that differ only in their numbers are a series.
    fn series(turn: &Sequence) -> impl Iterator<Item = (impl Hash + Eq, &String)> {
        turn.stems.iter().enumerate().map(|(depth, stem)| {
            ((turn.order, &turn.stems[..depth], NUMBER.replace_all(stem, "0")), stem)
        })
    }
    let last_names: HashMap<_, _> = tries.iter().copied().flat_map(series).collect();
    let last_order = tries.last().and_then(|last| last.order);
    Vec::from_iter(tries.iter().map(|turn| {
        turn.order.is_some_and(|order| order > 0) && turn.order < last_order
            || series(turn).any(|(series, stem)| last_names[&series] != stem)
    }))
}
