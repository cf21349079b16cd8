//! The search for collisions. It picks two states with one key, and steers to each in turn.

use rustc_hash::FxHashSet;

use super::effort::{Spot, effort};
use super::{COLLISIONS, keep, replayed};
use crate::Maze;
use crate::generate::Random;
use crate::generate::beam::Prospect;
use crate::generate::cost::STEP;
use crate::generate::draft::{Draft, Places};
use crate::outcome::CONTEST_STEPS;
use crate::suite::keys::{self, in_each_order, packed};
use crate::suite::try_widths;

const LIMIT: usize = CONTEST_STEPS as usize;
const FULL: usize = Maze::CONTEST_SIZE;

type Key = Box<dyn Fn(Spot) -> i64>;

/// The keys that the suite also tries by chance, and more of their kind.
fn cramped() -> Vec<Key> {
    let families = [keys::lost_bits, keys::narrow_fields, keys::narrow_cells, keys::joined_digits];
    let mut keys: Vec<_> = families.into_iter().flat_map(|family| family()).collect();
    keys.extend((11..=29).flat_map(|base| in_each_order(move |state| packed(state, base))));
    for width in [16, 20, 29, 30, 31, 32, 100] {
        let is_cramped = |&room: &i32| width < 30 || room < 29 * width + 30;
        for room in [512, 800, 900, 1000].into_iter().filter(is_cramped) {
            let orders = in_each_order(move |[a, b, c, d]| (a * width + b) * room + c * width + d);
            // Every second order puts Saya last. No chase was found that takes her so far.
            let is_too_far = matches!((width, room), (31 | 32, 900));
            keys.extend(orders.into_iter().step_by(if is_too_far { 2 } else { 1 }));
        }
    }
    let with_time = |key: keys::Key| -> Key {
        Box::new(move |(places, time)| i64::from(key(places.map(i32::from))) * 4 + time as i64)
    };
    keys.into_iter().map(with_time).collect()
}

/// Polynomial hashes into a table of about a million slots.
fn hashed() -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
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

fn spots(draft: &Draft) -> impl Iterator<Item = Spot> {
    let before_the_end = draft.path().len() - usize::from(draft.ending().is_some());
    draft.path().iter().copied().zip((0..4).cycle()).take(before_the_end.min(LIMIT))
}

fn collides(key: &Key, draft: &Draft) -> bool {
    let mut seen = FxHashSet::default();
    !spots(draft).all(|spot| seen.insert(key(spot)))
}

/// Every state that shares its key with another, in the order of the keys.
fn colliding(key: &Key) -> Vec<(i64, Spot)> {
    let places = |number: usize| -> Places {
        [0, 1, 2, 3].map(|digit| (1 + number / FULL.pow(digit) % FULL) as i8)
    };
    let apart = (0..FULL.pow(4)).map(places).filter(|places| places[..2] != places[2..]);
    let spots = apart.flat_map(|places| (0..4).map(move |time| (places, time)));
    let mut table: Vec<_> = spots.map(|spot| (key(spot), spot)).collect();
    table.sort_unstable();
    table.chunk_by(|a, b| a.0 == b.0).filter(|twins| twins.len() > 1).flatten().copied().collect()
}

fn twins(table: &[(i64, Spot)], key: i64) -> &[(i64, Spot)] {
    let rest = &table[table.partition_point(|entry| entry.0 < key)..];
    &rest[..rest.partition_point(|entry| entry.0 == key)]
}

fn least_size(spot: Spot) -> usize {
    spot.0.into_iter().max().unwrap_or(1) as usize
}

fn aim(key: &Key, table: &[(i64, Spot)], random: &mut Random) -> Option<Maze> {
    let samples = 1 << (2 + random.below(9));
    let pair = |_| {
        let (value, first) = table[random.below(table.len())];
        let twins = twins(table, value);
        let second = Some(twins[random.below(twins.len())].1).filter(|&twin| twin != first)?;
        let size = (least_size(first).max(least_size(second)) + random.below(3)).min(FULL);
        let start = ([1, 1, size as i8, size as i8], 0);
        Some((effort(size, start, first) + 2 * effort(size, first, second), size, first))
    };
    let (_, size, first) = (0..samples).filter_map(pair).min()?;
    let effort_to = |draft: &Draft, goal| effort(size, (draft.now(), draft.time() % 4), goal);

    // Any state near the first will do, as long as it has a twin.
    let mut nearest = (i64::MAX, Draft::new(size));
    try_widths(&Draft::new(size), &[12], random, |draft, _| {
        if nearest.0 == 0 || draft.time() > 70 || draft.ending().is_some() {
            return Prospect::Hopeless;
        }
        let effort = effort_to(draft, first);
        if effort < nearest.0 && !twins(table, key((draft.now(), draft.time() % 4))).is_empty() {
            nearest = (effort, draft.clone());
        }
        Prospect::Cost(STEP * (effort + 100 * i64::from(draft.circling_since().is_some())))
    });
    let start = nearest.1;
    let others =
        |spot| twins(table, key(spot)).iter().map(|twin| twin.1).filter(move |&twin| twin != spot);
    let goals = spots(&start).flat_map(others).filter(|&twin| least_size(twin) <= size);
    let goal = goals.min_by_key(|&twin| effort_to(&start, twin))?;

    try_widths(&start, &[40], random, |draft, random| {
        if spots(draft).any(|spot| spot == goal) {
            return Prospect::Met(draft.complete(random));
        }
        let passes = |(places, time): Spot| places[2..] == goal.0[2..] && time == goal.1;
        if draft.time() >= LIMIT || draft.circling_since().is_some() && !spots(draft).any(passes) {
            return Prospect::Hopeless;
        }
        Prospect::Cost(STEP * effort_to(draft, goal))
    })
}

#[test]
fn each_key_has_a_chase() {
    let mut drafts: Vec<Draft> = COLLISIONS.lines().map(replayed).collect();
    // The rarest collisions come last in the list. Their chases often serve for other keys too.
    for (number, key) in (0..).zip(hashed().iter().chain(&cramped()).rev()) {
        if drafts.iter().any(|draft| collides(key, draft)) {
            continue;
        }
        assert!(std::env::var_os("UPDATE_SUITE").is_some(), "no chase for key {number}");
        let (table, random) = (colliding(key), &mut Random::new(0, number));
        let maze = (0..30_000).find_map(|_| aim(key, &table, random)).expect("it is in reach");
        drafts.push(keep("collisions.txt", &maze, |draft| collides(key, draft)));
    }
}
