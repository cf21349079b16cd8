//! Judges an output that was made elsewhere.

use std::io::Read;
use std::time::Duration;

use super::rivals::Pool;
use super::{Diagnosis, Fits, Report, explain, mix_up};
use crate::Test;
use crate::finding::Part;
use crate::format::answers_text;
use crate::format::decode::Decoded;
use crate::generate::Random;
use crate::judge::{Choice, Counterexample, Evidence, Grade, Run, Steady, Trial};

/// Finds all that can be known from what a solution printed for `test`, which has a case.
///
/// The output may be UTF-16 or start with a byte-order mark, as PowerShell saves it.
pub fn saved_output(test: Test, output: &[u8]) -> Report {
    let mut stdout = Vec::new();
    Decoded::new(output).read_to_end(&mut stdout).expect("memory can be read");
    let stdout = String::from_utf8_lossy(&stdout).trim_start_matches('\u{feff}').to_owned();
    let whole = Trial::new(test, Run { stdout: stdout.clone().into(), ..Run::default() });
    let mut report = Report::new(std::slice::from_ref(&whole));
    if whole.grade == Grade::Accepted {
        return report;
    }
    if let Some(mix_up) = mix_up::of(&whole, &stdout) {
        report.diagnosis = Some(Diagnosis::of_the_whole(up_to_the_fault(&whole, &stdout), mix_up));
        return report;
    }

    let mut evidence = Evidence::default();
    evidence.add(&whole, Choice::Blind);
    let (answers, steady) = evidence.answers();
    let mut fits = Fits::default();
    if evidence.is_legible() && steady != Steady::WhenFirst {
        fits = Fits::new(&answers);
        if !fits.all.is_empty() {
            fits = Pool::new(&fits.all, &answers, &mut Random::new(0, 0)).sorted_out(fits.all);
        }
    }

    let has_case = evidence.is_legible() && steady != Steady::WhenFirst;
    let telling = if has_case { explain::telling(&answers, &fits) } else { Vec::new() };
    let (case, trial) = match telling.first() {
        // The case as it would be alone.
        Some(answer) => {
            let is_it = |&case: &usize| whole.test.mazes()[case] == *answer.maze;
            let run = Run { stdout: answers_text([answer.said]).into(), ..Run::default() };
            (
                whole.wrong_cases().into_iter().find(is_it),
                Trial::new(Test::new(vec![answer.maze.clone()]), run),
            )
        }
        None => (None, up_to_the_fault(&whole, &stdout)),
    };
    let example = Counterexample::new(trial);
    let diagnosis = Diagnosis::new(&evidence, example, fits, Duration::ZERO, |_| None);
    let is_kept = diagnosis.findings[0].part() == Part::BetweenCases;
    report.diagnosis = Some(diagnosis);
    report.case = case.or(whole.wrong_cases().first().copied()).map(|case| case + 1);
    if let Some(overflow) =
        mix_up::too_many_cases(&whole).filter(|_| is_kept || steady != Steady::Always)
    {
        report.diagnosis =
            Some(Diagnosis::of_the_whole(up_to_the_fault(&whole, &stdout), overflow));
        report.case = None;
    }
    report
}

/// The input and the output up to the first case that goes wrong, if they fail in the same way.
fn up_to_the_fault(whole: &Trial, stdout: &str) -> Trial {
    let case = whole.case();
    let stdout = &stdout[..whole.reading.ends.get(case).copied().unwrap_or(stdout.len())];
    let test = Test::new(whole.test.mazes()[..=case].to_vec());
    let part = Trial::new(test, Run { stdout: stdout.into(), ..Run::default() });
    if part.symptom() == whole.symptom() { part } else { whole.clone() }
}
