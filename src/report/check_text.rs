//! The report of a check in words: the findings first, and all on one screen.

use std::collections::BTreeSet;

use super::exhibit::{exhibit, indented, tail};
use super::{chase_table, megabytes};
use crate::Rules;
use crate::diagnose::{Diagnosis, Report};
use crate::finding::{Condition, Finding, Kind, Part, Strength, When, on_line};
use crate::format::{amount, counted, paragraph};
use crate::judge::{Grade, Start};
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
    /// The line of code that would make the solution log its chase.
    pub log_line: &'static str,
    /// Whether to leave out later findings, a long input and rows of the chase, to fit one screen.
    pub fits_screen: bool,
    /// Whether the files of the failure are saved with it.
    pub is_saved: bool,
}

impl Report {
    /// How well rules explain the answers, if any do.
    pub fn explanation(&self) -> Option<String> {
        let diagnosis = self.diagnosis.as_ref()?;
        let (rules, rivals) = (diagnosis.rules()?, &diagnosis.fits.rivals);
        if let Some(rival) = rivals.first() {
            let [one, other] = [rules, rival].map(|rules| {
                Vec::from_iter(rules.slips().iter().map(|slip| slip.mistake.as_str())).join(" ")
            });
            let count = rivals.len() + 1;
            return Some(format!(
                "{count} causes explain every answer, and these mazes do not tell them apart. One: {one} Another: {other}"
            ));
        }
        // A condition has the count already.
        let is_counted =
            self.findings().iter().any(|finding| matches!(finding.kind, Kind::Condition(_)));
        Some(match is_counted {
            true => "This explains every answer.".into(),
            false => format!(
                "This explains every answer, with {}.",
                amount(diagnosis.wrong, "wrong one")
            ),
        })
    }

    /// The failing input, the right output and its own, side by side.
    pub fn exhibit(&self) -> Option<String> {
        Some(exhibit(&self.diagnosis.as_ref()?.example, self.case, SCREEN_LINES).0)
    }

