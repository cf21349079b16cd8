//! Changes to what a state holds, and to how states are stored and compared.

use itertools::Itertools;

use super::{Found, Subject, each_and_all};
use crate::Verdict;
use crate::repair::exits;
use crate::repair::outline::verdict_in;
use crate::repair::roles::whole;
use crate::source::{Edit, Node, Role, words};
use crate::text::{Text, listed};

/// Expressions that pack a state into one number or one string.
pub(super) fn keys<'a>(subject: &Subject<'a>) -> Vec<Node<'a>> {
    let is_key = |node: &Node| {
        let is_whole = node
            .ancestors()
            .find(|at| !at.is(Role::Parentheses))
            .is_some_and(|at| !at.has_operator(PACKING) || !at.is(Role::Binary));
        let is_distance = node.all(Role::Binary).any(|part| part.has_operator(&["-"]));
        let is_sentence = node.nodes().any(|part| verdict_in(part).is_some());
        let is_mark = node.has_operator(&["%"]) && node.text().ends_with('4');
        is_whole
            && node.has_operator(PACKING)
            && terms(*node).len() > if node.text().contains("\"\"") { 1 } else { 2 }
            && !(is_distance || is_sentence || is_mark)
    };
    subject.code.all(Role::Binary).filter(is_key).collect()
}

/// Sums with a large factor in them, which may be one round of a hash.
pub(super) fn hashes<'a>(subject: &Subject<'a>) -> Vec<Node<'a>> {
    let is_large = |side: &Node<'a>| {
        let text = subject.code.macro_named(side.text()).unwrap_or(subject.value(*side).text());
        text.trim()
            .trim_end_matches(['L', 'U', 'l', 'u'])
            .parse()
            .is_ok_and(|factor: u64| factor >= 8)
    };
    let scales =
        |node: &Node<'a>| node.sides(&["*"]).is_some_and(|sides| sides.iter().any(is_large));
    let whole = |node: Node<'a>| {
        node.ancestors()
            .take_while(|at| at.is(Role::Parentheses) || at.sides(PACKING).is_some())
            .last()
    };
    let moves = |node: &Node<'a>| node.statement().is_some_and(|line| exits::moves(subject, line));
    subject
        .code
        .all(Role::Binary)
        .filter(scales)
        .filter_map(whole)
        .filter(|node| !moves(node))
        .collect()
}

const PACKING: &[&str] = &["+", "*", "<<", "|", "^", "%"];

