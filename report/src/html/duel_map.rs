//! Where each of two bots is the faster: by the bomb's window if all games share a building, and
//! otherwise by the building's size.

use std::collections::BTreeMap;

use engine::game::{Game, Tiling};
use engine::run::compare::{Change, Mean, ResultPair, extra_jumps};
use serde::Serialize;
use shared::{Grid, Point};

use crate::json::pair;
use crate::text::compare::word;
use crate::text::style::count;

/// The most cells each way. A comparison has a few hundred games, which would leave more blank.
const SIDE: i32 = 20;

/// See comparison.js.
#[derive(Serialize)]
pub(super) struct DuelMap {
    size: [i32; 2],
    block: [i32; 2],
    /// Coordinate `n` stands for the sides from 2ⁿ up to the next power of two.
    by_size: bool,
    start: Option<[i32; 2]>,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    at: [i32; 2],
    /// The gravest thing that happened here, or the way that the mean leans.
    change: Change,
    /// The second bot's jumps less the first's, over the games that both won.
    mean: Option<f64>,
    summary: String,
}

impl DuelMap {
    /// The map, and for each of its cells the game that shows it best. An evasive bomb has no place on it.
    pub(super) fn new<'a>(
        games: impl Iterator<Item = ResultPair<'a>>,
    ) -> Option<(Self, Vec<ResultPair<'a>>)> {
        let games: Vec<_> = games.filter(|(game, _)| !game.is_evasive()).collect();
        let first = games.first()?.0.game;
        let all = |is_so: &dyn Fn(Game) -> bool| games.iter().all(|(it, _)| is_so(it.game));
        let by_size = !all(&|game| game.grid() == first.grid());
        let doublings =
            |grid: Grid| Point::new(grid.width().ilog2() as i32, grid.height().ilog2() as i32);
        let tiling = Tiling::new(first.grid().rect(), Point::new(SIDE, SIDE));

        let mut cells: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &pair @ (it, _) in &games {
            let Point { x, y } = if by_size {
                doublings(it.game.grid())
            } else {
                tiling.cell(it.bomb.window())
            };
            cells.entry((y, x)).or_default().push(pair);
        }
        let widest = cells.keys().fold([1, 1], |[across, down], &(y, x)| {
            [across.max(x + 1), down.max(y + 1)]
        });
        let (cells, examples) = cells
            .into_iter()
            .map(|((y, x), games)| Cell::new([x, y], &games))
            .unzip();
        let map = Self {
            size: if by_size {
                widest
            } else {
                [first.grid().width(), first.grid().height()]
            },
            block: if by_size { [1, 1] } else { pair(tiling.block) },
            by_size,
            start: (!by_size && all(&|game| game.start() == first.start()))
                .then(|| pair(first.start())),
            cells,
        };
        Some((map, examples))
    }
}

impl Cell {
    fn new<'a>(at: [i32; 2], games: &[ResultPair<'a>]) -> (Self, ResultPair<'a>) {
        let number = |change| {
            games
                .iter()
                .filter(|&&pair| Change::of(pair) == change)
                .count()
        };
        let extra: Vec<_> = games.iter().copied().filter_map(extra_jumps).collect();
        let mean = Mean::of(&extra).map(|mean| mean.value);
        let change = match mean {
            _ if number(Change::NewlyLost) > 0 => Change::NewlyLost,
            _ if number(Change::Fixed) > 0 => Change::Fixed,
            None => Change::BothLost,
            Some(0.0) => Change::Same,
            Some(..0.0) => Change::Faster,
            Some(_) => Change::Slower,
        };
        let kinds = Change::DIFFERENCES
            .into_iter()
            .chain([Change::Same, Change::BothLost]);
        let counts = kinds
            .filter(|&kind| number(kind) > 0)
            .map(|kind| format!("{} {}", number(kind), word(kind)));
        let summary = format!(
            "{}: {}",
            count(games.len() as u64, "game"),
            counts.collect::<Vec<_>>().join(", ")
        );
        let telling =
            |&pair: &ResultPair| (Change::of(pair) == change, extra_jumps(pair).map(i64::abs));
        let example = games
            .iter()
            .copied()
            .max_by_key(telling)
            .expect("a cell is made for a game");
        (
            Self {
                at,
                change,
                mean,
                summary,
            },
            example,
        )
    }
}
