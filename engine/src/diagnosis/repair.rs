//! What an edited bot has to do, for its edit to count as a repair.
//!
//! It must reach the bomb in every game of the diagnosis, and in a hundred others. A sound bot need
//! not be the best, so a few games may take a few jumps too many. That does not go for the bot's own
//! losses, if too many jumps are what is wrong with it.

use super::{Edit, Sample, Symptom, games};
use crate::game::{Record, Scenario};

const SPARE_JUMPS: u32 = 3;
const MAX_LATE_GAMES: usize = 12;

/// A game that an edited bot must win.
pub(crate) struct Trial {
    pub scenario: Scenario,
    /// A win with more jumps than this is late.
    limit: u32,
}

/// An edit, and how the edited bot played.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    pub edit: Edit,
    /// It reached the bomb in all of these games, but took too many jumps in the late ones.
    pub games: usize,
    pub late_games: usize,
    pub(crate) jumps: u32,
}

impl Trial {
    /// The first trial is one that the unedited bot fails.
    pub(crate) fn all(symptom: Symptom, samples: &[Sample]) -> Vec<Self> {
        let mut ranked = Vec::new();
        for sample in samples {
            let is_strict = symptom == Symptom::Slow
                && sample.symptom() == Some(symptom)
                && sample.is_known_loss;
            let is_lost = is_strict || sample.symptom().is_some_and(|it| it < Symptom::Slow);
            // Many a wrong edit wins a tiny game by luck, and a huge game may be slow.
            let area = sample.record.game.grid().area();
            let rank = (!is_lost, area < 100, area);
            let strict_limit = is_strict.then_some(sample.limit);
            let trial = Self::new(&sample.record.scenario(), strict_limit);
            ranked.extend(trial.map(|trial| (rank, trial)));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let episode = samples[0].record.game.episode();
        let others = games::assorted(episode).into_iter();
        (ranked.into_iter().map(|(_, trial)| trial))
            .chain(others.filter_map(|it| Self::new(&it, None)))
            .collect()
    }

    fn new(scenario: &Scenario, strict_limit: Option<u32>) -> Option<Self> {
        let limit = strict_limit.unwrap_or(scenario.game().default_jumps());
        let jumps = strict_limit.unwrap_or(limit + SPARE_JUMPS);
        let game = scenario.game().with_jumps(jumps).ok()?;
        let scenario = Scenario::new(game, scenario.bombs().clone()).ok()?;
        Some(Self { scenario, limit })
    }
}

impl Repair {
    pub(crate) fn untried(edit: Edit) -> Self {
        Self {
            edit,
            games: 0,
            late_games: 0,
            jumps: 0,
        }
    }

    /// Adds the `record` of a `trial`. `None` if the edit is no repair after all.
    pub(crate) fn after(mut self, trial: &Trial, record: &Record) -> Option<Self> {
        self.games += 1;
        self.late_games += usize::from(record.jumps_used() > trial.limit);
        self.jumps += record.jumps_used();
        (record.won() && self.late_games <= MAX_LATE_GAMES).then_some(self)
    }
}
