//! Runs the binaries as child processes.

use std::fmt;

use assert_cmd::Command;

pub(crate) const KING: &str = env!("CARGO_BIN_EXE_king");
pub(crate) const KEYPAD: &str = env!("CARGO_BIN_EXE_keypad");

/// Displays as a terminal would show it, for snapshots.
pub(crate) struct Run {
    command: String,
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Splits `arguments` at spaces.
pub(crate) fn run(binary: &str, arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(binary);
    command
        .args(arguments.split_whitespace())
        .write_stdin(stdin.as_ref());
    let output = command.output().unwrap();
    let name = if binary == KING { "king" } else { "keypad" };
    // Windows has the extension in the usage line.
    let text = |bytes| String::from_utf8(bytes).unwrap().replace(".exe", "");
    Run {
        command: format!("{name} {arguments}"),
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub(crate) fn king(arguments: &str) -> Run {
    run(KING, arguments, "")
}

pub(crate) fn keypad(arguments: &str) -> Run {
    run(KEYPAD, arguments, "")
}

pub(crate) fn keypad_on(picture: impl AsRef<[u8]>, arguments: &str) -> Run {
    run(KEYPAD, &format!("--board - {arguments}"), picture)
}

impl Run {
    /// The output of a run that went well.
    #[track_caller]
    pub(crate) fn answer(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "{self}");
        self.stdout.trim_end().to_owned()
    }

    /// A run that could not do its job.
    #[track_caller]
    pub(crate) fn refused(self) -> Self {
        assert!(self.status == 2 && self.stdout.is_empty(), "{self}");
        self
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "$ {}\n{}{}",
            self.command.trim_end(),
            self.stdout,
            self.stderr
        )?;
        match self.status {
            0 => Ok(()),
            status => writeln!(f, "[exit {status}]"),
        }
    }
}

pub(crate) fn transcript(runs: impl IntoIterator<Item = Run>) -> String {
    let runs: Vec<String> = runs.into_iter().map(|run| run.to_string()).collect();
    runs.join("\n")
}

/// A full board whose keys rise in reading order.
pub(crate) fn picture(width: usize, height: usize) -> String {
    let mut keys = ('A'..='Z').chain('\u{4E00}'..);
    let row = |_| keys.by_ref().take(width).chain(['\n']).collect::<String>();
    (0..height).map(row).collect()
}

/// As PowerShell redirects text to a file.
pub(crate) fn utf16(text: &str) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}
