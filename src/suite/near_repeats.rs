//! Chases with two different states that a careless key would take for one.
//!
//! A solution that packs its state badly sees a loop as soon as two keys collide. Thousands of
//! roaming chases are tried on such keys, and one is kept if it is the first to trip a key.

use std::ops::RangeInclusive;

use super::MAX_CASES;
use super::keys::Key;
use super::roaming::roam;
use crate::Maze;
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::search::Random;
use crate::suite::search::draft::Places;

/// The sizes are the least that hold a collision, since luck serves best there. A key may survive;
/// [`aimed`](super::aimed) sees to those.
pub fn trip(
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
