//! The reports on a whole class, as one table.

use std::cmp::Reverse;

use super::megabytes;
use crate::diagnose::Report;
use crate::finding::{Code, Finding, Kind, on_line};
use crate::format::{json_line, visible};
use crate::judge::Grade;
use crate::source::Trouble;
use crate::text::{Locale, Text, counted, cut_at_space, padded, right_aligned, width};

/// How many of the most common mistakes are listed.
const COMMONEST: usize = 5;

/// One row for each file: its name, safe to print, and its report or why it has none.
pub fn table(rows: &[(String, &Result<Report, Trouble>)], locale: Locale) -> String {
    let headings = locale.pick(
        ["File", "Verdict", "Time", "Memory", "Finding"],
        ["文件", "结果", "时间", "内存", "诊断"],
    );
    let widest = rows.iter().map(|(name, _)| width(name)).fold(width(headings[0]), usize::max);
    let line = |[name, verdict, time, memory, words]: [&str; 5]| {
        let (name, verdict) = (padded(name, widest), padded(verdict, 7));
        let [time, memory] = [time, memory].map(|figure| right_aligned(figure, 7));
        format!("{name}  {verdict}  {time}  {memory}  {words}").trim_end().to_owned() + "\n"
    };
    let row = |(name, judged): &(String, &Result<Report, Trouble>)| match judged {
        Err(cause) => {
            line([name, "-", "-", "-", text!("not judged: {cause}", "未评测：{cause}").get(locale)])
        }
        Ok(report) => {
            let time = report.cpu.or(report.slowest);
            let time = time.map_or("-".into(), |time| format!("{:.2} s", time.as_secs_f64()));
            let memory =
                report.memory.map_or("-".into(), |bytes| format!("{} MB", megabytes(bytes)));
            line([name, report.grade.names().0, &time, &memory, summary(report).get(locale)])
        }
    };
    let reports = Vec::from_iter(rows.iter().filter_map(|(_, judged)| judged.as_ref().ok()));
    line(headings)
        + &String::from_iter(rows.iter().map(row))
        + &totals(&reports, rows.len(), locale)
}

fn totals(reports: &[&Report], files: usize, locale: Locale) -> String {
    let accepted = reports.iter().filter(|report| report.grade == Grade::Accepted).count();
    let files = counted(files, text!("file", "个文件"));
    let mut lines =
        vec![text!("\n{accepted} of {files} accepted.", "\n{files}中有 {accepted} 个通过。")];

    let firsts = reports.iter().filter_map(|report| report.findings().first().copied());
    let parts = tally(firsts.map(|finding| (finding.part(), finding.part().title())));
    let parts = parts.into_iter().map(|(part, count)| text!("{part} {count}", "{part} {count}"));
    let parts = parts.reduce(|list, part| text!("{list}, {part}", "{list}，{part}"));
    lines.extend(parts.map(|parts| text!("Mistakes by part: {parts}.", "出错的部分：{parts}。")));

    let mistakes = tally(reports.iter().filter_map(|report| {
        match report.findings().first() {
            Some(finding) => Some((Some(mistake(finding)), brief(finding, None))),
            None => report
                .compiler_errors
                .as_ref()
                .map(|_| (None, text!("It does not build.", "无法编译。"))),
        }
    }));
    lines.extend(
        (!mistakes.is_empty()).then(|| text!("The most common mistakes:", "最常见的错误：")),
    );
    let line =
        |(mistake, count): &(Text, usize)| text!("{count:4}  {mistake}", "{count:4}  {mistake}");
    lines.extend(mistakes.iter().take(COMMONEST).map(line));
    lines.iter().map(|line| format!("{}\n", line.get(locale))).collect()
}

/// One line of JSON for a file, whether or not it was judged.
pub fn json(path: &str, judged: &Result<Report, Trouble>, locale: Locale) -> String {
    match judged {
        Ok(report) => report.json(Some(path), locale),
        Err(cause) => json_line(&serde_json::json!({
            "solution": path, "verdict": null, "findings": [], "error": cause.in_full().get(locale)
        })),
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

fn brief(finding: &Finding, line: Option<usize>) -> Text {
    text!("{}: {}", "{}：{}", finding.part().title(), on_line(line, finding.told().brief))
}

fn summary(report: &Report) -> Text {
    let first_error = |errors: &str| {
        let first = errors.lines().find(|line| line.to_lowercase().contains("error"));
        let first = first.or(errors.lines().next()).unwrap_or_default();
        cut_at_space(&visible(&first.as_bytes()[first.find("error: ").unwrap_or(0)..]), 60)
    };
    match (report.findings().first(), &report.compiler_errors, report.notes.first()) {
        (Some(finding), ..) => brief(finding, finding.line),
        (_, Some(errors), _) => Text::by(|locale| first_error(errors.get(locale))),
        (.., Some(note)) => text!("Note: {}", "注意：{}", note.told().0),
        _ => Text::default(),
    }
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
