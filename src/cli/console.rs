//! Writing to the two standard streams. Colour reaches only a terminal that wants it.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::cli::language::{for_people, tr};
use crate::cli::shell::own_name;
use crate::problem::format::Excerpt;
use crate::text::{Locale, Text, visible};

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

fn write_line(line: impl Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

fn diagnostic(group: Group) {
    write_line(Renderer::styled().render(&[group]));
}

pub fn warn(message: Text) {
    let level = Level::WARNING.with_name(tr("warning", "警告"));
    diagnostic(Group::with_title(level.primary_title(message.get(for_people()))));
}

impl Failure {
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
    diagnostic(group.elements(snippet).elements(help));
}

fn report_usage(error: &clap::Error) {
    if for_people() == Locale::Chinese {
        let (message, help) = super::usage::mistake_in_chinese(error);
        return report(&message, None, Some(&help));
    }
    // The parser quotes arguments as they are, so one with control characters gets no styling.
    if std::env::args_os().any(|arg| arg.to_string_lossy().contains(char::is_control)) {
        error.to_string().lines().for_each(|line| write_line(visible(line.as_bytes())));
    } else {
        write_line(error.render().ansi().to_string().trim_end());
    }
}

pub fn hold_window() {
    say(&text!(
        "\nfairytale is used from a terminal. To open one, right-click in this folder and \
         choose\n\"Open in Terminal\", or type cmd in the folder's address bar. Then \
         type:\n\n  {} check solution.cpp\n\nPress Enter to close this window.",
        "\nfairytale 要在终端里使用。请在这个文件夹里点右键，选择「在终端中打开」，\n\
         或者在文件夹的地址栏里输入 cmd。然后输入：\n\n  {} check solution.cpp\n\n\
         按回车键关闭这个窗口。",
        own_name()
    ));
    io::stdin().read_line(&mut String::new()).ok();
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
