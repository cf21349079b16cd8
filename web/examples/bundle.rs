//! Joins the WebAssembly module, the viewer and the page into one file. `scripts/dist` runs it.
//!
//! It is an example and not a binary, so that `cargo install --git` finds only the command.

use std::error::Error;
use std::{env, fs};

use base64::prelude::*;
use fairytale::Test;
use fairytale::rules::Mistake;
use fairytale::rules::trace::viewer;
use fairytale::suite::DEFAULT_SEED;
use fairytale::text::Locale;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

/// What both Chromium 86 and Safari 15 can run.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// Each needs only those before it.
const MODULES: [&str; 8] = [
    include_str!("../page/engine.js"),
    include_str!("../page/files.js"),
    include_str!("../page/address.js"),
    include_str!("../page/order.js"),
    include_str!("../page/editor.js"),
    include_str!("../page/solver.js"),
    include_str!("../page/mistake.js"),
    include_str!("../page/main.js"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, notices, page] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle MODULE.wasm NOTICES.txt PAGE.html".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;

    let module = bound.wasm_mut().emit_wasm();
    Validator::new_with_features(FEATURES).validate_all(&module)?;

    let suite = fairytale::suite(DEFAULT_SEED)?;
    let (sample, cases) = (&suite[0], suite.iter().map(|test| test.mazes().len()).sum::<usize>());
    let names = Mistake::presets().iter().map(|Mistake { name, words, .. }| {
        let [en, zh] = [Locale::English, Locale::Chinese]
            .map(|locale| escaped(&words.get(locale).replace('`', "")));
        format!(r#"<option value="{name}" data-zh="{zh}">{en}</option>"#)
    });

    let html = format!(
        include_str!("../page/page.html"),
        style = [viewer::STYLE, include_str!("../page/page.css")].concat(),
        viewer = viewer::HTML,
        english = statement(
            include_str!("../../src/coach/package/statement/en.md"),
            ["Sample input", "Sample output"],
            &suite[..2]
        ),
        chinese = statement(
            include_str!("../../src/coach/package/statement/zh.md"),
            ["样例输入", "样例输出"],
            &suite[..2]
        ),
        sample = sample.input(),
        sample_maze = sample.mazes()[0].to_string().replace('\n', "-"),
        suite_cases = cases,
        notices = escaped(&fs::read_to_string(notices)?),
        too_old = viewer::TOO_OLD,
        rule_names = names.collect::<String>(),
        licence = include_str!("../../LICENSE"),
        worker = [bound.js(), include_str!("../page/worker.js")].concat(),
        script = viewer::script(&MODULES),
        module = BASE64_STANDARD.encode(module),
    );
    Ok(fs::write(page, html)?)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// As HTML, with the samples before the notes that speak of them.
fn statement(markdown: &str, [input, output]: [&str; 2], samples: &[Test]) -> String {
    let (rules, notes) = markdown.split_at(markdown.rfind("\n# ").expect("the notes come last"));
    let sample = |(number, test): (u32, &Test)| {
        format!(
            "\n# {input} {number}\n```\n{}```\n# {output} {number}\n```\n{}```\n",
            test.input(),
            test.answers()
        )
    };
    let samples: String = (1..).zip(samples).map(sample).collect();
    // The page has the first and second levels of heading already.
    let (whole, mut html) =
        (format!("{rules}{samples}{notes}").replace("\n# ", "\n### "), String::new());
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&whole));
    html
}
