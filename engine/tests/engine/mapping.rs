//! The maps of a page hold what was played, and every loss that is known.

use std::cell::Cell;
use std::time::Duration;

use engine::game::{Scenario, Verdict};
use engine::run::verify::{Budget, Survey, verify_building};
use engine::run::{Clock, Request, Start};
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, View, halving};
use crate::hunting::hunt_with;
use crate::surveying::clumsy;
use crate::{game, seeded};

fn shows_as_lost(survey: &Survey, bomb: Point) -> bool {
    let cells = &survey.tally.map.as_ref().unwrap().cells;
    let mut lost = cells
        .iter()
        .flat_map(|cell| cell.worst().take(cell.lost as usize));
    lost.any(|tried| tried.bomb == bomb)
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_cell_of_many_windows_agrees_with_a_game_for_each_bomb(width in 401..650, salt in 0..23) {
        let game = game(Episode::One, (width, 2), (salt, salt % 2)).with_jumps(12).unwrap();
        let fake = Fake::new(clumsy(salt));
        let result = fake.as_host(async |host| verify_building(host, game, None, 1, true).await);
        let map = result.unwrap().survey.tally.map.unwrap();
        let is_lost = |&bomb: &Point| {
            let request = Request { scenario: Scenario::new(game, bomb).unwrap(), start: Start::Plain, deadline: None };
            !fake.as_host(async |host| host.runner.play(request).await).unwrap().record.won()
        };
        for (place, cell) in map.tiling.cells().points().zip(&map.cells) {
            let bombs: Vec<_> = game.bombs().points().filter(|&bomb| map.tiling.cell(bomb) == place).collect();
            let mut named: Vec<_> = cell.worst().map(|tried| tried.bomb).collect();
            prop_assert_eq!(cell.tried as usize, bombs.len());
            prop_assert_eq!(cell.lost as usize, bombs.iter().filter(|bomb| is_lost(bomb)).count());
            prop_assert!(named.iter().take(cell.lost as usize).all(is_lost));
            named.sort_by_key(|bomb| bomb.x);
            prop_assert_eq!(named, bombs);
        }
    }
}

/// The bot fails in one game of its life, so no later look at that building can find the loss.
#[test]
fn a_loss_that_the_map_cannot_find_again_is_on_it_all_the_same() {
    for time_per_game in [0, 400].map(Duration::from_millis) {
        let has_failed = Cell::new(false);
        let bot = move |view: &View| match view.setup.grid.width() {
            25 if !has_failed.replace(true) => Err(Verdict::Exited),
            _ => halving(view),
        };
        let fake = Fake::new(bot).with(|fake| fake.time_per_game = time_per_game);
        let hunt = hunt_with(&fake, |options| {
            options.draw_maps = true;
            options.budget = Budget::new(fake.now(), Some(Duration::from_secs(20)));
        });
        let variants = hunt.lost_variants.iter().map(|lost| &lost.loss);
        assert_eq!(hunt.losses.len(), 1);
        for loss in hunt.losses.iter().chain(variants) {
            let map = hunt.maps.iter().find(|map| map.game == loss.record.game);
            assert!(shows_as_lost(map.unwrap(), loss.record.bomb.window()));
        }
    }
}
