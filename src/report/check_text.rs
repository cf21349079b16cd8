//! The report of a check in words: the findings first, and all on one screen.

use std::collections::BTreeSet;

use super::exhibit::{exhibit, indented, tail};
use super::{chase_table, megabytes};
use crate::Rules;
use crate::check::{Grade, Language, Rejection, Report};
use crate::diagnose::{Finding, Start};
use crate::format::{amount, counted, grouped, paragraph};
use crate::part::Part;
use crate::trace::Trace;

const SCREEN_LINES: usize = 24;

/// The findings leave this many lines for the verdict, the failing input and the way on.
const OTHER_LINES: usize = 11;

/// A replay command may take two lines of the screen.
const REPLAY_LENGTH: usize = 150;

/// What the text of a report depends on, beside the report.
#[derive(Clone, Copy)]
pub struct Wording {
    /// How the reader starts `fairytale`.
    pub program: &'static str,
    /// For a line of code to add.
    pub language: Language,
    /// Whether to leave out later findings, a long input and rows of the chase, to fit one screen.
    pub fits_screen: bool,
    /// Whether the files of the failure are saved with it.
    pub is_saved: bool,
}

impl Report {
    /// The rules that give every answer, and the evidence for them. Empty if there are none.
    pub fn diagnosis(&self) -> String {
        self.rejection
            .as_ref()
            .and_then(fits)
            .map_or(String::new(), |text| format!("Diagnosis: {text}"))
    }

    /// The failing input, the right output and its own, side by side.
    pub fn exhibit(&self) -> Option<String> {
        Some(exhibit(self.rejection.as_ref()?, SCREEN_LINES).0)
    }

    /// All that follows the abbreviation of the verdict.
    pub fn text(&self, wording: Wording) -> String {
        let Wording { language, fits_screen, .. } = wording;
        let (name, lines) =
            (self.grade.names().1, if fits_screen { SCREEN_LINES } else { 5 * SCREEN_LINES });
        let notes: String = self.notes.iter().map(|note| paragraph("Note: ", note)).collect();
        if let Some(errors) = &self.compiler_errors {
            let errors: Vec<&[u8]> = errors.trim_end().lines().map(str::as_bytes).collect();
            let more = if errors.len() > lines - 6 { "  ...\n" } else { "" };
            return format!(
                "{name}. The compiler says:\n\n{}{more}",
                indented(&errors[..errors.len().min(lines - 6)])
            );
        }
        let Some(rejection) = &self.rejection else {
            let (cases, tests) = (counted(self.cases, "case"), counted(self.tests, "test"));
            let memory =
                self.memory.map_or(String::new(), |bytes| format!(" and {} MB", megabytes(bytes)));
            return match self.cpu.or(self.slowest).map(|time| time.as_secs_f64()) {
                Some(time) => format!(
                    "{name} on {cases} in {tests}; a run took at most {time:.3} s{memory}.\n{notes}"
                ),
                None => format!("{name} on {cases}. Time and memory were not measured.\n"),
            };
        };
        let failure = &rejection.failure;
        let place = match rejection.failed.as_slice() {
            // A slow start may stay within the limit when there is no case to solve.
            _ if failure.blames_no_input() && !matches!(failure.start, Start::Slow(_)) => {
                "even on an input with no case".into()
            }
            [test] => format!("on {test}"),
            tests => format!("on {} of {} tests", tests.len(), self.tests),
        };
        let peak = self.memory.filter(|_| self.grade == Grade::MemoryLimit);
        let peak = peak.map_or(String::new(), |bytes| format!(", at {} MB", megabytes(bytes)));
        let findings = findings(rejection, lines - OTHER_LINES - notes.lines().count().min(6));
        let opening = format!("{name} {place}{peak}.\n\n{findings}{notes}");
        let room = |used: &[&str]| {
            lines.saturating_sub(used.iter().map(|text| text.lines().count()).sum())
        };

        let trial = &failure.trial;
        let stderr = match self.grade {
            Grade::RuntimeError
                if !trial.run.stderr.is_empty()
                    && rejection.diagnosis.findings[0].line.is_none() =>
            {
                format!("Its standard error ends:\n{}", tail(&trial.run.stderr))
            }
            _ => String::new(),
        };
        if failure.blames_no_input() {
            return opening + &stderr;
        }
        let hint = log_hint(rejection, language, self.slowest.is_some());
        let mut closing = hint.clone() + &replay(rejection, true, wording);
        let (shown, is_whole) = exhibit(rejection, room(&[&opening, &stderr, &closing, "\n\n"]));
        if !is_whole {
            closing = hint + &replay(rejection, false, wording);
        }
        let table = true_chase(rejection, room(&[&opening, &shown, &stderr, &closing, "\n\n"]));
        format!("{opening}\n{shown}\n{stderr}{table}{closing}")
    }
}

