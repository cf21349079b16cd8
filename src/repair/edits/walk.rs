//! Changes to how Saya picks her step: the distance, staying, and ties.

use itertools::Itertools;

use super::{Found, Subject, each_and_all, guarded, marks_in, permuted};
use crate::source::{Node, Role, pattern};

/// The tests for a new best in the walk, each with its loop.
pub(super) fn choices<'a>(subject: &Subject<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let choice = |test: Node<'a>| {
        let owner =
            test.within(Role::If).filter(|at| at.condition().is_some_and(|at| at.holds(test)))?;
        let walk = owner.ancestors().find(|at| at.is_loop());
        let walk =
            walk.filter(|&walk| Some(walk) != subject.step && Some(walk) != subject.cases())?;
        let is_bound = |side: &Node| side.is(Role::Number) || side.mentions(subject.size);
        (!test.sides(&["<", "<=", ">", ">="])?.iter().any(is_bound)).then_some((test, walk))
    };
    subject.code.all(Role::Binary).filter_map(choice).collect()
}

/// `abs(a) + abs(b)`, or the larger of the two, becomes the sum of their squares.
pub(super) fn squares(subject: &Subject, found: &mut Found) -> Option<()> {
    let cause = |old: &str| {
        text!(
            "`{old}` is not the straight-line distance: that needs the square of each gap.",
            "`{old}` 不是直线距离：行差和列差都要平方。"
        )
    };
    let squared = |gap: Node| subject.emit.square(&gap.operand());
    let sum = |node: Node<'_>| {
        let is_larger = node.is(Role::Call) && node.callee().eq_ignore_ascii_case("max");
        let [one, other] = node
            .sides(&["+"])
            .or_else(|| node.arguments().try_into().ok().filter(|_| is_larger))?;
        let is_square = |side: Node| {
            side.has_operator(&["**"])
                || side.sides(&["*"]).is_some_and(|[a, b]| a.text() == b.text())
        };
        let square = |side: Node| match side
            .absolute_of()
            .or(subject.value(side).absolute_of().map(|_| side))
        {
            Some(gap) => Some(squared(gap)),
            None if is_square(side) => Some(side.text().into()),
            None => (is_square(one) || is_square(other) || side.inside().has_operator(&["-"]))
                .then(|| squared(side)),
        };
        (!is_square(one) || !is_square(other)).then_some(vec![node.to(format!(
            "{} + {}",
            square(one)?,
            square(other)?
        ))])
    };
    let sums = Vec::from_iter(subject.code.root().nodes().filter_map(sum));
    for edits in each_and_all(sums).into_iter().filter(|edits| !edits.is_empty()) {
        found.because(cause(&subject.code.text[edits[0].span.clone()]), [edits]);
    }
    // The parser does not look into a macro.
    let call = pattern(r"\bf?abs\s*(\((?:[^()]|\([^()]*\))*\))");
    for body in subject.code.macros() {
        found.because(
            cause(body.text().trim()),
            [vec![body.to(call.replace_all(body.text(), "$1 * $1"))]],
        );
    }
    Some(())
}

/// A root that is rounded: its square compares the same, and is exact.
pub(super) fn exact_distances(subject: &Subject, found: &mut Found) -> Option<()> {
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
        let square = |side: Node| subject.emit.square(&side.operand());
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
    let casts = subject.code.calls(&["int", "round"]).filter(|call| call.text().contains("0.5"));
    let casts = casts.filter_map(|call| Some(vec![call.to(call.arguments().first()?.text())]));
    let cause = text!(
        "The square root is rounded, so cells at different distances count as a tie.",
        "开方的结果被舍入了，所以距离不同的格子被当成一样近。"
    );
    let roots = subject.code.calls(&["sqrt", "isqrt", "hypot"]).filter_map(without_root);
    found.because(cause, [each_and_all(roots), each_and_all(casts)].concat());
    Some(())
}

