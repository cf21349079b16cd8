//! Settings for the start, the strides and the choice of a walk.

use itertools::{Itertools, iproduct};

use super::{Parameter, Values, letters};
use crate::problem::maze::Direction::{self, East, North, South, West};
use crate::rules::motion::Line::{First, Last};
use crate::rules::motion::{Distance, Edge, Move, Stay};
use crate::rules::{FindingCode, Part};
use crate::text::{SAYA, TREASURE, Text, counted, listed};

const TIE: Text = Text::fixed(
    "On a tie, Saya prefers to stay, then E, W, N, S.",
    "同样近时，Saya 按不动、东、西、北、南的顺序选择。",
);
const ORDER: Text = Text::fixed(
    "Try stay, E, W, N, S in that order, and change only for a strictly nearer cell.",
    "按不动、东、西、北、南的顺序尝试，只在严格更近时才更新。",
);
const WALK: Text = Text::fixed(
    "Saya drifts, then stays or walks one cell, whichever ends nearest the treasure. The treasure \
     drifts last.",
    "Saya 先漂移，再留在原地或走一格，尽量靠近宝藏；宝藏最后漂移。",
);

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "ties",
        code: FindingCode::TieOrder,
        part: Part::Moves,
        rule: TIE,
        fix: ORDER,
        pattern: Some(Text::fixed(
            "an order of E, W, N and S, such as NWES",
            "E、W、N、S 的一种排列，例如 NWES",
        )),
        values: ties,
    },
    Parameter {
        name: "stay",
        code: FindingCode::Staying,
        part: Part::Moves,
        rule: TIE,
        fix: ORDER,
        pattern: None,
        values: stays,
    },
    Parameter {
        name: "distance",
        code: FindingCode::Distance,
        part: Part::Moves,
        rule: Text::fixed(
            "Saya walks to the cell nearest the treasure in a straight line.",
            "Saya 走向离宝藏直线距离最近的格子。",
        ),
        fix: Text::fixed(
            "Compare dr*dr + dc*dc for all five choices; no square root is needed.",
            "五种走法都要比较 dr*dr + dc*dc，不需要开平方。",
        ),
        pattern: None,
        values: distances,
    },
    Parameter {
        name: "walk",
        code: FindingCode::Walk,
        part: Part::Moves,
        rule: WALK,
        fix: Text::fixed(
            "Try all five choices from the cell where she drifted to, make the best one, and only \
             then move the treasure.",
            "从她漂移到的格子出发，把五种走法都试一遍，走最好的那一种，然后才移动宝藏。",
        ),
        pattern: Some(Text::fixed(
            "none, adds-up, chosen-before-drift, before-drift, after-treasure; or a direction and \
             stay, stay-in-line, untried or another direction, such as E:stay",
            "none、adds-up、chosen-before-drift、before-drift、after-treasure；或者一个方向加上 \
             stay、stay-in-line、untried 或另一个方向，例如 E:stay",
        )),
        values: walks,
    },
    Parameter {
        name: "sight",
        code: FindingCode::BestDistanceTooSmall,
        part: Part::Moves,
        rule: WALK,
        fix: Text::fixed(
            "Start the best distance above 29*29 + 29*29, or from the distance of staying.",
            "最小距离的初值要大于 29*29 + 29*29，或者直接用不动时的距离。",
        ),
        pattern: Some(Text::fixed(
            "a square up to 1681, or a round number such as 1000",
            "不超过 1681 的平方数，或 1000 这样的整数",
        )),
        values: |values| {
            let round = [1000, 500, 200, 50, 1500, 512, 128, 999, 99, 255, 127];
            for sight in round.into_iter().chain((2..=41).map(|root| root * root)) {
                let mistake = text!(
                    "Saya stays where she is when the squared distance would be {sight} or more.",
                    "距离的平方达到 {sight} 时，Saya 就不走了。"
                );
                values.add(sight, mistake, move |rules| rules.motion.choice.sight = sight);
            }
        },
    },
    // Before the edges: a closed one also keeps the treasure in its corner, and the first fit is told.
    Parameter {
        name: "drift",
        code: FindingCode::NoDrift,
        part: Part::Moves,
        rule: Text::fixed(
            "In each step, the mark under Saya carries her, and the treasure's carries it.",
            "每一步，Saya 和宝藏都按各自脚下的标记漂移。",
        ),
        fix: Text::fixed("Move both by their marks in every step.", "每一步都要让两者按标记漂移。"),
        pattern: None,
        values: |values| {
            let drifts: [(_, _, &[Move]); 3] = [
                ("not-saya", SAYA, &[Move::Drift]),
                ("not-treasure", TREASURE, &[Move::Treasure]),
                ("neither", text!("either of the two", "两者都"), &[Move::Drift, Move::Treasure]),
            ];
            for (value, who, kinds) in drifts {
                let mistake = text!("It never lets {who} drift.", "{who}从不漂移。");
                values.add(value, mistake, move |rules| {
                    for &kind in kinds {
                        rules.motion.strides[kind as usize].vectors = [[0; 2]; 4];
                    }
                });
            }
        },
    },
    Parameter {
        name: "edge",
        code: FindingCode::Edge,
        part: Part::Moves,
        rule: Text::fixed(
            "A move is cancelled just when it would end outside the maze.",
            "当且仅当会走出迷宫时，移动才取消。",
        ),
        fix: Text::fixed(
            "Allow rows and columns 1 to N, or 0 to N-1, and check each < and <=.",
            "行列的范围是 1 到 N，或 0 到 N-1；逐个检查 < 和 <=。",
        ),
        pattern: Some(Text::fixed(
            "SIDES:HOW or SIDES:HOW:MOVES. SIDES is E, W, S, N, NW, SE or all. HOW is early, \
             closed, late or wraps. MOVES is drifts, saya, treasure or walk",
            "边:方式，或 边:方式:移动。边是 E、W、S、N、NW、SE 或 all；方式是 early、closed、\
             late 或 wraps；移动是 drifts、saya、treasure 或 walk",
        )),
        values: edges,
    },
    Parameter {
        name: "vector",
        code: FindingCode::DirectionTable,
        part: Part::Moves,
        rule: Text::fixed(
            "E adds 1 to the column and W takes 1 from it; S adds 1 to the row and N takes 1.",
            "E 使列号加 1，W 使列号减 1；S 使行号加 1，N 使行号减 1。",
        ),
        fix: Text::fixed(
            "Check your table of directions, and that each move uses both its parts.",
            "检查方向数组，并确认每次移动都同时用到了行和列的增量。",
        ),
        pattern: Some(Text::fixed(
            "DIRECTION:ROWS:COLUMNS or the same with :MOVES, such as N:1:0:treasure. MOVES is \
             drifts, saya, treasure or walk",
            "方向:行增量:列增量，后面还可以加 :移动，例如 N:1:0:treasure。移动是 drifts、\
             saya、treasure 或 walk",
        )),
        values: vectors,
    },
    Parameter {
        name: "start",
        code: FindingCode::Start,
        part: Part::Moves,
        rule: Text::fixed(
            "Saya starts in the north-west corner, and the treasure in the south-east.",
            "Saya 从西北角出发，宝藏从东南角出发。",
        ),
        fix: Text::fixed(
            "Start at (1,1) and (N,N), or at (0,0) and (N-1,N-1) if you count from 0.",
            "起点是 (1,1) 和 (N,N)；下标从 0 开始的话，是 (0,0) 和 (N-1,N-1)。",
        ),
        pattern: Some(Text::fixed(
            "saya or treasure, a row and a column, each 0, 1, 2, n-1, n or n+1, such as \
             treasure:n-1:n",
            "saya 或 treasure，加上行号和列号（0、1、2、n-1、n 或 n+1），例如 treasure:n-1:n",
        )),
        values: starts,
    },
];

