//! Work that blocks its thread, such as waiting for a compiler, and that another thread may have to end.

use std::process::{Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use engine::run::Cancel;

use super::sandbox::{Sandbox, spawn_in};

/// Does the work, while another thread calls `watch` after each `interval`.
pub(crate) fn while_watching<T>(
    interval: Duration,
    watch: impl Fn() + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, until_done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while until_done.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                watch();
            }
        });
        work()
    })
}

/// Once `cancel` is set, the command and all that it has started get SIGTERM. Windows has only Ctrl-C,
/// which reaches the command by itself.
pub(super) fn output_of(
    mut command: Command,
    sandbox: Option<&Sandbox>,
    cancel: &Cancel,
) -> io::Result<Output> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = spawn_in(sandbox, command)?;
    #[cfg(unix)]
    let group = rustix::process::Pid::from_child(&child);
    let watch = || {
        if cancel.check().is_err() {
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(group, rustix::process::Signal::TERM);
        }
    };
    while_watching(Duration::from_millis(20), watch, || {
        child.wait_with_output()
    })
}
