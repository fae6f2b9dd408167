//! Ending early, on a signal or when stdout is closed.
//!
//! Bots are in process groups of their own, where Ctrl-C does not reach them. So a signal only
//! raises a flag; each game sees it within a tick, and ends its bot on the way out.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use crate::player;

/// As a shell reports death by SIGPIPE.
pub(crate) const CLOSED_STDOUT: u8 = 141;

/// The exit status to end with; 0 until there is a reason to.
static STATUS: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

#[derive(Debug, thiserror::Error)]
#[error("stopped")]
pub(crate) struct Stopped;

/// Call once, before the first bot starts.
pub(crate) fn watch() -> io::Result<()> {
    // Without a terminal we may be under `nohup`, which a handler would undo.
    let hangup = player::HANGUP.filter(|_| io::stderr().is_terminal());
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&hangup) {
        signal_hook::flag::register_usize(signal, STATUS.clone(), 128 + signal as usize)?;
    }
    thread::spawn(|| {
        let status = loop {
            match exit_status() {
                Some(status) => break status,
                None if player::stdout_closes_within(Duration::from_millis(100)) => {
                    STATUS.store(CLOSED_STDOUT.into(), Ordering::Relaxed);
                }
                None => {}
            }
        };
        // The main thread may be stuck, say in a write to a pager.
        thread::sleep(Duration::from_secs(2));
        player::end_strays();
        std::process::exit(status.into());
    });
    Ok(())
}

pub(crate) fn exit_status() -> Option<u8> {
    Some(STATUS.load(Ordering::Relaxed) as u8).filter(|&status| status != 0)
}

pub(crate) fn check() -> Result<(), Stopped> {
    exit_status().map_or(Ok(()), |_| Err(Stopped))
}

/// Lets a run that was stopped go on to report what it knows.
pub(crate) fn tolerate(result: anyhow::Result<()>) -> anyhow::Result<()> {
    result.or_else(|error| {
        if error.is::<Stopped>() {
            Ok(())
        } else {
            Err(error)
        }
    })
}
