//! The reports on a whole class, as one table.

use std::cmp::Reverse;

use textwrap::core::display_width;

use super::megabytes;
use crate::check::{Finding, Grade, Report};
use crate::format::{counted, cut_at_space, json_line, visible};

/// How many of the most common mistakes are listed.
const COMMONEST: usize = 5;

/// One row for each file: its name, safe to print, and its report or why it has none.
pub fn table(rows: &[(String, &Result<Report, String>)]) -> String {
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
            Err(cause) => line(
                name,
                "-",
                "-",
                "-",
                &format!("not judged: {}", cause.split(';').next().unwrap_or(cause)),
            ),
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
    let mistake = |report: &Report| match report.compiler_errors {
        Some(_) => Some("It does not build".into()),
        None => first_finding(report).map(brief),
    };
    let parts = tally(reports().filter_map(first_finding).map(|finding| finding.part.name()));
    let parts: Vec<String> = parts.iter().map(|(part, count)| format!("{part} {count}")).collect();
    text.extend((!parts.is_empty()).then(|| format!("Mistakes by part: {}.\n", parts.join(", "))));
    let mistakes = tally(reports().filter_map(mistake));
    text.extend((!mistakes.is_empty()).then_some("The most common mistakes:\n"));
    text.extend(
        mistakes.iter().take(COMMONEST).map(|(mistake, count)| format!("{count:4}  {mistake}\n")),
    );
    text
}

/// One line of JSON for a file, whether or not it was judged.
pub fn json(path: &str, judged: &Result<Report, String>) -> String {
    match judged {
        Ok(report) => report.json(Some(path)),
        Err(cause) => json_line(
            &serde_json::json!({"solution": path, "verdict": null, "findings": [], "error": cause}),
        ),
    }
}

fn first_finding(report: &Report) -> Option<&Finding> {
    report.rejection.as_ref()?.diagnosis.findings.first()
}

fn brief(finding: &Finding) -> String {
    format!("{}: {}", finding.part.name(), finding.brief)
}

fn summary(report: &Report) -> String {
    if let Some(finding) = first_finding(report) {
        return brief(finding)
            + &finding.line.map_or(String::new(), |line| format!(" (line {line})"));
    }
    let words = match &report.compiler_errors {
        Some(errors) => {
            let first = errors.lines().find(|line| line.to_lowercase().contains("error"));
            let first = first.or(errors.lines().next()).unwrap_or_default();
            visible(first.find("error: ").map_or(first, |start| &first[start..]).as_bytes())
        }
        None => report.notes.first().map_or(String::new(), |note| {
            format!("note: {}", note.split(". ").next().unwrap_or(note))
        }),
    };
    cut_at_space(&words, 60)
}

/// Each different item with its count, the most common first.
fn tally(items: impl Iterator<Item = String>) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
