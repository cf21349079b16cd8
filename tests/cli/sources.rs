//! `check` on sources and folders. Rust links with the C compiler on Linux, so both are at hand.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;

use crate::support::{Run, c_with, fairytale, folder_with, judged};

const QUICK: &str = "check --input examples/sample.in";

#[test]
fn a_rust_source_is_built_and_measured() {
    let report = fairytale("check solutions/accepted.rs --format json").run().json();
    assert_eq!(
        [&report["solution"], &report["verdict"], &report["findings"], &report["notes"]],
        [&json!("solutions/accepted.rs"), &json!("AC"), &json!([]), &json!([])]
    );
    assert!(
        report["cpu_seconds"].is_f64()
            && (1.0..20.0).contains(&report["memory_mb"].as_f64().unwrap())
    );
}

#[test]
fn a_source_may_be_saved_in_any_way_under_any_name() {
    let right = c_with("");
    // The second byte of this GBK character is a backslash, which would swallow the next line.
    let gbk = [
        b"// \x95\x5C\r\n",
        right
            .replace("#include <stdio.h>\n", "int needed;\n")
            .replace("return solve_all", "needed++; return solve_all")
            .as_bytes(),
    ]
    .concat();
    let utf16: Vec<u8> =
        format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{}", right.replace('\n', "\r\n"));
    for (name, source) in [("张 三's $(1).c", gbk), ("-o.C", utf16), ("a.b.c", marked.into_bytes())]
    {
        assert_eq!(judged("", name, source)["verdict"], "AC", "{name}");
    }
}

#[test]
fn a_failed_build_is_ce_with_the_first_errors_under_the_files_own_name() {
    let folder = folder_with(&[(
        "mine.c",
        format!("int main() {{\n{}}}", "first = \x1b[2J;\n".repeat(500)).as_bytes(),
    )]);
    let ran = fairytale("check").with(folder.path().join("mine.c"));
    assert!(
        ran.code == 1 && ran.out.starts_with("CE") && ran.out.contains("mine.c:2:"),
        "{ran:#?}"
    );
    assert!(ran.out.lines().count() <= 24 && !ran.out.contains('\x1b'));
}

#[test]
fn a_missing_or_broken_compiler_is_no_verdict() {
    for (source, install) in [("accepted.cpp", "install g++"), ("accepted.rs", "install Rust")] {
        let mut command = fairytale(&format!("check solutions/{source}"));
        assert_eq!(command.env("PATH", "").env_remove("CXX").run().fails(2, install).out, "");
    }
    fairytale("check solutions/accepted.cpp")
        .env("CXX", "no-such-g++")
        .run()
        .fails(2, "CXX is `no-such-g++`");
    fairytale("check solutions/accepted.cpp")
        .env("CXX", "false")
        .run()
        .fails(2, "even on an empty program");
}

#[test]
fn cc_names_the_compiler_and_may_add_flags() {
    let folder = folder_with(&[("a.c", c_with("FROM_CC;").as_bytes())]);
    let verdict = |cc| fairytale(QUICK).env("CC", cc).with(folder.path().join("a.c")).out;
    assert!(verdict("cc").starts_with("CE") && verdict("cc -DFROM_CC=0").starts_with("AC"));
}

#[test]
fn a_script_that_runs_is_a_command_but_a_run_bit_alone_is_not_enough() {
    let script = b"#!/bin/sh\nprintf 'Case 1:\\nGet the treasure! At step 12.\\n\\n'";
    let folder = folder_with(&[("script.py", script), ("plain.c", c_with("").as_bytes())]);
    for (name, is_source) in [("script.py", false), ("plain.c", true)] {
        let path = folder.path().join(name);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        let report = fairytale(QUICK).arg("--format=json").with(&path).json();
        assert_eq!((&report["verdict"], report["solution"].is_string()), (&json!("AC"), is_source));
    }
}

