//! The files that let someone study a failure.

use super::page::Page;
use crate::Maze;
use crate::diagnose::Report;
use crate::judge::Trial;

impl Report {
    /// The maze that it gets wrong, and what it said of it in words.
    pub fn failing_case(&self) -> Option<(&Maze, String)> {
        let trial = self.diagnosis.as_ref()?.trial();
        (!trial.wrong_cases().is_empty()).then(|| (trial.maze(), said(trial, trial.case())))
    }

    /// The smallest failing input, its right answer and its replay page, each with the ending of
    /// its name. There are none for an accepted solution.
    pub fn files(&self) -> Vec<(&'static str, String)> {
        let Some(diagnosis) = &self.diagnosis else { return Vec::new() };
        let (trial, rules) = (diagnosis.trial(), diagnosis.rules().cloned().unwrap_or_default());
        let mut page = Page::new("the smallest failing input".into());
        for (at, maze) in trial.test.mazes().iter().enumerate() {
            // What does not fit on a page is still in the input file.
            if page.add(at as u64 + 1, maze, &rules, Some(said(trial, at))).is_err() {
                break;
            }
        }
        let mut files = vec![("in", trial.test.input().to_owned()), ("ans", trial.test.answers())];
        files.extend((!page.is_empty()).then(|| ("html", page.html())));
        files
    }
}

fn said(trial: &Trial, at: usize) -> String {
    match trial.reading.said.get(at).copied().flatten() {
        Some(said) if said == trial.right()[at] => {
            format!("Your program said \"{said}\" That is right.")
        }
        Some(said) => {
            format!("Your program said \"{said}\" The right answer is \"{}\"", trial.right()[at])
        }
        None => {
            format!("Your program gave no answer that a judge can read: {}.", trial.grade.names().1)
        }
    }
}
