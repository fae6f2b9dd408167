//! What to do about a diagnosis. A fix is given only if what was observed supports it, and never
//! if the bot was seen to follow it already.

use shared::Episode;

use super::vote::{is_slanted, keeps_bounds};
use super::{
    BotSource, Circumstance, Diagnosis, Pattern, Repair, Repetition, Sample, Slip, Symptom,
};
use crate::game::{Malformed, NoAnswer};
use crate::review::CodeFault;

#[derive(Clone, Debug, PartialEq)]
pub enum Fix {
    /// An edit that was tried, and made the bot win.
    Edit(Repair),
    /// In the words of the language's entry.
    FromEntry(String),
    /// With the language's way to do it, if that is known.
    PrintNotesOnStderr(Option<String>),
    /// The same, for extra lines that look like jumps. They may be notes, or a clue was not read.
    PrintOneLinePerClue(Option<String>),
    ReadFromStdin,
    PlayOtherEpisode,
    StorePosition,
    KeepBoundsNotWindows,
    /// Episode 1.
    RememberEarlierClues,
    AimAtMiddle,
    /// Episode 2. These say which of the two ways to lose jumps at a wall were seen.
    MindWalls {
        stops_at_wall: bool,
        halves_from_wall: bool,
    },
    Land,
    /// Episode 2, for a bot that cuts at a slant.
    CutAcrossLongSide,
    HandleRegionWithoutArea,
    /// This is no fix, but the way to find one where the referee cannot see inside the bot.
    PrintBounds(Option<String>),
}

impl Fix {
    pub(super) fn for_diagnosis(
        diagnosis: &Diagnosis,
        samples: &[Sample],
        source: Option<&BotSource>,
    ) -> Option<Self> {
        let stderr = source.and_then(|source| source.hints.stderr.clone());
        let is_debug_text =
            diagnosis.example.record.no_answer == Some(NoAnswer::Malformed(Malformed::DebugText));
        match diagnosis.pattern {
            Some(Pattern::OtherEpisode) => Some(Self::PlayOtherEpisode),
            Some(Pattern::PrintsBeforeReading(_)) => Some(Self::PrintNotesOnStderr(stderr)),
            Some(Pattern::NeverReads) => Some(Self::ReadFromStdin),
            Some(Pattern::ExtraLines) => Some(Self::PrintOneLinePerClue(stderr)),
            Some(Pattern::IgnoresClues { .. }) => {
                Some(Self::FromEntry(source?.fix_for_ignored_clues()?.to_owned()))
            }
            Some(Pattern::ReadsFromStart { .. }) => Some(Self::StorePosition),
            Some(Pattern::TimeGrowsWithArea(_)) => Some(Self::KeepBoundsNotWindows),
            None if diagnosis.symptom == Symptom::Timeout => {
                Some(Self::FromEntry(format!("{}.", diagnosis.runners_advice()?)))
            }
            None if is_debug_text => Some(Self::PrintNotesOnStderr(stderr)),
            None if diagnosis.symptom < Symptom::LosesBomb => None,
            None => Self::for_jumps(diagnosis, samples, stderr),
        }
    }

    fn for_jumps(
        diagnosis: &Diagnosis,
        samples: &[Sample],
        stderr: Option<String>,
    ) -> Option<Self> {
        let (episode, slip) = (
            diagnosis.example.record.game.episode(),
            diagnosis.slips[0].0,
        );
        let games_with = |wanted: Slip| samples.iter().filter(|it| it.has_slip(wanted)).count();
        let is_common = |slip: Slip| 3 * games_with(slip) >= diagnosis.games_failed;
        let is_traced = samples.iter().any(|it| !it.trace.answers.is_empty());
        let fault = diagnosis.code.as_ref().map(|code| &code.finding.fault);
        // A wrong variable says what to change, and explains the jumps that follow from it.
        if fault.is_some_and(|fault| {
            !matches!(
                fault,
                CodeFault::WrongAnswer { .. } | CodeFault::UnhandledMirror { .. }
            )
        }) {
            return None;
        }
        let is_slanted = is_slanted(samples);
        let is_on_line = (diagnosis.shared.iter())
            .any(|it| it.circumstances.contains(&Circumstance::RegionIsLine));
        let is_slow = diagnosis.symptom == Symptom::Slow;
        match (episode, slip, diagnosis.repetition) {
            (Episode::Two, _, Some((Repetition::StaysOn(_), _))) if is_slanted && is_on_line => {
                Some(Self::HandleRegionWithoutArea)
            }
            (Episode::Two, Slip::Outside, _) if is_slanted => None,
            (Episode::Two, ..) if is_slanted => Some(Self::CutAcrossLongSide),
            (_, Slip::StopsAtWall | Slip::HalvesFromWall, _) => Some(Self::MindWalls {
                stops_at_wall: slip == Slip::StopsAtWall || is_common(Slip::StopsAtWall),
                halves_from_wall: slip == Slip::HalvesFromWall || is_common(Slip::HalvesFromWall),
            }),
            // Without a trace, it may be a wrong bound that keeps the bot from landing.
            (_, Slip::DoesNotLand, _) if fault.is_some() => Some(Self::Land),
            (_, Slip::OffMiddle, _) if is_slow && !samples.iter().any(Sample::halves) => {
                Some(Self::AimAtMiddle)
            }
            _ if !is_traced => Some(Self::PrintBounds(stderr)),
            (Episode::One, ..)
                if fault.is_none()
                    && !keeps_bounds(samples)
                    && (is_common(Slip::RuledOutEarlier)
                        || diagnosis.forgetful_games.is_some()) =>
            {
                Some(Self::RememberEarlierClues)
            }
            _ => None,
        }
    }
}
