//! What a run has shown of a source: where a step begins, and which values are the cells and the clock.

use crate::source::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roles {
    /// Where the loop, the function or the label starts that plays one step.
    pub step: usize,
    /// How many of its statements come before the cells are as the step finds them.
    pub lead: usize,
    /// The row and the column of Saya, and of the treasure; or one number for each.
    pub cells: [Vec<String>; 2],
    /// No value in `cells` reaches this.
    pub bound: i32,
    /// The clock, and how far it is ahead of the time there.
    pub clock: Option<(String, i32)>,
    /// Whether the treasure drifted by the rules. If not, rows and columns may be mixed up.
    pub is_sure: bool,
}

impl Roles {
    pub fn coordinates(&self) -> Vec<&str> {
        self.cells.iter().flatten().map(String::as_str).collect()
    }

    /// The names that a figure's coordinates are made of. 0 is Saya.
    pub fn names(&self, figure: usize) -> impl Iterator<Item = &str> + Clone {
        Vec::from_iter(self.cells[figure].iter().flat_map(|path| words(path))).into_iter()
    }
}

/// What two coordinates are the parts of, as `saya` is of `saya.row` and `saya.column`.
pub(super) fn whole(cell: &[String]) -> Option<&str> {
    let owner = |path: &String| path.rfind(['.', '[']);
    match cell {
        [one] => Some(one),
        [row, column] => Some(&row[..owner(row)?])
            .filter(|own| Some(*own) == owner(column).map(|end| &column[..end])),
        _ => None,
    }
}

/// One number for all the parts, each of which is below its `bound`.
pub(super) fn packed(parts: &[String], bound: impl Fn(&str) -> i32) -> String {
    parts[1..].iter().fold(parts[0].clone(), |sum, part| {
        let sum = if sum.contains(' ') { format!("({sum})") } else { sum };
        format!("{sum} * {} + {part}", bound(part))
    })
}
