//! The engine's results as people and programs read them: text, JSON, CSV and HTML.
//!
//! This crate is the inside of the referee, and is not offered as a library: any release may
//! change it. It prints nothing itself.

mod advice;
mod explanation;
pub mod html;
pub mod json;
mod main_loss;
pub mod spreadsheet;
mod standings;
mod starter;
pub mod text;

pub use starter::starter;
