//! The referee, tested from outside: the real binary, and real child processes as bots.

mod bad_input;
#[cfg(unix)]
mod builds;
mod bundle;
mod catalogue;
mod compare;
mod diagnosis;
mod differences;
#[cfg(unix)]
mod entries;
mod gallery;
mod grades;
mod import;
mod landlock;
mod languages;
mod lessons;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod newer;
mod outputs;
mod pages;
mod planted;
mod play;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod quirks;
mod random;
mod records;
#[cfg(unix)]
mod repair;
mod review;
mod room;
mod rules;
mod sandbox;
mod setups;
mod slips;
mod sources;
mod starters;
#[cfg(target_os = "linux")]
mod storing;
mod submissions;
mod submitting;
#[cfg(unix)]
mod tools;
mod tracers;
mod unsteady;
mod verify;
#[cfg(unix)]
mod warm;
#[cfg(unix)]
mod watch;
#[cfg(windows)]
mod windows;
mod zoo;
