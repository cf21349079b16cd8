//! Changes to how a chase ends. A missing test is modelled on the source's own test for a catch.

use super::Found;
use crate::Verdict;
use crate::repair::landmarks;
use crate::repair::outline::{Outline, verdict_in};
use crate::repair::phrases::{lifted, renamed};
use crate::source::{Family, Node, Role};

const CAUGHT: &str = "Get the treasure!";

/// A sentence names the time now, and no other number.
pub fn printed_step(outline: &Outline, found: &mut Found) -> Option<()> {
    let (clock, sentences) = (
        outline.clock?,
        [Verdict::Caught, Verdict::Impossible].map(|verdict| outline.sentences(verdict)),
    );
    for line in sentences.into_iter().flatten().filter_map(Node::statement) {
        let is_number = |node: &Node| {
            [Role::Name, Role::Index, Role::Call, Role::Binary, Role::Member].contains(&node.role())
                && node.all(Role::Text).next().is_none()
                && node.place() != "function"
        };
        found.extend(line.nodes().filter(is_number).map(|node| vec![node.to(clock)]));
    }
    let stored = outline.definitions.iter().filter(|(_, value)| {
        outline.step.is_some_and(|step| step.holds(*value))
            && (value.is(Role::Index) || value.is(Role::Call))
    });
    found.extend(stored.map(|(_, value)| vec![value.to(clock)]));
    Some(())
}

/// One sentence lacks its step, and becomes like the other that has one.
pub fn step_in_a_sentence(outline: &Outline, found: &mut Found) -> Option<()> {
    let [caught, impossible] = [Verdict::Caught, Verdict::Impossible]
        .map(|verdict| outline.sentences(verdict).next().and_then(Node::statement));
    let (caught, impossible) = (caught?, impossible?);
    (caught != impossible).then_some(())?;
    found.push(vec![impossible.to(caught.text().replace(CAUGHT, "Impossible."))]);
    found.push(vec![caught.to(impossible.text().replace("Impossible.", CAUGHT))]);
    Some(())
}

/// The test for a catch is written anew. If a step has none, it gets one.
pub fn catch_test(outline: &Outline, found: &mut Found) -> Option<()> {
    let (say, parts) = (outline.say, outline.coordinates()?);
    // The test that comes too late, if there is one, and the loop that lacks it.
    let is_missing =
        !outline.catch.is_some_and(|test| outline.step.is_some_and(|step| step.holds(test)));
    found.related = if is_missing { landmarks::of_catch(outline) } else { Vec::new() };
    let (hers, its) = parts.split_at(parts.len() / 2);
    let same = say.all(hers.iter().zip(its).map(|(one, other)| format!("{one} == {other}")));
    let tests = outline.catch.filter(|test| !test.is_loop()).and_then(|at| at.field("condition"));
    found.extend(tests.map(|test| vec![test.inside().to(&same)]));
    found.push(vec![outline.step?.body()?.opened_with(&say.when(&same, &say.statement("break")))]);
    Some(())
}

/// What the source does on a catch.
fn on_a_catch(outline: &Outline) -> Option<String> {
    let body = outline.catch.filter(|test| !test.is_loop())?.body()?.statements();
    Some(lifted(*body.first()?, *body.last()?))
}

