//! Changes to how a chase ends. A missing test is modelled on the source's own test for a catch.

use super::{Found, Subject};
use crate::Verdict::{Caught, Impossible, NotSure};
use crate::diagnose::sentence::opening;
use crate::repair::outline::is_head;
use crate::repair::rewrite::printed_step as number_in;
use crate::source::{Exit, Node, Role, renamed, words};

/// A sentence names the time now, and no other number.
pub(super) fn printed_step(subject: &Subject, found: &mut Found) -> Option<()> {
    let sentences = subject.sentences(Caught).chain(subject.sentences(Impossible));
    let numbers = sentences.filter_map(|text| number_in(subject, text.statement()?));
    found.each(numbers.filter_map(|number| Some(number.to(subject.clock?))));
    found.because(text!(
        "For N = 1 the two share a cell at step 0, and not at step 1.",
        "N = 1 时两者在第 0 步就在同一个格子，而不是第 1 步。"
    ));
    found.each(subject.sentences(Caught).map(|at| at.to(at.text().replace("step 1.", "step 0."))));
    Some(())
}

/// The test for a catch compares both coordinates, and nothing else.
pub(super) fn catch_test(subject: &Subject, found: &mut Found) -> Option<()> {
    found.each([subject.ending(Caught)?.branch.test?.to(subject.is_caught()?)]);
    Some(())
}

/// The two share a cell at the start only if N is 1.
pub(super) fn catch_at_the_start(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, clock, step) = (subject.emit, subject.clock?, subject.step?);
    let catch = subject.ending(Caught)?.branch;
    let (test, body) = (catch.test?.text(), catch.body.statements());
    let ending = body.first()?.lifted(*body.last()?);
    let at_zero = renamed(&ending, &[(clock, "0")]).replace("0 + 1", "0").replace("0+1", "0");
    let with_clock = format!("{}\n{ending}", emit.statement(&format!("{clock} = 0")));
    let [at_zero, with_clock] = [at_zero, with_clock].map(|ending| emit.when(test, &ending));
    found.because(text!(
        "`{test}` is tested only after a move, but for N = 1 the two share a cell at step 0.",
        "`{test}` 只在移动之后才判断，但 N = 1 时两者在第 0 步就在同一个格子。"
    ));
    found.each([step.preceded_by(&at_zero)]);
    found.each([at_zero, with_clock].iter().filter_map(|new| Some(step.body()?.opened_with(new))));
    Some(())
}

/// A chase that has a limit that is worked out from N, or none, or that is given up in silence.
pub(super) fn giving_up(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, step, phrase) = (subject.emit, subject.step?, opening(NotSure));
    let heads = step.children().filter(|&at| is_head(at)).flat_map(|at| at.all(Role::Binary));
    for bound in heads.filter(|at| at.has_operator(&["*"]) && at.mentions(subject.size)).take(1) {
        found.each(["100", "101"].map(|limit| bound.to(limit)));
    }
    let last = subject.ending(Caught)?.branch.body.statements().pop()?;
    let (returns, is_late) =
        (last.exit() == Some(Exit::Return), format!("{} > 100", subject.clock?));
    found.because(text!(
        "Nothing gives the chase up after step 100 with `{phrase}`",
        "第 100 步之后没有放弃并输出 `{phrase}`"
    ));
    let (body, leave) = (step.body()?, emit.statement("break"));
    let inside = |action: &str| body.opened_with(&emit.when(&is_late, action));
    if subject.sentences(NotSure).next().is_some() {
        found.each([inside(&leave)]);
    } else if returns && last.all(Role::Text).next().is_some() {
        let answer = emit.statement(&format!("return \"{phrase}\""));
        found.each([step.followed_by(&answer), inside(&answer)]);
    } else {
        for saying in [emit.print(phrase), emit.print(&format!("{phrase}\\n"))] {
            let after = if returns { saying.clone() } else { emit.when(&is_late, &saying) };
            let leave = if returns { last.text() } else { &leave };
            found.each([step.followed_by(&after), inside(&format!("{saying}\n{leave}"))]);
        }
    }
    Some(())
}

/// A constant that the clock is held against. It needs a build of its own, and so would wait long.
pub(super) fn limit(subject: &Subject, found: &mut Found) -> Option<()> {
    let name = subject.limit.filter(|limit| limit.is(Role::Name))?;
    let is_its = |body: &Node| body.parent().is_some_and(|line| line.name() == name.text());
    let own = subject.variable(name).and_then(|own| subject.first_value(own));
    let value = own.or(subject.code.macros().find(is_its))?;
    let old = words(value.text()).next()?;
    found.each(["100", "101"].map(|new| value.to(value.text().replacen(old, new, 1))));
    Some(())
}
