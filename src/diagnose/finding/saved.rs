//! Findings on a saved file as a whole. None of them blames a case.

use super::Strength::{Incidental, Observed};
use super::run::blank_line;
use super::{FindingCode, Label, Part, Told};
use crate::suite::MAX_CASES;
use crate::text::{CASE, Text, WRONG_ANSWER, amount, grouped};

/// Of the cases that were `answered`, so many are `wrong`. The first `right` cases are. It
/// `is_stamp` if case numbers of one byte explain every wrong answer.
#[derive(Clone, Debug)]
pub enum Saved {
    Empty,
    Source,
    Input,
    Unrelated,
    NoByteOrderMark,
    OtherSeed,
    CutOff { answered: usize, wrong: usize, cases: usize, is_mid_line: bool },
    Torn,
    LostStart { case: usize },
    BlankLine { after: usize },
    TooManyCases { right: usize, is_stamp: bool },
}

const SAVE: Text = Text::fixed(
    "Run your program on the input, and give the file that it prints: `solution < suite.in > \
     out.txt`.",
    "请用你的程序运行输入文件，再提交它输出的文件：`solution < suite.in > out.txt`。",
);

/// What the two statements say of the number of cases.
pub(super) fn promise() -> Text {
    text!(
        "Our statement promises at most {MAX_CASES} cases in one input; the contest's own set \
         no limit.",
        "我们的题面保证一份输入最多 {MAX_CASES} 组数据，但比赛的原题没有这个限制。"
    )
}

impl Saved {
    /// Whether the program may be at fault, and not just the file.
    pub fn earns_a_verdict(&self) -> bool {
        matches!(self, Self::CutOff { .. } | Self::BlankLine { .. } | Self::TooManyCases { .. })
    }

    pub(super) fn told(&self) -> Told {
        let output = |code| Label(code, Part::Output, Observed);
        // What its answers show comes first.
        let partial = |code, part| Label(code, part, Incidental);
        let again = text!(
            "Save the whole output to a file: `solution < suite.in > out.txt`.",
            "请把完整的输出存成文件：`solution < suite.in > out.txt`。"
        );
        match *self {
            Self::Empty => output(FindingCode::EmptyOutput).says(text!("The output is empty", "输出是空的")).then(text!(
                "The program may have been given no input, opened a file of its own, or crashed \
                 before it flushed its output. Checking its source tells which.",
                "可能是程序没有拿到输入、自己打开了别的文件，或者还没写出内容就崩溃了。直接评测\
                 源文件可以查明原因。"
            )),
            Self::Source => output(FindingCode::SourceAsOutput)
                .says(text!("This is a source, not an output", "这是源代码，不是输出"))
                .then(SAVE)
                .then(text!("Or give the source itself to the `check` command of fairytale.", "也可以用 fairytale 的 `check` 命令直接评测源文件。")),
            Self::Input => output(FindingCode::InputAsOutput)
                .says(text!("This is an input, not an output", "这是输入，不是输出"))
                .then(SAVE),
            Self::Unrelated => output(FindingCode::NoOutput)
                .says(text!("This file has no answer to this problem", "这个文件里没有本题的答案"))
                .then(SAVE),
            Self::NoByteOrderMark => output(FindingCode::NoOutput)
                .says(text!("This is UTF-16 with no byte-order mark", "这是没有 BOM 的 UTF-16 文件"))
                .then(text!("Save it as UTF-8.", "请把它存为 UTF-8。")),
            Self::OtherSeed => Label(FindingCode::OtherSeed, Part::Input, Observed)
                .says(text!("This is the output for another input: tests made with another seed", "这是另一份输入的输出：那份测试数据用了别的随机种子"))
                .then(text!("Give `generate --suite` and `check` the same --seed.", "`generate --suite` 和 `check` 要用同一个 --seed。")),
            Self::CutOff { answered, wrong, cases, is_mid_line } => {
                let (place, all) = (text!(" in mid-line", "在一行的中间").when(is_mid_line), amount(cases, CASE));
                let before = match wrong {
                    _ if answered == 0 => Text::default(),
                    0 => text!(", all of them correctly", "，全部正确"),
                    _ => text!(", with {}", "，其中有 {}", amount(wrong, WRONG_ANSWER)),
                };
                let point = text!("The output breaks off{place}", "输出{place}中断了");
                let told = partial(FindingCode::CutOff, Part::Input).says(point).then(text!(
                    "The program crashed or stopped early, or it was given another input, or the \
                     file is incomplete. A crash loses the last output, so the fault may lie in any \
                     later case: check the source itself to find it.",
                    "可能是程序崩溃或提前结束了、用的是别的输入，或者文件不完整。\
                     崩溃时最后一段输出会丢失，\
                     所以问题可能出在后面的任何一组数据上；请直接评测源文件来查找。"
                ));
                let told = if wrong == 0 && answered >= MAX_CASES {
                    told.then(text!("It may fail only beyond {MAX_CASES} cases.", "也可能只是超过 {MAX_CASES} 组数据才出错。")).then(promise())
                } else {
                    told
                };
                told.shown_by(text!("It answers {} of {all}{before}.", "{all}中回答了 {} 组{before}。", grouped(answered)))
            }
            Self::Torn => partial(FindingCode::CutOff, Part::Input)
                .says(text!("The file breaks off within a character, so it is incomplete", "文件在一个字符的中间断了，所以不完整"))
                .then(again),
            Self::LostStart { case } => partial(FindingCode::LostStart, Part::Output)
                .says(text!("The output lacks its start: it begins at case {case}", "输出缺了开头：它是从第 {case} 组数据开始的"))
                .then(text!("A terminal keeps only the last lines.", "终端只保留最后的一部分内容。"))
                .then(again),
            Self::BlankLine { after } => blank_line(Incidental)
                .shown_by(text!(
                    "Its answers stop or go wrong just at the input's first blank line, after case {after}.",
                    "输入的第一个空行在第 {after} 组数据之后，答案恰好从那里开始中断或出错。"
                )),
            Self::TooManyCases { right, is_stamp } => Label(FindingCode::TooManyCases, Part::BetweenCases, Observed)
                .says(text!("It fails only beyond {MAX_CASES} cases in one input", "只在一份输入超过 {MAX_CASES} 组数据之后才出错"))
                .then(promise())
                .then(match is_stamp {
                    true => text!(
                        "It behaves as if it marks visited states with a case number of one byte: use an `int`.",
                        "从答案看，好像是用一个字节的数据编号来标记访问过的状态：请改用 `int`。"
                    ),
                    false => text!(
                        "Make room for more, or check the source itself, which gets {MAX_CASES} at a time.",
                        "请留出更多空间，或者直接评测源文件，那样每次最多 {MAX_CASES} 组。"
                    ),
                })
                .shown_by(text!(
                    "Its first {} answers are right. Then it fails on mazes like those before.",
                    "前 {} 个答案都正确，之后却在同类的迷宫上出错。",
                    grouped(right)
                )),
        }
    }
}
