//! Finding a line by which lines ran, for a fault in which no line wrote a wrong value.
//!
//! Such a fault is a branch that was not taken, or one that was taken and wrote to the wrong
//! variable. Both show when the wrong turns are set beside sound turns in the same situation.

use std::collections::BTreeSet;

use shared::Clue;

use super::bounds::Bound;
use super::moment::Moment;
use super::trace::Write;
use super::wrong_turn::WIDE;
use super::{Sample, tally};
use crate::review::{Axis, CodeFault, CodeFinding};

/// The cases that a bot of episode 2 has to tell apart as it chooses a jump along an axis.
#[derive(Clone, Copy, PartialEq)]
enum Situation {
    MirrorBeforeFirst,
    MirrorBeyondLast,
    OnOwnMirror,
    AtWallInRange,
    /// At a wall and in the range, which is so short that any jump will do.
    NearlyDone,
    Ordinary,
}

pub(super) struct Coverage<'a> {
    samples: &'a [Sample],
    games: &'a [Vec<Moment<'a>>],
    /// Each turn on which nothing was wrong yet.
    sound_turns: Vec<&'a Moment<'a>>,
}

impl<'a> Coverage<'a> {
    /// `games` holds the moments of each of the `samples`.
    pub(super) fn new(samples: &'a [Sample], games: &'a [Vec<Moment<'a>>]) -> Self {
        let of_game = |(sample, moments): (&'a Sample, &'a Vec<Moment>)| {
            moments[1..]
                .iter()
                .filter(|it| sample.is_sound_turn(it.turn))
        };
        let sound_turns = samples.iter().zip(games).flat_map(of_game).collect();
        Self {
            samples,
            games,
            sound_turns,
        }
    }

    pub(super) fn sound_turns_that_run(&self, line: u32) -> usize {
        self.sound_turns.iter().filter(|it| it.runs(line)).count()
    }

    /// For a `finding` without a line, on which the `wrong_turns` agree: the line, and whether it ran.
    pub(super) fn line_for(
        &self,
        finding: &CodeFinding,
        wrong_turns: &[&Moment],
        bounds: &[Bound],
    ) -> Option<(u32, bool)> {
        let not_run = match finding.fault {
            CodeFault::NotSet { axis, end, .. } => {
                let bound = bounds.iter().find(|it| (it.axis, it.end) == (axis, end))?;
                let writes = || self.turns().filter(|it| bound.written_by(it).is_some());
                let never_ran = self.never_ran(|name| bound.is_named(name));
                // The line that settles an axis for good, as `SAME` does, is not the one that narrows it.
                let narrows =
                    writes().filter(|it| axis.length(it.exact) > 1 && finding.clue != Clue::Same);
                let line = match writes().next() {
                    None => never_ran.max(),
                    Some(_) => the_only(never_ran)
                        .or(the_only(narrows.filter_map(|it| bound.written_by(it)))),
                };
                return line.map(|line| (line, false));
            }
            CodeFault::UnhandledMirror {
                axis, computed_on, ..
            } => self.usual_branch(axis, wrong_turns).or_else(|| {
                let never_ran = self.never_ran(|name| finding.variable.as_deref() == Some(name));
                never_ran.filter(|&line| line > computed_on).min()
            }),
            CodeFault::NotUpdated { axis, .. } => {
                if let Some(line) = overwritten_answer(axis, wrong_turns) {
                    return Some((line, true));
                }
                let is_wanted = |name: &str| finding.variable.as_deref() == Some(name);
                let writes = self.turns().flat_map(|it| &it.snapshot.writes);
                let updates = writes.filter(|it| !it.is_argument && is_wanted(&it.name));
                // Episode 2 has a line for the landing, which never runs in a bot that is stuck.
                the_only(self.never_ran(is_wanted).chain(updates.map(|it| it.line)))
                    .filter(|_| wrong_turns[0].is_first_episode())
            }
            _ => None,
        };
        let only_then =
            lines_of_most(wrong_turns).filter(|&line| self.sound_turns_that_run(line) == 0);
        let ran = the_only(only_then).filter(|_| !self.sound_turns.is_empty());
        ran.map(|line| (line, true))
            .or(not_run.map(|line| (line, false)))
    }

    fn turns(&self) -> impl Iterator<Item = &Moment<'a>> {
        self.games.iter().flat_map(|moments| &moments[1..])
    }

