//! What someone at a terminal sees, and pastes.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;

use nix::pty::{Winsize, openpty};

use crate::support::{Run, c_with, fairytale, folder_with};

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
        assert!(screen.starts_with("学生") && !screen.contains("已评测"), "{columns}: {screen}");
    }
}
