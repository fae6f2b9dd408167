//! A game as the bot sees it: text to read, and two streams to write to.
//!
//! The bot holds the thread, so the game moves on only when the bot does something.

use std::time::Duration;

use anyhow::Result;
use engine::game::{Activity, Captured, Exit, FIRST_TURN, GameState, NoAnswer, Warning};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::wire::{GameRequest, ReplyData, milliseconds};

/// Something that the bot did, and when.
#[derive(Deserialize, TS)]
pub(crate) struct BotEvent {
    action: BotAction,
    /// The time since the turn began.
    ms: f64,
    /// Whether the bot has read anything in this turn.
    has_read: bool,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum BotAction {
    WritesStdout,
    WritesStderr,
    /// It has read all that it was sent, and asks for more.
    WaitsForInput,
    Exits {
        status: i32,
    },
}

/// What the bot is sent on a turn, and how long it may take.
#[derive(Serialize, TS)]
pub(crate) struct TurnInput {
    input: String,
    limit_ms: f64,
}

#[derive(Serialize, TS)]
pub(crate) struct EndedTurn {
    reply: ReplyData,
    /// The turn ran out of time, so a busy machine may be to blame.
    is_late: bool,
    #[ts(type = "unknown")]
    warning: Option<Warning>,
    /// `None` when the game is over.
    next: Option<TurnInput>,
}

pub(crate) struct Pipes {
    state: GameState,
    output: Captured,
    /// Counted from 1.
    turn: u32,
    has_read: bool,
    timeout: Duration,
    /// The factor on each time limit, for a language that is slower in a browser, or a busy machine.
    slowdown: u32,
}

impl Pipes {
    pub(crate) fn new(request: &GameRequest, slowdown: u32) -> Result<Self> {
        let scenario = request.scenario.to_scenario()?;
        Ok(Self {
            output: Captured::new(scenario.game().jumps()),
            state: GameState::new(scenario),
            turn: 1,
            has_read: false,
            timeout: milliseconds(request.timeout_ms.into()),
            slowdown,
        })
    }

    pub(crate) fn next_input(&self) -> Option<TurnInput> {
        Some(TurnInput {
            input: self.state.next_input()?,
            limit_ms: self.limit().as_millis() as f64,
        })
    }

    /// Returns the turns that this event ends. `bytes` is what the bot wrote, if it wrote anything.
    pub(crate) fn handle(
        &mut self,
        BotEvent {
            action,
            mut ms,
            has_read,
        }: BotEvent,
        bytes: &[u8],
    ) -> Vec<EndedTurn> {
        self.has_read = has_read;
        let is_late = milliseconds(ms) > self.limit();
        let loss = match action {
            BotAction::WritesStdout if is_late => None,
            BotAction::WritesStdout => {
                self.output.push_stdout(bytes);
                None
            }
            BotAction::WritesStderr => {
                self.output.push_stderr(bytes);
                None
            }
            BotAction::WaitsForInput => Some(self.timed_out(Activity::Reading)),
            BotAction::Exits { status } => Some(self.exited(Exit::Status(status))),
        };
        if let Some(loss) = is_late
            .then(|| self.timed_out(Activity::Computing))
            .or(loss)
        {
            return vec![self.end_turn(Err(loss), ms, is_late)];
        }
        let mut turns = Vec::new();
        while self.state.next_input().is_some()
            && let Some(line) = self
                .output
                .take_line()
                .map(Ok)
                .or_else(|| self.output.overlong_line().map(Err))
        {
            turns.push(self.end_turn(line, std::mem::take(&mut ms), false));
        }
        turns
    }

    fn end_turn(&mut self, line: Result<Vec<u8>, NoAnswer>, ms: f64, is_late: bool) -> EndedTurn {
        let warning = line.is_ok().then(|| self.warning(ms)).flatten();
        let reply = ReplyData {
            line,
            ms,
            stderr: self.output.take_stderr(),
        };
        self.state.receive(reply.clone().into());
        self.turn += 1;
        self.has_read = false;
        EndedTurn {
            reply,
            is_late,
            warning,
            next: self.next_input(),
        }
    }

    fn warning(&self, ms: f64) -> Option<Warning> {
        let (turn, limit) = (self.turn, self.nominal_limit());
        if turn > 1 && !self.has_read {
            return Some(Warning::ExtraLine { turn: turn - 1 });
        }
        (milliseconds(ms) > limit).then_some(Warning::OverJudgesTime {
            turn,
            ms: ms.round() as u64,
            limit_ms: limit.as_millis() as u64,
        })
    }

    fn timed_out(&self, activity: Activity) -> NoAnswer {
        NoAnswer::Timeout {
            limit_ms: self.limit().as_millis() as u64,
            activity,
            unfinished_line: self.output.unfinished_line(),
            must_flush: false,
            advice: None,
        }
    }

    fn exited(&self, exit: Exit) -> NoAnswer {
        NoAnswer::Exited {
            exit,
            never_read_input: self.turn == 1 && !self.has_read,
            unfinished_line: self.output.unfinished_line(),
            advice: None,
        }
    }

    fn nominal_limit(&self) -> Duration {
        if self.turn == 1 {
            self.timeout.max(FIRST_TURN)
        } else {
            self.timeout
        }
    }

    fn limit(&self) -> Duration {
        self.nominal_limit() * self.slowdown
    }
}
