//! Tries a right program in the same way before a failure is put down to a source.

use std::collections::BTreeSet;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::{Built, Code, Language, Sanitized, Trouble};
use crate::diagnose::judge::{End, RunError};
use crate::source::limits::OUR_MEMORY;
use crate::system::process::{Launch, Warden};
use crate::text::{Text, visible};

/// Enough for the slowest start.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Is set if sources may run unconfined where they cannot run confined.
static NOTICE: OnceLock<fn(Text)> = OnceLock::new();

/// `notice` is told the cause before any does.
pub(crate) fn allow_unconfined(notice: fn(Text)) {
    NOTICE.get_or_init(|| notice);
}

/// Whether the language's programs run unconfined from now on, since a right one needs that.
///
/// # Errors
///
/// If that is needed and not allowed, or if the compiler builds nothing at all.
pub(super) fn unconfine_if_needed(language: &'static Language) -> Result<bool, Trouble> {
    static SETTLED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let (mut settled, toolchain) =
        (SETTLED.lock().expect("no holder panics"), language.toolchain()?);
    if !settled.contains(language.name) && !works(language, true)? {
        if works(language, false)? {
            let cause = Trouble::Unconfinable(language.name);
            let Some(notice) = NOTICE.get() else { return Err(cause) };
            notice(Text::of(cause));
            toolchain.unconfine();
        } else {
            require_any_build(language)?;
        }
    }
    settled.insert(language.name);
    Ok(!toolchain.is_confined())
}

/// On some systems a sanitized program cannot even start.
pub(crate) fn sanitizers_work(language: &'static Language) -> Result<bool, Trouble> {
    static WORK: OnceLock<bool> = OnceLock::new();
    if let Some(&work) = WORK.get() {
        return Ok(work);
    }
    let warden = &mut Warden::start()?;
    let work = match Sanitized::build(warden, &Code::new(language, language.right.into()))? {
        Some((_folder, launch)) => runs(warden, &launch)?,
        None => false,
    };
    Ok(*WORK.get_or_init(|| work))
}

fn works(language: &'static Language, is_confined: bool) -> Result<bool, Trouble> {
    let toolchain = language.toolchain()?;
    let toolchain = if is_confined { toolchain } else { toolchain.unconfined_copy().into() };
    let (code, warden) = (Code::new(language, language.right.into()), &mut Warden::start()?);
    let tried = Built::by(toolchain, warden, &code, language.standards, &[]).and_then(|built| {
        Ok(built.errors.is_none() && runs(warden, &built.launch(Some(OUR_MEMORY)))?)
    });
    match tried {
        Err(Trouble::Run(RunError::Start(_))) => Ok(false),
        tried => tried,
    }
}

/// Whether it is right for an input with no case.
fn runs(warden: &mut Warden, launch: &Launch) -> Result<bool, RunError> {
    let run = warden.run(launch, "0\n", TIME_LIMIT)?;
    Ok(matches!(run.end, End::Finished(_)) && run.stdout.is_empty())
}

fn require_any_build(language: &'static Language) -> Result<(), Trouble> {
    let warden = &mut Warden::start()?;
    let built = Built::new(warden, &Code::new(language, language.trivial.into()), &[])?;
    let Some(errors) = built.errors.as_ref() else { return Ok(()) };
    let first = Text::by(|locale| {
        visible(errors.get(locale).lines().next().unwrap_or_default().as_bytes())
    });
    Err(language.cannot_build(text!(
        "the compiler fails even on an empty program: {first}",
        "编译器连空程序都编译不了：{first}"
    )))
}
