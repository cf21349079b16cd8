//! What to teach: how many students made each mistake, in any of their tries.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::brief;
use crate::coach::class::{Results, Student};
use crate::diagnose::Report;
use crate::diagnose::finding::Finding;
use crate::diagnose::report::Hints;
use crate::rules::{FindingCode, Part};
use crate::text::{Locale, Text, counted};

/// How many of the most common mistakes are listed.
const COMMONEST: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Mistake(FindingCode),
    Unbuilt,
    /// No more is known than that the mistake lies there.
    Part(Part),
}

pub(super) struct Topic<'a> {
    pub subject: Subject,
    /// Their places in the class.
    pub students: BTreeSet<usize>,
    /// Those with the commonest wording come first.
    pub findings: Vec<(&'a Finding, &'a Report)>,
}

impl Topic<'_> {
    pub fn title(&self) -> Text {
        let mut all = self.findings.iter().map(|(finding, _)| brief(finding, None)).dedup();
        match (self.subject, all.next()) {
            (Subject::Part(part), _) => {
                text!("{}: no single mistake was found.", "{}：没有查出具体的错误。", part.title())
            }
            (_, Some(first)) if all.next().is_some() => {
                text!("{first} (or the like)", "{first}（或类似的错误）")
            }
            (_, first) => first.unwrap_or_else(|| text!("It does not build.", "无法编译。")),
        }
    }
}

impl Results {
    pub(super) fn passed(&self) -> Text {
        let is_accepted = |student: &&Student| {
            let last = student.submissions.last().and_then(|last| self.of(last).ok());
            last.is_some_and(|last| last.report.is_accepted())
        };
        let accepted = self.class.students.iter().filter(is_accepted).count();
        let students = counted(self.class.students.len(), text!("student", "名学生"));
        text!("{accepted} of {students} accepted.", "{students}中有 {accepted} 名通过。")
    }

    /// The most students first, and mere parts last.
    pub(super) fn topics(&self) -> Vec<Topic<'_>> {
        let mut all = BTreeMap::new();
        for (at, student) in self.class.students.iter().enumerate() {
            for report in self.judged(student).map(|judged| &judged.report) {
                let mistakes = report.mistakes().map(|found| match found.names_only_a_part() {
                    true => (Subject::Part(found.part()), Some(found)),
                    false => (Subject::Mistake(found.code()), Some(found)),
                });
                let unbuilt = report.compiler_errors.as_ref().map(|_| (Subject::Unbuilt, None));
                for (subject, found) in mistakes.chain(unbuilt) {
                    let new = Topic { subject, students: BTreeSet::new(), findings: Vec::new() };
                    let topic = all.entry(subject).or_insert(new);
                    topic.students.insert(at);
                    topic.findings.extend(found.map(|found| (found, report)));
                }
            }
        }
        let words = |(finding, _): &(&Finding, &Report)| brief(finding, None);
        for Topic { findings, .. } in all.values_mut() {
            let counts = findings.iter().counts_by(words);
            findings.sort_by_cached_key(|own| (Reverse(counts[&words(own)]), words(own)));
        }
        let rank =
            |own: &Topic| (matches!(own.subject, Subject::Part(_)), Reverse(own.students.len()));
        all.into_values().sorted_by_key(rank).collect()
    }

    pub(super) fn summary(&self, hints: Hints, locale: Locale) -> String {
        let (topics, mut lines) = (self.topics(), vec![self.passed()]);
        let parts = |student| {
            self.judged(student).flat_map(|own| own.report.mistakes()).map(Finding::part).unique()
        };
        let parts = self.class.students.iter().flat_map(parts).counts().into_iter();
        let parts = parts.sorted_by_key(|&(part, count)| (Reverse(count), part));
        let parts = parts.map(|(part, count)| text!("{} {count}", "{} {count}", part.title()));
        let parts = parts.reduce(|list, part| text!("{list}, {part}", "{list}，{part}"));
        lines.extend(parts.filter(|_| hints >= Hints::Part).map(|parts| {
            text!("Students by part at fault: {parts}.", "各部分出错的人数：{parts}。")
        }));
        if hints >= Hints::Rule && !topics.is_empty() {
            lines.push(text!(
                "The most common mistakes, by students, in any try:",
                "最常见的错误（按人数，含历次提交）："
            ));
            let line = |own: &Topic| text!("{:4}  {}", "{:4}  {}", own.students.len(), own.title());
            lines.extend(topics.iter().take(COMMONEST).map(line));
        }
        lines.iter().map(|line| format!("{}\n", line.get(locale))).collect()
    }
}
