//! The solutions in a package. Its verifier runs them all, and expects the verdict of each folder.

pub(super) const CPP: &str = include_str!("../../../solutions/accepted.cpp");

const ACCEPTED: [(&str, &str); 4] = [
    ("accepted.cpp", CPP),
    ("Accepted.java", include_str!("../../../solutions/Accepted.java")),
    ("accepted.py", include_str!("../../../solutions/accepted.py")),
    ("accepted.rs", include_str!("../../../solutions/accepted.rs")),
];

/// A name, the mistake, and the one change to the C++ solution that makes it. All pass the sample.
const MISTAKES: [(&str, &str, &str, &str); 4] = [
    (
        "manhattan",
        "it adds rows and columns for a distance",
        "rows * rows + columns * columns",
        "std::max(rows, -rows) + std::max(columns, -columns)",
    ),
    ("loop_ignores_time", "its state leaves out the time", "treasure, time % 4", "treasure, 0"),
    ("stops_at_99", "it gives up one step early", "time <= 100", "time < 100"),
    (
        "row_in_four_bits",
        "its state keeps only four bits of Saya's row",
        "emplace(saya,",
        "emplace(Cell(saya.first % 16, saya.second),",
    ),
];

pub(super) fn files() -> impl Iterator<Item = (String, String)> {
    let accepted =
        ACCEPTED.map(|(name, text)| (format!("submissions/accepted/{name}"), text.into()));
    let wrong = MISTAKES.map(|(name, mistake, right, wrong)| {
        let text = format!("// Wrong on purpose: {mistake}.\n{}", CPP.replace(right, wrong));
        (format!("submissions/wrong_answer/{name}.cpp"), text)
    });
    accepted.into_iter().chain(wrong)
}
