//! Tells a saved file that is no whole output for this input from one with wrong answers.

use std::ops::Range;

use crate::diagnose::finding::Saved;
use crate::diagnose::judge::{Misprint, Reading, Trial};
use crate::diagnose::sentence::{self, is_space};
use crate::diagnose::thresholds::{AIMED_RUN, ANSWER_LIKENESS, ONSET, SHARE_FOR_ANOTHER_SEED};
use crate::suite::{MAX_CASES, unseeded_cases};
use crate::{Outcome, Reader};

/// Sources start a line with one of these, and outputs do not.
const CODE: [&str; 8] = [
    "#include",
    "import ",
    "using namespace",
    "public class",
    "int main",
    "def ",
    "fn main",
    "use std",
];

/// The answers that a file has in a row, from its first heading on.
pub(super) struct Stretch {
    /// The place of the first case.
    first: usize,
    pub said: Vec<Outcome>,
}

impl Stretch {
    pub fn of(trial: &Trial, text: &str) -> Self {
        let (first, reading) = later_start(trial, text).unwrap_or((0, trial.reading.clone()));
        Self { first, said: reading.said.into_iter().map_while(|said| said).collect() }
    }

    pub fn places(&self) -> Range<usize> {
        self.first..self.first + self.said.len()
    }

    /// Whether more are right than those for another input, or another seed, would be.
    pub fn beats_chance(&self, trial: &Trial) -> bool {
        let seeded = unseeded_cases(&trial.test).filter(|case| self.places().contains(case));
        let cases = (seeded.unwrap_or(self.first)..self.places().end).take(MAX_CASES);
        let right = cases.clone().filter(|&at| self.said[at - self.first] == trial.right()[at]);
        self.said.len() >= ONSET
            && right.count() as f64 > SHARE_FOR_ANOTHER_SEED[0] * cases.len() as f64
    }
}

/// The place of the first case of an output that has lost those before it, and the rest. A program
/// that counts from 2 has as many headings as there are cases, and so one too high.
fn later_start(trial: &Trial, text: &str) -> Option<(usize, Reading)> {
    let (torn, rest) = text.split_at(text.find("Case ")?);
    let number: usize = rest.strip_prefix("Case ")?.split_once(':')?.0.parse().ok()?;
    let (first, cases) = (number.checked_sub(1)?, trial.right().len());
    let reading = Reading::of_part(rest, first..cases);
    let is_later = first > 0
        && torn.lines().filter(|line| !line.chars().all(is_space)).count() <= 2
        && reading.said.first()?.is_some()
        && !rest.contains(&format!("Case {}:", cases + 1));
    is_later.then_some((first, reading))
}

/// `text` is the whole of the file that `trial` judged. It `is_torn` if half a character followed.
pub(super) fn of(trial: &Trial, text: &str, stretch: &Stretch, is_torn: bool) -> Option<Saved> {
    let is_code = |line: &str| CODE.iter().any(|start| line.trim_start().starts_with(start));
    let has_answer = trial.reading.said.iter().any(Option::is_some);
    match () {
        () if text.chars().all(is_space) => Some(Saved::Empty),
        () if text.contains("C\0a\0s\0e") => Some(Saved::NoByteOrderMark),
        () if stretch.first > 0 => Some(Saved::LostStart { case: stretch.first + 1 }),
        () if has_answer && is_for_another_seed(trial) => Some(Saved::OtherSeed),
        () if has_answer && is_torn => Some(Saved::Torn),
        () if let Some(blank_line) = blank_line(trial) => Some(blank_line),
        () if let Some(cut) = cut_off(trial, text) => Some(cut),
        () if has_answer => None,
        () if text.lines().any(is_code) => Some(Saved::Source),
        () if is_meant_as_answers(trial, text) => None,
        () if Reader::new(text.as_bytes()).next().is_some_and(|maze| maze.is_ok()) => {
            Some(Saved::Input)
        }
        () => Some(Saved::Unrelated),
    }
}

/// For a file with no legible answer: it has lines much like ours, or a heading for each of many cases.
fn is_meant_as_answers(trial: &Trial, text: &str) -> bool {
    let letters = |line: &str| line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let sentences = sentence::all(0).map(|sentence| letters(&sentence));
    let is_alike = |line: &String| {
        let likeness = |sentence: &String| strsim::normalized_levenshtein(line, sentence);
        sentences.iter().any(|sentence| likeness(sentence) > ANSWER_LIKENESS)
    };
    let (cases, lower) = (trial.right().len(), text.to_lowercase());
    let lines = lower.lines().flat_map(|line| line.split("case")).map(letters);
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
    // The statement has a few such lines too, among far more others.
    let enough = cases.min(ONSET).min(lines.len().div_ceil(3).max(2));
    lines.into_iter().filter(is_alike).nth(enough - 1).is_some()
        || (cases >= ONSET && trial.reading.said.len() == cases)
}

