//! The report as one JSON object.

use std::borrow::Cow;

use serde::Serialize;

use super::{Rejection, Report};
use crate::Rules;

#[derive(Serialize)]
struct Summary<'a> {
    verdict: &'static str,
    /// The names on which all of the candidates agree.
    misreadings: Vec<&'static str>,
    tests: usize,
    cases: usize,
    slowest_seconds: f64,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    input: &'a str,
    expected: String,
    got: Cow<'a, str>,
    failed_tests: &'a [String],
    candidates: Vec<Vec<&'static str>>,
    confirmed_on: Option<usize>,
    parts_at: Option<u64>,
    replay: Option<String>,
    needs_earlier_case: bool,
    flaky: bool,
    status: Option<String>,
    stderr: Cow<'a, str>,
}

pub(crate) fn describe(report: &Report) -> String {
    let failure = report.rejection.as_ref().map(failure);
    let candidates = failure.as_ref().map_or(&[][..], |failure| &failure.candidates);
    let mut misreadings = candidates.first().cloned().unwrap_or_default();
    misreadings.retain(|name| candidates.iter().all(|names| names.contains(name)));
    let summary = Summary {
        verdict: report.grade.names().0,
        misreadings,
        tests: report.tests,
        cases: report.cases,
        slowest_seconds: report.slowest.as_millis() as f64 / 1000.0,
        failure,
    };
    serde_json::to_string(&summary).expect("the report is plain data") + "\n"
}

fn failure(rejection: &Rejection) -> Failure<'_> {
    let trial = &rejection.smallest.trial;
    let names = |rules: &Rules| rules.misreadings().iter().map(|entry| entry.name).collect();
    Failure {
        input: trial.test.input(),
        expected: trial.test.answers(),
        got: String::from_utf8_lossy(&trial.got),
        failed_tests: &rejection.failed,
        candidates: rejection.diagnoses.iter().map(names).collect(),
        confirmed_on: rejection.diagnoses.first().map(|_| rejection.evidence),
        parts_at: rejection.parting().map(|parting| parting.step),
        replay: rejection.replay(),
        needs_earlier_case: rejection.smallest.needs_earlier_case,
        flaky: rejection.is_flaky,
        status: trial.status.map(|status| status.to_string()),
        stderr: String::from_utf8_lossy(&trial.stderr),
    }
}
