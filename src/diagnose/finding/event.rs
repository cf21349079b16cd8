//! The things that can happen in a true chase, to tell one chase from another by.

use itertools::iproduct;

use crate::problem::maze::Direction::{self, East, North, South, West};
use crate::rules::Motion;
use crate::text::{SAYA, TREASURE, Text};
use crate::{Cell, Drift, Maze, Outcome, Turn, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ends(Verdict),
    EndsUncaught,
    Walks(Option<Direction>),
    /// The treasure is straight that way.
    WalksInLine(Direction),
    /// Two walks are equally near: any two, or one of them goes this way.
    Tie(Option<Direction>),
    TieBetween(Direction, Direction),
    /// As Saya is about to walk, the treasure lies that way, whatever the other coordinate.
    TreasureLies(Direction),
    /// The same, by just one line.
    TreasureLiesNear(Direction),
    WalksOnBorder(Direction),
    Drifts(Who, Happening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Either,
    Saya,
    Treasure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// By one edge, or by any.
    Stopped(Option<Direction>),
    Carried(Direction),
    /// Onto the outermost line on this side.
    CarriedOnto(Direction),
    /// From or along the outermost line on this side.
    OnBorder(Direction),
    OnTurnedBorder(Direction),
    /// On a cell that has this letter in the input.
    OnLetter(Direction),
    OnTurnedLetter(Direction),
}

impl Event {
    /// The plainer ones come first.
    pub fn all() -> Vec<Self> {
        use Happening::*;
        let mut events = vec![Self::Walks(None), Self::Tie(None), Self::EndsUncaught];
        events.extend(Verdict::ALL.map(Self::Ends));
        events.extend(Direction::ALL.map(|way| Self::Walks(Some(way))));
        events.extend(Direction::ALL.map(|way| Self::Tie(Some(way))));
        events.extend(iproduct!([East, West], [North, South]).map(|(a, b)| Self::TieBetween(a, b)));
        for event in
            [Self::WalksInLine, Self::TreasureLies, Self::TreasureLiesNear, Self::WalksOnBorder]
        {
            events.extend(Direction::ALL.map(event));
        }
        let stopped = |side| Stopped(Some(side));
        let kinds =
            [stopped, Carried, CarriedOnto, OnBorder, OnTurnedBorder, OnLetter, OnTurnedLetter];
        for who in [Who::Either, Who::Saya, Who::Treasure] {
            events.push(Self::Drifts(who, Stopped(None)));
            let happenings = kinds.into_iter().flat_map(|kind| Direction::ALL.map(kind));
            events.extend(happenings.map(|happening| Self::Drifts(who, happening)));
        }
        events
    }

    pub fn is_at_an_edge(self) -> bool {
        matches!(self, Self::Drifts(_, Happening::Stopped(_)))
    }

    /// The first time at which it happens in a chase that ends in `outcome`.
    pub fn time(self, maze: &Maze, outcome: Outcome) -> Option<u64> {
        match self {
            Self::Ends(verdict) => (outcome.verdict == verdict).then_some(outcome.step),
            Self::EndsUncaught => (outcome.verdict != Verdict::Caught).then_some(outcome.step),
            _ => {
                let mut turns = Motion::STATEMENT.turns(maze).take(outcome.step as usize);
                turns.find(|turn| self.is_in(turn, maze)).map(|turn| turn.time)
            }
        }
    }

    fn is_in(self, turn: &Turn, maze: &Maze) -> bool {
        let (from, aim) = (turn.drift.to, turn.treasure_drift.from);
        // The further a cell lies toward a side, the less its depth from there.
        let depth = |cell: Cell, side: Direction| cell.depth(side, maze.size());
        let lies = |way: Direction| depth(aim, way) < depth(from, way);
        match self {
            Self::Ends(_) | Self::EndsUncaught => false,
            Self::WalksInLine(way) => {
                lies(way) && (from.row == aim.row || from.column == aim.column)
            }
            Self::TreasureLiesNear(way) => depth(aim, way) + 1 == depth(from, way),
            Self::Walks(way) => turn.walk.direction == way,
            Self::Tie(way) => turn.walk.tie && way.is_none_or(lies),
            Self::TieBetween(a, b) => turn.walk.tie && lies(a) && lies(b),
            Self::TreasureLies(way) => lies(way),
            Self::WalksOnBorder(side) => turn.walk.to != from && depth(turn.walk.to, side) == 0,
            Self::Drifts(who, happening) => {
                (who != Who::Treasure && happening.is_in(turn.drift, maze))
                    || (who != Who::Saya && happening.is_in(turn.treasure_drift, maze))
            }
        }
    }
}

impl Happening {
    fn is_in(self, Drift { from, mark, to }: Drift, maze: &Maze) -> bool {
        let is_on = |cell: Cell, side: Direction| cell.depth(side, maze.size()) == 0;
        let letter = maze.mark(from);
        match self {
            Self::Stopped(side) => from == to && side.is_none_or(|side| side == mark),
            Self::Carried(way) => from != to && mark == way,
            Self::CarriedOnto(side) => from != to && mark == side && is_on(to, side),
            Self::OnBorder(side) => is_on(from, side),
            Self::OnTurnedBorder(side) => is_on(from, side) && mark != letter,
            Self::OnLetter(given) => letter == given,
            Self::OnTurnedLetter(given) => letter == given && mark != letter,
        }
    }
}

impl Event {
    /// Reads on from "only when".
    pub fn text(self) -> Text {
        match self {
            Self::Ends(Verdict::Caught) => text!("the chase ends in a catch", "追赶以抓到结束"),
            Self::Ends(Verdict::Impossible) => text!("the chase is a loop", "追赶陷入循环"),
            Self::Ends(Verdict::NotSure) => {
                text!("the chase reaches the step limit", "追赶到达步数上限")
            }
            Self::EndsUncaught => text!("the chase ends with no catch", "最终没有抓到"),
            Self::WalksInLine(way) => text!(
                "the treasure is straight {} of Saya before her walk",
                "行走之前，宝藏在 Saya 的正{}方",
                way.word()
            ),
            Self::TreasureLiesNear(way) => text!(
                "the treasure is one cell further {} than Saya",
                "宝藏恰好比 Saya 偏{}一格",
                way.word()
            ),
            Self::Walks(None) => text!("Saya should stay, not walk", "Saya 应该留在原地"),
            Self::Walks(Some(way)) => text!("Saya should walk {}", "Saya 应该向{}走", way.word()),
            Self::Tie(None) => text!("two walks tie", "两种走法同样近"),
            Self::Tie(Some(way)) => {
                text!("a walk {} ties with another", "向{}走和另一种走法同样近", way.word())
            }
            Self::TieBetween(a, b) => {
                text!("walks {} and {} tie", "向{}和向{}走同样近", a.word(), b.word())
            }
            Self::TreasureLies(way) => {
                text!("the treasure is further {} than Saya", "宝藏比 Saya 偏{}", way.word())
            }
            Self::WalksOnBorder(side) => text!(
                "Saya should walk to a cell in the {}",
                "Saya 应该走到{}的格子上",
                side.border()
            ),
            Self::Drifts(Who::Either, what) => what.text(&text!("someone", "Saya 或宝藏")),
            Self::Drifts(Who::Saya, what) => what.text(&SAYA),
            Self::Drifts(Who::Treasure, what) => what.text(&TREASURE),
        }
    }
}

impl Happening {
    fn text(self, who: &Text) -> Text {
        match self {
            Self::Stopped(side) => {
                let edge = side.map_or(text!("an edge", "边界"), |side| {
                    text!("the {} edge", "{}边界", side.word())
                });
                text!("{edge} stops {who} from drifting", "{who}漂移时被{edge}挡住")
            }
            Self::Carried(way) => text!("{who} should drift {}", "{who}应该向{}漂移", way.word()),
            Self::CarriedOnto(side) => {
                text!("{who} should drift into the {}", "{who}应该漂移到{}", side.border())
            }
            Self::OnBorder(side) => text!("{who} stands in the {}", "{who}位于{}", side.border()),
            Self::OnTurnedBorder(side) => text!(
                "{who} stands on a turned mark in the {}",
                "{who}位于{}，且脚下的标记已经转动过",
                side.border()
            ),
            Self::OnLetter(given) => text!(
                "{who} stands on a mark that the input gives as {given}",
                "{who}脚下的标记在输入中是 {given}"
            ),
            Self::OnTurnedLetter(given) => text!(
                "{who} stands on a mark that has turned from {given}",
                "{who}脚下的标记由 {given} 转动而来"
            ),
        }
    }
}
