//! What first went wrong inside the bot in one failed game, and which lines may be to blame.
//!
//! On the game's wrong turn, either a bound is wrong, or the bounds are right and the answer is
//! not. A wrong bound is followed back to the turn on which it became wrong. There it was either
//! set wrong, or not set at all.

use super::bounds::Bound;
use super::moment::Moment;
use super::origin::{Link, Search};
use super::trace::is_same_number;
use super::wrong_turn::{WIDE, WrongTurn};
use super::{BotSource, Sample, Symptom};
use crate::review::{Axis, CodeFault, CodeFinding};

/// One game's evidence.
pub(super) struct Case<'a> {
    pub sample: &'a Sample,
    pub wrong: WrongTurn,
    /// From turn 0 to the wrong turn.
    pub moments: &'a [Moment<'a>],
    pub bounds: &'a [Bound<'a>],
    pub source: Option<&'a BotSource>,
    /// The bot cuts at a slant. Its answers are then beyond what the four bounds can judge.
    pub is_slanted: bool,
}

impl<'a> Case<'a> {
    /// The nearest to the symptom comes first, and each later one fed the one before it.
    pub(super) fn suspects(&self) -> Vec<CodeFinding> {
        let now = &self.moments[self.wrong.turn as usize];
        match self.wrong_bound(now) {
            Some((bound, since)) => self.blame_bound(bound, since).unwrap_or_default(),
            None if self.wrong.symptom < Symptom::LosesBomb || self.is_slanted => Vec::new(),
            None => self
                .blame_answer(self.first_bad_aim().unwrap_or(now))
                .unwrap_or_default(),
        }
    }

    /// The bound that explains the wrong turn, and the moment at which it became wrong.
    fn wrong_bound(&self, now: &Moment) -> Option<(Bound<'a>, &'a Moment<'a>)> {
        let is_on_wrong_axis = |bound: &&Bound| {
            !now.is_first_episode() || self.wrong.axis.is_none_or(|axis| axis == bound.axis)
        };
        let errors = self
            .bounds
            .iter()
            .filter(is_on_wrong_axis)
            .filter_map(|&bound| {
                // A variable that was reused, or a list that ran empty, is judged as it last was.
                let seen = self
                    .moments
                    .iter()
                    .rev()
                    .skip_while(|it| bound.read(it).is_none());
                let last = seen.clone().next()?;
                let error = bound.error(last)?;
                let bomb = bound.axis.of(self.sample.record.bomb.window());
                let explains = match self.wrong.symptom {
                    // Only a bound that has shut out the bomb can make a bot run out of windows, and crash.
                    symptom if symptom < Symptom::LosesBomb => {
                        -error > (bound.end.of(bound.axis.ends(last.exact)) - bomb).abs()
                    }
                    // It is often harmless to let in one window too many, or to leave a settled axis open.
                    _ if error == 1 || error > 1 && bound.axis.length(last.exact) == 1 => {
                        self.has_shaped_answer(bound, last)
                    }
                    _ => error != 0,
                };
                let is_alike = |it: &&Moment| {
                    bound.error(it).is_some_and(|other| {
                        other.signum() == error.signum() && (other == 1) == (error == 1)
                    })
                };
                let since = seen.take_while(is_alike).last()?;
                explains.then_some((bound, since, error == 1))
            });
        let (bound, since, _) = errors.min_by_key(|&(bound, since, is_slight)| {
            (is_slight, since.turn, bound.written_by(since).is_none())
        })?;
        // If the line that should have set this bound set another one, that is the better lead.
        let was_set_instead = |other: &&Bound| {
            let was_right = self.moments[..since.turn as usize]
                .last()
                .is_none_or(|it| other.error(it) == Some(0));
            was_right
                && other.written_by(since).is_some()
                && !matches!(other.error(since), None | Some(0 | 1))
        };
        let instead = self
            .bounds
            .iter()
            .find(was_set_instead)
            .filter(|_| bound.written_by(since).is_none());
        Some((*instead.unwrap_or(&bound), since))
    }

    /// Whether the answer is this bound itself, or what the bot's own two bounds call for.
    fn has_shaped_answer(&self, bound: Bound, now: &Moment) -> bool {
        let (axis, answer) = (bound.axis, f64::from(bound.axis.of(now.to)));
        let sum: f64 = self
            .bounds
            .iter()
            .filter(|it| it.axis == axis)
            .filter_map(|it| it.value(now))
            .sum();
        let partner = if now.is_first_episode() {
            now.to
        } else {
            now.here
        };
        (answer + f64::from(axis.of(partner)) - sum).abs() <= 2.0
            || bound.value(now) == Some(answer)
    }

