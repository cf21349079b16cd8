//! Recognises the three answer sentences, in an output or in a source.

use crate::problem::outcome::CONTEST_STEPS;
use crate::{Outcome, Verdict};

/// The first words of the sentence.
pub(crate) fn opening(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Caught => "Get the treasure!",
        Verdict::Impossible => "Impossible.",
        Verdict::NotSure => "Not sure.",
    }
}

/// The answer that `text` starts with, however it is spaced, and what follows it.
pub(crate) fn read(text: &str) -> Option<(Outcome, &str)> {
    Verdict::ALL.into_iter().find_map(|verdict| {
        let rest = after(text, opening(verdict))?;
        if verdict == Verdict::NotSure {
            return Some((verdict.at(CONTEST_STEPS), rest));
        }
        let number = after(rest, "At step")?.trim_start_matches(is_space);
        let step: u64 = number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((verdict.at(step), after(number, &format!("{step}."))?))
    })
}

/// Each sentence, in full, with this step.
pub(crate) fn all(step: u64) -> [String; 3] {
    Verdict::ALL.map(|verdict| verdict.at(step).to_string())
}

/// The verdicts that a string may be meant to print, even if it misspells them.
pub fn meant(text: &str) -> impl Iterator<Item = Verdict> + use<> {
    let signs: [&[&str]; 3] = [&["get ", "treas"], &["impos"], &["not "]];
    let text = text.to_lowercase();
    let is_meant =
        move |&verdict: &Verdict| signs[verdict as usize].iter().any(|sign| text.contains(sign));
    Verdict::ALL.into_iter().filter(is_meant)
}

/// How many phrases of the answers a text has. Unlike [`meant`], it can be asked of a whole source.
pub fn phrases_in(text: &str) -> usize {
    let text = text.to_lowercase();
    let phrases = ["get the treasure", "impossible", "at step", "not sure"];
    phrases.iter().filter(|phrase| text.contains(*phrase)).count()
}

/// What follows `words` at the start of `text`. White space counts in neither.
pub(crate) fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let mut letters = words.chars().filter(|&letter| letter != ' ');
    letters.try_fold(text, |rest, next| rest.trim_start_matches(is_space).strip_prefix(next))
}

/// White space, or a byte-order mark.
pub(crate) fn is_space(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
