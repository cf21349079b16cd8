//! Times `fairytale check SOURCE` against doing the job by hand: one build, and a shell loop that runs
//! and compares each test. With the argument `class`, it times a small class and a large one.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{FAIRYTALE, Result, bench_arguments, median};

const ROUNDS: usize = 5;

/// A right and a wrong source, and how to build and to run `$0` by hand.
const LANGUAGES: [(&str, [&str; 2], &str, &str); 3] = [
    (
        "C++ with `<bits/stdc++.h>`",
        ["tests/data/pitfalls/right.cpp", "tests/data/students/never-east.cpp"],
        r#"g++ -std=gnu++17 -O2 "$0""#,
        "./a.out",
    ),
    (
        "Python",
        ["solutions/accepted.py", "tests/data/students/tuple-ties.py"],
        // A version manager's stand-in would slow each start.
        "python=$(python3 -c 'import sys; print(sys.executable)')",
        r#""$python" "$0""#,
    ),
    (
        "Java",
        ["tests/data/students/right.java", "benches/repair/tuning/19.java"],
        r#"cp "$0" Main.java && javac Main.java"#,
        "java Main",
    ),
];

fn main() -> Result<()> {
    let Some(arguments) = bench_arguments() else { return Ok(()) };
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    if arguments == ["class"] { classes(folder.path()) } else { sources(folder.path()) }
}

fn sources(folder: &Path) -> Result<()> {
    time(
        Command::new(FAIRYTALE)
            .args(["package", "--format", "plain", "--output"])
            .arg(folder.join("tests")),
    )?;
    println!("| Source | By hand, s | `check`, s | Ratio |\n|---|--:|--:|--:|");
    for (name, sources, build, run) in LANGUAGES {
        for (kind, source) in ["right", "wrong"].into_iter().zip(sources) {
            let source = fs::canonicalize(source)?;
            let script = format!(
                r#"{build} || exit 2; for test in tests/*.in; do {run} < "$test" | cmp -s - "${{test%.in}}.out"; done"#
            );
            // The two take turns, so that a busy moment slows both.
            let round = |_| {
                let bare = time(
                    Command::new("sh").args(["-c", &script]).arg(&source).current_dir(folder),
                )?;
                Ok((bare, time(Command::new(FAIRYTALE).arg("check").arg(&source))?))
            };
            let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
            let column = |value: fn(&(f64, f64)) -> f64| median(rounds.iter().map(value).collect());
            let (bare, own, ratio) = (
                column(|round| round.0),
                column(|round| round.1),
                column(|(bare, own)| own / bare),
            );
            println!("| {name}, {kind} | {bare:.2} | {own:.2} | {ratio:.2} |");
        }
    }
    Ok(())
}

/// Half of the students are right. No two sources are the same, so each is judged.
fn classes(folder: &Path) -> Result<()> {
    println!("| Submissions | Wall time, s | For each, s |\n|--:|--:|--:|");
    for count in [20, 200] {
        let class = folder.join(count.to_string());
        fs::create_dir(&class)?;
        for student in 0..count {
            let source = fs::read_to_string(
                ["benches/mutants/history.c", "benches/repair/tuning/13.c"][student % 2],
            )?;
            fs::write(
                class.join(format!("{student}.c")),
                format!("{source}int student{student};\n"),
            )?;
        }
        let seconds = time(Command::new(FAIRYTALE).arg("check").arg(class))?;
        println!("| {count} | {seconds:.1} | {:.2} |", seconds / count as f64);
    }
    Ok(())
}

/// The wall time in seconds. Exit code 1 is a wrong answer.
fn time(command: &mut Command) -> Result<f64> {
    let started = Instant::now();
    match command.stdout(Stdio::null()).status()? {
        status if matches!(status.code(), Some(0 | 1)) => Ok(started.elapsed().as_secs_f64()),
        status => Err(format!("{command:?} ended with {status}").into()),
    }
}
