//! Surveying buildings: handing their [`Walk`]s' games to the runner, and the results back.
//!
//! Several buildings are open at once, since a small one has too few games to keep a runner
//! busy. Results are taken in the order requested, so the number of jobs changes nothing.

use std::collections::VecDeque;
use std::time::Duration;

use super::bombs::Bombs;
use super::own_tree;
use super::survey::{Survey, SurveyOptions};
use super::walk::{Probe, Walk};
use crate::game::Game;
use crate::run::{Host, Interruption, Pending, Played, RunError, Start, Unit};

pub(super) async fn survey(
    host: Host<'_>,
    game: Game,
    bombs: Bombs,
    options: SurveyOptions,
    deadline: Option<Duration>,
) -> Result<Survey, RunError> {
    let mut untried = Survey::new(game, &bombs);
    let mut surveys = Scheduler::new(host, [(game, bombs)], options);
    let survey = surveys.next(deadline).await?;
    untried.interruption = surveys.interruption;
    Ok(survey.unwrap_or(untried))
}

pub(super) struct Scheduler<'a> {
    host: Host<'a>,
    options: SurveyOptions,
    unopened: VecDeque<(Game, Bombs)>,
    /// The buildings being surveyed, oldest first. The first is building number `closed`.
    open: VecDeque<Walk>,
    closed: usize,
    /// The games that have gone to the runner, each with the number of its building.
    requested: VecDeque<(usize, Probe, Pending<'a, Played>)>,
    pub interruption: Option<Interruption>,
}

impl<'a> Scheduler<'a> {
    pub(super) fn new(
        host: Host<'a>,
        buildings: impl IntoIterator<Item = (Game, Bombs)>,
        options: SurveyOptions,
    ) -> Self {
        Self {
            host,
            options,
            unopened: buildings.into_iter().collect(),
            open: VecDeque::new(),
            closed: 0,
            requested: VecDeque::new(),
            interruption: None,
        }
    }

    /// The next building's survey. After an interruption, only those that were begun follow.
    pub(super) async fn next(
        &mut self,
        deadline: Option<Duration>,
    ) -> Result<Option<Survey>, RunError> {
        while self.interruption.is_none()
            && self
                .open
                .front()
                .map_or(!self.unopened.is_empty(), |walk| !walk.is_over())
        {
            match self.advance(deadline).await {
                Err(RunError::Interrupted(why)) => self.interruption = Some(why),
                result => result?,
            }
        }
        if self.interruption.is_some() {
            for (number, probe, _abandoned) in self.requested.drain(..) {
                self.open[number - self.closed].requeue(probe);
            }
        }
        self.closed += 1;
        Ok(self
            .open
            .pop_front()
            .map(|walk| walk.finish(self.interruption)))
    }

    /// Fills the runner's queue, and takes one result.
    async fn advance(&mut self, deadline: Option<Duration>) -> Result<(), RunError> {
        self.host.check_time(deadline)?;
        while self.requested.len() < self.host.queue_length() {
            let mut walks = (self.closed..).zip(&mut self.open);
            if let Some((number, probe)) =
                walks.find_map(|(number, walk)| Some((number, walk.next_probe()?)))
            {
                let pending = self.host.play(probe.scenario()?, Start::Fastest, deadline);
                self.requested.push_back((number, probe, pending));
            } else if self.open.len() < self.host.queue_length()
                && let Some((game, bombs)) = self.unopened.pop_front()
            {
                self.open.push_back(self.begin(game, bombs, deadline)?);
            } else {
                break;
            }
        }
        // The game stays in the queue while we wait, so that an interruption does not lose it.
        let Some((_, _, pending)) = self.requested.front_mut() else {
            return Ok(());
        };
        let played = pending.await?;
        let Some((number, probe, _)) = self.requested.pop_front() else {
            return Ok(());
        };
        let walk = &mut self.open[number - self.closed];
        walk.add_result(probe, played.record)?;
        if self.options.show_progress {
            let (done, total) = walk.progress();
            self.host.show_progress(done, total, Unit::Bombs);
        }
        if walk.is_ending_early() {
            self.requested
                .retain(|(other, probe, _)| *other != number || walk.still_wants(probe));
        }
        Ok(())
    }

    fn begin(
        &self,
        game: Game,
        bombs: Bombs,
        deadline: Option<Duration>,
    ) -> Result<Walk, RunError> {
        let mut survey = Survey::new(game, &bombs);
        if matches!(bombs, Bombs::All) && self.host.runner.is_own_bot() {
            own_tree::cover(self.host, &mut survey, self.options, deadline)?;
            return Ok(Walk::finished(survey, self.options));
        }
        Ok(Walk::new(survey, bombs, self.options))
    }
}
