//! Changes to how Saya picks her step: the distance, staying, and ties.

use itertools::Itertools;

use super::{Found, orders};
use crate::repair::outline::Outline;
use crate::repair::phrases::{lifted, operand};
use crate::source::{Edit, Family, Node, Role, pattern};

/// What an `abs` is taken of.
fn gap(call: Node<'_>) -> Option<Node<'_>> {
    let receiver = || call.field("function")?.field("value");
    (call.is(Role::Call) && call.callee().contains("abs"))
        .then(|| call.arguments().first().copied().or_else(receiver))?
}

/// `abs(a) + abs(b)`, or the larger of the two, becomes the sum of their squares.
pub fn squares(outline: &Outline, found: &mut Found) -> Option<()> {
    let squared = |gap: &str| outline.code.language.square.replace('x', gap);
    let sum = |node: Node| {
        let sides = match node.role() {
            Role::Binary if node.has_operator(&["+"]) => node.children().collect(),
            Role::Call if node.callee().eq_ignore_ascii_case("max") => node.arguments(),
            _ => return None,
        };
        let square = |side: Node| {
            Some(squared(&operand(gap(side).or(gap(outline.value(side)).and(Some(side)))?)))
        };
        let &[one, other] = &sides[..] else { return None };
        Some(vec![node.to(format!("{} + {}", square(one)?, square(other)?))])
    };
    found.each_and_all(outline.code.root().nodes().filter_map(sum));
    // Only one of the two is squared.
    let is_square = |side: Node| {
        let factors = Vec::from_iter(side.children().map(Node::text));
        side.has_operator(&["**"])
            || (side.has_operator(&["*"]) && factors.first() == factors.last())
    };
    for sum in outline.code.all(Role::Binary).filter(|sum| sum.has_operator(&["+"])) {
        let others =
            sum.children().filter(|&side| sum.children().any(is_square) && !is_square(side));
        found.extend(others.map(|side| vec![side.to(squared(&operand(side)))]));
    }
    // The parser does not look into a macro.
    let (call, macros) = (
        pattern(r"\bf?abs\s*(\((?:[^()]|\([^()]*\))*\))"),
        outline.code.root().nodes().filter(|node| node.kind() == "preproc_arg"),
    );
    found.extend(macros.map(|body| vec![body.to(call.replace_all(body.text(), "$1 * $1"))]));
    Some(())
}

/// A root that is cut to a whole number: its square compares the same, and is exact.
pub fn exact_distances(outline: &Outline, found: &mut Found) -> Option<()> {
    let without_root = |root: Node| {
        let cuts = |node: &Node| {
            node.kind().contains("cast")
                || node.is(Role::Arguments)
                || ["int", "round", "floor", "ceil"].contains(&node.callee())
        };
        let whole = root
            .ancestors()
            .take_while(cuts)
            .filter(|node| !node.is(Role::Arguments))
            .last()
            .unwrap_or(root);
        let square = |side: Node| outline.code.language.square.replace('x', &operand(side));
        let sum = match (root.callee(), &root.arguments()[..]) {
            ("hypot", &[one, other]) => format!("{} + {}", square(one), square(other)),
            (_, &[sum]) if sum.text().contains("Math.") && whole != root => {
                format!("(int) ({})", sum.text())
            }
            (_, &[sum]) => sum.text().into(),
            _ => return None,
        };
        Some(vec![whole.to(sum)])
    };
    found.each_and_all(outline.code.calls(&["sqrt", "isqrt", "hypot"]).filter_map(without_root));
    let casts = outline.code.calls(&["int", "round"]).filter(|call| call.text().contains("0.5"));
    found.each_and_all(
        casts.filter_map(|call| Some(vec![call.to(call.arguments().first()?.text())])),
    );
    Some(())
}

/// The best so far starts as the distance from where she is; or she walks only if she is not there.
pub fn staying(outline: &Outline, found: &mut Found) -> Option<()> {
    for (test, walk) in outline.choices() {
        let sides = Vec::from_iter(test.children());
        for (&new, &best) in [(sides.first()?, sides.last()?), (sides.last()?, sides.first()?)] {
            let start = outline.definitions.iter().rfind(|(target, value)| {
                target.text() == best.text() && value.span().end < walk.span().start
            });
            let Some(&(_, start)) = start else { continue };
            found.push(vec![start.to(without_a_step(outline, walk, new))]);
        }
    }
    let cells = outline.cells()?;
    let apart = outline.say.any(
        cells[0]
            .iter()
            .zip(&cells[1])
            .map(|(one, other)| format!("{} != {}", one.text(), other.text())),
    );
    let step = outline.step?.body()?.statements();
    let runs = (1..=2).flat_map(|length| step.windows(length)).filter(|run| {
        run.iter().all(|at| {
            !at.is(Role::Declaration)
                && at.all(Role::Jump).all(|jump| jump.text().starts_with("continue"))
        })
    });
    found.extend(runs.map(|run| vec![guarded(outline, &apart, run)]));
    Some(())
}

/// The four ways to walk get a fifth before them.
pub fn fifth_choice(outline: &Outline, found: &mut Found) -> Option<()> {
    let cell = outline.cells().map(|[own, _]| Vec::from_iter(own.into_iter().map(Node::text)));
    let cell = cell.map(|parts| match parts[..] {
        [whole] => whole.into(),
        _ => format!("({})", parts.join(", ")),
    });
    for list in outline.code.root().nodes() {
        let items = Vec::from_iter(list.children());
        if list.kind() == "list_comprehension" {
            found.extend(
                cell.iter().map(|cell| vec![list.to(format!("[{cell}] + {}", list.text()))]),
            );
        } else if let (Role::List, &[first, _, _, _]) = (list.role(), &items[..]) {
            let nowhere = pattern(r"-?\b1\b").replace_all(first.text(), "0").into_owned();
            let choices = cell.iter().cloned().chain([nowhere]).filter(|_| !first.is(Role::Number));
            found.extend(choices.map(|stay| vec![first.to(format!("{stay}, {}", first.text()))]));
        }
    }
    Some(())
}

/// Puts a run of statements under an `if`.
pub(super) fn guarded(outline: &Outline, test: &str, run: &[Node]) -> Edit {
    let (first, last) = (run[0], run[run.len() - 1]);
    let text = outline
        .say
        .when(test, &lifted(first, last))
        .replace('\n', &format!("\n{}", first.indent()));
    Edit { span: first.span().start..last.span().end, text }
}

/// The text of `node` as it would be for a step of nothing in the loop `walk`.
fn without_a_step(outline: &Outline, walk: Node, node: Node) -> String {
    let is_step = |side: Node| {
        outline.uses(side).any(|(_, variable)| walk.holds(variable.name))
            && (side.is(Role::Index) || outline.value(side) == side)
            && !side.is(Role::Binary)
    };
    let (value, sides) = (outline.value(node), Vec::from_iter(node.children()));
    match sides[..] {
        _ if value != node && walk.holds(value) => without_a_step(outline, walk, value),
        [base, step]
            if node.is(Role::Binary)
                && node.has_operator(&["+"])
                && is_step(step)
                && !base.is(Role::Call)
                && step.all(Role::Binary).next().is_none() =>
        {
            base.text().into()
        }
        _ => {
            let inner = Vec::from_iter(
                sides.iter().map(|&side| side.to(without_a_step(outline, walk, side))),
            );
            outline.code.part_with(node.span(), &inner)
        }
    }
}

pub fn new_best(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "It finds a nearer cell, but goes on comparing with the old distance.",
        "找到更近的格子之后，没有更新最短距离。"
    ));
    for (test, _) in outline.choices() {
        let (body, sides) =
            (test.within(Role::If)?.body()?, [test.children().next()?, test.children().last()?]);
        for [best, new] in
            [sides, [sides[1], sides[0]]].into_iter().filter(|[best, _]| best.is(Role::Name))
        {
            found.push(vec![body.opened_with(&outline.say.statement(&format!(
                "{} = {}",
                best.text(),
                new.text()
            )))]);
        }
    }
    Some(())
}

