//! Changes to what a state holds, and to how states are stored and compared.

use super::Found;
use crate::repair::outline::{Outline, terms};
use crate::repair::phrases::{lifted, operand, receiver, renamed};
use crate::source::{Edit, Family, Node, Role, words};

/// `t` becomes `t % 4`, and so does `t % 2`.
pub fn phase(outline: &Outline, found: &mut Found) -> Option<()> {
    let clock = outline.clock?;
    // Two times are compared, where their phases should be.
    let time = words(clock).next_back()?;
    for test in outline.code.all(Role::Binary).filter(|test| test.has_operator(&["==", "!="])) {
        let phases = test.children().map(|side| side.to(format!("{} % 4", operand(side))));
        found.extend(test.mentions(time).then(|| phases.collect()));
    }
    let is_stored = |name: &Node| {
        name.text() == clock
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
    let uses = Vec::from_iter(outline.step?.body()?.all(Role::Name).filter(is_stored));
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

/// What a state that is made of `parts` lacks, for each guess at it.
fn lacking(outline: &Outline, parts: &[Node]) -> Option<Vec<String>> {
    let has = |text: &str| parts.iter().any(|part| part.nodes().any(|node| node.text() == text));
    let (cells, clock) = (outline.cells()?.concat(), outline.clock?);
    cells.iter().any(|cell| has(cell.text())).then_some(())?;
    let is_whole = cells.len() == 2
        && parts.iter().any(|part| cells.iter().any(|cell| cell.text() == part.text()));
    let wanted = if is_whole {
        cells.iter().map(|cell| cell.text().into()).collect()
    } else {
        outline.coordinates()?
    };
    let has_phase = has(clock) || parts.iter().any(|&part| outline.value(part).mentions(clock));
    Some(
        wanted
            .into_iter()
            .filter(|part| !has(part))
            .chain((!has_phase).then(|| format!("{clock} % 4")))
            .collect(),
    )
}

/// A key is written anew, so that no two states can share it.
pub fn safe_keys(outline: &Outline, found: &mut Found) -> Option<()> {
    let mut all = Vec::new();
    for key in outline.keys() {
        let is_field = |term: &Node| {
            term.text() != outline.size && !outline.value(*term).is(Role::Number)
                || outline.coordinates().is_some_and(|all| all.contains(&term.text().into()))
        };
        let fields = Vec::from_iter(terms(key).into_iter().filter(is_field));
        let more = lacking(outline, &fields).unwrap_or_default();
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
            Vec::from_iter(fields.iter().map(|&field| operand(field)).chain(more))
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
    found.each_and_all(all);
    Some(())
}

/// A list, a tuple or an index gets the parts of a state that it lacks.
pub fn longer_states(outline: &Outline, found: &mut Found) -> Option<()> {
    let (step, clock) = (outline.step?, outline.clock?);
    let lists = step.nodes().filter(|node| {
        (node.is(Role::List) || node.is(Role::Arguments)) && node.children().count() > 1
    });
    for list in lists {
        let Some(more) =
            lacking(outline, &Vec::from_iter(list.children())).filter(|more| !more.is_empty())
        else {
            continue;
        };
        let copies = step.nodes().filter(|other| {
            other.text() == list.text()
                && other.role() == list.role()
                && !outline
                    .catch
                    .is_some_and(|test| test.field("condition").is_some_and(|at| at.holds(*other)))
        });
        let longer = |copy: Node| {
            copy.children()
                .last()
                .map(|last| last.to(format!("{}, {}", last.text(), more.join(", "))))
        };
        let edits = Vec::from_iter(copies.filter_map(longer));
        // A tuple's type names each field, and an array's their number.
        let types = outline.code.root().nodes().filter(|node| {
            node.kind() == "template_type" && ["tuple", "array"].contains(&node.name())
        });
        let wider = |kind: Node| {
            let last = kind.field("arguments")?.children().last()?;
            Some(last.to(last.text().parse().map_or(
                format!("{}{}", last.text(), ", int".repeat(more.len())),
                |count: usize| (count + more.len()).to_string(),
            )))
        };
        found.extend([edits.clone(), edits.into_iter().chain(types.filter_map(wider)).collect()]);
    }
    for store in
        outline.variables.iter().filter(|store| !step.holds(store.name) || step.is(Role::Function))
    {
        let uses = Vec::from_iter(
            outline
                .uses(outline.code.root())
                .filter(|(_, used)| used.name == store.name)
                .map(|(name, _)| name),
        );
        let whole = |name: Node<'_>| {
            name.ancestors().take_while(|at| at.is(Role::Index)).last().map(Node::span)
        };
        let indexed = Vec::from_iter(
            uses.iter()
                .filter_map(|name| name.ancestors().take_while(|at| at.is(Role::Index)).last()),
        );
        let is_set = |at: &Node| at.place() == "left" && step.holds(*at);
        if store.kind.contains("set<") || store.kind.contains("map<") {
            // One container for each phase.
            let one = |name: &Node| match name
                .statement()
                .filter(|line| line.text().contains("clear"))
            {
                Some(line) => line.to(format!("for (auto &part : {}) part.clear();", name.text())),
                None => name.to(format!("{}[{clock} % 4]", name.text())),
            };
            found.push(
                uses.iter()
                    .map(one)
                    .chain([store.name.to(format!("{}[4]", store.text()))])
                    .collect(),
            );
        } else if let Some(more) =
            indexed.iter().copied().find(is_set).and_then(|index| lacking(outline, &[index]))
        {
            let sizes = String::from_iter(
                more.iter().map(|part| if part.ends_with("% 4") { "[4]" } else { "[32]" }),
            );
            let append = |span: std::ops::Range<usize>, text: String| Edit {
                span: span.end..span.end,
                text,
            };
            let mut edits = Vec::from_iter(
                uses.iter()
                    .filter_map(|&name| whole(name))
                    .map(|span| append(span, format!("[{}]", more.join("][")))),
            );
            let made = outline.definitions.iter().filter(|(target, value)| {
                target.text() == store.text() && value.text().starts_with("new")
            });
            match outline.say.family() {
                Family::Java => edits.extend(
                    made.map(|(_, value)| append(value.span(), sizes.clone())).chain(
                        store
                            .owner
                            .field("type")
                            .map(|kind| append(kind.span(), "[]".repeat(more.len()))),
                    ),
                ),
                _ => edits.extend(
                    store
                        .name
                        .ancestors()
                        .take_while(|at| at.kind() == "array_declarator")
                        .last()
                        .map(|at| append(at.span(), sizes)),
                ),
            }
            found.push(edits);
        }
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
        found.push(vec![
            test.to(outline.say.all([test.text().into(), format!("{time} % 4 == {clock} % 4")])),
        ]);
    }
    Some(())
}

/// A comparison of one field is repeated for a field that is left out.
pub fn every_field(outline: &Outline, found: &mut Found) -> Option<()> {
    for class in outline.code.all(Role::Class) {
        let fields = outline.fields(class);
        for test in outline.code.all(Role::Binary).filter(|test| test.has_operator(&["==", "!="])) {
            let Some(own) = fields
                .iter()
                .find(|field| test.children().all(|side| side.text().ends_with(*field)))
            else {
                continue;
            };
            let around = test
                .within(Role::Function)
                .filter(|at| at.text().len() < 600)
                .or(test.statement())?;
            for other in fields.iter().filter(|field| {
                around.all(Role::Name).filter(|name| name.text() == **field).count() < 2
            }) {
                let again = |text: &str| renamed(text, &[(own, other)]);
                found.push(vec![match test
                    .statement()
                    .filter(|line| line.is(Role::If) && test.has_operator(&["!="]))
                {
                    Some(line) => line.followed_by(&again(&lifted(line, line))),
                    None => test.to(outline.say.all([test.text().into(), again(test.text())])),
                }]);
            }
        }
    }
    // One coordinate of a catch is not compared.
    let test = outline.catch?.field("condition")?.inside();
    let twins = super::tokens::twins(outline);
    let twin = |side: Node| {
        let pairs = twins.iter().flat_map(|&[first, second]| [(first, second), (second, first)]);
        pairs.rev().find(|(own, _)| own.text() == side.text()).map(|(_, other)| other.text())
    };
    let more = format!("{} == {}", twin(test.children().next()?)?, twin(test.children().last()?)?);
    found.push(vec![test.to(outline.say.all([test.text().into(), more]))]);
    Some(())
}

/// Lists of a state's fields, as in `tie(a, b) < tie(o.a, o.b)`, get the field that they leave out.
pub fn longer_lists(outline: &Outline, found: &mut Found) -> Option<()> {
    for class in outline.code.all(Role::Class) {
        let fields = outline.fields(class);
        let longer = |list: Node| {
            let last = list.children().last()?;
            let own = fields.iter().find(|field| last.mentions(field))?;
            let &[new] = &Vec::from_iter(fields.iter().filter(|field| !list.mentions(field)))[..]
            else {
                return None;
            };
            Some(last.to(format!("{}, {}", last.text(), renamed(last.text(), &[(own, new)]))))
        };
        for function in outline.code.all(Role::Function).filter(|_| fields.len() > 2) {
            found.push(function.all(Role::Arguments).filter_map(longer).collect());
        }
    }
    Some(())
}

/// `a < b && c < d` is no order, and neither is `a < b || c < d`. The first field that differs decides.
pub fn orders_of_states(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "This comparison does not sort states properly, so the container mixes them up or misses one.",
        "这样比较不能给状态排序，容器会把不同的状态当成同一个，或者找不到已有的状态。"
    ));
    let is_order = |function: &Node| words(function.text()).take(4).any(|word| word == "operator");
    for function in outline.code.all(Role::Function).filter(is_order) {
        let tests = function.all(Role::Binary).filter(|test| test.has_operator(&["<"]));
        let sides = |test: Node<'_>| {
            Some([test.children().next()?, test.children().last()?].map(|at| at.text().to_owned()))
        };
        let fields = Vec::from_iter(tests.filter_map(sides));
        let Some((last, rest)) = fields.split_last() else { continue };
        let order = rest.iter().rfold(last.join(" < "), |later, [one, other]| {
            format!("{one} != {other} ? {one} < {other} : {later}")
        });
        found.push(vec![function.field("body")?.to(format!("{{ return {order}; }}"))]);
    }
    Some(())
}

