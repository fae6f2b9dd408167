//! A bot in a process of its own, or in a warm runtime: one line a turn, or the reason why none came.

use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::game::{
    Activity, Captured, Exit, FIRST_TURN, GameState, NoAnswer, Omission, Record, Reply, Scenario,
    Turn, Warning,
};
use engine::run::Cancel;
use report::{warning, why_no_answer};
use tracing::debug;

use super::memory::MemoryWatch;
use super::messages::RuntimeMessages;
use super::os::Process;
use super::turn_clock::{TICK, TurnClock};
use super::warm::Runtime;

/// How long a bot that has closed its stdout gets to finish exiting.
const EXIT_GRACE: Duration = Duration::from_millis(500);

/// The time that an answer may take. The first includes starting up.
#[derive(Clone, Copy)]
pub(super) struct TimeLimits {
    pub first: Duration,
    pub later: Duration,
    /// A bot that can only be waiting for its next line times out at once, as it would in the end.
    pub end_when_waiting: bool,
}

pub(super) struct Child<'a> {
    process: Process,
    /// `Some` if the process is a warm runtime.
    messages: Option<RuntimeMessages>,
    output: Captured,
    memory: MemoryWatch,
    limits: TimeLimits,
    /// The bot has to flush, since its stdout is no terminal.
    on_pipe: bool,
    /// The run's cancellation flag and this game's own. Either one ends the game.
    cancels: [&'a Cancel; 2],
    turn: u32,
    first_turn_with_extra_line: Option<u32>,
    timed_out: Option<Activity>,
    had_a_slow_turn: bool,
    /// The bytes that were written to the bot.
    sent: usize,
    may_not_have_started: bool,
}

