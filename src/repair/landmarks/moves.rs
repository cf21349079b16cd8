//! The lines that decide how the two move.

use super::{READING, distinct};
use crate::Direction;

use crate::repair::outline::{Outline, marks_in};
use crate::source::{Node, Role, words};

/// What a line can decide about the moves.
#[derive(Clone, Copy)]
pub(in crate::repair) enum Decides {
    Distance,
    /// The cells that the walk tries.
    Trying,
    Choice,
    Staying,
    Reading,
    Directions,
    Turning,
    /// When the marks turn.
    Timing,
    /// Which cells the turning reaches.
    Sweep,
    Edges,
    /// The branch of a drift for one mark.
    Branch,
    /// What changes a cell, in the function that drifts and in the one that walks.
    Moving,
    Walking,
    Start,
    Order,
    /// A function that nothing calls, or what a call gives back in vain.
    Uncalled,
}

/// The first line of each kind, and then the others. Within a kind, those about `mark` lead.
pub(in crate::repair) fn of_moves(
    outline: &Outline,
    kinds: &[Decides],
    mark: Option<Direction>,
) -> Vec<usize> {
    let mut all = Vec::new();
    for &kind in kinds {
        let mut nodes = deciding(outline, kind, mark);
        nodes.dedup_by_key(|node| node.line());
        all.extend(nodes.into_iter().enumerate());
    }
    all.sort_by_key(|(at, _)| *at > 0);
    distinct(all.into_iter().map(|(_, node)| node).collect())
}

fn deciding<'a>(outline: &Outline<'a>, kind: Decides, mark: Option<Direction>) -> Vec<Node<'a>> {
    let mut nodes = match kind {
        Decides::Distance => distances(outline),
        Decides::Trying => tried_cells(outline),
        Decides::Staying => staying(outline),
        Decides::Choice => choices(outline),
        Decides::Reading => reading(outline),
        Decides::Directions => directions(outline),
        Decides::Turning => turning(outline),
        Decides::Timing => timing(outline),
        Decides::Sweep => sweeps(outline),
        Decides::Edges => edges(outline),
        Decides::Moving => settings(outline, false),
        Decides::Walking => settings(outline, true),
        Decides::Uncalled => uncalled(outline),
        Decides::Start => starts(outline),
        Decides::Order => order(outline),
        Decides::Branch => return mark.map(|mark| branch(outline, mark)).unwrap_or_default(),
    };
    if let Some(mark) = mark {
        let lines = distinct(such(outline, |at| marks_in(at) == Some(&mark.letter().to_string())));
        let is_far = [Direction::East, Direction::South].contains(&mark);
        nodes.sort_by_key(|node| {
            let below = lines.iter().filter_map(|&line| node.line().checked_sub(line)).min();
            (node.mentions(outline.size) != is_far, below.unwrap_or(usize::MAX).min(3))
        });
    }
    nodes
}

fn such<'a>(outline: &Outline<'a>, is_it: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
    outline.code.root().nodes().filter(|&node| is_it(node)).collect()
}

fn distances<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let is_gap = |node: Node| node.inside().is(Role::Binary) && node.inside().has_operator(&["-"]);
    let walks = Vec::from_iter(outline.choices().into_iter().filter_map(|(_, walk)| walk.body()));
    let lengths = such(outline, |node| match node.role() {
        Role::Call => {
            ["abs", "sqrt", "hypot", "pow"].iter().any(|name| node.callee().contains(name))
        }
        Role::Binary => node.has_operator(&["*", "**", "^"]) && node.children().any(is_gap),
        _ => node.kind() == "preproc_arg" && node.text().contains(['-', '*']),
    });
    let gaps = walks.into_iter().flat_map(Node::nodes).filter(|&node| is_gap(node));
    lengths.into_iter().chain(gaps).collect()
}

fn tried_cells<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let bodies = outline.choices().into_iter().filter_map(|(_, walk)| walk.body());
    bodies.flat_map(Node::statements).collect()
}

fn staying<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let start = |(test, walk): (Node<'a>, Node<'a>)| {
        let values = test.all(Role::Name).map(|name| outline.value(name));
        values.filter(|value| value.span().end <= walk.span().start).max_by_key(|at| at.line())
    };
    outline.choices().into_iter().filter_map(start).chain(choices(outline)).collect()
}

