//! `referee new`: a first bot, to put a search in.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine::format::decode;
use engine::scenario::values;
use shared::Episode;

use super::{Status, paste};
use crate::store::{Destination, Output, as_argument};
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
    let file = Destination::new(&args.file, Output::Starter)?;
    let template = language.read_file(&format!("starter.{}", language.extensions[0]))?;
    file.write(&report::starter(&decode(&template), args.episode))?;

    let (mut next, episode) = (vec!["test"], args.episode.number().to_string());
    if args.episode != Episode::One {
        next.extend(["-e", &episode]);
    }
    let path = as_argument(&args.file).display().to_string();
    next.extend(["--bot", &path]);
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
