//! A bot in a process of its own: one line a turn, or the reason why none came.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::clock::{Activity, Clock, TICK};
use super::os::{self, Process};
use super::output::{MAX_LINE, Output};
use crate::game::{Player, Reply, Silence, Verdict, as_text, quote};

/// How long a bot that has closed its stdout gets to finish exiting.
const EXIT_GRACE: Duration = Duration::from_millis(500);

/// The time that an answer may take. The first includes starting up.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub first: Duration,
    pub later: Duration,
}

pub(super) struct Child<'a> {
    process: Process<'a>,
    output: Output,
    limits: Limits,
    flush_hint: &'static str,
    turn: u32,
    first_surplus: Option<u32>,
    timed_out: Option<Activity>,
}

impl<'a> Child<'a> {
    pub(super) fn new(
        process: Process<'a>,
        limits: Limits,
        turns: u32,
        flush_hint: &'static str,
    ) -> Self {
        Self {
            process,
            output: Output::new(turns),
            limits,
            flush_hint,
            turn: 0,
            first_surplus: None,
            timed_out: None,
        }
    }

    pub(super) fn may_be_blameless(&self) -> bool {
        matches!(self.timed_out, Some(Activity::Starved | Activity::Unknown))
    }

    fn await_line(&mut self, limit: Duration) -> Result<Result<Vec<u8>, Silence>> {
        let mut clock = Clock::start(limit);
        let mut next_tick = Instant::now() + clock.left().min(TICK);
        let mut ending = None;
        loop {
            crate::stop::check()?;
            if let Some(line) = self.output.take_line() {
                return Ok(Ok(line));
            }
            if self.output.stdout().len() > MAX_LINE {
                let start = quote(&as_text(self.output.stdout()));
                let detail = format!("the line {start} ran past the judge's cap of 10,000 bytes");
                return Ok(Err(silence(Verdict::BadOutput, detail)));
            }
            match ending {
                _ if self.output.stdout_closed => return self.await_exit().map(Err),
                Some(Ending::Exited(status)) => return Ok(Err(self.exited(Some(status)))),
                Some(Ending::Late) => return Ok(Err(self.late(&clock))),
                None => {}
            }
            let now = Instant::now();
            if now >= next_tick {
                // Stdout can outlive the bot, in its children, so its end proves too little.
                ending = self.process.status()?.map(Ending::Exited);
                clock.tick(os::tasks(&self.process), self.output.stdout().len());
                if ending.is_none() && clock.left().is_zero() {
                    ending = Some(Ending::Late);
                }
                next_tick = Instant::now() + clock.left().min(TICK);
            }
            // An ending is only believed after one last look, without waiting.
            let wait = if ending.is_some() { now } else { next_tick };
            self.process
                .read(wait.saturating_duration_since(now), &mut self.output)?;
        }
    }

    fn await_exit(&mut self) -> Result<Silence> {
        let deadline = Instant::now() + EXIT_GRACE;
        loop {
            crate::stop::check()?;
            let status = self.process.status()?;
            if status.is_some() || Instant::now() >= deadline {
                return Ok(self.exited(status));
            }
            self.process
                .read(Duration::from_millis(1), &mut self.output)?;
        }
    }

    fn exited(&self, status: Option<ExitStatus>) -> Silence {
        let how = match status.map(|status| (status, status.code())) {
            None => "closed its stdout, and kept running".to_owned(),
            Some((_, Some(code))) => format!("exited with status {code}"),
            Some((status, None)) => format!("was ended by {status}"),
        };
        silence(
            Verdict::Exited,
            format!("the bot {how}{}", self.unfinished_line()),
        )
    }

    fn late(&mut self, clock: &Clock) -> Silence {
        let activity = clock.activity();
        self.timed_out = Some(activity);
        let (limit, mut more) = (clock.limit().as_millis(), self.unfinished_line());
        if more.is_empty() && matches!(activity, Activity::Reading | Activity::Unknown) {
            more = self.flush_hint.to_owned();
        }
        silence(
            Verdict::Timeout,
            format!("after {limit} ms, {activity}{more}"),
        )
    }

    fn unfinished_line(&self) -> String {
        match self.output.stdout() {
            [] => String::new(),
            bytes => format!(
                ".\nIt had written {} without a newline",
                quote(&as_text(bytes))
            ),
        }
    }
}

#[derive(Clone, Copy)]
enum Ending {
    Exited(ExitStatus),
    Late,
}

fn silence(verdict: Verdict, detail: String) -> Silence {
    let detail = Some(detail);
    Silence { verdict, detail }
}

impl Player for Child<'_> {
    fn ask(&mut self, input: &str) -> Result<Reply> {
        self.turn += 1;
        let limit = if self.turn == 1 {
            self.limits.first
        } else {
            self.limits.later
        };
        let asked = Instant::now();
        self.process.write(input.as_bytes());
        let line = self.await_line(limit)?;
        let time = Some(asked.elapsed());
        if line.is_ok() && self.output.stdout().contains(&b'\n') {
            self.first_surplus.get_or_insert(self.turn);
        }
        self.process.drain_stderr(&mut self.output)?;
        let stderr = self.output.take_stderr();
        Ok(Reply { line, time, stderr })
    }

    fn warning(&self) -> Option<String> {
        self.first_surplus.map(|turn| {
            format!(
                "the bot printed more than one line on turn {turn}; the judge reads one line a turn, \
                 and takes the next as the next answer"
            )
        })
    }
}
