//! Finding a language's compiler or interpreter.

use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use super::language::{Language, Way};
use super::template::{Names, Platform};

pub(crate) struct Tool {
    pub name: String,
    pub path: PathBuf,
    /// What it said when asked for its version. Empty if it was not asked.
    pub said: String,
}

/// No way to run a language is installed.
#[derive(Debug, Default)]
pub(crate) struct Missing {
    /// Any one of these programs would help.
    pub wanted: Vec<String>,
    /// One that is there, and does not work.
    pub broken: Option<Broken>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Broken {
    #[error("{} is only a link to the Microsoft Store", .0.display())]
    StoreAlias(PathBuf),
    #[error("{} does not work: {}", .0.display(), .1)]
    Fails(PathBuf, String),
}

impl Language {
    pub(crate) fn installed(&self) -> Result<Tool, Missing> {
        self.find_way(true).map(|(_, tool)| tool)
    }

    /// The first way that is installed. With `patient`, even a slow tool is asked its version.
    pub(super) fn find_way(&self, patient: bool) -> Result<(&Way, Tool), Missing> {
        let mut missing = Missing::default();
        for way in self.ways.iter().filter(|way| Platform::is_among(&way.on)) {
            for name in Names::default().command(&way.tool, "") {
                let name = name.to_string_lossy().into_owned();
                let absent = way.needs.iter().find(|need| on_path(need).is_none());
                let wanted = match (on_path(&name), absent) {
                    (None, _) => name,
                    (Some(_), Some(need)) => need.clone(),
                    (Some(path), None) => match Tool::new(&name, path, way, patient) {
                        Ok(tool) => return Ok((way, tool)),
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

    /// "C needs `gcc`, which is not on the PATH; …"
    pub(super) fn lacks(&self, missing: &Missing) -> String {
        let name = &self.name;
        let Some((first, others)) = missing.wanted.split_first() else {
            return format!("{name} has no way to run on this system");
        };
        let mut text = match &missing.broken {
            Some(broken) => format!("{name} needs `{first}`, and {broken}"),
            None => format!("{name} needs `{first}`, which is not on the PATH"),
        };
        if !others.is_empty() {
            text += &format!(" (`{}` would do too)", others.join("` or `"));
        }
        match self.how_to_install() {
            Some(how) => format!("{text}; to install it: {how}"),
            None => format!("{text}; install it"),
        }
    }
}

impl Tool {
    /// The first number with a dot in what it said.
    pub(crate) fn version(&self) -> Option<&str> {
        let numbers = self.said.split(|c: char| !c.is_ascii_digit() && c != '.');
        numbers
            .map(|number| number.trim_matches('.'))
            .find(|number| number.contains('.'))
    }

    fn new(name: &str, mut path: PathBuf, way: &Way, patient: bool) -> Result<Self, Broken> {
        let said = match &way.version {
            Some(args) if patient || !way.slow_version => ask(&path, args, way)?,
            _ => String::new(),
        };
        // A version manager's wrapper is slow to start, so a tool may tell its real path.
        let last_line = Path::new(said.lines().last().unwrap_or_default());
        if last_line.is_absolute() && last_line.is_file() {
            path = last_line.to_owned();
        }
        let name = name.to_owned();
        Ok(Self { name, path, said })
    }
}

fn ask(path: &Path, args: &[String], way: &Way) -> Result<String, Broken> {
    let mut command = Command::new(path);
    command.args(args).envs(&way.env).stdin(Stdio::null());
    // As in the build, no project file may choose the version.
    if let Some(root) = path.ancestors().last().filter(|_| way.isolated) {
        command.current_dir(root);
    }
    let said = match command.output() {
        Ok(output) => {
            let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into();
            if output.status.success() {
                return Ok(said);
            }
            said
        }
        Err(error) => error.to_string(),
    };
    // A Python that really came from the Store is in this folder too, but it answers.
    Err(if path.iter().any(|folder| folder == "WindowsApps") {
        Broken::StoreAlias(path.to_owned())
    } else {
        let first_line = said.trim().lines().next().unwrap_or("it says nothing");
        Broken::Fails(path.to_owned(), first_line.to_owned())
    })
}

pub(super) fn on_path(program: impl AsRef<Path>) -> Option<PathBuf> {
    path::absolute(which::which(program.as_ref()).ok()?).ok()
}
