//! Changes of one sign, number or name.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::{Found, Subject, permuted, walk};
use crate::source::{Edit, Node, Role, Variable, words};

const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!="];

/// Adds each edit, and then those that are alike: on one line, in one function, and in the source.
fn with_their_like<'a>(
    found: &mut Found,
    edits: impl Iterator<Item = (Node<'a>, String)>,
) -> Option<()> {
    let mut alike = BTreeMap::<_, Vec<Edit>>::new();
    for (node, text) in edits {
        let (parent, function) = (node.parent()?, node.within(Role::Function).map(Node::line));
        let beside = parent.children().last().filter(|_| parent.is(Role::Binary)).map(Node::text);
        let around = (parent.kind(), parent.operator().map(Node::text), beside);
        for place in [(function, Some(node.line())), (function, None), (None, None)] {
            let likeness = (place, node.text(), text.clone(), around);
            alike.entry(likeness).or_default().push(node.to(&text));
        }
        found.each([node.to(text)]);
    }
    alike.values_mut().for_each(Vec::dedup);
    found.extend(alike.into_values().filter(|edits| (2..=4).contains(&edits.len())));
    Some(())
}

/// Each word of a group may stand for another of it.
fn exchanged(subject: &Subject, groups: &str, found: &mut Found) -> Option<()> {
    let pairs = groups.split(", ").flat_map(|group| group.split(' ').permutations(2)).collect_vec();
    let is_sign = |at: Node| [Role::Binary, Role::Unary, Role::Assignment].contains(&at.role());
    let is_in_use = |leaf: &Node| {
        leaf.parent().is_some_and(is_sign) || leaf.text().starts_with(char::is_alphabetic)
    };
    // A walk that takes the later of two equals can be right, but that is seldom what was meant.
    let choices = walk::choices(subject).iter().filter_map(|own| own.0.operator()).collect_vec();
    let loosens = |leaf: &Node, new: &str| choices.contains(leaf) && new.ends_with('=');
    let leaves = subject.code.root().nodes().filter(|leaf| leaf.pieces().next().is_none());
    let edits = iproduct!(leaves.filter(is_in_use), &pairs);
    let edits = edits.filter(|(leaf, pair)| pair[0] == leaf.text() && !loosens(leaf, pair[1]));
    with_their_like(found, edits.map(|(leaf, pair)| (leaf, pair[1].into())))
}

pub(super) fn boundaries(subject: &Subject, found: &mut Found) -> Option<()> {
    let groups = [&["< <=, > >=, .. ..=, && ||, and or"], subject.emit.confused].concat();
    exchanged(subject, &groups.join(", "), found)
}

pub(super) fn signs(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_read =
        |at: &Node| at.parent().is_some_and(|up| !up.is(Role::Statement) && !up.is_loop());
    let sooner = |at: Node| Some(at.to(format!("++{}", at.text().strip_suffix("++")?)));
    found.each(subject.all(Role::Assignment).filter(is_read).filter_map(sooner));
    let groups = "< > == !=, <= >= ==, > <=, < >=, + -, + *, += -= =, ++ --, min max, true false";
    exchanged(subject, groups, found)
}

pub(super) fn numbers(subject: &Subject, found: &mut Found) -> Option<()> {
    let others = |number: i64| match number {
        -2..=1 => vec![-1, 0, 1, number + 1],
        2 => vec![0, 1, 3, 4],
        3..=9 => vec![number - 1, number + 1, 4, 1],
        10..=29 => vec![30, 32, 100, 1_000_000],
        90..=110 => vec![100, 101, number - 1, number + 1, 1_000_000],
        10_000.. => Vec::new(),
        _ => vec![100, 101, 1_000_000],
    };
    // A constant needs a build of its own, so one that only sizes arrays is left to `sizes`.
    let sizes = |at: Node| {
        let measures = at.is(Role::Arguments) && at.text().contains("sizeof");
        at.kind() == "array_declarator" || measures || at.callee() == "fgets"
    };
    let is_a_size = |owner: Node| {
        let uses = subject.all(Role::Name).filter(|own| own.text() == owner.name()).skip(1);
        let is_named = ["init_declarator", "preproc_def"].contains(&owner.kind());
        let is_so = || uses.map(|own| own.ancestors().any(sizes)).all_equal_value() == Ok(true);
        owner.kind() == "array_declarator" || is_named && is_so()
    };
    let is_open = |number: &Node| {
        let owner = number.ancestors().find(|at| !at.is(Role::Binary));
        !["size", "length"].contains(&number.place()) && !owner.is_some_and(is_a_size)
    };
    // The parser does not look into a macro.
    for body in subject.code.macros().filter(is_open) {
        let word = words(body.text()).next().filter(|word| body.text().starts_with(word));
        let edit = |new: i64| Some(body.to(body.text().replacen(word?, &new.to_string(), 1)));
        found.each(word.into_iter().flat_map(str::parse).flat_map(others).filter_map(edit));
    }
    let edits = subject.all(Role::Number).filter(is_open).flat_map(|node| {
        // These would only switch an operation or a test off.
        let idle: &[i64] = match node.parent().and_then(Node::operator).map_or("", Node::text) {
            "+" | "-" | "+=" | "-=" => &[0, -1],
            "*" | "/" | "%" | "&" => &[0, 1, -1],
            sign if COMPARISONS.contains(&sign) => &[1_000_000],
            _ => &[],
        };
        let all = node.text().parse().into_iter().flat_map(others).dedup();
        all.filter(|new| !idle.contains(new)).map(move |new| (node, new.to_string()))
    });
    with_their_like(found, edits)
}

