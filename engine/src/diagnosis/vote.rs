//! The place in the code that most of the failed games blame.
//!
//! Each game names a few suspects. A suspect that many games name is a candidate. Of those, the
//! one that runs on the fewest good turns wins, and of equals the one that fed the others. If the
//! games do not agree, no place is named, since a wrong line is worse than none.

use super::coverage::Coverage;
use super::moment::moments;
use super::roles::find_bounds;
use super::suspect::Case;
use super::trace::is_same_number;
use super::{BotSource, CodeVote, Sample, Symptom};
use crate::game::Record;
use crate::review::{CodeFault, CodeFinding, cuts_along_axes};

/// The share of the traced games that must name the winner.
const MIN_SHARE: f64 = 0.4;
/// The same for a bot that cuts at a slant, whose wrong bounds mostly come from code that they share.
const MIN_SHARE_IF_SLANTED: f64 = 0.9;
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
    let (bounds, coverage) = (find_bounds(&games), Coverage::new(samples, &games));
    let is_slanted = is_slanted(samples);
    let mut voters = Vec::new();
    for (index, sample) in samples.iter().enumerate() {
        let Some(wrong) = sample.wrong_turn.filter(|it| it.symptom == symptom) else {
            continue;
        };
        let case = games[index]
            .get(..=wrong.turn as usize)
            .map(|moments| Case {
                sample,
                wrong,
                moments,
                bounds: &bounds,
                source,
                is_slanted,
            });
        let mut suspects = case.as_ref().map_or_else(Vec::new, Case::suspects);
        if suspects.is_empty() {
            suspects.extend(last_line(sample, symptom));
        }
        if case.is_some() || !suspects.is_empty() {
            voters.push((index, suspects));
        }
    }

    let min_share = if is_slanted {
        MIN_SHARE_IF_SLANTED
    } else {
        MIN_SHARE
    };
    let rate = |candidate: &CodeFinding| {
        let (mut votes, mut weight) = (Vec::new(), 0.0);
        for (index, suspects) in &voters {
            // A call may be named twice: for the result that it hands on, and for a wrong argument.
            let depths = (0..suspects.len()).filter(|&it| is_same_place(&suspects[it], candidate));
            if let Some(depth) = depths.min_by_key(|&it| only_hands_on(suspects, it)) {
                votes.push((*index, suspects[depth].clone()));
                weight += weight_of(suspects, depth);
            }
        }
        let has_support = votes.len() as f64 >= min_share * voters.len() as f64
            && (votes.len() >= MIN_VOTES || symptom < Symptom::LosesBomb);
        let sound_turns = (candidate.line).map_or(0, |line| coverage.sound_turns_that_run(line));
        // This is Ochiai's measure, less a factor that is the same for all.
        let score = weight / ((votes.len() + sound_turns) as f64).sqrt();
        has_support.then_some((score, votes))
    };
    let mut candidates: Vec<&CodeFinding> = Vec::new();
    for suspect in voters.iter().flat_map(|(_, suspects)| suspects) {
        if !candidates.iter().any(|it| is_same_place(it, suspect)) {
            candidates.push(suspect);
        }
    }
    let (_, mut votes) = candidates
        .into_iter()
        .filter_map(rate)
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    if votes[0].1.line.is_none() {
        let wrong_turns: Vec<_> = votes
            .iter()
            .map(|(index, finding)| &games[*index][finding.turn as usize])
            .collect();
        if let Some((line, has_run)) = coverage.line_for(&votes[0].1, &wrong_turns, &bounds) {
            votes
                .iter_mut()
                .for_each(|(_, finding)| (finding.line, finding.has_run) = (Some(line), has_run));
        }
    }
    Some(Ballot {
        votes: votes
            .into_iter()
            .map(|(index, finding)| (&samples[index], finding))
            .collect(),
        voters: voters.len(),
    })
}

/// A suspect counts for a little more than the one that it fed, and for much less if it only
/// handed a wrong answer on.
fn weight_of(suspects: &[CodeFinding], depth: usize) -> f64 {
    match only_hands_on(suspects, depth) {
        true => 0.6,
        false => 1.0 + 0.05 * depth as f64,
    }
}

fn only_hands_on(suspects: &[CodeFinding], depth: usize) -> bool {
    let answer = |depth: usize| match suspects.get(depth)?.fault {
        CodeFault::WrongAnswer { value, .. } => Some(value),
        _ => None,
    };
    (answer(depth).zip(answer(depth + 1))).is_some_and(|(own, input)| is_same_number(own, input))
}

/// Whether the bot is one of episode 2 that does not search one axis at a time.
pub(super) fn is_slanted(samples: &[Sample]) -> bool {
    let is_second_episode = samples
        .iter()
        .any(|it| it.record.game.episode() == shared::Episode::Two);
    is_second_episode && !cuts_along_axes(samples.iter().flat_map(|it| &it.moves))
}

/// Whether a trace shows any variable that follows the true range.
pub(super) fn keeps_bounds(samples: &[Sample]) -> bool {
    !find_bounds(&Vec::from_iter(samples.iter().map(moments))).is_empty()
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
        has_run: true,
        variable: None,
        fault,
    })
}
