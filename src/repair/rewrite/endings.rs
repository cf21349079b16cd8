//! The three tests that end a chase, anew, at the start of the step. Each prints its own sentence, so
//! it does not matter by what flags or codes the old ones reached theirs.

use itertools::Itertools;

use super::causes::{NO_LOOP_TEST, of_loop_test};
use super::loop_test::{printed_step, repeats};
use crate::Verdict::{self, Caught, Impossible, NotSure};
use crate::diagnose::sentence::opening;
use crate::repair::exits::{Ending, endings, moves};
use crate::repair::outline::{Outline, is_head, verdict_in};
use crate::repair::patch::{Change, Rewritten};
use crate::source::flow::{Removal, Store};
use crate::source::{Exit, Node, Role};

struct Writer<'a> {
    outline: &'a Outline<'a>,
    step: Node<'a>,
    /// The time at the start of a step.
    time: String,
    /// The statement that ends a chase.
    leave: String,
    removal: Removal<'a>,
}

pub(super) fn rewrite<'a>(outline: &'a Outline<'a>) -> Option<Change> {
    let (roles, step, old) = (outline.roles?, outline.step?, endings(outline));
    let (first, (clock, ahead)) = (*outline.played().get(roles.lead)?, roles.clock.as_ref()?);
    let time = format!("{clock}{}", [" + 1", "", " - 1"][(ahead + 1) as usize]);
    let (repeat, function) = repeats(outline, first, &time)?;
    let gone = old.iter().map(|ending| ending.branch.body).collect();
    let removal = Removal { gone, definitions: vec![function], ..Removal::default() };
    let mut writer = Writer { outline, step, time, leave: way_out(outline, step, &old), removal };

    let tests = [outline.is_caught()?, repeat, format!("{clock} == {}", 100 + ahead)];
    let actions = Verdict::ALL.map(|verdict| writer.action(verdict));
    let text =
        tests.iter().zip(&actions).map(|(test, own)| outline.emit.when(test, own)).join("\n");
    writer.removal.new.push((first, first.under(&text)));
    writer.open_the_loop(clock, 100 + ahead);
    writer.drop_other_tests(&roles.cells);
    writer.move_the_heading();

    let swept = outline.swept(&writer.removal);
    let (cause, place) = match outline.sentences(Impossible).next() {
        Some(_) => of_loop_test(outline, &swept.dead).unzip(),
        None => (Some(NO_LOOP_TEST), None),
    };
    let tests = old.iter().filter(|ending| ending.verdict.is_some());
    let tests = tests.sorted_by_key(|ending| ending.verdict != Some(Impossible)).map(Ending::test);
    let places = place.into_iter().chain(tests).chain(outline.limit).collect_vec();
    Some(Change::rewrite(Rewritten::Endings, swept.edits, cause, &places))
}

/// As the old catch leaves, if that printed its sentence or there is no loop to break.
fn way_out(outline: &Outline, step: Node, old: &[Ending]) -> String {
    let says = |node: &Node| node.nodes().any(|at| verdict_in(at).is_some());
    let bodies = old.iter().map(|own| own.branch.body).filter(|body| !step.is_loop() || says(body));
    let own = bodies
        .filter_map(|body| body.statements().pop())
        .find(|at| at.exit().is_some() && !says(at));
    let usual = outline.emit.statement(if step.is_loop() { "break" } else { "return" });
    own.map_or(usual, |jump| jump.text().into())
}

impl<'a> Writer<'a> {
    /// What the source does to say that verdict, with the step put right. The old places of it go.
    fn action(&mut self, verdict: Verdict) -> String {
        let (outline, step, emit, mut said) = (self.outline, self.step, self.outline.emit, vec![]);
        let home = outline.starts_of(step).first().and_then(|start| start.parent());
        for line in outline.sentences(verdict).filter_map(Node::statement).unique() {
            // It is the answer unless another replaces it, or it is reached only by a `break`.
            if verdict == NotSure && line.parent() == home {
                if line.span().start < step.span().start {
                    return self.leave.clone();
                } else if step.is_loop()
                    && (line.exit().is_some() || self.leave.starts_with("return"))
                {
                    return emit.statement("break");
                }
            }
            let bodies = line.ancestors().flat_map(Node::branches).map(|branch| branch.body);
            let body =
                bodies.filter(|&at| !moves(outline, at)).find(|at| at.statements().contains(&line));
            let (function, is_declared) = (line.within(Role::Function), line.is(Role::Declaration));
            self.removal
                .gone
                .extend((function.is_some() || !is_declared).then(|| body.unwrap_or(line)));

            let prints =
                |at: Node<'a>| outline.writes(at).iter().any(|own| own.store == Store::Outside);
            let is_said = |&at: &Node<'a>| prints(at) || at.all(Role::Text).count() > 0;
            let is_usable = line.nodes().filter_map(verdict_in).count() == 1
                && !is_declared
                && (verdict == NotSure || printed_step(outline, line).is_some())
                && (line.exit().is_none()
                    || function == outline.played()[0].within(Role::Function));
            if is_usable && (said.is_empty() || outline.is_in_step(line)) {
                said = body.unwrap_or(line).statements();
                said.retain(|at| *at == line || at.is(Role::Statement) && is_said(at));
            }
        }
        let (time, opening) = (&self.time, opening(verdict));
        let is_added = |at: Node| at.parent().is_some_and(|up| up.sides(&["+", "%"]).is_some());
        let now = |at: Node| {
            at.to(if time.contains(' ') && is_added(at) {
                format!("({time})")
            } else {
                time.clone()
            })
        };
        let edit =
            |line: Node<'a>| printed_step(outline, line).filter(|_| verdict != NotSure).map(now);
        let text = |&line: &Node<'a>| outline.code.part_with(line.span(), edit(line).as_slice());
        let mut catches = outline.sentences(Caught).filter_map(Node::statement);
        let end = if catches.any(|at| at.text().contains("\\n\\n")) { "\\n" } else { "" };
        let saying = match verdict {
            _ if !said.is_empty() => said.iter().map(text).join("\n"),
            NotSure => emit.print(&format!("{opening}{end}")),
            _ => emit.print_number(&format!("{opening} At step "), time, &format!(".{end}")),
        };
        if said.last().is_some_and(|last| last.exit().is_some()) {
            saying
        } else {
            saying + "\n" + &self.leave
        }
    }

