//! One run's use of the runner: asking for games, and making sure that no shortcut changes one.
//!
//! Some games that a shortcut gave are played again from a plain start. If the two differ, both
//! ways are played a few more times:
//!
//! ```text
//!     the shortcut's game recurs every time with it,
//!     and never without it  ──────────────────────────>  drop the shortcut, and all that it gave
//!     anything else  ─────────────────────────────────>  the bot is not deterministic; a loss counts
//! ```

use std::collections::BTreeMap;
use std::time::Duration;

use super::{
    Event, Host, Inconsistency, Interruption, Pending, Played, Request, RunError, Shortcut, Start,
    Unit,
};
use crate::game::{Record, Scenario, Verdict};

/// The first so many wins are all checked. A bot that loses in every other process, as one that
/// depends on string-hash order may, slips through once in 4,096 runs.
const WINS_CHECKED: u64 = 12;
const LOSSES_CHECKED: u64 = 4;
/// More games each way. Chance alone blames the shortcut at most once in 4,096 differences.
const MORE_ROUNDS: usize = 5;

pub(super) struct Session<'a> {
    pub host: Host<'a>,
    /// The first proof that the bot is not deterministic.
    pub inconsistency: Option<Inconsistency>,
    /// A check that is not over by then is given up, and the game stands.
    pub check_deadline: Option<Duration>,
    start: Start,
    /// How many games of each verdict a shortcut has given.
    shortcut_games: BTreeMap<Verdict, u64>,
}

impl<'a> Session<'a> {
    pub(super) fn new(host: Host<'a>) -> Self {
        Self {
            host,
            inconsistency: None,
            check_deadline: None,
            start: Start::Fastest,
            shortcut_games: BTreeMap::new(),
        }
    }

    pub(super) fn play(
        &self,
        scenario: Scenario,
        deadline: Option<Duration>,
    ) -> Pending<'a, Played> {
        self.host.runner.play(Request {
            scenario,
            start: self.start,
            deadline,
        })
    }

    pub(super) fn play_plain(&self, scenario: Scenario) -> Pending<'a, Played> {
        self.host.runner.play(Request {
            scenario,
            start: Start::Plain,
            deadline: self.check_deadline,
        })
    }

    /// Checks the first games of each verdict that a shortcut gives, then the 16th, the 32nd, and so on.
    /// Also any that used too much memory, since only a plain start shows how much was the bot's.
    pub(super) async fn spot_check(&mut self, played: Played) -> Result<Played, RunError> {
        if played.shortcut.is_none() {
            return Ok(played);
        }
        let count = self
            .shortcut_games
            .entry(played.record.verdict)
            .or_default();
        *count += 1;
        let all_up_to = if played.record.won() {
            WINS_CHECKED
        } else {
            LOSSES_CHECKED
        };
        if *count <= all_up_to || count.is_power_of_two() || played.record.used_too_much_memory() {
            self.check(played).await
        } else {
            Ok(played)
        }
    }

    /// Plays the game again from a plain start, and returns the one that counts.
    pub(super) async fn check(&mut self, played: Played) -> Result<Played, RunError> {
        match self.play_plain(played.record.scenario()).await {
            Ok(plain) => self.compare(played, plain.record).await,
            Err(RunError::Interrupted(_)) => Ok(played),
            Err(error) => Err(error),
        }
    }

    /// `first` and `plain` are the same game, played twice.
    pub(super) async fn compare(
        &mut self,
        first: Played,
        mut plain: Record,
    ) -> Result<Played, RunError> {
        let Some(difference) = Inconsistency::between(&first.record, &plain) else {
            plain.bomb = first.record.bomb;
            return Ok(Played::plain(plain));
        };
        let is_news = self.inconsistency.is_none() || first.record.verdict != plain.verdict;
        let mut games = Repeats {
            fast: vec![first.record],
            plain: vec![plain],
        };
        if let Some(shortcut) = first.shortcut.filter(|_| is_news) {
            match self.blames_shortcut(&mut games).await {
                Ok(true) => return Err(self.drop_shortcut(shortcut, games)),
                Ok(false) => {}
                // Nothing is proven either way, so the loss stands but nobody is blamed.
                Err(RunError::Interrupted(_)) => return Ok(Played::plain(games.into_worst())),
                Err(error) => return Err(error),
            }
        }
        self.inconsistency.get_or_insert(difference);
        Ok(Played::plain(games.into_worst()))
    }

    async fn blames_shortcut(&self, games: &mut Repeats) -> Result<bool, RunError> {
        let scenario = games.fast[0].scenario();
        for _ in 0..MORE_ROUNDS {
            let (fast, plain) = (
                self.play(scenario.clone(), self.check_deadline),
                self.play_plain(scenario.clone()),
            );
            games.fast.push(fast.await?.record);
            games.plain.push(plain.await?.record);
            if !games.differ_by_start_alone() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn drop_shortcut(&mut self, shortcut: Shortcut, mut games: Repeats) -> RunError {
        self.start = Start::Plain;
        self.inconsistency = None;
        let by_shortcut = games.fast.swap_remove(0);
        games.fast.clear();
        let plain = games.into_worst();
        (self.host.listener)(Event::ShortcutDropped {
            shortcut,
            by_shortcut: &by_shortcut,
            plain: &plain,
        });
        RunError::ShortcutDropped(Box::new(plain))
    }

    /// Fails once the run is cancelled, or the deadline has come.
    pub(super) fn may_go_on(&self, deadline: Option<Duration>) -> Result<(), Interruption> {
        self.host.cancel.check()?;
        if deadline.is_some_and(|deadline| self.now() >= deadline) {
            return Err(Interruption::OutOfTime);
        }
        Ok(())
    }

    pub(super) fn now(&self) -> Duration {
        self.host.clock.now()
    }

    /// How many games to ask for ahead, so that the runner is never idle.
    pub(super) fn queue_length(&self) -> usize {
        self.host.runner.jobs() * 8
    }

    pub(super) fn show_progress(&self, done: u64, total: u64, unit: Unit) {
        (self.host.listener)(Event::Progress { done, total, unit });
    }
}

/// One game, played several times in each way. The first two differ.
struct Repeats {
    fast: Vec<Record>,
    plain: Vec<Record>,
}

impl Repeats {
    fn differ_by_start_alone(&self) -> bool {
        let first = &self.fast[0];
        // A bot that jumps at random never repeats a game, so where verdicts differ, they decide.
        let recurs = |game: &Record| match self.plain[0].verdict {
            verdict if verdict == first.verdict => Inconsistency::between(first, game).is_none(),
            _ => game.verdict == first.verdict,
        };
        self.fast.iter().all(recurs) && !self.plain.iter().any(recurs)
    }

    /// The first loss, or else the first game: only that one had the bomb that was asked for.
    fn into_worst(self) -> Record {
        let games = self.fast.into_iter().chain(self.plain);
        games
            .min_by_key(Record::won)
            .expect("there is always a plain game")
    }
}
