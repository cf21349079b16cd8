//! A source as it was handed in: a name and bytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::languages::{C, CPP};
use super::{Built, Code, Family, Language, Trouble, decoded};
use crate::system::process::{MB, Warden};

/// Judges take far less.
pub(super) const SOURCE_LIMIT: u64 = 4 * MB;

pub(crate) struct Source {
    /// For messages, and to tell the language.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Trouble> {
        Ok(Self { name: path.into(), bytes: bytes_of(open(path)?)? })
    }

    pub fn text(&self) -> String {
        decoded(&self.bytes).0
    }

    /// A name that says only what this one says of the language.
    pub fn plain_name(&self) -> String {
        let ending = Language::of(&self.name).map_or("txt", |language| language.endings[0]);
        format!("solution.{ending}")
    }

    /// In the language that its name gives, or else its content.
    pub fn code(&self) -> Result<Code, Trouble> {
        let text = self.text();
        if let Some(language) = Language::of(&self.name) {
            return Ok(Code::new(language, text));
        }
        let language = Language::by_content(&text).ok_or(Trouble::NoSource)?;
        if language.family != Family::C {
            return Ok(Code::new(language, text));
        }
        // Much C++ has only C's headers, and only a compiler can tell.
        let (code, warden) = (Code::new(&C, text), &mut Warden::start()?);
        let is_c = Built::new(warden, &code, &["-O0"])?.errors.is_none();
        Ok(if is_c { code } else { Code::new(&CPP, code.text) })
    }
}

pub(crate) fn open(path: &Path) -> Result<File, Trouble> {
    // Opening a pipe would wait for ever.
    let file = path.metadata().and_then(|found| match found.is_file() {
        true => File::open(path),
        false => Err(io::Error::other(text!("it is not a plain file", "这不是普通文件"))),
    });
    file.map_err(Trouble::Unreadable)
}

pub(crate) fn bytes_of(file: impl Read) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::new();
    match file.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes).map_err(Trouble::Unreadable)? as u64 {
        ..=SOURCE_LIMIT => Ok(bytes),
        _ => Err(Trouble::TooLarge),
    }
}
