//! The common mistakes. Each is a name for a setting, with a maze that shows it.

use std::sync::{Arc, LazyLock};

use super::FindingCode::{self, *};
use super::loop_test::{Comparison, Reported};
use super::{Mistake, Part, settings};
use crate::problem::maze::Maze;
use crate::problem::outcome::StepLimit;
use crate::text::{Locale, Text};

/// The name, the setting that it stands for, its code, and the smallest known counterexample.
const PRESETS: [(&str, &str, FindingCode, &str); 18] = [
    ("manhattan", "distance=manhattan", Manhattan, "NEE/WWS/WSW"),
    ("vertical-first", "ties=NSEW", TieOrder, "EE/EN"),
    ("must-move", "stay=never", MustMove, "WW/EE"),
    ("aims-at-moved-treasure", "walk=after-treasure", AimsAtMovedTreasure, "EE/EN"),
    ("walks-before-drift", "walk=before-drift", WalksBeforeDrift, "EE/EE"),
    ("catches-mid-step", "catch=after-walk", CatchesMidStep, "EE/EW"),
    ("wraps-around", "edge=all:wraps:drifts", WrapsAround, "EE/EE"),
    ("clockwise-marks", "turn=SNWE", ClockwiseMarks, "EE/EW"),
    ("marks-turn-backwards", "turn=NEWS", MarksTurnBackwards, "EE/EW"),
    ("frozen-marks", "turn=EWSN", FrozenMarks, "EE/EW"),
    ("marks-turn-first", "ahead=both:1", MarksTurnFirst, "EE/EE"),
    ("no-catch-at-start", "catch-from=1", NoCatchAtStart, "E"),
    ("loop-ignores-time", "loop-time=1", LoopIgnoresTime, "WE/SW"),
    ("loop-ignores-treasure", "loop-field=treasure:ignored", LoopIgnoresTreasure, "WE/SW"),
    ("loop-one-early", "loop-step=-1", LoopOneEarly, "EW/WN"),
    ("no-loop-check", "loop-memory=none", NeverImpossible, "EW/WN"),
    ("stops-at-99", "limit=99", StopsAt99, ENDS_AT_100),
    ("runs-to-101", "limit=101", RunsTo101, ENDS_AT_101),
];

const ENDS_AT_100: &str = "NWEESNE/WEWENSW/WNWNSWW/NNSSSNS/NWNNNSW/SNSEWEN/EEEWSEN";
const ENDS_AT_101: &str = "NEWSWEN/NWSNEEE/NSNSNSW/NSNWSWE/NNSNWSE/NNSNENW/EWWSSEE";

/// The solution that circulates online has several mistakes, so no one setting stands for it.
fn published() -> Mistake {
    static RULE: Text = Text::fixed(
        "At each time from 0 to 100, look for a catch, then for a repeat of both cells \
             and the time mod 4, and report that time.",
        "在 0 到 100 的每个时刻，先判断是否抓到，再判断两者的位置和时刻 mod 4 是否重复，\
             并输出这个时刻。",
    );
    static FIX: Text = Text::fixed(
        "Compare all four coordinates and t mod 4 in the state's key, store the state at \
             time 0, test the catch first, print t itself, and test step 100 too.",
        "状态里要有全部四个坐标和 t mod 4；时刻 0 的状态也要记录；先判断抓到；输出 t \
             本身；第 100 步也要判断。",
    );
    Mistake {
        name: "published".into(),
        code: Published,
        part: Part::Loop,
        rule: &RULE,
        words: Text::fixed(
            "It answers as the solution published online does. That leaves the treasure and \
             time 0 out of its loop check, reports a repeat one step early, looks for it \
             before the catch, and misses a catch at step 100.",
            "答案和网上流传的题解一样。那份题解判重时漏掉了宝藏的位置和时刻 0，重复的步数少了 \
             1，先判重再判抓到，还漏掉了第 100 步的抓到。",
        ),
        fix: &FIX,
        change: Arc::new(|rules| {
            rules.ending.repeat.fields[2..].fill(Comparison::IGNORED);
            rules.ending.repeat.stores.0 = 1;
            rules.ending.repeat.reports = Reported::Repeat(-1);
            rules.ending.repeat.before_catch = true;
            rules.ending.catch.at_limit = false;
            rules.ending.limit = Some(StepLimit::CONTEST);
        }),
    }
}

impl Mistake {
    /// Those with a name of their own, `published` first.
    pub fn presets() -> &'static [Self] {
        static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
            let presets = PRESETS.map(|(name, setting, code, _)| {
                let setting = Mistake::named(setting).expect("a test plays every preset");
                Mistake { name: name.into(), code, ..setting.clone() }
            });
            [published()].into_iter().chain(presets).collect()
        });
        &ALL
    }

    /// The presets, and then every setting.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Self::presets().iter().chain(settings::all())
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let known = if name.contains('=') { settings::all() } else { Self::presets() };
        known.iter().find(|mistake| mistake.name.eq_ignore_ascii_case(name))
    }
}

/// A common mistake that has a name.
///
/// ```
/// use fairytale::{Chase, Misreading, Rules};
///
/// let manhattan = Misreading::named("manhattan").unwrap();
/// let maze = manhattan.witness();
/// assert_ne!(Rules::from(manhattan).outcome(&maze), Chase::new(&maze).outcome());
/// ```
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misreading {
    /// The name that [`Rules`](crate::Rules) parses.
    pub name: &'static str,
    /// What the statement requires.
    pub rule: &'static str,
    /// What a solution with this mistake does instead.
    pub mistake: &'static str,
    /// How to fix such a solution.
    pub fix: &'static str,
    counterexample: &'static str,
}

impl Misreading {
    /// All of them. The first is `published`, the solution that circulates online.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Misreading>> = LazyLock::new(|| {
            let mazes = ["EW/WN"].into_iter().chain(PRESETS.map(|(.., maze)| maze));
            let in_english = |(preset, counterexample): (&'static Mistake, _)| {
                let texts = [preset.rule, &preset.words, preset.fix];
                let [rule, mistake, fix] = texts.map(|text| text.get(Locale::English));
                Misreading { name: &preset.name, rule, mistake, fix, counterexample }
            };
            Mistake::presets().iter().zip(mazes).map(in_english).collect()
        });
        &ALL
    }

    /// Looks one up by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|entry| entry.name == name)
    }

    /// A counterexample: the smallest known maze on which this mistake gives a wrong answer.
    pub fn witness(&self) -> Maze {
        self.counterexample.parse().expect("a test parses every one")
    }
}