/// One ending lacks a statement that another has, such as the setting of a flag; or one test of a
/// row lacks what its neighbours do.
pub fn like_the_others(outline: &Outline, found: &mut Found) -> Option<()> {
    let bodies = outline.code.all(Role::If).filter_map(Node::body);
    let bodies = Vec::from_iter(bodies.filter(|body| body.is(Role::Block)));
    let ends = |body: Node| {
        let is_last = |line: Node| {
            line.is(Role::Jump)
                || (line.is(Role::Statement) && line.nodes().any(|at| verdict_in(at).is_some()))
        };
        outline.step.is_some_and(|step| step.holds(body)) && body.children().any(is_last)
    };
    let are_alike = |(one, other): &(Node, Node)| {
        (ends(*one) && ends(*other))
            || (one.within(Role::Block) == other.within(Role::Block)
                && one.children().count() + 1 == other.children().count())
    };
    let pairs = bodies.iter().flat_map(|&one| bodies.iter().map(move |&other| (one, other)));
    for (one, other) in pairs.filter(are_alike) {
        let Some(last) = one.children().last() else { continue };
        let lacking = other.children().filter(|line| !one.text().contains(line.text()));
        found.extend(lacking.map(|line| {
            vec![if last.is(Role::Jump) {
                last.preceded_by(line.text())
            } else {
                last.followed_by(line.text())
            }]
        }));
    }
    Some(())
}

/// The two share a cell at the start only if N is 1.
pub fn catch_at_the_start(outline: &Outline, found: &mut Found) -> Option<()> {
    let (say, clock, step, ending) =
        (outline.say, outline.clock?, outline.step?, on_a_catch(outline)?);
    let test = outline.catch?.field("condition")?.inside().text();
    let at_zero = renamed(&ending, &[(clock, "0")]).replace("0 + 1", "0").replace("0+1", "0");
    found.push(vec![step.preceded_by(&say.when(test, &at_zero))]);
    let with_clock =
        |time: &str| format!("{}\n{ending}", say.statement(&format!("{clock} = {time}")));
    for ending in [ending.clone(), at_zero, with_clock("0"), with_clock("-1")] {
        found.push(vec![step.body()?.opened_with(&say.when(test, &ending))]);
    }
    Some(())
}

/// Only where there is none: a second one would hide the mistake in the first.
pub fn loop_test(outline: &Outline, found: &mut Found) -> Option<()> {
    outline.sentences(Verdict::Impossible).next().is_none().then_some(())?;
    let (say, clock, step, catch) = (outline.say, outline.clock?, outline.step?, outline.catch?);
    let (seen, parts) = (say.new_name("seen"), outline.coordinates()?);
    let state = format!("({}, {clock} % 4)", parts.join(", "));
    let packed = parts.iter().skip(1).fold(parts[0].clone(), |sum, part| {
        format!(
            "{} * {} + {part}",
            if sum.contains(' ') { format!("({sum})") } else { sum },
            if parts.len() == 2 { 1024 } else { 32 }
        )
    });
    let (again, earlier) = (say.new_name("again"), say.new_name("earlier"));
    let (before, search) = match say.family() {
        Family::Python => (
            format!("{seen} = set()\n{again} = False"),
            format!("{again} = {state} in {seen}\n{seen}.add({state})"),
        ),
        Family::Rust => (
            format!("let mut {seen} = std::collections::HashSet::new();\nlet mut {again} = false;"),
            format!("{again} = !{seen}.insert({state});"),
        ),
        Family::Java => {
            (format!("int[] {seen} = new int[105];\nboolean {again} = false;"), String::new())
        }
        Family::C | Family::Cpp => {
            (format!("int {seen}[105] = {{0}}, {again} = 0;"), String::new())
        }
    };
    let search = Some(search).filter(|search| !search.is_empty()).unwrap_or(format!(
        "{seen}[{clock}] = {packed};\nfor (int {earlier} = {clock} - 4; {earlier} >= 0; {earlier} \
         -= 4)\n    {again} |= {seen}[{earlier}] == {seen}[{clock}];"
    ));
    let ending = on_a_catch(outline)?;
    let test = format!("{search}\n{}", say.when(&again, &ending.replace(CAUGHT, "Impossible.")));
    let mut edits = vec![step.preceded_by(&before), catch.followed_by(&test)];
    if !ending.contains(CAUGHT) {
        // The sentence is printed after the loop, so it has to choose its first words.
        let sentence = outline.sentences(Verdict::Caught).next()?;
        let line = sentence.statement()?;
        let [one, other] = [line.text().replace(CAUGHT, "Impossible."), line.text().into()];
        edits.push(line.to(match say.family() {
            Family::Python => {
                format!("if {again}:\n{0}    {one}\n{0}else:\n{0}    {other}", line.indent())
            }
            Family::Rust => format!("if {again} {{ {one} }} else {{ {other} }}"),
            _ => format!("{{ if ({again}) {one} else {other} }}"),
        }));
    }
    found.push(edits);
    Some(())
}

