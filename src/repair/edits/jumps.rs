//! Changes to where a run goes next: what a test lets through, and how loops start and end.

use super::{Found, Subject, each_and_all};
use crate::Verdict;
use crate::source::{Edit, Node, Role};

pub(super) fn negations(subject: &Subject, found: &mut Found) -> Option<()> {
    let (word, tests) = (subject.emit.not, subject.code.all(Role::If).filter_map(Node::condition));
    for test in tests {
        // Another sign turns any other comparison round.
        if !test.is(Role::Unary) && (!test.is(Role::Binary) || test.has_operator(&["in"])) {
            found.push(vec![test.to(format!("{word}{}", test.operand()))]);
        }
    }
    Some(())
}

/// What should be done again and again is done once, or the other way round.
pub(super) fn repeats(subject: &Subject, found: &mut Found) -> Option<()> {
    let inner = subject
        .code
        .all(Role::Loop)
        .filter(|&at| ![subject.step, subject.cases()].contains(&Some(at)));
    let words = inner.filter_map(|at| at.pieces().next()).filter(|word| word.text() == "while");
    found.extend(each_and_all(words.map(|word| vec![word.to("if")])));
    let around = subject.heading()?.ancestors().filter(|at| at.is(Role::If) && !at.is_loop());
    found.extend(around.filter_map(|test| Some(vec![test.pieces().next()?.to("while")])));
    Some(())
}

/// One way of leaving for another.
pub(super) fn jumps(subject: &Subject, found: &mut Found) -> Option<()> {
    let ways = ways_out(subject);
    let is_plain = |jump: &Node| jump.children().all(|value| value.text() == "0");
    let plain = subject.code.all(Role::Jump).filter(is_plain);
    for jump in plain.filter(|jump| jump.ancestors().any(Node::is_loop)) {
        found.extend(ways.iter().map(|way| vec![left_by(jump, way)]));
    }
    // An ending that the chase goes on after, and a search that does.
    let bodies = subject
        .code
        .all(Role::If)
        .filter(|test| test.ancestors().any(Node::is_loop))
        .filter_map(Node::body);
    let open = bodies.filter(|body| body.all(Role::Jump).next().is_none());
    found.extend(open.map(|body| vec![body.closed_with(&subject.emit.statement("break"))]));
    // One mistake is often made in each ending.
    let exits = subject.step.into_iter().flat_map(|step| step.all(Role::Jump)).filter(is_plain);
    for way in &ways {
        found.push(exits.clone().map(|jump| left_by(jump, way)).collect());
    }
    Some(())
}

fn ways_out(subject: &Subject) -> Vec<String> {
    let label = subject.cases().and_then(|cases| cases.children().find(|at| at.kind() == "label"));
    let yes = format!("return {}", subject.emit.yes);
    let plain = ["break", "continue", "return", &yes].map(String::from);
    plain.into_iter().chain(label.map(|label| format!("continue {}", label.text()))).collect()
}

fn left_by(jump: Node, way: &str) -> Edit {
    jump.to(format!("{way}{}", if jump.text().ends_with(';') { ";" } else { "" }))
}

/// A flag says that the chase has ended, and the code after it does not ask.
pub(super) fn flags(subject: &Subject, found: &mut Found) -> Option<()> {
    let (step, emit) = (subject.step?, subject.emit);
    let is_constant = |value: Node| {
        value.is(Role::Number) || ["true", "false"].contains(&&*value.text().to_lowercase())
    };
    let is_flag = |(flag, value): &&(Node, Node)| {
        flag.is(Role::Name)
            && is_constant(*value)
            && flag.within(Role::If).is_some_and(|test| step.holds(test))
    };
    let not_sure = subject.sentences(Verdict::NotSure).next();
    let giving_up = not_sure.and_then(|at| at.within(Role::If)?.field("condition"));
    for (flag, value) in subject.definitions.iter().filter(is_flag) {
        let test = |sign: &str| format!("{} {sign} {}", flag.text(), value.text());
        if let Some(search) = flag.ancestors().find(|at| at.is_loop()).filter(|at| *at != step) {
            found.push(vec![search.followed_by(&emit.when(&test("=="), &emit.statement("break")))]);
        }
        found.extend(giving_up.map(|old| vec![old.inside().to(test("!="))]));
    }
    Some(())
}

/// An inner loop goes on from where it stopped, or counts with a variable that is in use.
pub(super) fn loop_counters(subject: &Subject, found: &mut Found) -> Option<()> {
    let loops = subject.code.all(Role::Loop).filter(|&at| Some(at) != subject.step);
    for inner in loops.filter(|&at| Some(at) != subject.cases()) {
        let Some(counter) = inner.all(Role::Name).next() else { continue };
        let (name, emit) = (counter.text(), subject.emit);
        let is_shared = subject.variable(counter).is_some_and(|known| !inner.holds(known.name));
        let is_set = counter.place() == "left"
            && counter.parent().is_some_and(|at| at == inner || at.is(Role::Assignment));
        match (is_shared, is_set, subject.code.language.has_declarations) {
            (false, ..) => {}
            (_, true, false) => {
                let own = emit.new_name(&[&format!("{name}2")]);
                let uses = inner.all(Role::Name).filter(|at| at.text() == name && !at.is_member());
                found.push(uses.map(|at| at.to(&own)).collect());
            }
            (_, true, _) => found.push(vec![counter.to(format!("int {name}"))]),
            (_, false, _) => {
                let start =
                    |first| inner.preceded_by(&emit.statement(&format!("{name} = {first}")));
                let is_free = inner.parent().is_some_and(|at| at.is(Role::Block));
                found.extend([0, 1].map(|first| match is_free {
                    true => vec![start(first)],
                    false => vec![inner.to(format!("{{ {name} = {first}; {} }}", inner.text()))],
                }));
            }
        }
    }
    Some(())
}
