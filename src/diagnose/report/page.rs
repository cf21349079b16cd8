//! A report for pages, which hold both languages.

use serde_json::json;

use super::Hints;
use super::exhibit::exhibit;
use super::text::SCREEN_LINES;
use crate::diagnose::Report;
use crate::diagnose::finding::{Finding, Kind, Note, Saved};
use crate::diagnose::judge::Trial;
use crate::rules::trace::page::Page;
use crate::text::{Locale, Text};

impl Report {
    /// What the web page shows, as JSON.
    pub fn for_page(&self) -> String {
        let finding = |finding: &Finding| {
            let (rule, fix) = (finding.mistake().map(|mistake| mistake.rule), finding.fix());
            let told = finding.told();
            let text = match finding.kind {
                // The page has one suite, and no flags.
                Kind::Saved(Saved::OtherSeed) => text!(
                    "This is the output for another input. Run your program on the suite.in from \
                     this page.",
                    "这是另一份输入的输出。请用本页的 suite.in 运行你的程序。"
                ),
                _ => told.whole(),
            };
            json!({"part": told.part.title(), "text": text, "rule": rule, "fix": fix})
        };
        let diagnosis = self.diagnosis.as_ref();
        let example = diagnosis.map(|diagnosis| &diagnosis.example).filter(|_| self.has_exhibit());
        let trial =
            example.map(|example| &example.trial).filter(|trial| !trial.wrong_cases().is_empty());
        // A browser does not draw Chinese exactly two columns wide, so the page lines these up itself.
        let shown =
            |example| Locale::ALL.map(|locale| exhibit(example, self.case, SCREEN_LINES, locale));
        let (verdict, name) = match self.refusal() {
            Some(refusal) => (None, refusal),
            None => (Some(self.grade.names().0), self.grade.names().1),
        };
        let summary = self.explanation().into_iter().chain(self.notes.iter().map(Note::text));
        let page = json!({
            "verdict": verdict,
            "name": name,
            "cases": self.cases,
            "findings": Vec::from_iter(self.findings().into_iter().map(finding)),
            "summary": Text::joined(summary),
            "rules": diagnosis.and_then(|diagnosis| Some(diagnosis.rules()?.to_string())),
            "exhibit": example.map(shown),
            "files": example.map(|example| &example.failing().test).map(|test| {
                json!({"input": test.input(), "answer": test.answers(), "cases": test.mazes().len()})
            }),
            "maze": trial.map(|trial| trial.maze().to_string()),
            "said": trial.map(|trial| said(trial, trial.case())),
        });
        page.to_string()
    }

    /// The smallest failing input, its right answer and its replay page, each with the ending of
    /// its name. There are none for an accepted solution.
    pub fn files(&self, hints: Hints) -> Vec<(&'static str, String)> {
        let Some(diagnosis) = &self.diagnosis else { return Vec::new() };
        let rules = diagnosis.rules().filter(|_| hints >= Hints::Rule);
        let (trial, rules) = (diagnosis.trial(), rules.cloned().unwrap_or_default());
        let mut page = Page::new(text!("the smallest failing input", "最小的出错输入"));
        for (at, maze) in trial.test.mazes().iter().enumerate() {
            // What does not fit on a page is still in the input file.
            if page.add(at as u64 + 1, maze, &rules, Some(said(trial, at))).is_err() {
                break;
            }
        }
        let test = &diagnosis.example.failing().test;
        let mut files = vec![("in", test.input().to_owned()), ("ans", test.answers())];
        files.extend((!page.is_empty()).then(|| ("html", page.html())));
        files
    }
}

fn said(trial: &Trial, at: usize) -> Text {
    let (right, verdict) = (trial.right()[at], trial.grade.names().1);
    match trial.reading.said.get(at).copied().flatten() {
        Some(said) if said == right => text!(
            "Your program said \"{said}\" That is right.",
            "你的程序输出了「{said}」，这是对的。"
        ),
        Some(said) => text!(
            "Your program said \"{said}\" The right answer is \"{right}\"",
            "你的程序输出了「{said}」，正确答案是「{right}」。"
        ),
        None => text!(
            "Your program gave no answer that a judge can read: {verdict}.",
            "你的程序没有给出评测机能识别的答案：{verdict}。"
        ),
    }
}
