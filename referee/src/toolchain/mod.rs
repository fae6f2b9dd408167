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
mod pattern;
mod program;
mod registry;
mod sandbox;
mod shell;
mod submission;
mod template;
mod tool;
mod warning;
mod workspace;

pub(crate) use folders::user_languages;
pub(crate) use inspection::Tracer;
pub(crate) use language::Language;
pub(crate) use launch::Launch;
pub(crate) use program::Program;
pub(crate) use registry::LanguageRegistry;
pub(crate) use sandbox::{CONFINED_VARIABLE, Sandbox, empty_folder, spawn_in};
pub(crate) use shell::command_line;
pub(crate) use warning::Warning;
