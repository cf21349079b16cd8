//! The two versions of the ICPC problem package format.

use super::{Files, LICENCE, Limits, Problem, SAMPLES, Statement, TITLE, submissions, test_files};
use crate::suite::search::Random;
use crate::text::Locale;

const CREDITS: &str = "\
source: The first Shandong Provincial ACM Contest
# The permission is the MIT licence, which this format has no name for: see LICENSE.
license: permission
rights_owner: The fairytale authors
";

pub(super) fn legacy(problem: &Problem) -> Files {
    let (Limits { seconds, megabytes }, uuid) = (problem.statement.limits, uuid(problem.seed, 0));
    let settings = format!(
        "name: {TITLE}\nuuid: {uuid}\n{CREDITS}limits:\n  memory: {megabytes}\n\
         validator_flags: case_sensitive space_change_sensitive\n"
    );
    let mut own = vec![
        ("problem.yaml", settings),
        ("problem_statement/problem.en.tex", english(problem).latex()),
        // DOMjudge reads these two.
        ("problem.html", problem.statement.html_page(&problem.tests[..SAMPLES])),
        (".timelimit", format!("{seconds}\n")),
    ];
    if problem.statement.language == Locale::Chinese {
        let fonts = include_str!("chinese-fonts.tex").to_owned();
        own.push(("problem_statement/problem.zh.tex", fonts + &problem.statement.latex()));
    }
    with_common_files(problem, own)
}

pub(super) fn version_2025_09(problem: &Problem) -> Files {
    let (Limits { seconds, megabytes }, uuid) = (problem.statement.limits, uuid(problem.seed, 1));
    let language = problem.statement.language;
    let name = language.pick(format!(" {TITLE}"), format!("\n  en: {TITLE}\n  zh: {TITLE}"));
    // The limit has to be a multiple of the resolution, which is otherwise one second.
    let resolution = if seconds.fract() == 0.0 { "" } else { "  time_resolution: 0.001\n" };
    let settings = format!(
        "problem_format_version: 2025-09\nname:{name}\nuuid: {uuid}\n{CREDITS}\
         limits:\n  time_limit: {seconds:?}\n{resolution}  memory: {megabytes}\n"
    );
    let exact = "output_validator_args: [case_sensitive, space_change_sensitive]\n";
    let mut own = vec![
        ("problem.yaml", settings),
        ("statement/problem.en.tex", english(problem).latex()),
        ("answer_validators/answer.ctd", include_str!("answer.ctd").into()),
        ("data/sample/test_group.yaml", exact.into()),
        ("data/secret/test_group.yaml", exact.into()),
    ];
    if language == Locale::Chinese {
        own.push(("statement/problem.zh.tex", problem.statement.latex()));
    }
    with_common_files(problem, own)
}

/// The tools of these formats fall back on English, so it is always there.
fn english(problem: &Problem) -> Statement {
    Statement { language: Locale::English, ..problem.statement }
}

fn with_common_files(problem: &Problem, mut own: Vec<(&str, String)>) -> Files {
    own.push(("input_validators/input.ctd", include_str!("input.ctd").into()));
    own.push(("LICENSE", LICENCE.into()));
    let tests = problem.tests.iter().enumerate().flat_map(|(index, test)| {
        let group = if index < SAMPLES { "sample" } else { "secret" };
        test_files(&format!("data/{group}/{}", test.name()), test, "ans")
    });
    let own = own.into_iter().map(|(path, text)| (path.to_owned(), text));
    own.chain(submissions::files()).chain(tests).collect()
}

/// Each seed and `version` has a UUID of its own, since BAPCtools warns of packages that share one.
fn uuid(seed: u64, version: u64) -> String {
    let mut random = Random::new(seed, u64::MAX - version);
    let digit = |slot: char| match slot {
        'x' => format!("{:x}", random.below(16)),
        fixed => fixed.to_string(),
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
