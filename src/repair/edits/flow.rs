//! Changes to where a run goes next: what a test lets through, and how loops start and end.

use super::Found;
use crate::Verdict;
use crate::repair::outline::Outline;
use crate::repair::phrases::operand;
use crate::source::{Edit, Family, Node, Role};

pub fn negations(outline: &Outline, found: &mut Found) -> Option<()> {
    let word = if outline.say.is_python() { "not " } else { "!" };
    let tests = outline.code.all(Role::If).filter_map(|test| test.field("condition"));
    for test in tests.map(Node::inside) {
        // Another sign turns any other comparison round.
        if !test.is(Role::Unary) && (!test.is(Role::Binary) || test.has_operator(&["in"])) {
            found.push(vec![test.to(format!("{word}{}", operand(test)))]);
        }
    }
    Some(())
}

/// What should be done again and again is done once, or the other way round.
pub fn repeats(outline: &Outline, found: &mut Found) -> Option<()> {
    let inner = outline
        .code
        .all(Role::Loop)
        .filter(|&at| ![outline.step, outline.cases()].contains(&Some(at)));
    let words = inner.filter_map(|at| at.pieces().next()).filter(|word| word.text() == "while");
    found.each_and_all(words.map(|word| vec![word.to("if")]));
    let around = outline.heading()?.ancestors().filter(|at| at.is(Role::If) && !at.is_loop());
    found.extend(around.filter_map(|test| Some(vec![test.pieces().next()?.to("while")])));
    Some(())
}

/// One way of leaving for another, and a way through a function that returns nothing.
pub fn jumps(outline: &Outline, found: &mut Found) -> Option<()> {
    let ways = ways_out(outline);
    let is_plain = |jump: &Node| jump.children().all(|value| value.text() == "0");
    let plain = outline.code.all(Role::Jump).filter(is_plain);
    for jump in plain.filter(|jump| jump.ancestors().any(Node::is_loop)) {
        found.extend(ways.iter().map(|way| vec![left_by(jump, way)]));
    }
    // One mistake is often made in each ending.
    let exits = outline.step.into_iter().flat_map(|step| step.all(Role::Jump)).filter(is_plain);
    for way in &ways {
        found.push(exits.clone().map(|jump| left_by(jump, way)).collect());
    }
    for function in outline.code.all(Role::Function) {
        let last = function.body().and_then(|body| body.children().last());
        let is_open = |last: &Node| last.is(Role::If) && last.text().contains("return ");
        let Some(last) = last.filter(is_open) else { continue };
        let given = outline.variables.iter().filter(|given| {
            function.holds(given.name) && given.name.span().end < last.span().start
        });
        let names = Vec::from_iter(given.map(|given| given.text()));
        let values = names.chunks(1).chain(names.windows(2).filter(|_| outline.say.is_python()));
        found.extend(values.map(|value| {
            vec![last.followed_by(&outline.say.statement(&format!("return {}", value.join(", "))))]
        }));
    }
    Some(())
}

fn ways_out(outline: &Outline) -> Vec<String> {
    let label = outline.cases().and_then(|cases| cases.children().find(|at| at.kind() == "label"));
    let yes = if outline.say.is_python() { "return True" } else { "return true" };
    let plain = ["break", "continue", "return", yes].map(String::from);
    plain.into_iter().chain(label.map(|label| format!("continue {}", label.text()))).collect()
}

fn left_by(jump: Node, way: &str) -> Edit {
    jump.to(format!("{way}{}", if jump.text().ends_with(';') { ";" } else { "" }))
}

/// A flag says that the chase has ended, and the code after it does not ask.
pub fn flags(outline: &Outline, found: &mut Found) -> Option<()> {
    let (step, say) = (outline.step?, outline.say);
    let is_constant = |value: Node| {
        value.is(Role::Number) || ["true", "false"].contains(&&*value.text().to_lowercase())
    };
    let is_flag = |(flag, value): &&(Node, Node)| {
        flag.is(Role::Name)
            && is_constant(*value)
            && flag.within(Role::If).is_some_and(|test| step.holds(test))
    };
    let not_sure = outline.sentences(Verdict::NotSure).next();
    let giving_up = not_sure.and_then(|at| at.within(Role::If)?.field("condition"));
    for (flag, value) in outline.definitions.iter().filter(is_flag) {
        let test = |sign: &str| format!("{} {sign} {}", flag.text(), value.text());
        if let Some(search) = flag.ancestors().find(|at| at.is_loop()).filter(|at| *at != step) {
            found.push(vec![search.followed_by(&say.when(&test("=="), &say.statement("break")))]);
        }
        found.extend(giving_up.map(|old| vec![old.inside().to(test("!="))]));
    }
    Some(())
}

/// An inner loop goes on from where it stopped, or counts with a variable that is in use.
pub fn loop_counters(outline: &Outline, found: &mut Found) -> Option<()> {
    let loops = outline.code.all(Role::Loop).filter(|&at| Some(at) != outline.step);
    for inner in loops.filter(|&at| Some(at) != outline.cases()) {
        let Some(counter) = inner.all(Role::Name).next() else { continue };
        let (name, say) = (counter.text(), outline.say);
        let is_shared = outline.variable(counter).is_some_and(|known| !inner.holds(known.name));
        let is_set = counter.place() == "left"
            && counter.parent().is_some_and(|at| at == inner || at.is(Role::Assignment));
        match (is_shared, is_set, say.family()) {
            (false, ..) => {}
            (_, true, Family::Python) => {
                let own = say.new_name(&format!("{name}2"));
                let uses = inner.all(Role::Name).filter(|at| at.text() == name && !at.is_member());
                found.push(uses.map(|at| at.to(&own)).collect());
            }
            (_, true, _) => found.push(vec![counter.to(format!("int {name}"))]),
            (_, false, _) => {
                let start = |first| inner.preceded_by(&say.statement(&format!("{name} = {first}")));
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
