//! What another judge may see differently, and why a source does not build.

use super::saved::promise;
use super::{Finding, Pitfall, on_line};
use crate::suite::MAX_CASES;
use crate::text::Text;

/// Sizes are in MB. A `Harmless` fault is one that a sanitizer found in an accepted solution.
/// Standards are the compiler's flags.
#[derive(Clone, Debug)]
pub enum Note {
    LenientJudges,
    StartsCommand { line: Option<usize> },
    LargeStack { usual: u64, given: u64 },
    OverContestMemory { used: u64, allowed: u64 },
    FitsOurMemory { allowed: u64 },
    FailsAtCase(usize),

    OtherStandard { usual: &'static str, taken: &'static [&'static str] },
    NeedsOtherFile { name: String, line: usize },
    NoAllInOneHeader { line: usize },
    Pitfall { pitfall: Pitfall, line: Option<usize> },
    Harmless(Finding),
}

impl Note {
    /// Its point in one sentence, and what follows that.
    pub fn told(&self) -> (Text, Text) {
        let (point, more) = match self {
            Self::LenientJudges => (
                text!("Only the white space at the very end is wrong.", "只有最末尾的空白不对。"),
                text!("Many judges accept that.", "很多评测机不计较这一点。"),
            ),
            Self::StartsCommand { .. } => (
                text!(
                    "Judges refuse a program that starts a command, as system(\"pause\") does.",
                    "评测机不允许程序启动别的命令，比如 system(\"pause\")。"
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
            Self::FitsOurMemory { allowed } => (
                text!(
                    "Our statement and packages allow {allowed} MB, which is enough for this \
                     input.",
                    "我们的题面和题目包允许 {allowed} MB 内存，对这份输入是够用的。"
                ),
                text!(
                    "Add --memory-limit {allowed} to judge by that.",
                    "加上 --memory-limit {allowed} 可以按这个限制评测。"
                ),
            ),
            Self::FailsAtCase(case) => (
                text!(
                    "It is right for {MAX_CASES} cases in one input, but fails on one of {case}.",
                    "一份输入不超过 {MAX_CASES} 组数据时程序是对的，但有 {case} 组时会出错。"
                ),
                promise(),
            ),
            Self::OtherStandard { usual, taken } => {
                let [usual, taken] = [usual, taken[0]].map(|flag| flag.replace("-std=gnu", "C"));
                (
                    text!(
                        "It does not build as {usual}, so it is judged as {taken}.",
                        "按 {usual} 编译不通过，所以改按 {taken} 评测。"
                    ),
                    text!(
                        "Many judges offer that, but not all.",
                        "很多评测机可以选这个标准，但不是全部。"
                    ),
                )
            }
            Self::NeedsOtherFile { name, .. } => (
                text!(
                    "It needs `{name}`, but a judge takes only one file.",
                    "程序要用到 `{name}`，但评测机只收一个文件。"
                ),
                text!(
                    "Put all of the code in this one, and use only the standard library.",
                    "请把代码都写在这一个文件里，并且只用标准库。"
                ),
            ),
            Self::NoAllInOneHeader { .. } => (
                text!(
                    "This compiler has no <bits/stdc++.h>. Only g++ has it, as most judges \
                         do; on macOS, `g++` is clang.",
                    "这个编译器没有 <bits/stdc++.h>。它是 g++ 特有的，多数评测机都有；而 \
                         macOS 上的 `g++` 其实是 clang。"
                ),
                text!(
                    "Include what you use instead, such as <iostream>, <cstdio>, <cstring>, \
                     <cmath>, <set>, <vector> and <algorithm>.",
                    "请改为包含用到的头文件，比如 <iostream>、<cstdio>、<cstring>、<cmath>、\
                     <set>、<vector> 和 <algorithm>。"
                ),
            ),
            Self::Pitfall { pitfall, .. } => (pitfall.told().text, Text::default()),
            Self::Harmless(fault) => (
                fault.told().text,
                text!(
                    "It passed here, but may fail elsewhere.",
                    "这次虽然通过了，换一个评测机就可能出错。"
                ),
            ),
        };
        (on_line(self.line(), point), more)
    }

    fn line(&self) -> Option<usize> {
        match *self {
            Self::StartsCommand { line } | Self::Pitfall { line, .. } => line,
            Self::NeedsOtherFile { line, .. } | Self::NoAllInOneHeader { line } => Some(line),
            Self::Harmless(ref fault) => fault.line,
            _ => None,
        }
    }

    pub fn text(&self) -> Text {
        let (point, more) = self.told();
        if more == Text::default() { point } else { Text::joined([point, more]) }
    }
}