/// What a key is made of, without its factors and separators.
fn terms(key: Node<'_>) -> Vec<Node<'_>> {
    let is_phase = key.has_operator(&["%"])
        && key.children().next().is_some_and(|at| !at.is(Role::Parentheses));
    match key.role() {
        Role::Number | Role::Text | Role::Letter => Vec::new(),
        Role::Binary if key.has_operator(&["%", "<<"]) && !is_phase => {
            key.children().take(1).flat_map(terms).collect()
        }
        Role::Binary if key.has_operator(PACKING) && !is_phase => {
            key.children().flat_map(terms).collect()
        }
        Role::Parentheses => key.children().flat_map(terms).collect(),
        _ => vec![key],
    }
}

/// `t` becomes `t % 4`, and so does `t % 2`.
pub(super) fn phase(subject: &Subject, found: &mut Found) -> Option<()> {
    let clock = subject.clock?;
    // Two times are compared, where their phases should be.
    let time = words(clock).next_back()?;
    for test in subject.code.all(Role::Binary).filter(|test| test.has_operator(&["==", "!="])) {
        let phases = test.children().map(|side| side.to(format!("{} % 4", side.operand())));
        found.extend(test.mentions(time).then(|| phases.collect()));
    }
    let is_stored = |name: &Node| {
        name.text() == clock
            && name.is_named()
            && !name.is_member()
            && name
                .parent()
                .is_some_and(|at| !at.is(Role::Assignment) || at.field("right") == Some(*name))
    };
    let phase = |name: Node| match name
        .parent()
        .filter(|at| at.is(Role::Binary) && at.has_operator(&["%", "&"]))
    {
        Some(old) => old.to(format!("{clock} % 4")),
        None => name.to(format!("{clock} % 4")),
    };
    let uses = Vec::from_iter(subject.step?.body()?.nodes().filter(is_stored));
    for &name in &uses {
        let around = |name: &Node<'_>| name.parent().map(|at| at.text().to_owned());
        found.push(vec![phase(name)]);
        found.push(
            uses.iter()
                .filter(|other| around(other) == around(&name))
                .map(|&other| phase(other))
                .collect(),
        );
    }
    Some(())
}

/// What a state that is made of `parts` lacks.
fn lacking(subject: &Subject, parts: &[Node]) -> Option<Vec<String>> {
    let has = |text: &str| {
        parts.iter().any(|&part| {
            subject.value(part).nodes().chain(part.nodes()).any(|node| node.text() == text)
        })
    };
    let (cells, clock) = (&subject.roles?.cells, subject.clock?);
    let wholes = Vec::from_iter(cells.iter().filter_map(|cell| whole(cell)).map(String::from));
    let is_whole = parts.iter().any(|part| wholes.iter().any(|cell| cell == part.text()));
    let wanted = if is_whole { wholes } else { cells.concat() };
    wanted.iter().any(|part| has(part)).then_some(())?;
    let through = |part: &Node| {
        part.all(Role::Name).any(|name| subject.value(name).nodes().any(|at| at.text() == clock))
    };
    let phase = (!has(clock) && !parts.iter().any(through)).then(|| format!("{clock} % 4"));
    Some(wanted.into_iter().filter(|part| !has(part)).chain(phase).collect())
}

fn leaves_out(parts: &[String]) -> Text {
    let parts = listed(parts.iter().map(|part| format!("`{part}`")));
    text!(
        "The state leaves out {parts}, so a new state is taken for a repeat.",
        "状态里漏掉了 {parts}，所以没出现过的状态被当成了重复。"
    )
}

/// A key is written anew, so that no two states can share it.
pub(super) fn safe_keys(subject: &Subject, found: &mut Found) -> Option<()> {
    let (mut all, mut cause) = (Vec::new(), None);
    for key in keys(subject) {
        let is_field = |term: &Node| {
            term.text() != subject.size && !subject.value(*term).is(Role::Number)
                || subject.roles.is_some_and(|roles| roles.coordinates().contains(&term.text()))
        };
        let fields = Vec::from_iter(terms(key).into_iter().filter(is_field));
        let more = lacking(subject, &fields).unwrap_or_default();
        cause.get_or_insert_with(|| match more.is_empty() {
            true => text!(
                "This key can be the same for two different states.",
                "两个不同的状态可能算出同一个键。"
            ),
            false => leaves_out(&more),
        });
        let is_text = key.all(Role::Text).next().is_some() || key.text().contains("str");
        let text = if is_text {
            let wrapper = fields
                .first()
                .filter(|first| first.is(Role::Call))
                .and_then(|call| call.field("function"))
                .map(Node::text);
            let more = more
                .iter()
                .map(|part| wrapper.map_or(part.clone(), |wrapper| format!("{wrapper}({part})")));
            Vec::from_iter(fields.iter().map(|&field| field.operand()).chain(more))
                .join(" + \",\" + ")
        } else {
            // A cell that is one number is below 1,024, and a coordinate below 32.
            let parts =
                Vec::from_iter(fields.iter().map(|field| field.text().to_owned()).chain(more));
            let is_phase =
                |part: &String| part.ends_with("% 4") || part.ends_with("%4") || part.contains('&');
            let room = |part: &String| {
                if is_phase(part) {
                    4
                } else if parts.len() <= 3 {
                    1024
                } else {
                    32
                }
            };
            let packed = |sum: String, part: &String| {
                let part = if part.contains('&') { format!("({part})") } else { part.clone() };
                format!(
                    "{} * {} + {part}",
                    if sum.contains(' ') { format!("({sum})") } else { sum },
                    room(&part)
                )
            };
            let Some((first, rest)) = parts.split_first() else { continue };
            rest.iter().fold(first.clone(), packed)
        };
        all.push(vec![key.to(text)]);
    }
    found.because(cause?, each_and_all(all));
    Some(())
}

/// A list, a tuple or an index gets the parts of a state that it lacks.
pub(super) fn longer_states(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, clock) = (subject.step?, subject.clock?);
    let lists = step.nodes().filter(|node| {
        (node.is(Role::List) || node.is(Role::Arguments)) && node.children().count() > 1
    });
    for list in lists {
        let Some(more) =
            lacking(subject, &Vec::from_iter(list.children())).filter(|more| !more.is_empty())
        else {
            continue;
        };
        let copies = step.nodes().filter(|other| {
            other.text() == list.text()
                && other.role() == list.role()
                && !subject.ending(Verdict::Caught).is_some_and(|catch| catch.test().holds(*other))
        });
        let longer = |copy: Node| {
            copy.children()
                .last()
                .map(|last| last.to(format!("{}, {}", last.text(), more.join(", "))))
        };
        let edits = Vec::from_iter(copies.filter_map(longer));
        // A tuple's type names each field, and an array's their number.
        let types = subject.code.root().nodes().filter(|node| {
            node.kind() == "template_type" && ["tuple", "array"].contains(&node.name())
        });
        let wider = |kind: Node| {
            let last = kind.field("arguments")?.children().last()?;
            Some(last.to(last.text().parse().map_or(
                format!("{}{}", last.text(), ", int".repeat(more.len())),
                |count: usize| (count + more.len()).to_string(),
            )))
        };
        found.because(
            leaves_out(&more),
            [edits.clone(), edits.into_iter().chain(types.filter_map(wider)).collect()],
        );
    }
    // A table gets more indexes, unless the test reads two: then each holds half of the state.
    let test = subject.ending(Verdict::Impossible)?.test();
    let tables = subject.uses(test).filter(|(name, _)| {
        name.indexed() != *name
            && name
                .indexed()
                .parent()
                .is_none_or(|at| !at.is(Role::Index) && at.kind() != "subscript_argument_list")
    });
    if let Ok((name, table)) = tables.unique_by(|(name, _)| name.text()).exactly_one()
        && let Some(more) = lacking(subject, &[name.indexed()])
    {
        let sizes = String::from_iter(
            more.iter().map(|part| if part.ends_with("% 4") { "[4]" } else { "[32]" }),
        );
        let uses = subject
            .uses(subject.code.root())
            .filter(|(used, own)| own.name == table.name && used.indexed() != *used);
        let mut edits = Vec::from_iter(uses.map(|(used, _)| {
            Edit::insertion(used.indexed().span().end, format!("[{}]", more.join("][")))
        }));
        let made = subject.definitions.iter().filter(|(target, value)| {
            target.text() == table.text() && value.text().starts_with("new")
        });
        let declared =
            table.name.ancestors().take_while(|at| at.kind() == "array_declarator").last();
        edits.extend(
            made.map(|&(_, value)| value)
                .chain(declared)
                .map(|at| Edit::insertion(at.span().end, &sizes)),
        );
        let kind = table.owner.field("type").filter(|kind| kind.text().ends_with("[]"));
        edits.extend(kind.map(|kind| Edit::insertion(kind.span().end, "[]".repeat(more.len()))));
        found.because(leaves_out(&more), [edits]);
    }
    // A search through the history.
    for test in step
        .all(Role::If)
        .filter_map(|test| test.field("condition"))
        .filter(|test| test.all(Role::Index).next().is_some())
    {
        let Some(search) = test.ancestors().find(|at| at.is_loop() && *at != step) else {
            continue;
        };
        let (time, test) = (search.all(Role::Name).next()?.text(), test.inside());
        let longer = subject.emit.all([test.text().into(), format!("{time} % 4 == {clock} % 4")]);
        found.because(leaves_out(&[format!("{clock} % 4")]), [vec![test.to(longer)]]);
    }
    Some(())
}

