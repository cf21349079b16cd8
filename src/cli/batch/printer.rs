//! Numbers the answers and writes them in large pieces.

use std::io::{self, Write};

use super::finder::FoundCase;
use crate::cli::language::tr;
use crate::problem::format::{ANSWER_OPENING, answer_closing};
use crate::{Maze, Outcome, StepLimit};

const FLUSH_AT: usize = 1 << 16;

pub(super) struct Printer<'a> {
    format: AnswerFormat,
    out: &'a mut dyn Write,
    limit: StepLimit,
    pending: Vec<u8>,
    printed: u64,
    /// The text after the case number, by size and answer. Each is made when it is first needed.
    closings: Vec<Option<Box<str>>>,
    /// After a write fails, nothing more is written.
    failure: Option<io::Error>,
}

impl<'a> Printer<'a> {
    pub fn new(format: AnswerFormat, limit: StepLimit, out: &'a mut dyn Write) -> Self {
        Self {
            format,
            out,
            limit,
            pending: Vec::new(),
            printed: 0,
            closings: vec![None; (Maze::CONTEST_SIZE + 1) << 8],
            failure: None,
        }
    }

    pub fn next_case(&self) -> u64 {
        self.printed + 1
    }

    pub fn print(&mut self, size: usize, outcome: Outcome) {
        self.printed += 1;
        self.pending.extend_from_slice(self.format.answer(self.printed, size, outcome).as_bytes());
        self.flush_if_full();
    }

    pub fn print_solved(&mut self, cases: &[FoundCase]) {
        let mut digits = itoa::Buffer::new();
        for case in cases {
            let size = usize::from(case.size);
            let closing = &mut self.closings[size << 8 | usize::from(case.answer as u8)];
            let closing = closing
                .get_or_insert_with(|| self.format.closing(size, case.outcome(self.limit)).into());
            self.printed += 1;
            for part in [self.format.opening(), digits.format(self.printed), closing] {
                self.pending.extend_from_slice(part.as_bytes());
            }
            self.flush_if_full();
        }
    }

    fn flush_if_full(&mut self) {
        if self.pending.len() >= FLUSH_AT {
            // The flush before the next read reports a failure.
            self.flush().ok();
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.failure.is_none() && !self.pending.is_empty() {
            self.failure = self.out.write_all(&self.pending).and_then(|()| self.out.flush()).err();
        }
        self.pending.clear();
        self.failure.as_ref().map_or(Ok(()), |_| Err(io::Error::other("the output failed")))
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.flush().ok();
        self.failure.take().map_or(Ok(()), Err)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum AnswerFormat {
    #[value(help = tr("`Case k:`, the answer and a blank line", "`Case k:`、答案和一个空行"))]
    Judge,
    #[value(help = tr("One JSON object a case", "每组数据一个 JSON 对象"))]
    Json,
}

impl AnswerFormat {
    /// What comes before the case number.
    pub fn opening(self) -> &'static str {
        match self {
            Self::Judge => ANSWER_OPENING,
            Self::Json => "{\"case\":",
        }
    }

    /// What comes after the case number.
    pub fn closing(self, size: usize, outcome: Outcome) -> String {
        match self {
            Self::Judge => answer_closing(outcome),
            Self::Json => {
                let (verdict, step) = (outcome.verdict.name(), outcome.step);
                format!(",\"size\":{size},\"verdict\":\"{verdict}\",\"step\":{step}}}\n")
            }
        }
    }

    pub fn answer(self, case: u64, size: usize, outcome: Outcome) -> String {
        format!("{}{case}{}", self.opening(), self.closing(size, outcome))
    }
}
