//! Watches a program's own cells after each statement of a step, to see which one takes them off
//! the true chase.

use super::Job;
use super::draft::Draft;
use super::landmarks::Decides;
use super::outline::Outline;
use crate::source::{Built, Edit, Role, Trouble, pattern};
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Chase, Maze, Test, Turn};

/// Where the program leaves the true chase.
pub(super) struct Parting {
    pub line: usize,
    pub text: Text,
    /// What decides the move that goes wrong there.
    pub suspects: &'static [Decides],
}

/// A line, or 0 for the start of a step, and both cells after it.
type Entry = (usize, [[i64; 2]; 2]);

pub(super) fn parting(
    job: &Job,
    draft: &Draft,
    outline: &Outline,
) -> Result<Option<Parting>, Trouble> {
    let (Some(edits), Some(witness)) = (logging(outline), &draft.witness) else { return Ok(None) };
    let warden = &mut job.warden()?;
    let built = Built::new(warden, &draft.code.with(&edits), &[])?;
    let number = pattern(r"-?\d+");
    for maze in
        witness.test.mazes().iter().filter(|maze| maze.size() > 2 && built.errors.is_none()).take(3)
    {
        let run = warden.run(
            &built.launch(Some(job.plan.memory_limit)),
            Test::new(vec![maze.clone()]).input(),
            job.time_limit() / 4,
        )?;
        let entry = |line: &str| {
            let numbers = Vec::from_iter(
                number
                    .find_iter(line.strip_prefix('@')?)
                    .filter_map(|found| found.as_str().parse::<i64>().ok()),
            );
            let &[line, a, b, c, d] = &numbers[..] else { return None };
            Some((line as usize, [[a, b], [c, d]]))
        };
        let log = Vec::from_iter(String::from_utf8_lossy(&run.stderr).lines().filter_map(entry));
        // Which coordinate is the row shows only in which reading follows the chase for longer.
        let readings = [false, true].map(|is_transposed| {
            Some(first_wrong(maze, &normalized(&log, maze.size(), is_transposed)?))
        });
        if let [Some(Some(one)), Some(Some(other))] = readings
            && one.0 != other.0
        {
            return Ok(Some(if one.0 > other.0 { one.1 } else { other.1 }));
        }
    }
    Ok(None)
}

fn logging(outline: &Outline) -> Option<Vec<Edit>> {
    let (body, cells) = (outline.step?.body()?, outline.coordinates()?);
    let log = |line: usize| outline.say.log(&[&[line.to_string()], &cells[..]].concat());
    let statements =
        body.statements().into_iter().filter(|node| body.is(Role::Block) && !node.is(Role::Jump));
    let header = Edit {
        span: 0..0,
        text: if outline.code.language.has_preprocessor { "#include <stdio.h>\n" } else { "" }
            .into(),
    };
    Some(
        [header, body.opened_with(&log(0))]
            .into_iter()
            .chain(statements.map(|node| node.followed_by(&log(node.line()))))
            .collect(),
    )
}

/// With Saya first, and counted from 1. `None` unless the log starts at the two corners.
fn normalized(log: &[Entry], size: usize, is_transposed: bool) -> Option<Vec<Entry>> {
    let start = log.first()?.1;
    let (saya, shift) = (usize::from(start[1] < start[0]), 1 - start[0][0].min(start[1][0]));
    let cell = |[a, b]: [i64; 2]| {
        if is_transposed { [b + shift, a + shift] } else { [a + shift, b + shift] }
    };
    let log = Vec::from_iter(
        log.iter().map(|&(line, cells)| (line, [cell(cells[saya]), cell(cells[1 - saya])])),
    );
    (log[0].1 == [[1, 1], [size as i64; 2]]).then_some(log)
}

/// The first whole step that ends on a wrong cell, and how far into the log that shows.
fn first_wrong(maze: &Maze, log: &[Entry]) -> Option<(usize, Parting)> {
    let pair = |cell: Cell| [cell.row() as i64, cell.column() as i64];
    let (steps, mut passed) = (Vec::from_iter(log.chunk_by(|_, next| next.0 != 0)), 0);
    for (both, Turn { time, drift, walk, treasure_drift, .. }) in
        steps.windows(2).zip(Chase::new(maze))
    {
        let (step, end) = (both[0], both[1][0].1);
        let paths =
            [vec![drift.from, drift.to, walk.to], vec![treasure_drift.from, treasure_drift.to]];
        let Some(figure) = [1, 0]
            .into_iter()
            .find(|&figure| paths[figure].last().map(|&cell| pair(cell)) != Some(end[figure]))
        else {
            passed += step.len();
            continue;
        };
        // A statement may set one coordinate alone.
        let is_off = |cell: [i64; 2]| {
            (0..2).any(|axis| paths[figure].iter().all(|&on| pair(on)[axis] != cell[axis]))
        };
        let moves = |log: &[Entry]| {
            Vec::from_iter(
                log.windows(2)
                    .filter(|pair| pair[0].1[figure] != pair[1].1[figure])
                    .map(|pair| pair[1]),
            )
        };
        let off = moves(step).into_iter().find(|entry| is_off(entry.1[figure]));
        // A move that is left out belongs to the statement that makes it at other times.
        let line = off.map(|entry| entry.0).or(moves(log).iter().map(|entry| entry.0).max())?;
        let has_drifted = figure == 0 && step.iter().any(|entry| entry.1[0] == pair(drift.to));
        let suspects: &[_] = if has_drifted {
            &[Decides::Choice, Decides::Distance]
        } else {
            &[Decides::Turning, Decides::Edges]
        };
        let (name, [row, column], right) =
            (&[SAYA, TREASURE][figure], end[figure], paths[figure].last()?);
        let text = text!(
            "This moves {name}. In a maze of size {}, step {} then ends on ({row},{column}), and \
             by the statement on {right}.",
            "这一行移动{name}。在一个 N = {} 的迷宫里，第 {} 步结束时位于 ({row},{column})，按题意\
             应在 {right}。",
            maze.size(),
            time + 1
        );
        return Some((
            passed + usize::from(has_drifted) + usize::from(figure == 0),
            Parting { line, text, suspects },
        ));
    }
    None
}
