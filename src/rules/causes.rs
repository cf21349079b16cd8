//! What in a source usually gives the answers of a mistake. Answers alone cannot tell which.

use super::loop_test::LoopTest;
use super::motion::{Motion, WalkRule};
use super::referee::CatchTest;
use super::{Mistake, Variant};
use crate::text::Text;

impl Mistake {
    /// `None` if its words claim only what can be seen: a tie, a limit, or what is printed.
    pub fn usual_causes(&self) -> Option<Text> {
        let (own, right) = (self.applied_to(Variant::STATEMENT), Variant::STATEMENT);
        let (Motion { choice, marks, marks_ahead, strides, starts, .. }, moves) =
            (own.motion, right.motion);
        let LoopTest { is_on, reports, says, .. } = right.ending.repeat;
        let repeat = LoopTest { is_on, reports, says, ..own.ending.repeat };
        let LoopTest { fields, stored, either, packing, clocks, .. } = repeat;
        let key = LoopTest { fields, stored, either, packing, clocks, ..right.ending.repeat };
        Some(match () {
            () if self.is_published() => return None,
            () if choice.distance != moves.choice.distance => text!(
                "the formula, a `break` before every choice is tried, or a best distance that is \
                 not updated",
                "距离公式写错；没试完所有走法就 `break` 了；或者最小距离没有更新"
            ),
            () if WalkRule { preference: moves.choice.preference, ..choice } != moves.choice => {
                text!(
                    "a wrong test or initial value where the walk is chosen, or a choice that is skipped",
                    "选择走法时条件或初值写错；或者漏掉了某种走法"
                )
            }
            () if (marks, marks_ahead) != (moves.marks, moves.marks_ahead) => text!(
                "letters and directions in different orders, a wrong time, or a loop's bounds",
                "字母的编号和方向数组的顺序不一致；用错了时刻；或者循环的边界不对"
            ),
            () if (strides, starts) != (moves.strides, moves.starts) => text!(
                "a wrong bound, initial value or table entry, or a move that is made on a copy",
                "边界、初值或方向数组写错；或者移动的只是一份副本"
            ),
            () if Motion { choice: moves.choice, ..own.motion } != moves => text!(
                "statements in the wrong order, or an old and a new position mixed up",
                "语句的顺序不对；或者新旧位置用混了"
            ),
            () if key != right.ending.repeat => text!(
                "a field that the key or its comparison lacks or mixes up, or a key that holds an \
                 object that changes later",
                "键或比较里漏写、写错了某一项；或者键里存的对象后来又被修改了"
            ),
            () if repeat != right.ending.repeat => text!(
                "a wrong bound, or a state that is stored or tested at the wrong place in a step",
                "边界写错；或者记录、比较状态的语句放错了位置"
            ),
            () if CatchTest { shift: 0, ..own.ending.catch } != right.ending.catch => text!(
                "a wrong comparison, or a test at the wrong place in a step",
                "比较写错；或者判断的语句放错了位置"
            ),
            () => return None,
        })
    }
}
