//! What the page asks of the library. Each function runs in a worker, and gives JSON. Its words
//! are in both languages, so that the page can switch without asking again.

use fairytale::diagnose::saved_output;
use fairytale::problem::format::answers_text;
use fairytale::rules::trace::page::Page;
use fairytale::suite::search::{Random, Request};
use fairytale::suite::{DEFAULT_SEED, whole_suite};
use fairytale::text;
use fairytale::text::Text;
use fairytale::{Chase, Maze, ReadError, Reader, Rules, Verdict};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// The result, or why there is none.
type Reply = Result<String, String>;

fn refusal(cause: impl std::fmt::Display) -> String {
    json!(Text::of(cause)).to_string()
}

/// How many cases are solved between two reports of progress.
const CASES_PER_REPORT: usize = 1024;

#[wasm_bindgen]
extern "C" {
    /// Tells the page what share of the work is done.
    fn progress(share: f64);
}

/// The data of the viewer for one maze.
#[wasm_bindgen]
pub fn play(maze: &str, rules: &str) -> Reply {
    let (maze, rules): (Maze, Rules) =
        (maze.parse().map_err(refusal)?, rules.parse().map_err(refusal)?);
    let mut page = Page::new(Text::default());
    page.add(1, &maze, &rules, None).map_err(refusal)?;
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
                error = json!({"text": Text::of(&fault), "hint": fault.help, "line": fault.line(), "column": fault.column()});
            }
            Err(other) => error = json!({"text": Text::of(other)}),
        }
        if outcomes.len() % CASES_PER_REPORT == 0 {
            progress(marks as f64 / input.len().max(1) as f64);
        }
    }
    let warnings: Vec<Text> = reader.take_warnings().iter().map(Text::of).collect();
    json!({"cases": outcomes.len(), "answers": answers_text(outcomes), "warnings": warnings, "error": error}).to_string()
}

/// The maze of one case, counted from 1.
#[wasm_bindgen]
pub fn maze_of(input: &[u8], case: usize) -> Reply {
    let maze = case.checked_sub(1).and_then(|at| Reader::new(input).nth(at));
    let maze =
        maze.ok_or_else(|| refusal(text!("there is no case {case}", "没有第 {case} 组数据")))?;
    Ok(json!(maze.map_err(refusal)?.to_string()).to_string())
}

/// A maze that ends as asked. An empty `verdict` is any.
#[wasm_bindgen]
pub fn find(size: usize, verdict: &str, step: Option<u32>, seed: u32) -> Reply {
    if !(1..=Maze::CONTEST_SIZE).contains(&size) {
        return Err(refusal(text!("the size must be from 1 to 30", "大小应在 1 到 30 之间")));
    }
    let verdict = Verdict::named(verdict);
    let request = Request { sizes: size..=size, verdict, step: step.map(u64::from), exposes: None };
    if let Some(obstacle) = request.obstacle() {
        return Err(refusal(obstacle));
    }
    let found = request.find(&mut Random::new(seed.into(), 0), |effort| {
        progress(effort.tries as f64 / Request::BUDGET as f64)
    });
    let maze = found.map_err(|effort| match effort.nearest {
        Some((_, outcome)) => refusal(text!(
            "{effort}. The nearest was \"{outcome}\" Try another size",
            "{effort}。最接近的是「{outcome}」，请换一个大小试试"
        )),
        None => refusal(effort),
    })?;
    Ok(json!(maze.to_string()).to_string())
}

/// The whole suite as one input.
#[wasm_bindgen]
pub fn suite() -> Reply {
    Ok(json!(whole_suite(DEFAULT_SEED).map_err(refusal)?.input()).to_string())
}

/// What `check --got` finds in an output for the suite, and the case to show.
#[wasm_bindgen]
pub fn judge(output: &[u8]) -> Reply {
    Ok(saved_output(whole_suite(DEFAULT_SEED).map_err(refusal)?, output).for_page())
}
