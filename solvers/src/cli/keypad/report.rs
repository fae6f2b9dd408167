//! What `keypad` prints, for people and as JSON.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

use crate::keypad::Rules;

/// A piece's name, and its count in decimal.
type Count<'a> = (&'a str, String);
/// A piece's name, and why it cannot dial the number.
type Verdict<'a> = (&'a str, Option<String>);

/// A slow search still shows its numbers as it finds them.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub(super) fn counts(out: &mut dyn Write, counts: &[Count]) -> io::Result<()> {
    if let [(_, count)] = counts {
        return writeln!(out, "{count}");
    }
    let widest = counts.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    for (name, count) in counts {
        writeln!(out, "{name}{}  {count}", " ".repeat(widest - name.len()))?;
    }
    Ok(())
}

/// Counts are strings, since many JSON readers round a large number.
pub(super) fn counts_json(
    out: &mut dyn Write,
    counts: &[Count],
    length: u64,
    modulo: Option<NonZeroU64>,
) -> io::Result<()> {
    let counts: Map<String, Value> = (counts.iter())
        .map(|(name, count)| (name.to_string(), json!(count)))
        .collect();
    let report = json!({ "length": length, "modulo": modulo, "counts": counts });
    writeln!(out, "{report}")
}

pub(super) fn verdicts(out: &mut dyn Write, verdicts: &[Verdict], number: &str) -> io::Result<()> {
    for (name, fault) in verdicts {
        match fault {
            None => writeln!(out, "{number} is a valid {name} number"),
            Some(fault) => writeln!(out, "{number} is not a valid {name} number: {fault}"),
        }?;
    }
    Ok(())
}

pub(super) fn verdicts_json(
    out: &mut dyn Write,
    verdicts: &[Verdict],
    number: &str,
    valid: bool,
) -> io::Result<()> {
    let faults: Map<String, Value> = (verdicts.iter())
        .map(|(name, fault)| (name.to_string(), json!(fault)))
        .collect();
    let report = json!({ "number": number, "valid": valid, "faults": faults });
    writeln!(out, "{report}")
}

pub(super) fn numbers(
    out: &mut dyn Write,
    numbers: impl Iterator<Item = String>,
    rules: &Rules,
    json: bool,
) -> io::Result<()> {
    let fits_a_phone = |&key: &char| key.is_ascii_digit() || !rules.allows(key);
    let dashed = rules.length == 7 && rules.board.keys().iter().all(fits_a_phone);
    let mut flushed = Instant::now();
    for mut number in numbers {
        if dashed {
            number.insert(3, '-');
        }
        if json {
            number = json!(number).to_string();
        }
        writeln!(out, "{number}")?;
        if flushed.elapsed() > FLUSH_EVERY {
            out.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(())
}
