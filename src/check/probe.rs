//! Further runs, chosen for what they tell about a failure. They never change the verdict.

use super::Grade;
use super::judge::{Judge, Tried};
use crate::diagnose::rivals::Pool;
use crate::diagnose::{Choice, Fits, Steady, fit};
use crate::generate::{Random, varied};
use crate::outcome::CONTEST_STEPS;
use crate::suite::MAX_CASES;
use crate::suite::roaming::roam;
use crate::trial::Trial;
use crate::{Maze, Test};

/// With fewer wrong answers than this, more are sought.
const FEW_WRONG: usize = 60;

/// How many mazes are run alone: at least, and at most.
const ALONE: (usize, usize) = (12, 200);

/// How often rules may be refuted or narrowed by new questions.
const ROUNDS: usize = 4;

/// For wrong answers in the judge's form. Gives the rules that fit.
pub(super) fn question(judge: &mut Judge, random: &mut Random) -> Tried<Fits> {
    judge.runner.progress("looking for the mistake");
    // A short chase leaves most events out, and so shows which ones matter.
    for sizes in [[3, 3, 4], [4, 5, 6]] {
        let mazes = sizes.into_iter().cycle().take(2 * MAX_CASES).map(|size| random.maze(size));
        ask(judge, mazes.collect(), Choice::Blind)?;
    }
    widen(judge, random)?;
    if judge.evidence.answers().1 == Steady::WhenFirst {
        alone(judge, random)?;
    }
    settle(judge, random)
}

/// For a solution that crashes or hangs: mazes one at a time, to see which ones it fails on.
pub(super) fn survey(judge: &mut Judge, failure: &Trial, random: &mut Random) -> Tried<()> {
    judge.runner.progress("looking for the mistake");
    let deadline = judge.deadline(if failure.grade == Grade::TimeLimit { 0.2 } else { 0.4 });
    let size = failure.maze().size().min(Maze::CONTEST_SIZE);
    for size in [size, size, size + 1, size + 2].into_iter().cycle().take(ALONE.1) {
        if judge.is_past(deadline) {
            break;
        }
        judge.hasty_trial(
            Test::new(vec![random.maze(size.min(Maze::CONTEST_SIZE))]),
            Choice::Blind,
        )?;
    }
    Ok(())
}

/// Runs mazes from the smallest up, so that none follows a larger one.
fn ask(judge: &mut Judge, mut mazes: Vec<Maze>, choice: Choice) -> Tried<()> {
    mazes.sort();
    if !mazes.is_empty() {
        judge.trial(Test::new(mazes), choice)?;
    }
    Ok(())
}

/// A few wrong answers can fit any story. Looks for more like them, and for smaller ones.
fn widen(judge: &mut Judge, random: &mut Random) -> Tried<()> {
    let (answers, _) = judge.evidence.answers_in(Steady::Always);
    let wrong: Vec<&Maze> =
        answers.iter().filter(|answer| answer.is_wrong()).map(|answer| answer.maze).collect();
    let Some(size) =
        wrong.first().map(|maze| maze.size()).filter(|&size| size <= Maze::CONTEST_SIZE)
    else {
        return Ok(());
    };
    let few = if wrong.len() < FEW_WRONG { &wrong[..] } else { &[] };
    let few = few.iter().filter(|maze| maze.size() <= Maze::CONTEST_SIZE);
    let alike = few.cycle().take(MAX_CASES).map(|maze| varied(maze, random)).collect();
    ask(judge, alike, Choice::Aimed)?;
    // Most long chases of the suite are of full size, so a rare mistake may show only there.
    if size + 2 >= Maze::CONTEST_SIZE {
        let long =
            (0..MAX_CASES).map(|_| roam(size - 1, CONTEST_STEPS as usize, random).complete(random));
        ask(judge, long.collect(), Choice::Blind)?;
    }
    Ok(())
}

/// Once earlier cases have a say, only a maze that is run alone shows the chase itself.
fn alone(judge: &mut Judge, random: &mut Random) -> Tried<()> {
    let (answers, _) = judge.evidence.answers_in(Steady::Always);
    let mut wrong: Vec<Maze> = answers
        .iter()
        .filter(|answer| answer.is_wrong())
        .map(|answer| answer.maze.clone())
        .collect();
    random.shuffle(&mut wrong);
    let (deadline, mut has_failed) = (judge.deadline(0.5), false);
    for (count, maze) in wrong.into_iter().take(ALONE.1).enumerate() {
        if judge.is_past(deadline) || (count >= ALONE.0 && !has_failed) {
            break;
        }
        has_failed |=
            judge.trial(Test::new(vec![maze]), Choice::Aimed)?.grade > Grade::Presentation;
    }
    Ok(())
}

/// Asks about mazes that separate the rules that fit, until those left cannot be told apart.
fn settle(judge: &mut Judge, random: &mut Random) -> Tried<Fits> {
    let mut all = Vec::new();
    for _ in 0..ROUNDS {
        let (answers, steady) = judge.evidence.answers();
        if all.is_empty() && steady != Steady::WhenFirst {
            all = fit::fits(&answers);
        }
        let Some(likeliest) = all.first().cloned() else { break };
        let pool = Pool::new(&all, &answers, random);
        ask(judge, pool.questions(&all), Choice::Aimed)?;
        let (answers, _) = judge.evidence.answers();
        all.retain(|rules| answers.iter().all(|answer| fit::gives(rules, answer)));
        if all.first() == Some(&likeliest) && judge.evidence.is_legible() {
            return Ok(pool.sorted_out(all));
        }
    }
    Ok(Fits::default())
}
