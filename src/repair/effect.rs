//! What a mistake does to a run, in words.

use crate::rules::Part;
use crate::text::Text;
use crate::{Direction, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Effect {
    Start,
    NoDrift,
    WrongDrift,
    Turning,
    LeavesTheMaze(Direction),
    Edge(Direction),
    HerDrift,
    NoWalk,
    LongWalk,
    ColumnsFirst,
    RowsFirst,
    NotNearest,
    FarWalk,
    Tie,
    NeverStays,
    /// Many answers are wrong, and no log tells why.
    OtherChase,
    Unbuilt,
    Kept,
    Crash,
    Unanswered,
    SizeOne,
    FalseCatch,
    MissedCatch,
    FalseLoop,
    MissedLoop,
    /// The step is one too high, or one too low.
    OffByOne(Verdict, bool),
    GivesUpEarly,
    LastStep(Verdict),
    PastTheLimit,
    NoGivingUp,
    Heading,
    Sentence(Verdict),
    Layout,
}

impl Effect {
    pub fn part(self) -> Part {
        use Effect::*;
        match self {
            Unbuilt | Crash => Part::Crash,
            Unanswered => Part::Input,
            SizeOne | FalseCatch | MissedCatch | OffByOne(Verdict::Caught, _) => Part::Catch,
            FalseLoop | MissedLoop | OffByOne(..) => Part::Loop,
            GivesUpEarly | LastStep(_) | PastTheLimit | NoGivingUp => Part::Limit,
            Heading | Sentence(_) | Layout => Part::Output,
            _ => Part::Moves,
        }
    }

    /// The same, for a wrong loop test: that finds a repeat too soon, or not in time.
    pub fn of_a_loop_test(self) -> Self {
        match self {
            Self::OffByOne(Verdict::Impossible, false) => Self::FalseLoop,
            Self::OffByOne(Verdict::Impossible, true) | Self::LastStep(Verdict::Impossible) => {
                Self::MissedLoop
            }
            _ => self,
        }
    }

    /// It can follow "With this code,".
    pub fn clause(self) -> Text {
        let ending = |verdict| match verdict {
            Verdict::Caught => text!("a catch", "抓到"),
            Verdict::Impossible => text!("a repeat", "重复"),
            _ => text!("giving up", "放弃"),
        };
        use Effect::*;
        match self {
            Start => text!("the two do not start in their corners", "两者没有从各自的角出发"),
            NoDrift => text!("the treasure never drifts", "宝藏从不漂移"),
            WrongDrift => text!(
                "a drift does not go the way that the mark points",
                "漂移的方向和脚下的标记不一致"
            ),
            Turning => text!(
                "the marks do not turn E → W → S → N after each step",
                "标记没有在每一步之后按 E → W → S → N 转动"
            ),
            LeavesTheMaze(side) => {
                text!("a drift leaves the maze on the {} side", "漂移会从{}边走出迷宫", side.word())
            }
            Edge(side) => text!(
                "a drift goes wrong at the {} edge of the maze",
                "漂移在迷宫的{}边出错",
                side.word()
            ),
            HerDrift => {
                text!("Saya's step goes wrong at an edge of the maze", "Saya 在迷宫的边上会走错")
            }
            NoWalk => text!("Saya only drifts, and never walks", "Saya 只漂移，从不行走"),
            LongWalk => text!(
                "Saya does not end her step one drift and one walk from where she began",
                "Saya 一步之后的位置，不是漂移一格再走一格能到的"
            ),
            ColumnsFirst => text!(
                "Saya closes the gap in columns first, even when the gap in rows is larger",
                "即使行相差得更多，Saya 也总是先缩小列的差距"
            ),
            RowsFirst => text!(
                "Saya closes the gap in rows first, even when the gap in columns is larger",
                "即使列相差得更多，Saya 也总是先缩小行的差距"
            ),
            NotNearest => text!(
                "Saya does not always walk to the cell that is nearest the treasure",
                "Saya 走到的不总是离宝藏最近的格子"
            ),
            FarWalk => text!(
                "Saya misses the nearest cell when the treasure is far away",
                "离宝藏很远时，Saya 选不出最近的格子"
            ),
            Tie => text!(
                "a tie in the walk does not go to the first of E, W, N, S",
                "距离相同时，没有按 E、W、N、S 的顺序选第一个"
            ),
            NeverStays => text!(
                "Saya walks on when she has drifted onto the treasure's cell, where she should stay",
                "Saya 漂到宝藏所在的格子后本应不动，却又走开了"
            ),
            OtherChase => {
                text!("the two take other ways than the rules give", "两者走的路线和题意不同")
            }
            Kept => text!(
                "what one case leaves behind is still there in the next",
                "上一组数据留下的内容没有清干净"
            ),
            Unbuilt => text!("the source does not build", "代码无法编译"),
            Crash => text!("the program does not come to a proper end", "程序不能正常结束"),
            Unanswered => {
                text!(
                    "some cases get no answer, or more than one",
                    "有的数据没有答案，或者有不止一个"
                )
            }
            SizeOne => {
                text!("N = 1 is not a catch at step 0", "N = 1 时没有在第 0 步抓到")
            }
            FalseCatch => text!(
                "a catch is reported while the two are on different cells",
                "两者还不在同一个格子就报告了抓到"
            ),
            MissedCatch => text!("a catch goes unnoticed", "抓到了却没有发现"),
            FalseLoop => {
                text!("a new state is taken for a repeat", "没出现过的状态被当成了重复")
            }
            MissedLoop => {
                text!("the first repeat of a state goes unnoticed", "状态第一次重复时没有被发现")
            }
            OffByOne(verdict, is_high) => {
                let way = if is_high { text!("late", "晚") } else { text!("early", "早") };
                text!("{} is reported one step {way}", "{}的步数报{way}了一步", ending(verdict))
            }
            GivesUpEarly => {
                text!("the chase is given up before step 100", "还没到第 100 步就放弃了")
            }
            LastStep(verdict) => text!(
                "{} at step 100 is missed, though that step counts",
                "恰好在第 100 步{}的情况被漏掉了，而按题意这一步也算",
                ending(verdict)
            ),
            PastTheLimit => {
                text!("the chase goes on past step 100", "过了第 100 步还在继续追")
            }
            NoGivingUp => text!(
                "a chase that outlasts step 100 does not end in `Not sure.`",
                "超过 100 步的追赶没有输出 `Not sure.`"
            ),
            Heading => text!(
                "the headings are not `Case 1:`, `Case 2:` and so on, each on its own line",
                "每组开头不是单独一行的 `Case 1:`、`Case 2:`……"
            ),
            Sentence(verdict) => {
                let line = verdict.at(7).to_string().replace('7', "x");
                text!("a line is not exactly `{line}`", "有一行和 `{line}` 不完全一致")
            }
            Layout => text!(
                "a case is not its heading, its answer and one blank line",
                "每组的输出不是标题、答案、一个空行这三行"
            ),
        }
    }
}
