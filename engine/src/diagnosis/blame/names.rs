//! What a bot calls its range and its position, so that a lesson can speak of its own variables.

use super::bounds::Bound;
use super::moment::{Moment, moments};
use super::roles::find_bounds;
use crate::diagnosis::trace::Value;
use crate::diagnosis::{Range, Sample};
use crate::review::{Axis, End};

/// Each is `None` unless the traces leave no doubt that a formula can use it as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    /// The variables that hold the first and the last possible column or row.
    pub range: Option<[String; 2]>,
    /// The variable that holds the column or row on which the bot stands.
    pub position: Option<String>,
}

impl Names {
    pub(in crate::diagnosis) fn find(samples: &[Sample], axis: Axis) -> Self {
        let mut games = Vec::from_iter(samples.iter().map(moments));
        games.retain(|game| game.len() > 1);
        let bounds = find_bounds(&games);
        let [low, high] = End::BOTH.map(|end| {
            let bound = bounds.iter().find(|it| (it.axis, it.end) == (axis, end))?;
            is_sure(*bound, &games).then(|| bound.variable.to_owned())
        });
        Self {
            range: low.zip(high).map(<[_; 2]>::from),
            position: position(&games, axis),
        }
    }

    /// What the two variables of the range held as the bot answered on that turn.
    pub(in crate::diagnosis) fn range_on(&self, sample: &Sample, turn: u32) -> Option<Range> {
        let (moments, [low, high]) = (moments(sample), self.range.as_ref()?);
        let moment = moments.get(turn as usize)?;
        Some((number(moment, low)? as i32, number(moment, high)? as i32))
    }
}

fn number(moment: &Moment, name: &str) -> Option<f64> {
    match moment.snapshot.variables.get(name)?.value {
        Value::Number(number) => Some(number),
        _ => None,
    }
}

/// Whether it starts exactly at its wall, and mostly moves when a clue calls for that.
fn is_sure(bound: Bound, games: &[Vec<Moment>]) -> bool {
    let value = |it: &Moment| bound.read(it).and(number(it, bound.variable));
    let first_move = |game: &Vec<Moment>| {
        let mut known = game.iter().filter_map(|it| Some((it, value(it)?)));
        let (first, start) = known.next()?;
        let wall = bound.end.of(bound.axis.ends(first.building));
        let (moved, _) = known.find(|&(_, value)| value != start)?;
        Some(start == f64::from(wall) && bound.expected(moved) != wall)
    };
    let moves = Vec::from_iter(games.iter().filter_map(first_move));
    2 * moves.iter().filter(|&&is_called_for| is_called_for).count() > moves.len()
}

/// It starts as the bot's start. As the bot answers, it holds the new window, or else still the old one.
fn position(games: &[Vec<Moment>], axis: Axis) -> Option<String> {
    let follows = |name: &str, window: fn(&Moment) -> shared::Point| {
        // A landing may be printed from other variables.
        let is_searching = |it: &&Moment| it.turn == 0 || it.has_answer && it.possible > 2;
        let mut moments = games.iter().flatten().filter(is_searching);
        moments.all(|it| number(it, name) == Some(f64::from(axis.of(window(it)))))
    };
    let mut names = games.first()?.first()?.snapshot.variables.keys();
    let new = names.clone().find(|name| follows(name, |it| it.to));
    new.or_else(|| names.find(|name| follows(name, |it| it.here)))
        .cloned()
}
