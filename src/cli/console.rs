//! Writing to the two standard streams. Colour reaches only a terminal that wants it.

use std::fmt::Display;
use std::io::{ErrorKind, Write};

use annotate_snippets::{Group, Level, Renderer};

use super::Failure;

/// Writes a whole result. If the reader has left, the exit code still tells the result.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        _ => Ok(()),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn say(line: impl Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

pub fn diagnostic(group: Group) {
    say(Renderer::styled().render(&[group]));
}

pub fn warn(message: impl Display) {
    diagnostic(Group::with_title(Level::WARNING.primary_title(message.to_string())));
}
