//! Watches a program's own cells after each statement of a step, to see which move takes them off
//! the true chase, and what such moves have in common.

use super::Job;
use super::landmarks::Decides;
use super::outline::Outline;
use crate::parallel::{cores, side_by_side};
use crate::source::{Built, Edit, Family, Node, Role, Trouble, pattern};
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Chase, Direction, Maze, Test, Turn};

const WATCHED_MAZES: usize = 20;

/// Where the program leaves the true chase.
pub(super) struct Parting {
    /// The statement that makes the wrong move. `None` if both figures drift wrongly: then the
    /// cause is in what they share.
    pub seen: Option<(usize, Text)>,
    /// What decides the moves that go wrong.
    pub suspects: &'static [Decides],
    /// The mark that every wrong drift starts on, if there is one.
    pub mark: Option<Direction>,
}

type Place = [i64; 2];

/// A line, or 0 for the start of a step, and both cells after it.
type Entry = (usize, [Place; 2]);

/// The first step of a chase that ends on a wrong cell.
struct Stray {
    size: usize,
    turn: Turn,
    /// 0 is Saya. If both are wrong it is the treasure, whose move is the simpler.
    figure: usize,
    end: Place,
    line: usize,
    /// Whether the step ended before its last statement.
    is_cut_short: bool,
    /// Whether Saya was never seen where her drift should end.
    misses_her_drift: bool,
}

pub(super) fn parting(job: &Job, outline: &Outline) -> Result<Option<Parting>, Trouble> {
    let Some(edits) = logging(outline) else { return Ok(None) };
    let built = Built::new(&mut job.warden()?, &outline.code.with(&edits), &[])?;
    let mazes = job.probes.quick.mazes().iter().filter(|maze| maze.size() > 2);
    let mazes = Vec::from_iter(mazes.take(if built.errors.is_none() { WATCHED_MAZES } else { 0 }));
    let logs = side_by_side(mazes.len(), cores(), |at| {
        let (launch, test) =
            (built.launch(Some(job.plan.memory_limit)), Test::new(vec![mazes[at].clone()]));
        let run = job.warden()?.run(&launch, test.input(), job.time_limit() / 4)?;
        Ok(entries(&String::from_utf8_lossy(&run.stderr), mazes[at].size() as i64))
    });
    let logs = logs.into_iter().collect::<Result<Vec<_>, Trouble>>()?;
    // Which coordinate is the row shows only in which reading follows the chases for longer.
    let [one, other] = [false, true].map(|is_transposed| {
        let stray = |(maze, log): (&&Maze, &Vec<Entry>)| {
            first_stray(maze, &normalized(log, maze.size(), is_transposed)?)
        };
        let strays = Vec::from_iter(mazes.iter().zip(&logs).filter_map(stray));
        let progress = |stray: &Stray| {
            3 * stray.turn.time as usize + usize::from(!stray.misses_her_drift) + 1 - stray.figure
        };
        (300 * (mazes.len() - strays.len()) + strays.iter().map(progress).sum::<usize>(), strays)
    });
    Ok((one.0 != other.0)
        .then(|| summed_up(if one.0 > other.0 { &one.1 } else { &other.1 }))
        .flatten())
}

fn logging(outline: &Outline) -> Option<Vec<Edit>> {
    let (body, cells) =
        (outline.step?.body().filter(|at| at.is(Role::Block))?, outline.coordinates()?);
    let log = |line: usize| outline.say.log(&[&[line.to_string()], &cells[..]].concat());
    // A function that plays the whole step has both cells under the same names.
    let helpers = outline.code.all(Role::Function).filter(|function| {
        outline.callers(*function).any(|call| body.holds(call) && call.arguments().is_empty())
            && cells.iter().all(|cell| function.text().contains(cell))
    });
    let is_watched = |node: &Node| {
        let goes_on = node.all(Role::Jump).next().is_none();
        // In Rust, the last statement of an inner block may be its value.
        let is_inner = node.parent().is_some_and(|at| at.is(Role::Block))
            && (outline.say.family() != Family::Rust || node.text().ends_with(';'));
        (node.parent() == Some(body)
            && node.is_named()
            && !node.is(Role::Jump)
            && !node.is(Role::Comment))
            || (is_inner
                && goes_on
                && node.starts_line()
                && [Role::Statement, Role::If, Role::Loop].contains(&node.role()))
    };
    // The innermost first, where several end together.
    let statements = helpers.chain([body]).flat_map(|owner| owner.nodes().rev()).filter(is_watched);
    let header = if outline.code.language.has_preprocessor { "#include <stdio.h>\n" } else { "" };
    let openings = [Edit { span: 0..0, text: header.into() }, body.opened_with(&log(0))];
    Some(
        openings
            .into_iter()
            .chain(statements.map(|node| node.followed_by(&log(node.line()))))
            .collect(),
    )
}

fn entries(log: &str, size: i64) -> Vec<Entry> {
    let number = pattern(r"-?\d+");
    let entry = |line: &str| {
        // An unsigned coordinate that went below 0 becomes negative again.
        let numbers = number.find_iter(line.strip_prefix('@')?);
        let numbers = numbers.filter_map(|found| Some(found.as_str().parse::<i128>().ok()? as i32));
        match Vec::from_iter(numbers.map(i64::from))[..] {
            [line, a, b, c, d] => Some((line as usize, [[a, b], [c, d]])),
            [line, a, b] => Some((line as usize, [a, b].map(|at| [at / size, at % size]))),
            _ => None,
        }
    };
    log.lines().filter_map(entry).collect()
}

