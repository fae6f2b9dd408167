//! The catalogue of mistakes: the ways in which people misunderstand the game.
//!
//! An *entry* is one mistake, in a file of its own. It has *models*, each a small wrong bot. A model is told
//! the real bot's game turn by turn, and predicts its next jump. Where that differs from a sound bot's jump,
//! the game speaks for the model or against it:
//!
//! ```text
//!     from 10 to 30, WARMER     a sound bot keeps 21..40, and jumps to 31
//!                               the model that cuts where it landed keeps 31..40, and jumps to 41
//!                               the bot jumps to 41: one game for that model
//! ```
//!
//! Only the jumps are needed, so this works in every language. An entry also knows games that provoke its
//! mistake, and says which value to follow back in a trace. Its lesson is in the `report` crate.

mod diagonal_clue;
mod every_window;
mod form;
mod halving;
mod ignores_same;
mod loose_bounds;
mod mirror_outside;
mod misses_clue;
mod never_lands;
mod no_bounds;
mod no_mirror;
mod one_letter;
mod reading;
mod reversed_direction;
mod same_in_place;
mod skips_input;
mod stale_clue;
mod swapped_axes;
#[cfg(test)]
mod tests;
mod warmer_as_direction;
mod wrong_cut;
mod wrong_middle;
mod wrong_position;

use shared::{Episode, Point, Rect};

use super::blame::Lead;
use super::step::{Range, Step, is_near};
use super::{BotSource, Purpose, Sample, Symptom};
use crate::game::{Record, Scenario};
use crate::review::Axis;
pub use form::Form;

/// A lost game is put down to the first entry that shows in it, so a mistake comes before those that it can
/// make a bot seem to have, and one that loses the bomb before one that only wastes jumps.
const ENTRIES: [Entry; 19] = [
    every_window::ENTRY,
    skips_input::ENTRY,
    swapped_axes::ENTRY,
    reversed_direction::ENTRY,
    wrong_middle::ENTRY,
    wrong_position::ENTRY,
    one_letter::ENTRY,
    misses_clue::ENTRY,
    loose_bounds::ENTRY,
    no_bounds::ENTRY,
    never_lands::ENTRY,
    warmer_as_direction::ENTRY,
    diagonal_clue::ENTRY,
    stale_clue::ENTRY,
    wrong_cut::ENTRY,
    same_in_place::ENTRY,
    ignores_same::ENTRY,
    mirror_outside::ENTRY,
    no_mirror::ENTRY,
];

/// A model fits if this many games speak for it, and that many times as many as speak against it.
const MIN_GAMES_FOR: usize = 3;
const MIN_ODDS: usize = 4;
/// An entry asks for no more games than this.
const MAX_PROVOKING_GAMES: usize = 8;

struct Entry {
    name: &'static str,
    /// `None` stands for both.
    episode: Option<Episode>,
    /// More games to play, given those so far.
    provoking_games: fn(&[Sample]) -> Vec<Scenario>,
    models: fn(&Evidence) -> Vec<Model>,
}

/// What one game says of a model. `None` if the model would play it as a sound bot does.
type Model = Box<dyn Fn(&Sample) -> Option<Testimony>>;

enum Testimony {
    For(Sighting),
    Against,
}

/// All that is known of a bot.
pub(crate) struct Evidence<'a> {
    pub samples: &'a [Sample],
    /// Games in which the bot was not sent the line with the jumps allowed.
    pub without_limit: &'a [Record],
    pub source: Option<&'a BotSource>,
}

/// A mistake, as it shows on one turn of one game.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub form: Form,
    pub step: Step,
    pub axis: Axis,
    /// The columns or rows that the model keeps. For a mistake of aim, they are the true ones.
    pub kept: Range,
    /// False if it cannot be why this game was lost.
    is_harmful: bool,
    /// The turn and the value to follow back in a trace.
    pub(super) lead: (u32, Lead),
}

/// A mistake that a bot has, with the lost games that are put down to it.
pub(super) struct Found<'a> {
    pub name: &'static str,
    pub losses: Vec<(&'a Sample, Sighting)>,
}

impl Evidence<'_> {
    pub(super) fn user_has_seen(&self, symptom: Symptom) -> bool {
        (self.samples.iter())
            .any(|it| it.purpose == Purpose::KnownLoss && it.symptom == Some(symptom))
    }
}

impl Entry {
    /// For a mistake that shows often enough in the games that every bot plays.
    const fn new(
        name: &'static str,
        episode: Option<Episode>,
        models: fn(&Evidence) -> Vec<Model>,
    ) -> Self {
        Self {
            name,
            episode,
            provoking_games: |_| Vec::new(),
            models,
        }
    }

    const fn provoked_by(self, provoking_games: fn(&[Sample]) -> Vec<Scenario>) -> Self {
        Self {
            provoking_games,
            ..self
        }
    }
}

impl Sighting {
    fn new(form: Form, step: &Step, axis: Axis, lead: Lead) -> Self {
        Self {
            form,
            step: *step,
            axis,
            kept: step.range(axis),
            is_harmful: true,
            lead: (step.turn, lead),
        }
    }

