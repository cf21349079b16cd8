//! Picks the standard that a source is built by. Judges offer several, and a student picks one.

use super::language::Words;
use super::{Built, Code, Trouble};
use crate::diagnose::finding::Note;
use crate::system::process::Warden;

impl Code {
    /// From the usual one, unless the compiler's own headers are known not to build by that.
    pub fn usual_standards(&self) -> Result<Words, Trouble> {
        let toolchain = self.language.toolchain()?;
        let broken = toolchain.broken_headers.lock().expect("no holder panics");
        Ok(&self.language.standards[usize::from(broken.contains(&self.headers()))..])
    }

    /// The lines that include the compiler's own headers.
    fn headers(&self) -> String {
        let lines = self.root().children().filter(|node| node.kind() == "preproc_include");
        let lines = lines.filter(|line| line.text().contains('<'));
        lines.map(|line| format!("{}\n", line.text())).collect()
    }
}

impl Built {
    /// With no warnings, and by another standard if it needs that.
    pub fn new(warden: &mut Warden, code: &Code, more_flags: &[&str]) -> Result<Self, Trouble> {
        let (language, standards) = (code.language, code.usual_standards()?);
        let quiet = language.warnings.map(|[_, off]| off);
        let flags = [quiet.as_slice(), more_flags].concat();
        let usual = Self::with(warden, code, standards, &flags)?;
        if usual.errors.is_none() || language.standards.len() < 2 || standards != language.standards
        {
            return Ok(usual);
        }
        let older = &standards[1..];
        if usual.fails_elsewhere() && has_broken_headers(warden, code)? {
            return Self::with(warden, code, older, &flags);
        }
        for standards in [older, language.newer_standard] {
            let other = Self::with(warden, code, standards, &flags)?;
            if other.errors.is_none() {
                return Ok(other.after(usual));
            }
        }
        Ok(usual)
    }

    /// As a judge builds it, but with warnings.
    pub fn for_verdict(warden: &mut Warden, code: &Code) -> Result<Self, Trouble> {
        let Some([on, _]) = code.language.warnings else { return Self::new(warden, code, &[]) };
        let standards = code.usual_standards()?;
        let warned = Self::with(warden, code, standards, &[on])?;
        if warned.errors.is_none() {
            return Ok(warned);
        }
        // Some warnings are errors as long as they are on, and all would crowd out the errors.
        let quiet = Self::new(warden, code, &[])?;
        if quiet.errors.is_some() || quiet.standards == standards {
            return Ok(quiet);
        }
        let warned = Self::with(warden, code, quiet.standards, &[on])?;
        Ok(if warned.errors.is_none() { warned.after(quiet) } else { quiet })
    }

    /// Keeps what the compiler said of an earlier build, which tells why that one failed.
    fn after(mut self, earlier: Self) -> Self {
        self.said.insert_str(0, &earlier.said);
        self
    }
}

/// Whether its headers alone fail by the usual standard and not by the older, as those of
/// MinGW-w64 8.1.0 do. That is remembered.
fn has_broken_headers(warden: &mut Warden, code: &Code) -> Result<bool, Trouble> {
    let language = code.language;
    let headers = Code::unparsed(language, code.headers() + language.trivial);
    let mut fails = |standards| {
        Built::with(warden, &headers, standards, &["-w"]).map(|built| built.errors.is_some())
    };
    let is_broken = fails(language.standards)? && !fails(&language.standards[1..])?;
    if is_broken {
        language
            .toolchain()?
            .broken_headers
            .lock()
            .expect("no holder panics")
            .insert(code.headers());
    }
    Ok(is_broken)
}

/// For a source that does not build by the usual standard, through its own fault.
pub(super) fn note(code: &Code, built: &Built) -> Result<Option<Note>, Trouble> {
    let (usual, taken) = (code.usual_standards()?, built.standards);
    Ok((usual != taken).then(|| Note::OtherStandard { usual: usual[0], taken }))
}
