//! What first went wrong inside the bot in one failed game, and which lines may be to blame.
//!
//! On the game's wrong turn, either a bound is wrong, or the answer is. A wrong bound is followed back to the
//! turn on which it became wrong. There it was either set wrong, or not set at all.

use std::iter::once;

use super::bounds::Bound;
use super::moment::Moment;
use super::sources::{Link, sources};
use super::{Blame, Fact};
use crate::diagnosis::trace::ROUNDING;
use crate::diagnosis::{BotSource, Sample, Symptom};
use crate::review::Axis;

/// One game's evidence.
pub(super) struct Case<'a> {
    pub sample: &'a Sample,
    /// From turn 0 to the wrong turn.
    pub moments: &'a [Moment<'a>],
    pub bounds: &'a [Bound<'a>],
    pub source: &'a BotSource,
    /// The bot cuts at a slant. Its answers are then beyond what the four bounds can judge.
    pub is_slanted: bool,
}

impl<'a> Case<'a> {
    /// The nearest to the symptom comes first, and each later one fed the one before it.
    pub(super) fn suspects(&self) -> Option<Vec<Blame>> {
        let now = self.moments.last()?;
        let axis = self.sample.wrong_turn?.axis.filter(|_| now.has_answer);
        match self.wrong_bound(now, axis) {
            Some((bound, since)) => Some(vec![blame_bound(bound, since)?]),
            None if !now.has_answer => Some(vec![self.blame_float(now)?]),
            None if self.is_slanted => None,
            None => self.blame_answer(now, axis.unwrap_or(now.searched_axis())),
        }
    }

    /// The bound that explains the wrong turn, and the moment at which it became wrong.
    fn wrong_bound(&self, now: &Moment, axis: Option<Axis>) -> Option<(Bound<'a>, &'a Moment<'a>)> {
        let is_on_axis = |it: &&Bound| axis.is_none_or(|axis| axis == it.axis);
        let wrong = self.bounds.iter().filter(is_on_axis).filter_map(|&bound| {
            // A variable that was reused, or a list that ran empty, is judged as it last was.
            let is_unread = |it: &&Moment| bound.read(it).is_none();
            let seen = self.moments.iter().rev().skip_while(is_unread);
            let last = seen.clone().next()?;
            let error = bound.error(last).filter(|&it| it != 0)?;
            let bomb = bound.axis.of(self.sample.record.bomb.window());
            let is_searched = axis.is_some() || now.searched_axis() == bound.axis;
            let explains = match self.sample.symptom? < Symptom::LosesBomb {
                // Only a bound that has shut out the bomb can make a bot run out of windows, and crash.
                true => -error > (bound.expected(last) - bomb).abs(),
                // It is harmless to leave a settled axis open, if the bot no longer searches it.
                false => error < 0 || bound.axis.length(last.exact) > 1 || is_searched,
            };
            let is_alike = |it: &&Moment| bound.error(it).map(i32::signum) == Some(error.signum());
            explains.then_some((bound, seen.take_while(is_alike).last()?))
        });
        wrong.min_by_key(|&(bound, since)| (since.turn, bound.written_by(since).is_none()))
    }

    fn blame_float(&self, now: &Moment) -> Option<Blame> {
        let float = now.snapshot.answer.split(' ').find(|it| it.contains('.'))?;
        let value = float.parse().ok()?;
        let chain = sources(self.moments, self.source, now.snapshot.line?, value, 0.0);
        let origin = chain.iter().rfind(|it| it.turn == now.turn)?;
        Some(blame_link(now, origin, Fact::Float(value)))
    }

    fn blame_answer(&self, now: &Moment, axis: Axis) -> Option<Vec<Blame>> {
        let is_known = |it: &&Bound| it.axis == axis && it.error(now).is_some();
        // Before its first cut on an axis, a bot of episode 2 has no bound that could be wrong yet.
        let is_uncut = !now.is_first_episode() && now.range(axis) == axis.ends(now.building);
        if self.bounds.iter().filter(is_known).count() < 2 && !is_uncut {
            return None;
        }
        let (line, value) = (now.snapshot.line?, f64::from(axis.of(now.to)));
        let chain = sources(self.moments, self.source, line, value, ROUNDING);
        let (printed, inputs) = chain.split_first()?;
        if printed.turn < now.turn {
            let name = Some(&*printed.write.name);
            return Some(vec![Blame::new(now, None, name, Fact::NotUpdated(value))]);
        }
        // If the value is right for a bound, it is the line that read it which picked the wrong one.
        let hands_on = |link: &&Link| {
            let is_right = |it: &Bound| it.is_named(&link.write.name) && it.error(now) == Some(0);
            link.turn == now.turn && !link.write.is_argument && !self.bounds.iter().any(is_right)
        };
        let range = axis.ends(now.exact);
        let blame = |link| blame_link(now, link, Fact::WrongAnswer { value, axis, range });
        let suspects = once(printed).chain(inputs.iter().take_while(hands_on));
        Some(suspects.map(blame).collect())
    }
}

fn blame_bound(bound: Bound, moment: &Moment) -> Option<Blame> {
    let (value, expected) = (bound.value(moment)?, bound.expected(moment));
    let (line, Bound { axis, end, .. }) = (bound.written_by(moment), bound);
    let fact = match line {
        Some(_) => Fact::SetWrong { value, expected },
        None => Fact::NotSet {
            value,
            expected,
            axis,
            end,
        },
    };
    Some(Blame::new(moment, line, Some(bound.variable), fact))
}

fn blame_link(now: &Moment, link: &Link, fact: Fact) -> Blame {
    Blame::new(now, Some(link.write.line), Some(&link.write.name), fact)
}
