//! Our worst case beside the best that any bot can promise.

use shared::Grid;

use crate::games::{bits, setup};
use crate::jumps::spread;
use crate::minimax::Minimax;
use crate::name;
use crate::walk::Tally;

pub(crate) fn table() {
    println!("| Building, start | Par | Optimum | Ours |");
    println!("|---|--:|--:|--:|");
    for setup in [
        setup(4, 4, 0, 0),
        setup(6, 6, 2, 2),
        setup(8, 8, 0, 0),
        setup(8, 8, 3, 3),
        setup(4, 16, 0, 0),
        setup(2, 32, 0, 0),
        setup(1, 64, 0, 0),
        setup(1, 64, 0, 32),
        setup(5, 16, 1, 5),
        setup(1, 100, 0, 98),
    ] {
        let optimum = Minimax::new(setup.grid).optimum(setup.start);
        let (name, bits, ours) = (name(setup), bits(setup), Tally::of(setup).worst());
        println!("| {name} | {bits} | {optimum} | {ours} |");
    }

    println!("\nFrom every start, by our worst case over the optimum:\n");
    let blocks = (2..=32).flat_map(|width| (2..=64 / width).map(move |height| (width, height)));
    let blocks = spread(blocks.flat_map(worsts));
    println!("- Up to 64 windows, both sides over 1: {blocks}.");
    let rows = spread((2..=100).map(|width| (width, 1)).flat_map(worsts));
    println!("- Single rows of up to 100: {rows}.");
}

/// For each start, our worst case and the optimum.
fn worsts((width, height): (i32, i32)) -> impl Iterator<Item = (u32, u32)> {
    let grid = Grid::new(width, height).unwrap();
    let mut minimax = Minimax::new(grid);
    grid.points().map(move |start| {
        let setup = setup(width, height, start.x, start.y);
        (Tally::of(setup).worst(), minimax.optimum(start))
    })
}
