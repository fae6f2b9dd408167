//! Finds a language's compiler or interpreter.

use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use super::language::{Language, Toolchain};
use super::template::{Placeholders, Platform};

/// A compiler or an interpreter that is installed.
pub(crate) struct Tool {
    pub name: String,
    pub path: PathBuf,
    /// What it printed when asked for its version. This is empty if it was not asked.
    pub version_output: String,
}

/// Why none of a language's toolchains can be used.
#[derive(Debug, Default)]
pub(crate) struct MissingTools {
    /// Installing any one of these programs would help.
    pub wanted: Vec<String>,
    /// The first tool that is on the PATH but does not work.
    pub broken: Option<BrokenTool>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BrokenTool {
    #[error("{} is only a link to the Microsoft Store", .0.display())]
    StoreAlias(PathBuf),
    #[error("{} belongs to WSL, which cannot run a bot for a referee in Windows", .0.display())]
    OfWsl(PathBuf),
    #[error("{} does not work: {}", .0.display(), .1)]
    Fails(PathBuf, String),
}

impl Language {
    /// The tool that a bot would be run with, and its version, however long that takes to ask.
    pub(crate) fn installed(&self) -> Result<Tool, MissingTools> {
        self.find_toolchain(true).map(|(_, tool)| tool)
    }

    /// Returns the first toolchain that is installed. A tool with `slow_version` is asked for its
    /// version only if `ask_slow_tools` is set.
    pub(super) fn find_toolchain(
        &self,
        ask_slow_tools: bool,
    ) -> Result<(&Toolchain, Tool), MissingTools> {
        let mut missing = MissingTools::default();
        for toolchain in self
            .toolchains
            .iter()
            .filter(|it| Platform::is_among(&it.on))
        {
            let absent = toolchain.needs.iter().find(|it| find_on_path(it).is_none());
            for name in Placeholders::default().command(&toolchain.tool, "") {
                let name = name.to_string_lossy().into_owned();
                let wanted = match (find_on_path(&name), absent) {
                    (None, _) => name,
                    (Some(_), Some(needed)) => needed.clone(),
                    (Some(path), None) => match Tool::new(&name, path, toolchain, ask_slow_tools) {
                        Ok(tool) => return Ok((toolchain, tool)),
                        Err(broken) => {
                            missing.broken.get_or_insert(broken);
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
}

impl MissingTools {
    /// A message such as "C needs `gcc`, which is not on the PATH; to install it: …".
    pub(super) fn explain(&self, language: &Language) -> String {
        let name = &language.name;
        let Some((first, others)) = self.wanted.split_first() else {
            return format!("{name} has no toolchain for this system");
        };
        let mut text = match &self.broken {
            Some(broken) => format!("{name} needs `{first}`, and {broken}"),
            None => format!("{name} needs `{first}`, which is not on the PATH"),
        };
        if !others.is_empty() {
            text += &format!(" (`{}` would do too)", others.join("` or `"));
        }
        match language.how_to_install() {
            Some(how) => format!("{text}; to install it: {how}"),
            None => format!("{text}; install it"),
        }
    }
}

impl Tool {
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
        mut path: PathBuf,
        toolchain: &Toolchain,
        ask_if_slow: bool,
    ) -> Result<Self, BrokenTool> {
        let version_output = match &toolchain.version {
            Some(args) if ask_if_slow || !toolchain.slow_version => {
                ask_version(&path, args, toolchain)?
            }
            _ => String::new(),
        };
        // A version manager's wrapper is slow to start, so the last line may give the real path.
        let last_line = Path::new(version_output.lines().last().unwrap_or_default());
        if last_line.is_absolute() && last_line.is_file() {
            path = last_line.to_owned();
        }
        let name = name.to_owned();
        Ok(Self {
            name,
            path,
            version_output,
        })
    }
}

fn ask_version(path: &Path, args: &[String], toolchain: &Toolchain) -> Result<String, BrokenTool> {
    let mut command = Command::new(path);
    command.args(args).stdin(Stdio::null());
    toolchain.environment().apply_to(&mut command);
    // A project file in the current folder could select another version than the build will use.
    if let Some(root) = path.ancestors().last().filter(|_| toolchain.isolated) {
        command.current_dir(root);
    }
    let failure = match command.output() {
        Ok(output) => {
            let text: String =
                String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into();
            // Without a Linux installed, WSL's launcher fails, and writes in UTF-16.
            let words = text.replace('\0', "");
            if cfg!(windows)
                && ["-pc-linux-", "Subsystem for Linux"]
                    .iter()
                    .any(|it| words.contains(it))
            {
                return Err(BrokenTool::OfWsl(path.to_owned()));
            }
            if output.status.success() {
                return Ok(text);
            }
            text
        }
        Err(error) => error.to_string(),
    };
    // A tool that was really installed from the Store is in this folder too, but does not fail.
    Err(if path.iter().any(|folder| folder == "WindowsApps") {
        BrokenTool::StoreAlias(path.to_owned())
    } else {
        let first_line = failure.trim().lines().next().unwrap_or("it prints nothing");
        BrokenTool::Fails(path.to_owned(), first_line.to_owned())
    })
}

pub(super) fn find_on_path(program: impl AsRef<Path>) -> Option<PathBuf> {
    path::absolute(which::which(program.as_ref()).ok()?).ok()
}
