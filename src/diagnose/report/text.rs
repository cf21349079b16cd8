//! The report of a check in words: the findings first, and all on one screen.

use std::collections::BTreeSet;

use super::exhibit::{exhibit, indented, quoted, tail};
use super::{Hints, megabytes};
use crate::Rules;
use crate::diagnose::finding::{Condition, Finding, Kind, Note, Saved, Strength, When, on_line};
use crate::diagnose::judge::{Grade, Start};
use crate::diagnose::{Diagnosis, Report};
use crate::rules::Part;
use crate::rules::trace::{Trace, table};
use crate::text::{CASE, Locale, TEST, Text, amount, counted, padded, width};

pub(super) const SCREEN_LINES: usize = 24;

/// The findings leave this many lines for the verdict, the failing input and the way on.
const OTHER_LINES: usize = 11;

/// A replay command may take two lines of the screen. The program's name is not counted.
const REPLAY_LENGTH: usize = 141;

/// What the text of a report depends on, beside the report.
#[derive(Clone, Copy)]
pub struct Wording {
    pub locale: Locale,
    pub hints: Hints,
    /// How the reader starts `fairytale`.
    pub program: &'static str,
    /// The line of code that would make the solution log its chase.
    pub log_line: &'static str,
    /// Whether to leave out later findings, a long input and rows of the chase, to fit one screen.
    pub fits_screen: bool,
    pub saving: Saving,
}

/// How the reader gets the files of the failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Done,
    ByOption,
    /// This command has no such option.
    ByCheck,
}

impl Report {
    /// How well rules explain the answers, if any do.
    pub(super) fn explanation(&self) -> Option<Text> {
        let diagnosis = self.diagnosis.as_ref()?;
        let (rules, rivals) = (diagnosis.rules()?, &diagnosis.fits.rivals);
        if let Some(rival) = rivals.first() {
            let mistakes =
                |rules: &Rules| Text::joined(rules.mistakes().iter().map(|mistake| &mistake.words));
            let (count, one, other) = (rivals.len() + 1, mistakes(rules), mistakes(rival));
            return Some(text!(
                "{count} causes explain every answer, and these mazes do not tell them apart. \
                 One: {one} Another: {other}",
                "有 {count} 种错误都会得出这些答案，凭这些迷宫无法区分。其一：{one}其二：\
                 {other}"
            ));
        }
        let has_count = |finding: &&Finding| {
            matches!(finding.kind, Kind::Condition(_) | Kind::Saved(Saved::CutOff { .. }))
        };
        let wrong = amount(diagnosis.wrong, text!("wrong one", "个错误答案"));
        let count =
            text!(", with {wrong}", "，包括 {wrong}").when(!self.findings().iter().any(has_count));
        Some(text!(
            "This explains every answer{count}.",
            "照这个错误算，答案和程序完全一样{count}。"
        ))
    }

