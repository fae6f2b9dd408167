//! From a mistake to its line. The mistake says which turn and which value to follow back.

use super::fact::Place;
use super::moment::Moment;
use super::path::{self, names_a_clue};
use super::sources::{Link, sources};
use crate::diagnosis::step::is_near;
use crate::diagnosis::trace::{ROUNDING, Value, Variable, Write};
use crate::diagnosis::{BotSource, Range};
use crate::review::{Axis, End};

#[derive(Clone, Copy, Debug)]
pub(in crate::diagnosis) enum Lead {
    /// The line that set a bound, so that the first range became the second.
    Bound(Range, Range),
    /// The line that worked out the number to which that bound was set.
    Cut(Range, Range),
    /// The test that let that bound be set, whatever the clue.
    Guard(Range, Range),
    /// The line that worked out the answer.
    Formula,
    /// The last line that changed the answer, and did not only copy it.
    Move,
    /// The line that put a bound back at the far wall, or else the same as `Move`.
    Reset,
    /// The last line that stored the answer before this one: on the same axis, and on the other.
    LastMove,
    SideStep,
    /// The line that stored the answer on an earlier turn.
    OldAnswer,
    Print,
    /// The test at which this turn leaves the path of one that acts on the same letter.
    MissedLetter,
    /// The last line that looked at the clue.
    ClueTest,
    /// The line that read this number before the first clue.
    Input(i32),
    /// The line that put this side of the building in the place of the other.
    Size(Axis),
    /// The line that fills a list with all windows.
    AllWindows,
}

pub(super) struct Search<'a> {
    /// The last is the one that the lead is about.
    pub moments: &'a [Moment<'a>],
    pub axis: Axis,
    /// The moments of all games.
    pub games: &'a [Vec<Moment<'a>>],
    pub source: &'a BotSource,
}

