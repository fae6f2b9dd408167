//! Surveying many buildings, in the time that a person will wait.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use shared::Episode;

use super::loss::{Counterexample, Loss, Losses, confirm_all};
use super::plan::{Stage, Trial, plan};
use super::shrink::shrink;
use super::{Survey, Surveyor, Tally};
use crate::{parallel, stop};

/// How many more buildings to visit after the first loss, in case there is a second bug.
const AFTER_A_LOSS: usize = 250;

#[derive(Default)]
pub(crate) struct Hunt {
    pub stages: BTreeMap<Stage, Progress>,
    pub tally: Tally,
    pub games: u64,
    pub wavering: Option<String>,
    losses: Losses,
    /// The judge's tests and their variants that were lost.
    named_losses: Vec<Loss>,
}

/// Counts of buildings, each with one start.
#[derive(Default)]
pub(crate) struct Progress {
    pub planned: u32,
    pub tried: u32,
    pub lost: u32,
}

impl Hunt {
    /// The work is counted, so a seed decides the result. Only a slow bot or a busy machine
    /// meets the `budget`, of which an eighth is left to a hunt that has found a loss.
    pub(crate) fn run(surveyor: &Surveyor, episode: Episode, budget: Duration) -> Result<Self> {
        let (mut hunt, started) = (Self::default(), Instant::now());
        let trials = plan(episode, surveyor.seed)?;
        for trial in &trials {
            hunt.stages.entry(trial.stage).or_default().planned += 1;
        }
        surveyor.progress.set_length(trials.len() as u64);
        // The threads take a building each.
        let until = |deadline| Surveyor {
            jobs: 1,
            draw_map: false,
            deadline: Some(deadline),
            progress: ProgressBar::hidden(),
            ..surveyor.clone()
        };
        let first_lost = AtomicUsize::new(usize::MAX);
        let wanted =
            |index: usize| index.saturating_sub(AFTER_A_LOSS) <= first_lost.load(Ordering::Relaxed);
        let deadline = || match first_lost.load(Ordering::Relaxed) {
            usize::MAX => started + budget,
            _ => started + budget / 8,
        };
        let in_time = || stop::check().is_ok() && Instant::now() < deadline();
        let due = trials
            .into_iter()
            .enumerate()
            .take_while(|(index, _)| wanted(*index) && in_time());
        let visit = |(index, trial): (usize, Trial)| {
            let survey = until(deadline()).survey(trial.game, &trial.bombs)?;
            if survey.lost() > 0 {
                first_lost.fetch_min(index, Ordering::Relaxed);
            }
            Ok((index, trial, survey))
        };
        parallel::ordered(surveyor.jobs, due, visit, |(index, trial, survey)| {
            if wanted(index) {
                hunt.add(trial, survey);
            }
            surveyor.progress.inc(1);
            Ok(())
        })?;

        let (quick, thorough) = (
            until(Instant::now() + budget / 8),
            until(Instant::now() + budget / 20),
        );
        let shrink = |loss| shrink(&quick, &thorough, loss);
        parallel::ordered(
            surveyor.jobs,
            hunt.losses.sorted().into_iter(),
            shrink,
            |loss| {
                hunt.losses.offer(loss);
                Ok(())
            },
        )?;
        Ok(hunt)
    }

    fn add(&mut self, trial: Trial, survey: Survey) {
        let progress = self.stages.entry(trial.stage).or_default();
        let whole = survey.tally.bombs() == trial.bombs.count(trial.game);
        progress.tried += u32::from(whole || survey.lost() > 0);
        progress.lost += u32::from(survey.lost() > 0);
        self.tally.add(&survey.tally);
        self.games += survey.games;
        self.wavering = self.wavering.take().or(survey.wavering);
        let losses = survey.losses.sorted();
        if let (Some(mut loss), Some(name)) = (losses.first().cloned(), trial.name) {
            loss.played.record.name = Some(name);
            self.named_losses.push(loss);
        }
        losses.into_iter().for_each(|loss| self.losses.offer(loss));
    }

    pub(crate) fn any_lost(&self) -> bool {
        self.stages.values().any(|progress| progress.lost > 0)
    }

    /// The smallest loss of each kind, then the lost tests and variants; `None` if forking has
    /// misled us.
    pub(crate) fn counterexamples(
        &self,
        surveyor: &Surveyor,
    ) -> Result<Option<[Vec<Counterexample>; 2]>> {
        let smallest = confirm_all(self.losses.sorted(), surveyor)?;
        let mut named = self.named_losses.clone();
        named.sort_by(|a, b| a.played.record.name.cmp(&b.played.record.name));
        let named = confirm_all(named, surveyor)?;
        Ok(smallest.zip(named).map(Into::into))
    }
}
