//! Cuts a failing input down: to fewer cases, then to smaller mazes, then to plainer marks.
//!
//! A candidate is kept only if the solution was run on it and failed in the same way.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::Duration;

use super::{Choice, Examiner, Grade, RunResult, Start, Trial};
use crate::diagnose::thresholds::{
    CONFIRMATIONS, CONFIRMING_TIME, FEW_CASES, LIMITS_FOR_FEWER_CASES, RUNS_FOR_FEWER_CASES,
    SHRINKING_SHARE, SUSPECTS,
};
use crate::suite::MAX_CASES;
use crate::suite::search::Random;
use crate::text::{CASE, counted};
use crate::{Cell, Chase, Direction, Maze, Test};

/// The smallest failing input found, and what it takes for it to fail.
pub struct Counterexample {
    pub trial: Trial,
    /// The last case passes when it is run alone.
    pub needs_earlier_case: bool,
    /// The same cases pass without blank lines after them.
    pub needs_blank_line: bool,
    /// The search for a smaller input was cut short.
    pub may_be_smaller: bool,
    /// It runs out of time, though the last case and those before it each take next to none.
    pub hangs: bool,
    pub start: Start,
    /// If the case was never run alone, and may not fail so: the input up to it.
    pub seen_in: Option<Trial>,
}

impl Counterexample {
    pub fn new(trial: Trial) -> Self {
        let [needs_earlier_case, needs_blank_line, may_be_smaller, hangs] = [false; 4];
        let (start, seen_in) = (Start::Quick, None);
        Self { trial, needs_earlier_case, needs_blank_line, may_be_smaller, hangs, start, seen_in }
    }

    /// The input to hand out, with what the solution made of it.
    pub fn failing(&self) -> &Trial {
        self.seen_in.as_ref().unwrap_or(&self.trial)
    }

    /// Whether it fails before it gets to any case.
    pub fn blames_no_input(&self) -> bool {
        match self.start {
            Start::Quick => false,
            Start::Slow(_) => true,
            Start::Fails(grade) => grade == self.trial.grade && self.trial.run.stdout.is_empty(),
        }
    }
}

/// `failures` all have one grade, and there is at least one.
pub(crate) fn shrink(
    examiner: &mut Examiner,
    failures: &[&Trial],
    random: &mut Random,
) -> RunResult<Counterexample> {
    // A misprint has to be fixed before anything else can be seen.
    let first = *failures.iter().find(|trial| trial.misprint().is_some()).unwrap_or(&failures[0]);
    let alike = failures.iter().filter(|trial| trial.symptom() == first.symptom());
    let mut suspects: Vec<(&Trial, usize)> = alike
        .flat_map(|&trial| trial.wrong_cases().into_iter().map(move |case| (trial, case)))
        .collect();
    suspects.sort_by_key(|&(trial, case)| weight(trial, case));
    // With no wrong case to point at, the first failure is the start.
    let start = suspects.first().map_or(first, |&(trial, _)| trial);
    let deadline = examiner.deadline(SHRINKING_SHARE);
    let mut shrinker = Shrinker {
        examiner,
        best: start.clone(),
        deadline,
        runs: 0,
        spent: Duration::ZERO,
        blank_lines: false,
        passing: HashSet::new(),
    };
    shrinker.shrink(suspects.into_iter().map(|(trial, case)| &trial.test.mazes()[case]), random)?;
    shrinker.confirm(start)
}

/// Smaller mazes come first, and then shorter chases.
fn weight(trial: &Trial, case: usize) -> (usize, u64) {
    (trial.test.mazes()[case].size(), trial.right()[case].step)
}

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    best: Trial,
    deadline: Duration,
    /// How many candidates were run, and the solution's own time for them.
    runs: usize,
    spent: Duration,
    blank_lines: bool,
    /// The hashes of candidates that did not fail in the same way.
    passing: HashSet<u64>,
}

