//! Near variants of the judge's tests, which stand in for its hidden tests.

use std::fmt;

use rand::Rng;
use shared::{Grid, Point};

use crate::game::Game;
use crate::run::RunError;

/// The size and the limit in public replays that are probably of episode 1's hidden tests. Where the
/// start is not known, it is the test's. saisameer10/cg-arena read them.
type Validator = (&'static str, (i32, i32), u32, Option<Point>);
const VALIDATORS: [Validator; 7] = [
    ("ep1/a-lot-of-jumps", (4, 9), 40, Some(Point::new(2, 4))),
    ("ep1/less-jumps", (25, 33), 50, None),
    ("ep1/lesser-jumps", (40, 61), 32, None),
    ("ep1/tower", (1, 79), 6, None),
    ("ep1/correct-cutting", (50, 50), 6, None),
    ("ep1/evasive", (101, 101), 7, None),
    ("ep1/not-there", (9998, 9998), 14, None),
];

/// One of the judge's tests, as it is or with a small change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Such as "ep1/tower".
    pub test: String,
    pub change: Option<VariantKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariantKind {
    AnotherBomb,
    Mirrored,
    Transposed,
    StartMoved,
    Resized,
    ValidatorSize,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.test)?;
        self.change.map_or(Ok(()), |change| write!(f, ", {change}"))
    }
}

impl fmt::Display for VariantKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::AnotherBomb => "another bomb",
            Self::Mirrored => "mirrored",
            Self::Transposed => "on its side",
            Self::StartMoved => "start moved",
            Self::Resized => "resized",
            Self::ValidatorSize => "a validator's size",
        })
    }
}

/// Each variant's change, its game, and the judge's limit, which the game's own limit may exceed.
pub(super) fn near_variants(
    name: &str,
    test: Game,
    rng: &mut impl Rng,
) -> Result<Vec<(VariantKind, Game, u32)>, RunError> {
    let (width, height, start) = (test.grid().width(), test.grid().height(), test.start());
    let mut nudge = |at: i32, low: i32, high: i32| (at + rng.random_range(-3..=3)).clamp(low, high);
    let moved = Point::new(nudge(start.x, 0, width - 1), nudge(start.y, 0, height - 1));
    let mut resize = |side: i32, at: i32| {
        if side == 1 {
            1
        } else {
            nudge(side, at + 1, Grid::MAX_SIDE)
        }
    };
    let changes = [
        (VariantKind::AnotherBomb, (width, height), start),
        (
            VariantKind::Mirrored,
            (width, height),
            Point::new(width - 1, height - 1) - start,
        ),
        (
            VariantKind::Transposed,
            (height, width),
            Point::new(start.y, start.x),
        ),
        (VariantKind::StartMoved, (width, height), moved),
        (
            VariantKind::Resized,
            (resize(width, start.x), resize(height, start.y)),
            start,
        ),
    ];
    let changes = changes.map(|(change, size, start)| (change, size, start, test.jumps()));
    let validator = VALIDATORS.iter().find(|(test, ..)| *test == name);
    let validator = validator.map(|&(_, size, jumps, own_start)| {
        (
            VariantKind::ValidatorSize,
            size,
            own_start.unwrap_or(start),
            jumps,
        )
    });
    let mut variants = Vec::new();
    for (change, size, start, judges_limit) in changes.into_iter().chain(validator) {
        let Some(game) = Game::within_rules(test.episode(), size, start) else {
            continue;
        };
        // The judge's limit may suit only the judge's bomb, as in Tower.
        let game = game.with_jumps(judges_limit.max(game.fewest_jumps()))?;
        if variants.iter().all(|&(_, other, _)| other != game) {
            variants.push((change, game, judges_limit));
        }
    }
    Ok(variants)
}
