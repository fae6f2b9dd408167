//! Bots that misread or miswrite the game's lines, so that their jumps say nothing of their search.

use shared::Episode;

use super::{Purpose, Sample};
use crate::game::Warning;

#[derive(Clone, Debug, PartialEq)]
pub enum ProtocolError {
    /// It wins easy games of this episode, and hardly any of the one that was played.
    OtherEpisode(Episode),
    /// Sent the opening lines and no clue, it printed this line.
    PrintsBeforeReading(String),
    /// It answers without reading stdin at all.
    NeverReads,
    /// It prints more than one line a turn.
    ExtraLines,
}

/// A turn on which the bot was seen to print a second line, for each failed game that has one. That is only a
/// sign: it is seen only if the two lines arrive together, and it may come after the game has gone wrong.
pub(crate) fn extra_lines(samples: &[Sample]) -> Vec<u32> {
    let extra_line = |sample: &Sample| match sample.record.warning {
        Some(Warning::ExtraLine { turn }) => sample.symptom.and(Some(turn)),
        _ => None,
    };
    samples.iter().filter_map(extra_line).collect()
}

/// Whether the first answer looks as if it were given without a look at the first clue.
pub(crate) fn first_answer_ignores_clue(samples: &[Sample]) -> bool {
    let surveyed = Vec::from_iter(samples.iter().filter(|it| it.purpose == Purpose::Survey));
    let is_blind = |Sample { record, steps, .. }: &Sample| {
        let first = surveyed.iter().find(|it| it.record.game == record.game);
        let answer = &record.turns[0].answer;
        // In episode 2 the first clue is always the same, so there the answer must be a bad one.
        let is_suspect = record.game.episode() == Episode::One
            || !steps[1].building.contains(steps[1].to)
            || steps[1].to == steps[1].here;
        is_suspect
            && answer.is_some()
            && first.is_some_and(|it| it.record.turns[0].answer == *answer)
    };
    surveyed.len() > 1 && surveyed.iter().all(|it| is_blind(it))
}
