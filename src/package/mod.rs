//! The problem, in the forms that judges import.

pub(crate) mod destination;
mod fps;
mod icpc;
mod statement;

use std::collections::BTreeMap;

use crate::Test;

const TITLE: &str = "Fairy tale";
const SOURCE: &str = "The first Shandong Provincial ACM Contest";
const SECONDS: u32 = 1;
const MEGABYTES: u32 = 64;

const RUST_SOLUTION: &str = include_str!("../../solutions/accepted.rs");
const CPP_SOLUTION: &str = include_str!("../../solutions/accepted.cpp");

/// The suite opens with the contest's sample, and then a test that shows all three answers.
const SAMPLES: usize = 2;

/// Each file's text, by its path with `/` between the parts.
type Files = BTreeMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Legacy,
    Icpc2025,
    Fps,
    Plain,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Legacy, Self::Icpc2025, Self::Fps, Self::Plain];
}

pub(crate) struct Problem {
    pub tests: Vec<Test>,
    pub seed: u64,
}

impl Problem {
    fn files(&self, format: Format) -> Files {
        match format {
            Format::Legacy => icpc::legacy(self),
            Format::Icpc2025 => icpc::version_2025_09(self),
            Format::Fps => Files::from([("fairytale.xml".into(), fps::document(self))]),
            Format::Plain => {
                self.tests.iter().flat_map(|test| test_files("", test, "out")).collect()
            }
        }
    }

    fn three_answers(&self) -> &Test {
        &self.tests[SAMPLES - 1]
    }
}

fn test_files(folder: &str, test: &Test, answer_ending: &str) -> [(String, String); 2] {
    let stem = format!("{folder}{}", test.name());
    [
        (format!("{stem}.in"), test.input().into()),
        (format!("{stem}.{answer_ending}"), test.answers()),
    ]
}
