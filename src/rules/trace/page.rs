//! Chases as one page that works offline. The script only draws what is worked out here.

use itertools::Itertools;
use serde::Serialize;

use super::parting::destination;
use super::{NO_PARTING, Parting, pair, viewer};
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
    /// For each play, how many moves come before the first that differs.
    parts: Option<[u64; 2]>,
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
        self.steps += traces().map(Trace::last_time).max().unwrap_or(0);
        if self.steps > MAX_STEPS {
            return Err(too_long);
        }

        let mut plays: Vec<Play> = traces().map(play).collect();
        if let [wrong, right] = &mut plays[..] {
            let mistakes = trace.rules.mistakes();
            wrong.about = Text::joined(mistakes.iter().map(|mistake| &mistake.words));
            right.about = Text::joined(mistakes.iter().map(|mistake| mistake.rule).dedup());
        }
        let (parts, comparison) = trace.parting().map(moment).unzip();
        let comparison = comparison.or(truth.as_ref().map(|_| NO_PARTING));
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

/// How many moves of each play come before the difference, and the words for it.
fn moment(Parting { step, sentence, moves }: Parting) -> ([u64; 2], Text) {
    let Some(moves) = moves else { return ([3 * step; 2], sentence) };
    let (time, what) = (
        step - 1,
        match moves.map(|(_, kind)| kind) {
            [Move::Drift, Move::Drift] => text!("her drift", "她的漂移"),
            [Move::Walk, Move::Walk] => text!("her walk", "她的行走"),
            [Move::Treasure, _] => text!("its drift", "它的漂移"),
            _ => text!("the order of her moves", "她移动的先后"),
        },
    );
    let words = text!(
        "{sentence} The cause is {what} at time {time}.",
        "{sentence}起因是时刻 {time} {what}。"
    );
    (moves.map(|(at, _)| 3 * time + at as u64), words)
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
    let times = if shows(4) == shows(0) { 4 } else { trace.last_time() + 2 };
    let start = trace.frames().next().expect("every chase has a time 0");
    let made = |kind: Move, turn: Turn| {
        let direction = match kind {
            Move::Drift => Some(turn.drift.mark),
            Move::Walk => turn.walk.direction,
            Move::Treasure => Some(turn.treasure_drift.mark),
        };
        let is_a_tie = kind == Move::Walk && turn.walk.tie;
        (direction.map(Direction::letter), pair(destination(kind, turn)), u8::from(is_a_tie))
    };
    let turns = trace.frames_until(trace.last_time()).filter_map(|frame| frame.turn);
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
