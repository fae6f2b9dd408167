//! Finding out which variables are the bot's four bounds.
//!
//! A bound starts at its wall, and then follows one end of the true range. A broken one does so
//! only until its first bad write, and one with a wrong start only afterwards. So either sign will
//! do, and in each game a variable is judged only until it first leaves the truth.

use std::collections::BTreeSet;

use shared::Point;

use super::bounds::Bound;
use super::moment::Moment;
use super::tally;
use super::trace::Value;
use super::wrong_turn::WIDE;
use crate::review::{Axis, End};

/// A variable may be this far from the truth and still count as following it.
const TOLERANCE: f64 = 2.0;
/// A variable that moves, and fits a role this well, shows that the bound in that role is not stuck.
const CLOSE_FIT: f64 = 0.9;

/// In one game, each turn whose clue narrows a long range on one axis, with the turn before it.
type Updates<'m, 'a> = Vec<(&'m Moment<'a>, &'m Moment<'a>)>;

/// Up to four bounds. `games` holds the moments of each game.
pub(super) fn find_bounds<'a>(games: &[Vec<Moment<'a>>]) -> Vec<Bound<'a>> {
    let snapshots = games.iter().flatten().map(|it| it.snapshot);
    let names: BTreeSet<&str> = snapshots
        .flat_map(|it| it.variables.keys())
        .map(String::as_str)
        .collect();
    let updates =
        Axis::BOTH.map(|axis| Vec::from_iter(games.iter().map(|game| updates(game, axis))));
    let mut candidates = Vec::new();
    for (axis, end) in roles() {
        for &variable in &names {
            let bound = Bound::new(variable, axis, end);
            if !begins_at_start(bound, games) {
                candidates.extend(Candidate::new(bound, &updates[axis as usize]));
            }
        }
    }
    candidates.sort_by(|a, b| b.fit.total_cmp(&a.fit));

    let may_reuse = games
        .iter()
        .flatten()
        .any(|it| it.turn > 0 && !it.is_first_episode());
    let mut chosen: Vec<&Candidate> = Vec::new();
    for candidate in candidates
        .iter()
        .filter(|it| it.moves && (it.starts_at_wall || it.follows))
    {
        chosen.extend(candidate.is_free(&chosen, may_reuse).then_some(candidate));
    }
    // A bot that keeps the length of a range has no high bound. After a jump to the middle, the low
    // bound equals the length too, but only a length starts as the size of the building.
    let keeps_length = |axis: Axis| {
        let is_it = |&variable| {
            let (bound, games) = (
                Bound::new(variable, axis, End::High),
                &updates[axis as usize],
            );
            starts_at_wall(bound, games) && is_length(bound, games)
        };
        let has_high_bound = chosen
            .iter()
            .any(|it| (it.bound.axis, it.bound.end) == (axis, End::High));
        !has_high_bound && names.iter().any(is_it)
    };
    let keeps_length = Axis::BOTH.map(keeps_length);
    // A bound that a fault keeps from moving is the variable that is declared beside the others.
    for (axis, end) in roles().filter(|&(axis, _)| !keeps_length[axis as usize]) {
        let Some(partner) = chosen
            .iter()
            .min_by_key(|it| (it.bound.axis != axis, it.bound.end != end))
        else {
            break;
        };
        let unused = candidates.iter().filter(|it| {
            (it.bound.axis, it.bound.end) == (axis, end) && it.is_free(&chosen, may_reuse)
        });
        if unused.clone().any(|it| it.moves && it.fit >= CLOSE_FIT) {
            continue;
        }
        let nearest = unused
            .filter(|it| it.starts_at_wall && it.is_list == partner.is_list)
            .min_by_key(|it| it.distance_to(partner));
        chosen.extend(nearest);
    }

    // One variable that starts at a wall and shrinks may be a stride. A range has two ends.
    let has_both_ends = |axis| chosen.iter().filter(|it| it.bound.axis == axis).count() == 2;
    let found: Vec<_> = chosen
        .iter()
        .filter(|it| has_both_ends(it.bound.axis))
        .map(|it| {
            let serves_other_axis = |other: &&Candidate| {
                other.bound.variable == it.bound.variable && other.bound.axis != it.bound.axis
            };
            Bound {
                is_reused: !it.holds_pairs && chosen.iter().any(serves_other_axis),
                ..it.bound
            }
        })
        .collect();
    let with_convention = |bound: &Bound<'a>| Bound {
        is_exclusive: is_exclusive(bound.end, &found, games),
        ..*bound
    };
    found.iter().map(with_convention).collect()
}

