//! What `fix` found, in words and as JSON.

use itertools::Itertools;
use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::hunk::Hunk;
use super::places::Evidence;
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
        let others = self.places.iter().map(|own| {
            (
                0,
                Place {
                    line: own.line,
                    evidence: own.evidence,
                    kind: None,
                    text: own.text.get(locale),
                },
            )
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

    /// Whether the report of `check` should come first. A proved patch says more than that does.
    pub(crate) fn needs_the_report(&self) -> bool {
        !self.is_fixed()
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
            FixState::Refused(ref cause) => {
                say(text!("No patch was looked for: {cause}.", "没有寻找改法：{cause}。"))
            }
            FixState::Fixed { new_mazes, .. } => {
                let count = grouped(new_mazes);
                say(text!(
                    "With {these} it is accepted: on every test, and on {count} new mazes.",
                    "加上{these}就能通过：全部测试点和 {count} 个新迷宫都答对了。"
                ))
            }
            FixState::Unfixed { tried, is_cut_short } => {
                let tried =
                    text!(" in {}", "尝试了 {}，", amount(tried, text!("change", "种改动")))
                        .when(tried > 0);
                let so_far = text!(
                    "That is not all: with {these} it is still not accepted. ",
                    "不过加上{these}仍然不能通过。"
                )
                .when(!self.hunks.is_empty());
                say(match is_cut_short {
                    true => text!(
                        "{so_far}The time ran out, or Ctrl-C came, before a patch was proved. More --seconds would try more.",
                        "{so_far}还没有验证出改法，时间就用完了，或者按了 Ctrl-C。用 --seconds 多给一些时间，可以尝试更多改动。"
                    ),
                    false => {
                        text!("{so_far}No patch was found{tried}.", "{so_far}{tried}没有找到改法。")
                    }
                })
            }
        };
        for place in &self.places {
            text += &say(match place.evidence {
                Evidence::Values => text!(
                    "Line {} (seen in a run): {}",
                    "第 {} 行（运行时观察到）：{}",
                    place.line,
                    place.text
                ),
                _ => place.text.clone(),
            });
            text.extend(quoted(&report.source, place.line).map(|line| format!("  {line}")));
        }
        text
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
