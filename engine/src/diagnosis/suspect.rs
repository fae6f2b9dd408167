//! What first went wrong inside the bot in one failed game, and which lines may be to blame.
//!
//! On the game's wrong turn, either a bound is wrong or the bounds are right and the answer is
//! not. A wrong bound is followed back to the turn on which it became wrong. From there, or from
//! the answer, the wrong value is followed back through the names that each line mentions, for as
//! long as it is handed on or made from another value that nothing in the game explains.

use shared::{Clue, Point};

use super::bounds::Bound;
use super::moment::Moment;
use super::trace::Write;
use super::wrong_turn::WrongTurn;
use super::{BotSource, Symptom};
use crate::review::{Axis, CodeFault, CodeFinding};

/// One game's evidence.
pub(super) struct Case<'a> {
    pub wrong: WrongTurn,
    pub bomb: Point,
    pub moments: &'a [Moment<'a>],
    pub bounds: &'a [Bound<'a>],
    pub source: Option<&'a BotSource>,
}

impl Case<'_> {
    /// The nearest to the symptom comes first, and each later one fed the one before it.
    pub(super) fn suspects(&self) -> Vec<CodeFinding> {
        let Some(now) = self.moments.get(self.wrong.turn as usize) else {
            return Vec::new();
        };
        match self.wrong_bound(now) {
            Some((bound, moment)) => self.blame_bound(bound, moment),
            None if self.wrong.symptom >= Symptom::LosesBomb => self.blame_answer(now),
            None => Vec::new(),
        }
    }

    /// The bound that explains the wrong turn, and the moment at which it became wrong.
    fn wrong_bound(&self, now: &Moment) -> Option<(Bound<'_>, &Moment<'_>)> {
        let is_first_episode = matches!(now.clue, Clue::Toward(_));
        let is_on_wrong_axis = |bound: &&Bound| {
            !is_first_episode || self.wrong.axis.is_none_or(|axis| axis == bound.axis)
        };
        let errors = self
            .bounds
            .iter()
            .filter(is_on_wrong_axis)
            .filter_map(|&bound| {
                let error = bound.error(now)?;
                let explains = match self.wrong.symptom {
                    Symptom::LosesBomb | Symptom::Slow => {
                        error != 0 && (error != 1 || self.follows_own_bounds(now, bound.axis))
                    }
                    // Only a bound that has shut out the bomb can make a bot run out of windows, and crash.
                    _ => {
                        -error
                            > (bound.end.of(bound.axis.ends(now.exact)) - bound.axis.of(self.bomb))
                                .abs()
                    }
                };
                let is_alike = |it: &&Moment| {
                    bound
                        .error(it)
                        .is_some_and(|other| other.clamp(-1, 2) == error.clamp(-1, 2))
                };
                let since = self.moments.iter().rev().take_while(is_alike).last()?;
                explains.then_some((bound, since, error == 1))
            });
        let (bound, since, _) = errors.min_by_key(|&(bound, since, is_slight)| {
            (is_slight, since.turn, !was_written(bound, since))
        })?;
        // If the line that should have set this bound set another one, that is the better lead.
        let set_instead = self.bounds.iter().find(|other| {
            let before = self.moments[..since.turn as usize].last();
            was_written(**other, since)
                && other
                    .error(since)
                    .is_some_and(|error| error != 0 && error != 1)
                && before.is_none_or(|it| other.error(it) == Some(0))
        });
        Some((
            *set_instead
                .filter(|_| !was_written(bound, since))
                .unwrap_or(&bound),
            since,
        ))
    }

    /// Whether the answer is what the bot's own bounds call for, be they right or wrong.
    fn follows_own_bounds(&self, now: &Moment, axis: Axis) -> bool {
        let on_axis = self.bounds.iter().filter(|it| it.axis == axis);
        let Ok([low, high]) =
            <[f64; 2]>::try_from(Vec::from_iter(on_axis.filter_map(|it| it.value(now))))
        else {
            return false;
        };
        let partner = if matches!(now.clue, Clue::Toward(_)) {
            now.to
        } else {
            now.here
        };
        (f64::from(axis.of(now.to)) + f64::from(axis.of(partner)) - low - high).abs() <= 2.0
    }

    fn blame_bound(&self, bound: Bound, moment: &Moment) -> Vec<CodeFinding> {
        let (Some(variable), Some(value)) = (bound.read(moment), bound.value(moment)) else {
            return Vec::new();
        };
        let (axis, end, expected) = (bound.axis, bound.end, bound.expected(moment.exact));
        let is_written = was_written(bound, moment);
        let fault = match is_written {
            true => CodeFault::SetWrong {
                value,
                expected,
                axis,
                end,
            },
            false => CodeFault::NotSet {
                value,
                expected,
                axis,
                end,
            },
        };
        let line = variable.line.filter(|_| is_written);
        let mut suspects = vec![finding(moment, line, Some(bound.variable), fault)];
        if let Some(line) = line {
            let writes = self.writes_until(moment);
            let position = writes
                .iter()
                .rposition(|(_, write)| write.line == line && !write.is_argument);
            let inputs = self.follow(&writes[..position.unwrap_or(0)], line, value, axis, moment);
            suspects.extend(inputs.into_iter().map(|(turn, write, value)| {
                let variable = bound.variable.to_owned();
                match turn == 0
                    && moment.turn > 1
                    && value == f64::from(axis.of(self.moments[0].here))
                {
                    true => finding(
                        moment,
                        None,
                        Some(&write.name),
                        CodeFault::NotUpdated { value },
                    ),
                    false => finding(
                        moment,
                        Some(write.line),
                        Some(&write.name),
                        CodeFault::FeedsBound { value, variable },
                    ),
                }
            }));
        }
        suspects
    }

    fn blame_answer(&self, now: &Moment) -> Vec<CodeFinding> {
        let axis = self.wrong.axis.unwrap_or_else(|| wrong_axis(now));
        let right_bounds = self
            .bounds
            .iter()
            .filter(|it| it.axis == axis && it.error(now).is_some());
        // A variable that is reused shows nothing of an axis that the bot has left too soon.
        let other = axis.other();
        let may_hide_error = self.bounds.iter().any(|it| it.is_reused)
            && ![1, other.length(now.building)].contains(&other.length(now.exact));
        let (Some(line), 2, false) = (now.snapshot.line, right_bounds.count(), may_hide_error)
        else {
            return Vec::new();
        };
        let (answer, range) = (f64::from(axis.of(now.to)), axis.ends(now.exact));
        let wrong_answer = |line, name, value| {
            finding(
                now,
                line,
                name,
                CodeFault::WrongAnswer { value, axis, range },
            )
        };
        let inputs = self.follow(&self.writes_until(now), line, answer, axis, now);
        let mirror = range.0 + range.1 - axis.of(now.here);
        let is_as_meant = !matches!(now.clue, Clue::Toward(_)) && answer == f64::from(mirror);
        // The lines that only hand the answer on are not to blame for it.
        let origin = inputs
            .iter()
            .rposition(|&(_, _, value)| carries(value, answer));
        match origin.map(|index| &inputs[index..]) {
            None if inputs.is_empty() => vec![wrong_answer(Some(line), None, answer)],
            Some([(turn, write, value), ..]) if *turn < now.turn => vec![finding(
                now,
                None,
                Some(&write.name),
                CodeFault::NotUpdated { value: *value },
            )],
            // The mirror image is right in itself. It was for some other line to deal with it.
            Some([(_, write, value), ..]) if is_as_meant => {
                vec![wrong_answer(None, Some(&write.name), *value)]
            }
            from_origin => {
                let suspects = from_origin.unwrap_or(&inputs).iter();
                suspects
                    .map(|(_, write, value)| {
                        wrong_answer(Some(write.line), Some(&write.name), *value)
                    })
                    .collect()
            }
        }
    }

    /// Each with its turn.
    fn writes_until(&self, last: &Moment) -> Vec<(u32, &Write)> {
        let moments = self.moments[..=last.turn as usize].iter();
        moments
            .flat_map(|it| it.snapshot.writes.iter().map(|write| (it.turn, write)))
            .collect()
    }

    /// The chain of `writes` that led `line` to a wrong `value`, each with its turn and its value.
    fn follow<'w>(
        &self,
        mut writes: &[(u32, &'w Write)],
        mut line: u32,
        mut value: f64,
        axis: Axis,
        now: &Moment,
    ) -> Vec<(u32, &'w Write, f64)> {
        let mut chain = Vec::new();
        while let Some(text) = self.source.and_then(|source| source.line(line)) {
            // What the same statement wrote is not among its inputs.
            while let [earlier @ .., (_, last)] = writes
                && last.line == line
                && !last.is_argument
            {
                writes = earlier;
            }
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
            let inputs: Vec<_> = words
                .filter_map(|word| writes.iter().rposition(|(_, write)| write.name == word))
                .collect();
            let is_explained = |value: f64| self.explains(value, axis, now);
            let handed_on = inputs.iter().filter_map(|&index| {
                let (turn, write) = writes[index];
                let same = write
                    .values
                    .iter()
                    .copied()
                    .find(|&other| carries(other, value))?;
                let is_new = turn == now.turn && !(write.is_argument && is_explained(same));
                (!self.is_right_bound(write, same, now)
                    && !fits_other_axis(same, axis, now)
                    && (is_new || chain.is_empty() && Some(line) == now.snapshot.line))
                    .then_some((index, same))
            });
            let unexplained = inputs
                .iter()
                .filter_map(|&index| match writes[index].1.values[..] {
                    [single] if !is_explained(single) && !fits_other_axis(single, axis, now) => {
                        Some((index, single))
                    }
                    _ => None,
                });
            let Some((index, input)) = handed_on
                .max_by_key(|it| it.0)
                .or_else(|| unexplained.max_by_key(|it| it.0))
            else {
                break;
            };
            let (turn, write) = writes[index];
            chain.push((turn, write, input));
            (writes, line, value) = (&writes[..index], write.line, input);
        }
        chain
    }

    /// Whether a write set one of the bounds, and to the right value.
    fn is_right_bound(&self, write: &Write, value: f64, now: &Moment) -> bool {
        self.bounds.iter().any(|bound| {
            let is_this_write = bound
                .read(now)
                .is_some_and(|it| it.line == Some(write.line))
                && bound.is_named(&write.name);
            is_this_write && bound.value(now) == Some(value) && bound.error(now) == Some(0)
        })
    }

    /// Whether a sound bot might hold this number while it works on `axis`.
    fn explains(&self, value: f64, axis: Axis, now: &Moment) -> bool {
        let before = &self.moments[(now.turn as usize).saturating_sub(1)];
        let [from, here] = [now.from, now.here].map(|it| f64::from(axis.of(it)));
        let mut known = vec![
            0.0,
            1.0,
            -1.0,
            from,
            here,
            from + here,
            (from + here) / 2.0,
            here - from,
            from - here,
        ];
        for range in [now.building, before.ranges, now.ranges, now.exact] {
            let (low, high) = axis.ends(range);
            let (low, high) = (f64::from(low), f64::from(high));
            known.extend([low, high, low + high, (low + high) / 2.0, low + high - here]);
            known.extend([1.0, 2.0, 4.0].map(|parts| (high - low + 1.0) / parts));
        }
        known.iter().any(|known| (known - value).abs() <= 1.0)
    }
}

