//! The engine's runner and clock. It only keeps queues: `web/referee/pool.ts` takes the requests
//! to the bots' workers, and brings back the results.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use engine::diagnosis::{BotSource, Trace};
use engine::edit::Edit;
use engine::game::{Activity, GameState, NoAnswer, Record, Scenario, Warning};
use engine::run::{
    Cancel, Clock, Interruption, Objections, Pending, Played, Request, RunError, Runner, Shortcut,
    Start, SubmissionProblem,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::update::Update;
use crate::wire::{EditedLine, GameRequest, ReplyData, ScenarioData, milliseconds};

/// What has happened since the last call.
#[derive(Deserialize, TS)]
pub(crate) struct Events {
    now_ms: f64,
    stop: bool,
    finished: Option<FinishedGame>,
}

#[derive(Deserialize, TS)]
struct FinishedGame {
    id: u32,
    replies: Vec<ReplyData>,
    /// The turn after the last reply, if the worker hung in it and was terminated.
    hang: Option<Hang>,
    #[ts(type = "unknown")]
    warning: Option<Warning>,
    is_warm: bool,
    /// The tracer's output, as lines of JSON.
    trace: String,
}

#[derive(Deserialize, TS)]
struct Hang {
    limit_ms: u32,
    stderr: String,
}

/// What the referee's worker has to do after a call.
#[derive(Default, Serialize, TS)]
pub(crate) struct Commands {
    play: Vec<GameRequest>,
    abandon: Vec<u32>,
    show: Vec<Update>,
    pub is_over: bool,
}

#[derive(Default)]
pub(crate) struct Workers {
    pub cancel: Cancel,
    source: BotSource,
    jobs: usize,
    timeout: Duration,
    now: Cell<Duration>,
    next_id: Cell<u32>,
    has_ever_started: Cell<bool>,
    has_noted_slow_turn: Cell<bool>,
    commands: RefCell<Commands>,
    /// The games that the engine waits for, each with its result once that has come.
    awaited: RefCell<BTreeMap<u32, Option<FinishedGame>>>,
}

impl Workers {
    pub(crate) fn new(source: BotSource, jobs: usize, timeout: Duration) -> Self {
        Self {
            source,
            jobs,
            timeout,
            ..Self::default()
        }
    }

    pub(crate) fn handle(&self, events: Events) {
        self.now.set(milliseconds(events.now_ms));
        if events.stop {
            self.cancel.set();
        }
        if let Some(finished) = events.finished
            && let Some(result) = self.awaited.borrow_mut().get_mut(&finished.id)
        {
            *result = Some(finished);
        }
    }

    pub(crate) fn show(&self, update: Update) {
        self.commands.borrow_mut().show.push(update);
    }

    pub(crate) fn take_commands(&self) -> Commands {
        self.commands.take()
    }

    /// A turn that is late only by the judge's limit loses no game here, but the user has to hear of it.
    fn note_slow_turn(&self, record: &Record) {
        if let Some(Warning::OverJudgesTime { .. }) = record.warning
            && let Some(warning) = report::warning(record)
            && !self.has_noted_slow_turn.replace(true)
        {
            let text = format!("It may be too slow for the judge. In one game, {warning}.");
            self.show(Update::Note { text });
        }
    }

    fn submit(
        &self,
        request: &Request,
        is_traced: bool,
        edit: Option<EditedLine>,
    ) -> AwaitedGame<'_> {
        let id = self.next_id.replace(self.next_id.get() + 1);
        self.awaited.borrow_mut().insert(id, None);
        self.commands.borrow_mut().play.push(GameRequest {
            id,
            scenario: ScenarioData::of(&request.scenario),
            timeout_ms: self.timeout.as_millis() as u32,
            extra_time: 1,
            is_fresh: request.start == Start::Plain,
            is_traced,
            edit,
        });
        AwaitedGame {
            workers: self,
            id,
            deadline: request.deadline,
        }
    }
}

