//! Ending early, on a signal.
//!
//! Bots are in process groups of their own, where Ctrl-C does not reach them. So a signal only
//! raises a flag; each game sees it within a tick, and ends its bot on the way out.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use engine::run::Cancel;
use signal_hook::SigId;
use signal_hook::consts::{SIGINT, TERM_SIGNALS};
use signal_hook::flag;

use crate::process;

/// The exit status that a shell reports for a process killed by SIGPIPE.
pub(super) const CLOSED_STDOUT: u8 = 141;

#[derive(Clone, Default)]
pub(super) struct Signals {
    pub cancel: Cancel,
    /// The exit status to end with; 0 until there is a reason to.
    status: Arc<AtomicUsize>,
    /// What is done on Ctrl-C, once `listen` has been called.
    on_ctrl_c: Arc<OnceLock<[SigId; 2]>>,
}

impl Signals {
    /// Call before the first bot starts. Until then, a signal ends the referee as usual.
    pub(super) fn listen(&self) -> io::Result<()> {
        if self.on_ctrl_c.get().is_some() {
            return Ok(());
        }
        for &signal in TERM_SIGNALS.iter().chain(&process::hangup_signal()) {
            let actions = [
                flag::register_usize(signal, self.status.clone(), 128 + signal as usize)?,
                flag::register(signal, self.cancel.0.clone())?,
            ];
            if signal == SIGINT {
                self.on_ctrl_c.get_or_init(|| actions);
            }
        }
        let signals = self.clone();
        thread::spawn(move || {
            while signals.exit_status().is_none() {
                thread::sleep(Duration::from_millis(100));
            }
            // The main thread may be stuck, say in a write to a pager.
            thread::sleep(Duration::from_secs(2));
            process::kill_orphans();
            std::process::exit(signals.exit_status().unwrap_or_default().into());
        });
        Ok(())
    }

    pub(super) fn ignore_ctrl_c(&self) {
        for &action in self.on_ctrl_c.get().into_iter().flatten() {
            signal_hook::low_level::unregister(action);
        }
    }

    /// A copy with its own `cancel` flag. The caller must set that flag when the original's is set.
    pub(super) fn for_one_run(&self) -> Self {
        Self {
            cancel: Cancel::default(),
            ..self.clone()
        }
    }

    pub(super) fn exit_status(&self) -> Option<u8> {
        Some(self.status.load(Ordering::Relaxed) as u8).filter(|&status| status != 0)
    }
}
