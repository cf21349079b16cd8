//! Changes of one sign, number or name.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Found, Subject, each_and_all, permuted, walk};
use crate::source::{Edit, Node, Role, Variable, words};

/// Adds each edit, and then those that are alike: on one line, in one function, and in the source.
fn with_their_like<'a>(
    found: &mut Found,
    edits: impl IntoIterator<Item = (Node<'a>, String)>,
) -> Option<()> {
    let mut alike = BTreeMap::<_, Vec<Edit>>::new();
    for (node, text) in edits {
        let parent = node.parent()?;
        let beside = parent.children().last().filter(|_| parent.is(Role::Binary)).map(Node::text);
        let function = node.within(Role::Function).map(Node::line);
        for place in [(function, Some(node.line())), (function, None), (None, None)] {
            let likeness = (
                place,
                node.text(),
                text.clone(),
                parent.kind(),
                parent.operator().map(Node::text),
                beside,
            );
            alike.entry(likeness).or_default().push(node.to(&text));
        }
        found.push(vec![node.to(text)]);
    }
    alike.values_mut().for_each(Vec::dedup);
    found.extend(alike.into_values().filter(|edits| (2..=4).contains(&edits.len())));
    Some(())
}

/// Each word of a group may stand for another of it.
fn exchanged(subject: &Subject, groups: &[&'static str], found: &mut Found) -> Option<()> {
    let is_in_use = |leaf: &Node| {
        let is_sign = leaf
            .parent()
            .is_some_and(|at| [Role::Binary, Role::Unary, Role::Assignment].contains(&at.role()));
        leaf.pieces().next().is_none() && (is_sign || leaf.text().starts_with(char::is_alphabetic))
    };
    let edits = subject.code.root().nodes().filter(is_in_use).flat_map(|leaf| {
        let own =
            groups.iter().filter(move |group| group.split(' ').any(|word| word == leaf.text()));
        own.flat_map(|group| group.split(' '))
            .filter(move |word| *word != leaf.text())
            .map(move |word| (leaf, word.into()))
    });
    with_their_like(found, edits)
}

pub(super) fn boundaries(subject: &Subject, found: &mut Found) -> Option<()> {
    exchanged(
        subject,
        &[&["< <=", "> >=", ".. ..=", "&& ||", "and or"], subject.emit.confused].concat(),
        found,
    )?;
    // A walk that takes the later of two equals can be right, but that is seldom what was meant.
    let choices = walk::choices(subject);
    let loosens = |edit: &Edit| {
        edit.text.ends_with('=')
            && choices
                .iter()
                .any(|(test, _)| test.operator().is_some_and(|sign| sign.span() == edit.span))
    };
    found.0.retain(|(edits, _)| !edits.iter().any(loosens));
    Some(())
}

pub(super) fn signs(subject: &Subject, found: &mut Found) -> Option<()> {
    for node in subject.code.all(Role::Assignment).filter(|node| node.text().ends_with("++")) {
        let is_read = node.parent().is_some_and(|at| !at.is(Role::Statement) && !at.is_loop());
        found.extend(
            is_read.then(|| vec![node.to(format!("++{}", node.text().trim_end_matches('+')))]),
        );
    }
    let groups = [
        "< <=",
        "> >=",
        "< > == !=",
        "<= >= ==",
        "> <=",
        "< >=",
        "+ -",
        "+ *",
        "/ %",
        "+= -= =",
        "++ --",
        "min max",
        "true false",
    ];
    exchanged(subject, &groups, found)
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
    let is_a_size = |name: &str| {
        let mut uses =
            subject.code.all(Role::Name).filter(|own| own.text() == name).skip(1).peekable();
        uses.peek().is_some()
            && uses.all(|own| {
                own.ancestors().any(|at| {
                    at.kind() == "array_declarator"
                        || at.is(Role::Arguments) && at.text().contains("sizeof")
                        || at.callee() == "fgets"
                })
            })
    };
    let sizes_only = |number: &Node| {
        let owner = number.ancestors().find(|at| !at.is(Role::Binary));
        ["size", "length"].contains(&number.place())
            || owner.is_some_and(|at| {
                at.kind() == "array_declarator"
                    || ["init_declarator", "preproc_def"].contains(&at.kind())
                        && is_a_size(at.name())
            })
    };
    // The parser does not look into a macro.
    for body in subject.code.macros().filter(|body| !sizes_only(body)) {
        let word = words(body.text())
            .next()
            .filter(|word| body.text().starts_with(word))
            .unwrap_or_default();
        let edit = |other: i64| vec![body.to(body.text().replacen(word, &other.to_string(), 1))];
        found.extend(word.parse().into_iter().flat_map(others).map(edit));
    }
    let numbers = subject.code.all(Role::Number).filter(|number| !sizes_only(number));
    let edits = numbers.flat_map(|node| {
        let mut others = Vec::from_iter(node.text().parse().into_iter().flat_map(others));
        // What would only switch an operation off is left to `dropped_operands`.
        let idle: &[i64] = match node.parent().and_then(Node::operator).map_or("", Node::text) {
            "+" | "-" | "+=" | "-=" => &[0, -1],
            "*" | "/" | "%" | "&" => &[0, 1, -1],
            _ => &[],
        };
        others.retain(|other| !idle.contains(other));
        others.dedup();
        others.into_iter().map(move |other| (node, other.to_string()))
    });
    with_their_like(found, edits)
}

fn by_one(
    subject: &Subject,
    found: &mut Found,
    is_chosen: impl Fn(&Variable) -> bool,
) -> Option<()> {
    let is_read = |name: &Node| {
        !name.parent().is_some_and(|at| at.is(Role::Assignment) && at.field("right") != Some(*name))
    };
    let names = subject.uses(subject.code.root()).filter(|(name, variable)| {
        is_read(name) && variable.dimensions == 0 && is_chosen(variable)
    });
    let edits = names.flat_map(|(name, _)| {
        let is_tight = name
            .parent()
            .is_some_and(|at| at.is(Role::Binary) && at.has_operator(&["*", "/", "%", "-", "&"]));
        ["+", "-"].map(|sign| {
            (
                name,
                if is_tight {
                    format!("({} {sign} 1)", name.text())
                } else {
                    format!("{} {sign} 1", name.text())
                },
            )
        })
    });
    with_their_like(found, edits)
}

pub(super) fn clock_or_size_by_one(subject: &Subject, found: &mut Found) -> Option<()> {
    by_one(subject, found, |variable| {
        variable.text() == subject.size || Some(variable.text()) == subject.clock
    })
}

pub(super) fn any_name_by_one(subject: &Subject, found: &mut Found) -> Option<()> {
    by_one(subject, found, |variable| ["int", ""].contains(&variable.kind))
}

/// `n - 1` becomes `n`, `a && b` one of the two, and `!a` just `a`.
pub(super) fn dropped_operands(subject: &Subject, found: &mut Found) -> Option<()> {
    let mut edits = Vec::new();
    for node in subject.code.root().nodes() {
        let is_logic = node.has_operator(&["&&", "||", "and", "or", "!", "not"]);
        let kept = match node.role() {
            Role::Binary | Role::Unary if is_logic => 2,
            Role::Binary if node.has_operator(&["*"]) => 2,
            Role::Binary | Role::Unary if node.has_operator(&["+", "-", "%", "*"]) => 1,
            _ => 0,
        };
        edits.extend(node.children().take(kept).map(|side| (node, side.text().into())));
    }
    with_their_like(found, edits)
}

/// `a + b % 4` becomes `(a + b) % 4`; a sum gets the `% 4` that it lacks, and a gap its `abs`.
pub(super) fn wrapped(subject: &Subject, found: &mut Found) -> Option<()> {
    let (mut edits, code) = (Vec::new(), subject.code);
    for node in code.all(Role::Binary) {
        let &[left, right] = &Vec::from_iter(node.children())[..] else { continue };
        let (start, end) = (node.span().start, node.span().end);
        let bracketed = |from: usize, to: usize| {
            let text = &code.text;
            (node, format!("{}({}){}", &text[start..from], &text[from..to], &text[to..end]))
        };
        let inner = |side: Node<'_>| {
            Vec::from_iter(side.children().filter(|_| side.is(Role::Binary)).map(Node::span))
        };
        if node.has_operator(&["+", "-", "*", "&", "|", "=="]) {
            edits.extend(inner(right).first().map(|first| bracketed(start, first.end)));
            edits.extend(inner(left).last().map(|last| bracketed(last.start, end)));
        }
        let is_whole =
            node.parent().is_some_and(|at| !at.is(Role::Binary) && !at.is(Role::Parentheses));
        if node.has_operator(&["+"]) && is_whole && node.all(Role::Index).next().is_some() {
            edits.push((node, format!("({}) % 4", node.text())));
        }
        if node.has_operator(&["<", "<=", ">", ">=", "+"]) {
            let is_gap = |side: &Node| subject.value(*side).inside().has_operator(&["-"]);
            let gaps = [left, right].into_iter().filter(is_gap);
            found.extend(each_and_all(
                gaps.map(|gap| vec![gap.to(subject.emit.absolute(gap.inside().text()))]),
            ));
        }
    }
    with_their_like(found, edits)
}