    /// The line that runs on sound turns like the wrong ones, and neither on those nor on ordinary ones.
    fn usual_branch(&self, axis: Axis, wrong_turns: &[&Moment]) -> Option<u32> {
        let turns_in = |wanted: Situation| {
            let is_alike = |it: &&Moment| {
                let is_searching = it.searched_axis() == axis && axis.length(it.exact) > 1;
                is_searching && situation(it, axis) == wanted
            };
            Vec::from_iter(self.sound_turns.iter().copied().filter(is_alike))
        };
        let is_rare_on = |turns: &[&Moment], line| {
            5 * turns.iter().filter(|it| it.runs(line)).count() <= turns.len()
        };
        let (alike, ordinary) = (
            turns_in(situation(wrong_turns[0], axis)),
            turns_in(Situation::Ordinary),
        );
        lines_of_most(&alike)
            .find(|&line| is_rare_on(wrong_turns, line) && is_rare_on(&ordinary, line))
    }

    /// The assignments to a wanted name that ran in no game at all.
    fn never_ran(&self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = u32> {
        let traces = self.samples.iter().map(|it| &it.trace);
        let lines_run: BTreeSet<_> = traces
            .clone()
            .flat_map(|it| it.writes())
            .map(|it| it.line)
            .collect();
        let wanted = traces
            .flat_map(|it| &it.assignments)
            .filter(move |it| is_wanted(&it.name));
        wanted
            .map(|it| it.line)
            .filter(move |line| !lines_run.contains(line))
    }
}

/// The line that stored the right answer in a variable that another line then overwrote.
fn overwritten_answer(axis: Axis, wrong_turns: &[&Moment]) -> Option<u32> {
    let on_turn = |moment: &&Moment| {
        let writes = Vec::from_iter(moment.snapshot.writes.iter().filter(|it| !it.is_argument));
        let is_right = |write: &Write| matches!(write.values[..], [value] if (value - f64::from(moment.best_answer(axis))).abs() <= 1.0);
        let (_, lost) = writes.iter().enumerate().rfind(|&(index, write)| {
            is_right(write)
                && writes[index + 1..]
                    .iter()
                    .any(|later| later.name == write.name && later.line != write.line)
        })?;
        Some(lost.line)
    };
    let &(line, turns) = tally(wrong_turns.iter().filter_map(on_turn)).first()?;
    (5 * turns >= 4 * wrong_turns.len()).then_some(line)
}

fn situation(moment: &Moment, axis: Axis) -> Situation {
    let (here, mirror, (first, last)) = (
        axis.of(moment.here),
        moment.best_answer(axis),
        axis.ends(moment.building),
    );
    if mirror < first {
        Situation::MirrorBeforeFirst
    } else if mirror > last {
        Situation::MirrorBeyondLast
    } else if mirror == here {
        Situation::OnOwnMirror
    } else if [first, last].contains(&here) && axis.range(moment.exact).contains(&here) {
        if axis.length(moment.exact) < WIDE {
            return Situation::NearlyDone;
        }
        Situation::AtWallInRange
    } else {
        Situation::Ordinary
    }
}

/// The lines that write something on at least four of five of these turns.
fn lines_of_most(turns: &[&Moment]) -> impl Iterator<Item = u32> {
    let lines: BTreeSet<_> = turns
        .iter()
        .flat_map(|it| &it.snapshot.writes)
        .map(|it| it.line)
        .collect();
    lines
        .into_iter()
        .filter(|&line| 5 * turns.iter().filter(|it| it.runs(line)).count() >= 4 * turns.len())
}

fn the_only(mut lines: impl Iterator<Item = u32>) -> Option<u32> {
    let first = lines.next()?;
    lines.all(|line| line == first).then_some(first)
}
