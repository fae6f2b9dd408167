//! A diagnosis in words. The text, the JSON and the pages all show these same sentences.

use std::time::Duration;

use engine::diagnosis::{
    Circumstance, CodeVote, Diagnosis, Edit, Example, Fix, Pattern, Repair, Repetition, Shared,
    Slip, Symptom, Untraced, Variation,
};
use engine::game::{Verdict, quote};
use engine::review::Axis;
use serde::Serialize;
use shared::{Episode, Grid};

use crate::text::count;
use crate::{advice, code_finding, why_no_answer};

/// The last so many lines of a crashed bot's stderr are shown.
const STDERR_LINES: usize = 6;

#[derive(Serialize)]
pub(crate) struct Worded {
    /// What was observed, with its counts, and what the vote found.
    pub text: String,
    /// The same without the vote, a sentence each.
    pub observed: Vec<String>,
    pub clues: Vec<String>,
    pub line: Option<u32>,
    pub variable: Option<String>,
    pub code: Option<Code>,
    /// One turn that goes wrong, and then its twin that goes right.
    pub example: Vec<String>,
    pub stderr: Vec<String>,
    pub fix: Option<String>,
    /// How to find out more, where the referee cannot see inside the bot.
    pub tip: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Code {
    /// Both are `None` unless there is a line, and the source is at hand.
    pub file: Option<String>,
    pub source_line: Option<String>,
    /// What happened on the line, to stand under it.
    pub label: String,
    /// The same as a whole sentence.
    pub sentence: String,
}

impl Code {
    fn of_vote(vote: &CodeVote) -> Self {
        let (file, source_line) = vote.excerpt.clone().unzip();
        let support = match vote.voters {
            1 => String::new(),
            voters => format!(" ({} of {voters} traced games point here)", vote.votes),
        };
        Self {
            file,
            source_line,
            label: code_finding::label(&vote.finding) + &support,
            sentence: format!(
                "In the code, {}{support}.",
                code_finding::clause(&vote.finding)
            ),
        }
    }

