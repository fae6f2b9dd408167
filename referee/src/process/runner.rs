//! The engine's runner: it plays each game that is asked for on one of a pool's threads.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use engine::diagnosis::{BotSource, Trace};
use engine::edit::Edit;
use engine::game::{Record, Scenario, play_own_bot};
use engine::run::{
    Cancel, Clock, Event, Host, Interruption, Objections, Pending, Played, Request, RunError,
    Runner, USUAL_GAMES_FOR_REPAIR,
};

use super::pool::{ThreadPool, WorkHandle};
use super::stopwatch::Stopwatch;
use super::{launcher::Launcher, tracer};
use crate::toolchain::TracerEntry;

/// How often a wait checks the deadline and the cancellation flag.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub(crate) struct ParallelRunner {
    pool: ThreadPool,
    /// `None` for our own bot, which then plays in this process.
    launcher: Option<Arc<Launcher>>,
    stopwatch: Stopwatch,
    cancel: Cancel,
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

    fn tracer(&self) -> Option<&TracerEntry> {
        self.launcher()?.program().tracer_entry()
    }

    /// Has a thread do the work. Our own bot has no launcher, and its result is then the default.
    fn with_launcher<T: Default + Send + 'static>(
        &self,
        deadline: Option<Duration>,
        work: impl FnOnce(&Launcher, &Cancel) -> anyhow::Result<T> + Send + 'static,
    ) -> Pending<'_, T> {
        let launcher = self.launcher.clone();
        let job = self.pool.submit(move |abandoned| match launcher {
            Some(launcher) => work(&launcher, abandoned).map_err(into_run_error),
            None => Ok(T::default()),
        });
        Box::pin(self.wait(job, deadline))
    }

    /// The engine has this thread to itself, so the wait may simply block it.
    async fn wait<T>(
        &self,
        job: WorkHandle<Result<T, RunError>>,
        deadline: Option<Duration>,
    ) -> Result<T, RunError> {
        loop {
            self.cancel.check()?;
            match job.result.recv_timeout(POLL_INTERVAL) {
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
    fn play(&self, request: Request) -> Pending<'_, Played> {
        let (launcher, scenario) = (self.launcher.clone(), request.scenario);
        let job = self.pool.submit(move |abandoned| match launcher {
            Some(launcher) => launcher
                .play(&scenario, request.start, abandoned)
                .map_err(into_run_error),
            None => Ok(Played::plain(play_own_bot(scenario))),
        });
        Box::pin(self.wait(job, request.deadline))
    }

    fn trace<'a>(&'a self, games: &'a [Record], deadline: Duration) -> Pending<'a, Vec<Trace>> {
        // A compiled tracer takes seconds to start, and leaves out a turn that never ends.
        let has_no_turn = |game: &Record| game.was_stopped() && game.turns.len() == 1;
        if games.iter().all(has_no_turn) && self.tracer().is_some_and(TracerEntry::is_compiled) {
            return Box::pin(async { Ok(Vec::new()) });
        }
        // While this thread builds the tracer, the stopwatch stands still, as it did for the bot's build.
        self.launcher().map(|it| it.program().tracer());
        let (games, time_limit) = (
            games.to_vec(),
            deadline.saturating_sub(self.stopwatch.now()),
        );
        self.with_launcher(None, move |launcher, abandoned| {
            tracer::trace(launcher.program(), &games, time_limit, abandoned)
                .inspect_err(|error| tracing::debug!("no trace: {error:#}"))
        })
    }

    fn play_edited(
        &self,
        edit: Edit,
        scenario: Scenario,
        deadline: Duration,
    ) -> Pending<'_, Option<Record>> {
        self.with_launcher(Some(deadline), move |launcher, abandoned| {
            launcher.play_edited(&edit, &scenario, abandoned)
        })
    }

    fn games_for_repair(&self) -> usize {
        let own = self.tracer().and_then(|it| it.edited_games);
        own.unwrap_or(USUAL_GAMES_FOR_REPAIR)
    }

    fn source(&self) -> Option<&BotSource> {
        self.launcher()?.program().source.as_ref()
    }

    fn objections(&self) -> Objections {
        self.launcher()
            .map(Launcher::objections)
            .unwrap_or_default()
    }

    fn turn_limit(&self) -> Option<Duration> {
        self.launcher()?.turn_limit()
    }

    fn jobs(&self) -> usize {
        self.pool.size()
    }

    fn starts_warm(&self) -> bool {
        self.launcher().is_some_and(Launcher::starts_warm)
    }

    fn is_own_bot(&self) -> bool {
        self.launcher.is_none()
    }
}

fn into_run_error(error: anyhow::Error) -> RunError {
    match error.downcast::<Interruption>() {
        Ok(interruption) => interruption.into(),
        Err(error) => RunError::Runner(format!("{error:#}").into()),
    }
}