    /// All that follows the abbreviation of the verdict.
    pub fn text(&self, wording: Wording) -> String {
        let (name, lines) = (
            self.grade.names().1,
            if wording.fits_screen { SCREEN_LINES } else { 5 * SCREEN_LINES },
        );
        let notes: String =
            self.notes.iter().map(|note| paragraph("Note: ", &note.text())).collect();
        if let Some(errors) = &self.compiler_errors {
            let errors: Vec<&[u8]> = errors.trim_end().lines().map(str::as_bytes).collect();
            let more = if errors.len() > lines - 6 { "  ...\n" } else { "" };
            return format!(
                "{name}. The compiler says:\n\n{}{more}",
                indented(&errors[..errors.len().min(lines - 6)])
            );
        }
        let Some(diagnosis) = &self.diagnosis else {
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
        let (example, findings) = (&diagnosis.example, self.findings());
        let place = match self.failed.as_slice() {
            // A slow start may stay within the limit when there is no case to solve.
            _ if example.blames_no_input() && !matches!(example.start, Start::Slow(_)) => {
                "even on an input with no case".into()
            }
            [test] => format!("on {test}"),
            tests => format!("on {} of {} tests", tests.len(), self.tests),
        };
        let peak = self.memory.filter(|_| self.grade == Grade::MemoryLimit);
        let peak = peak.map_or(String::new(), |bytes| format!(", at {} MB", megabytes(bytes)));
        let told =
            told(&findings, self.explanation(), lines - OTHER_LINES - notes.lines().count().min(6));
        let opening = format!("{name} {place}{peak}.\n\n{told}{notes}");
        let room = |used: &[&str]| {
            lines.saturating_sub(used.iter().map(|text| text.lines().count()).sum())
        };

        let run = &example.trial.run;
        let is_unplaced = self.grade == Grade::RuntimeError && findings[0].line.is_none();
        let stderr = match is_unplaced && !run.stderr.is_empty() {
            true => format!("Its standard error ends:\n{}", tail(&run.stderr)),
            false => String::new(),
        };
        if example.blames_no_input() {
            return opening + &stderr;
        }
        let part = findings[0].part();
        let is_unexplained = findings[0].strength() == Strength::Inferred
            && example.trial.symptom() == (Grade::WrongAnswer, None)
            && !findings.iter().any(|finding| matches!(finding.kind, Kind::Log(_)));
        let then = if self.slowest.is_some() { "check again" } else { "see the replay" };
        let hint = match is_unexplained {
            true => format!(
                "To compare each step, add this line where a step starts, and {then}:\n  {}\n",
                wording.log_line
            ),
            false => String::new(),
        };
        let closing = |shows_input| hint.clone() + &replay(diagnosis, part, shows_input, wording);
        let (shown, is_whole) =
            exhibit(example, self.case, room(&[&opening, &stderr, &closing(true), "\n\n"]));
        let closing = closing(is_whole);
        let table = match is_unexplained && part == Part::Moves {
            true => true_chase(
                diagnosis,
                &findings,
                room(&[&opening, &shown, &stderr, &closing, "\n\n"]),
            ),
            false => String::new(),
        };
        format!("{opening}\n{shown}\n{stderr}{table}{closing}")
    }
}

/// The mistakes with their fixes, and then the evidence. As much as fits in `room` lines, but always
/// the first mistake, every exact one, and the `explanation`.
fn told(findings: &[&Finding], explanation: Option<String>, room: usize) -> String {
    let is_single = findings.iter().filter(|finding| finding.slip().is_some()).count() == 1;
    let (mut mistakes, mut evidence, mut last_part) =
        (String::new(), Vec::from_iter(explanation), None);
    let whole = |mistakes: &str, evidence: &[String]| match evidence {
        [] => mistakes.to_owned(),
        _ => mistakes.to_owned() + &paragraph("Evidence: ", &evidence.join(" ")),
    };
    for finding in findings {
        let (told, mut more, mut more_evidence) =
            (finding.told(), mistakes.clone(), evidence.clone());
        if told.strength == Strength::Supporting {
            more_evidence.push(told.text);
        } else {
            let label = format!("{}: ", told.part.title());
            let indent = " ".repeat(label.len());
            let label = if last_part == Some(told.part) { &indent } else { &label };
            more += &paragraph(label, &on_line(finding.line, told.text));
            if let Some(slip) = finding.slip() {
                more += &paragraph(&format!("{indent}Fix:  "), slip.fix);
                more.extend(is_single.then(|| paragraph(&format!("{indent}Rule: "), slip.rule)));
            }
            more_evidence.extend(told.evidence);
        }
        if last_part.is_none()
            || finding.slip().is_some()
            || whole(&more, &more_evidence).lines().count() <= room
        {
            (mistakes, evidence, last_part) = (more, more_evidence, Some(told.part));
        }
    }
    whole(&mistakes, &evidence)
}

/// `part` is the one at fault.
fn replay(diagnosis: &Diagnosis, part: Part, shows_input: bool, wording: Wording) -> String {
    let parting = diagnosis.parting().filter(|_| part == Part::Moves);
    let parting = parting.map_or(String::new(), |parting| paragraph("", &parting.sentence));
    parting
        + &match diagnosis.replay(wording.program, REPLAY_LENGTH).filter(|_| shows_input) {
            Some(command) => format!("Replay: {command}\n"),
            None if wording.is_saved => {
                "The saved files hold this input and a page that replays it.\n".into()
            }
            None => "Add --save DIR to get this input and a page that replays it.\n".into(),
        }
}

/// The rows of the true chase that matter.
fn true_chase(diagnosis: &Diagnosis, findings: &[&Finding], room: usize) -> String {
    let trial = diagnosis.trial();
    let trace = Trace::new(trial.maze(), &Rules::default());
    let mut table = Vec::new();
    chase_table::write_steps(&mut table, &trace).expect("memory takes any text");
    let table = String::from_utf8_lossy(&table);
    let rows: Vec<&str> = table.trim_end().lines().collect();

    // Where the condition is first met, where the solution stopped, and then the steps around them.
    let stop = trial.reading.said[trial.case()].map_or(0, |said| said.step).min(trace.step());
    let first = findings.iter().find_map(|finding| match finding.kind {
        Kind::Condition(Condition { when: When::Event(event), .. }) => {
            event.time(trial.maze(), trace.ending.outcome)
        }
        _ => None,
    });
    let first = first.unwrap_or(0);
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