/// The best so far starts as the distance from where she is; or she walks only if she is not there.
pub(super) fn staying(subject: &Subject, found: &mut Found) -> Option<()> {
    for (test, walk) in choices(subject) {
        for pair in test.children().permutations(2) {
            let is_start = |(target, value): &&(Node, Node)| {
                target.text() == pair[1].text() && value.span().end < walk.span().start
            };
            let start = subject.definitions.iter().rfind(is_start);
            found.extend(
                start.map(|(_, start)| vec![start.to(without_a_step(subject, walk, pair[0]))]),
            );
        }
    }
    let [hers, its] = &subject.roles?.cells;
    let apart =
        subject.emit.any(hers.iter().zip(its).map(|(one, other)| format!("{one} != {other}")));
    let step = subject.played();
    let is_walk = |run: &&[Node]| {
        run.iter().all(|&at| !at.is(Role::Declaration) && subject.changes(at, hers))
    };
    let runs = (1..=2).flat_map(|length| step.windows(length)).filter(is_walk);
    found.extend(runs.map(|run| vec![guarded(&apart, run)]));
    Some(())
}

/// The text of `node` as it would be for a step of nothing in the loop `walk`.
fn without_a_step(subject: &Subject, walk: Node, node: Node) -> String {
    let is_step = |side: Node| {
        subject.uses(side).any(|(_, variable)| walk.holds(variable.name))
            && (side.is(Role::Index) || subject.value(side) == side)
            && !side.is(Role::Binary)
    };
    let (value, sides) = (subject.value(node), Vec::from_iter(node.children()));
    match sides[..] {
        _ if value != node && walk.holds(value) => without_a_step(subject, walk, value),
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
                sides.iter().map(|&side| side.to(without_a_step(subject, walk, side))),
            );
            subject.code.part_with(node.span(), &inner)
        }
    }
}

pub(super) fn new_best(subject: &Subject, found: &mut Found) -> Option<()> {
    for (test, _) in choices(subject) {
        for pair in test.children().permutations(2).filter(|pair| pair[0].is(Role::Name)) {
            let (best, body) = (pair[0].text(), test.within(Role::If)?.body()?);
            let cause = text!(
                "It finds a nearer cell, but `{best}` keeps the old distance.",
                "找到更近的格子之后，`{best}` 还是原来的距离。"
            );
            let update = subject.emit.statement(&format!("{best} = {}", pair[1].text()));
            found.because(cause, [vec![body.opened_with(&update)]]);
        }
    }
    Some(())
}

pub(super) fn first_of_equals(subject: &Subject, found: &mut Found) -> Option<()> {
    let key = subject.emit.by_first?;
    for call in subject.code.calls(&["min", "sorted", "sort"]) {
        let list = call.children().last()?;
        let given = match &call.arguments()[..] {
            [] if list.is(Role::Arguments) => String::new(),
            [] => format!("{}, ", list.text()),
            [items] => format!("{}, ", items.text()),
            _ => continue,
        };
        let cause = text!(
            "`{}` breaks a tie by what follows the distance in each tuple, and not by the order E, W, N, S.",
            "距离相同时，`{}` 会接着比较元组里后面的值，而不是按 E、W、N、S 的顺序。",
            call.callee()
        );
        found.because(cause, [vec![list.to(format!("({given}{key})"))]]);
    }
    Some(())
}

