//! Changes to which value is read: an old one or a new one, a copy or the thing itself.

use itertools::Itertools;

use super::Found;
use super::statements::blocks;
use super::tokens::twins;
use crate::repair::outline::Outline;
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role};

/// A function gives back the new value of an argument, and the call drops it.
pub fn unused_results(outline: &Outline, found: &mut Found) -> Option<()> {
    let calls = Vec::from_iter(outline.dropped_results());
    for place in 0..3 {
        let kept = |call: &Node| {
            Some(vec![call.to(format!(
                "{} = {}",
                call.arguments().get(place)?.text(),
                call.text()
            ))])
        };
        found.each_and_all(calls.iter().filter_map(kept));
    }
    Some(())
}

/// New values are worked out from old ones, and never put in their place.
pub fn stored_back(outline: &Outline, found: &mut Found) -> Option<()> {
    let unread = outline.unread();
    let home = |name: &Node<'_>| {
        Some(outline.variable(*name).map_or(*name, |own| own.name).within(Role::Block)?.span())
    };
    for names in unread.chunk_by(|one, other| home(one) == home(other)) {
        let stored = |name: &Node| {
            let sets_it = |(target, _): &&(Node, Node)| {
                target.text() == name.text()
                    && target.within(Role::Function) == name.within(Role::Function)
            };
            let value = outline.definitions.iter().find(sets_it)?.1;
            let old = value.nodes().find(|at| at.is_named() && !at.is(Role::Binary))?;
            Some(outline.say.statement(&format!("{} = {}", old.text(), name.text())))
        };
        let text = names.iter().filter_map(stored).join("\n");
        let last = names.iter().max_by_key(|name| name.span().start)?;
        let lines = last.ancestors().filter(|at| at.parent().is_some_and(|at| at.is(Role::Block)));
        found.extend(lines.take(2).map(|line| vec![line.followed_by(&text)]));
    }
    Some(())
}

/// What a step works out, such as the best way, starts from its first value in each step.
pub fn fresh_values(outline: &Outline, found: &mut Found) -> Option<()> {
    let step = outline.step?.body()?;
    for (target, value) in outline.definitions.iter().filter(|(target, _)| !step.holds(*target)) {
        let sets_it = |line: &Node| {
            outline
                .definitions
                .iter()
                .any(|(other, _)| other.text() == target.text() && line.holds(*other))
        };
        let reset = outline.say.statement(&format!("{} = {}", target.text(), value.text()));
        let first =
            step.statements().into_iter().find(sets_it).filter(|line| line.body().is_some());
        found.extend(first.map(|line| vec![line.preceded_by(&reset)]));
    }
    Some(())
}

/// A variable that gathers something is made once, and should be made anew for each use.
pub fn later_declarations(outline: &Outline, found: &mut Found) -> Option<()> {
    let declarations = outline.code.all(Role::Declaration);
    for declaration in declarations.filter(|node| node.within(Role::Function).is_some()) {
        let is_own = |(name, variable): &(Node, &Variable)| {
            declaration.holds(variable.name) && !declaration.holds(*name)
        };
        let Some((first, _)) = outline.uses(outline.code.root()).find(is_own) else { continue };
        let is_in_a_loop = |line: &Node| {
            let block = line.parent().filter(|at| at.is(Role::Block) && !at.holds(declaration));
            block.and_then(Node::parent).is_some_and(Node::is_loop)
        };
        let places = first.ancestors().filter(is_in_a_loop);
        found.extend(
            places.map(|line| vec![declaration.removed(), line.preceded_by(declaration.text())]),
        );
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
        "It computes one value twice, and the cell has moved in between.",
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
        "It takes a copy where it needs a reference, so only the copy changes.",
        "这里应当用引用，却用了副本，所以改的只是副本。"
    ));
    let items = outline.variables.iter().filter(|item| item.owner.kind() == "for_range_loop");
    found.each_and_all(items.map(|item| vec![item.name.to(format!("&{}", item.text()))]));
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
        let is_indexed =
            |index: Node| index.children().next().is_some_and(|list| list.text() == name.text());
        name.is(Role::Name) && outline.code.all(Role::Index).any(is_indexed)
    };
    let copies = |value: Node| {
        let names = if value.is(Role::List) { value.children().collect() } else { vec![value] };
        Vec::from_iter(
            names.into_iter().filter(is_list).map(|name| name.to(format!("{}{copy}", name.text()))),
        )
    };
    found.each_and_all(values.map(copies));
    Some(())
}
