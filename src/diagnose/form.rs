//! What is wrong with output that is not in the judge's form.

use crate::Verdict;
use crate::diagnose::finding::Form;
use crate::diagnose::judge::{Case, End, Evidence, Misprint, Trial};
use crate::diagnose::sentence::{self, is_space};
use crate::diagnose::thresholds::{MISSPELLING_LIKENESS, NEAR_THE_LIMIT};

pub(super) fn spacing(trial: &Trial) -> Form {
    match () {
        () if trial.differs_only_at_the_end() => Form::LastBlankLine,
        () if trial.run.stdout.starts_with("\u{feff}".as_bytes()) => Form::ByteOrderMark,
        () => Form::Spacing,
    }
}

/// `at` is the place of the case.
pub(super) fn misprint(evidence: &Evidence, trial: &Trial, at: usize, misprint: &Misprint) -> Form {
    let (case, cases, is_saved) = (at + 1, trial.right().len(), trial.run.end == End::Unseen);
    match misprint.clone() {
        Misprint::Ended if evidence.runs.iter().all(|run| run.answered == 0) => Form::PrintsNothing,
        Misprint::Ended => Form::EndsBefore { case, size: trial.test.mazes()[at].size() },
        Misprint::Surplus(line) => Form::Surplus { line, cases, is_saved },
        Misprint::Stray(line) => stray(line, case),
        _ if let Some(step) = shortest_misprinted(evidence) => Form::LostAtTheLimit { step },
        Misprint::NoAnswer => Form::NoAnswer { case },
        Misprint::SeveralAnswers => Form::SeveralAnswers { case },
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
fn stray(line: String, case: usize) -> Form {
    // What stands before one of the judge's lines, as a prompt does, is no misspelling of it.
    let openings = Verdict::ALL.map(sentence::opening).into_iter().chain(["Case "]);
    if let Some(start @ 1..) = openings.filter_map(|opening| line.find(opening)).min() {
        return stray(line[..start].trim_end().into(), case);
    }
    let number = line.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let sentences = sentence::all(number.unwrap_or(0));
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
    let Some(right) = right.filter(|right| likeness(right) > MISSPELLING_LIKENESS) else {
        return Form::Extra { line };
    };
    let visible_ones = |text: &str| {
        text.chars().filter(|&c| !is_space(c)).map(Some).chain([None]).collect::<Vec<_>>()
    };
    let differs = visible_ones(&line).into_iter().zip(visible_ones(&right)).find(|(a, b)| a != b);
    let differs = differs.and_then(|(own, wanted)| Some((own, wanted?)));
    let is_misnumbered = number.is_some_and(|own| !right.contains(&format!(" {own}:")));
    match () {
        () if right.starts_with("Case") && is_misnumbered => Form::CaseNumber { line, case },
        () if line.contains("step -") => Form::NegativeStep { line },
        () if line == right => Form::OutOfPlace { line },
        // With no step of its own, any number would be a claim about the answer.
        () if number.is_none() => Form::Misspelled {
            line,
            right: right.replace("step 0", "step x"),
            differs: differs.filter(|(_, wanted)| *wanted != '0'),
        },
        () => Form::Misspelled { line, right, differs },
    }
}
