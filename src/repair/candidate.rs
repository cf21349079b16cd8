//! The source with some changes, built as `check` builds it, and what is still wrong with it.

use std::ops::Range;

use super::Job;
use super::bench::Printed;
use super::edits::Change;
use super::probe::{MISSPACED, drops_an_ending, endings, excerpts, harm, harms};
use super::proof::Refutation;
use super::trail::{Gain, Tally};
use super::watch::Watch;
use crate::Test;
use crate::diagnose::finding::{Finding, Kind, Strength};
use crate::diagnose::judge::{End, Run, Trial};
use crate::diagnose::saved_output;
use crate::rules::{FindingCode, Mistake, Part};
use crate::source::{Built, Code, Edit, Trouble, last_words};
use crate::system::process::Warden;
use crate::text::Text;

/// One mistake fixed.
#[derive(Clone)]
pub(crate) struct Step {
    /// Of the source as it was given.
    pub edits: Vec<Edit>,
    pub related: Vec<usize>,
    /// What its change says for itself, and what the answers say.
    pub own_reason: Option<Text>,
    pub seen_reason: Text,
    /// Whether a quick build may hide its mistake.
    pub is_evident: bool,
    /// Whether the finding that it aimed at is gone, and nothing is the worse for it.
    pub is_sound: bool,
    /// Whether fewer moves are wrong for it. It is sound once later steps have put the rest right.
    pub moves_better: bool,
    /// Whether it is sound only because nothing unexplained was seen in the loop test after it.
    pub fixes_loops_by_guess: bool,
    /// An input that failed before it.
    pub counterexample: Test,
}

pub(super) struct Candidate {
    pub steps: Vec<Step>,
    pub code: Code,
    pub built: Built,
    /// For each case of the thorough probe.
    pub harms: Vec<usize>,
    /// What it prints for the quick probe, and how far that is from right.
    pub printed: Printed,
    pub distance: usize,
    /// The same, or less if its moves have come nearer than its answers.
    pub promise: usize,
    /// The most useful first.
    pub findings: Vec<Finding>,
    /// A short input that it fails, and what it did there. `None` until one is known.
    pub counterexample: Option<Trial>,
    /// Its own cells, once its moves have been doubted.
    pub watch: Option<Watch>,
}

pub(super) fn all_edits(steps: &[Step]) -> Vec<Edit> {
    steps.iter().flat_map(|step| step.edits.clone()).collect()
}

pub(super) fn printed(run: &Run) -> Option<&str> {
    matches!(run.end, End::Finished(_)).then(|| std::str::from_utf8(&run.stdout).ok())?
}

impl Candidate {
    /// `None` if it does not build.
    pub fn new(job: &Job, warden: &mut Warden, steps: Vec<Step>) -> Result<Option<Self>, Trouble> {
        let code = job.code.with(&all_edits(&steps));
        let built = Built::for_verdict(warden, &code)?;
        if built.errors.is_some() {
            return Ok(None);
        }
        let mut candidate = Self {
            steps,
            code,
            built,
            harms: Vec::new(),
            distance: 0,
            promise: 0,
            printed: None,
            findings: Vec::new(),
            counterexample: None,
            watch: None,
        };
        let run = candidate.learn(job, warden, &job.probes.thorough)?;
        candidate.harms = harms(&job.probes.thorough, printed(&run));
        candidate.printed =
            printed(&candidate.run(job, warden, &job.probes.quick)?).map(String::from);
        candidate.distance = job.probes.distance(&job.probes.quick, candidate.printed.as_deref());
        candidate.promise = candidate.distance;
        Ok(Some(candidate))
    }

    fn run(&self, job: &Job, warden: &mut Warden, test: &Test) -> Result<Run, Trouble> {
        Ok(warden.run(
            &self.built.launch(Some(job.plan.memory_limit)),
            test.input(),
            job.time_limit(),
        )?)
    }

