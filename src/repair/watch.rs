//! Makes a program log its own cells, and runs it so.

use super::Job;
use super::outline::Outline;
use super::trail::{self, NEW_CASE, NEW_STEP, Played, Tally};
use crate::Test;
use crate::diagnose::judge::End;
use crate::source::{Built, Edit, Family, Node, Role, Trouble, words};

/// Larger mazes show nothing more, and turning their marks may fill the log.
const LARGEST: usize = 9;

/// After a crash it is started again on the mazes that are left.
const MOST_RUNS: usize = 8;

/// In bytes. A longer log has lost its start, and comes from a chase that never ends.
pub(super) const LONGEST_LOG: usize = 1 << 22;

pub(super) struct Watch {
    pub steps: Vec<Played>,
    pub tally: Tally,
}

/// `None` if the cells cannot be found, or the program plays no step.
pub(super) fn watch(job: &Job, outline: &Outline) -> Result<Option<Watch>, Trouble> {
    let Some(edits) = after_each_statement(outline) else { return Ok(None) };
    let warden = &mut job.warden()?;
    let built = Built::new(warden, &outline.code.with(&edits), &[])?;
    let mut launch = built.launch(Some(job.plan.memory_limit));
    launch.stderr_kept = LONGEST_LOG;
    let mazes = job.probes.quick.mazes().iter().filter(|maze| (2..=LARGEST).contains(&maze.size()));
    let (mut mazes, mut steps) = (Vec::from_iter(mazes.cloned()), Vec::new());
    for _ in 0..if built.errors.is_none() { MOST_RUNS } else { 0 } {
        let run = warden.run(&launch, Test::new(mazes.clone()).input(), job.time_limit())?;
        let log = String::from_utf8_lossy(&run.stderr);
        let started = trail::cases(&log).count();
        if log.len() >= LONGEST_LOG || started == 0 {
            break;
        }
        steps.extend(trail::played(&mazes, &log));
        if started >= mazes.len() || matches!(run.end, End::Finished(_)) {
            break;
        }
        mazes.drain(..started);
    }
    Ok((!steps.is_empty()).then(|| Watch { tally: Tally::of(&steps), steps }))
}

/// Edits that log the start of each case and each step. They come before any other in their place.
pub(super) fn at_each_start(outline: &Outline) -> Option<Vec<Edit>> {
    let step = outline.step?;
    let is_block = |node: &Node| node.is(Role::Block);
    let case = outline.cases().and_then(Node::body).filter(is_block);
    let opening = |block: Node, statement: String| {
        let first = block.children().next()?;
        let (at, text) = match outline.say.is_python() {
            true => (
                first.starts_line().then(|| first.span().start - first.indent().len())?,
                format!("{}{statement}\n", first.indent()),
            ),
            false => (block.span().start + 1, statement),
        };
        Some(Edit { span: at..at, text })
    };
    Some(vec![
        opening(case.or(step.within(Role::Block))?, outline.say.log(&[NEW_CASE.to_string()]))?,
        opening(step.body().filter(is_block)?, log(outline, NEW_STEP)?)?,
    ])
}

fn log(outline: &Outline, line: i32) -> Option<String> {
    Some(outline.say.log(&[vec![line.to_string()], outline.coordinates()?].concat()))
}

fn after_each_statement(outline: &Outline) -> Option<Vec<Edit>> {
    let (mut edits, body, cells) =
        (at_each_start(outline)?, outline.step?.body()?, outline.coordinates()?);
    // A function that plays the whole step has both cells under the same names.
    let helpers = outline.code.all(Role::Function).filter(|function| {
        outline.callers(*function).any(|call| body.holds(call) && call.arguments().is_empty())
            && cells.iter().all(|cell| function.text().contains(cell))
    });
    let is_watched = |node: &Node| {
        if node.parent() == Some(body) {
            return node.is_named() && !node.is(Role::Jump) && !node.is(Role::Comment);
        }
        // In Rust, the last statement of an inner block may be its value.
        node.parent().is_some_and(|at| at.is(Role::Block))
            && (outline.say.family() != Family::Rust || node.text().ends_with(';'))
            && node.all(Role::Jump).next().is_none()
            && node.starts_line()
            && [Role::Statement, Role::If, Role::Loop].contains(&node.role())
            && cells.iter().filter_map(|cell| words(cell).next()).any(|name| node.mentions(name))
    };
    // The innermost first, where several end together.
    for node in helpers.chain([body]).flat_map(|owner| owner.nodes().rev()).filter(is_watched) {
        edits.push(node.followed_by(&log(outline, node.line() as i32)?));
    }
    if outline.code.language.has_preprocessor {
        edits.push(Edit { span: 0..0, text: "#include <stdio.h>\n".into() });
    }
    Some(edits)
}
