//! The bot has no case for `SAME`, which settles a column or a row. It searches on, or crashes.

use shared::Clue;

use super::*;
use crate::game::Verdict;

pub(super) const ENTRY: Entry = Entry::new("ignores-same", Some(Episode::Two), models)
    .provoked_by(|samples| games_with_turn(samples, gives_same));

fn gives_same(step: &Step, bomb: Point) -> bool {
    Axis::of_jump(step.here, step.to).is_some_and(|axis| step.is_wide(axis))
        && Episode::Two.clue(Some(step.here), step.to, bomb) == Some(Clue::Same)
}

fn models(evidence: &Evidence) -> Vec<Model> {
    // A bot that has the case may crash in it.
    let has_case = evidence.source.is_some_and(|it| it.text.contains("SAME"));
    // One axis is enough to tell, since a second mistake may spoil the search along the other.
    let fits_on = |axes: &'static [Axis]| {
        let in_wide_ranges = model(move |sample| testimony(sample, axes, has_case));
        games_for(&in_wide_ranges, evidence.samples).is_some()
    };
    let fits = fits_on(&Axis::BOTH) || fits_on(&[Axis::X]) || fits_on(&[Axis::Y]);
    let in_any_range = model(move |sample| {
        let mut sames =
            sames(sample).filter(|&(_, step, axis)| searches_on(sample, step, axis, has_case));
        sames
            .next()
            .map(|(_, step, axis)| Testimony::For(sighting(step, axis)))
    });
    Vec::from_iter(fits.then_some(in_any_range))
}

/// Each turn with a `SAME` that settles an axis, after the turn before it.
fn sames(sample: &Sample) -> impl Iterator<Item = (&Step, &Step, Axis)> {
    let pairs = sample
        .steps
        .windows(2)
        .filter(|it| it[1].clue == Clue::Same);
    pairs.filter_map(|it| Some((&it[0], &it[1], Axis::of_jump(it[1].from, it[1].here)?)))
}

fn sighting(step: &Step, axis: Axis) -> Sighting {
    Sighting::new(Form::IgnoresSame, step, axis, Lead::ClueTest)
}

fn testimony(sample: &Sample, axes: &[Axis], has_case: bool) -> Option<Testimony> {
    let (before, step, axis) = sames(sample).find(|(before, step, axis)| {
        axes.contains(axis) && (before.is_wide(*axis) || !step.has_answer)
    })?;
    // A bot that only wanders has no range for the clue to settle.
    let keeps_range = !step.has_answer || reading::fits(before, axis, before.range(axis));
    Some(sighting(step, axis).testimony(keeps_range && searches_on(sample, step, axis, has_case)))
}

fn searches_on(sample: &Sample, step: &Step, axis: Axis, has_case: bool) -> bool {
    // Its next jump may hit the settled line by chance.
    let mut next_two = sample.steps[step.turn as usize..].iter().take(2);
    match step.has_answer {
        true => next_two.any(|it| it.has_answer && it.keeps_searching(axis)),
        false => sample.record.verdict == Verdict::Exited && !has_case,
    }
}
