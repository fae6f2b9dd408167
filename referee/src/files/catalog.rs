//! From a name on the command line to a text. A file on disk wins over a built-in name.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use shared::Episode;

use super::Source;

/// Every built-in file whose name starts with `prefix`.
pub(crate) fn built_in(prefix: &str) -> impl Iterator<Item = Source> {
    let files = scenarios::FILES
        .iter()
        .filter(move |(name, _)| name.starts_with(prefix));
    files.map(|&(name, text)| Source {
        name: name.to_owned(),
        text: text.to_owned(),
    })
}

pub(crate) fn visible_tests(episode: Episode) -> impl Iterator<Item = Source> {
    built_in(match episode {
        Episode::One => "ep1/",
        Episode::Two => "ep2/",
    })
}

pub(crate) fn open(path: &Path) -> Result<Source> {
    let name = path.to_string_lossy();
    ensure!(
        !path.is_dir(),
        "{name} is a folder; name one file in it, or play them all with `referee test`"
    );
    if path.exists() {
        return Source::read(path);
    }
    let found = built_in(&name).find(|source| source.name == name);
    found.ok_or_else(|| match near_name(path) {
        Some(near) => anyhow!("{name} is neither a file nor a built-in name; did you mean {near}?"),
        None => anyhow!("{name} is neither a file nor a built-in name; `referee list` shows those"),
    })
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
        return files.iter().map(|file| Source::read(file)).collect();
    }
    let group: Vec<_> = built_in(&format!("{}/", name.trim_end_matches('/'))).collect();
    if group.is_empty() || path.exists() {
        return Ok(vec![open(path)?]);
    }
    Ok(group)
}

fn toml_files(dir: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir)? {
        let path = entry?.path();
        let hidden = path
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if !hidden
            && path.is_file()
            && path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
        {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The built-in name or the neighbouring file that `path` may be a slip for.
fn near_name(path: &Path) -> Option<String> {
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

/// The candidate most like `word`, if any is much like it. A folder and `.toml` may be left out.
pub(super) fn nearest<'a>(
    word: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(200).collect();
    let likeness = |name: &str| {
        let short = name
            .rsplit('/')
            .next()
            .unwrap_or(name)
            .trim_end_matches(".toml");
        let to = |name| strsim::normalized_damerau_levenshtein(&word, name);
        to(name).max(to(short))
    };
    let scored = candidates
        .map(|name| (likeness(name), name))
        .filter(|(score, _)| *score >= 0.6);
    scored
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}
