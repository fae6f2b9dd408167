//! What is wrong with a bot, in the terminal's own sentences: the diagnosis to fix first, and any others
//! folded away.

use engine::diagnosis::Diagnosis;
use maud::{Markup, html};

use super::markup::prose;
use super::report::{Game, Report};
use super::stderr::without_colours;
use crate::PlayCommand;
use crate::diagnosis::Worded;
use crate::words::printable;

pub(super) fn diagnoses<'a>(
    report: &mut Report<'a>,
    diagnoses: &'a [Diagnosis],
    command: PlayCommand,
) -> Markup {
    let [first, others @ ..] = diagnoses else {
        return Markup::default();
    };
    let worded = Worded::from(first);
    let game = Game::example_of(first, command);
    let watch = (!worded.example.is_empty()).then(|| report.button(game, "Watch that turn"));
    html! {
        (diagnosis(&worded, watch))
        @if !others.is_empty() {
            details.other-diagnoses {
                summary { (others.len()) " more to fix after that" }
                @for other in others { (diagnosis(&other.into(), None)) }
            }
        }
    }
}

/// The `data-` attributes are for the playground, which marks the line, and tells when the mistake changes.
fn diagnosis(worded: &Worded, watch: Option<Markup>) -> Markup {
    let (observed, more) = (&worded.observed[0], &worded.observed[1..]);
    let label = worded.code.as_ref().map(|code| &code.label);
    let advice = [
        ("The rule:", worded.rule),
        ("To fix it:", worded.fix.as_deref()),
        ("To see more:", worded.tip.as_deref()),
    ];
    html! {
        div.diagnosis data-kind=(worded.mistake.unwrap_or(observed)) data-line=[worded.line] data-label=[label] {
            p { strong { (prose(observed)) } }
            (paragraph(more))
            (excerpt(worded))
            (paragraph(&worded.example))
            @if !worded.stderr.is_empty() { pre { (without_colours(&worded.stderr.join("\n"))) } }
            (paragraph(&worded.details))
            @if let Some(watch) = watch { p { (watch) } }
            @for (title, text) in advice {
                @if let Some(text) = text { p { strong { (title) } " " (prose(text)) } }
            }
            @if !worded.method.is_empty() {
                details.method {
                    summary { "Step by step: a search that passes" }
                    ol { @for step in worded.method { li { (prose(step)) } } }
                }
            }
        }
    }
}

/// The line to change, or else a sentence on what was found in the code.
fn excerpt(Worded { code, line, .. }: &Worded) -> Markup {
    let Some(code) = code else {
        return Markup::default();
    };
    html! {
        @if let (Some(file), Some(line), Some(source)) = (&code.file, line, &code.source_line) {
            div.excerpt {
                p.place.quiet { (file) ":" (line) }
                pre { (printable(source.trim())) }
                p.finding { (prose(&code.label)) }
            }
        } @else {
            p { (prose(&code.sentence)) }
        }
    }
}

fn paragraph(sentences: &[String]) -> Markup {
    html! { @if !sentences.is_empty() { p { (prose(sentences.join(" "))) } } }
}
