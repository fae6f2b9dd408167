//! Kills the bots when the referee gets SIGKILL, and so cannot do that itself. This is Linux only.
//!
//! Each bot gets a random marker in its environment, which its children inherit. The guard, a
//! second copy of the referee, sleeps until its stdin closes, as it does when the referee dies.
//! It then kills every process with that marker.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, io, thread};

use rustix::process::{Signal, kill_process, kill_process_group};

use super::procfs;

const BOT_VARIABLE: &str = "SHADOWS_RUN";
const GUARD_VARIABLE: &str = "SHADOWS_GUARD_OF_RUN";

/// The environment variable for each bot. The first call starts the guard. If that fails, this
/// returns `None`, and bots play without a guard.
pub(super) fn marker_for_bots() -> Option<(&'static str, &'static str)> {
    static GUARD: OnceLock<Option<(Child, String)>> = OnceLock::new();
    let start = || {
        let marker = format!("{:x}", rand::random::<u128>());
        let guard = Command::new("/proc/self/exe")
            .arg0("referee-guard")
            .env(GUARD_VARIABLE, &marker)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        Some((guard.ok()?, marker))
    };
    let (_, marker) = GUARD.get_or_init(start).as_ref()?;
    Some((BOT_VARIABLE, marker))
}

/// If this process was started as a guard, does that job and returns true.
pub(crate) fn serve_as_guard() -> bool {
    let Ok(marker) = env::var(GUARD_VARIABLE) else {
        return false;
    };
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // It searches several times, since a bot may be starting a child at this very moment.
    for _ in 0..5 {
        for pid in procfs::processes_with(&format!("{BOT_VARIABLE}={marker}")) {
            let _ = (
                kill_process_group(pid, Signal::KILL),
                kill_process(pid, Signal::KILL),
            );
        }
        thread::sleep(Duration::from_millis(20));
    }
    true
}
