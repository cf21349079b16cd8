//! Settings for the start, the strides and the choice of a walk.

use super::{Parameter, Values, letters, quartets};
use crate::finding::Part;
use crate::format::{counted, listed};
use crate::maze::Direction::{self, East, North, South, West};
use crate::rules::motion::Line::{First, Last};
use crate::rules::motion::{Distance, Edge, Move, Stay};

const WALK: &str = "Saya stays or walks one cell, whichever ends nearest the treasure.";
const TIE: &str = "On a tie, Saya prefers to stay, then E, W, N, S.";
const ORDER: &str =
    "Try stay, E, W, N, S in that order, and change only for a strictly nearer cell.";

pub(super) static PARAMETERS: &[Parameter] = &[
    Parameter {
        name: "ties",
        code: "tie-order",
        part: Part::Moves,
        rule: TIE,
        fix: ORDER,
        takes: "an order of E, W, N and S, such as NWES",
        values: ties,
    },
    Parameter {
        name: "stay",
        code: "staying",
        part: Part::Moves,
        rule: TIE,
        fix: ORDER,
        takes: "last, or the direction that she takes instead: E, W, S or N",
        values: |values| {
            values.add("last", "On a tie it prefers a walk to staying.", |rules| {
                rules.motion.choice.stay = Stay::Last;
            });
            for way in Direction::ALL {
                values.add(
                    way,
                    format!("Saya walks {} when she should stay.", way.word()),
                    move |rules| {
                        rules.motion.choice.for_staying = Some(way);
                    },
                );
            }
        },
    },
    Parameter {
        name: "distance",
        code: "distance",
        part: Part::Moves,
        rule: "Saya walks to the cell nearest the treasure in a straight line.",
        fix: "Compare dr*dr + dc*dc as whole numbers; no square root is needed.",
        takes: "rounded-down, rounded, larger-gap, rows, columns, rows-squared or columns-squared",
        values: distances,
    },
    Parameter {
        name: "walk",
        code: "walk",
        part: Part::Moves,
        rule: WALK,
        fix: "Try all five choices from the cell where she drifted to, then make the best one.",
        takes: "none, adds-up, chosen-before-drift; or a direction and stay, stay-in-line, \
                untried or another direction, such as E:stay",
        values: walks,
    },
    Parameter {
        name: "sight",
        code: "best-distance-too-small",
        part: Part::Moves,
        rule: WALK,
        fix: "Start the best distance above 29*29 + 29*29, or from the distance of staying.",
        takes: "a square up to 1681, or a round number such as 1000",
        values: |values| {
            let round = [1000, 500, 200, 50, 1500, 512, 128, 999, 99, 255, 127];
            for sight in round.into_iter().chain((2..=41).map(|root| root * root)) {
                let mistake = format!(
                    "Saya stays where she is when the squared distance would be {sight} or more."
                );
                values.add(sight, mistake, move |rules| rules.motion.choice.sight = sight);
            }
        },
    },
    Parameter {
        name: "edge",
        code: "edge",
        part: Part::Moves,
        rule: "A move is cancelled just when it would end outside the maze.",
        fix: "Allow rows and columns 1 to N, or 0 to N-1, and check each < and <=.",
        takes: "SIDES:HOW or SIDES:HOW:MOVES. SIDES is E, W, S, N, NW, SE or all. HOW is early, \
                closed, late or wraps. MOVES is drifts, saya, treasure or walk",
        values: edges,
    },
    Parameter {
        name: "vector",
        code: "direction-table",
        part: Part::Moves,
        rule: "E adds 1 to the column and W takes 1 from it; S adds 1 to the row and N takes 1.",
        fix: "Check your table of directions, and that each move uses both its parts.",
        takes: "DIRECTION:ROWS:COLUMNS or the same with :MOVES, such as N:1:0:treasure. MOVES is \
                drifts, saya, treasure or walk",
        values: vectors,
    },
    Parameter {
        name: "drift",
        code: "no-drift",
        part: Part::Moves,
        rule: "In each step, the mark under Saya carries her, and the treasure's carries it.",
        fix: "Move both by their marks in every step.",
        takes: "not-saya or not-treasure",
        values: |values| {
            for (value, kind, who) in [
                ("not-saya", Move::Drift, "Saya"),
                ("not-treasure", Move::Treasure, "the treasure"),
            ] {
                values.add(value, format!("It never lets {who} drift."), move |rules| {
                    rules.motion.strides[kind as usize].vectors = [[0; 2]; 4];
                });
            }
        },
    },
    Parameter {
        name: "start",
        code: "start",
        part: Part::Moves,
        rule: "Saya starts in the north-west corner, and the treasure in the south-east.",
        fix: "Start at (1,1) and (N,N), or at (0,0) and (N-1,N-1) if you count from 0.",
        takes: "saya or treasure, a row and a column, each 0, 1, 2, n-1, n or n+1, \
                such as treasure:n-1:n",
        values: starts,
    },
];

/// The moves that share a faulty test or table: the end of the value, and the words for them.
const SCOPES: [(&str, &str, &[Move]); 5] = [
    ("", "a move", &[Move::Drift, Move::Walk, Move::Treasure]),
    (":drifts", "a drift", &[Move::Drift, Move::Treasure]),
    (":saya", "Saya's drift", &[Move::Drift]),
    (":treasure", "the treasure's drift", &[Move::Treasure]),
    (":walk", "Saya's walk", &[Move::Walk]),
];

