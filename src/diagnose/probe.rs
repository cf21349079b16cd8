//! Further runs, chosen for what they tell about a failure. They never change the verdict.

use super::explain::telling;
use super::fit::{self, Fits};
use super::rivals::Pool;
use crate::diagnose::judge::{
    Answer, Choice, Counterexample, Examiner, Grade, RunResult, Steady, Trial,
};
use crate::diagnose::thresholds::{
    ALONE_SHARE, BYTE_VALUES, CRASH_SURVEY_SHARE, FEW_WRONG, HANG_SURVEY_SHARE, LEAST_ALONE,
    MANY_CASES, MOST_ALONE, NEARLY_FULL_SIZE, QUESTION_ROUNDS,
};
use crate::problem::outcome::CONTEST_STEPS;
use crate::suite::MAX_CASES;
use crate::suite::roaming::roam;
use crate::suite::search::{Random, varied};
use crate::text::Text;
use crate::{Maze, Test};

const LOOKING: Text = Text::fixed("looking for the mistake", "正在查找错误");

/// For wrong answers in the judge's form. Gives the rules that fit.
pub(super) fn question(examiner: &mut Examiner, random: &mut Random) -> RunResult<Fits> {
    examiner.runner.progress(&LOOKING);
    // A short chase leaves most events out, and so shows which ones matter.
    for sizes in [[3, 3, 4], [4, 5, 6]] {
        let mazes = sizes.into_iter().cycle().take(2 * MAX_CASES).map(|size| random.maze(size));
        ask(examiner, mazes.collect(), Choice::Blind)?;
    }
    widen(examiner, random)?;
    if examiner.evidence.answers().1 == Steady::WhenFirst {
        alone(examiner, random)?;
    }
    settle(examiner, random)
}

/// For a solution that crashes or hangs: mazes one at a time, to see which ones it fails on.
pub(super) fn survey(
    examiner: &mut Examiner,
    failure: &Trial,
    random: &mut Random,
) -> RunResult<()> {
    examiner.runner.progress(&LOOKING);
    let hangs = failure.grade == Grade::TimeLimit;
    let deadline = examiner.deadline(if hangs { HANG_SURVEY_SHARE } else { CRASH_SURVEY_SHARE });
    let size = failure.maze().size().min(Maze::CONTEST_SIZE);
    for size in [size, size, size + 1, size + 2].into_iter().cycle().take(MOST_ALONE) {
        if examiner.is_past(deadline) {
            break;
        }
        let maze = random.maze(size.min(Maze::CONTEST_SIZE));
        examiner.hasty_trial(Test::new(vec![maze]), Choice::Blind)?;
    }
    Ok(())
}

/// Of several faults, shrinking may have kept another than the first. That gets a maze of its own.
pub(super) fn show_the_first(
    examiner: &mut Examiner,
    fits: &Fits,
    example: &mut Counterexample,
) -> RunResult<()> {
    let (answers, steady) = examiner.evidence.answers();
    let is_plain =
        steady == Steady::Always && example.trial.right().len() == 1 && !example.needs_blank_line;
    let telling = if is_plain { telling(&answers, fits) } else { Vec::new() };
    if let Some(best) = telling.first()
        && telling.iter().all(|answer| answer.maze != example.trial.maze())
    {
        let trial = examiner.trial(Test::new(vec![best.maze.clone()]), Choice::Aimed)?;
        if trial.symptom() == example.trial.symptom() {
            *example = Counterexample { may_be_smaller: true, ..Counterexample::new(trial) };
        }
    }
    Ok(())
}

/// For a solution that passed `tests`: how many quick cases it fails on in one input.
pub(super) fn many_cases(examiner: &mut Examiner, tests: &[Test]) -> RunResult<Option<usize>> {
    // The sample comes back just as a case number of one byte does, and no other maze has its states.
    let round = [tests[0].mazes()[0].clone()].into_iter().chain(Maze::every(2)).take(BYTE_VALUES);
    let test = Test::new(Vec::from_iter(round).into_iter().cycle().take(MANY_CASES).collect());
    let run = examiner.runner.run(test.input(), examiner.time_limit / 4)?;
    let grade = Trial::new(test, run).grade;
    Ok(matches!(grade, Grade::WrongAnswer | Grade::RuntimeError).then_some(MANY_CASES))
}

/// Runs mazes from the smallest up, so that none follows a larger one.
fn ask(examiner: &mut Examiner, mut mazes: Vec<Maze>, choice: Choice) -> RunResult<()> {
    mazes.sort();
    if !mazes.is_empty() {
        examiner.trial(Test::new(mazes), choice)?;
    }
    Ok(())
}

/// The smallest come first.
fn wrong_mazes(examiner: &Examiner) -> Vec<Maze> {
    let (answers, _) = examiner.evidence.answers_in(Steady::Always);
    answers.into_iter().filter(Answer::is_wrong).map(|answer| answer.maze.clone()).collect()
}

/// A few wrong answers can fit any story. Looks for more like them, and for smaller ones.
fn widen(examiner: &mut Examiner, random: &mut Random) -> RunResult<()> {
    let wrong = wrong_mazes(examiner);
    let Some(size) = wrong.first().map(Maze::size).filter(|&size| size <= Maze::CONTEST_SIZE)
    else {
        return Ok(());
    };
    let few = if wrong.len() < FEW_WRONG { &wrong[..] } else { &[] };
    let few = few.iter().filter(|maze| maze.size() <= Maze::CONTEST_SIZE);
    let alike = few.cycle().take(MAX_CASES).map(|maze| varied(maze, random)).collect();
    ask(examiner, alike, Choice::Aimed)?;
    // Most long chases of the suite are of full size, so a rare mistake may show only there.
    if size >= NEARLY_FULL_SIZE {
        let long =
            (0..MAX_CASES).map(|_| roam(size - 1, CONTEST_STEPS as usize, random).complete(random));
        ask(examiner, long.collect(), Choice::Blind)?;
    }
    Ok(())
}

/// Once earlier cases have a say, only a maze that is run alone shows the chase itself.
fn alone(examiner: &mut Examiner, random: &mut Random) -> RunResult<()> {
    let mut wrong = wrong_mazes(examiner);
    random.shuffle(&mut wrong);
    let (deadline, mut has_failed) = (examiner.deadline(ALONE_SHARE), false);
    for (count, maze) in wrong.into_iter().take(MOST_ALONE).enumerate() {
        if examiner.is_past(deadline) || (count >= LEAST_ALONE && !has_failed) {
            break;
        }
        has_failed |=
            examiner.trial(Test::new(vec![maze]), Choice::Aimed)?.grade > Grade::Presentation;
    }
    Ok(())
}

/// Asks about mazes that separate the rules that fit, until those left cannot be told apart.
fn settle(examiner: &mut Examiner, random: &mut Random) -> RunResult<Fits> {
    let mut all = Vec::new();
    for _ in 0..QUESTION_ROUNDS {
        let (answers, steady) = examiner.evidence.answers();
        if all.is_empty() && steady != Steady::WhenFirst {
            all = fit::fitting(&answers);
        }
        let Some(likeliest) = all.first().cloned() else { break };
        let pool = Pool::new(&all, &answers, random);
        ask(examiner, pool.questions(&all), Choice::Aimed)?;
        let (answers, _) = examiner.evidence.answers();
        all.retain(|rules| answers.iter().all(|answer| fit::gives(rules, answer)));
        if all.first() == Some(&likeliest) && examiner.evidence.is_legible() {
            return Ok(pool.sorted_out(all));
        }
    }
    Ok(Fits::default())
}
