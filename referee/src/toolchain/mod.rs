//! From what the user named to a command that starts the bot: finding tools, and building.
//!
//! Nothing here knows one language from another. Each is data, in `referee/languages`.

mod build;
mod cache;
mod difference;
mod executable;
mod folders;
mod inspection;
mod language;
mod launch;
mod library;
mod pattern;
mod program;
mod shell;
mod site;
mod spare;
mod starter;
mod submission;
mod template;
mod tool;
mod warning;
mod workspace;

pub(crate) use folders::own_languages;
pub(crate) use language::Language;
pub(crate) use launch::Launch;
pub(crate) use library::Library;
pub(crate) use program::Program;
pub(crate) use shell::command_line;
pub(crate) use warning::Warning;
