use std::collections::HashSet;

use shared::{Episode, Point};

use super::*;

#[test]
fn random_games_differ_and_keep_within_the_judges_limits() {
    for (episode, least_height) in [(Episode::One, 1), (Episode::Two, 5)] {
        let draft = Draft {
            episode: Some(episode),
            ..Draft::default()
        };
        let games =
            HashSet::<_>::from_iter((0..1000).map(|it| draft.resolve(1, it).unwrap().game()));
        assert!(games.len() > 950);
        for game in games {
            assert!((1..=10_000).contains(&game.grid().width()), "{game}");
            assert!(
                (least_height..=10_000).contains(&game.grid().height()),
                "{game}"
            );
            assert!((2..=100).contains(&game.jumps()), "{game}");
        }
    }
}

#[test]
fn a_random_building_holds_the_given_windows() {
    let (start, bomb) = (Point::new(9000, 2), Point::new(0, 700));
    let draft = Draft {
        start: Some(Located {
            value: start,
            place: String::new(),
        }),
        bomb: Some(Located {
            value: BombChoice::At(bomb),
            place: String::new(),
        }),
        ..Draft::default()
    };
    for index in 0..100 {
        let scenario = draft.resolve(1, index).unwrap();
        assert_eq!(
            (scenario.game().start(), scenario.fixed_bomb()),
            (start, Some(bomb))
        );
    }
}
