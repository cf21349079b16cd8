//! Rust.

use super::{Language, NATIVE};
use crate::finding::Finding;
use crate::source::last_words::{exception, own_line, pattern};
use crate::text::Text;

pub(super) const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    log_line: r#"eprintln!("@ {t} {row} {col} {t_row} {t_col}");"#,
    file_words: &["File", "open", "read_to_string"],
    compilers: &["rustc"],
    install: &Text::fixed("install Rust, which has rustc", "请安装 Rust，它带有 rustc"),
    flags: &["--edition", "2021", "-O", "-A", "warnings", "--cfg", "online_judge"],
    trivial: "fn main() {}",
    exception: panic,
    ..NATIVE
};

fn panic(stderr: &str) -> Option<Finding> {
    let panic = pattern(r"panicked at (.*):(\d+):\d+:\n(.*)").captures(stderr)?;
    Some(exception(&panic[3], &["ParseIntError"], own_line(&panic, &["/rustc/"])))
}