impl Shrinker<'_, '_> {
    fn shrink<'m>(
        &mut self,
        suspects: impl Iterator<Item = &'m Maze>,
        random: &mut Random,
    ) -> RunResult<()> {
        let smallest = Maze::from_fn(1, |_| Direction::East);
        if self.keep(vec![smallest.clone()])? {
            return Ok(());
        }
        if self.best.test.input().contains("\n\n") && !self.keep(self.mazes().to_vec())? {
            self.blank_lines = true;
            self.passing.clear();
        }
        if self.best.grade.is_finished() {
            // This shows a flaky solution before its cases are blamed on each other.
            self.examiner.trial(self.best.test.clone(), Choice::Aimed)?;
        }
        let tries = if self.examiner.evidence.is_flaky { MAX_CASES } else { 1 };
        let suspects: Vec<_> = suspects.take(SUSPECTS).map(|maze| vec![maze.clone()]).collect();
        if !self.keep_first(suspects.iter().cycle().take(tries * suspects.len()).cloned())? {
            self.fewer_cases()?;
        }
        if let [_, .., last] = self.mazes() {
            self.keep_first([vec![smallest; 2], vec![last.clone(); 2]])?;
        }
        for case in 0..self.mazes().len() {
            if self.is_out_of_time() {
                break;
            }
            while self.smaller(case, random)? {}
            self.plainer(case)?;
        }
        Ok(())
    }

    /// Runs the result again, and without each thing that it is said to need.
    fn confirm(mut self, start: &Trial) -> RunResult<Counterexample> {
        let mut may_be_smaller = self.is_out_of_time();
        let mut passes_alone = false;
        let mut hangs = self.best.grade == Grade::TimeLimit && self.stalls_at_once()?;
        if let [_, .., last] = self.mazes() {
            let alone = self.trial(self.test_of(vec![last.clone()]))?;
            passes_alone = alone.grade == Grade::Accepted;
            if alone.symptom() == self.best.symptom() {
                self.best = alone;
            }
        }
        let mut needs_blank_line = self.blank_lines
            && self.trial(Test::new(self.mazes().to_vec()))?.grade == Grade::Accepted;

        if self.best.grade != Grade::TimeLimit {
            let quick_until = self.examiner.runner.clock() + CONFIRMING_TIME;
            for _ in 0..CONFIRMATIONS {
                self.trial(self.best.test.clone())?;
                if self.examiner.is_past(quick_until) {
                    break;
                }
            }
        } else if self.best.test != start.test
            && !(self.examiner.never_ends && start.right().len() == 1)
        {
            // It was only hurried so far.
            self.best = self.examiner.trial(self.best.test.clone(), Choice::Aimed)?;
            if self.best.grade != Grade::TimeLimit {
                (self.best, may_be_smaller) = (start.clone(), true);
                [passes_alone, needs_blank_line, hangs] = [false; 3];
            }
        }
        let is_steady = !self.examiner.evidence.is_flaky;
        Ok(Counterexample {
            needs_earlier_case: is_steady && passes_alone,
            needs_blank_line: is_steady && needs_blank_line,
            may_be_smaller,
            hangs,
            ..Counterexample::new(self.best)
        })
    }

    /// Cuts the input after the first case that keeps a run from ending quickly. Gives whether that
    /// case ends quickly alone, and so takes no time that could add up to the limit.
    fn stalls_at_once(&mut self) -> RunResult<bool> {
        let (mut quick, mut stalled) = (0, self.mazes().len());
        while quick + 1 < stalled {
            let count = quick.midpoint(stalled);
            let trial = self.examiner.quick_trial(self.best.test.first(count))?;
            match trial.grade {
                Grade::TimeLimit => (self.best, stalled) = (trial, count),
                _ => quick = count,
            }
        }
        let last = self.test_of(self.mazes()[quick..].to_vec());
        Ok(quick > 0 && self.examiner.quick_trial(last)?.grade != Grade::TimeLimit)
    }

    fn trial(&mut self, test: Test) -> RunResult<Trial> {
        match self.best.grade {
            Grade::TimeLimit => self.examiner.hasty_trial(test, Choice::Aimed),
            _ => self.examiner.trial(test, Choice::Aimed),
        }
    }

    fn fewer_cases(&mut self) -> RunResult<()> {
        if let Some(last) =
            self.best.wrong_cases().into_iter().min_by_key(|&case| weight(&self.best, case))
        {
            self.keep(self.mazes()[..=last].to_vec())?;
        }
        self.best = self.narrowed(self.best.clone())?;
        let mut length = self.mazes().len() / 2;
        while length > 0 {
            let mut start = 0;
            while start + length <= self.mazes().len()
                && length < self.mazes().len()
                && !self.is_out_of_time()
            {
                let mut rest = self.mazes().to_vec();
                rest.drain(start..start + length);
                if !self.keep(rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// A part of a failing input that fails alone. Tenths, not halves: it is the runs that fail
    /// that are slow, if they hang.
    fn narrowed(&mut self, trial: Trial) -> RunResult<Trial> {
        let mazes = trial.test.mazes();
        if mazes.len() > 1 {
            let mut wrong = trial.wrong_cases();
            wrong.sort_by_key(|&case| weight(&trial, case));
            let alone = wrong.into_iter().take(SUSPECTS).map(|case| &mazes[case..=case]);
            for part in alone.chain(mazes.chunks(mazes.len().div_ceil(10))) {
                if let Some(trial) = self.failure(part.to_vec())? {
                    return self.narrowed(trial);
                }
            }
        }
        Ok(trial)
    }

    /// Looks for a smaller maze in place of one case, from size 1 up.
    fn smaller(&mut self, case: usize, random: &mut Random) -> RunResult<bool> {
        let maze = self.mazes()[case].clone();
        for size in 1..maze.size().min(Maze::CONTEST_SIZE + 1) {
            let crops = (0..=size).map(|near| cropped(&maze, size, near));
            if self.is_out_of_time() {
                break;
            }
            if self.mazes().len() > 1 {
                for crop in crops {
                    if !self.is_out_of_time() && self.keep(self.with(case, crop))? {
                        return Ok(true);
                    }
                }
                continue;
            }
            // A case that fails alone can be looked for among a hundred at a time.
            let probes: Vec<Maze> = match size {
                1 | 2 => Maze::every(size).collect(),
                _ => crops
                    .chain(std::iter::repeat_with(|| random.maze(size)))
                    .take(MAX_CASES * if size < 5 { 5 } else { 1 })
                    .collect(),
            };
            for batch in probes.chunks(MAX_CASES) {
                let Some(trial) = self.failure(batch.to_vec())? else { continue };
                let trial = self.narrowed(trial)?;
                if trial.test.mazes().len() == 1 {
                    self.best = trial;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Gives as many cells as it can the maze's most common mark.
    fn plainer(&mut self, case: usize) -> RunResult<()> {
        let maze = self.mazes()[case].clone();
        let size = maze.size();
        let rarity = |mark: &Direction| maze.marks().iter().filter(|&other| other != mark).count();
        let plain = Direction::ALL.into_iter().min_by_key(rarity).expect("there are four");
        let turns = Chase::new(&maze).flat_map(|turn| [turn.drift.from, turn.treasure_drift.from]);
        let visited: HashSet<usize> = turns.map(|cell| cell.index(size)).collect();
        let repaint = |shrinker: &mut Self, cells: &[usize]| {
            let mut marks = shrinker.mazes()[case].marks().to_vec();
            cells.iter().for_each(|&cell| marks[cell] = plain);
            shrinker.keep(shrinker.with(case, Maze::from_fn(size, |cell| marks[cell])))
        };
        let odd = |shrinker: &Self| -> Vec<usize> {
            (0..size * size).filter(|&cell| shrinker.mazes()[case].marks()[cell] != plain).collect()
        };

        // Marks that the true chase never meets are the likeliest to be of no account.
        let unvisited: Vec<usize> =
            odd(self).into_iter().filter(|cell| !visited.contains(cell)).collect();
        repaint(self, &unvisited)?;
        let mut length = odd(self).len();
        while length > 0 {
            for cells in odd(self).chunks(length) {
                if self.is_out_of_time() {
                    return Ok(());
                }
                repaint(self, cells)?;
            }
            length /= 2;
        }
        Ok(())
    }

    fn mazes(&self) -> &[Maze] {
        self.best.test.mazes()
    }

    fn with(&self, case: usize, maze: Maze) -> Vec<Maze> {
        let mut mazes = self.mazes().to_vec();
        mazes[case] = maze;
        mazes
    }

    fn test_of(&self, mazes: Vec<Maze>) -> Test {
        let test = Test::new(mazes);
        if self.blank_lines { test.with_blank_lines() } else { test }
    }

    /// On a busy machine the clock says little, so many cases are cut down as long as the solution
    /// itself has not taken long over that.
    fn is_out_of_time(&self) -> bool {
        let is_owed = self.mazes().len() > FEW_CASES
            && self.best.grade != Grade::TimeLimit
            && self.runs < RUNS_FOR_FEWER_CASES
            && self.spent < LIMITS_FOR_FEWER_CASES * self.examiner.time_limit;
        !is_owed && self.examiner.is_past(self.deadline)
    }

    fn keep_first(&mut self, candidates: impl IntoIterator<Item = Vec<Maze>>) -> RunResult<bool> {
        for mazes in candidates {
            if self.keep(mazes)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn keep(&mut self, mazes: Vec<Maze>) -> RunResult<bool> {
        Ok(self.failure(mazes)?.map(|trial| self.best = trial).is_some())
    }

    /// The trial of a candidate, if it fails as the best so far does.
    fn failure(&mut self, mazes: Vec<Maze>) -> RunResult<Option<Trial>> {
        if self.is_out_of_time() {
            return Ok(None);
        }
        let hash = self.passing.hasher().hash_one(&mazes);
        if self.passing.contains(&hash) && !self.examiner.evidence.is_flaky {
            return Ok(None);
        }
        let test = self.test_of(mazes);
        if test == self.best.test {
            return Ok(Some(self.best.clone()));
        }
        let best = self.best.test.mazes();
        let size = best.iter().map(Maze::size).max().unwrap_or(0);
        self.examiner.runner.progress(&text!(
            "shrinking: {} of size up to {size}",
            "正在缩小输入：{}，N 最大为 {size}",
            counted(best.len(), CASE)
        ));
        let trial = self.trial(test)?;
        (self.runs, self.spent) = (self.runs + 1, self.spent + trial.run.time());
        if trial.symptom() != self.best.symptom() {
            self.passing.insert(hash);
            return Ok(None);
        }
        Ok(Some(trial))
    }
}

/// The first `near` rows and columns of a maze, joined to enough of its last to make `size`.
fn cropped(maze: &Maze, size: usize, near: usize) -> Maze {
    let line =
        |index: usize| (1 + index + if index < near { 0 } else { maze.size() - size }) as i32;
    Maze::from_fn(size, |cell| maze.mark(Cell::new(line(cell / size), line(cell % size))))
}
