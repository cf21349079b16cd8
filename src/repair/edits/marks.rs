//! Changes to what the marks mean, and to how they turn.

use itertools::Itertools;

use super::{Found, MARKS, Subject, each_and_all, marks_in, permuted};
use crate::source::{Edit, Node, Role};

/// The single marks of each function, statement and run of statements that has several.
fn groups<'a>(subject: &Subject<'a>) -> Vec<Vec<Node<'a>>> {
    let marks = |run: &[Node<'a>]| {
        Vec::from_iter(
            run.iter()
                .flat_map(|node| node.nodes())
                .filter(|&node| marks_in(node).is_some_and(|marks| marks.len() == 1)),
        )
    };
    let mut groups = Vec::new();
    for node in subject.code.root().nodes().filter(|node| {
        node.is(Role::Block)
            || node.is(Role::List)
            || node.parent().is_none()
            || node.kind() == "class_body"
    }) {
        let children = Vec::from_iter(node.children());
        let runs = children.chunk_by(|one, other| {
            [one, other].iter().all(|node| (1..=2).contains(&marks(&[**node]).len()))
        });
        for group in runs.map(marks).filter(|group| (3..=8).contains(&group.len())) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    groups
}

fn respelled(node: Node, spell: impl Fn(char) -> char) -> Edit {
    node.to(String::from_iter(
        node.text().chars().map(|c| if MARKS.contains(&c) { spell(c) } else { c }),
    ))
}

/// Marks that come in pairs say what each turns into. A last one alone is for the mark that is left.
pub(super) fn turning(subject: &Subject, found: &mut Found) -> Option<()> {
    let next = |at: usize| MARKS[(at + 1) % 4];
    for group in groups(subject).into_iter().filter(|group| group.len() >= 7) {
        let tested = Vec::from_iter(
            group
                .chunks_exact(2)
                .filter_map(|pair| MARKS.iter().position(|&mark| pair[0].text().contains(mark))),
        );
        let from = tested.iter().copied().chain((0..4).filter(|at| !tested.contains(at)));
        found.push(
            group
                .chunks(2)
                .zip(from)
                .map(|(pair, from)| respelled(pair[pair.len() - 1], |_| next(from)))
                .collect(),
        );
    }
    Some(())
}

/// The four letters change places: in one string, or in one group of tests.
pub(super) fn letters(subject: &Subject, found: &mut Found) -> Option<()> {
    let strings = Vec::from_iter(
        subject
            .code
            .all(Role::Text)
            .filter(|&text| marks_in(text).is_some_and(|marks| marks.len() >= 4)),
    );
    let alike = strings.iter().map(|one| {
        Vec::from_iter(strings.iter().copied().filter(|other| other.text() == one.text()))
    });
    for group in strings.iter().map(|&text| vec![text]).chain(alike).chain(groups(subject)) {
        for order in orders(4) {
            let spell =
                |c: char| MARKS[order[MARKS.iter().position(|&mark| mark == c).unwrap_or(0)]];
            found.push(group.iter().map(|&node| respelled(node, spell)).collect());
        }
    }
    // One letter is another mark's, or a small one.
    let texts = subject.code.all(Role::Letter).chain(subject.code.all(Role::Text));
    for text in texts.filter(|text| text.text().len() <= 8) {
        let capitals = text.text().to_uppercase();
        if marks_in(text).is_some() {
            for (at, _) in text.text().match_indices(MARKS) {
                let span = text.span().start + at..text.span().start + at + 1;
                found
                    .extend(MARKS.map(|mark| vec![Edit { span: span.clone(), text: mark.into() }]));
            }
        } else if capitals.trim_matches(['"', '\'']).chars().all(|c| MARKS.contains(&c)) {
            found.push(vec![text.to(capitals)]);
        }
    }
    Some(())
}

