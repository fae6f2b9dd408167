//! Reads the scenario or the record that a command-line argument names. A file on disk takes
//! precedence over a built-in name.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use engine::format::{Source, built_in, decode, nearest};

use crate::toolchain::{LanguageRegistry, command_line};

const MAX_MEGABYTES: u64 = 16;

pub(crate) fn read(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    read_from(name, file)
}

pub(crate) fn read_stdin() -> Result<Source> {
    read_from("stdin".to_owned(), io::stdin())
}

fn read_from(name: String, file: impl Read) -> Result<Source> {
    let mut bytes = Vec::new();
    let read = file.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes);
    ensure!(
        read.with_context(|| format!("cannot read {name}"))? as u64 <= MAX_MEGABYTES << 20,
        "cannot read {name}: it is over the limit of {MAX_MEGABYTES} MB; check that it is the right file, or trim it"
    );
    let text = decode(&bytes);
    Ok(Source { name, text })
}

pub(crate) fn open(path: &Path) -> Result<Source> {
    let name = path.to_string_lossy();
    ensure!(
        !path.is_dir(),
        "{name} is a folder; name one file in it, or play them all with `referee test`"
    );
    if let Some(source) = built_in(&name).find(|source| source.name == name && !path.exists()) {
        return Ok(source);
    }
    ensure!(
        !resembles_bot(path) || read(path).is_ok_and(|source| source.draft().is_ok()),
        "{name} looks like a bot, and not like a game; did you mean `{}`?",
        command_line([Path::new("--bot"), &as_argument(path)])
    );
    if path.exists() {
        return read(path);
    }
    let fix = match similar_name(path) {
        Some(near) => format!("did you mean {near}?"),
        None if which::which(path).is_ok() => {
            "a command that runs your bot goes after `--`".to_owned()
        }
        None => "`referee list` shows those".to_owned(),
    };
    bail!("{name} is neither a file nor a built-in name; {fix}")
}

/// The path for a command that we print, where a leading dash would make it an option.
pub(crate) fn as_argument(path: &Path) -> PathBuf {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// Whether the path has a language's file extension, or is an executable.
pub(super) fn resembles_bot(path: &Path) -> bool {
    match path.extension() {
        _ if is_toml(path) => false,
        // Some file systems mark every file as executable, so any other extension decides.
        Some(extension) if extension != "exe" && extension != "out" => {
            LanguageRegistry::load().is_ok_and(|registry| registry.for_file(path).is_some())
        }
        _ => std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok()),
    }
}

/// Like [`open`], but a folder or a built-in group such as `edge` stands for all that is in it.
pub(crate) fn expand(path: &Path) -> Result<Vec<Source>> {
    let name = path.to_string_lossy();
    if path.is_dir() {
        let files = toml_files(path).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            !files.is_empty(),
            "{name} holds no .toml file, so there is nothing to play"
        );
        return files.iter().map(|file| read(file)).collect();
    }
    let group: Vec<_> = built_in(&format!("{}/", name.trim_end_matches('/'))).collect();
    if group.is_empty() || path.exists() {
        return Ok(vec![open(path)?]);
    }
    Ok(group)
}

/// The sorted paths in a folder, without the hidden ones.
pub(super) fn entries(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

pub(super) fn is_toml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn toml_files(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = entries(dir)?;
    files.retain(|path| path.is_file() && is_toml(path));
    Ok(files)
}

/// The built-in name or the file in the same folder that `path` may be a typo for.
fn similar_name(path: &Path) -> Option<String> {
    let beside = path.parent().filter(|dir| !dir.as_os_str().is_empty());
    let files = toml_files(beside.unwrap_or(Path::new("."))).unwrap_or_default();
    let files = files
        .iter()
        .map(|file| file.strip_prefix(".").unwrap_or(file).display().to_string());
    let names: Vec<_> = built_in("")
        .map(|source| source.name)
        .chain(files)
        .collect();
    nearest(&path.to_string_lossy(), names.iter().map(String::as_str)).map(str::to_owned)
}
