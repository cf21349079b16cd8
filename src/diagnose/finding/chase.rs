//! Findings on the chase itself: an exact mistake, or the part that the answers point to.

use super::Strength::{Exact, Inferred, Observed, Supporting};
use super::{FindingCode, Label, Part, Told};
use crate::Verdict;
use crate::diagnose::thresholds::WRONG_FOR_A_PART;
use crate::rules::Mistake;
use crate::text::{CHASE, LOOP, Locale, Text, WRONG_ANSWER, amount, grouped};

/// `wrong` counts the answers that a finding rests on, and `least_size` is among their mazes. The moves are right if the fault is in another
/// `part`, and enough of the endings that it `said` with one verdict are true.
#[derive(Clone, Debug)]
pub enum ChaseFault {
    Exact(&'static Mistake),
    NeverImpossible { loops: usize },
    Blamed { blame: Blame, wrong: usize, least_size: usize },
    NearTheLimit { wrong: usize, shorter: usize },
    SizeOne,
    MovesAreRight { part: Part, verdict: Verdict, said: usize, agreeing: usize },
}

#[derive(Clone, Copy, Debug)]
pub enum Blame {
    /// So many answers are wrong in all.
    Moves(usize),
    LoopTest,
    /// The shortest chase that it gives up on ends at this step.
    GivesUp(u64),
    Endless,
    EarlyCatch,
    CatchTest,
}

impl ChaseFault {
    pub(super) fn told(&self) -> Told {
        match *self {
            Self::Exact(mistake) => {
                let point = text!(
                    "It answers as the solution published online does",
                    "答案和网上流传的题解一样"
                );
                let told = Label(mistake.code, mistake.part, Exact)
                    .says(point)
                    .in_full(mistake.words.clone());
                // Every other mistake is one sentence already.
                match mistake.usual_causes() {
                    _ if mistake.is_published() => told,
                    None => Told { brief: mistake.words.clone(), ..told },
                    Some(causes) => {
                        let brief = as_if(&mistake.words);
                        Told { text: brief.clone(), brief, ..told }
                            .then(text!("Usual causes: {causes}.", "常见的原因：{causes}。"))
                    }
                }
            }
            Self::NeverImpossible { loops } => {
                Label(FindingCode::NeverImpossible, Part::Loop, Observed)
                    .says(text!("It never says \"Impossible\"", "从不输出 `Impossible`"))
                    .shown_by(text!(
                        "It says \"Not sure.\" for {}.",
                        "有 {}，它都输出了 `Not sure.`",
                        amount(loops, LOOP)
                    ))
            }
            Self::Blamed { blame, wrong, .. } if wrong < WRONG_FOR_A_PART => {
                let few = amount(wrong, WRONG_ANSWER);
                blame.told(wrong).shown_by(text!(
                    "This is not certain: it rests on only {few}.",
                    "这一点还不能确定：依据只有 {few}。"
                ))
            }
            Self::Blamed { blame, wrong, .. } => blame.told(wrong),
            Self::NearTheLimit { wrong, shorter } => {
                let (wrong, shorter) =
                    (amount(wrong, CHASE), amount(shorter, text!("shorter chase", "次较短的追赶")));
                wrong_limit(FindingCode::WrongNearLimit).shown_by(text!(
                    "It gets {wrong} wrong that last to about step 100, and {shorter} right.",
                    "在第 100 步前后才结束的 {wrong}答错了，而 {shorter}都答对了。"
                ))
            }
            Self::SizeOne => Label(FindingCode::SizeOne, Part::Catch, Inferred)
                .says(text!("N = 1 is wrong", "N = 1 时答错了"))
                .then(text!(
                    "Both start on one cell, and that is a catch at step 0.",
                    "两者一开始就在同一个格子，应在第 0 步抓到。"
                )),
            Self::MovesAreRight { part, verdict, said, agreeing } => {
                let endings = match verdict {
                    Verdict::Caught => text!("catches", "次抓到"),
                    _ => text!("loops", "个循环"),
                };
                let (all, agreeing) =
                    (text!("all ", "全部").when(agreeing == said), grouped(agreeing));
                let brief = text!(
                    "Your moves are right: {all}{agreeing} {endings} agree",
                    "你的移动是对的：{agreeing} {endings}{all}与正确答案一致"
                );
                Label(FindingCode::MovesAreRight, part, Supporting).says(brief)
            }
        }
    }
}

impl Blame {
    fn told(self, wrong: usize) -> Told {
        let chases = amount(wrong, CHASE);
        let wrong_catch = |code| {
            Label(code, Part::Catch, Inferred)
                .says(as_if(&text!("Its catch test is wrong", "判断抓到的条件有误")))
                .then(text!(
                    "Look at how you test that both are on one cell.",
                    "请检查你是怎样判断两者在同一个格子的。"
                ))
        };
        match self {
            Self::Moves(wrong) => wrong_moves(Inferred)
                .then(text!(
                    "Look at how you start, drift, walk and turn the marks.",
                    "请检查起点、漂移、行走和标记的转动。"
                ))
                .shown_by(text!(
                    "In {}, its answers do not fit the right moves.",
                    "有 {}的答案与正确的移动对不上。",
                    amount(wrong, CHASE)
                )),
            Self::LoopTest => Label(FindingCode::WrongLoopTest, Part::Loop, Inferred)
                .says(as_if(&text!("Its loop test is wrong", "判重有误")))
                .then(text!(
                    "Look at how you store and compare states.",
                    "请检查状态是怎样记录和比较的。"
                )),
            Self::GivesUp(step) => wrong_limit(FindingCode::GivesUpEarly).shown_by(text!(
                "It says \"Not sure.\" for {chases} that end in time, one at step {step}.",
                "有 {chases}本应在上限之内结束，程序却输出了 `Not sure.`，其中一次在第 {step} \
                 步就该结束。"
            )),
            Self::Endless => Label(FindingCode::NeverEndsAChase, Part::Moves, Inferred)
                .says(text!(
                    "Once the two have moved, it always says \"Not sure.\"",
                    "只要两者开始移动，就总是输出 `Not sure.`"
                ))
                .then(text!(
                    "Look at where they start and how they move, and then at the tests that end a \
                     chase.",
                    "请先检查起点和移动，再检查结束追赶的各个条件。"
                )),
            Self::EarlyCatch => wrong_catch(FindingCode::EarlyCatch).shown_by(text!(
                "It reports a catch too early in {chases}, and misses none.",
                "有 {chases}过早地报告了抓到，而且从不漏判。"
            )),
            Self::CatchTest => wrong_catch(FindingCode::WrongCatchTest).shown_by(text!(
                "It is wrong about the catch in {chases}.",
                "有 {chases}把是否抓到判断错了。"
            )),
        }
    }
}

pub(super) fn wrong_moves(strength: super::Strength) -> Told {
    let point = text!("Its moves are wrong", "移动有误");
    let point = if strength == Inferred { as_if(&point) } else { point };
    Label(FindingCode::WrongMoves, Part::Moves, strength).says(point)
}

/// A claim about the code, where only answers are the evidence.
pub(super) fn as_if(claim: &Text) -> Text {
    let [english, chinese] = Locale::ALL.map(|locale| claim.get(locale));
    let (initial, rest) = english.split_at(usize::from(!english.starts_with("Saya")));
    let gap = if chinese.starts_with(|c: char| c.is_ascii()) { " " } else { "" };
    let english = format!("It behaves as if {}{rest}", initial.to_lowercase());
    Text::by(|locale| locale.pick(english.clone(), format!("从答案看，好像{gap}{chinese}")))
}

pub(super) fn wrong_limit(code: FindingCode) -> Told {
    Label(code, Part::Limit, Inferred)
        .says(as_if(&text!("Its step limit is wrong", "步数上限有误")))
        .then(text!(
            "Look at when you give up: step 100 is the last that counts.",
            "请检查何时放弃：第 100 步也算数，之后的不算。"
        ))
}
