//! Habits from one's own machine that fail on a judge: opening files, and starting commands.

use super::build::Built;
use super::code::{Code, Token};
use crate::check::{Finding, Language, Part, Report};
use crate::format::{clipped, visible};

/// Words that open a file in any of the languages, when a name follows them.
const FILE_WORDS: &str = "freopen freopen_s fopen fstream ifstream ofstream open File FileReader \
    FileWriter FileInputStream FileOutputStream PrintStream PrintWriter Paths read_to_string";

/// How a program names that function among those that it imports.
const SYSTEM_SYMBOL: &str = if cfg!(windows) { "system\0" } else { "\0system" };

pub(super) const COMMAND_NOTE: &str =
    "Judges refuse a program that starts a command, as system(\"pause\") does. Take that call out.";

pub(super) fn add(report: &mut Report, code: &Code, built: &Built) {
    let (tokens, binary) = (code.tokens(), std::fs::read(&built.program).unwrap_or_default());
    // What an #ifdef leaves out is not in the program.
    let is_c = matches!(code.language, Language::C | Language::Cpp);
    let is_compiled =
        |symbol: &str| !is_c || memchr::memmem::find(&binary, symbol.as_bytes()).is_some();
    let calls =
        || (0..tokens.len()).filter_map(|at| Some((tokens[at], text_argument(&tokens[at..])?)));

    if let Some((call, _)) =
        calls().find(|(call, _)| call.text == "system" && is_compiled(SYSTEM_SYMBOL))
    {
        report.notes.retain(|note| note != COMMAND_NOTE);
        report.notes.push(format!("Line {}: {COMMAND_NOTE}", call.line));
    }
    let opens = |call: &Token| {
        FILE_WORDS.split(' ').any(|word| word == call.text)
            && (is_compiled(call.text) || is_compiled("filebuf"))
    };
    let opened = calls().find(|(call, name)| opens(call) && !name.contains("/dev/"));
    if let Some((call, name)) = opened.filter(|_| report.has_answered_nothing()) {
        let line = code.text.lines().nth(call.line - 1).unwrap_or_default();
        let writes = ["\"w", "'w", "stdout", "ofstream", "Writer", "Output", "Print", "create"]
            .iter()
            .any(|sign| line.contains(sign));
        let (part, verb) = if writes { (Part::Output, "writes") } else { (Part::Input, "reads") };
        let guard = if is_c { ", or put it under #ifndef ONLINE_JUDGE" } else { "" };
        let text = format!(
            "It {verb} the file {}, but a judge uses standard input and output. Take that line out{guard}.",
            clipped(&visible(name.as_bytes()), 40)
        );
        report.put_first(
            Finding::new(part, text).on_line(Some(call.line)).briefly(format!("It {verb} a file")),
        );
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
