//! Surveying buildings: feeding their [`Walk`]s' games to the runner, and the results back.
//!
//! Several buildings are open at once, since a small one has too few games to keep a runner
//! busy. Results are taken in the order asked for, so the number of jobs changes nothing.

use std::collections::VecDeque;
use std::time::Duration;

use super::bombs::Bombs;
use super::loss::Losses;
use super::walk::{Probe, Walk};
use super::{Map, Tally, own_tree};
use crate::game::Game;
use crate::run::consistency::Responses;
use crate::run::session::Session;
use crate::run::{Inconsistency, Interruption, Pending, Played, RunError, Unit};

/// What a bot does in one building, from one start.
pub struct Survey {
    pub game: Game,
    pub tally: Tally,
    pub games: u64,
    pub inconsistency: Option<Inconsistency>,
    /// If it was cut short, it holds what was known by then.
    pub interruption: Option<Interruption>,
    pub(super) losses: Losses,
    pub(super) responses: Responses,
    /// There is evidence that the bot is deterministic.
    pub(super) is_repeatable: bool,
}

impl Survey {
    pub(super) fn new(game: Game, bombs: &Bombs, draw_map: bool) -> Self {
        let tally = Tally::new(draw_map.then(|| Map::new(game, bombs)));
        Self {
            game,
            tally,
            games: 0,
            inconsistency: None,
            interruption: None,
            losses: Losses::default(),
            responses: Responses::default(),
            is_repeatable: false,
        }
    }

    pub fn is_exhaustive(&self) -> bool {
        self.covers_every_bomb() && self.is_repeatable && self.inconsistency.is_none()
    }

    pub fn covers_every_bomb(&self) -> bool {
        self.tally.bombs() == self.game.bomb_count()
    }

    /// The number of bombs lost. A game that was played again may lose one that the walk won.
    pub fn lost(&self) -> u64 {
        let in_walk = self.tally.unreached + self.tally.reached_after(self.game.jumps());
        in_walk.max((!self.losses.is_empty()).into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct SurveyOptions {
    pub seed: u64,
    pub draw_map: bool,
    pub show_progress: bool,
    pub overtime: bool,
    /// Each timeout costs as much as a hundred games, so a hunt takes only one a building.
    pub end_at_timeout: bool,
}

impl SurveyOptions {
    pub(super) fn for_building(seed: u64, draw_map: bool) -> Self {
        Self {
            seed,
            draw_map,
            show_progress: true,
            overtime: true,
            end_at_timeout: false,
        }
    }

    pub(super) fn for_hunt(seed: u64) -> Self {
        Self {
            seed,
            draw_map: false,
            show_progress: false,
            overtime: true,
            end_at_timeout: true,
        }
    }
}

pub(super) async fn survey(
    session: &mut Session<'_>,
    game: Game,
    bombs: Bombs,
    options: SurveyOptions,
    deadline: Option<Duration>,
) -> Result<Survey, RunError> {
    let mut untried = Survey::new(game, &bombs, options.draw_map);
    let mut surveys = Surveys::new([(game, bombs)], options);
    let survey = surveys.next(session, deadline).await?;
    untried.interruption = surveys.interruption;
    Ok(survey.unwrap_or(untried))
}

pub(super) struct Surveys<'a> {
    options: SurveyOptions,
    unopened: VecDeque<(Game, Bombs)>,
    /// Oldest first. The first is building number `closed`.
    open: VecDeque<Walk>,
    closed: usize,
    /// The games that the runner has, each with the number of its building.
    asked: VecDeque<(usize, Probe, Pending<'a, Played>)>,
    pub interruption: Option<Interruption>,
}

impl<'a> Surveys<'a> {
    pub(super) fn new(
        buildings: impl IntoIterator<Item = (Game, Bombs)>,
        options: SurveyOptions,
    ) -> Self {
        Self {
            options,
            unopened: buildings.into_iter().collect(),
            open: VecDeque::new(),
            closed: 0,
            asked: VecDeque::new(),
            interruption: None,
        }
    }

    /// The next building's survey. After an interruption, only those that were begun follow.
    pub(super) async fn next(
        &mut self,
        session: &mut Session<'a>,
        deadline: Option<Duration>,
    ) -> Result<Option<Survey>, RunError> {
        while self.interruption.is_none()
            && self
                .open
                .front()
                .map_or(!self.unopened.is_empty(), |walk| !walk.is_over())
        {
            match self.advance(session, deadline).await {
                Err(RunError::Interrupted(why)) => self.interruption = Some(why),
                result => result?,
            }
        }
        if self.interruption.is_some() {
            for (number, probe, _abandoned) in self.asked.drain(..) {
                self.open[number - self.closed].take_back(probe);
            }
        }
        self.closed += 1;
        Ok(self
            .open
            .pop_front()
            .map(|walk| walk.finish(self.interruption)))
    }

    /// Fills the runner's queue, and takes one result.
    async fn advance(
        &mut self,
        session: &mut Session<'a>,
        deadline: Option<Duration>,
    ) -> Result<(), RunError> {
        session.may_go_on(deadline)?;
        while self.asked.len() < session.queue_length() {
            let mut walks = (self.closed..).zip(&mut self.open);
            if let Some((number, probe)) =
                walks.find_map(|(number, walk)| Some((number, walk.next_probe()?)))
            {
                let pending = session.play(probe.scenario()?, deadline);
                self.asked.push_back((number, probe, pending));
            } else if self.open.len() < session.queue_length()
                && let Some((game, bombs)) = self.unopened.pop_front()
            {
                self.open.push_back(self.begin(session, game, bombs).await?);
            } else {
                break;
            }
        }
        // The game stays in the queue while we wait, so that an interruption does not lose it.
        let Some((_, _, pending)) = self.asked.front_mut() else {
            return Ok(());
        };
        let played = session.spot_check(pending.await?).await?;
        let Some((number, probe, _)) = self.asked.pop_front() else {
            return Ok(());
        };
        let walk = &mut self.open[number - self.closed];
        walk.absorb(probe, played)?;
        if self.options.show_progress {
            let (done, total) = walk.progress();
            session.show_progress(done, total, Unit::Bombs);
        }
        if walk.is_ending_early() {
            self.asked
                .retain(|(other, probe, _)| *other != number || walk.still_wants(probe));
        }
        Ok(())
    }

    async fn begin(
        &self,
        session: &Session<'a>,
        game: Game,
        bombs: Bombs,
    ) -> Result<Walk, RunError> {
        let mut survey = Survey::new(game, &bombs, self.options.draw_map);
        if matches!(bombs, Bombs::All) && session.host.runner.is_own_bot() {
            own_tree::cover(session, &mut survey, self.options.show_progress).await?;
            return Ok(Walk::finished(survey, self.options));
        }
        Ok(Walk::new(survey, bombs, self.options))
    }
}