    /// Takes in a failure that the probe did not show.
    pub fn refuted(
        &mut self,
        job: &Job,
        warden: &mut Warden,
        refutation: Refutation,
    ) -> Result<(), Trouble> {
        let run = self.learn(job, warden, &refutation.test)?;
        self.counterexample.get_or_insert_with(|| Trial::new(refutation.test, run));
        self.findings.splice(..0, refutation.faults);
        Ok(())
    }

    /// Runs a test. If it fails, that gives the findings and the counterexample.
    pub fn learn(&mut self, job: &Job, warden: &mut Warden, test: &Test) -> Result<Run, Trouble> {
        let run = self.run(job, warden, test)?;
        if harm(test, printed(&run)) == 0 {
            return Ok(run);
        }
        self.findings = match printed(&run) {
            Some(output) => {
                let report = saved_output(test.clone(), output.as_bytes());
                report
                    .findings()
                    .into_iter()
                    .filter(|found| !matches!(found.kind, Kind::Saved(_)))
                    .cloned()
                    .collect()
            }
            None => last_words::cause(&String::from_utf8_lossy(&run.stderr)).into_iter().collect(),
        };
        let shown = job.report.diagnosis.iter().map(|diagnosis| diagnosis.trial().test.clone());
        for excerpt in excerpts(test, printed(&run)).into_iter().chain(shown) {
            // One that hangs would cost the whole limit each time.
            let launch = self.built.launch(Some(job.plan.memory_limit));
            let short = warden.run(&launch, excerpt.input(), job.time_limit() / 2)?;
            if harm(&excerpt, printed(&short)) > 0 {
                self.counterexample = Some(Trial::new(excerpt, short));
                return Ok(run);
            }
        }
        self.counterexample = Some(Trial::new(test.clone(), run.clone()));
        Ok(run)
    }

    /// Two ways to fix one mistake leave the same ones, so only the first is followed up.
    pub fn behaves_as(&self, other: &Self) -> bool {
        let failure = |candidate: &Self| {
            candidate
                .counterexample
                .as_ref()
                .map(|trial| (trial.test.clone(), trial.run.stdout.clone()))
        };
        let lines = |candidate: &Self| {
            Vec::from_iter(candidate.findings.iter().filter_map(|found| found.line))
        };
        let is_evident = other.steps.last().is_some_and(|step| step.is_evident);
        self.harms == other.harms
            && failure(self) == failure(other)
            && lines(self) == lines(other)
            && !is_evident
    }

    /// Whether its cells may tell more than its answers do.
    pub fn is_worth_watching(&self) -> bool {
        let parts = [Part::Moves, Part::Crash, Part::Memory];
        let doubts = Vec::from_iter(self.findings.iter().filter(|found| {
            parts.contains(&found.part()) && found.strength() < Strength::Supporting
        }));
        match doubts[..] {
            // Much that is wrong with the output hides what the answers are.
            [] => {
                self.is_noisy()
                    && self.findings.iter().all(|found| found.code() != FindingCode::MovesAreRight)
            }
            [only] => only.mistake().is_none(),
            _ => true,
        }
    }

    fn is_noisy(&self) -> bool {
        2 * self.harms.iter().filter(|&&harm| harm > MISSPACED).count() > self.harms.len()
    }

    /// How wrong its moves are, if they were seen to be.
    pub fn wrong_moves(&self) -> Option<&Tally> {
        self.watch.as_ref().map(|watch| &watch.tally).filter(|tally| tally.is_wrong())
    }

    pub fn next_mistake(&self) -> Option<Text> {
        self.findings
            .first()
            .map(|first| first.told().text)
            .or(self.counterexample.as_ref().map(symptom))
    }

