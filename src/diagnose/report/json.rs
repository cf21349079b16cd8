//! The report of a check as one JSON object.

use std::borrow::Cow;
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;

use crate::Rules;
use crate::diagnose::finding::{Finding, Kind, Log};
use crate::diagnose::judge::End;
use crate::diagnose::{Diagnosis, Report};
use crate::rules::{FindingCode, Part};
use crate::text::{Locale, Text, json_line};

/// The longest replay command, and the most of standard error, that are given.
const REPLAY_LENGTH: usize = 1999;
const STDERR_TAIL: usize = 4096;

const ERROR_LINES: usize = 100;

#[derive(Serialize)]
struct Summary<'a, T> {
    solution: Option<&'a str>,
    verdict: &'static str,
    findings: Vec<JsonFinding>,
    rules: Option<String>,
    /// The names on which all of the candidates agree.
    misreadings: Vec<&'static str>,
    tests: usize,
    cases: usize,
    slowest_seconds: f64,
    cpu_seconds: Option<f64>,
    memory_mb: Option<f64>,
    notes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_errors: Option<String>,
    #[serde(flatten)]
    rejection: Option<Rejection<'a>>,
    #[serde(flatten)]
    more: T,
}

#[derive(Serialize)]
struct JsonFinding {
    code: FindingCode,
    part: Part,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<String>,
}

#[derive(Serialize)]
struct Rejection<'a> {
    input: &'a str,
    expected: String,
    got: Cow<'a, str>,
    case: Option<usize>,
    failed_tests: Vec<&'a str>,
    candidates: Vec<Vec<&'static str>>,
    confirmed_on: Option<usize>,
    shown_by: Option<usize>,
    parts_at: Option<u64>,
    replay: Option<String>,
    needs_earlier_case: bool,
    flaky: bool,
    status: Option<&'a str>,
    stderr: Cow<'a, str>,
}

impl Report {
    /// One line of JSON. `solution` is the path of its source.
    pub fn json(&self, solution: Option<&str>, locale: Locale) -> String {
        self.json_with(solution, locale, ())
    }

    /// The same, with the fields of `more` too.
    pub fn json_with(
        &self,
        solution: Option<&str>,
        locale: Locale,
        more: impl Serialize,
    ) -> String {
        let diagnosis = self.diagnosis.as_ref();
        let rejection = diagnosis.map(|diagnosis| rejection(self, diagnosis));
        let candidates = rejection.as_ref().map_or(&[][..], |rejection| &rejection.candidates);
        let mut misreadings = candidates.first().cloned().unwrap_or_default();
        misreadings.retain(|name| candidates.iter().all(|names| names.contains(name)));
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        let first_lines = |text: &Text| text.get(locale).lines().take(ERROR_LINES).join("\n");
        let end = diagnosis.map(|diagnosis| &diagnosis.trial().run.end);
        let has_crashed = matches!(end, Some(End::Crashed(_)));
        let summary = Summary {
            solution,
            verdict: self.grade.names().0,
            findings: self
                .findings()
                .into_iter()
                .map(|found| finding(found, has_crashed, locale))
                .collect(),
            rules: diagnosis.and_then(Diagnosis::rules).map(Rules::to_string),
            misreadings,
            tests: self.tests,
            cases: self.cases,
            slowest_seconds: seconds(self.slowest.unwrap_or_default()),
            cpu_seconds: self.cpu.map(seconds),
            memory_mb: self.memory.map(|bytes| ((10 * bytes) >> 20) as f64 / 10.0),
            notes: self.notes.iter().map(|note| note.text().get(locale).into()).collect(),
            compiler_errors: self.compiler_errors.as_ref().map(first_lines),
            rejection,
            more,
        };
        json_line(&summary)
    }
}

fn finding(finding: &Finding, has_crashed: bool, locale: Locale) -> JsonFinding {
    let told = finding.told();
    JsonFinding {
        code: told.code,
        // docs/check.md promises this for a run that the system ends.
        part: if has_crashed && told.part == Part::Crash { Part::Memory } else { told.part },
        text: told.whole().get(locale).into(),
        line: finding.line,
        rule: finding.mistake().map(|mistake| mistake.rule.get(locale)),
        fix: finding.fix().map(|fix| fix.get(locale).into()),
    }
}

fn rejection<'a>(report: &'a Report, diagnosis: &'a Diagnosis) -> Rejection<'a> {
    let trial = diagnosis.example.failing();
    let logged = report.findings().into_iter().find_map(|finding| match finding.kind {
        Kind::Log(Log::Parts { time, .. }) => Some(time),
        _ => None,
    });
    let named = diagnosis
        .fits
        .all
        .iter()
        .filter(|rules| rules.misreadings().len() == rules.mistakes().len());
    let names = |rules: &Rules| rules.misreadings().iter().map(|entry| entry.name).collect();
    let stderr = &trial.run.stderr;
    // The tail starts with a whole line, if it can.
    let start = stderr.len().checked_sub(STDERR_TAIL + 1).map_or(0, |cut| {
        cut + 1 + stderr[cut..stderr.len() - 1].iter().position(|&byte| byte == b'\n').unwrap_or(0)
    });
    Rejection {
        input: trial.test.input(),
        expected: trial.test.answers(),
        got: String::from_utf8_lossy(&trial.run.stdout),
        case: report.case,
        failed_tests: report.failed.iter().map(|name| name.get(Locale::English)).collect(),
        candidates: named.map(names).collect(),
        confirmed_on: diagnosis.rules().map(|_| diagnosis.answered),
        shown_by: diagnosis.rules().map(|_| diagnosis.wrong),
        parts_at: logged.or_else(|| Some(diagnosis.parting()?.step)),
        replay: diagnosis.replay("fairytale", diagnosis.rules(), REPLAY_LENGTH),
        needs_earlier_case: diagnosis.example.needs_earlier_case,
        flaky: diagnosis.is_flaky,
        status: match &trial.run.end {
            End::Finished(exit) | End::Failed(exit) | End::Crashed(exit) => {
                Some(exit.words.get(Locale::English))
            }
            _ => None,
        },
        stderr: String::from_utf8_lossy(&stderr[start..]),
    }
}
