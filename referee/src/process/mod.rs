//! Bots as child processes: started for each game, timed, and ended. This is the engine's runner.

mod child;
mod edited;
mod judge_trials;
mod launcher;
mod memory;
mod messages;
mod os;
mod pool;
mod runner;
mod sandbox_advice;
mod signal_line;
mod stopwatch;
mod supervised;
mod tracer;
mod turn_clock;
mod warm;

pub(crate) use edited::edit_request;
pub(crate) use launcher::Launcher;
pub(crate) use os::{hangup_signal, kill_orphans, max_jobs, serve_as_guard};
pub(crate) use runner::ParallelRunner;
