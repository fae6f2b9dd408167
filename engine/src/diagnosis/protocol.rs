//! Bots that misread or miswrite the game's lines, so that their jumps say nothing of their search.

use shared::Episode;

use super::{Example, Purpose, Sample};
use crate::game::{Record, Warning};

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

/// Whether most failed games have an extra line. One that comes after its game, or the example, has gone wrong
/// is only a symptom.
pub(crate) fn prints_extra_lines(example: &Example, samples: &[Sample]) -> bool {
    let extra_line = |record: &Record| match record.warning {
        Some(Warning::ExtraLine { turn }) => Some(turn),
        _ => None,
    };
    let failed = Vec::from_iter(samples.iter().filter(|it| it.symptom.is_some()));
    let turns = Vec::from_iter(
        failed
            .iter()
            .filter_map(|it| Some((extra_line(&it.record)?, it.wrong_turn?.turn))),
    );
    let early = turns
        .iter()
        .filter(|&&(extra, wrong)| extra <= wrong.min(example.turn.max(2)));
    // On a busy machine, an extra line is often noticed only some turns later.
    2 * turns.len() > failed.len() && 8 * early.count() > turns.len()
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
