//! Finds that a source fails for lack of another file, which a judge would not have either.

use std::path::Path;

use super::{Code, Family, pattern, words};
use crate::diagnose::finding::Note;
use crate::text::visible;

/// Visual Studio's, which have a note of their own, and the compiler's.
const NOT_THE_AUTHORS: [&str; 3] = ["stdafx.h", "pch.h", "bits/stdc++.h"];

/// `said` is what the compiler said, or the program as it stopped.
pub(super) fn needed(code: &Code, path: &Path, said: &str) -> Option<Note> {
    let named = |message: &str| Some(pattern(message).captures(said)?.get(1)?.as_str());
    let (name, mention) = match code.language.family {
        Family::C | Family::Cpp => {
            let name = named(r"fatal error: '?(.+?)'?:? (?:file not found|No such file)")?;
            (name.into(), regex::escape(&format!("\"{name}\"")))
        }
        Family::Python => {
            let name = named(r"ModuleNotFoundError: No module named '(\w+)")?;
            (name.into(), format!(r"(?:import|from)\b.*\b{name}\b"))
        }
        Family::Rust => {
            let name = named(r"file not found for module `(\w+)`")?;
            (format!("{name}.rs"), format!(r"mod\s+{name}\b"))
        }
        // javac says the same of a misspelled name, so the file has to be there.
        Family::Java => {
            let is_declared = |name: &str| code.all(super::Role::Class).any(|at| at.name() == name);
            let is_beside = |name: &&str| path.with_file_name(format!("{name}.java")).is_file();
            let name = words(said).filter(is_beside).find(|name| !is_declared(name))?;
            (format!("{name}.java"), format!(r"\b{}\b", regex::escape(name)))
        }
    };
    let name: String = Some(name).filter(|name: &String| !NOT_THE_AUTHORS.contains(&&**name))?;
    // A name too long for a pattern is no file's.
    let line = code.line_at(regex::Regex::new(&mention).ok()?.find(&code.text)?.start());
    Some(Note::NeedsOtherFile { name: visible(name.as_bytes()), line })
}
