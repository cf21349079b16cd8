//! Confines a program on Windows. At low integrity it can write only under `LocalLow`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use windows_sys::Win32::Security::{
    SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::SystemServices::SE_GROUP_INTEGRITY;
use winsafe::{HPROCESS, co};

use super::{Gap, Launch, Warden};
use crate::diagnose::judge::End;
use crate::system::files::Scratch;

/// The first argument of a process that succeeds if it can write in its own folder, and in none of
/// those that follow.
const TRIAL_FLAG: &str = "--try-to-write";

const TRIAL_TIME: Duration = Duration::from_secs(10);

/// Moves all scratch folders to where a confined program can write. Gives the exit code of a trial.
pub(super) fn start() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    if words.next().is_some_and(|first| first == TRIAL_FLAG) {
        let holds = can_write(&".".into()) && !words.any(|folder| can_write(&folder));
        return Some(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    let local_low = PathBuf::from(std::env::var_os("USERPROFILE")?).join(r"AppData\LocalLow");
    if local_low.is_dir() {
        tempfile::env::override_temp_dir(&local_low).ok();
    }
    None
}

fn can_write(folder: &OsString) -> bool {
    tempfile::tempfile_in(folder).is_ok()
}

/// Only a trial is trusted: Wine lowers nothing and reports success, and a FAT disk knows no
/// integrity levels.
pub(crate) fn unconfined() -> Option<Gap> {
    let holds = || {
        let folders = [std::env::temp_dir(), std::env::current_dir().ok()?].map(OsString::from);
        let folders = Vec::from_iter(folders.into_iter().filter(can_write));
        let (own, scratch) = (std::env::current_exe().ok()?, Scratch::temporary().ok()?);
        let command = [&[own.into(), TRIAL_FLAG.into()], &folders[..]].concat();
        let launch =
            Launch { readable: Some(vec![]), ..Launch::new(command).within(scratch.path()) };
        let run = Warden::start().ok()?.run(&launch, "", TRIAL_TIME).ok()?;
        Some(!folders.is_empty() && matches!(run.end, End::Finished(_)))
    };
    Some(if holds() == Some(true) { Gap::AllButWrites } else { Gap::Everything })
}

/// Lowers this process for good, and so all that it starts from now on.
pub(super) fn lower() -> io::Result<()> {
    let failed = |error: co::ERROR| io::Error::from_raw_os_error(error.raw().cast_signed());
    let rights = co::TOKEN::ADJUST_DEFAULT | co::TOKEN::QUERY;
    let token = HPROCESS::GetCurrentProcess().OpenProcessToken(rights).map_err(failed)?;
    let low = winsafe::ConvertStringSidToSid("S-1-16-4096").map_err(failed)?;
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES {
            Sid: std::ptr::from_ref::<winsafe::SID>(&low).cast_mut().cast(),
            Attributes: SE_GROUP_INTEGRITY.cast_unsigned(),
        },
    };
    let length = size_of_val(&label) as u32 + winsafe::GetLengthSid(&low);
    // SAFETY: the token, the label and its SID all outlive the call, which only reads them.
    #[allow(unsafe_code)]
    let is_set = unsafe {
        SetTokenInformation(token.ptr(), TokenIntegrityLevel, (&raw const label).cast(), length)
    };
    if is_set == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
