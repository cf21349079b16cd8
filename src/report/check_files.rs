//! The files that let someone study a failure.

use super::page::Page;
use crate::check::Report;
use crate::trace::Trace;

impl Report {
    /// The smallest failing input, its right answer and its replay page, each with the ending of
    /// its name. There are none for an accepted solution.
    pub fn files(&self) -> Vec<(&'static str, String)> {
        let Some(rejection) = &self.rejection else { return Vec::new() };
        let (trial, rules) =
            (&rejection.failure.trial, rejection.rules().cloned().unwrap_or_default());
        let mut page = Page::new("the smallest failing input".into());
        for (at, maze) in trial.test.mazes().iter().enumerate() {
            let said = match trial.reading.said.get(at).copied().flatten() {
                Some(said) if said == trial.right()[at] => {
                    format!("Your program said \"{said}\" That is right.")
                }
                Some(said) => format!(
                    "Your program said \"{said}\" The right answer is \"{}\"",
                    trial.right()[at]
                ),
                None => format!(
                    "Your program gave no answer that a judge can read: {}.",
                    self.grade.names().1
                ),
            };
            // What does not fit on a page is still in the input file.
            if page.add(at as u64 + 1, &Trace::new(maze, &rules), Some(said)).is_err() {
                break;
            }
        }
        let mut files = vec![("in", trial.test.input().to_owned()), ("ans", trial.test.answers())];
        files.extend((!page.is_empty()).then(|| ("html", page.html())));
        files
    }
}
