//! Surveying many buildings, in the time that a person will wait.

use shared::Episode;

use super::bombs::Bombs;
use super::budget::{Budget, SearchState};
use super::loss::{Losses, confirm};
use super::plan::{Trial, plan};
use super::scheduler::Scheduler;
use super::shrink::shrink;
use super::survey::SurveyOptions;
use super::{BombsTried, Hunt, Loss, LossKind, LostVariant, Share, Stage, Survey, shares};
use crate::run::{Event, Host, RunError, Unit};

/// How many more buildings to visit after the first loss, in case there is a second bug.
const BUILDINGS_AFTER_A_LOSS: usize = 250;
/// How many bombs each variant with no jump to spare gets, once the bot has proved slow elsewhere.
const TIGHT_VARIANT_BOMBS: u64 = 150;

/// The work is counted in games, so the seed decides the result. Only a slow bot or a busy machine
/// runs out of time.
pub(super) async fn hunt(
    host: Host<'_>,
    episode: Episode,
    strict: bool,
    seed: u64,
    budget: Budget,
) -> Result<Hunt, RunError> {
    let trials = plan(episode, seed)?;
    let mut hunter = Hunter {
        host,
        seed,
        budget,
        hunt: Hunt {
            strict,
            ..Hunt::default()
        },
        losses: Losses::default(),
    };
    hunter.search(&trials).await?;
    if !hunter.has_failed() && !hunter.losses.is_empty() {
        hunter.resample_tight_variants(&trials).await?;
    }
    let (mut hunt, mut losses) = (hunter.hunt, hunter.losses);
    let small = trials.iter().filter(|trial| trial.stage == Stage::Small);
    let covered = small.take(hunt.stages[&Stage::Small].tried as usize);
    let covered: Vec<_> = covered.map(|trial| trial.game).collect();
    shrink(host, &mut losses, episode, &covered, seed, budget).await?;

    let step_deadline = || budget.step_deadline(host.clock.now());
    hunt.lost_variants
        .sort_by_key(|lost| lost.variant.to_string());
    let in_variants = hunt.lost_variants.iter_mut().map(|lost| &mut lost.loss);
    let shown = losses.iter_mut().chain(in_variants);
    confirm(host, shown, Some(step_deadline())).await?;

    shares::measure(host, &mut hunt, &mut losses, &trials, seed, step_deadline()).await?;
    hunt.losses = losses.sorted();
    Ok(hunt)
}

struct Hunter<'a> {
    host: Host<'a>,
    seed: u64,
    budget: Budget,
    hunt: Hunt,
    losses: Losses,
}

impl Hunter<'_> {
    async fn search(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        for trial in trials {
            self.hunt.stages.entry(trial.stage).or_default().planned += 1;
        }
        let buildings = trials.iter().map(|trial| (trial.game, trial.bombs.clone()));
        let mut surveys = Scheduler::new(self.host, buildings, SurveyOptions::for_hunt(self.seed));
        let mut first_lost = None;
        for (index, trial) in trials.iter().enumerate() {
            let is_too_far =
                |first| index > first + BUILDINGS_AFTER_A_LOSS || trial.stage == Stage::EveryBomb;
            if first_lost.is_some_and(is_too_far) {
                break;
            }
            let deadline = self.budget.search_deadline(SearchState {
                has_failed: first_lost.is_some(),
                has_fault: self.losses.has_fault(),
                has_finished_variants: self.hunt.has_finished_variants(),
                has_more_to_do: !self.losses.is_empty(),
            });
            let Some(mut survey) = surveys.next(Some(deadline)).await? else {
                break;
            };
            if trial.has_unfair_limit() {
                survey.losses.excuse_running_out();
            }
            let (is_complete, is_slow) = (survey.interruption.is_none(), !survey.losses.is_empty());
            let is_lost = self.add(trial, survey);
            let count = self.hunt.stages.entry(trial.stage).or_default();
            count.tried += u32::from(is_complete || is_lost);
            count.lost += u32::from(is_lost);
            count.slow += u32::from(is_complete && is_slow && !is_lost);
            first_lost = first_lost.or(is_lost.then_some(index));
            self.host
                .show_progress(index as u64 + 1, trials.len() as u64, Unit::Buildings);
        }
        self.hunt.interruption = surveys.interruption;
        self.hunt.search_time = self.host.clock.now() - self.budget.started;
        Ok(())
    }

    /// A bot that wastes a jump now and then could pass a variant's small sample by luck.
    async fn resample_tight_variants(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        let is_tight = |trial: &&Trial| {
            trial.stage == Stage::Variants
                && trial.is_at_judges_limit()
                && trial.game.jumps() <= trial.game.default_jumps()
        };
        let tight: Vec<_> = trials.iter().filter(is_tight).collect();
        let buildings = tight.iter().map(|trial| {
            (
                trial.game,
                Bombs::all_or_sample(trial.game, TIGHT_VARIANT_BOMBS, TIGHT_VARIANT_BOMBS),
            )
        });
        let mut surveys = Scheduler::new(self.host, buildings, SurveyOptions::for_hunt(self.seed));
        let deadline = self.budget.step_deadline(self.host.clock.now());
        for trial in tight {
            let Some(survey) = surveys.next(Some(deadline)).await? else {
                break;
            };
            let is_lost = self.add(trial, survey);
            self.hunt.stages.entry(trial.stage).or_default().lost += u32::from(is_lost);
        }
        Ok(())
    }

    /// Returns whether the survey fails the bot. If so, and the trial is a variant, it is listed.
    fn add(&mut self, trial: &Trial, survey: Survey) -> bool {
        self.hunt.tally.add(&survey.tally);
        self.hunt.games += survey.games;
        let choice = if survey.tally.bombs() == trial.game.bomb_count() {
            BombsTried::All
        } else {
            BombsTried::Chosen
        };
        self.losses.add_all(&survey.losses);

        let at_judges_limit = trial.is_at_judges_limit();
        let fails =
            |loss: &Loss| self.hunt.strict || at_judges_limit || loss.kind() != LossKind::Slow;
        let Some(mut loss) = survey.losses.sorted().into_iter().find(fails) else {
            return false;
        };
        if !self.has_failed() {
            (self.host.listener)(Event::FirstLoss {
                record: &loss.record,
                games: self.hunt.games,
            });
        }
        if let Some(variant) = trial.variant.clone() {
            loss.record.name = Some(variant.to_string());
            self.hunt.lost_variants.push(LostVariant {
                variant,
                loss,
                share: Share::of(&survey, choice),
                survey,
                at_judges_limit,
            });
        }
        true
    }

    fn has_failed(&self) -> bool {
        self.hunt.stages.values().any(|count| count.lost > 0)
    }
}
