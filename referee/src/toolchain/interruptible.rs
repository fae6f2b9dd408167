//! Running a compiler so that it ends with the referee.

use std::io;
use std::process::{Command, Output};

use engine::run::Cancel;

/// Once `cancel` is set, the command and all that it has started get SIGTERM, on which a compiler removes
/// its temporary files.
#[cfg(unix)]
pub(super) fn output_of(command: &mut Command, cancel: &Cancel) -> io::Result<Output> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::{thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process_group};

    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.process_group(0).spawn()?;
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
pub(super) fn output_of(command: &mut Command, _cancel: &Cancel) -> io::Result<Output> {
    command.output()
}
