//! Finds the first repeat of a sequence in constant memory.
//!
//! A set of the states seen could grow to 4N⁴ entries. Instead a scout runs ahead at twice the
//! speed (Floyd's method). It meets the sequence no later than the first repeat, so the answer is
//! known by the time it is needed.

use std::iter::successors;

use crate::problem::outcome::Repeat;

#[derive(Clone, Debug)]
pub(crate) struct RepeatFinder<T> {
    start: T,
    scout: T,
    found: Option<Repeat>,
}

impl<T: Copy + Eq> RepeatFinder<T> {
    pub fn new(start: T) -> Self {
        Self { start, scout: start, found: None }
    }

    /// Takes each state after the start, in order. `next` gives the state that follows any other.
    pub fn observe(&mut self, state: T, next: impl Fn(T) -> T) {
        if self.found.is_some() {
            return;
        }
        self.scout = next(next(self.scout));
        if self.scout != state {
            return;
        }
        // `state` is on the loop, a whole number of laps after the start.
        let from = |state: T| successors(Some(state), |&state| Some(next(state)));
        let first = from(self.start).zip(from(state)).take_while(|(a, b)| a != b).count() as u64;
        let length = 1 + from(next(state)).take_while(|&later| later != state).count() as u64;
        self.found = Some(Repeat { first, again: first + length });
    }

    /// The first repeat, if it comes at `time`. The states up to then must have been observed.
    pub fn first_repeat_at(&self, time: u64) -> Option<Repeat> {
        self.found.filter(|repeat| repeat.again == time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_of_loop_is_found_on_time() {
        for first in 0..20 {
            for again in first + 1..40 {
                let next = |n: u64| if n + 1 == again { first } else { n + 1 };
                let (mut finder, mut state) = (RepeatFinder::new(0), 0);
                for time in 0..again {
                    assert_eq!(finder.first_repeat_at(time), None);
                    state = next(state);
                    finder.observe(state, next);
                }
                assert_eq!(finder.first_repeat_at(again), Some(Repeat { first, again }));
            }
        }
    }
}
