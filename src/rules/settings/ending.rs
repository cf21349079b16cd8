//! Settings for the catch and the step limit.

use super::loops::{COMPARISONS, shifted};
use super::{Parameter, Values};
use crate::problem::outcome::{StepLimit, Verdict};
use crate::rules::loop_test::Comparison;
use crate::rules::referee::NearMiss;
use crate::rules::{FindingCode, Part};
use crate::text::Text;

const CATCH: Text = Text::fixed(
    "A catch counts just when both share a cell as a time begins, from time 0 on.",
    "从时刻 0 起，当且仅当某个时刻开始时两者在同一个格子，才算抓到。",
);
const COMPARE: Text = Text::fixed(
    "As each step begins, the first too, test that the rows and the columns are equal.",
    "每一步开始时判断一次，第一步也不例外：行号相等，并且列号相等。",
);
const LIMIT: Text = Text::fixed(
    "A catch or a repeat counts up to and including step 100, and no later.",
    "第 100 步及以前的抓到和重复都算数，之后的不算。",
);
const AT_THE_LIMIT: Text = Text::fixed(
    "Test for both endings at t = 100, and only then say \"Not sure.\"",
    "t = 100 时先判断抓到和重复，都不是才输出 `Not sure.`",
);

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "catch",
        code: FindingCode::LooseCatchTest,
        part: Part::Catch,
        rule: CATCH,
        fix: COMPARE,
        pattern: None,
        values: catches,
    },
    Parameter {
        name: "catch-from",
        code: FindingCode::LateCatchTest,
        part: Part::Catch,
        rule: CATCH,
        fix: COMPARE,
        pattern: Some(Text::fixed("a time from 1 to 12", "1 到 12 的时刻")),
        values: |values| {
            for from in 1..=12 {
                let mistake = text!(
                    "It looks for a catch only from time {from} on.",
                    "从时刻 {from} 才开始判断抓到。"
                );
                values.add(from, mistake, move |rules| rules.ending.catch.from = from);
            }
        },
    },
    Parameter {
        name: "catch-step",
        code: FindingCode::CatchStep,
        part: Part::Catch,
        rule: Text::fixed(
            "The answer names the time at which both share a cell, counted from 0.",
            "答案是两者在同一个格子的时刻，从 0 开始数。",
        ),
        fix: Text::fixed(
            "Print the number of whole steps made so far.",
            "输出到目前为止完整走过的步数。",
        ),
        pattern: None,
        values: |values| {
            for shift in [1, -1] {
                let mistake =
                    text!("It reports a catch {}.", "抓到时输出的步数{}。", shifted(shift));
                values.add(format!("{shift:+}"), mistake, move |rules| {
                    rules.ending.catch.shift = shift
                });
            }
        },
    },
    Parameter {
        name: "limit",
        code: FindingCode::StepLimit,
        part: Part::Limit,
        rule: LIMIT,
        fix: AT_THE_LIMIT,
        pattern: Some(Text::fixed("a step up to 300, or none", "不超过 300 的步数，或 none")),
        values: |values| {
            let mistake = text!(
                "It plays on past step 100, until a catch or a loop.",
                "过了第 100 步还在模拟，直到抓到或重复。",
            );
            values.add("none", mistake, |rules| rules.ending.limit = Some(StepLimit::Unlimited));
            values.right.push("100".into());
            for step in (0..=300).filter(|&step| step != 100) {
                let gives_up = if step < 100 { "就放弃了" } else { "才放弃" };
                let mistake = text!("It gives up at step {step}.", "到第 {step} 步{gives_up}。");
                values.add(step, mistake, move |rules| {
                    rules.ending.limit = Some(StepLimit::At(step))
                });
            }
        },
    },
    Parameter {
        name: "at-limit",
        code: FindingCode::LastStep,
        part: Part::Limit,
        rule: LIMIT,
        fix: AT_THE_LIMIT,
        pattern: None,
        values: at_the_limit,
    },
];

fn catches(values: &mut Values) {
    let mut add = |value: &str, miss: NearMiss, when: Text| {
        let mistake = text!("It also counts a catch when {when}.", "{when}，也被算成了抓到。");
        values.add(value, mistake, move |rules| rules.ending.catch.also = Some(miss));
    };
    let when =
        text!("Saya drifts onto the treasure, before her walk", "Saya 行走之前漂移到了宝藏的格子");
    add("after-drift", NearMiss::AfterDrift, when);
    let when = text!("Saya and the treasure change places", "Saya 和宝藏互换了位置");
    add("swap", NearMiss::Swap, when);
    let when = text!("Saya stands next to the treasure", "Saya 和宝藏相邻");
    add("neighbours", NearMiss::Neighbours, when);
    let when = text!("only the rows or only the columns are equal", "只有行号相等或只有列号相等");
    add("row-or-column", NearMiss::RowOrColumn, when);
    let when =
        text!("Saya reaches the treasure before it drifts", "宝藏还没漂移时 Saya 走到了它的格子");
    add("after-walk", NearMiss::AfterWalk, when);

    let lines = [("row", text!("row", "行号")), ("column", text!("column", "列号"))];
    for (at, (field, line)) in lines.into_iter().enumerate() {
        let mistake =
            text!("Its catch test does not compare the {line}s.", "判断抓到时没有比较{line}。");
        values.add(format!("{field}:ignored"), mistake, move |rules| {
            rules.ending.catch.lines[at] = Comparison::IGNORED
        });
        for &(name, comparison, ref words) in &COMPARISONS[..2] {
            let mistake = text!(
                "Its catch test asks only that Saya's {line} is {words} the treasure's.",
                "判断抓到时，只要求 Saya 的{line}{words}宝藏的{line}。"
            );
            values.add(format!("{field}:{name}"), mistake, move |rules| {
                rules.ending.catch.lines[at] = comparison
            });
        }
    }
}

fn at_the_limit(values: &mut Values) {
    let mistake = text!("It does not look for a catch at the last step.", "最后一步没有判断抓到。");
    values.add("no-catch", mistake, |rules| rules.ending.catch.at_limit = false);
    let mistake = text!("It does not look for a repeat at the last step.", "最后一步没有判重。");
    values.add("no-loop", mistake, |rules| rules.ending.repeat.at_limit = false);
    for (verdict, words) in
        [(Verdict::Caught, "Get the treasure!"), (Verdict::Impossible, "Impossible")]
    {
        for (suffix, shift) in [("", 0), ("+1", 1)] {
            let mistake = text!(
                "At the limit it prints \"{words}\" instead of \"Not sure.\"",
                "到达步数上限时输出了 `{words}`，而不是 `Not sure.`"
            );
            values.add(format!("{}{suffix}", verdict.name()), mistake, move |rules| {
                rules.ending.gives_up = (verdict, shift)
            });
        }
    }
}
