//! Picks this problem among those of an export.

use std::collections::BTreeMap;

use super::entry::{Content, Entry};
use super::origin::Origin;
use crate::diagnose::sentence;
use crate::source::Source;

/// A few sources are always sent to the wrong problem. A rival needs this share of the most.
const RIVAL_SHARE: f64 = 0.25;

/// No one problem can be taken.
pub(crate) struct Unclear {
    pub problems: BTreeMap<String, Count>,
}

#[derive(Default)]
pub(crate) struct Count {
    pub sources: usize,
    /// Those that print this problem's answers.
    pub ours: usize,
}

/// Two phrases are enough, since one may be misspelled or forgotten.
pub(super) fn prints_our_answers(source: &Source) -> bool {
    sentence::phrases_in(&source.text()) >= 2
}

pub(super) fn chosen(
    entries: &[Entry],
    labels: &[Origin],
    wanted: Option<&str>,
) -> Result<Option<String>, Unclear> {
    let mut problems = BTreeMap::<String, Count>::new();
    for (entry, label) in entries.iter().zip(labels) {
        if let Some(problem) =
            label.problem.clone().filter(|_| !matches!(entry.content, Content::Folder))
        {
            let count = problems.entry(problem).or_default();
            count.sources += 1;
            count.ours += usize::from(
                matches!(&entry.content, Content::Source(source) if prints_our_answers(source)),
            );
        }
    }
    let most = problems.values().map(|count| count.ours).max().unwrap_or(0) as f64;
    let is_taken = |(id, count): &(&String, &Count)| match wanted {
        Some(wanted) => *id == wanted,
        None => problems.len() == 1 || count.ours as f64 > RIVAL_SHARE * most,
    };
    match Vec::from_iter(problems.iter().filter(is_taken))[..] {
        [(id, _)] => Ok(Some(id.clone())),
        [] if problems.is_empty() && wanted.is_none() => Ok(None),
        _ => Err(Unclear { problems }),
    }
}
