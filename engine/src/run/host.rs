//! All that the engine is handed from outside: a runner, a clock, a way to be stopped, and a
//! listener.

use std::error::Error;
use std::future::ready;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Objections, SubmissionProblem};
use crate::diagnosis::{BotSource, Diagnosis, Trace};
use crate::edit::Edit;
use crate::format::FileError;
use crate::game::{GameError, JUDGE_MEMORY_MB, LATER_TURN, Record, Scenario};
use crate::scenario::DraftError;

pub const USUAL_GAMES_FOR_REPAIR: usize = 2500;

#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub runner: &'a dyn Runner,
    pub clock: &'a dyn Clock,
    pub cancel: &'a Cancel,
    pub listener: &'a dyn Fn(Event),
}

impl<'a> Host<'a> {
    pub(super) fn play(
        self,
        scenario: Scenario,
        start: Start,
        deadline: Option<Duration>,
    ) -> Pending<'a, Played> {
        self.runner.play(Request {
            scenario,
            start,
            deadline,
        })
    }

    /// Fails once the run is cancelled, or the deadline has come.
    pub(super) fn check_time(self, deadline: Option<Duration>) -> Result<(), Interruption> {
        self.cancel.check()?;
        if deadline.is_some_and(|deadline| self.clock.now() >= deadline) {
            return Err(Interruption::OutOfTime);
        }
        Ok(())
    }

    /// What the judge would hold against the bot, if its games have needed at most `peak_memory_mb`.
    pub(super) fn objections(self, peak_memory_mb: Option<u64>) -> Objections {
        let mut objections = self.runner.objections();
        let excess = peak_memory_mb.filter(|&peak| peak > JUDGE_MEMORY_MB);
        (objections.problems).extend(excess.map(SubmissionProblem::Memory));
        objections
    }

    /// How many games to request ahead, so that the runner is never idle.
    pub(super) fn queue_length(self) -> usize {
        self.runner.jobs() * 8
    }

    pub(super) fn show_progress(self, done: u64, total: u64, unit: Unit) {
        (self.listener)(Event::Progress { done, total, unit });
    }
}

/// Plays one bot. How it starts the bot, and how many games it plays at once, is its own affair.
pub trait Runner {
    /// Begins a game, or queues it. Dropping the result abandons the game.
    fn play(&self, request: Request) -> Pending<'_, Played>;

    /// Plays these games again while the bot's variables are watched, and returns a trace for
    /// each. It returns fewer, or none, if the bot cannot be traced or the deadline comes first.
    fn trace<'a>(&'a self, _games: &'a [Record], _deadline: Duration) -> Pending<'a, Vec<Trace>> {
        Box::pin(ready(Ok(Vec::new())))
    }

    /// Plays a copy of the bot with one line edited, which must leave no trace on the machine or
    /// on later games. `None` if the runner cannot do that with this bot.
    fn play_edited(
        &self,
        _edit: Edit,
        _scenario: Scenario,
        _deadline: Duration,
    ) -> Pending<'_, Option<Record>> {
        Box::pin(ready(Ok(None)))
    }

    /// How many games with edited copies a search for a repair may play: about as many as take two seconds.
    fn games_for_repair(&self) -> usize {
        USUAL_GAMES_FOR_REPAIR
    }

    /// The bot's source, if it is at hand.
    fn source(&self) -> Option<&BotSource> {
        None
    }

    /// What the judge would hold against the bot, though it plays here.
    fn objections(&self) -> Objections {
        Objections::default()
    }

    /// The time limit of each turn after the first. A bot without one may be under a debugger, so
    /// the engine plays no extra games to explain its losses.
    fn turn_limit(&self) -> Option<Duration> {
        Some(LATER_TURN)
    }

    /// How many games it can play at once.
    fn jobs(&self) -> usize {
        1
    }

    /// Whether [`Start::Fastest`] is likely to give a warm start.
    fn starts_warm(&self) -> bool {
        false
    }

    /// True if the bot is our own. The engine can then copy it in mid-game, and needs no games.
    fn is_own_bot(&self) -> bool {
        false
    }
}

/// Work that a runner has taken on.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T, RunError>> + 'a>>;

#[derive(Clone)]
pub struct Request {
    pub scenario: Scenario,
    pub start: Start,
    /// By the host's clock. A game that is not over by then ends in [`Interruption::OutOfTime`].
    pub deadline: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// As on the judge: a fresh process, with nothing left from another game.
    Plain,
    /// The runner may take a shortcut, such as forking an interpreter that is already running.
    Fastest,
}

#[derive(Clone, Debug)]
pub struct Played {
    pub record: Record,
    pub shortcut: Option<Shortcut>,
}

impl Played {
    pub fn plain(record: Record) -> Self {
        Self {
            record,
            shortcut: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The game began in a runtime that was already running.
    WarmStart,
    /// The bot's stdout was a pipe, and not a terminal.
    Pipe,
}

pub trait Clock {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

/// A flag that ends a run early once it is set. Clones share it.
#[derive(Clone, Default)]
pub struct Cancel(pub Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Interruption> {
        if self.0.load(Ordering::Relaxed) {
            return Err(Interruption::Cancelled);
        }
        Ok(())
    }
}

/// What the person who waits may like to know.
pub enum Event<'a> {
    Progress {
        done: u64,
        total: u64,
        unit: Unit,
    },
    /// A hunt has played one of the visible tests.
    VisibleTest(&'a Record),
    /// The games that count are over, and those that look for the cause begin.
    Diagnosing,
    /// The search for a repair begins. It takes a while, and the diagnosis may already have its line.
    Repairing(&'a Diagnosis),
    /// The first test that a hunt loses, or else the first game that fails the bot.
    FirstLoss {
        record: &'a Record,
        /// How many games had been played when its building was finished.
        games: u64,
    },
    /// The game ended otherwise from a plain start, so no more shortcuts are taken.
    ShortcutDropped {
        shortcut: Shortcut,
        by_shortcut: &'a Record,
        plain: &'a Record,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Games,
    VisibleTests,
    HiddenGames,
    Bombs,
    Buildings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Interruption {
    #[error("stopped")]
    Cancelled,
    #[error("out of time")]
    OutOfTime,
}

/// The referee could not do its job. A lost game is never an error.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Interrupted(#[from] Interruption),
    #[error(transparent)]
    Runner(Box<dyn Error + Send + Sync>),
    #[error("our own bot did not find the bomb, which is a bug in the referee")]
    OwnBotFailed,
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(transparent)]
    File(#[from] FileError),
}
