//! Findings that come with a line of the source: a sanitizer's, an exception, or a habit.

use super::Strength::{InSource, Incidental, Observed};
use super::{Label, Part, Told};
use crate::format::visible;
use crate::text::{Text, clipped, cut_at_space};

/// Each text is in the words of a sanitizer, a program or its source. An exception `is_misread` if
/// it comes from reading what is not there, or not a number.
#[derive(Clone, Debug)]
pub(crate) enum Code {
    BadIndex(String),
    BadContainerIndex,
    BadAccess { is_write: bool, name: String },
    OutOfStack,
    Undefined(String),
    Exception { name: String, words: String, is_misread: bool },
    UsesFile { name: String, writes: bool, can_guard: bool },
}

pub(super) const STACK_ADVICE: Text = Text::fixed(
    "Look for endless recursion, or a huge local array.",
    "请检查有没有无限递归，或者函数里有没有开很大的数组。",
);

impl Code {
    pub fn is_from_a_sanitizer(&self) -> bool {
        !matches!(self, Self::Exception { .. } | Self::UsesFile { .. })
    }

    pub(super) fn told(&self) -> Told {
        let fault = |code| Label(code, Part::Memory, Incidental);
        let because = |code, point: Text, cause: Text| {
            fault(code)
                .says(point.clone())
                .in_full(text!("{point}: {cause}.", "{point}：{cause}。"))
        };
        let out_of_bounds =
            |cause| because("out-of-bounds", text!("It goes out of bounds", "访问越界"), cause);
        match self {
            Self::BadIndex(words) => out_of_bounds(quoted(words)),
            Self::BadContainerIndex => out_of_bounds(text!(
                "an index lies outside a vector or a string",
                "vector 或 string 的下标超出了范围"
            )),
            Self::BadAccess { is_write, name } => {
                let access =
                    if *is_write { text!("a write", "写入") } else { text!("a read", "读取") };
                out_of_bounds(text!(
                    "{access}, which the sanitizer calls {}",
                    "{access}时出错，Sanitizer 报告 {}",
                    quoted(name)
                ))
            }
            Self::OutOfStack => fault("out-of-stack")
                .says(text!("It runs out of stack", "栈溢出"))
                .then(STACK_ADVICE),
            Self::Undefined(words) => because(
                "undefined-behaviour",
                text!("It has undefined behaviour", "存在未定义行为"),
                quoted(words),
            ),
            Self::Exception { name, words, is_misread } => {
                let part = if *is_misread { Part::Input } else { Part::Memory };
                Label("exception", part, Observed)
                    .says(text!("It stops with {}", "程序因 {} 终止", quoted(name)))
                    .in_full(text!("It stops with `{}`.", "程序因 `{}` 终止。", quoted(words)))
            }
            Self::UsesFile { name, writes, can_guard } => {
                let (code, part, verb) = match writes {
                    true => ("writes-a-file", Part::Output, text!("writes", "写入")),
                    false => ("reads-a-file", Part::Input, text!("reads", "读取")),
                };
                let name = clipped(&visible(name.as_bytes()), 40);
                let or = text!(
                    ", or put it under #ifndef ONLINE_JUDGE",
                    "，或者用 #ifndef ONLINE_JUDGE 把它包起来"
                )
                .when(*can_guard);
                Label(code, part, InSource)
                    .says(text!("It {verb} a file", "程序{verb}了文件"))
                    .in_full(text!(
                        "It {verb} the file {name}, but a judge uses standard input and \
                         output. Take that line out{or}.",
                        "程序{verb}了文件 {name}，但评测机用的是标准输入输出。请删掉这一行{or}。"
                    ))
            }
        }
    }
}

fn quoted(words: &str) -> Text {
    Text::of(cut_at_space(&visible(words.trim().as_bytes()), 110))
}
