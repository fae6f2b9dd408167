//! The game's state machine, its limits, and what its constructors refuse.

use engine::game::{Game, GameError, GameState, Scenario, Verdict};
use shared::{Episode, Grid, Point, Region};

use crate::{game, play_blind};

#[test]
fn a_game_is_driven_a_line_at_a_time() {
    let scenario = Scenario::new(game(Episode::One, (4, 8), (2, 3)), Point::new(3, 7)).unwrap();
    let mut state = GameState::new(scenario.clone());
    for (input, y) in [("4 8\n3\n2 3\nDR\n", 5), ("D\n", 6), ("D\n", 7)] {
        assert_eq!(state.next_input().as_deref(), Some(input));
        assert!(state.receive(Point::new(3, y).into()).is_some());
    }
    assert_eq!(state.next_input(), None);
    assert_eq!(state.receive(Point::new(0, 0).into()), None);
    assert_eq!(state.into_record().verdict, Verdict::Won);

    let endings = [
        (vec![(3, 5)], Verdict::Unfinished),
        (vec![(3, 5); 3], Verdict::OutOfJumps),
        (vec![(4, 5)], Verdict::OutOfBounds),
    ];
    for (jumps, verdict) in endings {
        let jumps: Vec<_> = jumps.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        assert_eq!(play_blind(scenario.clone(), &jumps).verdict, verdict);
    }
}

#[test]
fn a_game_that_cannot_be_played_cannot_be_made() {
    let new = |width, x| Game::new(Episode::One, Grid::new(width, 1).unwrap(), Point::new(x, 0));
    assert_eq!(new(1, 0), Err(GameError::NoRoomForBomb));
    assert_eq!(new(3, 3), Err(GameError::StartOutside));
    let game = new(3, 1).unwrap();
    for jumps in [0, 1001] {
        assert_eq!(game.with_jumps(jumps), Err(GameError::Limit));
    }
    let windows = [1, 3, -1].map(|x| Region::from(Point::new(x, 0)));
    for bombs in windows.into_iter().chain([Region::default()]) {
        assert_eq!(
            Scenario::new(game, bombs).err(),
            Some(GameError::BombMisplaced)
        );
    }
}

#[test]
fn the_limits_of_a_building() {
    // Par, the fewest jumps that could be enough, those known to be enough, and the default.
    let games = [
        (game(Episode::One, (2, 1), (0, 0)), [1, 1, 1, 2]),
        (game(Episode::One, (1, 80), (0, 1)), [7, 7, 7, 7]),
        (game(Episode::One, (15, 3), (7, 0)), [3, 3, 3, 3]),
        (game(Episode::Two, (1, 14), (0, 0)), [4, 3, 6, 9]),
        (game(Episode::Two, (1, 15), (0, 0)), [4, 4, 6, 9]),
        (game(Episode::Two, (16, 17), (0, 0)), [9, 6, 11, 14]),
    ];
    for (game, limits) in games {
        assert_eq!(
            [
                game.par(),
                game.fewest_jumps(),
                game.sure_jumps(),
                game.jumps()
            ],
            limits,
            "{game}"
        );
    }
}