/// A count that is never raised or never wraps, and an index that should follow its loop.
pub(super) fn counters(subject: &Subject, found: &mut Found) -> Option<()> {
    for raised in subject.code.all(Role::Assignment).filter(|node| node.has_operator(&["++", "+="]))
    {
        let name = raised.children().next()?.text();
        found.push(vec![raised.to(format!("{name} = ({name} + 1) % 4"))]);
    }
    for index in subject.code.all(Role::Index) {
        let Some(at) = index.subscript() else { continue };
        let whole = index.indexed();
        if at.is(Role::Name) && whole.place() == "left" && subject.code.language.has_declarations {
            found.push(vec![at.to(format!("{}++", at.text()))]);
            let stores = |line: &Node| line.is(Role::Statement) && line.mentions(at.text());
            let last =
                index.within(Role::Block).and_then(|block| block.children().filter(stores).last());
            found.extend(last.map(|line| vec![line.followed_by(&format!("{} += 1;", at.text()))]));
        }
        let loops = index.ancestors().filter(|owner| owner.is_loop() && at.is(Role::Number));
        for counter in loops.filter_map(|owner| owner.all(Role::Name).next()).take(3) {
            found.extend(["", " - 1"].map(|less| vec![at.to(format!("{}{less}", counter.text()))]));
        }
    }
    Some(())
}

