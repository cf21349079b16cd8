//! A chase laid out for people and programs to read.

use crate::chase::State;
use crate::format::{counted, listed};
use crate::outcome::Ending;
use crate::rules::{Motion, Move, NearMiss};
use crate::{Cell, Direction, Maze, Rules, Turn, Verdict};

/// One maze played by one set of rules. Frames are made on demand, so a long chase takes no room.
pub struct Trace<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) rules: Rules,
    pub(crate) ending: Ending,
}

/// How things stand as a time begins.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub time: u64,
    pub saya: Cell,
    pub treasure: Cell,
    /// What the marks under Saya and the treasure show now.
    pub marks: [Direction; 2],
    /// What happens next; nothing, in the last frame.
    pub turn: Option<Turn>,
}

/// The first step at which a misread chase differs from the true one.
pub(crate) struct Parting {
    pub step: u64,
    pub sentence: String,
}

impl<'a> Trace<'a> {
    /// Plays the chase to its end.
    pub fn new(maze: &'a Maze, rules: &Rules) -> Self {
        Self { maze, rules: rules.clone(), ending: rules.ending(maze) }
    }

    /// The true chase, if this one is misread.
    pub fn truth(&self) -> Option<Self> {
        (!self.rules.is_statement()).then(|| Self::new(self.maze, &self.rules.truth()))
    }

    pub(crate) fn step(&self) -> u64 {
        self.ending.outcome.step
    }

    pub(crate) fn motion(&self) -> &Motion {
        &self.rules.variant().motion
    }

    /// One frame for each time from 0 to the step of the answer.
    pub(crate) fn frames(&self) -> impl Iterator<Item = Frame> {
        let motion = self.motion();
        let turns = motion.turns(self.maze).take_while(|turn| turn.time <= self.step());
        turns.scan(motion.start(self.maze.size()).saya, move |next_saya, turn| {
            let saya = std::mem::replace(next_saya, turn.next.saya);
            let under_saya = motion.drift(Move::Drift, self.maze, saya, turn.time).mark;
            Some(Frame {
                time: turn.time,
                saya,
                treasure: turn.treasure_drift.from,
                marks: [under_saya, turn.treasure_drift.mark],
                turn: (turn.time < self.step()).then_some(turn),
            })
        })
    }

    /// Why the chase ends as it does.
    pub fn reason(&self) -> String {
        let step = self.step();
        let Frame { saya, treasure, .. } = self.frames().last().expect("every chase has a time 0");
        let catch = self.rules.variant().ending.catch;
        match (self.ending.outcome.verdict, self.ending.repeat) {
            (_, Some(repeat)) => {
                let reported = match repeat.again {
                    again if again == step => String::new(),
                    again if again == step + 1 => ", reported one step early".into(),
                    _ => format!(", reported as step {step}"),
                };
                let (first, again, length) =
                    (repeat.first, repeat.again, counted(repeat.length(), "step"));
                let same = self.compared();
                format!("At time {again}, {same} as at time {first}: a loop of {length}{reported}.")
            }
            (Verdict::Caught, _) if saya == treasure => {
                format!("At time {step}, Saya and the treasure are both on {saya}.")
            }
            (Verdict::Caught, _) if catch.also == Some(NearMiss::AfterWalk) => {
                format!("Saya reached {saya} just before the treasure left it.")
            }
            (Verdict::Caught, _) => format!(
                "At time {step}, Saya is on {saya} and the treasure on {treasure}, but these rules \
                 report a catch."
            ),
            _ => format!("The limit, step {step}, came with no catch and no repeat found."),
        }
    }

    /// What the loop test finds the same, with its verb.
    fn compared(&self) -> String {
        let Some((kept, period)) = self.rules.variant().ending.repeat.plain() else {
            return "these rules take the state to be the same".into();
        };
        let mut same: Vec<String> = match kept {
            [true, true, true, true] => vec!["both cells".into()],
            [true, true, false, false] => vec!["Saya's cell".into()],
            _ => (0..4).filter(|&at| kept[at]).map(|at| State::COORDINATES[at].into()).collect(),
        };
        same.extend((period > 1).then(|| format!("the time mod {period}")));
        match same.len() {
            0 => "these rules take any state to be the same".into(),
            1 if kept != [true; 4] => format!("{} is", same[0]),
            _ => format!("{} are", listed(&same)),
        }
    }

    /// `None` if the chase is not misread, or goes and ends just as the true one does.
    pub(crate) fn parting(&self) -> Option<Parting> {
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
                sentence: format!("The chases differ from step {step}: {difference}."),
            })
        })
    }
}
