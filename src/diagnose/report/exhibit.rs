//! Sets a failing input, the right output and the solution's output side by side.

use crate::diagnose::judge::{Counterexample, Grade};
use crate::problem::format::case_text;
use crate::text::{CASE, Locale, Text, amount, clipped, cut_at_space, padded, visible, width};

const OUTPUT_LINES: usize = 6;
const SCREEN_WIDTH: usize = 79;
const LONGEST_ANSWER: usize = "Get the treasure! At step 100.".len() + 1;

#[derive(serde::Serialize)]
pub struct Exhibit {
    /// The lines of the input, the right output and the solution's, each under its heading.
    columns: [Vec<String>; 3],
    /// What the marks for white space mean, if there are any.
    key: String,
    /// Whether there was room for the whole input.
    pub is_whole: bool,
}

/// `case` is its number in a saved output, and `room` is in lines.
pub fn exhibit(
    example: &Counterexample,
    case: Option<usize>,
    room: usize,
    locale: Locale,
) -> Exhibit {
    let trial = &example.trial;
    // One case of a saved output was not run alone, so it keeps its number.
    let excerpt = case.filter(|&case| case > 1 && trial.right().len() == 1);
    let [answers, stdout] = [trial.test.answers().as_bytes(), &trial.run.stdout].map(|output| {
        match excerpt.zip(output.strip_prefix(b"Case 1")) {
            Some((case, rest)) => [format!("Case {case}").as_bytes(), rest].concat(),
            None => output.to_vec(),
        }
    });
    let expected: Vec<&[u8]> = answers.split_inclusive(|&byte| byte == b'\n').collect();
    let got: Vec<&[u8]> = stdout.split_inclusive(|&byte| byte == b'\n').collect();
    let shows_spaces = trial.grade == Grade::Presentation;
    // A Chinese console draws the first two marks two columns wide, and other terminals one.
    let marks = Some(locale.pick(["·", "¶"], ["_", "$"])).filter(|_| shows_spaces);
    let exact = |line: &[u8]| shown(line, Some([" ", "\n"]));
    let agreeing = expected.iter().zip(&got).take_while(|(a, b)| exact(a) == exact(b)).count();
    // Start at a case, and early enough to show the first difference.
    let is_whole = trial.test.input().lines().count() < room && trial.maze().size() <= 14;
    let skipped = if is_whole && agreeing < OUTPUT_LINES { 0 } else { agreeing / 3 * 3 };
    let most = OUTPUT_LINES.min(room.saturating_sub(3)).max(3);
    let column = |heading: &str, lines: &[&[u8]]| {
        let mut column = vec![heading.to_owned()];
        column.extend((skipped > 0).then(|| "...".into()));
        column.extend(lines.iter().skip(skipped).take(most).map(|line| shown(line, marks)));
        column.extend((lines.len() > skipped + most).then(|| "...".into()));
        column.extend(lines.is_empty().then(|| locale.pick("(nothing)", "（没有输出）").into()));
        column
    };
    let heading = match excerpt {
        Some(case) => text!("Case {case}", "第 {case} 组数据"),
        _ if example.may_be_smaller || case.is_some() => text!("Failing input", "出错的输入"),
        _ => text!("Smallest input", "最小的输入"),
    };
    let input = match trial.test.mazes() {
        [maze] if is_whole && excerpt.is_some() => Text::of(case_text(maze)),
        _ if is_whole => Text::of(trial.test.input()),
        [maze] => text!("(N = {})", "（N = {}）", maze.size()),
        mazes => text!("({})", "（{}）", amount(mazes.len(), CASE)),
    };
    let columns = [
        heading.get(locale).lines().chain(input.get(locale).lines()).map(String::from).collect(),
        column(locale.pick("Expected", "正确输出"), &expected),
        column(locale.pick("Got", "你的输出"), &got),
    ];
    let key = marks.map(|[space, end]| {
        text!(
            "  ({space} is a space, and {end} the end of a line)\n",
            "  （{space} 表示空格，{end} 表示行尾）\n"
        )
    });
    Exhibit { columns, key: key.unwrap_or_default().get(locale).into(), is_whole }
}

impl Exhibit {
    pub fn text(&self) -> String {
        let Self { columns, key, .. } = self;
        let widths = columns
            .each_ref()
            .map(|lines| lines.iter().map(|line| width(line)).fold(0, usize::max));
        let row = |row: usize| {
            let [input, expected, got] =
                columns.each_ref().map(|lines| lines.get(row).map_or("", |line| line));
            let start =
                format!("  {}  {}  ", padded(input, widths[0]), padded(expected, widths[1]));
            // An answer is never cut, since its step stands at its end.
            let got = clipped(got, SCREEN_WIDTH.saturating_sub(width(&start)).max(LONGEST_ANSWER));
            (start + &got).trim_end().to_owned() + "\n"
        };
        let rows: String = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect();
        format!("{}\n{key}", rows.trim_end())
    }
}

/// `marks` stand for a space and for the end of the line.
fn shown(line: &[u8], marks: Option<[&str; 2]>) -> String {
    let text = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
    let shown = visible(text.unwrap_or(line));
    match marks {
        Some([space, end]) => shown.replace(' ', space) + if text.is_some() { end } else { "" },
        None => shown,
    }
}

/// The last lines of standard error, indented and safe to print. A sanitizer ends with a long
/// legend, so its summary stands for it.
pub fn tail(stderr: &[u8]) -> String {
    let mut lines: Vec<&[u8]> = stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
    if let Some(summary) = lines.iter().rfind(|line| line.starts_with(b"SUMMARY: ")) {
        lines = vec![summary];
    }
    indented(&lines[lines.len().saturating_sub(OUTPUT_LINES)..])
}

pub fn indented(lines: &[&[u8]]) -> String {
    let line = |line: &&[u8]| format!("  {}\n", cut_at_space(&as_written(line), 2 * SCREEN_WIDTH));
    lines.iter().map(line).collect()
}

/// A line of a source, from 1, without its indent.
pub fn quoted(source: &str, line: usize) -> Option<String> {
    let text = source.lines().nth(line.checked_sub(1)?)?.trim();
    Some(format!("| {}\n", cut_at_space(&as_written(text.as_bytes()), 2 * SCREEN_WIDTH)))
}

/// A line as an editor shows it, with only what a terminal would act on spelled out.
pub fn as_written(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line.trim_ascii_end());
    visible(line.replace('\t', "    ").replace('\u{a0}', " ").replace('\u{3000}', "  ").as_bytes())
}
