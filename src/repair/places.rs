//! The lines to name for what no patch fixes: where a run went wrong, and where the part stands that
//! a finding blames. A wrong line costs more than none, so there is no other guess.

use itertools::Itertools;
use serde::Serialize;

use super::checks::Stage;
use super::edits::sizes::largest;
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
    let mut all = Vec::from_iter(findings.iter().copied().find_map(seen_in_a_run));
    let stage = fitness.and_then(Fitness::stage).unwrap_or(Stage::Form);
    let effects = fitness.map(Fitness::first_effects).unwrap_or_default();
    let seen = |effect: &Effect| text!("In a run, {}.", "运行时，{}。", effect.clause());
    let mut scenes = Scene::all(outline).into_iter().rev();
    match (stage, effects.first()) {
        (Stage::Drift, Some(effect)) if let Some(drift) = scenes.find_map(|own| own.mover(1)) => {
            let text = text!(
                "This moves the treasure, and {}.",
                "这一行移动宝藏，而{}。",
                effect.clause()
            );
            all.push(Place { line: drift.line(), evidence: Evidence::Values, text });
        }
        (Stage::Walk, Some(effect)) => {
            let walk = scenes.find_map(|scene| scene.walk().first().copied());
            all.extend(walk.map(|walk| at(walk, text!("The walk", "行走"), &seen(effect))));
        }
        _ => {}
    }
    // Wrong moves are enough to mislead any guess at the rest.
    let least = if stage < Stage::Answers { Strength::Observed } else { Strength::Inferred };
    for finding in findings.iter().filter(|own| own.line.is_none() && own.strength() <= least) {
        let array = largest(outline).filter(|_| finding.code() == FindingCode::TooMuchMemory);
        all.extend(
            array.map(|(own, words)| at(own.name, text!("The large array", "大数组"), &words)),
        );
        all.extend(of_part(outline, finding.part(), &finding.fix().unwrap_or(finding.told().text)));
    }
    let answers = effects.iter().filter(|_| stage == Stage::Answers && outline.roles.is_some());
    all.extend(answers.filter_map(|effect| of_part(outline, effect.part(), &seen(effect))));
    all.into_iter().unique_by(|place| place.line).take(MOST_LINES).collect()
}

fn of_part(outline: &Outline, part: Part, advice: &Text) -> Option<Place> {
    let test = |own| Some(endings(outline).iter().find(|at| at.verdict == Some(own))?.test());
    let (node, name) = match part {
        Part::Catch => (test(Verdict::Caught)?, text!("The test for a catch", "判断抓到")),
        Part::Loop => (test(Verdict::Impossible)?, text!("The loop test", "判重")),
        Part::Limit => (outline.limit?, text!("The step limit", "步数上限")),
        Part::Input => (outline.cases()?, text!("The loop over cases", "读入各组数据的循环")),
        _ => return None,
    };
    Some(at(node, name, advice))
}

fn at(node: Node, name: Text, advice: &Text) -> Place {
    let line = node.line();
    let text = text!("{name} is on line {line}. {advice}", "{name}在第 {line} 行。{advice}");
    Place { line, evidence: Evidence::Place, text }
}
