//! Reads the state of a bot's processes from Linux's `/proc`. On macOS, every result is empty.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

use crate::process::turn_clock::{Activity, ThreadSample};

/// Bounds the cost of sampling a bot that keeps starting processes or threads.
const MAX_THREADS: usize = 256;

/// The threads of `pid` and of its descendants.
pub(super) fn sample_threads(pid: Pid) -> Vec<ThreadSample> {
    let (_, threads) = process_tree(pid);
    threads
        .iter()
        .filter_map(|thread| sample_thread(thread))
        .collect()
}

/// The most bytes that were resident in `pid`, or in one of its descendants that still runs.
pub(super) fn peak_memory(pid: Pid) -> Option<u64> {
    let peak = |pid: Pid| {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let (kilobytes, _) = status.split_once("\nVmHWM:")?.1.split_once("kB")?;
        Some(kilobytes.trim().parse::<u64>().ok()? << 10)
    };
    let (processes, _) = process_tree(pid);
    processes.into_iter().filter_map(peak).max()
}

/// Returns `pid` and its descendants, and the `/proc` folders of all their threads.
fn process_tree(pid: Pid) -> (Vec<Pid>, Vec<PathBuf>) {
    let (mut processes, mut all_threads, mut unseen) = (Vec::new(), Vec::new(), vec![pid]);
    while let Some(pid) = unseen.pop().filter(|_| all_threads.len() < MAX_THREADS) {
        processes.push(pid);
        for thread in threads(pid).take(MAX_THREADS - all_threads.len()) {
            unseen.extend(children(&thread));
            all_threads.push(thread);
        }
    }
    (processes, all_threads)
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten();
    entries.flatten().map(|entry| entry.path())
}

fn children(thread: &Path) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    let pid = |word: &str| Pid::from_raw(word.parse().ok()?);
    list.split_whitespace().filter_map(pid).collect()
}

fn sample_thread(thread: &Path) -> Option<ThreadSample> {
    let read = |file| {
        String::from_utf8_lossy(&fs::read(thread.join(file)).unwrap_or_default()).into_owned()
    };
    // The state follows the name, which is in brackets and may hold anything.
    let state = read("stat").rsplit_once(") ")?.1.chars().next()?;
    let waiting_in = read("wchan");
    // A thread that waits for the disk, or for us to read its stderr, counts as computing.
    let activity = if matches!(state, 'R' | 'D') || waiting_in.contains("pipe_write") {
        Activity::Computing
    } else if waiting_in.contains("pipe_") && is_call_on_stdin(thread, &read("syscall")) {
        Activity::Reading
    } else {
        Activity::Sleeping
    };
    let times = read("schedstat");
    let mut times = times
        .split(' ')
        .map(|word| word.parse().ok().map(Duration::from_nanos));
    Some(ThreadSample {
        id: thread.file_name()?.to_str()?.parse().ok()?,
        activity,
        ran: times.next()??,
        queued: times.next()??,
    })
}

/// Whether a system call is on stdin, or on a duplicate of it, as .NET uses. `call` holds the
/// call's number and arguments. If the system hides those, we assume that it is.
fn is_call_on_stdin(thread: &Path, call: &str) -> bool {
    let file = |fd: u64| fs::read_link(thread.join(format!("fd/{fd}"))).ok();
    let fd = call
        .split(" 0x")
        .nth(1)
        .and_then(|fd| u64::from_str_radix(fd, 16).ok());
    fd.is_none_or(|fd| fd == 0 || file(fd).is_some_and(|read| Some(read) == file(0)))
}

/// Whether this process ignores the signal.
pub(super) fn is_ignored(signal: i32) -> Option<bool> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u64::from_str_radix(mask.trim(), 16).ok()? & (1 << (signal - 1)) != 0)
}

/// The processes that began with `setting`, such as `NAME=value`, in their environment.
pub(super) fn processes_with(setting: &str) -> Vec<Pid> {
    let with_setting = |folder: fs::DirEntry| {
        let pid = Pid::from_raw(folder.file_name().to_str()?.parse().ok()?)?;
        let environment = fs::read(folder.path().join("environ")).ok()?;
        let mut settings = environment.split(|&byte| byte == 0);
        settings
            .any(|other| other == setting.as_bytes())
            .then_some(pid)
    };
    fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(with_setting)
        .collect()
}

/// The children that we had before the first bot. A shell leaves one for `referee > >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

fn our_children() -> Vec<Pid> {
    threads(process::getpid())
        .flat_map(|thread| children(&thread))
        .collect()
}

/// From now on, a bot's orphans become our children, even those that left its process group.
pub(super) fn adopt_orphans() {
    INHERITED.get_or_init(|| {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        our_children()
    });
}

/// Kills every process that a bot has left behind.
pub(crate) fn kill_orphans() {
    let Some(inherited) = INHERITED.get() else {
        return;
    };
    loop {
        let mut orphans = our_children();
        orphans.retain(|pid| {
            !inherited.contains(pid) && process::kill_process(*pid, Signal::KILL).is_ok()
        });
        if orphans.is_empty() {
            break;
        }
        for pid in orphans {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
