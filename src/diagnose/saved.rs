//! Judges an output that was made elsewhere.

use std::time::Duration;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::mix_up::{self, Stretch};
use super::rivals::Pool;
use super::{Diagnosis, Fits, Report, between, explain, fit};
use crate::diagnose::finding::Saved;
use crate::diagnose::judge::{Choice, Counterexample, Evidence, Grade, Run, Steady, Trial};
use crate::problem::format::answers_text;
use crate::problem::format::decode::decoded;
use crate::rules::Part;
use crate::suite::search::Random;
use crate::{Maze, Outcome, Test};

/// Finds all that can be known from what a solution printed for `test`, which has a case.
///
/// The output may be in any encoding that a source may be in.
pub fn saved_output(test: Test, output: &[u8]) -> Report {
    let (text, encoding) = decoded(output);
    let is_torn = [UTF_16LE, UTF_16BE].contains(&encoding) && output.len() % 2 == 1;
    let text = text.strip_suffix('\u{fffd}').filter(|_| is_torn).unwrap_or(&text);
    let text = text.trim_start_matches('\u{feff}');
    let whole = trial(test, text);
    let mut report = Report::new(std::slice::from_ref(&whole));
    if whole.grade == Grade::Accepted {
        return report;
    }

    let stretch = Stretch::of(&whole, text);
    let (diagnosis, case) = match mix_up::of(&whole, text, &stretch, is_torn) {
        None => diagnosed(&whole, text, &whole, 0),
        Some(mix_up) => match wrong_answers(&whole, text, &stretch, &mix_up) {
            Some((mut diagnosis, case)) => {
                diagnosis.findings.push(mix_up.into());
                (diagnosis, case)
            }
            None => (Diagnosis::of_the_whole(up_to(&whole, text, whole.case()), mix_up), None),
        },
    };
    (report.diagnosis, report.case) = (Some(diagnosis), case.map(|case| case + 1));
    report
}

/// What the answers in a part of an output show, if some are wrong and they are for this input.
fn wrong_answers(
    whole: &Trial,
    text: &str,
    stretch: &Stretch,
    mix_up: &Saved,
) -> Option<(Diagnosis, Option<usize>)> {
    let cases = match *mix_up {
        Saved::BlankLine { after } => stretch.places().start..stretch.places().end.min(after),
        Saved::CutOff { .. } | Saved::Torn | Saved::LostStart { .. } => stretch.places(),
        _ => return None,
    };
    let said = &stretch.said[..cases.len()];
    let part = answering(whole.test.mazes().get(cases.clone())?, said);
    if part.grade == Grade::Accepted {
        return None;
    }
    let (diagnosis, case) = diagnosed(whole, text, &part, cases.start);
    let is_sound = diagnosis.rules().is_some() || stretch.beats_chance(whole);
    is_sound.then_some((diagnosis, case))
}

/// `part` is the `whole`, or its cases from the place `first` on. Also gives the place of the case
/// that is shown.
fn diagnosed(whole: &Trial, text: &str, part: &Trial, first: usize) -> (Diagnosis, Option<usize>) {
    let mut evidence = Evidence::default();
    evidence.add(part, Choice::Blind);
    let (answers, steady) = evidence.answers();
    let has_case = evidence.is_legible() && steady != Steady::WhenFirst;
    let all = if has_case { fit::fitting(&answers) } else { Vec::new() };
    let fits = match all.is_empty() {
        true => Fits::default(),
        false => Pool::new(&all, &answers, &mut Random::new(0, 0)).sorted_out(all),
    };

    let telling = if has_case { explain::telling(&answers, &fits) } else { Vec::new() };
    let wrong = part.wrong_cases();
    let shown = telling.first().and_then(|answer| {
        let case = wrong.iter().find(|&&case| part.test.mazes()[case] == *answer.maze)?;
        Some((first + case, answering(std::slice::from_ref(answer.maze), &[answer.said])))
    });
    let case = shown.as_ref().map_or(first + part.case(), |&(case, _)| case);
    let example = Counterexample::new(shown.map_or_else(|| up_to(whole, text, case), |at| at.1));
    let mut diagnosis = Diagnosis::new(&evidence, example, fits, Duration::ZERO, |_| None);
    if diagnosis.rules().is_some() {
        // They give every answer from its maze alone.
        return (diagnosis, Some(case));
    }

    let is_kept = diagnosis.findings[0].part() == Part::BetweenCases || steady != Steady::Always;
    let is_stamp = between::has_wrapped_stamp(&evidence.runs[0].cases);
    if first == 0 && (is_stamp || is_kept && mix_up::sets_in_late(part)) {
        let overflow = Saved::TooManyCases { right: part.case(), is_stamp };
        return (Diagnosis::of_the_whole(up_to(whole, text, part.case()), overflow), None);
    }
    diagnosis.example.seen_in = Some(up_to(whole, text, case));
    (diagnosis, (!wrong.is_empty()).then_some(case))
}

fn trial(test: Test, stdout: &str) -> Trial {
    Trial::new(test, Run { stdout: stdout.into(), ..Run::default() })
}

fn answering(mazes: &[Maze], said: &[Outcome]) -> Trial {
    trial(Test::new(mazes.into()), &answers_text(said.iter().copied()))
}

/// The input and the output up to the end of a case, if they fail as the whole does or by an answer.
fn up_to(whole: &Trial, text: &str, case: usize) -> Trial {
    let end = whole.reading.ends.get(case).copied().unwrap_or(text.len());
    let part = trial(whole.test.first(case + 1), &text[..end]);
    let is_alike = [whole.symptom(), (Grade::WrongAnswer, None)].contains(&part.symptom());
    if is_alike { part } else { whole.clone() }
}
