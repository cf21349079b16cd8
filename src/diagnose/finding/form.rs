//! Findings on output that is not in the judge's form. Cases are counted from 1.

use super::Strength::Observed;
use super::chase::wrong_limit;
use super::run::goes_on;
use super::{FindingCode, Label, Part, Told};
use crate::text::{CASE, Text, clipped, counted, visible};

/// Each `line` is as the solution printed it. `differs` has the first character that is wrong, if
/// the line has one there, and the right one.
#[derive(Clone, Debug)]
pub enum Form {
    Spacing,
    LastBlankLine,
    ByteOrderMark,
    PrintsNothing,
    EndsBefore { case: usize, size: usize },
    Surplus { line: String, cases: usize, is_saved: bool },
    NoAnswer { case: usize },
    SeveralAnswers { case: usize },
    LostAtTheLimit { step: u64 },
    Extra { line: String },
    CaseNumber { line: String, case: usize },
    NegativeStep { line: String },
    OutOfPlace { line: String },
    Misspelled { line: String, right: String, differs: Option<(Option<char>, char)> },
}

const FORM: Text = Text::fixed(
    "Each case must print `Case k:`, one line of answer and a blank line.",
    "每组数据应依次输出 `Case k:`、一行答案和一个空行。",
);

impl Form {
    pub(super) fn told(&self) -> Told {
        let output = |code| Label(code, Part::Output, Observed);
        let spacing = |code, fault: Text| {
            output(code)
                .says(text!(
                    "The answers are right, but the white space is not",
                    "答案是对的，但空格或换行不对"
                ))
                .then(fault)
        };
        match self {
            Self::Spacing => spacing(FindingCode::WhiteSpace, FORM),
            Self::LastBlankLine => spacing(
                FindingCode::LastBlankLine,
                text!(
                    "One blank line follows every answer, the last one too.",
                    "每个答案后面都要有一个空行，最后一个也不例外。"
                ),
            ),
            Self::ByteOrderMark => spacing(
                FindingCode::ByteOrderMark,
                text!(
                    "The output starts with a byte-order mark.",
                    "输出的开头多了一个 BOM（字节顺序标记）。"
                ),
            ),

            Self::PrintsNothing => output(FindingCode::PrintsNothing)
                .says(text!("It prints nothing", "程序没有任何输出"))
                .then(text!(
                    "Check that it reads standard input, gets past the first size, and flushes \
                     what it prints.",
                    "请检查它读的是不是标准输入、读完第一个 N 之后有没有继续，以及输出有没有刷新。"
                )),
            Self::EndsBefore { case, size } => {
                Label(FindingCode::StopsReading, Part::Input, Observed)
                    .says(text!("It ends before the input does", "输入还没读完，程序就结束了"))
                    .then(text!(
                        "Check what ends its loop over the cases, and that each case takes just N \
                     rows from the input.",
                        "请检查多组数据的循环是怎样结束的，以及每组数据是不是恰好读了 N 行。"
                    ))
                    .shown_by(text!(
                        "Its output ends before case {case}, which has N = {size}.",
                        "输出到第 {case} 组数据（N = {size}）之前就结束了。"
                    ))
            }
            Self::Surplus { line, cases, is_saved } => {
                let (line, cases) = (quoted(line), counted(cases, CASE));
                let other =
                    text!(" Or was it given another input?", "或者，运行时用的是别的输入？")
                        .when(*is_saved);
                goes_on()
                    .then(text!(
                        "Read just N rows a case.{other}",
                        "每组数据应恰好读 N 行。{other}"
                    ))
                    .shown_by(text!(
                        "It prints {line} after the input's {cases}.",
                        "输入只有 {cases}，之后却又输出了 {line}。"
                    ))
            }
            Self::NoAnswer { case } => output(FindingCode::MissingAnswer)
                .says(text!("It leaves out an answer", "漏掉了一个答案"))
                .in_full(text!(
                    "It prints no answer for case {case}. {FORM}",
                    "第 {case} 组数据没有输出答案。{FORM}"
                )),
            Self::SeveralAnswers { case } => output(FindingCode::SeveralAnswers)
                .says(text!("It prints several answers for one case", "一组数据输出了多个答案"))
                .in_full(text!(
                    "It prints more than one answer for case {case}. End the chase at the first.",
                    "第 {case} 组数据输出了不止一个答案。得到第一个答案后就应结束追赶。"
                )),
            Self::LostAtTheLimit { step } => wrong_limit(FindingCode::LostAtLimit).shown_by(text!(
                "Only chases that last to step {step} or more get no answer, or several.",
                "只有持续到第 {step} 步及以后的追赶，才会没有答案或有多个答案。"
            )),
            Self::Extra { line } => output(FindingCode::ExtraLine)
                .says(text!("It prints a line that is not an answer", "输出了多余的内容"))
                .in_full(text!(
                    "It prints {}, which is not an answer. {FORM}",
                    "输出了 {}，这不是答案。{FORM}",
                    quoted(line)
                ))
                .then(text!(
                    "A judge wants no prompt. Debug output belongs on standard error.",
                    "不要输出提示语；调试信息请输出到标准错误。"
                )),
            Self::CaseNumber { line, case } => output(FindingCode::CaseNumber)
                .says(text!("It numbers the cases wrongly", "数据的编号不对"))
                .in_full(text!(
                    "It prints {} where `Case {case}:` should be.",
                    "应输出 `Case {case}:` 的地方输出了 {}。",
                    quoted(line)
                ))
                .then(text!(
                    "The number starts at 1, and rises by 1 with each case.",
                    "编号从 1 开始，每组数据加 1。"
                )),
            Self::NegativeStep { line } => output(FindingCode::NegativeStep)
                .says(text!("It prints a step below 0", "输出的步数是负数"))
                .in_full(text!(
                    "It prints {}, but steps are counted from 0.",
                    "输出了 {}，但步数是从 0 开始数的。",
                    quoted(line)
                )),
            Self::OutOfPlace { line } => output(FindingCode::MisplacedLine)
                .says(text!("It prints a line out of its place", "有一行输出的位置不对"))
                .in_full(text!(
                    "It prints {} out of its place. {FORM}",
                    "{} 出现的位置不对。{FORM}",
                    quoted(line)
                )),
            Self::Misspelled { line, right, differs } => {
                let told = output(FindingCode::Misspelled)
                    .says(text!("It misspells a line", "有一行拼写错误"))
                    .in_full(text!(
                        "{} is misspelled. That line is spelled `{right}`.",
                        "{} 拼写有误，这句话的写法是 `{right}`。",
                        quoted(line)
                    ));
                let Some((own, wanted)) = *differs else { return told };
                told.then(match own.map(|own| (u32::from(own), quoted(&own.to_string()))) {
                    None => text!(
                        "It ends before the `{wanted}`.",
                        "从 `{wanted}` 开始的部分没有输出。"
                    ),
                    Some((..0x80, own)) => {
                        text!("It has {own} in place of `{wanted}`.", "`{wanted}` 写成了 {own}。")
                    }
                    Some((number, own)) => text!(
                        "Its {own} (U+{number:04X}) is not the plain ASCII `{wanted}`.",
                        "其中的 {own}（U+{number:04X}）不是英文半角的 `{wanted}`。"
                    ),
                })
            }
        }
    }
}

fn quoted(line: &str) -> String {
    format!("`{}`", clipped(&visible(line.as_bytes()), 60))
}