fn choices<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let choices = outline.choices().into_iter().flat_map(|(test, walk)| [test, walk]);
    let direct = such(outline, |node| {
        node.is(Role::Binary)
            && node.children().all(|side| outline.value(side).text().contains("ab"))
            && !node.has_operator(&["+"])
    });
    choices
        .chain(direct)
        .chain(
            outline
                .code
                .calls(&["min", "sorted", "sort", "min_by_key"])
                .filter(|call| !call.mentions(outline.size)),
        )
        .collect()
}

fn reading<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let reads = |node: Node| {
        let is_stream = node.has_operator(&[">>"]) && node.text().contains("cin");
        is_stream || (node.is(Role::Call) && READING.contains(&node.callee()))
    };
    let is_in_a_case = |node: &Node| node.ancestors().filter(|at| at.is_loop()).count() > 1;
    such(outline, reads).into_iter().filter(is_in_a_case).collect()
}

fn directions<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    such(outline, |node| {
        (node.is(Role::List)
            && node.children().count() >= 4
            && node.all(Role::Name).next().is_none())
            || marks_in(node).is_some()
    })
}

fn turning<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let is_turned = |node: Node| {
        node.is(Role::Binary)
            && node.has_operator(&["%", "&"])
            && node.children().any(|side| side.inside().has_operator(&["+", "-"]))
    };
    let turns = |node: Node| {
        marks_in(node).is_some_and(|marks| {
            marks.len() > 1
                || ["consequence", "alternative"].contains(&node.place())
                || node.place() == "right"
                    && node.parent().is_some_and(|at| at.is(Role::Assignment))
                || node.parent().is_some_and(|at| at.is(Role::Jump) || at.kind() == "pair")
        })
    };
    // As `put('E', 'W')` does.
    let replaces = |node: Node| {
        let is_mark = |at: &Node| marks_in(*at).is_some();
        node.arguments().into_iter().filter(is_mark).count() > 1
            || (node.callee() == "replace" && node.arguments().iter().any(is_mark))
    };

    let has_the_clock = |node: Node| {
        let is_in_a_sum = node.parent().is_some_and(|at| at.has_operator(&["+", "-"]));
        let line = node.statement().filter(|line| line.all(Role::Index).nth(1).is_some());
        Some(node.text()) == outline.clock && is_in_a_sum && line.is_some()
    };
    // Every order of a table is tried as a change, so its use is the likelier.
    let tables = such(outline, turns);
    let holder = |table: &Node<'a>| {
        let set = outline.definitions.iter().find(|(_, value)| value.holds(*table));
        let target = set.and_then(|(target, _)| words(target.text()).next());
        let is_own = |name: &&str| {
            outline.variables.iter().any(|known| known.text() == *name && known.dimensions > 1)
        };
        target.filter(|name| !is_own(name)).or(table.within(Role::Function).map(Node::name))
    };
    let holders = Vec::from_iter(tables.iter().filter_map(holder));
    let uses = |node: Node| {
        let is_use = node.parent().is_some_and(|at| [Role::Index, Role::Call].contains(&at.role()));
        is_use
            && holders.contains(&node.text())
            && tables.iter().all(|table| table.line() != node.line())
    };
    let is_a_mark = |node: &Node| node.children().next().is_some_and(|row| row.is(Role::Index));
    let drifts = movers(outline, false).into_iter().flat_map(|function| function.all(Role::Index));
    [
        such(outline, replaces),
        such(outline, is_turned),
        such(outline, has_the_clock),
        such(outline, uses),
        tables.clone(),
        drifts.filter(is_a_mark).collect(),
    ]
    .concat()
}

