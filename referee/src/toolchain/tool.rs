//! Finds a language's compiler or interpreter.

use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::anyhow;

use super::environment;
use super::language::{Language, Toolchain};
use super::template::{Placeholders, Platform};

/// A compiler or an interpreter that is installed.
#[derive(Default)]
pub(crate) struct Tool {
    pub name: String,
    pub path: PathBuf,
    /// What it printed when asked for its version. This is empty if it was not asked.
    pub version_output: String,
    /// The entry's table that names it.
    pub(super) toolchain: Toolchain,
}

/// Why none of a language's toolchains can be used.
#[derive(Default)]
pub(crate) struct MissingTools {
    /// Installing any one of these programs would help.
    pub wanted: Vec<String>,
    /// What is wrong with the first tool that is on the PATH but does not work.
    pub broken: Option<String>,
}

impl MissingTools {
    /// An error such as "cannot run bot.c: C needs `gcc`, which is not on the PATH; to install it: …".
    pub(super) fn explain(&self, bot: &str, language: &Language) -> anyhow::Error {
        let name = &language.name;
        let Some((first, others)) = self.wanted.split_first() else {
            return anyhow!("cannot run {bot}: {name} has no toolchain for this system");
        };
        let mut text = match &self.broken {
            Some(broken) => format!("{name} needs `{first}`, and {broken}"),
            None => format!("{name} needs `{first}`, which is not on the PATH"),
        };
        if !others.is_empty() {
            text += &format!(" (`{}` would do too)", others.join("` or `"));
        }
        match language.how_to_install() {
            Some(how) => anyhow!("cannot run {bot}: {text}; to install it: {how}"),
            None => anyhow!("cannot run {bot}: {text}; install it"),
        }
    }
}

impl Tool {
    /// The tool of the first toolchain that is installed. One with `slow_version` is asked for its
    /// version only if `ask_if_slow` is set.
    pub(crate) fn find(language: &Language, ask_if_slow: bool) -> Result<Self, MissingTools> {
        let mut missing = MissingTools::default();
        let is_for_here = |it: &&Toolchain| Platform::is_among(&it.on);
        for toolchain in language.toolchains.iter().filter(is_for_here) {
            let absent = toolchain.needs.iter().find(|it| find_on_path(it).is_none());
            for name in Placeholders::default().command(&toolchain.tool, "") {
                let name = name.display().to_string();
                let wanted = match (find_on_path(&name), absent) {
                    (None, _) => name,
                    (Some(_), Some(needed)) => needed.clone(),
                    (Some(path), None) => match Self::new(&name, &path, toolchain, ask_if_slow) {
                        Ok(tool) => return Ok(tool),
                        Err(why) => {
                            (missing.broken).get_or_insert(format!("{} {why}", path.display()));
                            name
                        }
                    },
                };
                if !missing.wanted.contains(&wanted) {
                    missing.wanted.push(wanted);
                }
            }
        }
        Err(missing)
    }

    /// The first number with a dot in `version_output`.
    pub(crate) fn version(&self) -> Option<&str> {
        (self.version_output)
            .split(|c: char| !c.is_ascii_digit() && c != '.')
            .map(|number| number.trim_matches('.'))
            .find(|number| number.contains('.'))
    }

    /// The `program` that came with this tool, as `java` comes with `javac`. Another may be older.
    pub(super) fn companion(&self, program: &str) -> Option<PathBuf> {
        let mut beside = self.path.clone();
        while let Ok(target) = beside.read_link() {
            beside = beside.with_file_name("").join(target);
        }
        find_on_path(beside.with_file_name(program))
    }

    fn new(
        name: &str,
        path: &Path,
        toolchain: &Toolchain,
        ask_if_slow: bool,
    ) -> Result<Self, String> {
        let version_output = match &toolchain.version {
            Some(args) if ask_if_slow || !toolchain.slow_version => {
                ask_version(path, args, toolchain)?
            }
            _ => String::new(),
        };
        // A version manager's wrapper is slow to start, so the last line may give the real path.
        let last_line = version_output.lines().last().map(Path::new);
        let real_path = last_line.filter(|it| it.is_absolute() && it.is_file());
        Ok(Self {
            name: name.to_owned(),
            path: real_path.unwrap_or(path).to_owned(),
            version_output,
            toolchain: toolchain.clone(),
        })
    }
}

/// The error says what is wrong with the tool, in words that follow its path.
fn ask_version(path: &Path, args: &[String], toolchain: &Toolchain) -> Result<String, String> {
    let mut command = Command::new(path);
    command.args(args).stdin(Stdio::null());
    environment::set_as_on_the_judge(&mut command, &toolchain.env);
    // A project file in the current folder could select another version than the build will use.
    if let Some(root) = path.ancestors().last().filter(|_| toolchain.isolated) {
        command.current_dir(root);
    }
    let (works, bytes) = match command.output() {
        Ok(it) => (it.status.success(), [it.stderr, it.stdout].concat()),
        Err(error) => (false, error.to_string().into_bytes()),
    };
    // Without a Linux installed, WSL's launcher fails, and writes in UTF-16.
    let text = String::from_utf8_lossy(&bytes).replace('\0', "");
    if cfg!(windows) && (text.contains("-pc-linux-") || text.contains("Subsystem for Linux")) {
        Err("belongs to WSL, which cannot run a bot for a referee in Windows".to_owned())
    } else if works {
        Ok(text)
    } else if path.iter().any(|folder| folder == "WindowsApps") {
        Err("is only a link to the Microsoft Store".to_owned())
    } else {
        let first_line = text.trim().lines().next().unwrap_or("it prints nothing");
        Err(format!("does not work: {first_line}"))
    }
}

pub(super) fn find_on_path(program: impl AsRef<Path>) -> Option<PathBuf> {
    path::absolute(which::which(program.as_ref()).ok()?).ok()
}
