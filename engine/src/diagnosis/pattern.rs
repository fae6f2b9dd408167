//! What a bot does in all of its games, or at the end of most that fail.

use std::time::Duration;

use shared::{Clue, Episode, Grid, Point};

use super::{Sample, Symptom, tally};
use crate::game::{Record, Verdict, Warning};
use crate::review::Axis;

/// A pattern must show on at least this many turns.
const MIN_TURNS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// It wins easy games of the other episode, and hardly any of this one.
    OtherEpisode,
    /// In this many games, it gave the same answers as in another that had other clues.
    IgnoresClues { games: usize },
    /// Sent the opening lines and no clue, it printed this line.
    PrintsBeforeReading(String),
    /// It answers without reading stdin at all.
    NeverReads,
    /// It prints more than one line a turn.
    ExtraLines,
    /// Episode 1: on this many turns, it aimed as if the clue had been given at its start.
    ReadsFromStart { turns: usize, of_turns: usize },
    /// Its time in two buildings, of which the second has four times as many windows.
    /// `None` stands for a timeout.
    TimeGrowsWithArea([(Grid, Option<Duration>); 2]),
}

/// How a game ends if the bot has stopped getting closer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Repetition {
    /// It goes to this window and stays, wherever the bomb is.
    StaysOn(Point),
    StandsStill,
    /// It goes round this many windows.
    Cycle(usize),
}

pub(super) fn of_all_games(symptom: Symptom, samples: &[Sample]) -> Option<Pattern> {
    let failed = samples.iter().filter(|it| it.symptom() == Some(symptom));
    let has_extra_line =
        |it: &&Sample| matches!(it.record.warning, Some(Warning::ExtraLine { .. }));
    if symptom < Symptom::LosesBomb {
        None
    } else if 2 * failed.clone().filter(has_extra_line).count() > failed.count() {
        Some(Pattern::ExtraLines)
    } else {
        ignores_clues(samples).or_else(|| {
            Axis::BOTH
                .into_iter()
                .find_map(|axis| reads_from_start(samples, axis))
        })
    }
}

fn ignores_clues(samples: &[Sample]) -> Option<Pattern> {
    let mut games = 0;
    for Sample { record, .. } in samples {
        let first = &samples
            .iter()
            .find(|it| it.record.game == record.game)?
            .record;
        if record.first_difference(first).is_some() {
            return None;
        }
        games += usize::from(
            record
                .turns
                .iter()
                .zip(&first.turns)
                .any(|(a, b)| a.clue != b.clue),
        );
    }
    (games >= MIN_TURNS / 2).then_some(Pattern::IgnoresClues { games })
}

/// Compares the bot with a model that halves, and that never notes where it has jumped to.
fn reads_from_start(samples: &[Sample], axis: Axis) -> Option<Pattern> {
    let (mut turns, mut of_turns) = (0, 0);
    for sample in samples
        .iter()
        .filter(|it| it.record.game.episode() == Episode::One)
    {
        let (game, mut has_left_start) = (sample.record.game, false);
        let (start, (mut low, mut high)) = (axis.of(game.start()), axis.ends(game.grid().rect()));
        for played in &sample.moves {
            match played.clue {
                Clue::Toward(direction) if axis.of(direction.step()) > 0 => low = start + 1,
                Clue::Toward(direction) if axis.of(direction.step()) < 0 => high = start - 1,
                _ => break,
            }
            if has_left_start {
                of_turns += 1;
                turns += usize::from((2 * axis.of(played.to) - low - high).abs() <= 2);
            }
            has_left_start |= (axis.of(played.to) - start).abs() > 2;
        }
    }
    (turns >= MIN_TURNS && 20 * turns >= 19 * of_turns)
        .then_some(Pattern::ReadsFromStart { turns, of_turns })
}

/// Whether the first answer looks as if it were given without a look at the first clue.
pub(crate) fn may_print_before_reading(samples: &[Sample]) -> bool {
    let first_answer = |record: &Record| record.turns[0].answer.clone();
    samples.iter().all(|sample| {
        let record = &sample.record;
        let first = samples.iter().find(|it| it.record.game == record.game);
        let is_like_first =
            first.is_some_and(|it| first_answer(&it.record) == first_answer(record));
        // In episode 2 the first clue is always the same, so there the answer must be a bad one.
        let is_suspect = record.game.episode() == Episode::One
            || sample.moves.first().is_none_or(|it| it.stands_still());
        first_answer(record).is_some() && is_like_first && is_suspect
    })
}

/// Episode 1: how many of the `failed` games have a jump to a window that was ruled out a turn before.
/// A bot that halves is left out, since each of its faults ends in such jumps.
pub(super) fn forgetful_games(symptom: Symptom, failed: &[&Sample]) -> Option<usize> {
    let forgets = |sample: &&&Sample| {
        let record = &sample.record;
        let mut turns = record.steps().zip(record.steps().skip(1));
        record.game.episode() == Episode::One
            && !sample.halves()
            && turns.any(|(before, now)| {
                (now.landing).is_some_and(|to| !before.knowledge.possible.contains(to))
            })
    };
    let games = failed.iter().filter(forgets).count();
    (symptom >= Symptom::LosesBomb && games >= 3).then_some(games)
}

/// What at least half of the `failed` games end in, and how many do.
pub(super) fn repetition(failed: &[&Sample]) -> Option<(Repetition, usize)> {
    let ends: Vec<_> = failed
        .iter()
        .filter_map(|it| Some((&it.record, it.record.final_cycle()?)))
        .collect();
    let ends = || {
        ends.iter()
            .filter(|(record, _)| record.verdict == Verdict::OutOfJumps)
            .map(|(_, cycle)| cycle)
    };
    let &(window, games) = tally(ends().map(|cycle| &cycle.windows[..])).first()?;
    if let [window] = *window
        && games >= 4
        && 3 * games >= failed.len()
    {
        return Some((Repetition::StaysOn(window), games));
    }
    let kinds = tally(ends().map(|cycle| match cycle.windows.len() {
        1 => Repetition::StandsStill,
        length => Repetition::Cycle(length),
    }));
    kinds
        .first()
        .copied()
        .filter(|(_, games)| 2 * games >= failed.len())
}
