//! A wrapper around a [`Runner`], which makes sure that no shortcut changes a result.
//!
//! Some games that took a shortcut are played again from a plain start. If the two differ, more plain
//! starts of that game tell why:
//!
//! ```text
//!     they all agree          the shortcut changed the game: take no more, and start the work again
//!     they differ as well     the bot is not deterministic
//! ```
//!
//! A loss counts only if a fresh process has shown it. The first timeout that only a warm runtime shows is
//! put down to a pause of the machine, and changes nothing.
//!
//! Every game that counts passes through here. So this is also where the engine notices a bot that
//! answers the same input in two ways, or keeps hanging, and finds the game that took the most memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::future::{pending, poll_fn};
use std::mem::replace;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use super::consistency::Responses;
use super::hangs::Hangs;
use super::{
    Event, Host, Inconsistency, Pending, Played, Request, Response, RunError, Runner, Shortcut,
    Start,
};
use crate::game::{FIRST_TURN, Record, Recurrence, Scenario, Verdict};

/// This many wins are all checked, and after them the 16th, the 32nd, and so on. A bot that loses
/// in every other process, as one that depends on hash order may, slips through once in 4,096 runs.
const FIRST_WINS_CHECKED: u64 = 12;
/// The same for each way to lose. A warm timeout is always checked, and so is each loss of a bot that is not
/// deterministic.
const FIRST_LOSSES_CHECKED: u64 = 4;
/// After a difference, the shortcut is blamed if this many more plain starts agree.
const PLAIN_STARTS_TO_BLAME: usize = 12;
/// How often a loss of a bot that is not deterministic is played again.
const RECURRENCE_TRIES: u32 = 10;
/// A turn that takes less than one part in this many of its limit is too quick to be worth checking.
const QUICK_TURN_PARTS: u32 = 32;

/// Which of the games that took a shortcut are played again.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Checks {
    /// The first few of each verdict, and then ever fewer.
    Sampled,
    /// The same, and every loss.
    EveryLoss,
    /// Only the first of each verdict, for games that count for nothing in a grade.
    FirstOnly,
}

pub(super) struct CheckedRunner<'a> {
    host: Host<'a>,
    /// A check that is not over by this time is given up. A win then stands, and a loss does not.
    pub deadline: Option<Duration>,
    checks: Checks,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    /// How many plain replays were requested together with their games.
    early_replays: u64,
    /// How many games took a shortcut, by their verdict.
    shortcut_games: BTreeMap<Verdict, u64>,
    /// The slowest turn of the warm wins that no other rule checked, since the count of wins last doubled.
    slowest_turn: Duration,
    /// A warm timeout has been excused already. A second one may well be the bot's own.
    has_excused_timeout: bool,
    shortcuts_are_off: bool,
    must_restart: bool,
    responses: Responses,
    inconsistency: Option<Inconsistency>,
    most_memory: Option<Record>,
    hangs: Hangs,
}

impl<'a> CheckedRunner<'a> {
    pub(super) fn new(host: Host<'a>, checks: Checks) -> Self {
        Self {
            host,
            deadline: None,
            checks,
            state: RefCell::default(),
        }
    }

    /// Does `work` with a host whose games are checked. If a shortcut turns out to change a game,
    /// the work is abandoned where it stands, and done again with plain starts.
    pub(super) async fn run<T>(&self, mut work: impl AsyncFnMut(Host<'_>) -> T) -> T {
        loop {
            let mut attempt = pin!(work(Host {
                runner: self,
                ..self.host
            }));
            let result = poll_fn(|context| match attempt.as_mut().poll(context) {
                Poll::Pending if self.state.borrow().must_restart => Poll::Ready(None),
                progress => progress.map(Some),
            });
            match result.await {
                Some(result) => return result,
                None => self.state.borrow_mut().must_restart = false,
            }
        }
    }

    /// The first proof that the bot is not deterministic.
    pub(super) fn inconsistency(&self) -> Option<Inconsistency> {
        self.state.borrow().inconsistency.clone()
    }

    pub(super) fn never_answers(&self) -> bool {
        self.state.borrow().hangs.never_answers()
    }

    /// The game in which the bot used the most memory, if the operating system tells.
    pub(super) fn game_with_most_memory(&self) -> Option<Record> {
        self.state.borrow().most_memory.clone()
    }

    /// If the bot is not deterministic, finds how often the command for this game shows its loss.
    pub(super) async fn measure_recurrence(&self, loss: &mut Record) -> Result<(), RunError> {
        let play = |_| self.host.play(loss.scenario(), Start::Plain, self.deadline);
        let varies = self.inconsistency().is_some();
        let (mut lost, mut tries) = (0, 0);
        for game in Vec::from_iter((0..RECURRENCE_TRIES).filter(|_| varies).map(play)) {
            match game.await {
                Err(RunError::Interrupted(_)) => break,
                again => lost += u32::from(again?.record.verdict == loss.verdict),
            }
            tries += 1;
        }
        loss.recurrence = (lost < tries).then_some(Recurrence { lost, tries });
        Ok(())
    }

    /// The host under this wrapper. Its games are neither checked nor counted.
    pub(super) fn unchecked(&self) -> Host<'a> {
        self.host
    }

