//! What to teach: how many students made each mistake, in any of their tries.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::brief;
use crate::coach::class::{Judged, Results, Student};
use crate::diagnose::report::Hints;
use crate::text::{Locale, Text, counted};

/// How many of the most common mistakes are listed.
const COMMONEST: usize = 10;

impl Results {
    pub(super) fn summary(&self, hints: Hints, locale: Locale) -> String {
        let is_accepted = |student: &&Student| {
            let last = student.submissions.last().and_then(|last| self.of(last).ok());
            last.is_some_and(|last| last.report.is_accepted())
        };
        let accepted = self.class.students.iter().filter(is_accepted).count();
        let students = counted(self.class.students.len(), text!("student", "名学生"));
        let mut lines =
            vec![text!("{accepted} of {students} accepted.", "{students}中有 {accepted} 名通过。")];

        let parts = self.tally(|judged| {
            Vec::from_iter(
                judged
                    .report
                    .mistakes()
                    .map(|found| found.part().title())
                    .map(|title| (title.clone(), title)),
            )
        });
        let parts =
            parts.into_iter().map(|(part, count)| text!("{part} {count}", "{part} {count}"));
        let parts = parts
            .reduce(|list, part| text!("{list}, {part}", "{list}，{part}"))
            .filter(|_| hints >= Hints::Part);
        lines.extend(parts.map(|parts| {
            text!("Students by part at fault: {parts}.", "各部分出错的人数：{parts}。")
        }));

        let mistakes = self.tally(|Judged { report, .. }| {
            let unbuilt = report
                .compiler_errors
                .as_ref()
                .map(|_| (None, text!("It does not build.", "无法编译。")));
            report
                .mistakes()
                .map(|found| (Some(found.told().code), brief(found, None)))
                .chain(unbuilt)
                .collect()
        });
        if hints >= Hints::Rule && !mistakes.is_empty() {
            lines.push(text!(
                "The most common mistakes, by students, in any try:",
                "最常见的错误（按人数，含历次提交）："
            ));
            let line = |(mistake, count): &(Text, usize)| {
                text!("{count:4}  {mistake}", "{count:4}  {mistake}")
            };
            lines.extend(mistakes.iter().take(COMMONEST).map(line));
        }
        lines.iter().map(|line| format!("{}\n", line.get(locale))).collect()
    }

    /// The words for each key that `found` gives, with its number of students, the most first.
    fn tally<K: Ord>(&self, found: impl Fn(&Judged) -> Vec<(K, Text)>) -> Vec<(Text, usize)> {
        let mut all = BTreeMap::<K, (BTreeSet<Text>, BTreeSet<usize>)>::new();
        for (at, student) in self.class.students.iter().enumerate() {
            for (key, words) in self.judged(student).flat_map(&found) {
                let (wordings, students) = all.entry(key).or_default();
                wordings.insert(words);
                students.insert(at);
            }
        }
        let mut counts = Vec::from_iter(all.into_values().filter_map(|(wordings, students)| {
            let others = text!(" (or the like)", "（或类似的错误）").when(wordings.len() > 1);
            let first = wordings.first()?;
            Some((text!("{first}{others}", "{first}{others}"), students.len()))
        }));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }
}