/// A mark is read as it was at the start.
pub(super) fn never_turned(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, clock) = (subject.step?, subject.clock?);
    let is_mark = |node: &Node| {
        node.children().next().is_some_and(|row| row.is(Role::Index))
            && node.place() != "left"
            && node.parent().is_some_and(|at| {
                !at.is(Role::Binary)
                    && at.children().next().filter(|_| at.is(Role::Index)) != Some(*node)
            })
    };
    let turned = |mark: Node| vec![mark.to(format!("({} + {clock}) % 4", mark.text()))];
    let cause = text!(
        "The mark is read as it was at the start, and is not turned by `{clock}`.",
        "读到的是最初的标记，没有按 `{clock}` 转动。"
    );
    found.because(cause, each_and_all(step.all(Role::Index).filter(is_mark).map(turned)));
    Some(())
}

/// The items of a table of directions change places, and those of its twin with them.
pub(super) fn tables(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_fixed = |items: &Vec<Node>| {
        (4..=5).contains(&items.len())
            && items.iter().all(|item| {
                subject.uses(*item).all(|(name, _)| name.text().starts_with(char::is_uppercase))
            })
    };
    let tables = Vec::from_iter(
        subject.code.all(Role::List).map(|list| list.children().collect()).filter(is_fixed),
    );
    for run in
        tables.windows(2).filter(|pair| pair[0].len() == pair[1].len()).chain(tables.chunks(1))
    {
        for order in orders(run[0].len()) {
            found.push(run.iter().flat_map(|items| permuted(items, &order)).collect());
        }
        // A row for a column, or up for down.
        if let [one, other] = run {
            found.push(
                one.iter()
                    .zip(other)
                    .flat_map(|(&one, &other)| permuted(&[one, other], &[1, 0]))
                    .collect(),
            );
        }
    }
    Some(())
}

/// `(mark + t) % 4` turns the marks only if they are numbered in the order of turning.
pub(super) fn numbering(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_turned = |sum: &Node| {
        let whole = sum.parent().and_then(Node::parent).filter(|whole| whole.is(Role::Binary));
        sum.has_operator(&["+"]) && whole.is_some_and(|whole| whole.has_operator(&["%", "&"]))
    };
    let sums = Vec::from_iter(subject.code.all(Role::Binary).filter(is_turned));
    let (ring, place) = (subject.emit.new_name(&["ring"]), subject.emit.new_name(&["place"]));
    let function = sums
        .first()?
        .within(Role::Function)
        .filter(|function| sums.iter().all(|sum| function.holds(*sum)));
    let home = function.and_then(Node::body).or(subject.step?.parent())?;
    for order in orders(4).into_iter().filter(|order| order[0] == 0) {
        let places =
            Vec::from_iter((0..4).filter_map(|mark| order.iter().position(|&at| at == mark)));
        let (place, more) = if places == order {
            (&ring, String::new())
        } else {
            (&place, format!("\n{}", subject.emit.table(&place, &places)))
        };
        let turned = |sum: &Node| {
            let (whole, mark) = (sum.parent()?.parent()?, sum.children().next()?);
            Some(whole.to(format!(
                    "{ring}[{}]",
                    subject
                        .code
                        .part_with(whole.span(), &[mark.to(format!("{place}[{}]", mark.text()))])
                )))
        };
        found.because(
            text!("Adding the time turns a mark only if the marks are numbered E, W, S, N, and here they are not.", "只有按 E、W、S、N 编号，加上时刻才相当于转动标记，而这里不是这样编号的。"),
            [sums.iter()
                .filter_map(turned)
                .chain([home.opened_with(&(subject.emit.table(&ring, &order) + &more))])
                .collect()],
        );
    }
    Some(())
}

/// The other orders of `count` things: all of them for four, and else each swap of two.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let moved =
        |order: &Vec<usize>| order.iter().enumerate().filter(|(at, from)| at != *from).count();
    let all = (0..count).permutations(count).filter(|order| moved(order) == 2 || count == 4);
    all.filter(|order| moved(order) > 0).sorted_by_key(moved).collect()
}
