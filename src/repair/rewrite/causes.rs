//! What was wrong with an old loop test, as far as its code tells.

use itertools::Itertools;

use crate::repair::effect::Effect;
use crate::repair::outline::Outline;
use crate::repair::roles::whole;
use crate::source::flow::Store;
use crate::source::{Node, Role, words};
use crate::text::{Text, listed};

pub(super) const NO_LOOP_TEST: Text =
    Text::fixed("Nothing looks for a repeat of a state.", "没有判断状态是否重复。");

/// The cause, the effect that a run has to show for it to hold, and its place.
type Cause<'a> = ((Text, Option<Effect>), Node<'a>);

/// `dead` is all that went with it.
pub(super) fn of_loop_test<'a>(outline: &Outline<'a>, dead: &[Node<'a>]) -> Option<Cause<'a>> {
    let nodes = Vec::from_iter(dead.iter().flat_map(|at| at.nodes()).unique());
    let finders =
        [broken_comparison, shared_cell, second_chase, one_time, four_steps_ago, apart, partial];
    finders.into_iter().find_map(|find| find(outline, &nodes))
}

fn broken_comparison<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let field = |test: Node<'a>| {
        let sides = test
            .sides(&["<", ">", "<=", ">=", "==", "!=", "-"])?
            .map(|side| words(side.text()).next_back());
        sides[0].filter(|_| sides[0] == sides[1])
    };
    let of = |&function: &Node<'a>| {
        let class =
            function.within(Role::Class).or(nodes.iter().copied().find(|at| at.is(Role::Class)))?;
        let fields = Vec::from_iter(outline.fields(class).into_iter().map(|own| own.text()));
        let tests = Vec::from_iter(
            function
                .all(Role::Binary)
                .filter(|&test| field(test).is_some_and(|own| fields.contains(&own))),
        );
        // Under a test that another field differs, a field is never the first that does.
        let guard = |test: Node<'a>| {
            test.within(Role::If).and_then(Node::condition).filter(|at| at.has_operator(&["!="]))
        };
        let counts = |&test: &Node<'a>| guard(test).is_none_or(|guard| field(guard) == field(test));
        let compared = Vec::from_iter(tests.iter().copied().filter(counts).filter_map(field));
        let is_used_otherwise = |own: &str| {
            function
                .all(Role::Name)
                .any(|name| name.text() == own && !tests.iter().any(|test| test.holds(name)))
        };
        let lost = Vec::from_iter(
            fields
                .iter()
                .filter(|own| !compared.contains(own) && !is_used_otherwise(own))
                .map(|own| format!("`{own}`")),
        );
        let name = function
            .text()
            .split('(')
            .next()?
            .split_whitespace()
            .skip_while(|word| !word.contains("operator"))
            .join("");
        let name = if name.is_empty() { function.name().into() } else { name };
        let place = tests
            .iter()
            .copied()
            .find(|test| !counts(test))
            .and_then(guard)
            .unwrap_or(*tests.first()?);
        let is_loose = function
            .all(Role::Binary)
            .filter_map(|both| both.sides(&["&&", "||"]))
            .any(|sides| sides.iter().all(|side| side.inside().has_operator(&["<", "<="])));
        let text = match lost.len() {
            0 if is_loose => text!(
                "`{name}` is no order of states: the first field that differs has to decide.",
                "`{name}` 不能给状态排序：应当由第一个不同的字段决定大小。"
            ),
            0 => return None,
            _ => text!(
                "`{name}` never gets to compare {}, so states that differ only there count as one.",
                "`{name}` 比较不到 {}，所以只有这里不同的状态被当成了同一个。",
                listed(&lost)
            ),
        };
        Some(((text, (!lost.is_empty()).then_some(Effect::FalseLoop)), place))
    };
    nodes.iter().filter(|at| at.is(Role::Function)).find_map(of)
}

fn second_chase<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let moves = outline.played().into_iter().filter(|&at| crate::repair::exits::moves(outline, at));
    let calls = moves.flat_map(|at| at.all(Role::Call)).filter(|call| !nodes.contains(call));
    let names = Vec::from_iter(
        calls
            .filter(|&call| outline.callees(call).any(|own| own.span().len() > 150))
            .map(Node::callee),
    );
    let again = *nodes.iter().find(|at| at.is(Role::Call) && names.contains(&at.callee()))?;
    let text = text!(
        "It plays a second chase with `{}` and waits for the two to meet. That shows a loop, but not the step of the first repeat.",
        "程序用 `{}` 另走一遍，等两遍相遇。这样能发现循环，却得不到第一次重复的步数。",
        again.callee()
    );
    Some(((text, None), again))
}

/// The name of a table that is filled there, with its key and its value.
fn storing<'a>(
    outline: &Outline<'a>,
    node: Node<'a>,
) -> Option<(&'a str, Vec<Node<'a>>, Option<Node<'a>>)> {
    let (table, key, value) = match node.target() {
        Some(target) if target.is(Role::Index) => (
            target,
            target.all(Role::Index).filter_map(Node::subscript).collect(),
            node.field("right").filter(|value| !value.is(Role::Assignment)),
        ),
        _ if node.is(Role::Call)
            && ["put", "putIfAbsent", "setdefault"].contains(&node.callee()) =>
        {
            (node.object()?, node.arguments()[..1].into(), node.arguments().get(1).copied())
        }
        _ if node.is(Role::Call)
            && ["insert", "add", "append", "push_back"].contains(&node.callee()) =>
        {
            let object = node.object()?;
            (object, object.subscript().into_iter().chain(node.arguments()).collect(), None)
        }
        _ => return None,
    };
    let name = table.all(Role::Name).find(|name| {
        !matches!(outline.store(*name), None | Some(Store::Outside)) && name.text() != "self"
    })?;
    Some((name.text(), key, value))
}

