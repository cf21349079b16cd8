//! Chases that were each aimed at one rare event, and are kept because they take minutes to find.
//!
//! A line of a `.txt` file here is a size, and then the marks in the order that the chase first
//! needs them. A seed fills in only the other cells, so the event happens on every seed.
//!
//! The searches are tests: each fails if a chase is missing, and with `UPDATE_SUITE=1` adds it.

#[cfg(test)]
mod collisions;
#[cfg(test)]
mod effort;
#[cfg(test)]
mod loops;

use crate::generate::Random;
use crate::generate::draft::Draft;
use crate::{Direction, Maze};

const COLLISIONS: &str = include_str!("collisions.txt");
const LOOPS: &str = include_str!("loops.txt");

/// Two states far apart that a cramped key or a hash takes for one. They fill two tests.
pub fn collisions(half: usize, random: &mut Random) -> Vec<Maze> {
    COLLISIONS.lines().skip(half).step_by(2).map(|line| replayed(line).complete(random)).collect()
}

/// Loops of 80 to 96 steps. None that ends by the limit is longer.
pub fn longest_loops(random: &mut Random) -> Vec<Maze> {
    LOOPS.lines().map(|line| replayed(line).complete(random)).collect()
}

fn replayed(line: &str) -> Draft {
    let (size, marks) = line.split_once(' ').expect("a line has two words");
    let mut draft = Draft::new(size.parse().expect("the first word is a size"));
    marks.bytes().filter_map(Direction::from_byte).for_each(|mark| draft.choose(mark));
    draft
}

/// Adds the chase in `maze` to a file, up to where it `is_done`, and gives what was kept.
#[cfg(test)]
fn keep(file: &str, maze: &Maze, is_done: impl Fn(&Draft) -> bool) -> Draft {
    use std::io::Write;

    let (mut draft, mut line) = (Draft::new(maze.size()), format!("{} ", maze.size()));
    while !is_done(&draft) {
        let mark = maze.marks()[draft.wanted().expect("the chase goes on")];
        line.push(mark.letter());
        draft.choose(mark);
    }
    let file = std::fs::File::options().append(true).open(format!("src/suite/aimed/{file}"));
    writeln!(file.unwrap(), "{line}").unwrap();
    draft
}
