//! The review lesson: one page for a projector, with a screen for each mistake.

use itertools::Itertools;
use serde_json::{Value, json};

use super::summary::{Subject, Topic};
use crate::coach::class::Results;
use crate::diagnose::report::exhibit::exhibit;
use crate::rules::trace::page::Page;
use crate::rules::trace::viewer;
use crate::rules::{FindingCode, Part};
use crate::text::{Locale, Text, visible};
use crate::{Maze, Rules, Test};

/// The lines that an input and its outputs may take.
const EXHIBIT_LINES: usize = 12;

impl Results {
    /// `tests` are searched for small mazes too.
    pub(crate) fn lesson(&self, tests: &[Test]) -> String {
        let name = |&at: &usize| visible(self.class.students[at].name.as_bytes());
        let screen = |topic: &Topic| {
            let students = Vec::from_iter(topic.students.iter().map(name));
            let is_vague = matches!(topic.subject, Subject::Part(_));
            json!({"title": topic.title(), "students": students, "isVague": is_vague, "lesson": taught(topic, tests)})
        };
        let topics = Vec::from_iter(self.topics().iter().map(screen));
        let data = json!({"passed": self.passed(), "topics": topics});
        let parts =
            [include_str!("lesson.html"), include_str!("lesson.css"), include_str!("lesson.js")];
        viewer::document(parts, &data.to_string())
    }
}

fn taught(topic: &Topic, tests: &[Test]) -> Option<Value> {
    let &(finding, _) = topic.findings.first()?;
    let (told, mistake) = (finding.told(), finding.evident_mistake());
    // The title has said the first sentence, and what follows that is advice.
    let rest = |locale| told.text.get(locale).strip_prefix(told.brief.get(locale));
    let advice = rest(Locale::English)
        .map(|_| Text::by(|locale| rest(locale).unwrap_or_default().trim().into()));
    let room = text!(
        "Give each array room for N = 30, and test an index before it is used.",
        "每个数组都要按 N = 30 开够，下标先判断再使用。"
    );
    let (more, fix) = match (finding.fix(), advice) {
        (Some(fix), advice) => (advice.unwrap_or(told.text), fix),
        (None, Some(advice)) => (Text::default(), advice),
        (None, None) => (told.text, room.when(finding.code() == FindingCode::OutOfBounds)),
    };

    // A report's input is chosen to show its first finding.
    let shows_it =
        topic.findings.iter().filter(|(own, report)| own.code() == report.findings()[0].code());
    let examples = shows_it.filter_map(|(_, report)| Some(&report.diagnosis.as_ref()?.example));
    let example = examples.clone().min_by_key(|own| own.trial.test.input().len());
    let rules = mistake.and_then(|mistake| Rules::of([mistake]).ok());
    let tests = examples.map(|own| &own.trial.test).chain(tests);
    let chase = match &rules {
        Some(rules) => smallest(tests, rules).and_then(|maze| chase(maze, rules, None)),
        None if ![Part::Input, Part::Output].contains(&told.part) => example.and_then(|own| {
            own.trial.test.mazes().iter().exactly_one().ok()?;
            let said = own.trial.reading.said.get(own.trial.case()).copied().flatten()?;
            let words = text!(
                "Only the true chase is drawn. One program said \"{said}\"",
                "这里只画了正确的追赶。有一份程序输出了「{said}」。"
            );
            chase(own.trial.maze(), &Rules::default(), Some(words))
        }),
        None => None,
    };
    let shown = |own| Locale::ALL.map(|locale| exhibit(own, None, EXHIBIT_LINES, locale));
    let example = example.filter(|own| chase.is_none() && !own.blames_no_input());
    let rule = mistake.map_or_else(|| rule(told.part), |mistake| mistake.rule.clone());
    Some(
        json!({"more": more, "rule": rule, "fix": fix, "chase": chase, "exhibit": example.map(shown)}),
    )
}

/// The smallest maze that these rules get wrong, with the shortest chase.
fn smallest<'a>(tests: impl Iterator<Item = &'a Test>, rules: &Rules) -> Option<&'a Maze> {
    let mut cases = Vec::from_iter(tests.flat_map(|test| test.mazes().iter().zip(test.outcomes())));
    cases.sort_by_key(|(maze, right)| (maze.size(), right.step));
    cases.into_iter().map(|(maze, _)| maze).find(|maze| rules.is_wrong_on(maze))
}

fn chase(maze: &Maze, rules: &Rules, said: Option<Text>) -> Option<Page> {
    let mut page = Page::new(Text::default());
    page.add(1, maze, rules, said).is_ok().then_some(page)
}

/// For a finding that has no rule of its own.
fn rule(part: Part) -> Text {
    match part {
        Part::Input => text!(
            "Each case is N, and N rows of N letters. Blank lines may come between cases, and a 0 ends the input.",
            "每组数据是 N 和 N 行、每行 N 个字母。两组之间可能有空行，0 表示输入结束。"
        ),
        Part::Output => text!(
            "Each case gets `Case k:`, its answer and one blank line, exactly as the statement spells them.",
            "每组输出 `Case k:`、答案和一个空行，拼写要和题面完全一致。"
        ),
        Part::Moves => text!(
            "Saya drifts, then walks; the treasure drifts; then every mark turns E → W → S → N.",
            "Saya 先漂移再行走，然后宝藏漂移，最后所有标记按 E → W → S → N 转动。"
        ),
        Part::Catch => text!(
            "It is a catch if both are on one cell at the start, or after a whole step.",
            "一开始或整步走完时两者在同一个格子，才算抓到。"
        ),
        Part::Loop => text!(
            "The chase is impossible once both cells and t mod 4 come back together.",
            "两者的位置和 t mod 4 同时重复时，就不可能抓到。"
        ),
        Part::Limit => text!(
            "A catch or a repeat at step 100 counts. After that, the answer is `Not sure.`",
            "第 100 步的抓到或重复也算数，之后输出 `Not sure.`"
        ),
        Part::BetweenCases => text!(
            "An input has many cases, and each starts afresh.",
            "一份输入有多组数据，每组都从头开始。"
        ),
        Part::Memory | Part::Time | Part::Crash | Part::Code => text!(
            "The program has to end well on any maze up to N = 30, and any chase of up to 100 steps.",
            "对 N 不超过 30 的任何迷宫、不超过 100 步的任何追赶，程序都要正常结束。"
        ),
    }
}
