//! Walking a bot's decision tree by playing it.
//!
//! A bot that has heard the same clues makes the same jumps, so one game stands for many
//! bombs. We play with the bomb hiding in a set. Each window of the set that the bot lands on
//! is settled: a bomb there would have been found on that jump. Each clue that was not given
//! splits off a part of the set, for a later game.
//!
//! ```text
//!     set ──jump──┬─ the window landed on     settled
//!                 ├─ the part given as clue   this game goes on
//!                 └─ every other part         a game each, in the next wave
//! ```
//!
//! That is one game for each leaf of the tree. Bombs that a game runs out of jumps on are
//! walked again with a higher limit, to tell a slow bot from one that never arrives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use shared::{Point, Region};

use super::answers::Answers;
use super::loss::{Fate, Loss};
use super::{Survey, Surveyor};
use crate::game::{Bomb, Record, Scenario, Trail, Verdict, limits};
use crate::parallel;
use crate::player::Played;

/// The limits to try next: the judge's highest, then ours.
const OVERTIME: [u32; 2] = [*limits::JUDGE_JUMPS.end(), *limits::JUMPS.end()];
/// A bot that rules out nothing in this many jumps is stuck.
const PATIENCE: usize = 10;

/// A game to play.
struct Probe {
    hiding: Region,
    jumps: u32,
    /// In overtime, the game in which these bombs were lost.
    lost: Option<Arc<Played>>,
}

pub(super) struct Walk<'a> {
    surveyor: &'a Surveyor<'a>,
    survey: &'a mut Survey,
    next_wave: Vec<Probe>,
    answers: Answers,
    timed_out: bool,
}

impl<'a> Walk<'a> {
    pub(super) fn new(surveyor: &'a Surveyor, survey: &'a mut Survey) -> Self {
        Self {
            surveyor,
            survey,
            next_wave: Vec::new(),
            answers: Answers::default(),
            timed_out: false,
        }
    }

    /// Settles every bomb of these sets.
    pub(super) fn all(&mut self, sets: Vec<Region>) -> Result<()> {
        let (game, surveyor) = (self.survey.game, self.surveyor);
        let jumps = game.setup.jumps;
        self.next_wave.extend(sets.into_iter().map(|hiding| Probe {
            hiding,
            jumps,
            lost: None,
        }));
        let timed_out = AtomicBool::new(self.timed_out);
        let over = || {
            surveyor
                .deadline
                .is_some_and(|end| timed_out.load(Ordering::Relaxed) || Instant::now() > end)
        };
        while !self.next_wave.is_empty() {
            let wave = std::mem::take(&mut self.next_wave);
            let play = |probe: Probe| {
                let played = surveyor.bot.play(&Scenario::new(
                    game.with_jumps(probe.jumps),
                    probe.hiding.clone(),
                ))?;
                timed_out.fetch_or(played.record.verdict == Verdict::Timeout, Ordering::Relaxed);
                Ok((probe, played))
            };
            // A loss is followed to its end even in a hurry, or it would not be reported.
            let due = |probe: &Probe| !over() || probe.lost.is_some();
            parallel::ordered(
                surveyor.jobs,
                wave.into_iter().filter(due),
                play,
                |(probe, played)| {
                    self.absorb(probe, played);
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    /// Plays one game, and settles only the bomb that it ends with.
    pub(super) fn one(&mut self, hiding: Region) -> Result<Point> {
        let game = self.survey.game;
        let played = self.surveyor.bot.play(&Scenario::new(game, hiding))?;
        let (bomb, jumps) = (played.record.bomb.window(), game.setup.jumps);
        self.timed_out |= played.record.verdict == Verdict::Timeout;
        self.absorb(
            Probe {
                hiding: bomb.into(),
                jumps,
                lost: None,
            },
            played,
        );
        self.all(Vec::new())?;
        Ok(bomb)
    }

    fn absorb(
        &mut self,
        Probe {
            hiding,
            jumps,
            lost,
        }: Probe,
        played: Played,
    ) {
        let record = &played.record;
        self.survey.games += 1;
        if lost.is_none() && self.survey.wavering.is_none() {
            self.survey.wavering = self.answers.contradicted_by(record);
        }
        let mut trail = Trail::new(record.game, hiding);
        for (used, turn) in (1..).zip(&record.turns) {
            let others = trail.parts().filter(|(clue, _)| *clue != turn.clue);
            self.next_wave.extend(others.map(|(_, hiding)| Probe {
                hiding,
                jumps,
                lost: lost.clone(),
            }));
            trail.hear(turn.clue);
            let Some(landing) = turn.landing(record.game.setup.grid) else {
                break;
            };
            trail.jump(landing);
            if trail.possible.contains(landing) {
                self.reach(landing, used, lost.as_deref());
            }
        }
        trail.possible = trail.possible.without(trail.here);
        if let Some(bomb) = trail.some_window() {
            self.lose(trail.possible, bomb, played, lost);
        }
        self.surveyor
            .progress
            .set_position(self.survey.tally.bombs());
    }

    fn reach(&mut self, bomb: Point, mut jumps: u32, lost: Option<&Played>) {
        if let Some(lost) = lost {
            // A bot that reads the limit may play otherwise in overtime; the bomb was lost all the same.
            jumps = jumps.max(self.survey.game.setup.jumps + 1);
            self.offer(lost, bomb, Some(Fate::Arrives { jumps }));
        }
        self.survey.tally.reach(bomb, jumps);
    }

    /// `played` has lost all of `bombs`, of which `bomb` is one.
    fn lose(&mut self, bombs: Region, bomb: Point, played: Played, lost: Option<Arc<Played>>) {
        let record = &played.record;
        let (verdict, jumps) = (record.verdict, record.game.setup.jumps);
        let fate = match verdict {
            Verdict::OutOfJumps if is_stuck(record) => Fate::Stuck { jumps },
            Verdict::OutOfJumps => Fate::StillNarrowing { jumps },
            _ => Fate::Fails {
                verdict,
                turn: record.turns.len() as u32,
            },
        };
        match (fate, OVERTIME.into_iter().find(|&more| more > jumps)) {
            (Fate::StillNarrowing { .. }, Some(jumps)) => {
                let lost = lost.or_else(|| Some(Arc::new(played)));
                return self.next_wave.push(Probe {
                    hiding: bombs,
                    jumps,
                    lost,
                });
            }
            (Fate::Fails { .. }, _) if lost.is_none() => self.offer(&played, bomb, None),
            _ => self.offer(lost.as_deref().unwrap_or(&played), bomb, Some(fate)),
        }
        self.survey.tally.miss(&bombs);
    }

    fn offer(&mut self, played: &Played, bomb: Point, fate: Option<Fate>) {
        let mut played = played.clone();
        played.record.bomb = Bomb::Fixed(bomb);
        self.survey.losses.offer(Loss { played, fate });
    }
}

/// Only a game of the judge's full length can show it.
fn is_stuck(record: &Record) -> bool {
    let left = || {
        record
            .steps()
            .map(|step| step.trail.possible.count())
            .collect::<Vec<_>>()
    };
    record.game.setup.jumps >= OVERTIME[0]
        && left()
            .rchunks(PATIENCE)
            .next()
            .is_some_and(|last| last.first() == last.last())
}