fn ties(values: &mut Values) {
    for order in quartets().filter(|order| Direction::ALL.iter().all(|way| order.contains(way))) {
        let place = |way: Direction| order.iter().position(|&other| other == way);
        let preferences = [North, South].into_iter().filter_map(|vertical| {
            let passed = [East, West].into_iter().filter(|&way| place(vertical) < place(way));
            let passed: Vec<_> = passed.map(Direction::word).collect();
            (!passed.is_empty()).then(|| format!("{} to {}", vertical.word(), listed(&passed)))
        });
        let mistake = match preferences.collect::<Vec<_>>().as_slice() {
            [] => format!("On a tie it prefers {}, in that order.", listed(&order)),
            preferences => format!("On a tie it prefers {}.", preferences.join(", and ")),
        };
        values.add(letters(order), mistake, move |rules| rules.motion.choice.preference = order);
    }
}

fn distances(values: &mut Values) {
    for (value, distance, how) in [
        ("rounded-down", Distance::RoundedDown, "rounds the distance down to a whole number"),
        ("rounded", Distance::Rounded, "rounds the distance to the nearest whole number"),
        ("larger-gap", Distance::LargerGap, "measures only the larger of the two gaps"),
        ("rows", Distance::Powers([2, 0]), "leaves the columns out of the distance"),
        ("columns", Distance::Powers([0, 2]), "leaves the rows out of the distance"),
        ("rows-squared", Distance::Powers([2, 1]), "does not square the gap in columns"),
        ("columns-squared", Distance::Powers([1, 2]), "does not square the gap in rows"),
    ] {
        values
            .add(value, format!("It {how}."), move |rules| rules.motion.choice.distance = distance);
    }
}

fn walks(values: &mut Values) {
    values.add("none", "It never lets Saya walk.", |rules| rules.motion.choice.tries = [false; 4]);
    let mistake = "It moves Saya while it still tries choices, so she can walk twice in one step.";
    values.add("adds-up", mistake, |rules| rules.motion.choice.adds_up = true);
    let mistake = "It chooses Saya's walk from the cell where she stood before her drift.";
    values.add("chosen-before-drift", mistake, |rules| rules.motion.chooses_before_drift = true);
    for way in Direction::ALL {
        let (word, at) = (way.word(), way as usize);
        let mistake = format!("Saya stays where she is when she should walk {word}.");
        values
            .add(format!("{way}:stay"), mistake, move |rules| rules.motion.choice.does[at] = None);
        values.add(
            format!("{way}:untried"),
            format!("It never tries a walk {word}."),
            move |rules| {
                rules.motion.choice.tries[at] = false;
            },
        );
        let mistake =
            format!("Saya stays where she is when the treasure is straight {word} of her.");
        values.add(format!("{way}:stay-in-line"), mistake, move |rules| {
            rules.motion.choice.walks_in_line[at] = false
        });
        for other in Direction::ALL {
            let mistake = format!("Saya walks {} when she should walk {word}.", other.word());
            values.add(format!("{way}:{other}"), mistake, move |rules| {
                rules.motion.choice.does[at] = Some(other);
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
    for ((scope, what, kinds), (name, sides)) in
        SCOPES.into_iter().flat_map(|scope| sides.map(|sides| (scope, sides)))
    {
        let words: Vec<_> = sides.iter().map(|side| side.word()).collect();
        let place =
            format!("At the {} edge{}", listed(&words), if sides.len() > 1 { "s" } else { "" });
        for (how, edge, effect) in [
            ("early", Edge::Early, "stops one cell early"),
            ("closed", Edge::Closed, "may not end on the outermost cells"),
            ("late", Edge::Late, "can go one cell out of the maze"),
            ("wraps", Edge::Wraps, "wraps around to the other side"),
        ] {
            values.add(
                format!("{name}:{how}{scope}"),
                format!("{place}, {what} {effect}."),
                move |rules| {
                    for (&kind, &side) in
                        kinds.iter().flat_map(|kind| sides.iter().map(move |side| (kind, side)))
                    {
                        rules.motion.strides[kind as usize].edges[side as usize] = edge;
                    }
                },
            );
        }
    }
}

fn vectors(values: &mut Values) {
    let near = (-1..=1).flat_map(|rows| (-1..=1).map(move |columns| [rows, columns]));
    let vectors = near.chain([[2, 0], [-2, 0], [0, 2], [0, -2]]);
    for (scope, what, kinds) in SCOPES {
        for (way, vector) in
            vectors.clone().flat_map(|vector| Direction::ALL.map(|way| (way, vector)))
        {
            let legs = vector.into_iter().zip([[North, South], [West, East]]);
            let legs = legs.filter(|&(by, _)| by != 0).map(|(by, ways): (i32, _)| {
                format!("{} {}", counted(by.abs(), "cell"), ways[usize::from(by > 0)].word())
            });
            let goes =
                if vector == [0; 2] { "nowhere".into() } else { listed(&legs.collect::<Vec<_>>()) };
            let mistake = format!("When {what} should go {}, it goes {goes}.", way.word());
            values.add(
                format!("{way}:{}:{}{scope}", vector[0], vector[1]),
                mistake,
                move |rules| {
                    for &kind in kinds {
                        rules.motion.strides[kind as usize].vectors[way as usize] = vector;
                    }
                },
            );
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
    for (who, (name, figure)) in
        [("saya", "Saya"), ("treasure", "the treasure")].into_iter().enumerate()
    {
        for ((row, r), (column, c)) in
            lines.into_iter().flat_map(|row| lines.map(|column| (row, column)))
        {
            let cell = format!("({row},{column})").to_uppercase();
            let mistake = format!("It starts {figure} on {cell}, counted from 1.");
            values.add(format!("{name}:{row}:{column}"), mistake, move |rules| {
                rules.motion.starts[who] = [r, c];
            });
        }
    }
}
