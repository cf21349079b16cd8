//! Whose work a file is, for which problem, and which try.

#[derive(Default)]
pub(super) struct Origin {
    pub student: Option<String>,
    /// What tells two students of one name apart.
    pub id: Option<String>,
    pub problem: Option<String>,
    pub site: Option<Site>,
    /// The number of the run or the try. It is 0 for a source of ours that has none, and
    /// `None` for a helper file or another exercise.
    pub order: Option<u128>,
}

/// What has named a file, if its student has not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Hydro,
    Hustoj,
    Icpc,
    Matcom,
    Vjudge,
    Qduoj,
    Moodle,
    Canvas,
    Lemon,
    /// The coach's own pattern.
    Given,
}

impl Site {
    /// Then each file is a submission, whatever it holds.
    pub(super) fn is_a_judge(self) -> bool {
        self <= Self::Qduoj
    }
}
