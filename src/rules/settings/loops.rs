//! Settings for the loop test.

use itertools::{Itertools, iproduct};

use super::{Parameter, Values};
use crate::problem::chase::State;
use crate::problem::outcome::Verdict;
use crate::rules::loop_test::{Clock, Comparison, Packing, Reported};
use crate::rules::{FindingCode, Part};
use crate::text::{SAYA, STEP, TREASURE, Text, counted};

const STATE: Text = Text::fixed(
    "A loop is a repeat of Saya's cell, the treasure's cell and the time mod 4.",
    "Saya 的位置、宝藏的位置和时刻 mod 4 三项同时重复，才是循环。",
);

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "loop-step",
        code: FindingCode::LoopStep,
        part: Part::Loop,
        rule: Text::fixed(
            "\"Impossible\" names the time at which a state comes for the second time.",
            "`Impossible` 后面的步数，是状态第二次出现的时刻。",
        ),
        fix: Text::fixed(
            "Stop at the first repeat, and print the current time.",
            "第一次重复时就停下，输出当前的时刻。",
        ),
        pattern: None,
        values: loop_steps,
    },
    Parameter {
        name: "loop-field",
        code: FindingCode::StateFields,
        part: Part::Loop,
        rule: STATE,
        fix: Text::fixed(
            "Store all four coordinates, and compare each with its own, for equality.",
            "四个坐标都要记录，并逐个判断是否与对应的坐标相等。",
        ),
        pattern: Some(Text::fixed(
            "saya-row, saya-column, treasure-row or treasure-column, with ignored, unstored, \
             at-least, at-most, above, below, unequal, or the coordinate that it is compared \
             with, such as saya-row:ignored; saya or treasure with ignored; and saya, treasure or \
             cells with either",
            "saya-row、saya-column、treasure-row、treasure-column，加上 ignored、unstored、\
             at-least、at-most、above、below、unequal 或与之比较的坐标，例如 \
             saya-row:ignored；saya、treasure 加上 ignored；以及 saya、treasure、cells 加上 either",
        )),
        values: loop_fields,
    },
    Parameter {
        name: "loop-time",
        code: FindingCode::StateTime,
        part: Part::Loop,
        rule: STATE,
        fix: Text::fixed(
            "The marks repeat every 4 steps: let t mod 4 count in the key and its comparison.",
            "标记每 4 步复原：t mod 4 也要参与键的计算和比较。",
        ),
        pattern: Some(Text::fixed(
            "what stands for the 4: a number up to 16, or quarter for t / 4. Add :read or \
             :stored if it stands in one place only; or, up to 8, :start or :stride for a \
             scan of the earlier times",
            "代替 4 的数：不超过 16，或用 quarter 表示 t / 4。只有一处写错时加上 :read 或 \
             :stored；逐个扫描之前的时刻时（不超过 8）加上 :start 或 :stride",
        )),
        values: loop_times,
    },
    Parameter {
        name: "loop-key",
        code: FindingCode::KeyCollides,
        part: Part::Loop,
        rule: STATE,
        fix: Text::fixed(
            "Use the five numbers themselves as the key, or give each room for 31 values.",
            "直接用这五个数作为键；要压成一个数，就给每个坐标留出 31 个取值。",
        ),
        pattern: Some(Text::fixed(
            "digits-from-0, digits-from-1, or the weights of a usual packing of Saya's row \
             and column and the treasure's, such as 1000:100:10:1",
            "digits-from-0、digits-from-1，或常见压缩方式中 Saya 的行、列和宝藏的行、\
             列的权重，例如 1000:100:10:1",
        )),
        values: loop_keys,
    },
    Parameter {
        name: "loop-memory",
        code: FindingCode::ForgetsStates,
        part: Part::Loop,
        rule: Text::fixed(
            "A repeat of any earlier state, from time 0 on, is a loop.",
            "与时刻 0 以来的任何一个状态重复，都是循环。",
        ),
        fix: Text::fixed(
            "Keep a set of (Saya's cell, treasure's cell, t mod 4) for all times, and stop at the \
             first repeat.",
            "用集合记录每个时刻的（Saya 的位置，宝藏的位置，t mod 4），第一次重复时就停下。",
        ),
        pattern: Some(Text::fixed(
            "none, from:T up to 12, until:T up to 96, or last:K for a multiple of 4 up to 96",
            "none、from:T（不超过 12）、until:T（不超过 96），或 last:K（4 的倍数，不超过 96）",
        )),
        values: loop_memories,
    },
    Parameter {
        name: "loop-says",
        code: FindingCode::LoopCalledCatch,
        part: Part::Loop,
        rule: Text::fixed(
            "A chase that repeats a state is \"Impossible\".",
            "状态重复时，结果是 `Impossible`。",
        ),
        fix: Text::fixed(
            "Keep the two endings apart, and print \"Impossible\" for a repeat.",
            "把两种结局区分开，重复时输出 `Impossible`。",
        ),
        pattern: None,
        values: |values| {
            let mistake = Text::fixed(
                "It finds each loop, but prints \"Get the treasure!\" for it.",
                "循环都找到了，输出的却是 `Get the treasure!`",
            );
            values.add("caught", mistake, |rules| rules.ending.repeat.says = Verdict::Caught);
        },
    },
    Parameter {
        name: "loop-first",
        code: FindingCode::LoopBeforeCatch,
        part: Part::Loop,
        rule: Text::fixed(
            "At each time, a catch counts before a repeat.",
            "每个时刻，抓到都优先于重复。",
        ),
        fix: Text::fixed("Test for the catch first.", "先判断抓到。"),
        pattern: None,
        values: |values| {
            let mistake = Text::fixed(
                "It looks for a repeat before it looks for a catch.",
                "先判重，后判断抓到，顺序反了。",
            );
            values.add("yes", mistake, |rules| rules.ending.repeat.before_catch = true);
        },
    },
];

