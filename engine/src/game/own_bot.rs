//! Our own bot, played without a process.

use bot::Search;

use super::{GameState, Record, Scenario};

pub fn play_own_bot(scenario: Scenario) -> Record {
    let mut search = Search::new(scenario.game().setup());
    let mut state = GameState::new(scenario);
    // The search fails only on clues that contradict each other, which a game never gives.
    while let Some(Ok(jump)) = state.next_clue().map(|clue| search.jump(clue)) {
        state.receive(jump.into());
    }
    state.into_record()
}
