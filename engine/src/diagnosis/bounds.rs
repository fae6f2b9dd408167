//! Which variables are the bot's four bounds, and how far each is from the truth.
//!
//! A broken bound follows the true range only until its first bad write. So a variable is judged
//! only on the turns up to each game's wrong turn, and a write that takes it away from the truth
//! still counts a little in its favour.

use std::collections::BTreeSet;

use shared::{Clue, Rect};

use super::moment::{Moment, moments};
use super::trace::{Value, Variable};
use super::wrong_turn::WIDE;
use super::{Sample, tally};
use crate::review::{Axis, End};

/// A variable may be this far from the truth and still count as following it.
const TOLERANCE: f64 = 2.0;
/// How well a variable must follow the truth, from 0 to 1.
const MIN_FIT: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Bound<'a> {
    pub variable: &'a str,
    pub axis: Axis,
    pub end: End,
    /// The bot keeps this bound one beyond the last possible column or row.
    pub is_exclusive: bool,
    /// Episode 2: the variable serves one axis, and then the other.
    pub is_reused: bool,
}

impl<'a> Bound<'a> {
    /// `None` if the variable does not exist at this moment, or may be serving the other axis.
    pub(super) fn read(&self, moment: &Moment) -> Option<Variable> {
        let is_ours = !self.is_reused || moment.axis() == Some(self.axis);
        moment
            .snapshot
            .variables
            .get(self.variable)
            .copied()
            .filter(|_| is_ours)
    }

    /// Whether a line that writes to `name` may be writing to this variable.
    pub(super) fn is_named(&self, name: &str) -> bool {
        let path = self.variable.rsplit('.').next().unwrap_or_default();
        path.split('[').next() == Some(name)
    }

    pub(super) fn value(&self, moment: &Moment) -> Option<f64> {
        Some(self.read(moment)?.value.as_bound(self.axis, self.end))
    }

    /// The value that a flawless bot of this kind would have.
    pub(super) fn expected(&self, range: Rect) -> i32 {
        self.end.of(self.axis.ends(range)) + i32::from(self.is_exclusive) * self.end.outward()
    }

    /// How many columns or rows too many the bound lets in. It is negative if it shuts some out.
    pub(super) fn error(&self, moment: &Moment) -> Option<i32> {
        let value = self.value(moment)?;
        let rounded_inward = self.end.of((value.ceil(), value.floor())) as i32;
        let beyond = |range| (rounded_inward - self.expected(range)) * self.end.outward();
        let too_wide = match self.read(moment)?.value {
            // The corner of a polygon can reach well beyond its last window.
            Value::Extents(_) => beyond(moment.exact) - 2 - self.axis.length(moment.exact) / 2,
            _ => beyond(moment.ranges),
        };
        Some(beyond(moment.exact).min(0) + too_wide.max(0))
    }

    fn is_near(&self, moment: &Moment) -> bool {
        let truth = f64::from(self.expected(moment.exact));
        self.value(moment)
            .is_some_and(|value| (value - truth).abs() <= TOLERANCE)
    }

    fn has_changed(&self, before: &Moment, now: &Moment) -> bool {
        let values = self.value(before).zip(self.value(now));
        values.is_some_and(|(before, now)| (before - now).abs() > TOLERANCE)
    }

    /// From 0 to 1. `None` unless the variable changes at all, and is not the bot's own position.
    fn fit(&self, turns: &[(&Moment, &Moment)], starts_at_wall: bool) -> Option<f64> {
        let points =
            turns.iter().map(
                |(before, now)| match (self.is_near(before), self.is_near(now)) {
                    (_, true) => 1.0,
                    (true, false) if self.has_changed(before, now) => 0.5,
                    _ => 0.0,
                },
            );
        let fit = points.sum::<f64>() / turns.len() as f64;
        let places: [fn(&Moment, Axis) -> f64; 4] = [
            |it, axis| axis.of(it.from).into(),
            |it, axis| axis.of(it.here).into(),
            |it, axis| axis.of(it.to).into(),
            |it, axis| f64::from(axis.of(it.from) + axis.of(it.here)) / 2.0,
        ];
        let is_position = places.iter().any(|place| {
            let values = turns
                .iter()
                .filter_map(|(_, now)| Some((self.value(now)?, place(now, self.axis))));
            values
                .into_iter()
                .all(|(value, place)| (value - place).abs() < 1.0)
        });
        let changes = turns
            .iter()
            .any(|(before, now)| self.has_changed(before, now));
        (changes && fit >= MIN_FIT && (starts_at_wall || !is_position)).then_some(fit)
    }

    fn starts_at_wall(&self, games: &[Vec<Moment>]) -> bool {
        let first_seen = games
            .iter()
            .filter_map(|game| game.iter().find(|it| self.read(it).is_some()));
        first_seen.clone().count() > 0
            && first_seen.into_iter().all(|it| {
                let wall = f64::from(self.expected(it.building));
                self.value(it)
                    .is_some_and(|value| (value - wall).abs() <= 1.0)
            })
    }

    fn is_list(&self, games: &[Vec<Moment>]) -> bool {
        let mut values = games.iter().flatten().filter_map(|it| self.read(it));
        values.any(|it| !matches!(it.value, Value::Number(_)))
    }
}

pub(super) fn has_any(samples: &[Sample]) -> bool {
    !find(&Vec::from_iter(samples.iter().map(moments))).is_empty()
}

