//! A game as the bot sees it: text to read, and two streams to write to.
//!
//! The bot holds the thread, so the game moves on only when the bot does something.

use std::time::Duration;

use engine::game::{
    Activity, Captured, Exit, FIRST_TURN, GameState, LATER_TURN, NoAnswer, Scenario, Warning,
};
use serde::{Deserialize, Serialize};

use crate::milliseconds;
use crate::order::SentReply;

#[derive(Deserialize)]
pub(crate) struct Moment {
    act: Act,
    /// Since the turn began.
    ms: f64,
    /// Whether the bot has read anything in this turn.
    has_read: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Act {
    WritesStdout,
    WritesStderr,
    /// It has read all that it was sent, and asks for more.
    WaitsForInput,
    Exits {
        status: i32,
    },
    /// Its runtime gave way under it.
    Crashes {
        reason: String,
    },
}

/// What the bot is sent on a turn, and how long it may take.
#[derive(Serialize)]
pub(crate) struct Prompt {
    input: String,
    limit_ms: u32,
}

#[derive(Serialize)]
pub(crate) struct EndedTurn {
    reply: SentReply,
    /// The clock ended it, so a busy machine may be to blame.
    is_late: bool,
    warning: Option<Warning>,
    /// `None` when the game is over.
    next: Option<Prompt>,
}

pub(crate) struct Pipes {
    state: GameState,
    output: Captured,
    /// Counted from 1.
    turn: u32,
    has_read: bool,
    /// How many times the judge's time the bot gets, for a language that is slower in a browser.
    slowdown: u32,
}

impl Pipes {
    pub(crate) fn new(scenario: Scenario, slowdown: u32) -> Self {
        Self {
            output: Captured::new(scenario.game().jumps()),
            state: GameState::new(scenario),
            turn: 1,
            has_read: false,
            slowdown,
        }
    }

    pub(crate) fn prompt(&self) -> Option<Prompt> {
        Some(Prompt {
            input: self.state.next_input()?,
            limit_ms: self.limit().as_millis() as u32,
        })
    }

    /// Returns the turns that the bot has thereby ended.
    pub(crate) fn follow(
        &mut self,
        Moment {
            act,
            mut ms,
            has_read,
        }: Moment,
        bytes: &[u8],
    ) -> Vec<EndedTurn> {
        self.has_read = has_read;
        let is_late = milliseconds(ms) > self.limit();
        let loss = match act {
            Act::WritesStdout if is_late => None,
            Act::WritesStdout => {
                self.output.push_stdout(bytes);
                None
            }
            Act::WritesStderr => {
                self.output.push_stderr(bytes);
                None
            }
            Act::WaitsForInput => Some(self.timeout(Activity::Reading)),
            Act::Exits { status } => Some(self.exited(Exit::Status(status))),
            Act::Crashes { reason } => Some(self.exited(Exit::InterpreterFailed(reason))),
        };
        if let Some(loss) = is_late.then(|| self.timeout(Activity::Computing)).or(loss) {
            return vec![self.end_turn(Err(loss), ms, is_late)];
        }
        let mut turns = Vec::new();
        while self.state.next_clue().is_some()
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
        let reply = SentReply {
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
            next: self.prompt(),
        }
    }

    fn warning(&self, ms: f64) -> Option<Warning> {
        let (turn, limit) = (self.turn, self.judges_limit());
        if turn > 1 && !self.has_read {
            return Some(Warning::ExtraLine { turn: turn - 1 });
        }
        (milliseconds(ms) > limit).then_some(Warning::OverJudgesTime {
            turn,
            ms: ms.round() as u64,
            limit_ms: limit.as_millis() as u64,
        })
    }

    fn timeout(&self, activity: Activity) -> NoAnswer {
        NoAnswer::Timeout {
            limit_ms: self.limit().as_millis() as u64,
            activity,
            unfinished_line: self.output.unfinished_line(),
            must_flush: false,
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

    fn judges_limit(&self) -> Duration {
        if self.turn == 1 {
            FIRST_TURN
        } else {
            LATER_TURN
        }
    }

    fn limit(&self) -> Duration {
        self.judges_limit() * self.slowdown
    }
}
