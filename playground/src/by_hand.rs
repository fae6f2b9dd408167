//! A game that a person plays. Each call plays it again from the start, so nothing is kept.

use anyhow::Result;
use engine::game::{GameState, Knowledge};
use engine::review::Review;
use engine::scenario::{BombChoice, Draft, Located};
use report::html::Replay;
use serde::{Deserialize, Serialize};
use shared::{Grid, Point};
use ts_rs::TS;

use crate::wire::episode;

#[derive(Deserialize, TS)]
pub(crate) struct HandGameMoves {
    episode: u8,
    side: i32,
    is_evasive: bool,
    seed: u32,
    jumps: Vec<[i32; 2]>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum HandGameState {
    Playing {
        start: [i32; 2],
        jumps_left: usize,
        /// The clue at the start, and the one after each jump.
        clues: Vec<String>,
        possible: Vec<[i32; 2]>,
    },
    Over {
        is_won: bool,
        replay: Box<Replay>,
    },
}

impl HandGameMoves {
    pub(crate) fn play(&self) -> Result<HandGameState> {
        let evasive = Located {
            value: BombChoice::Evasive,
            place: String::new(),
        };
        let draft = Draft {
            name: Some("Your game".to_owned()),
            episode: Some(episode(self.episode)?),
            size: Some(Grid::new(self.side, self.side)?),
            bomb: self.is_evasive.then_some(evasive),
            ..Draft::default()
        };
        let scenario = draft.resolve(self.seed.into(), 0)?;
        let game = scenario.game();
        let (mut state, mut knowledge) =
            (GameState::new(scenario), Knowledge::new(game, game.bombs()));
        let (mut clues, mut jumps) = (Vec::new(), self.jumps.iter());
        while let Some(clue) = state.next_clue() {
            knowledge.apply_clue(clue);
            clues.push(clue.to_string());
            let Some(&[x, y]) = jumps.next() else {
                return Ok(HandGameState::Playing {
                    start: [game.start().x, game.start().y],
                    jumps_left: game.jumps() as usize - self.jumps.len(),
                    clues,
                    possible: knowledge.possible.points().map(|it| [it.x, it.y]).collect(),
                });
            };
            knowledge.jump(Point::new(x, y));
            state.receive(Point::new(x, y).into());
        }
        let record = state.into_record();
        Ok(HandGameState::Over {
            is_won: record.won(),
            replay: Replay::for_player(&record, &Review::of(&record))
                .with_record(&record)
                .into(),
        })
    }
}
