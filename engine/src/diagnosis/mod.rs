//! What is wrong with a bot, from evidence over many games.
//!
//! A *review* prices the jumps of one game. A *diagnosis* is about the bot:
//!
//! ```text
//!     games         a few dozen roomy ones, those that provoke a mistake, and those that the bot has lost
//!     catalogue     the mistake whose model predicts the bot's jumps               needs only the jumps
//!     blame         the line that must change                                      needs a trace
//!     repair        one word that makes the bot pass, if there is one              needs edited copies
//! ```
//!
//! Nothing here plays a game. `run::inspector` plays the games that this module chooses.

mod blame;
pub(crate) mod catalogue;
mod clues;
pub(crate) mod games;
pub(crate) mod protocol;
pub(crate) mod repair;
mod sample;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod trace;

use std::cmp::Reverse;

use shared::{Clue, Episode};

use crate::game::Record;
pub use blame::{Blame, Fact};
use catalogue::{Evidence, Found};
pub use catalogue::{Form, Sighting};
pub use games::Variation;
pub use protocol::ProtocolError;
pub use repair::Repair;
pub use sample::Symptom;
pub(crate) use sample::{Purpose, Sample};
pub use source::{BotSource, Hints};
pub use step::{Range, Step};
pub use trace::{Snapshot, Trace, Untraced};

/// A game does not always show the mistake that lost it. So losses that no mistake explains come before one
/// only if they are this many times as many as its own.
const UNEXPLAINED_FACTOR: usize = 2;
/// A smaller building makes a poor example.
const ROOMY_AREA: u64 = 100;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub symptom: Symptom,
    /// How many of the games that were studied were lost in this way.
    games_failed: usize,
    /// Its name in the catalogue, and how it shows in the example.
    pub mistake: Option<(&'static str, Sighting)>,
    pub protocol_error: Option<ProtocolError>,
    /// The clues after which the bot goes wrong. It is empty if that does not depend on the clue.
    pub clues: Vec<Clue>,
    pub example: Example,
    /// Without a mistake: the nearest game that goes right where the example goes wrong.
    pub twin: Option<(Variation, Example)>,
    pub blame: Option<Blame>,
    /// Why no line could be looked for, though the bot's language has a tracer.
    pub untraced: Option<Untraced>,
    pub repair: Option<Repair>,
    pub source: Option<BotSource>,
    /// The lines that have a part in the mistake. An edit is tried on no other.
    pub(crate) lines_of_mistake: Vec<u32>,
    /// The turn on which each of the known losses shows this.
    turns: Vec<(Record, u32)>,
}

/// One turn of one game.
#[derive(Clone, Debug)]
pub struct Example {
    pub record: Record,
    pub turn: u32,
}

impl Diagnosis {
    /// The one to fix first comes first. At most one names a mistake, since the next may only follow from it.
    pub(crate) fn all(episode: Episode, evidence: &Evidence) -> Vec<Self> {
        let found = catalogue::find(episode, evidence);
        let is_explained = |sample: &Sample| {
            let mut losses = found.iter().flat_map(|it| &it.losses);
            losses.any(|(other, _)| std::ptr::eq(*other, sample))
        };
        let mut all: Vec<Self> = Vec::new();
        for symptom in Symptom::ALL {
            // Wasted jumps matter only if they are what failed the bot, and nothing graver is wrong.
            if symptom != Symptom::Slow || all.is_empty() && evidence.user_has_seen(symptom) {
                let is_wanted = |it: &&Sample| it.symptom == Some(symptom) && !is_explained(it);
                let failed = evidence.samples.iter().filter(is_wanted);
                all.extend(Self::without_mistake(failed, evidence));
            }
        }
        // What explains the losses that the user sees comes before what only the experiments showed.
        all.sort_by_key(|it| it.turns.is_empty());

        let cost = |Found { losses, .. }: &&Found| {
            let is_fair = |it: &&(&Sample, _)| it.0.purpose != Purpose::Provoking;
            Reverse((losses.iter().filter(is_fair).count(), losses.len()))
        };
        let costliest = found.iter().min_by_key(cost);
        let Some(named) = costliest.and_then(|it| Self::of_mistake(it, evidence)) else {
            return all;
        };
        let may_explain_known = !named.turns.is_empty()
            || evidence.user_has_seen(Symptom::LosesBomb)
            || evidence.user_has_seen(Symptom::Slow);
        let comes_first = |it: &Self| {
            let is_costlier = it.games_failed > UNEXPLAINED_FACTOR * named.games_failed;
            !it.turns.is_empty() && (is_costlier || !may_explain_known)
        };
        let (first, mut rest): (Vec<_>, Vec<_>) = all.into_iter().partition(comes_first);
        rest.retain(|it| it.symptom < Symptom::LosesBomb);
        [first, vec![named], rest].concat()
    }

