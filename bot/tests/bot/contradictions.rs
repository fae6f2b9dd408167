//! Clues that no bomb would give.

use bot::Search;
use shared::{Clue, Episode, Point};

use crate::games::{setup, Dice};

#[test]
fn a_clue_out_of_place_is_a_contradiction() {
    for clues in [
        "WARMER",
        "COLDER",
        "SAME",
        "UNKNOWN UNKNOWN",
        "UNKNOWN WARMER UNKNOWN",
        "UNKNOWN DR",
        "DR UNKNOWN",
        "DR WARMER",
    ] {
        let mut search = Search::new(setup(50, 50, 17, 29));
        let refused: Vec<bool> = clues
            .split(' ')
            .map(|clue| search.jump(clue.parse().unwrap()).is_err())
            .collect();
        let first = refused.iter().position(|&refused| refused);
        assert_eq!(first, Some(refused.len() - 1), "{clues}");
    }
}

#[test]
fn a_building_of_one_window_hides_no_bomb() {
    for clue in Clue::all() {
        assert!(Search::new(setup(1, 1, 0, 0)).jump(clue).is_err(), "{clue}");
    }
}

#[test]
fn a_clue_is_refused_exactly_when_no_bomb_fits() {
    let mut dice = Dice(1);
    for episode in [Episode::One, Episode::Two].repeat(100) {
        let setup = dice.setup(2000);
        let mut search = Search::new(setup);
        let mut bombs: Vec<Point> = setup.grid.points().collect();
        let (mut before, mut here) = (None, setup.start);
        loop {
            let clue_for = |bomb: Point| episode.clue(before, here, bomb);
            let mut sequels = Vec::new();
            for clue in Clue::all().filter(|clue| clue.episode() == episode) {
                let fits = bombs.iter().any(|&bomb| clue_for(bomb) == Some(clue));
                let mut search = search.clone();
                let jump = search.jump(clue);
                assert_eq!(jump.is_ok(), fits, "{setup:?}: {clue} at {here}");
                sequels.extend(jump.map(|to| (clue, search, to)));
            }
            if sequels.is_empty() {
                break;
            }
            let (clue, sequel, to) = sequels.swap_remove(dice.below(sequels.len() as i32) as usize);
            bombs.retain(|&bomb| clue_for(bomb) == Some(clue));
            (search, before, here) = (sequel, Some(here), to);
        }
    }
}
