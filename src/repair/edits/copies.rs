//! Changes to which value is read: an old one or a new one, a copy or the thing itself.

use super::{Found, Subject, each_and_all};
use crate::repair::roles::whole;
use crate::source::{Edit, Node, Role};

/// A function gives back the new value of an argument, and the call drops it.
pub(super) fn unused_results(subject: &Subject, found: &mut Found) -> Option<()> {
    let gives_a_value =
        |function: Node| function.all(Role::Jump).any(|jump| jump.result().is_some());
    let alone = subject
        .code
        .all(Role::Call)
        .filter(|call| call.parent().is_some_and(|at| at.is(Role::Statement)));
    let calls = Vec::from_iter(alone.filter(|&call| subject.callees(call).any(gives_a_value)));
    let name = calls.first()?.callee();
    let cause = text!("What `{name}` gives back is dropped.", "`{name}` 的返回值被丢掉了。");
    for place in 0..3 {
        let kept = |call: &Node| {
            Some(vec![call.to(format!(
                "{} = {}",
                call.arguments().get(place)?.text(),
                call.text()
            ))])
        };
        found.because(
            cause.clone(),
            each_and_all(calls.iter().filter(|call| call.callee() == name).filter_map(kept)),
        );
    }
    Some(())
}

/// What a step works out, such as the best way, starts from its first value in each step.
pub(super) fn fresh_values(subject: &Subject, found: &mut Found) -> Option<()> {
    let step = subject.step?.body()?;
    for (target, value) in subject.definitions.iter().filter(|(target, _)| !step.holds(*target)) {
        let sets_it = |line: &Node| {
            subject
                .definitions
                .iter()
                .any(|(other, _)| other.text() == target.text() && line.holds(*other))
        };
        let reset = subject.emit.statement(&format!("{} = {}", target.text(), value.text()));
        let first =
            step.statements().into_iter().find(sets_it).filter(|line| line.body().is_some());
        let cause = text!(
            "`{}` keeps its value from the step before.",
            "`{}` 还留着上一步的值。",
            target.text()
        );
        found.because(cause, first.map(|line| vec![line.preceded_by(&reset)]));
    }
    Some(())
}

/// Later statements read a cell as it was before one that moves it.
pub(super) fn saved_copies(subject: &Subject, found: &mut Found) -> Option<()> {
    let wholes = subject.roles.iter().flat_map(|roles| &roles.cells).filter_map(|cell| whole(cell));
    let whole =
        wholes.filter_map(|name| Some(vec![*subject.named(name, *subject.played().last()?)?]));
    let cells = Vec::from_iter(subject.twins().into_iter().map(Vec::from).chain(whole));
    for (block, cell) in
        subject.blocks().flat_map(|block| cells.iter().map(move |cell| (block.clone(), cell)))
    {
        let names = Vec::from_iter(
            cell.iter()
                .map(|variable| subject.emit.new_name(&[&format!("old_{}", variable.text())])),
        );
        let copies =
            Vec::from_iter(cell.iter().zip(&names).map(|(variable, name)| {
                subject.emit.declare(variable.kind, name, variable.text())
            }));
        let reads = |within: Node| -> Vec<Edit> {
            let is_read = |name: &Node| {
                !name.ancestors().any(|at| {
                    at.is(Role::Assignment)
                        && at.children().next().is_some_and(|target| target.holds(*name))
                })
            };
            let uses = subject.uses(within).filter(|(name, _)| is_read(name));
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
            .filter(|(_, node)| moves_it(node) && Some(**node) != subject.step)
        {
            let saved =
                |edits: Vec<Edit>| [vec![mover.preceded_by(&copies.join("\n"))], edits].concat();
            let inner =
                mover.body().filter(|_| mover.is_loop()).map(Node::statements).unwrap_or_default();
            let runs = (1..=inner.len()).map(|end| &inner[..end]).chain(
                (at + 1..block.len().min(at + 4))
                    .flat_map(|start| [&block[start..], &block[start..=start]]),
            );
            let moved = cell[0].text();
            found.because(
                text!(
                    "This reads `{moved}` after it has moved, and needs where it was before.",
                    "这里读到的是移动之后的 `{moved}`，而需要的是移动之前的位置。"
                ),
                runs.map(|run| Vec::from_iter(run.iter().flat_map(|node| reads(*node))))
                    .filter(|edits| !edits.is_empty())
                    .map(saved),
            );
        }
    }
    Some(())
}

/// `x += dx[g[x][y]]; y += dy[g[x][y]];` reads the second mark from the wrong cell.
pub(super) fn shared_values(subject: &Subject, found: &mut Found) -> Option<()> {
    let name = subject.emit.new_name(&["mark"]);
    let twice = |value: Node| {
        text!(
            "`{}` is read twice, and the cell has moved in between.",
            "`{}` 读了两次，而两次之间位置已经变了。",
            value.text()
        )
    };
    // The first reading has a name.
    for &(target, value) in subject
        .definitions
        .iter()
        .filter(|(target, value)| target.is(Role::Name) && value.all(Role::Index).next().is_some())
    {
        let later = target
            .within(Role::Block)
            .into_iter()
            .flat_map(Node::nodes)
            .filter(|at| at.span().start > value.span().end);
        found.because(
            twice(value),
            later.filter(|at| at.text() == value.text()).map(|again| vec![again.to(target.text())]),
        );
    }
    for block in subject.blocks() {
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
                let once = first.preceded_by(&subject.emit.declare("int", &name, value.text()));
                found.because(twice(value), [[vec![once], copies(value, run)].concat()]);
            }
        }
    }
    Some(())
}

/// Two names for one list, where a copy was meant.
pub(super) fn aliases(subject: &Subject, found: &mut Found) -> Option<()> {
    let copy = subject.emit.copy?;
    let stored = subject.code.calls(&["append", "add"]).flat_map(Node::arguments);
    let values = subject.definitions.iter().map(|&(_, value)| value).chain(stored);
    let is_list = |name: &Node| {
        let is_indexed =
            |index: Node| index.children().next().is_some_and(|list| list.text() == name.text());
        name.is(Role::Name) && subject.code.all(Role::Index).any(is_indexed)
    };
    let copies = |value: Node| {
        let names = if value.is(Role::List) { value.children().collect() } else { vec![value] };
        Vec::from_iter(
            names.into_iter().filter(is_list).map(|name| name.to(format!("{}{copy}", name.text()))),
        )
    };
    let cause = text!(
        "This shares a list that changes later, where it needs a copy.",
        "这里需要一份副本，却共用了之后还会改变的列表。"
    );
    found.because(cause, each_and_all(values.map(copies)));
    Some(())
}
