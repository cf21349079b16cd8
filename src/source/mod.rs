//! Builds a source file and judges it, as a real judge would.

mod build;
mod calls;
mod code;
mod compiler;
mod control;
mod emitter;
mod file;
pub(crate) mod flow;
mod language;
pub(crate) mod languages;
pub(crate) mod last_words;
pub(crate) mod limits;
mod node;
pub(crate) mod original;
mod other_files;
mod phrases;
mod pitfalls;
pub(crate) mod program;
pub(crate) mod quick;
mod sanitized;
mod scope;
mod sighting;
mod standard;
mod syntax;
mod toolchain;
mod tree;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

pub(crate) use build::Built;
pub(crate) use code::{Code, Edit, between, decoded};
pub(crate) use control::{allow_unconfined, sanitizers_work};
pub(crate) use emitter::{Emitter, renamed};
pub(crate) use file::{Source, bytes_of, open};
pub(crate) use language::{Family, Language, Role};
pub(crate) use last_words::sanitizer_faults;
pub(crate) use node::{Node, words};
pub(crate) use pitfalls::suspects;
pub(crate) use sanitized::Sanitized;
pub(crate) use scope::{Scopes, Variable};
pub(crate) use syntax::{Branch, Exit};

use crate::diagnose::judge::{Run, RunError};
use crate::diagnose::{Plan, Report};
use crate::source::limits::OUR_MEMORY;
use crate::source::program::{OnProgress, Program, note_our_memory, with_verdict};
use crate::system::process::{MB, Warden};
use crate::text::Text;

/// More would only crowd the memory: the suite is 44 short runs.
const MOST_LANES: usize = 8;

/// Why a source got no verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Trouble {
    #[error("{}", text!("cannot read it: {}", "无法读取：{}", Text::from(.0)))]
    Unreadable(io::Error),
    #[error("{}", text!("it is larger than {} MB", "文件超过了 {} MB", file::SOURCE_LIMIT / MB))]
    TooLarge,
    #[error("{}", text!("it is not C, C++, Java, Python or Rust", "这不是我们支持的语言的源文件"))]
    NoSource,
    #[error("{message}")]
    Compiler { message: Text, help: &'static Text },
    #[error("{}", text!("even a right solution in {} fails here when it is confined", "在这台电脑上，连正确的 {} 程序也无法在隔离状态下运行", .0))]
    Unconfinable(&'static str),
    #[error(transparent)]
    Run(#[from] RunError),
}

impl Trouble {
    pub fn help(&self) -> Option<Text> {
        match self {
            Self::NoSource => Some(languages::endings_help()),
            Self::Compiler { help, .. } => Some((*help).clone()),
            Self::Unconfinable(_) => Some(text!(
                "if you trust the code with your files, add --unconfined",
                "如果你信得过这些代码，允许它们读写你的文件，请加上 --unconfined"
            )),
            _ => None,
        }
    }

    pub fn scratch(error: io::Error) -> Self {
        RunError::Io(error).into()
    }
}

/// `path` only gives the source its name in messages. Up to `lanes` tests run side by side.
pub(crate) fn check(
    code: &Code,
    path: &Path,
    plan: &Plan,
    lanes: usize,
    progress: OnProgress,
) -> Result<Report, Trouble> {
    let was_confined = code.language.toolchain()?.is_confined();
    let judged = judge(code, path, plan, lanes, progress);
    let has_begun = match &judged {
        Ok(report) => report.has_right_answer(),
        Err(trouble) => !matches!(trouble, Trouble::Run(RunError::Start(_))),
    };
    if !has_begun && control::unconfine_if_needed(code.language)? && was_confined {
        return judge(code, path, plan, lanes, progress);
    }
    judged
}

fn judge(
    code: &Code,
    path: &Path,
    plan: &Plan,
    lanes: usize,
    progress: OnProgress,
) -> Result<Report, Trouble> {
    let language = code.language;
    let plan = Plan { time_limit: plan.time_limit * language.time_factor(), ..*plan };
    let memory_limit = plan.memory_limit;
    progress(&text!("building", "正在编译"));
    let warden = &mut Warden::start()?;
    let is_needless = Arc::new(AtomicBool::new(false));
    thread::scope(|scope| {
        let sanitize = || Sanitized::new(code, &plan, Arc::clone(&is_needless));
        let sanitizing = language
            .has_sanitizers
            .then(|| thread::Builder::new().spawn_scoped(scope, sanitize).ok());
        let built = Built::for_verdict(warden, code)?;
        if let Some(errors) = &built.errors {
            is_needless.store(true, Ordering::Relaxed);
            let mut report =
                Report::compile_error(Text::by(|locale| built.renamed(errors.get(locale), path)));
            report.notes = pitfalls::obstacles(warden, code, &built.said);
            report.notes.extend(other_files::needed(code, path, &built.said));
            return Ok(report);
        }

        let amend = |run: &mut Run| built.amend(run, path, memory_limit);
        let launches =
            built.launches(lanes.min(MOST_LANES), memory_limit).map_err(Trouble::scratch)?;
        let mut program = Program::new(warden, launches, &amend, progress);
        let mut report = program.judged(&plan, language.machine.is_none())?;
        note_our_memory(&mut report, warden, &built.launch(Some(OUR_MEMORY)), &plan)?;
        progress(&with_verdict(
            report.grade,
            &text!("running under the sanitizers", "正在用 Sanitizer 检查"),
        ));
        if let Some(sanitized) =
            sanitizing.flatten().and_then(|thread| thread.join().expect("building does not panic"))
        {
            sanitized.add_to(&mut report, &plan)?;
        }
        report.notes.extend(standard::note(code, &built)?);
        if let Some(diagnosis) = &report.diagnosis {
            let said = String::from_utf8_lossy(&diagnosis.trial().run.stderr);
            report.notes.extend(other_files::needed(code, path, &said));
        }
        pitfalls::add(&mut report, warden, code, &built, &plan)?;
        report.warnings = built.said.clone();
        Ok(report)
    })
}

pub(crate) fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the pattern is valid")
}
