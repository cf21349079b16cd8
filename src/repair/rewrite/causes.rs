//! What was wrong with an old loop test, as far as its code tells.

use itertools::Itertools;

use crate::repair::effect::Effect::{FalseLoop, MissedLoop};
use crate::repair::exits::moves;
use crate::repair::outline::Outline;
use crate::repair::patch::Cause;
use crate::repair::roles::whole;
use crate::source::{Node, Role, pattern, words};
use crate::text::{Text, listed};

pub(super) const NO_LOOP_TEST: Cause =
    (Text::fixed("Nothing looks for a repeat of a state.", "没有判断状态是否重复。"), None);

/// A cause, and its place.
type Found<'a> = Option<(Cause, Node<'a>)>;

/// `dead` is all that went with it.
pub(super) fn of_loop_test<'a>(outline: &Outline<'a>, dead: &[Node<'a>]) -> Found<'a> {
    let nodes = dead.iter().flat_map(|at| at.nodes()).unique().collect_vec();
    let all = [comparison, shared_cell, second_chase, one_time, four_steps_ago, apart, partial];
    all.into_iter().find_map(|find| find(outline, &nodes))
}

fn quoted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.map(|name| format!("`{name}`")).collect()
}

fn comparison<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let field = |test: Node<'a>| {
        let sides = test.sides(&["<", ">", "<=", ">=", "==", "!=", "-"])?;
        sides.iter().filter_map(|side| words(side.text()).next_back()).all_equal_value().ok()
    };
    // Under a test that another field differs, a field is never the first that does.
    let guard =
        |at: Node<'a>| at.within(Role::If)?.condition().filter(|own| own.has_operator(&["!="]));
    let hides = |&test: &Node<'a>| guard(test).filter(|&guard| field(guard) != field(test));
    let is_less = |side: &Node| side.inside().has_operator(&["<", "<="]);
    let of = |&function: &Node<'a>| {
        let class =
            function.within(Role::Class).or(nodes.iter().copied().find(|at| at.is(Role::Class)))?;
        let fields = outline.fields(class).into_iter().map(|own| own.text()).collect_vec();
        let tests = function
            .all(Role::Binary)
            .filter(|&at| fields.iter().copied().map(Some).contains(&field(at)));
        let compared = tests.clone().filter(|test| hides(test).is_none()).filter_map(field);
        let others =
            function.all(Role::Name).filter(|&name| !tests.clone().any(|at| at.holds(name)));
        let used = compared.chain(others.map(Node::text)).collect_vec();
        let lost = quoted(fields.iter().copied().filter(|own| !used.contains(own)));
        let operator = pattern(r"^[^(]*(operator)\s*([^\s(]+)").captures(function.text());
        let name = operator.map_or(function.name().into(), |own| own.extract::<2>().1.concat());
        let place = tests.clone().find_map(|test| hides(&test)).or(tests.clone().next())?;
        let mut pairs = function.all(Role::Binary).filter_map(|both| both.sides(&["&&", "||"]));
        let loose = text!(
            "`{name}` is no order of states: the first field that differs has to decide.",
            "`{name}` 不能给状态排序：应当由第一个不同的字段决定大小。"
        );
        let blind = text!(
            "`{name}` never gets to compare {}, so states that differ only there count as one.",
            "`{name}` 比较不到 {}，所以只有这里不同的状态被当成了同一个。",
            listed(&lost)
        );
        let loose = pairs.any(|sides| sides.iter().all(is_less)).then_some((loose, None));
        Some((if lost.is_empty() { loose? } else { (blind, Some(FalseLoop)) }, place))
    };
    nodes.iter().filter(|at| at.is(Role::Function)).find_map(of)
}

fn second_chase<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let steps = outline.played().into_iter().filter(|&at| moves(outline, at));
    let calls = steps.flat_map(|at| at.all(Role::Call)).filter(|call| !nodes.contains(call));
    let calls = calls.filter(|&call| outline.callees(call).any(|own| own.span().len() > 150));
    let names = calls.map(Node::callee).collect_vec();
    let again = *nodes.iter().find(|at| at.is(Role::Call) && names.contains(&at.callee()))?;
    let text = text!(
        "It plays a second chase with `{}` and waits for the two to meet. That shows a loop, but not the step of the first repeat.",
        "程序用 `{}` 另走一遍，等两遍相遇。这样能发现循环，却得不到第一次重复的步数。",
        again.callee()
    );
    Some(((text, None), again))
}

/// Where a table is filled.
struct Storing<'a> {
    place: Node<'a>,
    table: &'a str,
    key: Vec<Node<'a>>,
    value: Vec<Node<'a>>,
}

fn storings<'a>(nodes: &[Node<'a>]) -> impl Iterator<Item = Storing<'a>> {
    nodes.iter().filter_map(|&place| {
        let (object, mut key) = (place.target().or(place.object())?, place.arguments());
        let value = match place.callee() {
            _ if place.is(Role::Assignment) && object.is(Role::Index) => place.field("right"),
            "put" | "putIfAbsent" | "setdefault" if place.is(Role::Call) => key.pop(),
            "insert" | "add" | "append" | "push_back" if place.is(Role::Call) => None,
            _ => return None,
        };
        key.extend(object.all(Role::Index).filter_map(Node::subscript));
        let table = words(object.text()).find(|word| !["self", "this"].contains(word))?;
        let value = Vec::from_iter(value.filter(|value| !value.is(Role::Assignment)));
        Some(Storing { place, table, key, value })
    })
}

