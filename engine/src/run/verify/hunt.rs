//! Surveying many buildings, in the time that a person will wait.

use std::collections::BTreeMap;

use shared::{Episode, Grid, Point};

use super::bombs::Bombs;
use super::loss::{Losses, confirm_all};
use super::plan::{Trial, plan};
use super::shrink::shrink;
use super::survey::{SurveyOptions, Surveys, survey};
use super::{Budget, Inconsistency, Loss, Stage, Survey, Tally, Variant};
use crate::game::Game;
use crate::run::session::Session;
use crate::run::{Host, Interruption, RunError, Unit};

/// How many more buildings to visit after the first loss, in case there is a second bug.
const AFTER_A_LOSS: usize = 250;
/// The most bombs that a map shows.
const MAP_BOMBS: u64 = 1000;

#[derive(Clone, Copy)]
pub struct HuntOptions {
    pub episode: Episode,
    pub seed: u64,
    pub budget: Budget,
    pub draw_maps: bool,
}

#[derive(Default)]
pub struct Hunt {
    pub stages: BTreeMap<Stage, StageCount>,
    pub tally: Tally,
    pub games: u64,
    pub inconsistency: Option<Inconsistency>,
    pub interruption: Option<Interruption>,
    /// The smallest loss of each kind, smallest first.
    pub counterexamples: Vec<Loss>,
    pub lost_variants: Vec<LostVariant>,
    pub maps: Vec<Survey>,
}

/// Counts of buildings, each with one start.
#[derive(Default)]
pub struct StageCount {
    pub planned: u32,
    pub tried: u32,
    pub lost: u32,
}

/// One of the judge's tests or a near variant, and the smallest loss in it.
pub struct LostVariant {
    pub variant: Variant,
    pub loss: Loss,
}

/// The work is counted, so the seed decides the result. Only a slow bot or a busy machine runs
/// out of time.
pub async fn hunt(host: Host<'_>, options: HuntOptions) -> Result<Hunt, RunError> {
    let mut session = Session::new(host);
    loop {
        match Hunt::run(&mut session, options).await {
            Err(RunError::ShortcutDropped) => {}
            result => return result,
        }
    }
}

impl Hunt {
    async fn run(session: &mut Session<'_>, options: HuntOptions) -> Result<Self, RunError> {
        let mut hunt = Self::default();
        let found = hunt.search(session, options).await?;
        let smallest = shrink(session, found, options).await?;
        hunt.counterexamples = confirm_all(session, smallest.sorted()).await?;
        hunt.lost_variants
            .sort_by_key(|lost| lost.variant.to_string());
        for lost in &mut hunt.lost_variants {
            lost.loss = lost.loss.clone().confirm(session).await?;
        }
        if options.draw_maps {
            hunt.draw_maps(session, options).await?;
        }
        Ok(hunt)
    }

    async fn search(
        &mut self,
        session: &mut Session<'_>,
        options: HuntOptions,
    ) -> Result<Losses, RunError> {
        let trials = plan(options.episode, options.seed)?;
        for trial in &trials {
            self.stages.entry(trial.stage).or_default().planned += 1;
        }
        let buildings = trials.iter().map(|trial| (trial.game, trial.bombs.clone()));
        let mut surveys = Surveys::new(buildings, SurveyOptions::for_hunt(options.seed));
        let (mut losses, mut first_lost) = (Losses::default(), None);
        for (index, trial) in trials.iter().enumerate() {
            if first_lost.is_some_and(|first| index > first + AFTER_A_LOSS) {
                break;
            }
            let deadline = options
                .budget
                .search_deadline(first_lost.is_some(), options.draw_maps);
            let Some(survey) = surveys.next(session, Some(deadline)).await? else {
                break;
            };
            if survey.lost() > 0 {
                first_lost.get_or_insert(index);
            }
            self.add(trial, survey, &mut losses);
            session.show_progress(index as u64 + 1, trials.len() as u64, Unit::Buildings);
        }
        self.interruption = surveys.interruption;
        Ok(losses)
    }

    fn add(&mut self, trial: &Trial, survey: Survey, all_losses: &mut Losses) {
        let count = self.stages.entry(trial.stage).or_default();
        count.tried += u32::from(survey.interruption.is_none() || survey.lost() > 0);
        count.lost += u32::from(survey.lost() > 0);
        self.tally.add(&survey.tally);
        self.games += survey.games;
        self.inconsistency = self.inconsistency.take().or(survey.inconsistency);
        let losses = survey.losses.sorted();
        if let (Some(mut loss), Some(variant)) = (losses.first().cloned(), trial.variant.clone()) {
            loss.record.name = Some(variant.to_string());
            self.lost_variants.push(LostVariant { variant, loss });
        }
        losses.into_iter().for_each(|loss| all_losses.add(loss));
    }

    /// A shrunken building shows the loss, and one of ordinary size shows its pattern.
    async fn draw_maps(
        &mut self,
        session: &mut Session<'_>,
        options: HuntOptions,
    ) -> Result<(), RunError> {
        let grid = Grid::new(32, 24).expect("a size that the judge allows");
        let ordinary = Game::new(options.episode, grid, Point::new(9, 7))?;
        let deadline = options.budget.step_deadline(session.now());
        let options = SurveyOptions {
            seed: options.seed,
            draw_map: true,
            show_progress: true,
            end_at_timeout: false,
        };
        for game in self
            .counterexamples
            .iter()
            .map(|loss| loss.record.game)
            .chain([ordinary])
        {
            let bombs = Bombs::all_or_sample(game, MAP_BOMBS, MAP_BOMBS);
            self.maps
                .push(survey(session, game, bombs, options, Some(deadline)).await?);
        }
        Ok(())
    }

    pub fn any_lost(&self) -> bool {
        !self.counterexamples.is_empty()
    }
}