impl<'a> Child<'a> {
    pub(super) fn new(
        process: Process,
        messages: Option<RuntimeMessages>,
        limits: TimeLimits,
        turns: u32,
        on_pipe: bool,
        cancels: [&'a Cancel; 2],
    ) -> Self {
        Self {
            process,
            messages,
            output: Captured::new(turns),
            memory: MemoryWatch::start(),
            limits,
            on_pipe,
            cancels,
            turn: 0,
            first_turn_with_extra_line: None,
            timed_out: None,
            had_a_slow_turn: false,
            sent: 0,
            may_not_have_started: false,
        }
    }

    /// The warm runtime, if it is in one, and the output that the game has not taken. A runtime
    /// that has passed the limit on memory is ended, as its peak would count for later games too.
    pub(super) fn into_runtime(self) -> Option<(Runtime, Captured)> {
        let (process, messages) = (self.process, self.messages?);
        let is_reusable = !self.memory.is_over_judges_limit();
        is_reusable.then_some((Runtime { process, messages }, self.output))
    }

    /// Whether a turn took over an eighth of its time.
    pub(super) fn had_a_slow_turn(&self) -> bool {
        self.had_a_slow_turn
    }

    pub(super) fn may_have_been_starved(&self) -> bool {
        matches!(self.timed_out, Some(Activity::Starved | Activity::Unknown))
    }

    /// False if it exited before its first answer, and may have read none of its input.
    pub(super) fn surely_started(&self) -> bool {
        !self.may_not_have_started
    }

    /// Plays the game to its end, and shows each turn to `on_turn` as it ends.
    pub(super) fn play(
        &mut self,
        scenario: &Scenario,
        on_turn: &mut dyn FnMut(&Turn) -> Result<()>,
    ) -> Result<Record> {
        let (mut state, started) = (GameState::new(scenario.clone()), Instant::now());
        while let Some(input) = state.next_input() {
            debug!("to the bot:   {input:?}");
            if let Some(turn) = state.receive(self.play_turn(&input)?) {
                debug!(
                    "from the bot: {:?}",
                    turn.answer.as_deref().unwrap_or_default()
                );
                on_turn(turn)?;
            }
        }
        let mut record = state.into_record();
        debug!("verdict: {}", record.verdict);
        // A game that is over within a tick has had no time to fill the judge's memory. If it took a
        // shortcut, the games that get a plain start show how much the bot does use.
        let took_shortcut = self.messages.is_some() || self.limits.end_when_waiting;
        if !took_shortcut || started.elapsed() >= TICK {
            self.memory.sample(&self.process);
        }
        // A warm runtime's memory is not all the bot's. It only tells the engine when to check.
        if self.messages.is_none() || self.memory.is_over_judges_limit() {
            record.peak_memory_mb = self.memory.peak_mb;
        }
        record.warning = (self.first_turn_with_extra_line).map(|turn| Warning::ExtraLine { turn });
        if scenario.omission == Some(Omission::ClueOfTurn(1))
            && record.no_answer.is_none()
            && self.never_reads()
        {
            record.warning = Some(Warning::NeverReadInput);
        }
        if self.messages.is_some() {
            // A report may show this game's plain replay instead, so only the log shows this one.
            let turns =
                Vec::from_iter(record.turns.iter().map(|turn| (&turn.answer, &turn.stderr)));
            let game = (
                record.verdict,
                why_no_answer(&record),
                warning(&record),
                turns,
            );
            debug!("warm game: {}", serde_json::json!(game));
        }
        Ok(record)
    }

    /// Whether all of its input stays unread for as long as a first turn may take.
    fn never_reads(&mut self) -> bool {
        let started = Instant::now();
        while self.process.unread_input() == self.sent {
            if started.elapsed() >= FIRST_TURN {
                return true;
            }
            thread::sleep(TICK);
        }
        false
    }

    fn play_turn(&mut self, input: &str) -> Result<Reply> {
        self.turn += 1;
        let limit = if self.turn == 1 {
            self.limits.first
        } else {
            self.limits.later
        };
        let started = Instant::now();
        self.process.write(input.as_bytes());
        self.sent += input.len();
        let line = self.await_line(limit)?;
        let time = Some(started.elapsed());
        if line.is_ok() && self.output.stdout().contains(&b'\n') {
            self.first_turn_with_extra_line.get_or_insert(self.turn);
        }
        self.process.drain_stderr(&mut self.output)?;
        let stderr = self.output.take_stderr();
        Ok(Reply { line, time, stderr })
    }

    fn await_line(&mut self, limit: Duration) -> Result<Result<Vec<u8>, NoAnswer>> {
        let mut clock = TurnClock::start(limit, Instant::now());
        let mut next_tick = Instant::now() + clock.left().min(TICK);
        let mut end = None;
        loop {
            self.cancels.iter().try_for_each(|cancel| cancel.check())?;
            if let Some(reason) = self.memory.reason_to_stop(&self.process) {
                return Ok(Err(reason));
            }
            let ended_in_runtime = self.read_messages();
            if let Some(line) = self.output.take_line() {
                return Ok(Ok(line));
            }
            if let Some(loss) = self.output.overlong_line() {
                return Ok(Err(loss));
            }
            match ended_in_runtime.map(TurnEnd::Exited).or(end) {
                Some(TurnEnd::Exited(status)) => return Ok(Err(self.exited(Some(status)))),
                _ if self.output.stdout_closed => return self.await_exit().map(Err),
                Some(TurnEnd::Late(activity)) => return Ok(Err(self.late(limit, activity))),
                None => {}
            }
            let now = Instant::now();
            if now >= next_tick {
                // Stdout can outlive the bot, in its children, so an open stdout does not mean that the bot is alive.
                end = self.process.status()?.map(TurnEnd::Exited);
                clock.tick(
                    self.process.threads(),
                    self.output.stdout().len(),
                    Instant::now(),
                );
                self.had_a_slow_turn |= clock.left() < limit - limit / 8;
                if end.is_none() && clock.left().is_zero() {
                    end = Some(TurnEnd::Late(clock.activity()));
                } else if self.limits.end_when_waiting && clock.only_waits_for_input() {
                    end.get_or_insert(TurnEnd::Late(Activity::Reading));
                }
                next_tick = Instant::now() + clock.left().min(TICK);
            }
            // The end of the turn is only believed after one last read, which does not wait.
            let wait = if end.is_some() { now } else { next_tick };
            self.process
                .read(wait.saturating_duration_since(now), &mut self.output)?;
        }
    }

    /// Returns the bot's status, if it has ended and left its warm runtime alive.
    fn read_messages(&mut self) -> Option<ExitStatus> {
        let messages = self.messages.as_mut()?;
        messages.take_from(&mut self.output);
        messages.ended
    }

    fn await_exit(&mut self) -> Result<NoAnswer> {
        let deadline = Instant::now() + EXIT_GRACE;
        loop {
            self.cancels.iter().try_for_each(|cancel| cancel.check())?;
            let status = self.process.status()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(self.exited(status));
            }
            self.process
                .read(Duration::from_millis(1), &mut self.output)?;
        }
    }

    fn exited(&mut self, status: Option<ExitStatus>) -> NoAnswer {
        let exited_at_once = self.turn == 1 && status.is_some();
        let never_read = exited_at_once && self.process.unread_input() == self.sent;
        // A warm runtime skips the input that its bot has left.
        self.may_not_have_started = never_read || exited_at_once && self.messages.is_some();
        let exit = status.map_or(Exit::ClosedStdout, |status| match status.code() {
            Some(code) => Exit::Status(code),
            None => Exit::Signal(status.to_string()),
        });
        NoAnswer::Exited {
            exit,
            never_read_input: never_read,
            unfinished_line: self.output.unfinished_line(),
            advice: None,
        }
    }

    fn late(&mut self, limit: Duration, activity: Activity) -> NoAnswer {
        self.timed_out = Some(activity);
        NoAnswer::Timeout {
            limit_ms: limit.as_millis() as u64,
            activity,
            unfinished_line: self.output.unfinished_line(),
            must_flush: self.on_pipe,
            advice: None,
        }
    }
}

#[derive(Clone, Copy)]
enum TurnEnd {
    Exited(ExitStatus),
    Late(Activity),
}
