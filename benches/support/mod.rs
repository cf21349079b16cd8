//! What the benchmarks share.

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub const FAIRYTALE: &str = env!("CARGO_BIN_EXE_fairytale");

/// Cargo adds `--bench`, and leaves it out when it only wants to see that a benchmark builds.
pub fn bench_arguments() -> Option<Vec<String>> {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    (arguments.pop()? == "--bench").then_some(arguments)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
