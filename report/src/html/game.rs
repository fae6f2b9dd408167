//! One game that was played or replayed, below the bot's diagnoses.

use engine::run::GameReport;
use maud::{PreEscaped, html};

use super::diagnoses::diagnoses;
use super::markup::headline;
use super::replay::Replay;
use super::report::Report;
use crate::{PlayCommand, submission};

pub fn game(game: &GameReport) -> Report<'_> {
    let mut report = Report::default();
    let mut replay = Replay::new(&game.record, &game.review);
    replay.wrong_turn = (!game.record.won()).then(|| game.blamed_turn());
    let verdict = submission::verdict(game.record.won(), &game.objections);
    report.html = html! {
        (PreEscaped(std::mem::take(&mut replay.title)))
        @if let Some((text, tone)) = verdict { (headline(&text, tone)) }
        (diagnoses(&mut report, &game.diagnoses, PlayCommand::NONE))
    };
    report.replay = Some(replay);
    report
}
