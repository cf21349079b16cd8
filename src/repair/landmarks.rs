//! The lines that decide the part of the chase that a finding is about.

use super::edits::marks_in;
use super::outline::{Outline, verdict_in};
use crate::Verdict;
use crate::finding::{Finding, Part};
use crate::source::{Node, Role, words};

/// What a line can decide about the moves.
#[derive(Clone, Copy)]
pub(super) enum Decides {
    Distance,
    Choice,
    Directions,
    Turning,
    Edges,
    Start,
    Order,
}

/// The likeliest first.
pub(super) fn lines(outline: &Outline, finding: &Finding) -> Vec<usize> {
    use Decides::*;
    let (told, code) = (finding.told(), outline.code);
    let moves =
        |kinds: &[Decides]| kinds.iter().flat_map(|&kind| deciding(outline, kind)).collect();
    let says = |verdict| outline.sentences(verdict);
    let nodes: Vec<Node> = match (told.code, told.part) {
        _ if finding.line.is_some() => return Vec::from_iter(finding.line),
        ("manhattan" | "distance", _) => moves(&[Distance]),
        ("tie-order", _) => moves(&[Choice, Directions]),

        ("must-move" | "staying" | "best-distance-too-small" | "walk", _) => moves(&[Choice]),
        ("direction-table" | "misread-letters" | "unread-marks", _) => {
            moves(&[Directions, Turning])
        }
        ("edge" | "wraps-around" | "mark-outside", _) => moves(&[Edges]),
        ("start", _) => moves(&[Start]),
        ("aims-at-moved-treasure" | "walks-before-drift" | "no-drift", _) => moves(&[Order]),
        (code, Part::Moves) if code.contains("marks") || code == "turning-order" => {
            moves(&[Turning, Directions])
        }
        ("loop-one-early" | "loop-step" | "first-visit-step" | "loop-called-catch", _) => {
            says(Verdict::Impossible).collect()
        }
        ("catch-step", _) => says(Verdict::Caught).collect(),
        ("catches-mid-step", _) => says(Verdict::Caught)
            .filter_map(|text| text.within(Role::If))
            .chain(outline.catch)
            .collect(),
        (_, Part::Catch) => outline.catch.into_iter().chain(outline.step).collect(),
        (_, Part::Limit) => {
            let constant = outline
                .limit
                .filter(|limit| limit.is(Role::Name))
                .and_then(|limit| code.all(Role::Name).find(|name| name.text() == limit.text()));
            constant.into_iter().chain(outline.limit).chain(says(Verdict::NotSure)).collect()
        }
        (_, Part::Loop) => states(outline),
        (_, Part::BetweenCases) => kept(outline),
        ("case-number", _) => outline.heading().into_iter().collect(),
        (_, Part::Output) => code
            .all(Role::Text)
            .filter(|&text| verdict_in(text).is_some())
            .chain(outline.heading())
            .collect(),
        (_, Part::Input) => outline.cases().into_iter().chain(code.calls(READING)).collect(),
        ("full-size-only" | "too-much-memory", _) => outline
            .variables
            .iter()
            .filter(|array| array.dimensions > 0 && array.owner.text().contains("[3"))
            .map(|array| array.name)
            .collect(),
        ("never-ends", _) => outline.cases().into_iter().collect(),
        ("endless-case", _) => outline.step.into_iter().collect(),
        _ => Vec::new(),
    };
    distinct(nodes)
}

const READING: &[&str] =
    &["scanf", "fgets", "getline", "getchar", "input", "readline", "readLine", "nextLine"];

pub(super) fn distinct(nodes: Vec<Node>) -> Vec<usize> {
    let mut lines = Vec::new();
    for line in nodes.into_iter().map(Node::line) {
        lines.extend(Some(line).filter(|line| !lines.contains(line)));
    }
    lines
}

