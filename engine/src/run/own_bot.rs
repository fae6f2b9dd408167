//! Our own bot, played without a process.

use bot::Search;

use super::RunError;
use crate::game::{GameState, Record, Scenario};

pub fn play_own_bot(scenario: Scenario) -> Result<Record, RunError> {
    let mut search = Search::new(scenario.game().setup());
    let mut state = GameState::new(scenario);
    while let Some(clue) = state.next_clue() {
        let jump = search.jump(clue).map_err(|_| RunError::OwnBotFailed)?;
        state.receive(jump.into());
    }
    Ok(state.into_record())
}
