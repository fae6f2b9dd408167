//! Walking our own bot's tree without games, against walking it with them.

use std::cell::Cell;
use std::time::Duration;

use engine::game::Game;
use engine::game::play_own_bot;
use engine::run::verify::{BuildingResult, VerifyReport};
use engine::run::{Cancel, Clock, Host, Pending, Played, Request, Runner};
use shared::Episode;

use crate::game;
use crate::surveying::{building, building_result};

struct OwnBot {
    /// Whether the engine is told that the bot is ours.
    is_known: bool,
    games: Cell<u64>,
}

impl Runner for OwnBot {
    fn play(&self, request: Request) -> Pending<'_, Played> {
        self.games.update(|games| games + 1);
        Box::pin(async { Ok(Played::plain(play_own_bot(request.scenario))) })
    }

    fn is_own_bot(&self) -> bool {
        self.is_known
    }
}

impl Clock for OwnBot {
    fn now(&self) -> Duration {
        Duration::from_secs(self.games.get())
    }
}

fn verify(game: Game, is_known: bool) -> BuildingResult {
    let bot = OwnBot {
        is_known,
        games: Cell::new(0),
    };
    let host = Host {
        runner: &bot,
        clock: &bot,
        cancel: &Cancel::default(),
        listener: &|_| {},
    };
    building_result(pollster::block_on(VerifyReport::play(host, building(game, None), 1)).unwrap())
}

#[test]
fn copying_the_bot_agrees_with_playing_it() {
    let wide = game(Episode::One, (70, 19), (3, 11));
    let games = [
        (wide, false),
        (wide.with_jumps(6).unwrap(), true),
        (game(Episode::Two, (4, 6), (1, 5)), false),
    ];
    for (game, loses) in games {
        let [copied, played] = [true, false].map(|is_known| verify(game, is_known));
        assert!(copied.survey.games == 0 && played.survey.games > 0);
        assert_eq!(copied.counterexamples.len(), usize::from(loses));
        assert!(copied.counterexamples.iter().all(|loss| !loss.record.won()));
        let [copied, played] = [copied, played].map(
            |BuildingResult {
                 survey,
                 is_exhaustive,
                 ..
             }| {
                (
                    is_exhaustive,
                    survey.lost(),
                    survey.tally.mean(),
                    survey.tally.worst(),
                )
            },
        );
        assert_eq!(copied, played);
        assert!(copied.0);
    }
}