impl<'a> Search<'a> {
    pub(super) fn follow(&self, lead: Lead) -> Option<Place<'a>> {
        let ((now, earlier), axis) = (self.moments.split_last()?, self.axis);
        let mut writes = now.snapshot.writes.iter();
        let mut chain = self.behind_answer(self.moments, axis).into_iter();
        let mut of_this_turn = chain.clone().filter(|it| it.turn == now.turn);
        let (low, high) = now.range(axis);
        let is_at_end = is_near(low, axis.of(now.to)) || is_near(high, axis.of(now.to));
        let write = match lead {
            Lead::Bound(old, new) => {
                let bound = self.bound_set(old, new).map(|it| self.inside_call(it));
                return bound
                    .or_else(|| self.follow(Lead::Move).filter(|_| now.is_first_episode()));
            }
            Lead::Cut(old, new) => {
                let (bound, value) = self.bound_set(old, new)?;
                let inputs = sources(self.moments, self.source, bound.0, value, 1.0);
                let origin = inputs
                    .iter()
                    .rfind(|it| it.turn == now.turn && !it.write.is_argument);
                return Some(origin.map_or(self.inside_call((bound, value)), |it| place(it.write)));
            }
            Lead::Guard(old, new) => {
                let ((line, _), _) = self.bound_set(old, new)?;
                let is_guard = |it: &&Write| it.is_test() && !names_a_clue(self.source, it.line);
                writes
                    .take_while(|it| it.line != line)
                    .filter(is_guard)
                    .last()
            }
            // An answer at an end of the range would lead on to that bound, which is right.
            Lead::Formula if !is_at_end || !now.is_inside(axis, now.mirror(axis)) => {
                of_this_turn.next_back().map(|it| it.write)
            }
            Lead::Formula | Lead::Move => {
                let computes = |text: &str| text.contains(['+', '-', '/', '<', '>', '(', '?', '!']);
                let is_copy = |it: &&Write| {
                    !self.source.line(it.line).is_some_and(computes)
                        || chain
                            .clone()
                            .any(|result| self.calls(it.line, result.write))
                };
                of_this_turn.map(|it| it.write).min_by_key(is_copy)
            }
            Lead::Reset => {
                let holds_wall =
                    |it: &Write| Axis::BOTH.iter().any(|&axis| it.holds(far_wall(now, axis)));
                let reset = writes.find(|it| !it.is_argument && holds_wall(it));
                return reset.map(place).or_else(|| self.follow(Lead::Move));
            }
            Lead::LastMove | Lead::SideStep => {
                let axis = if let Lead::SideStep = lead {
                    axis.other()
                } else {
                    axis
                };
                let nearest = *self.behind_answer(earlier, axis).first()?;
                Some(nearest.write).filter(|_| nearest.turn + 1 == now.turn)
            }
            Lead::OldAnswer => chain.find(|it| it.turn < now.turn).map(|it| it.write),
            Lead::Print => return Some((now.snapshot.line?, None)),
            Lead::MissedLetter => {
                return path::test_that_misses(now, axis, self.games, self.source);
            }
            Lead::ClueTest => writes.rfind(|it| names_a_clue(self.source, it.line)),
            Lead::Input(number) => self.before_first_clue(number.into()).next(),
            Lead::Size(side) => {
                // The numbers cannot tell whether the sides were swapped as they were read, but the names can.
                let wrong_names = [["h", "row"], ["w", "col"]][side as usize];
                let is_misnamed = |it: &&Write| {
                    wrong_names
                        .iter()
                        .any(|start| it.name.to_lowercase().starts_with(start))
                };
                let writes = || self.before_first_clue(far_wall(now, side));
                writes().next().filter(is_misnamed).or(writes().last())
            }
            // The large games end too soon to be traced, so this looks at the start of a small one.
            Lead::AllWindows => {
                let start = self.games.first()?.first()?;
                let whole = Value::Extents(Axis::BOTH.map(|it| [0.0, far_wall(start, it).floor()]));
                let (name, list) = start
                    .snapshot
                    .variables
                    .iter()
                    .find(|it| it.1.value == whole)?;
                return Some((list.line?, Some(name)));
            }
        };
        // An argument that is only passed on was worked out somewhere that the trace does not show.
        let has_sum = |text: &str| text.contains(['+', '-', '/']);
        let is_passed_on =
            |it: &Write| it.is_argument && !self.source.line(it.line).is_some_and(has_sum);
        write.filter(|it| !is_passed_on(it)).map(place)
    }

    /// The writes that handed on the last answer of these moments. The nearest comes first.
    fn behind_answer(&self, moments: &'a [Moment], axis: Axis) -> Vec<Link<'a>> {
        let printed = moments
            .last()
            .and_then(|it| Some((it.snapshot.line?, f64::from(axis.of(it.to)))));
        let chain =
            printed.map(|(line, answer)| sources(moments, self.source, line, answer, ROUNDING));
        chain.unwrap_or_default()
    }

    /// Whether the line only takes the `result` of one of the bot's own functions.
    fn calls(&self, line: u32, result: &Write) -> bool {
        let call = format!("= {}(", result.name);
        self.source.line(line).is_some_and(|it| it.contains(&call))
    }

    /// The line that returned the value, if the place has it from such a call. Otherwise the place itself.
    fn inside_call(&self, ((line, name), value): (Place<'a>, f64)) -> Place<'a> {
        let mut writes = self
            .moments
            .last()
            .into_iter()
            .flat_map(|it| &it.snapshot.writes);
        let result = writes.rfind(|it| it.holds(value) && self.calls(line, it));
        (result.map_or(line, |it| it.line), name)
    }

    fn before_first_clue(&self, number: f64) -> impl Iterator<Item = &'a Write> {
        let writes = self.moments[0].snapshot.writes.iter();
        writes.filter(move |it| !it.is_test() && it.holds(number))
    }

    /// The variable that went from an end of the `old` range to the end of the `new` one that moved, and its value.
    fn bound_set(&self, old: Range, new: Range) -> Option<(Place<'a>, f64)> {
        let [before, now] = self.moments.last_chunk()?;
        let mut candidates = Vec::new();
        for end in End::BOTH.into_iter().filter(|it| it.of(old) != it.of(new)) {
            let value = |it: &Variable| it.value.as_bound(self.axis, end);
            for (name, variable) in &now.snapshot.variables {
                let is_at = |moment: &Moment, range: Range| {
                    let distance =
                        value(moment.snapshot.variables.get(name)?) - f64::from(end.of(range));
                    Some(distance.abs() <= 2.0)
                };
                let has_moved = is_at(now, new) == Some(true) && is_at(before, old) != Some(false);
                let line = variable
                    .line
                    .filter(|_| has_moved && variable.turn == Some(now.turn));
                // The bot's position can follow a bound closely, but it does not start at a wall.
                let has_it = |it: &&Moment| it.snapshot.variables.contains_key(name);
                let mut firsts = self.games.iter().filter_map(|it| it.iter().find(has_it));
                let starts_at_wall = firsts.all(|first| {
                    let walls = Axis::BOTH.map(|it| it.ends(first.building));
                    walls.into_iter().any(|it| is_at(first, it) == Some(true))
                });
                let is_list = !matches!(variable.value, Value::Number(_));
                let rank = (!starts_at_wall, is_at(before, old).is_none(), is_list);
                candidates
                    .extend(line.map(|line| (rank, (line, Some(&name[..])), value(variable))));
            }
        }
        let (_, place, value) = candidates.into_iter().min_by_key(|it| (it.0, it.1))?;
        Some((place, value))
    }
}

/// A bot keeps either the last column or row, or their number. This is near to both.
fn far_wall(moment: &Moment, axis: Axis) -> f64 {
    f64::from(axis.length(moment.building)) - 0.5
}

fn place(write: &Write) -> Place<'_> {
    (write.line, (!write.is_test()).then_some(&write.name))
}
