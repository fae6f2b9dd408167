//! Both binaries, from outside.

mod boards;
mod counts;
mod king;
mod limits;
mod model;
mod output;
mod properties;
mod run;
mod shell;
mod spellings;
