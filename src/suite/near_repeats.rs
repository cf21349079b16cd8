//! Chases with two different states that a careless key would take for one.
//!
//! A solution that packs its state badly sees a loop as soon as two keys collide. The keys below
//! are written as such a solution would write them. Thousands of roaming chases are tried on them,
//! and one is kept if it is the first to trip a key.

use std::ops::RangeInclusive;

use super::MAX_CASES;
use super::roaming::roam;
use crate::Maze;
use crate::generate::Random;
use crate::generate::draft::Places;
use crate::outcome::CONTEST_STEPS;

/// Packs Saya's row and column and the treasure's into one number.
type Key = Box<dyn Fn([i32; 4]) -> i32>;

/// Orders in which solutions list the four coordinates.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [2, 3, 0, 1], [1, 0, 3, 2], [3, 2, 1, 0]];

/// One coordinate loses its high bits, or two are merged into one.
pub fn lost_bits(random: &mut Random) -> Vec<Maze> {
    let mut keys: Vec<Key> = Vec::new();
    for field in 0..4 {
        for modulus in [1, 8, 10, 16] {
            keys.push(Box::new(move |mut state| {
                state[field] %= modulus;
                packed(state, 64)
            }));
        }
        for other in 0..field {
            for merge in [|a, b| a + b, |a, b| a ^ b, |a, b| a * b] {
                keys.push(Box::new(move |mut state| {
                    (state[field], state[other]) = (merge(state[field], state[other]), 0);
                    packed(state, 101)
                }));
            }
        }
    }
    trip(keys, 17..=20, 6_000, random)
}

/// Each coordinate is given too little room, and carries into its neighbour.
pub fn narrow_fields(random: &mut Random) -> Vec<Maze> {
    let mut keys: Vec<Key> = Vec::new();
    for base in [10, 15, 16, 20, 25, 26, 28, 29] {
        keys.extend(in_each_order(move |state| packed(state, base)));
    }
    for base in [10, 16] {
        keys.extend(in_each_order(move |[a, b, c, d]| (a * base + b) << 16 | (c * base + d)));
    }
    trip(keys, 26..=30, 10_000, random)
}

/// Each cell is numbered soundly, but the number is given too little room.
pub fn narrow_cells(random: &mut Random) -> Vec<Maze> {
    let mut keys: Vec<Key> = Vec::new();
    for width in [30, 31, 32, 100] {
        let cells = move |[a, b, c, d]: [i32; 4]| (a * width + b, c * width + d);
        for room in [100, 256, 512, 1000] {
            if room < 30 * width {
                keys.extend(in_each_order(move |state| cells(state).0 * room + cells(state).1));
            }
        }
        keys.extend(in_each_order(move |state| cells(state).0 % 256 * 256 + cells(state).1 % 256));
    }
    trip(keys, 17..=30, 6_000, random)
}

/// Coordinates are written side by side as digits: row 1, column 12 reads like row 11, column 2.
pub fn joined_digits(random: &mut Random) -> Vec<Maze> {
    let join = |left: i32, right: i32| left * if right < 10 { 10 } else { 100 } + right;
    let mut keys: Vec<Key> = Vec::new();
    for first in [0, 1] {
        let counted = move |state: [i32; 4]| state.map(|line| line - 1 + first);
        keys.extend(in_each_order(move |state| counted(state).into_iter().fold(1, join)));
        keys.push(Box::new(move |state| {
            let [a, b, c, d] = counted(state);
            join(join(1, a), b) << 16 | join(join(1, c), d)
        }));
    }
    trip(keys, 11..=13, 50_000, random)
}

fn packed(state: [i32; 4], base: i32) -> i32 {
    state.into_iter().fold(0, |key, line| key * base + line)
}

fn in_each_order(key: impl Fn([i32; 4]) -> i32 + Copy + 'static) -> [Key; 4] {
    ORDERS.map(|order| Box::new(move |state: [i32; 4]| key(order.map(|field| state[field]))) as Key)
}

/// The sizes are the least that hold a collision, since luck serves best there. A key may survive.
fn trip(
    mut keys: Vec<Key>,
    sizes: RangeInclusive<usize>,
    tries: usize,
    random: &mut Random,
) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for size in sizes.cycle().take(tries) {
        let draft = roam(size, CONTEST_STEPS as usize, random);
        let before_the_end = &draft.path()[..draft.time().min(CONTEST_STEPS as usize)];
        let untripped = keys.len();
        keys.retain(|key| !collides(key, before_the_end));
        if keys.len() < untripped {
            mazes.push(draft.complete(random));
        }
        if keys.is_empty() || mazes.len() == MAX_CASES {
            break;
        }
    }
    mazes
}

/// Whether two of the states, at the same time mod 4, have one key.
fn collides(key: &Key, path: &[Places]) -> bool {
    (0..4).any(|phase| {
        let mut seen = [i32::MIN; 32];
        path.iter().skip(phase).step_by(4).enumerate().any(|(lap, state)| {
            let key = key(state.map(i32::from));
            let is_old = seen.contains(&key);
            seen[lap] = key;
            is_old
        })
    })
}
