//! Our bot as one file: the two crates' sources, each wrapped in a module.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use super::terminal::note;
use crate::store::{Destination, Output};

const HEADER: &str = "\
// A bot for both episodes of Shadows of the Knight. Made by `referee bundle`.
// SPDX-License-Identifier: MIT OR Apache-2.0

fn main() -> std::process::ExitCode {
    bot::run()
}
";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(out: &mut dyn Write, args: &Args) -> Result<Status> {
    match &args.output {
        Some(path) => {
            Destination::new(path, Output::Bundle)?.write(&bundle()?)?;
            note(format_args!(
                "wrote {}; on the puzzle's page, choose Rust, and paste it into the editor",
                path.display()
            ));
        }
        None => out.write_all(bundle()?.as_bytes())?,
    }
    Ok(Status::Success)
}

fn bundle() -> Result<String> {
    let bot = wrap("bot", &as_one_module("bot", bot::SOURCES)?);
    let shared = wrap("shared", &as_one_module("shared", shared::SOURCES)?);
    // The bot uses only a part of `shared`.
    Ok(format!(
        "{HEADER}\n{bot}\n#[allow(dead_code, unused_imports)]\n{shared}"
    ))
}

/// The crate's `lib.rs` with its modules in place, and its paths moved down a level.
fn as_one_module(name: &str, sources: &[(&str, &str)]) -> Result<String> {
    let source = |module: &str| {
        let found = sources.iter().find(|(name, _)| *name == module);
        found
            .map(|(_, text)| *text)
            .with_context(|| format!("{name}/src/sources.rs lacks `{module}`"))
    };
    let (mut root, mut modules) = (String::new(), String::new());
    for line in source("lib")?.lines() {
        match line
            .strip_prefix("mod ")
            .and_then(|rest| rest.strip_suffix(';'))
        {
            Some(module) if UNBUNDLED.contains(&module) => {}
            Some(module) => modules += &format!("\n{}", wrap(module, source(module)?)),
            None if UNBUNDLED
                .iter()
                .any(|module| line.starts_with(&format!("pub use {module}::"))) => {}
            None => root += &format!("{line}\n"),
        }
    }
    let text = root.replace("\n\n\n", "\n\n") + &modules;
    Ok(text
        .replace("crate::", &format!("crate::{name}::"))
        .replace("use shared::", "use crate::shared::"))
}

/// Modules that only the other programs need.
const UNBUNDLED: [&str; 2] = ["position", "sources"];

fn wrap(name: &str, body: &str) -> String {
    let indent = |line: &str| {
        if line.is_empty() {
            "\n".to_owned()
        } else {
            format!("    {line}\n")
        }
    };
    format!(
        "mod {name} {{\n{}}}\n",
        body.lines().map(indent).collect::<String>()
    )
}
