//! Writing to the two standard streams. Colour reaches only a terminal that wants it.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use annotate_snippets::{Group, Level, Renderer};
use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::cli::language::{for_people, tr};
use crate::text::Text;

/// Writes a whole result. If the reader has left, the exit code still tells the result.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn say(line: &Text) {
    write_line(line.get(for_people()));
}

pub fn write_line(line: impl Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

pub fn diagnostic(group: Group) {
    write_line(Renderer::styled().render(&[group]));
}

pub fn warn(message: Text) {
    let level = Level::WARNING.with_name(tr("warning", "警告"));
    diagnostic(Group::with_title(level.primary_title(message.get(for_people()))));
}

/// One line on a terminal that says what is going on. Quick work ends before it appears.
pub struct Progress {
    started: Instant,
    line: Option<ProgressBar>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { started: Instant::now(), line: None }
    }
}

impl Progress {
    pub fn show(&mut self, message: impl FnOnce() -> Text) {
        if self.started.elapsed() > Duration::from_millis(200) {
            // Cut to the terminal's width, since terminals wrap wide characters in different ways.
            let style =
                || ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
            let line =
                self.line.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style()));
            line.set_message(message().get(for_people()).to_owned());
        }
    }

    pub fn clear(&mut self) {
        if let Some(line) = self.line.take() {
            line.finish_and_clear();
        }
    }

    /// Makes way for results, if they go to the terminal too.
    pub fn clear_for_output(&mut self) {
        if self.line.is_some() && io::stdout().is_terminal() {
            self.clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
