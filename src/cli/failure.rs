//! Why a command could not do its job, and how that is told.

use std::io::{self, ErrorKind};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Snippet};

use super::args::shown;
use super::console;
use crate::format::{Excerpt, FormatError, ReadError, visible};

pub enum Failure {
    Usage(clap::Error),
    Input {
        name: String,
        error: FormatError,
    },
    /// Standard output would not take the result.
    Write(io::Error),
    Other {
        message: String,
        help: Option<String>,
    },
}

impl From<crate::SuiteError> for Failure {
    fn from(error: crate::SuiteError) -> Self {
        Self::with_help(format!("cannot build the tests: {error}"), "try another --seed")
    }
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self::Other { message: message.to_string(), help: None }
    }

    pub fn with_help(message: impl ToString, help: impl ToString) -> Self {
        Self::Other { message: message.to_string(), help: Some(help.to_string()) }
    }

    pub fn reading(name: &str, error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::new(format!("cannot read {name}: {error}")),
            ReadError::Format(error) => Self::Input { name: name.to_owned(), error },
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot write {}: {error}", shown(path)))
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == ErrorKind::BrokenPipe)
    }

    pub fn report(&self) {
        match self {
            Self::Usage(error) => report_usage(error),
            Self::Input { name, error } => {
                report(format!("{name}: {error}"), Some(&error.excerpt), error.hint());
            }
            Self::Write(error) => report(format!("cannot write the output: {error}"), None, None),
            Self::Other { message, help } => report(message.clone(), None, help.as_deref()),
        }
    }
}

fn report(message: String, excerpt: Option<&Excerpt>, help: Option<&str>) {
    let snippet = excerpt.filter(|excerpt| !excerpt.text.is_empty()).map(|excerpt| {
        Snippet::source(&excerpt.text)
            .line_start(excerpt.line as usize)
            .annotation(AnnotationKind::Primary.span(excerpt.fault.clone()))
    });
    let group = Group::with_title(Level::ERROR.primary_title(message));
    console::diagnostic(
        group.elements(snippet).elements(help.map(|help| Level::HELP.message(help))),
    );
}

fn report_usage(error: &clap::Error) {
    // The parser quotes arguments as they are, so one with control characters gets no styling.
    if std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control)) {
        error.to_string().lines().for_each(|line| console::say(visible(line.as_bytes())));
    } else {
        console::say(error.render().ansi().to_string().trim_end());
    }
}
