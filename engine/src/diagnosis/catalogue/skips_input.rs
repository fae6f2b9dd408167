//! The bot never reads the line with the jumps allowed, and so takes that number for its column.
//!
//! What follows depends on how it reads: it crashes, starts from a wrong window, or takes its row for a clue.
//! But any such bot wins if that line is left out, as no other bot does.

use super::*;
use crate::diagnosis::protocol;
use crate::diagnosis::step::{is_near, middle};
use crate::game::{Omission, Verdict};

pub(super) const ENTRY: Entry =
    Entry::new("skips-input", None, models).provoked_by(provoking_games);

/// Any other bot waits in vain for the line, so these games are played only if there is a sign.
fn provoking_games(samples: &[Sample]) -> Vec<Scenario> {
    let surveyed = Vec::from_iter(samples.iter().filter(|it| it.purpose == Purpose::Survey));
    let has_sign = |it: &&&Sample| crashes_at_once(it) || starts_from_limit(it);
    let is_suspect = 2 * surveyed.iter().filter(has_sign).count() > surveyed.len()
        || protocol::first_answer_ignores_clue(samples);
    let without_limit = |sample: &&Sample| {
        let mut scenario = sample.record.scenario();
        scenario.omission = Some(Omission::Limit);
        scenario
    };
    let lost = surveyed
        .iter()
        .filter(|it| is_suspect && it.symptom.is_some());
    lost.take(2).map(without_limit).collect()
}

fn crashes_at_once(Sample { record, .. }: &Sample) -> bool {
    record.verdict == Verdict::Exited && record.turns.len() == 1
}

/// Whether the first answer fits a start in the column of the limit, and in the row of the true column.
fn starts_from_limit(sample: &Sample) -> bool {
    let (step, game) = (&sample.steps[1], sample.record.game);
    let fits = |axis: Axis, start: i32| {
        let (building, to) = (axis.ends(step.building), axis.of(step.to));
        let halved = middle(halving::narrow(building, start, step.letter(axis)));
        is_near(to, start) || step.letter(axis) != 0 && is_near(to, halved)
    };
    fits(Axis::X, game.jumps() as i32) || fits(Axis::Y, game.start().x)
}

fn models(Evidence { without_limit, .. }: &Evidence) -> Vec<Model> {
    let predict = |sample: &Sample| {
        let lead = Lead::Input(sample.record.game.jumps() as i32);
        let sighting = Sighting::new(Form::SkipsLimit, &sample.steps[1], Axis::X, lead);
        Some(Testimony::For(sighting.following_turn(0)))
    };
    let fits = !without_limit.is_empty() && without_limit.iter().all(Record::won);
    Vec::from_iter(fits.then(|| model(predict)))
}
