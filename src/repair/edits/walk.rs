//! Changes to how Saya picks her step: the distance, staying, and ties.

use itertools::{Itertools, iproduct};

use super::{Found, Subject, guarded, permuted};
use crate::source::{Node, Role, pattern};

/// The tests for a new best in the walk, each with its loop.
pub(super) fn choices<'a>(subject: &Subject<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let choice = |test: Node<'a>| {
        let walk = test.ancestors().find(|at| at.is_loop())?;
        let is_bound = |side: &Node| side.is(Role::Number) || side.mentions(subject.size);
        let is_one = !test.sides(&["<", "<=", ">", ">="])?.iter().any(is_bound)
            && test.within(Role::If)?.condition()?.holds(test)
            && ![subject.step, subject.cases()].contains(&Some(walk));
        is_one.then_some((test, walk))
    };
    subject.all(Role::Binary).filter_map(choice).collect()
}

/// `abs(a) + abs(b)`, or the larger of the two, becomes the sum of their squares.
pub(super) fn squares(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_square = |side: Node| {
        side.has_operator(&["**"]) || side.sides(&["*"]).is_some_and(|[a, b]| a.text() == b.text())
    };
    let sum = |node: Node<'_>| {
        let is_larger = node.is(Role::Call) && node.callee().eq_ignore_ascii_case("max");
        let sides =
            node.sides(&["+"]).or(node.arguments().try_into().ok().filter(|_| is_larger))?;
        let [one, other] = sides.map(|side| {
            let is_gap = sides.into_iter().any(is_square) || side.inside().has_operator(&["-"]);
            let is_gap = is_gap || subject.value(side).absolute_of().is_some();
            let gap = side.absolute_of().or(is_gap.then_some(side))?;
            Some(if is_square(side) {
                side.text().into()
            } else {
                subject.emit.square(&gap.operand())
            })
        });
        Some(node.to(format!("{} + {}", one?, other?)))
            .filter(|_| !sides.into_iter().all(is_square))
    };
    // The parser does not look into a macro.
    let call = pattern(r"\bf?abs\s*(\((?:[^()]|\([^()]*\))*\))");
    let macros = subject.code.macros().map(|at| at.to(call.replace_all(at.text(), "$1 * $1")));
    let all = subject.code.root().nodes().filter_map(sum).chain(macros).collect_vec();
    for edits in all.chunks(1).chain(all.chunks(all.len().max(1))) {
        let old = subject.code.text[edits[0].span.clone()].trim();
        found.because(text!(
            "`{old}` is not the straight-line distance: that needs the square of each gap.",
            "`{old}` 不是直线距离：行差和列差都要平方。"
        ));
        found.extend([edits.into()]);
    }
    Some(())
}

/// A root that is rounded: its square compares the same, and is exact.
pub(super) fn exact_distances(subject: &Subject, found: &mut Found) -> Option<()> {
    let rounds =
        |at: &Node| at.kind().contains("cast") || ["int", "round", "floor"].contains(&at.callee());
    let without_root = |root: Node| {
        let whole = root.ancestors().filter(|at| !at.is(Role::Arguments)).take_while(rounds).last();
        let term = |at: Node| match root.callee() {
            "hypot" => subject.emit.square(&at.operand()),
            _ => at.text().into(),
        };
        whole.unwrap_or(root).to(root.arguments().into_iter().map(term).join(" + "))
    };
    found.because(text!(
        "The square root is rounded, so cells at different distances count as a tie.",
        "开方的结果被舍入了，所以距离不同的格子被当成一样近。"
    ));
    found.each_and_all(subject.code.calls(&["sqrt", "isqrt", "hypot"]).map(without_root));
    Some(())
}

/// She walks only if she is not there yet.
pub(super) fn staying(subject: &Subject, found: &mut Found) -> Option<()> {
    let ([hers, its], step) = (&subject.roles?.cells, subject.played());
    let apart = subject.emit.any(hers.iter().zip(its).map(|(a, b)| format!("{a} != {b}")));
    let moves = |&at: &Node| !at.is(Role::Declaration) && subject.changes(at, hers);
    let has = |run: &[Node], axis| run.iter().any(|&at| subject.changes(at, axis));
    let is_walk =
        |run: &&[Node]| run.iter().all(moves) && hers.chunks(1).all(|axis| has(run, axis));
    found.because(text!(
        "Staying is not among her choices, so she walks on from the treasure's own cell.",
        "她的走法里没有「不动」，所以到了宝藏所在的格子还会走开。"
    ));
    found.each(
        step.windows(2).chain(step.chunks(1)).filter(is_walk).map(|run| guarded(&apart, run)),
    );
    Some(())
}

