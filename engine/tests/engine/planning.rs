//! Which buildings, starts and bombs are tried.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use engine::game::{Game, Verdict};
use engine::run::verify::{Grade, Stage};
use shared::{Episode, Grid, Point, Setup};

use crate::fake::{Fake, Jump, View, halving, mirroring};
use crate::game;
use crate::hunting::hunt_with;
use crate::surveying::verify;

fn pair(Point { x, y }: Point) -> (i32, i32) {
    (x, y)
}

fn size(game: Game) -> (i32, i32) {
    (game.grid().width(), game.grid().height())
}

/// Each game of a clean hunt.
fn games_of_a_hunt() -> Vec<Game> {
    let fake = Fake::new(halving);
    hunt_with(&fake, |_| {});
    let played = fake.played.take();
    played.into_iter().map(|(game, _)| game).collect()
}

#[test]
fn a_hunt_tries_every_start_only_in_tiny_buildings() {
    let games = games_of_a_hunt();
    let count_starts = |wanted| {
        let games = games.iter().filter(|game| size(**game) == wanted);
        BTreeSet::from_iter(games.map(|game| pair(game.start()))).len()
    };
    let sizes = [(2, 4), (8, 1), (4, 5), (20, 1), (3, 7), (1024, 1025)];
    assert_eq!(sizes.map(count_starts), [8, 8, 1, 1, 0, 2]);
}

#[test]
fn a_hunt_starts_from_each_corner_and_the_middle_of_a_large_building() {
    let places: BTreeSet<_> = (games_of_a_hunt().into_iter())
        .filter(|game| size(*game).0 > 100 && size(*game).1 > 100)
        .filter_map(|game| {
            let place = |at, side: i32| {
                [0, (side - 1) / 2, side - 1]
                    .iter()
                    .position(|&it| it == at)
            };
            let ((width, height), start) = (size(game), game.start());
            place(start.x, width).zip(place(start.y, height))
        })
        .collect();
    for place in [(0, 0), (2, 0), (0, 2), (2, 2), (1, 1)] {
        assert!(places.contains(&place), "{places:?}");
    }
}

fn sound_bot(episode: Episode) -> fn(&View) -> Jump {
    match episode {
        Episode::One => halving,
        Episode::Two => mirroring,
    }
}

/// To win every bomb, a bot has to land on every window.
#[test]
fn a_hunt_tries_every_bomb_in_the_judges_smaller_buildings() {
    for (episode, buildings) in [(Episode::One, 5), (Episode::Two, 6)] {
        let landings = Rc::new(RefCell::new(BTreeSet::new()));
        let noted = landings.clone();
        let fake = Fake::new(move |view| {
            let (Setup { grid, start, .. }, to) = (view.setup, sound_bot(episode)(view)?);
            (noted.borrow_mut()).insert(((grid.width(), grid.height()), pair(start), pair(to)));
            Ok(to)
        });
        let hunt = hunt_with(&fake, |options| options.episode = episode);
        assert_eq!(hunt.stages[&Stage::EveryBomb].tried, buildings);
        let (width, height, start) = match episode {
            Episode::One => (25, 33, (2, 29)),
            Episode::Two => (50, 50, (17, 29)),
        };
        for window in Grid::new(width, height).unwrap().points().map(pair) {
            let landing = ((width, height), start, window);
            assert!(
                window == start || landings.borrow().contains(&landing),
                "{landing:?}"
            );
        }
    }
}

#[test]
fn a_hunt_tries_the_fewest_and_the_most_jumps_that_the_rules_allow() {
    for episode in [Episode::One, Episode::Two] {
        for jumps in [2, 100] {
            let fake = Fake::new(move |view| {
                match view.setup.jumps == jumps && view.setup.grid.width() > 99 {
                    true => Err(Verdict::Exited),
                    false => sound_bot(episode)(view),
                }
            });
            let hunt = hunt_with(&fake, |options| options.episode = episode);
            assert_eq!(hunt.grade(), Grade::Fault);
        }
    }
}

#[test]
fn running_out_of_an_unfair_limit_is_no_loss() {
    let fake = Fake::new(halving);
    let hunt = hunt_with(&fake, |options| options.strict = true);
    assert_eq!(hunt.grade(), Grade::Clean);
    let played = fake.played.take();
    assert!((played.iter()).any(|(game, _)| (size(*game), game.jumps()) == ((100, 100), 2)));
}

#[test]
fn a_sample_begins_with_the_hardest_bombs() {
    let fake = Fake::new(halving);
    verify(&fake, game(Episode::One, (301, 201), (9, 9)), Some(17));
    let bombs: Vec<_> = fake
        .played
        .take()
        .into_iter()
        .map(|(_, bomb)| pair(bomb))
        .collect();
    let corners = [(0, 0), (300, 0), (0, 200), (300, 200)];
    let edges = [(150, 0), (150, 200), (0, 100), (300, 100)];
    for bomb in [corners, edges, [(8, 8), (10, 10), (9, 8), (10, 9)]].as_flattened() {
        assert!(bombs.contains(bomb), "{bomb:?}");
    }
}
