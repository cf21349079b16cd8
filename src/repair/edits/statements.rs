//! Changes of whole statements: which there are, and in what order.

use super::Found;
use super::tokens::twins;
use crate::repair::outline::Outline;
use crate::repair::phrases::{lifted, renamed};
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role, words};

fn blocks<'a>(outline: &Outline<'a>) -> impl Iterator<Item = Vec<Node<'a>>> {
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
            for &node in ends.filter(|node| !node.is(Role::Jump)) {
                let text = lifted(node, node);
                found.push(vec![
                    node.removed(),
                    if node == last { owner.followed_by(&text) } else { owner.preceded_by(&text) },
                ]);
            }
        }
    }
    Some(())
}

/// Branches that must exclude each other, or must not.
pub fn elses_and_breaks(outline: &Outline, found: &mut Found) -> Option<()> {
    let word = if outline.say.is_python() { "el" } else { "else " };
    for block in blocks(outline) {
        let is_open =
            |node: &Node| node.text().starts_with("if") && node.field("alternative").is_none();
        for run in block.chunk_by(|one, other| is_open(one) && other.text().starts_with("if")) {
            let chained = |test: &Node| {
                vec![Edit { span: test.span().start..test.span().start, text: word.into() }]
            };
            found.each_and_all(run[1..].iter().map(chained));
        }
        let falls =
            |node: &&Node| node.text().starts_with("case") && node.all(Role::Jump).next().is_none();
        found.each_and_all(
            block
                .iter()
                .filter(falls)
                .filter_map(|case| Some(vec![case.children().last()?.followed_by("break;")])),
        );
    }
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

/// A function that nothing calls, or a count that nothing raises.
pub fn forgotten_calls(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_forgotten = |function: &Node| {
        outline.callers(*function).next().is_none()
            && function.name() != "main"
            && function.text().contains(&format!("{}()", function.name()))
    };
    let calls = outline
        .code
        .all(Role::Function)
        .filter(is_forgotten)
        .map(|function| format!("{}()", function.name()));
    let printed = outline
        .heading()
        .and_then(Node::statement)
        .and_then(|line| Some(outline.uses(line).last()?.0.text()));
    let counts = printed.into_iter().chain(outline.clock).map(|name| format!("{name} += 1"));
    for statement in calls.chain(counts).map(|text| outline.say.statement(&text)) {
        for body in [outline.step, outline.cases()].into_iter().flatten().filter_map(Node::body) {
            found.extend([vec![body.closed_with(&statement)], vec![body.opened_with(&statement)]]);
        }
    }
    Some(())
}

/// Later statements read a cell as it was before one that moves it.
pub fn saved_copies(outline: &Outline, found: &mut Found) -> Option<()> {
    let whole = outline.cells().into_iter().flatten().filter(|cell| cell.len() == 1);
    let whole = whole.filter_map(|cell| Some(vec![*outline.variable(cell[0])?]));
    let cells = Vec::from_iter(twins(outline).into_iter().map(Vec::from).chain(whole));
    for (block, cell) in
        blocks(outline).flat_map(|block| cells.iter().map(move |cell| (block.clone(), cell)))
    {
        let names = Vec::from_iter(
            cell.iter().map(|variable| outline.say.new_name(&format!("old_{}", variable.text()))),
        );
        let copies = Vec::from_iter(
            cell.iter()
                .zip(&names)
                .map(|(variable, name)| outline.say.declare(variable.kind, name, variable.text())),
        );
        let reads = |within: Node| -> Vec<Edit> {
            let is_read = |name: &Node| {
                !name.ancestors().any(|at| {
                    at.is(Role::Assignment)
                        && at.children().next().is_some_and(|target| target.holds(*name))
                })
            };
            let uses = outline.uses(within).filter(|(name, _)| is_read(name));
            uses.filter_map(|(name, used)| {
                Some(name.to(&names[cell.iter().position(|own| own.name == used.name)?]))
            })
            .collect()
        };
        let moves_it = |node: &Node| {
            let may_set = |at: Node| {
                (at.is(Role::Assignment)
                    && at.children().next().is_some_and(|target| target.mentions(cell[0].text())))
                    || (node.is(Role::Statement)
                        && at.is(Role::Call)
                        && at.mentions(cell[0].text()))
            };
            cell.iter().all(|variable| variable.reaches(*node) && variable.dimensions == 0)
                && node.nodes().any(may_set)
        };
        for (at, mover) in block
            .iter()
            .enumerate()
            .filter(|(_, node)| moves_it(node) && Some(**node) != outline.step)
        {
            let saved =
                |edits: Vec<Edit>| [vec![mover.preceded_by(&copies.join("\n"))], edits].concat();
            let inner =
                mover.body().filter(|_| mover.is_loop()).map(Node::statements).unwrap_or_default();
            let runs = (1..=inner.len()).map(|end| &inner[..end]).chain(
                (at + 1..block.len().min(at + 4))
                    .flat_map(|start| [&block[start..], &block[start..=start]]),
            );
            found.extend(
                runs.map(|run| Vec::from_iter(run.iter().flat_map(|node| reads(*node))))
                    .filter(|edits| !edits.is_empty())
                    .map(saved),
            );
        }
    }
    Some(())
}

/// `x += dx[g[x][y]]; y += dy[g[x][y]];` reads the second mark from the wrong cell.
pub fn shared_values(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "It works out one value twice, and the cell has moved in between.",
        "同一个值算了两次，而两次之间位置已经变了。"
    ));
    let name = outline.say.new_name("mark");
    for block in blocks(outline) {
        for (at, first) in block
            .iter()
            .enumerate()
            .filter(|(_, node)| node.is(Role::Statement) || node.is(Role::If))
        {
            let is_value = |node: &Node| {
                [Role::Index, Role::Call, Role::Binary].contains(&node.role())
                    && node.all(Role::Name).count() > 2
            };
            let copies = |value: Node<'_>, run: &[Node]| {
                Vec::from_iter(
                    run.iter()
                        .flat_map(|at| at.nodes())
                        .filter(|at| at.text() == value.text() && at.role() == value.role())
                        .map(|at| at.to(&name)),
                )
            };
            let run = &block[at..block.len().min(at + 4)];
            if let Some(value) =
                first.nodes().filter(is_value).find(|&value| !copies(value, &run[1..]).is_empty())
            {
                found.push(
                    [
                        vec![first.preceded_by(&outline.say.declare("int", &name, value.text()))],
                        copies(value, run),
                    ]
                    .concat(),
                );
            }
        }
    }
    Some(())
}

