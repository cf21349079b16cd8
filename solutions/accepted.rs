//! "Fairy tale": play the chase, and remember each state to see a loop.

use std::collections::HashSet;
use std::io::{self, Read};

/// A row and a column, counted from 0.
type Cell = (i32, i32);

/// A mark turns through these in order.
const MARKS: &str = "EWSN";
const DRIFTS: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// Stay, E, W, N, S: Saya's order of preference.
const WALKS: [Cell; 5] = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)];

fn answer(marks: &[Vec<usize>]) -> String {
    let size = marks.len() as i32;
    // A move off the edge leaves one where one is.
    let moved = |from: Cell, by: Cell| {
        ((from.0 + by.0).max(0).min(size - 1), (from.1 + by.1).max(0).min(size - 1))
    };
    let (mut saya, mut treasure) = ((0, 0), (size - 1, size - 1));
    let mut seen = HashSet::new();
    for time in 0..=100 {
        if saya == treasure {
            return format!("Get the treasure! At step {}.", time);
        }
        if !seen.insert((saya, treasure, time % 4)) {
            return format!("Impossible. At step {}.", time);
        }
        let drift =
            |from: Cell| moved(from, DRIFTS[(marks[from.0 as usize][from.1 as usize] + time) % 4]);
        let distance = |to: &Cell| (to.0 - treasure.0).pow(2) + (to.1 - treasure.1).pow(2);
        // Of equal choices, `min_by_key` takes the first.
        saya = WALKS.iter().map(|&by| moved(drift(saya), by)).min_by_key(distance).unwrap();
        treasure = drift(treasure);
    }
    "Not sure.".to_string()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut case = 0;
    while let Some(size) = words.next().and_then(|word| word.parse().ok()).filter(|&size| size > 0)
    {
        let row = |word: &str| word.chars().filter_map(|mark| MARKS.find(mark)).collect();
        let marks: Vec<Vec<usize>> = words.by_ref().take(size).map(row).collect();
        case += 1;
        println!("Case {}:\n{}\n", case, answer(&marks));
    }
}