/// It stops at the first blank line between cases, or is right up to there and then goes astray.
fn blank_line(trial: &Trial) -> Option<Saved> {
    // After just one case, it may as well lack the loop over the cases.
    let after = trial.test.cases_before_a_blank_line().filter(|&cases| cases > 1)?;
    let stops = trial.misprint().is_some_and(|&(case, _)| case == after);
    let strays =
        onset(trial).is_some_and(|case| after >= ONSET && (after..after + 3).contains(&case));
    (stops || strays).then_some(Saved::BlankLine { after })
}

/// An output in the judge's form that ends too soon, at the end of a line or within one.
fn cut_off(trial: &Trial, text: &str) -> Option<Saved> {
    let (case, misprint) = trial.misprint()?;
    let last = text.rsplit('\n').next().unwrap_or_default().trim_matches(is_space);
    let plain = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
    let sentences = sentence::all(0);
    let begun = plain(last);
    let is_begun = |line: &str| plain(line).starts_with(&begun) && plain(line) != begun;
    let is_last = case + 1 >= trial.reading.said.len();
    let is_mid_line = match misprint {
        Misprint::Ended => false,
        Misprint::NoAnswer if is_last && trial.reading.ends.last() == Some(&text.len()) => false,
        Misprint::Stray(line) if is_last && line == last && !begun.is_empty() => {
            sentences.iter().map(String::as_str).chain(["Case :"]).find(|line| is_begun(line))?;
            true
        }
        _ => return None,
    };
    // The last answer of all may just lack its full stop.
    let has_begun_all = trial.reading.said.len() == trial.right().len();
    if has_begun_all
        && !(is_mid_line && sentences.iter().all(|line| plain(line) != format!("{begun}.")))
    {
        return None;
    }
    let said = trial.reading.said.iter().zip(trial.right());
    let answers = Vec::from_iter(said.filter_map(|(said, right)| Some((*said)? == *right)));
    Some(Saved::CutOff {
        answered: answers.len(),
        wrong: answers.iter().filter(|&&is_right| !is_right).count(),
        cases: trial.right().len(),
        is_mid_line,
    })
}

/// It is right on the mazes that every suite starts with, and no better than chance on the small
/// ones that follow. Yet it has the run of steps 1, 2, 3 and so on that only solving a suite gives.
fn is_for_another_seed(trial: &Trial) -> bool {
    let (said, Some(shared)) = (&trial.reading.said, unseeded_cases(&trial.test)) else {
        return false;
    };
    let share = |cases: Range<usize>| {
        let right = cases.clone().filter(|&at| said.get(at) == Some(&Some(trial.right()[at])));
        right.count() as f64 / cases.len() as f64
    };
    let rising = said.windows(2).filter(|pair| match pair {
        [Some(one), Some(next)] => {
            one.step > AIMED_RUN as u64 && one.step.checked_add(1) == Some(next.step)
        }
        _ => false,
    });
    let is_solved = |[least, most]: [f64; 2]| {
        share(0..shared) > most && share(shared..shared + MAX_CASES) < least
    };
    is_solved(SHARE_FOR_ANOTHER_SEED) && rising.count() >= AIMED_RUN
}

/// Whether failures set in at once, after more cases than one input may have, on mazes of a size that
/// it has got right many times.
pub(super) fn sets_in_late(trial: &Trial) -> bool {
    let mazes = trial.test.mazes();
    onset(trial).is_some_and(|first| {
        let alike = mazes[..first].iter().filter(|maze| maze.size() >= mazes[first].size());
        first >= MAX_CASES && alike.count() >= ONSET
    })
}

/// The place of the first wrong answer, if many more follow it at once.
fn onset(trial: &Trial) -> Option<usize> {
    let (said, right) = (&trial.reading.said, trial.right());
    let is_wrong = |&at: &usize| said.get(at).is_some_and(|&said| said != Some(right[at]));
    let first = (0..right.len()).find(is_wrong)?;
    (4 * (first..right.len()).take(ONSET).filter(is_wrong).count() >= ONSET).then_some(first)
}
