//! The bot takes `WARMER` for "greater", or for "less", whichever way it has jumped.

use shared::Clue;

use super::reading::Cut;
use super::*;

pub(super) const ENTRY: Entry = Entry::new("warmer-as-direction", Some(Episode::Two), models);

fn models(_: &Evidence) -> Vec<Model> {
    let with_each_cut = |greater| Cut::ALL.map(|cut| (greater, cut));
    on_each_axis(
        [Clue::Warmer, Clue::Colder]
            .into_iter()
            .flat_map(with_each_cut),
        testimony,
    )
}

fn testimony(sample: &Sample, axis: Axis, (greater, cut): (Clue, Cut)) -> Option<Testimony> {
    reading::testimony(
        sample,
        axis,
        (Form::WarmerAsDirection, Lead::Bound),
        |step, (low, high)| {
            let twice = cut.twice(step, axis, (low, high));
            match step.clue {
                _ if axis.of(step.from) == axis.of(step.here) => None,
                Clue::Same => None,
                clue if clue == greater => Some((twice / 2 + 1, high)),
                _ => Some((low, (twice - 1) / 2)),
            }
        },
    )
}
