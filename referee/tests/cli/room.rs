//! An empty folder to run the referee in.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs, io};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const REFEREE: &str = env!("CARGO_BIN_EXE_referee");

pub(crate) struct Room {
    dir: TempDir,
    configuration: Option<TempDir>,
    variables: Vec<(String, String)>,
    has_landlock: bool,
    /// Files that each command inherits, open.
    #[cfg_attr(windows, expect(dead_code))]
    pub inherited: Vec<fs::File>,
}

impl Room {
    pub(crate) fn new() -> Self {
        let dir = TempDir::with_prefix("a room ").unwrap();
        Self {
            dir,
            configuration: None,
            variables: Vec::new(),
            has_landlock: true,
            inherited: Vec::new(),
        }
    }

    /// With `bot.py`, a copy of one in `tests/bots`. `None` skips the test: there is no Python.
    pub(crate) fn with_bot(name: &str) -> Option<Self> {
        let room = Self::new();
        room.write(
            "bot.py",
            fs::read(fixture(&format!("bots/{name}.py"))).unwrap(),
        );
        installed("python3").then_some(room)
    }

    /// With `tests/bots/mistakes.py`. It gets no repair, which would only switch its mistakes off.
    pub(crate) fn mistaken(mistakes: &str) -> Option<Self> {
        let room = Self::with_bot("mistakes")?;
        room.write("bot.py", with_mistakes(&room.read("bot.py"), mistakes));
        Some(room.without_repair())
    }

    /// Python's entry is replaced by one that cannot play an edited copy.
    pub(crate) fn without_repair(mut self) -> Self {
        let entry = include_str!("../../languages/python/language.toml");
        let configuration = TempDir::new().unwrap();
        let folder = configuration.path().join("shadows/languages");
        fs::create_dir_all(&folder).unwrap();
        let entry = entry.replace("\nrun_edited =", "\n# run_edited =");
        fs::write(folder.join("python.toml"), entry).unwrap();
        let path = configuration.path().to_str().unwrap().to_owned();
        self.configuration = Some(configuration);
        self.env("XDG_CONFIG_HOME", &path)
    }

