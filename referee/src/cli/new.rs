//! `referee new`: a first bot, to put a search in.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use engine::scenario::values;
use shared::Episode;

use super::{Status, paste};
use crate::toolchain::LanguageRegistry;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write; its file extension chooses the language
    file: PathBuf,
    /// The episode whose clues the bot explains
    #[arg(short, long, value_name = "1|2", value_parser = values::episode, default_value = "1")]
    episode: Episode,
    /// The language, if the file extension does not tell it
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
}

pub(super) fn run(out: &mut dyn Write, args: &Args) -> Result<Status> {
    let (registry, name) = (LanguageRegistry::load()?, args.file.display().to_string());
    let language = match &args.language {
        Some(language) => registry.by_name(language)?,
        None => registry.for_file(&args.file).with_context(|| {
            let extensions = registry.extensions();
            format!("cannot tell the language of {name}; give it one of the file extensions {extensions}, or add `--language`")
        })?,
    };
    write_new(&args.file, &language.starter(args.episode)?)?;

    let (mut next, episode) = (vec!["test"], args.episode.number().to_string());
    if args.episode != Episode::One {
        next.extend(["-e", &episode]);
    }
    next.extend(["--bot", &name]);
    if args.language.is_some() {
        next.extend(["--language", &language.id]);
    }
    writeln!(
        out,
        "Wrote {name}. It plays, but loses until you write its search. Try it:"
    )?;
    writeln!(out, "  {}", paste::referee(next))?;
    Ok(Status::Success)
}

fn write_new(path: &Path, text: &str) -> Result<()> {
    let name = path.display();
    let cannot_write = || format!("cannot write {name}");
    let mut file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} is already there, and was left as it is; choose another name")
        }
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("cannot write {name}: its folder does not exist; make that first")
        }
        made => made.with_context(cannot_write)?,
    };
    // Half a starter would stand in the way of the next try.
    let written = file.write_all(text.as_bytes());
    written
        .inspect_err(|_| drop(fs::remove_file(path)))
        .with_context(cannot_write)
}
