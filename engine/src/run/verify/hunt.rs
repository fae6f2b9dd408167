//! A hunt: the visible tests, the chance on the hidden ones, and then a search of many buildings for a fault.

use std::time::Duration;

use shared::Episode;

use super::bombs::Bombs;
use super::budget::{Budget, PATIENCE};
use super::loss::{Losses, confirm};
use super::plan::{Trial, plan};
use super::scheduler::Scheduler;
use super::shrink::shrink;
use super::survey::SurveyOptions;
use super::{Chance, Hunt, Loss, Stage, StageCount, Survey, Tally, TestResult, shares};
use crate::format::judges_tests;
use crate::game::Record;
use crate::run::{Event, Host, RunError, Start, Unit};

/// How many more games the search plays once it knows of a fault, in case there is a second one.
const GAMES_AFTER_A_FAULT: u64 = 100;
/// How many of the search's faults are kept for the diagnosis.
const FAULTS_KEPT: usize = 8;

pub(super) async fn hunt(
    host: Host<'_>,
    (episode, strict): (Episode, bool),
    seed: u64,
    budget: Budget,
    is_deterministic: &dyn Fn() -> bool,
) -> Result<Hunt, RunError> {
    let trials = plan(episode, seed)?;
    let mut hunter = Hunter {
        host,
        episode,
        seed,
        budget,
        is_deterministic,
        hunt: Hunt {
            strict,
            chance: Chance::new(episode)?,
            ..Hunt::default()
        },
        losses: Losses::default(),
        count: GameCount::default(),
    };
    for trial in &trials {
        hunter.hunt.stages.entry(trial.stage).or_default().planned += 1;
    }
    match hunter.play_tests_and_search(&trials).await {
        Err(RunError::Interrupted(why)) => hunter.hunt.interruption = Some(why),
        result => result?,
    }
    hunter.finish(&trials).await
}

struct Hunter<'a> {
    host: Host<'a>,
    episode: Episode,
    seed: u64,
    budget: Budget,
    is_deterministic: &'a dyn Fn() -> bool,
    hunt: Hunt,
    losses: Losses,
    count: GameCount,
}

#[derive(Default)]
struct GameCount {
    games: u64,
    tally: Tally,
    time_hung: Duration,
    has_told_of_loss: bool,
}

impl GameCount {
    fn add_test(&mut self, host: Host, record: &Record) {
        self.games += 1;
        self.time_hung += record.time_hung();
        if record.won() {
            self.tally.reach(record.bomb.window(), record.jumps_used());
        } else {
            self.tally.unreached += 1;
            self.tell_of_loss(host, record);
        }
    }

    fn add_survey(&mut self, survey: &Survey) {
        self.games += survey.games;
        self.time_hung += survey.time_hung;
        self.tally.add(&survey.tally);
    }

    fn tell_of_loss(&mut self, host: Host, record: &Record) {
        if !std::mem::replace(&mut self.has_told_of_loss, true) {
            let games = self.games;
            (host.listener)(Event::FirstLoss { record, games });
        }
    }
}

