//! `--watch`: running a command again whenever the bot is saved.

mod history;

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;

use anyhow::{Result, ensure};
use engine::run::Cancel;
use report::text::watch as text;

use super::bot_options::BotOptions;
use super::signals::Signals;
use super::{Status, is_closed_stdout, terminal};
use crate::store::{FileSnapshot, POLL_INTERVAL};
use crate::toolchain::while_watching;
pub(super) use history::History;

#[derive(clap::Args)]
pub(super) struct WatchOption {
    /// Run again whenever the bot is saved, and say what changed
    #[arg(long)]
    watch: bool,
}

impl WatchOption {
    /// Calls `run` once or, with `--watch`, until a signal comes. The caller chooses the games
    /// beforehand, so that each run plays the same ones.
    pub(super) fn repeat(
        &self,
        out: &mut dyn Write,
        bot: &BotOptions,
        json: bool,
        signals: &Signals,
        mut run: impl FnMut(&mut dyn Write, &Signals, &mut History) -> Result<Status>,
    ) -> Result<Status> {
        let mut history = History::new(self.watch, json);
        if !self.watch {
            return run(out, signals, &mut history);
        }
        let files = watched_files(bot)?;
        let names: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
        signals.listen()?;
        let mut tested = FileSnapshot::of(&files);
        for next_run in 2.. {
            let this_run = signals.for_one_run();
            let cancel = &this_run.cancel;
            let cancel_if_stale = || {
                if signals.cancel.check().is_err() || FileSnapshot::of(&files) != tested {
                    cancel.set();
                }
            };
            let result = while_watching(POLL_INTERVAL, cancel_if_stale, || {
                run(&mut UntilCancelled { out, cancel }, &this_run, &mut history)
            });
            let cut_short = this_run.cancel.check().is_err();
            match result {
                Err(error) if is_closed_stdout(&error) => return Err(error),
                _ if cut_short => history.forget_run(),
                Ok(_) => history.finish_run(out)?,
                Err(error) => {
                    history.forget_run();
                    terminal::error(out, &error, json);
                }
            }
            if !cut_short {
                history.print(out, |out| text::waiting(out, &names.join(" or ")))?;
            }
            let Some(saved) = next_save(&files, (!cut_short).then_some(&tested), &signals.cancel)
            else {
                break;
            };
            tested = saved;
            history.print(out, |out| text::saved(out, next_run, cut_short))?;
        }
        // The signal decides the exit status.
        Ok(Status::Success)
    }
}

fn watched_files(bot: &BotOptions) -> Result<Vec<PathBuf>> {
    if let Some(file) = &bot.file {
        ensure!(
            file.is_file(),
            "cannot watch {}: no such file; check the path",
            file.display()
        );
        return Ok(vec![file.clone()]);
    }
    // A bot that writes a log of its own would set off run after run.
    let is_log = |file: &PathBuf| {
        file.extension()
            .is_some_and(|extension| extension == "log" || extension == "txt")
    };
    let words = bot.command.iter().map(PathBuf::from);
    let files: Vec<_> = words
        .filter(|file| file.is_file() && !is_log(file))
        .collect();
    ensure!(
        !files.is_empty(),
        "--watch needs a file to watch; name your bot with `--bot FILE`"
    );
    Ok(files)
}

/// Waits until the files differ from `tested`, and have stopped changing: an editor may remove a
/// file, or empty it, before it writes it. `None` if it is cancelled first.
fn next_save(
    files: &[PathBuf],
    tested: Option<&FileSnapshot>,
    cancel: &Cancel,
) -> Option<FileSnapshot> {
    let mut last = FileSnapshot::of(files);
    loop {
        thread::sleep(POLL_INTERVAL);
        cancel.check().ok()?;
        let now = FileSnapshot::of(files);
        if now == last && now.all_exist() && Some(&now) != tested {
            return Some(now);
        }
        last = now;
    }
}

/// Passes a run's output on until the run is cancelled. The rest would be about an old version.
struct UntilCancelled<'a> {
    out: &'a mut dyn Write,
    cancel: &'a Cancel,
}

impl Write for UntilCancelled<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.cancel.check().is_ok() {
            self.out.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    /// In one piece, so that no line is cut in two.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.write_all(text.to_string().as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
