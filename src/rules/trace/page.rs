//! Chases as one page that works offline. The script only draws what is worked out here.

use std::cmp::Ordering;

use itertools::Itertools;
use serde::Serialize;

use super::{NO_PARTING, pair, viewer};
use crate::rules::Move;
use crate::rules::marks::Mark;
use crate::rules::trace::Trace;
use crate::text::Text;
use crate::{Cell, Direction, Maze, Rules, Turn};

const MAX_SIZE: usize = 100;
const MAX_CASES: usize = 500;
const MAX_STEPS: u64 = 100_000;

/// The data of a page. The scripts in `viewer/` describe the same types.
#[derive(Serialize)]
pub struct Page {
    title: Text,
    cases: Vec<Replay>,
    #[serde(skip)]
    steps: u64,
}

#[derive(Serialize)]
struct Replay {
    number: u64,
    plays: Vec<Play>,
    said: Option<Text>,
    comparison: Option<Text>,
    /// How many moves come before the first that differs.
    parts: Option<usize>,
}

#[derive(Serialize)]
struct Play {
    rules: String,
    /// What sets it apart from the other play, in words.
    about: Text,
    answer: String,
    reason: Text,
    repeat: Option<[u64; 2]>,
    /// The marks as these rules read them. A small letter is a mark that never turns.
    rows: Vec<String>,
    /// For each time, what the marks E, W, S and N show. The list starts over at its end.
    shows: Vec<String>,
    start: [[usize; 2]; 2],
    order: [Move; 3],
    /// Three for each step: the direction, the cell reached, and whether a tie decided it.
    moves: Vec<(Option<char>, [usize; 2], u8)>,
}

impl Page {
    pub fn new(title: Text) -> Self {
        Self { title, cases: Vec::new(), steps: 0 }
    }

    /// `said` tells what a solution made of the case. An error says why it does not fit.
    pub fn add(
        &mut self,
        number: u64,
        maze: &Maze,
        rules: &Rules,
        said: Option<Text>,
    ) -> Result<(), Text> {
        if maze.size() > MAX_SIZE {
            return Err(text!(
                "case {number} has size {}, and a page shows mazes up to size {MAX_SIZE}",
                "第 {number} 组数据的 N = {}，而网页最多显示 N = {MAX_SIZE} 的迷宫",
                maze.size()
            ));
        }
        if self.cases.len() == MAX_CASES {
            return Err(text!(
                "a page holds at most {MAX_CASES} cases, and the input has more",
                "一个网页最多容纳 {MAX_CASES} 组数据，输入超过了这个数"
            ));
        }
        let too_long = text!(
            "a page holds at most {MAX_STEPS} steps in all, and case {number} goes past that",
            "一个网页总共最多容纳 {MAX_STEPS} 步，到第 {number} 组数据就超过了"
        );
        if ![rules, &rules.truth()].iter().all(|rules| rules.ends_by(maze, 2 * MAX_STEPS)) {
            return Err(too_long);
        }
        let trace = &Trace::new(maze, rules);
        let truth = trace.truth();
        let traces = || [trace].into_iter().chain(&truth);
        self.steps += traces().map(last_time).max().unwrap_or(0);
        if self.steps > MAX_STEPS {
            return Err(too_long);
        }

        let mut plays: Vec<Play> = traces().map(play).collect();
        if let [wrong, right] = &mut plays[..] {
            let mistakes = trace.rules.mistakes();
            wrong.about = Text::joined(mistakes.iter().map(|mistake| &mistake.words));
            right.about = Text::joined(mistakes.iter().map(|mistake| mistake.rule).dedup());
        }
        let (parts, comparison) = match &plays[..] {
            [wrong, right] => parting(wrong, right)
                .map_or((None, Some(NO_PARTING)), |(at, words)| (Some(at), Some(words))),
            _ => (None, None),
        };
        self.cases.push(Replay { number, said, parts, plays, comparison });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("the data is plain")
    }

