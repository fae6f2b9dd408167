//! The engine's results as people and programs read them: text, JSON, CSV and HTML.
//!
//! This crate is the inside of the referee, and is not offered as a library: any release may
//! change it. It prints nothing itself.

mod advice;
mod blame;
mod command;
mod diagnosis;
mod explanation;
mod front_end;
pub mod html;
pub mod json;
mod lesson;
mod main_loss;
mod method;
mod no_answer;
mod shared_mistakes;
pub mod spreadsheet;
mod standings;
mod starter;
mod strip;
mod submission;
#[cfg(test)]
mod tests;
pub mod text;
mod words;

pub use command::PlayCommand;
pub use front_end::FrontEnd;
pub use no_answer::{record_file, warning, why_no_answer};
pub use starter::starter;
pub use words::printable;