    /// The windows that the model keeps, if they are not those that a bot with two true ranges would.
    pub fn misread_windows(&self) -> Option<Rect> {
        let mut ranges = Axis::BOTH.map(|axis| self.step.range(axis));
        let truth = std::mem::replace(&mut ranges[self.axis as usize], self.kept);
        let [(left, right), (top, bottom)] = ranges;
        let is_misread = self.kept != truth && left <= right && top <= bottom;
        is_misread.then_some(Rect {
            left,
            top,
            right,
            bottom,
        })
    }

    /// A model knows a misread range only to within rounding. A trace may tell what the bot really kept.
    pub(super) fn correct_rounding(&mut self, traced: Option<Range>) {
        let truth = self.step.range(self.axis);
        let is_alike = |it: &Range| is_near(it.0, self.kept.0) && is_near(it.1, self.kept.1);
        if let Some(traced) = traced.filter(|it| is_alike(it) && *it != truth && self.kept != truth)
        {
            self.kept = traced;
        }
    }

    /// For a mistake that is made on another turn than the one that shows it.
    fn following_turn(mut self, turn: u32) -> Self {
        self.lead.0 = turn;
        self
    }

    /// The game speaks for the model if the bot did as was predicted.
    fn testimony(self, did_as_predicted: bool) -> Testimony {
        match did_as_predicted {
            true => Testimony::For(self),
            false => Testimony::Against,
        }
    }
}

fn entries(episode: Episode) -> impl Iterator<Item = Entry> {
    (ENTRIES.into_iter()).filter(move |entry| entry.episode.is_none_or(|it| it == episode))
}

pub(crate) fn provoking_games(episode: Episode, samples: &[Sample]) -> Vec<Scenario> {
    let games_of = |entry: Entry| (entry.provoking_games)(samples);
    let few_games_of = |entry| games_of(entry).into_iter().take(MAX_PROVOKING_GAMES);
    entries(episode).flat_map(few_games_of).collect()
}

/// Each mistake that loses games which count. Jumps that are only wasted count if they are what failed the bot.
pub(super) fn find<'a>(episode: Episode, evidence: &Evidence<'a>) -> Vec<Found<'a>> {
    let samples = evidence.samples;
    let is_failed_as_slow = evidence.user_has_seen(Symptom::Slow);
    let counts = |it: &Sample| {
        it.symptom
            .is_some_and(|it| it < Symptom::Slow || is_failed_as_slow)
    };
    let mut is_open = Vec::from_iter(samples.iter().map(counts));
    let mut found = Vec::new();
    for entry in entries(episode) {
        let models = (entry.models)(evidence);
        let mut fitting = Vec::from_iter(models.iter().filter_map(|it| games_for(it, samples)));
        fitting.sort_by_key(|games| std::cmp::Reverse(games.len()));
        let mut losses = Vec::new();
        for (index, sighting) in fitting.into_iter().flatten() {
            if sighting.is_harmful && std::mem::take(&mut is_open[index]) {
                losses.push((&samples[index], sighting));
            }
        }
        if !losses.is_empty() {
            let name = entry.name;
            found.push(Found { name, losses });
        }
    }
    found
}

/// The one test for all entries. Returns the games that speak for the model, by their index, if it fits.
fn games_for(model: &Model, samples: &[Sample]) -> Option<Vec<(usize, Sighting)>> {
    let (mut games_for, mut games_against) = (Vec::new(), 0);
    for (index, sample) in samples.iter().enumerate() {
        match model(sample) {
            Some(Testimony::For(sighting)) => games_for.push((index, sighting)),
            Some(Testimony::Against) => games_against += 1,
            None => {}
        }
    }
    (games_for.len() >= MIN_GAMES_FOR.max(MIN_ODDS * games_against)).then_some(games_for)
}

fn model(testimony: impl Fn(&Sample) -> Option<Testimony> + 'static) -> Model {
    Box::new(testimony)
}

/// A model for each of the `variants`, on each axis. A bot may have a mistake on only one.
fn on_each_axis<T: Copy + 'static>(
    variants: impl IntoIterator<Item = T>,
    testimony: fn(&Sample, Axis, T) -> Option<Testimony>,
) -> Vec<Model> {
    let on_both = |variant| Axis::BOTH.map(|axis| model(move |it| testimony(it, axis, variant)));
    variants.into_iter().flat_map(on_both).collect()
}

/// Games that go as one of the `samples` does, until a turn that is wanted for their bomb.
fn games_with_turn(samples: &[Sample], is_wanted: fn(&Step, Point) -> bool) -> Vec<Scenario> {
    let mut games: Vec<Scenario> = Vec::new();
    let surveyed = samples.iter().filter(|it| it.purpose == Purpose::Survey);
    // Every third game, so that each building has its turn.
    for Sample { record, steps, .. } in surveyed.step_by(3) {
        let turns = record
            .steps()
            .zip(&steps[1..])
            .take(record.game.par() as usize);
        let mut bombs = turns.filter_map(|(turn, step)| {
            let windows = turn.knowledge.possible.points();
            let wanted = Vec::from_iter(windows.filter(|&it| it != step.to && is_wanted(step, it)));
            wanted.get(wanted.len() / 3).copied()
        });
        let is_new = |bomb: &Point| games.iter().all(|it| it.fixed_bomb() != Some(*bomb));
        let game = record
            .game
            .with_jumps(record.game.default_jumps())
            .unwrap_or(record.game);
        games.extend(
            bombs
                .find(is_new)
                .and_then(|bomb| Scenario::new(game, bomb).ok()),
        );
    }
    games
}
