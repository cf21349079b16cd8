//! The known ways to get the problem wrong: named changes to the statement's [`Variant`].

use std::sync::LazyLock;

use super::Variant;
use super::loop_test::{Clock, Comparison, Reported};
use super::motion::{Distance, Edge, Move, Stay};
use super::referee::NearMiss;
use crate::problem::maze::Direction::{East, North, South, West};
use crate::problem::maze::{Direction, Maze};
use crate::problem::outcome::StepLimit;
use crate::rules::Part;
use crate::text::{Locale, Text};

/// A known way to get the problem wrong.
///
/// ```
/// use fairytale::{Chase, Misreading, Rules};
///
/// let manhattan = Misreading::named("manhattan").unwrap();
/// let maze = manhattan.witness();
/// assert_ne!(Rules::from(manhattan).outcome(&maze), Chase::new(&maze).outcome());
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Misreading {
    /// The name that [`Rules`](crate::Rules) parses.
    pub name: &'static str,
    /// What the statement requires.
    pub rule: &'static str,
    /// What a solution with this fault does instead.
    pub mistake: &'static str,
    /// How to fix such a solution.
    pub fix: &'static str,
    pub(super) entry: &'static Entry,
}

/// A misreading as it is written down, in both languages.
#[derive(Debug)]
pub(super) struct Entry {
    name: &'static str,
    pub rule: Text,
    pub mistake: Text,
    pub fix: Text,
    witness: &'static str,
    pub part: Part,
    pub change: fn(&mut Variant),
}

impl PartialEq for Misreading {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Misreading {}

impl Misreading {
    /// The whole catalogue. It starts with `published`, the solution that circulates online.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Misreading>> = LazyLock::new(|| {
            let in_english = |entry: &'static Entry| {
                let texts = [&entry.rule, &entry.mistake, &entry.fix];
                let [rule, mistake, fix] = texts.map(|text| text.get(Locale::English));
                Misreading { name: entry.name, rule, mistake, fix, entry }
            };
            CATALOGUE.iter().map(in_english).collect()
        });
        &ALL
    }

    /// Looks an entry up by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|entry| entry.name == name)
    }

    /// A smallest known maze on which this misreading gives a wrong answer.
    pub fn witness(&self) -> Maze {
        self.entry.witness.parse().expect("a test parses every witness")
    }
}

pub(super) const MARKS_TURN: Text = Text::fixed(
    "After each step, every mark turns one place along E, W, S, N.",
    "每一步之后，所有标记按 E、W、S、N 的顺序转动一次。",
);
pub(super) const STATE: Text = Text::fixed(
    "A loop is a repeat of Saya's cell, the treasure's cell and the time mod 4.",
    "Saya 的位置、宝藏的位置和时刻 mod 4 三项同时重复，才是循环。",
);
pub(super) const LIMIT: Text = Text::fixed(
    "A catch or a repeat counts up to and including step 100, and no later.",
    "第 100 步及以前的抓到和重复都算数，之后的不算。",
);

pub(super) const NEAREST: Text = Text::fixed(
    "Saya walks to the cell nearest the treasure in a straight line.",
    "Saya 走向离宝藏直线距离最近的格子。",
);
pub(super) const TIE: Text = Text::fixed(
    "On a tie, Saya prefers to stay, then E, W, N, S.",
    "同样近时，Saya 按不动、东、西、北、南的顺序选择。",
);
pub(super) const ORDER: Text = Text::fixed(
    "Try stay, E, W, N, S in that order, and change only for a strictly nearer cell.",
    "按不动、东、西、北、南的顺序尝试，只在严格更近时才更新。",
);
pub(super) const SECOND_VISIT: Text = Text::fixed(
    "\"Impossible\" names the time at which a state comes for the second time.",
    "`Impossible` 后面的步数，是状态第二次出现的时刻。",
);

