//! A bot in a process of its own, or in a warm runtime: one line a turn, or the reason why none came.

use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use engine::game::{
    Activity, Captured, Exit, FIRST_TURN, GameState, NoAnswer, Omission, Record, Reply, Scenario,
    Warning,
};
use engine::run::Cancel;
use report::{warning, why_no_answer};
use serde_json::json;
use tracing::debug;

use super::memory::MemoryWatch;
use super::messages::RuntimeMessages;
use super::os::Process;
use super::turn_clock::{TICK, TurnClock};
use super::warm::Runtime;

/// How long a bot that has closed its stdout gets to finish exiting.
const EXIT_GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(super) struct TimeLimits {
    /// The time that an answer may take. The first includes starting up.
    pub first: Duration,
    pub later: Duration,
    /// A bot that can only be waiting for its next line times out at once, as it would in the end.
    pub end_when_waiting: bool,
    /// A timeout may be due to a missing flush, since the bot's stdout is no terminal.
    pub must_flush: bool,
}

pub(super) struct Child<'a> {
    process: Process,
    /// `Some` if the process is a warm runtime.
    messages: Option<RuntimeMessages>,
    output: Captured,
    memory: MemoryWatch,
    limits: TimeLimits,
    /// The run's cancellation flag and this game's own. Either one ends the game.
    cancels: [&'a Cancel; 2],
    turn: u32,
    first_turn_with_extra_line: Option<u32>,
    /// Whether a turn has taken over an eighth of its time.
    pub had_a_slow_turn: bool,
    /// The bytes that were written to the bot.
    sent: usize,
}

impl<'a> Child<'a> {
    pub(super) fn new(
        process: Process,
        messages: Option<RuntimeMessages>,
        limits: TimeLimits,
        cancels: [&'a Cancel; 2],
    ) -> Self {
        Self {
            process,
            messages,
            output: Captured::new(1),
            memory: MemoryWatch::start(),
            limits,
            cancels,
            turn: 0,
            first_turn_with_extra_line: None,
            had_a_slow_turn: false,
            sent: 0,
        }
    }

    /// The warm runtime, if it is in one, and the output that the game has not taken. A runtime
    /// that has passed the limit on memory is ended, as its peak would count for later games too.
    pub(super) fn into_runtime(self) -> Option<(Runtime, Captured)> {
        let (process, messages) = (self.process, self.messages?);
        let is_reusable = !self.memory.is_over_judges_limit();
        is_reusable.then_some((Runtime { process, messages }, self.output))
    }

    /// Plays the game to its end.
    pub(super) fn play(&mut self, scenario: &Scenario) -> Result<Record> {
        let (mut state, started) = (GameState::new(scenario.clone()), Instant::now());
        self.output = Captured::new(scenario.game().jumps());
        while let Some(input) = state.next_input() {
            debug!("to the bot:   {input:?}");
            if let Some(turn) = state.receive(self.play_turn(&input)?) {
                let answer = turn.answer.as_deref().unwrap_or_default();
                debug!("from the bot: {answer:?}");
                (turn.stderr.lines()).for_each(|line| debug!("its stderr:   {line:?}"));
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
            let turns = Vec::from_iter(record.turns.iter().map(|it| (&it.answer, &it.stderr)));
            let (why, warning) = (why_no_answer(&record), warning(&record));
            debug!(
                "warm game: {}",
                json!([record.verdict, why, warning, turns])
            );
        }
        Ok(record)
    }

    /// Whether all of its input stays unread for as long as a first turn may take.
    fn never_reads(&mut self) -> bool {
        let started = Instant::now();
        while self.process.streams.unread_input() == self.sent {
            if started.elapsed() >= FIRST_TURN {
                return true;
            }
            thread::sleep(TICK);
        }
        false
    }

    fn play_turn(&mut self, input: &str) -> Result<Reply> {
        self.turn += 1;
        let limit = match self.turn {
            1 => self.limits.first,
            _ => self.limits.later,
        };
        let started = Instant::now();
        self.process.streams.write(input.as_bytes());
        self.sent += input.len();
        let line = self.await_line(limit)?;
        let time = Some(started.elapsed());
        if line.is_ok() && self.output.stdout().contains(&b'\n') {
            self.first_turn_with_extra_line.get_or_insert(self.turn);
        }
        self.process.streams.drain_stderr(&mut self.output)?;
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
            if let Some(messages) = &mut self.messages {
                messages.take_from(&mut self.output);
                // The bot may end, and leave its warm runtime alive.
                end = messages.ended.map(TurnEnd::Exited).or(end);
            }
            if let Some(line) = self.output.take_line() {
                return Ok(Ok(line));
            }
            if let Some(loss) = self.output.overlong_line() {
                return Ok(Err(loss));
            }
            match end {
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
                    self.process.group.threads(),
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
                .streams
                .read(wait.saturating_duration_since(now), &mut self.output)?;
        }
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
                .streams
                .read(Duration::from_millis(1), &mut self.output)?;
        }
    }

    fn exited(&mut self, status: Option<ExitStatus>) -> NoAnswer {
        let exited_at_once = self.turn == 1 && status.is_some();
        let never_read_input = exited_at_once && self.process.streams.unread_input() == self.sent;
        let exit = status.map_or(Exit::ClosedStdout, |status| match status.code() {
            Some(code) => Exit::Status(code),
            None => Exit::Signal(status.to_string()),
        });
        NoAnswer::Exited {
            exit,
            never_read_input,
            unfinished_line: self.output.unfinished_line(),
            advice: None,
        }
    }

    fn late(&self, limit: Duration, activity: Activity) -> NoAnswer {
        NoAnswer::Timeout {
            limit_ms: limit.as_millis() as u64,
            activity,
            unfinished_line: self.output.unfinished_line(),
            must_flush: self.limits.must_flush,
            advice: None,
        }
    }
}

#[derive(Clone, Copy)]
enum TurnEnd {
    Exited(ExitStatus),
    Late(Activity),
}
