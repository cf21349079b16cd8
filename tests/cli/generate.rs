use fairytale::Misreading;
use serde_json::Value;

use crate::support::{Run, fairytale};

fn generate(arguments: &str) -> String {
    let ran = fairytale(&format!("generate {arguments}")).run().fails(0, "");
    assert!(ran.err.lines().all(|line| line.contains("are repeats")), "{}", ran.err);
    let input = ran.out;
    fairytale("validate").fed(&input).clean();
    input
}

fn solve(arguments: &str, input: &str) -> Vec<Value> {
    let lines = fairytale(&format!("solve --format json {arguments}")).fed(input).clean();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn by_default_it_writes_one_maze_and_tells_its_seed() {
    let ran = fairytale("generate").run();
    assert_eq!(solve("", &ran.out).len(), 1);
    let seed = ran.err.strip_prefix("seed: ").unwrap();
    assert_eq!(generate(&format!("--seed {seed}")), ran.out);
}

#[test]
fn sizes_cover_their_range_and_keep_to_it() {
    let cases = solve("", &generate("--size 4-6 --count 50 --seed 1"));
    let mut sizes: Vec<_> = cases.iter().map(|case| case["size"].as_u64().unwrap()).collect();
    assert_eq!(sizes.len(), 50);
    sizes.sort();
    sizes.dedup();
    assert_eq!(sizes, [4, 5, 6]);
}

#[test]
fn chases_end_at_the_step_asked_for() {
    let near_the_limit =
        ["8", "17", "30"].into_iter().flat_map(|size| [99, 100, 101].map(|step| (size, step)));
    for (size, step) in near_the_limit.chain([("30", 300), ("30", 500), ("1-30", 5), ("1-30", 200)])
    {
        for verdict in ["caught", "impossible"] {
            let input = generate(&format!(
                "--size {size} --verdict {verdict} --step {step} --count 2 --seed 3"
            ));
            let cases = solve("--max-steps none", &input);
            assert_eq!(cases.len(), 2);
            assert!(cases.iter().all(|case| case["verdict"] == verdict && case["step"] == step));
        }
    }
}

#[test]
fn a_verdict_alone_is_the_judges_verdict() {
    for verdict in ["caught", "impossible", "not-sure"] {
        let cases = solve("", &generate(&format!("--verdict {verdict} --count 5 --seed 1")));
        assert!(cases.len() == 5 && cases.iter().all(|case| case["verdict"] == verdict));
    }
}

#[test]
fn every_misreading_can_be_exposed() {
    for Misreading { name, .. } in Misreading::all() {
        let input = generate(&format!("--exposes {name} --seed 1"));
        let answer = |rules: &str| fairytale("solve --rules").arg(rules).fed(&input).clean();
        assert_ne!(answer(name), answer("statement"), "{name}");
    }
}

#[test]
fn a_maze_that_cannot_exist_is_refused_with_the_reason() {
    for (request, reason) in [
        ("--size 3 --verdict not-sure", "at size 3, every chase ends by step 26"),
        ("--size 1-4 --step 48", "at size 4, every chase ends by step 47"),
        ("--size 30 --verdict caught --step 3", "no catch comes before step 20"),
        ("--verdict impossible --step 2", "no loop ends before step 5"),
        ("--size 1 --verdict impossible", "every chase is a catch at step 0"),
        ("--size 2 --exposes stops-at-99", "`stops-at-99` is right on every maze"),
        ("--size 4 --exposes runs-to-101", "every chase ends by step 47"),
        ("--size 2 --exposes loop-key=1000:100:10:1", "is right on every maze"),
        ("--size 2-30 --exposes no-catch-at-start", "is right on every maze"),
        ("--verdict caught --exposes no-loop-check", "is right on every maze"),
    ] {
        let ran = fairytale(&format!("generate {request}")).run().fails(1, reason);
        assert!(ran.out.is_empty() && !ran.err.contains("seed"), "{ran:?}");
    }
}

#[test]
fn a_search_that_fails_tells_the_nearest_miss() {
    // No bound rules this out, so every chase of the size is played.
    let ran = fairytale("generate --size 3 --verdict caught --step 26 --seed 1").run();
    let ran =
        ran.fails(1, "every chase of these sizes was tried").fails(1, "the nearest, at size 3");
    assert_eq!(ran.out, "");
}

#[test]
fn repeats_are_counted() {
    // There are four mazes of size 1.
    fairytale("generate --size 1 --count 100 --seed 1").run().fails(0, "96 of the 100 mazes are");
    fairytale("generate --size 30 --count 100 --seed 1").run().clean();
}

#[test]
fn the_suite_is_one_valid_input() {
    for (arguments, seed) in [("--suite", 10), ("--suite --seed 3", 3)] {
        let (input, tests) = (generate(arguments), fairytale::suite(seed).unwrap());
        let mazes = fairytale::Reader::new(input.as_bytes()).map(Result::unwrap);
        assert!(mazes.eq(tests.iter().flat_map(|test| test.mazes().to_vec())));
    }
}

#[test]
fn senseless_requests_are_bad_usage() {
    for (arguments, message) in [
        ("--size 0", "from 1 to 30"),
        ("--size 31", "from 1 to 30"),
        ("--size 9-3", "rising range"),
        ("--suite --count 2", "cannot be used with"),
        ("--count 0", "--count"),
        ("--verdict not-sure --step 100", "above 100"),
        ("--exposes statement", "always right"),
        ("--exposes manhatan", "the nearest is `manhattan`"),
    ] {
        fairytale(&format!("generate {arguments}")).run().fails(2, message);
    }
}

/// Pins: they fail when a seed stops giving the mazes that it gave before.
#[test]
fn a_seed_gives_the_same_bytes() {
    let requests =
        ["--count 20", "--size 8-30 --verdict impossible --step 100", "--exposes runs-to-101"];
    let hashes = requests
        .map(|request| crc32fast::hash(generate(&format!("{request} --seed 7")).as_bytes()));
    assert_eq!(hashes, [3984525448, 2374914856, 1872153515]);
}
