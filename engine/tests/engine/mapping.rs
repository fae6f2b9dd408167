//! The maps of a page hold what was played, and nothing else.

use engine::game::{Record, Scenario, Verdict};
use engine::run::verify::Cell;
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, halving};
use crate::hunting::hunt_with;
use crate::surveying::{clumsy, verify};
use crate::{game, seeded};

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_cell_of_many_windows_agrees_with_a_game_for_each_bomb(width in 401..650, salt in 0..23) {
        let game = game(Episode::One, (width, 2), (salt, salt % 2)).with_jumps(12).unwrap();
        let fake = Fake::new(clumsy(salt));
        let map = verify(&fake, game, None).survey.tally.map.unwrap();
        let is_lost = |&bomb: &Point| !fake.play_plain(Scenario::new(game, bomb).unwrap()).won();
        for (place, cell) in map.tiling.cells().points().zip(&map.cells) {
            let bombs: Vec<_> = game.bombs().points().filter(|&bomb| map.tiling.cell(bomb) == place).collect();
            prop_assert_eq!(cell.tried as usize, bombs.len());
            prop_assert_eq!(cell.lost as usize, bombs.iter().filter(|bomb| is_lost(bomb)).count());
            let wins = bombs.iter().map(|&bomb| fake.play_plain(Scenario::new(game, bomb).unwrap())).filter(Record::won);
            let jumps: Vec<_> = wins.map(|win| f64::from(win.jumps_used())).collect();
            prop_assert_eq!(cell.mean(), (!jumps.is_empty()).then(|| jumps.iter().sum::<f64>() / jumps.len() as f64));
            let worst = cell.worst.unwrap();
            prop_assert!(bombs.contains(&worst.bomb));
            prop_assert_eq!(is_lost(&worst.bomb), cell.lost > 0);
            prop_assert_eq!(worst.jumps.is_none(), cell.unreached > 0);
        }
    }
}

#[test]
fn the_games_of_a_map_are_those_of_its_worst_bombs() {
    for (salt, limit) in [(3, 5), (7, 100), (0, 100)] {
        let game = game(Episode::One, (3, 4), (0, 0))
            .with_jumps(limit)
            .unwrap();
        let fake = Fake::new(clumsy(salt));
        let map = verify(&fake, game, None).survey.tally.map.unwrap();
        let lost = map.cells.iter().filter(|cell| cell.lost > 0).count();
        assert_eq!(map.games().count(), lost.max(3));
        for kept in map.games() {
            assert_eq!(*kept, fake.play_plain(kept.scenario()));
        }
        let worst = map.worst()[0];
        let first = map.games().next().unwrap();
        assert_eq!(
            first.won(),
            worst.jumps.is_some_and(|jumps| u32::from(jumps) <= limit)
        );
    }
}

#[test]
fn the_map_of_a_lost_test_agrees_with_its_share() {
    let hunt = hunt_with(&Fake::new(clumsy(3)), |_| {});
    let survey = hunt.lost_building.as_ref().unwrap();
    let cells = &survey.tally.map.as_ref().unwrap().cells;
    let sum =
        |(lost, tried), cell: &Cell| (lost + u64::from(cell.lost), tried + u64::from(cell.tried));
    assert!(survey.lost() > 0);
    assert_eq!(
        cells.iter().fold((0, 0), sum),
        (survey.lost(), survey.tally.bombs())
    );
}

#[test]
fn the_shares_of_a_sample_come_from_its_random_bombs_alone() {
    let loses_edges = Fake::new(|view| match halving(view)? {
        Point { x: 9998, .. } | Point { y: 9998, .. } => Err(Verdict::Exited),
        jump => Ok(jump),
    });
    let survey = verify(&loses_edges, game(Episode::One, (9999, 9999), (0, 0)), None).survey;
    let cells = &survey.tally.map.as_ref().unwrap().cells;
    let sum = |count: fn(&Cell) -> u32| u64::from(cells.iter().map(count).sum::<u32>());
    assert!(survey.lost() > 100 && sum(|cell| cell.lost) <= 2);
    assert_eq!(sum(|cell| cell.lost + cell.chosen_lost), survey.lost());
    assert_eq!(sum(|cell| cell.tried + cell.chosen), 2500);
}
