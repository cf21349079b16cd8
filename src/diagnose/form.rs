//! What is wrong with output that is not in the judge's form.

use super::Finding;
use super::blame::NEAR_THE_LIMIT;
use super::evidence::{Case, Evidence};
use crate::Verdict;
use crate::format::{clipped, counted, visible};
use crate::part::Part;
use crate::trial::runner::End;
use crate::trial::{Misprint, Trial, is_space};

const FORM: &str = "Each case must print `Case k:`, one line of answer and a blank line.";

pub(super) fn spacing(trial: &Trial) -> Finding {
    let fault = match () {
        () if trial.differs_only_at_the_end() => {
            "One blank line follows every answer, the last one too."
        }
        () if trial.run.stdout.starts_with("\u{feff}".as_bytes()) => {
            "The output starts with a byte-order mark."
        }
        () => FORM,
    };
    Finding::new(
        Part::Output,
        format!("The answers are right, but the white space is not. {fault}"),
    )
}

pub(super) fn misprint(
    evidence: &Evidence,
    trial: &Trial,
    case: usize,
    misprint: &Misprint,
) -> Finding {
    let (number, cases) = (case + 1, trial.right().len());
    let is_saved = trial.run.end == End::Unseen;
    let has_printed = evidence.runs.iter().any(|run| run.answered > 0);
    let (part, text) = match misprint {
        Misprint::Ended if is_saved && case == 0 => (Part::Output, "The output is empty.".into()),
        Misprint::Ended if !has_printed => (
            Part::Output,
            "It prints nothing. Read from standard input and write to standard output, not files."
                .into(),
        ),
        Misprint::Ended => {
            let size = trial.test.mazes()[case].size();
            let cause = if is_saved {
                ", or the program crashed, or it was given another input"
            } else {
                ""
            };
            (
                Part::Input,
                format!(
                    "Its output ends before case {number}, which has N = {size}. It stops reading too soon{cause}. Read \
                 whole cases until the size is 0."
                ),
            )
        }
        Misprint::Surplus(line) => {
            let cause = if is_saved { " Or was it given another input?" } else { "" };
            (
                Part::Input,
                format!(
                    "It prints {} after the input's {}. Stop when the size is 0, and read exactly N rows.{cause}",
                    quoted(line),
                    counted(cases, "case")
                ),
            )
        }
        Misprint::NoAnswer => {
            (Part::Output, format!("It prints no answer for case {number}. {FORM}"))
        }
        Misprint::SeveralAnswers => (
            Part::Output,
            format!(
                "It prints more than one answer for case {number}. End the chase at the first."
            ),
        ),
        Misprint::Stray(line) => (Part::Output, stray(line, number)),
    };
    let brief = match misprint {
        Misprint::Ended if !has_printed => "It prints nothing",
        Misprint::Ended => "It stops reading too soon",
        Misprint::Surplus(_) => "It goes on after the last case",
        Misprint::NoAnswer => "It leaves out an answer",
        Misprint::SeveralAnswers => "It prints several answers for one case",
        Misprint::Stray(_) => "It prints a misspelled or extra line",
    };
    match (misprint, shortest_misprinted(evidence)) {
        (Misprint::NoAnswer | Misprint::SeveralAnswers, Some(step)) => Finding::new(
            Part::Limit,
            format!(
                "{text} Only chases that last to step {step} or more go wrong: look at your step limit."
            ),
        ).briefly("Its step limit is wrong"),
        _ => Finding::new(part, text).briefly(brief),
    }
}

/// The shortest chase with no legible answer, if the limit has a say in which those are.
fn shortest_misprinted(evidence: &Evidence) -> Option<u64> {
    let cases = evidence.runs.iter().flat_map(|run| &run.cases[..run.answered]);
    let (misprinted, legible): (Vec<_>, Vec<_>) = cases.partition(|case| case.said.is_none());
    let is_not_sure = |case: &&Case| case.right.verdict == Verdict::NotSure;
    // If it is just the answer "Not sure.", the fault is in printing that.
    let is_one_verdict = misprinted.iter().all(is_not_sure) && !legible.iter().any(is_not_sure);
    let shortest = misprinted.iter().map(|case| case.right.step).min()?;
    (shortest >= NEAR_THE_LIMIT && !is_one_verdict).then_some(shortest)
}

/// Points at the first wrong character, if the line is meant for one of the judge's.
fn stray(line: &str, case: usize) -> String {
    let number = line.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let sentences = Verdict::ALL.map(|verdict| verdict.at(number.unwrap_or(0)).to_string());
    // A misspelled heading is found at the end of the case before it.
    let heading = format!(
        "Case {}:",
        if number == Some(case as u64 + 1) && !line.starts_with("Case") { case + 1 } else { case }
    );
    let likeness = |right: &String| {
        strsim::normalized_levenshtein(&line.to_lowercase(), &right.to_lowercase())
    };
    let right =
        sentences.into_iter().chain([heading]).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let Some(right) = right.filter(|right| likeness(right) > 0.5) else {
        return format!(
            "It prints {}, which is no answer. {FORM} Debug output belongs on standard error.",
            quoted(line)
        );
    };
    if right.starts_with("Case") && number.is_some_and(|own| !right.contains(&format!(" {own}:"))) {
        return format!(
            "It prints {} where `Case {case}:` should be. Count the cases from 1.",
            quoted(line)
        );
    }
    if line.contains("step -") {
        return format!("It prints {}, but steps are counted from 0.", quoted(line));
    }
    if line == right {
        return format!("It prints {} out of its place. {FORM}", quoted(line));
    }
    let visible_ones = |text: &str| {
        text.chars().filter(|&c| !is_space(c)).map(Some).chain([None]).collect::<Vec<_>>()
    };
    let difference =
        match visible_ones(line).into_iter().zip(visible_ones(&right)).find(|(a, b)| a != b) {
            Some((Some(own), Some(wanted)))
                if own.is_ascii_digit() && wanted.is_ascii_digit() && right.starts_with("Case") =>
            {
                " Count the cases from 1.".into()
            }
            Some((Some(own), Some(wanted))) if !own.is_ascii() => {
                format!(
                    " Its {} (U+{:04X}) is not the plain ASCII `{wanted}`.",
                    quoted(&own.to_string()),
                    u32::from(own)
                )
            }
            Some((Some(own), Some(wanted))) => {
                format!(" It has {} in place of `{wanted}`.", quoted(&own.to_string()))
            }
            Some((None, Some(wanted))) => format!(" It ends before the `{wanted}`."),
            _ => String::new(),
        };
    format!(
        "{} is misspelled. The judge expects `{right}`{}{difference}",
        quoted(line),
        if right.ends_with('.') { "" } else { "." }
    )
}

fn quoted(line: &str) -> String {
    format!("`{}`", clipped(&visible(line.as_bytes()), 60))
}
