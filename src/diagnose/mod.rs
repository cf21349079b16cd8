//! Evidence in, findings out. Each file is one kind of reasoning, and this one puts them in order.
//!
//! A finding says only what the evidence shows, with its count: a wrong hint costs a contestant
//! more than none.

mod between;
mod blame;
mod condition;
mod event;
mod evidence;
mod finding;
pub(crate) mod fit;
mod form;
pub(crate) mod last_words;
mod log;
mod loops;
pub(crate) mod rivals;
mod unfinished;

use std::time::Duration;

use condition::{Condition, Sample};
pub(crate) use evidence::{Answer, Choice, Evidence, Steady};
pub use finding::Finding;
pub(crate) use unfinished::CRASHES;

use crate::Rules;
use crate::part::Part;
use crate::rules::Motion;
use crate::trial::{Grade, Trial};

/// What a solution does with an input that has no case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Quick,
    /// It takes this long, which is much of the limit.
    Slow(Duration),
    Fails(Grade),
}

/// The smallest failing input found, and what it takes for it to fail.
pub(crate) struct Failure {
    pub trial: Trial,
    /// The last case passes when it is run alone.
    pub needs_earlier_case: bool,
    /// The same cases pass without blank lines after them.
    pub needs_blank_line: bool,
    /// The search for a smaller input was cut short.
    pub may_be_smaller: bool,
    pub start: Start,
}

impl Failure {
    pub fn new(trial: Trial) -> Self {
        Self {
            trial,
            needs_earlier_case: false,
            needs_blank_line: false,
            may_be_smaller: false,
            start: Start::Quick,
        }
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

/// The smallest rule sets that give every steady answer, the likeliest first.
#[derive(Default)]
pub(crate) struct Fits {
    pub all: Vec<Rules>,
    /// Those that differ from the first on some maze that the solution has not answered.
    pub rivals: Vec<Rules>,
}

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// The most useful first. There is at least one.
    pub findings: Vec<Finding>,
    /// Empty unless they give every answer, whatever came before it.
    pub fits: Fits,
    /// How many different mazes it answered, and how many of them wrongly.
    pub answered: usize,
    pub wrong: usize,
    pub has_right_answer: bool,
    pub has_log: bool,
    /// When its own log leaves the true chase of the failing case.
    pub log_parts_at: Option<u64>,
    /// When that chase first meets the condition under which it goes wrong.
    pub condition_at: Option<u64>,
}

pub(crate) fn diagnose(
    evidence: &Evidence,
    failure: &Failure,
    fits: Fits,
    time_limit: Duration,
) -> Diagnosis {
    let (trial, mut diagnosis) = (&failure.trial, Diagnosis::default());
    diagnosis.has_right_answer = evidence.has_right_answer();
    if evidence.is_flaky && trial.grade < Grade::TimeLimit {
        let text = "The same input gave different results on different runs. Look for a variable \
                    with no first value, a read out of bounds, or randomness.";
        diagnosis.add(Part::Memory, text);
    }
    if failure.needs_blank_line {
        let text = "It passes without the blank line after a maze, but one may follow any maze. \
                    Read words, not lines.";
        diagnosis.add(Part::Input, text);
    }
    if let Some((case, misprint)) = trial.misprint() {
        let finding = form::misprint(evidence, trial, *case, misprint);
        diagnosis.add_mishap(evidence, trial, finding, "It fails");
    } else if trial.grade == Grade::Presentation {
        diagnosis.findings.push(form::spacing(trial));
    } else if !trial.grade.is_finished() {
        let finding = unfinished::finding(failure, time_limit);
        diagnosis.add_mishap(evidence, trial, finding, unfinished::verb(trial.grade));
        if failure.needs_earlier_case && trial.grade != Grade::TimeLimit {
            let text =
                "The last case passes alone. Look for something that is not reset for each case.";
            diagnosis.add(Part::BetweenCases, text);
        }
    } else if diagnosis.findings.is_empty() {
        diagnosis.add_wrong_answers(evidence, trial, fits);
    }
    diagnosis
}

impl Diagnosis {
    /// The place for a finding that must not hide the first, nor any exact mistake.
    pub fn after_the_cause(&self) -> usize {
        self.findings.iter().take_while(|finding| finding.slip.is_some()).count().max(1)
    }

    fn add(&mut self, part: Part, text: impl Into<String>) {
        self.findings.push(Finding::new(part, text));
    }