pub(super) fn new_best(subject: &Subject, found: &mut Found) -> Option<()> {
    for (test, _) in choices(subject) {
        for pair in test.children().permutations(2).filter(|pair| pair[0].is(Role::Name)) {
            let (best, body) = (pair[0].text(), test.within(Role::If)?.body()?);
            found.because(text!(
                "It finds a nearer cell, but `{best}` keeps the old distance.",
                "找到更近的格子之后，`{best}` 还是原来的距离。"
            ));
            let update = subject.emit.statement(&format!("{best} = {}", pair[1].text()));
            found.each([body.opened_with(&update)]);
        }
    }
    Some(())
}

pub(super) fn first_of_equals(subject: &Subject, found: &mut Found) -> Option<()> {
    for call in subject.code.calls(&["min", "sorted", "sort"]) {
        let (name, list) = (call.callee(), call.children().last()?);
        let given = if list.is(Role::Arguments) { call.arguments() } else { vec![list] };
        let all = given.iter().map(|at| at.text()).chain([subject.emit.by_first?]).join(", ");
        found.because(text!(
            "`{name}` breaks a tie by what follows the distance in each tuple, and not by the order E, W, N, S.",
            "距离相同时，`{name}` 会接着比较元组里后面的值，而不是按 E、W、N、S 的顺序。"
        ));
        found.each((given.len() < 2).then(|| list.to(format!("({all})"))));
    }
    Some(())
}

/// Puts the ways in the statement's order. East never ties with west, nor north with south, so other
/// orders would pass too.
pub(super) fn order_of_ties(subject: &Subject, found: &mut Found) -> Option<()> {
    let mut add = |ways: &[Way], edits| {
        let old = ways.iter().map(|&way| ["stay", "E", "W", "N", "S"][way]).join(", ");
        found.because(text!(
            "The walk tries {old}. A tie goes to the first, so the order has to be E, W, N, S.",
            "行走时按 {old} 的顺序尝试。距离相同时取第一个，所以顺序应当是 E、W、N、S。"
        ));
        found.extend(ways.iter().all_unique().then_some(edits));
    };
    let order = |ways: &[Way]| (0..ways.len()).sorted_by_key(|&at| ways[at]).collect_vec();
    let lists = subject.all(Role::List).map(|list| list.children().collect_vec());
    let lists = lists.filter(|items| (4..=5).contains(&items.len())).collect_vec();
    let mut numberings = Vec::new();
    for (run, is_transposed) in iproduct!(lists.windows(2).chain(lists.chunks(1)), [false, true]) {
        let step = |at| run.iter().filter_map(|items| Some(Node::text(*items.get(at)?))).join(",");
        let ways = (0..run[0].len()).map(|at| way(&step(at), is_transposed));
        let Some(ways) = ways.collect::<Option<Vec<_>>>() else { continue };
        add(&ways, run.iter().flat_map(|items| permuted(items, &order(&ways))).collect());
        numberings.push(ways);
    }
    numberings.push(vec![1, 2, 4, 3]);
    for ways in numberings.iter().unique() {
        // A table of numbers for those ways; or the walk goes through them as they are numbered.
        for items in &lists {
            let own =
                items.iter().map(|item| ways.get(item.text().parse::<usize>().ok()?).copied());
            let Some(own) = own.collect::<Option<Vec<_>>>() else { continue };
            add(&own, permuted(items, &order(&own)));
        }
        for (_, walk) in choices(subject) {
            let (table, order) = (subject.emit.new_name(&["order", "ways"]), order(ways));
            let counter = walk.all(Role::Name).find(|name| name.place() != "function")?.text();
            let uses = walk.body()?.all(Role::Name).filter(|name| name.text() == counter);
            let uses = uses.map(|name| name.to(format!("{table}[{counter}]")));
            add(
                ways,
                match walk.field("right").or(walk.field("value")) {
                    Some(range) => vec![range.to(format!("{order:?}"))],
                    None => uses
                        .chain([walk.preceded_by(&subject.emit.table(&table, &order))])
                        .collect(),
                },
            );
        }
    }
    Some(())
}

/// 0 is to stay, and the others are in the statement's order.
type Way = usize;

/// The way that a step such as `{0, -1}`, a letter or a name stands for.
fn way(text: &str, is_transposed: bool) -> Option<Way> {
    let gap = |part: &str| match part.replace(' ', "").trim_end_matches([')', '}', ']']) {
        part if part.ends_with("-1") => -1,
        part => {
            i32::from(part.ends_with("+1") || part.trim_matches(|c: char| !c.is_numeric()) == "1")
        }
    };
    let Some((one, other)) = text.split(',').map(gap).collect_tuple() else {
        return "EWNS".find(text.trim_start_matches(['\'', '"']).chars().next()?).map(|at| at + 1);
    };
    let step = if is_transposed { (other, one) } else { (one, other) };
    [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)].iter().position(|&known| known == step)
}
