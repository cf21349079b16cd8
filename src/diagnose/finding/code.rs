//! Findings that come with a line of the source: a sanitizer's, or an exception.

use super::Strength::{Incidental, Observed};
use super::{FindingCode, Label, Part, Told};
use crate::text::{Text, cut_at_space, visible};

/// Each text is in the words of a sanitizer or a program.
#[derive(Clone, Debug)]
pub enum CodeFault {
    BadIndex(String),
    BadContainerIndex,
    BadAccess { is_write: bool, name: String },
    OutOfStack,
    Undefined(String),
    Exception { name: String, words: String, part: Part },
}

pub(super) const STACK_ADVICE: Text = Text::fixed(
    "Look for endless recursion, or a huge local array.",
    "请检查有没有无限递归，或者函数里有没有开很大的数组。",
);

impl CodeFault {
    pub fn is_from_a_sanitizer(&self) -> bool {
        !matches!(self, Self::Exception { .. })
    }

    pub(super) fn told(&self) -> Told {
        let fault = |code| Label(code, Part::Memory, Incidental);
        let because = |code, point: Text, cause: Text| {
            fault(code)
                .says(point.clone())
                .in_full(text!("{point}: {cause}.", "{point}：{cause}。"))
        };
        let out_of_bounds = |cause| {
            because(FindingCode::OutOfBounds, text!("It goes out of bounds", "访问越界"), cause)
        };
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
            Self::OutOfStack => fault(FindingCode::OutOfStack)
                .says(text!("It runs out of stack", "栈溢出"))
                .then(STACK_ADVICE),
            Self::Undefined(words) => because(
                FindingCode::UndefinedBehaviour,
                text!("It has undefined behaviour", "存在未定义行为"),
                quoted(words),
            ),
            Self::Exception { name, words, part } => Label(FindingCode::Exception, *part, Observed)
                .says(text!("It stops with {}", "程序因 {} 终止", quoted(name)))
                .in_full(text!("It stops with `{}`.", "程序因 `{}` 终止。", quoted(words))),
        }
    }
}

fn quoted(words: &str) -> Text {
    Text::of(cut_at_space(&visible(words.trim().as_bytes()), 110))
}
