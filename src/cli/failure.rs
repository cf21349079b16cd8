//! Why a command could not do its job.

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::problem::format::{FormatError, ReadError};
use crate::text::{Text, shown};

pub enum Failure {
    Usage(clap::Error),
    Input {
        name: Text,
        error: FormatError,
    },
    /// Standard output would not take the result.
    Write(io::Error),
    Other {
        message: Text,
        help: Option<Text>,
    },
}

impl From<crate::SuiteError> for Failure {
    fn from(error: crate::SuiteError) -> Self {
        Self::with_help(
            text!("cannot build the tests: {error}", "无法生成测试数据：{error}"),
            text!("try another --seed", "请换一个 --seed"),
        )
    }
}

impl Failure {
    pub fn new(message: Text) -> Self {
        Self::Other { message, help: None }
    }

    pub fn with_help(message: Text, help: Text) -> Self {
        Self::Other { message, help: Some(help) }
    }

    pub fn reading(name: &Text, error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::new(text!(
                "cannot read {name}: {}",
                "无法读取 {name}：{}",
                Text::from(&error)
            )),
            ReadError::Format(error) => Self::Input { name: name.clone(), error },
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::new(text!("cannot write {}: {}", "无法写入 {}：{}", shown(path), Text::from(error)))
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == ErrorKind::BrokenPipe)
    }
}