    /// The loop has to reach the step on which the clock shows `last`.
    fn open_the_loop(&mut self, clock: &str, last: i32) -> Option<()> {
        let (outline, step) = (self.outline, self.step);
        let head = step.children().find(|&at| is_head(at))?.inside();
        let is_past = |bound: Node<'a>, own| {
            outline.value(bound).text().parse().is_ok_and(|at: i32| at > own)
        };
        let reaches = |sign, own| head.sides(&[sign]).is_some_and(|[_, bound]| is_past(bound, own));
        let is_forever = head.children().next().is_none() && !head.is(Role::Name);
        // A range, or a macro, ends at its last argument.
        let bound = head.arguments().pop().or(head.children().last().filter(|_| step.is(Role::If)));
        let (old, new) = match bound.filter(|_| step.condition().is_none() || step.is(Role::If)) {
            _ if is_forever || reaches("<=", last - 1) || reaches("<", last) => return None,
            Some(bound) => ((!is_past(bound, last)).then_some(bound)?, (last + 1).to_string()),
            None if outline.changes(head, &[clock.into()]) => {
                (outline.limit.filter(|&at| head.holds(at))?, (last + 1).to_string())
            }
            None if step.field("update").is_some() => (head, format!("{clock} <= {last}")),
            None => (head, outline.emit.yes.into()),
        };
        self.removal.new.push((old, old.to(new)));
        Some(())
    }

    /// Tests that the old endings left around the moves, and in the functions that move.
    fn drop_other_tests(&mut self, cells: &[Vec<String>]) {
        let (outline, played) = (self.outline, self.outline.played());
        let moves_both = |node: Node<'a>| cells.iter().all(|cell| outline.changes(node, cell));
        let recurs =
            |at: Node| at.all(Role::Call).any(|call| outline.callees(call).contains(&self.step));
        let branches = played.iter().flat_map(|at| at.branches());
        let bodies = branches
            .filter(|own| own.test.is_some_and(|at| !moves(outline, at)))
            .map(|own| own.body);
        self.removal.always.extend(bodies.filter(|&body| moves_both(body) || recurs(body)));

        let calls = played.iter().flat_map(|at| at.all(Role::Call)).filter(|&at| moves_both(at));
        let tests = calls.flat_map(|call| outline.callees(call)).flat_map(|own| own.all(Role::If));
        let is_a_code =
            |at: Node| at.exit() == Some(Exit::Return) && at.all(Role::Call).count() == 0;
        let gives = |body: &Node| {
            body.statements().pop().filter(|at| at.result().is_some()).is_some_and(is_a_code)
        };
        let bodies = tests.flat_map(Node::branches).map(|branch| branch.body);
        self.removal.gone.extend(bodies.filter(gives).filter(|&body| !moves(outline, body)));
    }

    /// A heading that is printed after the chase would now come after its answer.
    fn move_the_heading(&mut self) -> Option<()> {
        let (outline, heading) = (self.outline, self.outline.heading()?.statement()?);
        let said = outline.sentences(Caught).next()?.statement()?;
        let is_printed = said.exit().is_none() && said.all(Role::Assignment).next().is_none();
        (is_printed && !self.removal.gone.iter().any(|gone| gone.holds(heading))).then_some(())?;
        let (block, way) = (heading.parent()?.children().collect_vec(), outline.way_to(self.step));
        let chase = block.iter().position(|at| way.iter().any(|call| at.holds(*call)))?;
        let between = block.get(chase + 1..block.iter().position(|other| *other == heading)?)?;
        let is_shown = |own: Node| own.target().is_some_and(|count| heading.mentions(count.text()));
        let counts = between.iter().filter(|at| at.is(Role::Statement) && at.nodes().any(is_shown));
        let moved = counts.copied().chain([heading]).collect_vec();
        let text = moved.iter().map(|at| at.text()).join("\n");
        self.removal.new.push((heading, block[chase].under(&text)));
        self.removal.gone.extend(moved);
        Some(())
    }
}
