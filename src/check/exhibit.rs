//! Sets a failing input, the right output and the solution's output side by side.

use super::compare::{Grade, Trial};
use crate::format::visible;

/// A larger input would push the rest of the report off the screen.
const INPUT_LINES: usize = 18;
const OUTPUT_LINES: usize = 6;
const SCREEN_WIDTH: usize = 79;

pub(super) fn fits_input(trial: &Trial) -> bool {
    trial.test.input().lines().count() <= INPUT_LINES
}

pub(super) fn exhibit(trial: &Trial) -> String {
    let answers = trial.test.answers();
    let expected: Vec<&[u8]> = answers.as_bytes().split_inclusive(|&byte| byte == b'\n').collect();
    let got: Vec<&[u8]> = trial.got.split_inclusive(|&byte| byte == b'\n').collect();
    let shows_spaces = trial.grade == Grade::Presentation;
    let agreeing =
        expected.iter().zip(&got).take_while(|(a, b)| shown(a, true) == shown(b, true)).count();
    // Start at a case, and early enough to show the first difference.
    let skipped = (agreeing / 3 * 3).saturating_sub(3);
    let column = |heading: &str, lines: &[&[u8]]| {
        let mut column = vec![heading.to_owned()];
        column.extend((skipped > 0).then(|| "...".into()));
        column.extend(
            lines.iter().skip(skipped).take(OUTPUT_LINES).map(|line| shown(line, shows_spaces)),
        );
        column.extend((lines.len() > skipped + OUTPUT_LINES).then(|| "...".into()));
        column.extend(lines.is_empty().then(|| "(nothing)".into()));
        column
    };
    let mut columns = vec![column("Expected", &expected), column("Got", &got)];
    if fits_input(trial) {
        columns.insert(
            0,
            ["Input"].into_iter().chain(trial.test.input().lines()).map(String::from).collect(),
        );
    }

    let row = |row: usize| {
        let cell = |column: &Vec<String>| {
            let width = column.iter().map(|line| line.chars().count()).max().unwrap_or(0);
            format!(
                "  {:width$} ",
                column.get(row).map_or("", |line| line),
                width = width.min(SCREEN_WIDTH)
            )
        };
        clipped(columns.iter().map(cell).collect::<String>().trim_end()) + "\n"
    };
    let rows: String = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect();
    rows.trim_end().to_owned() + "\n"
}

fn shown(line: &[u8], shows_spaces: bool) -> String {
    let text = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
    let shown = visible(text.unwrap_or(line));
    match shows_spaces {
        true => shown.replace(' ', "·") + if text.is_some() { "¶" } else { "" },
        false => shown,
    }
}

/// The last lines of standard error, indented and safe to print.
pub(super) fn tail(stderr: &[u8]) -> String {
    let lines = stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').take(OUTPUT_LINES);
    let lines: Vec<String> = lines
        .map(|line| clipped(&format!("  {}", visible(line.trim_ascii_end()))) + "\n")
        .collect();
    lines.into_iter().rev().collect()
}

pub(super) fn clipped(line: &str) -> String {
    match line.chars().count() {
        ..=SCREEN_WIDTH => line.to_owned(),
        _ => line.chars().take(SCREEN_WIDTH - 3).chain("...".chars()).collect(),
    }
}
