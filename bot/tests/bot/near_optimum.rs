//! Episode 2 against the best that any bot can do.

use shared::{Clue, Episode, Grid, Point};

use crate::episode1::setups;
use crate::games::worst;
use crate::minimax::Minimax;

/// Minimax with no memory and no bounds.
fn can_win(grid: Grid, bombs: &[Point], here: Point, jumps: u32) -> bool {
    let wins_by = |to: Point| {
        [Clue::Warmer, Clue::Colder, Clue::Same]
            .iter()
            .all(|&clue| {
                let fits = |&bomb: &Point| Episode::Two.clue(Some(here), to, bomb) == Some(clue);
                let part: Vec<Point> = bombs.iter().copied().filter(fits).collect();
                can_win(grid, &part, to, jumps - 1)
            })
    };
    bombs.is_empty() || (jumps > 0 && grid.points().any(wins_by))
}

#[test]
fn minimax_agrees_with_a_naive_search() {
    for (width, height) in [(1, 1), (2, 1), (1, 7), (12, 1), (2, 2), (5, 2), (3, 4)] {
        let grid = Grid::new(width, height).unwrap();
        let mut minimax = Minimax::new(grid);
        for start in grid.points() {
            let bombs: Vec<Point> = grid.points().filter(|&bomb| bomb != start).collect();
            let naive = (0..).find(|&jumps| can_win(grid, &bombs, start, jumps));
            assert_eq!(Some(minimax.optimum(start)), naive, "{grid} from {start}");
        }
    }
}

#[test]
fn the_bot_is_within_one_jump_of_the_optimum_up_to_5x5() {
    for setup in setups(5) {
        let optimum = Minimax::new(setup.grid).optimum(setup.start);
        let ours = worst(Episode::Two, setup, setup.grid.points());
        assert!((optimum..=optimum + 1).contains(&ours), "{setup:?}: {ours}");
    }
}
