//! What `fix` found, in words and as JSON.

use itertools::Itertools;
use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use crate::diagnose::Report;
use crate::diagnose::report::exhibit::{as_written, quoted};
use crate::repair::{Basis, FixState, Hunk, Repair};
use crate::text::{Locale, Text, amount, grouped, listed};

#[derive(Serialize)]
struct Additions<'a> {
    lines: Vec<usize>,
    places: Vec<Place<'a>>,
    patch: Option<&'a str>,
    mended: bool,
}

#[derive(Serialize)]
struct Place<'a> {
    line: usize,
    evidence: Basis,
    text: &'a str,
}

impl Repair {
    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.state, FixState::Fixed { .. })
    }

    fn places(&self) -> impl Iterator<Item = (usize, Basis, &Text)> {
        let fixed = self
            .hunks
            .iter()
            .flat_map(|hunk| hunk.lines.iter().map(|&line| (line, Basis::Patch, &hunk.reason)));
        fixed.chain(
            self.suspects.iter().map(|suspect| (suspect.line, suspect.evidence, &suspect.text)),
        )
    }

    /// Each once, the likeliest first.
    pub(crate) fn lines(&self) -> Vec<usize> {
        self.places().map(|(line, ..)| line).unique().collect()
    }

    /// That of `report`, and more.
    pub(crate) fn json(&self, report: &Report, solution: &str, locale: Locale) -> String {
        let places = self
            .places()
            .map(|(line, evidence, text)| Place { line, evidence, text: text.get(locale) })
            .collect();
        let (lines, patch) = (self.lines(), self.patch.as_deref());
        report.json_with(
            Some(solution),
            locale,
            Additions { lines, places, patch, mended: self.is_fixed() },
        )
    }

    /// Whether the report of `check` should come first. A patch says more than that does.
    pub(crate) fn needs_the_report(&self) -> bool {
        self.hunks.is_empty()
    }

    pub(crate) fn text(&self, report: &Report, locale: Locale) -> String {
        let say = |text: Text| locale.paragraph("", &text);
        let these = if self.hunks.len() == 1 {
            text!("this change", "这处改动")
        } else {
            text!("these changes", "这些改动")
        };
        let mut text = String::from_iter(self.hunks.iter().map(|hunk| hunk.text(locale)));
        text += &match self.state {
            FixState::Untouched => String::new(),
            FixState::Unparsed => say(text!(
                "No patch was tried: the syntax of this source could not be read.",
                "无法解析这份源代码的语法，所以没有尝试修改。"
            )),
            FixState::Fixed { new_mazes, .. } => {
                let count = grouped(new_mazes);
                say(text!(
                    "With {these} it is accepted: on every test, and on {count} new mazes.",
                    "加上{these}就能通过：全部测试点和 {count} 个新迷宫都答对了。"
                ))
            }
            FixState::Unproved => say(text!(
                "With {these} it passes the first tests, but the proof was cut short, so it may \
                 still be wrong. Give it more --seconds.",
                "加上{these}能通过初步的测试，但验证没有做完，所以仍可能有错。请用 --seconds 多给\
                 一些时间。"
            )),
            FixState::Unfixed { .. } if !self.hunks.is_empty() => {
                let next = self.next.clone().unwrap_or_default();
                say(text!(
                    "With {these} it does better, but is not accepted yet. Still wrong: {next}",
                    "加上{these}有所好转，但还不能通过。剩下的问题：{next}"
                ))
            }
            FixState::Unfixed { tried, is_cut_short } => {
                let more = text!(
                    " More --seconds would try more.",
                    "用 --seconds 多给一些时间，可以尝试更多改动。"
                )
                .when(is_cut_short);
                say(text!(
                    "No patch was found in {}.{more}",
                    "尝试了 {}，没有找到改法。{more}",
                    amount(tried, text!("change", "种改动"))
                ))
            }
        };
        for suspect in &self.suspects {
            let sureness = match suspect.evidence {
                Basis::Place => text!("a guess", "推测"),
                _ => text!("seen in a run", "运行时观察到"),
            };
            text += &say(text!(
                "Line {} ({sureness}): {}",
                "第 {} 行（{sureness}）：{}",
                suspect.line,
                suspect.text
            ));
            text.extend(quoted(&report.source, suspect.line).map(|line| format!("  {line}")));
        }
        text
    }
}

impl Hunk {
    fn text(&self, locale: Locale) -> String {
        let lines = listed(std::collections::BTreeSet::from_iter(&self.lines));
        let noun = if self.lines.len() > 1 { text!("Lines", "第") } else { text!("Line", "第") };
        let heading = text!("{noun} {lines}: {}", "{noun} {lines} 行：{}", self.reason);
        let diff = TextDiff::from_lines(&self.texts[0], &self.texts[1]);
        // New lines alone would not say where they go.
        let is_placed = diff.ops().iter().all(|op| op.tag() != similar::DiffTag::Insert);
        let group = |ops: &Vec<_>| {
            let line = |change: similar::Change<&str>| {
                let sign = match change.tag() {
                    ChangeTag::Delete => '-',
                    ChangeTag::Insert => '+',
                    ChangeTag::Equal => ' ',
                };
                format!("{sign} {}\n", as_written(change.value().trim_end().as_bytes()))
            };
            String::from_iter(ops.iter().flat_map(|op| diff.iter_changes(op)).map(line))
        };
        let groups = diff.grouped_ops(usize::from(!is_placed)).iter().map(group).join("  ...\n");
        format!("{}\n{groups}\n", locale.paragraph("", &heading))
    }
}