/// Two arguments, two items, two calls, two sides of a difference, or a row and a column.
pub(super) fn swapped_items(subject: &Subject, found: &mut Found) -> Option<()> {
    for node in subject.code.root().nodes() {
        let items = Vec::from_iter(node.children());
        match node.role() {
            Role::Arguments | Role::List if items.len() <= 8 => {
                found.extend(items.windows(2).map(|pair| permuted(pair, &[1, 0])))
            }
            // `drift(walk(a, b), t)` becomes `walk(drift(a, t), b)`.
            Role::Call
                if let Some(inner) =
                    node.arguments().into_iter().next().filter(|at| at.is(Role::Call))
                    && let Some(&first) = inner.arguments().first() =>
            {
                let outer = subject.code.part_with(node.span(), &[inner.to(first.text())]);
                found.push(vec![node.to(subject.code.part_with(inner.span(), &[first.to(outer)]))]);
            }
            Role::Binary if node.has_operator(&["-"]) => {
                found.push(permuted(items.get(..2)?, &[1, 0]))
            }
            Role::Binary if items.first().is_some_and(|row| row.has_operator(&["*"])) => {
                found.push(permuted(&[items[0].children().next()?, *items.get(1)?], &[1, 0]))
            }
            Role::Index if items.first().is_some_and(|array| array.is(Role::Index)) => {
                found.push(permuted(&[items[0].subscript()?, node.subscript()?], &[1, 0]));
            }
            _ => {}
        }
    }
    Some(())
}

pub(super) fn names(subject: &Subject, found: &mut Found) -> Option<()> {
    let root = subject.code.root();
    let variables = subject.uses(root).flat_map(|(name, own)| {
        let others =
            subject.variables.iter().filter(move |other| other.is_like(own) && other.reaches(name));
        // The names that stand nearby are the likeliest.
        let around = name.statement().and_then(Node::parent).unwrap_or(root);
        let is_near = move |other: &&Variable| {
            other.is_parameter() || around.parent().unwrap_or(root).mentions(other.text())
        };
        others.filter(is_near).map(move |other| (name, other.text().into()))
    });
    let members = Vec::from_iter(root.all(Role::Name).filter(|name| {
        name.is_member()
            && name.parent().is_some_and(|at| at.is(Role::Member) && at.place() != "function")
    }));
    let fields = Vec::from_iter(members.iter().map(|name| name.text()).unique());
    let members =
        members.iter().flat_map(|&name| fields.iter().map(move |&field| (name, field.into())));
    with_their_like(found, variables.chain(members))
}

/// One cell for another, or its row for its column, in a call, an index or a whole statement.
pub(super) fn twin_names(subject: &Subject, found: &mut Found) -> Option<()> {
    let twins = subject.twins();
    let is_unit = |node: &Node| {
        [Role::Arguments, Role::Index, Role::Statement, Role::Declaration, Role::If]
            .contains(&node.role())
    };
    for unit in subject.code.root().nodes().filter(is_unit) {
        let uses = Vec::from_iter(subject.uses(unit));
        let is_used = |twin: &Variable| uses.iter().any(|(_, variable)| variable.name == twin.name);
        for old in twins.iter().filter(|pair| pair.iter().all(is_used) && uses.len() <= 16) {
            let is_other = |new: &&[Variable; 2]| {
                new.iter().all(|twin| {
                    twin.reaches(unit)
                        && twin.is_like(&old[0])
                        && old.iter().all(|at| at.name != twin.name)
                })
            };
            for new in twins.iter().filter(is_other).chain([&[old[1], old[0]]]) {
                let edit = |(name, variable): &(Node, &Variable)| {
                    Some(name.to(new[old.iter().position(|twin| twin.name == variable.name)?].text()))
                };
                found.push(uses.iter().filter_map(edit).collect());
            }
        }
    }
    Some(())
}