    /// All that follows the abbreviation of the verdict.
    pub fn text(&self, wording: Wording) -> String {
        let locale = wording.locale;
        // For a source, a last line says how to get a patch.
        let screen = SCREEN_LINES - usize::from(!self.source.is_empty());
        let lines = if wording.fits_screen { screen } else { 5 * SCREEN_LINES };
        let note = |note: &Note| locale.paragraph(locale.pick("Note: ", "注意："), &note.text());
        // That a saved file is no whole output is no hint about the solution.
        let tells_all =
            wording.hints >= Hints::Rule || self.diagnosis.is_some() && !self.has_exhibit();
        let notes: String = self.notes.iter().filter(|_| tells_all).map(note).collect();
        let verdict = self.verdict(tells_all).get(locale).to_owned();
        if let Some(errors) = &self.compiler_errors {
            let errors = Vec::from_iter(errors.get(locale).trim_end().lines().map(str::as_bytes));
            let room = lines.saturating_sub(6 + notes.lines().count()).max(4);
            let more = if errors.len() > room { "  ...\n" } else { "" };
            let gap = if notes.is_empty() { "" } else { "\n" };
            return format!(
                "{verdict}\n\n{}{more}{gap}{notes}",
                indented(&errors[..errors.len().min(room)])
            );
        }
        let Some(diagnosis) = &self.diagnosis else { return format!("{verdict}\n{notes}") };
        let (example, findings) = (&diagnosis.example, self.findings());
        let room = lines - OTHER_LINES - notes.lines().count().min(6);
        let opening = match wording.hints {
            _ if tells_all => format!("{verdict}\n\n{}{notes}", self.told(room, locale)),
            Hints::Part => format!("{verdict}\n\n{}", locale.paragraph("", &self.parts())),
            _ => format!("{verdict}\n"),
        };
        let room = |used: &[&str]| {
            lines.saturating_sub(used.iter().map(|text| text.lines().count()).sum())
        };

        let run = &example.trial.run;
        let is_unplaced = self.grade == Grade::RuntimeError && findings[0].line.is_none();
        let heading = locale.pick("Its standard error ends:", "标准错误的最后几行：");
        let stderr = match tells_all && is_unplaced && !run.stderr.is_empty() {
            true => format!("{heading}\n{}", tail(&run.stderr)),
            false => String::new(),
        };
        if example.blames_no_input() || !self.has_exhibit() {
            return opening + &stderr;
        }
        let part = findings[0].part();
        let is_unexplained = tells_all
            && findings[0].strength() == Strength::Inferred
            && example.trial.symptom() == (Grade::WrongAnswer, None)
            && !findings.iter().any(|finding| matches!(finding.kind, Kind::Log(_)));
        let hint = self.log_hint(wording.log_line).when(is_unexplained);
        let closing = |shows_input| {
            hint.get(locale).to_owned() + &replay(diagnosis, part, shows_input, wording)
        };
        let used = [&opening, &stderr, &closing(true), "\n\n"];
        let exhibit = exhibit(example, self.case, room(&used), locale);
        let (shown, closing) = (exhibit.text(), closing(exhibit.is_whole));
        let room = room(&[&opening, &shown, &stderr, &closing, "\n\n"]);
        let table = match is_unexplained && part == Part::Moves {
            true => true_chase(diagnosis, &findings, room, locale),
            false => String::new(),
        };
        format!("{opening}\n{shown}\n{stderr}{table}{closing}")
    }

    /// The first line. The name of a test says what it is aimed at.
    fn verdict(&self, names_a_test: bool) -> Text {
        if let Some(refusal) = self.refusal() {
            return text!("{refusal}.", "{refusal}。");
        }
        let (name, tests) = (self.grade.names().1, counted(self.tests, TEST));
        let memory = self.memory.map(megabytes);
        let Some(Diagnosis { example, .. }) = &self.diagnosis else {
            let cases = counted(self.cases, CASE);
            let memory =
                memory.map(|most| text!(" and {most} MB", "、{most} MB")).unwrap_or_default();
            return match self.cpu.or(self.slowest).map(|time| time.as_secs_f64()) {
                _ if self.compiler_errors.is_some() => {
                    text!("{name}. The compiler says:", "{name}。编译器的输出：")
                }
                Some(time) => text!(
                    "{name} on {cases} in {tests}; a run took at most {time:.3} s{memory}.",
                    "{name}。共 {tests}、{cases}，单次运行最多用了 {time:.3} 秒{memory}。"
                ),
                None => text!(
                    "{name} on {cases}. Time and memory were not measured.",
                    "{name}。共 {cases}，未测量时间和内存。"
                ),
            };
        };
        let place = match self.failed.as_slice() {
            // A slow start may stay within the limit when there is no case to solve.
            _ if example.blames_no_input() && !matches!(example.start, Start::Slow(_)) => {
                text!("even on an input with no case", "，即使输入里一组数据也没有")
            }
            [_] if self.slowest.is_none() => text!("in this output", ""),
            [test] if names_a_test => text!("on {test}", "（测试点 {test}）"),
            failed => text!("on {} of {tests}", "，{tests}中有 {} 个未通过", failed.len()),
        };
        let peak = memory.filter(|_| self.grade == Grade::MemoryLimit);
        let peak =
            peak.map(|peak| text!(", at {peak} MB", "，用到了 {peak} MB")).unwrap_or_default();
        text!("{name} {place}{peak}.", "{name}{place}{peak}。")
    }

    fn log_hint(&self, line: &str) -> Text {
        let then = match self.slowest {
            Some(_) => text!("check again", "重新检查"),
            None => text!("then replay", "对照回放"),
        };
        text!(
            "To compare steps, add this where one starts, with your own names; {then}:\n  {line}\n",
            "想逐步比较，请在每步开头加上这一行（变量名换成你自己的），然后{then}：\n  {line}\n"
        )
    }

