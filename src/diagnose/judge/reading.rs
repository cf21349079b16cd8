//! Reads a solution's output case by case, with no regard to white space.

use std::ops::Range;

use crate::Outcome;
use crate::diagnose::sentence::{self, after, is_space};

/// Output that is not in the judge's form. Each text is the line at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misprint {
    /// The output ends where this case should start.
    Ended,
    NoAnswer,
    SeveralAnswers,
    /// Something else stands where a heading or an answer should.
    Stray(String),
    /// More cases follow the last.
    Surplus(String),
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// One for each case whose heading came in its turn. `None` is no single known sentence.
    pub said: Vec<Option<Outcome>>,
    /// The first misprint, with the place of its case.
    pub misprint: Option<(usize, Misprint)>,
    /// Where the text of each case in `said` ends.
    pub ends: Vec<usize>,
}

impl Reading {
    pub fn new(text: &str, cases: usize) -> Self {
        Self::of_part(text, 0..cases)
    }

    /// `cases` are the places of those that it should answer.
    pub fn of_part(text: &str, cases: Range<usize>) -> Self {
        let mut reading = Self::default();
        let mut at = 0;
        for case in cases.clone() {
            let Some(body) = after(&text[at..], &format!("Case {}:", case + 1)) else {
                let misprint = line_at(text, at).map_or(Misprint::Ended, Misprint::Stray);
                reading.misprint.get_or_insert((case, misprint));
                return reading;
            };
            let start = text.len() - body.len();
            at = body.find("Case").map_or(text.len(), |next| start + next);
            let said = answer(text, start, at);
            if let Err(misprint) = &said {
                reading.misprint.get_or_insert((case, misprint.clone()));
            }
            reading.said.push(said.ok());
            reading.ends.push(at);
        }
        if let Some(line) = line_at(text, at) {
            reading.misprint.get_or_insert((cases.end.saturating_sub(1), Misprint::Surplus(line)));
        }
        reading
    }
}

/// The one answer in `text[start..end]`.
fn answer(text: &str, start: usize, end: usize) -> Result<Outcome, Misprint> {
    let stray =
        |rest: &str| line_at(text, end - rest.len()).map_or(Misprint::NoAnswer, Misprint::Stray);
    let body = &text[start..end];
    match sentence::read(body) {
        Some((outcome, rest)) if rest.chars().all(is_space) => Ok(outcome),
        Some((_, rest)) if sentence::read(rest).is_some() => Err(Misprint::SeveralAnswers),
        Some((_, rest)) => Err(stray(rest)),
        None if body.chars().all(is_space) => Err(Misprint::NoAnswer),
        None => Err(stray(body)),
    }
}

/// The line that holds the first visible character from `at` on.
fn line_at(text: &str, at: usize) -> Option<String> {
    let at = at + text[at..].find(|character| !is_space(character))?;
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    Some(text[start..].lines().next()?.trim_matches(is_space).chars().take(200).collect())
}

#[cfg(test)]
mod tests {
    use super::Misprint::*;
    use super::*;
    use crate::Verdict;

    #[test]
    fn the_first_misprint_is_found_with_its_case() {
        let stray = |line: &str| Stray(line.into());
        for (second, misprint) in [
            ("Case 2 :Impossible.  At step 5 .", None),
            ("", Some(Ended)),
            ("Case 2:\n\n", Some(NoAnswer)),
            ("Case 2:\nNot sure.\nNot sure.", Some(SeveralAnswers)),
            ("Case 2：\nNot sure.", Some(stray("Case 2："))),
            ("Case 3:\nNot sure.", Some(stray("Case 3:"))),
            ("Case 2:\nImpossible. At step 05.", Some(stray("Impossible. At step 05."))),
            ("Case 2:\nNot sure..\n", Some(stray("Not sure.."))),
            ("Case 2:\nNot sure.\nCase 3:\n", Some(Surplus("Case 3:".into()))),
        ] {
            let reading = Reading::new(&format!("\u{feff}Case 1:\r\nNot sure.\r\n\r\n{second}"), 2);
            assert_eq!(reading.misprint, misprint.map(|misprint| (1, misprint)), "{second}");
            assert_eq!(reading.said[0], Some(Verdict::NotSure.at(100)));
        }
    }
}
