//! Where two bots differ: by the bomb's window if all games share a building, and otherwise by the
//! building's size.

use std::collections::BTreeMap;

use engine::game::{Game, Tiling};
use engine::run::compare::{Change, Mean, ResultPair, extra_jumps};
use serde::Serialize;
use shared::{Grid, Point};

use crate::json::pair;
use crate::text::compare::word;
use crate::text::style::count;

/// The most cells each way. A comparison has a few hundred games, which would leave more blank.
const SIDE: i32 = 10;

/// See duel-map.js.
#[derive(Serialize)]
pub(super) struct DuelMap {
    size: [i32; 2],
    block: [i32; 2],
    /// Coordinate `n` stands for the sides from 2ⁿ up to the next power of two.
    by_size: bool,
    start: Option<[i32; 2]>,
    caption: String,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    at: [i32; 2],
    /// The games that both bots win, that neither does, only the second, and only the first.
    counts: [usize; 4],
    /// The second bot's jumps less the first's, over the games that both won.
    mean: Option<f64>,
    summary: String,
}

impl DuelMap {
    /// The map, and for each of its cells the game that shows it best. An evasive bomb has no place on it.
    /// `None` if it would tell nothing: no game differs, or all lie in one cell.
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
        let differs = |&pair: &ResultPair| Change::DIFFERENCES.contains(&Change::of(pair));
        if cells.len() == 1 || !games.iter().any(differs) {
            return None;
        }
        let axes = if by_size {
            "The building's width runs across and its height down; each step doubles it."
        } else {
            "The bomb's X runs across and its Y down."
        };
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
            caption: format!(
                "{axes} A colour fills as much of a cell as it has of the cell's games, and a paler one is a smaller lead. A number is the mean of the second bot's jumps less the first's. A blank had no game."
            ),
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
        let kinds = Change::DIFFERENCES
            .into_iter()
            .chain([Change::Same, Change::BothLost]);
        let phrases = kinds
            .filter(|&kind| number(kind) > 0)
            .map(|kind| format!("{} {}", number(kind), word(kind)));
        let summary = format!(
            "{}: {}",
            count(games.len() as u64, "game"),
            phrases.collect::<Vec<_>>().join(", ")
        );
        // A game that only one bot wins tells most, and then the largest lead in the way that the mean leans.
        let sign = if mean.is_some_and(|mean| mean < 0.0) {
            -1
        } else {
            1
        };
        let telling = |&pair: &ResultPair| {
            let change = Change::of(pair);
            (
                change == Change::NewlyLost,
                change == Change::Fixed,
                extra_jumps(pair).map(|extra| extra * sign),
            )
        };
        let example = games
            .iter()
            .copied()
            .max_by_key(telling)
            .expect("a cell is made for a game");
        (
            Self {
                at,
                counts: [
                    extra.len(),
                    number(Change::BothLost),
                    number(Change::Fixed),
                    number(Change::NewlyLost),
                ],
                mean,
                summary,
            },
            example,
        )
    }
}
