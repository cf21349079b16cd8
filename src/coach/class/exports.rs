//! What judges export beside plain files: HUSTOJ's log, and the lists of an ICPC package.

use super::origin::Origin;
use crate::source::Source;

patterns! {
    /// HUSTOJ puts this before Python, and the student never sees it.
    ADDED_LINE = r"\A# coding=utf-8\r?\n";
    /// The heading of a record in HUSTOJ's log.
    RECORD = r"(?:\A|\n-{54}\r?\n)([^\n:]*:Problem\d+):[^\n]*\n";
}

pub(super) fn is_log(text: &str) -> bool {
    RECORD.find(text).is_some_and(|first| first.start() == 0)
}

/// Each record of a log with a name, and its source.
pub(super) fn records(log: &str) -> Vec<(String, Source)> {
    let headings = Vec::from_iter(RECORD.captures_iter(log));
    let end = log.trim_end().trim_end_matches('-').len();
    let record = |(at, heading): (usize, &regex::Captures)| {
        let start = heading.get_match().end();
        let end = headings.get(at + 1).map_or(end, |next| next.get_match().start());
        let name = format!("{}:{}", at + 1, heading[1].replace(['/', '\\'], "_"));
        let text = &log[start..end.max(start)];
        let (file, text) = match ADDED_LINE.find(text) {
            Some(line) => ("solution.py", &text[line.end()..]),
            None => ("solution.txt", text),
        };
        (name, Source { name: file.into(), bytes: text.into() })
    };
    headings.iter().enumerate().map(record).collect()
}

pub(super) const LISTS: [&str; 2] = ["submissions.json", "teams.json"];

/// A submission or a team.
#[derive(serde::Deserialize)]
pub(super) struct Listed {
    id: String,
    team_id: Option<String>,
    problem_id: Option<String>,
    name: Option<String>,
}

/// `origin` has the id of the submission in the place of the student.
pub(super) fn looked_up(origin: Origin, lists: &[Listed]) -> Origin {
    let is_it = |own: &Listed| own.team_id.is_some() && Some(&own.id) == origin.student.as_ref();
    let Some(at) = lists.iter().position(is_it) else { return Origin::default() };
    let (id, problem) = (lists[at].team_id.clone(), lists[at].problem_id.clone());
    let is_its_team = |own: &&Listed| own.team_id.is_none() && Some(&own.id) == id.as_ref();
    let student = lists.iter().find(is_its_team).and_then(|team| team.name.clone()).or(id.clone());
    let order = Some(lists[at].id.parse().unwrap_or(at as u128 + 1));
    Origin { student, id, problem, order, ..origin }
}
