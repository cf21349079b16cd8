//! What someone at a terminal sees, and pastes.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Command;

use nix::pty::{Winsize, openpty};

use crate::support::{Run, c_with, fairytale, folder_with, read};

/// All that `command` sends to a terminal of this width, and what then stands on the screen.
fn on_a_terminal(mut command: Command, columns: u16) -> (String, String) {
    let size = Winsize { ws_row: 200, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    command.env("TERM", "xterm").stdout(terminal.slave.try_clone().unwrap());
    let mut child = command.stderr(terminal.slave).spawn().unwrap();
    drop(command);
    let mut sent = Vec::new();
    // Linux ends it with an error, once the other side is closed.
    File::from(terminal.master).read_to_end(&mut sent).unwrap_err();
    child.wait().unwrap();
    let [rows, columns] = [size.ws_row, columns].map(|count| count.try_into().unwrap());
    let mut screen = vt100::Parser::new(rows, columns, 0);
    screen.process(&sent);
    (String::from_utf8(sent).unwrap(), screen.screen().contents())
}

#[test]
fn chinese_progress_leaves_nothing_on_the_screen() {
    // Slow enough for progress to be shown.
    let source = c_with("usleep(300000);");
    let folder = folder_with(&[("a.c", source.as_bytes()), ("b.c", b"")]);
    for columns in [80, 15, 10] {
        let mut command =
            fairytale("check --language zh --time-limit 5 --input examples/sample.in");
        command.arg(folder.path());
        let (sent, screen) = on_a_terminal(command, columns);
        assert!(sent.contains("已评测"), "{sent}");
        assert!(
            screen.starts_with("每个文件") && !screen.contains("已评测"),
            "{columns}: {screen}"
        );
    }
}

#[test]
fn a_typed_0_ends_the_run_at_once() {
    for command in ["solve", "trace"] {
        let terminal = openpty(None, None).unwrap();
        let mut keyboard = File::from(terminal.master);
        keyboard.write_all(b"0\n").unwrap();
        // The terminal stays open, so a further read would never return.
        assert_eq!(fairytale(command).stdin(terminal.slave).run().clean(), "");
    }
}

#[test]
fn each_printed_command_runs_as_pasted_however_the_program_was_started() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let far = format!("{}/{}/fairytale", folder.path().display(), "long".repeat(30));
    for name in ["fairytale", "童话 (1)", "bin/tale", &far] {
        let link = folder.path().join(name);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_fairytale"), link).unwrap();
    }
    let typed = |line: &str| {
        let mut shell = Command::new("sh");
        shell.current_dir(&folder).env("LC_ALL", "C.UTF-8");
        let ran = shell.arg("-c").with(format!("PATH=$PWD/bin:$PATH; {line}"));
        ran.out + &ran.err
    };
    let wrong =
        c_with("").replace("absolute(right) >= absolute(down)", "absolute(right) > absolute(down)");
    for (name, text) in [("my a.c", &*wrong), ("a.sh", ""), ("sample.in", "1\nE\n\n0\n")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    typed("tale generate --suite | tale solve --rules manhattan > out.txt");
    let pasted = |said: &str, before: &str, after: &str| {
        let (_, rest) = said.split_once(before).unwrap_or_else(|| panic!("{said}"));
        typed(rest.split_once(after).unwrap().0)
    };

    for start in ["./fairytale", "'./童话 (1)'", "tale", &far] {
        // What stands before and after the command, and a part of what that prints.
        for (arguments, before, after, wanted) in [
            ("check --got out.txt", "Replay: ", "\n", "The chases differ"),
            ("check ./a.sh", "runs it:\n", "\n", "WA"),
            ("solve --rules nothing", "; `", "`", "manhattan"),
            ("solve --rules limit=soon", "; `", "`", "Values:"),
            ("generate --exposes statement", "help: `", "`", "manhattan"),
            ("package --format plain --time-limit 2 --force -o tests", "from `", "`", "Saya"),
            ("rules", "as in:\n", "\n", "Mistake:"),
            ("solve --help", "Examples:\n", "\n", "Case 1:"),
            ("solve --wrong", "Usage: ", " [", "expected the size of a maze"),
        ] {
            let said = typed(&format!("{start} {arguments}"));
            let result = pasted(&said, before, after);
            assert!(result.contains(wanted), "{said}{result}");
        }
    }
    let fix = pasted(&typed("'./童话 (1)' check 'my a.c'"), "a patch: ", "\n");
    assert!(fix.contains("To save it: './童话 (1)' fix 'my a.c' --output"), "{fix}");

    for name in ["-a.c", r#""$(printf '\325\305.c')""#] {
        let said = typed(&format!("cp -- 'my a.c' {name}; tale check -- {name}"));
        assert!(pasted(&said.replace(" fix ", " check "), "a patch: ", "\n").starts_with("WA"));
    }

    typed("./fairytale check 'my a.c' --sheet all.csv --save out");
    assert!(read(folder.path().join("out/my a.c.txt")).contains("| fairytale trace"));
}