impl Runner for Workers {
    fn play(&self, request: Request) -> Pending<'_, Played> {
        let awaited = self.submit(&request, false, None);
        Box::pin(async move {
            let played = awaited.result().await?.judge(request.scenario);
            if let Some(NoAnswer::Exited {
                never_read_input: true,
                ..
            }) = played.record.no_answer
                && !self.has_ever_started.get()
            {
                let stderr: String = played
                    .record
                    .turns
                    .into_iter()
                    .map(|turn| turn.stderr)
                    .collect();
                let message = format!("The bot ended before it read its input.\n{stderr}");
                return Err(RunError::Runner(message.into()));
            }
            self.has_ever_started.set(true);
            self.note_slow_turn(&played.record);
            Ok(played)
        })
    }

    /// The bot plays each game again. The engine notices if it does not answer as it did before.
    fn trace<'a>(&'a self, games: &'a [Record], deadline: Duration) -> Pending<'a, Vec<Trace>> {
        let submit = |game: &Record| {
            // A worker has one thread, so nothing could look at a bot that hangs.
            let is_worth_tracing = !game.was_stopped();
            let request = Request {
                scenario: game.scenario(),
                start: Start::Fastest,
                deadline: Some(deadline),
            };
            is_worth_tracing.then(|| self.submit(&request, true, None))
        };
        let awaited: Vec<_> = games.iter().map(submit).collect();
        Box::pin(async move {
            let mut traces = Vec::new();
            for game in awaited {
                let Some(game) = game else {
                    let why = "a browser cannot look inside a bot that does not answer";
                    traces.push(Trace::failed(why));
                    continue;
                };
                let Ok(FinishedGame { trace: output, .. }) = game.result().await else {
                    break;
                };
                let snapshots = output
                    .lines()
                    .map_while(|line| serde_json::from_str(line).ok());
                traces.extend(Trace::of_games(1, snapshots));
            }
            Ok(traces)
        })
    }

    fn play_edited(
        &self,
        edit: Edit,
        scenario: Scenario,
        deadline: Duration,
    ) -> Pending<'_, Option<Record>> {
        let request = Request {
            scenario,
            start: Start::Fastest,
            deadline: Some(deadline),
        };
        let edit = EditedLine {
            line: edit.line,
            text: edit.new_line,
        };
        let awaited = self.submit(&request, false, Some(edit));
        Box::pin(async move { Ok(Some(awaited.result().await?.judge(request.scenario).record)) })
    }

    fn turn_limit(&self) -> Option<Duration> {
        Some(self.timeout)
    }

    fn source(&self) -> Option<&BotSource> {
        Some(&self.source)
    }

    fn objections(&self) -> Objections {
        Objections {
            problems: Vec::from_iter(SubmissionProblem::of_length(&self.source.text)),
            doubts: Vec::new(),
        }
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn starts_warm(&self) -> bool {
        true
    }
}

impl Clock for Workers {
    fn now(&self) -> Duration {
        self.now.get()
    }
}

/// A game that was requested. Dropping this abandons the game.
struct AwaitedGame<'a> {
    workers: &'a Workers,
    id: u32,
    deadline: Option<Duration>,
}

impl AwaitedGame<'_> {
    /// It needs no waker, since the run is polled after every event.
    async fn result(self) -> Result<FinishedGame, RunError> {
        poll_fn(|_| self.poll()).await
    }

    fn poll(&self) -> Poll<Result<FinishedGame, RunError>> {
        self.workers.cancel.check()?;
        let mut awaited = self.workers.awaited.borrow_mut();
        if let Some(finished) = awaited.get_mut(&self.id).and_then(Option::take) {
            awaited.remove(&self.id);
            Poll::Ready(Ok(finished))
        } else if self
            .deadline
            .is_some_and(|deadline| self.workers.now() >= deadline)
        {
            Poll::Ready(Err(Interruption::OutOfTime.into()))
        } else {
            Poll::Pending
        }
    }
}

impl Drop for AwaitedGame<'_> {
    fn drop(&mut self) {
        if self.workers.awaited.borrow_mut().remove(&self.id).is_some() {
            self.workers.commands.borrow_mut().abandon.push(self.id);
        }
    }
}

impl FinishedGame {
    /// A bot's worker runs the bot's code, so it is trusted with the replies and not with the verdict.
    fn judge(self, scenario: Scenario) -> Played {
        let hang = self.hang.map(|Hang { limit_ms, stderr }| ReplyData {
            line: Err(NoAnswer::Timeout {
                limit_ms: limit_ms.into(),
                activity: Activity::Computing,
                unfinished_line: String::new(),
                must_flush: false,
                advice: None,
            }),
            ms: limit_ms.into(),
            stderr,
        });
        let mut state = GameState::new(scenario);
        for reply in self.replies.into_iter().chain(hang) {
            state.receive(reply.into());
        }
        let mut record = state.into_record();
        record.warning = self.warning;
        Played {
            record,
            shortcut: self.is_warm.then_some(Shortcut::WarmStart),
        }
    }
}
