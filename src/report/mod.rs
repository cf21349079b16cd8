//! Traces and checks as text, as JSON and as a page.

#[cfg(feature = "cli")]
pub(crate) mod chase_json;
pub(crate) mod chase_table;
pub(crate) mod page;

use crate::Cell;

const NO_PARTING: &str = "The chases never part on this maze.";

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row(), cell.column()]
}