    /// The mistakes with their fixes, and then the evidence. As much as fits in `room` lines, but always
    /// the first mistake, every exact one, what a saved file lacks, and the `explanation`.
    fn told(&self, room: usize, locale: Locale) -> String {
        let (findings, explanation) = (self.findings(), self.explanation());
        let is_single = findings.iter().filter(|finding| finding.mistake().is_some()).count() == 1;
        let (mut mistakes, mut evidence, mut last_part) =
            (String::new(), Vec::from_iter(explanation), None);
        let label = locale.pick("Evidence: ", "依据：");
        let whole = |mistakes: &str, evidence: &[Text]| match evidence {
            [] => mistakes.to_owned(),
            _ => mistakes.to_owned() + &locale.paragraph(label, &Text::joined(evidence)),
        };
        for finding in findings {
            let (told, mut more, mut more_evidence) =
                (finding.told(), mistakes.clone(), evidence.clone());
            let is_about_the_file = matches!(finding.kind, Kind::Saved(_));
            if told.strength == Strength::Supporting {
                more_evidence.push(told.text);
            } else {
                let label = text!("{}: ", "{}：", told.part.title());
                let indent = padded("", width(label.get(locale)));
                let label = if last_part == Some(told.part) { &indent } else { label.get(locale) };
                // Several mistakes leave no room for the causes of each.
                let is_brief = (finding.mistake().is_some() && !is_single)
                    || (is_about_the_file && last_part.is_some());
                let text = if is_brief { told.brief } else { told.text };
                more += &locale.paragraph(label, &on_line(finding.line, text));
                let quote = finding.line.filter(|_| last_part.is_none());
                let quote = quote.and_then(|line| quoted(&self.source, line));
                more.extend(quote.map(|line| indent.clone() + &line));
                let below =
                    |label: &str, text: &Text| locale.paragraph(&(indent.clone() + label), text);
                more.extend(finding.fix().map(|fix| below(locale.pick("Fix:  ", "改法："), &fix)));
                let rule = finding.mistake().filter(|_| is_single).map(|mistake| mistake.rule);
                more.extend(rule.map(|rule| below(locale.pick("Rule: ", "规则："), rule)));
                more_evidence.extend(told.evidence);
            }
            let is_needed = last_part.is_none() || finding.mistake().is_some() || is_about_the_file;
            if is_needed || whole(&more, &more_evidence).lines().count() <= room {
                (mistakes, evidence, last_part) = (more, more_evidence, Some(told.part));
            }
        }
        whole(&mistakes, &evidence)
    }
}

/// `part` is the one at fault.
fn replay(diagnosis: &Diagnosis, part: Part, shows_input: bool, wording: Wording) -> String {
    let (locale, rules) =
        (wording.locale, diagnosis.rules().filter(|_| wording.hints >= Hints::Rule));
    let parting = diagnosis.parting().filter(|_| rules.is_some() && part == Part::Moves);
    let parting = parting.map_or(String::new(), |parting| locale.paragraph("", &parting.sentence));
    let longest = REPLAY_LENGTH + wording.program.len();
    let way_on = match diagnosis.replay(wording.program, rules, longest).filter(|_| shows_input) {
        Some(command) => text!("Replay: {command}", "回放：{command}"),
        None if wording.saving == Saving::Done => text!(
            "The saved files hold this input and a page that replays it.",
            "保存的文件里有这份输入和它的回放网页。"
        ),
        None if wording.saving == Saving::ByCheck => text!(
            "`check --save DIR` gives this input and a page that replays it.",
            "用 `check --save 文件夹` 可以得到这份输入和它的回放网页。"
        ),
        None => text!(
            "Add --save DIR to get this input and a page that replays it.",
            "加上 --save 文件夹，可以得到这份输入和它的回放网页。"
        ),
    };
    format!("{parting}{}\n", way_on.get(locale))
}

/// The rows of the true chase that matter.
fn true_chase(diagnosis: &Diagnosis, findings: &[&Finding], room: usize, locale: Locale) -> String {
    let trial = diagnosis.trial();
    let trace = Trace::new(trial.maze(), &Rules::default());
    let mut table = Vec::new();
    table::write_steps(&mut table, &trace, trace.step(), locale).expect("memory takes any text");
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
            let follows = times.first() == Some(&time) || times.contains(&(time - 1));
            let gap = if follows { "" } else { " ...\n" };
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