    /// Its steps and one more. `None` if the change touches text that one of them wrote.
    pub fn steps_with(&self, job: &Job, change: &Change) -> Option<Vec<Step>> {
        let edits = change.edits.iter().map(|edit| {
            Some(Edit { span: self.original(edit.span.clone())?, text: edit.text.clone() })
        });
        let step = Step {
            edits: edits.collect::<Option<_>>()?,
            related: change
                .related
                .iter()
                .filter_map(|&line| self.original_line(job, line))
                .collect(),
            own_reason: change.reason.clone(),
            seen_reason: self.reason()?,
            is_evident: change.is_evident,
            is_sound: false,
            moves_better: false,
            fixes_loops_by_guess: false,
            counterexample: self.counterexample.as_ref()?.test.clone(),
        };
        Some([&self.steps[..], &[step]].concat())
    }

    pub fn original_line(&self, job: &Job, line: usize) -> Option<usize> {
        let start: usize = self.code.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let end = start + self.code.text[start..].lines().next()?.len();
        let span = self.original(end..end).or(self.original(start..start))?;
        Some(job.code.line_at(span.start))
    }

    /// Where a span of its text is in the source as it was given, if it is there.
    pub fn original(&self, span: Range<usize>) -> Option<Range<usize>> {
        let (mut edits, mut shift) = (all_edits(&self.steps), 0);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        for edit in edits {
            let start = edit.span.start.checked_add_signed(shift)?;
            if span.end <= start && (span.start < start || !edit.text.is_empty()) {
                break;
            } else if span.start < start + edit.text.len() || span.start < start {
                return None;
            }
            shift += edit.text.len() as isize - edit.span.len() as isize;
        }
        Some(span.start.checked_add_signed(-shift)?..span.end.checked_add_signed(-shift)?)
    }

    /// What is wrong with it, for a patch that fixes it all. What was only inferred may be about another
    /// part than the patch is, so then it is just the symptom.
    pub fn reason(&self) -> Option<Text> {
        let firm = self.findings.first().filter(|first| {
            first.strength() < Strength::Inferred && !matches!(first.kind, Kind::Cause(_))
        });
        // One mistake can act as two others together, and is then neither of them.
        let firm = firm.filter(|first| first.mistake().is_none() || self.rules().len() == 1);
        firm.map(|first| first.told().brief).or(self.counterexample.as_ref().map(symptom))
    }

    /// The known mistakes that explain its answers.
    fn rules(&self) -> Vec<&str> {
        self.findings.iter().filter_map(|found| Some(&*found.mistake()?.name)).collect()
    }

    /// Whether its last step has brought in a known mistake, where those of `parent` explained all.
    pub fn trades_a_mistake(&self, parent: &Self) -> bool {
        let known = parent.rules();
        let is_new =
            |mistake: &Mistake| mistake.part == Part::Moves && !known.contains(&&*mistake.name);
        !known.is_empty() && self.findings.iter().filter_map(Finding::mistake).any(is_new)
    }

    /// Whether a whole move is left out. Switching one off hides any mistake in it, and fixes none.
    fn lacks_a_move(&self) -> bool {
        self.rules().iter().any(|rule| rule.starts_with("drift=") || *rule == "walk=none")
    }

    fn is_faulty_in(&self, part: Part) -> bool {
        self.findings
            .iter()
            .any(|found| found.part() == part && found.strength() < Strength::Supporting)
    }

    /// Whether it moves wrongly in a way that no known mistake explains.
    fn moves_oddly(&self) -> bool {
        self.findings.iter().any(|found| found.part() == Part::Moves && found.mistake().is_none())
    }

    /// Whether its chases end wrongly in a way that no known mistake explains.
    fn ends_oddly(&self) -> bool {
        self.findings.iter().any(|found| {
            found.strength() == Strength::Inferred
                && [Part::Loop, Part::Catch].contains(&found.part())
        })
    }