fn timing<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let ticks = |node: Node| {
        node.is(Role::Assignment)
            && words(node.text()).next() == outline.clock
            && outline.step.and_then(Node::body).is_some_and(|body| body.holds(node))
    };
    let turning = turning(outline).into_iter();
    let turns = |line: &Node<'a>| {
        let is_turning = |function: Node| turning.clone().any(|at| function.holds(at));
        let is_given_a_cell = outline.cells().is_some_and(|cells| {
            cells
                .concat()
                .iter()
                .any(|cell| words(cell.text()).take(1).any(|name| line.mentions(name)))
        });
        !is_given_a_cell && outline.called_in(*line).any(is_turning)
    };
    let step = outline.step.and_then(Node::body).map(Node::statements).unwrap_or_default();
    let calls = Vec::from_iter(step.into_iter().filter(turns));
    let uses = turning.filter(|&node| marks_in(node).is_none());
    such(outline, ticks).into_iter().chain(calls).chain(uses).collect()
}

fn sweeps<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let loops = turning(outline).into_iter().flat_map(Node::ancestors);
    loops
        .filter(|at| at.is_loop() && ![outline.step, outline.cases()].contains(&Some(*at)))
        .collect()
}

fn edges<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let is_in_a_step = |node: Node| {
        outline.step.is_some_and(|step| step.holds(node))
            || node.within(Role::Function)
                != outline.cases().and_then(|cases| cases.within(Role::Function))
    };
    let is_bound = |node: Node, has_it: &dyn Fn(Node) -> bool| {
        let limits = match node.role() {
            Role::Binary => node.has_operator(&["<", "<=", ">", ">=", "==", "!=", "%", "in"]),
            Role::Call => ["min", "max", "clamp"].contains(&node.callee()),
            _ => false,
        };
        let is_header = node.statement().is_some_and(Node::is_loop);
        limits && !is_header && is_in_a_step(node) && has_it(node)
    };
    let far = such(outline, |node| is_bound(node, &|bound| bound.mentions(outline.size)));
    // 0 and 1 are too common to tell by, except beside the tests of the far edges.
    let is_near = |bound: Node| {
        let sides =
            if bound.is(Role::Call) { bound.arguments() } else { bound.children().collect() };
        sides.iter().any(|side| ["0", "1", "-1"].contains(&side.text()))
            && !bound.has_operator(&["=="])
            && far.iter().any(|other| other.line().abs_diff(bound.line()) <= 3)
    };
    let mut all = [far.clone(), such(outline, |node| is_bound(node, &is_near))].concat();
    let drifting = movers(outline, false);
    if all.iter().any(|&bound| drifting.iter().any(|function| function.holds(bound))) {
        all.retain(|&bound| drifting.iter().any(|function| function.holds(bound)));
    }
    all
}

fn settings<'a>(outline: &Outline<'a>, is_walk: bool) -> Vec<Node<'a>> {
    let moves = |function: Node<'a>| {
        let is_given = move |set: &Node| {
            let target = set.all(Role::Name).next().and_then(|name| outline.variable(name));
            let body = function.body();
            target.is_some_and(|target| !body.is_some_and(|body| body.holds(target.name)))
        };
        let sets = function.all(Role::Assignment).filter(is_given).rev();
        let again = sets.clone().filter_map(|set| set.within(Role::Loop));
        let guards = sets.clone().filter_map(|set| set.within(Role::If)).filter(|_| is_walk);
        Vec::from_iter(again.chain(guards).chain(sets))
    };
    movers(outline, is_walk).into_iter().flat_map(moves).collect()
}

fn uncalled<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let is_in_step = |call: &Node| outline.step.is_some_and(|step| step.holds(*call));
    outline.uncalled().chain(outline.dropped_results().filter(is_in_step)).collect()
}

fn starts<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    outline
        .cells()
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|cell| outline.uses(cell).next())
        .map(|(_, variable)| variable.name)
        .collect()
}

fn order<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let cells = outline.cells().unwrap_or_default();
    let moves = |line: &Node, cell: &Vec<Node>| {
        let name = cell.first().and_then(|cell| words(cell.text()).next());
        let sets = |at: Node| {
            let is_new = at.kind() == "let_declaration" && Some(at.name()) == name;
            is_new || (at.is(Role::Assignment) && words(at.text()).next() == name)
        };
        line.nodes().any(sets)
            || (line.is(Role::Statement)
                && line
                    .all(Role::Arguments)
                    .any(|list| words(list.text()).find(|word| *word != "mut") == name))
    };
    let step = outline.step.and_then(Node::body).map(Node::statements).unwrap_or_default();
    let [hers, its] =
        cells.map(|cell| Vec::from_iter(step.iter().copied().filter(|line| moves(line, &cell))));
    // The treasure's move belongs at the end.
    let missing = step.last().copied().filter(|_| its.is_empty());
    its.into_iter().chain(missing).chain(hers.into_iter().rev()).collect()
}

