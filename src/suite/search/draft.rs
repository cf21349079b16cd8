//! A maze whose marks are chosen only when someone first stands on them.

use super::Random;
use crate::problem::chase::{self, State};
use crate::problem::maze::{Cell, Direction, Maze};
use crate::problem::outcome::{Ending, Repeat, Verdict};

/// Saya's row and column, then the treasure's: a state in four bytes, less its time.
pub(crate) type Places = [i8; 4];

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Saya,
    Treasure,
}

impl Figure {
    /// This figure's row and column.
    pub fn of(self, places: &Places) -> &[i8] {
        &places[2 * self as usize..][..2]
    }

    fn cell(self, state: State) -> Cell {
        [state.saya, state.treasure][self as usize]
    }
}

fn places(state: State) -> Places {
    state.coordinates().map(|line| line as i8)
}

/// A chase without a step limit, played as far as the marks chosen so far allow.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    size: usize,
    marks: Vec<Option<Direction>>,
    path: Vec<Places>,
    circling_since: Option<usize>,
    ending: Option<Ending>,
}

impl Draft {
    pub fn new(size: usize) -> Self {
        let marks = vec![None; size * size];
        let mut draft = Self { size, marks, path: Vec::new(), circling_since: None, ending: None };
        draft.arrive(State::start(size));
        draft.play_on();
        draft
    }

    /// Where both stand at each time so far.
    pub fn path(&self) -> &[Places] {
        &self.path
    }

    pub fn time(&self) -> usize {
        self.path.len() - 1
    }

    pub fn now(&self) -> Places {
        self.path[self.time()]
    }

    /// When the treasure first repeated itself. From then on it circles, whatever Saya does.
    pub fn circling_since(&self) -> Option<usize> {
        self.circling_since
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Chooses the mark that the chase is waiting for, and plays on until it needs another.
    pub fn choose(&mut self, mark: Direction) {
        let Some(wanted) = self.wanted() else { return };
        self.marks[wanted] = Some(mark);
        self.play_on();
    }

    fn play_on(&mut self) {
        while self.ending.is_none() && self.wanted().is_none() {
            let marks = |cell: Cell| self.marks[cell.index(self.size)].expect("no mark is wanted");
            self.arrive(chase::turn(self.size, marks, self.state(), self.time() as u64).next);
        }
    }

    /// Shows `look` what would come of a choice, and takes the choice back.
    pub fn preview<T>(&mut self, mark: Direction, look: impl FnOnce(&Self) -> T) -> T {
        let (wanted, length) = (self.wanted(), self.path.len());
        let before = (self.circling_since, self.ending);
        self.choose(mark);
        let seen = look(self);
        if let Some(wanted) = wanted {
            self.marks[wanted] = None;
        }
        self.path.truncate(length);
        (self.circling_since, self.ending) = before;
        seen
    }

    /// Chooses marks until the time moves on, each so that whoever stands on it comes to the cell
    /// of least `cost`. That is also told whether the cell has a mark, which leaves no choice there.
    pub fn steer(&mut self, mut cost: impl FnMut(Figure, &[i8], bool) -> i64) {
        let (state, time) = (self.state(), self.time() as u64);
        let options =
            Direction::ALL.map(|mark| (mark, chase::turn(self.size, |_| mark, state, time).next));
        for figure in [Figure::Saya, Figure::Treasure] {
            let is_marked =
                |state: State| self.marks[figure.cell(state).index(self.size)].is_some();
            if self.time() as u64 == time && !is_marked(state) {
                let costs = options.map(|(mark, next)| {
                    (cost(figure, figure.of(&places(next)), is_marked(next)), mark)
                });
                self.choose(costs.into_iter().min().expect("there are four").1);
            }
        }
    }

    /// The maze, with random marks wherever none has been chosen.
    pub fn complete(&self, random: &mut Random) -> Maze {
        Maze::from_fn(self.size, |cell| self.marks[cell].unwrap_or_else(|| random.mark()))
    }

    fn state(&self) -> State {
        let [a, b, c, d] = self.now().map(i32::from);
        State::at(self.time() as u64, Cell::new(a, b), Cell::new(c, d))
    }

    /// The index of a cell that someone stands on and that has no mark yet.
    fn wanted(&self) -> Option<usize> {
        let state = self.state();
        let cells = [state.saya, state.treasure].map(|cell| cell.index(self.size));
        cells.into_iter().find(|&cell| self.marks[cell].is_none())
    }

    fn arrive(&mut self, state: State) {
        let (now, time) = (places(state), self.path.len());
        let mut same_phase = (time % 4..time).step_by(4);
        if same_phase.clone().any(|earlier| self.path[earlier][2..] == now[2..]) {
            self.circling_since.get_or_insert(time);
        }
        let first =
            self.circling_since.and_then(|_| same_phase.find(|&earlier| self.path[earlier] == now));
        self.path.push(now);
        let again = time as u64;
        self.ending = match first {
            _ if state.saya == state.treasure => Some(Verdict::Caught.at(again).into()),
            Some(first) => {
                let repeat = Some(Repeat { first: first as u64, again });
                Some(Ending { outcome: Verdict::Impossible.at(again), repeat })
            }
            None => None,
        };
    }
}
