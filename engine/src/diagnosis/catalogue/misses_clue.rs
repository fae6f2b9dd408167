//! The bot never sees some clue, or a letter of it: a case is missing, or strings are compared wrongly.

use shared::{Clue, Direction};

use super::halving::{first_heeded_turn, turns};
use super::*;

pub(super) const ENTRY: Entry = Entry::new("misses-clue", None, models);

fn models(Evidence { samples, .. }: &Evidence) -> Vec<Model> {
    let first = first_heeded_turn(samples);
    let clues = Direction::ALL.map(|it| (Clue::Toward(it), first));
    let mut models = on_each_axis(clues, misses_letter);
    // Its lesson speaks of all games, so one against it is enough.
    let always_fits = |model: &Model| {
        !samples
            .iter()
            .any(|it| matches!(model(it), Some(Testimony::Against)))
    };
    models.extend(Some(ignores_all_clues(samples)).filter(always_fits));
    models
}

fn misses_letter(sample: &Sample, axis: Axis, (clue, first): (Clue, u32)) -> Option<Testimony> {
    let turn = turns(sample, axis, first).find(|it| it.step.clue == clue && it.tests_letter())?;
    Some(
        turn.sighting(Form::MissesLetter, Lead::MissedLetter)
            .testimony(turn.ignores_letter()),
    )
}

/// It gives the same answers as in the first game from the same start, though the clues differ.
fn ignores_all_clues(samples: &[Sample]) -> Model {
    let records = Vec::from_iter(samples.iter().map(|it| it.record.clone()));
    model(move |Sample { record, steps, .. }| {
        let first = records.iter().find(|it| it.game == record.game)?;
        let mut pairs = steps[1..].iter().zip(&first.turns);
        let (step, _) = pairs.find(|(ours, theirs)| ours.has_answer && ours.clue != theirs.clue)?;
        let sighting = match Axis::BOTH.into_iter().find(|&it| step.letter(it) != 0) {
            Some(axis) => Sighting::new(Form::IgnoresClues, step, axis, Lead::MissedLetter),
            None => Sighting::new(Form::IgnoresClues, step, Axis::X, Lead::ClueTest),
        };
        Some(sighting.testimony(record.first_difference(first).is_none()))
    })
}
