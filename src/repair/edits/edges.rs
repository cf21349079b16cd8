//! Changes that keep a move inside the maze.

use itertools::Itertools;

use super::{Found, Subject, each_and_all, guarded};
use crate::source::{Node, Role};

/// A move has no test, one that is not of where it ends, or one that lacks a side.
pub(super) fn tests(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, size) = (subject.emit, subject.size);
    let tests = |run: &[Node]| {
        let moves =
            run.iter().filter(|at| at.is(Role::Statement)).flat_map(|at| at.all(Role::Assignment));
        let to = moves.flat_map(destinations).collect_vec();
        let is_a_test =
            |own: &Node| own.mentions(size) && subject.parameters(*own).len() == to.len();
        let own = subject
            .code
            .all(Role::Function)
            .filter(is_a_test)
            .map(|own| format!("{}({})", own.name(), to.join(", ")));
        let inside = |[first, sign]: [&str; 2]| {
            emit.all(
                to.iter()
                    .flat_map(|to| [format!("{to} >= {first}"), format!("{to} {sign} {size}")]),
            )
        };
        let all =
            own.chain([["0", "<"], ["1", "<="]].map(inside).into_iter().filter(|_| to.len() == 2));
        let is_plain = |to: &String| !to.contains(['?', ',']) && to.contains(char::is_alphabetic);
        all.filter(|_| !to.is_empty() && to.iter().all(is_plain)).collect_vec()
    };
    for block in subject.blocks() {
        for run in block
            .chunks(1)
            .chain(block.windows(2))
            .filter(|run| run.iter().all(|at| at.is(Role::Statement)))
        {
            found.extend(tests(run).iter().map(|test| vec![guarded(test, run)]));
        }
    }
    for (test, body) in subject.code.all(Role::If).filter_map(|at| at.condition().zip(at.body())) {
        found.extend(tests(&body.statements()).into_iter().map(|new| vec![test.to(new)]));
        // What the body moves or sets gets one more bound.
        let is_negative = test.has_operator(&["||", "or"]);
        let moved = body.all(Role::Assignment).flat_map(|at| match at.has_operator(&["="]) {
            true => destinations(at),
            false => Vec::from_iter(at.target().map(|own| own.inside().text().into())),
        });
        let tested = test
            .all(Role::Binary)
            .filter_map(|at| Some(at.sides(&["<", "<=", ">", ">="])?[0].text().to_owned()));
        let bounds: &[&str] = if is_negative {
            &["< 0", "< 1", ">= #", "> #"]
        } else {
            &[">= 0", "> 0", "> 1", "< # - 1", "< #", "<= #"]
        };
        for (value, bound) in moved.chain(tested).unique().cartesian_product(bounds) {
            let both = [test.text().into(), format!("{value} {}", bound.replace('#', size))];
            found.push(vec![test.to(if is_negative { emit.any(both) } else { emit.all(both) })]);
        }
    }
    // The same in a function that only tests.
    for result in
        subject.code.all(Role::Jump).filter_map(Node::result).filter(|at| at.mentions(size))
    {
        let names =
            result.all(Role::Binary).filter_map(|at| at.sides(&["<", "<=", ">", ">="])).flatten();
        for (value, bound) in
            names.map(Node::text).unique().cartesian_product([">= 0", ">= 1", "< #", "<= #"])
        {
            found.push(vec![result.to(
                emit.all([result.text().into(), format!("{value} {}", bound.replace('#', size))]),
            )]);
        }
    }
    Some(())
}

/// What goes off one edge comes back on the other.
pub(super) fn wrapping(subject: &Subject, found: &mut Found) -> Option<()> {
    let size = subject.size;
    let wraps = subject
        .code
        .all(Role::Binary)
        .filter(|node| node.has_operator(&["%"]) && node.text().ends_with(&format!(" {size}")));
    let clamped = |wrap: Node| {
        let sum = wrap.children().next()?.children().next()?.text();
        let sum = sum.trim_end_matches(size).trim_end_matches([' ', '+']);
        Some(vec![wrap.to(subject.emit.fill(subject.emit.clamp, &[sum, size]))])
    };
    let cause = text!(
        "`% {size}` brings a drift back in on the other side, where it should stay put.",
        "`% {size}` 让漂出去的一方从另一边回来了，而它应当留在原地。"
    );
    found.because(cause, each_and_all(wraps.filter_map(clamped)));
    Some(())
}

/// The values that an assignment gives.
fn destinations(assignment: Node) -> Vec<String> {
    match (assignment.field("left"), assignment.field("right")) {
        (Some(left), Some(right)) if assignment.has_operator(&["+="]) => {
            vec![format!("{} + {}", left.text(), right.text())]
        }
        (_, Some(right)) if right.is(Role::List) => {
            right.children().map(|item| item.text().into()).collect()
        }
        (_, right) => right.iter().map(|right| right.text().into()).collect(),
    }
}
