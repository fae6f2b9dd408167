//! A comparison: its table, a game of each bot and, for two bots, the games that differ most.

use engine::run::compare::{Comparison, Difference, Duel};
use maud::{Markup, html};

use super::diagnoses::diagnoses;
use super::markup::{command, headline, prose};
use super::report::{Game, Report};
use crate::PlayCommand;
use crate::shared_mistakes::shared_mistakes;
use crate::standings::Standing;
use crate::text::compare;
use crate::text::phrases::outcome;
use crate::words::printable;

/// `commands` has one for each bot.
pub fn comparison<'a>(
    title: &str,
    comparison: &'a Comparison,
    commands: &[PlayCommand],
) -> Report<'a> {
    let mut report = Report::default();
    let standings = compare::standings(comparison);
    let names = || [0, 1].map(|bot| compare::name(&comparison.bots[bot].name));
    report.html = html! {
        h1 { (title) }
        @if let Some(duel) = &comparison.duel {
            (headline(&compare::conclusion(duel, &names()), compare::tone(duel)))
        }
        @for mistake in shared_mistakes(&standings) {
            div.diagnosis.shared-mistake {
                p { strong { (mistake.heading) } }
                @for rule in mistake.rules { p { "The rule: " (prose(rule)) } }
            }
        }
        (table(&standings))
        @for row in standings.iter().filter(|row| row.has_account()) {
            (account(&mut report, row, commands[row.place]))
        }
        @if let Some(duel) = &comparison.duel { (changes(&mut report, duel, &names(), commands)) }
    };
    report
}

/// Each cell knows its column's name, for a screen that is too narrow for columns.
fn table(standings: &[Standing]) -> Markup {
    let mut rows = compare::rows(standings);
    let columns = rows.remove(0);
    let has_fixes = standings.iter().any(|row| row.fix().is_some());
    html! {
        table.table.standings {
            thead {
                tr {
                    @for column in &columns { th data-column=(column) { (column) } }
                    @if has_fixes { th { "to fix it" } }
                }
            }
            @for (cells, row) in rows.iter().zip(standings) {
                tr {
                    @for (cell, column) in cells.iter().zip(&columns) { td data-column=(column) { (cell) } }
                    @if has_fixes { td.prose data-column="to fix it" { (printable(row.fix().unwrap_or_default())) } }
                }
            }
        }
    }
}

/// How one bot did, and a game that shows it.
fn account<'a>(report: &mut Report<'a>, row: &Standing<'a>, play: PlayCommand) -> Markup {
    let bot = compare::name(row.bot);
    html! {
        div.section {
            h2 { (bot) }
            p { (compare::score(row)) }
            @if let Some((text, _)) = row.objections.sentences(&bot) { p { (prose(text)) } }
            @if row.varies { p { (compare::varies(&bot)) } }
            @if let Some(error) = row.error { pre { (printable(error)) } }
            (diagnoses(report, row.unworded_diagnoses, play))
            @if let Some(record) = row.example {
                p { (compare::example(record)) }
                (report.button(Game::new(record, play).named(&bot), "Watch this game"))
                (command(&play.of(record)))
            }
        }
    }
}

fn changes<'a>(
    report: &mut Report<'a>,
    duel: &'a Duel,
    bots: &[String; 2],
    commands: &[PlayCommand],
) -> Markup {
    html! {
        div.section {
            h2 { "From " (bots[0]) " to " (bots[1]) }
            p { (compare::totals(duel, &bots[1]).join("\n")) }
        }
        @for game in &duel.differences { (difference(report, game, bots, commands)) }
    }
}

/// One game, with each bot. Its button opens both on the turn where they first differ.
fn difference<'a>(
    report: &mut Report<'a>,
    difference: &'a Difference,
    bots: &[String; 2],
    commands: &[PlayCommand],
) -> Markup {
    let records = difference.games.each_ref().map(|game| &game.record);
    let [first, second] =
        [0, 1].map(|bot| report.add(Game::new(records[bot], commands[bot]).named(&bots[bot])));
    let turn = difference.parts_on_turn;
    html! {
        div.section {
            h2 { (compare::word(difference.change)) ": " (compare::title(records[0])) }
            @if let Some(turn) = turn { p { (compare::parting(records, turn)) } }
            @for (bot, record) in bots.iter().zip(records) {
                p { (bot) ": " (outcome(record)) ", " (record.bomb.to_string()) }
            }
            button.both type="button" data-games={ (first) " " (second) } data-turn=(turn.unwrap_or(1)) {
                "Watch both"
            }
        }
    }
}
