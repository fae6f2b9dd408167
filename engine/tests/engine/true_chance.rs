//! A bot's chance on the hidden tests, found the naive way: by playing all of their games.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use engine::format::hidden_tests;
use engine::game::{Game, Scenario};
use engine::scenario::Draft;
use shared::{Episode, Point, Rect, Region};

use crate::fake::{Fake, Jump, View, halving, halving_up};

/// Each test gets about `games` games, for the sake of a random bot. A test with more than that gets
/// that many, spread over all of them.
pub(crate) fn true_chance(fake: &Fake, episode: Episode, games: u64) -> f64 {
    let share_won = |draft: Draft| {
        let (grid, jumps) = (draft.size.unwrap(), draft.jumps.unwrap());
        let only = |window: Point| Region::from(window).bounds().unwrap();
        let starts = (draft.start.as_ref().map(|it| only(it.value)))
            .or(draft.start_area.as_ref().map(|it| it.value))
            .unwrap_or(grid.rect());
        let bombs = (draft.fixed_bomb().map(only))
            .or(draft.bomb_area.as_ref().map(|it| it.value))
            .unwrap_or(grid.rect());
        let window = |area: Rect, index: u64| {
            let (row, column) = (index / area.width() as u64, index % area.width() as u64);
            Point::new(area.left + column as i32, area.top + row as i32)
        };
        let all = starts.area() * bombs.area();
        let (mut won, mut tried) = (0, 0);
        let sound_bots = [halving, halving_up].map(Fake::new);
        for number in 0..games.next_multiple_of(all.min(games)) {
            // The stride is a prime, so no game comes twice before all have come.
            let index = number * 2_654_435_761 % all;
            let start = window(starts, index / bombs.area());
            let game = Game::new(episode, grid, start).unwrap().with_jumps(jumps);
            let Ok(scenario) = Scenario::new(game.unwrap(), window(bombs, index % bombs.area()))
            else {
                continue;
            };
            let wins = |bot: &Fake| bot.play_plain(scenario.clone()).won();
            if episode == Episode::Two || sound_bots.iter().all(wins) {
                won += u32::from(fake.play_plain(scenario).won());
                tried += 1;
            }
        }
        fake.played.take();
        f64::from(won) / f64::from(tried)
    };
    let drafts = hidden_tests(episode).map(|test| test.draft().unwrap());
    drafts.map(share_won).product()
}

/// Like `bot`, but it stays where it is on about one turn in `turns`, which its input decides.
pub(crate) fn idling(bot: fn(&View) -> Jump, turns: u64) -> impl Fn(&View) -> Jump {
    move |view| match hash((view.setup, view.here, view.turn)) % turns {
        0 => Ok(view.here),
        _ => bot(view),
    }
}

/// The same, but chance decides.
pub(crate) fn idling_at_random(bot: fn(&View) -> Jump, turns: u64) -> impl Fn(&View) -> Jump {
    move |view| match hash((view.chance, view.turn)) % turns {
        0 => Ok(view.here),
        _ => bot(view),
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