/// The value's name, the comparison, and how it reads between two numbers.
pub(super) const COMPARISONS: [(&str, Comparison, Text); 5] = [
    ("at-least", Comparison([false, true, true]), Text::fixed("at least", "不小于")),
    ("at-most", Comparison([true, true, false]), Text::fixed("at most", "不大于")),
    ("above", Comparison([false, false, true]), Text::fixed("greater than", "大于")),
    ("below", Comparison([true, false, false]), Text::fixed("less than", "小于")),
    ("unequal", Comparison([true, false, true]), Text::fixed("different from", "不等于")),
];

pub(super) fn shifted(shift: i64) -> Text {
    let steps =
        if shift.abs() == 1 { text!("one step", "1 步") } else { counted(shift.abs(), STEP) };
    let way = if shift < 0 { text!("early", "少") } else { text!("late", "多") };
    text!("{steps} {way}", "{way}了 {steps}")
}

fn loop_steps(values: &mut Values) {
    let mut add = |value: &str, reported: Reported, mistake: Text| {
        let is_first = matches!(reported, Reported::FirstVisit(_));
        values.code = if is_first { FindingCode::FirstVisitStep } else { FindingCode::LoopStep };
        values.add(value, mistake, move |rules| rules.ending.repeat.reports = reported);
    };
    let instead = |what: Text| {
        text!(
            "It prints {what}, not the step of the repeat.",
            "输出的是{what}，而不是重复时的步数。"
        )
    };
    let first = text!("the step of the first visit", "状态第一次出现的步数");
    add("first", Reported::FirstVisit(0), instead(first.clone()));
    add("length", Reported::Length, instead(text!("the length of the loop", "循环的长度")));
    for shift in [1, -1] {
        let what = text!("{first}, {}", "{first}（还{}）", shifted(shift));
        add(&format!("first{shift:+}"), Reported::FirstVisit(shift), instead(what));
    }
    for shift in -4..=4 {
        let mistake = text!("It reports a repeat {}.", "重复时输出的步数{}。", shifted(shift));
        add(&format!("{shift:+}"), Reported::Repeat(shift), mistake);
    }
    let mistake =
        text!("It waits until a state comes for the third time.", "等到状态第三次出现才停下。");
    values.add("third-visit", mistake, |rules| rules.ending.repeat.visits = 2);
}

