//! Whose work a file is, for which problem, and which try.

#[derive(Default)]
pub(super) struct Origin {
    pub student: Option<String>,
    pub problem: Option<String>,
    /// The judge that has named it, if any. Then it is a submission, whatever it holds.
    pub site: Option<Site>,
    /// The number of the run or the try. It is 0 for a source of ours that has none, and
    /// `None` for a helper file or another exercise.
    pub order: Option<u128>,
}

/// The system that made an export.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Hydro,
    Hustoj,
    Vjudge,
    Qduoj,
}
