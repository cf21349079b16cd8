//! Solutions that invite a false report: `cargo test -- --ignored faults`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Run, data, fairytale, files_in, read};

fn checked(source: &Path) -> Value {
    fairytale("check --time-limit 3 --format json").with(source).json()
}

fn fault(name: &str) -> PathBuf {
    data("faults").join(name)
}

/// What a source prints, built and run as a student would.
fn output(source: &Path, input: &str) -> Vec<u8> {
    let [build, run] = match source.extension().unwrap().to_str().unwrap() {
        "c" => [r#"gcc -O2 -DONLINE_JUDGE "$0" -lm"#, "./a.out"],
        "cpp" => [r#"g++ -O2 -DONLINE_JUDGE "$0""#, "./a.out"],
        "java" => [r#"cp "$0" Main.java && javac Main.java"#, "java Main"],
        "rs" => [r#"rustc -O --edition 2021 --crate-name a "$0""#, "./a"],
        _ => ["true", r#"python3 "$0""#],
    };
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), input).unwrap();
    let script = format!("{build} && ulimit -t 4 && timeout 60 {run} < in | head -c 1000000");
    Command::new("sh")
        .args(["-c", &script])
        .arg(source)
        .current_dir(&folder)
        .output()
        .unwrap()
        .stdout
}

fn suite() -> String {
    fairytale("generate --suite").run().clean()
}

fn saved(source: &Path) -> Value {
    fairytale("check --format json --got -").fed(output(source, &suite())).json()
}

/// `SOURCES=benches/repair/tuning` tries another folder.
#[test]
#[ignore = "needs g++, Python and a JDK"]
fn a_saved_output_is_accepted_only_if_the_source_is() {
    let folders = match std::env::var_os("SOURCES") {
        Some(folder) => vec![std::path::absolute(folder).unwrap()],
        None => ["faults", "students", "pitfalls"].map(data).into(),
    };
    let mut sources = Vec::from_iter(folders.iter().flat_map(|folder| files_in(folder)));
    sources.retain(|file| file.extension().is_some_and(|end| end != "md" && end != "tsv"));
    let suite = suite();
    let right = fairytale("solve").fed(&suite).clean();
    let is_rejected = |source: &&PathBuf| {
        // `--got` accepts no other output, and takes far longer to explain one.
        if output(source, &suite) != right.as_bytes() {
            return true;
        }
        let verdict = &checked(source)["verdict"];
        assert!(["AC", "TLE", "MLE"].iter().any(|ok| verdict == ok), "{source:?}: {verdict}");
        false
    };
    let (one, other) = sources.split_at(sources.len() / 2);
    let rejected = std::thread::scope(|scope| {
        let beside = scope.spawn(|| one.iter().filter(is_rejected).count());
        other.iter().filter(is_rejected).count() + beside.join().unwrap()
    });
    assert!(2 * rejected > sources.len(), "{rejected}");
}

#[test]
#[ignore = "needs g++, Python and a JDK"]
fn each_source_is_first_told_what_is_true() {
    // The first finding's code and line, what the findings must say, and what they must not.
    for (name, code, line, said, unsaid) in [
        ("east-bound.cpp", "wrong-moves", None, "as if its moves are wrong", "drift north"),
        ("input-prompt.py", "prints-a-prompt", Some(26), "size: ", "misspelled"),
        ("stale-chain.cpp", "hangs-after-cases", None, "only after earlier cases", "slow"),
        ("stray-break.py", "manhattan", None, "a `break`", "It measures"),
        ("thread-exception.java", "exception", Some(13), "ArrayIndexOutOfBounds", "ends before"),
        ("twenty-rows.cpp", "out-of-bounds", Some(27), "[21]", "moves are wrong"),
        ("unset-way.cpp", "unset-value", Some(18), "Saya should stay", "moves are wrong"),
    ] {
        let findings = &checked(&fault(name))["findings"];
        let (first, text) = ((&findings[0]["code"], &findings[0]["line"]), findings.to_string());
        assert_eq!(first, (&json!(code), &json!(line)), "{name}: {text}");
        assert!(text.contains(said) && !text.contains(unsaid), "{name}: {text}");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_saved_output_gets_no_more_than_it_shows() {
    let report = saved(&fault("stops-at-blank-line.py"));
    assert!(report["verdict"] == "WA" && report["findings"][0]["code"] == "blank-line");
    let findings = saved(&fault("east-bound.cpp"))["findings"].to_string();
    assert!(findings.contains("wrong-moves") && !findings.contains("only-when"), "{findings}");
}

#[test]
#[ignore = "needs g++"]
fn a_case_number_of_one_byte_fails_only_after_many_cases() {
    let source = fault("byte-stamp.cpp");
    let report = checked(&source);
    assert_eq!(report["verdict"], "AC");
    assert!(report["notes"].to_string().contains("right for 100 cases"), "{report}");

    let report = saved(&source);
    assert_eq!(report["findings"][0]["code"], "too-many-cases", "{}", report["findings"]);
    let got = String::from_utf8(output(&source, report["input"].as_str().unwrap())).unwrap();
    assert!(report["got"] == got && report["expected"] != got);
}

#[test]
#[ignore = "needs Python"]
fn fix_takes_a_prompt_out() {
    let (source, folder) = (fault("input-prompt.py"), tempfile::tempdir().unwrap());
    let fixed = folder.path().join("fixed.py");
    let ran = fairytale("fix --time-limit 3").arg(&source).arg("--output").with(&fixed);
    assert!(fixed.exists(), "{ran:#?}");
    assert_eq!(read(fixed), read(source).replace("\"size: \"", ""));
}
