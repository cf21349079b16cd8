//! A chase laid out for people and programs to read.

pub mod json;
pub mod page;
mod parting;
pub mod table;
pub mod viewer;

pub(crate) use parting::{NO_PARTING, Parting};

use crate::problem::chase::State;
use crate::problem::outcome::Ending;
use crate::rules::{Motion, Move, NearMiss};
use crate::text::{STEP, Text, counted, listed};
use crate::{Cell, Direction, Maze, Rules, Turn, Verdict};

/// A cell as JSON has it.
fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}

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

impl<'a> Trace<'a> {
    /// Plays the chase to its end.
    pub fn new(maze: &'a Maze, rules: &Rules) -> Self {
        Self { maze, rules: rules.clone(), ending: rules.ending(maze) }
    }

    /// The true chase, if this one is by wrong rules.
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
        self.frames_until(self.step())
    }

    pub(crate) fn frames_until(&self, last: u64) -> impl Iterator<Item = Frame> {
        let motion = self.motion();
        let turns = motion.turns(self.maze).take_while(move |turn| turn.time <= last);
        turns.scan(motion.start(self.maze.size()).saya, move |next_saya, turn| {
            let saya = std::mem::replace(next_saya, turn.next.saya);
            let under_saya = motion.drift(Move::Drift, self.maze, saya, turn.time).mark;
            Some(Frame {
                time: turn.time,
                saya,
                treasure: turn.treasure_drift.from,
                marks: [under_saya, turn.treasure_drift.mark],
                turn: (turn.time < last).then_some(turn),
            })
        })
    }

    /// Why the chase ends as it does.
    pub fn reason(&self) -> Text {
        let step = self.step();
        let Frame { saya, treasure, .. } = self.frames().last().expect("every chase has a time 0");
        let catch = self.rules.variant().ending.catch;
        match (self.ending.outcome.verdict, self.ending.repeat) {
            (_, Some(repeat)) => {
                let reported = match repeat.again {
                    again if again == step => Text::default(),
                    again if again == step + 1 => {
                        text!(", reported one step early", "，输出的步数少了 1")
                    }
                    _ => text!(", reported as step {step}", "，输出为第 {step} 步"),
                };
                let (first, again, length) =
                    (repeat.first, repeat.again, counted(repeat.length(), STEP));
                let same = self.compared();
                text!(
                    "At time {again}, {same} as at time {first}: a loop of {length}{reported}.",
                    "时刻 {again} 与时刻 {first} 相比，{same}：这是一个 {length}的循环{reported}。"
                )
            }
            (Verdict::Caught, _) if saya == treasure => text!(
                "At time {step}, Saya and the treasure are both on {saya}.",
                "时刻 {step}，Saya 和宝藏都在 {saya}。"
            ),
            (Verdict::Caught, _) if catch.also == Some(NearMiss::AfterWalk) => text!(
                "Saya reached {saya} just before the treasure left it.",
                "Saya 走到了 {saya}，宝藏随后才离开那里。"
            ),
            (Verdict::Caught, _) => text!(
                "At time {step}, Saya is on {saya} and the treasure on {treasure}, but these \
                 rules report a catch.",
                "时刻 {step}，Saya 在 {saya}，宝藏在 {treasure}，但这套规则判为抓到。"
            ),
            _ => text!(
                "The limit, step {step}, came with no catch and no repeat found.",
                "直到上限第 {step} 步，既没有抓到，也没有发现重复。"
            ),
        }
    }

    /// What the loop test finds the same, with its verb.
    fn compared(&self) -> Text {
        let Some((kept, period)) = self.rules.variant().ending.repeat.plain() else {
            return text!("these rules take the state to be the same", "这套规则认为状态相同");
        };
        let mut same: Vec<Text> = match kept {
            [true, true, true, true] => vec![text!("both cells", "两者的位置")],
            [true, true, false, false] => vec![text!("Saya's cell", "Saya 的位置")],
            _ => (0..4).filter(|&at| kept[at]).map(|at| State::COORDINATES[at].clone()).collect(),
        };
        same.extend((period > 1).then(|| text!("the time mod {period}", "时刻 mod {period} 的值")));
        match same.len() {
            0 => text!("these rules take any state to be the same", "这套规则认为任何状态都相同"),
            1 if kept != [true; 4] => text!("{} is", "{}相同", same[0]),
            _ => text!("{} are", "{}都相同", listed(&same)),
        }
    }

    /// When the chase stops. Mistaken rules may report a loop as another step.
    pub(crate) fn last_time(&self) -> u64 {
        self.ending.repeat.map_or(self.step(), |repeat| repeat.again)
    }
}
