//! Habits from one's own machine that fail on a judge: opening files, and starting commands.

use super::build::Built;
use super::code::{Code, Token};
use crate::diagnose::Report;
use crate::finding::{self, Finding, Note};

/// How a program names that function among those that it imports.
const SYSTEM_SYMBOL: &str = if cfg!(windows) { "system\0" } else { "\0system" };

pub(super) fn add(report: &mut Report, code: &Code, built: &Built) {
    let (tokens, binary) = (code.tokens(), std::fs::read(&built.program).unwrap_or_default());
    // What an #ifdef leaves out is not in the program.
    let can_guard = code.language.has_preprocessor;
    let is_compiled =
        |symbol: &str| !can_guard || memchr::memmem::find(&binary, symbol.as_bytes()).is_some();
    let calls =
        || (0..tokens.len()).filter_map(|at| Some((tokens[at], text_argument(&tokens[at..])?)));

    if let Some((call, _)) =
        calls().find(|(call, _)| call.text == "system" && is_compiled(SYSTEM_SYMBOL))
    {
        report.notes.retain(|note| !matches!(note, Note::StartsCommand { .. }));
        report.notes.push(Note::StartsCommand { line: Some(call.line) });
    }
    let opens = |call: &Token| {
        code.language.file_words.contains(&call.text)
            && (is_compiled(call.text) || is_compiled("filebuf"))
    };
    let opened = calls().find(|(call, name)| opens(call) && !name.contains("/dev/"));
    let is_lost = report.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.has_right_answer);
    if let Some((call, name)) = opened.filter(|_| is_lost) {
        let line = code.text.lines().nth(call.line - 1).unwrap_or_default();
        let writes = ["\"w", "'w", "stdout", "ofstream", "Writer", "Output", "Print", "create"]
            .iter()
            .any(|sign| line.contains(sign));
        let habit = finding::Code::UsesFile { name: name.into(), writes, can_guard };
        report.add(Finding { line: Some(call.line), ..habit.into() });
    }
}

/// The string in `word("...`, `word name("...` or `word::name("...`.
fn text_argument<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let words: Vec<&str> = tokens.iter().take(6).map(|token| token.text).collect();
    match words[1..] {
        ["(", text, ..]
        | [_, "(", text, ..]
        | [".", _, "(", text, ..]
        | [":", ":", _, "(", text]
            if text.starts_with(['"', '\'']) =>
        {
            Some(text)
        }
        _ => None,
    }
}
