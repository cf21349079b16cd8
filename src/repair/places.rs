//! The lines to name for what no patch fixes: where a run went wrong, and where the part stands that
//! a finding blames. A wrong line costs more than none, so there is no other guess.

use itertools::Itertools;
use serde::Serialize;

use super::checks::Stage;
use super::edits::sizes::{largest, takes};
use super::effect::Effect;
use super::exits::endings;
use super::fitness::Fitness;
use super::outline::Outline;
use super::rewrite::Scene;
use super::thresholds::MOST_LINES;
use crate::Verdict;
use crate::diagnose::finding::{Finding, Strength};
use crate::rules::{FindingCode, Part};
use crate::source::Node;
use crate::text::Text;

pub(crate) struct Place {
    pub line: usize,
    pub evidence: Evidence,
    pub text: Text,
}

/// Why a line is named.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Evidence {
    /// A small edit there is in a proved patch, or is true by itself.
    Patch,
    /// A proved patch writes that part anew.
    Rewrite,
    /// A run of the program goes wrong there.
    Values,
    /// The part stands there that a finding blames.
    Place,
}

pub(super) fn seen_in_a_run(finding: &Finding) -> Option<Place> {
    Some(Place { line: finding.line?, evidence: Evidence::Values, text: finding.told().text })
}

/// `fitness` is that of the source, if it was run.
pub(super) fn places(
    outline: &Outline,
    findings: &[&Finding],
    fitness: Option<&Fitness>,
) -> Vec<Place> {
    let mut all = Vec::from_iter(findings.iter().copied().filter_map(seen_in_a_run).take(1));
    let stage = fitness.and_then(Fitness::stage).unwrap_or(Stage::Form);
    let (effects, scenes) =
        (fitness.map(Fitness::first_effects).unwrap_or_default(), Scene::all(outline));
    let seen = |effect: &Effect| text!("In a run, {}.", "运行时，{}。", effect.clause());
    let drift = scenes.iter().rev().find_map(|scene| scene.mover(1));
    let walk = scenes.iter().rev().find_map(|scene| scene.walk().first().copied());
    match (stage, effects.first(), drift, walk) {
        (Stage::Drift, Some(effect), Some(drift), _) => {
            let text = text!(
                "This moves the treasure, and {}.",
                "这一行移动宝藏，而{}。",
                effect.clause()
            );
            all.push(Place { line: drift.line(), evidence: Evidence::Values, text });
        }
        (Stage::Walk, Some(effect), _, Some(walk)) => {
            all.push(at(walk, &text!("The walk", "行走"), &seen(effect)))
        }
        _ => {}
    }
    // Wrong moves are enough to mislead any guess at the rest.
    let least = if stage < Stage::Answers { Strength::Observed } else { Strength::Inferred };
    let blaming = findings.iter().filter(|found| found.line.is_none() && found.strength() <= least);
    for finding in blaming {
        let advice = finding.fix().unwrap_or_else(|| finding.told().text);
        if finding.code() == FindingCode::TooMuchMemory {
            let name = text!("The large array", "大数组");
            all.extend(
                largest(outline).map(|array| at(array.name, &name, &takes(outline, &array))),
            );
        }
        all.extend(of_part(outline, finding.part(), &advice));
    }
    let answers = effects.iter().filter(|_| stage == Stage::Answers && outline.roles.is_some());
    all.extend(answers.filter_map(|effect| of_part(outline, effect.part(), &seen(effect))));
    all.into_iter().unique_by(|place| place.line).take(MOST_LINES).collect()
}

fn of_part(outline: &Outline, part: Part, advice: &Text) -> Option<Place> {
    let test = |verdict| {
        endings(outline)
            .iter()
            .find(|ending| ending.verdict == Some(verdict))
            .map(|ending| ending.test())
    };
    let (node, name) = match part {
        Part::Catch => (test(Verdict::Caught)?, text!("The test for a catch", "判断抓到")),
        Part::Loop => (test(Verdict::Impossible)?, text!("The loop test", "判重")),
        Part::Limit => (outline.limit?, text!("The step limit", "步数上限")),
        Part::Input => (outline.cases()?, text!("The loop over cases", "读入各组数据的循环")),
        _ => return None,
    };
    Some(at(node, &name, advice))
}

fn at(node: Node, name: &Text, advice: &Text) -> Place {
    let line = node.line();
    Place {
        line,
        evidence: Evidence::Place,
        text: text!("{name} is on line {line}. {advice}", "{name}在第 {line} 行。{advice}"),
    }
}