/// Tuples that start with a distance break a tie by whatever comes next in them.
pub fn first_of_equals(outline: &Outline, found: &mut Found) -> Option<()> {
    for call in outline.code.calls(&["min", "sorted", "sort"]) {
        let (list, arguments) =
            (call.children().last()?, Vec::from_iter(call.arguments().into_iter().map(Node::text)));
        let key = match (outline.say.family(), &arguments[..]) {
            (Family::Python, []) if list.is(Role::Arguments) => "(key=lambda item: item[0])".into(),
            (Family::Python, []) => format!("({}, key=lambda item: item[0])", list.text()),
            (Family::Python, [items]) => format!("({items}, key=lambda item: item[0])"),
            (Family::Cpp, [from, to]) if call.callee() == "sort" => {
                found.push(vec![call.to(format!("stable_sort({from}, {to}, [](auto a, auto b) {{ return get<0>(a) < get<0>(b); }})"))]);
                continue;
            }
            _ => continue,
        };
        found.push(vec![list.to(key)]);
    }
    Some(())
}

/// One table serves both for turning and for ties, which go in different orders.
pub fn order_of_trying(outline: &Outline, found: &mut Found) -> Option<()> {
    let table = outline.say.new_name("order");
    // A dictionary of directions is gone through in its own order.
    let is_list = |list: &Node| {
        list.place() == "right"
            && list.parent().is_some_and(|at| at.kind().starts_with("for_"))
            && !list.mentions("range")
    };
    let lists = outline.code.root().nodes().filter(is_list).filter(|_| outline.say.is_python());
    found.extend(lists.map(|list| vec![list.to("\"EWNS\"")]));
    for (_, walk) in outline.choices() {
        let (body, count) = (
            walk.body()?,
            walk.all(Role::Number)
                .take_while(|number| !walk.body().is_some_and(|body| body.holds(*number)))
                .last(),
        );
        let counter = walk.all(Role::Name).next()?.text();
        let (Some(count), uses) = (
            count.and_then(|count| count.text().parse::<usize>().ok()),
            body.all(Role::Name).filter(|name| name.text() == counter),
        ) else {
            continue;
        };
        for order in
            [count, count + 1].into_iter().filter(|count| (4..=5).contains(count)).flat_map(orders)
        {
            let items = order.iter().join(", ");
            found.push(match (outline.say.family(), walk.field("right").or(walk.field("value"))) {
                (Family::Python | Family::Rust, Some(range)) => {
                    vec![range.to(format!("[{items}]"))]
                }
                _ => {
                    let uses = uses.clone().map(|name| name.to(format!("{table}[{counter}]")));
                    uses.chain([walk.preceded_by(&outline.say.table(&table, &order))]).collect()
                }
            });
        }
    }
    Some(())
}
