//! The engine as WebAssembly. It has one function, from a call in JSON to an answer in JSON, and
//! `web/engine.ts` is its other side. Three kinds of thread each load a copy:
//!
//! ```text
//!     the page              starters, games by hand, records and logs
//!     the referee's worker  a run: it orders games, and judges what comes back
//!     a bot's worker        one game at a time, since a bot that waits for input blocks its thread
//! ```

mod by_hand;
mod episode;
mod job;
mod order;
mod pipes;
mod watch;
mod workers;

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result};
use engine::game::Record;
use engine::review::Review;
use report::html::Replay;
use serde::{Deserialize, Serialize};
use shared::Episode;

#[cfg(target_arch = "wasm32")]
wasm_minimal_protocol::initiate_protocol!();

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Starter {
        template: String,
        #[serde(with = "episode")]
        episode: Episode,
    },
    PlayByHand(by_hand::Moves),
    Watch(watch::Upload),
    BeginRun(job::Plan),
    AdvanceRun(workers::Events),
    BeginGame {
        order: order::Order,
        slowdown: u32,
    },
    BotActs(pipes::Moment),
}

/// What lasts from one call to the next.
#[derive(Default)]
struct Memory {
    run: Option<job::Run>,
    game: Option<pipes::Pipes>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

/// `bytes` is what a bot has written, which need not be text. An error is a message for the user.
#[cfg_attr(target_arch = "wasm32", wasm_minimal_protocol::wasm_func)]
pub fn call(json: &[u8], bytes: &[u8]) -> Result<Vec<u8>, String> {
    dispatch(json, bytes).map_err(|error| format!("{error:#}"))
}

fn dispatch(json: &[u8], bytes: &[u8]) -> Result<Vec<u8>> {
    let call = serde_json::from_slice(json)?;
    MEMORY.with_borrow_mut(|memory| match call {
        Call::Starter { template, episode } => answer(report::starter(&template, episode)),
        Call::PlayByHand(moves) => answer(moves.play()?),
        Call::Watch(upload) => answer(upload.open()?),
        Call::BeginRun(plan) => {
            memory.run = Some(job::Run::new(plan));
            answer(())
        }
        Call::AdvanceRun(events) => {
            let run = memory.run.as_mut().context("no run has begun")?;
            answer(run.advance(events)?)
        }
        Call::BeginGame { order, slowdown } => {
            let game = pipes::Pipes::new(order.scenario()?, slowdown);
            answer(memory.game.insert(game).prompt())
        }
        Call::BotActs(moment) => {
            let game = memory.game.as_mut().context("no game has begun")?;
            answer(game.follow(moment, bytes))
        }
    })
}

fn answer(value: impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(&value)?)
}

/// A game for the viewer, with its record to download.
fn replay(record: &Record, review: &Review) -> Box<Replay> {
    Replay::new(record, review).with_record(record).into()
}

fn milliseconds(ms: f64) -> Duration {
    Duration::from_micros((ms * 1000.0) as u64)
}
