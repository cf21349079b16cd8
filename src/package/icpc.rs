//! The two versions of the ICPC problem package format.

use super::{
    CPP_SOLUTION, Files, MEGABYTES, Problem, RUST_SOLUTION, SAMPLES, SECONDS, SOURCE, TITLE,
    statement, test_files,
};
use crate::generate::Random;

pub(super) fn legacy(problem: &Problem) -> Files {
    let facts = facts(problem.seed, 0);
    let settings = format!(
        "{facts}limits:\n  memory: {MEGABYTES}\nvalidator_flags: case_sensitive space_change_sensitive\n"
    );
    with_common_files(
        problem,
        [
            ("problem.yaml", settings),
            ("problem_statement/problem.en.tex", statement::latex()),
            // DOMjudge reads these two.
            ("problem.html", statement::html_page(&problem.tests[..SAMPLES])),
            (".timelimit", format!("{SECONDS}\n")),
        ],
    )
}

pub(super) fn version_2025_09(problem: &Problem) -> Files {
    let facts = facts(problem.seed, 1);
    let settings = format!(
        "problem_format_version: 2025-09\n{facts}limits:\n  time_limit: {SECONDS}.0\n  memory: {MEGABYTES}\n"
    );
    let exact = "output_validator_args: [case_sensitive, space_change_sensitive]\n";
    with_common_files(
        problem,
        [
            ("problem.yaml", settings),
            ("statement/problem.en.tex", statement::latex()),
            ("answer_validators/answer.ctd", include_str!("answer.ctd").into()),
            ("data/sample/test_group.yaml", exact.into()),
            ("data/secret/test_group.yaml", exact.into()),
        ],
    )
}

fn with_common_files(
    problem: &Problem,
    own: impl IntoIterator<Item = (&'static str, String)>,
) -> Files {
    let common = [
        ("input_validators/input.ctd", include_str!("input.ctd").into()),
        ("submissions/accepted/accepted.rs", RUST_SOLUTION.into()),
        ("submissions/accepted/accepted.cpp", CPP_SOLUTION.into()),
    ];
    let tests = problem.tests.iter().enumerate().flat_map(|(index, test)| {
        test_files(if index < SAMPLES { "data/sample/" } else { "data/secret/" }, test, "ans")
    });
    own.into_iter().chain(common).map(|(path, text)| (path.to_owned(), text)).chain(tests).collect()
}

/// Each seed and `version` has a UUID of its own, since BAPCtools warns of packages that share one.
fn facts(seed: u64, version: u64) -> String {
    let mut random = Random::new(seed, u64::MAX - version);
    let digit = |slot: char| match slot {
        'x' => format!("{:x}", random.below(16)),
        fixed => fixed.to_string(),
    };
    let uuid: String = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect();
    format!(
        "name: {TITLE}\nuuid: {uuid}\nsource: {SOURCE}\nlicense: permission\nrights_owner: The fairytale authors\n"
    )
}
