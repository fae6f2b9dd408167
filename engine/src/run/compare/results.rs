//! How one bot did in each game of a suite.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use shared::Episode;

use crate::diagnosis::Diagnosis;
use crate::format::{TestOrigin, built_in};
use crate::game::{Bomb, Game, Record, Verdict};
use crate::review::{CauseTotals, Review};
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::inspector;
use crate::run::suite::{EndedGame, Suite, Totals, play_in_order};
use crate::run::verify::Chance;
use crate::run::{Host, Inconsistency, Objections, RunError};

/// Records that come after this many bytes of stderr are kept without theirs.
const STDERR_KEPT: usize = 32 << 20;
const TIME_FOR_CHANCE: Duration = Duration::from_secs(60);

pub struct Results {
    /// In the suite's order, so that two bots' games pair up.
    pub games: Vec<GameResult>,
    pub totals: Totals,
    pub inconsistency: Option<Inconsistency>,
    /// `None` if no game was lost.
    pub main_loss: Option<MainLoss>,
    /// The first of the won games that took the most jumps.
    pub longest_win: Option<Record>,
    /// How many of the judge's tests were won, and how many played. `None` if an option changed one.
    pub judges_tests: Option<(u64, u64)>,
    pub objections: Objections,
    /// On the hidden tests. `None` unless it has been measured.
    pub pass_chance: Option<f64>,
}

/// The losses with the verdict that is most common.
pub struct MainLoss {
    pub games: u64,
    pub first: Record,
    /// The causes of the first few of these losses.
    pub causes: CauseTotals,
    pub diagnoses: Vec<Diagnosis>,
}

/// One game.
#[derive(Clone)]
pub struct GameResult {
    pub game: Game,
    pub bomb: Bomb,
    pub verdict: Verdict,
    pub jumps: u32,
    /// Only if records were asked for.
    pub record: Option<Box<Record>>,
}

/// What is kept of the games so far.
#[derive(Clone, Default)]
struct Kept {
    games: Vec<GameResult>,
    losses: BTreeMap<Verdict, Vec<Record>>,
    longest_win: Option<Record>,
    stderr_bytes: usize,
}

impl Kept {
    fn add(&mut self, record: Record, keep_record: bool) {
        if !record.won() {
            let kept = self.losses.entry(record.verdict).or_default();
            kept.extend((kept.len() < CauseTotals::MAX_GAMES).then(|| record.clone()));
        } else if Some(record.jumps_used()) > self.longest_win.as_ref().map(Record::jumps_used) {
            self.longest_win = Some(record.clone());
        }
        let result = GameResult {
            game: record.game,
            bomb: record.bomb,
            verdict: record.verdict,
            jumps: record.jumps_used(),
            record: keep_record.then(|| Box::new(self.with_stderr_that_fits(record))),
        };
        self.games.push(result);
    }

    fn with_stderr_that_fits(&mut self, mut record: Record) -> Record {
        for turn in &mut record.turns {
            match self.stderr_bytes + turn.stderr.len() {
                bytes @ ..=STDERR_KEPT => self.stderr_bytes = bytes,
                _ => turn.stderr = "[not kept]\n".to_owned(),
            }
        }
        record.turns.shrink_to_fit();
        record
    }
}

impl GameResult {
    pub fn won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    pub fn is_evasive(&self) -> bool {
        matches!(self.bomb, Bomb::Evasive(_))
    }
}

impl Results {
    /// `None` if the run was cancelled, since some of the games would make an unfair comparison.
    pub async fn play(
        suite: &Suite,
        host: Host<'_>,
        keep_records: bool,
    ) -> Result<Option<Self>, RunError> {
        let runner = CheckedRunner::new(host, Checks::EveryLoss);
        let add_game = |kept: &mut Kept, game: EndedGame| {
            kept.add(game.record, keep_records);
            Ok::<_, RunError>(())
        };
        let (totals, kept) = play_in_order(&runner, suite, add_game).await?;
        if host.cancel.check().is_err() {
            return Ok(None);
        }
        let judges_tests = totals.tests.get(&TestOrigin::Judge).copied();
        let is_changed = changes_a_test(suite)?;
        Ok(Some(Self {
            games: kept.games,
            longest_win: kept.longest_win,
            judges_tests: judges_tests.filter(|_| !is_changed),
            main_loss: MainLoss::of(&runner, &totals, &kept.losses).await,
            objections: Objections::of(host.runner, totals.peak_memory_mb),
            totals,
            inconsistency: runner.inconsistency(),
            pass_chance: None,
        }))
    }

    /// As a hunt does. A bot that is too slow for that keeps `None`.
    pub async fn measure_chance(
        &mut self,
        host: Host<'_>,
        episode: Episode,
        seed: u64,
    ) -> Result<(), RunError> {
        if self.objections.fail_the_bot() {
            self.pass_chance = Some(0.0);
            return Ok(());
        }
        let runner = CheckedRunner::new(host, Checks::Sampled);
        let deadline = Some(host.clock.now() + TIME_FOR_CHANCE);
        let is_deterministic = || self.inconsistency.is_none() && runner.inconsistency().is_none();
        let measured = runner.run(async |host| {
            let mut chance = Chance::new(episode)?;
            (chance.measure(host, seed, deadline, &is_deterministic, |_| {})).await?;
            Ok(chance.value())
        });
        self.pass_chance = match measured.await {
            Err(RunError::Interrupted(_)) => None,
            result => result?,
        };
        Ok(())
    }

    /// Over the games that were won.
    pub fn mean_jumps(&self) -> Option<f64> {
        let (won, Reverse(jumps)) = self.score();
        (won > 0).then(|| jumps as f64 / won as f64)
    }

    /// Of the games that were won.
    pub fn worst_jumps(&self) -> Option<u32> {
        self.games
            .iter()
            .filter(|game| game.won())
            .map(|game| game.jumps)
            .max()
    }

    /// Greater is better.
    pub(super) fn score(&self) -> (u64, Reverse<u64>) {
        (
            self.totals.won(),
            Reverse(self.totals.wins.values().map(|wins| wins.jumps).sum()),
        )
    }
}

impl MainLoss {
    async fn of(
        runner: &CheckedRunner<'_>,
        totals: &Totals,
        losses: &BTreeMap<Verdict, Vec<Record>>,
    ) -> Option<Self> {
        let counted = losses
            .iter()
            .map(|(verdict, records)| (totals.verdicts[verdict], records));
        let (games, records) = counted.min_by_key(|&(games, _)| Reverse(games))?;
        let mut causes = CauseTotals::default();
        let diagnoses = inspector::diagnose(runner, &Vec::from_iter(records)).await;
        for record in records {
            causes.add(&Review::of(record));
        }
        Some(Self {
            games,
            first: records.first()?.clone(),
            causes,
            diagnoses,
        })
    }
}

/// An option such as `--jumps` makes a test the judge's in name only.
fn changes_a_test(suite: &Suite) -> Result<bool, RunError> {
    for (index, name) in (0..).zip(suite.names()) {
        for test in
            built_in(name).filter(|test| test.name == name && TestOrigin::of(name).is_some())
        {
            let (set, played) = (test.draft()?.resolve(0, 0)?, suite.scenario(index)?);
            if (set.game(), set.fixed_bomb()) != (played.game(), played.fixed_bomb()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
