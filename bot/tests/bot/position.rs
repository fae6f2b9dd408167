//! The episode 2 search, asked about a position that it did not play into.

use bot::{jump_from, Search};
use shared::{Clue, Point, Region};

use crate::games::{judge_tests, setup};

#[test]
fn the_opening_position_gets_the_searchs_first_jump() {
    for setup in judge_tests() {
        let jump = jump_from(setup.grid, &setup.grid.rect().into(), setup.start);
        assert_eq!(jump, Search::new(setup).jump(Clue::Unknown).ok());
    }
}

#[test]
fn the_last_window_is_landed_on_and_then_nothing_is_left() {
    let grid = setup(50, 50, 0, 0).grid;
    let (here, last) = (Point::new(3, 4), Point::new(40, 7));
    assert_eq!(jump_from(grid, &last.into(), here), Some(last));
    assert_eq!(jump_from(grid, &last.into(), last), None);
    assert_eq!(jump_from(grid, &Region::default(), here), None);
}
