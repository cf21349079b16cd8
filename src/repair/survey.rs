//! Finds the roles by a run. It logs each value that is in reach where a step may begin, and takes
//! those that start in the corners and move most nearly by the rules.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::job::{Job, Judged, time_for};
use super::outline::{Outline, statements_of};
use super::probes::such;
use super::roles::Roles;
use super::thresholds::{MOST_SITES, SURVEY_SIZES, SURVEY_STEPS};
use super::trace::{Played, Trace, chases, width};
use super::values::values;
use crate::problem::chase::squared_distance;
use crate::source::quick::Version;
use crate::source::{Code, Edit, Node, Role};
use crate::suite::search::Random;
use crate::{Maze, Test, Turn};

/// An expression, and its values in each step of each case.
type Column = (String, Vec<Vec<i32>>);

pub(super) fn survey(job: &Job, code: &Code) -> Judged<Option<Roles>> {
    // Each site gets statements that do nothing, which its versions then replace.
    let (outline, emit) = (Outline::new(code, None), code.emitter());
    let idle = |site: usize| ["start", "step"].map(|name| emit.idle(&format!("{name}_{site}_")));
    let sites = sites(&outline);
    let marks = (0..).zip(&sites).filter_map(|(at, site)| outline.log(site.0, site.1, idle(at)));
    let marked = code.with(&marks.concat());
    let (mut versions, mut logged) = (Vec::new(), Vec::new());
    for (site, &(step, lead)) in sites.iter().enumerate() {
        for value in values(&outline, step, statements_of(step)[lead]) {
            let mut edits = Vec::new();
            for (old, text) in idle(site).iter().zip([emit.log(&[]), emit.log(&[&value])]) {
                let spans = marked.text.match_indices(old).map(|(at, _)| at..at + old.len());
                edits.extend(spans.map(|span| Edit { span, text: text.clone() }));
            }
            versions.push(Version::new(&marked, edits));
            logged.push((site, value));
        }
    }
    let Some(bench) = job.bench(&marked, &versions.iter().collect_vec())? else { return Ok(None) };

    let (random, warden) = (&mut Random::new(0, 0), &mut job.warden()?);
    // A program that crashes at an edge gets through the first, which stay clear of them.
    let is_free =
        |turn: Turn| [turn.drift, turn.treasure_drift].iter().all(|own| own.to != own.from);
    let long = |size| {
        such(random, size, |mut chase| {
            (size < 6 || chase.clone().all(is_free)) && chase.nth(SURVEY_STEPS - 1).is_some()
        })
    };
    let mazes = &SURVEY_SIZES.map(long);
    let test = Test::new(mazes.into());
    let (limit, mut found) = (time_for(&test, &bench.plain(warden, &test)?), Vec::new());
    for (site, &(step, lead)) in sites.iter().enumerate() {
        let own = logged.iter().positions(|own| own.0 == site);
        let own = own.filter(|&at| bench.builds(at)).collect_vec();
        let runs = own.iter().zip(bench.run(warden, &own, &test, limit)?);
        let cases = |log: &str| chases(log).iter().map(|rows| rows.concat()).collect();
        let columns = runs.map(|(&at, run)| (logged[at].1.clone(), cases(&run.log))).collect_vec();
        let Some(((starts, _, right), roles)) = roles_among(&columns, mazes) else { continue };
        let clock = clock(&columns, outline.clock);
        let is_on_time = clock.as_ref().is_some_and(|own| own.1 == 0);
        let can_end = statements_of(step).iter().any(|at| at.all(Role::Jump).next().is_some());
        let rank = (starts, clock.is_some(), can_end, !step.is(Role::Function), is_on_time, right);
        found.push((Reverse(rank), Roles { step: step.span().start, lead, clock, ..roles }));
        if starts && is_on_time && can_end {
            break;
        }
    }
    Ok(found.into_iter().min_by_key(|own| own.0).map(|own| own.1))
}

/// Where a step may begin, the likeliest first: at the head of what repeats, or after the statements
/// there that only count or fetch.
fn sites<'a>(outline: &Outline<'a>) -> Vec<(Node<'a>, usize)> {
    let calls_own = |node: Node<'a>| outline.reached_from(node).len() > 1;
    let recurs = |at: &Node| at.all(Role::Call).any(|own| Some(own.callee()) == at.function_name());
    let repeats = |node: &Node<'a>| match node.is(Role::Function) {
        true => recurs(node) || outline.starts_of(*node).into_iter().any(Node::is_loop),
        false => (node.is_loop() || node.label().is_some()) && Some(*node) != outline.cases(),
    };
    let steps = outline.code.root().nodes().filter(repeats).filter(|&node| outline.runs(node));
    let steps = steps.map(|step| (step, statements_of(step)));
    let steps = steps.filter(|(_, body)| body.len() > 2 || body.iter().any(|&at| calls_own(at)));
    let steps = steps.sorted_by_cached_key(|(step, body)| {
        let parts = body.iter().flat_map(|&at| outline.reached_from(at)).unique();
        let size: usize = parts.map(|at| at.span().len()).sum();
        (Some(*step) != outline.step, step.is(Role::Function), Reverse(size))
    });
    let lead = |body: &[Node<'a>]| body.iter().position(|&at| at.body().is_some() || calls_own(at));
    let all = steps.flat_map(|(step, body)| [(step, 0), (step, lead(&body).unwrap_or(0))]);
    all.dedup().take(MOST_SITES).collect()
}

