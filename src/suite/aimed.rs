//! Chases that were each aimed at one rare event, and are kept because they take minutes to find.
//!
//! A line of `collisions.txt` or `loops.txt` is a size, and then the marks in the order that the
//! chase first needs them. A seed fills in only the other cells, so the event happens on every seed.

use crate::suite::search::Random;
use crate::suite::search::draft::Draft;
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::suite::keys::{self, in_each_order, packed};
    use crate::suite::search::draft::Places;

    /// Where both stand, and the time mod 4.
    type Spot = (Places, usize);
    type TimedKey = Box<dyn Fn(Spot) -> i64>;

    /// The keys that the suite also tries by chance, and more of their kind.
    fn cramped() -> Vec<TimedKey> {
        let families =
            [keys::lost_bits, keys::narrow_fields, keys::narrow_cells, keys::joined_digits];
        let mut keys: Vec<_> = families.into_iter().flat_map(|family| family()).collect();
        keys.extend((11..=29).flat_map(|base| in_each_order(move |state| packed(state, base))));
        for width in [16, 20, 29, 30, 31, 32, 100] {
            let is_cramped = |&room: &i32| width < 30 || room < 29 * width + 30;
            for room in [512, 800, 900, 1000].into_iter().filter(is_cramped) {
                let orders =
                    in_each_order(move |[a, b, c, d]| (a * width + b) * room + c * width + d);
                // Every second order puts Saya last. No chase was found that takes her so far.
                let is_too_far = matches!((width, room), (31 | 32, 900));
                keys.extend(orders.into_iter().step_by(if is_too_far { 2 } else { 1 }));
            }
        }
        let with_time = |key: keys::Key| -> TimedKey {
            Box::new(move |(places, time)| i64::from(key(places.map(i32::from))) * 4 + time as i64)
        };
        keys.into_iter().map(with_time).collect()
    }

    /// Polynomial hashes into a table of about a million slots.
    fn hashed() -> Vec<TimedKey> {
        let mut keys: Vec<TimedKey> = Vec::new();
        for slots in [999_983, 1_000_000, 1_000_003, 1_000_007, 1 << 20] {
            for base in [31_i64, 32, 33, 37, 100, 101, 131] {
                // The time comes first, or last with room for 4 values, or last like any other number.
                for (room, weight) in [(1, base.pow(4)), (4, 1), (base, 1)] {
                    keys.push(Box::new(move |(places, time)| {
                        let cells =
                            places.into_iter().fold(0, |key, line| key * base + i64::from(line));
                        (cells * room + time as i64 * weight) % slots
                    }));
                }
            }
        }
        keys
    }

    #[test]
    fn each_key_has_a_chase() {
        let drafts: Vec<Draft> = COLLISIONS.lines().map(replayed).collect();
        for (number, key) in hashed().iter().chain(&cramped()).enumerate() {
            let collides = |draft: &Draft| {
                let before_the_end = draft.path().len() - usize::from(draft.ending().is_some());
                let spots = draft.path().iter().copied().zip((0..4).cycle());
                !spots.take(before_the_end.min(100)).map(key).all_unique()
            };
            assert!(drafts.iter().any(collides), "key {number}");
        }
    }

    #[test]
    fn each_length_has_three_chases_that_end_in_time() {
        let repeats = LOOPS.lines().map(|line| replayed(line).ending().unwrap().repeat.unwrap());
        let lengths = repeats.filter(|repeat| repeat.again <= 100).map(|repeat| repeat.length());
        assert!(lengths.eq((80..=96).step_by(4).flat_map(|length| [length; 3])));
    }
}
