//! The small pieces of HTML that all reports share.

use engine::game::Record;
use maud::{Markup, html};

use crate::text::phrases::outcome;
use crate::words::Tone;

/// Sentences in which code stands between backticks. `fill` in dom.js sets those parts as code.
pub(super) fn prose(text: impl AsRef<str>) -> Markup {
    html! { span.prose { (text.as_ref()) } }
}

/// A command for the user to paste. `showReport` in report.js gives it a button that copies it.
pub(super) fn command(command: &str) -> Markup {
    html! { div data-command=(command) {} }
}

pub(super) fn headline(text: &str, tone: Tone) -> Markup {
    html! { p.headline.(class_of(tone)) { (prose(text)) } }
}

pub(super) fn badge(text: &str, tone: Tone) -> Markup {
    html! { span.badge.(class_of(tone)) { (text) } }
}

pub(super) fn outcome_badge(record: &Record) -> Markup {
    let tone = if record.won() { Tone::Good } else { Tone::Bad };
    badge(&outcome(record), tone)
}

fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Odd => "odd",
        Tone::Bad => "bad",
    }
}