/// Whether the number is right for the other axis. Then the line that used it has mixed them up.
fn fits_other_axis(value: f64, axis: Axis, now: &Moment) -> bool {
    let fits = |axis: Axis| {
        let ((low, high), here) = (axis.ends(now.exact), axis.of(now.here));
        let aim = match now.clue {
            Clue::Toward(_) => (low + high) / 2,
            _ => low + high - here,
        };
        [low, high, here, axis.of(now.from), aim]
            .iter()
            .any(|&known| (f64::from(known) - value).abs() <= 1.0)
            || value == f64::from(axis.length(now.building))
    };
    fits(axis.other()) && !fits(axis)
}

/// Whether `value` is `other`, before or after rounding.
fn carries(value: f64, other: f64) -> bool {
    (value - other).abs() < 1.0
}

fn was_written(bound: Bound, moment: &Moment) -> bool {
    bound
        .read(moment)
        .is_some_and(|it| it.turn == Some(moment.turn) && it.line.is_some())
}

/// Episode 2: the axis on which an answer is wrong that is not a jump along one axis.
fn wrong_axis(now: &Moment) -> Axis {
    let rank = |axis: &Axis| {
        let to = axis.of(now.to);
        (
            axis.range(now.building).contains(&to),
            axis.length(now.exact) == 1 && axis.range(now.exact).contains(&to),
            axis.of(now.from) == axis.of(now.here),
        )
    };
    Axis::BOTH.into_iter().min_by_key(rank).unwrap_or(Axis::X)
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
        variable: variable.map(str::to_owned),
        fault,
    }
}
