//! The engine as WebAssembly. It has one function, from a call in JSON to an answer in JSON, and
//! `web/engine.ts` calls it. Three kinds of thread each load a copy:
//!
//! ```text
//!     the page              starters, games by hand, records and logs
//!     the referee's worker  a run: it requests games, and judges the replies
//!     a bot's worker        one game at a time, since a bot that waits for input blocks its thread
//! ```
//!
//! `cargo test` writes the TypeScript types of the calls and the answers to `bindings/`.

mod by_hand;
mod pipes;
mod run;
mod update;
mod watch;
mod wire;
mod workers;

use std::cell::RefCell;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[cfg(target_arch = "wasm32")]
wasm_minimal_protocol::initiate_protocol!();

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
enum Call {
    Starter {
        template: String,
        episode: u8,
    },
    PlayByHand(by_hand::HandGameMoves),
    Watch(watch::Upload),
    BeginRun(run::RunRequest),
    AdvanceRun(workers::Events),
    BeginGame {
        request: wire::GameRequest,
        slowdown: u32,
    },
    BotActs(pipes::BotEvent),
}

/// The answer to the [`Call`] of the same name.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
enum Answer {
    Starter(String),
    PlayByHand(by_hand::HandGameState),
    Watch(watch::OpenedUpload),
    BeginRun(()),
    AdvanceRun(workers::Commands),
    BeginGame(pipes::TurnInput),
    BotActs(Vec<pipes::EndedTurn>),
}

/// The state that is kept from one call to the next.
#[derive(Default)]
struct ThreadState {
    run: Option<run::ActiveRun>,
    game: Option<pipes::Pipes>,
}

thread_local! {
    static STATE: RefCell<ThreadState> = RefCell::default();
}

/// `bytes` is what a bot has written, which need not be text. An error is a message for the user.
#[cfg_attr(target_arch = "wasm32", wasm_minimal_protocol::wasm_func)]
pub fn call(json: &[u8], bytes: &[u8]) -> Result<Vec<u8>, String> {
    dispatch(json, bytes).map_err(|error| format!("{error:#}"))
}

fn dispatch(json: &[u8], bytes: &[u8]) -> Result<Vec<u8>> {
    let call = serde_json::from_slice(json)?;
    let answer = STATE.with_borrow_mut(|state| state.answer(call, bytes))?;
    Ok(serde_json::to_vec(&answer)?)
}

impl ThreadState {
    fn answer(&mut self, call: Call, bytes: &[u8]) -> Result<Answer> {
        Ok(match call {
            Call::Starter { template, episode } => {
                Answer::Starter(report::starter(&template, wire::episode(episode)?))
            }
            Call::PlayByHand(moves) => Answer::PlayByHand(moves.play()?),
            Call::Watch(upload) => Answer::Watch(upload.open()),
            Call::BeginRun(request) => {
                self.run = Some(run::ActiveRun::new(request)?);
                Answer::BeginRun(())
            }
            Call::AdvanceRun(events) => {
                let run = self.run.as_mut().context("no run has begun")?;
                Answer::AdvanceRun(run.advance(events)?)
            }
            Call::BeginGame { request, slowdown } => {
                let game = self.game.insert(pipes::Pipes::new(&request, slowdown)?);
                Answer::BeginGame(game.next_input().context("the game has no turn")?)
            }
            Call::BotActs(event) => {
                let game = self.game.as_mut().context("no game has begun")?;
                Answer::BotActs(game.handle(event, bytes))
            }
        })
    }
}
