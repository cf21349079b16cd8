//! Which lines have a part in the stage that fails.

use std::collections::HashSet;

use super::checks::Stage;
use super::exits::endings;
use super::outline::Outline;
use crate::source::flow::{Store, Wanted};
use crate::source::{Node, Role};

/// `None` if any line may have.
pub(super) fn lines<'a>(outline: &Outline<'a>, stage: Stage) -> Option<HashSet<usize>> {
    let code = outline.code;
    let spanned = |node: Node| node.line()..=code.line_at(node.span().end);
    if stage == Stage::Form {
        let prints = |at: &Node<'a>| {
            outline.writes(*at).iter().any(|write| write.store == Store::Outside)
                || at.all(Role::Text).next().is_some()
        };
        let statements = code
            .all(Role::Statement)
            .chain(code.all(Role::Jump))
            .chain(code.all(Role::Declaration));
        return Some(statements.filter(prints).flat_map(spanned).collect());
    }
    let roles = outline.roles?;
    // All that these values depend on, but for what ends the chase.
    let feeding = |values: &'a [String]| {
        let writers = outline.played().into_iter().flat_map(Node::nodes).filter(|at| {
            (at.is(Role::Assignment) || at.is(Role::Call)) && outline.changes(*at, values)
        });
        let gone = endings(outline)
            .iter()
            .flat_map(|ending| [ending.test(), ending.branch.body])
            .collect();
        let texts = outline
            .played()
            .last()
            .into_iter()
            .flat_map(|&place| values.iter().map(move |value| (place, &**value)))
            .collect();
        let live = outline.live(&Wanted {
            statements: writers.collect(),
            texts,
            gone,
            ..Wanted::default()
        });
        let own = |unit: Node| {
            unit.line()
                ..=code.line_at(unit.body().map_or(unit.span().end, |body| body.span().start))
        };
        HashSet::<usize>::from_iter(live.units.into_iter().flat_map(own))
    };
    let (hers, its) = (feeding(&roles.cells[0]), feeding(&roles.cells[1]));
    let macros =
        code.root().children().filter(|at| at.text().starts_with("#define")).map(Node::line);
    Some(match stage {
        Stage::Start | Stage::Drift if its.is_empty() => return None,
        Stage::Start | Stage::Drift => its.into_iter().chain(macros).collect(),
        Stage::Walk if hers.is_empty() => return None,
        Stage::Walk => {
            &hers
                - &its
                    .iter()
                    .copied()
                    .filter(|&line| !outline.played().iter().any(|at| spanned(*at).contains(&line)))
                    .collect()
        }
        _ => {
            let clock =
                feeding(roles.clock.as_ref().map_or(&[], |(clock, _)| std::slice::from_ref(clock)));
            let tests = endings(outline).into_iter().flat_map(|ending| spanned(ending.test()));
            let heads = outline
                .limit
                .into_iter()
                .chain(outline.step)
                .chain(outline.cases())
                .map(Node::line);
            let others = (1..=code.line_at(code.text.len()))
                .filter(|line| !hers.contains(line) && !its.contains(line));
            others.chain(clock).chain(tests).chain(heads).collect()
        }
    })
}
