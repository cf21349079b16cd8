//! Changes to how a chase ends. A missing test is modelled on the source's own test for a catch.

use super::{Found, Subject};
use crate::Verdict;
use crate::diagnose::sentence::opening;
use crate::repair::outline::is_head;
use crate::source::{Exit, Node, Role, renamed, words};

/// A sentence names the time now, and no other number.
pub(super) fn printed_step(subject: &Subject, found: &mut Found) -> Option<()> {
    let (clock, sentences) = (
        subject.clock?,
        [Verdict::Caught, Verdict::Impossible].map(|verdict| subject.sentences(verdict)),
    );
    for line in sentences.into_iter().flatten().filter_map(Node::statement) {
        let is_number = |node: &Node| {
            [Role::Name, Role::Index, Role::Call, Role::Binary, Role::Member].contains(&node.role())
                && node.all(Role::Text).next().is_none()
                && node.place() != "function"
        };
        found.extend(line.nodes().filter(is_number).map(|node| vec![node.to(clock)]));
    }
    // A special case has its step in the text.
    let early = subject
        .sentences(Verdict::Caught)
        .map(|text| vec![text.to(text.text().replace("step 1.", "step 0."))]);
    found.because(
        text!(
            "For N = 1 the two share a cell at step 0, and not at step 1.",
            "N = 1 时两者在第 0 步就在同一个格子，而不是第 1 步。"
        ),
        early,
    );
    let stored = subject.definitions.iter().filter(|(_, value)| {
        subject.step.is_some_and(|step| step.holds(*value))
            && (value.is(Role::Index) || value.is(Role::Call))
    });
    found.extend(stored.map(|(_, value)| vec![value.to(clock)]));
    Some(())
}

/// The test for a catch compares both coordinates, and nothing else.
pub(super) fn catch_test(subject: &Subject, found: &mut Found) -> Option<()> {
    let [hers, its] = &subject.roles?.cells;
    let same =
        subject.emit.all(hers.iter().zip(its).map(|(one, other)| format!("{one} == {other}")));
    found.push(vec![subject.ending(Verdict::Caught)?.branch.test?.to(same)]);
    Some(())
}

/// What the source does on a catch.
fn on_a_catch(subject: &Subject) -> Option<String> {
    let body = subject.ending(Verdict::Caught)?.branch.body.statements();
    Some(body.first()?.lifted(*body.last()?))
}

/// The two share a cell at the start only if N is 1.
pub(super) fn catch_at_the_start(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, clock, step, ending) =
        (subject.emit, subject.clock?, subject.step?, on_a_catch(subject)?);
    let test = subject.ending(Verdict::Caught)?.branch.test?.text();
    let at_zero = renamed(&ending, &[(clock, "0")]).replace("0 + 1", "0").replace("0+1", "0");
    let with_clock = format!("{}\n{ending}", emit.statement(&format!("{clock} = 0")));
    let cause = text!(
        "`{test}` is tested only after a move, but for N = 1 the two share a cell at step 0.",
        "`{test}` 只在移动之后才判断，但 N = 1 时两者在第 0 步就在同一个格子。"
    );
    let inside = [&at_zero, &with_clock]
        .map(|ending| Some(step.body()?.opened_with(&emit.when(test, ending))));
    found.because(
        cause,
        [step.preceded_by(&emit.when(test, &at_zero))]
            .into_iter()
            .chain(inside.into_iter().flatten())
            .map(|edit| vec![edit]),
    );
    Some(())
}

/// A chase that is never given up, or with a limit that is worked out from N, or in silence.
pub(super) fn giving_up(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, clock, step) = (subject.emit, subject.clock?, subject.step?);
    let mut bounds =
        step.children().filter(|&at| is_head(at)).flat_map(|head| head.all(Role::Binary));
    let bound = bounds.find(|at| at.has_operator(&["*"]) && at.mentions(subject.size));
    found.extend(
        bound.into_iter().flat_map(|bound| ["100", "101"].map(|limit| vec![bound.to(limit)])),
    );

    let leave = subject
        .ending(Verdict::Caught)?
        .branch
        .body
        .statements()
        .pop()
        .filter(|last| last.exit() == Some(Exit::Return));
    let (phrase, is_said) =
        (opening(Verdict::NotSure), subject.sentences(Verdict::NotSure).next().is_some());
    let sayings = match leave.filter(|last| last.all(Role::Text).next().is_some()) {
        Some(_) => vec![emit.statement(&format!("return \"{phrase}\""))],
        None if is_said => vec![String::new()],
        None => vec![emit.print(phrase) + "\n", emit.print(&format!("{phrase}\\n")) + "\n"],
    };
    let cause = text!(
        "Nothing gives the chase up after step 100 with `{phrase}`",
        "第 100 步之后没有放弃并输出 `{phrase}`"
    );
    for saying in sayings {
        let way_out =
            leave.filter(|_| !is_said).map_or(emit.statement("break"), |last| last.text().into());
        let ending =
            if saying.starts_with("return") { saying.clone() } else { saying.clone() + &way_out };
        let after = (!is_said).then(|| match leave {
            Some(_) => step.followed_by(saying.trim_end()),
            None => step.followed_by(&emit.when(&format!("{clock} > 100"), saying.trim_end())),
        });
        let inside = step.body()?.opened_with(&emit.when(&format!("{clock} > 100"), &ending));
        found.because(cause.clone(), after.into_iter().chain([inside]).map(|edit| vec![edit]));
    }
    Some(())
}

/// A constant that the clock is held against. It needs a build of its own, and so would wait long.
pub(super) fn limit(subject: &Subject, found: &mut Found) -> Option<()> {
    let name = subject.limit.filter(|limit| limit.is(Role::Name))?;
    let own = subject.variable(name).and_then(|own| subject.first_value(own));
    let value = own.or(subject
        .code
        .macros()
        .find(|body| body.parent().is_some_and(|line| line.name() == name.text())))?;
    let old = words(value.text()).next()?;
    found.extend(["100", "101"].map(|new| vec![value.to(value.text().replacen(old, new, 1))]));
    Some(())
}
