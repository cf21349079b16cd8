//! Every number that decides what a diagnosis says, or how hard it looks.
//!
//! After changing one, measure the mutants again: docs/check.md has the method.

use std::time::Duration;

use crate::Maze;
use crate::problem::outcome::CONTEST_STEPS;

// What is enough to say.

/// Rules may fit fewer answers by chance, or fewer wrong ones.
pub const ANSWERS_FOR_RULES: usize = 20;
pub const WRONG_FOR_RULES: usize = 3;
/// Fewer wrong answers may all fit one part by chance.
pub const WRONG_FOR_A_PART: usize = 6;
/// Wrong moves give some right endings by chance, but not this many and no false one.
pub const RIGHT_FOR_CLEARING: usize = 30;
/// Another fault can make a wrong move end rightly now and then, but not on this many mazes.
pub const REFUTATIONS_FOR_CLEARING: usize = 2;
/// A solution that has played this long would have seen the short loops.
pub const LONG_ENOUGH_TO_LOOP: u64 = 12;
/// A move is fatal if more of the wrong chases than the first share have it, and fewer of the right
/// ones than the second.
pub const FATAL_EVENT: [f64; 2] = [0.2, 0.02];
/// An output for another seed has less than the first share of the random mazes right, which is
/// about twice what chance gives, and more than the second of those that all suites share.
pub const SHARE_FOR_ANOTHER_SEED: [f64; 2] = [0.35, 0.7];
/// A suite has chases that end at each step in turn. So many late ones in a row are no chance.
pub const AIMED_RUN: usize = 25;
/// Over this many cases, failures that set in all at once stand out.
pub const ONSET: usize = 20;
/// With no maze that got two answers, only so many can show that an earlier case matters.
pub const WRONG_FOR_KEPT_STATE: usize = 20;
/// A likeness between two states that recurs in this many false loops is no accident.
pub const LOOPS_FOR_A_LIKENESS: usize = 4;
/// Fifteen sets of fields are tried, so one of them needs more false loops behind it.
pub const LOOPS_FOR_IGNORED_FIELDS: usize = 20;
/// The least surprise, in bits, at which a condition is stated. Over a hundred events are tried,
/// and only one size.
pub const EVENT_SURPRISE: f64 = 18.0;
pub const SIZE_SURPRISE: f64 = 12.0;
/// If more than this share of the mazes have an event, the rest are mostly too short to fail.
pub const COMMON_EVENT: f64 = 0.75;
/// An event that is harder to picture has to surprise this many times more than a plainer one.
pub const LESS_PLAIN_EVENT: f64 = 1.05;
/// Smaller mazes leave out too many events for their size to mean anything.
pub const LEAST_TELLING_SIZE: usize = 6;
/// An array that is a place or two short fails from this size on.
pub const NEARLY_FULL_SIZE: usize = Maze::CONTEST_SIZE - 2;
/// A chase that lasts this long is at the mercy of the limit.
pub const NEAR_THE_LIMIT: u64 = CONTEST_STEPS - 4;
/// A line that is more like one of the judge's than unlike it was meant for that.
pub const MISSPELLING_LIKENESS: f64 = 0.5;
/// The same where any text may stand. Other problems print `Impossible` too, which is just below it.
pub const ANSWER_LIKENESS: f64 = 0.65;
/// A sanitizer goes on after some faults, and the later ones mostly follow from those.
pub const MOST_FAULTS: usize = 3;

// The search for rules.

/// Larger sets take too long to try, and fit by chance.
pub const MOST_MISTAKES: usize = 3;
/// How many of the nearest single mistakes are each tried with every second one.
pub const EXTENDED_MISTAKES: usize = 24;
/// How many answers rules are tried on: to see if they fix any, to rank them, and to rank the
/// best again. Each stage has far fewer rules than the one before.
pub const HOPEFUL_SAMPLE: usize = 8;
pub const ROUGH_SAMPLE: usize = 12;
pub const FINE_SAMPLE: usize = 100;
/// Four kinds of maze are made this often, which is ten times for each size.
pub const POOL_ROUNDS: usize = 300;
/// One maze tells two rule sets apart, and a second guards against luck.
pub const QUESTIONS_PER_RIVAL: usize = 2;
/// Each mistake of the likeliest rules gets this many chances to be refuted.
pub const QUESTIONS_PER_MISTAKE: usize = 16;
/// Rules that new questions refute this often are not going to settle.
pub const QUESTION_ROUNDS: usize = 4;

// Further runs.

/// Fewer wrong answers can fit any story, so more are sought.
pub const FEW_WRONG: usize = 60;
/// Mazes run alone: enough to find one that fails, and at most what a quick program does in a blink.
pub const LEAST_ALONE: usize = 12;
pub const MOST_ALONE: usize = 200;
/// If this many wrongly answered mazes pass alone, it takes a sequence to fail.
pub const SUSPECTS: usize = 8;
/// How often a failure is run again, and for how long. One more run could agree by chance.
pub const CONFIRMATIONS: usize = 8;
pub const CONFIRMING_TIME: Duration = Duration::from_millis(300);

/// Arrays with a place for each case mostly have 100, 1,000 or 1,024, and a few to spare.
pub const MANY_CASES: usize = 1200;
/// A case number that is kept in one byte comes back after this many cases.
pub const BYTE_VALUES: usize = 256;
/// Each pitfall that is tried costs a build.
pub const MOST_PITFALLS: usize = 4;

// Time.

/// The share of the time limit that each search may take, so that a report comes in a few limits.
pub const SHRINKING_SHARE: f64 = 0.5;
/// An input of more cases than this is cut down past that share: for so many runs, which is twice
/// what a hundred cases mostly need, or so many limits of the solution's own time.
pub const FEW_CASES: usize = 2;
pub const RUNS_FOR_FEWER_CASES: usize = 120;
pub const LIMITS_FOR_FEWER_CASES: u32 = 5;
pub const ALONE_SHARE: f64 = 0.5;
pub const CRASH_SURVEY_SHARE: f64 = 0.4;
pub const HANG_SURVEY_SHARE: f64 = 0.2;
/// A solution that takes this long over no case is slow to start, as Python and Java are.
pub const SLOW_START: Duration = Duration::from_millis(6);
/// The shares are of at least this much, for a quick starter and a slow one, or too few runs fit.
pub const LEAST_SEARCH_TIME: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(4)];
/// An input with no case gets this many time limits, since a first start is the slowest.
pub const START_LIMITS: u32 = 3;
/// A run that takes this many times the slowest so far almost surely hangs.
pub const PATIENCE: u32 = 10;
