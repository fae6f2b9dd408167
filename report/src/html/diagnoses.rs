//! A bot's diagnoses, in the terminal's own sentences, and the game that shows the first.

use engine::diagnosis::Diagnosis;
use serde::Serialize;

use super::Replay;
use super::stderr::without_colours;
use crate::diagnosis::Worded;
use crate::text::printable;

/// The data of diagnosis.js.
#[derive(Default, Serialize)]
pub struct Diagnoses(pub(super) Vec<WithGame>);

#[derive(Serialize)]
pub(super) struct WithGame {
    #[serde(flatten)]
    worded: Worded,
    pub game: Option<Box<Replay>>,
}

impl Diagnoses {
    /// Takes the control characters out of the bot's stderr and its source.
    pub fn new(diagnoses: &[Diagnosis]) -> Self {
        let with_game = |(index, diagnosis): (usize, &Diagnosis)| {
            let mut worded = Worded::from(diagnosis);
            for line in &mut worded.stderr {
                *line = without_colours(line);
            }
            if let Some(code) = &mut worded.code {
                code.source_line = code.source_line.as_deref().map(printable);
            }
            let has_game = index == 0 && !worded.example.is_empty();
            let game = has_game.then(|| Replay::of_example(diagnosis).into());
            WithGame { worded, game }
        };
        Self(diagnoses.iter().enumerate().map(with_game).collect())
    }
}
