//! Ending the bots when the referee is killed outright, and so cannot end them itself. Linux only.
//!
//! Each bot gets a random mark in its environment, which its children inherit. The guard, a second
//! copy of the referee, sleeps until its stdin closes, as it does when the referee dies. It then
//! ends every process with that mark.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, io, thread};

use rustix::process::{Signal, kill_process, kill_process_group};

use super::procfs;

const BOT_VARIABLE: &str = "SHADOWS_RUN";
const GUARD_VARIABLE: &str = "SHADOWS_GUARD_OF_RUN";

/// The variable to give each bot. The first call starts the guard; without one, bots still play.
pub(super) fn mark_for_bots() -> Option<(&'static str, &'static str)> {
    static GUARD: OnceLock<Option<(Child, String)>> = OnceLock::new();
    let start = || {
        let mark = format!("{:x}", rand::random::<u128>());
        let guard = Command::new("/proc/self/exe")
            .arg0("referee-guard")
            .env(GUARD_VARIABLE, &mark)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn();
        Some((guard.ok()?, mark))
    };
    let (_, mark) = GUARD.get_or_init(start).as_ref()?;
    Some((BOT_VARIABLE, mark))
}

/// If this process was started as a guard, does that job and returns true.
pub(crate) fn serve_as_guard() -> bool {
    let Ok(mark) = env::var(GUARD_VARIABLE) else {
        return false;
    };
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // Several looks, since a bot may be starting a child just now.
    for _ in 0..5 {
        for pid in procfs::processes_with(&format!("{BOT_VARIABLE}={mark}")) {
            let _ = (
                kill_process_group(pid, Signal::KILL),
                kill_process(pid, Signal::KILL),
            );
        }
        thread::sleep(Duration::from_millis(20));
    }
    true
}
