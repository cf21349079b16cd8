//! What differs for someone at cmd or PowerShell, or with no shell at all.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::text::shown;

/// How to name a program in the current folder.
pub const HERE: &str = if cfg!(windows) { ".\\" } else { "./" };

/// As a Unix shell would give them. Neither cmd nor PowerShell expands `*.cpp`.
pub fn arguments() -> Vec<OsString> {
    #[cfg(windows)]
    return wild::args_os().flat_map(without_stray_quote).collect();
    #[cfg(not(windows))]
    return env::args_os().collect();
}

/// PowerShell completes a folder as `'.\a b\'`, and passes that on as `".\a b\"`. The last quote is
/// then taken for a letter, and the later arguments for a part of this one.
#[cfg(any(windows, test))]
fn without_stray_quote(word: OsString) -> Vec<OsString> {
    match word.to_str().and_then(|word| word.split_once('"')) {
        Some((folder, rest)) if Path::new(folder).is_dir() => {
            [folder].into_iter().chain(rest.split_whitespace()).map(OsString::from).collect()
        }
        _ => vec![word],
    }
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "\\/:._-".contains(character)
}

/// `path`, safe to paste into a command.
pub fn pasteable(path: &Path) -> String {
    let (bytes, shown) = (path.as_os_str().as_encoded_bytes(), shown(path));
    match bytes {
        [b'-', ..] => pasteable(&Path::new(HERE).join(path)),
        // A terminal cannot show it as it is, as with a GBK name from a zip.
        _ if cfg!(unix) && bytes != shown.as_bytes() => {
            let codes = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:03o}")));
            format!("\"$(printf '{codes}')\"")
        }
        _ => quoted(&shown),
    }
}

fn quoted(word: &str) -> String {
    match cfg!(windows) {
        false => shlex::try_quote(word).map_or(word.into(), String::from),
        true if word.chars().all(is_plain) => word.into(),
        // Double quotes are the only ones that both shells know, but PowerShell reads these in them.
        true if word.contains(['$', '`']) => format!("'{}'", word.replace('\'', "''")),
        true => format!("\"{word}\""),
    }
}

/// How to start this program again, safe to paste.
pub fn own_name() -> &'static str {
    static NAME: LazyLock<Option<String>> = LazyLock::new(|| match cfg!(windows) {
        true => Some(as_windows_command(short_path()?.to_str()?)),
        false => env::args_os()
            .next()
            .filter(|name| !name.is_empty())
            .map(|name| pasteable(name.as_ref())),
    });
    NAME.as_deref().unwrap_or("fairytale")
}

/// What was typed is of no use on Windows: PowerShell does not pass it on. Most users keep the
/// program beside their solution, where PowerShell does not look.
fn short_path() -> Option<PathBuf> {
    let program = env::current_exe().ok()?;
    let name = program.file_stem().filter(|stem| Path::new(stem).extension().is_none());
    let name = Path::new(name.or(program.file_name())?);
    let is_it = |found| same_file::is_same_file(found, &program).unwrap_or(false);
    Some(match env::current_dir().ok().and_then(|here| program.parent()?.strip_prefix(here).ok()) {
        Some(folder) => Path::new(HERE).join(folder).join(name),
        None if which::which(name).is_ok_and(is_it) => name.into(),
        None => program.clone(),
    })
}

/// PowerShell takes a word that starts with a quote for a text, and runs nothing. So the quote opens
/// only where it is needed, and not after a `\`, which would escape it.
fn as_windows_command(path: &str) -> String {
    let Some(odd) = path.find(|character| !is_plain(character)) else { return path.into() };
    let (start, rest) = path.split_at(path[..odd].trim_end_matches('\\').len());
    format!("{start}\"{rest}\"")
}

/// Whether the window was opened for this program, as by a double click, and so closes with it.
/// A shell would have moved the cursor. Ask before anything is printed.
pub fn has_own_window() -> bool {
    #[cfg(windows)]
    let cursor = winapi_util::console::screen_buffer_info(io::stdout())
        .ok()
        .map(|screen| screen.cursor_position());
    #[cfg(not(windows))]
    let cursor = None;
    // A file that is dropped on the program comes first, with its whole path. No command does.
    let has_command = env::args_os().nth(1).is_some_and(|first| Path::new(&first).is_relative());
    cursor == Some((0, 0)) && !has_command && io::stdin().is_terminal()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_command_never_starts_with_a_quote_or_escapes_one() {
        for (path, command) in [
            (r".\fairytale", r".\fairytale"),
            (r".\fairytale (1)", r#".\fairytale" (1)""#),
            (r"D:\(新)\fairytale.exe", r#"D:"\(新)\fairytale.exe""#),
        ] {
            assert_eq!(as_windows_command(path), command);
        }
    }

    #[test]
    fn only_a_quote_after_a_folder_is_stray() {
        assert_eq!(without_stray_quote("src\" --save out".into()), ["src", "--save", "out"]);
        assert_eq!(without_stray_quote("print(\"a b\")".into()), ["print(\"a b\")"]);
    }
}