/// A function that compares states field by field mixes two up, or has one twice.
pub(super) fn fields(subject: &Subject, found: &mut Found) -> Option<()> {
    for function in subject.code.all(Role::Function) {
        let tests = function
            .all(Role::Binary)
            .filter_map(|test| Some((test, test.sides(&["<", ">", "==", "!="])?)));
        let tests = tests.filter_map(|(test, [one, other])| {
            Some((test, [one.all(Role::Name).next_back()?, other.all(Role::Name).next_back()?]))
        });
        let tests = Vec::from_iter(tests.filter(|(_, names)| names[1].is_member()));
        let classes = subject
            .code
            .all(Role::Class)
            .map(|class| Vec::from_iter(subject.fields(class).into_iter().map(|own| own.text())));
        let all = Vec::from_iter(
            classes
                .filter(|own| tests.iter().any(|(_, names)| own.contains(&names[1].text())))
                .flatten(),
        );
        for (at, (test, [one, other])) in tests.iter().enumerate().filter(|_| tests.len() > 2) {
            let cause = text!(
                "`{}` compares two different fields.",
                "`{}` 比较的是两个不同的字段。",
                test.text()
            );
            found.because(cause, [vec![other.to(one.text())], vec![one.to(other.text())]]);
            let is_repeated = tests[..at].iter().any(|(earlier, _)| earlier.text() == test.text());
            for lost in all.iter().filter(|_| is_repeated) {
                let cause = text!(
                    "`{}` is compared twice, and `{lost}` is left out.",
                    "`{}` 比较了两次，却漏掉了 `{lost}`。",
                    one.text()
                );
                found.because(cause, [vec![one.to(*lost), other.to(*lost)]]);
            }
        }
    }
    Some(())
}

