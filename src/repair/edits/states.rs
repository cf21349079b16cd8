//! Changes to what a state holds, and to how states are stored and compared.

use itertools::Itertools;

use super::{Found, Subject};
use crate::Verdict;
use crate::repair::exits;
use crate::repair::outline::verdict_in;
use crate::repair::roles::{packed, whole};
use crate::source::{Edit, Node, Role};
use crate::text::{Text, listed};

/// Expressions that pack a state into one number or one string.
pub(super) fn keys<'a>(subject: &Subject<'a>) -> Vec<Node<'a>> {
    let is_key = |&node: &Node| {
        let is_other = |at: Node| at.sides(&["-"]).is_some() || verdict_in(at).is_some();
        let is_mark = node.has_operator(&["%"]) && node.text().ends_with('4');
        let least = if node.text().contains("\"\"") { 2 } else { 3 };
        terms(node).len() >= least && !node.nodes().any(is_other) && !is_mark
    };
    let packs = subject.all(Role::Binary).filter(|at| at.has_operator(PACKING));
    packs.filter(|&at| packing(at).is_none_or(|own| own.inside() == at)).filter(is_key).collect()
}

/// Sums with a large factor in them, which may be one round of a hash.
pub(super) fn hashes<'a>(subject: &Subject<'a>) -> Vec<Node<'a>> {
    let is_large = |side: Node<'a>| {
        let text = subject.code.macro_named(side.text()).unwrap_or(subject.value(side).text());
        text.trim().trim_end_matches(['L', 'U', 'l', 'u']).parse().is_ok_and(|own: u64| own >= 8)
    };
    let scales = |at: &Node<'a>| at.sides(&["*"]).into_iter().flatten().any(is_large);
    let moves = |at: &Node<'a>| at.statement().is_some_and(|line| exits::moves(subject, line));
    subject.all(Role::Binary).filter(scales).filter_map(packing).filter(|at| !moves(at)).collect()
}

/// The largest expression around a node that only packs.
fn packing(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().take_while(|at| at.is(Role::Parentheses) || at.sides(PACKING).is_some()).last()
}

const PACKING: &[&str] = &["+", "*", "<<", "|", "^", "%"];

/// What a key is made of, without its factors and separators.
fn terms(key: Node<'_>) -> Vec<Node<'_>> {
    match (key.role(), key.sides(&["%", "<<"])) {
        (Role::Number | Role::Text | Role::Letter, _) => Vec::new(),
        (_, Some([first, _])) if key.has_operator(&["<<"]) || first.is(Role::Parentheses) => {
            terms(first)
        }
        (Role::Binary, None) if key.has_operator(PACKING) => {
            key.children().flat_map(terms).collect()
        }
        (Role::Parentheses, _) => terms(key.inside()),
        _ => vec![key],
    }
}

/// `t` becomes `t % 4`, and so does `t % 2`.
pub(super) fn phase(subject: &Subject, found: &mut Found) -> Option<()> {
    let clock = subject.clock?;
    let is_set = |at: Node| at.parent().and_then(Node::target) == Some(at);
    let uses = subject.played().into_iter().flat_map(Node::nodes);
    let uses = uses.filter(|&at| at.text() == clock && !at.is_member() && !is_set(at));
    for alike in uses
        .into_group_map_by(|at| at.parent().map(Node::text))
        .into_values()
        .sorted_by_key(|all| all[0].span().start)
    {
        let old = |at: Node<'_>| {
            at.parent()
                .filter(|up| up.sides(&["%", "&"]).is_some())
                .unwrap_or(at)
                .to(format!("{clock} % 4"))
        };
        found.each_and_all(alike.into_iter().map(old));
    }
    Some(())
}