/// The moves that share a faulty test or table: the end of the value, and the words for them.
const SCOPES: [(&str, Text, &[Move]); 5] = [
    ("", Text::fixed("a move", "移动"), &[Move::Drift, Move::Walk, Move::Treasure]),
    (":drifts", Text::fixed("a drift", "漂移"), &[Move::Drift, Move::Treasure]),
    (":saya", Text::fixed("Saya's drift", "Saya 的漂移"), &[Move::Drift]),
    (":treasure", Text::fixed("the treasure's drift", "宝藏的漂移"), &[Move::Treasure]),
    (":walk", Text::fixed("Saya's walk", "Saya 的行走"), &[Move::Walk]),
];

fn ties(values: &mut Values) {
    for order in Direction::ALL.into_iter().permutations(4) {
        let order: [Direction; 4] = order.try_into().expect("there are four");
        let place = |way: Direction| order.iter().position(|&other| other == way);
        let preferences = [North, South].into_iter().filter_map(|vertical| {
            let passed = [East, West].into_iter().filter(|&way| place(vertical) < place(way));
            let passed: Vec<_> = passed.map(Direction::word).collect();
            (!passed.is_empty())
                .then(|| text!("{} to {}", "把{}排在了{}的前面", vertical.word(), listed(&passed)))
        });
        let mistake = match preferences.reduce(|a, b| text!("{a}, and {b}", "{a}，{b}")) {
            _ if order == [North, South, East, West] => text!(
                "It prefers N and S to E and W on a tie.",
                "同样近时，先选了南北，而不是东西。"
            ),
            None => text!(
                "On a tie it prefers {}, in that order.",
                "同样近时，选择的顺序是 {}。",
                listed(order)
            ),
            Some(preferences) => {
                text!("On a tie it prefers {preferences}.", "同样近时，{preferences}。")
            }
        };
        values.add(letters(order), mistake, move |rules| rules.motion.choice.preference = order);
    }
}

