//! The referee, tested from outside: the real binary, and real child processes as bots.

mod bad_input;
mod bundle;
mod import;
mod languages;
mod manual;
mod pages;
mod parsers;
mod play;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod quirks;
mod random;
mod records;
mod room;
mod verify;