    pub(crate) fn env(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    /// As on macOS, Windows or an old Linux. A bot can then tell the test what it does, by files in `$ROOM`.
    pub(crate) fn without_landlock(mut self) -> Self {
        self.has_landlock = false;
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The sorted names in a folder.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("PATH", search_path())
            .env("ROOM", self.dir.path());
        if !self.has_landlock {
            crate::landlock::hide_from(&mut command);
        }
        #[cfg(unix)]
        (self.inherited.iter()).for_each(|file| hand_down(file, &mut command));
        for name in ["RUST_LOG", "NO_COLOR", "CLICOLOR_FORCE", "CLICOLOR", "CI"] {
            command.env_remove(name);
        }
        command
            .current_dir(self.dir.path())
            .envs(self.variables.iter().cloned());
        command
    }

    /// `args` are split at spaces.
    pub(crate) fn referee(&self, args: &str) -> Command {
        let mut command = self.command(REFEREE);
        command.args(args.split_whitespace());
        command
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        self.referee(args).output().unwrap().into()
    }

    pub(crate) fn shell(&self, script: &str) -> Ran {
        self.command("bash")
            .args(["-c", script])
            .output()
            .unwrap()
            .into()
    }
}

/// Only this command inherits the file, and none that another test starts meanwhile.
#[cfg(unix)]
#[allow(unsafe_code)]
fn hand_down(file: &fs::File, command: &mut Command) {
    use std::os::fd::{AsRawFd, BorrowedFd};
    use std::os::unix::process::CommandExt;

    use rustix::io::{FdFlags, fcntl_setfd};

    let number = file.as_raw_fd();
    // SAFETY: the room keeps the file open. Between the fork and the exec, this makes one system call.
    unsafe {
        command.pre_exec(move || {
            Ok(fcntl_setfd(
                BorrowedFd::borrow_raw(number),
                FdFlags::empty(),
            )?)
        })
    };
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: as_on_linux(&String::from_utf8(output.stdout).unwrap()),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// With the referee's bare name, and without the quotes that PowerShell needs round a window.
fn as_on_linux(text: &str) -> String {
    let text = text.replace(REFEREE, "referee");
    if cfg!(unix) {
        return text;
    }
    let window = regex::Regex::new(r#"(--start|--bomb) "(\d+,\d+)""#).unwrap();
    let text = window.replace_all(&text, "$1 $2");
    text.replace("referee.exe", "referee")
}

impl Ran {
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(
            self.status,
            Some(status),
            "\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// On stdout, wherever a sentence is wrapped.
    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        assert!(
            self.stdout.contains(words) || unwrapped(&self.stdout).contains(words),
            "no {words:?} in\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    /// On stderr.
    #[track_caller]
    pub(crate) fn notes(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no {words:?} in\n{}",
            self.stderr
        );
        self
    }

    /// The referee could not do its job, and played nothing.
    #[track_caller]
    pub(crate) fn refused(self) -> Refusal {
        assert_eq!(self.stdout, "");
        Refusal {
            stderr: self.exits(2).stderr,
        }
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub(crate) fn json_lines(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// Stdout without the times and the memory.
    pub(crate) fn steady(&self) -> String {
        without_times(&self.stdout)
    }

    /// The same with a mark in place of the diagnoses, which have tests of their own.
    pub(crate) fn outline(&self) -> String {
        let paragraphs = r"(?m)(^\n(Your bot|It |  In the code| *--> |The rule: |To (fix it|see more): |Step by step: )(.+\n)+)+";
        let diagnoses = regex::Regex::new(paragraphs).unwrap();
        let text = self.steady();
        diagnoses.replace_all(&text, "\n[diagnosis]\n").into_owned()
    }
}

/// A run with nothing on stdout.
pub(crate) struct Refusal {
    pub stderr: String,
}

impl Refusal {
    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no {words:?} in\n{}",
            self.stderr
        );
        self
    }
}

pub(crate) fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}

pub(crate) fn without_times(text: &str) -> String {
    let times = regex::Regex::new(r"(?m) +\d+\.\d( ms|$)").unwrap();
    let text = without_memory(text);
    times.replace_all(&text, " [time]").into_owned()
}

/// Not every system gives this line, and no record keeps it.
pub(crate) fn without_memory(text: &str) -> String {
    let line = regex::Regex::new(r"(?m)^peak memory: \d+ MB\n").unwrap();
    line.replace_all(text, "").into_owned()
}

/// The source of a bot that has a line for its mistakes, with these on that line.
pub(crate) fn with_mistakes(source: &str, mistakes: &str) -> String {
    assert!(source.contains("MISTAKES = \"\""));
    source.replace("MISTAKES = \"\"", &format!("MISTAKES = {mistakes:?}"))
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

pub(crate) fn in_project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// The programs under test come first.
fn search_path() -> OsString {
    static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(bare_python);
    let binaries = Path::new(REFEREE).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap_or_default();
    let first = [binaries].into_iter().chain(PYTHON.clone());
    env::join_paths(first.chain(env::split_paths(&path))).unwrap()
}

/// The folder of programs of an empty virtual environment. The tests start Python thousands of times, and a
/// version manager's wrapper, or a package that loads itself, can make each start several times slower.
fn bare_python() -> Option<PathBuf> {
    let python = which::which("python3").ok().filter(|_| cfg!(unix))?;
    let name = python.to_string_lossy().replace('/', "-");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("venv{name}"));
    if !folder.exists() {
        let new = TempDir::new_in(folder.parent()?).ok()?;
        let mut command = Command::new(python);
        command
            .args(["-m", "venv", "--without-pip"])
            .arg(new.path());
        command.output().ok().filter(|it| it.status.success())?;
        // This fails if a test in another process has just made it.
        let _ = fs::rename(new.path(), &folder);
    }
    Some(folder.join("bin"))
}

/// Says so when a test must be skipped, and fails it if the tool is named in `SHADOWS_REQUIRE`.
pub(crate) fn installed(tool: &str) -> bool {
    let found = match tool {
        "landlock" => crate::landlock::confines_fully(),
        _ => which::which_in(tool, Some(search_path()), ".").is_ok(),
    };
    if !found {
        let required = env::var("SHADOWS_REQUIRE").unwrap_or_default();
        assert!(
            !required.split(' ').any(|name| name == tool),
            "{tool} is required, and not installed"
        );
        // Unlike `eprintln!`, this is not swallowed by a test that passes.
        let test = std::thread::current();
        let _ = writeln!(
            io::stderr(),
            "SKIPPED {}: {tool} is not installed",
            test.name().unwrap_or_default()
        );
    }
    found
}