impl Hunter<'_> {
    async fn play_tests_and_search(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        self.play_visible_tests().await?;
        self.measure_chance().await?;
        self.search(trials).await?;
        // The search may have shown that the bot is not deterministic.
        self.measure_chance().await
    }

    /// As in `test`, they take no shortcut.
    async fn play_visible_tests(&mut self) -> Result<(), RunError> {
        let (host, deadline) = (self.host, Some(self.budget.end));
        let (names, scenarios): (Vec<_>, Vec<_>) = judges_tests(self.episode).unzip();
        self.hunt.visible_tests = names.into_iter().map(TestResult::new).collect();
        host.show_progress(0, scenarios.len() as u64, Unit::VisibleTests);
        // None is queued behind a game that may hang, since a browser could not take it back.
        let games = scenarios.chunks(host.runner.jobs()).flat_map(|chunk| {
            Vec::from_iter(
                chunk
                    .iter()
                    .map(|it| host.play(it.clone(), Start::Plain, deadline)),
            )
        });
        for (test, game) in self.hunt.visible_tests.iter_mut().zip(games) {
            let record = game.await?.record;
            (host.listener)(Event::VisibleTest(&record));
            self.count.add_test(host, &record);
            host.show_progress(self.count.games, scenarios.len() as u64, Unit::VisibleTests);
            test.add(record);
            if self.count.time_hung >= PATIENCE {
                break;
            }
        }
        Ok(())
    }

    async fn measure_chance(&mut self) -> Result<(), RunError> {
        let (host, deadline) = (self.host, Some(self.budget.end));
        let on_game = |record: &Record| self.count.add_test(host, record);
        (self.hunt.chance)
            .measure(host, self.seed, deadline, self.is_deterministic, on_game)
            .await?;
        self.play_overtime_of_tests().await
    }

    /// That tells a bot that is slow from one that never arrives.
    async fn play_overtime_of_tests(&mut self) -> Result<(), RunError> {
        // If the bot has failed anyway, only the losses that are shown need it.
        let each = if self.hunt.fails_the_tests() {
            1
        } else {
            usize::MAX
        };
        let losses = (self.hunt.tests_mut()).flat_map(|test| test.losses.iter_mut().take(each));
        let losses = Vec::from_iter(losses.filter(|loss| loss.lacks_overtime()));
        let same_game =
            |Loss { record, .. }: &Loss| (record.game, Bombs::One(record.bomb.window().into()));
        let games = Vec::from_iter(losses.iter().map(|loss| same_game(loss)));
        let mut surveys = Scheduler::new(self.host, games, SurveyOptions::for_hunt(self.seed));
        for loss in losses {
            if let Some(survey) = surveys.next(Some(self.budget.end)).await?
                && let Some(overtime) = survey.losses.sorted().pop().and_then(|it| it.overtime)
            {
                loss.overtime = Some(overtime);
            }
        }
        Ok(())
    }

    async fn search(&mut self, trials: &[Trial]) -> Result<(), RunError> {
        let buildings = trials.iter().map(|trial| (trial.game, trial.bombs.clone()));
        let mut surveys = Scheduler::new(self.host, buildings, SurveyOptions::for_hunt(self.seed));
        let is_at_risk = self.hunt.fails_the_tests();
        let mut fault_after = self.hunt.has_fault_in_tests().then_some(self.count.games);
        for (done, trial) in (1..).zip(trials) {
            let has_failed = is_at_risk || fault_after.is_some();
            let has_seen_enough = self.count.time_hung >= PATIENCE
                || trial.stage == Stage::EveryBomb
                || fault_after.is_some_and(|games| self.count.games >= games + GAMES_AFTER_A_FAULT);
            if has_failed && has_seen_enough {
                break;
            }
            let deadline = self.budget.search_deadline(has_failed);
            let Some(survey) = surveys.next(Some(deadline)).await? else {
                break;
            };
            if self.add(trial, survey) {
                fault_after.get_or_insert(self.count.games);
            }
            (self.host).show_progress(done, trials.len() as u64, Unit::Buildings);
        }
        self.hunt.interruption = surveys.interruption;
        Ok(())
    }

    /// Returns whether the survey fails the bot.
    fn add(&mut self, trial: &Trial, mut survey: Survey) -> bool {
        if trial.has_unfair_limit() {
            survey.losses.excuse_running_out();
        }
        self.count.add_survey(&survey);
        self.losses.add_all(&survey.losses);
        let fails = |loss: &Loss| self.hunt.strict || loss.is_fault();
        let fault = survey.losses.sorted().into_iter().find(fails);
        let (is_lost, is_complete) = (fault.is_some(), survey.interruption.is_none());
        let count = self.hunt.stages.entry(trial.stage).or_default();
        count.tried += u32::from(is_complete || is_lost);
        count.lost += u32::from(is_lost);
        count.slow += u32::from(is_complete && !is_lost && !survey.losses.is_empty());
        if let Some(Loss { record, .. }) = fault {
            self.count.tell_of_loss(self.host, &record);
            let kept = &mut self.hunt.more_faults;
            kept.extend((kept.len() < FAULTS_KEPT).then_some(record));
        }
        is_lost
    }

    /// Makes the losses small, and fit to be shown.
    async fn finish(self, trials: &[Trial]) -> Result<Hunt, RunError> {
        let (host, seed, mut hunt, mut losses) = (self.host, self.seed, self.hunt, self.losses);
        (hunt.games, hunt.tally) = (self.count.games, self.count.tally);
        let stages = [
            (Stage::VisibleTests, StageCount::of(&hunt.visible_tests)),
            (Stage::HiddenTests, StageCount::of(hunt.chance.results())),
        ];
        hunt.stages.extend(stages);
        for loss in hunt.tests_mut().flat_map(|test| &test.losses) {
            losses.add(loss.clone());
        }

        let deadline = self.budget.finishing_deadline(host.clock.now());
        let small = trials.iter().filter(|trial| trial.stage == Stage::Small);
        let covered = small.take(hunt.stages[&Stage::Small].tried as usize);
        let covered = Vec::from_iter(covered.map(|trial| trial.game));
        shrink(host, &mut losses, self.episode, &covered, seed, deadline).await?;
        let in_hidden_tests = (hunt.chance.results_mut()).flat_map(|it| it.losses.first_mut());
        confirm(
            host,
            losses.iter_mut().chain(in_hidden_tests),
            Some(deadline),
        )
        .await?;
        // A bot that hangs would take too long, and one that never wins has no share to measure.
        if self.count.time_hung.is_zero() && hunt.tally.worst().is_some() {
            shares::measure(host, &mut hunt, &mut losses, self.episode, seed, deadline).await?;
        }
        hunt.losses = losses.sorted();
        hunt.interruption = hunt.interruption.or(host.check_time(Some(deadline)).err());
        Ok(hunt)
    }
}
