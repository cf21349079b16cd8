//! The reports on a whole class, as one table.

use std::cmp::Reverse;

use textwrap::core::display_width;

use super::megabytes;
use crate::diagnose::Report;
use crate::finding::{Code, Finding, Kind, on_line};
use crate::format::{counted, cut_at_space, json_line, visible};
use crate::judge::Grade;
use crate::source::Trouble;

/// How many of the most common mistakes are listed.
const COMMONEST: usize = 5;

/// One row for each file: its name, safe to print, and its report or why it has none.
pub fn table(rows: &[(String, &Result<Report, Trouble>)]) -> String {
    let width = rows.iter().map(|(name, _)| display_width(name)).fold("File".len(), usize::max);
    let line = |name: &str, verdict: &str, time: &str, memory: &str, words: &str| {
        let padding = " ".repeat(width - display_width(name));
        format!("{name}{padding}  {verdict:7}  {time:>7}  {memory:>7}  {words}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    let mut text = line("File", "Verdict", "Time", "Memory", "Finding");
    for (name, judged) in rows {
        text += &match judged {
            Err(cause) => line(name, "-", "-", "-", &format!("not judged: {cause}")),
            Ok(report) => {
                let time = report
                    .cpu
                    .or(report.slowest)
                    .map_or("-".into(), |time| format!("{:.2} s", time.as_secs_f64()));
                let memory =
                    report.memory.map_or("-".into(), |bytes| format!("{} MB", megabytes(bytes)));
                line(name, report.grade.names().0, &time, &memory, &summary(report))
            }
        };
    }

    let reports = || rows.iter().filter_map(|(_, judged)| judged.as_ref().ok());
    let accepted = reports().filter(|report| report.grade == Grade::Accepted).count();
    text += &format!("\n{accepted} of {} accepted.\n", counted(rows.len(), "file"));
    let firsts = || reports().filter_map(|report| report.findings().first().copied());
    let parts = tally(firsts().map(|finding| (finding.part(), finding.part().title())));
    let parts: Vec<String> = parts.iter().map(|(part, count)| format!("{part} {count}")).collect();
    text.extend((!parts.is_empty()).then(|| format!("Mistakes by part: {}.\n", parts.join(", "))));
    let mistakes = tally(reports().filter_map(|report| match report.findings().first() {
        Some(finding) => Some((Some(mistake(finding)), brief(finding, None))),
        None => report.compiler_errors.as_ref().map(|_| (None, "It does not build.".into())),
    }));
    text.extend((!mistakes.is_empty()).then_some("The most common mistakes:\n"));
    text.extend(
        mistakes.iter().take(COMMONEST).map(|(mistake, count)| format!("{count:4}  {mistake}\n")),
    );
    text
}

/// One line of JSON for a file, whether or not it was judged.
pub fn json(path: &str, judged: &Result<Report, Trouble>) -> String {
    match judged {
        Ok(report) => report.json(Some(path)),
        Err(cause) => json_line(
            &serde_json::json!({"solution": path, "verdict": null, "findings": [], "error": cause.in_full()}),
        ),
    }
}

/// What findings with one brief share: the code, and the name of the slip or the exception.
fn mistake(finding: &Finding) -> (&'static str, Option<&str>) {
    let name = match &finding.kind {
        Kind::Code(Code::Exception { name, .. }) => Some(name.as_str()),
        _ => finding.slip().map(|slip| slip.name.as_str()),
    };
    (finding.told().code, name)
}

fn brief(finding: &Finding, line: Option<usize>) -> String {
    format!("{}: {}", finding.part().title(), on_line(line, finding.told().brief))
}

fn summary(report: &Report) -> String {
    if let Some(finding) = report.findings().first() {
        return brief(finding, finding.line);
    }
    let words = match &report.compiler_errors {
        Some(errors) => {
            let first = errors.lines().find(|line| line.to_lowercase().contains("error"));
            let first = first.or(errors.lines().next()).unwrap_or_default();
            visible(first.find("error: ").map_or(first, |start| &first[start..]).as_bytes())
        }
        None => {
            report.notes.first().map_or(String::new(), |note| format!("Note: {}", note.told().0))
        }
    };
    cut_at_space(&words, 60)
}

/// The label of each different key with its count, the most common first.
fn tally<K: PartialEq, L>(items: impl Iterator<Item = (K, L)>) -> Vec<(L, usize)> {
    let mut counts: Vec<(K, L, usize)> = Vec::new();
    for (key, label) in items {
        match counts.iter_mut().find(|(known, ..)| *known == key) {
            Some((.., count)) => *count += 1,
            None => counts.push((key, label, 1)),
        }
    }
    counts.sort_by_key(|&(.., count)| Reverse(count));
    counts.into_iter().map(|(_, label, count)| (label, count)).collect()
}
