//! Reads from the names of files whose work they are, for which problem, and in which order.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use alphanumeric_sort::compare_str;
use itertools::Itertools;

use super::entry::{Content, Entry};
use super::exports::{self, LISTS};
use super::gathered::Gathered;
use super::names::{self, own, stems};
use super::origin::{Origin, Site};
use super::pattern::Pattern;

patterns! {
    NUMBER = "[0-9]+";
}

/// A file takes the first pattern that it fits, of a layout that [`is_meant`].
const LAYOUTS: [(Site, &str); 9] = [
    (Site::Hydro, "U{student}_P{problem}_R{try}_S* U{student}_P{problem}_R{try}.*"),
    (Site::Hustoj, "{try}:{student}:Problem{problem}"),
    (Site::Icpc, "submissions/{student}/*"),
    (Site::Moodle, "{student}_{id}_assignsubmission_*"),
    (Site::Matcom, "{problem}/{try}_{verdict}_{student}_{problem}.*"),
    (Site::Vjudge, "{problem}/{try}_{student}_{problem}.*"),
    (Site::Lemon, "source/{student}/{problem}/* source/{student}/{problem}.* source/{student}/*"),
    (Site::Canvas, "{student}_LATE_{id}_{number}_* {student}_{id}_{number}_*"),
    (Site::Qduoj, "{student}_{problem}.txt"),
];

/// Students' own names may fit a pattern by chance. `found` is from the sources that do.
fn is_meant(site: Site, entries: &[Entry], found: &[(&Entry, Origin)]) -> bool {
    let sources = entries.iter().filter(|entry| entry.is_a_source()).count();
    let is_most = 2 * found.len() > sources;
    let mut problems = found.iter().filter_map(|(_, origin)| origin.problem.as_deref());
    let is_in_its_folder = |entry: &Entry| stems(entry).tail(2).all_equal();
    match site {
        Site::Icpc => entries.iter().any(|entry| entry.name() == LISTS[0]),
        Site::Matcom | Site::Canvas => is_most,
        Site::Lemon if entries.iter().any(|entry| entry.name().ends_with(".cdf")) => true,
        Site::Lemon => is_most && found.iter().all(|(entry, _)| is_in_its_folder(entry)),
        // They name files `2021001_张三.txt` too, but then no two share the last word.
        Site::Qduoj if found.len() < sources || problems.clone().any(names::is_try) => false,
        Site::Qduoj => !problems.clone().all_unique() || problems.all(|id| id.len() == 1),
        _ => true,
    }
}

/// One for each entry. A folder or a file named as the `wanted` problem belongs to that.
pub(super) fn labels(all: &Gathered, wanted: Option<&str>, given: Option<&Pattern>) -> Vec<Origin> {
    let read = |entry: &Entry, (site, patterns): &(Site, Vec<Pattern>)| {
        let path = all.path_of(entry);
        let fields = patterns.iter().find_map(|pattern| pattern.read(&path))?;
        let [student, id, problem] =
            ["student", "id", "problem"].map(|name| fields.get(name).map(|&text| text.into()));
        let (own, run) = (own(entry, wanted).0, fields.get("try").map(|text| names::number(text)));
        let order =
            if site.is_a_judge() { run.or(Some(0)) } else { own.order.and(run).or(own.order) };
        let origin =
            Origin { student, id, problem: problem.or(own.problem), site: Some(*site), order };
        Some(if *site == Site::Icpc { exports::looked_up(origin, &all.lists) } else { origin })
    };
    let built = |text| Pattern::new(text, "[0-9a-f]+").expect("it is sound");
    let layouts = LAYOUTS.iter().map(|(site, all)| (*site, all.split(' ').map(built).collect()));
    let sources = all.entries.iter().filter(|entry| entry.is_a_source());
    let layouts = layouts.filter(|layout| {
        let found = sources.clone().filter_map(|entry| Some((entry, read(entry, layout)?)));
        let found = found.collect_vec();
        !found.is_empty() && is_meant(layout.0, &all.entries, &found)
    });
    let layouts =
        given.map_or_else(|| layouts.collect(), |own| vec![(Site::Given, vec![own.clone()])]);

    let holders =
        all.entries.iter().flat_map(|own| (0..own.parts.len()).map(|end| &own.parts[..end]));
    let (holders, mut labels, mut unknown) = (HashSet::<_>::from_iter(holders), vec![], vec![]);
    for entry in &all.entries {
        let known = layouts.iter().find_map(|layout| read(entry, layout));
        let known = known.filter(|_| !holders.contains(&entry.parts[..]));
        let (label, names) = own(entry, wanted);
        // Beside an export, only what may be work needs a student.
        let is_work =
            matches!(entry.content, Content::Unread(_)) || entry.is_a_source() && given.is_none();
        unknown.extend(
            (known.is_none() && (is_work || layouts.is_empty())).then_some((labels.len(), names)),
        );
        labels.push(known.unwrap_or(label));
    }
    for (at, student) in names::students(&all.entries, &unknown) {
        labels[at].student = Some(student);
    }
    let ids = labels.iter().filter_map(|label| label.student.clone().zip(label.id.clone()));
    let namesakes = ids.unique().counts_by(|(name, _)| name);
    for (name, id) in labels.iter_mut().filter_map(|own| own.student.as_mut().zip(own.id.as_ref()))
    {
        name.extend((namesakes[name] > 1).then(|| format!(" ({id})")));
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
    let mut sources = entries.iter().zip(labels).filter(|(entry, _)| entry.is_a_source());
    sources.clone().map(|(entry, _)| entry.parts.len()).all_equal()
        && sources.all(|(entry, label)| {
            let is_own =
                label.student.as_deref().is_some_and(|name| entry.name().starts_with(name));
            entry.depth == 0 && label.site.is_none() && is_own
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
