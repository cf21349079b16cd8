//! Findings that say when a solution fails.

use super::Strength::{Isolated, Supporting};
use super::{Event, FindingCode, Label, Part, Told};
use crate::Maze;
use crate::diagnose::judge::Grade;
use crate::text::{amount, grouped};

/// Something that every failing maze has.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub when: When,
    /// How it fails, and the part that is blamed for that.
    pub grade: Grade,
    pub part: Part,
    /// How many mazes fail, of those that have the condition.
    pub failing: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum When {
    Event(Event),
    FromSize(usize),
    /// The same, for a size at which an array that is a place or two short gives out.
    FullSize(usize),
}

impl Condition {
    pub(super) fn told(&self) -> Told {
        let fails = match self.grade {
            Grade::TimeLimit => text!("runs out of time", "超时"),
            Grade::MemoryLimit => text!("runs out of memory", "超内存"),
            Grade::OutputLimit => text!("prints without end", "不停地输出"),
            Grade::RuntimeError => text!("crashes", "崩溃"),
            _ => text!("goes wrong", "出错"),
        };
        let (code, when) = match self.when {
            When::Event(event) => (FindingCode::OnlyWhen, text!("when {}", "{}", event.text())),
            When::FromSize(size) | When::FullSize(size) => match size {
                Maze::CONTEST_SIZE => {
                    (FindingCode::OnlyFromSize, text!("at N = {size}", "N = {size}"))
                }
                _ => (FindingCode::OnlyFromSize, text!("from N = {size}", "N >= {size}")),
            },
        };
        let (failing, mazes) =
            (grouped(self.failing), amount(self.of, text!("such maze", "个这样的迷宫")));
        let condition = text!(
            "It {fails} only {when}: on {failing} of {mazes}",
            "只有一种情况会{fails}：{when}。{mazes}中有 {failing} 个{fails}"
        );
        if !matches!(self.when, When::FullSize(_)) {
            return Label(code, self.part, Supporting).says(condition);
        }
        Label(FindingCode::FullSizeOnly, Part::Memory, Isolated)
            .says(text!("It fails only on the largest mazes", "只在最大的迷宫上出错"))
            .then(text!(
                "Look for an array or a buffer that is too small. A row needs room for 30 \
                 marks, a line end and a 0.",
                "请检查数组或缓冲区是不是开小了。一行要放得下 30 个标记、换行符和结尾的 0。"
            ))
            .shown_by(text!("{condition}.", "{condition}。"))
    }
}
