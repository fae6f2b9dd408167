//! Surveying many buildings, in the time that a person will wait.

use shared::Episode;

use super::bombs::Bombs;
use super::budget::SearchState;
use super::loss::{Losses, confirm_all};
use super::plan::{Trial, plan};
use super::shrink::shrink;
use super::survey::{SurveyOptions, Surveys};
use super::{
    BombsTried, Budget, Hunt, Loss, LossKind, LostVariant, Share, Stage, Survey, maps, shares,
};
use crate::game::Record;
use crate::run::session::Session;
use crate::run::{Event, Host, RunError, Unit};

/// How many more buildings to visit after the first loss, in case there is a second bug.
const AFTER_A_LOSS: usize = 250;
/// How many bombs each tight variant gets when the bot has proved slow elsewhere.
const CLOSER_LOOK: u64 = 150;

#[derive(Clone, Copy)]
pub struct HuntOptions {
    pub episode: Episode,
    pub seed: u64,
    pub budget: Budget,
    pub strict: bool,
    pub draw_maps: bool,
}

/// The work is counted, so the seed decides the result. Only a slow bot or a busy machine runs
/// out of time.
pub async fn hunt(host: Host<'_>, options: HuntOptions) -> Result<Hunt, RunError> {
    let trials = plan(options.episode, options.seed)?;
    let mut session = Session::new(host);
    let mut plain_game = None;
    loop {
        session.check_deadline = Some(options.budget.end);
        let hunt = Hunt {
            strict: options.strict,
            ..Hunt::default()
        };
        let hunter = Hunter {
            session: &mut session,
            options,
            hunt,
            losses: Losses::default(),
        };
        match hunter.run(&trials, plain_game.take()).await {
            Err(RunError::ShortcutDropped(plain)) => plain_game = Some(*plain),
            result => return result,
        }
    }
}

struct Hunter<'s, 'a> {
    session: &'s mut Session<'a>,
    options: HuntOptions,
    hunt: Hunt,
    losses: Losses,
}

impl Hunter<'_, '_> {
    /// `plain_game` is from before a shortcut was dropped. If it was lost, that still counts.
    async fn run(mut self, trials: &[Trial], plain_game: Option<Record>) -> Result<Hunt, RunError> {
        self.search(trials).await?;
        if let Some(loss) = plain_game.and_then(Loss::without_overtime) {
            let trial = trials.iter().find(|trial| trial.game == loss.record.game);
            let share = Share {
                lost: 1,
                tried: 1,
                choice: BombsTried::Chosen,
            };
            if let Some(trial) = trial.filter(|_| self.hunt.lost_variants.is_empty()) {
                self.add_lost_variant(trial, vec![loss.clone()], share);
            }
            self.losses.add_if_new(loss);
        }
        if !self.has_failed() && !self.losses.is_empty() {
            self.look_closer_at_tight_variants(trials).await?;
        }
        let Self {
            session,
            options,
            mut hunt,
            mut losses,
        } = self;
        let small_tried = hunt.stages[&Stage::Small].tried as usize;
        shrink(session, &mut losses, small_tried, options).await?;

        session.check_deadline = Some(options.budget.step_deadline(session.now()));
        losses = confirm_all(session, losses).await?;
        hunt.lost_variants
            .sort_by_key(|lost| lost.variant.to_string());
        for lost in hunt
            .lost_variants
            .iter_mut()
            .filter(|lost| lost.loss.is_by_shortcut())
        {
            lost.loss = lost.loss.clone().confirm(session).await?;
        }
        session.check_deadline = Some(options.budget.end);

        shares::measure(session, &mut hunt, &mut losses, trials, options).await?;
        hunt.losses = losses.sorted();
        if options.draw_maps {
            hunt.maps = maps::draw(session, &hunt, options).await?;
            hunt.maps
                .iter()
                .for_each(|map| losses.add_new_kinds(&map.losses));
            hunt.losses = losses.sorted();
        }
        hunt.inconsistency = hunt.inconsistency.or(session.inconsistency.take());
        Ok(hunt)
    }

