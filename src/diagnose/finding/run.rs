//! Findings on how a run goes: it crashes, passes a limit, or differs from the last.

use std::time::Duration;

use super::Strength::{self, Incidental, Isolated, Observed};
use super::{FindingCode, Label, Part, Told};
use crate::diagnose::judge::{Excess, Exit, IDLE_LIMITS, OUTPUT_LIMIT};
use crate::text::{CASE, Text, counted};

/// `GoesOn` has no exit if it prints until it is stopped. `OutOfTime` has no cases if it does not
/// end even with none. Memory is in bytes.
#[derive(Clone, Debug)]
pub enum RunFault {
    Flaky,
    TripsOnBlankLine,
    OutOfMemory { limit: u64 },
    Floods,
    Stopped(Excess),
    GoesOn { exit: Option<Exit> },
    ExitCode { exit: Exit },
    CrashesAtTheEnd { exit: Exit },
    Crashes { exit: Exit, is_silent: bool },
    CrashesWithNoCase,
    SlowStart { time: Duration, limit: Duration },
    Hangs { limit: Duration, case: usize },
    OutOfTime { limit: Duration, is_asleep: bool, cases: usize, answered_all: bool },
}

const STOP: Text =
    Text::fixed("Check that the size 0 ends it.", "请检查读到 N 为 0 时，程序有没有结束。");

pub(super) fn goes_on() -> Told {
    Label(FindingCode::ReadsPastTheEnd, Part::Input, Observed)
        .says(text!("It goes on after the last case", "最后一组数据之后，程序没有停下"))
        .then(STOP)
}

pub(super) fn blank_line(strength: Strength) -> Told {
    Label(FindingCode::BlankLine, Part::Input, strength)
        .says(text!(
            "It fails at a blank line, but one may follow any maze",
            "程序遇到空行就出错，但任何一个迷宫后面都可能有空行"
        ))
        .then(text!("Skip any white space before the size.", "读 N 之前，请跳过所有空白。"))
}

