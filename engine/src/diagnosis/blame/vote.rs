//! The place in the code that most of the failed games blame, for a fault that is in no catalogue.
//!
//! Each game names a few suspects, and the one that most games name wins. Of equals, that is the one that fed
//! the others. If the games do not agree, no place is named but the one at which the bot stopped.

use super::moment::moments;
use super::roles::find_bounds;
use super::suspect::Case;
use super::{Blame, Fact};
use crate::diagnosis::catalogue::Evidence;
use crate::diagnosis::{Habits, Sample, Symptom, tally};
use crate::game::{Malformed, NoAnswer};

/// The share of the traced games that must name the winner.
const MIN_SHARE: f64 = 0.4;
/// The same for a bot that cuts at a slant, whose wrong bounds mostly come from code that they share.
const MIN_SHARE_IF_SLANTED: f64 = 0.9;

/// The result is about the first of the `failed` games that has voted for it, and comes with that game's index.
pub(in crate::diagnosis) fn vote(
    failed: &[&Sample],
    evidence: &Evidence,
) -> Option<(usize, Blame)> {
    let bounds = &find_bounds(&Vec::from_iter(evidence.samples.iter().map(moments)));
    let is_slanted = !Habits::of(evidence.samples).moves_along_one_axis;
    let ballot = |(index, &sample): (usize, &&Sample)| {
        let (all, source) = (moments(sample), evidence.source?);
        let moments = all.get(..=sample.wrong_turn?.turn as usize)?;
        let case = Case {
            sample,
            moments,
            bounds,
            source,
            is_slanted,
        };
        Some((index, case.suspects().unwrap_or_default()))
    };
    let ballots = Vec::from_iter(failed.iter().enumerate().filter_map(ballot));
    let min_share = [MIN_SHARE, MIN_SHARE_IF_SLANTED][usize::from(is_slanted)];
    let place = |it: &Blame| (it.line, it.variable.clone().filter(|_| it.line.is_none()));
    let each_once = |(_, ballot): &(_, Vec<Blame>)| tally(ballot.iter().rev().map(place));
    let mut counts = tally(ballots.iter().flat_map(each_once).map(|it| it.0));
    counts.retain(|&(_, votes)| votes as f64 >= min_share * ballots.len() as f64);
    let is_winner = |it: &Blame| counts.first().is_some_and(|winner| winner.0 == place(it));
    let winner_in =
        |(index, ballot): (_, Vec<_>)| Some((index, ballot.into_iter().find(is_winner)?));
    let stopped = |(index, sample): (_, &&Sample)| Some((index, last_line(sample)?));
    (ballots.into_iter().find_map(winner_in))
        .or_else(|| failed.iter().enumerate().find_map(stopped))
}

/// The line on which a bot crashed, was busy, or printed something that is no answer.
fn last_line(sample: &Sample) -> Option<Blame> {
    let (record, trace) = (&sample.record, &sample.trace);
    let is_unfinished = matches!(&record.no_answer, Some(NoAnswer::Timeout { unfinished_line, .. }) if !unfinished_line.is_empty());
    // A bot that has passed this turn under the tracer did not fail in the same way.
    let stop = trace
        .stop
        .as_ref()
        .filter(|_| trace.answers.len() < record.turns.len());
    let (snapshot, fact) = match sample.symptom? {
        Symptom::Crash => (stop?, Fact::Crash),
        Symptom::Timeout if is_unfinished => (stop?, Fact::Unfinished),
        Symptom::Timeout => (stop?, Fact::Busy),
        // The line that prints `NaN` is right. The number went missing before that.
        Symptom::BadOutput if record.no_answer == Some(NoAnswer::Malformed(Malformed::NoValue)) => {
            return None;
        }
        Symptom::BadOutput => (trace.answers.get(record.turns.len() - 1)?, Fact::Prints),
        Symptom::LosesBomb | Symptom::Slow => return None,
    };
    Some(Blame {
        file: snapshot.file.clone(),
        ..Blame::new(sample.steps.last()?, Some(snapshot.line?), None, fact)
    })
}
