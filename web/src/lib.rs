//! What the page asks of the library. Each function runs in a worker, and most give JSON.

use fairytale::diagnose::saved_output;
use fairytale::generate::{Random, Request};
use fairytale::report::page::Page;
use fairytale::{
    Chase, DEFAULT_SEED, Maze, ReadError, Reader, Rules, Verdict, answers_text, whole_suite,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// How many cases are solved between two reports of progress.
const CASES_PER_REPORT: usize = 1024;

#[wasm_bindgen]
extern "C" {
    /// Tells the page what share of the work is done.
    fn progress(share: f64);
}

/// The data of the viewer for one maze.
#[wasm_bindgen]
pub fn play(maze: &str, rules: &str) -> Result<String, JsError> {
    let (maze, rules): (Maze, Rules) = (maze.parse()?, rules.parse()?);
    let mut page = Page::new(String::new());
    page.add(1, &maze, &rules, None)?;
    Ok(page.json())
}

/// The answers up to any fault, the fault, and the warnings.
#[wasm_bindgen]
pub fn solve(input: &[u8]) -> String {
    let (mut reader, mut outcomes, mut error) = (Reader::new(input), Vec::new(), Value::Null);
    let mut marks = 0;
    for maze in reader.by_ref() {
        match maze {
            Ok(maze) => {
                outcomes.push(Chase::new(&maze).outcome());
                marks += maze.marks().len() + maze.size() + 2;
            }
            Err(ReadError::Format(fault)) => {
                error = json!({"text": fault.to_string(), "hint": fault.hint(), "line": fault.line(), "column": fault.column()});
            }
            Err(other) => error = json!({"text": other.to_string()}),
        }
        if outcomes.len() % CASES_PER_REPORT == 0 {
            progress(marks as f64 / input.len().max(1) as f64);
        }
    }
    let warnings: Vec<String> = reader.take_warnings().iter().map(ToString::to_string).collect();
    json!({"cases": outcomes.len(), "answers": answers_text(outcomes), "warnings": warnings, "error": error}).to_string()
}

/// The maze of one case, counted from 1.
#[wasm_bindgen]
pub fn maze_of(input: &[u8], case: usize) -> Result<String, JsError> {
    let maze = case.checked_sub(1).and_then(|at| Reader::new(input).nth(at));
    Ok(json!(maze.ok_or_else(|| JsError::new(&format!("there is no case {case}")))??.to_string())
        .to_string())
}

/// A maze that ends as asked. An empty `verdict` is any.
#[wasm_bindgen]
pub fn find(size: usize, verdict: &str, step: Option<u32>, seed: u32) -> Result<String, JsError> {
    if !(1..=Maze::CONTEST_SIZE).contains(&size) {
        return Err(JsError::new("the size must be from 1 to 30"));
    }
    let verdict = Verdict::named(verdict);
    let request = Request { sizes: size..=size, verdict, step: step.map(u64::from), exposes: None };
    if let Some(obstacle) = request.obstacle() {
        return Err(JsError::new(&format!("no such maze exists: {obstacle}")));
    }
    let found = request.find(&mut Random::new(seed.into(), 0), |effort| {
        progress(effort.tries as f64 / Request::BUDGET as f64)
    });
    let maze = found.map_err(|effort| {
        let nearest = effort
            .nearest
            .map(|(_, outcome)| format!(". The nearest was \"{outcome}\" Try another size"));
        JsError::new(&format!("{effort}{}", nearest.unwrap_or_default()))
    })?;
    Ok(json!(maze.to_string()).to_string())
}

/// The whole suite as one input.
#[wasm_bindgen]
pub fn suite() -> Result<String, JsError> {
    Ok(json!(whole_suite(DEFAULT_SEED)?.input()).to_string())
}

/// What `check --got` finds in an output for the suite, and the case to show.
#[wasm_bindgen]
pub fn judge(output: &[u8]) -> Result<String, JsError> {
    let report = saved_output(whole_suite(DEFAULT_SEED)?, output);
    let mut judged: Value = serde_json::from_str(&report.json(None))?;
    let (maze, said) = report.failing_case().map(|(maze, said)| (maze.to_string(), said)).unzip();
    for (field, value) in [
        ("name", json!(report.grade.names().1)),
        ("maze", json!(maze)),
        ("said", json!(said)),
        ("exhibit", json!(report.exhibit())),
        ("diagnosis", json!(report.explanation())),
    ] {
        judged[field] = value;
    }
    // The exhibit has the lines that matter, and these can hold the whole suite.
    for field in ["input", "expected", "got"] {
        judged[field].take();
    }
    Ok(judged.to_string())
}
