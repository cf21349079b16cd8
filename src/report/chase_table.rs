//! A chase as a table. Column widths follow from N and not from the moves, so tables diff well.

use std::io::{self, Write};

use super::NO_PARTING;
use crate::format::paragraph;
use crate::rules::Move;
use crate::trace::{Frame, Trace};
use crate::{Drift, Maze, Turn, Walk};

pub fn write(out: &mut dyn Write, case: u64, trace: &Trace) -> io::Result<()> {
    let truth = trace.truth();
    let misread =
        if truth.is_some() { format!(", misread as {}", trace.rules) } else { String::new() };
    writeln!(
        out,
        "{}",
        paragraph("", &format!("Case {case}: N = {}{misread}", trace.maze.size()))
    )?;
    write_maze(out, trace.maze)?;
    write_steps(out, trace)?;
    if let Some(truth) = truth {
        write_beside(out, trace, &truth)?;
        write_ending(out, "By the statement: ", &truth)?;
        return write_ending(out, "As misread: ", trace);
    }
    write_ending(out, "", trace)
}

fn write_maze(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    let ruler: String = "1234567890".chars().cycle().take(maze.size()).collect();
    writeln!(out, "      {ruler}")?;
    (1..)
        .zip(maze.rows())
        .try_for_each(|(number, row): (u32, _)| writeln!(out, "{number:4}  {row}"))?;
    writeln!(out)
}

/// The table of moves, and a blank line.
pub(crate) fn write_steps(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let cell = cell_width(trace.maze);
    let heading = |kind: Move| match kind {
        Move::Drift => ("she drifts", cell + 3),
        Move::Walk => ("she walks", cell + 10),
        Move::Treasure => ("it drifts", (cell + 3).max(EDGE.len())),
    };
    let standing = [("Saya mark", cell + 2), ("treasure mark", cell + 2)];
    let table = Table::start(
        out,
        trace.step(),
        standing.into_iter().chain(trace.motion().order().map(heading)),
    )?;
    for frame in trace.frames() {
        let [saya, treasure] = [0, 1].map(|who| {
            let cell = [frame.saya, frame.treasure][who].to_string();
            format!("{cell:width$}{}", frame.marks[who], width = table.widths[who] - 1)
        });
        let moves = frame
            .turn
            .into_iter()
            .flat_map(|turn| trace.motion().order().map(|kind| told(kind, turn)));
        table.row(out, frame.time, [saya, treasure].into_iter().chain(moves))?;
    }
    writeln!(out)
}

const EDGE: &str = "edge stops";

fn told(kind: Move, turn: Turn) -> String {
    let drift = |drift: Drift| {
        if drift.to == drift.from { EDGE.into() } else { format!("to {}", drift.to) }
    };
    match (kind, turn.walk) {
        (Move::Drift, _) => drift(turn.drift),
        (Move::Treasure, _) => drift(turn.treasure_drift),
        (Move::Walk, Walk { direction: None, .. }) => "stays".into(),
        (Move::Walk, Walk { direction: Some(direction), to, tie }) => {
            format!("{direction} to {to}{}", if tie { ", tie" } else { "" })
        }
    }
}

fn write_beside(out: &mut dyn Write, misread: &Trace, truth: &Trace) -> io::Result<()> {
    let (cell, last) = (cell_width(truth.maze), misread.step().max(truth.step()));
    let parting = misread.parting();
    let columns = [("as misread", 2 * cell + 1), ("by the statement", 2 * cell + 1), ("", 0)];
    let table = Table::start(out, last, columns)?;
    let both = |frame: Option<Frame>| {
        frame.map_or_else(String::new, |frame| {
            format!("{:cell$} {}", frame.saya.to_string(), frame.treasure)
        })
    };
    let (mut left, mut right) = (misread.frames().fuse(), truth.frames().fuse());
    for time in 0..=last {
        let parts = parting.as_ref().is_some_and(|parting| parting.step == time);
        let pointer = if parts { "<- they differ" } else { "" };
        table.row(out, time, [both(left.next()), both(right.next()), pointer.into()])?;
    }
    let sentence = parting.as_ref().map_or(NO_PARTING, |parting| &parting.sentence);
    writeln!(out, "\n{}", paragraph("", sentence))
}

fn write_ending(out: &mut dyn Write, label: &str, trace: &Trace) -> io::Result<()> {
    writeln!(out, "{label}{}\n{}", trace.ending.outcome, paragraph("", &trace.reason()))
}

fn cell_width(maze: &Maze) -> usize {
    format!("({0},{0})", maze.size()).len()
}

/// Columns of known width after one for the time, so that rows can be written as they come.
struct Table {
    time_width: usize,
    widths: Vec<usize>,
}

impl Table {
    fn start<'a>(
        out: &mut dyn Write,
        last: u64,
        columns: impl IntoIterator<Item = (&'a str, usize)>,
    ) -> io::Result<Self> {
        let columns = columns
            .into_iter()
            .map(|(heading, width)| (heading.to_owned(), width.max(heading.len())));
        let (headings, widths): (Vec<String>, _) = columns.unzip();
        let table = Self { time_width: last.to_string().len().max("time".len()), widths };
        table.row(out, "time", headings).map(|()| table)
    }

    fn row(
        &self,
        out: &mut dyn Write,
        time: impl std::fmt::Display,
        cells: impl IntoIterator<Item = String>,
    ) -> io::Result<()> {
        let cells =
            cells.into_iter().zip(&self.widths).map(|(cell, &width)| format!("  {cell:width$}"));
        writeln!(
            out,
            "{time:>width$}{}",
            cells.collect::<String>().trim_end(),
            width = self.time_width
        )
    }
}
