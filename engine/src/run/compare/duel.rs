//! What changed from one bot to another, game by game.

use std::cmp::{Ordering, Reverse};

use serde::Serialize;

use super::{Mean, Results};
use crate::game::{Bomb, Record};
use crate::run::GameReport;

/// How many games are shown for each kind of change.
const SHOWN: usize = 2;

pub struct Duel {
    /// The changes in the games with a fixed bomb.
    pub changes: Changes,
    /// An evasive bomb ends elsewhere for each bot, so these are not quite the same games.
    pub evasive: Changes,
    /// The largest changes of each kind, in the order of [`Change`].
    pub differences: Vec<Difference>,
    /// `None` unless one bot is clearly the better in these games.
    pub lead: Option<Lead>,
    pub second_cannot_be_submitted: bool,
}

/// Which bot is the better, 0 or 1, and in what.
#[derive(Clone, Copy)]
pub enum Lead {
    /// It wins more games: all that the other wins, or else more than chance explains.
    Wins { bot: usize },
    /// Both win the same games, and it needs this many fewer jumps on average.
    Jumps { bot: usize, by: f64 },
}

/// How a game's result changed from the first bot to the second. The most serious comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    NewlyLost,
    Fixed,
    Slower,
    Faster,
    /// Both won, in as many jumps.
    Same,
    BothLost,
}

pub struct Changes {
    games: Vec<Change>,
    /// The second bot's jumps minus the first's, over the games that both won.
    pub mean_difference: Option<Mean>,
}

pub struct Difference {
    pub change: Change,
    /// The game as each bot played it.
    pub games: [GameReport; 2],
    /// The first turn with different answers, counted from 1.
    pub parts_on_turn: Option<usize>,
}

/// One game, as each bot played it.
type Pair<'a> = (&'a Record, &'a Record);

impl Duel {
    pub(super) fn between(first: &Results, second: &Results) -> Self {
        let pairs = || first.records.iter().zip(&second.records);
        let mut differences = Vec::new();
        for change in Change::DIFFERENCES {
            let mut games = Vec::from_iter(pairs().filter(|&pair| Change::of(pair) == change));
            // Among equals, the smallest building is the easiest to follow.
            games.sort_by_key(|&pair @ (game, _)| {
                (
                    is_evasive(game),
                    Reverse(extra_jumps(pair).map(i64::abs)),
                    game.game.grid().area(),
                )
            });
            for (first, second) in games.into_iter().take(SHOWN) {
                differences.push(Difference {
                    change,
                    games: [first, second].map(|it| GameReport::from_record(it.clone())),
                    parts_on_turn: first.first_difference(second).map(|index| index + 1),
                });
            }
        }
        let (evasive, fixed): (Vec<_>, Vec<_>) = pairs().partition(|(game, _)| is_evasive(game));
        let (changes, evasive) = (Changes::of(&fixed), Changes::of(&evasive));
        let jumps = changes.mean_difference.or(evasive.mean_difference);
        Self {
            lead: Lead::of(pairs(), jumps),
            second_cannot_be_submitted: second.report.objections.fail_the_bot(),
            changes,
            evasive,
            differences,
        }
    }

    /// The games with this change, evasive ones included.
    pub fn count(&self, change: Change) -> u64 {
        self.changes.count(change) + self.evasive.count(change)
    }

    /// The games that the first bot wins and the second loses.
    pub fn regressions(&self) -> u64 {
        self.count(Change::NewlyLost)
    }
}

impl Lead {
    fn of<'a>(pairs: impl Iterator<Item = Pair<'a>>, jumps: Option<Mean>) -> Option<Self> {
        let gain = |(first, second): Pair| i64::from(second.won()) - i64::from(first.won());
        let gains: Vec<_> = pairs.map(gain).collect();
        match (gains.contains(&-1), gains.contains(&1)) {
            (true, false) => Some(Self::Wins { bot: 0 }),
            (false, true) => Some(Self::Wins { bot: 1 }),
            (true, true) => Mean::of(&gains)
                .filter(Mean::is_clear)
                .map(|gain| Self::Wins {
                    bot: usize::from(gain.value > 0.0),
                }),
            (false, false) => jumps.filter(Mean::is_clear).map(|extra| Self::Jumps {
                bot: usize::from(extra.value < 0.0),
                by: extra.value.abs(),
            }),
        }
    }
}

impl Change {
    /// The changes in which the bots did not do equally well, the most serious first.
    pub const DIFFERENCES: [Self; 4] = [Self::NewlyLost, Self::Fixed, Self::Slower, Self::Faster];

    fn of((first, second): Pair) -> Self {
        match (
            first.won(),
            second.won(),
            second.jumps_used().cmp(&first.jumps_used()),
        ) {
            (true, false, _) => Self::NewlyLost,
            (false, true, _) => Self::Fixed,
            (false, false, _) => Self::BothLost,
            (true, true, Ordering::Greater) => Self::Slower,
            (true, true, Ordering::Less) => Self::Faster,
            (true, true, Ordering::Equal) => Self::Same,
        }
    }
}

impl Changes {
    fn of(pairs: &[Pair]) -> Self {
        let extra: Vec<_> = pairs.iter().copied().filter_map(extra_jumps).collect();
        Self {
            games: pairs.iter().copied().map(Change::of).collect(),
            mean_difference: Mean::of(&extra),
        }
    }

    pub fn games(&self) -> u64 {
        self.games.len() as u64
    }

    pub fn count(&self, change: Change) -> u64 {
        self.games.iter().filter(|&&game| game == change).count() as u64
    }
}

/// The second bot's jumps minus the first's. `None` unless both won.
fn extra_jumps((first, second): Pair) -> Option<i64> {
    (first.won() && second.won())
        .then(|| i64::from(second.jumps_used()) - i64::from(first.jumps_used()))
}

fn is_evasive(game: &Record) -> bool {
    matches!(game.bomb, Bomb::Evasive(_))
}