const LOOKUPS: [&str; 5] = ["count", "find", "contains", "containsKey", "contains_key"];

/// The store may be a set, a list or a map, in any language.
fn ways_to_store(store: &str, key: &str) -> Vec<String> {
    let ways = [".insert(#)", ".add(#)", ".append(#)", ".push(#)", "[#] = 1", ".put(#, 1)"];
    ways.map(|way| format!("{store}{}", way.replace('#', key))).to_vec()
}

/// A state is looked for and never stored.
pub(super) fn storing(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, emit) = (subject.step?, subject.emit);
    let statements = step.body()?.statements();
    for &test in statements.iter().filter(|node| node.is(Role::If)) {
        for node in test.field("condition")?.nodes() {
            let stores = match (node.role(), &Vec::from_iter(node.children())[..]) {
                (Role::Index, _) if !node.parent()?.is(Role::Index) => {
                    ["true", "1"].map(|value| format!("{} = {value}", node.text())).to_vec()
                }
                (Role::Binary, [key, store]) if node.has_operator(&["in"]) => {
                    ways_to_store(store.text(), key.text())
                }
                (Role::Call, _) if LOOKUPS.contains(&node.callee()) => {
                    let lookup =
                        node.object().map(Node::text).zip(node.arguments().first().copied());
                    lookup.map_or(Vec::new(), |(store, key)| {
                        ways_to_store(store, key.text().trim_start_matches('&'))
                    })
                }
                _ => Vec::new(),
            };
            let cause =
                text!("The state is looked for, but never stored.", "状态只查找了，却从未记录。");
            found.because(
                cause,
                stores.iter().map(|store| vec![test.followed_by(&emit.statement(store))]),
            );
        }
    }
    Some(())
}
