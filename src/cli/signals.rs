//! Ends the program promptly on Ctrl-C or a signal, and leaves nothing behind.

use std::time::Duration;
use std::{io, process, thread};

use super::{Failure, Status};
use crate::system::files::abandon_scratch;
use crate::text::Text;

/// Time enough to tell what is known once the solutions are gone, even on a busy machine. Any work
/// that takes longer is cut off.
const GRACE: Duration = Duration::from_secs(5);

/// For a command that writes a file.
pub fn remove_drafts_at_the_end() -> Result<(), Failure> {
    on_signal(|end| abandon_scratch(end)).map_err(|error| Failure::new(Text::from(&error)))
}

/// For a command that runs solutions.
pub fn stop_solutions_at_the_end() -> Result<(), Failure> {
    let watching = on_signal(|_| {
        crate::system::process::interrupt();
        thread::sleep(GRACE);
        abandon_scratch(exit);
    });
    watching.map_err(|error| Failure::new(Text::from(&error)))
}

fn exit() {
    process::exit(Status::Interrupted as i32)
}

/// `handle` gets a way to end as the signal would have ended the program.
#[cfg(unix)]
fn on_signal(handle: fn(&dyn Fn())) -> io::Result<()> {
    use std::sync::atomic::AtomicBool;

    use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // While SIGCHLD is ignored, no child can be waited for. Any handler undoes that.
    static UNREAD: AtomicBool = AtomicBool::new(false);
    signal_hook::flag::register(SIGCHLD, &UNREAD)?;
    // nohup has asked for SIGHUP to be ignored.
    let hangup = Some(SIGHUP).filter(|&signal| crate::system::os::is_known_to_heed(signal));
    let endings = [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(endings)?;
    let watch = move || {
        for signal in &mut signals {
            handle(&|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}

#[cfg(windows)]
fn on_signal(handle: fn(&dyn Fn())) -> io::Result<()> {
    ctrlc::set_handler(move || handle(&exit)).map_err(io::Error::other)
}