const LOOKUPS: [&str; 5] = ["count", "find", "contains", "containsKey", "contains_key"];

/// The store may be a set, a list or a map, in any language.
fn ways_to_store(store: &str, key: &str) -> Vec<String> {
    let ways = [".insert(#)", ".add(#)", ".append(#)", ".push(#)", "[#] = 1", ".put(#, 1)"];
    ways.map(|way| format!("{store}{}", way.replace('#', key))).to_vec()
}

/// A state is looked for and never stored; or the first one is not.
pub fn storing(outline: &Outline, found: &mut Found) -> Option<()> {
    let (step, say) = (outline.step?, outline.say);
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
                    let lookup = receiver(node).zip(node.arguments().first().copied());
                    lookup.map_or(Vec::new(), |(store, key)| {
                        ways_to_store(store, key.text().trim_start_matches('&'))
                    })
                }
                _ => Vec::new(),
            };
            found.extend(stores.iter().map(|store| vec![test.followed_by(&say.statement(store))]));
        }
    }
    for store in statements
        .iter()
        .filter(|node| node.is(Role::Statement) && node.all(Role::Name).count() > 1)
    {
        let keys = Vec::from_iter(
            store
                .all(Role::Name)
                .filter(|&name| {
                    outline.value(name) != name
                        && outline.variable(name).is_some_and(|key| step.holds(key.name))
                })
                .map(|name| name.to(outline.value(name).text())),
        );
        let first = renamed(&outline.code.part_with(store.span(), &keys), &[(outline.clock?, "0")])
            .replace("0 % 4", "0");
        found.push(vec![step.preceded_by(&first)]);
    }
    Some(())
}
