//! Changes to what the marks mean, and to how they turn.

use std::iter::successors;

use itertools::{Itertools, iproduct};

use super::{Found, MARKS, Subject, marks_in, permuted};
use crate::source::{Edit, Node, Role};

/// The single marks of each function, statement and run of statements that has several.
fn groups<'a>(subject: &Subject<'a>) -> Vec<Vec<Node<'a>>> {
    let is_single = |&node: &Node| marks_in(node).is_some_and(|marks| marks.len() == 1);
    let marks = |node: &Node<'a>| node.nodes().filter(is_single).collect_vec();
    let is_a_row = |at: &Node| at.is(Role::Block) || at.is(Role::List) || at.kind() == "class_body";
    let (root, mut groups) = (subject.code.root(), Vec::new());
    for row in root.nodes().filter(is_a_row).chain([root]) {
        let all = row.children().map(|child| marks(&child)).collect_vec();
        let runs =
            all.chunk_by(|one, other| [one, other].iter().all(|own| matches!(own.len(), 1 | 2)));
        groups.extend(runs.map(<[_]>::concat).filter(|group| (3..=8).contains(&group.len())));
    }
    groups.into_iter().unique().collect()
}

fn respelled(node: Node, new: char) -> Edit {
    node.to(node.text().replace(MARKS, &new.to_string()))
}

/// Marks that come in pairs say what each turns into. A last one alone is for the mark that is left.
pub(super) fn turning(subject: &Subject, found: &mut Found) -> Option<()> {
    for group in groups(subject).into_iter().filter(|group| group.len() >= 7) {
        let place = |pair: &[Node]| MARKS.iter().position(|&mark| pair[0].text().contains(mark));
        let from = group.chunks_exact(2).filter_map(place).chain(0..4).unique();
        let turned =
            |(pair, from): (&[Node], usize)| respelled(pair[pair.len() - 1], MARKS[(from + 1) % 4]);
        found.extend([group.chunks(2).zip(from).map(turned).collect()]);
    }
    Some(())
}

/// Four calls of `replace` in a row. One mark is set aside, and the others turn from the last on.
pub(super) fn replacements(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_one = |call: &Node| call.callee() == "replace";
    let chain = |last| successors(Some(last), |at: &Node| at.object().filter(is_one)).collect_vec();
    let mut chains = subject.all(Role::Call).filter(is_one).map(chain);
    let [last, _, _, first] = chains.find_map(|all| <[Node; 4]>::try_from(all).ok())?;
    let quote = first.arguments().first()?.text().chars().next()?;
    let call = |(new, old)| format!(".replace({quote}{old}{quote}, {quote}{new}{quote})");
    let calls = "XNSWEX".chars().tuple_windows().map(call).join("");
    found.because(text!(
        "Each `replace` also acts on what the one before it has made, so a mark turns more than once.",
        "每个 `replace` 还会作用在前一个的结果上，所以一个标记转了不止一次。"
    ));
    found.each([last.to(format!("{}{calls}", first.object()?.text()))]);
    Some(())
}

/// A string gets the order of turning or of ties; or in a group, a letter is another or two change
/// places. Other orders would only make up for a mistake elsewhere.
pub(super) fn letters(subject: &Subject, found: &mut Found) -> Option<()> {
    let strings = subject.all(Role::Text).filter_map(|text| Some((text, marks_in(text)?)));
    for new in ["EWSN", "EWNS"] {
        let whole = strings.clone().filter(|(_, old)| old.len() == 4);
        found.each_and_all(whole.map(|(text, old)| text.to(text.text().replace(old, new))));
    }
    for (group, pair) in iproduct!(groups(subject), MARKS.into_iter().permutations(2)) {
        let changed = |from, to| {
            group
                .iter()
                .filter(move |at| at.text().contains(from))
                .map(move |&at| respelled(at, to))
        };
        found.extend([changed(pair[0], pair[1]).chain(changed(pair[1], pair[0])).collect()]);
        found.each(changed(pair[0], pair[1]));
    }
    Some(())
}

/// A mark is read as it was at the start.
pub(super) fn never_turned(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, clock) = (subject.step?, subject.clock?);
    let is_mark = |at: &Node| {
        let is_whole = at.indexed() == *at && at.parent().is_some_and(|up| !up.is(Role::Binary));
        is_whole && at.place() != "left" && at.object().is_some_and(|row| row.is(Role::Index))
    };
    found.because(text!(
        "The mark is read as it was at the start, and is not turned by `{clock}`.",
        "读到的是最初的标记，没有按 `{clock}` 转动。"
    ));
    let turned = |mark: Node| mark.to(format!("({} + {clock}) % 4", mark.text()));
    let reads = subject.reached_from(step).into_iter().flat_map(|part| part.all(Role::Index));
    found.each_and_all(reads.unique().filter(is_mark).map(turned));
    Some(())
}

/// The items of a table of directions change places, and those of its twin with them.
pub(super) fn tables(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_constant = |name: Node| name.text().starts_with(char::is_uppercase);
    let tables =
        subject.all(Role::List).filter(|&at| subject.uses(at).all(|own| is_constant(own.0)));
    let tables = tables.map(|list| list.children().collect_vec());
    let tables = tables.filter(|items| items.len() == 4).collect_vec();
    let moved =
        |order: &Vec<usize>| order.iter().enumerate().filter(|(at, from)| at != *from).count();
    let orders = (0..4).permutations(4).filter(|order| order[0] == 0 || moved(order) == 2);
    for (order, run) in
        iproduct!(orders.sorted_by_key(moved), tables.windows(2).chain(tables.chunks(1)))
    {
        found.extend([run.iter().flat_map(|items| permuted(items, &order)).collect()]);
    }
    Some(())
}

/// `(mark + t) % 4` turns the marks only if they are numbered in the order of turning.
pub(super) fn numbering(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, ring) = (subject.emit, subject.emit.new_name(&["ring"]));
    let mark = |whole: Node<'_>| {
        let [mark, _] = whole.sides(&["%", "&"])?[0].inside().sides(&["+"])?;
        let place = mark.to(format!("{ring}[{}]", mark.text()));
        Some(whole.to(format!("{ring}[{}]", subject.code.part_with(whole.span(), &[place]))))
    };
    let sums = subject.all(Role::Binary).filter(|&at| mark(at).is_some());
    let home = sums.clone().next()?.within(Role::Function).and_then(Node::body);
    found.because(text!(
        "Adding the time turns a mark only if the marks are numbered E, W, S, N, and here they are not.",
        "只有按 E、W、S、N 编号，加上时刻才相当于转动标记，而这里不是这样编号的。"
    ));
    // Each of these orders is its own inverse, so one table serves both ways.
    for order in [[0, 1, 3, 2], [0, 2, 1, 3], [0, 3, 2, 1]] {
        let table = home.or(subject.step?.parent())?.opened_with(&emit.table(&ring, &order));
        found.extend([sums.clone().filter_map(mark).chain([table]).collect()]);
    }
    Some(())
}
