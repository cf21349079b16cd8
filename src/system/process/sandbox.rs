//! Confines a program on Linux. Landlock limits it to its own files, and seccomp takes away the
//! system calls that Landlock does not govern.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Gap;
use super::confinement::{FOLDER_BYTES, installation};

/// What programs need of the system, beside its installations. Not all of `/etc`, which holds
/// passwords, nor of `/proc`, which shows other programs' command lines.
const SYSTEM: &str = "/usr/share /nix/store /gnu/store /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/cgroups /proc/sys/vm /sys/devices/system/cpu \
    /sys/fs/cgroup /sys/kernel/mm";

/// How the names in `/etc` start that the loader and the toolchains read.
const SETTINGS: [&str; 7] =
    ["ld.so", "ld-musl", "localtime", "java", "crypto-policies", "python", "clang"];

static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let settings = Path::new("/etc").read_dir().into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    let installed =
        ["/", "/usr", "/usr/local"].into_iter().flat_map(|root| installation(root.as_ref()));
    let named = SYSTEM.split_whitespace().map(PathBuf::from);
    installed.chain(settings.map(|entry| entry.path())).chain(named).collect()
});

/// `None` if this kernel or processor has no seccomp. Trying it binds only the thread that does.
static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
    let tried = || filter().ok().filter(|filter| seccompiler::apply_filter(filter).is_ok());
    std::thread::Builder::new().spawn(tried).ok()?.join().ok()?
});

pub(crate) fn unconfined() -> Option<Gap> {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_landlock = strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    (has_landlock.is_err() || FILTER.is_none()).then_some(Gap::Everything)
}

/// Makes `command` start confined, as far as the kernel can.
pub(super) fn confine(command: &mut Command, folder: &Path, readable: &[&Path]) -> io::Result<()> {
    let mut rules = Some(rules(folder, readable).map_err(io::Error::other)?);
    let (filter, largest) = (&*FILTER, getrlimit(Resource::RLIMIT_FSIZE)?.1.min(FOLDER_BYTES));
    let enter = move || {
        // A hard limit, since a program could raise a soft one.
        setrlimit(Resource::RLIMIT_FSIZE, largest, largest)?;
        drop_capabilities();
        // Only now do these paths lead to the program itself, and to its input.
        let own = ["/proc/self", "/proc/self/fd/0"];
        let own = path_beneath_rules(own, AccessFs::from_read(ABI::V1));
        let rules = rules.take().ok_or(io::ErrorKind::Other)?.add_rules(own);
        rules.and_then(RulesetCreated::restrict_self).map_err(|_| io::Error::last_os_error())?;
        let applied = filter.as_deref().map_or(Ok(()), seccompiler::apply_filter);
        applied.map_err(|_| io::Error::last_os_error())
    };
    // SAFETY: between fork and exec, `enter` only makes system calls. It takes no lock.
    #[allow(unsafe_code)]
    unsafe {
        command.pre_exec(enter)
    };
    Ok(())
}

/// Root keeps only its right to pass file modes, which Landlock overrules. Others have none to lose.
fn drop_capabilities() {
    const DAC_READ_SEARCH: libc::c_ulong = 2;
    for capability in (0..64).filter(|&capability| capability != DAC_READ_SEARCH) {
        // SAFETY: the call takes no pointer.
        #[allow(unsafe_code)]
        if unsafe { libc::prctl(libc::PR_CAPBSET_DROP, capability) } != 0 {
            return;
        }
    }
}

fn rules(folder: &Path, readable: &[&Path]) -> Result<RulesetCreated, RulesetError> {
    let (all, reading) = (AccessFs::from_all(ABI::V5), AccessFs::from_read(ABI::V5));
    let own = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(&*SYSTEM_PATHS, reading))?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules([folder, "/dev/null".as_ref()], own))
}

/// Calls that always fail.
const DENIED: &[&[libc::c_long]] = {
    use libc::*;
    &[
        // Sockets of every kind. A ring could open one too.
        &[SYS_socket, SYS_io_uring_setup],
        // A file's mode, owner, times and attributes.
        &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat],
        &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr],
        &[SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr],
        #[cfg(target_arch = "x86_64")]
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat],
        // Newer than the crate: fchmodat2, setxattrat, removexattrat and file_setattr.
        &[452, 463, 466, 469],
        // Before Linux 6.2, Landlock lets these empty a file.
        &[SYS_truncate, SYS_openat2],
        // Room that is taken at once, or is not counted.
        &[SYS_fallocate, SYS_memfd_create],
        // What other programs share: keys, memory and messages.
        &[SYS_keyctl, SYS_add_key, SYS_request_key, SYS_shmget, SYS_shmat, SYS_shmctl],
        &[SYS_msgget, SYS_msgrcv, SYS_msgsnd, SYS_msgctl, SYS_semget, SYS_semctl],
        // All stay in one group, so that one signal ends them however fast they multiply.
        &[SYS_setsid, SYS_setpgid],
    ]
};

fn filter() -> Result<BpfProgram, seccompiler::BackendError> {
    let when = |argument: u8, mask: u32, values: &[u32]| {
        let rule = |&value: &u32| {
            let (length, test) = (SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(mask.into()));
            SeccompRule::new(vec![SeccompCondition::new(argument, length, test, value.into())?])
        };
        values.iter().map(rule).collect::<Result<Vec<_>, _>>()
    };
    let (truncates, mode) = (libc::O_TRUNC as u32, libc::O_ACCMODE as u32);
    let empties_unasked = |flags| when(flags, truncates | mode, &[truncates, truncates | mode]);
    let sometimes = [
        // Toolchains talk to their children through pairs. One for datagrams could send anywhere.
        (libc::SYS_socketpair, when(1, 0xF, &[libc::SOCK_DGRAM as u32, libc::SOCK_RAW as u32])?),
        // FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR, whatever the size of their argument.
        (libc::SYS_ioctl, when(1, 0xFFFF, &[0x6602, 0x5820])?),
        (libc::SYS_openat, empties_unasked(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, empties_unasked(1)?),
    ];
    let always = DENIED.concat().into_iter().map(|call| (call, Vec::new()));
    // With this bit, x86-64 offers each call a second time.
    const X32: libc::c_long = 1 << 30;
    let rules =
        always.chain(sometimes).flat_map(|(call, rules)| [(call, rules), (call | X32, vec![])]);
    // Libraries take this error calmly, since some disks give it too.
    let denial = SeccompAction::Errno(libc::EOPNOTSUPP as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules.collect(), SeccompAction::Allow, denial, processor)?.try_into()
}
