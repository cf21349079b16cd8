//! A chase laid out for people and programs to read.

pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod text;

use crate::format::counted;
use crate::misreading::Flaw;
use crate::outcome::Ending;
use crate::{Cell, Direction, Maze, Rules, Turn, Verdict};

/// One maze played by one set of rules. Frames are made on demand, so a long chase takes no room.
pub(crate) struct Trace<'a> {
    pub maze: &'a Maze,
    pub rules: Rules,
    pub ending: Ending,
}

/// How things stand as a time begins.
#[derive(Clone, Copy)]
struct Frame {
    time: u64,
    saya: Cell,
    treasure: Cell,
    /// What the marks under Saya and the treasure show now.
    marks: [Direction; 2],
    /// What happens next; nothing, in the last frame.
    turn: Option<Turn>,
}

#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Move {
    Drift,
    Walk,
    Treasure,
}

/// The first step at which a misread chase differs from the true one.
pub(crate) struct Parting {
    pub step: u64,
    pub sentence: String,
}

impl<'a> Trace<'a> {
    pub fn new(maze: &'a Maze, rules: &Rules) -> Self {
        Self { maze, rules: rules.clone(), ending: rules.ending(maze) }
    }

    /// The true chase, if this one is misread.
    fn truth(&self) -> Option<Self> {
        let is_misread = !self.rules.misreadings().is_empty();
        is_misread.then(|| Self::new(self.maze, &self.rules.truth()))
    }

    fn step(&self) -> u64 {
        self.ending.outcome.step
    }

    /// One frame for each time from 0 to the step of the answer.
    fn frames(&self) -> impl Iterator<Item = Frame> {
        let simulator = self.rules.simulator();
        let turns = simulator.turns(self.maze).take_while(|turn| turn.time <= self.step());
        turns.scan(Cell::new(1, 1), move |next_saya, turn| {
            let (saya, treasure) =
                (std::mem::replace(next_saya, turn.next.saya), turn.treasure_drift.from);
            let marks =
                [saya, treasure].map(|cell| simulator.turned(self.maze.mark(cell), turn.time));
            Some(Frame {
                time: turn.time,
                saya,
                treasure,
                marks,
                turn: (turn.time < self.step()).then_some(turn),
            })
        })
    }

    /// The moves of a turn, in the order in which these rules make them.
    fn order(&self) -> [Move; 3] {
        let mut order = [Move::Drift, Move::Walk, Move::Treasure];
        if self.rules.simulator().has(Flaw::WalksBeforeDrift) {
            order.swap(0, 1);
        }
        if self.rules.simulator().has(Flaw::AimsAtMovedTreasure) {
            order.rotate_right(1);
        }
        order
    }

    /// Why the chase ends as it does.
    fn reason(&self) -> String {
        let step = self.step();
        let last = self.frames().last().expect("every chase has a time 0");
        match (self.ending.outcome.verdict, self.ending.repeat) {
            (_, Some(repeat)) => {
                let simulator = self.rules.simulator();
                let same = match (
                    simulator.has(Flaw::LoopIgnoresTreasure),
                    simulator.has(Flaw::LoopIgnoresTime),
                ) {
                    (false, false) => "both cells and the time mod 4 are",
                    (false, true) => "both cells are",
                    (true, false) => "Saya's cell and the time mod 4 are",
                    (true, true) => "Saya's cell is",
                };
                let early = if repeat.again > step { ", reported one step early" } else { "" };
                let (first, again, length) =
                    (repeat.first, repeat.again, counted(repeat.length(), "step"));
                format!("At time {again}, {same} as at time {first}: a loop of {length}{early}.")
            }
            (Verdict::Caught, _) if last.saya == last.treasure => {
                format!("At time {step}, Saya and the treasure are both on {}.", last.saya)
            }
            (Verdict::Caught, _) => {
                format!("Saya reached {} just before the treasure left it.", last.saya)
            }
            _ => format!("The limit, step {step}, came with no catch and no repeat found."),
        }
    }

    /// `None` if the chase is not misread, or goes and ends just as the true one does.
    pub fn parting(&self) -> Option<Parting> {
        let truth = self.truth()?;
        let (outcome, right) = (self.ending.outcome, truth.ending.outcome);
        self.frames().zip(truth.frames()).find_map(|(misread, frame)| {
            let step = frame.time;
            let difference = if misread.saya != frame.saya {
                format!("Saya is on {}, and by the statement on {}", misread.saya, frame.saya)
            } else if misread.treasure != frame.treasure {
                format!(
                    "the treasure is on {}, and by the statement on {}",
                    misread.treasure, frame.treasure
                )
            } else {
                match (misread.turn, frame.turn) {
                    (None, Some(_)) => "the misread chase stops, and the true one goes on".into(),
                    (Some(_), None) => "the true chase ends, and the misread one goes on".into(),
                    (None, None) if outcome != right => "both stop, for different reasons".into(),
                    _ => return None,
                }
            };
            Some(Parting {
                step,
                sentence: format!("The chases part at step {step}: {difference}."),
            })
        })
    }
}

const NO_PARTING: &str = "The chases never part on this maze.";

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}
