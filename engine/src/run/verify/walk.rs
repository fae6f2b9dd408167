//! Walking a bot's decision tree by playing it.
//!
//! A bot that has read the same clues makes the same jumps, so one game stands for many
//! bombs. We play with an evasive bomb that stays within a set. Each window of the set that the bot
//! lands on is counted: a bomb there would have been found on that jump. Each clue that was not
//! given splits off a part of the set, for a later game.
//!
//! ```text
//!     set ──jump──┬─ the window landed on     counted
//!                 ├─ the part given as clue   this game goes on
//!                 └─ every other part         a game each, later
//! ```
//!
//! That is one game for each leaf of the tree. Bombs that a game runs out of jumps on are
//! walked again in *overtime*, with a higher limit, to tell a slow bot from one that never arrives.

use std::collections::VecDeque;
use std::rc::Rc;

use shared::{Point, Region};

use super::bombs::{Bombs, Pick, sample, uniform};
use super::loss::OVERTIME_LIMITS;
use super::survey::{Survey, SurveyOptions};
use super::{Loss, Overtime};
use crate::game::{Bomb, Game, GameError, Knowledge, Record, Scenario, Verdict, middle_window};
use crate::run::Interruption;

/// The most games that are queued at once. One in overtime holds the record of its loss, so
/// this bounds the memory.
const MAX_QUEUED: usize = 64;

/// After this many games with the highest limit, a building gets no more overtime: the bot is
/// plainly slow, and each such game takes as long as fifty others.
const MAX_LONG_OVERTIMES: u32 = 20;

/// A game to play.
pub(super) struct Probe {
    game: Game,
    bombs: Region,
    /// In overtime, the game in which these bombs were lost.
    lost_in: Option<Rc<Record>>,
}

impl Probe {
    pub(super) fn scenario(&self) -> Result<Scenario, GameError> {
        Scenario::new(self.game, self.bombs.clone())
    }
}

pub(super) struct Walk {
    survey: Survey,
    wanted: Bombs,
    options: SurveyOptions,
    /// Sets of bombs that are not yet queued.
    backlog: VecDeque<Region>,
    queue: VecDeque<Probe>,
    /// How many games have gone to the runner, and not yet come back.
    in_flight: usize,
    long_overtimes: u32,
}

impl Walk {
    pub(super) fn new(survey: Survey, wanted: Bombs, options: SurveyOptions) -> Self {
        let backlog = match &wanted {
            Bombs::All | Bombs::Sample(_) => [survey.game.bombs()].into(),
            Bombs::Random(count) => uniform(survey.game, options.seed)
                .take(*count as usize)
                .map(Region::from)
                .collect(),
            Bombs::One(bombs) => [bombs.clone()].into(),
        };
        let mut walk = Self {
            wanted,
            backlog,
            ..Self::finished(survey, options)
        };
        walk.fill_queue();
        walk
    }

    /// Wraps a survey that needed no games.
    pub(super) fn finished(survey: Survey, options: SurveyOptions) -> Self {
        Self {
            survey,
            wanted: Bombs::All,
            options,
            backlog: VecDeque::new(),
            queue: VecDeque::new(),
            in_flight: 0,
            long_overtimes: 0,
        }
    }

    pub(super) fn next_probe(&mut self) -> Option<Probe> {
        let probe = self.queue.pop_front()?;
        self.in_flight += 1;
        Some(probe)
    }

    /// Takes back a game that the runner did not play after all.
    pub(super) fn requeue(&mut self, probe: Probe) {
        self.in_flight -= 1;
        self.queue.push_back(probe);
    }

    pub(super) fn is_ending_early(&self) -> bool {
        self.options.end_at_timeout && !self.survey.time_hung.is_zero()
    }

    /// Whether a game that the runner has is worth waiting for. If not, it is forgotten.
    pub(super) fn still_wants(&mut self, probe: &Probe) -> bool {
        let wanted = !self.is_ending_early() || probe.lost_in.is_some();
        self.in_flight -= usize::from(!wanted);
        wanted
    }

    pub(super) fn is_over(&self) -> bool {
        self.in_flight == 0 && self.queue.is_empty()
    }

    /// How many bombs have been counted, and how many are wanted.
    pub(super) fn progress(&self) -> (u64, u64) {
        (
            self.survey.tally.bombs(),
            self.wanted.count(self.survey.game),
        )
    }

    pub(super) fn finish(mut self, interruption: Option<Interruption>) -> Survey {
        if !self.is_over() {
            self.survey.interruption = interruption;
        }
        for Probe { bombs, lost_in, .. } in std::mem::take(&mut self.queue) {
            if let Some(lost_in) = lost_in {
                self.count_unreached(&bombs, &lost_in, Some(Overtime::NotPlayed));
            }
        }
        self.survey
    }

