//! How much a report gives away.

use itertools::Itertools;

use crate::diagnose::Report;
use crate::diagnose::finding::{Finding, Kind, Strength};

use crate::text::{Text, listed};

/// Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Hints {
    Input,
    Part,
    Rule,
    Line,
}

impl Report {
    /// The findings that are mistakes, and not only evidence or asides. A sanitizer's report is one
    /// when it leads.
    pub fn mistakes(&self) -> impl Iterator<Item = &Finding> {
        let mut findings = self.findings().into_iter();
        let first = findings.next();
        first.into_iter().chain(findings.filter(|other| other.strength() < Strength::Incidental))
    }

    /// The parts at fault and the condition, with no word of the mistake.
    pub fn parts(&self) -> Text {
        let parts = self.mistakes().map(Finding::part).unique().collect_vec();
        let titles = listed(parts.iter().map(|part| part.title()));
        let named = text!("Where to look: {titles}.", "请检查：{titles}。");
        let conditions = self.findings().into_iter().filter_map(|finding| match finding.kind {
            Kind::Condition(_) => {
                Some(finding.told()).map(|told| told.evidence.unwrap_or(told.text))
            }
            _ => None,
        });
        Text::joined((!parts.is_empty()).then_some(named).into_iter().chain(conditions))
    }
}