    fn of_mistake(Found { name, losses }: &Found, evidence: &Evidence) -> Option<Self> {
        let &(form, _) = tally(losses.iter().map(|(_, it)| it.form)).first()?;
        let mut losses = losses.clone();
        losses.sort_by_key(|(sample, it)| {
            let area = sample.record.game.grid().area();
            (it.form != form, area < ROOMY_AREA, it.step.turn, area)
        });
        let alike = losses.partition_point(|(_, it)| it.form == form);
        let (blame, lines_of_mistake) = blame::of_mistake(&mut losses[..alike], evidence);
        let turns = Vec::from_iter(losses.iter().map(|(sample, it)| (*sample, it.step.turn)));
        Some(Self {
            mistake: Some((name, losses[0].1)),
            blame,
            lines_of_mistake,
            ..Self::new(&turns, evidence)?
        })
    }

    fn without_mistake<'a>(
        failed: impl Iterator<Item = &'a Sample>,
        evidence: &Evidence,
    ) -> Option<Self> {
        let mut turns = Vec::from_iter(failed.filter_map(|it| Some((it, it.wrong_turn?.turn))));
        let clues = clues::of_wrong_turns(&turns, evidence.samples);
        turns.sort_by_key(|&(sample, turn)| {
            let is_typical = clues.contains(&sample.steps[turn as usize].clue);
            let is_cramped = sample.record.game.grid().area() < ROOMY_AREA;
            (!is_typical, is_cramped, turn)
        });
        Some(Self {
            blame: blame::vote(&Vec::from_iter(turns.iter().map(|it| it.0)), evidence),
            ..Self::new(&turns, evidence)?
        })
    }

    /// `turns` are those on which the failed games went wrong. The first is the example.
    fn new(turns: &[(&Sample, u32)], evidence: &Evidence) -> Option<Self> {
        let &(sample, turn) = turns.first()?;
        let known = turns
            .iter()
            .filter(|(it, _)| it.purpose == Purpose::KnownLoss);
        Some(Self {
            symptom: tally(turns.iter().filter_map(|(it, _)| it.symptom))
                .first()?
                .0,
            games_failed: turns.len(),
            mistake: None,
            protocol_error: None,
            clues: clues::of_wrong_turns(turns, evidence.samples),
            example: Example {
                record: sample.record.clone(),
                turn,
            },
            twin: None,
            blame: None,
            untraced: blame::why_untraced(turns),
            repair: None,
            source: evidence.source.cloned(),
            lines_of_mistake: Vec::new(),
            turns: known.map(|(it, turn)| (it.record.clone(), *turn)).collect(),
        })
    }

    /// Such a bot's jumps and variables say nothing. Only the line that printed too early can be blamed.
    pub(crate) fn set_protocol_error(&mut self, error: ProtocolError, any_game: &Sample) {
        let is_early = matches!(error, ProtocolError::PrintsBeforeReading(_));
        let line = any_game.trace.answers.first().and_then(|it| it.line);
        let blame = Blame::new(&any_game.steps[0], line, None, Fact::Prints);
        self.blame = (is_early && line.is_some()).then_some(blame);
        (self.mistake, self.untraced, self.clues) = (None, None, Vec::new());
        self.protocol_error = Some(error);
    }

    /// Games that hang are too slow to try edits on, and a crash whose cause the runner knows has a better fix.
    pub(crate) fn may_be_repaired(&self) -> bool {
        self.symptom != Symptom::Timeout && self.runners_advice().is_none()
    }

    pub fn runners_advice(&self) -> Option<&str> {
        self.example.record.no_answer.as_ref()?.advice()
    }

    /// A repair is proved, where blame is only a sign, so its line takes the place of another.
    pub(crate) fn set_repair(&mut self, repair: Repair) {
        self.blame.take_if(|it| it.line != Some(repair.edit.line));
        self.repair = Some(repair);
    }

    pub fn line(&self) -> Option<u32> {
        let repaired = self.repair.as_ref().map(|it| it.edit.line);
        repaired.or_else(|| self.blame.as_ref()?.line)
    }

    /// The turn on which this shows in one of the losses that were diagnosed.
    pub fn turn_in(&self, lost: &Record) -> Option<u32> {
        let place = |it: &Record| (it.game.grid(), it.game.start(), it.bomb.window());
        let &(_, turn) = self
            .turns
            .iter()
            .find(|(other, _)| place(other) == place(lost))?;
        Some(turn.min(lost.turns.len() as u32))
    }

    /// The episode that the bot seems to be meant for, if that is not the one that was played.
    pub fn likely_episode(all: &[Self]) -> Option<Episode> {
        match all.first()?.protocol_error {
            Some(ProtocolError::OtherEpisode(episode)) => Some(episode),
            _ => None,
        }
    }
}

/// How often each item occurs. The most common comes first, and of equals the earliest.
fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