/// Whether these expressions are made of that value, or of what holds it.
fn has<'a>(outline: &Outline<'a>, parts: &[Node<'a>], value: &str) -> bool {
    let made_of =
        |part: Node<'a>| part.all(Role::Name).map(|name| outline.value(name)).chain([part]);
    let sources = parts
        .iter()
        .flat_map(|&part| made_of(part))
        .flat_map(made_of)
        .flat_map(|at| outline.reached_from(at));
    let is_it = |node: Node| {
        let is_whole = node.parent().is_none_or(|at| {
            at.object() != Some(node) || at.place() == "function" || at.is(Role::Call)
        });
        node.text() == value
            || is_whole
                && node.is_named()
                && value.strip_prefix(node.text()).is_some_and(|rest| rest.starts_with(['.', '[']))
    };
    sources.flat_map(Node::nodes).any(is_it)
}

fn shared_cell<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let cell = whole(&outline.roles?.cells[0]).filter(|_| outline.emit.copy.is_some())?;
    let mut writes = outline.played().into_iter().flat_map(|at| outline.writes(at));
    writes.any(|write| write.path.len() > 1 && write.path[0] == cell).then_some(())?;
    let is_itself = |name: Node| {
        name.text() == cell
            && name.parent().is_some_and(|at| {
                at.is(Role::List)
                    || at.is(Role::Arguments)
                        && at.parent().is_some_and(|call| storing(outline, call).is_some())
            })
    };
    let of = |&node: &Node<'a>| {
        let (table, ..) = storing(outline, node).filter(|(_, key, value)| {
            key.iter().chain(value).any(|part| part.all(Role::Name).any(is_itself))
        })?;
        let text = text!(
            "`{table}` holds `{cell}` itself and no copy, so each stored state moves on with her.",
            "`{table}` 里存的是 `{cell}` 本身而不是副本，所以记下的状态会跟着她一起变。"
        );
        Some(((text, Some(Effect::FalseLoop)), node))
    };
    nodes.iter().find_map(of)
}

fn one_time<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let clock = outline.clock?;
    let of = |&node: &Node<'a>| {
        let (table, _, _) = storing(outline, node).filter(|(_, key, value)| {
            !has(outline, key, clock) && value.is_some_and(|value| has(outline, &[value], clock))
        })?;
        let is_guarded = node
            .within(Role::If)
            .and_then(Node::condition)
            .is_some_and(|test| test.mentions(table));
        let which = if is_guarded || node.is(Role::Call) && node.callee() != "put" {
            text!("first", "第一次")
        } else {
            text!("latest", "最近一次")
        };
        let text = text!(
            "`{table}` keeps only the {which} time that each pair of cells was seen, but a visit with any t mod 4 can be repeated.",
            "`{table}` 只记了每对位置{which}出现的时刻，但 t mod 4 不同的每一次到达都可能重复。"
        );
        Some(((text, Some(Effect::MissedLoop)), node))
    };
    nodes.iter().find_map(of)
}

fn four_steps_ago<'a>(_: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let looks_back = |index: &&Node| {
        index
            .subscript()
            .or(index.arguments().pop().filter(|_| index.callee() == "get"))
            .is_some_and(|at| at.text().replace(' ', "").ends_with("-4"))
    };
    let index = *nodes.iter().find(looks_back).filter(|_| !nodes.iter().any(|at| at.is_loop()))?;
    let text = text!(
        "`{}` is only the state four steps ago, but a loop can also take 8, 12 or more steps.",
        "`{}` 只是四步之前的状态，但循环的长度也可能是 8、12 或更多。",
        index.text()
    );
    Some(((text, Some(Effect::MissedLoop)), index))
}

fn apart<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let cells = &outline.roles?.cells;
    let only = |figure: usize| {
        let holds = |key: &[Node<'a>], figure: usize| has(outline, key, &cells[figure][0]);
        let is_own = |(_, (_, key, value)): &(Node, (&str, Vec<Node<'a>>, Option<Node<'a>>))| {
            holds(key, figure) && !holds(&[&key[..], value.as_slice()].concat(), 1 - figure)
        };
        nodes.iter().filter_map(|&node| Some((node, storing(outline, node)?))).find(is_own)
    };
    let ((place, (hers, ..)), (_, (its, ..))) = (only(0)?, only(1)?);
    let text = text!(
        "`{hers}` and `{its}` remember the two cells apart, so each may have been seen at another time.",
        "`{hers}` 和 `{its}` 分开记录两者的位置，所以两个位置可能是在不同时刻出现过的。"
    );
    Some(((text, Some(Effect::FalseLoop)), place))
}

fn partial<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Option<Cause<'a>> {
    let roles = outline.roles?;
    let (place, (table, ..)) =
        nodes.iter().find_map(|&node| Some((node, storing(outline, node)?)))?;
    let lost = roles
        .coordinates()
        .into_iter()
        .filter(|part| !has(outline, nodes, part))
        .map(|part| format!("`{part}`"));
    let has_phase = has(outline, nodes, outline.clock?)
        || nodes.iter().any(|at| ["3", "4"].contains(&at.text()));
    let lost = Vec::from_iter(
        lost.chain((!has_phase).then(|| format!("`{} % 4`", outline.clock.unwrap_or_default()))),
    );
    let text = text!(
        "The state in `{table}` leaves out {}.",
        "`{table}` 里的状态漏掉了 {}。",
        listed(&lost)
    );
    (1..=2).contains(&lost.len()).then_some(((text, Some(Effect::FalseLoop)), place))
}
