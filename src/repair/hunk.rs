//! One change of a patch, with its lines and its cause.

use itertools::Itertools;

use super::effect::Effect;
use super::patch::{Change, Patch, Rewritten};
use super::places::Evidence;
use super::thresholds::{LONGEST_QUOTE, MOST_LINES};
use crate::source::{Code, Edit, Node, Role};
use crate::text::{Text, clipped, visible};

pub(crate) struct Hunk {
    pub kind: &'static str,
    pub evidence: Evidence,
    /// The likeliest place of the mistake first.
    pub lines: Vec<usize>,
    pub cause: Text,
    /// The whole source before this change, and after it.
    pub texts: [String; 2],
}

/// In the order of the source.
pub(super) fn hunks(code: &Code, patch: &Patch) -> Vec<Hunk> {
    let order = Vec::from_iter(
        (0..patch.changes.len()).sorted_by_key(|&at| lines(code, &patch.changes[at])),
    );
    let with_first = |count: usize| {
        let changes = order[..count].iter().sorted().map(|&at| patch.changes[at].clone());
        code.text_with(&Patch { changes: changes.collect() }.edits())
    };
    let hunk = |(done, change): (usize, &Change)| Hunk {
        kind: change.kind,
        evidence: change.rewrites().map_or(Evidence::Patch, |_| Evidence::Rewrite),
        lines: lines(code, change),
        cause: cause(code, change),
        texts: [done, done + 1].map(with_first),
    };
    order.iter().map(|&at| &patch.changes[at]).enumerate().map(hunk).collect()
}

fn lines(code: &Code, change: &Change) -> Vec<usize> {
    let places = change.places.iter().map(|&at| code.line_at(at));
    let edits = change.edits.iter().filter(|edit| !edit.text.starts_with("#include"));
    let start = |edit: &Edit| edit.span.end - code.text[edit.span.clone()].trim_start().len();
    let own = edits
        .filter(|edit| change.rewrites().is_none() || !edit.span.is_empty())
        .map(|edit| code.line_at(start(edit)));
    let all = match change.rewrites() {
        Some(_) if !change.places.is_empty() => Vec::from_iter(places),
        _ => own.chain(places).chain(other_side(code, &change.edits)).collect(),
    };
    all.into_iter().unique().take(MOST_LINES).collect()
}

/// A missing statement has no line of its own, but lies between two. The edit starts on one of them.
fn other_side(code: &Code, edits: &[Edit]) -> Option<usize> {
    let [edit] = edits else { return None };
    let own = code.line_at(edit.span.start);
    let line = match edit.text.trim_end_matches([' ', '\t']) {
        text if text.starts_with('\n') => own + 1,
        text if text.ends_with('\n') => own - 1,
        _ => return None,
    };
    let has_code = code.text.lines().nth(line.checked_sub(1)?)?.contains(char::is_alphanumeric);
    (edit.span.is_empty() && has_code).then_some(line)
}

fn cause(code: &Code, change: &Change) -> Text {
    let is_a_loop_test = change.rewrites() == Some(Rewritten::LoopTest);
    let effects = Vec::from_iter(
        change
            .effects
            .iter()
            .map(|&effect| if is_a_loop_test { effect.of_a_loop_test() } else { effect }),
    );
    let holds = |(_, effect): &&(Text, Option<Effect>)| {
        effect.is_none_or(|effect| effects.contains(&effect))
    };
    let own = change.cause.as_ref().filter(holds).map(|(text, _)| text.clone());
    let Some(part) = change.rewrites() else {
        return own.unwrap_or_else(|| of_a_small_edit(code, change));
    };
    let name = match part {
        Rewritten::Walk => text!("The walk is written anew.", "重写了行走的部分。"),
        Rewritten::LoopTest => text!("The loop test is written anew.", "重写了判重。"),
        Rewritten::Endings => text!(
            "The three tests that end a chase are written anew.",
            "重写了结束追赶的三个判断。"
        ),
    };
    // What its own cause accounts for is not said twice.
    let is_told = |effect: &Effect| {
        own.is_some()
            && matches!(effect, Effect::FalseLoop | Effect::MissedLoop | Effect::NoGivingUp)
    };
    let effects = effects
        .iter()
        .filter(|effect| !is_told(effect))
        .take(if part == Rewritten::Endings { 2 } else { usize::from(own.is_none()) });
    let clauses = effects
        .map(|effect| effect.clause())
        .reduce(|one, other| text!("{one}, and {other}", "{one}，而且{other}"));
    let old = match (
        change.places.first().and_then(|&at| quote(code, at..at + 1, part != Rewritten::Endings)),
        &own,
    ) {
        (Some(old), None) if part != Rewritten::Endings => {
            text!("With `{old}`", "按 `{old}` 的写法")
        }
        (_, None) => text!("With the old ones", "按原来的写法"),
        _ => text!("Also", "另外"),
    };
    let effects = clauses.map(|clauses| text!("{old}, {clauses}.", "{old}，{clauses}。"));
    Text::joined([name].into_iter().chain(own).chain(effects))
}

