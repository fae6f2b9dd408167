//! Compiling a submission, or checking its syntax.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::language::{Language, SUPPORT};

/// Made for this run and removed after it, so it is never stale.
pub(super) struct Build {
    dir: TempDir,
    source: PathBuf,
    /// The last line that the build command printed.
    printed: String,
}

impl Build {
    pub(super) fn new(file: &Path, language: &Language) -> Result<Self> {
        let dir = TempDir::with_prefix("shadows-")
            .context("cannot make a temporary folder; check TMPDIR")?;
        for (name, text) in SUPPORT {
            fs::write(dir.path().join(name), text)?;
        }
        let source = stage(file, language, dir.path())?;
        let mut build = Self {
            dir,
            source,
            printed: String::new(),
        };
        build.printed = build.compile(&file.display().to_string(), language)?;
        Ok(build)
    }

    /// Fills in one of a language's commands. It is split first, so that paths may hold spaces.
    pub(super) fn command(&self, template: &str) -> Vec<OsString> {
        let dir = self.dir.path();
        let fill = |word: &str| match word {
            "{source}" => self.source.clone().into(),
            "{dir}" => dir.into(),
            "{exe}" => dir.join(format!("bot{EXE_SUFFIX}")).into(),
            "{built}" => self.printed.clone().into(),
            _ => word
                .strip_prefix("{dir}/")
                .map_or(word.into(), |file| dir.join(file).into()),
        };
        template.split(' ').map(fill).collect()
    }

    fn compile(&self, name: &str, language: &Language) -> Result<String> {
        let words = self.command(language.build);
        let tool = words[0].to_string_lossy();
        // On Windows, `python3` is usually a link to the app store.
        let is_store_link = cfg!(windows) && tool == "python3";
        let Ok(found) = which::which(if is_store_link { "python" } else { &tool }) else {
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
        let output = output.with_context(|| format!("cannot run `{tool}`"))?;
        if !output.status.success() {
            let said =
                String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
            let said = said.replace(&*self.source.to_string_lossy(), name);
            let lines: Vec<_> = said.trim().lines().take(60).collect();
            bail!(
                "{name} does not compile; `{tool}` says:\n{}",
                lines.join("\n")
            );
        }
        let printed = String::from_utf8_lossy(&output.stdout);
        Ok(printed.lines().last().unwrap_or_default().to_owned())
    }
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
        language.reads_crlf || marked || !bytes.contains(&b'\r'),
        "cannot start {name}: {} cannot read CRLF line endings; save it with LF (dos2unix)",
        language.name.to_lowercase()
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
