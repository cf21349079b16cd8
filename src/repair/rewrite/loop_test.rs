//! The loop test, anew. It stores the state of each time, and looks back in steps of four. So it needs
//! no header, and no reset between cases. It may stand after the moves too, since no chase comes back
//! to the state of time 0.

use itertools::Itertools;

use super::causes;
use crate::Verdict;
use crate::diagnose::sentence::opening;
use crate::repair::exits::{Ending, endings, moves};
use crate::repair::outline::{Outline, verdict_in};
use crate::repair::patch::{Change, Rewritten};
use crate::source::flow::Removal;
use crate::source::{Edit, Exit, Node, Role};

/// The call that tells of a repeat at that `time`, and its function, for a test at that place.
pub(super) fn repeats<'a>(
    outline: &Outline<'a>,
    place: Node<'a>,
    time: &str,
) -> Option<(String, (Node<'a>, Edit))> {
    let (emit, roles) = (outline.emit, outline.roles?);
    let (function, table) =
        (emit.new_name(&["repeats", "is_repeat"]), emit.new_name(&["seen", "history", "states"]));
    let packed = |sum: String, part: &str| {
        format!(
            "{} * {} + {part}",
            if sum.contains(' ') { format!("({sum})") } else { sum },
            roles.bound
        )
    };
    let parts = roles.coordinates();
    let state = match emit.has_tuples {
        true => format!("({})", parts.join(", ")),
        false => parts[1..].iter().copied().fold(parts[0].into(), packed),
    };
    // It goes before the whole function or class; but Java has nothing outside a class.
    let mut around = Vec::from_iter(place.ancestors());
    around.truncate(around.len().saturating_sub(if emit.has_free_functions { 1 } else { 3 }));
    let home = around.last()?.with_its_comment();
    let text = emit.fill(emit.repeats?, &[&function, &table]) + "\n";
    Some((format!("{function}({time}, {state})"), (home, home.under(&text))))
}

/// The number in the sentence that these statements have.
pub(super) fn printed_step<'a>(outline: &Outline<'a>, statements: Node<'a>) -> Option<Node<'a>> {
    let text = statements.all(Role::Text).find(|&text| verdict_in(text).is_some())?;
    let is_number = |node: &Node<'a>| {
        let is_value =
            [Role::Name, Role::Index, Role::Member, Role::Binary, Role::Unary, Role::Parentheses]
                .contains(&node.role());
        let is_known = node
            .all(Role::Name)
            .any(|name| outline.variable(name).is_some() || Some(name.text()) == outline.clock);
        is_value
            && is_known
            && node.all(Role::Text).next().is_none()
            && node.place() != "function"
            && node.span().start > text.span().start
    };
    let statement =
        text.ancestors().take_while(|at| statements.holds(*at)).find(|at| at.stands_free());
    let later = statement.unwrap_or(statements).nodes().filter(is_number);
    later
        .filter(|node| !node.kind().contains("keyword"))
        .map(|node| if node.is(Role::Parentheses) { node.inside() } else { node })
        .next()
}

pub(super) fn rewrites(outline: &Outline) -> Vec<Change> {
    let all = endings(outline);
    let of = |verdict| all.iter().filter(move |ending| ending.verdict == Some(verdict));
    let catch = of(Verdict::Caught).next();
    let mut changes = Vec::from_iter(
        of(Verdict::Impossible).filter_map(|old| replaced(outline, &all, old, catch)),
    );
    changes.extend(
        catch
            .filter(|_| of(Verdict::Impossible).next().is_none())
            .and_then(|catch| added(outline, catch)),
    );
    changes
}

fn replaced<'a>(
    outline: &'a Outline<'a>,
    all: &[Ending<'a>],
    old: &Ending<'a>,
    catch: Option<&Ending<'a>>,
) -> Option<Change> {
    let body = old.branch.body;
    let (test, function) = repeats(outline, body, outline.clock?)?;
    let mut removal = Removal { new: vec![function], ..Removal::default() };
    // It may print the time of the first visit, which is no longer stored.
    let steps = printed_step(outline, body)
        .zip(catch.and_then(|catch| printed_step(outline, catch.branch.body)));
    let step = steps
        .filter(|(own, right)| own.text() != right.text())
        .map(|(own, right)| (own, own.to(right.text())));

    // The search that the test stands in goes too, as far as it holds nothing else.
    let is_only_the_test = |node: &Node<'a>| {
        let has_other = all.iter().any(|other| {
            node.holds(other.branch.body) && other.branch.body != body && other.verdict.is_some()
        });
        outline.played().iter().any(|at| at.holds(*node)) && !has_other && !moves(outline, *node)
    };
    let around = [old.chain].into_iter().chain(old.chain.ancestors()).take_while(is_only_the_test);
    let whole = around.filter(|at| at.stands_free()).last();
    match whole.filter(|&whole| whole != old.chain || old.chain.branches().len() > 1) {
        Some(whole) => {
            let is_kept =
                |at: &Node| at.exit() != Some(Exit::Break) || at.left_by() == outline.step;
            let own = |at: Node| {
                outline.code.part_with(
                    at.span(),
                    &Vec::from_iter(
                        step.iter().filter(|(own, _)| at.holds(*own)).map(|(_, edit)| edit.clone()),
                    ),
                )
            };
            let action = body.statements().into_iter().filter(is_kept).map(own).join("\n");
            removal.new.push((whole, whole.under(&outline.emit.when(&test, &action))));
            removal.gone.push(whole);
        }
        None => removal
            .new
            .extend([(old.branch.test?, old.branch.test?.to(test))].into_iter().chain(step)),
    }
    let swept = outline.swept(&removal);
    let (cause, place) = causes::of_loop_test(outline, &swept.dead).unzip();
    let cell = &outline.roles?.cells[0][0];
    let key = swept
        .dead
        .iter()
        .copied()
        .filter(|at| outline.is_in_step(*at) && at.nodes().any(|part| part.text() == cell))
        .min_by_key(|at| at.span().start);
    let places = place.into_iter().chain(key.filter(|at| at.body().is_none())).chain([old.test()]);
    Some(Change::rewrite(Rewritten::LoopTest, swept.edits, cause, places))
}

/// A missing test does what the catch does, in other words.
fn added<'a>(outline: &'a Outline<'a>, catch: &Ending<'a>) -> Option<Change> {
    let statements = catch.branch.body.statements();
    outline.sentences(Verdict::Impossible).next().is_none().then_some(())?;
    let (test, function) = repeats(outline, catch.chain, outline.clock?)?;
    let action = statements.iter().map(|at| at.lifted(*at)).join("\n");
    let action = action
        .contains(opening(Verdict::Caught))
        .then(|| action.replace(opening(Verdict::Caught), opening(Verdict::Impossible)))?;
    let edits = vec![function.1, catch.chain.followed_by(&outline.emit.when(&test, &action))];
    let cause = Some((causes::NO_LOOP_TEST, None));
    Some(Change::rewrite(Rewritten::LoopTest, edits, cause, [catch.chain].into_iter()))
}
