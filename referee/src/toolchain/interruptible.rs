//! Running a compiler so that it ends with the referee.

use std::io;
use std::process::{Child, Command, Output, Stdio};

use engine::run::Cancel;

use super::sandbox::{Sandbox, spawn_in};

/// Once `cancel` is set, the command and all that it has started get SIGTERM.
pub(super) fn output_of(
    mut command: Command,
    sandbox: Option<&Sandbox>,
    cancel: &Cancel,
) -> io::Result<Output> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    wait(spawn_in(sandbox, command)?, cancel)
}

#[cfg(unix)]
fn wait(child: Child, cancel: &Cancel) -> io::Result<Output> {
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::{thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process_group};

    let (group, (is_running, ended)) = (Pid::from_child(&child), mpsc::channel::<()>());
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
                if cancel.check().is_err() {
                    let _ = kill_process_group(group, Signal::TERM);
                    break;
                }
            }
        });
        let output = child.wait_with_output();
        drop(is_running);
        output
    })
}

/// Windows has only Ctrl-C, which reaches the compiler by itself.
#[cfg(windows)]
fn wait(child: Child, _cancel: &Cancel) -> io::Result<Output> {
    child.wait_with_output()
}
