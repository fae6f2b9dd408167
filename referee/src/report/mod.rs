//! Results as people and programs read them: a file for each form.

pub(crate) mod game;
pub(crate) mod html;
pub(crate) mod json;
mod picture;
pub(crate) mod summary;
mod terminal;
pub(crate) mod verify;

pub(crate) use terminal::{note, printable, progress_bar};
