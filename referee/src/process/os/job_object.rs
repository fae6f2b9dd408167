//! Windows' job objects. A process passes its job on to its children, and all of them end when
//! the job's handle is closed, which the system does for a referee that is killed.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::Child;
use std::sync::OnceLock;

use win32job::ExtendedLimitInfo;
use win32job::utils::get_process_memory_info;

// SAFETY: these are the signatures in Windows' headers, and neither takes a pointer.
#[allow(unsafe_code)]
unsafe extern "system" {
    safe fn SetErrorMode(mode: u32) -> u32;
    safe fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
}
const SEM_FAILCRITICALERRORS: u32 = 0x1;
const SEM_NOGPFAULTERRORBOX: u32 = 0x2;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_INFORMATION: u32 = 0x400;

/// Sets up what every bot inherits from the referee.
pub(super) fn prepare_for_bots() {
    static REFEREES_JOB: OnceLock<Option<JobObject>> = OnceLock::new();
    REFEREES_JOB.get_or_init(|| {
        // Otherwise a crash waits for Windows' report or dialog, and so looks like a timeout.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        // This job catches any child that a bot starts before the bot is added to its own job.
        let job = JobObject::new().ok()?;
        job.0.assign_current_process().ok()?;
        Some(job)
    });
}

/// Dropping it kills its processes.
pub(super) struct JobObject(win32job::Job);

impl JobObject {
    pub(super) fn new() -> io::Result<Self> {
        let mut limits = ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        Ok(Self(job?))
    }

    /// A child that has already exited cannot be added, and need not be.
    pub(super) fn add(&self, child: &Child) {
        let _ = self.0.assign_process(child.as_raw_handle() as isize);
    }

    /// The peak memory in bytes of the job's largest process.
    pub(super) fn peak_memory(&self) -> Option<u64> {
        let peak = |id: usize| {
            let process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id as u32);
            let process = OwnedHandle::try_from(process).ok()?;
            let memory = get_process_memory_info(process.as_raw_handle() as isize).ok()?;
            Some(memory.peak_working_set_size as u64).filter(|&bytes| bytes > 0)
        };
        let processes = self.0.query_process_id_list().ok()?;
        processes.into_iter().filter_map(peak).max()
    }
}
