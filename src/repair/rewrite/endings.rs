//! The three tests that end a chase, anew, at the start of the step. Each prints its own sentence, so
//! it does not matter by what flags or codes the old ones reached theirs.

use itertools::Itertools;

use super::causes;
use super::loop_test::{printed_step, repeats};
use crate::Verdict;
use crate::diagnose::sentence::opening;
use crate::repair::exits::{Ending, endings, moves};
use crate::repair::outline::{Outline, is_head, verdict_in};
use crate::repair::patch::{Change, Rewritten};
use crate::source::flow::{Removal, Store};
use crate::source::{Exit, Node, Role};

pub(super) fn rewrite<'a>(outline: &'a Outline<'a>) -> Option<Change> {
    let (roles, emit) = (outline.roles?, outline.emit);
    let (step, first, (clock, ahead)) =
        (outline.step?, *outline.played().get(roles.lead)?, roles.clock.clone()?);
    let time = match ahead {
        0 => clock.clone(),
        _ => format!("{clock} {} 1", if ahead > 0 { '-' } else { '+' }),
    };
    let old = endings(outline);
    let mut removal = Removal {
        gone: old.iter().map(|ending| ending.branch.body).collect(),
        ..Removal::default()
    };
    let leave = way_out(outline, &old)?;
    let mut actions = Vec::new();
    for verdict in Verdict::ALL {
        actions.push(action(outline, verdict, &time, &leave, &mut removal));
    }

    let (repeat, function) = repeats(outline, first, &time)?;
    let same = emit.all(
        roles.cells[0].iter().zip(&roles.cells[1]).map(|(hers, its)| format!("{hers} == {its}")),
    );
    let tests = [same, repeat, format!("{clock} == {}", 100 + ahead)];
    let text = tests.iter().zip(&actions).map(|(test, action)| emit.when(test, action)).join("\n");
    removal.new.extend([function, (first, first.under(&text))]);
    open_the_loop(outline, step, 100 + ahead, &mut removal);
    drop_other_tests(outline, &mut removal);
    move_the_heading(outline, &mut removal);

    let swept = outline.swept(&removal);
    let (cause, place) = match outline.sentences(Verdict::Impossible).next() {
        Some(_) => causes::of_loop_test(outline, &swept.dead).unzip(),
        None => (Some((causes::NO_LOOP_TEST, None)), None),
    };
    let tests = old
        .iter()
        .filter(|ending| ending.verdict.is_some())
        .sorted_by_key(|ending| ending.verdict != Some(Verdict::Impossible));
    let places = place.into_iter().chain(tests.map(Ending::test)).chain(outline.limit);
    Some(Change::rewrite(Rewritten::Endings, swept.edits, cause, places))
}

/// As the old catch leaves, if that printed its sentence or there is no loop to break.
fn way_out(outline: &Outline, old: &[Ending]) -> Option<String> {
    let is_a_loop = outline.step?.is_loop();
    let says = |ending: &&Ending| ending.branch.body.nodes().any(|at| verdict_in(at).is_some());
    let jump = |ending: &Ending| {
        let last = ending.branch.body.statements().pop().filter(|at| at.exit().is_some())?;
        last.nodes().all(|at| verdict_in(at).is_none()).then(|| last.text().to_owned())
    };
    let own = old.iter().filter(|ending| !is_a_loop || says(ending)).find_map(jump);
    own.or(Some(outline.emit.statement(if is_a_loop { "break" } else { "return" })))
}

/// What the source does to say that verdict, with the step put right. The old places of it go.
fn action<'a>(
    outline: &Outline<'a>,
    verdict: Verdict,
    time: &str,
    leave: &str,
    removal: &mut Removal<'a>,
) -> String {
    let emit = outline.emit;
    let (step, mut said) = (outline.step.expect("it has roles"), Vec::new());
    for statement in outline.sentences(verdict).filter_map(Node::statement).unique() {
        let bodies = statement
            .ancestors()
            .take(3)
            .filter(|at| at.is(Role::If))
            .flat_map(|at| at.ancestors().chain([at]))
            .flat_map(Node::branches);
        let body = bodies
            .map(|branch| branch.body)
            .find(|body| body.statements().contains(&statement) && !moves(outline, *body));
        let is_beside =
            statement.parent() == outline.starts_of(step).first().and_then(|start| start.parent());
        match (is_beside, statement.span().start < step.span().start) {
            // It is the answer unless another replaces it, or it is reached only by a `break`.
            (true, true) if verdict == Verdict::NotSure => return leave.into(),
            (true, false)
                if verdict == Verdict::NotSure
                    && step.is_loop()
                    && (statement.exit().is_some() || leave.starts_with("return")) =>
            {
                return emit.statement("break");
            }
            _ => removal.gone.extend(Some(body.unwrap_or(statement)).filter(|_| {
                statement.within(Role::Function).is_some() || !statement.is(Role::Declaration)
            })),
        }
        let is_printed = |at: &Node<'a>| {
            *at == statement
                || at.is(Role::Statement)
                    && outline.writes(*at).iter().any(|write| {
                        write.store == Store::Outside || at.all(Role::Text).count() > 0
                    })
        };
        let is_alone = statement.nodes().filter_map(verdict_in).count() == 1
            && !statement.is(Role::Declaration);
        let is_whole = verdict == Verdict::NotSure || printed_step(outline, statement).is_some();
        let is_usable = statement.exit().is_none()
            || statement.within(Role::Function) == outline.played()[0].within(Role::Function);
        if is_alone && is_whole && is_usable && (said.is_empty() || outline.is_in_step(statement)) {
            said = body.map_or(vec![statement], |body| {
                body.statements().into_iter().filter(is_printed).collect()
            });
        }
    }
    let text = |&statement: &Node<'a>| {
        let step = printed_step(outline, statement).filter(|_| verdict != Verdict::NotSure);
        let is_loose = |step: &Node| {
            time.contains(' ') && step.parent().is_some_and(|at| at.sides(&["+", "%"]).is_some())
        };
        let edit = step
            .map(|step| step.to(if is_loose(&step) { format!("({time})") } else { time.into() }));
        outline.code.part_with(statement.span(), edit.as_slice())
    };
    let mut lines = Vec::from_iter(said.iter().map(text));
    if lines.is_empty() {
        let has_blank = outline
            .sentences(Verdict::Caught)
            .any(|text| text.statement().is_some_and(|at| at.text().contains("\\n\\n")));
        let end = if has_blank { "\\n" } else { "" };
        lines.push(match verdict {
            Verdict::NotSure => emit.print(&format!("{}{end}", opening(verdict))),
            _ => emit.print_number(
                &format!("{} At step ", opening(verdict)),
                time,
                &format!(".{end}"),
            ),
        });
    }
    lines.extend(said.last().is_none_or(|last| last.exit().is_none()).then(|| leave.into()));
    lines.join("\n")
}