fn of_a_small_edit(code: &Code, change: &Change) -> Text {
    let Some(clause) = change.effects.first().map(|effect| effect.clause()) else {
        return text!("It fails only in a judge's build.", "只有按评测机的方式编译才会出错。");
    };
    let edits =
        Vec::from_iter(change.edits.iter().filter(|edit| !edit.text.starts_with("#include")));
    let (first, short) = (edits[0], |text: &str| shortened(text.trim().trim_end_matches(';')));
    let moved = edits.iter().find(|gone| {
        let text = code.text[gone.span.clone()].trim();
        gone.text.is_empty()
            && edits
                .iter()
                .any(|new| text.lines().next().is_some_and(|line| new.text.contains(line)))
    });
    let is_statement = first.text.contains('\n') || first.text.trim_end().ends_with([';', '}']);
    match moved {
        Some(gone) => {
            let old = short(&code.text[gone.span.clone()]);
            text!(
                "`{old}` stands in the wrong place, so {clause}.",
                "`{old}` 的位置不对，所以{clause}。"
            )
        }
        None if first.span.is_empty() && is_statement => {
            let new = short(&first.text);
            text!("`{new}` is missing, so {clause}.", "少了 `{new}`，所以{clause}。")
        }
        None if first.text.is_empty()
            && code.text[first.span.clone()].trim().len() > "else".len() =>
        {
            let old = short(&code.text[first.span.clone()]);
            text!(
                "`{old}` does not belong here: with it, {clause}.",
                "这里不该有 `{old}`：有了它，{clause}。"
            )
        }
        None => {
            let old = quote(code, first.span.clone(), false).unwrap_or_default();
            text!("With `{old}`, {clause}.", "按 `{old}` 的写法，{clause}。")
        }
    }
}

/// The smallest expression around a span that says something, or with `is_whole` the largest.
fn quote(code: &Code, span: std::ops::Range<usize>, is_whole: bool) -> Option<String> {
    let holds = |node: &Node| node.span().start <= span.start && span.end <= node.span().end;
    let around = Vec::from_iter(code.root().nodes().filter(holds).filter(|node| node.is_named()));
    let is_telling = |node: &&Node| {
        let is_test =
            node.parent().is_some_and(|at| at.sides(&["<", "<=", ">", ">=", "==", "!="]).is_some());
        (node.children().next().is_some() || node.is(Role::Jump))
            && !is_test
            && ![Role::Arguments, Role::Parentheses, Role::Letter, Role::Unary]
                .contains(&node.role())
            && !["subscript_argument_list", "comma_expression"].contains(&node.kind())
            || node.is(Role::Text)
    };
    let node = match is_whole {
        true => around.iter().find(|node| node.span().start == span.start),
        false => around.iter().rev().find(is_telling),
    };
    Some(shortened(node?.text().trim_end_matches(';')))
}

fn shortened(code: &str) -> String {
    let line = code.lines().next().unwrap_or_default().trim_end_matches([' ', '{', ':']);
    clipped(&visible(line.split_whitespace().join(" ").as_bytes()), LONGEST_QUOTE)
}
