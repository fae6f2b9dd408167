//! The bot jumps to its mirror image, and has no good rule for the walls. It jumps out of the building, or
//! stops at the wall, from where only every second jump tells it anything, or wastes jumps in a way of its own.

use super::*;
use crate::diagnosis::step::{holds, is_near};

pub(super) const ENTRY: Entry = Entry::new("mirror-outside", Some(Episode::Two), models);

fn models(evidence: &Evidence) -> Vec<Model> {
    // A sound bot goes to the wall too if its range ends there, so such a jump says nothing by itself.
    let with_range_off_wall = model(|sample| heads_for_wall(sample, false));
    match games_for(&with_range_off_wall, evidence.samples) {
        Some(_) => vec![model(|sample| {
            heads_for_wall(sample, false).or_else(|| heads_for_wall_and_back(sample))
        })],
        None => vec![model(has_own_rule), model(mirrors_from_wall)],
    }
}

/// The jumps along one axis.
fn cuts(sample: &Sample) -> impl Iterator<Item = (&Step, Axis)> + Clone {
    (sample.jumps()).filter_map(|step| Some((step, Axis::of_jump(step.here, step.to)?)))
}

fn is_mirror_jump((step, axis): (&Step, Axis)) -> bool {
    is_near(axis.of(step.to), step.mirror(axis))
}

/// A bot that only goes from end to end of its range makes some mirror jumps too.
fn mirrors(sample: &Sample) -> bool {
    cuts(sample).any(|(step, axis)| {
        let (low, high) = step.range(axis);
        is_mirror_jump((step, axis)) && ![low, high].contains(&axis.of(step.to))
    })
}

fn has_mirror_outside((step, axis): (&Step, Axis)) -> bool {
    !step.is_inside(axis, step.mirror(axis)) && axis.length(step.exact) > 1
}

/// Whether the game took too long by no more than the jumps whose mirror image was outside.
fn is_lost_at_walls(sample: &Sample) -> bool {
    let wasted = cuts(sample).filter(|&it| has_mirror_outside(it)).count() as u32;
    sample.symptom == Some(Symptom::Slow) && sample.record.jumps_used() <= sample.limit + wasted
}

fn heads_for_wall(sample: &Sample, range_may_end_there: bool) -> Option<Testimony> {
    let (step, axis) = cuts(sample).find(|&(step, axis)| {
        let ((low, high), to) = (step.range(axis), axis.of(step.to));
        let wall = step.mirror(axis).clamp(0, axis.length(step.building) - 1);
        has_mirror_outside((step, axis))
            && (range_may_end_there
                || !holds((low - 1, high + 1), wall)
                || !step.is_inside(axis, to))
    })?;
    let (form, is_harmful, fits) = match step.building.contains(step.to) {
        true => (
            Form::StopsAtWall,
            is_lost_at_walls(sample),
            step.is_wall(axis, axis.of(step.to)),
        ),
        false => (Form::JumpsOutside, true, is_mirror_jump((step, axis))),
    };
    let sighting = Sighting {
        is_harmful,
        ..Sighting::new(form, step, axis, Lead::Formula)
    };
    Some(sighting.testimony(fits && mirrors(sample)))
}

/// If the range ends at the wall, it is the jump from there that shows the harm.
fn heads_for_wall_and_back(sample: &Sample) -> Option<Testimony> {
    let mut testimony = heads_for_wall(sample, true)?;
    if let (Testimony::For(out), Some(Testimony::For(back))) =
        (&mut testimony, mirrors_from_wall(sample))
        && (out.form, out.axis) == (Form::StopsAtWall, back.axis)
    {
        (out.step, out.kept) = (back.step, back.kept);
    }
    Some(testimony)
}

/// That leaves it as far from the wall as its range is long, so its next mirror image is outside.
fn mirrors_from_wall(sample: &Sample) -> Option<Testimony> {
    let (step, axis) = cuts(sample).find(|&(step, axis)| {
        let here = axis.of(step.here);
        step.turn > 1
            && step.is_wide(axis)
            && step.is_wall(axis, here)
            && holds(step.range(axis), here)
    })?;
    let sighting = Sighting {
        is_harmful: is_lost_at_walls(sample),
        ..Sighting::new(Form::MirrorsFromWall, step, axis, Lead::Formula)
    };
    Some(sighting.testimony(is_mirror_jump((step, axis)) && mirrors(sample)))
}

/// It takes each mirror image that is inside. For one that is not, it goes neither to the wall nor to that end
/// of its range.
fn has_own_rule(sample: &Sample) -> Option<Testimony> {
    let wide = cuts(sample).filter(|&(step, axis)| step.is_wide(axis));
    let (step, axis) = wide.clone().find(|&it| has_mirror_outside(it))?;
    let mut others = wide.filter(|&(step, axis)| {
        let here = axis.of(step.here);
        !has_mirror_outside((step, axis)) && !step.is_wall(axis, here) && step.mirror(axis) != here
    });
    others.clone().next()?;
    let ((low, high), to) = (step.range(axis), axis.of(step.to));
    let is_own = step.building.contains(step.to)
        && !step.is_wall(axis, to)
        && !is_near(to, step.mirror(axis).clamp(low, high));
    let sighting = Sighting {
        is_harmful: is_lost_at_walls(sample),
        ..Sighting::new(Form::OwnRuleAtWall, step, axis, Lead::Move)
    };
    Some(sighting.testimony(is_own && others.all(is_mirror_jump)))
}