/// The loop has to reach the step on which the clock shows `last`.
fn open_the_loop<'a>(outline: &Outline<'a>, step: Node<'a>, last: i32, removal: &mut Removal<'a>) {
    let Some(head) = step.children().find(|&at| is_head(at)).map(Node::inside) else { return };
    let number = |node: Node<'a>| outline.value(node).text().parse::<i32>().ok();
    let reaches = |signs: &[&str], least| {
        head.sides(signs).and_then(|[_, bound]| number(bound)).is_some_and(|bound| bound >= least)
    };
    let bound = head.arguments().pop().or(head.children().last().filter(|_| step.is(Role::If)));
    let is_forever = head.children().next().is_none() && !head.is(Role::Name);
    let is_counted = outline.changes(head, &[outline.clock.unwrap_or_default().into()]);
    let new = match bound
        .filter(|_| head.place() != "condition" && step.condition().is_none() || step.is(Role::If))
    {
        _ if is_forever || reaches(&["<="], last) || reaches(&["<"], last + 1) => return,
        Some(bound) if number(bound).is_some_and(|bound| bound > last) => return,
        Some(bound) => (bound, (last + 1).to_string()),
        None if is_counted => match outline.limit.filter(|limit| head.holds(*limit)) {
            Some(limit) => (limit, (last + 1).to_string()),
            None => return,
        },
        None if step.field("update").is_some() => {
            (head, format!("{} <= {last}", outline.clock.unwrap_or_default()))
        }
        None => (head, outline.emit.yes.into()),
    };
    removal.new.push((new.0, new.0.to(new.1)));
}

/// Tests that the old endings left in other places: around the moves, and in the functions that move.
fn drop_other_tests<'a>(outline: &Outline<'a>, removal: &mut Removal<'a>) {
    let played = outline.played();
    let cells = &outline.roles.expect("it has roles").cells;
    let moves_both = |node: Node<'a>| cells.iter().all(|cell| outline.changes(node, cell));
    for branch in played.iter().flat_map(|at| at.branches()) {
        let is_relayed = outline.step.is_some_and(|step| {
            branch.body.all(Role::Call).any(|call| {
                Some(call.callee()) == step.function_name().filter(|_| step.is(Role::Function))
            })
        });
        if branch.test.is_some_and(|test| !moves(outline, test))
            && (moves_both(branch.body) || is_relayed)
        {
            removal.always.push(branch.body);
        }
    }
    let calls = played.iter().flat_map(|at| at.all(Role::Call)).filter(|&call| moves_both(call));
    let functions = Vec::from_iter(calls.flat_map(|call| outline.callees(call)));
    for branch in functions
        .into_iter()
        .filter_map(Node::body)
        .flat_map(|body| body.all(Role::If))
        .flat_map(Node::branches)
    {
        let gives_a_code = |last: Node| {
            last.exit() == Some(Exit::Return)
                && last.result().is_some_and(|code| code.all(Role::Call).next().is_none())
        };
        if branch.body.statements().pop().is_some_and(gives_a_code) && !moves(outline, branch.body)
        {
            removal.gone.push(branch.body);
        }
    }
}

/// A heading that is printed after the chase would now come after its answer.
fn move_the_heading<'a>(outline: &Outline<'a>, removal: &mut Removal<'a>) -> Option<()> {
    let heading = outline.heading()?.statement()?;
    let said = outline.sentences(Verdict::Caught).next()?.statement()?;
    let is_printed = said.exit().is_none() && said.all(Role::Assignment).next().is_none();
    (is_printed && !removal.gone.iter().any(|gone| gone.holds(heading))).then_some(())?;
    let block = Vec::from_iter(heading.parent()?.children());
    let way = outline.way_to(outline.step?);
    let chase = block
        .iter()
        .position(|at| way.iter().any(|call| at.holds(*call) && *call != *at || *at == *call))?;
    let at = block.iter().position(|other| *other == heading).filter(|&at| at > chase)?;
    let counts = |other: &&Node<'a>| {
        other.is(Role::Statement)
            && other
                .all(Role::Assignment)
                .filter_map(Node::target)
                .any(|count| heading.mentions(count.text()))
    };
    let moved =
        Vec::from_iter(block[chase + 1..at].iter().filter(counts).copied().chain([heading]));
    removal.new.push((heading, block[chase].under(&moved.iter().map(|at| at.text()).join("\n"))));
    removal.gone.extend(moved);
    Some(())
}
