//! Turns the file or the command that the user named into a command that starts the bot. That
//! includes finding a compiler, building, and giving a submission a sandbox to play in.
//!
//! No code here knows one language from another. Each language is a TOML file, its *entry*, in
//! `referee/languages`. `runtime-settings.txt` holds for all of them.

mod backup;
mod build;
mod cache;
mod confinement;
mod context;
mod difference;
mod environment;
mod executable;
mod folders;
mod inspection;
mod interruptible;
mod language;
mod launch;
mod older_entries;
mod pattern;
mod program;
mod registry;
mod sandbox;
mod shell;
mod submission;
mod template;
mod tool;
mod workspace;

pub(crate) use folders::user_languages;
pub(crate) use inspection::Tracer;
pub(crate) use interruptible::while_watching;
pub(crate) use language::{Language, TracerEntry};
pub(crate) use launch::Launch;
pub(crate) use program::Program;
pub(crate) use registry::LanguageRegistry;
pub(crate) use sandbox::{CONFINED_VARIABLE, Sandbox, spawn_in};
pub(crate) use shell::command_line;
pub(crate) use tool::Tool;