static CATALOGUE: &[Entry] = &[
    Entry {
        name: "published",
        rule: Text::fixed(
            "At each time from 0 to 100, look for a catch, then for a repeat of both cells \
             and the time mod 4, and report that time.",
            "在 0 到 100 的每个时刻，先判断是否抓到，再判断两者的位置和时刻 mod 4 是否重复，\
             并输出这个时刻。",
        ),
        mistake: Text::fixed(
            "It answers as the solution published online does. That leaves the treasure and \
             time 0 out of its loop check, reports a repeat one step early, looks for it \
             before the catch, and misses a catch at step 100.",
            "答案和网上流传的题解一样。那份题解判重时漏掉了宝藏的位置和时刻 0，重复的步数少了 \
             1，先判重再判抓到，还漏掉了第 100 步的抓到。",
        ),
        fix: Text::fixed(
            "Compare all four coordinates and t mod 4 in the state's key, store the state at \
             time 0, test the catch first, print t itself, and test step 100 too.",
            "状态里要有全部四个坐标和 t mod 4；时刻 0 的状态也要记录；先判断抓到；输出 t \
             本身；第 100 步也要判断。",
        ),
        witness: "EW/WN",
        part: Part::Loop,
        change: |Variant { ending, .. }| {
            ending.repeat.fields[2..].fill(Comparison::IGNORED);
            ending.repeat.stores.0 = 1;
            ending.repeat.reports = Reported::Repeat(-1);
            ending.repeat.before_catch = true;
            ending.catch.at_limit = false;
            ending.limit = Some(StepLimit::CONTEST);
        },
    },
    Entry {
        name: "manhattan",
        rule: NEAREST,
        mistake: Text::fixed(
            "It measures distance as rows plus columns.",
            "用的是曼哈顿距离（行差加列差）。",
        ),
        fix: Text::fixed(
            "Compare dr*dr + dc*dc for all five choices, and take the least.",
            "五种走法都要比较 dr*dr + dc*dc，取最小的。",
        ),
        witness: "NEE/WWS/WSW",
        part: Part::Moves,
        change: |rules| rules.motion.choice.distance = Distance::Manhattan,
    },
    Entry {
        name: "vertical-first",
        rule: TIE,
        mistake: Text::fixed(
            "It prefers N and S to E and W on a tie.",
            "同样近时，先选了南北，而不是东西。",
        ),
        fix: ORDER,
        witness: "EE/EN",
        part: Part::Moves,
        change: |rules| rules.motion.choice.preference = [North, South, East, West],
    },
    Entry {
        name: "must-move",
        rule: Text::fixed(
            "Saya stays if she has drifted onto the cell that she noted.",
            "如果 Saya 恰好漂移到她记下的格子，就留在原地。",
        ),
        mistake: Text::fixed(
            "It never lets Saya stay while she has a neighbour.",
            "只要旁边有格子，就不让 Saya 留在原地。",
        ),
        fix: Text::fixed(
            "Make staying the first of her five choices.",
            "把不动作为五种走法中的第一种。",
        ),
        witness: "WW/EE",
        part: Part::Moves,
        change: |rules| rules.motion.choice.stay = Stay::Never,
    },
    Entry {
        name: "aims-at-moved-treasure",
        rule: Text::fixed(
            "Saya walks toward the cell where the treasure began the step.",
            "Saya 的目标是宝藏在这一步开始时所在的格子。",
        ),
        mistake: Text::fixed(
            "It walks Saya toward the treasure's new cell.",
            "Saya 的目标成了宝藏漂移之后的格子。",
        ),
        fix: Text::fixed(
            "Move the treasure only after Saya has walked.",
            "等 Saya 走完，再移动宝藏。",
        ),
        witness: "EE/EN",
        part: Part::Moves,
        change: |rules| rules.motion.aims_at_moved_treasure = true,
    },
    Entry {
        name: "walks-before-drift",
        rule: Text::fixed(
            "Saya first drifts with the mark under her, and then walks.",
            "Saya 先按脚下的标记漂移，然后才行走。",
        ),
        mistake: Text::fixed(
            "It lets Saya walk before she drifts.",
            "Saya 先行走，后漂移，顺序反了。",
        ),
        fix: Text::fixed(
            "Apply her mark first, and choose her walk from the cell where it leaves her.",
            "先漂移，再从漂移到的格子出发选择走法。",
        ),
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| rules.motion.walks_before_drift = true,
    },
    Entry {
        name: "catches-mid-step",
        rule: Text::fixed(
            "A catch counts only if both share a cell as a time begins.",
            "只有某个时刻开始时两者在同一个格子，才算抓到。",
        ),
        mistake: Text::fixed(
            "It counts a catch when Saya reaches the treasure before it drifts.",
            "宝藏还没漂移，Saya 走到它的格子就算抓到了。",
        ),
        fix: Text::fixed(
            "Compare the cells once a step, after the treasure has drifted.",
            "每一步只比较一次位置，放在宝藏漂移之后。",
        ),
        witness: "EE/EW",
        part: Part::Catch,
        change: |rules| rules.ending.catch.also = Some(NearMiss::AfterWalk),
    },
    Entry {
        name: "wraps-around",
        rule: Text::fixed(
            "A drift that would leave the maze is cancelled.",
            "漂移如果会走出迷宫，就留在原地。",
        ),
        mistake: Text::fixed(
            "It drifts both off one edge and onto the opposite one.",
            "漂移出边界后，从对面绕了回来。",
        ),
        fix: Text::fixed(
            "Check the bounds and stay in the cell; do not take coordinates mod N.",
            "判断越界并留在原地，不要把坐标对 N 取模。",
        ),
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| {
            for kind in [Move::Drift, Move::Treasure] {
                rules.motion.strides[kind as usize].edges = [Edge::Wraps; 4];
            }
        },
    },
    Entry {
        name: "clockwise-marks",
        rule: MARKS_TURN,
        mistake: Text::fixed(
            "It turns the marks clockwise: E, S, W, N.",
            "标记按顺时针转动了：E、S、W、N。",
        ),
        fix: Text::fixed(
            "Number the marks E=0, W=1, S=2, N=3 and use (mark + t) mod 4.",
            "令 E=0、W=1、S=2、N=3，用 (mark + t) mod 4 计算方向。",
        ),
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = [South, North, West, East],
    },
    Entry {
        name: "marks-turn-backwards",
        rule: MARKS_TURN,
        mistake: Text::fixed(
            "It turns the marks backwards: E, N, S, W.",
            "标记转反了：E、N、S、W。",
        ),
        fix: Text::fixed(
            "Number the marks E=0, W=1, S=2, N=3 and add the time; do not subtract it.",
            "令 E=0、W=1、S=2、N=3，加上时刻，而不是减去。",
        ),
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = [North, East, West, South],
    },
    Entry {
        name: "marks-turn-first",
        rule: Text::fixed(
            "The input shows the marks at time 0, and the first moves use them as given.",
            "输入给出的是时刻 0 的标记，第一步直接按它移动。",
        ),
        mistake: Text::fixed(
            "It turns the marks once before time 0.",
            "时刻 0 之前就把标记转动了一次。",
        ),
        fix: Text::fixed(
            "Count time from 0, and turn the marks at the end of a step.",
            "时刻从 0 开始，每一步的最后再转动标记。",
        ),
        witness: "EE/EE",
        part: Part::Moves,
        change: |rules| rules.motion.marks_ahead = [1; 2],
    },
    Entry {
        name: "frozen-marks",
        rule: MARKS_TURN,
        mistake: Text::fixed("It never turns the marks.", "标记从不转动。"),
        fix: Text::fixed(
            "Number the marks E=0, W=1, S=2, N=3 and read (mark + t) mod 4 at time t.",
            "令 E=0、W=1、S=2、N=3，时刻 t 的方向是 (mark + t) mod 4。",
        ),
        witness: "EE/EW",
        part: Part::Moves,
        change: |rules| rules.motion.marks.turns_into = Direction::ALL,
    },
    Entry {
        name: "no-catch-at-start",
        rule: Text::fixed(
            "With N = 1 both start in one cell, which is a catch at step 0.",
            "N = 1 时两者一开始就在同一个格子，即在第 0 步抓到。",
        ),
        mistake: Text::fixed(
            "It looks for a catch only from time 1 on.",
            "从时刻 1 才开始判断抓到。",
        ),
        fix: Text::fixed(
            "Compare the cells before the first move too.",
            "第一次移动之前也要比较位置。",
        ),
        witness: "E",
        part: Part::Catch,
        change: |rules| rules.ending.catch.from = 1,
    },
    Entry {
        name: "loop-ignores-time",
        rule: STATE,
        mistake: Text::fixed(
            "It leaves the time mod 4 out of the state.",
            "状态里漏掉了时刻 mod 4。",
        ),
        fix: Text::fixed(
            "Let t mod 4 count in the key and its comparison: the same cells under other marks \
             are no loop.",
            "让 t mod 4 参与键的计算和比较：位置相同而标记不同，不算循环。",
        ),
        witness: "WE/SW",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.clocks = [Clock::Modulo(1); 2],
    },
    Entry {
        name: "loop-ignores-treasure",
        rule: STATE,
        mistake: Text::fixed(
            "It leaves the treasure out of the state.",
            "状态里漏掉了宝藏的位置。",
        ),
        fix: Text::fixed(
            "Store a copy of the treasure's row and column in the key, and compare them.",
            "把宝藏的行号和列号复制一份存进状态，比较时也要带上。",
        ),
        witness: "WE/SW",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.fields[2..].fill(Comparison::IGNORED),
    },
    Entry {
        name: "loop-one-early",
        rule: SECOND_VISIT,
        mistake: Text::fixed("It reports a repeat one step early.", "重复时输出的步数少了 1。"),
        fix: Text::fixed(
            "The state after the moves of time t belongs to time t + 1; print that.",
            "时刻 t 移动之后的状态属于时刻 t + 1，应输出 t + 1。",
        ),
        witness: "EW/WN",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.reports = Reported::Repeat(-1),
    },
    Entry {
        name: "no-loop-check",
        rule: Text::fixed(
            "A chase that repeats a state by step 100 is \"Impossible\".",
            "第 100 步及以前出现重复的状态，就输出 `Impossible`。",
        ),
        mistake: Text::fixed("It never says \"Impossible\".", "从不输出 `Impossible`。"),
        fix: Text::fixed(
            "Keep a set of (Saya's cell, treasure's cell, t mod 4), and stop at the first repeat.",
            "用集合记录（Saya 的位置，宝藏的位置，t mod 4），第一次重复时就停下。",
        ),
        witness: "EW/WN",
        part: Part::Loop,
        change: |rules| rules.ending.repeat.is_on = false,
    },
    Entry {
        name: "stops-at-99",
        rule: LIMIT,
        mistake: Text::fixed("It gives up at step 99.", "到第 99 步就放弃了。"),
        fix: Text::fixed(
            "Test for both endings at t = 100 before you say \"Not sure.\"",
            "t = 100 时先判断抓到和重复，再输出 `Not sure.`",
        ),
        witness: "NWEESNE/WEWENSW/WNWNSWW/NNSSSNS/NWNNNSW/SNSEWEN/EEEWSEN",
        part: Part::Limit,
        change: |rules| rules.ending.limit = Some(StepLimit::At(99)),
    },
    Entry {
        name: "runs-to-101",
        rule: LIMIT,
        mistake: Text::fixed("It plays on to step 101.", "一直模拟到了第 101 步。"),
        fix: Text::fixed(
            "Say \"Not sure.\" as soon as the tests at t = 100 find nothing.",
            "t = 100 时如果既没抓到也没重复，就立即输出 `Not sure.`",
        ),
        witness: "NEWSWEN/NWSNEEE/NSNSNSW/NSNWSWE/NNSNWSE/NNSNENW/EWWSSEE",
        part: Part::Limit,
        change: |rules| rules.ending.limit = Some(StepLimit::At(101)),
    },
];
