//! The finished report of `verify`.

use std::time::Duration;

use shared::Episode;

use super::budget::Budget;
use super::building::verify_building;
use super::hunt::hunt;
use super::{BuildingResult, Grade, Hunt, Loss};
use crate::diagnosis::Diagnosis;
use crate::game::{Game, Record};
use crate::run::checked_runner::{CheckedRunner, Checks};
use crate::run::inspector;
use crate::run::{Host, Inconsistency, Interruption, Objections, RunError};

/// What to verify.
#[derive(Clone, Copy)]
pub enum Target {
    Building {
        game: Game,
        /// The most bombs to try.
        samples: Option<u64>,
        /// Whether our own bot gets a map too. It takes time, and changes nothing else.
        map_own_bot: bool,
        time_limit: Option<Duration>,
    },
    Hunt {
        episode: Episode,
        /// Being slower than our own limit counts as a loss.
        strict: bool,
        time_limit: Option<Duration>,
    },
}

pub struct VerifyReport {
    pub episode: Episode,
    pub seed: u64,
    pub findings: Findings,
    pub inconsistency: Option<Inconsistency>,
    game_with_most_memory: Option<Record>,
    pub objections: Objections,
    /// The one to fix first comes first. It is empty for a bot that passes, and has lost no test.
    pub diagnoses: Vec<Diagnosis>,
}

pub enum Findings {
    Building(BuildingResult),
    Hunt(Hunt),
}