    pub(super) fn add_result(&mut self, mut probe: Probe, record: Record) -> Result<(), GameError> {
        self.in_flight -= 1;
        self.survey.games += 1;
        self.survey.time_hung += record.time_hung();
        // A sample's first game has an evasive bomb, and counts only for the window where that ends.
        if self.survey.games == 1 && matches!(self.wanted, Bombs::Sample(_) | Bombs::One(_)) {
            let first = record.bomb.window();
            probe.bombs = first.into();
            let others = sample(self.survey.game, self.options.seed).filter(|it| it.0 != first);
            let count = self.wanted.count(self.survey.game) - 1;
            let others = Vec::from_iter(others.take(count as usize));
            self.backlog
                .extend(others.iter().map(|it| Region::from(it.0)));
            if let Some(map) = &mut self.survey.tally.map {
                let chosen = others.iter().filter(|it| it.1 == Pick::Chosen);
                map.chosen = chosen.map(|it| it.0).chain([first]).collect();
            }
        }
        let unreached = self.split_bombs(&probe, &record);
        if !unreached.is_empty() {
            self.handle_loss(unreached, record, probe.lost_in)?;
        }
        self.fill_queue();
        Ok(())
    }

    fn fill_queue(&mut self) {
        if self.is_ending_early() {
            self.backlog.clear();
            self.queue.retain(|probe| probe.lost_in.is_some());
        }
        while self.queue.len() + self.in_flight < MAX_QUEUED
            && let Some(bombs) = self.backlog.pop_front()
        {
            self.queue.push_back(Probe {
                game: self.survey.game,
                bombs,
                lost_in: None,
            });
        }
    }

    /// Counts the bombs that the game landed on, and queues those that would have given another
    /// clue. Returns the rest, which the game lost.
    fn split_bombs(&mut self, probe: &Probe, record: &Record) -> Region {
        let mut knowledge = Knowledge::new(probe.game, probe.bombs.clone());
        for (jumps, turn) in (1..).zip(&record.turns) {
            for (_, bombs) in knowledge
                .split_by_clue()
                .filter(|(clue, _)| *clue != turn.clue)
            {
                match probe.lost_in.clone() {
                    None => self.backlog.push_back(bombs),
                    lost_in => self.queue.push_back(Probe {
                        game: probe.game,
                        bombs,
                        lost_in,
                    }),
                }
            }
            knowledge.apply_clue(turn.clue);
            let Some(landing) = turn.landing(probe.game.grid()) else {
                break;
            };
            knowledge.jump(landing);
            if knowledge.possible.contains(landing) {
                self.count_reached(record, landing, jumps, probe.lost_in.as_deref());
            }
        }
        knowledge.possible.without(knowledge.here)
    }

    /// Sends the bombs that `record` lost into overtime, or counts them as unreached.
    fn handle_loss(
        &mut self,
        bombs: Region,
        record: Record,
        lost_in: Option<Rc<Record>>,
    ) -> Result<(), GameError> {
        let mut overtime = Overtime::after(&record);
        let may_play_overtime = self.options.overtime && self.long_overtimes < MAX_LONG_OVERTIMES;
        if let Some(jumps) = overtime.next_limit().filter(|_| may_play_overtime) {
            self.long_overtimes += u32::from(jumps == OVERTIME_LIMITS[1]);
            let game = self.survey.game.with_jumps(jumps)?;
            let lost_in = lost_in.or_else(|| Some(Rc::new(record)));
            self.queue.push_back(Probe {
                game,
                bombs,
                lost_in,
            });
            return Ok(());
        }
        if lost_in.is_none() && overtime.next_limit().is_some() {
            overtime = Overtime::NotPlayed;
        }
        let lost_in = lost_in.as_deref().unwrap_or(&record);
        let ran_out = lost_in.verdict == Verdict::OutOfJumps;
        self.count_unreached(&bombs, lost_in, ran_out.then_some(overtime));
        Ok(())
    }

    fn count_reached(
        &mut self,
        record: &Record,
        bomb: Point,
        mut jumps: u32,
        lost_in: Option<&Record>,
    ) {
        if let Some(lost_in) = lost_in {
            // A bot that reads the limit may play otherwise in overtime; the bomb was lost all the same.
            jumps = jumps.max(self.survey.game.jumps() + 1);
            self.add_loss(bomb, lost_in, Some(Overtime::Arrives { jumps }));
        }
        self.survey.tally.reach(bomb, jumps);
        self.survey
            .tally
            .offer_game(bomb, Some(jumps), || match lost_in {
                Some(lost_in) => with_bomb(lost_in, bomb),
                None => Record {
                    verdict: Verdict::Won,
                    no_answer: None,
                    turns: record.turns[..jumps as usize].to_vec(),
                    ..with_bomb(record, bomb)
                },
            });
    }

    fn count_unreached(&mut self, bombs: &Region, lost_in: &Record, overtime: Option<Overtime>) {
        if let Some(bomb) = middle_window(bombs) {
            self.add_loss(bomb, lost_in, overtime);
        }
        self.survey
            .tally
            .miss(bombs, |bomb| with_bomb(lost_in, bomb));
    }

    fn add_loss(&mut self, bomb: Point, lost_in: &Record, overtime: Option<Overtime>) {
        let record = with_bomb(lost_in, bomb);
        self.survey.losses.add(Loss { record, overtime });
    }
}

/// The same game with a fixed bomb, which must be one that gives the same clues.
fn with_bomb(record: &Record, bomb: Point) -> Record {
    Record {
        bomb: Bomb::Fixed(bomb),
        ..record.clone()
    }
}
