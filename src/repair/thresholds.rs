//! Every number that steers `fix`, with its reason.

use std::time::Duration;

/// How long it looks, unless it is told otherwise.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(60);

// What is searched at all.

/// Levels of the syntax tree. Walking it takes stack, and no solution comes near this.
pub const MOST_DEPTH: usize = 400;
/// Nodes in the code that can run; a solution of 150 lines has about 2,500. Making the changes takes
/// time that grows faster than this.
pub const MOST_NODES: usize = 12_000;
/// One of so few functions that nothing calls may be a forgotten call. More are a template's.
pub const MOST_UNCALLED: usize = 8;

// The order of changes. Each kind has its own cost, in its row of `edits::KINDS`.

/// What a change costs more if its kind is for another stage than the one that fails.
pub const OTHER_STAGE: u32 = 6;
/// The same if its line has no part in that stage.
pub const OTHER_PLACE: u32 = 5;
/// The same if it needs a slow build of its own, and is not among the likeliest.
pub const OWN_BUILD: u32 = 3;
/// Each so many changes of one kind cost one more, so that a rare kind does not wait for a common one.
pub const CHANGES_OF_A_COST: u32 = 24;

// The search.

/// Three mistakes, of which two may take two changes.
pub const MOST_CHANGES: usize = 5;
/// How many patches of a round that pass more checks are followed up.
pub const FOLLOWED: usize = 2;
/// A patch that has had a round in vain waits like one that fails so many more checks.
pub const ROUND_IN_VAIN: usize = 3;
/// The rounds in which small edits may take the place of a rewrite.
pub const ROUNDS_TO_TAKE_BACK: usize = 3;

// Quick builds.

/// How many changes one core tries in the first round of a patch, and in a later one.
pub const FIRST_ROUND: usize = 160;
pub const LATER_ROUND: usize = 400;
/// A change counts for one more with so many bytes in a build. A method of Java's holds 64 KB.
pub const BYTES_FOR_A_CHANGE: usize = 100;
/// So many changes are given up if they do not build together, and none is blamed.
pub const FEW_CHANGES: usize = 24;
/// A change may take this many times as long as the source does, and this much more.
pub const SLOWDOWN: u32 = 4;
pub const SLACK: Duration = Duration::from_millis(25);
/// The same for the few changes that get to a whole probe. One may clear a larger table.
pub const PROBE_SLACK: Duration = Duration::from_millis(150);
/// A source that fails gives no measure, so each byte of the input gets this long.
pub const TIME_FOR_A_BYTE: Duration = Duration::from_micros(10);
// Checks.

/// Cases of each failing check in the short input that every change runs first, and in all.
pub const SCREEN_CASES_FOR_A_CHECK: usize = 3;
pub const SCREEN_CASES: usize = 6;
/// How many changes of a build go on from there, the likeliest first.
pub const FINALISTS: usize = 24;
/// Moves count as fixed only if the chases have this many steps on average, or half as many as before.
pub const STEPS_FOR_A_CASE: usize = 3;
/// If every catch is right in so many cases, the moves are, whatever the log says.
pub const CASES_TO_TRUST: usize = 20;
/// From this squared distance on, a walk counts as far: small maxima and rounding show there.
pub const FAR: i32 = 81;

// Roles.

/// The sizes of the mazes that the roles are found on.
pub const SURVEY_SIZES: [usize; 8] = [7, 9, 6, 4, 3, 5, 8, 3];
/// The least steps of each, so that a clock is told from a coordinate.
pub const SURVEY_STEPS: usize = 6;
/// Where a cell is one number, a row takes no more numbers than this. So two cells fit in an `int`.
pub const WIDEST_ROW: i32 = 1024;
/// The most expressions that are logged in one place, and the most places.
pub const MOST_VALUES: usize = 160;
pub const MOST_SITES: usize = 8;

// The proof.

/// New mazes for a program that is built, and for one that a slower machine runs.
pub const NEW_MAZES: [usize; 2] = [20_000, 2_000];
/// The sanitizers may take this many times the limit.
pub const SANITIZER_SLOWDOWN: u32 = 10;

// The report.

/// The most lines that are named for one hunk, and for what no hunk fixes.
pub const MOST_LINES: usize = 3;
/// The most characters of the source that a cause quotes.
pub const LONGEST_QUOTE: usize = 48;