fn loop_fields(values: &mut Values) {
    for (name, who, fields) in [("saya", SAYA, 0..2), ("treasure", TREASURE, 2..4)] {
        let mistake = text!("It leaves {who} out of the state.", "{who}的位置没有放进状态里。");
        values.add(format!("{name}:ignored"), mistake, move |rules| {
            rules.ending.repeat.fields[fields.clone()].fill(Comparison::IGNORED)
        });
    }
    let groups: [(_, _, [&[usize]; 2]); 3] = [
        ("saya", text!("Saya's row or her column", "Saya 的行号和列号"), [&[0], &[1]]),
        ("treasure", text!("the treasure's row or its column", "宝藏的行号和列号"), [&[2], &[3]]),
        (
            "cells",
            text!("Saya's cell or the treasure's", "Saya 的位置和宝藏的位置"),
            [&[0, 1], &[2, 3]],
        ),
    ];
    for (name, words, groups) in groups {
        let mistake = text!(
            "Its loop test asks only that {words} is the same, not both.",
            "判重时，{words}只要有一个相同就算重复，其实两个都要相同。"
        );
        values.add(format!("{name}:either"), mistake, move |rules| {
            rules.ending.repeat.either = Some(groups);
            for at in groups.concat() {
                rules.ending.repeat.fields[at] = Comparison::IGNORED;
            }
        });
    }
    let names = ["saya-row", "saya-column", "treasure-row", "treasure-column"];
    for (at, (field, words)) in names.into_iter().zip(State::COORDINATES).enumerate() {
        let mistake = text!("It leaves {words} out of the state.", "{words}没有放进状态里。");
        values.add(format!("{field}:ignored"), mistake, move |rules| {
            rules.ending.repeat.fields[at] = Comparison::IGNORED
        });
        let mistake = text!(
            "Its loop test compares {words} with a value that is never stored.",
            "判重时，{words}是和一个从未记录过的值比较的。"
        );
        values.add(format!("{field}:unstored"), mistake, move |rules| {
            rules.ending.repeat.stored[at] = None
        });
        for (other, name) in names.into_iter().enumerate() {
            let mistake = text!(
                "Its loop test compares {words} now with {} then.",
                "判重时比错了对象：{words}（现在）对{}（之前）。",
                State::COORDINATES[other]
            );
            values.add(format!("{field}:{name}"), mistake, move |rules| {
                rules.ending.repeat.stored[at] = Some(other)
            });
        }
        for (name, comparison, how) in COMPARISONS {
            let mistake = text!(
                "Its loop test asks that {words} is {how} the stored one, not equal to it.",
                "判重的条件写成了：{words}{how}记录的值。应该是相等。"
            );
            values.add(format!("{field}:{name}"), mistake, move |rules| {
                rules.ending.repeat.fields[at] = comparison
            });
        }
    }
}

fn loop_keys(values: &mut Values) {
    let even = (1..30).map(|base| (base, base * base));
    let cells = iproduct!([10, 16, 20, 29, 30, 31, 32, 100], [1, 100, 256, 512, 900, 1000]);
    let cramped = even.chain(cells).filter(|&(width, room)| width < 30 || room < 30 * width);
    let orders = |(width, room)| {
        let [a, b, c, d] = [width * room, room, width, 1];
        [[a, b, c, d], [c, d, a, b], [b, a, d, c], [d, c, b, a]]
    };
    for weights @ [a, b, c, d] in cramped.flat_map(orders).unique() {
        let mistake = text!(
            "Its key collides: it acts like {a}*row + {b}*column for Saya, plus {c}*row + \
             {d}*column for the treasure.",
            "状态的键有冲突：它相当于 Saya 的 {a}*行 + {b}*列，再加上宝藏的 {c}*行 + {d}*列。"
        );
        values.add(format!("{a}:{b}:{c}:{d}"), mistake, move |rules| {
            rules.ending.repeat.packing = Packing::Weighted(weights)
        });
    }
    for first in [0, 1] {
        let mistake = text!(
            "Its key collides: it joins the numbers as text, so 1, 12 reads like 11, 2.",
            "状态的键有冲突：数字直接拼成了字符串，1、12 和 11、2 就分不清了。"
        );
        values.add(format!("digits-from-{first}"), mistake, move |rules| {
            rules.ending.repeat.packing = Packing::Joined(first)
        });
    }
}

