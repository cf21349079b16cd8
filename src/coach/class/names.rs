//! How people name their files and folders.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::entry::{Content, Entry};
use super::origin::Origin;
use super::problem::prints_our_answers;
use crate::source::Language;

patterns! {
    TRY = r"[\s_-]*第\s*([0-9]{1,9}|[一二三四五六七八九十]{1,3})\s*次(?:提交)?";
    GROUP = r"班$|^(?:[Cc]lass|[Gg]roup)[\s_-]*\w{0,2}$";
    /// Any other loose file that is no source is likelier a roster or the statement.
    A_STUDENTS = r"(?i-u)\.(?:exe|class|jar|pas|go|js|cs|kt)$|\d{6}(?u:.*)\.(?:docx?|pdf|png|jpg)$";
}

pub(super) fn is_try(name: &str) -> bool {
    TRY.is_match(name)
}

/// What names that people chose say: all but the student, and the names that could be the student's.
pub(super) fn own(entry: &Entry, wanted: Option<&str>) -> (Origin, Vec<String>) {
    let number = entry.parts.iter().rev().find_map(|part| Some(number(&TRY.captures(part)?[1])));
    let is_ours = matches!(&entry.content, Content::Source(source) if prints_our_answers(source));
    let mut names = Vec::from_iter(stems(entry).map(|stem| TRY.replace(stem, "").into_owned()));
    let problem = wanted.filter(|&wanted| names.iter().any(|name| name == wanted));
    names.retain(|name| !name.is_empty() && Some(name.as_str()) != problem);
    let order = number.or(is_ours.then_some(0));
    (Origin { problem: problem.map(String::from), order, ..Origin::default() }, names)
}

/// Gives `十二`, `v12`, a date and a judge's hexadecimal id each their order.
pub(super) fn number(text: &str) -> u128 {
    let digit = |text: &str| "一二三四五六七八九".chars().position(|digit| text.contains(digit));
    let (tens, ones) = match text.split_once('十') {
        Some((tens, ones)) => (digit(tens).map_or(1, |at| at + 1), ones),
        None => (0, text),
    };
    let in_words = (16 * tens + digit(ones).map_or(0, |at| at + 1)) as u128;
    let digits = String::from_iter(text.matches(|c: char| c.is_ascii_digit()));
    u128::from_str_radix(text, 16).or(u128::from_str_radix(&digits, 16)).unwrap_or(in_words)
}

/// Its parts, without the endings of files and archives.
pub(super) fn stems(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.parts.iter().enumerate().map(|(at, part)| {
        let is_file = at + 1 == entry.parts.len() && !matches!(entry.content, Content::Folder);
        let mut stem = part.as_str();
        while let Some((start, ending)) = stem.rsplit_once('.')
            && (ending.eq_ignore_ascii_case("zip")
                || is_file && (stem == part || Language::of(Path::new(stem)).is_some()))
        {
            stem = start;
        }
        stem
    })
}

/// The student of each entry that has one: the first name below the folders that hold everything.
pub(super) fn students(entries: &[Entry], named: &[(usize, Vec<String>)]) -> Vec<(usize, String)> {
    let is_file = |at: usize| match entries[at].content {
        Content::Folder => false,
        Content::Other => A_STUDENTS.is_match(entries[at].name()),
        _ => true,
    };
    // The name of a coach's file counts for nothing, but its folder does.
    let named = Vec::from_iter(named.iter().map(|(at, names)| {
        let is_coachs = matches!(entries[*at].content, Content::Other) && !is_file(*at);
        (*at, &names[..names.len().saturating_sub(usize::from(is_coachs))])
    }));
    let is_shared = |depth: &usize| {
        let names =
            HashSet::<_>::from_iter(named.iter().filter_map(|(_, names)| names.get(*depth)));
        names.len() == 1
            && !named.iter().any(|&(at, names)| is_file(at) && names.len() <= depth + 1)
    };
    let shared = (0..).take_while(is_shared).count();
    let mut students = Vec::from_iter(named.iter().filter_map(|&(at, names)| {
        let folders = names.len().saturating_sub(usize::from(is_file(at)));
        let groups = names.get(shared..folders)?.iter().take_while(|name| GROUP.is_match(name));
        let own = shared + groups.count();
        let file = || is_file(at).then(|| entries[at].name().into());
        Some((
            at,
            names.get(shared..=own).map(|names| names.join("/")).or_else(file)?,
            own == folders,
        ))
    }));
    // `a.c` and `a.py`, side by side, are no two tries.
    let is_loose_source = |at: usize, is_loose: bool| is_loose && entries[at].is_a_source();
    let mut endings = HashMap::<String, HashSet<&str>>::new();
    let ending = |at: usize| &entries[at].name()[stems(&entries[at]).last().map_or(0, str::len)..];
    for (at, name, _) in students.iter().filter(|(at, _, is_loose)| is_loose_source(*at, *is_loose))
    {
        let is_try = entries[*at].parts.iter().any(|part| TRY.is_match(part));
        endings.entry(name.clone()).or_default().extend((!is_try).then(|| ending(*at)));
    }
    for (at, name, is_loose) in &mut students {
        if is_loose_source(*at, *is_loose) && endings[name].len() > 1 {
            *name += ending(*at);
        }
    }
    students.into_iter().map(|(at, name, _)| (at, name)).collect()
}
