//! A chase as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::pair;
use crate::rules::trace::{Frame, Trace};
use crate::text::Locale;
use crate::{Direction, Drift};

#[derive(Serialize)]
struct TracedCase<'a> {
    case: u64,
    size: usize,
    verdict: &'static str,
    step: u64,
    answer: String,
    reason: String,
    #[serde(rename = "loop")]
    repeat: Option<Cycle>,
    rules: String,
    parts_at: Option<u64>,
    maze: Vec<String>,
    #[serde(serialize_with = "stream_frames")]
    frames: &'a Trace<'a>,
}

#[derive(Serialize)]
struct Cycle {
    first: u64,
    again: u64,
    length: u64,
}

#[derive(Serialize)]
struct Standing {
    time: u64,
    saya: [usize; 2],
    treasure: [usize; 2],
    saya_mark: char,
    treasure_mark: char,
    #[serde(flatten)]
    moves: Option<Moves>,
}

#[derive(Serialize)]
struct Moves {
    drift: Drifted,
    walk: Walked,
    treasure_drift: Drifted,
}

#[derive(Serialize)]
struct Drifted {
    direction: char,
    to: [usize; 2],
    stopped: bool,
}

#[derive(Serialize)]
struct Walked {
    direction: Option<char>,
    to: [usize; 2],
    tie: bool,
}

pub fn write(out: &mut dyn Write, case: u64, trace: &Trace, locale: Locale) -> io::Result<()> {
    let outcome = trace.ending.outcome;
    let line = TracedCase {
        case,
        size: trace.maze.size(),
        verdict: outcome.verdict.name(),
        step: outcome.step,
        answer: outcome.to_string(),
        reason: trace.reason().get(locale).into(),
        repeat: trace.ending.repeat.map(|repeat| Cycle {
            first: repeat.first,
            again: repeat.again,
            length: repeat.length(),
        }),
        rules: trace.rules.to_string(),
        parts_at: trace.parting().map(|parting| parting.step),
        maze: trace.maze.rows().collect(),
        frames: trace,
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

fn stream_frames<S: Serializer>(trace: &&Trace, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(trace.frames().map(standing))
}

fn standing(frame: Frame) -> Standing {
    let drifted = |drift: Drift| Drifted {
        direction: drift.mark.letter(),
        to: pair(drift.to),
        stopped: drift.to == drift.from,
    };
    Standing {
        time: frame.time,
        saya: pair(frame.saya),
        treasure: pair(frame.treasure),
        saya_mark: frame.marks[0].letter(),
        treasure_mark: frame.marks[1].letter(),
        moves: frame.turn.map(|turn| Moves {
            drift: drifted(turn.drift),
            walk: Walked {
                direction: turn.walk.direction.map(Direction::letter),
                to: pair(turn.walk.to),
                tie: turn.walk.tie,
            },
            treasure_drift: drifted(turn.treasure_drift),
        }),
    }
}