    fn blame_bound(&self, bound: Bound, moment: &Moment) -> Option<Vec<CodeFinding>> {
        let (axis, end, value, expected) = (
            bound.axis,
            bound.end,
            bound.value(moment)?,
            bound.expected(moment.exact),
        );
        let Some(line) = bound.written_by(moment) else {
            let fault = CodeFault::NotSet {
                value,
                expected,
                axis,
                end,
            };
            return Some(vec![finding(moment, None, Some(bound.variable), fault)]);
        };
        let before = self.moments[..moment.turn as usize].last();
        let fault = CodeFault::SetWrong {
            value,
            expected,
            should_stay: before.is_some_and(|it| bound.expected(it.exact) == expected),
            axis,
            end,
        };
        let is_too_tight = fault.is_too_tight();
        let start = f64::from(axis.of(self.moments[0].here));
        let blame_input = |Link { turn, write, value }| {
            let variable = bound.variable.to_owned();
            match turn == 0 && moment.turn > 1 && value == start {
                true => finding(
                    moment,
                    None,
                    Some(&write.name),
                    CodeFault::NotUpdated { value, axis },
                ),
                false => finding(
                    moment,
                    Some(write.line),
                    Some(&write.name),
                    CodeFault::FeedsBound {
                        value,
                        variable,
                        is_too_tight,
                    },
                ),
            }
        };
        let inputs = self
            .search(axis, moment)
            .behind_write(line, value)
            .into_iter()
            .map(blame_input);
        Some(
            [finding(moment, Some(line), Some(bound.variable), fault)]
                .into_iter()
                .chain(inputs)
                .collect(),
        )
    }

    /// For a bot that never aims at the middle, the fault shows best on its first jump that should.
    fn first_bad_aim(&self) -> Option<&'a Moment<'a>> {
        let misses = |it: &&Moment| {
            let axis = it.searched_axis();
            let is_free = axis.range(it.building).contains(&it.best_answer(axis))
                && axis.length(it.exact) >= WIDE;
            is_free && (axis.of(it.to) - it.best_answer(axis)).abs() > 2
        };
        let never_halves = !self.sample.halves() && !self.moments[1].is_first_episode();
        self.moments[1..]
            .iter()
            .find(misses)
            .filter(|_| never_halves)
    }

    fn blame_answer(&self, now: &Moment) -> Option<Vec<CodeFinding>> {
        let axis = self
            .wrong
            .axis
            .filter(|_| now.is_first_episode())
            .unwrap_or(now.searched_axis());
        let right_bounds = self
            .bounds
            .iter()
            .filter(|it| it.axis == axis && it.error(now).is_some());
        // Before its first cut on an axis, a bot of episode 2 has no bound that could be wrong yet.
        let is_uncut = !now.is_first_episode() && axis.ends(now.ranges) == axis.ends(now.building);
        if right_bounds.count() < 2 && !is_uncut {
            return None;
        }
        let (line, answer, range) = (
            now.snapshot.line?,
            f64::from(axis.of(now.to)),
            axis.ends(now.exact),
        );
        let blame = |line, name, value| {
            finding(
                now,
                line,
                name,
                CodeFault::WrongAnswer { value, axis, range },
            )
        };
        let chain = self.search(axis, now).behind_answer(line);
        let origin = chain
            .iter()
            .rfind(|link| is_same_number(link.value, answer));
        let is_mirror_image = !now.is_first_episode()
            && axis.of(now.to) == now.best_answer(axis)
            && axis.length(now.exact) > 1;
        Some(match origin {
            None if chain.is_empty() => vec![blame(Some(line), None, answer)],
            Some(&Link { turn, write, value }) if turn < now.turn => {
                let fault = CodeFault::NotUpdated { value, axis };
                vec![finding(now, None, Some(&write.name), fault)]
            }
            // The mirror image is right in itself. It was for some other line to deal with it.
            Some(&Link { write, value, .. }) if is_mirror_image => {
                let fault = CodeFault::UnhandledMirror {
                    value,
                    axis,
                    computed_on: write.line,
                };
                vec![finding(now, None, Some(&write.name), fault)]
            }
            _ => Vec::from_iter(
                chain
                    .iter()
                    .map(|it| blame(Some(it.write.line), Some(&it.write.name), it.value)),
            ),
        })
    }

    fn search(&self, axis: Axis, last: &Moment) -> Search<'a> {
        Search {
            moments: &self.moments[..=last.turn as usize],
            axis,
            bounds: self.bounds,
            source: self.source,
        }
    }
}

fn finding(
    moment: &Moment,
    line: Option<u32>,
    variable: Option<&str>,
    fault: CodeFault,
) -> CodeFinding {
    CodeFinding {
        turn: moment.turn,
        clue: moment.clue,
        file: None,
        line,
        has_run: true,
        variable: variable.map(str::to_owned),
        fault,
    }
}