/// Whether these expressions are made of that value, or of what holds it.
fn has<'a>(outline: &Outline<'a>, parts: &[Node<'a>], value: &str) -> bool {
    let made_of = |part: Node<'a>| part.all(Role::Name).map(|at| outline.value(at)).chain([part]);
    let sources = parts.iter().copied().flat_map(made_of).flat_map(made_of);
    let is_a_part = |at: Node| !at.is(Role::Call) && at.place() != "function";
    let is_whole =
        |node: Node| node.parent().is_none_or(|at| at.object() != Some(node) || !is_a_part(at));
    let is_it = |node: Node| match value.strip_prefix(node.text()) {
        Some(rest) => rest.is_empty() || rest.starts_with(['.', '[']) && is_whole(node),
        None => false,
    };
    sources.flat_map(|at| outline.reached_from(at)).flat_map(Node::nodes).any(is_it)
}

fn shared_cell<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let cell = whole(&outline.roles?.cells[0]).filter(|_| outline.emit.copy.is_some())?;
    let mut writes = outline.played().into_iter().flat_map(|at| outline.writes(at));
    writes.find(|write| write.path.len() > 1 && write.path[0] == cell)?;
    let items = |part: Node<'a>| part.children().filter(move |_| part.is(Role::List)).chain([part]);
    let holds =
        |parts: &[Node<'a>]| parts.iter().copied().flat_map(items).any(|at| at.text() == cell);
    let Storing { place, table, .. } =
        storings(nodes).find(|own| holds(&own.key) || holds(&own.value))?;
    let text = text!(
        "`{table}` holds `{cell}` itself and no copy, so each stored state moves on with her.",
        "`{table}` 里存的是 `{cell}` 本身而不是副本，所以记下的状态会跟着她一起变。"
    );
    Some(((text, Some(FalseLoop)), place))
}

fn one_time<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let is_timed = |parts: &[Node<'a>]| outline.clock.is_some_and(|own| has(outline, parts, own));
    let Storing { place, table, .. } =
        storings(nodes).find(|own| is_timed(&own.value) && !is_timed(&own.key))?;
    let guard = place.within(Role::If).and_then(Node::condition).filter(|at| at.mentions(table));
    let is_first = guard.is_some() || place.is(Role::Call) && place.callee() != "put";
    let which =
        if is_first { text!("first", "第一次") } else { text!("latest", "最近一次") };
    let text = text!(
        "`{table}` keeps only the {which} time that each pair of cells was seen, but each of the four values of t mod 4 has to be remembered.",
        "`{table}` 只记了每对位置{which}出现的时刻，但 t mod 4 的四种取值要分别记下来。"
    );
    Some(((text, Some(MissedLoop)), place))
}

fn four_steps_ago<'a>(_: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let looks_back = pattern(r"^[\w.]+(\[|\.get\()[\w.()]+ *- *4[\])]$");
    let index = *nodes.iter().find(|at| looks_back.is_match(at.text()))?;
    let text = text!(
        "`{}` is only the state four steps ago, but a loop can also take 8, 12 or more steps.",
        "`{}` 只是四步之前的状态，但循环的长度也可能是 8、12 或更多。",
        index.text()
    );
    (!nodes.iter().any(|at| at.is_loop())).then_some(((text, Some(MissedLoop)), index))
}

fn apart<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let cells = &outline.roles?.cells;
    let holds = |parts: &[Node<'a>], figure: usize| has(outline, parts, &cells[figure][0]);
    let only = |own: usize| {
        let lacks_the_other =
            |at: &Storing<'a>| !holds(&at.key, 1 - own) && !holds(&at.value, 1 - own);
        storings(nodes).filter(lacks_the_other).find(|at| holds(&at.key, own))
    };
    let (Storing { place, table: hers, .. }, its) = (only(0)?, only(1)?.table);
    let text = text!(
        "`{hers}` and `{its}` remember the two cells apart, so each may have been seen at another time.",
        "`{hers}` 和 `{its}` 分开记录两者的位置，所以两个位置可能是在不同时刻出现过的。"
    );
    Some(((text, Some(FalseLoop)), place))
}

fn partial<'a>(outline: &Outline<'a>, nodes: &[Node<'a>]) -> Found<'a> {
    let (Storing { place, table, .. }, clock) = (storings(nodes).next()?, outline.clock?);
    let cells = outline.roles?.coordinates().into_iter();
    let mut lost = quoted(cells.filter(|part| !has(outline, nodes, part)));
    let has_phase =
        has(outline, nodes, clock) || nodes.iter().any(|at| ["3", "4"].contains(&at.text()));
    lost.extend((!has_phase).then(|| format!("`{clock} % 4`")));
    let text = text!(
        "The state in `{table}` leaves out {}.",
        "`{table}` 里的状态漏掉了 {}。",
        listed(&lost)
    );
    (1..=2).contains(&lost.len()).then_some(((text, Some(FalseLoop)), place))
}
