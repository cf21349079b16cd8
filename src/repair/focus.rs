//! Which lines have a part in the stage that fails.

use std::collections::HashSet;

use super::checks::Stage;
use super::exits::endings;
use super::outline::Outline;
use crate::source::flow::{Store, Wanted};
use crate::source::{Node, Role};

/// `None` if any line may have.
pub(super) fn lines<'a>(outline: &Outline<'a>, stage: Stage) -> Option<HashSet<usize>> {
    let (code, played, endings) = (outline.code, outline.played(), endings(outline));
    let spanned = |node: Node| node.line()..=code.line_at(node.span().end);
    if stage == Stage::Form {
        let prints =
            |at: &Node<'a>| outline.writes(*at).iter().any(|own| own.store == Store::Outside);
        let texts = outline.all(Role::Text).filter_map(Node::statement);
        return Some(
            outline.all(Role::Statement).filter(prints).chain(texts).flat_map(spanned).collect(),
        );
    }
    // All that these values depend on, but for what ends the chase.
    let feeding = |values: &'a [String]| {
        let acts = played.iter().flat_map(|at| at.all(Role::Assignment).chain(at.all(Role::Call)));
        let statements = acts.filter(|&at| outline.changes(at, values)).collect();
        let gone = endings.iter().flat_map(|own| [own.test(), own.branch.body]).collect();
        let texts = values.iter().filter_map(|own| Some((*played.last()?, &**own))).collect();
        let end = |unit: Node| unit.body().map_or(unit.span().end, |body| body.span().start);
        let units = outline.live(&Wanted { statements, texts, gone, output: false }).units;
        HashSet::from_iter(units.into_iter().flat_map(|at| at.line()..=code.line_at(end(at))))
    };
    let roles = outline.roles?;
    let (hers, its) = (feeding(&roles.cells[0]), feeding(&roles.cells[1]));
    let macros = code.macros().map(Node::line);
    match stage {
        Stage::Start | Stage::Drift => {
            (!its.is_empty()).then(|| its.into_iter().chain(macros).collect())
        }
        Stage::Walk => {
            let step = played.iter().copied().flat_map(spanned).collect();
            (!hers.is_empty()).then(|| &hers - &(&its - &step))
        }
        _ => {
            let clock = roles.clock.iter().flat_map(|own| feeding(std::slice::from_ref(&own.0)));
            let tests = endings.iter().flat_map(|ending| spanned(ending.test()));
            let heads = [outline.limit, outline.step, outline.cases()].into_iter().flatten();
            let others = spanned(code.root()).filter(|at| !hers.contains(at) && !its.contains(at));
            Some(others.chain(clock).chain(tests).chain(heads.map(Node::line)).collect())
        }
    }
}