    fn of_edit(edit: &Edit) -> Self {
        let label = format!("has `{}`, where `{}` makes the bot win", edit.old, edit.new);
        Self {
            file: Some(edit.file.clone()),
            source_line: Some(edit.old_line.clone()),
            sentence: format!("In the code, line {} {label}.", edit.line),
            label,
        }
    }
}

impl From<&Diagnosis> for Worded {
    fn from(diagnosis: &Diagnosis) -> Self {
        let mut observed = observed(diagnosis);
        let untraced = diagnosis.untraced.iter();
        observed.extend(
            untraced
                .filter(|_| diagnosis.line().is_none())
                .map(why_no_line),
        );
        let vote = diagnosis
            .code
            .as_ref()
            .filter(|_| diagnosis.pattern != Some(Pattern::OtherEpisode));
        let code = match (vote, &diagnosis.fix) {
            (Some(vote), _) => Some(Code::of_vote(vote)),
            (None, Some(Fix::Edit(repair))) => Some(Code::of_edit(&repair.edit)),
            (None, _) => None,
        };
        let sentences = observed
            .iter()
            .chain(code.iter().map(|code| &code.sentence));
        let advice = diagnosis.fix.as_ref().map(|it| fix(it, diagnosis));
        let is_tip = matches!(diagnosis.fix, Some(Fix::PrintBounds(_)));
        Self {
            text: Vec::from_iter(sentences.cloned()).join(" "),
            clues: diagnosis.clues().iter().map(ToString::to_string).collect(),
            line: diagnosis.line().filter(|_| code.is_some()),
            variable: vote.and_then(|vote| vote.finding.variable.clone()),
            example: example_and_twin(diagnosis),
            stderr: stderr(&diagnosis.example),
            fix: advice
                .clone()
                .filter(|_| !is_tip)
                .or_else(|| code_finding::fix(&vote?.finding)),
            tip: advice.filter(|_| is_tip),
            observed,
            code,
        }
    }
}

fn why_no_line(untraced: &Untraced) -> String {
    match untraced {
        Untraced::Failed(why) => {
            let why = why.trim_end_matches(['.', ':']);
            format!("No line is named, since the bot could not be traced: {why}.")
        }
        Untraced::AnswersDiffer => {
            "No line is named, since the bot gave other answers when it was traced.".to_owned()
        }
        Untraced::OutOfTime => {
            "No line is named, since the time to look for one ran out, as it can with a slow bot or on a busy machine.".to_owned()
        }
    }
}

/// A few words, for a row of a table.
pub(crate) fn brief(diagnosis: &Diagnosis) -> String {
    let what = match (&diagnosis.pattern, &diagnosis.shared) {
        (Some(Pattern::OtherEpisode), _) => {
            return "perhaps a bot for the other episode".to_owned();
        }
        (Some(Pattern::IgnoresClues { .. }), _) => "ignores the clues".to_owned(),
        (Some(Pattern::PrintsBeforeReading(_)), _) => "prints before it reads a clue".to_owned(),
        (Some(Pattern::NeverReads), _) => "never reads its input".to_owned(),
        (Some(Pattern::ExtraLines), _) => "prints more than one line a turn".to_owned(),
        (Some(Pattern::ReadsFromStart { .. }), _) => "reads each clue from its start".to_owned(),
        (Some(Pattern::TimeGrowsWithArea(_)), _) => "its time grows with W·H".to_owned(),
        (None, Some(shared)) => format!("{} {}", symptom(diagnosis), circumstances(shared)),
        (None, None) if diagnosis.symptom < Symptom::LosesBomb => symptom(diagnosis).to_owned(),
        (None, None) => slip(diagnosis.slips[0].0, diagnosis),
    };
    what + &diagnosis
        .line()
        .map_or(String::new(), |line| format!(" (line {line})"))
}

fn observed(diagnosis: &Diagnosis) -> Vec<String> {
    let (failed, played) = (diagnosis.games_failed, diagnosis.games_played);
    let extent = match played {
        1 => String::new(),
        _ => format!(" in {failed} of the {played} games that were studied to find out why"),
    };
    let mut sentences = vec![format!("It {}{extent}.", symptom(diagnosis))];
    if let Some(found) = &diagnosis.pattern {
        sentences.insert(0, pattern(found, diagnosis));
        return sentences;
    }
    if let Some(shared) = &diagnosis.shared {
        let Shared {
            wrong_turns,
            of_wrong_turns,
            good_turns,
            of_good_turns,
            ..
        } = shared;
        let contrast = match of_good_turns {
            0 => "it has no good turn".to_owned(),
            _ => format!("for {good_turns} of {of_good_turns} good turns"),
        };
        sentences.insert(0, format!(
            "It goes wrong {}: that holds for {wrong_turns} of {of_wrong_turns} first wrong turns, and {contrast}.",
            circumstances(shared)
        ));
    }
    if diagnosis.symptom >= Symptom::LosesBomb {
        let common = diagnosis
            .slips
            .iter()
            .enumerate()
            .filter(|&(rank, &(_, games))| rank == 0 || rank < 3 && 5 * games >= failed);
        let slips: Vec<_> = common
            .map(|(_, &(kind, games))| {
                format!(
                    "{} ({})",
                    slip(kind, diagnosis),
                    count(games as u64, "game")
                )
            })
            .collect();
        sentences.push(format!(
            "On its first wrong turn it {}.",
            slips.join(", or ")
        ));
    }
    let is_news = diagnosis.code.is_none()
        && diagnosis.line().is_none()
        && diagnosis.slips[0].0 != Slip::RuledOutEarlier;
    sentences.extend(diagnosis.forgetful_games.filter(|_| is_news).map(|games| {
        format!(
            "In {games} games it {}.",
            slip(Slip::RuledOutEarlier, diagnosis)
        )
    }));
    sentences.extend(diagnosis.repetition.map(|(repetition, games)| {
        let habit = match repetition {
            Repetition::StaysOn(window) => format!("keeps going to {window}, wherever the bomb is"),
            Repetition::StandsStill => "stands still".to_owned(),
            Repetition::Cycle(windows) => format!("goes round a cycle of {windows} windows"),
        };
        format!("In the end it {habit} ({}).", count(games as u64, "game"))
    }));
    sentences
}

/// What follows "it".
fn symptom(diagnosis: &Diagnosis) -> &'static str {
    match diagnosis.symptom {
        Symptom::Crash => "crashes or exits",
        Symptom::BadOutput => "prints a bad answer",
        Symptom::Timeout if diagnosis.example.record.verdict == Verdict::Exited => {
            "runs out of memory"
        }
        Symptom::Timeout => "does not answer in time",
        Symptom::LosesBomb => "never reaches the bomb",
        Symptom::Slow => "needs too many jumps",
    }
}

fn pattern(pattern: &Pattern, diagnosis: &Diagnosis) -> String {
    match pattern {
        Pattern::OtherEpisode => advice::other_episode(diagnosis.example.record.game.episode()),
        Pattern::IgnoresClues { games } => format!(
            "Its answers are the same whatever the clue: {games} games had other clues than a game from the same start, and all got the same answers."
        ),
        Pattern::PrintsBeforeReading(line) => format!(
            "It printed {} before reading a clue, and the judge takes every line on stdout for a jump.",
            quote(line)
        ),
        Pattern::NeverReads => "It answered, but it never read its input.".to_owned(),
        Pattern::ExtraLines => "It prints more than one line a turn, and the judge takes every line on stdout for a jump.".to_owned(),
        Pattern::ReadsFromStart { turns, of_turns } => format!(
            "It reads each clue from its start, not from where it is: that explains {turns} of {of_turns} answers after it had left the start."
        ),
        Pattern::TimeGrowsWithArea(times) => {
            let [smaller, larger] = times.map(|(grid, time): (Grid, Option<Duration>)| match time {
                Some(time) => format!("{} ms in {grid}", time.as_millis()),
                None => format!("too long in {grid}"),
            });
            format!("Its time grows with W·H, the number of windows: a game takes {smaller}, and {larger}.")
        }
    }
}

