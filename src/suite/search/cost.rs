//! What steers the beam. A step of time or a cell of distance is worth about [`STEP`].

use super::Random;
use super::draft::{Draft, Places};
use crate::problem::outcome::Verdict;

pub(crate) const STEP: i64 = 8;

/// Puts a draft behind every one that is still on course.
const OFF_COURSE: i64 = 1 << 20;

/// Rows plus columns, summed over both figures if both are given.
pub(crate) fn distance(a: &[i8], b: &[i8]) -> i64 {
    a.iter().zip(b).map(|(a, b)| i64::from(a.abs_diff(*b))).sum()
}

pub(crate) fn gap(places: Places) -> i64 {
    distance(&places[..2], &places[2..])
}

/// A chase that ends at a given step.
pub(crate) struct EndAt {
    step: usize,
    verdict: Verdict,
    /// How long before the end the treasure may start to circle.
    slack: usize,
}

impl EndAt {
    /// `verdict` is a catch or a loop; with none, either is picked.
    pub fn new(step: usize, verdict: Option<Verdict>, random: &mut Random) -> Self {
        let either = [Verdict::Caught, Verdict::Impossible][random.below(2)];
        Self { step, verdict: verdict.unwrap_or(either), slack: random.below(20) }
    }

    pub fn cost(&self, draft: &Draft) -> i64 {
        let (time, now) = (draft.time(), draft.now());
        if time >= self.step {
            return 2 * OFF_COURSE + STEP * gap(now);
        }
        let left = (self.step - time).min(OFF_COURSE as usize / 64) as i64;
        let mut cost = STEP * left;
        // A circling treasure uses no new cells, so it looks thrifty; but the end is then near.
        if draft.circling_since().is_some_and(|since| since + self.slack < self.step) {
            cost += OFF_COURSE;
        }
        if self.verdict == Verdict::Caught {
            return cost + STEP * (gap(now) - left).max(0);
        }
        // Loops come most easily with Saya near the treasure, and a lap takes four steps or more.
        cost += STEP * (gap(now) - left + 4).max(0);
        if left <= 8 {
            let same_phase = draft.path()[..time].iter().rev().skip(3).step_by(4);
            cost += 4 * STEP * same_phase.map(|then| distance(then, &now)).min().unwrap_or(0);
        }
        cost
    }
}
