//! Surveying many buildings, in the time that a person will wait.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use shared::Episode;

use super::loss::{Counterexample, Loss, Losses, confirm_all};
use super::plan::{Stage, Trial, plan};
use super::shrink::shrink;
use super::{Surveyor, Tally};
use crate::{parallel, stop};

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
    /// Ends with its plan or with `budget`. A tenth of the budget is enough once a game is lost,
    /// and shrinking gets a fifteenth.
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
        let any_lost = AtomicBool::new(false);
        let deadline = || {
            started
                + if any_lost.load(Ordering::Relaxed) {
                    budget / 10
                } else {
                    budget
                }
        };
        let due = trials
            .into_iter()
            .take_while(|_| stop::check().is_ok() && Instant::now() < deadline());
        let visit = |trial: Trial| {
            let survey = until(deadline()).survey(trial.game, &trial.bombs)?;
            any_lost.fetch_or(survey.lost() > 0, Ordering::Relaxed);
            Ok((trial, survey))
        };
        parallel::ordered(surveyor.jobs, due, visit, |(trial, survey)| {
            let progress = hunt.stages.entry(trial.stage).or_default();
            let whole = survey.tally.bombs() == trial.bombs.count(trial.game);
            progress.tried += u32::from(whole || survey.lost() > 0);
            progress.lost += u32::from(survey.lost() > 0);
            hunt.tally.add(&survey.tally);
            hunt.games += survey.games;
            hunt.wavering = hunt.wavering.take().or(survey.wavering);
            let losses = survey.losses.sorted();
            if let (Some(mut loss), Some(name)) = (losses.first().cloned(), trial.name) {
                loss.played.record.name = Some(name);
                hunt.named_losses.push(loss);
            }
            losses.into_iter().for_each(|loss| hunt.losses.offer(loss));
            surveyor.progress.inc(1);
            Ok(())
        })?;

        let shrinker = until(Instant::now() + budget / 15);
        let losses = hunt.losses.sorted().into_iter();
        parallel::ordered(
            surveyor.jobs,
            losses,
            |loss| shrink(&shrinker, loss),
            |loss| {
                hunt.losses.offer(loss);
                Ok(())
            },
        )?;
        Ok(hunt)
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
        let named = confirm_all(self.named_losses.clone(), surveyor)?;
        Ok(smallest.zip(named).map(Into::into))
    }
}