fn circumstances(shared: &Shared) -> String {
    let phrases = shared
        .circumstances
        .iter()
        .map(|circumstance| match circumstance {
            Circumstance::Clue(clues) => {
                let names: Vec<_> = clues.iter().map(ToString::to_string).collect();
                match names.split_last() {
                    Some((last, others)) if !others.is_empty() => {
                        format!("after the clues {} and {last}", others.join(", "))
                    }
                    _ => format!("after the clue {}", names.concat()),
                }
            }
            Circumstance::FirstTurn => "on the first turn".to_owned(),
            Circumstance::AfterDiagonalJump => "right after a diagonal jump".to_owned(),
            Circumstance::AfterJumpInPlace => "right after a jump in place".to_owned(),
            Circumstance::AtWall => "when it stands at a wall".to_owned(),
            Circumstance::MirrorOutside => {
                "when its mirror image in the range is outside the building".to_owned()
            }
            Circumstance::RegionIsLine => "once the possible windows lie on one line".to_owned(),
            Circumstance::FewWindowsLeft => "once four windows or fewer are left".to_owned(),
            Circumstance::NarrowRange(axis) => {
                format!("once at most two {}s are left", line_name(*axis))
            }
            Circumstance::BombOnEdge => "when the bomb is on an edge".to_owned(),
            Circumstance::WideBuilding => "in a building that is wider than it is tall".to_owned(),
            Circumstance::TallBuilding => "in a building that is taller than it is wide".to_owned(),
            Circumstance::ThinBuilding => "in a building of one row or one column".to_owned(),
            Circumstance::LargeBuilding(side) => {
                format!("in a building with a side of over {side} windows")
            }
        });
    Vec::from_iter(phrases).join(", ")
}

/// What follows "it".
fn slip(slip: Slip, diagnosis: &Diagnosis) -> String {
    let is_first_episode = diagnosis.example.record.game.episode() == Episode::One;
    let place = diagnosis.axis.map_or("column or row", line_name);
    match slip {
        Slip::NoAnswer => "gives no answer".to_owned(),
        Slip::Outside => "leaves the building".to_owned(),
        Slip::StandsStill if is_first_episode => {
            format!("stays in a {place} that the clue rules out")
        }
        Slip::StandsStill => "stands still".to_owned(),
        Slip::OffMiddle if is_first_episode => {
            "misses the middle of the possible windows".to_owned()
        }
        Slip::OffMiddle => "cuts away from the middle of the possible windows".to_owned(),
        Slip::AgainstClue => format!("moves to a {place} that the clue rules out"),
        Slip::RuledOutEarlier => "jumps where earlier clues had ruled out".to_owned(),
        Slip::TeachesNothing => {
            "cuts where no window is possible, which tells it nothing".to_owned()
        }
        Slip::DoesNotLand => "goes on cutting when it should land".to_owned(),
        Slip::StopsAtWall => "stops at the wall, because its mirror image is outside".to_owned(),
        Slip::HalvesFromWall => {
            "halves the range from a wall, which puts its next mirror image outside".to_owned()
        }
    }
}

pub(crate) fn line_name(axis: Axis) -> &'static str {
    match axis {
        Axis::X => "column",
        Axis::Y => "row",
    }
}

