//! The evasive bomb, against a naive model.

use engine::game::{Game, Knowledge, Scenario};
use proptest::prelude::*;
use shared::{Episode, Grid, Point};

use crate::{game_and_jumps, play_blind, seeded};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_evasive_bomb_could_have_been_where_it_ends_all_along((game, jumps) in game_and_jumps()) {
        let evasive = play_blind(Scenario::new(game, game.bombs()).unwrap(), &jumps);
        let fixed = play_blind(evasive.scenario(), &jumps);
        prop_assert_ne!(evasive.bomb.window(), game.start());
        prop_assert_eq!((fixed.verdict, fixed.turns), (evasive.verdict, evasive.turns));
    }

    #[test]
    fn the_possible_windows_are_those_that_give_the_same_clues((game, jumps) in game_and_jumps()) {
        let record = play_blind(Scenario::new(game, game.bombs()).unwrap(), &jumps);
        let same_game = |&bomb: &Point| {
            let other = play_blind(Scenario::new(game, bomb).unwrap(), &jumps);
            (other.verdict, &other.turns) == (record.verdict, &record.turns)
        };
        let naive: Vec<_> = game.bombs().points().filter(same_game).collect();
        prop_assert_eq!(record.left_possible().points().collect::<Vec<_>>(), naive);
    }
}

/// Whether any jumps at all catch the evasive bomb within `jumps`.
fn can_be_caught(grid: Grid, mut knowledge: Knowledge, jumps: u32) -> bool {
    knowledge.give_hardest_clue().is_none()
        || jumps > 0
            && grid.points().any(|window| {
                let mut knowledge = knowledge.clone();
                knowledge.jump(window);
                can_be_caught(grid, knowledge, jumps - 1)
            })
}

#[test]
fn the_evasive_bomb_forces_par_from_every_bot() {
    for (width, height) in [(2, 1), (1, 17), (9, 2), (4, 5), (6, 6)] {
        let grid = Grid::new(width, height).unwrap();
        for start in grid.points() {
            let game = Game::new(Episode::One, grid, start).unwrap();
            let caught = |jumps| can_be_caught(grid, Knowledge::new(game, game.bombs()), jumps);
            assert!(caught(game.par()) && !caught(game.par() - 1), "{game}");
        }
    }
}
