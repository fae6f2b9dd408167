//! Results as text for a terminal. The caller drops the colours where they are not wanted.

pub mod compare;
pub mod game;
pub mod hunt;
pub mod import;
pub mod memory;
mod picture;
pub mod review;
pub mod rules;
pub(crate) mod style;
pub mod suite;
pub mod verify;
pub mod watch;

pub use picture::Screen;
pub(crate) use style::count;
pub use style::printable;