    async fn search(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        for trial in trials {
            self.hunt.stages.entry(trial.stage).or_default().planned += 1;
        }
        let buildings = trials.iter().map(|trial| (trial.game, trial.bombs.clone()));
        let mut surveys = Surveys::new(buildings, SurveyOptions::for_hunt(self.options.seed));
        let mut first_lost = None;
        for (index, trial) in trials.iter().enumerate() {
            if first_lost.is_some_and(|first| index > first + AFTER_A_LOSS) {
                break;
            }
            let deadline = self.options.budget.search_deadline(SearchState {
                has_failed: first_lost.is_some(),
                has_finished_variants: self.hunt.has_finished_variants(),
                has_more_to_do: self.options.draw_maps || !self.losses.is_empty(),
            });
            let Some(survey) = surveys.next(self.session, Some(deadline)).await? else {
                break;
            };
            let (is_whole, is_slow) = (survey.interruption.is_none(), survey.lost() > 0);
            let is_lost = self.add(trial, survey);
            let count = self.hunt.stages.entry(trial.stage).or_default();
            count.tried += u32::from(is_whole || is_lost);
            count.lost += u32::from(is_lost);
            count.slow += u32::from(is_whole && is_slow && !is_lost);
            first_lost = first_lost.or(is_lost.then_some(index));
            self.session
                .show_progress(index as u64 + 1, trials.len() as u64, Unit::Buildings);
        }
        self.hunt.interruption = surveys.interruption;
        Ok(())
    }

    /// A bot that wastes a jump now and then could pass a variant's small sample by luck.
    async fn look_closer_at_tight_variants(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        let is_tight = |trial: &&Trial| {
            trial.stage == Stage::Variants
                && trial.is_at_judges_limit()
                && trial.game.jumps() <= trial.game.default_jumps()
        };
        let tight: Vec<_> = trials.iter().filter(is_tight).collect();
        let buildings = tight.iter().map(|trial| {
            (
                trial.game,
                Bombs::all_or_sample(trial.game, CLOSER_LOOK, CLOSER_LOOK),
            )
        });
        let mut surveys = Surveys::new(buildings, SurveyOptions::for_hunt(self.options.seed));
        let deadline = self.options.budget.step_deadline(self.session.now());
        for trial in tight {
            let Some(survey) = surveys.next(self.session, Some(deadline)).await? else {
                break;
            };
            let is_lost = self.add(trial, survey);
            self.hunt.stages.entry(trial.stage).or_default().lost += u32::from(is_lost);
        }
        Ok(())
    }

    /// Returns whether the survey fails the bot.
    fn add(&mut self, trial: &Trial, survey: Survey) -> bool {
        self.hunt.tally.add(&survey.tally);
        self.hunt.games += survey.games;
        let choice = if survey.tally.bombs() == trial.game.bomb_count() {
            BombsTried::All
        } else {
            BombsTried::Chosen
        };
        let share = Share {
            lost: survey.lost(),
            tried: survey.tally.bombs(),
            choice,
        };
        self.hunt.inconsistency = self.hunt.inconsistency.take().or(survey.inconsistency);
        let losses = survey.losses.sorted();
        losses.iter().for_each(|loss| self.losses.add(loss.clone()));
        self.add_lost_variant(trial, losses, share)
    }

    /// Returns whether any of `losses` fails the bot. If so, and the trial is a variant, it is listed.
    fn add_lost_variant(&mut self, trial: &Trial, losses: Vec<Loss>, share: Share) -> bool {
        let at_judges_limit = trial.is_at_judges_limit();
        let fails =
            |loss: &Loss| self.options.strict || at_judges_limit || loss.kind() != LossKind::Slow;
        let Some(mut loss) = losses.into_iter().find(fails) else {
            return false;
        };
        if !self.has_failed() {
            (self.session.host.listener)(Event::FirstLoss(&loss.record));
        }
        if let Some(variant) = trial.variant.clone() {
            loss.record.name = Some(variant.to_string());
            self.hunt.lost_variants.push(LostVariant {
                variant,
                loss,
                share,
                at_judges_limit,
            });
        }
        true
    }

    fn has_failed(&self) -> bool {
        self.hunt.stages.values().any(|count| count.lost > 0)
    }
}
