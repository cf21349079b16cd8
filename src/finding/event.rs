//! The things that can happen in a true chase, to tell one chase from another by.

use std::fmt;

use crate::maze::Direction::{self, East, North, South, West};
use crate::rules::Motion;
use crate::{Cell, Drift, Maze, Outcome, Turn, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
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
pub(crate) enum Who {
    Either,
    Saya,
    Treasure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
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
        events.extend(
            [East, West].into_iter().flat_map(|a| [North, South].map(|b| Self::TieBetween(a, b))),
        );
        events.extend(
            [Self::WalksInLine, Self::TreasureLies, Self::TreasureLiesNear, Self::WalksOnBorder]
                .into_iter()
                .flat_map(|event| Direction::ALL.map(event)),
        );
        let kinds = [
            |side| Stopped(Some(side)),
            Carried,
            CarriedOnto,
            OnBorder,
            OnTurnedBorder,
            OnLetter,
            OnTurnedLetter,
        ];
        for who in [Who::Either, Who::Saya, Who::Treasure] {
            events.push(Self::Drifts(who, Stopped(None)));
            let happenings = kinds.into_iter().flat_map(|kind| Direction::ALL.map(kind));
            events.extend(happenings.map(|happening| Self::Drifts(who, happening)));
        }
        events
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

/// Reads on from "only when".
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (who, happening) = match *self {
            Self::Ends(Verdict::Caught) => return f.write_str("the chase ends in a catch"),
            Self::Ends(Verdict::Impossible) => return f.write_str("the chase is a loop"),
            Self::Ends(Verdict::NotSure) => return f.write_str("the chase reaches the step limit"),
            Self::EndsUncaught => return f.write_str("the chase ends with no catch"),
            Self::WalksInLine(way) => {
                return write!(
                    f,
                    "the treasure is straight {} of Saya before her walk",
                    way.word()
                );
            }
            Self::TreasureLiesNear(way) => {
                return write!(f, "the treasure is one line further {} than Saya", way.word());
            }
            Self::Walks(None) => return f.write_str("Saya should stay, not walk"),
            Self::Walks(Some(way)) => return write!(f, "Saya should walk {}", way.word()),
            Self::Tie(None) => return f.write_str("two walks tie"),
            Self::Tie(Some(way)) => return write!(f, "a walk {} ties with another", way.word()),
            Self::TieBetween(a, b) => return write!(f, "walks {} and {} tie", a.word(), b.word()),
            Self::TreasureLies(way) => {
                return write!(f, "the treasure is further {} than Saya", way.word());
            }
            Self::WalksOnBorder(side) => {
                return write!(f, "Saya should walk to a cell in the {}", side.border());
            }
            Self::Drifts(who, happening) => {
                (["someone", "Saya", "the treasure"][who as usize], happening)
            }
        };
        match happening {
            Happening::Stopped(None) => write!(f, "an edge stops {who} from drifting"),
            Happening::Stopped(Some(side)) => {
                write!(f, "the {} edge stops {who} from drifting", side.word())
            }
            Happening::Carried(way) => write!(f, "{who} should drift {}", way.word()),
            Happening::CarriedOnto(side) => {
                write!(f, "{who} should drift into the {}", side.border())
            }
            Happening::OnBorder(side) => write!(f, "{who} stands in the {}", side.border()),
            Happening::OnTurnedBorder(side) => {
                write!(f, "{who} stands on a turned mark in the {}", side.border())
            }
            Happening::OnLetter(given) => {
                write!(f, "{who} stands on a mark that the input gives as {given}")
            }
            Happening::OnTurnedLetter(given) => {
                write!(f, "{who} stands on a mark that has turned from {given}")
            }
        }
    }
}
