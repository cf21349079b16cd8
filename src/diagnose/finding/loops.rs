//! Details of a wrong loop test.

use super::chase::as_if;
use super::{FindingCode, Label, Part, Strength, Told};
use crate::problem::chase::State;
use crate::text::{CHASE, LOOP, STEP, Text, amount, grouped, listed};

/// More lengths are told as a range.
const LISTED_LENGTHS: usize = 6;

/// A state comes with its step. `fields` are places among the four coordinates and the time; unless
/// it `always` ignores them, it has played past such a likeness too. `lengths` rise.
#[derive(Clone, Debug)]
pub enum Loop {
    Confuses { then: (u64, State), now: (u64, State) },
    PrintsFirstVisit,
    False { count: usize, shown: Option<(u64, State)> },
    Ignores { fields: Vec<usize>, count: usize, always: bool },
    Misses { count: usize, of: usize, lengths: Vec<u64>, longest_found: Option<u64> },
    Late { count: usize, least: u64, most: u64 },
}

impl Loop {
    pub(super) fn told(&self) -> Told {
        let cells = |State { saya, treasure, .. }| {
            text!("Saya {saya}, treasure {treasure}", "Saya {saya}，宝藏 {treasure}")
        };
        let told = |code| Label(code, Part::Loop, Strength::Supporting);
        match *self {
            Self::Confuses { then: (first, then), now: (again, now) } => {
                let (is_in_phase, then, now) = (then.phase == now.phase, cells(then), cells(now));
                let brief = text!(
                    "It takes the state at step {again} ({now}) for the one at step {first} \
                     ({then})",
                    "程序把第 {again} 步的状态（{now}）当成了第 {first} 步的状态（{then}）"
                );
                let told = told(FindingCode::ConfusedStates).says(brief);
                if is_in_phase {
                    told
                } else {
                    told.then(text!("The times differ mod 4.", "这两个时刻 mod 4 并不相等。"))
                }
            }
            Self::PrintsFirstVisit => told(FindingCode::FirstVisitStep).says(text!(
                "It prints the step of the first visit, not of the repeat",
                "输出的是状态第一次出现的步数，而不是重复时的步数"
            )),
            Self::False { count, shown } => {
                let chases = amount(count, CHASE);
                let brief = text!(
                    "In {chases} it says \"Impossible\" before any state has come twice",
                    "有 {chases}还没有任何状态重复，程序就输出了 `Impossible`"
                );
                let told = told(FindingCode::FalseLoops).says(brief);
                let Some((step, state)) = shown else { return told };
                told.then(text!(
                    "Below, the state at step {step} ({}) is new.",
                    "下面的例子里，第 {step} 步的状态（{}）之前没有出现过。",
                    cells(state)
                ))
            }
            Self::Ignores { ref fields, count, always } => {
                let time = text!("the time mod 4", "时刻 mod 4");
                let name =
                    |&at: &usize| State::COORDINATES.get(at).cloned().unwrap_or(time.clone());
                let names = listed(fields.iter().map(name));
                let loops = amount(count, text!("false loop", "个误判的循环"));
                let brief = match always {
                    true => as_if(&text!(
                        "It ignores {names}: each of its {loops} is a repeat of the rest of \
                         the state",
                        "判重时漏掉了：{names}。{loops}都只是状态的其余部分重复了"
                    )),
                    false => text!(
                        "Each of its {loops} is an earlier state in all but {names}",
                        "{loops}都和之前的某个状态很像，只差在：{names}"
                    ),
                };
                told(FindingCode::IgnoredFields).says(brief)
            }
            Self::Misses { count, of, ref lengths, longest_found } => {
                let (shortest, longest) = (lengths[0], lengths[lengths.len() - 1]);
                let which = match longest_found {
                    None => Text::default(),
                    Some(found) if found < shortest => text!(
                        ": all that are longer than {found} steps",
                        "，即所有长度超过 {found} 步的"
                    ),
                    _ if lengths.len() <= LISTED_LENGTHS => {
                        text!(", of length {}", "，长度为 {}", listed(lengths))
                    }
                    _ => text!(
                        ", of lengths from {shortest} to {longest}",
                        "，长度从 {shortest} 到 {longest}"
                    ),
                };
                let (count, loops) = (grouped(count), amount(of, LOOP));
                told(FindingCode::MissedLoops).says(text!(
                    "It misses {count} of {loops}{which}",
                    "{loops}中漏判了 {count} 个{which}"
                ))
            }
            Self::Late { count, least, most } => {
                let from = text!("{least} to ", "{least} 到 ").when(least < most);
                let (loops, steps) = (amount(count, LOOP), amount(most as usize, STEP));
                told(FindingCode::LateLoops).says(text!(
                    "It reports {loops} too late, by {from}{steps}",
                    "有 {loops}发现得太晚，晚了 {from}{steps}"
                ))
            }
        }
    }
}
