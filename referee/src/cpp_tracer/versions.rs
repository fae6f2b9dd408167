//! One copy of a bot that holds all of its edits, since there is no time to compile each. A number chooses:
//!
//! ```text
//!     if (low < high)      if (referee_edit == 1 ? low <= high : referee_edit == 2 ? … : low < high)
//! ```

use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::allowed_symbols;
use super::copy::{Group, SourceCopy};
use super::edits::{self, Expression, Place};
use super::syntax::Source;
use crate::process::edit_request;
use crate::toolchain::CONFINED_VARIABLE;

/// There would be no time to try more.
const MAX_EDITS: usize = 3000;
const MAX_REPLACEMENTS: usize = 20;

/// Makes the program `edited` in `dir`, and `requests`, whose line N asks for edit N.
/// Returns the edits that have compiled, as `languages/README.md` describes them.
pub(super) fn build(source: &Source, dir: &Path, compiler: &[OsString]) -> Result<Vec<Value>> {
    ensure!(cfg!(unix), "each game needs a fork");
    let mut expressions = edits::find(source);
    let lengths = || {
        expressions
            .iter()
            .flat_map(|it| &it.places)
            .map(|it| it.new.len())
    };
    let fits = |&limit: &usize| lengths().map(|it| it.min(limit)).sum::<usize>() <= MAX_EDITS;
    let limit = (1..=MAX_REPLACEMENTS)
        .rfind(fits)
        .context("the bot is too long")?;
    for place in expressions.iter_mut().flat_map(|it| &mut it.places) {
        place.new.truncate(limit);
    }

    let mut copy = SourceCopy::new("extern int referee_edit;", source.text);
    let mut groups = Vec::new();
    for expression in expressions.iter().filter(|it| !it.places.is_empty()) {
        insert_versions(&mut copy, source.text, expression, &mut groups);
    }
    copy.compile(&dir.join("edited"), &dir.join("run_edited.cpp"), compiler)?;
    if env::var_os(CONFINED_VARIABLE).is_none() {
        allowed_symbols::check(&dir.join("edited.cpp"), compiler)?;
    }

    let (mut requests, mut list) = (String::new(), Vec::new());
    let mut has_compiled = groups.into_iter().map(|group| copy.holds(group));
    for Place { bytes, mut new } in expressions.into_iter().flat_map(|it| it.places) {
        let lines_before: Vec<_> = source.text[..bytes.start].split('\n').collect();
        let (line, before) = (lines_before.len(), lines_before[lines_before.len() - 1]);
        let after = source.text[bytes.end..].lines().next().unwrap_or_default();
        for word in &new {
            requests += &edit_request(line as u32, &[before, word, after].concat());
        }
        new.retain(|_| has_compiled.next() == Some(true));
        let old = &source.text[bytes];
        list.push(json!({ "line": line, "column": before.len(), "old": old, "new": new }));
    }
    fs::write(dir.join("requests"), requests)?;
    Ok(list)
}

/// Adds the group of each edit to `groups`, so that its place there, from 1, is its number.
fn insert_versions(
    copy: &mut SourceCopy,
    text: &str,
    expression: &Expression,
    groups: &mut Vec<Group>,
) {
    let (whole, cast) = (expression.node.byte_range(), expression.converted_to);
    let unedited = &text[whole.clone()];
    let count: usize = expression.places.iter().map(|it| it.new.len()).sum();
    let (first, last) = (groups.len() + 1, groups.len() + count);
    // The test of the range keeps the rest of the bot nearly as fast as it was.
    let head = format!("(referee_edit >= {first} && referee_edit <= {last} ?");
    let frame = copy.new_group(None);
    copy.insert(whole.start, head, frame);
    for Place { bytes, new } in &expression.places {
        let (before, after) = (&text[whole.start..bytes.start], &text[bytes.end..whole.end]);
        for word in new {
            let (group, number) = (copy.new_group(Some(frame)), groups.len() + 1);
            let version = match cast {
                // If the two types do not fit together, the error must be on this version's line.
                "" => format!("(true ? ({before}{word}{after}) : ({unedited}))"),
                _ => format!("{cast}(({before}{word}{after}))"),
            };
            copy.insert(
                whole.start,
                format!("referee_edit == {number} ? {version} :"),
                group,
            );
            groups.push(group);
        }
    }
    copy.insert(
        whole.start,
        format!("{cast}(({unedited})) : {cast}(("),
        frame,
    );
    copy.insert(whole.end, ")))", frame);
}
