//! What is shown beside the results: notes, progress and traces, all on stderr.

use std::fmt::Display;
use std::io::{self, Write};

use engine::run::{Event, Shortcut};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use report::json;
use report::printable;
use report::text::{first_loss, suite, unit_name};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::process::ParallelRunner;

/// Prints a remark on stderr, where it cannot spoil JSON.
pub(super) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&text.to_string()));
}

/// Call it once, after the bot's last game.
pub(super) fn note_file_left(runner: &ParallelRunner) {
    let sandboxes = runner
        .launcher()
        .and_then(|it| it.program().launch.sandboxes.as_ref());
    if let Some(name) = sandboxes.and_then(|it| it.first_file_left()) {
        note(format_args!(
            "the bot wrote the file {name:?}, which is gone: each game has an empty folder of its own. \
             Print on stderr instead, which is kept"
        ));
    }
}

/// With `is_json`, the error also takes the place of the report on `out`, unless the report is there.
pub(super) fn error(out: &mut dyn Write, error: &anyhow::Error, is_json: bool) {
    let text = format!("{error:#}");
    let _ = writeln!(io::stderr(), "error: {}", printable(&text));
    if is_json && !error.is::<AfterReport>() {
        let _ = writeln!(out, "{}", json::error(&text));
    }
}

/// An error in saving a file, which has waited until the report was printed.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) struct AfterReport(pub anyhow::Error);

/// Shows the engine's events. The bar is drawn only on a terminal, and goes when this is dropped.
pub(super) struct Progress(ProgressBar);

impl Progress {
    pub(super) fn new(with_bar: bool) -> Self {
        let bar = if with_bar {
            ProgressBar::new(0)
        } else {
            ProgressBar::hidden()
        };
        let style = ProgressStyle::with_template("{prefix}{wide_bar} {pos}/{len} {msg}, {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub(super) fn show(&self, event: Event) {
        match event {
            Event::Progress { done, total, unit } => {
                if self.0.length() != Some(total) {
                    self.0.set_message(unit_name(unit));
                    self.0.set_length(total);
                }
                self.0.set_position(done);
            }
            Event::ShortcutDropped {
                shortcut: Shortcut::WarmStart,
                by_shortcut,
                plain,
            } => {
                self.above_bar(|| note(suite::warm_start_dropped(by_shortcut, plain)));
            }
            Event::FirstLoss { record, games } => {
                tracing::debug!("first loss, within game {games}");
                self.0.set_prefix(format!("{}\n", first_loss(record)));
            }
            Event::VisibleTest(_) | Event::Diagnosing | Event::Repairing(_) => {}
            // A bot that never flushes is sound, and loses little speed.
            Event::ShortcutDropped {
                shortcut: Shortcut::Pipe,
                ..
            } => {}
        }
    }

    pub(super) fn above_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        // Suspending draws the bar, which has nothing to show before the first event.
        if self.0.length() == Some(0) {
            print()
        } else {
            self.0.suspend(print)
        }
    }
}

/// Traces the exchange with the bot, if `verbose` or `RUST_LOG` asks for it.
pub(super) fn start_tracing(verbose: bool) {
    let filter = if verbose {
        Some(Targets::new().with_default(Level::DEBUG))
    } else {
        let wanted = std::env::var("RUST_LOG")
            .ok()
            .filter(|wanted| !wanted.is_empty());
        wanted.and_then(|wanted| wanted.parse().ok())
    };
    if let Some(filter) = filter {
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_target(false);
        let lines = lines.with_timer(tracing_subscriber::fmt::time::uptime());
        tracing_subscriber::registry()
            .with(lines.with_filter(filter))
            .init();
    }
}
