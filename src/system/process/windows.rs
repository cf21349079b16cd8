//! Measuring and ending a program on Windows.

use std::collections::HashMap;
use std::io;
use std::mem::ManuallyDrop;
use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{HINSTANCE, HPROCESS, HPROCESSLIST, co};

pub(crate) use super::integrity::unconfined;
use super::{Launch, Usage, integrity};
use crate::diagnose::judge::Exit;

/// Windows counts CPU time in ticks, so a busy program can seem to stand still for a few looks.
const STILL_FOR: Duration = Duration::from_millis(100);

/// How long killed processes get to go. Their files cannot be removed before.
const DYING_TIME: Duration = Duration::from_secs(2);

// No crate has a safe form of these. With these types, no argument can do harm.
#[allow(unsafe_code)]
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn OpenThread(rights: u32, is_inherited: i32, id: u32) -> HandleOrNull;
    safe fn GetThreadTimes(
        thread: BorrowedHandle,
        start: &mut u64,
        end: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
}

const THREAD_QUERY_INFORMATION: u32 = 0x40;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// A crash or a missing DLL ends a program at once, with no window and no report.
const NO_ERROR_WINDOWS: u32 = 0x1 | 0x2;

pub(super) fn memory() -> Option<u64> {
    winsafe::GlobalMemoryStatusEx().ok().map(|memory| memory.ullTotalPhys)
}

/// A program's stack is set in its own file.
pub(crate) fn stack_limit() -> Option<u64> {
    None
}

/// Every process that this one starts, and theirs.
pub(super) struct Processes {
    /// This process is in it too, so no child is ever outside. Closing the job ends them all, so
    /// that is left to the end of this process.
    job: ManuallyDrop<Job>,
    /// A process that has ended still tells what it used, as long as it is held open.
    members: HashMap<u32, (CloseHandleGuard<HPROCESS>, Duration)>,
    last_busy: Instant,
    is_wine: bool,
}

impl Processes {
    pub fn new() -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_current_process()?;
        SetErrorMode(NO_ERROR_WINDOWS);
        let is_wine = HINSTANCE::GetModuleHandle(Some("ntdll.dll"))
            .is_ok_and(|system| system.GetProcAddress("wine_get_version").is_ok());
        Ok(Self {
            job: ManuallyDrop::new(job),
            members: HashMap::new(),
            last_busy: Instant::now(),
            is_wine,
        })
    }

    pub fn spawn(&mut self, launch: &Launch, mut command: Command) -> io::Result<Child> {
        if launch.confined_to().is_some() {
            integrity::lower()?;
        }
        let child = command.spawn()?;
        self.open(child.id());
        self.last_busy = Instant::now();
        Ok(child)
    }

    pub fn try_wait(
        &mut self,
        child: &mut Child,
    ) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
        Ok(child.try_wait()?.map(|status| (status, self.look().0)))
    }

    /// What they have used, and whether any has been running.
    pub fn look(&mut self) -> (Option<Usage>, bool) {
        let living = self.living();
        living.iter().for_each(|&id| self.open(id));
        let (mut usage, mut highest) = (Usage { processes: living.len(), ..Usage::default() }, 0);
        for (&id, (process, cpu)) in &mut self.members {
            let ticks = match process.GetProcessTimes() {
                _ if self.is_wine => thread_ticks(id),
                times => {
                    times.map_or(0, |(_, _, kernel, user)| u64::from(kernel) + u64::from(user))
                }
            };
            let now = Duration::from_nanos(100 * ticks);
            if now > *cpu {
                (*cpu, self.last_busy) = (now, Instant::now());
            }
            usage.cpu += *cpu;
            if let Ok(memory) = process.GetProcessMemoryInfo() {
                usage.memory += memory.WorkingSetSize as u64;
                highest = highest.max(memory.PeakWorkingSetSize as u64);
            }
        }
        usage.memory = usage.memory.max(highest);
        (Some(usage), self.last_busy.elapsed() < STILL_FOR)
    }

    pub fn kill(&mut self, _: &mut Child) {
        // One may start another while it is being killed.
        let started = Instant::now();
        while let living @ [_, ..] = &self.living()[..]
            && started.elapsed() < DYING_TIME
        {
            living.iter().for_each(|&id| self.open(id));
            for (process, _) in self.members.values() {
                // This fails for one that has ended.
                process
                    .TerminateProcess(1)
                    .and_then(|()| process.WaitForSingleObject(Some(100)))
                    .ok();
            }
        }
        self.members.clear();
    }

    fn living(&self) -> Vec<u32> {
        let ids = self.job.query_process_id_list().unwrap_or_default().into_iter();
        ids.map(|id| id as u32).filter(|&id| id != std::process::id()).collect()
    }

    fn open(&mut self, id: u32) {
        let rights = co::PROCESS::QUERY_INFORMATION
            | co::PROCESS::VM_READ
            | co::PROCESS::TERMINATE
            | co::PROCESS::SYNCHRONIZE;
        if !self.members.contains_key(&id)
            && let Ok(process) = HPROCESS::OpenProcess(rights, false, id)
        {
            self.members.insert(id, (process, Duration::ZERO));
        }
    }
}

/// Asked for the times of another process, Wine gives our own. It does know those of each thread.
fn thread_ticks(process: u32) -> u64 {
    let Ok(mut list) = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPTHREAD, None) else {
        return 0;
    };
    let ticks = |id: u32| {
        let thread = OwnedHandle::try_from(OpenThread(THREAD_QUERY_INFORMATION, 0, id)).ok()?;
        let (mut kernel, mut user) = (0, 0);
        GetThreadTimes(thread.as_handle(), &mut 0, &mut 0, &mut kernel, &mut user);
        Some(kernel + user)
    };
    let threads = list.iter_threads().map_while(Result::ok);
    threads
        .filter(|thread| thread.th32OwnerProcessID == process)
        .filter_map(|thread| ticks(thread.th32ThreadID))
        .sum()
}

/// Windows tells a crash by an exit code.
pub(super) fn crash(status: ExitStatus) -> Option<Exit> {
    let code = status.code()?.cast_unsigned();
    let name = match code {
        0xC000_0005 => text!("an access violation", "非法访问内存"),
        STACK_OVERFLOW => text!("a stack overflow", "栈溢出"),
        0xC000_0094 => text!("a division by 0", "除以 0"),
        0xC000_0135 => text!("a missing DLL", "缺少 DLL"),
        0xC000_0374 => text!("a damaged heap", "堆被破坏"),
        0xC000_0409 => text!("an abort or a buffer overrun", "主动中止或缓冲区溢出"),
        0xC000_0000..0xD000_0000 => text!("a crash", "某种崩溃"),
        _ => return None,
    };
    Some(Exit {
        words: text!("{name} ({code:#X})", "原因是{name}（{code:#X}）"),
        is_out_of_stack: code == STACK_OVERFLOW,
    })
}