    /// A crash, a hang or a misprint, with its condition.
    fn add_mishap(&mut self, evidence: &Evidence, trial: &Trial, finding: Finding, fails: &str) {
        let (samples, part) = (condition::mishaps(evidence, trial.grade), finding.part);
        let is_full_size = trial.grade < Grade::TimeLimit && self.add_full_size(&samples, fails);
        self.findings.push(finding);
        if !is_full_size && part != Part::Limit {
            self.add_conditions(&samples, trial, part, fails);
        }
    }

    fn add_wrong_answers(&mut self, evidence: &Evidence, trial: &Trial, fits: Fits) {
        let (answers, steady) = evidence.answers();
        let rules = fits.all.first().filter(|_| fits.rivals.is_empty());
        (self.answered, self.wrong) =
            (answers.len(), answers.iter().filter(|answer| answer.is_wrong()).count());

        let is_full_size =
            rules.is_none() && self.add_full_size(&condition::ever_wrong(evidence), "It fails");
        let kept =
            between::kept(evidence, steady).filter(|_| steady != Steady::Always || rules.is_none());
        if is_full_size {
            // What lies beyond an array can look like any other mistake.
        } else if let Some(kept) = kept {
            self.findings.push(kept);
        } else {
            if self.wrong > 0 {
                self.add_chase(&answers, trial, rules);
            }
            self.findings.extend(between::unsteady(evidence, steady));
        }
        self.add_log(trial);
        if steady == Steady::Always {
            self.fits = fits;
        }
    }

    fn add_chase(&mut self, answers: &[Answer], trial: &Trial, rules: Option<&Rules>) {
        let slips = rules.map_or(&[][..], Rules::slips);
        let exact = slips
            .iter()
            .map(|&slip| Finding { slip: Some(slip), ..Finding::new(slip.part, &slip.mistake) });
        self.findings.extend(exact);
        if slips.is_empty() {
            self.findings = blame::findings(answers);
        }
        let part = self.findings[0].part;
        if part == Part::Loop {
            let example = answers.iter().find(|answer| answer.maze == trial.maze()).copied();
            self.findings.extend(loops::findings(answers, example, rules));
        }
        if rules.is_some_and(|rules| rules.variant().motion == Motion::STATEMENT) {
            self.findings
                .extend(blame::cleared(answers, part).map(|text| Finding::new(part, text)));
        }
        let samples = condition::wrong_answers(answers);
        match part {
            Part::Moves | Part::Input => {
                self.add_conditions(&samples, trial, part, "It goes wrong")
            }
            Part::Loop | Part::Catch => {
                self.add_size(condition::size(&samples), part, "It goes wrong")
            }
            _ => {}
        }
    }

    /// A log that leaves the true chase proves a wrong move, which the answers can only suggest.
    fn add_log(&mut self, trial: &Trial) {
        let Some(log::Log { mut finding, parts_at }) = log::read(trial) else { return };
        (self.has_log, self.log_parts_at) = (true, parts_at);
        let first = &self.findings[0];
        let is_inferred = first.slip.is_none()
            && [Part::Moves, Part::Catch, Part::Loop, Part::Limit].contains(&first.part);
        if parts_at.is_none() {
            finding.part = first.part;
        } else if is_inferred {
            self.findings
                .retain(|finding| ![Part::Catch, Part::Loop, Part::Limit].contains(&finding.part));
            return self.findings.insert(0, finding);
        }
        self.findings.insert(self.after_the_cause(), finding);
    }

    fn add_full_size(&mut self, samples: &[Sample], fails: &str) -> bool {
        let size = condition::size(samples).filter(Condition::is_full_size);
        let advice = "Look for an array or a buffer that is too small. A row needs room for 30 marks, a line end and a 0.";
        size.map(|size| self.add(Part::Memory, format!("{} {advice}", size.told(fails)))).is_some()
    }

    fn add_conditions(&mut self, samples: &[Sample], trial: &Trial, part: Part, fails: &str) {
        let (event, size) = (condition::event(samples), condition::size(samples));
        // Large mazes have most events, so a size may be all that there is to an event.
        match event.filter(|event| size.as_ref().is_none_or(|size| event.surprise > size.surprise))
        {
            Some(event) => {
                self.condition_at = event.what.time(trial.maze(), trial.right()[trial.case()]);
                self.add(part, event.told(fails));
            }
            None => self.add_size(size, part, fails),
        }
    }

    fn add_size(&mut self, size: Option<Condition<usize>>, part: Part, fails: &str) {
        self.findings.extend(size.map(|size| Finding::new(part, size.told(fails))));
    }
}
