//! How judges name the files that they export.

use std::collections::HashSet;

use super::entry::{Content, Entry};
use super::names;
use super::origin::{Origin, Site};
use crate::source::Source;

patterns! {
    // Each matches the end of a path.
    HYDRO = r"(?:^|/)U(?<user>\d+)_P(?<problem>[^/]+?)_R(?<hex>[0-9a-f]{24})(?:_S[^/]*)?\.[^/]+$";
    VJUDGE = r"(?:^|/)(?<folder>[^/]+)/(?<run>\d+)_(?<user>[^/]+)_(?<problem>[^/_.]+)\.\w+$";
    QDUOJ = r"(?:^|/)(?<user>[^/]+)_(?<problem>[^/_.]+)\.txt$";
    /// As [`records`] names them.
    HUSTOJ = r"\.(?i-u:txt)/(?<run>\d+):(?<user>[^/]*):Problem(?<problem>\d+)$";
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

pub(super) fn label(path: &str, is_qduoj: bool) -> Option<Origin> {
    let layouts = [(Site::Hydro, &HYDRO), (Site::Hustoj, &HUSTOJ), (Site::Vjudge, &VJUDGE)];
    let layouts = layouts.into_iter().chain(is_qduoj.then_some((Site::Qduoj, &QDUOJ)));
    let mut matches = layouts.filter_map(|(site, layout)| Some((site, layout.captures(path)?)));
    let (site, found) = matches.find(|(_, found)| {
        found.name("folder").is_none_or(|folder| folder.as_str() == &found["problem"])
    })?;
    let number = |name, radix| u128::from_str_radix(found.name(name)?.as_str(), radix).ok();
    Some(Origin {
        student: Some(found["user"].into()),
        problem: Some(found["problem"].into()),
        site: Some(site),
        order: number("hex", 16).or(number("run", 10)).or(Some(0)),
    })
}

/// Students name files `2021001_张三.txt` too, but then no two share the last word.
pub(super) fn is_qduoj(entries: &[Entry]) -> bool {
    let sources = entries.iter().filter(|entry| matches!(entry.content, Content::Source(_)));
    let problems: Option<Vec<&str>> = sources
        .map(|entry| Some(QDUOJ.captures(entry.name())?.name("problem")?.as_str()))
        .collect();
    problems.is_some_and(|all| {
        !all.is_empty()
            && !all.iter().any(|problem| names::is_try(problem))
            && (HashSet::<&&str>::from_iter(&all).len() < all.len()
                || all.iter().all(|problem| problem.len() == 1))
    })
}