/// With Saya first, and counted from 1. `None` unless the log starts at the two corners.
fn normalized(log: &[Entry], size: usize, is_transposed: bool) -> Option<Vec<Entry>> {
    let start = log.first()?.1;
    let (saya, shift) = (usize::from(start[1] < start[0]), 1 - start[0][0].min(start[1][0]));
    let cell = |[a, b]: Place| {
        if is_transposed { [b + shift, a + shift] } else { [a + shift, b + shift] }
    };
    let log = Vec::from_iter(
        log.iter().map(|&(line, cells)| (line, [cell(cells[saya]), cell(cells[1 - saya])])),
    );
    (log[0].1 == [[1, 1], [size as i64; 2]]).then_some(log)
}

fn place(cell: Cell) -> Place {
    [cell.row() as i64, cell.column() as i64]
}

fn first_stray(maze: &Maze, log: &[Entry]) -> Option<Stray> {
    let (size, steps) = (maze.size(), Vec::from_iter(log.chunk_by(|_, next| next.0 != 0)));
    steps.iter().zip(Chase::new(maze)).enumerate().find_map(|(at, (step, turn))| {
        let Turn { drift, walk, treasure_drift, .. } = turn;
        let paths = [
            [drift.from, drift.to, walk.to],
            [treasure_drift.from, treasure_drift.to, treasure_drift.to],
        ];
        let paths = paths.map(|path| path.map(place));
        // A run that crashes leaves its last step half done, so there only a cell outside counts.
        let (next, last) = (steps.get(at + 1).map(|next| next[0].1), step.last()?.1);
        let is_wrong = |&figure: &usize| match next {
            Some(end) => end[figure] != paths[figure][2],
            None => last[figure].iter().any(|at| !(1..=size as i64).contains(at)),
        };
        let figure = [1, 0].into_iter().find(is_wrong)?;
        let moves = |log: &[Entry]| {
            let moves = log.windows(2).filter(|pair| pair[0].1[figure] != pair[1].1[figure]);
            Vec::from_iter(moves.map(|pair| (pair[1].0, pair[1].1[figure])))
        };
        // A statement may set one coordinate alone.
        let is_off = |(_, cell): &(usize, Place)| {
            (0..2).any(|axis| paths[figure].iter().all(|on| on[axis] != cell[axis]))
        };
        // A move that is left out belongs to the statement that ends the step before it, or else to
        // the one that makes it at other times.
        let skipped = log
            .iter()
            .map(|entry| entry.0)
            .filter(|&line| step.iter().all(|entry| entry.0 < line))
            .min()
            .filter(|_| next.is_some());
        let line = moves(step).into_iter().find(is_off).map(|(line, _)| line);
        let line =
            line.or(skipped).or_else(|| moves(log).into_iter().map(|(line, _)| line).max())?;
        let misses_her_drift = step.iter().all(|entry| entry.1[0] != paths[0][1]);
        Some(Stray {
            size,
            turn,
            figure,
            end: next.unwrap_or(last)[figure],
            line,
            is_cut_short: skipped.is_some(),
            misses_her_drift,
        })
    })
}

fn summed_up(strays: &[Stray]) -> Option<Parting> {
    use Decides::*;
    let is_outside =
        |stray: &Stray| stray.end.iter().any(|at| !(1..=stray.size as i64).contains(at));
    let is_drift =
        |stray: &&Stray| stray.figure == 1 || (stray.misses_her_drift && is_outside(stray));
    let drifts = Vec::from_iter(strays.iter().filter(is_drift));
    let all = if drifts.is_empty() { Vec::from_iter(strays) } else { drifts.clone() };
    let drift = |stray: &Stray| [stray.turn.drift, stray.turn.treasure_drift][stray.figure];
    let is_at_an_edge = |stray: &Stray| {
        let (from, to) = (place(drift(stray).from), place(drift(stray).to));
        let reaches_one =
            |axis: usize| from[axis] != to[axis] && [1, stray.size as i64].contains(&to[axis]);
        from == to || (stray.end == from && (0..2).any(reaches_one))
    };
    let always = |holds: &dyn Fn(&Stray) -> bool| all.iter().all(|stray| holds(stray));
    let suspects: &[_] = match drifts.is_empty() {
        false if always(&is_at_an_edge) => &[Edges],
        false if always(&|stray| stray.turn.time > 0) => &[Turning],
        false => &[Reading, Directions, Turning],
        true if always(&|stray| stray.turn.walk.direction.is_none()) => &[Staying],
        true if always(&|stray| stray.turn.walk.tie) => &[Choice, Directions],
        true => &[Distance, Choice, Trying],
    };
    let count = |line: usize| all.iter().filter(|stray| stray.line == line).count();
    let usual =
        all.iter().min_by_key(|stray| (std::cmp::Reverse(count(stray.line)), stray.size))?;
    let is_shared = drifts.iter().any(|stray| stray.figure == 1)
        && strays.iter().any(|stray| stray.misses_her_drift);
    let mark = drift(usual).mark;
    Some(Parting {
        seen: ((!is_shared || usual.is_cut_short) && usual.line > 0)
            .then(|| (usual.line, usual.text())),
        suspects,
        mark: Some(mark)
            .filter(|_| !drifts.is_empty() && always(&|stray| drift(stray).mark == mark)),
    })
}

impl Stray {
    fn text(&self) -> Text {
        let (name, [row, column]) = (&[SAYA, TREASURE][self.figure], self.end);
        let right = [self.turn.walk.to, self.turn.treasure_drift.to][self.figure];
        text!(
            "Here {name} leaves the true chase. In a maze of size {}, step {} then ends on \
             ({row},{column}), and by the statement on {right}.",
            "{name}从这一行开始走错。在一个 N = {} 的迷宫里，第 {} 步结束时位于 ({row},{column})，\
             按题意应在 {right}。",
            self.size,
            self.turn.time + 1
        )
    }
}
