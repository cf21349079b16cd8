//! Changes of whole statements: which there are, and in what order.

use std::collections::BTreeSet;

use super::tokens::twins;
use super::{Found, permuted};
use crate::repair::outline::{Outline, marks_in};
use crate::repair::phrases::{lifted, renamed};
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role, words};

pub(super) fn blocks<'a>(outline: &Outline<'a>) -> impl Iterator<Item = Vec<Node<'a>>> {
    outline.code.all(Role::Block).map(|block| block.children().collect())
}

/// Takes out `first`, `last` and all between them.
fn cut(first: Node, last: Node) -> Edit {
    match first == last {
        true => first.removed(),
        false if first.starts_line() => {
            let end = last.span().end;
            let rest = first.code.text[end..]
                .split_inclusive('\n')
                .next()
                .filter(|rest| rest.trim().is_empty());
            let start = first.span().start - rest.map_or(0, |_| first.indent().len());
            Edit { span: start..end + rest.map_or(0, str::len), text: String::new() }
        }
        false => Edit { span: first.span().start..last.removed().span.end, text: String::new() },
    }
}

pub fn removed(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_optional = |node: &Node| {
        [Role::Statement, Role::If, Role::Jump].contains(&node.role())
            && !node.text().starts_with("return")
    };
    found.extend(blocks(outline).flatten().filter(is_optional).map(|node| vec![node.removed()]));
    Some(())
}

/// Two neighbouring runs of statements change places. The shorter one moves.
pub fn reordered(outline: &Outline, found: &mut Found) -> Option<()> {
    for block in blocks(outline).filter(|block| block.len() <= 24) {
        let is_step =
            block.first().and_then(|first| first.parent()) == outline.step.and_then(Node::body);
        let longest = if is_step { 10 } else { 2 };
        for middle in 1..block.len() {
            for (start, end) in (middle.saturating_sub(longest)..middle).rev().flat_map(|start| {
                (middle + 1..=block.len().min(middle + longest)).map(move |end| (start, end))
            }) {
                let (one, other) = (&block[start..middle], &block[middle..end]);
                let is_declared_there = |variable: &Variable| {
                    one.iter().any(|at| at.is(Role::Declaration) && at.holds(variable.name))
                };
                let depends = other
                    .iter()
                    .any(|at| outline.uses(*at).any(|(_, variable)| is_declared_there(variable)));
                let is_fixed = |at: &Node| {
                    at.is(Role::Function) || at.is(Role::Jump) || at.kind().contains("case")
                };
                if depends
                    || one.len().min(other.len()) > 4
                    || block[start..end].iter().any(is_fixed)
                {
                    continue;
                }
                let [ones, others] = [one, other].map(|run| (run[0], run[run.len() - 1]));
                let [one, other] = [ones, others].map(|(first, last)| lifted(first, last));
                found.push(match one.len() <= other.len() {
                    true => vec![cut(ones.0, ones.1), others.1.followed_by(&one)],
                    false => vec![cut(others.0, others.1), ones.0.preceded_by(&other)],
                });
            }
        }
    }
    Some(())
}

/// A statement crosses the brace of the loop or the `if` next to it.
pub fn moved_in_or_out(outline: &Outline, found: &mut Found) -> Option<()> {
    for block in blocks(outline) {
        for (at, owner) in
            block.iter().enumerate().filter(|(_, node)| node.is(Role::Loop) || node.is(Role::If))
        {
            let Some(body) = owner.body() else { continue };
            let inner = body.statements();
            let (Some(&first), Some(&last)) = (inner.first(), inner.last()) else { continue };
            let is_simple = |node: &&Node| node.is(Role::Statement) || node.is(Role::Declaration);
            let neighbours = block[at.saturating_sub(2)..at]
                .iter()
                .map(|node| (node, true))
                .chain(block.get(at + 1).map(|node| (node, false)));
            for (&node, is_before) in neighbours.filter(|(node, _)| is_simple(node)) {
                let text = lifted(node, node);
                found.push(vec![
                    node.removed(),
                    if is_before { body.opened_with(&text) } else { body.closed_with(&text) },
                ]);
            }
            let ends = inner.iter().filter(|node| {
                inner.len() > 1 && (node.is(Role::Declaration) || [first, last].contains(node))
            });
            for &node in
                ends.filter(|node| !node.is(Role::Jump) || node.text().starts_with("return"))
            {
                let text = lifted(node, node);
                found.push(match node == last {
                    // Python's block ends with its last statement, which only has to lose an indent.
                    true if outline.say.is_python() => {
                        let span = node.span().start - node.indent().len()..node.span().end;
                        vec![Edit { span, text: textwrap::indent(&text, owner.indent()) }]
                    }
                    true => vec![node.removed(), owner.followed_by(&text)],
                    false => vec![node.removed(), owner.preceded_by(&text)],
                });
            }
        }
    }
    Some(())
}

