//! Traces, checks and rules as text, as JSON and as a page.

pub mod chase_json;
pub mod chase_table;
mod check_json;
mod check_page;
mod check_text;
#[cfg(feature = "cli")]
mod class;
mod exhibit;
mod hints;
pub mod page;
#[cfg(feature = "cli")]
mod repair;
pub mod rules;
pub mod viewer;

pub(crate) use check_text::Wording;
pub(crate) use hints::Hints;

use crate::Cell;
use crate::text::Text;

const NO_PARTING: Text =
    Text::fixed("The chases are the same on this maze.", "在这个迷宫上，两次追赶完全相同。");

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}
