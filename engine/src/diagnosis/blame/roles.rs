//! Finding out which variables are the bot's four bounds.
//!
//! A bound starts at its wall, and then follows one end of the true range, until a fault sets it wrong.

use std::collections::BTreeSet;

use super::bounds::Bound;
use super::moment::Moment;
use crate::diagnosis::trace::Value;
use crate::review::{Axis, End};

/// A variable may be this far from the truth and still count as following it.
const TOLERANCE: f64 = 2.0;

/// The building's size also stays at a wall, but it is read more than this many lines before the bounds are set.
const MAX_LINES_APART: u32 = 2;

/// A turn whose clue narrows a long range on one axis, after the turn before it.
type Update<'m, 'a> = (&'m Moment<'a>, &'m Moment<'a>);

/// Up to four bounds. `games` holds the moments of each game.
pub(super) fn find_bounds<'a>(games: &[Vec<Moment<'a>>]) -> Vec<Bound<'a>> {
    let variables = games
        .iter()
        .flatten()
        .flat_map(|it| it.snapshot.variables.keys());
    let names = BTreeSet::from_iter(variables.map(String::as_str));
    let roles = || {
        Axis::BOTH
            .into_iter()
            .flat_map(|axis| End::BOTH.map(|end| (axis, end)))
    };
    let mut candidates = Vec::new();
    for (axis, end) in roles() {
        let updates = Vec::from_iter(games.iter().map(|game| updates(game, axis)));
        candidates.extend(
            names
                .iter()
                .filter_map(|it| Candidate::new(Bound::new(it, axis, end), &updates)),
        );
    }
    candidates.sort_by(|a, b| b.fit.total_cmp(&a.fit));

    let may_reuse = games.iter().flatten().all(|it| !it.is_first_episode());
    let mut chosen: Vec<&Candidate> = Vec::new();
    for candidate in candidates.iter().filter(|it| it.moves) {
        chosen.extend(candidate.is_free(&chosen, may_reuse).then_some(candidate));
    }
    // A bound that a fault keeps from moving is the variable that is declared beside the others.
    for (axis, end) in roles() {
        let Some(partner) = chosen
            .iter()
            .min_by_key(|it| (it.bound.axis != axis, it.bound.end != end))
        else {
            break;
        };
        let is_alike = |it: &&Candidate| {
            (it.bound.axis, it.bound.end, it.is_list) == (axis, end, partner.is_list)
                && it.declared_on.abs_diff(partner.declared_on) <= MAX_LINES_APART
                && it.is_free(&chosen, may_reuse)
        };
        chosen.extend(
            candidates
                .iter()
                .filter(is_alike)
                .min_by_key(|it| it.distance_to(partner)),
        );
    }

    // One variable that starts at a wall and shrinks may be a stride. A range has two ends.
    let ends = || chosen.iter().filter(|it| !it.is_length);
    let has_both_ends = |axis| ends().filter(|it| it.bound.axis == axis).count() == 2;
    let with_reuse = |it: &&Candidate<'a>| {
        let serves_other_axis = |other: &&Candidate| {
            other.bound.variable == it.bound.variable && other.bound.axis != it.bound.axis
        };
        Bound {
            is_reused: !it.holds_pairs && chosen.iter().any(serves_other_axis),
            ..it.bound
        }
    };
    chosen
        .iter()
        .filter(|it| has_both_ends(it.bound.axis))
        .map(with_reuse)
        .collect()
}

fn updates<'m, 'a>(game: &'m [Moment<'a>], axis: Axis) -> Vec<Update<'m, 'a>> {
    let is_update = |(before, now): &Update| {
        let is_about_axis = now.is_first_episode()
            || axis.of(now.from) != axis.of(now.here) && now.searched_axis() == axis;
        is_about_axis && before.is_wide(axis) && axis.length(now.exact) > 1
            || now.turn == 1 && now.is_first_episode()
    };
    game.iter().zip(&game[1..]).filter(is_update).collect()
}

/// A variable that starts at the wall of one role, with the evidence for it.
struct Candidate<'a> {
    bound: Bound<'a>,
    is_list: bool,
    holds_pairs: bool,
    declared_on: u32,
    moves: bool,
    /// It follows the length of the range, which at first looks just like its high end.
    is_length: bool,
    /// The share of the updates after which it is near the truth.
    fit: f64,
}

impl<'a> Candidate<'a> {
    fn new(bound: Bound<'a>, games: &[Vec<Update>]) -> Option<Self> {
        let mut starts = games.iter().filter_map(|game| Some(game.first()?.0));
        let updates = || games.iter().flatten().copied();
        let first = starts.clone().find_map(|it| bound.read(it))?;
        // A list that is always short, such as `low = [x, y]`, holds bounds, and its items have names of their own.
        let item = format!("{}[0]", bound.variable);
        if (starts.clone()).all(|it| it.snapshot.variables.contains_key(&item)) {
            return None;
        }
        let is_at = |moment: &Moment, at: i32| {
            bound
                .value(moment)
                .is_some_and(|value| (value - f64::from(at)).abs() <= TOLERANCE)
        };
        let starts_at_wall = starts.all(|it| is_at(it, bound.end.of(bound.axis.ends(it.building))));
        let hits = updates().filter(|(_, now)| is_at(now, bound.expected(now)));
        let as_length = updates().filter(|(_, now)| is_at(now, bound.axis.length(now.exact)));
        let has_moved = |(before, now): Update| {
            (bound.value(before).zip(bound.value(now)))
                .is_some_and(|(old, new)| (old - new).abs() > TOLERANCE)
        };
        starts_at_wall.then(|| Self {
            bound,
            is_list: !matches!(first.value, Value::Number(_)),
            holds_pairs: matches!(first.value, Value::Extents(_)),
            declared_on: first.line.unwrap_or(0),
            moves: updates().any(has_moved),
            is_length: bound.end == End::High
                && as_length.count() > hits.clone().count().max(updates().count() / 2),
            fit: hits.count() as f64 / updates().count() as f64,
        })
    }

    /// Whether neither its role nor its variable is taken.
    fn is_free(&self, chosen: &[&Self], may_reuse: bool) -> bool {
        chosen.iter().all(|other| {
            let (ours, theirs) = (self.bound, other.bound);
            let may_share = self.holds_pairs
                || self.is_list && ours.axis == theirs.axis
                || may_reuse
                    && self.moves
                    && other.moves
                    && (self.is_list || ours.end == theirs.end);
            (ours.axis, ours.end) != (theirs.axis, theirs.end)
                && (ours.variable != theirs.variable || may_share)
        })
    }

    /// How far it is from where a low bound is usually declared, just before the high one.
    fn distance_to(&self, partner: &Self) -> i64 {
        let usual = i64::from(partner.declared_on) * 2 + i64::from(self.bound.end.outward());
        (i64::from(self.declared_on) * 2 - usual).abs()
    }
}