/// Puts the ways in the statement's order. East never ties with west, nor north with south, so other
/// orders would pass too.
pub(super) fn order_of_ties(subject: &Subject, found: &mut Found) -> Option<()> {
    let cause = |ways: &[Way]| {
        let old = ways.iter().map(|&way| ["stay", "E", "W", "N", "S"][way]).join(", ");
        text!(
            "The walk tries {old}. A tie goes to the first, so the order has to be E, W, N, S.",
            "行走时按 {old} 的顺序尝试。距离相同时取第一个，所以顺序应当是 E、W、N、S。"
        )
    };
    let order = |ways: &[Way]| Vec::from_iter((0..ways.len()).sorted_by_key(|&at| ways[at]));
    let lists =
        Vec::from_iter(subject.code.all(Role::List).map(|list| Vec::from_iter(list.children())));
    let lists = Vec::from_iter(lists.into_iter().filter(|items| (4..=5).contains(&items.len())));
    let mut numberings = Vec::new();
    for run in lists.windows(2).chain(lists.chunks(1)) {
        let texts = (0..run[0].len()).map(|at| {
            run.iter().filter_map(|items| items.get(at)).map(|item| item.text()).join(",")
        });
        for is_transposed in [false, true] {
            let Some(ways) = texts
                .clone()
                .map(|text| way(&text, is_transposed))
                .collect::<Option<Vec<_>>>()
                .filter(|ways| ways.iter().all_unique())
            else {
                continue;
            };
            found.because(
                cause(&ways),
                [run.iter().flat_map(|items| permuted(items, &order(&ways))).collect()],
            );
            numberings.push(ways);
        }
    }
    numberings.push(vec![1, 2, 4, 3]);
    for ways in numberings.iter().unique() {
        // A table of numbers for those ways; or the walk goes through them as they are numbered.
        for items in &lists {
            let own = items
                .iter()
                .map(|item| ways.get(item.text().parse::<usize>().ok()?).copied())
                .collect::<Option<Vec<_>>>();
            own.filter(|own| own.iter().all_unique())
                .into_iter()
                .for_each(|own| found.because(cause(&own), [permuted(items, &order(&own))]));
        }
        for (_, walk) in choices(subject) {
            let (table, counter) = (
                subject.emit.new_name(&["order", "ways"]),
                walk.all(Role::Name).find(|name| name.place() != "function")?.text(),
            );
            let edits = match walk.field("right").or(walk.field("value")) {
                Some(range) => vec![range.to(format!("[{}]", order(ways).iter().join(", ")))],
                None => {
                    let uses = walk.body()?.all(Role::Name).filter(|name| name.text() == counter);
                    let uses = uses.map(|name| name.to(format!("{table}[{counter}]")));
                    uses.chain([walk.preceded_by(&subject.emit.table(&table, &order(ways)))])
                        .collect()
                }
            };
            found.because(cause(ways), [edits]);
        }
    }
    for text in subject.code.all(Role::Text) {
        let Some(marks) = marks_in(text).filter(|marks| (4..=5).contains(&marks.len())) else {
            continue;
        };
        let ways =
            Vec::from_iter(marks.chars().map(|mark| "EWNS".find(mark).map_or(0, |at| at + 1)));
        let sorted = String::from_iter(order(&ways).into_iter().map(|at| &marks[at..=at]));
        found.because(cause(&ways), [vec![text.to(text.text().replace(marks, &sorted))]]);
    }
    // A dictionary of directions is gone through in its own order.
    let gone_through = subject
        .code
        .all(Role::Loop)
        .filter_map(|walk| walk.field("right"))
        .filter(|list| list.is(Role::Name));
    found.extend(gone_through.map(|list| vec![list.to("\"EWNS\"")]));
    Some(())
}

/// 0 is to stay, and the others are in the statement's order.
type Way = usize;

/// The way that a step such as `{0, -1}`, a letter or a name stands for.
fn way(text: &str, is_transposed: bool) -> Option<Way> {
    let mut step = Vec::from_iter(text.split(',').map(|part| {
        match part.replace(' ', "").trim_end_matches([')', '}', ']']) {
            part if part.ends_with("-1") => -1,
            part => i32::from(
                part.ends_with("+1")
                    || part.trim_start_matches(|c: char| !c.is_ascii_digit()) == "1",
            ),
        }
    }));
    if is_transposed {
        step.reverse();
    }
    match step[..] {
        [row, column] => [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
            .iter()
            .position(|&known| known == (row, column)),
        _ => "EWNS".find(text.trim_start_matches(['\'', '"']).chars().next()?).map(|at| at + 1),
    }
}
