//! Finds a maze that meets a request: by luck where luck serves, else by ever wider searches.

use std::ops::RangeInclusive;

use super::Random;
use super::beam::{self, Prospect, Searched};
use super::cost::EndAt;
use super::draft::Draft;
use crate::problem::outcome::CONTEST_STEPS;
use crate::{Chase, Maze, Outcome, Rules, StepLimit, Verdict};

/// Random mazes tried before searching. They are more varied than what a search finds.
const LUCKY_TRIES: u64 = 2_000;

/// Bounds the memory of a search.
const WIDEST_BEAM: usize = 20_000;

/// From this width on, each round drops the sizes that did worst.
const CHOOSY_WIDTH: usize = 40;

/// What a maze must be like.
#[derive(Clone, Debug)]
pub struct Request {
    /// Within 1 to 30.
    pub sizes: RangeInclusive<usize>,
    /// How the chase ends.
    pub verdict: Option<Verdict>,
    /// When the chase ends, with the step limit lifted.
    pub step: Option<u64>,
    /// Rules that must answer it wrongly.
    pub exposes: Option<Rules>,
}

/// How a search is going, or how far it got.
#[derive(Clone, Debug, Default)]
pub struct Effort {
    /// How many chases were looked at.
    pub tries: u64,
    /// The size, and the ending without a step limit, that came nearest to the request.
    pub nearest: Option<(usize, Outcome)>,
    /// Every chase of every size was seen, so no such maze exists.
    pub exhaustive: bool,
}

impl std::fmt::Display for Effort {
    /// Why the search ended with no maze.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.exhaustive {
            true => text!(
                "no such maze exists: every chase of these sizes was tried",
                "不存在这样的迷宫：这些大小的每一种追赶都试过了"
            ),
            false => text!(
                "found no such maze in {} tries",
                "尝试了 {} 次，没有找到这样的迷宫",
                self.tries
            ),
        }
        .fmt(f)
    }
}

impl Request {
    /// No new search starts after this many tries for one maze.
    pub const BUDGET: u64 = 10_000_000;

    pub(crate) fn ending(sizes: RangeInclusive<usize>, verdict: Verdict, step: u64) -> Self {
        Self { sizes, verdict: Some(verdict), step: Some(step), exposes: None }
    }

    /// The maze is confirmed by the plain engine before it is returned.
    pub fn find(
        &self,
        random: &mut Random,
        mut progress: impl FnMut(&Effort),
    ) -> Result<Maze, Effort> {
        let mut effort = Effort::default();
        let mut sizes: Vec<usize> = self.sizes.clone().collect();
        while self.step.is_none() && effort.tries < LUCKY_TRIES {
            let size = sizes[random.below(sizes.len())];
            let maze = random.maze(size);
            if self.is_met_by(&maze) {
                return Ok(maze);
            }
            effort.tries += 1;
        }

        random.shuffle(&mut sizes);
        let mut width = 4;
        let mut seen_whole = 0;
        while !sizes.is_empty() {
            let mut ranking = Vec::new();
            for &size in &sizes {
                if effort.tries >= Self::BUDGET {
                    return Err(effort);
                }
                let (searched, miss) = self.search(size, width, random, &mut effort);
                match searched {
                    Searched::Found(maze) => return Ok(maze),
                    // A chase by wrong rules also meets marks that the true one never chose.
                    Searched::Exhausted if self.exposes.is_none() => seen_whole += 1,
                    _ => ranking.push((miss, size)),
                }
                progress(&effort);
            }
            if width >= CHOOSY_WIDTH {
                ranking.sort_by_key(|&(miss, _)| miss);
                ranking.truncate((ranking.len() * 2 / 3).max(2));
            }
            sizes = ranking.into_iter().map(|(_, size)| size).collect();
            width = WIDEST_BEAM.min(width + width / 2);
        }
        Err(Effort { exhaustive: seen_whole == self.sizes.clone().count(), ..effort })
    }

    /// One beam search, and the least miss among the endings that it met.
    fn search(
        &self,
        size: usize,
        width: usize,
        random: &mut Random,
        effort: &mut Effort,
    ) -> (Searched, u64) {
        let verdict = self.verdict.filter(|&verdict| verdict != Verdict::NotSure);
        let step = usize::try_from(self.step_to_aim_at(random)).unwrap_or(usize::MAX);
        let aim = EndAt::new(step, verdict, random);
        let mut least = u64::MAX;
        let searched = beam::search(Draft::new(size), width, random, |draft, random| {
            effort.tries += 1;
            let Some(ending) = draft.ending() else {
                return Prospect::Cost(aim.cost(draft));
            };
            let miss = self.miss(ending.outcome);
            least = least.min(miss);
            if effort.nearest.is_none_or(|(_, nearest)| miss < self.miss(nearest)) {
                effort.nearest = Some((size, ending.outcome));
            }
            if miss > 0 {
                return Prospect::Hopeless;
            }
            // Playing a whole maze costs about as much as a try for each step.
            effort.tries += ending.outcome.step;
            let maze = draft.complete(random);
            if self.is_met_by(&maze) { Prospect::Met(maze) } else { Prospect::Hopeless }
        });
        (searched, least)
    }

    /// Where no step is asked for, the step of the mistake's counterexample is a good one to try.
    fn step_to_aim_at(&self, random: &mut Random) -> u64 {
        let misreading = self.exposes.as_ref().and_then(|rules| rules.misreadings().first());
        let known = misreading.map(|misreading| unlimited(&misreading.witness()).step);
        match (self.step, known) {
            (Some(step), _) => step,
            (_, Some(step)) if step >= CONTEST_STEPS => step,
            _ if self.verdict == Some(Verdict::NotSure) => {
                CONTEST_STEPS + 1 + random.below(20) as u64
            }
            _ => 1 + random.below(CONTEST_STEPS as usize) as u64,
        }
    }

    /// How far an ending without a step limit is from the request. The wrong verdict counts as
    /// further than any step.
    fn miss(&self, outcome: Outcome) -> u64 {
        let steps = match (self.step, self.verdict) {
            (Some(step), _) => step.abs_diff(outcome.step),
            (None, Some(Verdict::NotSure)) => (CONTEST_STEPS + 1).saturating_sub(outcome.step),
            (None, Some(_)) => outcome.step.saturating_sub(CONTEST_STEPS),
            (None, None) => 0,
        };
        let wrong =
            self.verdict.is_some_and(|asked| asked != Verdict::NotSure && asked != outcome.verdict);
        steps.saturating_add(u64::from(wrong) << 32)
    }

    pub(super) fn is_met_by(&self, maze: &Maze) -> bool {
        let any_ending = self.verdict.is_none() && self.step.is_none();
        (any_ending || self.miss(unlimited(maze)) == 0)
            && self.exposes.as_ref().is_none_or(|rules| rules.is_wrong_on(maze))
    }
}

fn unlimited(maze: &Maze) -> Outcome {
    Chase::with_limit(maze, StepLimit::Unlimited).outcome()
}