pub(super) fn deciding<'a>(outline: &Outline<'a>, kind: Decides) -> Vec<Node<'a>> {
    let code = outline.code;
    let is_gap = |node: Node| node.inside().is(Role::Binary) && node.inside().has_operator(&["-"]);
    let nodes = |is_it: &dyn Fn(Node) -> bool| {
        Vec::from_iter(code.root().nodes().filter(|&node| is_it(node)))
    };
    match kind {
        Decides::Distance => nodes(&|node| match node.role() {
            Role::Call => {
                ["abs", "sqrt", "hypot", "pow"].iter().any(|name| node.callee().contains(name))
            }
            Role::Binary => node.has_operator(&["*", "**", "^"]) && node.children().any(is_gap),
            _ => node.kind() == "preproc_arg" && node.text().contains("-"),
        }),
        Decides::Choice => {
            let start = |test: Node<'a>| {
                test.children()
                    .filter_map(|side| {
                        Some(outline.value(side)).filter(|value| value.line() < test.line())
                    })
                    .last()
            };
            let choices = outline
                .choices()
                .into_iter()
                .flat_map(|(test, walk)| [Some(test), Some(walk), start(test)])
                .flatten();
            let direct = nodes(&|node| {
                node.is(Role::Binary)
                    && node.children().all(|side| outline.value(side).text().contains("ab"))
                    && !node.has_operator(&["+"])
            });
            choices
                .chain(direct)
                .chain(
                    code.calls(&["min", "sorted", "sort", "min_by_key"])
                        .filter(|call| !call.mentions(outline.size)),
                )
                .collect()
        }
        Decides::Directions => nodes(&|node| {
            (node.is(Role::List)
                && node.children().count() >= 4
                && node.all(Role::Name).next().is_none())
                || marks_in(node).is_some()
        }),
        Decides::Turning => {
            let is_turned = |node: Node| {
                node.is(Role::Binary)
                    && node.has_operator(&["%", "&"])
                    && node.children().any(|side| side.inside().has_operator(&["+", "-"]))
            };
            let turns = |node: Node| {
                marks_in(node).is_some_and(|marks| {
                    marks.len() > 1
                        || node.place() == "right"
                            && node.parent().is_some_and(|at| at.is(Role::Assignment))
                        || node.parent().is_some_and(|at| at.is(Role::Jump) || at.kind() == "pair")
                })
            };
            [nodes(&turns), nodes(&is_turned)].concat()
        }
        Decides::Edges => {
            let is_bound = |node: Node| {
                let is_header = node
                    .statement()
                    .is_some_and(|line| line.is_loop() || line.is(Role::Declaration));
                node.is(Role::Name)
                    && node.text() == outline.size
                    && !is_header
                    && node.parent().is_some_and(|at| at.is(Role::Binary))
            };
            let is_in_a_step = |node: &Node| {
                outline.step.is_some_and(|step| step.holds(*node))
                    || node.within(Role::Function)
                        != outline.cases().and_then(|cases| cases.within(Role::Function))
            };
            nodes(&is_bound).into_iter().filter(is_in_a_step).collect()
        }
        Decides::Start => outline
            .cells()
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|cell| outline.uses(cell).next())
            .map(|(_, variable)| variable.name)
            .collect(),
        Decides::Order => {
            let cells = outline.cells().unwrap_or_default();
            let moves = |line: &Node, cell: &Vec<Node>| {
                let name = cell.first().and_then(|cell| words(cell.text()).next());
                let sets = |at: Node| at.is(Role::Assignment) && words(at.text()).next() == name;
                line.nodes().any(sets)
                    || (line.is(Role::Statement)
                        && line.all(Role::Arguments).any(|list| words(list.text()).next() == name))
            };
            let step = outline.step.and_then(Node::body).map(Node::statements).unwrap_or_default();
            cells
                .iter()
                .rev()
                .flat_map(|cell| step.iter().copied().filter(move |line| moves(line, cell)))
                .collect()
        }
    }
}

/// Where a state is made, looked for and compared.
fn states<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let code = outline.code;
    let compares = code.all(Role::Function).filter(|function| {
        function.text().lines().next().is_some_and(|head| {
            ["operator", "equals", "compareTo", "__eq__"].iter().any(|name| head.contains(name))
        })
    });
    let tests = outline
        .sentences(Verdict::Impossible)
        .filter_map(|text| text.within(Role::If))
        .filter(|test| outline.step.is_some_and(|step| step.holds(*test)));
    let parts = outline.coordinates().unwrap_or_default();
    let holds_a_state = |node: &Node| {
        let is_whole = [Role::List, Role::Index].contains(&node.role())
            || (node.is(Role::Binary) && node.has_operator(&["&&", "and"]));
        is_whole
            && parts.iter().filter(|part| node.nodes().any(|at| at.text() == **part)).count() > 2
            && outline.catch.is_none_or(|test| !test.holds(*node))
    };
    let states = outline
        .step
        .into_iter()
        .flat_map(|step| step.body())
        .flat_map(Node::nodes)
        .filter(holds_a_state);
    let all = Vec::from_iter(outline.keys().into_iter().chain(compares).chain(states).chain(tests));
    // With no loop test at all, it belongs after the catch.
    if all.is_empty() { outline.catch.into_iter().chain(outline.step).collect() } else { all }
}

/// Variables that a chase changes, and that are made only once.
fn kept<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let (Some(cases), Some(step)) = (outline.cases().and_then(Node::body), outline.step) else {
        return Vec::new();
    };
    let is_changed = |name: Node| {
        let whole = name.ancestors().take_while(|at| at.is(Role::Index)).last().unwrap_or(name);
        let is_stored_in = name.within(Role::Call).is_some_and(|call| {
            ["insert", "add", "append", "push_back", "put"].contains(&call.callee())
                && call.span().start == name.span().start
        });
        is_stored_in
            || whole
                .parent()
                .is_some_and(|at| at.is(Role::Assignment) && at.field("right") != Some(whole))
    };
    let is_own = |name: Node| {
        cases.holds(name)
            || step.holds(name)
            || step
                .within(Role::Function)
                .is_some_and(|function| function.holds(name) && !function.holds(cases))
    };
    let is_set_anew = |name: Node| {
        outline.definitions.iter().any(|(target, _)| {
            target.text() == name.text()
                && is_own(*target)
                && !step.body().is_some_and(|body| body.holds(*target))
        })
    };
    let is_counter = |name: Node| {
        outline.definitions.iter().any(|(target, _)| {
            target.text() == name.text()
                && target.parent().is_some_and(|at| at.place().starts_with("init"))
        })
    };
    let kept = outline.uses(step).filter(|(name, variable)| {
        is_changed(*name) && !is_own(variable.name) && !is_set_anew(*name) && !is_counter(*name)
    });
    outline
        .code
        .calls(&["memset", "fill", "clear"])
        .chain(kept.map(|(_, variable)| variable.name))
        .collect()
}

/// The statement of the step just before this line, if the line reads what that one sets.
pub(super) fn feeding<'a>(outline: &Outline<'a>, line: usize) -> Option<Node<'a>> {
    let statements = outline.step?.body()?.statements();
    let pair = statements.windows(2).find(|pair| pair[1].line() == line)?;
    let sets =
        |(target, _): &(Node, Node)| pair[0].holds(*target) && pair[1].mentions(target.text());
    (!pair[0].is_loop() && outline.definitions.iter().any(sets)).then_some(pair[0])
}
