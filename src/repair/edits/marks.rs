//! Changes to drifting: what the marks mean, how they turn, and the edges of the maze.

use super::walk::guarded;
use super::{Found, orders, permuted};
use crate::repair::landmarks::{self, Decides};
use crate::repair::outline::Outline;
use crate::repair::phrases::operand;
use crate::source::{Edit, Family, Node, Role};

/// In the order in which they turn.
const MARKS: [char; 4] = ['E', 'W', 'S', 'N'];

/// The marks in a letter or a string that holds nothing else.
pub(in crate::repair) fn marks_in(node: Node<'_>) -> Option<&str> {
    let inner = node.text().trim_start_matches('b').trim_matches(['"', '\'']);
    let is_quoted = node.is(Role::Letter) || node.is(Role::Text);
    Some(inner).filter(|inner| {
        is_quoted && inner.contains(MARKS) && inner.chars().all(|c| "EWSN. ".contains(c))
    })
}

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

/// A move that would leave the maze is not made.
pub fn edges(outline: &Outline, found: &mut Found) -> Option<()> {
    let size = outline.size;
    let inside = |to: &[String], first: usize| {
        let ends = |to: &String| {
            [format!("{to} >= {first}"), format!("{to} {} {size}", ["<", "<="][first])]
        };
        outline.say.all(to.iter().flat_map(ends))
    };
    let is_test = |function: &Node| {
        function.mentions(size)
            && function.text().contains("return")
            && outline.variables.iter().filter(|variable| function.holds(variable.name)).count()
                == 2
    };
    let own_tests =
        Vec::from_iter(outline.code.all(Role::Function).filter(is_test).map(Node::name));
    let tests = |run: &[Node]| {
        let to = Vec::from_iter(
            run.iter().flat_map(|node| node.all(Role::Assignment)).flat_map(destinations),
        );
        let is_move = to.len() == 2
            && to.iter().all(|to| !to.contains(['?', ',']) && to.contains(char::is_alphabetic));
        let own = own_tests.iter().map(|name| format!("{name}({})", to.join(", ")));
        Vec::from_iter(
            own.chain([0, 1].map(|first| inside(&to, first)))
                .filter(|_| is_move && run.iter().all(|node| node.is(Role::Statement))),
        )
    };
    for block in outline.code.all(Role::Block).map(Node::statements) {
        for run in block.chunks(1).chain(block.windows(2)) {
            found.extend(tests(run).iter().map(|test| vec![guarded(outline, test, run)]));
        }
    }
    let guards =
        outline.code.all(Role::If).filter_map(|node| node.field("condition").zip(node.body()));
    // A test that is there, but not of where the move ends.
    for (test, body) in guards.clone() {
        found.extend(tests(&body.statements()).into_iter().map(|new| vec![test.inside().to(new)]));
    }
    let wraps = outline
        .code
        .all(Role::Binary)
        .filter(|node| node.has_operator(&["%"]) && node.text().ends_with(&format!(" {size}")));
    let clamped = |wrap: Node| {
        let sum = wrap.children().next()?.children().next()?.text();
        let (sum, math) = (
            sum.trim_end_matches(size).trim_end_matches([' ', '+']),
            if outline.say.family() == Family::Java { "Math." } else { "" },
        );
        Some(vec![wrap.to(match outline.say.family() {
            Family::C => format!("{sum} < 0 ? 0 : {sum} >= {size} ? {size} - 1 : {sum}"),
            Family::Rust => format!("({sum}).clamp(0, {size} - 1)"),
            _ => format!("{math}max(0, {math}min({size} - 1, {sum}))"),
        })])
    };
    found.each_and_all(wraps.filter_map(clamped));

    // One of the four ways has no test at all.
    for (test, body) in guards.filter(|(test, _)| test.inside().has_operator(&["=="])) {
        let &[only] = &Vec::from_iter(body.all(Role::Assignment))[..] else { continue };
        let (Some(moved), Some(sign)) = (only.children().next(), only.operator()) else { continue };
        let bounds = match sign.text() {
            "--" | "-=" => ["> 0", "> 1"],
            "++" | "+=" => ["< # - 1", "< #"],
            _ => continue,
        };
        let test = test.inside();
        let bounded = |bound: &str| {
            let bound = format!("{} {}", moved.inside().text(), bound.replace('#', size));
            vec![test.to(outline.say.all([test.text().into(), bound]))]
        };
        found.extend(bounds.map(bounded));
    }

    // One side of a test that has the others.
    for test in outline.code.all(Role::Binary).filter(|test| {
        test.has_operator(&["<", "<=", ">", ">="])
            && test.parent().is_some_and(|at| at.is(Role::Binary))
    }) {
        let (to, is_negative) =
            (operand(test.children().next()?), test.parent()?.has_operator(&["||", "or"]));
        let sides = if is_negative {
            ["< 0", "< 1", ">= #", "> #"]
        } else {
            [">= 0", ">= 1", "< #", "<= #"]
        };
        for side in
            sides.map(|side| [test.text().into(), format!("{to} {}", side.replace('#', size))])
        {
            found.push(vec![test.to(if is_negative {
                outline.say.any(side)
            } else {
                outline.say.all(side)
            })]);
        }
    }
    Some(())
}

/// The values that an assignment gives.
fn destinations(assignment: Node) -> Vec<String> {
    match (assignment.field("left"), assignment.field("right")) {
        (Some(left), Some(right)) if assignment.has_operator(&["+="]) => {
            vec![format!("{} + {}", left.text(), right.text())]
        }
        (_, Some(right)) if right.is(Role::List) => {
            right.children().map(|item| item.text().into()).collect()
        }
        (_, right) => right.iter().map(|right| right.text().into()).collect(),
    }
}