/// As many as fit in `room` lines, but always the first, and every exact mistake.
fn findings(rejection: &Rejection, room: usize) -> String {
    let findings = &rejection.diagnosis.findings;
    let is_single = findings.iter().filter(|finding| finding.slip.is_some()).count() == 1;
    let told = |finding: &Finding, is_new_part: bool| {
        let label = format!("{}: ", finding.part.title());
        let mut text =
            paragraph(&if is_new_part { label } else { " ".repeat(label.len()) }, &finding.told());
        if let Some(slip) = finding.slip {
            let indent = " ".repeat(finding.part.title().len() + 2);
            text.extend(is_single.then(|| paragraph(&format!("{indent}Rule: "), slip.rule)));
            text += &paragraph(&format!("{indent}Fix:  "), slip.fix);
        }
        text
    };
    let (mut text, fits) = (
        String::new(),
        fits(rejection).map_or(String::new(), |text| paragraph("Diagnosis: ", &text)),
    );
    for (at, finding) in findings.iter().enumerate() {
        let told = told(finding, at == 0 || findings[at - 1].part != finding.part);
        let lines = [&text, &told, &fits].map(|text| text.lines().count()).iter().sum::<usize>();
        if at == 0 || finding.slip.is_some() || lines <= room {
            text += &told;
        }
    }
    text + &fits
}

/// The rules that give every answer. Only a maze that they get wrong could have refuted them.
fn fits(rejection: &Rejection) -> Option<String> {
    let (diagnosis, rules) = (&rejection.diagnosis, rejection.rules()?);
    let telling = amount(diagnosis.wrong, "maze");
    let text = match diagnosis.fits.rivals.as_slice() {
        [] => {
            format!("{rules}, confirmed on {telling} that can show it. It explains every answer.")
        }
        rivals => {
            let named: Vec<String> =
                [rules].into_iter().chain(rivals).take(3).map(Rules::to_string).collect();
            let more = if rivals.len() > 2 {
                format!(" or {} more", grouped(rivals.len() - 2))
            } else {
                String::new()
            };
            format!(
                "{}{more}. Each explains every answer, and these mazes do not tell them apart.",
                named.join(" or ")
            )
        }
    };
    Some(text)
}

fn is_unexplained(rejection: &Rejection, parts: &[Part]) -> bool {
    let first = &rejection.diagnosis.findings[0];
    let is_wrong = rejection.failure.trial.symptom() == (Grade::WrongAnswer, None);
    is_wrong && parts.contains(&first.part) && first.slip.is_none() && !rejection.diagnosis.has_log
}

/// The line that makes a solution log its chase.
fn log_hint(rejection: &Rejection, language: Language, can_run: bool) -> String {
    if !is_unexplained(rejection, &[Part::Moves, Part::Catch, Part::Loop, Part::Limit]) {
        return String::new();
    }
    let line = match language {
        Language::C | Language::Cpp => {
            r#"fprintf(stderr, "@ %d %d %d %d %d\n", t, row, col, t_row, t_col);"#
        }
        Language::Java => r#"System.err.printf("@ %d %d %d %d %d%n", t, row, col, tRow, tCol);"#,
        Language::Python => r#"print("@", t, row, col, t_row, t_col, file=sys.stderr)"#,
        Language::Rust => r#"eprintln!("@ {t} {row} {col} {t_row} {t_col}");"#,
    };
    let then = if can_run { "check again" } else { "see the replay" };
    format!("To compare each step, add this line where a step starts, and {then}:\n  {line}\n")
}

fn replay(rejection: &Rejection, shows_input: bool, wording: Wording) -> String {
    let parting =
        rejection.parting().filter(|_| rejection.diagnosis.findings[0].part == Part::Moves);
    let parting = parting.map_or(String::new(), |parting| paragraph("", &parting.sentence));
    parting
        + &match rejection.replay(wording.program, REPLAY_LENGTH).filter(|_| shows_input) {
            Some(command) => format!("Replay: {command}\n"),
            None if wording.is_saved => {
                "The saved files hold this input and a page that replays it.\n".into()
            }
            None => "Add --save DIR to get this input and a page that replays it.\n".into(),
        }
}

/// The rows of the true chase that matter, if the moves are at fault and nothing better is known.
fn true_chase(rejection: &Rejection, room: usize) -> String {
    if !is_unexplained(rejection, &[Part::Moves]) {
        return String::new();
    }
    let trial = &rejection.failure.trial;
    let trace = Trace::new(trial.maze(), &Rules::default());
    let mut table = Vec::new();
    chase_table::write_steps(&mut table, &trace).expect("memory takes any text");
    let table = String::from_utf8_lossy(&table);
    let rows: Vec<&str> = table.trim_end().lines().collect();

    // Where the condition is first met, where the solution stopped, and then the steps around them.
    let stop = trial.reading.said[trial.case()].map_or(0, |said| said.step).min(trace.step());
    let first = rejection.diagnosis.condition_at.unwrap_or(0);
    let around = (0..=trace.step()).flat_map(|gap| {
        [first + gap, stop.saturating_sub(gap), first.saturating_sub(gap), stop + gap]
    });
    let (mut times, mut best) = (BTreeSet::from([first, stop]), String::new());
    for time in around.filter(|&time| time <= trace.step()) {
        times.insert(time);
        let row = |&time: &u64| {
            let gap = if time > 0 && !times.contains(&(time - 1)) && times.first() != Some(&time) {
                " ...\n"
            } else {
                ""
            };
            format!("{gap}{}\n", rows[1 + time as usize])
        };
        let text = format!("{}\n{}", rows[0], times.iter().map(row).collect::<String>());
        if text.lines().count() > room {
            break;
        }
        best = text;
    }
    best
}
