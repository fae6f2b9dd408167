//! A game as the bot sees it: text to read, and two streams to write to.
//!
//! The bot holds the thread, so the game moves on only when the bot does something.

use std::time::Duration;

use engine::game::{
    Captured, FIRST_TURN, GameState, LATER_TURN, NoAnswer, Scenario, Verdict, extra_line_warning,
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
    limit_ms: u128,
}

#[derive(Serialize)]
pub(crate) struct EndedTurn {
    reply: SentReply,
    /// The clock ended it, so a busy machine may be to blame.
    is_late: bool,
    /// The bot exited before it had read anything.
    never_started: bool,
    warning: Option<String>,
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
            limit_ms: self.limit().as_millis(),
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
            Act::WaitsForInput => Some((
                Verdict::Timeout,
                "the bot was waiting for input, but the next line only comes after its answer"
                    .to_owned(),
            )),
            Act::Exits { status } => Some((
                Verdict::Exited,
                format!("the bot exited with status {status}"),
            )),
            Act::Crashes { reason } => {
                Some((Verdict::Exited, format!("the bot crashed: {reason}")))
            }
        };
        let loss = is_late
            .then(|| (Verdict::Timeout, still_computing(self.limit().as_millis())))
            .or(loss);
        if let Some((verdict, why)) = loss {
            let detail = Some(why + &self.output.unfinished_line());
            return vec![self.end_turn(Err(NoAnswer { verdict, detail }), ms, is_late)];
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
        let has_exited = line.as_ref().is_err_and(|it| it.verdict == Verdict::Exited);
        let never_started = has_exited && self.turn == 1 && !self.has_read;
        let line = line.map_err(|NoAnswer { verdict, detail }| (verdict, detail));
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
            never_started,
            warning,
            next: self.prompt(),
        }
    }

    fn warning(&self, ms: f64) -> Option<String> {
        let (turn, limit) = (self.turn, self.judges_limit());
        if turn > 1 && !self.has_read {
            return Some(extra_line_warning(turn - 1));
        }
        (milliseconds(ms) > limit).then(|| {
            format!(
                "turn {turn} took {ms:.0} ms, and the judge allows {} ms; this language is slower in a browser, so check the time with the command line",
                limit.as_millis()
            )
        })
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

pub(crate) fn still_computing(limit_ms: u128) -> String {
    format!("after {limit_ms} ms, the bot was still computing")
}
