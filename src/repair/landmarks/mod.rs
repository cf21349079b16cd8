//! The lines that decide the part of the chase that a finding is about.

mod moves;

pub(super) use moves::{Decides, behind, feeding, of_moves};

use itertools::Itertools;

use super::outline::{Outline, compared_cells, verdict_in};
use crate::diagnose::finding::Finding;
use crate::rules::{FindingCode, Part};
use crate::source::{Node, Role};
use crate::{Direction, Verdict};

/// The likeliest first.
pub(super) fn lines(outline: &Outline, finding: &Finding) -> Vec<usize> {
    use Decides::*;
    let (told, code) = (finding.told(), outline.code);
    if let (Part::Moves, None) = (told.part, finding.line) {
        let kinds: &[_] = match told.code {
            FindingCode::Manhattan | FindingCode::Distance => &[Distance, Choice, Walking],
            FindingCode::TieOrder => &[Choice, Directions],
            FindingCode::MustMove | FindingCode::Staying | FindingCode::BestDistanceTooSmall => {
                &[Staying]
            }
            FindingCode::Walk => &[Uncalled, Trying, Choice, Staying, Walking],
            FindingCode::DirectionTable => &[Branch, Directions, Turning],
            FindingCode::MisreadLetters | FindingCode::UnreadMarks => &[Reading, Directions],
            FindingCode::Edge | FindingCode::WrapsAround | FindingCode::MarkOutside => &[Edges],
            FindingCode::Start => &[Start],
            FindingCode::AimsAtMovedTreasure
            | FindingCode::WalksBeforeDrift
            | FindingCode::NoDrift => &[Order],
            FindingCode::UnturnedMarks => &[Sweep],
            FindingCode::FrozenMarks => &[Uncalled, Timing],
            FindingCode::MarksOutOfStep | FindingCode::MarksTurnFirst => &[Timing],
            FindingCode::ClockwiseMarks
            | FindingCode::MarksTurnBackwards
            | FindingCode::TurningOrder => &[Turning, Directions],
            _ => &[],
        };
        let value = finding.mistake().and_then(|mistake| Some(mistake.name.split_once('=')?.1));
        let is_named = |mark: &Direction| {
            value.is_some_and(|value| value.starts_with(&format!("{}:", mark.letter())))
        };
        return of_moves(outline, kinds, Direction::ALL.into_iter().find(is_named));
    }
    let says = |verdict| outline.sentences(verdict);
    let nodes: Vec<Node> = match (told.code, told.part) {
        _ if finding.line.is_some() => return Vec::from_iter(finding.line),
        (
            FindingCode::LoopOneEarly
            | FindingCode::LoopStep
            | FindingCode::FirstVisitStep
            | FindingCode::LoopCalledCatch,
            _,
        ) => says(Verdict::Impossible).collect(),
        (FindingCode::CatchStep, _) => says(Verdict::Caught).collect(),
        (FindingCode::CatchesMidStep, _) => says(Verdict::Caught)
            .filter_map(|text| text.within(Role::If))
            .chain(outline.catch)
            .collect(),
        (_, Part::Catch) => return of_catch(outline),
        (_, Part::Limit) => {
            let constant = outline
                .limit
                .filter(|limit| limit.is(Role::Name))
                .and_then(|limit| code.all(Role::Name).find(|name| name.text() == limit.text()));
            let step = outline.step.filter(|_| outline.limit.is_none());
            let limits = constant.into_iter().chain(outline.limit).chain(step);
            // With no sentence of its own, it falls through to the last one.
            let last = code.all(Role::Text).filter(|&text| verdict_in(text).is_some()).last();
            limits.chain(says(Verdict::NotSure).next().or(last)).collect()
        }
        (_, Part::Loop) => states(outline),
        (_, Part::BetweenCases) => kept(outline),
        (FindingCode::CaseNumber, _) => outline.heading().into_iter().collect(),
        (_, Part::Output) if outline.heading().is_none() => {
            outline.cases().into_iter().chain(outline.chase_starts()).collect()
        }
        (_, Part::Output) => code
            .all(Role::Text)
            .filter(|&text| verdict_in(text).is_some())
            .chain(outline.heading())
            .collect(),
        (FindingCode::StopsReading, _) => {
            let is_own = |jump: &Node| {
                jump.text().starts_with("return")
                    || jump.ancestors().find(|at| at.is_loop()) == outline.cases()
            };
            let exits = outline.cases().into_iter().flat_map(|cases| cases.all(Role::Jump));
            let exits = exits.filter(is_own).map(|jump| jump.within(Role::If).unwrap_or(jump));
            exits.chain(outline.cases()).chain(code.calls(READING)).collect()
        }
        (_, Part::Input) => outline.cases().into_iter().chain(code.calls(READING)).collect(),
        (FindingCode::FullSizeOnly | FindingCode::TooMuchMemory, _) => outline
            .variables
            .iter()
            .filter(|array| array.dimensions > 0 && array.owner.text().contains("[3"))
            .map(|array| array.name)
            .collect(),
        (FindingCode::NeverEnds, _) => outline.cases().into_iter().collect(),
        (FindingCode::EndlessCase, _) => outline.step.into_iter().collect(),
        _ => Vec::new(),
    };
    distinct(nodes)
}

