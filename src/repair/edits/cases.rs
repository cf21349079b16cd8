//! Changes to the loop over cases: what it reads, when it stops, and what it forgets.

use super::{Found, including};
use crate::repair::outline::Outline;
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role};

/// Something that outlives a case is set back before the next.
pub fn resets(outline: &Outline, found: &mut Found) -> Option<()> {
    let (cases, step) = (outline.cases()?, outline.step?);
    let mut starts = outline.chase_starts();
    starts.extend(cases.body()?.statements().first());
    // What a Python class holds is the same for all its objects.
    for class in outline.code.all(Role::Class).filter(|_| outline.say.is_python()) {
        let fields = class.body()?.children().filter(|line| line.is(Role::Statement));
        found.extend(fields.map(|field| vec![step.preceded_by(&format!("self.{}", field.text()))]));
    }
    // A cell goes back to its corner.
    for cell in outline.cells().into_iter().flatten().filter(|cell| cell.len() == 2) {
        let size = outline.size;
        for corner in ["0".into(), "1".into(), format!("{size} - 1"), size.into()] {
            let reset = outline.say.statement(&format!(
                "{} = {} = {corner}",
                cell[0].text(),
                cell[1].text()
            ));
            found.extend(starts.first().map(|start| vec![start.preceded_by(&reset)]));
        }
    }
    for variable in outline
        .variables
        .iter()
        .filter(|variable| !cases.body().is_some_and(|body| body.holds(variable.name)))
    {
        for (reset, header) in ways_back(outline, variable) {
            let places = starts.iter().filter(|start| {
                variable.reaches(**start) && start.parent().is_some_and(|at| at.is(Role::Block))
            });
            found.extend(places.map(|start| {
                [start.preceded_by(&outline.say.statement(&reset))]
                    .into_iter()
                    .chain(header.clone())
                    .collect()
            }));
        }
    }
    Some(())
}

/// Each with the header that it needs.
fn ways_back(outline: &Outline, variable: &Variable) -> Vec<(String, Option<Edit>)> {
    let name = variable.text();
    let first = outline
        .definitions
        .iter()
        .find(|(target, _)| target.holds(variable.name))
        .map(|(_, value)| *value);
    let is_container = variable.kind.contains('<');
    if variable.kind.contains("const") || variable.owner.text().starts_with("const") {
        return Vec::new();
    }
    match (variable.dimensions, first) {
        (1, _) if is_container => vec![(format!("for (auto &part : {name}) part.clear()"), None)],
        (1.., _) if is_container || variable.kind.contains("string") => Vec::new(),
        (1.., _) => ["0", "-1"]
            .map(|byte| {
                (format!("memset({name}, {byte}, sizeof({name}))"), including(outline, "string"))
            })
            .to_vec(),
        (0, _) if is_container => vec![(format!("{name}.clear()"), None)],
        (0, Some(first)) => {
            vec![(format!("{name} = {}", first.text()), None), (format!("{name}.clear()"), None)]
        }
        (0, None) => vec![(
            format!("{name} = {}", if variable.kind.starts_with("bool") { "false" } else { "0" }),
            None,
        )],
    }
}

/// A `memset` of too few bytes, and a `static` that is set only once.
pub fn whole_resets(outline: &Outline, found: &mut Found) -> Option<()> {
    for call in outline.code.calls(&["memset"]) {
        if let [array, _, length] = call.arguments()[..] {
            found.push(vec![length.to(format!("sizeof({})", array.text()))]);
        }
    }
    let locals =
        outline.code.all(Role::Declaration).filter(|node| node.within(Role::Function).is_some());
    found.extend(
        locals.filter_map(|node| Some(vec![node.to(node.text().strip_prefix("static ")?)])),
    );
    Some(())
}

/// The 0 that ends the input is no case.
pub fn closing_zero(outline: &Outline, found: &mut Found) -> Option<()> {
    let (cases, say) = (outline.cases()?, outline.say);
    let (stop, body) =
        (say.when(&format!("{} == 0", outline.size), &say.statement("break")), cases.body()?);
    found.push(vec![body.opened_with(&stop)]);
    found.extend(
        body.statements()
            .iter()
            .find(|line| line.mentions(outline.size))
            .map(|line| vec![line.followed_by(&stop)]),
    );
    Some(())
}

/// A row is read to its place 0, and used from 1.
pub fn rows_from_one(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_read = |row: &Node| {
        let is_streamed = row.parent().is_some_and(|at| at.has_operator(&[">>"]));
        is_streamed
            || row.within(Role::Call).is_some_and(|call| ["scanf", "gets"].contains(&call.callee()))
    };
    found.extend(
        outline
            .code
            .all(Role::Index)
            .filter(is_read)
            .map(|row| vec![row.to(format!("{} + 1", row.text()))]),
    );
    Some(())
}

/// Rust and Java read no number from a text with white space around it.
pub fn trimmed(outline: &Outline, found: &mut Found) -> Option<()> {
    let text = |call: Node<'_>| match call.arguments().first() {
        Some(text) => Some(text.to(format!("{}.trim()", text.text()))),
        None => Some(call.to(call.text().replace(".parse", ".trim().parse"))),
    };
    let calls = outline.code.calls(&["parse", "parseInt"]);
    found.each_and_all(calls.filter_map(text).map(|edit| vec![edit]));
    Some(())
}

/// A blank line may stand where the size is read.
pub fn blank_lines(outline: &Outline, found: &mut Found) -> Option<()> {
    let (cases, say) = (outline.cases()?, outline.say);
    let reads = outline.code.calls(&["input", "readline", "readLine", "nextLine"]);
    let skipping = |read: Node| match say.family() {
        Family::Python => Some(format!("({0}.strip() or {0})", read.text())),
        Family::Java if read.callee() == "nextLine" => {
            Some(read.text().replace("nextLine", "next"))
        }
        Family::Java => Some(format!(
            "{}.lines().filter(text -> !text.trim().isEmpty()).findFirst().get()",
            read.field("object")?.text()
        )),
        _ => None,
    };
    let is_alone = |read: Node| read.parent().is_some_and(|at| at.is(Role::Arguments));
    let is_test = |read: &Node| read.ancestors().any(|at| at.place() == "condition");
    let edit = |read: Node| {
        Some(vec![read.to(skipping(read).map(|text| {
            if is_alone(read) && say.is_python() { text[1..text.len() - 1].into() } else { text }
        })?)])
    };
    let sizes = reads.filter(|read| {
        !is_test(read)
            && read.statement().is_some_and(|line| {
                line.all(Role::Name)
                    .find(|name| !name.is_member())
                    .is_some_and(|name| name.text() == outline.size)
            })
    });
    found.each_and_all(sizes.filter_map(edit));
    // The line has a name.
    let line = cases.body()?.statements().into_iter().find(|line| line.mentions(outline.size))?;
    for (name, _) in outline.uses(line).filter(|(name, _)| name.text() != outline.size) {
        let is_blank = match say.family() {
            Family::Python => format!("not {}.strip()", name.text()),
            Family::Java => format!("{}.trim().isEmpty()", name.text()),
            Family::Rust => format!("{}.trim().is_empty()", name.text()),
            Family::C | Family::Cpp => format!("{}[0] < '0'", name.text()),
        };
        found.push(vec![line.preceded_by(&say.when(&is_blank, &say.statement("continue")))]);
    }
    Some(())
}
