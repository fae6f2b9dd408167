//! The engine's runner: it plays each game that is asked for on one of a pool's threads.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use engine::game::Record;
use engine::run::verify::{Subtree, SubtreeCount};
use engine::run::{
    Cancel, Clock, Event, Host, Interruption, Pending, Played, Request, RunError, Runner, Shortcut,
    play_own_bot,
};

use super::Launcher;
use super::pool::{ThreadPool, WorkHandle};
use super::stopwatch::Stopwatch;

/// How often a wait looks at the deadline and at the cancellation.
const LOOK_EVERY: Duration = Duration::from_millis(20);

pub(crate) struct ParallelRunner {
    pool: ThreadPool,
    /// `None` for our own bot, without a process.
    launcher: Option<Arc<Launcher>>,
    stopwatch: Stopwatch,
    cancel: Cancel,
    hungriest: RefCell<Option<Record>>,
}

impl ParallelRunner {
    pub(crate) fn new(
        launcher: Option<Launcher>,
        jobs: usize,
        cancel: &Cancel,
    ) -> io::Result<Self> {
        Ok(Self {
            pool: ThreadPool::new(jobs)?,
            launcher: launcher.map(Arc::new),
            stopwatch: Stopwatch::start(),
            cancel: cancel.clone(),
            hungriest: RefCell::default(),
        })
    }

    pub(crate) fn launcher(&self) -> Option<&Launcher> {
        self.launcher.as_deref()
    }

    /// All that the engine needs to play with this runner.
    pub(crate) fn host<'a>(&'a self, listener: &'a dyn Fn(Event)) -> Host<'a> {
        Host {
            runner: self,
            clock: &self.stopwatch,
            cancel: &self.cancel,
            listener,
        }
    }

    /// The game in which the bot used the most memory, where the system tells.
    pub(crate) fn hungriest_game(&self) -> Option<Record> {
        self.hungriest.borrow().clone()
    }

    fn keep_if_hungriest(&self, record: &Record) {
        let mut hungriest = self.hungriest.borrow_mut();
        if record.peak_memory_mb > hungriest.as_ref().and_then(|game| game.peak_memory_mb) {
            *hungriest = Some(record.clone());
        }
    }

    /// The engine has this thread to itself, so the wait may simply block it.
    async fn wait<T>(
        &self,
        job: WorkHandle<Result<T, RunError>>,
        deadline: Option<Duration>,
    ) -> Result<T, RunError> {
        loop {
            self.cancel.check()?;
            match job.result.recv_timeout(LOOK_EVERY) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => {}
                Err(closed) => return Err(RunError::Runner(closed.into())),
            }
            let now = self.stopwatch.now();
            if deadline.is_some_and(|deadline| now >= deadline) {
                return Err(Interruption::OutOfTime.into());
            }
        }
    }
}

impl Runner for ParallelRunner {
    fn play(
        &self,
        Request {
            scenario,
            start,
            deadline,
        }: Request,
    ) -> Pending<'_, Played> {
        let launcher = self.launcher.clone();
        let job = self.pool.submit(move |abandoned| match launcher {
            Some(launcher) => launcher
                .play(&scenario, start, abandoned)
                .map_err(into_run_error),
            None => play_own_bot(scenario).map(Played::plain),
        });
        Box::pin(async move {
            let played = self.wait(job, deadline).await?;
            if played.shortcut != Some(Shortcut::WarmStart) {
                self.keep_if_hungriest(&played.record);
            }
            Ok(played)
        })
    }

    fn jobs(&self) -> usize {
        self.pool.size()
    }

    fn is_own_bot(&self) -> bool {
        self.launcher.is_none()
    }

    fn count(&self, subtree: Subtree) -> Pending<'_, SubtreeCount> {
        Box::pin(self.wait(self.pool.submit(|_| subtree.count()), None))
    }
}

fn into_run_error(error: anyhow::Error) -> RunError {
    match error.downcast::<Interruption>() {
        Ok(interruption) => interruption.into(),
        Err(error) => RunError::Runner(format!("{error:#}").into()),
    }
}
