//! How one bot did in a comparison.

use std::cmp::Reverse;
use std::time::Duration;

use shared::Episode;

use crate::game::Record;
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::suite::{Suite, SuiteGame, SuiteReport};
use crate::run::verify::Chance;
use crate::run::{Host, RunError};

/// Records that come after this many bytes of stderr are kept without theirs.
const STDERR_KEPT: usize = 32 << 20;
const TIME_FOR_CHANCE: Duration = Duration::from_secs(60);

pub struct Results {
    /// What `test` would say of the same games.
    pub report: SuiteReport,
    /// In the suite's order, so that two bots' games pair up. It is empty unless they were asked for.
    pub records: Vec<Record>,
    /// On the hidden tests. `None` unless it has been measured.
    pub pass_chance: Option<f64>,
}

impl Results {
    /// `None` if the run was cancelled, since some of the games would make an unfair comparison.
    pub async fn play(
        suite: &Suite,
        host: Host<'_>,
        keep_records: bool,
    ) -> Result<Option<Self>, RunError> {
        let (mut records, mut stderr_bytes) = (Vec::new(), 0);
        let keep = |SuiteGame { index, record, .. }: SuiteGame| {
            // A game that is played again replaces the earlier one, and all after it.
            records.truncate(index as usize);
            records.extend(keep_records.then(|| record.clone()));
            for turn in records.last_mut().into_iter().flat_map(|it| &mut it.turns) {
                stderr_bytes += turn.stderr.len();
                if stderr_bytes > STDERR_KEPT && !turn.stderr.is_empty() {
                    turn.stderr = "[not kept]\n".to_owned();
                }
            }
            Ok::<_, RunError>(())
        };
        let report = SuiteReport::play(host, suite, keep).await?;
        Ok(host.cancel.check().is_ok().then_some(Self {
            report,
            records,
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
        if self.report.objections.fail_the_bot() {
            self.pass_chance = Some(0.0);
            return Ok(());
        }
        let runner = CheckedRunner::new(host, Checks::Sampled);
        let deadline = Some(host.clock.now() + TIME_FOR_CHANCE);
        let is_deterministic =
            || self.report.inconsistency.is_none() && runner.inconsistency().is_none();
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

    /// Greater is better: those that can be submitted first, then most wins, then fewest jumps.
    pub(super) fn merit(&self) -> (bool, u64, Reverse<u64>) {
        let (objections, totals) = (&self.report.objections, &self.report.totals);
        (
            !objections.fail_the_bot(),
            totals.won(),
            Reverse(totals.jumps()),
        )
    }
}
