//! Brings an entry that a user wrote for an earlier release up to date, as it is read. No other file
//! knows what entries were like then.

use std::mem;
use std::path::Path;

use toml::de::{DeArray, DeTable, DeValue};

const RENAMED_KEYS: [(&str, &str); 4] = [
    ("endings", "extensions"),
    ("way", "toolchain"),
    ("said", "compiler_output"),
    ("words", "args"),
];
/// A copy of a built-in entry may list these files, which nothing uses any more.
const RETIRED_FILES: [&str; 4] = ["Edits.cs", "Edits.java", "edits.cjs", "edits.py"];

/// `entry` is the file that the table is from.
pub(super) fn update(table: &mut DeTable, entry: &Path) {
    for (mut key, mut value) in mem::take(table) {
        if let Some((_, new)) = RENAMED_KEYS.iter().find(|(old, _)| key.get_ref() == old) {
            *key.get_mut() = (*new).into();
        }
        // The keys in there are the user's own variables.
        if key.get_ref() != "env" {
            update_value(value.get_mut(), entry);
        }
        table.insert(key, value);
    }
}

fn update_value(value: &mut DeValue, entry: &Path) {
    let is_retired = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        RETIRED_FILES.contains(&name) && !entry.with_file_name(name).exists()
    };
    match value {
        DeValue::Table(table) => update(table, entry),
        DeValue::Array(items) => {
            for mut item in mem::replace(items, DeArray::new()) {
                update_value(item.get_mut(), entry);
                if !item.get_ref().as_str().is_some_and(is_retired) {
                    items.push(item);
                }
            }
        }
        _ => {}
    }
}
