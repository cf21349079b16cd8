//! Why a command could not do its job, and how that is told.

use std::io::{self, ErrorKind};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Snippet};

use super::args::shown;
use super::console;
use crate::cli::language::{for_people, tr};
use crate::problem::format::{Excerpt, FormatError, ReadError};
use crate::text::visible;
use crate::text::{Locale, Text};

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

    pub fn report(&self) {
        let (message, excerpt, help) = match self {
            Self::Usage(error) => return report_usage(error),
            Self::Input { name, error } => (
                &text!("{name}: {error}", "{name}：{error}"),
                Some(&*error.excerpt),
                error.help.as_deref(),
            ),
            Self::Write(error) => (
                &text!("cannot write the output: {}", "无法写出结果：{}", Text::from(error)),
                None,
                None,
            ),
            Self::Other { message, help } => (message, None, help.as_ref()),
        };
        report(message.get(for_people()), excerpt, help.map(|help| help.get(for_people())));
    }
}

fn report(message: &str, excerpt: Option<&Excerpt>, help: Option<&str>) {
    let snippet = excerpt.filter(|excerpt| !excerpt.text.is_empty()).map(|excerpt| {
        Snippet::source(&excerpt.text)
            .line_start(excerpt.line as usize)
            .annotation(AnnotationKind::Primary.span(excerpt.fault.clone()))
    });
    let group =
        Group::with_title(Level::ERROR.with_name(tr("error", "错误")).primary_title(message));
    let help = help.map(|help| Level::HELP.with_name(tr("help", "提示")).message(help));
    console::diagnostic(group.elements(snippet).elements(help));
}

fn report_usage(error: &clap::Error) {
    if for_people() == Locale::Chinese {
        let (message, help) = super::usage::mistake_in_chinese(error);
        return report(&message, None, Some(&help));
    }
    // The parser quotes arguments as they are, so one with control characters gets no styling.
    if std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control)) {
        error.to_string().lines().for_each(|line| console::write_line(visible(line.as_bytes())));
    } else {
        console::write_line(error.render().ansi().to_string().trim_end());
    }
}
