//! The loop test, anew. It stores the state of each time, and looks back in steps of four. So it needs
//! no header, and no reset between cases. It may stand after the moves too, since no chase comes back
//! to the state of time 0.

use itertools::Itertools;

use super::causes::{NO_LOOP_TEST, of_loop_test};
use crate::Verdict::{Caught, Impossible};
use crate::diagnose::sentence::opening;
use crate::repair::exits::{Ending, endings, moves};
use crate::repair::outline::{Outline, verdict_in};
use crate::repair::patch::{Change, Rewritten};
use crate::repair::roles::packed;
use crate::source::flow::Removal;
use crate::source::{Edit, Exit, Node, Role};

/// The call that tells of a repeat at that `time`, and its function, for a test at that place.
pub(super) fn repeats(outline: &Outline, at: Node, time: &str) -> Option<(String, Edit)> {
    let (emit, roles) = (outline.emit, outline.roles?);
    let function = emit.new_name(&["repeats", "is_repeat"]);
    let (table, parts) = (emit.new_name(&["seen", "history", "states"]), roles.cells.concat());
    let tuple = emit.has_tuples.then(|| format!("({})", parts.join(", ")));
    let state = tuple.unwrap_or_else(|| packed(&parts, |_| roles.bound));
    // It goes before the whole function or class; but Java has nothing outside a class.
    let around = at.ancestors().collect_vec().into_iter();
    let home = around.rev().nth(if emit.has_free_functions { 1 } else { 3 })?.with_its_comment();
    let text = emit.fill(emit.repeats?, &[&function, &table]) + "\n";
    Some((format!("{function}({time}, {state})"), home.under(&text)))
}

/// The number in the sentence that these statements have.
pub(in crate::repair) fn printed_step<'a>(
    outline: &Outline<'a>,
    within: Node<'a>,
) -> Option<Node<'a>> {
    use Role::{Binary, Index, Member, Name, Parentheses, Text, Unary};
    let text = within.all(Text).find(|&text| verdict_in(text).is_some())?;
    let is_known = |at: Node| outline.variable(at).is_some() || Some(at.text()) == outline.clock;
    let is_number = |at: &Node<'a>| {
        [Name, Index, Member, Binary, Unary, Parentheses].contains(&at.role())
            && at.all(Name).any(is_known)
            && at.all(Text).next().is_none()
            && at.place() != "function"
            && at.span().start > text.span().start
    };
    let statement = text.ancestors().take_while(|at| within.holds(*at)).find(|at| at.stands_free());
    statement.unwrap_or(within).nodes().find(is_number).map(Node::inside)
}

pub(super) fn rewrites(outline: &Outline) -> Vec<Change> {
    let all = endings(outline);
    let of = |verdict| all.iter().filter(move |ending| ending.verdict == Some(verdict));
    let missing = of(Caught).take(1).filter(|_| of(Impossible).next().is_none());
    let replaced = of(Impossible).filter_map(|old| replaced(outline, &all, old));
    replaced.chain(missing.filter_map(|catch| added(outline, catch))).collect()
}

fn replaced<'a>(outline: &'a Outline<'a>, all: &[Ending<'a>], old: &Ending<'a>) -> Option<Change> {
    let body = old.branch.body;
    let (test, function) = repeats(outline, body, outline.clock?)?;
    let mut removal = Removal { definitions: vec![function], ..Removal::default() };
    // It may print the time of the first visit, which is no longer stored.
    let catch = all.iter().find(|ending| ending.verdict == Some(Caught));
    let right = catch.and_then(|catch| printed_step(outline, catch.branch.body)).map(Node::text);
    let step = printed_step(outline, body).zip(right).filter(|(own, right)| own.text() != *right);
    let step = step.map(|(own, right)| (own, own.to(right)));

    // The search that the test stands in goes too, as far as it holds nothing else.
    let others = all.iter().filter(|own| own.verdict.is_some() && own.branch.body != body);
    let is_only_the_test = |&node: &Node<'a>| {
        let has_other = others.clone().any(|other| node.holds(other.branch.body));
        outline.played().iter().any(|at| at.holds(node)) && !has_other && !moves(outline, node)
    };
    let around = [old.chain].into_iter().chain(old.chain.ancestors()).take_while(is_only_the_test);
    let whole = around.filter(|at| at.stands_free()).last();
    if let Some(whole) = whole.filter(|&at| at != old.chain || at.branches().len() > 1) {
        let is_kept = |at: &Node| at.exit() != Some(Exit::Break) || at.left_by() == outline.step;
        let edit = |at: Node| step.clone().filter(|own| at.holds(own.0)).map(|own| own.1);
        let own = |at: Node| outline.code.part_with(at.span(), edit(at).as_slice());
        let action = body.statements().into_iter().filter(is_kept).map(own).join("\n");
        removal.new.push((whole, whole.under(&outline.emit.when(&test, &action))));
        removal.gone.push(whole);
    } else {
        removal.new.extend([(old.branch.test?, old.test().to(test))].into_iter().chain(step));
    }
    let (swept, cell) = (outline.swept(&removal), &outline.roles?.cells[0][0]);
    let (cause, place) = of_loop_test(outline, &swept.dead).unzip();
    let is_key = |at: &Node| outline.is_in_step(*at) && at.nodes().any(|own| own.text() == cell);
    let key = swept.dead.iter().copied().filter(is_key).min_by_key(|at| at.span().start);
    let places = [place, key.filter(|at| at.body().is_none()), Some(old.test())];
    let places = places.into_iter().flatten().collect_vec();
    Some(Change::rewrite(Rewritten::LoopTest, swept.edits, cause, &places))
}

/// A missing test does what the catch does, in other words.
fn added<'a>(outline: &'a Outline<'a>, catch: &Ending<'a>) -> Option<Change> {
    let (test, function) = repeats(outline, catch.chain, outline.clock?)?;
    let old = catch.branch.body.statements().iter().map(|at| at.lifted(*at)).join("\n");
    let action = old.replace(opening(Caught), opening(Impossible));
    let edits = vec![function, catch.chain.followed_by(&outline.emit.when(&test, &action))];
    let change = Change::rewrite(Rewritten::LoopTest, edits, Some(NO_LOOP_TEST), &[catch.chain]);
    (action != old && outline.sentences(Impossible).next().is_none()).then_some(change)
}
