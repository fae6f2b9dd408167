//! A comparison as CSV, which a spreadsheet opens as it is.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use engine::run::compare::Comparison;
use serde::Serialize;

use crate::standings::Standing;
use crate::words::printable;

/// Without this mark, Excel misreads every accent.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A cell's characters. A compiler can say more than a spreadsheet takes.
const LONGEST_TEXT: usize = 1000;

#[derive(Serialize)]
struct Row {
    rank: Option<usize>,
    bot: String,
    games: u64,
    won: u64,
    mean: Option<f64>,
    worst: Option<u32>,
    slowest_first_turn_ms: Option<f64>,
    slowest_turn_ms: Option<f64>,
    main_loss: Option<String>,
    error: Option<String>,
    mistake: Option<&'static str>,
    line: Option<u32>,
    fix: Option<String>,
    pass_chance: Option<f64>,
}

pub fn comparison(comparison: &Comparison) -> io::Result<String> {
    let mut sheet = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for standing in Standing::ranked(comparison) {
        let refusal = standing.objections.refusal("It");
        let loss = refusal.or(standing.main_loss.as_ref().map(ToString::to_string));
        let diagnosis = standing.diagnoses.first();
        sheet.serialize(Row {
            rank: standing.rank,
            bot: as_text(standing.bot),
            games: standing.games,
            won: standing.won,
            mean: standing.mean.map(|mean| (mean * 100.0).round() / 100.0),
            worst: standing.worst,
            slowest_first_turn_ms: standing.slowest_first_turn_ms,
            slowest_turn_ms: standing.slowest_turn_ms,
            main_loss: loss.as_deref().map(as_text),
            error: standing.error.map(as_text),
            mistake: diagnosis.and_then(|it| it.mistake),
            line: diagnosis.and_then(|it| it.line),
            fix: standing.fix().map(as_text),
            pass_chance: standing.pass_chance,
        })?;
    }
    let bytes = sheet.into_inner().map_err(|error| error.into_error())?;
    String::from_utf8(bytes).map_err(io::Error::other)
}

/// One line, with an apostrophe before whatever a spreadsheet would work out or convert.
fn as_text(text: &str) -> String {
    const FORMULA: [char; 4] = ['=', '+', '-', '@'];
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let mut line: String = line.chars().take(LONGEST_TEXT).collect();
    // Where the decimal mark is a comma, a semicolon begins a new cell, even between quotes.
    line = line
        .split(';')
        .map(
            |part| match part.trim_start_matches([' ', '"']).starts_with(FORMULA) {
                true => format!("'{part}"),
                false => part.to_owned(),
            },
        )
        .collect::<Vec<_>>()
        .join(";");
    if !line.starts_with('\'') && resembles_value(&line.to_lowercase()) {
        line.insert(0, '\'');
    }
    line
}

/// Such as `007`, `1e5`, `3-4`, `may-1` or `true`.
fn resembles_value(text: &str) -> bool {
    const IN_VALUES: &str = "e am pm true false jan feb mar apr may jun jul aug sep oct nov dec";
    let mut words = text
        .split(|it: char| !it.is_alphabetic())
        .filter(|word| !word.is_empty());
    words.all(|word| IN_VALUES.split(' ').any(|known| known == word))
}

#[cfg(test)]
mod tests;
