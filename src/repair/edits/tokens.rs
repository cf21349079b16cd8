//! Changes of one sign, number or name.

use std::collections::BTreeMap;

use super::{Found, permuted};
use crate::repair::outline::Outline;
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role, pattern};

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
fn exchanged(outline: &Outline, groups: &[&'static str], found: &mut Found) -> Option<()> {
    let is_in_use = |leaf: &Node| {
        let is_sign = leaf
            .parent()
            .is_some_and(|at| [Role::Binary, Role::Unary, Role::Assignment].contains(&at.role()));
        leaf.pieces().next().is_none() && (is_sign || leaf.text().starts_with(char::is_alphabetic))
    };
    let edits = outline.code.root().nodes().filter(is_in_use).flat_map(|leaf| {
        let own =
            groups.iter().filter(move |group| group.split(' ').any(|word| word == leaf.text()));
        own.flat_map(|group| group.split(' '))
            .filter(move |word| *word != leaf.text())
            .map(move |word| (leaf, word.into()))
    });
    with_their_like(found, edits)
}

pub fn boundaries(outline: &Outline, found: &mut Found) -> Option<()> {
    exchanged(outline, &["< <=", "> >=", ".. ..=", "&& ||", "and or"], found)?;
    // A walk that takes the later of two equals can be right, but that is seldom what was meant.
    let choices = outline.choices();
    let loosens = |edit: &Edit| {
        edit.text.ends_with('=')
            && choices
                .iter()
                .any(|(test, _)| test.operator().is_some_and(|sign| sign.span() == edit.span))
    };
    found.changes.retain(|edits| !edits.iter().any(loosens));
    Some(())
}

pub fn signs(outline: &Outline, found: &mut Found) -> Option<()> {
    for node in outline.code.all(Role::Assignment).filter(|node| node.text().ends_with("++")) {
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
    ];
    let own: &[&str] = if outline.say.is_python() {
        &["/ //", "* **", "is ==", "True False"]
    } else {
        &["true false"]
    };
    exchanged(outline, &[&groups, own].concat(), found)
}

pub fn numbers(outline: &Outline, found: &mut Found) -> Option<()> {
    let others = |number: i64| match number {
        -2..=2 => vec![-1, 0, 1, number + 1],
        3..=9 => vec![number - 1, number + 1, 4, 1],
        10..=29 => vec![30, 32, 100, 1_000_000],
        90..=110 => vec![100, 101, number - 1, number + 1],
        _ => vec![100, 1_000_000],
    };
    // The parser does not look into a macro.
    for constant in pattern(r"(?m)^#\s*define\s+\w+\s+(\d+)\b").captures_iter(&outline.code.text) {
        let number = constant.get(1)?;
        let edit = |other: i64| vec![Edit { span: number.range(), text: other.to_string() }];
        found.extend(number.as_str().parse().into_iter().flat_map(others).map(edit));
    }
    let numbers = outline
        .code
        .all(Role::Number)
        .filter(|number| !["size", "length"].contains(&number.place()));
    let edits = numbers.flat_map(|node| {
        let mut others = Vec::from_iter(node.text().parse().into_iter().flat_map(others));
        others.dedup();
        others.into_iter().map(move |other| (node, other.to_string()))
    });
    with_their_like(found, edits)
}

fn by_one(
    outline: &Outline,
    found: &mut Found,
    is_chosen: impl Fn(&Variable) -> bool,
) -> Option<()> {
    let is_read = |name: &Node| {
        !name.parent().is_some_and(|at| at.is(Role::Assignment) && at.field("right") != Some(*name))
    };
    let names = outline.uses(outline.code.root()).filter(|(name, variable)| {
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

pub fn clock_or_size_by_one(outline: &Outline, found: &mut Found) -> Option<()> {
    by_one(outline, found, |variable| {
        variable.text() == outline.size || Some(variable.text()) == outline.clock
    })
}

pub fn any_name_by_one(outline: &Outline, found: &mut Found) -> Option<()> {
    by_one(outline, found, |variable| ["int", ""].contains(&variable.kind))
}

/// `n - 1` becomes `n`, `a && b` one of the two, and `!a` just `a`.
pub fn dropped_operands(outline: &Outline, found: &mut Found) -> Option<()> {
    let mut edits = Vec::new();
    for node in outline.code.root().nodes() {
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
pub fn wrapped(outline: &Outline, found: &mut Found) -> Option<()> {
    let (mut edits, code) = (Vec::new(), outline.code);
    let absolute = |gap: &str| match outline.say.family() {
        Family::Java => format!("Math.abs({gap})"),
        Family::Rust => format!("({gap}).abs()"),
        _ => format!("abs({gap})"),
    };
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
            let is_gap = |side: &Node| outline.value(*side).inside().has_operator(&["-"]);
            let gaps = [left, right].into_iter().filter(is_gap);
            found.each_and_all(gaps.map(|gap| vec![gap.to(absolute(gap.inside().text()))]));
        }
    }
    with_their_like(found, edits)
}

/// A count that is never raised or never wraps, and an index that should follow its loop.
pub fn counters(outline: &Outline, found: &mut Found) -> Option<()> {
    for raised in outline.code.all(Role::Assignment).filter(|node| node.has_operator(&["++", "+="]))
    {
        let name = raised.children().next()?.text();
        found.push(vec![raised.to(format!("{name} = ({name} + 1) % 4"))]);
    }
    for index in outline.code.all(Role::Index) {
        let Some(at) = subscript(index) else { continue };
        let whole = index.ancestors().take_while(|at| at.is(Role::Index)).last().unwrap_or(index);
        if at.is(Role::Name) && whole.place() == "left" && !outline.say.is_python() {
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

/// What stands between the brackets.
fn subscript(index: Node<'_>) -> Option<Node<'_>> {
    index
        .children()
        .last()?
        .nodes()
        .find(|at| at.is_named() && at.kind() != "subscript_argument_list")
}

/// Two arguments, two items, two sides of a difference, or a row and a column.
pub fn swapped_items(outline: &Outline, found: &mut Found) -> Option<()> {
    for node in outline.code.root().nodes() {
        let items = Vec::from_iter(node.children());
        match node.role() {
            Role::Arguments | Role::List if items.len() <= 8 => {
                found.extend(items.windows(2).map(|pair| permuted(pair, &[1, 0])))
            }
            Role::Binary if node.has_operator(&["-"]) => {
                found.push(permuted(items.get(..2)?, &[1, 0]))
            }
            Role::Binary if items.first().is_some_and(|row| row.has_operator(&["*"])) => {
                found.push(permuted(&[items[0].children().next()?, *items.get(1)?], &[1, 0]))
            }
            Role::Index if items.first().is_some_and(|array| array.is(Role::Index)) => {
                found.push(permuted(&[subscript(items[0])?, subscript(node)?], &[1, 0]));
            }
            _ => {}
        }
    }
    Some(())
}

pub fn names(outline: &Outline, found: &mut Found) -> Option<()> {
    let root = outline.code.root();
    let variables = outline.uses(root).flat_map(|(name, own)| {
        let others =
            outline.variables.iter().filter(move |other| other.is_like(own) && other.reaches(name));
        others.map(move |other| (name, other.text().into()))
    });
    let members = Vec::from_iter(root.all(Role::Name).filter(|name| {
        name.is_member()
            && name.parent().is_some_and(|at| at.is(Role::Member) && at.place() != "function")
    }));
    let mut fields = Vec::from_iter(members.iter().map(|name| name.text()));
    fields.sort_unstable();
    fields.dedup();
    let members =
        members.iter().flat_map(|&name| fields.iter().map(move |&field| (name, field.into())));
    with_their_like(found, variables.chain(members))
}

/// Variables that are declared side by side, as the row and the column of a cell are.
pub(super) fn twins<'a>(outline: &Outline<'a>) -> Vec<[Variable<'a>; 2]> {
    let pairs = outline.variables.windows(2).map(|pair| [pair[0], pair[1]]);
    // Of four in one declaration, the middle two are no pair.
    let is_astride = |one: &Variable| {
        let together =
            Vec::from_iter(outline.variables.iter().filter(|other| other.owner == one.owner));
        together.len() % 2 == 0
            && together.iter().skip(1).step_by(2).any(|second| second.name == one.name)
    };
    pairs
        .filter(|[one, other]| {
            one.is_like(other) && other.name.line() <= one.name.line() + 1 && !is_astride(one)
        })
        .collect()
}

/// One cell for another, or its row for its column, in a call, an index or a whole statement.
pub fn twin_names(outline: &Outline, found: &mut Found) -> Option<()> {
    let twins = twins(outline);
    let is_unit = |node: &Node| {
        [Role::Arguments, Role::Index, Role::Statement, Role::Declaration, Role::If]
            .contains(&node.role())
    };
    for unit in outline.code.root().nodes().filter(is_unit) {
        let uses = Vec::from_iter(outline.uses(unit));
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