/// Each test that leads to the sentence of a catch, and the functions that it asks.
pub(super) fn of_catch(outline: &Outline) -> Vec<usize> {
    let guards = outline.sentences(Verdict::Caught).filter_map(|text| text.within(Role::If));
    let is_in_step = |test: &Node| outline.step.is_some_and(|step| step.holds(*test));
    let text = outline.catch.and_then(Node::body).map(Node::text);
    let twins = outline.code.all(Role::If).filter(|test| {
        text.is_some() && test.body().map(Node::text) == text && compared_cells(*test).is_some()
    });
    let tests = outline.catch.into_iter().chain(guards.clone().chain(twins).filter(is_in_step));
    let asked = tests.clone().filter_map(|test| test.field("condition"));
    let asked = asked.flat_map(|test| outline.called_in(test)).filter_map(result);
    let others = guards.last().filter(|_| outline.catch.is_none());
    distinct(tests.chain(asked).chain(others).chain(outline.step).collect())
}

/// The statement that gives a function its value.
fn result(function: Node<'_>) -> Option<Node<'_>> {
    function.all(Role::Jump).next_back().or(function.body()?.children().last())
}

const READING: &[&str] =
    &["scanf", "fgets", "getline", "getchar", "input", "readline", "readLine", "nextLine"];

fn distinct(nodes: Vec<Node>) -> Vec<usize> {
    nodes.into_iter().map(Node::line).unique().collect()
}

/// Where a state is made, looked for and compared.
fn states<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let code = outline.code;
    let compares = code.all(Role::Function).filter(|function| {
        let head = function.text().lines().next().unwrap_or_default();
        let is_short = function.body().is_some_and(|body| body.children().count() == 1);
        ["operator", "equals", "compareTo", "__eq__"].iter().any(|name| head.contains(name))
            || (is_short
                && function.text().matches("==").count() > 2
                && !function.text().contains('\''))
    });
    let compares = compares.map(|function| function.all(Role::Jump).next().unwrap_or(function));
    let tests = outline
        .sentences(Verdict::Impossible)
        .filter_map(|text| text.within(Role::If))
        .filter(|test| outline.step.is_some_and(|step| step.holds(*test)));
    // The loop over steps may make the test itself.
    let head = outline.step.filter(|_| tests.clone().next().is_none());
    let head = head.filter(|step| {
        step.field("condition").is_some_and(|at| at.all(Role::Call).next().is_some())
    });
    let tests = tests.chain(head);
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
    let made = |test: Node<'a>| {
        let names = test.field("condition").into_iter().flat_map(|at| at.all(Role::Name));
        let origin = |name: Node<'a>| match outline.value(name) {
            value if value == name => outline.variable(name).map_or(name, |own| own.name),
            value => value,
        };
        names.map(origin).filter(move |value| {
            value.line() < test.line()
                && outline.step.and_then(Node::body).is_some_and(|body| body.holds(*value))
        })
    };
    let tests = tests.flat_map(|test| made(test).chain([test]));
    // A function that the test calls, where it compares and where it stores.
    let conditions = tests.clone().map(|test| test.field("condition").unwrap_or(test));
    let stores = conditions.flat_map(|test| outline.called_in(test)).flat_map(|function| {
        let tests = function.all(Role::If).take(1);
        tests.chain(function.all(Role::Statement).next_back().or(result(function)))
    });
    let all = Vec::from_iter(
        outline.keys().into_iter().chain(compares).chain(states).chain(stores).chain(tests),
    );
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
