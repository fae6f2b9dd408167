//! From what the user named to a command that starts the bot.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::executable;
use super::language::{Language, SUPPORT};
use super::os::{self, Launch, Process};
use crate::report::printable;

pub(crate) struct Program {
    launch: Launch,
    fork_server: Option<Launch>,
    /// Made for this run and removed after it, so a build is never stale.
    _build: Option<TempDir>,
}

impl Program {
    /// A command, run as given. With `pipe`, its stdout is a pipe and not a terminal.
    pub(crate) fn command(words: &[OsString], pipe: bool) -> Result<Self> {
        Ok(Self {
            launch: launch(words, pipe)?,
            fork_server: None,
            _build: None,
        })
    }

    /// A submission in one of the known languages, or else an executable.
    pub(crate) fn file(file: &Path, pipe: bool) -> Result<Self> {
        let name = file.display();
        ensure!(
            file.exists(),
            "cannot start {name}: no such file; check the path, or put a command after `--`"
        );
        let Some(language) = Language::of(file).filter(|_| file.is_file()) else {
            // A bare name would be looked up on the PATH.
            let bare = file.parent() == Some(Path::new("")) && file.is_file();
            return Self::command(
                &[Path::new(if bare { "." } else { "" }).join(file).into()],
                pipe,
            );
        };
        let dir = TempDir::with_prefix("shadows-")
            .context("cannot make a temporary folder; check TMPDIR")?;
        for (name, text) in SUPPORT {
            fs::write(dir.path().join(name), text)?;
        }
        let mut places = Places {
            source: stage(file, language, dir.path())?,
            dir: dir.path(),
            built: String::new(),
        };
        places.built = build(file, language, &places)?;
        let launch = |template| launch(&places.fill(template), pipe);
        Ok(Self {
            launch: launch(language.run)?,
            fork_server: language.fork_server.map(launch).transpose()?,
            _build: Some(dir),
        })
    }

    pub(super) fn spawn(&self) -> Result<Process<'static>> {
        Process::spawn(&self.launch).map_err(|error| {
            let program = self
                .launch
                .program
                .file_name()
                .unwrap_or_default()
                .display();
            let fix = if os::is_not_a_program(&error) {
                "; a script needs a #! line, and a binary must be built for this system"
            } else {
                ""
            };
            anyhow!("cannot start {program}: {error}{fix}")
        })
    }

    pub(super) fn fork_server(&self) -> Option<Launch> {
        self.fork_server.clone()
    }

    pub(super) fn flush_hint(&self) -> &'static str {
        if self.launch.pipe || !os::HAS_TERMINAL {
            ".\nIts stdout is a plain pipe: check that it flushes each answer"
        } else {
            ""
        }
    }
}

fn launch(words: &[OsString], pipe: bool) -> Result<Launch> {
    let (program, args) = words.split_first().context("no command after `--`")?;
    Ok(Launch {
        program: executable::find(program)?,
        args: args.to_vec(),
        pipe,
    })
}

/// The source to compile: the user's own file, so that messages name it, unless it has to be
/// renamed or saved again as plain UTF-8.
fn stage(file: &Path, language: &Language, dir: &Path) -> Result<PathBuf> {
    let name = file.display();
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        !bytes.is_empty(),
        "cannot start {name}: the file is empty; save the bot first"
    );
    let marked = matches!(
        bytes[..],
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]
    );
    ensure!(
        language.name != "Bash" || marked || !bytes.contains(&b'\r'),
        "cannot start {name}: bash cannot read CRLF line endings; save it with LF (dos2unix)"
    );
    if !marked && language.file_name.is_none() {
        return Ok(std::path::absolute(file)?);
    }
    let own_name = file.file_name().unwrap_or_default();
    let copy = dir
        .join("source")
        .join(language.file_name.map_or(own_name, AsRef::as_ref));
    fs::create_dir(dir.join("source"))?;
    if marked {
        fs::write(
            &copy,
            shared::read_text(&bytes[..]).with_context(|| format!("cannot read {name}"))?,
        )?;
    } else {
        fs::write(&copy, bytes)?;
    }
    Ok(copy)
}

/// Runs the language's build command, and returns what it printed.
fn build(file: &Path, language: &Language, places: &Places) -> Result<String> {
    let (name, words) = (file.display().to_string(), places.fill(language.build));
    let tool = words[0].to_string_lossy();
    let Ok(found) = which::which(os::tool_name(&tool)) else {
        bail!(
            "cannot run {name}: {} needs `{tool}`, which is not on the PATH; install it",
            language.name
        );
    };
    tracing::debug!("building: {words:?}");
    let output = Command::new(found)
        .args(&words[1..])
        .stdin(Stdio::null())
        .output();
    crate::stop::check()?;
    let output = output.with_context(|| format!("cannot run `{tool}`"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let said = said.replace(&*places.source.to_string_lossy(), &name);
        let lines: Vec<_> = said.trim().lines().take(60).map(printable).collect();
        bail!(
            "{name} does not compile; `{tool}` says:\n{}",
            lines.join("\n")
        );
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(printed.lines().last().unwrap_or_default().to_owned())
}

/// The values of a command's placeholders.
struct Places<'a> {
    source: PathBuf,
    dir: &'a Path,
    built: String,
}

impl Places<'_> {
    /// Splits before filling in, so that paths may hold spaces.
    fn fill(&self, template: &str) -> Vec<OsString> {
        let fill = |word: &str| match word {
            "{source}" => self.source.clone().into(),
            "{dir}" => self.dir.into(),
            "{exe}" => self.dir.join(format!("bot{EXE_SUFFIX}")).into(),
            "{built}" => self.built.clone().into(),
            _ => word
                .strip_prefix("{dir}/")
                .map_or(word.into(), |file| self.dir.join(file).into()),
        };
        template.split(' ').map(fill).collect()
    }
}
