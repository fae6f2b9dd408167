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
mod habits;
mod last_write;
pub(crate) mod protocol;
pub(crate) mod repair;
mod sample;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod trace;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use shared::{Clue, Episode};

use crate::edit::Edit;
use crate::game::Record;
use crate::review::Axis;
pub use blame::{Blame, Fact, Names};
use catalogue::{Evidence, Found};
pub use catalogue::{Form, Sighting};
pub use habits::Habits;
pub use protocol::ProtocolError;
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
/// A lesson is clearest with so many columns or rows: they leave room, and a terminal can draw each.
const CLEAR_LENGTHS: RangeInclusive<i32> = 12..=60;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub symptom: Symptom,
    /// How many of the games that were studied were lost in this way.
    games_failed: usize,
    pub mistake: Option<Mistake>,
    pub protocol_error: Option<ProtocolError>,
    /// The clues after which the bot goes wrong. It is empty if that does not depend on the clue.
    pub clues: Vec<Clue>,
    pub example: Example,
    /// Without a mistake: the example's game with another clue on its turn, if that turn then goes right.
    pub twin: Option<Example>,
    pub blame: Option<Blame>,
    /// Why no line could be looked for, though the bot's language has a tracer.
    pub untraced: Option<Untraced>,
    /// An edit with which a copy of the bot won every game that it played.
    pub repair: Option<Edit>,
    pub source: Option<BotSource>,
    /// The clock or the user ended the experiments, so that more time may give another diagnosis.
    pub was_cut_short: bool,
    /// The lines that have a part in the mistake. Edits are tried only on and around them.
    pub(crate) lines_of_mistake: Vec<u32>,
    /// The turn on which each of the known losses shows this.
    turns: Vec<(Record, u32)>,
}

/// A mistake of the catalogue, with all that its lesson needs to know of the bot.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub name: &'static str,
    /// How it shows in the example.
    pub sighting: Sighting,
    pub habits: Habits,
    /// On the sighting's axis.
    pub names: Names,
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
        let mut found = catalogue::find(episode, evidence);
        let names = Axis::BOTH.map(|axis| Names::find(evidence.samples, axis));
        found.retain(|Found { losses, .. }| {
            2 * losses.iter().filter(|it| is_refuted(it, &names)).count() <= losses.len()
        });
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
        let Some(named) = costliest.and_then(|it| Self::of_mistake(it, &names, evidence)) else {
            return all;
        };
        let may_explain_known = !named.turns.is_empty()
            || evidence.user_has_seen(Symptom::LosesBomb)
            || evidence.user_has_seen(Symptom::Slow);
        let comes_first = |it: &Self| {
            // Few games that time out are ever played, so their number says nothing.
            let is_costlier = it.games_failed > UNEXPLAINED_FACTOR * named.games_failed
                && named.symptom != Symptom::Timeout;
            !it.turns.is_empty() && (is_costlier || !may_explain_known)
        };
        let (first, mut rest): (Vec<_>, Vec<_>) = all.into_iter().partition(comes_first);
        rest.retain(|it| it.symptom < Symptom::LosesBomb);
        [first, vec![named], rest].concat()
    }

    fn of_mistake(
        Found { name, losses }: &Found,
        names: &[Names; 2],
        evidence: &Evidence,
    ) -> Option<Self> {
        let &(form, _) = tally(losses.iter().map(|(_, it)| it.form)).first()?;
        let mut losses = losses.clone();
        let is_known = |it: &Sample| it.purpose == Purpose::KnownLoss;
        let has_seen_one_game = evidence.samples.iter().filter(|it| is_known(it)).count() == 1;
        losses.sort_by_key(|&(sample, Sighting { step, axis, .. })| {
            let is_the_users = has_seen_one_game && is_known(sample);
            let is_clear = CLEAR_LENGTHS.contains(&axis.length(step.building));
            (!is_the_users, !is_clear, step.turn, step.building.area())
        });
        // A model that has no window left says little of what the bot does.
        let rank = |loss @ (_, it): &(_, Sighting)| {
            (
                it.form != form,
                it.kept.0 > it.kept.1 || is_refuted(loss, names),
            )
        };
        losses.sort_by_key(rank);
        let alike = losses.partition_point(|it| rank(it) == rank(&losses[0]));
        let (blame, lines_of_mistake) = blame::of_mistake(&mut losses[..alike], evidence);
        let turns = Vec::from_iter(losses.iter().map(|(sample, it)| (*sample, it.step.turn)));
        let (example, mut sighting) = losses[0];
        let names = names[sighting.axis as usize].clone();
        sighting.correct_rounding(names.range_on(example, sighting.step.turn));
        Some(Self {
            mistake: Some(Mistake {
                name,
                sighting,
                habits: Habits::of(evidence.samples),
                names,
            }),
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
        let (example, blame) =
            blame::vote(&Vec::from_iter(turns.iter().map(|it| it.0)), evidence).unzip();
        turns.get_mut(..=example.unwrap_or(0))?.rotate_right(1);
        Some(Self {
            blame,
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
            was_cut_short: false,
            source: evidence.source.cloned(),
            lines_of_mistake: Vec::new(),
            turns: known.map(|(it, turn)| (it.record.clone(), *turn)).collect(),
        })
    }

    /// Such a bot's jumps and variables say nothing. Only the line that printed too early can be blamed.
    pub(crate) fn set_protocol_error(&mut self, error: ProtocolError, any_game: &Sample) {
        let is_early = matches!(error, ProtocolError::PrintsBeforeReading(_));
        let mut lines = any_game.trace.answers.iter().map(|it| it.line);
        let line = lines.next().flatten();
        // If it is the line that prints every jump, then a read is missing somewhere else.
        let prints_jumps = any_game.steps[1].has_answer && lines.any(|it| it == line);
        let blame = Blame::new(&any_game.steps[0], line, None, Fact::Prints);
        self.blame = (is_early && line.is_some() && !prints_jumps).then_some(blame);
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
    pub(crate) fn set_repair(&mut self, repair: Edit) {
        self.blame.take_if(|it| it.line != Some(repair.line));
        self.repair = Some(repair);
    }

    pub fn line(&self) -> Option<u32> {
        let repaired = self.repair.as_ref().map(|it| it.line);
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

/// Two faults may jump alike. A bot has not misread a clue if its trace shows the true range.
fn is_refuted((sample, sighting): &(&Sample, Sighting), names: &[Names; 2]) -> bool {
    let (step, axis) = (sighting.step, sighting.axis);
    let truth = step.range(axis);
    let is_misread = sighting.kept != truth || sighting.form == Form::IgnoresSame;
    is_misread && names[axis as usize].range_on(sample, step.turn) == Some(truth)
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
