//! Judges the sources of a class side by side.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::layout::outdated;
use super::problem::prints_our_answers;
use super::{Class, Student, Submission};
use crate::diagnose::judge::{Grade, RunError};
use crate::diagnose::{Plan, Report};
use crate::repair::{self, Repair};
use crate::source::{self, Language, Source, Trouble};
use crate::suite::parallel::{cores, side_by_side};
use crate::system::process::INTERRUPTED;
use crate::text::Text;

pub(crate) struct Judged {
    pub report: Report,
    pub language: &'static Language,
    /// If it was asked for.
    pub repair: Option<Repair>,
    /// The source without white space and comments, unless it is only a blank template.
    bare: Option<String>,
}

pub(crate) struct Results {
    pub class: Class,
    /// One for each of its sources.
    judged: Vec<Result<Judged, Trouble>>,
}

/// Why a submission has no verdict, and what to do.
pub(crate) type NotJudged = (Text, Option<Text>);

impl Results {
    pub fn new(class: Class, plan: &Plan, progress: &mut (dyn FnMut(&Text) + Send)) -> Self {
        let (count, progress) = (class.sources.len(), Mutex::new((0, progress)));
        let show = |more: usize| {
            let (done, progress) = &mut *progress.lock().expect("no holder panics");
            *done += more;
            progress(&text!("judged {done} of {count} sources", "已评测 {done}/{count} 份代码"));
        };
        let judged = side_by_side(count, cores(), |at| {
            let judged =
                Judged::new(&class.sources[at], plan, cores().div_ceil(count), &mut |_| show(0));
            show(1);
            judged
        });
        let mut results = Self { class, judged };
        (0..results.class.students.len()).for_each(|at| results.put_the_best_last(at));
        results
    }

    /// Of a student's tries that may be the last, the best one counts.
    fn put_the_best_last(&mut self, student: usize) {
        let all = &self.class.students[student].submissions;
        let outdated = outdated(&Vec::from_iter(all.iter().map(|one| &one.turn)));
        let ranks = all.iter().enumerate().filter(|&(at, _)| !outdated[at]).map(|(at, one)| {
            let report = self.of(one).ok().map(|judged| &judged.report);
            // One with no verdict may be right, so only AC comes before it.
            let result = report.map(|report| (report.grade, report.failed.len()));
            let is_rejected = result.is_none_or(|(grade, _)| grade != Grade::Accepted);
            let is_helper = is_rejected
                && !one
                    .source
                    .as_ref()
                    .is_ok_and(|&at| prints_our_answers(&self.class.sources[at]));
            (is_helper, is_rejected, result, Reverse(at))
        });
        let ranks = Vec::from_iter(ranks);
        let Some(&(.., Reverse(best))) = ranks.iter().min() else { return };
        let student = &mut self.class.students[student];
        student.submissions[best..].rotate_left(1);
        student.shows_best = ranks.iter().filter(|(is_helper, ..)| !is_helper).count() > 1;
    }

    /// Runs `fix` on each student's last source. One at a time, since each takes every core.
    pub fn add_repairs(&mut self, plan: &Plan, progress: &mut dyn FnMut(&Text)) {
        let lasts = self.class.students.iter().filter_map(|student| student.submissions.last());
        let lasts = BTreeSet::from_iter(lasts.filter_map(|last| last.source.as_ref().ok()));
        for (done, &&at) in lasts.iter().enumerate() {
            let Ok(judged) = &mut self.judged[at] else { continue };
            let show = &mut |stage: &Text| {
                progress(&text!(
                    "source {} of {}: {stage}",
                    "第 {}/{} 份代码：{stage}",
                    done + 1,
                    lasts.len()
                ))
            };
            let (source, deadline) = (&self.class.sources[at], Instant::now() + repair::USUAL_TIME);
            judged.repair =
                Some(repair::fix(source, judged.language, &judged.report, plan, deadline, show));
        }
    }

    pub fn of(&self, submission: &Submission) -> Result<&Judged, NotJudged> {
        let at = submission.source.as_ref().map_err(|cause| (Text::of(cause), cause.help()))?;
        self.judged[*at].as_ref().map_err(|trouble| (Text::of(trouble), trouble.help()))
    }

    /// All of the student's that have a verdict, the oldest first.
    pub fn judged<'a>(&'a self, student: &'a Student) -> impl Iterator<Item = &'a Judged> {
        student.submissions.iter().filter_map(|submission| self.of(submission).ok())
    }

    /// For each student, the others who sent a source that is the same but for white space and comments.
    pub fn twins(&self) -> Vec<Vec<&str>> {
        let students = &self.class.students;
        let bare = |student| self.judged(student).filter_map(|judged| judged.bare.as_deref());
        let mut senders = HashMap::<&str, BTreeSet<usize>>::new();
        for (at, student) in students.iter().enumerate() {
            bare(student).for_each(|text| senders.entry(text).or_default().extend([at]));
        }
        let twins = |(at, student)| {
            let all = BTreeSet::from_iter(bare(student).flat_map(|text| &senders[text]));
            all.into_iter()
                .filter(|&&other| other != at)
                .map(|&other| &*students[other].name)
                .collect()
        };
        students.iter().enumerate().map(twins).collect()
    }
}

impl Judged {
    pub fn new(
        source: &Source,
        plan: &Plan,
        lanes: usize,
        progress: &mut dyn FnMut(&Text),
    ) -> Result<Self, Trouble> {
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(RunError::Interrupted.into());
        }
        let code = source.code()?;
        let report = source::check(&code, &source.name, plan, lanes, progress)?;
        let bare = prints_our_answers(source).then(|| code.bare());
        Ok(Self { report, language: code.language, repair: None, bare })
    }
}