impl Findings {
    /// The losses that a report may speak of by themselves.
    fn losses_shown(&mut self) -> Vec<&mut Loss> {
        match self {
            Self::Building(result) => result.counterexamples.iter_mut().collect(),
            Self::Hunt(hunt) => {
                let named = hunt.smallest_risk().into_iter().chain(hunt.advice());
                let named = Vec::from_iter(named.map(Loss::size));
                let hidden = hunt.chance.results_mut().flat_map(|it| &mut it.losses);
                let hidden = hidden.filter(move |loss| named.contains(&loss.size()));
                let visible = hunt.visible_tests.iter_mut().flat_map(|it| &mut it.losses);
                hunt.losses
                    .iter_mut()
                    .chain(visible)
                    .chain(hidden)
                    .collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Passed,
    Failed,
    /// Too little was tried to tell.
    Unknown,
}

impl VerifyReport {
    pub async fn play(host: Host<'_>, target: Target, seed: u64) -> Result<Self, RunError> {
        let mut runner = CheckedRunner::new(host, Checks::Sampled);
        let (episode, mut findings) = match target {
            Target::Building {
                game,
                samples,
                map_own_bot,
                time_limit,
            } => {
                let deadline = time_limit.map(|limit| host.clock.now() + limit);
                runner.deadline = deadline;
                let search = runner.run(async |host| {
                    verify_building(host, game, samples, seed, map_own_bot, deadline).await
                });
                let mut result = search.await?;
                result.is_exhaustive &= runner.inconsistency().is_none();
                (game.episode(), Findings::Building(result))
            }
            Target::Hunt {
                episode,
                strict,
                time_limit,
            } => {
                let budget = Budget::new(host.clock.now(), time_limit);
                runner.deadline = Some(budget.end);
                let is_deterministic = || runner.inconsistency().is_none();
                let search = runner.run(async |host| {
                    hunt(host, (episode, strict), seed, budget, &is_deterministic).await
                });
                (episode, Findings::Hunt(search.await?))
            }
        };
        for loss in findings.losses_shown() {
            runner.measure_recurrence(&mut loss.record).await?;
        }
        let game_with_most_memory = runner.game_with_most_memory();
        let peak_memory_mb = (game_with_most_memory.as_ref()).and_then(|it| it.peak_memory_mb);
        let objections = host.objections(peak_memory_mb);
        if let Findings::Hunt(hunt) = &mut findings {
            hunt.cannot_be_submitted = objections.fail_the_bot();
        }
        let mut report = Self {
            episode,
            seed,
            findings,
            inconsistency: runner.inconsistency(),
            game_with_most_memory,
            objections,
            diagnoses: Vec::new(),
        };
        let mut studied = Vec::from_iter(report.games_to_keep().iter().map(|loss| &loss.record));
        let mut is_worth_explaining = !report.counterexamples().is_empty();
        if let Findings::Hunt(hunt) = &report.findings {
            let later = hunt
                .lost_tests()
                .into_iter()
                .flat_map(|test| &test.losses[1..]);
            studied.extend(hunt.more_faults.iter().chain(later.map(|it| &it.record)));
            is_worth_explaining |= !hunt.lost_tests().is_empty();
        }
        if is_worth_explaining {
            report.diagnoses = inspector::diagnose(&runner, &studied).await;
        }
        Ok(report)
    }

    pub fn conclusion(&self) -> Conclusion {
        match self.objections.fail_the_bot() {
            true => Conclusion::Failed,
            false => self.conclusion_of_games(),
        }
    }

    fn conclusion_of_games(&self) -> Conclusion {
        match &self.findings {
            _ if !self.counterexamples().is_empty() => Conclusion::Failed,
            Findings::Hunt(hunt) if hunt.grade_of_games() == Grade::Inconclusive => {
                Conclusion::Unknown
            }
            Findings::Building(result) if result.ran_out_of_time() => Conclusion::Unknown,
            _ => Conclusion::Passed,
        }
    }

    /// The losses that fail the bot: the smallest of each kind, smallest first.
    pub fn counterexamples(&self) -> Vec<&Loss> {
        match &self.findings {
            Findings::Building(result) => result.counterexamples.iter().collect(),
            Findings::Hunt(hunt) => hunt.counterexamples(),
        }
    }

    /// Why the search ended before its work did.
    pub fn interruption(&self) -> Option<Interruption> {
        match &self.findings {
            Findings::Building(result) => result.survey.interruption,
            Findings::Hunt(hunt) => hunt.interruption,
        }
    }

    /// False if the clock or the user cut anything short, so that the same seed may give another report.
    pub fn is_complete(&self) -> bool {
        self.interruption().is_none() && !self.diagnoses.iter().any(|it| it.was_cut_short)
    }

    pub fn is_deterministic(&self) -> bool {
        !self
            .inconsistency
            .as_ref()
            .is_some_and(Inconsistency::is_in_answers)
    }

    /// Whether enough was tried, and no game fails the bot.
    pub fn wins(&self) -> bool {
        self.conclusion_of_games() == Conclusion::Passed
    }

    pub fn peak_memory_mb(&self) -> Option<u64> {
        self.game_with_most_memory.as_ref()?.peak_memory_mb
    }

    /// The game that needed the most memory, if that is more than the judge allows.
    pub fn game_over_memory_limit(&self) -> Option<&Record> {
        (self.game_with_most_memory.as_ref()).filter(|game| game.used_too_much_memory())
    }

    /// The smallest loss that ends as the first diagnosis's example does, or else the smallest of all.
    pub fn loss_to_show(&self) -> Option<&Loss> {
        let verdict = self.diagnoses.first().map(|it| it.example.record.verdict);
        (self.counterexamples().into_iter()).min_by_key(|loss| Some(loss.record.verdict) != verdict)
    }

    /// A game in which the bot could save a jump. Beside a fault it would only distract.
    pub fn advice(&self) -> Option<&Loss> {
        match &self.findings {
            Findings::Hunt(hunt) if hunt.grade() != Grade::Fault => hunt.advice(),
            _ => None,
        }
    }

    /// The games that are worth playing again after a fix, the most important first.
    pub fn games_to_keep(&self) -> Vec<&Loss> {
        let mut games = self.counterexamples();
        games.extend(self.advice());
        if let Findings::Hunt(hunt) = &self.findings {
            games.extend(hunt.lost_tests().into_iter().map(|test| &test.losses[0]));
        }
        games
    }
}
