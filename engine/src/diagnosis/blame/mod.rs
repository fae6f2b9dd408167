//! The line that must change. A wrong line is worse than none, so each step here may say nothing.
//!
//! A mistake has a [`Lead`] to follow. Any other fault is left to the [`vote`] of the failed games.

mod bounds;
mod fact;
mod lead;
mod moment;
mod names;
mod path;
mod roles;
mod sources;
mod suspect;
#[cfg(test)]
mod tests;
mod vote;

use super::catalogue::Evidence;
use super::{Sample, Sighting, Untraced, tally};
pub use fact::{Blame, Fact};
pub(super) use lead::Lead;
use lead::Search;
use moment::moments;
pub use names::Names;
pub(super) use vote::vote;

/// Moves a game that shows the blamed line to the front. Also returns the lines that ran on a turn that
/// makes the mistake, or on the turn before.
pub(super) fn of_mistake(
    losses: &mut [(&Sample, Sighting)],
    evidence: &Evidence,
) -> (Option<Blame>, Vec<u32>) {
    let games = Vec::from_iter(evidence.samples.iter().map(moments));
    let (mut blames, mut lines) = (Vec::new(), Vec::new());
    for (index, &(sample, sighting)) in losses.iter().enumerate() {
        let (Sighting { axis, step, .. }, (turn, lead)) = (sighting, sighting.lead);
        let own = moments(sample);
        let Some((moments, source)) = own.get(..=turn as usize).zip(evidence.source) else {
            continue;
        };
        let place = Search {
            moments,
            axis,
            games: &games,
            source,
        }
        .follow(lead);
        let blame = |(line, name)| (index, Blame::new(&step, Some(line), name, Fact::Mistake));
        blames.push(place.map(blame));
        for moment in moments.iter().rev().take(2) {
            lines.extend(moment.snapshot.writes.iter().map(|it| it.line));
        }
    }
    // A mistake is often on several lines, such as one for each axis. The first of those is named.
    let counts = tally(blames.iter().flatten().map(|(_, it)| it.line));
    let common = counts.iter().filter(|(_, games)| 3 * games >= counts[0].1);
    let has_support = 2 * blames.iter().flatten().count() >= blames.len();
    let line = common.map(|&(line, _)| line).min().filter(|_| has_support);
    let mut found = blames.into_iter().flatten();
    let (example, followed) = found.find(|it| Some(it.1.line) == line).unzip();
    losses.swap(0, example.unwrap_or(0));

    // The vote blames what follows from a mistake. But it knows where a bot stops at once, and what no line sets.
    let voted = vote(&Vec::from_iter(losses.iter().map(|it| it.0)), evidence).map(|it| it.1);
    let is_sure = |it: &Blame| {
        it.line.is_none() || matches!(it.fact, Fact::Crash | Fact::Busy) && it.turn <= 2
    };
    let mut blame = followed.or(voted.clone().filter(is_sure));
    if let (Some(blame), Lead::MissedLetter) = (&mut blame, losses[0].1.lead.1) {
        blame.variable =
            (blame.variable.take()).or(voted.filter(is_sure).and_then(|it| it.variable));
    }
    (blame, lines)
}

pub(super) fn why_untraced(failed: &[(&Sample, u32)]) -> Option<Untraced> {
    if let Some(why) = failed.iter().find_map(|(it, _)| it.trace.failure.clone()) {
        return Some(why);
    }
    let differs = |(sample, _): &&(&Sample, u32)| {
        let snapshots = sample.trace.answers.len() + sample.trace.stop.iter().len();
        moments(sample).len() <= snapshots.min(sample.jumps().count())
    };
    (2 * failed.iter().filter(differs).count() > failed.len()).then_some(Untraced::AnswersDiffer)
}
