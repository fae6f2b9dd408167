//! The options that describe a game.

use std::path::Path;

use anyhow::Result;
use engine::scenario::{BombChoice, Draft, Located, values};
use shared::{Episode, Grid, Point};

use crate::store;

#[derive(clap::Args)]
#[command(next_help_heading = "Game (overrides the scenario)")]
pub(super) struct GameOptions {
    /// 1 gives directions, 2 warmer or colder [default: 1]
    #[arg(short, long, value_name = "1|2", value_parser = values::episode)]
    pub episode: Option<Episode>,
    /// The building's width and height, in windows
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<Grid>,
    /// The first window; 0,0 is top left
    #[arg(long, value_name = "X,Y", value_parser = values::window, allow_hyphen_values = true)]
    pub start: Option<Point>,
    /// Jumps allowed [default: par in episode 1, par + 5 in episode 2]
    #[arg(long, value_name = "N", value_parser = values::jumps, allow_negative_numbers = true)]
    pub jumps: Option<u32>,
    /// An evasive bomb moves, always in keeping with the clues
    #[arg(long, value_name = "X,Y|random|evasive", value_parser = values::bomb, allow_hyphen_values = true)]
    pub bomb: Option<BombChoice>,
    /// Decides all that is random [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl GameOptions {
    pub(super) fn draft(&self) -> Draft {
        Draft {
            episode: self.episode,
            size: self.size,
            jumps: self.jumps,
            start: self.start.map(|value| Located {
                value,
                place: "--start".to_owned(),
            }),
            bomb: self.bomb.map(|value| Located {
                value,
                place: "--bomb".to_owned(),
            }),
            ..Draft::default()
        }
    }

    /// The scenario, if there is one, with these options overriding its values.
    pub(super) fn overriding(&self, scenario: Option<&Path>) -> Result<Draft> {
        let base = scenario
            .map(|path| anyhow::Ok(store::open(path)?.draft()?))
            .transpose()?;
        Ok(self.draft().overriding(base.unwrap_or_default()))
    }

    /// A new seed is short enough to type.
    pub(super) fn seed(&self) -> u64 {
        self.seed
            .unwrap_or_else(|| rand::random_range(0..1_000_000))
    }
}