fn example_and_twin(diagnosis: &Diagnosis) -> Vec<String> {
    if diagnosis.is_about_protocol() {
        return Vec::new();
    }
    let turn = |example: &Example| {
        let (record, (here, clue)) = (&example.record, example.position()?);
        let step = record.steps().nth(example.turn as usize - 1)?;
        let (place, possible) = (
            format!("at {here} in {}", record.game.grid()),
            step.knowledge.possible.bounds()?,
        );
        let outcome = match (step.turn.target(), example.slip) {
            (Some(to), None) => format!("it answers {} {}, which is fine", to.x, to.y),
            (Some(to), Some(kind))
                if kind == Slip::OffMiddle || record.game.episode() == Episode::Two =>
            {
                format!(
                    "with {} left, it answers {} {}, and so {}",
                    advice::ranges(possible),
                    to.x,
                    to.y,
                    slip(kind, diagnosis)
                )
            }
            (Some(to), Some(_)) => format!(
                "it answers {} {}, but the clues leave {}",
                to.x,
                to.y,
                advice::ranges(possible)
            ),
            (None, _) => {
                let line = step
                    .turn
                    .answer
                    .as_deref()
                    .map_or("it gives no answer: ".to_owned(), |line| {
                        format!("it prints {}: ", quote(line))
                    });
                line + &why_no_answer(record).unwrap_or_default().replace('\n', " ")
            }
        };
        Some((place, format!("{clue}, {outcome}.")))
    };
    let wrong = turn(&diagnosis.example)
        .map(|(place, rest)| format!("On turn {}, {place}, after {rest}", diagnosis.example.turn));
    let right = diagnosis.twin.as_ref().and_then(|(variation, twin)| {
        let (place, rest) = turn(twin)?;
        Some(match variation {
            Variation::OtherClue => format!("In the same place, after {rest}"),
            Variation::Mirrored => format!("In the same game mirrored, {place}, after {rest}"),
            Variation::Transposed => format!("With X and Y swapped, {place}, after {rest}"),
            Variation::Smaller => format!("In a smaller building, {place}, after {rest}"),
        })
    });
    wrong.into_iter().chain(right).collect()
}

fn stderr(Example { record, .. }: &Example) -> Vec<String> {
    let last = record
        .turns
        .last()
        .filter(|_| record.verdict == Verdict::Exited);
    let lines: Vec<_> = last.iter().flat_map(|turn| turn.stderr.lines()).collect();
    lines[lines.len().saturating_sub(STDERR_LINES)..]
        .iter()
        .map(|&line| line.to_owned())
        .collect()
}

fn repair_to_make(
    Repair {
        edit,
        games,
        late_games,
        ..
    }: &Repair,
) -> String {
    let outcome = match late_games {
        0 => format!("won all {games} games that were tried"),
        _ => format!(
            "reached the bomb in all {games} games that were tried, but too late in {late_games}"
        ),
    };
    format!(
        "Change line {} to `{}`. With that one change, a copy of the bot {outcome}.",
        edit.line,
        edit.new_line.trim()
    )
}

fn fix(fix: &Fix, diagnosis: &Diagnosis) -> String {
    let episode = diagnosis.example.record.game.episode();
    let with = |how: &Option<String>| {
        how.as_ref()
            .map_or(String::new(), |how| format!(", with `{how}`"))
    };
    let text = match fix {
        Fix::Edit(repair) => return repair_to_make(repair),
        Fix::FromEntry(text) => text,
        Fix::PrintNotesOnStderr(how) => {
            return format!("Print notes to yourself on stderr{}.", with(how));
        }
        Fix::PrintOneLinePerClue(how) => {
            return format!(
                "On each turn, read one clue and print one line. Any notes to yourself go on stderr{}.",
                with(how)
            );
        }
        Fix::PrintBounds(how) => {
            return format!(
                "If it keeps bounds, print them on stderr each turn{}. A game's turns then show them beside the true ones.",
                with(how)
            );
        }
        Fix::PlayOtherEpisode => {
            return format!(
                "Play it in episode {}.",
                engine::review::other_episode(episode).number()
            );
        }
        Fix::ReadFromStdin => {
            "Read the game from stdin, and remove any line that reads from a file instead."
        }
        Fix::StorePosition => {
            "After each jump, store the new position. The next clue is about that window."
        }
        Fix::KeepBoundsNotWindows => {
            "Do not visit every window. Four numbers, the first and last possible column and row, are enough."
        }
        Fix::RememberEarlierClues => {
            "Keep the first and last column and row that all clues so far allow, and jump to their middle."
        }
        Fix::AimAtMiddle if episode == Episode::One => {
            "Jump to the middle of both ranges: (left + right) / 2, (top + bottom) / 2."
        }
        Fix::AimAtMiddle => {
            "A jump cuts halfway between its two ends. To cut the range in the middle, jump to low + high - here."
        }
        Fix::MindWalls {
            stops_at_wall,
            halves_from_wall,
        } => {
            let parts = [
                (
                    stops_at_wall,
                    "When low + high - here is outside, jump to the end of the range on that side, and not to the wall.",
                ),
                (
                    halves_from_wall,
                    "When you stand at a wall and inside the range, jump to the middle of the range, and not to its far end.",
                ),
            ];
            return Vec::from_iter(
                parts
                    .into_iter()
                    .filter(|(was_seen, _)| **was_seen)
                    .map(|(_, text)| text),
            )
            .join(" ");
        }
        Fix::Land => "Only a landing wins. Once one or two windows are left, jump onto one.",
        Fix::CutAcrossLongSide => {
            "Cut across the long side of the region, through its middle, and land on a window once few are left."
        }
        Fix::HandleRegionWithoutArea => {
            "A polygon that has become a line has no area, and so no centroid. Take the mean of its corners then, and land on a window once few are left."
        }
    };
    text.to_owned()
}
