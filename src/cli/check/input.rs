//! Reads the files of `--input` and `--got`.

use std::io::{self, Read};

use crate::cli::args::Input;
use crate::cli::{Failure, console};
use crate::diagnose::judge::OUTPUT_LIMIT;
use crate::system::os;
use crate::{Maze, Test};

/// The most of a file that is read, since all of it is held in memory.
const INPUT_LIMIT: usize = 64 << 20;

/// Even the shortest answers to this many cases pass the output limit.
const TOO_MANY_CASES: usize = OUTPUT_LIMIT / "Case 1:\nNot sure.\n\n".len();

pub fn read_output(output: &Input) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let read = output.open()?.0.take(INPUT_LIMIT as u64 + 1).read_to_end(&mut bytes);
    match read.map_err(|error| Failure::reading(&output.name(), error.into()))? {
        ..=INPUT_LIMIT => Ok(bytes),
        _ => Err(Failure::new(text!(
            "{} is larger than {} MiB",
            "{} 超过了 {} MiB",
            output.name(),
            INPUT_LIMIT >> 20
        ))),
    }
}

/// A file in the strict format reaches the solution as it is; any other is tidied first.
pub fn read_test(input: &Input) -> Result<Test, Failure> {
    let name = input.name();
    let (source, typed) = input.open()?;
    let mut recorded = Recorded { source: os::without_delay(source), bytes: Vec::new() };
    let mazes = input.mazes_from(&mut recorded, typed).take(TOO_MANY_CASES);
    let mazes: Vec<Maze> = mazes.collect::<Result<_, _>>()?;
    if mazes.is_empty() {
        return Err(Failure::new(text!(
            "{name} has no case to judge",
            "{name} 里没有可评测的数据"
        )));
    }
    if let Some(case) = mazes.iter().position(|maze| maze.size() > Maze::CONTEST_SIZE) {
        console::warn(text!(
            "{name}: case {} is larger than the contest allows",
            "{name}：第 {} 组数据超出了比赛的范围",
            case + 1
        ));
    }
    let test = Test::new(mazes).named(name.clone());
    // A right solution that ends its lines with CRLF must fit too.
    if test.answers().len() + 3 * test.mazes().len() > OUTPUT_LIMIT {
        let message = text!(
            "the answers to {name} exceed the output limit of {} MiB",
            "{name} 的答案会超过 {} MiB 的输出上限",
            OUTPUT_LIMIT >> 20
        );
        return Err(Failure::with_help(message, text!("give fewer cases", "请减少数据组数")));
    }
    Ok(match String::from_utf8(recorded.bytes) {
        Ok(text) if crate::validate(text.as_bytes()).is_ok() => test.written_as(text),
        _ => test,
    })
}

/// A source that keeps what is read from it.
struct Recorded<R> {
    source: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        if self.bytes.len() > INPUT_LIMIT {
            return Err(io::Error::other(text!(
                "--input takes at most {} MiB",
                "--input 最大只能是 {} MiB",
                INPUT_LIMIT >> 20
            )));
        }
        Ok(length)
    }
}
