//! What the playground shows while a run goes on, and at the end of the visible tests.

use engine::diagnosis::Diagnosis;
use engine::game::Record;
use engine::run::suite::SuiteReport;
use maud::html;

use super::diagnoses::diagnoses;
use super::markup::{headline, outcome_badge, prose};
use super::report::{Game, Report};
use crate::words::Tone;
use crate::{PlayCommand, submission, text};

/// A button that says how a game ended, and opens it.
pub fn listed_game<'a>(name: &str, record: &'a Record) -> Report<'a> {
    let mut report = Report::default();
    let label = html! { span { (name) } (outcome_badge(record)) };
    report.html = report.button(Game::new(record, PlayCommand::NONE), label);
    report
}

/// A diagnosis whose repair is still sought.
pub fn early_diagnosis(diagnosis: &Diagnosis) -> Report<'_> {
    let mut report = Report::default();
    let diagnosis = std::slice::from_ref(diagnosis);
    report.html = diagnoses(&mut report, diagnosis, PlayCommand::NONE);
    report
}

pub fn visible_tests(suite: &SuiteReport) -> Report<'_> {
    let mut report = Report::default();
    report.html = html! {
        @if let Some((text, _)) = submission::verdict(suite.totals.lost() == 0, &suite.objections) {
            p.notice { (prose(text)) }
        }
        @if suite.never_answers && suite.totals.games() < suite.games_planned {
            p.notice { "The other tests were not played, since the bot answered in none of these." }
        }
        @if let Some(text) = text::suite::headline(suite) { (headline(&text, Tone::Bad)) }
        (diagnoses(&mut report, &suite.diagnoses, PlayCommand::NONE))
    };
    report
}
