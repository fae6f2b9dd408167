//! The place in the code that most of the failed games blame.
//!
//! Each game names a few suspects. A suspect that many games name is a candidate. Of those, the
//! one that runs on the fewest good turns wins, and of equals the one that fed the others. If the
//! games do not agree, no place is named, since a wrong line is worse than none.

use std::collections::BTreeSet;

use super::bounds::{self, Bound};
use super::moment::{Moment, moments};
use super::suspect::Case;
use super::{BotSource, CodeVote, Sample, Symptom};
use crate::game::Record;
use crate::review::{CodeFault, CodeFinding};

/// The share of the traced games that must name the winner.
const MIN_SHARE: f64 = 0.4;
/// Fewer games than this may agree on a variable by chance.
const MIN_VOTES: usize = 3;

pub(super) struct Ballot<'a> {
    /// The games that named the winner, each with what it found there.
    votes: Vec<(&'a Sample, CodeFinding)>,
    voters: usize,
}

impl<'a> Ballot<'a> {
    /// The turn on which each of the games went wrong. A bound may be wrong before the first turn.
    pub(super) fn turns(&self) -> Vec<(&'a Sample, u32)> {
        self.votes
            .iter()
            .map(|(sample, finding)| (*sample, finding.turn.max(1)))
            .collect()
    }

    /// It shows the finding in the `example`'s game, if that game is among the votes.
    pub(super) fn result(&self, example: &Sample, source: Option<&BotSource>) -> CodeVote {
        let own = self
            .votes
            .iter()
            .find(|(sample, _)| std::ptr::eq(*sample, example));
        let finding = own.unwrap_or(&self.votes[0]).1.clone();
        let is_own_file = |source: &&BotSource| {
            finding
                .file
                .as_ref()
                .is_none_or(|file| source.file.ends_with(file))
        };
        let excerpt = source
            .filter(is_own_file)
            .and_then(|source| Some((source.file.clone(), source.line(finding.line?)?.to_owned())));
        CodeVote {
            finding,
            votes: self.votes.len(),
            voters: self.voters,
            excerpt,
        }
    }

    pub(super) fn into_findings(self) -> Vec<(Record, CodeFinding)> {
        self.votes
            .into_iter()
            .map(|(sample, finding)| (sample.record.clone(), finding))
            .collect()
    }
}

pub(super) fn vote<'a>(
    symptom: Symptom,
    samples: &'a [Sample],
    source: Option<&BotSource>,
) -> Option<Ballot<'a>> {
    let games: Vec<_> = samples.iter().map(moments).collect();
    let bounds = bounds::find(&games);
    let mut voters = Vec::new();
    for (sample, moments) in samples.iter().zip(&games) {
        let Some(wrong) = sample.wrong_turn.filter(|it| it.symptom == symptom) else {
            continue;
        };
        let bomb = sample.record.bomb.window();
        let case = Case {
            wrong,
            bomb,
            moments,
            bounds: &bounds,
            source,
        };
        let mut suspects = case.suspects();
        if suspects.is_empty() {
            suspects.extend(last_line(sample, symptom));
        }
        if !suspects.is_empty() || moments.len() > wrong.turn as usize {
            voters.push((sample, suspects));
        }
    }

    let good_turns: Vec<_> = (samples.iter().zip(&games))
        .flat_map(|(sample, moments)| {
            moments[1..]
                .iter()
                .filter(|it| sample.is_good_turn(it.turn))
        })
        .collect();
    let votes_for = |candidate: &CodeFinding| -> Vec<_> {
        let named = |suspects: &[CodeFinding]| {
            suspects
                .iter()
                .find(|it| is_same_place(it, candidate))
                .cloned()
        };
        voters
            .iter()
            .filter_map(|(sample, suspects)| Some((*sample, named(suspects)?)))
            .collect()
    };
    // This is Ochiai's measure, less a factor that is the same for all.
    let score = |candidate: &CodeFinding, votes: usize| {
        let runs_it = |it: &&&Moment| {
            it.snapshot.line == candidate.line
                || it
                    .snapshot
                    .writes
                    .iter()
                    .any(|write| Some(write.line) == candidate.line)
        };
        let good = good_turns.iter().filter(runs_it).count();
        votes as f64 / ((votes + good) as f64).sqrt()
    };
    let candidates = voters
        .iter()
        .flat_map(|(_, suspects)| suspects.iter().enumerate());
    let rated = candidates.filter_map(|(depth, candidate)| {
        let votes = votes_for(candidate);
        let has_support = votes.len() as f64 >= MIN_SHARE * voters.len() as f64
            && (votes.len() >= MIN_VOTES || candidate.variable.is_none());
        has_support.then(|| {
            (
                score(candidate, votes.len()) * (1.0 + 0.05 * depth as f64),
                votes,
            )
        })
    });
    let (_, mut votes) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    if let Some(line) = line_that_did_not_run(&votes[0].1, &bounds, &games, samples) {
        votes
            .iter_mut()
            .for_each(|(_, finding)| finding.line = Some(line));
    }
    Some(Ballot {
        votes,
        voters: voters.len(),
    })
}

fn is_same_place(one: &CodeFinding, other: &CodeFinding) -> bool {
    one.line == other.line && (one.line.is_some() || one.variable == other.variable)
}

/// The line on which a bot crashed, was busy, or printed something that is no answer.
fn last_line(sample: &Sample, symptom: Symptom) -> Option<CodeFinding> {
    let (trace, turns) = (&sample.trace, &sample.record.turns);
    let (snapshot, fault) = match symptom {
        Symptom::Crash => (trace.stop.as_ref()?, CodeFault::Crash),
        Symptom::Timeout => (trace.stop.as_ref()?, CodeFault::Busy),
        Symptom::BadOutput => (trace.answers.get(turns.len() - 1)?, CodeFault::Prints),
        Symptom::LosesBomb | Symptom::Slow => return None,
    };
    // A bot that has passed this turn under the tracer did not fail in the same way.
    (fault == CodeFault::Prints || trace.answers.len() < turns.len()).then_some(CodeFinding {
        turn: turns.len() as u32,
        clue: turns.last()?.clue,
        file: snapshot.file.clone(),
        line: Some(snapshot.line?),
        variable: None,
        fault,
    })
}

/// For a bound that was not set: the one line that sets it and never ran, or else the one line
/// that moves it after other clues.
fn line_that_did_not_run(
    finding: &CodeFinding,
    bounds: &[Bound],
    games: &[Vec<Moment>],
    samples: &[Sample],
) -> Option<u32> {
    let CodeFault::NotSet { axis, end, .. } = finding.fault else {
        return None;
    };
    let bound = bounds.iter().find(|it| (it.axis, it.end) == (axis, end))?;
    let lines_run: BTreeSet<_> = samples
        .iter()
        .flat_map(|it| it.trace.writes())
        .map(|write| write.line)
        .collect();
    let assignments = samples.iter().flat_map(|it| &it.trace.assignments);
    let never_ran =
        assignments.filter(|it| bound.is_named(&it.name) && !lines_run.contains(&it.line));
    let moves_it = games.iter().flat_map(|game| &game[1..]).filter_map(|it| {
        let is_settled = axis.length(it.exact) == 1;
        bound
            .read(it)
            .filter(|variable| variable.turn == Some(it.turn) && !is_settled)?
            .line
    });
    the_only(never_ran.map(|it| it.line)).or_else(|| the_only(moves_it))
}

fn the_only(mut lines: impl Iterator<Item = u32>) -> Option<u32> {
    let first = lines.next()?;
    lines.all(|line| line == first).then_some(first)
}
