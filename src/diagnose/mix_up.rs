//! Tells a saved file that is no whole output for this input from one with wrong answers.

use crate::finding::Saved;
use crate::judge::{Misprint, Trial, is_space};
use crate::suite::{MAX_CASES, unseeded_cases};
use crate::thresholds::{AIMED_RUN, ONSET, SHARE_FOR_ANOTHER_SEED};
use crate::{Reader, Verdict};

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

/// `text` is the whole of the file that `trial` judged.
pub(super) fn of(trial: &Trial, text: &str) -> Option<Saved> {
    let is_code = |line: &str| CODE.iter().any(|start| line.trim_start().starts_with(start));
    let lower = text.to_lowercase();
    let is_output =
        ["case", "treasure", "impossible", "sure"].iter().any(|word| lower.contains(word));
    let has_answer = trial.reading.said.iter().any(Option::is_some);
    match () {
        () if text.chars().all(is_space) => Some(Saved::Empty),
        () if has_answer && is_for_another_seed(trial) => Some(Saved::OtherSeed),
        () if let Some(cut) = cut_off(trial, text) => Some(cut),
        () if has_answer => None,
        () if text.contains('\0') => Some(Saved::Unrelated),
        () if text.lines().any(is_code) => Some(Saved::Source),
        () if !is_output
            && Reader::new(text.as_bytes()).next().is_some_and(|maze| maze.is_ok()) =>
        {
            Some(Saved::Input)
        }
        () => (!is_output).then_some(Saved::Unrelated),
    }
}

/// An output in the judge's form that ends too soon, at the end of a line or within one.
fn cut_off(trial: &Trial, text: &str) -> Option<Saved> {
    let (case, misprint) = trial.misprint()?;
    let last = text.rsplit('\n').next().unwrap_or_default().trim_matches(is_space);
    let plain = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
    let sentences = Verdict::ALL.map(|verdict| verdict.at(0).to_string());
    let is_begun = |line: &str| plain(line).starts_with(&plain(last)) && plain(line) != plain(last);
    let is_last = case + 1 >= trial.reading.said.len();
    let is_mid_line = match misprint {
        Misprint::Ended => false,
        Misprint::NoAnswer if is_last && trial.reading.ends.last() == Some(&text.len()) => false,
        Misprint::Stray(line) if is_last && line == last => {
            sentences.iter().map(String::as_str).chain(["Case :"]).find(|line| is_begun(line))?;
            true
        }
        _ => return None,
    };
    // The last answer of all may just lack its full stop.
    let has_begun_all = trial.reading.said.len() == trial.right().len();
    if has_begun_all
        && !(is_mid_line && sentences.iter().all(|line| plain(line) != plain(last) + "."))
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
    let share = |cases: std::ops::Range<usize>| {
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

/// Failures that set in at once, after more cases than one input may have, on mazes of a size that
/// it has got right many times.
pub(super) fn too_many_cases(trial: &Trial) -> Option<Saved> {
    let (said, right, mazes) = (&trial.reading.said, trial.right(), trial.test.mazes());
    let is_wrong = |&at: &usize| said.get(at).is_some_and(|&said| said != Some(right[at]));
    let first = (0..right.len()).find(is_wrong)?;
    let alike = mazes[..first].iter().filter(|maze| maze.size() >= mazes[first].size());
    let is_sudden = 4 * (first..right.len()).take(ONSET).filter(is_wrong).count() >= ONSET;
    (first >= MAX_CASES && alike.count() >= ONSET && is_sudden)
        .then_some(Saved::TooManyCases { right: first })
}