fn stays(values: &mut Values) {
    let mistake =
        text!("On a tie it prefers a walk to staying.", "同样近时，先选了行走，而不是不动。");
    values.add("last", mistake, |rules| rules.motion.choice.stay = Stay::Last);
    for way in Direction::ALL {
        let word = way.word();
        let mistake = text!(
            "Saya walks {word} when she should stay.",
            "Saya 应该留在原地时，却向{word}走了。"
        );
        values.add(way, mistake, move |rules| rules.motion.choice.for_staying = Some(way));
    }
    let mistake = text!(
        "It never lets Saya stay while she has a neighbour.",
        "只要旁边有格子，就不让 Saya 留在原地。"
    );
    values.add("never", mistake, |rules| rules.motion.choice.stay = Stay::Never);
}

fn distances(values: &mut Values) {
    let mut add = |value: &str, distance: Distance, mistake: Text| {
        values.add(value, mistake, move |rules| rules.motion.choice.distance = distance);
    };
    let mistake = text!("It rounds the distance down to a whole number.", "距离被向下取整了。");
    add("rounded-down", Distance::RoundedDown, mistake);
    let mistake =
        text!("It rounds the distance to the nearest whole number.", "距离被四舍五入成了整数。");
    add("rounded", Distance::Rounded, mistake);
    let mistake =
        text!("It measures only the larger of the two gaps.", "距离只取了行差和列差中较大的一个。");
    add("larger-gap", Distance::LargerGap, mistake);
    let (rows, columns) = (text!("rows", "行差"), text!("columns", "列差"));
    for (value, powers, gap) in [("rows", [2, 0], &columns), ("columns", [0, 2], &rows)] {
        let mistake = text!("It leaves the {gap} out of the distance.", "距离里漏掉了{gap}。");
        add(value, Distance::Powers(powers), mistake);
    }
    for (value, powers, gap) in
        [("rows-squared", [2, 1], columns), ("columns-squared", [1, 2], rows)]
    {
        let mistake = text!("It does not square the gap in {gap}.", "{gap}没有平方。");
        add(value, Distance::Powers(powers), mistake);
    }
    let mistake =
        text!("It measures distance as rows plus columns.", "用的是曼哈顿距离（行差加列差）。");
    add("manhattan", Distance::Manhattan, mistake);
}

fn walks(values: &mut Values) {
    values.add("none", text!("It never lets Saya walk.", "Saya 从不行走。"), |rules| {
        rules.motion.choice.tries = [false; 4]
    });
    let mistake = text!(
        "It moves Saya while it still tries choices, so she can walk twice in one step.",
        "还在尝试走法时就移动了 Saya，所以她一步可能走两次。"
    );
    values.add("adds-up", mistake, |rules| rules.motion.choice.adds_up = true);
    let mistake = text!(
        "It chooses Saya's walk from the cell where she stood before her drift.",
        "Saya 的走法是按漂移之前的位置选的。"
    );
    values.add("chosen-before-drift", mistake, |rules| rules.motion.chooses_before_drift = true);
    let mistake = text!("It lets Saya walk before she drifts.", "Saya 先行走，后漂移，顺序反了。");
    values.add("before-drift", mistake, |rules| rules.motion.walks_before_drift = true);
    let mistake = text!(
        "It walks Saya toward the treasure's new cell.",
        "Saya 的目标成了宝藏漂移之后的格子。"
    );
    values.add("after-treasure", mistake, |rules| rules.motion.aims_at_moved_treasure = true);
    for way in Direction::ALL {
        let (word, at) = (way.word(), way as usize);
        let mistake = text!(
            "Saya stays where she is when she should walk {word}.",
            "Saya 应该向{word}走时，却留在了原地。"
        );
        values
            .add(format!("{way}:stay"), mistake, move |rules| rules.motion.choice.does[at] = None);
        let mistake = text!("It never tries a walk {word}.", "从不尝试向{word}走。");
        values.add(format!("{way}:untried"), mistake, move |rules| {
            rules.motion.choice.tries[at] = false
        });
        let mistake = text!(
            "Saya stays where she is when the treasure is straight {word} of her.",
            "宝藏在 Saya 的正{word}方时，她却留在了原地。"
        );
        values.add(format!("{way}:stay-in-line"), mistake, move |rules| {
            rules.motion.choice.walks_in_line[at] = false
        });
        for other in Direction::ALL {
            let mistake = text!(
                "Saya walks {} when she should walk {word}.",
                "Saya 应该向{word}走时，却向{}走了。",
                other.word()
            );
            values.add(format!("{way}:{other}"), mistake, move |rules| {
                rules.motion.choice.does[at] = Some(other)
            });
        }
    }
}

