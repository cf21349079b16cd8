//! The memory that a solution gets.

use crate::system::process::MB;

/// The contest's limit, in MB.
pub(crate) const CONTEST_MEMORY: u64 = 64;

/// The limit in our statement and packages: DOMjudge cannot start Java in 64 MB, nor in 128.
pub(crate) const OUR_MEMORY: u64 = 256;

/// The stack that the contest's judge gives, and the one that many others do.
pub(crate) const STACK: u64 = 64 * MB;
pub(crate) const USUAL_STACK: u64 = 8 * MB;