pub fn by_reference(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "The function changes only its own copy of an argument.",
        "参数是按值传递的，函数只改了自己的副本。"
    ));
    for function in outline.code.all(Role::Function).filter(|_| outline.say.family() == Family::Cpp)
    {
        let is_set = |variable: &Variable| {
            function
                .all(Role::Assignment)
                .filter_map(|at| at.children().next()?.all(Role::Name).next())
                .any(|name| name.text() == variable.text())
        };
        let is_copy = |variable: &&Variable| {
            function.holds(variable.name)
                && variable.name.parent().is_some_and(|at| at.kind() == "parameter_declaration")
        };
        let copies = outline
            .variables
            .iter()
            .filter(is_copy)
            .filter(|variable| is_set(variable) || variable.kind.contains('<'));
        found.push(
            copies.map(|variable| variable.name.to(format!("&{}", variable.text()))).collect(),
        );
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
            found.extend(later(end, renamed(text.trim_start_matches(&kind), &pairs)));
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

/// Two names for one list, where a copy was meant.
pub fn aliases(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "This shares a list where it needs a copy.",
        "这里需要一份副本，却共用了同一个列表。"
    ));
    let copy = match outline.say.family() {
        Family::Python => ".copy()",
        Family::Java => ".clone()",
        _ => return None,
    };
    let stored = outline.code.calls(&["append", "add"]).flat_map(Node::arguments);
    let values = outline.definitions.iter().map(|&(_, value)| value).chain(stored);
    let is_list = |name: &Node| {
        outline
            .code
            .all(Role::Index)
            .any(|index| index.children().next().is_some_and(|list| list.text() == name.text()))
    };
    found.each_and_all(
        values.filter(is_list).map(|name| vec![name.to(format!("{}{copy}", name.text()))]),
    );
    Some(())
}
