//! The problem, in the forms that judges import.

pub(crate) mod destination;
mod fps;
mod icpc;
mod statement;
mod submissions;

use std::collections::BTreeMap;

use crate::Test;
use crate::source::limits::OUR_MEMORY;
use crate::text::Locale;
pub(crate) use statement::Statement;

const TITLE: &str = "Fairy tale";
const LICENCE: &str = include_str!("../../../LICENSE");

/// The suite opens with the contest's sample, and then a test that shows all three answers.
pub(crate) const SAMPLES: usize = 2;

/// Each file's text, by its path with `/` between the parts.
type Files = BTreeMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PackageFormat {
    Legacy,
    Icpc2025,
    Fps,
    Plain,
    Numbered,
}

impl PackageFormat {
    pub const ALL: [Self; 5] =
        [Self::Legacy, Self::Icpc2025, Self::Fps, Self::Plain, Self::Numbered];
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    pub const DEFAULT: Self = Self { seconds: 1.0, megabytes: OUR_MEMORY };
}

#[derive(Clone)]
pub(crate) struct Problem {
    pub tests: Vec<Test>,
    pub seed: u64,
    pub statement: Statement,
    /// Whether FPS holds a solution, which Hydro would show to everyone.
    pub with_solution: bool,
}

impl Problem {
    fn files(&self, format: PackageFormat) -> Files {
        match format {
            PackageFormat::Legacy => icpc::legacy(self),
            PackageFormat::Icpc2025 => icpc::version_2025_09(self),
            PackageFormat::Fps => Files::from([("fairytale.xml".into(), fps::document(self))]),
            PackageFormat::Plain => {
                self.tests.iter().flat_map(|test| test_files(test.name(), test, "out")).collect()
            }
            PackageFormat::Numbered => (1..)
                .zip(&self.tests)
                .flat_map(|(number, test)| test_files(&format!("{number}"), test, "out"))
                .collect(),
        }
    }

    /// The files of every package that these tests can give.
    fn every_file(&self) -> Vec<(String, String)> {
        let in_language = |language| {
            let problem =
                Self { statement: Statement { language, ..self.statement }, ..self.clone() };
            PackageFormat::ALL.into_iter().flat_map(move |format| problem.files(format))
        };
        Locale::ALL.into_iter().flat_map(in_language).collect()
    }

    fn three_answers(&self) -> &Test {
        &self.tests[SAMPLES - 1]
    }
}

fn test_files(stem: &str, test: &Test, answer_ending: &str) -> [(String, String); 2] {
    [
        (format!("{stem}.in"), test.input().into()),
        (format!("{stem}.{answer_ending}"), test.answers()),
    ]
}