/// The clock or the size is one off where it is read.
pub(super) fn by_one(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_set = |name: Node| name.parent().and_then(Node::target) == Some(name);
    let is_chosen = |name: &Node| [Some(subject.size), subject.clock].contains(&Some(name.text()));
    let names = subject.uses(subject.code.root()).map(|(name, _)| name).filter(is_chosen);
    let edits = iproduct!(names.filter(|&name| !is_set(name)), ["+", "-"]).map(|(name, sign)| {
        let (sum, signs) = (format!("{} {sign} 1", name.text()), ["*", "/", "%", "-", "&"]);
        let is_tight = name.parent().is_some_and(|at| at.sides(&signs).is_some());
        (name, if is_tight { format!("({sum})") } else { sum })
    });
    with_their_like(found, edits)
}

/// `n - 1` becomes `n`, `a && b` one of the two, and `!a` just `a`.
pub(super) fn dropped_operands(subject: &Subject, found: &mut Found) -> Option<()> {
    let kept = |node: Node| match node.operator().map_or("", Node::text) {
        _ if node.children().any(|side| side.is(Role::Text)) => 0,
        "&&" | "||" | "and" | "or" | "!" | "not" | "*" => 2,
        "+" | "-" | "%" => 1,
        _ => 0,
    };
    let all = subject.all(Role::Binary).chain(subject.all(Role::Unary));
    let edits = all.flat_map(|at| at.children().take(kept(at)).map(move |side| (at, side)));
    with_their_like(found, edits.map(|(at, side)| (at, side.text().into())))
}

/// `a + b % 4` becomes `(a + b) % 4`, and a gap gets the `abs` that it lacks.
pub(super) fn wrapped(subject: &Subject, found: &mut Found) -> Option<()> {
    for sides in subject.all(Role::Binary).filter_map(|at| at.sides(&["<", "<=", ">", ">="])) {
        let gaps = sides.iter().filter(|&&side| subject.value(side).inside().has_operator(&["-"]));
        found.each_and_all(gaps.map(|gap| gap.to(subject.emit.absolute(gap.inside().text()))));
    }
    let edits = subject.all(Role::Binary).filter_map(|node| {
        let first = node.sides(&["+", "-"])?[1].sides(&["%"])?[0];
        let (sum, rest) = node.text().split_at(first.span().end - node.span().start);
        Some((node, format!("({sum}){rest}")))
    });
    with_their_like(found, edits)
}

/// A count of stored items that is never raised, and an index that should follow its loop.
pub(super) fn counters(subject: &Subject, found: &mut Found) -> Option<()> {
    for (index, at) in subject.all(Role::Index).filter_map(|at| Some((at, at.subscript()?))) {
        let is_stored = at.is(Role::Name) && index.indexed().place() == "left";
        found.each(is_stored.then(|| at.to(format!("{}++", at.text()))));
        let loops = index.ancestors().filter(|owner| owner.is_loop() && at.is(Role::Number));
        for counter in loops.filter_map(|owner| owner.all(Role::Name).next()).take(3) {
            found.each(["", " - 1"].map(|less| at.to(format!("{}{less}", counter.text()))));
        }
    }
    Some(())
}

/// Two arguments, or a row and a column.
pub(super) fn swapped_items(subject: &Subject, found: &mut Found) -> Option<()> {
    let indexes =
        |at: Node<'_>| Some(permuted(&[at.object()?.subscript()?, at.subscript()?], &[1, 0]));
    found.extend(subject.all(Role::Index).filter_map(indexes));
    let pairs = subject.all(Role::Arguments).flat_map(|list| list.children().tuple_windows());
    found.extend(pairs.map(|(one, other)| permuted(&[one, other], &[1, 0])));
    Some(())
}

pub(super) fn names(subject: &Subject, found: &mut Found) -> Option<()> {
    let root = subject.code.root();
    let variables = subject.uses(root).flat_map(|(name, own)| {
        // The names that stand nearby are the likeliest.
        let around = name.statement().and_then(|line| line.parent()?.parent()).unwrap_or(root);
        let is_near =
            move |other: &&Variable| other.is_parameter() || around.mentions(other.text());
        let others = subject.variables.iter().filter(move |at| at.is_like(own) && at.reaches(name));
        others.filter(is_near).map(move |other| (name, other.text()))
    });
    let members = subject.all(Role::Member).filter(|at| at.place() != "function");
    let members = members.filter_map(|at| at.children().last());
    let members = iproduct!(members.clone(), members.map(Node::text).unique());
    with_their_like(found, variables.chain(members).map(|(name, new)| (name, new.into())))
}

/// One cell for another, or its row for its column, in a call, an index or a whole statement.
pub(super) fn twin_names(subject: &Subject, found: &mut Found) -> Option<()> {
    let twins = subject.twins();
    let units = [Role::Arguments, Role::Index, Role::Statement, Role::Declaration, Role::If];
    for unit in subject.code.root().nodes().filter(|node| units.contains(&node.role())) {
        let uses = Vec::from_iter(subject.uses(unit));
        let is_used = |twin: &Variable| uses.iter().any(|(_, own)| own.name == twin.name);
        for old in twins.iter().filter(|pair| pair.iter().all(is_used) && uses.len() <= 16) {
            let place = |own: &Variable| old.iter().position(|twin| twin.name == own.name);
            let fits = |own: &Variable| own.reaches(unit) && own.is_like(&old[0]);
            let others =
                twins.iter().filter(|new| new.iter().all(|at| fits(at) && place(at).is_none()));
            for new in others.chain([&[old[1], old[0]]]) {
                let edit = |(name, own): &(Node, &Variable)| Some(name.to(new[place(own)?].text()));
                found.extend([uses.iter().filter_map(edit).collect()]);
            }
        }
    }
    Some(())
}
