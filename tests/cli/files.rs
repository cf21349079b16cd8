//! No command loses a file, widens its mode or leaves a draft behind.

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Ran, Run, fairytale, files_in, folder_with, read};

const SAMPLE: &str = include_str!("../../examples/sample.in");

fn within(folder: &Path, arguments: &str) -> Ran {
    fairytale(arguments).current_dir(folder).fed(SAMPLE)
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_way_through_a_missing_folder_is_seen_through() {
    let folder = folder_with(&[("keep.xml", b"mine"), ("sample.in", SAMPLE.as_bytes())]);
    within(folder.path(), "package --format fps --output new/../keep.xml").fails(2, "it exists");
    within(folder.path(), "package --force --output new/..").fails(2, "did not write");
    within(folder.path(), "trace sample.in --output new/../sample.in").fails(2, "is the input");
    assert_eq!(files_in(folder.path()).iter().map(read).collect::<Vec<_>>(), ["mine", SAMPLE]);
}

#[test]
fn a_file_that_exists_is_replaced_only_by_force() {
    for command in ["trace", "trace --format html", "statement", "package --format fps"] {
        let folder = folder_with(&[("keep", b"mine")]);
        symlink("keep", folder.path().join("link")).unwrap();
        for name in ["keep", "link"] {
            let ran = within(folder.path(), &format!("{command} --output {name}"));
            ran.fails(2, "it exists").fails(2, "--force");
        }
        assert_eq!(files_in(folder.path()).iter().map(read).collect::<Vec<_>>(), ["mine"; 2]);
        within(folder.path(), &format!("{command} --output keep --force")).clean();
        assert!(read(folder.path().join("keep")).contains("Saya"), "{command}");
    }
}

#[test]
fn a_device_needs_no_force() {
    for command in ["trace", "statement"] {
        let printed = |path| within(Path::new("/"), &format!("{command} -o {path}")).clean();
        assert_eq!([printed("/dev/null"), printed("/dev/stdout")], [String::new(), printed("-")]);
    }
}

#[test]
fn an_open_log_is_added_to() {
    let trace = fairytale("trace").fed(SAMPLE).clean();
    for redirected in
        ["/dev/stdout >> log", "/dev/fd/3 3>> log", "log >> log", "/dev/stdout | cat >> log"]
    {
        let folder = folder_with(&[("log", b"old\n")]);
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!(r#""$0" trace -o {redirected}"#),
            env!("CARGO_BIN_EXE_fairytale"),
        ]);
        shell.current_dir(folder.path()).env("LC_ALL", "C").fed(SAMPLE).clean();
        assert_eq!(read(folder.path().join("log")), format!("old\n{trace}"), "{redirected}");
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = folder_with(&[("keep", b"mine")]);
    fs::set_permissions(folder.path().join("keep"), Permissions::from_mode(0o444)).unwrap();
    for command in ["trace", "package --format fps --force"] {
        within(folder.path(), &format!("{command} --output keep")).fails(2, "read-only");
    }
    assert_eq!(files_in(folder.path()).iter().map(read).collect::<Vec<_>>(), ["mine"]);
}

#[test]
fn a_link_to_nothing_stays_and_leads_to_the_result() {
    for command in ["trace", "package --format fps"] {
        let folder = folder_with(&[]);
        symlink("real", folder.path().join("link")).unwrap();
        symlink("circle", folder.path().join("circle")).unwrap();
        within(folder.path(), &format!("{command} --output link")).clean();
        assert!(folder.path().join("link").is_symlink() && folder.path().join("real").is_file());
        within(folder.path(), &format!("{command} --output circle")).fails(2, "in a circle");
    }
}

#[test]
fn what_is_replaced_keeps_its_mode() {
    let folder = folder_with(&[]);
    let modes =
        [("a.zip", 0o600), ("b", 0o700), ("b/data/secret", 0o710), ("b/problem.yaml", 0o640)];
    let package = || {
        ["a.zip", "b"]
            .map(|name| within(folder.path(), &format!("package --force -o {name}")).clean())
    };
    package();
    for (name, mode) in modes {
        fs::set_permissions(folder.path().join(name), Permissions::from_mode(mode)).unwrap();
    }
    package();
    assert_eq!(modes.map(|(name, _)| (name, mode(&folder.path().join(name)))), modes);
}

#[test]
fn a_signal_leaves_no_draft() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let folder = folder_with(&[("out", b"old")]);
        let mut command = fairytale("trace --force --output out");
        let mut trace = command.current_dir(folder.path()).stdin(Stdio::piped()).spawn().unwrap();
        let mut input = trace.stdin.take().unwrap();
        // This is more than a pipe holds, so the write returns only once the draft is open.
        input.write_all(&[b'\n'; 1 << 20]).unwrap();
        assert_eq!(files_in(folder.path()).len(), 2);
        Command::new("sh").arg("-c").with(format!("kill -{signal} {}", trace.id())).clean();
        assert_eq!(trace.wait().unwrap().signal(), Some(number));
        assert_eq!(files_in(folder.path()).iter().map(read).collect::<Vec<_>>(), ["old"]);
    }
}

#[test]
fn a_failure_is_saved_though_the_report_cannot_be_printed() {
    let folder = folder_with(&[]);
    let mut command = fairytale("check --input - --save saved -- true");
    command.current_dir(folder.path()).stdout(File::create("/dev/full").unwrap());
    command.fed(SAMPLE).fails(2, "cannot write the output");
    assert!(folder.path().join("saved/failing.in").is_file());
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let ran = fairytale("check -- true").env("TMPDIR", "/no/such/folder").run();
    ran.fails(2, "temporary folder /no/such/folder").fails(2, "set TMPDIR");
}