/// Branches that must exclude each other, or must not.
pub fn elses_and_breaks(outline: &Outline, found: &mut Found) -> Option<()> {
    let word = if outline.say.is_python() { "el" } else { "else " };
    for block in blocks(outline) {
        let is_open = |node: &Node| {
            let last = node.pieces().filter(|at| at.place() == "alternative").last();
            node.text().starts_with("if") && last.is_none_or(|at| at.all(Role::If).next().is_some())
        };
        for run in block.chunk_by(|one, other| is_open(one) && other.text().starts_with("if")) {
            let chained = |test: &Node| {
                vec![Edit { span: test.span().start..test.span().start, text: word.into() }]
            };
            found.each_and_all(run[1..].iter().map(chained));
        }
    }
    let falls = |node: &Node| {
        ["case_statement", "switch_block_statement_group"].contains(&node.kind())
            && node.text().starts_with("case")
            && node.all(Role::Jump).next().is_none()
    };
    let cases = outline.code.root().nodes().filter(falls);
    found.each_and_all(
        cases.filter_map(|case| Some(vec![case.children().last()?.followed_by("break;")])),
    );
    for test in outline.code.all(Role::If) {
        let (start, before) = (test.span().start, &outline.code.text[..test.span().start]);
        if test.text().starts_with("elif") {
            found.push(vec![Edit { span: start..start + 2, text: String::new() }]);
        } else if before.ends_with("else ") {
            found.push(vec![Edit { span: start - "else ".len()..start, text: String::new() }]);
        }
        let body = test.body().filter(|body| {
            body.all(Role::Jump).next().is_none() && test.ancestors().any(Node::is_loop)
        });
        found.extend(body.map(|body| vec![body.closed_with(&outline.say.statement("break"))]));
    }
    Some(())
}

/// An `else` that should not be there, or that lacks the test which the branches before it suggest.
pub fn branches(outline: &Outline, found: &mut Found) -> Option<()> {
    for test in outline.code.all(Role::If).filter(|test| !test.is_loop()) {
        let last = test.last_alternative();
        let Some(last) = last.filter(|at| at.all(Role::If).next().is_none()) else { continue };
        let before = test.pieces().take_while(|at| *at != last && at.text() != "else");
        let before = before.filter(|at| !at.is(Role::Comment)).last()?;
        found.push(vec![Edit { span: before.span().end..last.span().end, text: String::new() }]);

        let word = test.nodes().rfind(|at| at.text() == "else")?;
        let condition = test.nodes().rfind(|at| at.place() == "condition")?.inside();
        let mut others = Vec::new();
        for piece in condition.nodes() {
            let news: &[&str] = match (piece.text(), marks_in(piece)) {
                ("<", _) => &[">"],
                (">", _) => &["<"],
                (_, Some(_)) => &["E", "W", "S", "N"],
                _ => &[],
            };
            let old = marks_in(piece).unwrap_or(piece.text());
            others.extend(news.iter().map(|new| piece.to(piece.text().replace(old, new))));
        }
        found.extend(others.into_iter().map(|edit| {
            let other = outline.code.part_with(condition.span(), &[edit]);
            vec![word.to(match outline.say.family() {
                Family::Python => format!("elif {other}"),
                Family::Rust => format!("else if {other}"),
                _ => format!("else if ({other})"),
            })]
        }));
    }
    Some(())
}

/// Two tests of one chain are asked in the wrong order.
pub fn swapped_branches(outline: &Outline, found: &mut Found) -> Option<()> {
    for test in outline.code.all(Role::If) {
        let next = test.field("alternative").and_then(|rest| rest.all(Role::If).next());
        let swap = |next: Node| {
            let tests = [test.field("condition")?, next.field("condition")?];
            let edits = [tests, [test.body()?, next.body()?]].map(|pair| permuted(&pair, &[1, 0]));
            Some(edits.concat())
        };
        found.extend(next.and_then(swap));
    }
    Some(())
}

