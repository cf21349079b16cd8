//! Chases as one page that works offline. The script only draws what is worked out here.

use serde::Serialize;

use super::{Move, NO_PARTING, Trace, pair};
use crate::{Direction, Turn};

const MAX_SIZE: usize = 100;
const MAX_CASES: usize = 500;
const MAX_STEPS: u64 = 100_000;

/// Why a chase does not fit on the page.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TooLarge {
    #[error("case {0} has size {1}, and a page shows mazes up to size {MAX_SIZE}")]
    Size(u64, usize),
    #[error("a page holds at most {MAX_CASES} cases, and the input has more")]
    Cases,
    #[error("a page holds at most {MAX_STEPS} steps in all, and case {0} goes past that")]
    Steps(u64),
}

/// The data of a page. `page.js` describes the same types.
#[derive(Serialize)]
pub(crate) struct Page {
    title: String,
    cases: Vec<Case>,
    #[serde(skip)]
    steps: u64,
}

#[derive(Serialize)]
struct Case {
    number: u64,
    rows: Vec<String>,
    plays: Vec<Play>,
    comparison: Option<String>,
    parts: Option<u64>,
}

#[derive(Serialize)]
struct Play {
    rules: String,
    answer: String,
    reason: String,
    repeat: Option<[u64; 2]>,
    /// For each time mod 4, what the marks E, W, S and N of the input show.
    shows: [String; 4],
    start: [[usize; 2]; 2],
    order: [Move; 3],
    /// Three for each step: the direction, the cell reached, and whether a tie decided it.
    moves: Vec<(Option<char>, [usize; 2], u8)>,
}

impl Page {
    pub fn new(title: String) -> Self {
        Self { title, cases: Vec::new(), steps: 0 }
    }

    pub fn add(&mut self, number: u64, trace: &Trace) -> Result<(), TooLarge> {
        if trace.maze.size() > MAX_SIZE {
            return Err(TooLarge::Size(number, trace.maze.size()));
        }
        if self.cases.len() == MAX_CASES {
            return Err(TooLarge::Cases);
        }
        let truth = trace.truth();
        let traces = || [trace].into_iter().chain(&truth);
        self.steps += traces().map(Trace::step).max().unwrap_or(0);
        if self.steps > MAX_STEPS {
            return Err(TooLarge::Steps(number));
        }
        let parting = trace.parting();
        self.cases.push(Case {
            number,
            rows: trace.maze.rows().collect(),
            plays: traces().map(play).collect(),
            parts: parting.as_ref().map(|parting| parting.step),
            comparison: truth
                .is_some()
                .then(|| parting.map_or(NO_PARTING.into(), |parting| parting.sentence)),
        });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn html(&self) -> String {
        // With no `<` in it, no text can close the script element that holds the data.
        let data = serde_json::to_string(self).expect("the data is plain").replace('<', "\\u003c");
        let (style, script) = (include_str!("page.css"), include_str!("page.js"));
        format!(include_str!("page.html"), style = style, script = script, data = data)
    }
}

fn play(trace: &Trace) -> Play {
    let simulator = trace.rules.simulator();
    let start = trace.frames().next().expect("every chase has a time 0");
    let made = |kind: Move, turn: Turn| {
        let (direction, to, tie) = match kind {
            Move::Drift => (Some(turn.drift.mark), turn.drift.to, false),
            Move::Walk => (turn.walk.direction, turn.walk.to, turn.walk.tie),
            Move::Treasure => (Some(turn.treasure_drift.mark), turn.treasure_drift.to, false),
        };
        (direction.map(Direction::letter), pair(to), u8::from(tie))
    };
    let turns = trace.frames().filter_map(|frame| frame.turn);
    Play {
        rules: trace.rules.to_string(),
        answer: trace.ending.outcome.to_string(),
        reason: trace.reason(),
        repeat: trace.ending.repeat.map(|repeat| [repeat.first, repeat.again]),
        shows: [0, 1, 2, 3].map(|time| {
            Direction::ALL.iter().map(|&mark| simulator.turned(mark, time).letter()).collect()
        }),
        start: [start.saya, start.treasure].map(pair),
        order: trace.order(),
        moves: turns.flat_map(|turn| trace.order().map(|kind| made(kind, turn))).collect(),
    }
}
