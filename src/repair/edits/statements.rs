//! Changes of whole statements: which there are, and in what order.

use std::collections::BTreeSet;

use super::{Found, Subject, each_and_all};
use crate::repair::outline::verdict_in;
use crate::repair::roles::whole;
use crate::source::{Edit, Exit, Node, Role, Variable};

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

pub(super) fn removed(subject: &Subject, found: &mut Found) -> Option<()> {
    // A sentence that is never printed is never printed wrongly, but that fixes nothing.
    let has_the_only = |node: &Node| {
        node.nodes()
            .filter_map(verdict_in)
            .any(|verdict| subject.sentences(verdict).all(|text| node.holds(text)))
    };
    let is_optional = |node: &Node| {
        [Role::Statement, Role::If, Role::Jump].contains(&node.role())
            && node.exit() != Some(Exit::Return)
            && !has_the_only(node)
    };
    found.extend(subject.blocks().flatten().filter(is_optional).map(|node| vec![node.removed()]));
    Some(())
}

/// What is done only under a test is always done.
pub(super) fn unguarded(subject: &Subject, found: &mut Found) -> Option<()> {
    for test in
        subject.code.all(Role::If).filter(|test| test.stands_free() && test.branches().len() == 1)
    {
        let body = test.body()?.statements();
        let Some((first, last)) =
            body.first().zip(body.last()).filter(|(_, last)| last.exit().is_none())
        else {
            continue;
        };
        found.push(vec![
            test.to(first.lifted(*last).replace('\n', &format!("\n{}", test.indent()))),
        ]);
    }
    Some(())
}

/// Two neighbouring runs of statements change places. The shorter one moves.
pub(super) fn reordered(subject: &Subject, found: &mut Found) -> Option<()> {
    for block in subject.blocks().filter(|block| block.len() <= 24) {
        let is_step =
            block.first().and_then(|first| first.parent()) == subject.step.and_then(Node::body);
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
                    .any(|at| subject.uses(*at).any(|(_, variable)| is_declared_there(variable)));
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
                let [one, other] = [ones, others].map(|(first, last)| first.lifted(last));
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
pub(super) fn moved_in_or_out(subject: &Subject, found: &mut Found) -> Option<()> {
    for block in subject.blocks() {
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
                let text = node.lifted(node);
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
                let text = node.lifted(node);
                found.push(match node == last {
                    // Python's block ends with its last statement, which only has to lose an indent.
                    true if !subject.code.language.has_declarations => {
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
pub(super) fn elses_and_breaks(subject: &Subject, found: &mut Found) -> Option<()> {
    let word = subject.emit.otherwise;
    for block in subject.blocks() {
        let is_open = |node: &Node| {
            let last = node.pieces().filter(|at| at.place() == "alternative").last();
            node.text().starts_with("if") && last.is_none_or(|at| at.all(Role::If).next().is_some())
        };
        for run in block.chunk_by(|one, other| is_open(one) && other.text().starts_with("if")) {
            let chained = |test: &Node| {
                vec![Edit { span: test.span().start..test.span().start, text: word.into() }]
            };
            found.extend(each_and_all(run[1..].iter().map(chained)));
        }
    }
    let falls = |node: &Node| {
        ["case_statement", "switch_block_statement_group"].contains(&node.kind())
            && node.text().starts_with("case")
            && node.all(Role::Jump).next().is_none()
    };
    let cases = subject.code.root().nodes().filter(falls);
    found.extend(each_and_all(
        cases.filter_map(|case| Some(vec![case.children().last()?.followed_by("break;")])),
    ));
    for test in subject.code.all(Role::If) {
        let (start, before) = (test.span().start, &subject.code.text[..test.span().start]);
        if test.text().starts_with("elif") {
            found.push(vec![Edit { span: start..start + 2, text: String::new() }]);
        } else if before.ends_with("else ") {
            found.push(vec![Edit { span: start - "else ".len()..start, text: String::new() }]);
        }
    }
    Some(())
}

/// A function that nothing calls is given what the step's other calls are, or the cells.
pub(super) fn forgotten_calls(subject: &Subject, found: &mut Found) -> Option<()> {
    let step = subject.step?.body()?;
    let cells = subject.roles.iter().flat_map(|roles| &roles.cells);
    let cells = cells.flat_map(|cell| {
        whole(cell).map_or(Vec::from_iter(cell.iter().map(String::as_str)), |own| vec![own])
    });
    let cells = Vec::from_iter(cells.chain(subject.clock));
    let calls = step.all(Role::Call).filter(|&call| subject.callees(call).next().is_some());
    let given = calls.map(|call| Vec::from_iter(call.arguments().into_iter().map(Node::text)));
    let given = Vec::from_iter(given);
    for &function in &subject.unreached {
        let names = Vec::from_iter(subject.parameters(function).into_iter().map(Variable::text));
        let name = function.name();
        let mut lists = vec![names.clone(), cells.clone()];
        for (known, kept) in
            given.iter().flat_map(|known| (0..=known.len()).map(move |kept| (known, kept)))
        {
            lists.extend((0..=cells.len()).map(|from| [&known[..kept], &cells[from..]].concat()));
        }
        let lists = lists.iter().filter_map(|list| list.get(..names.len()));
        for list in BTreeSet::from_iter(lists) {
            let call = format!("{name}({})", list.join(", "));
            let kept = list.first().map(|first| format!("{first} = {call}"));
            for text in kept.into_iter().chain([call]).map(|text| subject.emit.statement(&text)) {
                let first =
                    subject.cases().and_then(Node::body).map(|body| body.opened_with(&text));
                let edits = step.children().map(|line| line.followed_by(&text)).chain(first);
                found.because(
                    text!("`{name}` is never called.", "`{name}` 从未被调用。"),
                    edits.map(|edit| vec![edit]),
                );
            }
        }
    }
    Some(())
}

/// The number of the case, or the clock, is never raised.
pub(super) fn forgotten_counts(subject: &Subject, found: &mut Found) -> Option<()> {
    let printed = subject
        .heading()
        .and_then(Node::statement)
        .and_then(|line| Some(subject.uses(line).last()?.0));
    found.extend(printed.into_iter().flat_map(|name| {
        [format!("{}++", name.text()), format!("++{}", name.text())].map(|new| vec![name.to(new)])
    }));
    let counts =
        printed.map(Node::text).into_iter().chain(subject.clock).map(|name| format!("{name} += 1"));
    for statement in counts.map(|text| subject.emit.statement(&text)) {
        for body in [subject.step, subject.cases()].into_iter().flatten().filter_map(Node::body) {
            found.extend([vec![body.closed_with(&statement)], vec![body.opened_with(&statement)]]);
        }
    }
    Some(())
}
