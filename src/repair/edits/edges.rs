//! Changes that keep a move inside the maze.

use super::Found;
use super::walk::guarded;
use crate::repair::outline::Outline;
use crate::repair::phrases::operand;
use crate::source::{Family, Node, Role};

/// Each `if` as its test and its body.
fn guards<'a>(outline: &Outline<'a>) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
    outline.code.all(Role::If).filter_map(|node| node.field("condition").zip(node.body()))
}

/// A move has no test, or one that is not of where it ends.
pub fn whole_tests(outline: &Outline, found: &mut Found) -> Option<()> {
    let size = outline.size;
    let inside = |to: &[String], first: usize| {
        let ends = |to: &String| {
            [format!("{to} >= {first}"), format!("{to} {} {size}", ["<", "<="][first])]
        };
        outline.say.all(to.iter().flat_map(ends))
    };
    let is_test = |function: &Node| {
        function.mentions(size)
            && function.text().contains("return")
            && outline.variables.iter().filter(|variable| function.holds(variable.name)).count()
                == 2
    };
    let own_tests =
        Vec::from_iter(outline.code.all(Role::Function).filter(is_test).map(Node::name));
    let tests = |run: &[Node]| {
        let to = Vec::from_iter(
            run.iter().flat_map(|node| node.all(Role::Assignment)).flat_map(destinations),
        );
        let is_move = to.len() == 2
            && to.iter().all(|to| !to.contains(['?', ',']) && to.contains(char::is_alphabetic));
        let own = own_tests.iter().map(|name| format!("{name}({})", to.join(", ")));
        Vec::from_iter(
            own.chain([0, 1].map(|first| inside(&to, first)))
                .filter(|_| is_move && run.iter().all(|node| node.is(Role::Statement))),
        )
    };
    for block in outline.code.all(Role::Block).map(Node::statements) {
        for run in block.chunks(1).chain(block.windows(2)) {
            found.extend(tests(run).iter().map(|test| vec![guarded(outline, test, run)]));
        }
    }
    for (test, body) in guards(outline) {
        found.extend(tests(&body.statements()).into_iter().map(|new| vec![test.inside().to(new)]));
    }
    Some(())
}

/// What goes off one edge comes back on the other.
pub fn wrapping(outline: &Outline, found: &mut Found) -> Option<()> {
    let size = outline.size;
    let wraps = outline
        .code
        .all(Role::Binary)
        .filter(|node| node.has_operator(&["%"]) && node.text().ends_with(&format!(" {size}")));
    let clamped = |wrap: Node| {
        let sum = wrap.children().next()?.children().next()?.text();
        let (sum, math) = (
            sum.trim_end_matches(size).trim_end_matches([' ', '+']),
            if outline.say.family() == Family::Java { "Math." } else { "" },
        );
        Some(vec![wrap.to(match outline.say.family() {
            Family::C => format!("{sum} < 0 ? 0 : {sum} >= {size} ? {size} - 1 : {sum}"),
            Family::Rust => format!("({sum}).clamp(0, {size} - 1)"),
            _ => format!("{math}max(0, {math}min({size} - 1, {sum}))"),
        })])
    };
    found.each_and_all(wraps.filter_map(clamped));
    Some(())
}

/// One of the four ways has no test at all.
pub fn open_ways(outline: &Outline, found: &mut Found) -> Option<()> {
    let size = outline.size;
    for (test, body) in guards(outline).filter(|(test, _)| test.inside().has_operator(&["=="])) {
        let &[only] = &Vec::from_iter(body.all(Role::Assignment))[..] else { continue };
        let (Some(moved), Some(sign)) = (only.children().next(), only.operator()) else { continue };
        let bounds = match sign.text() {
            "--" | "-=" => ["> 0", "> 1"],
            "++" | "+=" => ["< # - 1", "< #"],
            _ => continue,
        };
        let test = test.inside();
        let bounded = |bound: &str| {
            let bound = format!("{} {}", moved.inside().text(), bound.replace('#', size));
            vec![test.to(outline.say.all([test.text().into(), bound]))]
        };
        found.extend(bounds.map(bounded));
    }
    Some(())
}

/// One side is missing from a test that has the others.
pub fn open_sides(outline: &Outline, found: &mut Found) -> Option<()> {
    let size = outline.size;
    for test in outline.code.all(Role::Binary).filter(|test| {
        test.has_operator(&["<", "<=", ">", ">="])
            && test.parent().is_some_and(|at| at.is(Role::Binary))
    }) {
        let (to, is_negative) =
            (operand(test.children().next()?), test.parent()?.has_operator(&["||", "or"]));
        let sides = if is_negative {
            ["< 0", "< 1", ">= #", "> #"]
        } else {
            [">= 0", ">= 1", "< #", "<= #"]
        };
        for side in
            sides.map(|side| [test.text().into(), format!("{to} {}", side.replace('#', size))])
        {
            found.push(vec![test.to(if is_negative {
                outline.say.any(side)
            } else {
                outline.say.all(side)
            })]);
        }
    }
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
