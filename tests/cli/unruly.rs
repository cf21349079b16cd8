//! `check` on programs that hang, flood, crash or leave processes behind.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::support::{ROOT, Run, contestant, fairytale, read};

/// Checks a shell script, in which `$0` is a right solution, on the sample.
fn script(options: &str, script: &str) -> Command {
    let mut command = fairytale(&format!("check --input examples/sample.in {options} -- sh -c"));
    command.arg(script).arg(contestant());
    command
}

fn report(source: &str) -> Value {
    script("--time-limit 20 --format json", source).run().json()
}

#[track_caller]
fn assert_all_ended(pid_file: &Path) {
    let pids = read(pid_file);
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        assert!(!Path::new("/proc").join(pid).exists(), "{pid} lives");
    }
}

#[test]
fn each_gets_its_verdict() {
    for (source, verdict) in [
        (r#""$0" | sed 's/$/\r/'"#, "AC"),
        (r#"head -c 30000000 /dev/zero >&2; "$0""#, "AC"),
        (r#""$0" | sed '/^$/d'"#, "PE"),
        (r#"printf '\357\273\277'; "$0""#, "PE"),
        ("true", "WA"),
        (r#""$0"; echo debug"#, "WA"),
        (r#""$0"; exit 3"#, "RE"),
        ("yes", "OLE"),
        ("head -c 8388609 /dev/zero", "OLE"),
    ] {
        assert_eq!(report(source)["verdict"], verdict, "{source}");
    }
}

#[test]
fn a_hang_is_cut_short_and_shrunk() {
    for source in
        ["sleep 600", "yes >&2", "exec >&- 2>&-; sleep 600", "trap '' TERM; kill -STOP $$"]
    {
        let report = script("--time-limit 0.2 --format json", source).run().json();
        assert_eq!(
            (&report["verdict"], &report["input"]),
            (&"TLE".into(), &"1\nE\n0\n".into()),
            "{source}"
        );
    }
}

#[test]
fn sleep_is_told_from_work() {
    for (source, told) in [("sleep 600", "It slept"), ("while :; do :; done", "It needed more")] {
        let report = script("--time-limit 0.2", source).run().out;
        assert!(report.contains(told), "{report}");
    }
}

#[test]
fn a_hang_outranks_earlier_wrong_answers() {
    let mut command = fairytale("check --format json --");
    let report = command.arg(contestant()).arg("vertical-first").with("hangs-on-a-loop").json();
    assert_eq!(
        (&report["verdict"], &report["misreadings"]),
        (&"TLE".into(), &Value::Array(vec![]))
    );
    assert!(report["tests"].as_u64().unwrap() < 44);
}

#[test]
fn input_larger_than_a_pipe_may_be_echoed_or_ignored() {
    let input = fairytale("generate --size 30 --count 500 --seed 1").run().clean();
    for program in ["cat", "true"] {
        let mut command = fairytale("check --time-limit 20 --format json --input - --");
        assert_eq!(command.arg(program).fed(&input).json()["verdict"], "WA");
    }
}

#[test]
fn a_crash_shows_its_signal_and_last_words() {
    let text = script("--time-limit 20", r#""$0"; seq 9000 >&2; kill -SEGV $$"#).run().out;
    assert!(
        text.starts_with("RE") && text.contains("SIGSEGV") && text.contains("  8999\n  9000\n"),
        "{text}"
    );
    assert!(text.lines().count() <= 24);
}

#[test]
fn escapes_and_bad_bytes_stay_text() {
    let text =
        script("--time-limit 20", r"printf '\033[2J\377'; printf '\033]0;x\007' >&2; exit 1")
            .env("CLICOLOR_FORCE", "1")
            .run()
            .out;
    assert!(text.contains(r"\u{1b}[2J\xFF") && text.contains(r"\u{1b}]0;x\u{7}"), "{text}");
}

#[test]
fn white_space_is_made_visible() {
    let text = script("--time-limit 20", r#""$0" | sed 's/:/: /'"#).run().out;
    assert!(text.starts_with("PE") && text.contains("Case·1:·¶"), "{text}");
}

#[test]
fn children_that_hold_the_pipe_are_killed_and_the_output_is_judged() {
    let pids = tempfile::NamedTempFile::new().unwrap();
    let source =
        r#""$0"; sleep 600 & echo $! >> "$1"; setsid sleep 600 & echo $! >> "$1"; sleep 0.1"#;
    assert_eq!(
        script("--time-limit 20 --format json", source).with(pids.path()).json()["verdict"],
        "AC"
    );
    assert_all_ended(pids.path());
}

#[test]
fn ctrl_c_leaves_no_process_behind() {
    for signal in ["INT", "TERM", "QUIT"] {
        let pids = tempfile::NamedTempFile::new().unwrap();
        let mut command = script("--time-limit 600", r#"sleep 600 & echo $$ $! > "$1"; wait"#);
        let mut check = command.arg(pids.path()).stdout(Stdio::null()).spawn().unwrap();
        while read(pids.path()).is_empty() {
            assert!(check.try_wait().unwrap().is_none());
            thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").arg("-c").with(format!("kill -{signal} {}", check.id())).clean();
        assert_eq!(check.wait().unwrap().code(), Some(130));
        assert_all_ended(pids.path());
    }
}

#[test]
fn ignored_signals_do_no_harm() {
    let mut shell = Command::new("bash");
    // The shell becomes `check`, so the solution sends the signal to that.
    let line = r#"trap '' HUP CHLD
        exec "$0" check --input examples/sample.in -- sh -c "kill -HUP $$; sleep 0.05; $1""#;
    shell.current_dir(ROOT).args(["-c", line, env!("CARGO_BIN_EXE_fairytale")]);
    assert!(shell.with(contestant()).clean().starts_with("AC"));
}

#[test]
fn an_interrupt_ends_a_wait_for_input() {
    let mut check = fairytale("check --input - -- true").stdin(Stdio::piped()).spawn().unwrap();
    let mut input = check.stdin.take().unwrap();
    // This is more than a pipe holds, so the write returns only once `check` is reading.
    input.write_all(&[b'\n'; 1 << 20]).unwrap();
    Command::new("sh").arg("-c").with(format!("kill -TERM {}", check.id())).clean();
    assert_eq!(check.wait().unwrap().code(), Some(130));
}

#[test]
fn json_holds_nothing_that_a_terminal_would_act_on() {
    let ran = script("--format json", r"printf '\302\233\342\200\256'").run();
    assert!(ran.out.is_ascii() && ran.json()["got"] == "\u{9b}\u{202e}", "{}", ran.out);
}

#[test]
fn too_much_is_refused_as_the_limit_is_passed() {
    // Neither would end, or fit in this memory, if it were played to its end first.
    for (line, limit) in [
        (r#"yes '1 E' | "$0" check --input - -- true"#, "exceed the output limit"),
        (
            r#"echo 2 EW WN 0 | "$0" trace --format html --rules no-loop-check --max-steps 99999999999999"#,
            "at most 100000 steps",
        ),
    ] {
        let mut shell = Command::new("sh");
        shell.env("LC_ALL", "C");
        shell.args(["-c", &format!("ulimit -v 1000000; {line}")]);
        shell.with(env!("CARGO_BIN_EXE_fairytale")).fails(2, limit);
    }
}

#[test]
fn a_path_may_hold_spaces_quotes_and_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 \"best\" $(one)'s");
    std::os::unix::fs::symlink(contestant(), &path).unwrap();
    assert!(
        fairytale("check --time-limit 20 --input examples/sample.in --")
            .with(path)
            .clean()
            .starts_with("AC")
    );
}