    pub fn html(&self) -> String {
        let parts = [
            include_str!("viewer/replay.html"),
            include_str!("viewer/replay.css"),
            include_str!("viewer/replay.js"),
        ];
        viewer::document(parts, &self.json())
    }
}

/// How many moves come before the plays differ, and that moment as the page's clock names it.
fn parting(wrong: &Play, right: &Play) -> Option<(usize, Text)> {
    let made = |play: &Play, at: usize| (play.order[at % 3], play.moves[at].1);
    let after = |play: &Play, step: usize| {
        [true, false].map(|is_treasure| {
            let moves = (3 * step..3 * step + 3).map(|at| made(play, at));
            moves.rev().find(|&(kind, _)| (kind == Move::Treasure) == is_treasure).map(|(_, to)| to)
        })
    };
    let common = wrong.moves.len().min(right.moves.len());
    let step = (0..common / 3).find(|&step| after(wrong, step) != after(right, step));
    let wrong_move =
        step.and_then(|step| (3 * step..common).find(|&at| made(wrong, at) != made(right, at)));
    let (at, how) = match (wrong_move, wrong.moves.len().cmp(&right.moves.len())) {
        _ if wrong.start != right.start => {
            (0, text!("they start on different cells", "起点就不同"))
        }
        (Some(at), _) => (at, text!("move {} differs", "第 {} 次移动不同", at % 3 + 1)),
        (None, Ordering::Less) => {
            (common, text!("the wrong one stops too early", "按错误的规则，追赶过早结束"))
        }
        (None, Ordering::Greater) => {
            (common, text!("the wrong one fails to stop", "按错误的规则，追赶该结束却没有结束"))
        }
        _ if wrong.answer != right.answer => {
            (common, text!("both stop, with different answers", "两边都结束了，但答案不同"))
        }
        _ => return None,
    };
    let time = at / 3;
    let words = text!(
        "The chases differ from time {time}: {how}.",
        "两次追赶从时刻 {time} 开始不同：{how}。"
    );
    Some((at, words))
}

/// When the chase stops. Mistaken rules may report a loop as another step.
fn last_time(trace: &Trace) -> u64 {
    trace.ending.repeat.map_or(trace.step(), |repeat| repeat.again)
}

fn play(trace: &Trace) -> Play {
    let (motion, size) = (trace.motion(), trace.maze.size() as i32);
    let letter = |row: i32, column: i32| {
        let mark = motion.marks.on(trace.maze, Cell::new(row, column));
        if mark.turns { mark.given.letter() } else { mark.given.letter().to_ascii_lowercase() }
    };
    let shows = |time: u64| -> String {
        let shown =
            |given| motion.marks.shows(Mark { given, turns: true }, time + motion.marks_ahead[0]);
        Direction::ALL.into_iter().map(|given| shown(given).letter()).collect()
    };
    let times = if shows(4) == shows(0) { 4 } else { last_time(trace) + 2 };
    let start = trace.frames().next().expect("every chase has a time 0");
    let made = |kind: Move, turn: Turn| {
        let (direction, to, tie) = match kind {
            Move::Drift => (Some(turn.drift.mark), turn.drift.to, false),
            Move::Walk => (turn.walk.direction, turn.walk.to, turn.walk.tie),
            Move::Treasure => (Some(turn.treasure_drift.mark), turn.treasure_drift.to, false),
        };
        (direction.map(Direction::letter), pair(to), u8::from(tie))
    };
    let turns = trace.frames_until(last_time(trace)).filter_map(|frame| frame.turn);
    Play {
        rules: trace.rules.to_string(),
        about: Text::default(),
        answer: trace.ending.outcome.to_string(),
        reason: trace.reason(),
        repeat: trace.ending.repeat.map(|repeat| [repeat.first, repeat.again]),
        rows: (1..=size)
            .map(|row| (1..=size).map(|column| letter(row, column)).collect())
            .collect(),
        shows: (0..times).map(shows).collect(),
        start: [start.saya, start.treasure].map(pair),
        order: motion.order(),
        moves: turns.flat_map(|turn| motion.order().map(|kind| made(kind, turn))).collect(),
    }
}
