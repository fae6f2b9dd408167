//! Both binaries, from outside.

mod boards;
mod counts;
mod king;
mod limits;
mod output;
mod run;
mod shell;
mod spellings;
