//! Times `fairytale solve` against `wc -l`, which stands for the cost of reading the input.
//!
//! `cargo bench --bench solve` runs it; a further `-- COMMAND [ARG...]` adds a peer that reads standard input.

mod support;

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use fairytale::{Chase, Reader, StepLimit};
use support::{FAIRYTALE, Result, bench_arguments, median};

const ROUNDS: usize = 31;

/// A peer may be hundreds of times slower.
const PEER_ROUNDS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    File,
    Crlf,
    Lower,
    Spaced,
    Ragged,
    Unlimited,
    Pipe,
}

const INPUTS: [(&str, &str, usize, Form); 10] = [
    ("300,000 of size 30", "30", 300_000, Form::File),
    ("the same with CRLF", "30", 300_000, Form::Crlf),
    ("the same in lower case", "30", 300_000, Form::Lower),
    ("the same with a space after each line", "30", 300_000, Form::Spaced),
    ("the same with spaces after some lines", "30", 300_000, Form::Ragged),
    ("the same with `--max-steps none`", "30", 300_000, Form::Unlimited),
    ("the same from `cat`", "30", 300_000, Form::Pipe),
    ("30,000 of size 30", "30", 30_000, Form::File),
    ("300,000 of sizes 1-30", "1-30", 300_000, Form::File),
    ("1 of size 5", "5", 1, Form::File),
];

fn main() -> Result<()> {
    let Some(arguments) = bench_arguments() else { return Ok(()) };
    let peer: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let path = folder.path().join("input");

    println!(
        "| Mazes | MB | `wc -l`, ms | `fairytale`, ms | Ratio |{}",
        if peer.is_empty() { "" } else { " Peer's ratio |" }
    );
    println!("|---|--:|--:|--:|--:|{}", if peer.is_empty() { "" } else { "--:|" });
    for (name, sizes, count, form) in INPUTS {
        let arguments = ["generate", "--seed", "1", "--size", sizes, "--count", &count.to_string()];
        let text = String::from_utf8(Command::new(FAIRYTALE).args(arguments).output()?.stdout)?;
        let text = match form {
            Form::Crlf => text.replace('\n', "\r\n"),
            Form::Lower => text.to_lowercase(),
            Form::Spaced => text.replace('\n', " \n"),
            Form::Ragged => text.replace("E\n", "E  \n"),
            _ => text,
        };
        fs::write(&path, text)?;
        let (limit, solve) = match form {
            Form::Unlimited => {
                (StepLimit::Unlimited, &[FAIRYTALE, "solve", "--max-steps", "none"][..])
            }
            _ => (StepLimit::CONTEST, &[FAIRYTALE, "solve"][..]),
        };
        // Else the disk is still busy with the file while the clock runs.
        File::open(&path)?.sync_all()?;
        let answers = plain_answers(&path, limit)?;
        if run(solve, &path, form, Stdio::piped())?.1 != answers {
            return Err(format!("wrong answers for {name}").into());
        }

        let time = |command: &[&str]| run(command, &path, form, Stdio::null()).map(|(ms, _)| ms);
        // The two take turns, so that a busy moment slows both.
        let rounds = (0..ROUNDS).map(|_| Ok((time(&["wc", "-l"])?, time(solve)?)));
        let rounds: Vec<(f64, f64)> = rounds.collect::<Result<_>>()?;
        let wc = median(rounds.iter().map(|round| round.0).collect());
        let own = median(rounds.iter().map(|round| round.1).collect());
        let ratio = median(rounds.iter().map(|(wc, own)| own / wc).collect());
        let mut row = format!(
            "| {name} | {} | {wc:.1} | {own:.1} | {ratio:.2} |",
            path.metadata()?.len() / 1_000_000
        );
        if !peer.is_empty() {
            let is_right = run(&peer, &path, form, Stdio::piped())?.1 == answers;
            let times = (0..PEER_ROUNDS).map(|_| time(&peer)).collect::<Result<_>>()?;
            write!(row, " {:.1}{} |", median(times) / wc, if is_right { "" } else { ", wrong" })?;
        }
        println!("{row}");
    }
    Ok(())
}

fn plain_answers(path: &Path, limit: StepLimit) -> Result<Vec<u8>> {
    let mut answers = String::new();
    for (case, maze) in (1..).zip(Reader::new(File::open(path)?)) {
        writeln!(answers, "Case {case}:\n{}\n", Chase::with_limit(&maze?, limit).outcome())?;
    }
    Ok(answers.into_bytes())
}

/// The wall time in milliseconds, and the output.
fn run(command: &[&str], input: &Path, form: Form, output: Stdio) -> Result<(f64, Vec<u8>)> {
    let started = Instant::now();
    let mut cat = (form == Form::Pipe)
        .then(|| Command::new("cat").arg(input).stdout(Stdio::piped()).spawn())
        .transpose()?;
    let stdin = match cat.as_mut().and_then(|cat| cat.stdout.take()) {
        Some(pipe) => Stdio::from(pipe),
        None => File::open(input)?.into(),
    };
    let ran = Command::new(command[0]).args(&command[1..]).stdin(stdin).stdout(output).output();
    let ran = ran.map_err(|error| format!("cannot run {}: {error}", command[0]))?;
    let elapsed = started.elapsed();
    cat.map(|mut cat| cat.wait()).transpose()?;
    if !ran.status.success() {
        return Err(format!("{} ended with {}", command[0], ran.status).into());
    }
    Ok((elapsed.as_secs_f64() * 1000.0, ran.stdout))
}
