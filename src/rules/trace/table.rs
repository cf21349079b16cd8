//! A chase as a table. Column widths follow from N and not from the moves, so tables diff well.

use std::io::{self, Write};

use super::NO_PARTING;
use crate::rules::Move;
use crate::rules::trace::{Frame, Trace};
use crate::text::{Locale, Text, padded, right_aligned, width};
use crate::{Drift, Maze, Turn, Walk};

/// Once two chases differ, their later steps say little.
const STEPS_AFTER_PARTING: u64 = 3;

pub fn write(out: &mut dyn Write, case: u64, trace: &Trace, locale: Locale) -> io::Result<()> {
    let truth = trace.truth();
    let wrong = text!(", wrong rules: {}", "，错误的规则：{}", trace.rules).when(truth.is_some());
    let size = trace.maze.size();
    let heading = text!("Case {case}: N = {size}{wrong}", "第 {case} 组数据：N = {size}{wrong}");
    writeln!(out, "{}", locale.paragraph("", &heading))?;
    write_maze(out, trace.maze)?;
    let shown = trace.parting().map_or(u64::MAX, |parting| parting.step + STEPS_AFTER_PARTING);
    write_steps(out, trace, shown, locale)?;
    if let Some(truth) = truth {
        write_beside(out, trace, &truth, shown, locale)?;
        write_ending(out, locale.pick("By the statement: ", "按题意："), &truth, locale)?;
        let label = locale.pick("By the wrong rules: ", "按错误的规则：");
        return write_ending(out, label, trace, locale);
    }
    write_ending(out, "", trace, locale)
}

fn write_maze(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    let ruler: String = "1234567890".chars().cycle().take(maze.size()).collect();
    writeln!(out, "      {ruler}")?;
    (1..)
        .zip(maze.rows())
        .try_for_each(|(number, row): (u32, _)| writeln!(out, "{number:4}  {row}"))?;
    writeln!(out)
}

/// The table of moves up to the time `shown`, and a blank line.
pub(crate) fn write_steps(
    out: &mut dyn Write,
    trace: &Trace,
    shown: u64,
    locale: Locale,
) -> io::Result<()> {
    let cell = cell_width(trace.maze);
    let drift = (cell + 3).max(width(EDGE.get(locale)));
    let heading = |kind: Move| match kind {
        Move::Drift => (locale.pick("she drifts", "Saya 漂移"), drift),
        Move::Walk => (locale.pick("she walks", "Saya 行走"), cell + locale.pick(10, 12)),
        Move::Treasure => (locale.pick("it drifts", "宝藏漂移"), drift),
    };
    let standing = locale.pick(["Saya mark", "treasure mark"], ["Saya 标记", "宝藏 标记"]);
    let standing = standing.map(|heading| (heading, cell + 2));
    let columns = standing.into_iter().chain(trace.motion().order().map(heading));
    let table = Table::start(out, locale, trace.step(), columns)?;
    for frame in trace.frames().take_while(|frame| frame.time <= shown) {
        let [saya, treasure] = [0, 1].map(|who| {
            let cell = [frame.saya, frame.treasure][who].to_string();
            format!("{cell:width$}{}", frame.marks[who], width = table.widths[who] - 1)
        });
        let moves = frame.turn.into_iter().flat_map(|turn| {
            trace.motion().order().map(|kind| told(kind, turn).get(locale).into())
        });
        table.row(out, frame.time, [saya, treasure].into_iter().chain(moves))?;
    }
    table.end(out, trace.step() > shown)
}

const EDGE: Text = Text::fixed("edge stops", "边界挡住");

fn told(kind: Move, turn: Turn) -> Text {
    let drift = |drift: Drift| {
        if drift.to == drift.from { EDGE } else { text!("to {}", "到 {}", drift.to) }
    };
    match (kind, turn.walk) {
        (Move::Drift, _) => drift(turn.drift),
        (Move::Treasure, _) => drift(turn.treasure_drift),
        (Move::Walk, Walk { direction: None, .. }) => text!("stays", "不动"),
        (Move::Walk, Walk { direction: Some(direction), to, tie }) => text!(
            "{direction} to {to}{}",
            "{direction} 到 {to}{}",
            text!(", tie", " 同样近").when(tie)
        ),
    }
}

fn write_beside(
    out: &mut dyn Write,
    wrong: &Trace,
    truth: &Trace,
    shown: u64,
    locale: Locale,
) -> io::Result<()> {
    let (cell, last) = (cell_width(truth.maze), wrong.step().max(truth.step()));
    let parting = wrong.parting();
    let headings = locale.pick(["wrong rules", "by the statement"], ["按错误的规则", "按题意"]);
    let columns = headings.map(|heading| (heading, 2 * cell + 1)).into_iter().chain([("", 0)]);
    let table = Table::start(out, locale, last, columns)?;
    let both = |frame: Option<Frame>| {
        frame.map_or_else(String::new, |frame| {
            format!("{:cell$} {}", frame.saya.to_string(), frame.treasure)
        })
    };
    let (mut left, mut right) = (wrong.frames().fuse(), truth.frames().fuse());
    for time in 0..=last.min(shown) {
        let parts = parting.as_ref().is_some_and(|parting| parting.step == time);
        let pointer =
            if parts { locale.pick("<- they differ", "<- 从这里开始不同") } else { "" };
        table.row(out, time, [both(left.next()), both(right.next()), pointer.into()])?;
    }
    table.end(out, last > shown)?;
    let sentence = parting.map_or(NO_PARTING, |parting| parting.sentence);
    writeln!(out, "{}", locale.paragraph("", &sentence))
}

fn write_ending(out: &mut dyn Write, label: &str, trace: &Trace, locale: Locale) -> io::Result<()> {
    writeln!(out, "{label}{}\n{}", trace.ending.outcome, locale.paragraph("", &trace.reason()))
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
        locale: Locale,
        last: u64,
        columns: impl IntoIterator<Item = (&'a str, usize)>,
    ) -> io::Result<Self> {
        let columns = columns
            .into_iter()
            .map(|(heading, least)| (heading.to_owned(), least.max(width(heading))));
        let (headings, widths): (Vec<String>, _) = columns.unzip();
        let time = locale.pick("time", "时刻");
        let table = Self { time_width: last.to_string().len().max(width(time)), widths };
        table.row(out, time, headings).map(|()| table)
    }

    fn row(
        &self,
        out: &mut dyn Write,
        time: impl std::fmt::Display,
        cells: impl IntoIterator<Item = String>,
    ) -> io::Result<()> {
        let cells = cells.into_iter().zip(&self.widths);
        let cells: String =
            cells.map(|(cell, &width)| format!("  {}", padded(&cell, width))).collect();
        writeln!(out, "{}{}", right_aligned(&time.to_string(), self.time_width), cells.trim_end())
    }

    fn end(&self, out: &mut dyn Write, is_cut: bool) -> io::Result<()> {
        if is_cut {
            self.row(out, "...", [])?;
        }
        writeln!(out)
    }
}
