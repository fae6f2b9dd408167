//! The bot acts on only one letter of a clue such as `UL`.

use super::halving::{first_heeded_turn, turns};
use super::*;

pub(super) const ENTRY: Entry = Entry::new("one-letter", Some(Episode::One), models);

fn models(evidence: &Evidence) -> Vec<Model> {
    let first = first_heeded_turn(evidence.samples);
    vec![model(move |sample: &Sample| {
        let mut turns = turns(sample, Axis::X, first).zip(turns(sample, Axis::Y, first));
        let (x, y) =
            turns.find(|(x, y)| [x, y].iter().all(|it| it.letter == 0 || it.tests_letter()))?;
        let (letters, ignored) = (x.letter.abs() + y.letter.abs(), [x, y].into_iter());
        let ignored = Vec::from_iter(ignored.filter(|it| it.letter != 0 && it.ignores_letter()));
        // Such a bot has no trouble with a letter that comes alone.
        match (letters, &ignored[..]) {
            (1, []) => None,
            (2, [one]) => Some(Testimony::For(
                one.sighting(Form::OneLetter, Lead::MissedLetter),
            )),
            _ => Some(Testimony::Against),
        }
    })]
}