/// What a state that is made of `parts` lacks, if anything.
fn lacking(subject: &Subject, parts: &[Node]) -> Option<Vec<String>> {
    let nodes = parts.iter().flat_map(|&part| subject.value(part).nodes().chain(part.nodes()));
    let has = |text: &str| nodes.clone().any(|node| node.text() == text);
    let (cells, clock) = (&subject.roles?.cells, subject.clock?);
    let wholes = cells.iter().filter_map(|cell| whole(cell)).map(String::from).collect_vec();
    let is_whole = parts.iter().any(|part| wholes.iter().any(|cell| cell == part.text()));
    let wanted = if is_whole { wholes } else { cells.concat() };
    wanted.iter().any(|part| has(part)).then_some(())?;
    let has_phase =
        nodes.clone().flat_map(|at| subject.value(at).nodes()).any(|at| at.text() == clock);
    let phase = (!has(clock) && !has_phase).then(|| format!("{clock} % 4"));
    let all = wanted.into_iter().filter(|part| !has(part)).chain(phase).collect_vec();
    (!all.is_empty()).then_some(all)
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
    let (cells, mut all) = (subject.roles.map(|own| own.coordinates()).unwrap_or_default(), vec![]);
    let is_factor =
        |term: &Node| term.text() == subject.size || subject.value(*term).is(Role::Number);
    for key in keys(subject) {
        let mut fields = terms(key);
        fields.retain(|term| !is_factor(term) || cells.contains(&term.text()));
        let (more, Some(first)) = (lacking(subject, &fields), fields.first()) else { continue };
        let same = text!(
            "This key can be the same for two different states.",
            "两个不同的状态可能算出同一个键。"
        );
        found.cause.get_or_insert(more.as_deref().map_or(same, leaves_out));
        let more = more.into_iter().flatten();
        all.push(key.to(if key.all(Role::Text).next().is_some() || key.text().contains("str") {
            let wrapper = first.field("function").map(Node::text);
            let more =
                more.map(|part| wrapper.map_or(part.clone(), |own| format!("{own}({part})")));
            fields.iter().map(|field| field.operand()).chain(more).join(" + \",\" + ")
        } else {
            let text =
                |at: &Node| if at.has_operator(&["&"]) { at.operand() } else { at.text().into() };
            let parts = fields.iter().map(text).chain(more).collect_vec();
            // A cell that is one number is below 1,024, and a coordinate below 32.
            let is_phase = |part: &str| part.replace(' ', "").ends_with("%4") || part.contains('&');
            let bound = if parts.len() <= 3 { 1024 } else { 32 };
            packed(&parts, |part| if is_phase(part) { 4 } else { bound })
        }));
    }
    found.each_and_all(all);
    Some(())
}

/// A tuple, a table or a search through the history gets the parts of a state that it lacks.
pub(super) fn longer_states(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, clock) = (subject.step?, subject.clock?);
    let catch = subject.ending(Verdict::Caught).map(|catch| catch.test());
    let lists = step.all(Role::List).filter(|&at| catch.is_none_or(|test| !test.holds(at)));
    for list in lists.clone().filter(|list| list.children().count() > 1) {
        let Some(more) = lacking(subject, &list.children().collect_vec()) else { continue };
        let lasts =
            lists.clone().filter(|at| at.text() == list.text()).flat_map(|at| at.children().last());
        let longer = lasts.map(|last| last.to(format!("{}, {}", last.text(), more.join(", "))));
        found.because(leaves_out(&more)).extend([longer.collect()]);
    }
    for test in step.all(Role::If).filter_map(Node::condition) {
        let search = test.ancestors().find(|at| at.is_loop() && *at != step && step.holds(*at));
        let time = search.and_then(|at| at.all(Role::Name).next()).map(Node::text);
        let longer =
            |time| subject.emit.all([test.text().into(), format!("{time} % 4 == {clock} % 4")]);
        found
            .because(leaves_out(&[format!("{clock} % 4")]))
            .each(time.map(|at| test.to(longer(at))));
    }
    // A test that reads two tables has half of the state in each.
    let test = subject.ending(Verdict::Impossible)?.test();
    let is_table =
        |name: Node| name.indexed() != name && name.indexed().within(Role::Index).is_none();
    let tables = subject.uses(test).filter(|own| is_table(own.0)).unique_by(|own| own.0.text());
    let (name, table) = tables.exactly_one().ok()?;
    let more = lacking(subject, &[name.indexed()])
        .filter(|_| lacking(subject, &[test]) == lacking(subject, &[name.indexed()]))?;
    let after = |at: Node, text: &str| Edit::insertion(at.span().end, text);
    let uses = subject
        .uses(subject.code.root())
        .filter(|(at, own)| own.name == table.name && is_table(*at));
    let uses = uses.map(|(at, _)| after(at.indexed(), &format!("[{}]", more.join("]["))));
    let sizes =
        String::from_iter(more.iter().map(|at| if at.ends_with("% 4") { "[4]" } else { "[32]" }));
    let kind = table.owner.field("type").filter(|kind| kind.text().ends_with("[]"));
    let edits = uses.chain(super::sizes::shapes(subject, table).map(|at| after(at, &sizes)));
    let edits = edits.chain(kind.map(|kind| after(kind, &"[]".repeat(more.len()))));
    found.because(leaves_out(&more)).extend([edits.collect()]);
    Some(())
}

