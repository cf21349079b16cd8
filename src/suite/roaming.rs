//! Long chases that cross the maze again and again.
//!
//! They hold many pairs of states that lie far apart, so they catch rare mistakes and poor hashes
//! that nobody listed.

use std::ops::RangeInclusive;

use super::{MAX_CASES, Made};
use crate::Maze;
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::search::Random;
use crate::suite::search::cost::distance;
use crate::suite::search::draft::{Draft, Figure};

const LIMIT: usize = CONTEST_STEPS as usize;

pub fn full_size(random: &mut Random) -> Made {
    Ok(chases(Maze::CONTEST_SIZE..=Maze::CONTEST_SIZE, random))
}

pub fn chases(sizes: RangeInclusive<usize>, random: &mut Random) -> Vec<Maze> {
    let long = |size: usize| {
        // Steering stops a little early, so that many end within the limit, at a telling step.
        let steps = LIMIT - random.below(15);
        let draft = roam(size, steps, random);
        (draft.time() >= steps).then(|| draft.complete(random))
    };
    sizes.cycle().take(1000 * MAX_CASES).filter_map(long).take(MAX_CASES).collect()
}

/// Steers the treasure to one random place after another, for `steps` or until the chase ends.
/// Meanwhile Saya hangs back as far as she can, or makes for a cell where she has been before.
pub fn roam(size: usize, steps: usize, random: &mut Random) -> Draft {
    let mut draft = Draft::new(size);
    let (mut goal, mut home, mut next_leg) = ([0; 2], None, 0);
    while draft.ending().is_none() && draft.time() < steps {
        let (now, time) = (draft.now(), draft.time());
        if time >= next_leg {
            // Many goals lie outside, since only a bump changes the parity of the treasure's path.
            goal = [(); 2].map(|()| random.below(size + 12) as i8 - 5);
            home = (random.below(3) == 0).then(|| draft.path()[random.below(time + 1)]);
            next_leg = time + 1 + distance(&goal, &now[2..]) as usize + random.below(4);
        }
        draft.steer(|figure, cell, is_marked| {
            let gap = distance(cell, &now[2..]);
            let cells = match (figure, home) {
                (Figure::Saya, Some(home)) => distance(cell, &home[..2]) + 4 * i64::from(gap <= 1),
                (Figure::Saya, None) => -gap,
                (Figure::Treasure, _) => distance(cell, &goal),
            };
            4 * (cells + i64::from(is_marked)) + random.below(5) as i64
        });
    }
    draft
}
