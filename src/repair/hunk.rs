//! One change of a patch, with its lines and its cause.

use itertools::Itertools;

use super::effect::Effect;
use super::patch::{Change, Patch, Rewritten};
use super::places::Evidence;
use super::thresholds::{LONGEST_QUOTE, MOST_LINES};
use crate::source::{Code, Edit, Node, Role, pattern};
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
    let all = &patch.changes;
    let order = (0..all.len()).sorted_by_key(|&at| lines(code, &all[at])).collect_vec();
    let with_first = |count: usize| {
        let changes = order[..count].iter().sorted().map(|&at| all[at].clone()).collect();
        code.text_with(&Patch { changes }.edits())
    };
    let hunk = |(done, change): (usize, &Change)| Hunk {
        kind: change.kind,
        evidence: change.rewrites().map_or(Evidence::Patch, |_| Evidence::Rewrite),
        lines: lines(code, change),
        cause: cause(code, change),
        texts: [done, done + 1].map(with_first),
    };
    order.iter().map(|&at| &all[at]).enumerate().map(hunk).collect()
}

/// A header only serves the others.
fn own_edits(change: &Change) -> impl Iterator<Item = &Edit> + Clone {
    change.edits.iter().filter(|edit| !edit.text.starts_with("#include"))
}

fn lines(code: &Code, change: &Change) -> Vec<usize> {
    let start = |edit: &Edit| edit.span.end - code.text[edit.span.clone()].trim_start().len();
    let is_small = change.rewrites().is_none() || change.places.is_empty();
    let own = own_edits(change).filter(|_| is_small).map(start);
    let all = own.chain(change.places.iter().copied()).map(|at| code.line_at(at));
    all.chain(other_side(code, &change.edits)).unique().take(MOST_LINES).collect()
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
    let (mut effects, part) = (change.effects.clone(), change.rewrites());
    if part == Some(Rewritten::LoopTest) {
        effects.iter_mut().for_each(|effect| *effect = effect.of_a_loop_test());
    }
    let own = change.cause.clone().filter(|own| own.1.is_none_or(|at| effects.contains(&at)));
    let (own, Some(part)) = (own.clone().map(|own| own.0), part) else {
        return own.map_or_else(|| of_a_small_edit(code, change), |own| own.0);
    };
    let name = match part {
        Rewritten::Walk => text!("The walk is written anew.", "重写了行走的部分。"),
        Rewritten::LoopTest => text!("The loop test is written anew.", "重写了判重。"),
        Rewritten::Endings => {
            text!("The tests that end a chase are written anew.", "重写了结束追赶的判断。")
        }
    };
    // What its own cause accounts for is not said twice.
    let told = [Effect::FalseLoop, Effect::MissedLoop, Effect::NoGivingUp];
    effects.retain(|effect| own.is_none() || !told.contains(effect));
    effects.truncate(if part == Rewritten::Endings { 2 } else { usize::from(own.is_none()) });
    let clauses = effects.into_iter().map(Effect::clause);
    let clauses = clauses.reduce(|one, other| text!("{one}, and {other}", "{one}，而且{other}"));
    let place = change.places.first().filter(|_| part != Rewritten::Endings);
    let old = match place.and_then(|&at| code.root().nodes().find(|own| own.span().start == at)) {
        _ if own.is_some() => text!("Also", "另外"),
        Some(old) => text!("With `{}`", "按 `{}` 的写法", shortened(old.text())),
        None => text!("With the old ones", "按原来的写法"),
    };
    let effects = clauses.map(|clauses| text!("{old}, {clauses}.", "{old}，{clauses}。"));
    Text::joined([name].into_iter().chain(own).chain(effects))
}

fn of_a_small_edit(code: &Code, change: &Change) -> Text {
    let (clause, mut edits) = (change.effects.first().map(|own| own.clause()), own_edits(change));
    let Some((so, first)) = clause.zip(edits.clone().next()) else {
        return text!("It fails only in a judge's build.", "只有按评测机的方式编译才会出错。");
    };
    let old = |edit: &Edit| code.text[edit.span.clone()].trim();
    let is_put_back = |line: &str| own_edits(change).any(|new| new.text.contains(line));
    let moved = edits.find(|own| own.text.is_empty() && old(own).lines().take(1).any(is_put_back));
    let is_statement = first.text.contains('\n') || first.text.trim_end().ends_with([';', '}']);
    if let Some(old) = moved.map(old).map(shortened) {
        text!("`{old}` stands in the wrong place, so {so}.", "`{old}` 的位置不对，所以{so}。")
    } else if first.span.is_empty() && is_statement {
        text!("`{}` is missing, so {so}.", "少了 `{}`，所以{so}。", shortened(&first.text))
    } else if first.text.is_empty() && old(first).len() > "else".len() {
        let old = shortened(old(first));
        text!("`{old}` does not belong here: with it, {so}.", "这里不该有 `{old}`：有了它，{so}。")
    } else {
        text!(
            "With `{}`, {so}.",
            "按 `{}` 的写法，{so}。",
            shortened(around(code, &first.span).text())
        )
    }
}

/// The smallest expression around a span that says something.
fn around<'a>(code: &'a Code, span: &std::ops::Range<usize>) -> Node<'a> {
    let holds = |node: &Node| node.span().start <= span.start && span.end <= node.span().end;
    let is_compared = |at: Node| at.sides(&["<", "<=", ">", ">=", "==", "!="]).is_some();
    let is_telling = |node: &Node| match node.role() {
        Role::Text | Role::Jump => true,
        Role::Arguments | Role::Parentheses | Role::Letter | Role::Unary => false,
        _ if ["subscript_argument_list", "comma_expression"].contains(&node.kind()) => false,
        _ => node.children().next().is_some() && !node.parent().is_some_and(is_compared),
    };
    code.root().nodes().filter(holds).rfind(is_telling).unwrap_or(code.root())
}

fn shortened(code: &str) -> String {
    let line = pattern(r"\n|\s#|[\s;{]//").split(code.trim()).next().unwrap_or_default();
    let line = line.trim_end_matches([' ', '{', ':', ';']).split_whitespace().join(" ");
    clipped(&visible(line.as_bytes()), LONGEST_QUOTE)
}
