//! Times `fairytale check` on a right, built program against a bare shell loop that runs and
//! compares the same tests.

mod support;

use std::process::{Command, Stdio};
use std::time::Instant;

use support::{FAIRYTALE, ROUNDS, Result, bench_arguments, median};

const LOOP: &str =
    r#"for test in "$1"/*.in; do "$0" < "$test" | cmp -s - "${test%.in}.out" || exit; done"#;

fn main() -> Result<()> {
    if bench_arguments().is_none() {
        return Ok(());
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let [program, tests] = ["accepted", "tests"].map(|name| folder.path().join(name));
    time(
        Command::new("rustc")
            .args(["-O", "--edition", "2021", "solutions/accepted.rs", "-o"])
            .arg(&program),
    )?;
    time(Command::new(FAIRYTALE).args(["package", "--format", "plain", "--output"]).arg(&tests))?;

    // The two take turns, so that a busy moment slows both.
    let round = |_| {
        let bare = time(Command::new("sh").args(["-c", LOOP]).args([&program, &tests]))?;
        Ok((bare, time(Command::new(FAIRYTALE).args(["check", "--"]).arg(&program))?))
    };
    let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    let column = |value: fn(&(f64, f64)) -> f64| median(rounds.iter().map(value).collect());
    let (bare, own, ratio) =
        (column(|round| round.0), column(|round| round.1), column(|(bare, own)| own / bare));
    println!("| Shell loop, ms | `fairytale check`, ms | Ratio |\n|--:|--:|--:|");
    println!("| {bare:.1} | {own:.1} | {ratio:.2} |");
    Ok(())
}

/// The wall time in milliseconds.
fn time(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    match command.stdout(Stdio::null()).status()? {
        status if status.success() => Ok(started.elapsed().as_secs_f64() * 1000.0),
        status => Err(format!("{command:?} ended with {status}").into()),
    }
}