fn roles() -> impl Iterator<Item = (Axis, End)> {
    Axis::BOTH
        .into_iter()
        .flat_map(|axis| End::BOTH.map(|end| (axis, end)))
}

fn updates<'m, 'a>(game: &'m [Moment<'a>], axis: Axis) -> Updates<'m, 'a> {
    let is_update = |(before, now): &(&Moment, &Moment)| {
        let is_about_axis = now.is_first_episode()
            || axis.of(now.from) != axis.of(now.here) && now.searched_axis() == axis;
        is_about_axis && axis.length(before.exact) >= WIDE && axis.length(now.exact) > 1
            || now.turn == 1 && now.is_first_episode()
    };
    game.iter().zip(&game[1..]).filter(is_update).collect()
}

/// One variable in one role, with the evidence for it.
struct Candidate<'a> {
    bound: Bound<'a>,
    is_list: bool,
    holds_pairs: bool,
    declared_on: u32,
    starts_at_wall: bool,
    moves: bool,
    /// It mostly lands on the truth when that moves, and stays when that stays.
    follows: bool,
    /// From 0 to 1.
    fit: f64,
}

impl<'a> Candidate<'a> {
    fn new(bound: Bound<'a>, games: &[Updates]) -> Option<Self> {
        let starts = || games.iter().filter_map(|game| Some(game.first()?.0));
        let first = starts().find_map(|it| bound.read(it))?;
        // A short list such as `[low, high]` fits as well as its items do, and they say more.
        let first_item = format!("{}[0]", bound.variable);
        let has_items = |it: &Moment| it.snapshot.variables.contains_key(&first_item);
        if matches!(first.value, Value::Extent(_)) && starts().all(has_items) {
            return None;
        }
        let is_near = |moment: &Moment| is_near(bound, moment, bound.expected(moment.exact));
        let has_moved = |(before, now): (&Moment, &Moment)| {
            (bound.value(before).zip(bound.value(now)))
                .is_some_and(|(before, now)| (before - now).abs() > TOLERANCE)
        };
        let should_move = |(before, now): (&Moment, &Moment)| {
            bound.expected(before.exact) != bound.expected(now.exact)
        };

        let starts_at_wall = starts_at_wall(bound, games);
        if is_length(bound, games) || !starts_at_wall && is_position(bound, games) {
            return None;
        }

        let (mut points, mut turns, mut moves) = (0.0, 0.0, false);
        for game in games {
            for &update @ (before, now) in game {
                // To move when it should speaks for a variable, even if it moves to a wrong place.
                points += if is_near(now) {
                    1.0
                } else {
                    0.5 * f64::from(has_moved(update) && should_move(update))
                };
                turns += 1.0;
                moves |= has_moved(update);
                if is_near(before) && !is_near(now) {
                    break;
                }
            }
        }
        let mostly = |applies: &dyn Fn((&Moment, &Moment)) -> bool| {
            let cases = games.iter().flatten().filter(|&&update| applies(update));
            let hits = cases.clone().filter(|(_, now)| is_near(now)).count();
            hits >= 3 && 2 * hits > cases.count()
        };
        Some(Self {
            bound,
            is_list: !matches!(first.value, Value::Number(_)),
            holds_pairs: matches!(first.value, Value::Extents(_)),
            declared_on: first.line.unwrap_or(0),
            starts_at_wall,
            moves,
            follows: mostly(&should_move)
                && mostly(&|update| !should_move(update) && is_near(update.0)),
            fit: points / turns,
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

    /// How far it is from where a low bound is usually declared, just before the high one, and then
    /// how unlike their names are.
    fn distance_to(&self, partner: &Self) -> (i64, usize) {
        let usual = i64::from(partner.declared_on) * 2 + i64::from(self.bound.end.outward());
        let lines_apart = (i64::from(self.declared_on) * 2 - usual).abs();
        (
            lines_apart,
            strsim::levenshtein(self.bound.variable, partner.bound.variable),
        )
    }
}

fn is_near(bound: Bound, moment: &Moment, truth: i32) -> bool {
    (bound.value(moment)).is_some_and(|value| (value - f64::from(truth)).abs() <= TOLERANCE)
}

fn starts_at_wall(bound: Bound, games: &[Updates]) -> bool {
    let mut starts = games.iter().filter_map(|game| Some(game.first()?.0));
    starts.all(|it| is_near(bound, it, bound.expected(it.building)))
}

/// Whether the variable holds the start of every game before the first clue, as no bound does.
fn begins_at_start(bound: Bound, games: &[Vec<Moment>]) -> bool {
    let is_start = |game: &Vec<Moment>| {
        let (start, value) = (game[0].here, bound.value(&game[0])?);
        Some([start.x, start.y].map(f64::from).contains(&value))
    };
    let mut games = games.iter().filter_map(is_start).peekable();
    games.peek().is_some() && games.all(|is_start| is_start)
}

/// Whether the variable holds where the bot is or goes. A bot that is stuck stands next to a bound.
fn is_position(bound: Bound, games: &[Updates]) -> bool {
    let turns = || games.iter().flatten().map(|&(_, now)| now);
    let is_mostly = |place: &dyn Fn(&Moment) -> Point| {
        let is_there = |it: &&Moment| {
            let coordinate = f64::from(bound.axis.of(place(it)));
            bound
                .value(it)
                .is_some_and(|value| (value - coordinate).abs() < 1.0)
        };
        5 * turns().filter(is_there).count() >= 4 * turns().filter_map(|it| bound.value(it)).count()
    };
    is_mostly(&|it| it.to) || is_mostly(&|it| it.here)
}

/// Whether the variable is the length of the range. That starts where the high bound does, and the
/// two part only once the low bound has moved.
fn is_length(bound: Bound, games: &[Updates]) -> bool {
    let turns_near = |truth: &dyn Fn(&Moment) -> i32| {
        let turns = games.iter().flatten().map(|&(_, now)| now);
        turns.filter(|it| is_near(bound, it, truth(it))).count()
    };
    let as_length = turns_near(&|it| bound.axis.length(it.exact));
    bound.end == End::High
        && as_length > turns_near(&|it| bound.expected(it.exact)) + games.len() / 8
}

/// Whether most of the lines that write bounds at this end put them one beyond the range.
fn is_exclusive(end: End, bounds: &[Bound], games: &[Vec<Moment>]) -> bool {
    let mut balance = 0;
    for bound in bounds.iter().filter(|it| it.end == end) {
        let until_far_off = games.iter().flat_map(|game| {
            game.iter()
                .take_while(|it| bound.error(it).is_none_or(|error| error.abs() <= 2))
        });
        let writes = until_far_off.filter_map(|it| Some((bound.written_by(it)?, bound.error(it)?)));
        let mut lines_seen = BTreeSet::new();
        for ((line, error), _) in tally(writes) {
            // The tally puts each line's most common error first.
            if lines_seen.insert(line) {
                balance += i32::from(error == 1) - i32::from(error == 0);
            }
        }
    }
    balance > 0
}
