//! Keys as a person names several: `147`, `2-9`, `A-F,0`.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

const HOW_TO_NAME: &str = "name keys exactly as its picture shows them";

/// The `keys` that `text` names. A range takes those that lie in it, by character code.
pub(crate) fn select(text: &str, keys: &BTreeSet<char>) -> Result<BTreeSet<char>> {
    let text: Vec<char> = text.chars().collect();
    let mut selected = BTreeSet::new();
    let mut rest = &text[..];
    loop {
        rest = match *rest {
            [] => return Ok(selected),
            [first, '-', last, ..] => {
                let range = format!("the range from {first:?} to {last:?}");
                ensure!(
                    first <= last,
                    "{range} runs backward; swap its ends, or put the key '-' last"
                );
                if keys.range(first..=last).next().is_none() {
                    bail!("no key of the board is in {range}; {HOW_TO_NAME}");
                }
                selected.extend(keys.range(first..=last));
                &rest[3..]
            }
            [key, ..] if keys.contains(&key) => {
                selected.insert(key);
                &rest[1..]
            }
            [',' | ' ', ..] => &rest[1..],
            [key, ..] => bail!("{key:?} is not on the board; {HOW_TO_NAME}"),
        };
    }
}