/// A limit that is far from 100, in a test of the chase or in a constant that one names.
pub fn far_limits(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_head = |at: &Node| {
        ["condition", "right", "value"].contains(&at.place())
            && at.parent().is_some_and(|owner| owner.is_loop() || owner.is(Role::If))
    };
    let parts = outline.step?.nodes().filter(is_head).flat_map(Node::nodes);
    let is_far = |number: &Node| {
        number.text().parse().is_ok_and(|limit: u32| limit >= 50 && limit.abs_diff(100) > 2)
    };
    for number in parts.map(|part| outline.value(part)).filter(is_far) {
        found.extend(["100", "101"].map(|limit| vec![number.to(limit)]));
    }
    // Or one that is worked out from N.
    let head = outline.step?.children().find(is_head)?;
    let is_bound = |at: &Node| at.has_operator(&["*"]) && at.mentions(outline.size);
    let bound = head.all(Role::Binary).find(is_bound)?;
    found.extend(["100", "101"].map(|limit| vec![bound.to(limit)]));
    Some(())
}

/// A chase that is never given up.
pub fn step_limit(outline: &Outline, found: &mut Found) -> Option<()> {
    let (say, clock, body) = (outline.say, outline.clock?, outline.step?.body()?);
    let stop = say.statement("break");
    let words = outline.sentences(Verdict::NotSure).next().is_none().then(|| match say.family() {
        Family::Python => "print(\"Not sure.\")",
        Family::Java => "System.out.println(\"Not sure.\");",
        Family::Rust => "println!(\"Not sure.\");",
        _ if outline.code.text.contains("cout") => "cout << \"Not sure.\" << endl;",
        _ => "printf(\"Not sure.\\n\");",
    });
    // It stops, and then prints the sentence of another ending.
    let others = [Verdict::Caught, Verdict::Impossible].map(|verdict| outline.sentences(verdict));
    let after =
        others.into_iter().flatten().filter_map(Node::statement).filter(|line| !body.holds(*line));
    for (line, words) in after.filter(|_| !say.is_python()).zip(words.into_iter().cycle()) {
        for words in [words.to_owned(), words.replace(".\\n", ".\\n\\n")] {
            let test = say.when(&format!("{clock} > 100"), &words);
            let other = if say.family() == Family::Rust {
                format!("{{ {} }}", line.text())
            } else {
                line.text().into()
            };
            found.push(vec![line.to(format!("{test}\n{}else {other}", line.indent()))]);
        }
    }
    let leave = on_a_catch(outline)
        .and_then(|ending| Some(ending.lines().last()?.rsplit("; ").next()?.to_owned()))
        .filter(|last| last.starts_with("return"));
    let endings = match (words, leave) {
        (words, Some(leave)) if leave.contains(CAUGHT) => {
            let give_up = say.statement("return \"Not sure.\"");
            // The steps run out, and nothing follows them.
            found.extend(words.and(outline.step).map(|step| vec![step.followed_by(&give_up)]));
            vec![give_up]
        }
        (Some(words), leave) => ["".into(), format!("{}\n", say.blank_line())]
            .map(|blank: String| format!("{words}\n{blank}{}", leave.as_ref().unwrap_or(&stop)))
            .to_vec(),
        (None, _) => vec![stop],
    };
    found.extend(
        endings
            .iter()
            .map(|ending| vec![body.opened_with(&say.when(&format!("{clock} > 100"), ending))]),
    );
    Some(())
}
