//! Changes to what the marks mean, and to how they turn.

use super::tokens::twins;
use super::{Found, orders, permuted};
use crate::repair::landmarks::{self, Decides};
use crate::repair::outline::{MARKS, Outline, marks_in};
use crate::repair::phrases::renamed;
use crate::source::{Edit, Node, Role};

/// The single marks of each function, statement and run of statements that has several.
fn groups<'a>(outline: &Outline<'a>) -> Vec<Vec<Node<'a>>> {
    let marks = |run: &[Node<'a>]| {
        Vec::from_iter(
            run.iter()
                .flat_map(|node| node.nodes())
                .filter(|&node| marks_in(node).is_some_and(|marks| marks.len() == 1)),
        )
    };
    let mut groups = Vec::new();
    for node in outline.code.root().nodes().filter(|node| {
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
pub fn turning(outline: &Outline, found: &mut Found) -> Option<()> {
    let next = |at: usize| MARKS[(at + 1) % 4];
    for group in groups(outline).into_iter().filter(|group| group.len() >= 7) {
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
pub fn letters(outline: &Outline, found: &mut Found) -> Option<()> {
    let strings = Vec::from_iter(
        outline
            .code
            .all(Role::Text)
            .filter(|&text| marks_in(text).is_some_and(|marks| marks.len() >= 4)),
    );
    let alike = strings.iter().map(|one| {
        Vec::from_iter(strings.iter().copied().filter(|other| other.text() == one.text()))
    });
    for group in strings.iter().map(|&text| vec![text]).chain(alike).chain(groups(outline)) {
        for order in orders(4) {
            let spell =
                |c: char| MARKS[order[MARKS.iter().position(|&mark| mark == c).unwrap_or(0)]];
            found.push(group.iter().map(|&node| respelled(node, spell)).collect());
        }
    }
    Some(())
}

/// One letter is another mark's, or a small one.
pub fn one_letter(outline: &Outline, found: &mut Found) -> Option<()> {
    let texts = outline.code.all(Role::Letter).chain(outline.code.all(Role::Text));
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

/// Three of the four have a branch. The fourth gets the like of one, for the other coordinate or for
/// the next mark.
pub fn missing_branch(outline: &Outline, found: &mut Found) -> Option<()> {
    let twins = twins(outline);
    let swaps = twins.iter().flat_map(|[a, b]| [(a.text(), b.text()), (b.text(), a.text())]);
    let swaps = Vec::from_iter(swaps);
    let tested = |branch: Node<'_>| {
        let test =
            branch.field("condition")?.all(Role::Binary).find(|at| at.has_operator(&["=="]))?;
        let (name, value) = (test.children().next()?, test.children().last()?);
        let key = marks_in(value).or(Some(value.text()).filter(|_| value.is(Role::Number)))?;
        Some((name.text().to_owned(), key.to_owned(), value.span()))
    };
    for branch in outline.code.all(Role::If) {
        let (Some((name, key, span)), Some(body)) = (tested(branch), branch.body()) else {
            continue;
        };
        let is_alike = |other: &Node| tested(*other).is_some_and(|other| other.0 == name);
        let alike = Vec::from_iter(branch.within(Role::Block)?.all(Role::If).filter(is_alike));
        let known = Vec::from_iter(alike.iter().filter_map(|&other| Some(tested(other)?.1)));
        let all = if key.contains(MARKS) { "EWSN" } else { "0123" };
        let lacking = Vec::from_iter(all.chars().filter(|&new| !known.contains(&new.into())));
        let &[new] = &lacking[..] else { continue };
        let retested =
            Edit { text: outline.code.text[span.clone()].replace(&key, &new.to_string()), span };
        let next = MARKS[(all.find(new)? + 1) % 4];
        let turned =
            body.nodes().filter(|&at| marks_in(at).is_some()).map(|at| respelled(at, |_| next));
        // A letter is given its number.
        let (old, place) = (all.find(&key).map(|at| at.to_string()), all.find(new)?.to_string());
        let is_its_number = |at: &Node| {
            Some(at.text()) == old.as_deref()
                && at.parent().is_some_and(|at| at.has_operator(&["="]))
        };
        let numbered = body.all(Role::Number).filter(is_its_number).map(|at| at.to(&place));
        let edits = Vec::from_iter(turned.chain(numbered).chain([retested]));
        let copy = outline.code.part_with(branch.span().start..body.span().end, &edits);
        let (copy, last) = (copy.trim_start_matches("el").to_owned(), *alike.last()?);
        let joint =
            format!("\n{}{}", last.indent(), if outline.say.is_python() { "el" } else { "else " });
        let span = last.span().start..last.body()?.span().end;
        let both = |copy| format!("{}{joint}{copy}", &outline.code.text[span.clone()]);
        let others = Vec::from_iter(swaps.iter().copied().filter(|(old, _)| *old != name));
        let texts = [renamed(&copy, &others), copy].map(both);
        found.extend(texts.map(|text| vec![Edit { span: span.clone(), text }]));
    }
    Some(())
}

/// A list of the ways to try, as letters or as numbers, lacks one.
pub fn missing_item(outline: &Outline, found: &mut Found) -> Option<()> {
    for list in outline.code.root().nodes() {
        let items = Vec::from_iter(list.children());
        if let Some(marks) = marks_in(list).filter(|marks| marks.len() == 3) {
            let new = String::from_iter(MARKS.into_iter().filter(|&mark| !marks.contains(mark)));
            let whole = |at: usize| format!("{}{new}{}", &marks[..at], &marks[at..]);
            found.extend((0..=3).map(|at| vec![list.to(list.text().replace(marks, &whole(at)))]));
        } else if list.is(Role::List) && (3..=4).contains(&items.len()) {
            let first = items[0].text();
            let like = |mark: char| respelled(items[0], |_| mark).text;
            let all = match first {
                _ if marks_in(items[0]).is_some() => MARKS.map(like),
                _ if items[0].is(Role::Number) => ["0", "1", "2", "3"].map(String::from),
                _ => ["0, 1", "0, -1", "-1, 0", "1, 0"].map(|way| {
                    let brackets = first.chars().filter(|c| "()[]{}".contains(*c));
                    Vec::from_iter(brackets.map(String::from)).join(way)
                }),
            };
            let has = |new: &String| {
                items.iter().any(|at| at.text().replace(' ', "") == new.replace(' ', ""))
            };
            let &[new] = &Vec::from_iter(all.iter().filter(|new| !has(new)))[..] else { continue };
            let before = items.iter().map(|item| item.to(format!("{new}, {}", item.text())));
            let after = items.last().map(|item| item.to(format!("{}, {new}", item.text())));
            // As a change of one item, it would be built as one value.
            let whole = |edit| vec![list.to(outline.code.part_with(list.span(), &[edit]))];
            found.extend(before.chain(after).map(whole));
        }
    }
    Some(())
}

/// A mark is read as it was at the start.
pub fn never_turned(outline: &Outline, found: &mut Found) -> Option<()> {
    let (step, clock) = (outline.step?, outline.clock?);
    let is_mark = |node: &Node| {
        node.children().next().is_some_and(|row| row.is(Role::Index))
            && node.place() != "left"
            && node.parent().is_some_and(|at| {
                !at.is(Role::Binary)
                    && at.children().next().filter(|_| at.is(Role::Index)) != Some(*node)
            })
    };
    found.related = landmarks::of_moves(outline, &[Decides::Sweep, Decides::Turning], None);
    let turned = |mark: Node| vec![mark.to(format!("({} + {clock}) % 4", mark.text()))];
    found.each_and_all(step.all(Role::Index).filter(is_mark).map(turned));
    Some(())
}

/// The items of a table of directions change places, and those of its twin with them.
pub fn tables(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_fixed = |items: &Vec<Node>| {
        (4..=5).contains(&items.len())
            && items.iter().all(|item| {
                outline.uses(*item).all(|(name, _)| name.text().starts_with(char::is_uppercase))
            })
    };
    let tables = Vec::from_iter(
        outline.code.all(Role::List).map(|list| list.children().collect()).filter(is_fixed),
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
pub fn numbering(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_turned = |sum: &Node| {
        let whole = sum.parent().and_then(Node::parent).filter(|whole| whole.is(Role::Binary));
        sum.has_operator(&["+"]) && whole.is_some_and(|whole| whole.has_operator(&["%", "&"]))
    };
    let sums = Vec::from_iter(outline.code.all(Role::Binary).filter(is_turned));
    let (ring, place) = (outline.say.new_name("ring"), outline.say.new_name("place"));
    let function = sums
        .first()?
        .within(Role::Function)
        .filter(|function| sums.iter().all(|sum| function.holds(*sum)));
    let home = function.and_then(Node::body).or(outline.step?.parent())?;
    for order in orders(4).into_iter().filter(|order| order[0] == 0) {
        let places =
            Vec::from_iter((0..4).filter_map(|mark| order.iter().position(|&at| at == mark)));
        let (place, more) = if places == order {
            (&ring, String::new())
        } else {
            (&place, format!("\n{}", outline.say.table(&place, &places)))
        };
        let turned = |sum: &Node| {
            let (whole, mark) = (sum.parent()?.parent()?, sum.children().next()?);
            Some(whole.to(format!(
                    "{ring}[{}]",
                    outline
                        .code
                        .part_with(whole.span(), &[mark.to(format!("{place}[{}]", mark.text()))])
                )))
        };
        found.push(
            sums.iter()
                .filter_map(turned)
                .chain([home.opened_with(&(outline.say.table(&ring, &order) + &more))])
                .collect(),
        );
    }
    Some(())
}