/// A function that compares states field by field mixes two up, or has one twice.
pub(super) fn fields<'a>(subject: &Subject<'a>, found: &mut Found) -> Option<()> {
    let names = |test: Node<'a>| {
        let [one, other] =
            test.sides(&["<", ">", "==", "!="])?.map(|at| at.all(Role::Name).next_back());
        Some((test.text(), one?, other.filter(|name| name.is_member())?))
    };
    let all = subject.all(Role::Class).flat_map(|class| subject.fields(class)).collect_vec();
    for function in subject.all(Role::Function) {
        let tests = function.all(Role::Binary).filter_map(names).collect_vec();
        for (at, &(test, one, other)) in tests.iter().enumerate().filter(|_| tests.len() > 2) {
            found.because(text!(
                "`{test}` compares two different fields.",
                "`{test}` 比较的是两个不同的字段。"
            ));
            found.each([other.to(one.text()), one.to(other.text())]);
            for lost in all.iter().filter(|_| tests[..at].iter().any(|own| own.0 == test)) {
                let (own, lost) = (one.text(), lost.text());
                found.because(text!(
                    "`{own}` is compared twice, and `{lost}` is left out.",
                    "`{own}` 比较了两次，却漏掉了 `{lost}`。"
                ));
                found.extend([vec![one.to(lost), other.to(lost)]]);
            }
        }
    }
    Some(())
}

/// A state is looked for and never stored. The store may be a set, a list or a map, in any language.
pub(super) fn storing(subject: &Subject, found: &mut Found) -> Option<()> {
    const LOOKUPS: [&str; 5] = ["count", "find", "contains", "containsKey", "contains_key"];
    const WAYS: [&str; 5] = [".insert(#)", ".add(#)", ".append(#)", "[#] = 1", ".put(#, 1)"];
    found
        .because(text!("The state is looked for, but never stored.", "状态只查找了，却从未记录。"));
    for test in subject.played().into_iter().filter(|node| node.is(Role::If)) {
        let mut add = |text: String| found.each([test.followed_by(&subject.emit.statement(&text))]);
        for node in test.condition()?.nodes() {
            if node.is(Role::Index) && node.indexed() == node {
                [subject.emit.yes, "1"]
                    .iter()
                    .for_each(|yes| add(format!("{} = {yes}", node.text())));
            }
            let call = node
                .arguments()
                .pop()
                .zip(node.object())
                .filter(|_| LOOKUPS.contains(&node.callee()));
            let Some((key, store)) = call.or(node.sides(&["in"]).map(Into::into)) else { continue };
            let key = key.text().trim_start_matches('&');
            WAYS.iter().for_each(|way| add(format!("{}{}", store.text(), way.replace('#', key))));
        }
    }
    Some(())
}