impl RunFault {
    pub(super) fn told(&self) -> Told {
        let seen = |code, part| Label(code, part, Observed);
        match self {
            Self::Flaky => {
                let brief = text!(
                    "The same input gave different results on different runs",
                    "同样的输入，几次运行的结果不一样"
                );
                Label(FindingCode::Flaky, Part::Memory, Isolated).says(brief).then(text!(
                    "Look for an uninitialised variable, a read out of bounds, or randomness.",
                    "请检查有没有未初始化的变量、越界读取或随机数。"
                ))
            }
            Self::TripsOnBlankLine => blank_line(Isolated).shown_by(text!("It passes without the blank line.", "去掉空行就能通过。")),
Self::OutOfMemory { limit } => seen(FindingCode::TooMuchMemory, Part::Memory)
                .says(text!("It needs too much memory", "内存用得太多"))
                .in_full(text!(
                    "It needs more than {} MB of memory.",
                    "程序用的内存超过了 {} MB。",
                    limit >> 20
                ))
                .then(text!(
                    "Look for a very large array, or a list that grows without end.",
                    "请检查有没有特别大的数组，或者不断变长的容器。"
                )),
            Self::Floods => seen(FindingCode::EndlessOutput, Part::Output)
                .says(text!("It prints without end", "程序不停地输出"))
                .in_full(text!(
                    "It prints more than {} MiB.",
                    "输出超过了 {} MiB。",
                    OUTPUT_LIMIT >> 20
                ))
                .then(text!(
                    "Look for a loop that prints and never ends.",
                    "请检查有没有一直在输出的死循环。"
                )),
            Self::Stopped(Excess::Processes(most)) => seen(FindingCode::TooManyProcesses, Part::Crash)
                .says(text!("It started more than {most} processes", "程序启动了 {most} 个以上的进程"))
                .then(text!("One is enough.", "一个进程就够了。")),
            Self::Stopped(Excess::Files { count, megabytes }) => seen(FindingCode::TooManyFiles, Part::Output)
                .says(text!("It filled its folder", "程序写满了它的文件夹"))
                .then(text!(
                    "That holds {megabytes} MB, or {count} files. Print the answers, and write no file.",
                    "那里最多只能放 {megabytes} MB 或 {count} 个文件。请直接输出答案，不要写文件。"
                )),
            Self::GoesOn { exit: None } => goes_on(),
Self::GoesOn { exit: Some(exit) } => goes_on().shown_by(text!("Then it ends with {exit}.", "随后程序终止，{exit}。")),
Self::ExitCode { exit } => seen(FindingCode::ExitCode, Part::Output)
                .says(text!("It does not return 0", "返回值不是 0"))
                .in_full(text!(
                    "Its answers are right, but it ends with {exit}. A judge wants 0.",
                    "答案是对的，但程序结束时{exit}。评测机要求返回 0。"
                )),
            Self::CrashesAtTheEnd { exit } => seen(FindingCode::CrashAtTheEnd, Part::Input)
                .says(text!("It crashes after the last answer", "输出最后一个答案之后崩溃了"))
                .in_full(text!(
                    "It crashes after the last answer, with {exit}. {STOP}",
                    "输出最后一个答案之后崩溃了，{exit}。{STOP}"
                )),
            Self::Crashes { exit, is_silent } => {
                let told = seen(FindingCode::Crash, Part::Crash)
                    .says(text!("It crashes", "程序崩溃了"))
                    .in_full(text!("It ends with {exit}.", "程序异常终止，{exit}。"));
                match (exit.is_out_of_stack, is_silent) {
                    (true, _) => told.then(super::code::STACK_ADVICE),
                    (_, true) => told.then(text!(
                        "Look for an index out of bounds, or a division by 0.",
                        "请检查有没有下标越界或除以 0。"
                    )),
                    _ => told,
                }
            }
            Self::CrashesWithNoCase => {
                let brief = text!(
                    "It fails even with no case to solve",
                    "即使输入里一组数据也没有，程序也会出错"
                );
                Label(FindingCode::FailsAtStart, Part::Crash, Incidental).says(brief).then(text!(
                    "Look at what it does before the first case, and whether it stops at the \
                     closing 0.",
                    "请检查第一组数据之前做了什么，以及读到结尾的 0 时有没有停下。"
                ))
            }
            Self::SlowStart { time, limit } => {
                let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
                seen(FindingCode::SlowStart, Part::Time)
                    .says(text!("Its start-up is slow", "程序启动太慢"))
                    .then(text!(
                        "Do less before the first case, or raise --time-limit.",
                        "请减少第一组数据之前的工作，或者调大 --time-limit。"
                    ))
                    .shown_by(text!(
                        "It takes {time:.1} s on an input with no case, and the limit is \
                         {limit} s.",
                        "没有任何数据时就用了 {time:.1} 秒，而时限是 {limit} 秒。"
                    ))
            }
            Self::Hangs { limit, case } => seen(FindingCode::HangsAfterCases, Part::BetweenCases)
                .says(text!(
                    "It hangs, and only after earlier cases",
                    "程序卡住了，而且只在前面有别的数据时才会卡住"
                ))
                .then(text!(
                    "Look for a loop that never ends because of what an earlier case left behind.",
                    "请检查是不是前面的数据有东西没清空，造成了死循环。"
                ))
                .shown_by(text!(
                    "Case {case} ends at once alone, and so do the cases before it. Together they \
                     do not end in {} s.",
                    "第 {case} 组数据单独运行时立刻结束，它前面的数据也是；合在一起却 {} \
                     秒都没有结束。",
                    limit.as_secs_f64()
                )),
            &Self::OutOfTime { limit, is_asleep, cases, answered_all } => {
                let ran = match is_asleep {
                    true => text!(
                        "It slept or waited for more than {} s",
                        "休眠或等待了 {} 秒以上",
                        (IDLE_LIMITS * limit).as_secs_f64()
                    ),
                    false => {
                        text!("It needed more than {} s", "运行了 {} 秒以上", limit.as_secs_f64())
                    }
                };
                match cases {
                    0 if answered_all => goes_on().shown_by(text!(
                            "{ran}, with every answer printed.",
                            "答案全部输出之后，程序还{ran}。"
                        )),
                    0 => seen(FindingCode::NeverEnds, Part::Time)
                        .says(text!("It never ends", "程序不会结束"))
                        .then(text!(
                            "{STOP} If its start-up is just very slow, raise --time-limit.",
                            "{STOP}如果只是启动很慢，请调大 --time-limit。"
                        ))
                        .shown_by(text!(
                            "{ran}, and does not end when it has no case to solve.",
                            "程序{ran}，没有任何数据时也不结束。"
                        )),
                    1 => seen(FindingCode::EndlessCase, Part::Time)
                        .says(text!("It does not finish one case", "有一组数据算不完"))
                        .then(text!("Look for a loop that never ends.", "请检查有没有死循环。"))
                        .shown_by(text!("{ran} on one case.", "仅一组数据就{ran}。")),
                    _ => seen(FindingCode::TooSlow, Part::Time)
                        .says(text!("It is too slow", "程序太慢"))
                        .then(text!(
                            "Look for slow work in each case, such as clearing a large array.",
                            "请检查每组数据里有没有耗时的操作，比如清空一个很大的数组。"
                        ))
                        .shown_by(text!("{ran} on {}.", "{}{ran}。", counted(cases, CASE))),
                }
            }
        }
    }
}