    /// Decides whether its last step has fixed a mistake: by its `moves`, or by what is no longer
    /// found since `parent`.
    pub fn judge_last_step(&mut self, parent: &Self, moves: Option<Gain>) {
        let same = |one: &Finding, other: &Finding| one.code() == other.code();
        let is_firm = |found: &&Finding| {
            found.strength() <= Strength::Inferred && !matches!(found.kind, Kind::Cause(_))
        };
        let gone = parent
            .findings
            .iter()
            .filter(is_firm)
            .find(|old| !self.findings.iter().any(|new| same(old, new)));
        let (old_rules, new_rules) = (parent.rules(), self.rules());
        let is_one_rule_less = !new_rules.is_empty()
            && new_rules.len() < old_rules.len()
            && new_rules.iter().all(|rule| old_rules.contains(rule));
        let is_no_worse = self.harms.iter().zip(&parent.harms).all(|(new, old)| new <= old);
        let is_blind = self.steps.last().is_some_and(|step| step.own_reason.is_none());
        let is_part_fixed = gone.is_some_and(|old| {
            let [new, old_harm] =
                [&*self, parent].map(|candidate| candidate.harms.iter().sum::<usize>());
            let is_better = match old.part() {
                // Wrong moves give some right answers by chance, which the right moves may lose.
                Part::Moves => 2 * new < old_harm,
                // Nothing is worse than a crash, and any nonsense may avoid one.
                _ if parent.printed.is_none() => {
                    !self.moves_oddly()
                        && endings(&self.printed) == Some([true; 2])
                        && !self.ends_oddly()
                }
                // Such moves hide what a changed token has done to the loop test.
                Part::Loop if is_blind && old.mistake().is_none() && self.moves_oddly() => false,
                // Any nonsense may print an ending that was missing, and be right now and then.
                Part::Loop | Part::Catch if old.mistake().is_none() && self.ends_oddly() => {
                    is_no_worse && 2 * new < old_harm
                }
                _ => is_no_worse,
            };
            !self.is_faulty_in(old.part()) && is_better
        });
        let is_about_text = gone.is_some_and(|old| old.part() == Part::Output);
        let may_hide_it = self.lacks_a_move() && !is_about_text;
        let is_a_trade = self.trades_a_mistake(parent) || may_hide_it;
        // Wrong moves may have hidden that an earlier step only made the loop test wrong in another way.
        if self.is_faulty_in(Part::Loop) {
            self.steps.iter_mut().for_each(|step| step.is_sound &= !step.fixes_loops_by_guess);
        }
        let step = self.steps.last_mut().expect("it has one more than its parent");
        let is_evident = step.is_evident && is_no_worse && self.harms != parent.harms;
        // Without a move, a mistake in it no longer shows.
        let only_removes = step.edits.iter().all(|edit| edit.text.is_empty());
        step.is_sound = ((is_one_rule_less && !only_removes) || is_part_fixed || is_evident)
            && !is_a_trade
            && !drops_an_ending(&parent.printed, &self.printed);
        if let Some(found) = gone.filter(|_| step.is_sound) {
            step.seen_reason = found.told().brief;
            step.fixes_loops_by_guess = found.part() == Part::Loop && found.mistake().is_none();
        }
        step.moves_better = moves.is_some() && !may_hide_it;
        let has_moves_fixed = is_part_fixed && gone.is_some_and(|old| old.part() == Part::Moves);
        if moves.is_some_and(|gain| gain.is_a_fix) || (step.is_sound && has_moves_fixed) {
            self.steps.iter_mut().for_each(|step| step.is_sound |= step.moves_better);
        }
    }
}

/// What is plainly wrong with a run.
pub(super) fn symptom(trial: &Trial) -> Text {
    let (case, size) = (trial.case(), trial.maze().size());
    match trial
        .reading
        .said
        .get(case)
        .copied()
        .flatten()
        .filter(|said| trial.grade.is_finished() && *said != trial.right()[case])
    {
        Some(said) => text!(
            "For a maze of size {size} it prints `{said}`, and the answer is `{}`",
            "对一个 N = {size} 的迷宫，程序输出 `{said}`，而正确答案是 `{}`",
            trial.right()[case]
        ),
        None => text!(
            "It gets {}: {}.",
            "结果是 {}：{}。",
            trial.grade.names().0,
            trial.grade.names().1
        ),
    }
}