fn edges(values: &mut Values) {
    let sides: [(&str, &'static [Direction]); 7] = [
        ("E", &[East]),
        ("W", &[West]),
        ("S", &[South]),
        ("N", &[North]),
        ("NW", &[North, West]),
        ("SE", &[South, East]),
        ("all", &Direction::ALL),
    ];
    for ((scope, what, kinds), (name, sides)) in iproduct!(SCOPES, sides) {
        let words = listed(sides.iter().map(|side| side.word()));
        let plural = if sides.len() > 1 { "s" } else { "" };
        let place = text!("At the {words} edge{plural}", "在{words}边界");
        for (how, edge, effect) in [
            ("early", Edge::Early, text!("stops one cell early", "提前一格就停下了")),
            (
                "closed",
                Edge::Closed,
                text!("may not end on the outermost cells", "到不了最外面的格子"),
            ),
            ("late", Edge::Late, text!("can go one cell out of the maze", "会走出迷宫一格")),
            ("wraps", Edge::Wraps, text!("wraps around to the other side", "会从对面绕回来")),
        ] {
            let mistake = text!("{place}, {what} {effect}.", "{place}，{what}{effect}。");
            values.add(format!("{name}:{how}{scope}"), mistake, move |rules| {
                for (&kind, &side) in iproduct!(kinds, sides) {
                    rules.motion.strides[kind as usize].edges[side as usize] = edge;
                }
            });
        }
    }
}

fn vectors(values: &mut Values) {
    let near = iproduct!(-1..=1, -1..=1).map(|(rows, columns)| [rows, columns]);
    let vectors = near.chain([[2, 0], [-2, 0], [0, 2], [0, -2]]);
    for (scope, what, kinds) in SCOPES {
        for (vector, way) in iproduct!(vectors.clone(), Direction::ALL) {
            let legs = vector.into_iter().zip([[North, South], [West, East]]);
            let legs = legs.filter(|&(by, _)| by != 0).map(|(by, ways): (i32, _)| {
                let (cells, way) =
                    (counted(by.abs(), text!("cell", "格")), ways[usize::from(by > 0)].word());
                text!("{cells} {way}", "向{way} {cells}")
            });
            let goes =
                if vector == [0; 2] { text!("nowhere", "原地不动") } else { listed(legs) };
            let mistake = text!(
                "When {what} should go {}, it goes {goes}.",
                "{what}应该向{}时，实际是{goes}。",
                way.word()
            );
            let [rows, columns] = vector;
            values.add(format!("{way}:{rows}:{columns}{scope}"), mistake, move |rules| {
                for &kind in kinds {
                    rules.motion.strides[kind as usize].vectors[way as usize] = vector;
                }
            });
        }
    }
}

fn starts(values: &mut Values) {
    let lines = [
        ("1", First(0)),
        ("2", First(1)),
        ("0", First(-1)),
        ("n", Last(0)),
        ("n-1", Last(-1)),
        ("n+1", Last(1)),
    ];
    for (who, (name, figure)) in [("saya", SAYA), ("treasure", TREASURE)].into_iter().enumerate() {
        for ((row, r), (column, c)) in iproduct!(lines, lines) {
            let cell = format!("({row},{column})").to_uppercase();
            let mistake = text!(
                "It starts {figure} on {cell}, counted from 1.",
                "{figure}的起点成了 {cell}（从 1 开始编号）。"
            );
            values.add(format!("{name}:{row}:{column}"), mistake, move |rules| {
                rules.motion.starts[who] = [r, c]
            });
        }
    }
}