/// Where a drift asks for `mark`, by its letter or its number. If it never does, its last branch.
fn branch<'a>(outline: &Outline<'a>, mark: Direction) -> Vec<Node<'a>> {
    let functions = movers(outline, false);
    let owners = functions.iter().copied().chain(outline.step.filter(|_| functions.is_empty()));
    let is_asked = |node: &Node| {
        let is_label = |at: Node| {
            ["case", "label", "match_pattern"].iter().any(|kind| at.kind().contains(kind))
        };
        let is_key = marks_in(*node).is_some_and(|marks| marks.len() == 1)
            || ["0", "1", "2", "3"].contains(&node.text());
        is_key
            && node.is_named()
            && node.parent().is_some_and(|at| is_label(at) || at.has_operator(&["=="]))
    };
    let asked = Vec::from_iter(owners.flat_map(Node::nodes).filter(is_asked));
    let names = [mark.letter().to_string(), (mark as usize).to_string()];
    let is_own =
        |node: &Node| names.iter().any(|name| name == marks_in(*node).unwrap_or(node.text()));
    let own = Vec::from_iter(asked.iter().copied().filter(is_own));
    let rest = asked.last().filter(|_| own.is_empty() && asked.len() >= 3).and_then(|last| {
        let is_rest = |node: &Node| {
            node.span().start > last.span().start && ["_", "default", "else"].contains(&node.text())
        };
        last.within(Role::Function)?.nodes().find(is_rest).or(Some(*last))
    });
    own.into_iter().chain(rest).collect()
}

/// The functions that the step calls for the treasure alone, or for both, and those that they call.
fn movers<'a>(outline: &Outline<'a>, has_saya: bool) -> Vec<Node<'a>> {
    let (Some(step), Some(cells)) = (outline.step, outline.cells()) else { return Vec::new() };
    let [saya, treasure] = cells.map(|cell| words(cell[0].text()).next().unwrap_or_default());
    let calls = step
        .all(Role::Call)
        .filter(|call| call.mentions(treasure) && call.mentions(saya) == has_saya);
    calls.flat_map(|call| outline.reached_from(call)).collect()
}

/// The lines of the functions that this line calls: those that decide something, and then the others.
/// With no line, of those that drift the treasure.
pub(in crate::repair) fn behind(outline: &Outline, line: Option<usize>) -> Vec<usize> {
    let calls = outline.code.all(Role::Call).filter(|call| Some(call.line()) == line);
    let functions = match line {
        Some(_) => calls.flat_map(|call| outline.reached_from(call)).collect(),
        None => movers(outline, false),
    };
    let bodies = functions.into_iter().filter_map(Node::body);
    let decides = |at: &Node| at.place() == "condition" || at.kind() == "try_statement";
    let tests = bodies.clone().flat_map(|body| body.nodes().rev()).filter(decides);
    distinct(tests.chain(bodies.flat_map(Node::statements)).collect())
}

/// The statement of the step that holds this line. Or the one just before, if the line reads what
/// that one sets.
pub(in crate::repair) fn feeding<'a>(outline: &Outline<'a>, line: usize) -> Option<Node<'a>> {
    let statements = outline.step?.body()?.statements();
    let holder = statements.iter().find(|at| {
        at.line() < line && line <= outline.code.line_at(at.span().end) && !at.is_loop()
    });
    if holder.is_some() {
        return holder.copied();
    }
    let pair = statements.windows(2).find(|pair| pair[1].line() == line)?;
    let sets =
        |(target, _): &(Node, Node)| pair[0].holds(*target) && pair[1].mentions(target.text());
    (!pair[0].is_loop() && outline.definitions.iter().any(sets)).then_some(pair[0])
}
