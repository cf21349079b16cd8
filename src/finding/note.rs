//! What another judge may see differently.

use super::{Finding, on_line};
use crate::text::Text;

/// Sizes are in MB. A `Harmless` fault is one that a sanitizer found in an accepted solution.
#[derive(Clone, Debug)]
pub(crate) enum Note {
    LenientJudges,
    StartsCommand { line: Option<usize> },
    LargeStack { usual: u64, given: u64 },
    OverContestMemory { used: u64, allowed: u64 },
    Harmless(Finding),
}

impl Note {
    /// Its point in one sentence, and what follows that.
    pub fn told(&self) -> (Text, Text) {
        match self {
            Self::LenientJudges => (
                text!("Only the white space at the very end is wrong.", "只有最末尾的空白不对。"),
                text!("Many judges accept that.", "很多评测机不计较这一点。"),
            ),
            Self::StartsCommand { line } => (
                on_line(
                    *line,
                    text!(
                        "Judges refuse a program that starts a command, as system(\"pause\") does.",
                        "评测机不允许程序启动别的命令，比如 system(\"pause\")。"
                    ),
                ),
                text!("Take that call out.", "请删掉这个调用。"),
            ),
            Self::LargeStack { usual, given } => (
                text!(
                    "It needs more than {usual} MB of stack.",
                    "程序需要 {usual} MB 以上的栈空间。"
                ),
                text!(
                    "It has {given} MB here, but other judges give less. Make large arrays \
                     global or static.",
                    "这里给了 {given} MB，但别的评测机给得更少。请把大数组改成全局变量或 \
                     static。"
                ),
            ),
            Self::OverContestMemory { used, allowed } => (
                text!(
                    "It used {used} MB, and the contest allows {allowed}.",
                    "程序用了 {used} MB 内存，而比赛只允许 {allowed} MB。"
                ),
                text!(
                    "Add --memory-limit {allowed} to judge that too.",
                    "加上 --memory-limit {allowed} 可以把内存也计入评测。"
                ),
            ),
            Self::Harmless(fault) => (
                on_line(fault.line, fault.told().text),
                text!(
                    "It passed here, but may fail elsewhere.",
                    "这次虽然通过了，换一个评测机就可能出错。"
                ),
            ),
        }
    }

    pub fn text(&self) -> Text {
        let (point, more) = self.told();
        Text::joined([point, more])
    }
}
