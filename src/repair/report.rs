//! What `fix` found, in words and as JSON.

use itertools::Itertools;
use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::hunk::Hunk;
use super::places::{self, Evidence};
use super::{FixState, Repair};
use crate::diagnose::Report;
use crate::diagnose::report::exhibit::{as_written, quoted};
use crate::text::{Locale, Text, amount, grouped, listed};

#[derive(Serialize)]
pub(crate) struct Additions<'a> {
    lines: Vec<usize>,
    places: Vec<Place<'a>>,
    patch: Option<&'a str>,
    mended: bool,
}

#[derive(Serialize)]
struct Place<'a> {
    line: usize,
    evidence: Evidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    text: &'a str,
}

impl Repair {
    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.state, FixState::Fixed { .. })
    }

    /// Each hunk gives its likeliest line before any gives a second.
    fn places(&self, locale: Locale) -> Vec<Place<'_>> {
        let fixed = self.hunks.iter().flat_map(|hunk| {
            let (evidence, kind, text) = (hunk.evidence, Some(hunk.kind), hunk.cause.get(locale));
            hunk.lines.iter().map(move |&line| Place { line, evidence, kind, text }).enumerate()
        });
        let others = self.places.iter().map(|&places::Place { line, evidence, ref text }| {
            (0, Place { line, evidence, kind: None, text: text.get(locale) })
        });
        fixed.chain(others).sorted_by_key(|(nth, _)| *nth).map(|(_, place)| place).collect()
    }

    /// Each once, the likeliest first.
    pub(crate) fn lines(&self) -> Vec<usize> {
        self.places(Locale::English).iter().map(|place| place.line).unique().collect()
    }

    /// The fields that JSON has beside those of `check`.
    pub(crate) fn fields(&self, locale: Locale) -> Additions<'_> {
        let (places, patch) = (self.places(locale), self.patch.as_deref());
        Additions { lines: self.lines(), places, patch, mended: self.is_fixed() }
    }

    pub(crate) fn text(&self, report: &Report, locale: Locale) -> String {
        let mut text = String::from_iter(self.hunks.iter().map(|hunk| hunk.text(locale)));
        text.extend(self.outcome().map(|words| locale.paragraph("", &words)));
        for places::Place { line, evidence, text: words } in &self.places {
            let seen = text!("Line {line} (seen in a run): ", "第 {line} 行（运行时观察到）：");
            let seen = seen.when(*evidence == Evidence::Values);
            text += &locale.paragraph("", &text!("{seen}{words}", "{seen}{words}"));
            text.extend(quoted(&report.source, *line).map(|line| format!("  {line}")));
        }
        text
    }

    fn outcome(&self) -> Option<Text> {
        let these = match self.hunks.len() {
            1 => text!("this change", "这处改动"),
            _ => text!("these changes", "这些改动"),
        };
        let so_far = text!(
            "That is not all: with {these} it is still not accepted. ",
            "不过加上{these}仍然不能通过。"
        );
        let so_far = so_far.when(!self.hunks.is_empty());
        Some(match self.state {
            FixState::Untouched => return None,
            FixState::Refused(ref why) => {
                text!("No patch was looked for: {why}.", "没有寻找改法：{why}。")
            }
            FixState::Fixed { new_mazes, .. } => text!(
                "With {these} it is accepted: on every test, and on {} new mazes.",
                "加上{these}就能通过：全部测试点和 {} 个新迷宫都答对了。",
                grouped(new_mazes)
            ),
            FixState::Unfixed { is_cut_short: true, .. } => text!(
                "{so_far}The time ran out, or Ctrl-C came, before a patch was proved. More --seconds would try more.",
                "{so_far}还没有验证出改法，时间就用完了，或者按了 Ctrl-C。用 --seconds 多给一些时间，可以尝试更多改动。"
            ),
            FixState::Unfixed { tried, .. } => {
                let count = amount(tried, text!("change", "种改动"));
                let tried = text!(" in {count}", "尝试了 {count}，").when(tried > 0);
                text!("{so_far}No patch was found{tried}.", "{so_far}{tried}没有找到改法。")
            }
        })
    }
}

impl Hunk {
    fn text(&self, locale: Locale) -> String {
        let lines = listed(std::collections::BTreeSet::from_iter(&self.lines));
        let noun = if self.lines.len() > 1 { text!("Lines", "第") } else { text!("Line", "第") };
        let heading = text!("{noun} {lines}: {}", "{noun} {lines} 行：{}", self.cause);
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
