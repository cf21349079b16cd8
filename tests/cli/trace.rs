use std::fs;

use fairytale::Misreading;
use serde_json::{Value, json};

use crate::support::{Run, data, fairytale, read};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_ending_reads_as_it_should() {
    for (name, arguments, input) in [
        ("catch", "", "5 EWSSE NNENN EENNE SWSEW NSNSW 0"),
        ("loop", "", "2 EW WN 0"),
        ("not-sure", "", "7 NEWSWEN NWSNEEE NSNSNSW NSNWSWE NNSNWSE NNSNENW EWWSSEE 0"),
        ("size-1", "", "1 E 0"),
        ("misread", "--rules manhattan", "3 NEE WWS WSW 0"),
        ("misread-order", "--rules walks-before-drift,loop-one-early", "2 EW WN 0"),
    ] {
        insta::assert_snapshot!(name, fairytale(&format!("trace {arguments}")).fed(input).clean());
    }
}

#[test]
fn text_fits_80_columns_and_ends_each_case_with_the_answer() {
    let text = fairytale("trace").with(data("cases/long.in")).clean();
    let is_answer =
        |line: &&str| ["Get ", "Impossible", "Not "].iter().any(|start| line.starts_with(start));
    assert!(
        text.lines().filter(is_answer).eq(read(data("cases/long.ans")).lines().filter(is_answer))
    );
    let misread = fairytale("trace --rules must-move,wraps-around,loop-ignores-time")
        .with(data("cases/long.in"))
        .clean();
    assert!(
        text.lines().chain(misread.lines()).all(|line| line.len() <= 80 && !line.ends_with(' '))
    );
}

#[test]
fn wrong_rules_are_shown_until_a_little_after_the_chases_differ() {
    let text = fairytale("trace --rules no-loop-check").fed("2 EW WN 0").clean();
    let times = text.lines().filter_map(|line| line.get(..4)?.trim().parse::<u64>().ok());
    assert_eq!((times.max(), text.matches("\n ...\n").count()), (Some(8), 2), "{text}");
    for ending in ["from step 5", "statement: Impossible. At step 5.", "wrong rules: Not sure."] {
        assert!(text.contains(ending), "{text}");
    }
}

#[test]
fn each_counterexample_that_rules_prints_can_be_pasted() {
    let listing = fairytale("rules --verbose").run().clean();
    let inputs = listing.lines().filter_map(|line| line.strip_prefix("  Fails on: "));
    assert_eq!(inputs.clone().count(), Misreading::all().len());
    for (input, Misreading { name, .. }) in inputs.zip(Misreading::all()) {
        let text = fairytale(&format!("trace --rules {name}")).fed(input).clean();
        assert!(text.contains("The chases differ"), "{text}");
    }
}

#[test]
fn json_has_the_facts_of_each_time() {
    let case = fairytale("trace --format json").fed("2 EW WN 0").json();
    assert_eq!(case["loop"], json!({"first": 1, "again": 5, "length": 4}));
    // Worked by hand: at time 1 the N at (2,2) shows E, and the W at (1,2) shows S.
    let expected = json!({
        "time": 1, "saya": [2, 2], "treasure": [1, 2], "saya_mark": "E", "treasure_mark": "S",
        "drift": {"direction": "E", "to": [2, 2], "stopped": true},
        "walk": {"direction": "N", "to": [1, 2], "tie": false},
        "treasure_drift": {"direction": "S", "to": [2, 2], "stopped": false},
    });
    assert_eq!(case["frames"][1], expected);
}

#[test]
fn json_agrees_with_solve_and_has_a_frame_for_each_time() {
    for arguments in
        ["", "--max-steps none", "--max-steps 0", "--rules published", "--rules catches-mid-step"]
    {
        let run = |command| {
            json_lines(
                &fairytale(&format!("{command} --format json {arguments}"))
                    .with(data("cases/long.in"))
                    .clean(),
            )
        };
        let (traces, answers) = (run("trace"), run("solve"));
        assert_eq!(traces.len(), answers.len());
        for (trace, answer) in traces.iter().zip(&answers) {
            assert!(
                answer.as_object().unwrap().iter().all(|(field, value)| trace[field] == *value)
            );
            let times = trace["frames"]
                .as_array()
                .unwrap()
                .iter()
                .map(|frame| frame["time"].as_u64().unwrap());
            assert!(times.eq(0..=answer["step"].as_u64().unwrap()));
        }
    }
}

#[test]
fn one_case_can_be_chosen() {
    let input = "1 E 2 EW WN 2 XX";
    assert_eq!(fairytale("trace --case 2 --format json").fed(input).json()["case"], 2);
    fairytale("trace --case 3").fed("1 E 1 W 0").fails(2, "has 2 cases");
    fairytale("trace --case 0").fed(input).fails(2, "--case");
}

#[test]
fn a_page_is_small_even_for_a_very_long_chase() {
    let input = fairytale("generate --size 30 --step 1000 --seed 1").run().clean();
    let page =
        fairytale("trace --format html --max-steps none --rules loop-one-early").fed(input).clean();
    assert!(page.len() < 200_000, "{}", page.len());
}

#[test]
fn a_page_too_large_to_use_is_refused() {
    for (arguments, input, limit) in [
        ("", "1 E ".repeat(501), "500 cases"),
        ("", format!("101 {}", format!("{} ", "E".repeat(101)).repeat(101)), "size 100"),
        ("--rules no-loop-check --max-steps 100001", "2 EW WN".into(), "100000 steps"),
    ] {
        let ran = fairytale(&format!("trace --format html {arguments}"))
            .fed(input + " 0")
            .fails(2, limit);
        assert!(ran.out.is_empty() && ran.err.contains("--case"));
    }
}

#[test]
fn an_output_file_is_replaced_only_by_a_whole_result() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("kept");
    fs::write(&file, "1 E 0").unwrap();
    fairytale("trace --force --output").arg(&file).fed("1 E 2 XX").fails(2, "expected a mark");
    fairytale("trace --force --output").arg(&file).with(&file).fails(2, "is the input");
    fairytale("trace --force --output")
        .arg(&file)
        .stdin(fs::File::open(&file).unwrap())
        .run()
        .fails(2, "is the input");
    assert_eq!(read(&file), "1 E 0");

    assert_eq!(fairytale("trace --force --output").arg(&file).fed("1 W 0").clean(), "");
    assert_eq!(read(&file), fairytale("trace").fed("1 W 0").clean());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