#[test]
fn a_file_is_named_unless_a_guard_leaves_it_out() {
    let (reads, writes) =
        (r#"freopen("in.txt", "r", stdin);"#, r#"freopen("out.txt", "w", stdout);"#);
    let guarded = judged(
        "",
        "a.c",
        c_with(&format!("#ifndef ONLINE_JUDGE\n{reads}\nsystem(\"pause\");\n#endif")),
    );
    assert_eq!((&guarded["verdict"], &guarded["notes"]), (&json!("AC"), &json!([])));
    for (pitfall, part, text) in
        [(reads, "input", "reads the file"), (writes, "output", "writes the file")]
    {
        let finding = &judged("", "a.c", c_with(pitfall))["findings"][0];
        assert_eq!((&finding["part"], &finding["line"]), (&json!(part), &json!(8)));
        assert!(finding["text"].to_string().contains(text));
    }
}

#[test]
fn a_mode_is_not_taken_for_the_name_of_a_file() {
    let report = judged("", "a.c", c_with(r#"char name[] = "log"; fopen(name, "w"); return 1;"#));
    assert_eq!(report["verdict"], "RE");
    assert!(!report["findings"].to_string().contains("the file"), "{report}");
}

#[test]
fn what_passes_here_but_fails_elsewhere_gets_a_note() {
    for (pitfall, note) in [
        (
            "volatile char large[15 << 20]; memset((char *)large, 1, sizeof large); large[0] = \
             large[9];",
            "other judges give less",
        ),
        (r#"system("pause");"#, "Line 8: Judges refuse"),
    ] {
        let report = judged("", "a.c", c_with(pitfall));
        assert_eq!(
            (&report["verdict"], report["notes"].as_array().unwrap().len()),
            (&json!("AC"), 1),
            "{report}"
        );
        assert!(report["notes"][0].to_string().contains(note), "{report}");
    }
}

#[test]
fn an_interrupt_leaves_no_scratch_folder() {
    let source = c_with(r#"fopen("started", "w"); sleep(600);"#);
    let class = folder_with(&[("a.c", source.as_bytes()), ("b.c", source.as_bytes())]);
    // This compiler goes on making files, so its folder cannot be removed while it lives.
    let busy = r#"sh -c 'while :; do : > $((i += 1)); [ $i = 300 ] && : > started; done' cc"#;
    for (compiler, sign) in [("cc", "run.d/started"), (busy, "started")] {
        let scratch = tempfile::tempdir().unwrap();
        let folders = || scratch.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let mut command = fairytale("check --time-limit 600");
        command.arg(class.path()).env("TMPDIR", scratch.path()).env("CC", compiler);
        let mut check = command.stdout(Stdio::null()).spawn().unwrap();
        while !folders().any(|folder| folder.join(sign).exists()) {
            assert!(check.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        std::process::Command::new("sh")
            .arg("-c")
            .with(format!("kill -INT {}", check.id()))
            .clean();
        assert_eq!((check.wait().unwrap().code(), folders().count()), (Some(130), 0), "{compiler}");
    }
}

#[test]
fn the_limit_on_a_file_is_a_hard_one_and_an_empty_tmpdir_is_none() {
    let pitfall = "struct rlimit limit; getrlimit(RLIMIT_FSIZE, &limit); if (limit.rlim_max != 256 << 20) return 1;";
    let source = format!("#include <sys/resource.h>\n{}", c_with(pitfall));
    let folder = folder_with(&[("a.c", source.as_bytes())]);
    let ran = fairytale(QUICK).env("TMPDIR", "").with(folder.path().join("a.c"));
    assert!(ran.out.starts_with("AC"), "{ran:#?}");
}

#[test]
fn the_number_of_cores_changes_no_report() {
    // Two runs in one folder would read each other's numbers.
    let own_file = r#"FILE *own = fopen("own", "w+"); int back; fprintf(own, "%d", getpid());
        fflush(own); usleep(2000); rewind(own); if (fscanf(own, "%d", &back) && back != getpid()) return 1;"#;
    let late_crash =
        "fseek(stdin, 0, SEEK_END); if (ftell(stdin) > 50000) return 3; rewind(stdin);";
    let wrong = c_with("").replace(">= absolute(down)", "> absolute(down)");
    for (source, verdict) in [(c_with(own_file), "AC"), (c_with(late_crash), "RE"), (wrong, "WA")] {
        let folder = folder_with(&[("a.c", source.as_bytes())]);
        let check = fairytale("check --format json --time-limit 5 a.c");
        let [one, all] = [&["taskset", "--cpu-list", "0"][..], &["env"]].map(|prefix| {
            let mut command = std::process::Command::new(prefix[0]);
            command.args(&prefix[1..]).arg(check.get_program()).args(check.get_args());
            let report = command.current_dir(&folder).run().json();
            [
                &report["verdict"],
                &report["tests"],
                &report["failed_tests"],
                &report["rules"],
                &report["findings"][0]["code"],
            ]
            .map(Clone::clone)
        });
        assert!(one == all && one[0] == verdict, "{one:?} {all:?}");
    }
}
