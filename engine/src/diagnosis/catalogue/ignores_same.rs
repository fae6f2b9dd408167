//! The bot has no case for `SAME`, which settles a column or a row. It searches on, or crashes.

use shared::Clue;

use super::*;
use crate::diagnosis::step::holds;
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
    vec![model(move |sample: &Sample| {
        let (before, step, axis) = sample.steps.windows(2).find_map(|pair| {
            let (before, step) = (&pair[0], &pair[1]);
            let axis = Axis::of_jump(step.from, step.here)?;
            let tells = before.is_wide(axis) || !step.has_answer;
            (step.clue == Clue::Same && tells).then_some((before, step, axis))
        })?;
        // A bot that only wanders has no range for the clue to settle.
        let keeps_range = reading::fits(before, axis, before.range(axis));
        let searches_on = match step.has_answer {
            true => keeps_range && keeps_searching(step, axis),
            false => sample.record.verdict == Verdict::Exited && !has_case,
        };
        Some(Sighting::new(Form::IgnoresSame, step, axis, Lead::ClueTest).testimony(searches_on))
    })]
}

/// Whether it jumps along the settled axis again, and not onto the line that holds the bomb.
fn keeps_searching(step: &Step, axis: Axis) -> bool {
    step.stride(axis.other()) == 0 && !holds(step.range(axis), axis.of(step.to))
}
