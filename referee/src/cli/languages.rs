//! `referee languages`: what can run here, beside what the judge has.

use std::io::Write;
use std::thread;

use anyhow::Result;

use super::Status;
use crate::toolchain::{Language, LanguageRegistry, Tool, Tracer, user_languages};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print this language's entry instead, to start your own from
    name: Option<String>,
}

pub(super) fn run(out: &mut dyn Write, args: &Args) -> Result<Status> {
    let registry = LanguageRegistry::load()?;
    if let Some(name) = &args.name {
        write!(out, "{}", registry.by_name(name)?.text)?;
        return Ok(Status::Success);
    }
    let mut row = |cells: [&str; 5]| {
        let [name, extensions, judge, traced, here] = cells;
        writeln!(
            out,
            "{name:12} {extensions:14} {judge:19} {traced:13} {here}"
        )
    };
    row(["language", "file", "on the judge", "names a line", "here"])?;
    // Some tools take seconds to tell their version.
    thread::scope(|scope| {
        let ask = |language| (language, scope.spawn(move || here(language)));
        for (language, here) in registry.languages.iter().map(ask).collect::<Vec<_>>() {
            let extensions = format!(".{}", language.extensions.join(" ."));
            let judge = language.judge.as_deref().unwrap_or("-");
            let (here, can_trace) = here.join().unwrap_or_default();
            let traced = if can_trace { "yes" } else { "-" };
            row([&language.name, &extensions, judge, traced, &here])?;
        }
        anyhow::Ok(())
    })?;
    if let Some(folder) = user_languages() {
        let folder = folder.display();
        writeln!(
            out,
            "\nTo add or change one, put its entry, a TOML file, in {folder}"
        )?;
        writeln!(out, "`referee languages c` prints one to start from.")?;
    }
    Ok(Status::Success)
}

/// Which tool is installed, and whether a diagnosis can name the line of a wrong value with it.
fn here(language: &Language) -> (String, bool) {
    let installed = Tool::find(language, true);
    let can_trace = installed.is_ok() && Tracer::is_installed(language);
    let mut text = match installed {
        Ok(tool) => format!(
            "{} {}",
            tool.name,
            tool.version().unwrap_or("(version unknown)")
        ),
        Err(missing) => {
            let lack = match missing.broken {
                Some(broken) => broken,
                None if missing.wanted.is_empty() => "not on this system".to_owned(),
                None => format!("no {}", missing.wanted.join(" or ")),
            };
            let how = language.how_to_install().unwrap_or("install it");
            format!("{lack}; {how}")
        }
    };
    if language.untried {
        text += " (untried)";
    }
    if language.own_file.is_some() {
        text += " (your entry)";
    }
    (text, can_trace)
}