fn first(column: &Column) -> Option<i32> {
    column.1.first()?.first().copied()
}

fn moves(column: &Column) -> bool {
    column.1.iter().any(|case| !case.iter().all_equal())
}

/// How far it is ahead of the time, if it counts the steps.
fn ahead(column: &Column) -> Option<i32> {
    let counts =
        |case: &Vec<i32>| case.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let is_a_count = column.1.iter().any(|case| case.len() > 4) && column.1.iter().all(counts);
    first(column).filter(|start| is_a_count && (-1..=1).contains(start))
}

/// `guess` is the one by the syntax.
fn clock(columns: &[Column], guess: Option<&str>) -> Option<(String, i32)> {
    let all = columns.iter().filter_map(|column| Some((column.0.clone(), ahead(column)?)));
    all.min_by_key(|(name, ahead)| (Some(&**name) != guess, ahead.abs()))
}

/// Whether they start in the corners in most cases, how many of them move, and how often rightly.
type Rank = (bool, usize, usize);

fn roles_among(columns: &[Column], mazes: &[Maze]) -> Option<(Rank, Roles)> {
    let size = mazes[0].size();
    let pairs = |starts: [usize; 2]| {
        let is_there = |own: &&Column| starts.iter().any(|&at| first(own) == Some(at as i32));
        let all =
            columns.iter().filter(is_there).filter(|own| ahead(own).is_none()).permutations(2);
        all.filter(|pair| pair[0].1 != pair[1].1 || !moves(pair[0])).collect_vec()
    };
    let apart = iproduct!(pairs([0, 1]), pairs([size - 1, size]))
        .map(|(near, far)| ([near, far].concat(), 32));
    let packed = columns.iter().permutations(2).filter_map(|pair| {
        let bound = 32 * width(first(pair[0])?, first(pair[1])?, size)?.max(32);
        Some((pair, bound))
    });
    // Of equals the first is taken, which has the shortest names.
    let all = apart.chain(packed).filter_map(|(cells, bound)| judged(&cells, bound, mazes));
    all.min_by_key(|(rank, _)| Reverse(*rank))
}

fn judged(cells: &[&Column], bound: i32, mazes: &[Maze]) -> Option<(Rank, Roles)> {
    let row =
        |case: usize, at: usize| cells.iter().map(move |own| own.1.get(case)?.get(at).copied());
    let rows = |case| (0..).map_while(|at| row(case, at).collect()).collect_vec();
    let trace = Trace::new(mazes, &(0..cells[0].1.len()).map(rows).collect_vec(), [false; 2]);
    // However wrong a program is, its cells go only a little way in a step.
    let jumps = |step: &&Played| {
        squared_distance(step.saya, step.right.drift.from) > 9
            || squared_distance(step.treasure, step.right.treasure_drift.from) > 4
    };
    let moving = cells.iter().filter(|own| moves(own)).count();
    let is_steady = 5 * trace.steps.iter().filter(jumps).count() < trace.steps.len();
    (2 * moving >= cells.len() && is_steady).then_some(())?;
    let starts = 2 * trace.starts.iter().filter(|start| start.1).count() > trace.starts.len();
    let (hers, its) = cells.split_at(cells.len() / 2);
    let names = [hers, its].map(|cell| cell.iter().map(|own| own.0.clone()).collect());
    // With a wrong walk, only the names tell her row from her column.
    let is_alike = [hers, its].map(|cell| cell.is_sorted_by_key(|own| &own.0)).iter().all_equal();
    let right = trace.right_moves() + usize::from(is_alike) * trace.steps.len() / 4;
    let is_sure = trace.steps.iter().all(Played::is_treasure_right);
    let roles = Roles { cells: names, bound, is_sure, ..Roles::default() };
    Some(((starts, 4 * moving / cells.len(), right), roles))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Chase;

    #[test]
    fn the_cells_are_told_from_the_size_the_clock_and_each_other() {
        let mut random = Random::new(3, 0);
        let mazes = Vec::from_iter((5..12).map(|size| random.maze(size)));
        let column = |name: &str, value: fn(Turn, usize) -> usize| {
            let case = |maze: &Maze| {
                Vec::from_iter(Chase::new(maze).map(|turn| value(turn, maze.size()) as i32))
            };
            (name.to_owned(), Vec::from_iter(mazes.iter().map(case)))
        };
        let columns = [
            column("n", |_, size| size),
            column("t", |turn, _| turn.time as usize + 1),
            column("phase", |turn, _| turn.time as usize % 4),
            column("x", |turn, _| turn.drift.from.column()),
            column("y", |turn, _| turn.drift.from.row()),
            column("X", |turn, _| turn.treasure_drift.from.column()),
            column("Y", |turn, _| turn.treasure_drift.from.row()),
        ];
        let roles = roles_among(&columns, &mazes).unwrap().1;
        assert_eq!(roles.coordinates(), ["y", "x", "Y", "X"]);
        assert_eq!(clock(&columns, None), Some(("t".into(), 1)));
        assert!(roles_among(&columns[..3], &mazes).is_none());
    }
}
