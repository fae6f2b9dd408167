//! Playing edited copies of a bot, in a warm runtime that is sent the edited line with each game.

use anyhow::Result;
use engine::edit::Edit;
use engine::game::{FIRST_TURN, LATER_TURN, Record, Scenario};
use engine::run::Cancel;
use serde_json::json;

use super::child::{Child, TimeLimits};
use super::warm::{Runtime, WarmPool};

/// The line that asks a runtime to make this edit.
pub(crate) fn edit_request(edit: &Edit) -> String {
    let request = json!({
        "line": edit.line,
        "text": edit.new_line,
        "column": edit.column,
        "old": edit.old,
        "new": edit.new,
    });
    format!("{request}\n")
}

/// `None` if the runtime cannot start, or declines the bot.
pub(super) fn play(
    pool: &WarmPool,
    speeds_up: bool,
    edit: &Edit,
    scenario: &Scenario,
    cancels: [&Cancel; 2],
) -> Result<Option<Record>> {
    let request = edit_request(edit);
    let Some(Runtime { process, messages }) = pool.begin_game_after(&request) else {
        return Ok(None);
    };
    // Many edits make a bot hang, so the first turn is short too, unless the runtime starts slowly.
    let limits = TimeLimits {
        first: if speeds_up { FIRST_TURN } else { LATER_TURN },
        later: LATER_TURN,
        end_when_waiting: true,
        must_flush: true,
    };
    let mut child = Child::new(process, Some(messages), limits, cancels);
    let record = child.play(scenario)?;
    if let Some((runtime, output)) = child.into_runtime() {
        pool.end_game(runtime, output, Some(record.verdict));
    }
    Ok(Some(record))
}