fn loop_memories(values: &mut Values) {
    for from in 1..=12 {
        let mistake = match from {
            1 => text!("It does not remember the state at time 0.", "没有记录时刻 0 的状态。"),
            _ => text!(
                "It does not remember the states before time {from}.",
                "没有记录时刻 {from} 之前的状态。"
            ),
        };
        values
            .add(format!("from:{from}"), mistake, move |rules| rules.ending.repeat.stores.0 = from);
    }
    for until in 0..=96 {
        let mistake = text!(
            "It remembers no state after time {until}.",
            "时刻 {until} 之后就不再记录状态了。"
        );
        values.add(format!("until:{until}"), mistake, move |rules| {
            rules.ending.repeat.stores.1 = until
        });
    }
    for reach in (4..=96).step_by(4) {
        let mistake = text!(
            "It finds only loops of up to {reach} steps.",
            "只能发现不超过 {reach} 步的循环。"
        );
        values
            .add(format!("last:{reach}"), mistake, move |rules| rules.ending.repeat.reach = reach);
    }
    values.code = FindingCode::NeverImpossible;
    let mistake = text!("It never says \"Impossible\".", "从不输出 `Impossible`。");
    values.add("none", mistake, |rules| rules.ending.repeat.is_on = false);
}

fn loop_times(values: &mut Values) {
    let clocks = (1..=16)
        .map(|period| (period.to_string(), format!("t mod {period}"), Clock::Modulo(period)));
    for (name, words, clock) in clocks.chain([("quarter".into(), "t / 4".into(), Clock::Quarter)]) {
        let right = Clock::Modulo(4);
        let mut add = |place: &str, clocks: [Clock; 2], mistake: Text| {
            let value = format!("{name}{place}");
            values.add(value, mistake, move |rules| rules.ending.repeat.clocks = clocks);
        };
        let mistake = match clock {
            Clock::Modulo(1) => {
                text!("It leaves the time mod 4 out of the state.", "状态里漏掉了时刻 mod 4。")
            }
            _ => text!(
                "Its state holds {words}, not t mod 4.",
                "状态里存的是 {words}，而不是 t mod 4。"
            ),
        };
        add("", [clock; 2], mistake);
        let mixed = |stored: &str, read: &str| {
            text!(
                "It stores a state under {stored}, but looks for it under {read}.",
                "记录状态时用 {stored}，查找时却用 {read}。"
            )
        };
        add(":read", [clock, right], mixed("t mod 4", &words));
        add(":stored", [right, clock], mixed(&words, "t mod 4"));
        if matches!(clock, Clock::Modulo(..=8) | Clock::Quarter) && clock != right {
            let mut scan = |value: String, start: &str, scan: (Clock, u64)| {
                let mistake = text!(
                    "It looks only at the earlier times from {start} on, in steps of {}.",
                    "判重时只从时刻 {start} 开始，每 {} 步比较一次。",
                    scan.1
                );
                values.add(value, mistake, move |rules| {
                    (rules.ending.repeat.clocks, rules.ending.repeat.scan) =
                        ([Clock::Modulo(1); 2], Some(scan));
                });
            };
            scan(format!("{name}:start"), &words, (clock, 4));
            if let Clock::Modulo(stride) = clock {
                scan(format!("{name}:stride"), "t mod 4", (right, stride));
            }
        }
    }
}