/// Up to four bounds. `games` holds the moments of each game.
pub(super) fn find<'a>(games: &[Vec<Moment<'a>>]) -> Vec<Bound<'a>> {
    let snapshots = games.iter().flatten().map(|it| it.snapshot);
    let names: BTreeSet<&str> = snapshots
        .flat_map(|it| it.variables.keys())
        .map(String::as_str)
        .collect();
    let mut candidates = Vec::new();
    for axis in Axis::BOTH {
        for end in End::BOTH {
            let bound = |variable| Bound {
                variable,
                axis,
                end,
                is_exclusive: false,
                is_reused: false,
            };
            candidates.extend(names.iter().copied().map(bound));
        }
    }
    let turns = Axis::BOTH.map(|axis| telling_turns(games, axis));
    // A short list such as `[low, high]` fits as well as its items do, and they say more.
    let is_short_list = |bound: &Bound| {
        let first = games.iter().flatten().find(|it| bound.read(it).is_some());
        first.is_some_and(|it| {
            it.snapshot
                .variables
                .contains_key(&format!("{}[0]", bound.variable))
                && matches!(
                    it.snapshot.variables[bound.variable].value,
                    Value::Extent(_)
                )
        })
    };
    candidates.retain(|bound| !is_short_list(bound));
    let rate = |bound: &Bound<'a>| {
        let opposite = Bound {
            end: bound.end.of((End::High, End::Low)),
            ..*bound
        };
        let is_other_end = opposite.starts_at_wall(games) && !bound.starts_at_wall(games);
        let fit = bound.fit(&turns[bound.axis as usize], bound.starts_at_wall(games));
        Some((fit.filter(|_| !is_other_end)?, *bound))
    };
    let mut rated: Vec<_> = candidates.iter().filter_map(rate).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));

    let is_second_episode = games
        .iter()
        .flatten()
        .any(|it| it.turn == 1 && it.clue == Clue::Unknown);
    let mut bounds: Vec<Bound> = Vec::new();
    for (_, bound) in rated {
        let clashes = |other: &Bound| {
            let may_share = bound.is_list(games) || (is_second_episode && bound.end == other.end);
            (bound.axis, bound.end) == (other.axis, other.end)
                || (bound.variable == other.variable && !may_share)
        };
        bounds.extend((!bounds.iter().any(clashes)).then_some(bound));
    }
    for (axis, end) in Axis::BOTH
        .into_iter()
        .flat_map(|axis| End::BOTH.map(|end| (axis, end)))
    {
        // In episode 2, an axis may have no bounds only because no game got as far.
        let partner = bounds
            .iter()
            .find(|it| it.axis == axis)
            .or(bounds.iter().find(|it| it.end == end && !is_second_episode));
        let is_free = |it: &&Bound| {
            let is_taken = |other: &Bound| {
                other.variable == it.variable || (other.axis, other.end) == (axis, end)
            };
            (it.axis, it.end) == (axis, end) && !bounds.iter().any(is_taken)
        };
        let unused = partner.and_then(|partner| {
            never_moved(partner, candidates.iter().filter(is_free).copied(), games)
        });
        bounds.extend(unused);
    }
    let found = bounds.clone();
    for bound in &mut bounds {
        let is_pair_list = games
            .iter()
            .flatten()
            .filter_map(|it| bound.read(it))
            .any(|it| matches!(it.value, Value::Extents(_)));
        bound.is_reused = !is_pair_list
            && found
                .iter()
                .any(|it| it.variable == bound.variable && it.axis != bound.axis);
        bound.is_exclusive = is_exclusive(bound.end, &found, games);
    }
    bounds
}

/// Each turn with the one before it, while the range is long and, in episode 2, is being searched.
fn telling_turns<'m, 'a>(
    games: &'m [Vec<Moment<'a>>],
    axis: Axis,
) -> Vec<(&'m Moment<'a>, &'m Moment<'a>)> {
    let pairs = games.iter().flat_map(|game| game.iter().zip(&game[1..]));
    let is_telling = |(before, now): &(&Moment, &Moment)| {
        let is_searched = matches!(now.clue, Clue::Toward(_))
            || axis.of(now.here) != axis.of(now.to)
            || now.here == now.to && axis.of(now.from) != axis.of(now.here);
        axis.length(before.exact) >= WIDE && is_searched
    };
    pairs.filter(is_telling).collect()
}

/// The bound that the bot declares beside `partner`, and then never moves.
fn never_moved<'a>(
    partner: &Bound,
    candidates: impl Iterator<Item = Bound<'a>>,
    games: &[Vec<Moment>],
) -> Option<Bound<'a>> {
    let first_line = |bound: &Bound| {
        games
            .iter()
            .flatten()
            .find_map(|it| bound.read(it)?.line)
            .unwrap_or(0)
    };
    // Of several, the one that is declared nearest to its partner and is named most like it.
    candidates
        .filter(|it| it.starts_at_wall(games) && !it.is_list(games))
        .min_by_key(|it| {
            let likeness = strsim::levenshtein(it.variable, partner.variable);
            let usual_line = i64::from(first_line(partner)) * 2 + i64::from(it.end.outward());
            ((i64::from(first_line(it)) * 2 - usual_line).abs(), likeness)
        })
}

/// Whether most of the lines that write bounds at this end put them one beyond the range.
fn is_exclusive(end: End, bounds: &[Bound], games: &[Vec<Moment>]) -> bool {
    let mut balance = 0;
    for bound in bounds.iter().filter(|it| it.end == end) {
        let moments = games.iter().flatten();
        let written = moments.filter_map(|it| {
            let variable = bound
                .read(it)
                .filter(|variable| variable.turn == Some(it.turn))?;
            Some((variable.line?, bound.error(it)?))
        });
        let mut lines_seen = BTreeSet::new();
        for ((line, error), _) in tally(written) {
            // The tally puts each line's most common error first.
            if lines_seen.insert(line) {
                balance += i32::from(error == 1) - i32::from(error == 0);
            }
        }
    }
    balance > 0
}
