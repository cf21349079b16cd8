//! Joins the WebAssembly module, the viewer and the page into one file. `scripts/dist` runs it.
//!
//! It is an example and not a binary, so that `cargo install --git` finds only the command.

use std::error::Error;
use std::{env, fs};

use base64::prelude::*;
use fairytale::report::viewer;
use fairytale::{Misreading, Reader};
use wasm_bindgen_cli_support::Bindgen;

const SAMPLE: &str = include_str!("../../examples/sample.in");

/// Each needs only those before it.
const MODULES: [&str; 7] = [
    include_str!("../page/engine.js"),
    include_str!("../page/files.js"),
    include_str!("../page/address.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/solver.js"),
    include_str!("../page/mistake.js"),
    include_str!("../page/main.js"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, page] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle MODULE.wasm PAGE.html".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;

    // The page has the first and second levels of heading already.
    let html = |markdown: &str| {
        let (markdown, mut html) = (markdown.replace("\n# ", "\n### "), String::new());
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&markdown));
        html
    };
    let maze = Reader::new(SAMPLE.as_bytes()).next().ok_or("the sample is empty")??;
    let names = Misreading::all().iter().map(|entry| format!("<option>{}</option>", entry.name));

    let html = format!(
        include_str!("../page/page.html"),
        style = [viewer::STYLE, include_str!("../page/page.css")].concat(),
        viewer = viewer::HTML,
        english = html(include_str!("../../src/package/statement/en.md")),
        chinese = html(include_str!("../../src/package/statement/zh.md")),
        sample = SAMPLE,
        sample_answer = fairytale::answers_text([fairytale::Chase::new(&maze).outcome()]),
        sample_maze = maze.to_string().replace('\n', "-"),
        rule_names = names.collect::<String>(),
        licence = include_str!("../../LICENSE"),
        worker = [bound.js(), include_str!("../page/worker.js")].concat(),
        script = viewer::script(&MODULES),
        module = BASE64_STANDARD.encode(bound.wasm_mut().emit_wasm()),
    );
    Ok(fs::write(page, html)?)
}
