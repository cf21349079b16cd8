//! The report in words, to fit one screen.

use super::compare::{Grade, Trial, read_sentence, spellings, squeezed};
use super::diagnose::MOST_MISREADINGS;
use super::exhibit::{clipped, exhibit, fits_input, tail};
use super::{OUTPUT_LIMIT, Rejection, Report};
use crate::format::{counted, paragraph, visible};
use crate::trace::Trace;
use crate::{Misreading, Rules};

/// The most rows of a true chase that are shown.
const CHASE_ROWS: usize = 10;

/// All that follows the grade's abbreviation.
pub(crate) fn describe(report: &Report) -> String {
    let name = report.grade.names().1;
    let Some(rejection) = &report.rejection else {
        let (cases, tests) = (counted(report.cases, "case"), counted(report.tests, "test"));
        return format!(
            "{name} on {cases} in {tests}; the slowest run took {:.3} s.\n",
            report.slowest.as_secs_f64()
        );
    };
    let place = match rejection.failed.as_slice() {
        [test] => test.clone(),
        tests => format!("{} of {} tests", tests.len(), report.tests),
    };
    let trial = &rejection.smallest.trial;
    let input = match trial.test.mazes() {
        _ if fits_input(trial) => ":".into(),
        [maze] => format!(" has size {}.", maze.size()),
        mazes => format!(" has {} cases.", mazes.len()),
    };
    let parts = [
        format!("{name} on {place}. The smallest failing input found{input}\n"),
        exhibit(trial),
        remarks(report, rejection),
        if report.grade == Grade::WrongAnswer { explanation(rejection) } else { String::new() },
        replay(rejection),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn remarks(report: &Report, rejection: &Rejection) -> String {
    let smallest = &rejection.smallest;
    let trial = &smallest.trial;
    let ending = match (report.grade, trial.status) {
        (Grade::TimeLimit, _) => {
            Some(format!("It was still running after {} s.", report.time_limit.as_secs_f64()))
        }
        (Grade::OutputLimit, _) => Some(format!(
            "It printed more than {} MiB. Does it stop at the closing 0?",
            OUTPUT_LIMIT >> 20
        )),
        (Grade::RuntimeError, Some(status)) => Some(format!("It ended with {status}.")),
        (Grade::Presentation, _) => Some(
            "The answers are right, but the white space is not: · is a space and ¶ a line end. \
             A blank line follows every answer, the last one too."
                .into(),
        ),
        _ => misprint(trial),
    };
    let kept_state = match report.grade {
        Grade::TimeLimit => {
            "The last case passes alone. It may be too slow for this many cases, or keep state between them."
        }
        _ => {
            "The last case passes alone and fails only after another: look for state kept between cases."
        }
    };
    let circumstances = [
        (smallest.needs_earlier_case, kept_state),
        (
            smallest.needs_blank_line,
            "It passes without the blank line after a maze, but the sample has one.",
        ),
        (
            rejection.is_flaky,
            "The same input gave different answers on different runs, so this one may not fail every time. Look for uninitialised memory, reads out of bounds, or randomness.",
        ),
        (smallest.ran_out_of_time, "Shrinking ran out of time, so a smaller input may fail too."),
    ];
    let circumstances =
        circumstances.into_iter().filter_map(|(holds, remark)| holds.then_some(remark));
    let mut text: String = ending
        .as_deref()
        .into_iter()
        .chain(circumstances)
        .map(|remark| paragraph("", remark))
        .collect();
    if report.grade == Grade::RuntimeError && !trial.stderr.is_empty() {
        text += &format!("Its standard error ends:\n{}", tail(&trial.stderr));
    }
    text
}

/// What is wrong with output that is not even in the judge's form.
fn misprint(trial: &Trial) -> Option<String> {
    if is_legible(trial) {
        return None;
    }
    let misspelling = |line: &str| {
        let likeness = |right: &String| {
            strsim::normalized_levenshtein(&line.to_lowercase(), &right.to_lowercase())
        };
        let spellings = spellings(line).map(|outcome| outcome.to_string());
        let right = spellings.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
        let is_misspelt = likeness(&right) > 0.5 && read_sentence(&squeezed(line)).is_none();
        is_misspelt.then(|| {
            format!(
                "`{}` is misspelt. The judge expects\n`{right}`",
                clipped(&visible(line.as_bytes()))
            )
        })
    };
    let form = "Each case must print `Case k:` with k counted from 1, one line of answer, a blank \
                line, and nothing else. Debug output belongs on standard error.";
    Some(String::from_utf8_lossy(&trial.got).lines().find_map(misspelling).unwrap_or(form.into()))
}

fn is_legible(trial: &Trial) -> bool {
    trial.said.as_ref().is_some_and(|said| said.iter().all(Option::is_some))
}

fn explanation(rejection: &Rejection) -> String {
    let evidence = counted(rejection.evidence, "different case");
    let mut text = match rejection.diagnoses.as_slice() {
        [] if !is_legible(&rejection.smallest.trial) => return String::new(),
        [] => return true_chase(rejection),
        [rules] => {
            paragraph("", &format!("Diagnosis: {}, confirmed on {evidence}.", listed(rules)))
        }
        sets => {
            let sets: String =
                sets.iter().map(|rules| format!("  - {}\n", listed(rules))).collect();
            paragraph("", &format!("Diagnosis: any one of these, each confirmed on {evidence}."))
                + &sets
        }
    };
    let named = |entry: &&Misreading| {
        rejection.diagnoses.iter().any(|rules| rules.misreadings().contains(entry))
    };
    let entries: Vec<&Misreading> = Misreading::all().iter().filter(named).collect();
    for entry in &entries {
        if entries.len() > 1 {
            text += &format!("{}\n", entry.name);
        }
        text += &paragraph("  The rule:   ", entry.rule);
        text += &paragraph("  Your code:  ", entry.mistake);
        text += &paragraph("  To mend:    ", entry.fix);
    }
    text
}

fn listed(rules: &Rules) -> String {
    rules.to_string().replace(',', " + ")
}

fn true_chase(rejection: &Rejection) -> String {
    let mut table = Vec::new();
    let trace = Trace::new(rejection.maze(), &Rules::default());
    crate::report::chase_table::write_steps(&mut table, &trace).expect("memory takes any text");
    let table = String::from_utf8_lossy(&table);
    let mut rows: Vec<&str> = table.trim_end().lines().collect();
    if rows.len() > 2 + CHASE_ROWS {
        rows.splice(1 + CHASE_ROWS / 2..rows.len() - CHASE_ROWS / 2, [" ..."]);
    }
    let opening = format!(
        "No set of up to {MOST_MISREADINGS} known misreadings could be confirmed. The true chase:"
    );
    paragraph("", &opening) + &rows.join("\n") + "\n"
}

fn replay(rejection: &Rejection) -> String {
    let parting =
        rejection.parting().map_or(String::new(), |parting| paragraph("", &parting.sentence));
    parting
        + &match rejection.replay() {
            Some(command) => format!("Replay: {command}\n"),
            None => "Add --save DIR to get the input and a replay page.\n".into(),
        }
}
