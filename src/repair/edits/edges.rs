//! Changes that keep a move inside the maze.

use std::iter::once;

use itertools::{Itertools, iproduct};

use super::{Found, Subject, guarded};
use crate::source::{Emitter, Node, Role};

/// A move has no test, one that is not of where it ends, or one that lacks a side.
pub(super) fn tests(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, size) = (subject.emit, subject.size);
    for block in subject.blocks() {
        let runs = block.chunks(1).chain(block.windows(2));
        for run in runs.filter(|run| run.iter().all(|at| at.is(Role::Statement))) {
            found.each(whole_tests(subject, run).iter().map(|test| guarded(test, run)));
        }
    }
    let tests =
        subject.all(Role::If).filter_map(|at| Some((at.condition()?, at.body()?.statements())));
    // A function may do nothing but test.
    let results = subject.all(Role::Jump).filter_map(Node::result).filter(|at| at.mentions(size));
    for (test, body) in tests.chain(results.map(|test| (test, Vec::new()))) {
        found.each(whole_tests(subject, &body).into_iter().map(|new| test.to(new)));
        // What the body moves or sets gets one more bound.
        let moved =
            body.iter().flat_map(|at| at.all(Role::Assignment)).flat_map(|at| match at.target() {
                Some(own) if !at.has_operator(&["="]) => vec![own.inside().text().into()],
                _ => destinations(at),
            });
        let tested = test.all(Role::Binary).filter_map(|at| at.sides(&["<", "<=", ">", ">="]));
        let (join, bounds): (fn(_, Vec<String>) -> _, _) = match test.has_operator(&["||", "or"]) {
            true => (Emitter::any, "< 0,< 1,>= #,> #"),
            false => (Emitter::all, ">= 0,> 0,> 1,< # - 1,< #,<= #"),
        };
        let tested = tested.map(|[value, _]| value.text().to_owned()).unique().collect_vec();
        let values = moved.chain(tested.clone()).unique().collect_vec();
        // A bound that the row lacks, the column often lacks too.
        let groups = values.chunks(1).chain([&tested[..]].into_iter().filter(|all| all.len() == 2));
        for (group, bound) in iproduct!(groups, bounds.replace('#', size).split(',')) {
            let more = group.iter().map(|value| format!("{value} {bound}"));
            found.each([test.to(join(emit, once(test.text().into()).chain(more).collect()))]);
        }
    }
    Some(())
}

/// Tests that the cell which these statements move to is inside: the source's own, or new ones.
fn whole_tests(subject: &Subject, run: &[Node]) -> Vec<String> {
    let moves =
        run.iter().filter(|at| at.is(Role::Statement)).flat_map(|at| at.all(Role::Assignment));
    let (to, size) = (moves.flat_map(destinations).collect_vec(), subject.size);
    let is_a_test = |&own: &Node| own.mentions(size) && subject.parameters(own).len() == to.len();
    let own = subject.all(Role::Function).filter(is_a_test);
    let own = own.map(|own| format!("{}({})", own.name(), to.join(", ")));
    let new = [["0", "<"], ["1", "<="]].map(|[first, sign]| {
        let sides = |to| [format!("{to} >= {first}"), format!("{to} {sign} {size}")];
        subject.emit.all(to.iter().flat_map(sides))
    });
    let is_plain = |to: &String| !to.contains(['?', ',']) && to.contains(char::is_alphabetic);
    let all = own.chain(new.into_iter().filter(|_| to.len() == 2));
    all.filter(|_| !to.is_empty() && to.iter().all(is_plain)).collect()
}

/// What goes off one edge comes back on the other.
pub(super) fn wrapping(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, size) = (subject.emit, subject.size);
    let clamped = |wrap: Node| {
        let [sum, _] = wrap.sides(&["%"]).filter(|[_, width]| width.text() == size)?;
        let sum = sum.inside().text().trim_end_matches(size).trim_end_matches([' ', '+']);
        Some(wrap.to(emit.fill(emit.clamp, &[sum, size])))
    };
    found.because(text!(
        "`% {size}` brings a drift back in on the other side, where it should stay put.",
        "`% {size}` 让漂出去的一方从另一边回来了，而它应当留在原地。"
    ));
    found.each_and_all(subject.all(Role::Binary).filter_map(clamped));
    Some(())
}

/// The values that an assignment gives.
fn destinations(assignment: Node) -> Vec<String> {
    match assignment.field("left").zip(assignment.field("right")) {
        Some((old, step)) if assignment.has_operator(&["+="]) => {
            vec![[old, step].map(Node::text).join(" + ")]
        }
        Some((_, list)) if list.is(Role::List) => {
            list.children().map(|at| at.text().into()).collect()
        }
        other => other.iter().map(|(_, value)| value.text().into()).collect(),
    }
}