    /// The quickest way to start the bot that is not known to change its games.
    pub(super) fn fastest_start(&self) -> Start {
        let state = self.state.borrow();
        if state.shortcuts_are_off || state.hangs.are_usual() {
            Start::Plain
        } else {
            Start::Fastest
        }
    }

    /// The first warm games are all checked. Requested at once, their slow replays run side by side.
    fn request_early_replay(&self, scenario: &Scenario) -> Option<Pending<'a, Played>> {
        let count = &mut self.state.borrow_mut().early_replays;
        if *count == FIRST_WINS_CHECKED
            || self.checks == Checks::FirstOnly
            || !self.host.runner.starts_warm()
        {
            return None;
        }
        *count += 1;
        Some(
            self.host
                .play(scenario.clone(), Start::Plain, self.deadline),
        )
    }

    /// Returns the game that counts, which may be a replay of `played`.
    async fn check(
        &self,
        scenario: Scenario,
        mut played: Played,
        mut early_replay: Option<Pending<'a, Played>>,
    ) -> Result<Played, RunError> {
        // This comes before the bot's responses are noted, since the timeout may not be one of them.
        let is_timeout = played.record.verdict == Verdict::Timeout;
        if is_timeout
            && played.shortcut == Some(Shortcut::WarmStart)
            && self.checks != Checks::FirstOnly
        {
            let replay = || {
                self.host
                    .play(scenario.clone(), Start::Plain, self.deadline)
            };
            let plain = early_replay.take().unwrap_or_else(replay).await?.record;
            played = self.compare(&scenario, played, plain).await?;
        }
        let difference = self.state.borrow_mut().responses.add(&played.record);
        let other_way = match played.shortcut {
            Some(shortcut) => {
                let is_due = self.is_due(&played.record, shortcut, difference.is_some());
                (is_due || early_replay.is_some()).then_some(Start::Plain)
            }
            // The earlier game that this one differs from may have taken a shortcut.
            None => (difference.is_some() && self.has_taken_shortcut()).then_some(Start::Fastest),
        };
        if let Some(start) = other_way {
            let again = (early_replay.filter(|_| start == Start::Plain))
                .unwrap_or_else(|| self.host.play(scenario.clone(), start, self.deadline));
            match again.await {
                Ok(again) if start == Start::Plain => {
                    played = self.compare(&scenario, played, again.record).await?;
                }
                Ok(again) => played = self.compare(&scenario, again, played.record).await?,
                Err(RunError::Interrupted(_))
                    if played.shortcut.is_none() || played.record.won() => {}
                Err(error) => return Err(error),
            }
        }
        let state = &mut *self.state.borrow_mut();
        let proofs = state.inconsistency.take().into_iter().chain(difference);
        state.inconsistency = proofs.min_by_key(|it| !it.is_in_answers());
        state.hangs.add(&played.record);
        let most = (state.most_memory.as_ref()).and_then(|game| game.peak_memory_mb);
        if played.shortcut != Some(Shortcut::WarmStart) && played.record.peak_memory_mb > most {
            state.most_memory = Some(played.record.clone());
        }
        Ok(played)
    }

    fn has_taken_shortcut(&self) -> bool {
        !self.state.borrow().shortcut_games.is_empty()
    }

    /// Counts a game that took a shortcut, and returns whether to play it from a plain start too.
    fn is_due(&self, record: &Record, shortcut: Shortcut, differs_from_earlier_game: bool) -> bool {
        let state = &mut *self.state.borrow_mut();
        let count = state.shortcut_games.entry(record.verdict).or_default();
        *count += 1;
        let count = *count;
        if self.checks == Checks::FirstOnly {
            return count == 1;
        }
        if record.won() && count.is_power_of_two() {
            // A busy machine may have made one turn very slow, and then no later one would be checked.
            state.slowest_turn = Duration::ZERO;
        }
        let is_among_first = match record.won() {
            true => count <= FIRST_WINS_CHECKED,
            false => {
                count <= FIRST_LOSSES_CHECKED
                    || self.checks == Checks::EveryLoss
                    || state.inconsistency.is_some()
            }
        };
        let is_warm_win = record.won() && shortcut == Shortcut::WarmStart;
        is_among_first
            || count.is_power_of_two()
            || (differs_from_earlier_game && state.inconsistency.is_none())
            // Only a plain start shows how much of the memory was the bot's own.
            || record.used_too_much_memory()
            || (is_warm_win && self.is_slowest_yet(record, &mut state.slowest_turn))
    }

    /// A warm runtime may be faster than a fresh one, so its slowest games are those that may time out.
    fn is_slowest_yet(&self, record: &Record, slowest: &mut Duration) -> bool {
        let Some(limit) = self.host.runner.turn_limit() else {
            return false;
        };
        let mut times = record.turns.iter().filter_map(|turn| turn.time);
        // The first turn has a higher limit, so its time is scaled down to that of the others.
        let scale = limit.div_duration_f64(limit.max(FIRST_TURN));
        let first = times.next().unwrap_or_default().mul_f64(scale);
        let time = times.fold(first, Duration::max);
        let is_slowest = time > (limit / QUICK_TURN_PARTS).max(*slowest);
        *slowest = time.max(*slowest);
        is_slowest
    }

    /// `fast` and `plain` are the same game, played in both ways. Returns the one that counts.
    async fn compare(
        &self,
        scenario: &Scenario,
        fast: Played,
        plain: Record,
    ) -> Result<Played, RunError> {
        let Some(difference) = Inconsistency::between(&fast.record, &plain) else {
            return Ok(Played::plain(plain));
        };
        let is_warm = fast.shortcut == Some(Shortcut::WarmStart);
        // A pause of the machine can hold back an answer, but not hide that the bot has none.
        let has_plain_answer = matches!(difference.responses[1], Response::Line(_));
        if is_warm
            && fast.record.verdict == Verdict::Timeout
            && has_plain_answer
            && !replace(&mut self.state.borrow_mut().has_excused_timeout, true)
        {
            return Ok(Played::plain(plain));
        }
        let mut other = None;
        if let (Some(shortcut), None) = (fast.shortcut, self.inconsistency()) {
            other = match self.find_other_ending(scenario, shortcut, &plain).await {
                Ok(None) => return self.restart_without(shortcut, &fast.record, &plain).await,
                // Nothing is proven either way, so neither the bot nor the shortcut is blamed.
                Err(RunError::Interrupted(_)) => return Ok(Played::plain(plain)),
                other => other?,
            };
        }
        let state = &mut *self.state.borrow_mut();
        state.inconsistency.get_or_insert(difference);
        // A warm loss never counts, so a loss that comes by chance needs plain starts to show it.
        state.shortcuts_are_off |= is_warm && fast.record.verdict != plain.verdict;
        // A game on a pipe had a fresh process too.
        let mut fresh = other.into_iter().chain((!is_warm).then_some(fast.record));
        let loss = fresh.find(|game| plain.won() && !game.won());
        Ok(Played::plain(loss.unwrap_or(plain)))
    }

    /// Plays the game again, for a sign that the bot itself varies: a plain start that differs from the first,
    /// or a game on a pipe that now agrees with it.
    async fn find_other_ending(
        &self,
        scenario: &Scenario,
        shortcut: Shortcut,
        first: &Record,
    ) -> Result<Option<Record>, RunError> {
        let play = |start| self.host.play(scenario.clone(), start, self.deadline);
        let differs = |game: &Record| Inconsistency::between(first, game).is_some();
        if shortcut == Shortcut::Pipe {
            let again = play(Start::Fastest).await?.record;
            if !differs(&again) {
                return Ok(Some(again));
            }
        }
        for game in [Start::Plain; PLAIN_STARTS_TO_BLAME].map(play) {
            let again = game.await?.record;
            if differs(&again) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    /// It never returns, since `run` abandons the work that waits for it.
    async fn restart_without<T>(
        &self,
        shortcut: Shortcut,
        by_shortcut: &Record,
        plain: &Record,
    ) -> T {
        (self.host.listener)(Event::ShortcutDropped {
            shortcut,
            by_shortcut,
            plain,
        });
        self.state.replace_with(|old| State {
            shortcuts_are_off: true,
            must_restart: true,
            most_memory: old.most_memory.take(),
            ..State::default()
        });
        pending().await
    }
}

impl Runner for CheckedRunner<'_> {
    fn play(&self, request: Request) -> Pending<'_, Played> {
        // A game with a line left out gives the bot other input, so it cannot be compared with any other.
        if request.scenario.omission.is_some() {
            return self.host.runner.play(request);
        }
        let Request {
            scenario, deadline, ..
        } = request;
        let start = match request.start {
            Start::Plain => Start::Plain,
            Start::Fastest => self.fastest_start(),
        };
        let game = self.host.play(scenario.clone(), start, deadline);
        let early_replay = match start {
            Start::Plain => None,
            Start::Fastest => self.request_early_replay(&scenario),
        };
        Box::pin(async move { self.check(scenario, game.await?, early_replay).await })
    }

    fn jobs(&self) -> usize {
        self.host.runner.jobs()
    }

    fn is_own_bot(&self) -> bool {
        self.host.runner.is_own_bot()
    }
}