/// A function that nothing calls is given what the step's other calls are, or the cells.
pub fn forgotten_calls(outline: &Outline, found: &mut Found) -> Option<()> {
    let step = outline.step?.body()?;
    let cells = outline.cells().unwrap_or_default().concat();
    let cells = Vec::from_iter(cells.iter().map(|cell| cell.text()).chain(outline.clock));
    let calls = step.all(Role::Call).filter(|&call| outline.called_in(call).next().is_some());
    let given = calls.map(|call| Vec::from_iter(call.arguments().into_iter().map(Node::text)));
    let given = Vec::from_iter(given);
    for function in outline.uncalled() {
        let own = outline.variables.iter().filter(|own| {
            function.holds(own.name) && !function.body().is_some_and(|body| body.holds(own.name))
        });
        let names = Vec::from_iter(own.map(Variable::text).filter(|name| *name != "self"));
        let mut lists = vec![names.clone(), cells.clone()];
        for (known, kept) in
            given.iter().flat_map(|known| (0..=known.len()).map(move |kept| (known, kept)))
        {
            lists.extend((0..=cells.len()).map(|from| [&known[..kept], &cells[from..]].concat()));
        }
        let lists = lists.iter().filter_map(|list| list.get(..names.len()));
        for list in BTreeSet::from_iter(lists) {
            let call = format!("{}({})", function.name(), list.join(", "));
            let kept = list.first().map(|first| format!("{first} = {call}"));
            for text in kept.into_iter().chain([call]).map(|text| outline.say.statement(&text)) {
                found.extend(step.children().map(|line| vec![line.followed_by(&text)]));
                let cases = outline.cases().and_then(Node::body);
                found.extend(cases.map(|body| vec![body.opened_with(&text)]));
            }
        }
    }
    Some(())
}

/// The number of the case, or the clock, is never raised.
pub fn forgotten_counts(outline: &Outline, found: &mut Found) -> Option<()> {
    let printed = outline
        .heading()
        .and_then(Node::statement)
        .and_then(|line| Some(outline.uses(line).last()?.0.text()));
    let counts = printed.into_iter().chain(outline.clock).map(|name| format!("{name} += 1"));
    for statement in counts.map(|text| outline.say.statement(&text)) {
        for body in [outline.step, outline.cases()].into_iter().flatten().filter_map(Node::body) {
            found.extend([vec![body.closed_with(&statement)], vec![body.opened_with(&statement)]]);
        }
    }
    Some(())
}

/// What is done for one of the two is left out for the other; or the chosen cell is never taken.
pub fn mirrored(outline: &Outline, found: &mut Found) -> Option<()> {
    let (step, cells) = (outline.step?.body()?.statements(), outline.cells()?);
    let names = cells
        .each_ref()
        .map(|cell| Vec::from_iter(cell.iter().filter_map(|part| words(part.text()).next())));
    let later = |from: usize, text: String| {
        Vec::from_iter(step[from..].iter().map(|line| vec![line.followed_by(&text)]))
    };
    for (own, other) in [(&names[0], &names[1]), (&names[1], &names[0])] {
        let pairs = Vec::from_iter(own.iter().copied().zip(other.iter().copied()));
        let is_own = |line: &Node| {
            line.mentions(own[0])
                && !line.mentions(other[0])
                && line.all(Role::Jump).next().is_none()
        };
        for (start, end) in (0..step.len()).flat_map(|start| [(start, start), (start, start + 1)]) {
            let Some(run) = step.get(start..=end).filter(|run| run.iter().all(is_own)) else {
                continue;
            };
            // The copy sets again what the first declares.
            let text = lifted(run[0], run[run.len() - 1]);
            let kind =
                run[0].field("type").map_or(String::new(), |kind| format!("{} ", kind.text()));
            let copy = renamed(text.trim_start_matches(&kind), &pairs);
            let earlier = step[..start].iter().rev().filter(|_| kind.is_empty()).take(4);
            found.extend(earlier.map(|line| vec![line.preceded_by(&copy)]));
            found.extend(later(end, copy));
        }
    }
    for twins in twins(outline) {
        let Some(at) = step.iter().position(|line| line.holds(twins[1].name)) else { continue };
        let taken = cells[0].iter().zip(twins).map(|(part, twin)| {
            outline.say.statement(&format!("{} = {}", part.text(), twin.text()))
        });
        found.extend(later(at, Vec::from_iter(taken).join("\n")));
    }
    Some(())
}
