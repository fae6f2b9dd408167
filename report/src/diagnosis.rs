//! A diagnosis in words. The text, the JSON and the pages all show these same sentences.

use engine::diagnosis::{
    Blame, Diagnosis, Example, Fact, ProtocolError, Repair, Symptom, Untraced, Variation,
};
use engine::edit::Edit;
use engine::game::{Malformed, NoAnswer, Verdict, quote};
use engine::review::Review;
use serde::Serialize;
use shared::Episode;

use crate::advice::{self, Advice};
use crate::lesson::Lesson;
use crate::{blame, why_no_answer};

/// The last so many lines of a crashed bot's stderr are shown.
const STDERR_LINES: usize = 6;

#[derive(Serialize)]
pub(crate) struct Worded {
    pub mistake: Option<&'static str>,
    /// What was observed, and what was found in the code.
    pub text: String,
    /// The same without the code, a sentence each.
    pub observed: Vec<String>,
    pub clues: Vec<String>,
    pub line: Option<u32>,
    pub variable: Option<String>,
    pub code: Option<Code>,
    /// One turn that goes wrong, and then why it is wrong, or its twin that goes right.
    pub example: Vec<String>,
    pub stderr: Vec<String>,
    pub fix: Option<String>,
    /// How to find out more, where the referee has found neither a mistake nor a line.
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
    fn of(diagnosis: &Diagnosis, lesson: Option<&Lesson>) -> Option<Self> {
        let label = match (&diagnosis.blame, lesson) {
            (Some(blame), Some(lesson)) if blame.fact == Fact::Mistake => lesson.label.clone(),
            (Some(blame), _) => blame::label(blame),
            (None, _) => match &diagnosis.repair.as_ref()?.edit {
                Edit { old, new, .. } if new.is_empty() => {
                    format!("has `{old}`, without which the bot wins")
                }
                Edit { old, new, .. } => format!("has `{old}`, where `{new}` makes the bot win"),
            },
        };
        let other_file = diagnosis.blame.as_ref().and_then(|it| it.file.as_ref());
        let source = (diagnosis.source.as_ref())
            .filter(|it| other_file.is_none_or(|file| it.file.ends_with(file)));
        let excerpt =
            source.and_then(|it| Some((it.file.clone(), it.line(diagnosis.line()?)?.to_owned())));
        let (file, source_line) = excerpt.unzip();
        let sentence = match (diagnosis.line(), other_file) {
            (Some(line), Some(file)) => format!("In the code, line {line} of {file} {label}."),
            (Some(line), None) => format!("In the code, line {line} {label}."),
            (None, _) => format!("In the code, {label}."),
        };
        Some(Self {
            file,
            source_line,
            label,
            sentence,
        })
    }
}

impl From<&Diagnosis> for Worded {
    fn from(diagnosis: &Diagnosis) -> Self {
        let lesson = (diagnosis.mistake).map(|(_, sighting)| Lesson::of(&sighting, diagnosis));
        let code = Code::of(diagnosis, lesson.as_ref());
        let (headline, example, fix) = match lesson {
            Some(Lesson {
                headline,
                example,
                fix,
                ..
            }) => (headline, example, Some(fix)),
            None => (
                headline(diagnosis),
                example_and_twin(diagnosis),
                fix(diagnosis),
            ),
        };
        let untraced = diagnosis
            .untraced
            .iter()
            .filter(|_| diagnosis.line().is_none());
        let observed = Vec::from_iter([headline].into_iter().chain(untraced.map(why_no_line)));
        let sentences = observed.iter().chain(code.iter().map(|it| &it.sentence));
        let is_at_a_loss =
            code.is_none() && fix.is_none() && diagnosis.symptom >= Symptom::LosesBomb;
        Self {
            mistake: diagnosis.mistake.map(|(name, _)| name),
            text: Vec::from_iter(sentences.cloned()).join(" "),
            clues: diagnosis.clues.iter().map(ToString::to_string).collect(),
            line: diagnosis.line(),
            variable: diagnosis.blame.as_ref().and_then(|it| it.variable.clone()),
            stderr: stderr(&diagnosis.example),
            tip: is_at_a_loss.then(|| format!(
                "If it keeps bounds, print them on stderr each turn{}. A game's turns then show them beside the true ones.",
                how_to_print_notes(diagnosis)
            )),
            fix: diagnosis.repair.as_ref().map(repair_to_make).or(fix),
            observed,
            code,
            example,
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
    let what = match (&diagnosis.protocol_error, diagnosis.mistake) {
        (Some(ProtocolError::OtherEpisode(_)), _) => "perhaps a bot for the other episode",
        (Some(ProtocolError::PrintsBeforeReading(_)), _) => "prints before it reads a clue",
        (Some(ProtocolError::NeverReads), _) => "never reads its input",
        (Some(ProtocolError::ExtraLines), _) => "prints more than one line a turn",
        (None, Some((name, _))) => name,
        (None, None) => &symptom(diagnosis),
    };
    (diagnosis.line()).map_or(what.to_owned(), |line| format!("{what} (line {line})"))
}

fn headline(diagnosis: &Diagnosis) -> String {
    match &diagnosis.protocol_error {
        Some(ProtocolError::OtherEpisode(other)) => format!(
            "This looks like a bot for episode {}: it wins easy games there, and hardly any in episode {}.",
            other.number(),
            diagnosis.example.record.game.episode().number()
        ),
        Some(ProtocolError::PrintsBeforeReading(line)) => format!(
            "It printed {} before reading a clue, and the judge takes every line on stdout for a jump.",
            quote(line)
        ),
        Some(ProtocolError::NeverReads) => "It answered, but it never read its input.".to_owned(),
        Some(ProtocolError::ExtraLines) => "It prints more than one line a turn, and the judge takes every line on stdout for a jump.".to_owned(),
        None => format!("It {}.", symptom(diagnosis)),
    }
}

/// What follows "it".
fn symptom(diagnosis: &Diagnosis) -> String {
    let (what, joint) = match diagnosis.symptom {
        Symptom::Crash => ("crashes or exits", ""),
        Symptom::BadOutput => ("prints a bad answer", ""),
        Symptom::Timeout if diagnosis.example.record.verdict == Verdict::Exited => {
            ("runs out of memory", "")
        }
        Symptom::Timeout => ("does not answer in time", ""),
        Symptom::LosesBomb => ("does not reach every bomb", ", and goes wrong"),
        Symptom::Slow => ("needs too many jumps", ", and wastes them"),
    };
    let clues = Vec::from_iter(diagnosis.clues.iter().map(ToString::to_string));
    match &clues[..] {
        [] => what.to_owned(),
        [only] => format!("{what}{joint} after the clue {only}"),
        [others @ .., last] => format!(
            "{what}{joint} after the clues {} and {last}",
            others.join(", ")
        ),
    }
}

fn example_and_twin(diagnosis: &Diagnosis) -> Vec<String> {
    if diagnosis.protocol_error.is_some() {
        return Vec::new();
    }
    let wrong = turn(&diagnosis.example, false)
        .map(|(place, rest)| format!("On turn {}, {place}, after {rest}", diagnosis.example.turn));
    let right = diagnosis.twin.as_ref().and_then(|(variation, twin)| {
        let (place, rest) = turn(twin, true)?;
        Some(match variation {
            Variation::OtherClue => format!("In the same place, after {rest}"),
            Variation::Mirrored => format!("In the same game mirrored, {place}, after {rest}"),
            Variation::Transposed => format!("With X and Y swapped, {place}, after {rest}"),
            Variation::Smaller => format!("In a smaller building, {place}, after {rest}"),
        })
    });
    wrong.into_iter().chain(right).collect()
}

/// Where the bot stands, and the clue with what it does then.
fn turn(Example { record, turn }: &Example, is_right: bool) -> Option<(String, String)> {
    let step = record.steps().nth(*turn as usize - 1)?;
    let left = advice::ranges(step.knowledge.possible.bounds()?);
    let outcome = match step.turn.target() {
        Some(to) if is_right => format!("it answers {} {}, which is fine.", to.x, to.y),
        Some(to) => {
            // Where a jump of episode 2 lands does not show what is wrong with it. The game's review does.
            let review = Review::of(record);
            let is_wanted = record.game.episode() == Episode::Two && step.landing.is_some();
            let cause = review
                .causes
                .iter()
                .find(|it| is_wanted && it.turns.contains(turn));
            let why = cause.and_then(|it| Advice::on(it, &review, record));
            let why = why.map_or(String::new(), |it| format!(" {}", it.happened));
            format!(
                "it answers {} {}, when the clues leave {left}.{why}",
                to.x, to.y
            )
        }
        None => {
            let line = step.turn.answer.as_deref();
            let what = line.map_or("gives no answer".to_owned(), |it| {
                format!("prints {}", quote(it))
            });
            format!(
                "it {what}: {}.",
                why_no_answer(record).unwrap_or_default().replace('\n', " ")
            )
        }
    };
    let place = format!("at {} in {}", step.knowledge.here, record.game.grid());
    Some((place, format!("{}, {outcome}", step.turn.clue)))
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

fn repair_to_make(Repair { edit, games }: &Repair) -> String {
    format!(
        "Change line {} to `{}`. With that one change, a copy of the bot won all {games} games that were tried, the visible tests among them.",
        edit.line,
        edit.new_line.trim()
    )
}

fn how_to_print_notes(diagnosis: &Diagnosis) -> String {
    let how = diagnosis
        .source
        .as_ref()
        .and_then(|it| it.hints.stderr.as_ref());
    how.map_or(String::new(), |how| format!(", with `{how}`"))
}

/// For a fault that is in no catalogue. It is given only if what was observed supports it.
fn fix(diagnosis: &Diagnosis) -> Option<String> {
    let how = how_to_print_notes(diagnosis);
    let is_debug_text =
        diagnosis.example.record.no_answer == Some(NoAnswer::Malformed(Malformed::DebugText));
    let is_clumsy = (diagnosis.symptom, diagnosis.example.record.game.episode())
        == (Symptom::Slow, Episode::One)
        && matches!(
            diagnosis.blame,
            Some(Blame {
                fact: Fact::WrongAnswer { .. },
                ..
            })
        );
    Some(match &diagnosis.protocol_error {
        Some(ProtocolError::OtherEpisode(other)) => {
            format!("Play it in episode {}.", other.number())
        }
        Some(ProtocolError::NeverReads) => {
            "Read the game from stdin, and remove any line that reads from a file instead."
                .to_owned()
        }
        Some(_) => format!(
            "On each turn, first read one clue, and then print one line. Any notes to yourself go on stderr{how}."
        ),
        None if diagnosis.symptom == Symptom::Timeout => {
            format!("{}.", diagnosis.runners_advice()?)
        }
        None if is_debug_text => format!("Print notes to yourself on stderr{how}."),
        None if is_clumsy => {
            "Jump to the middle of both ranges: (left + right) / 2, (top + bottom) / 2.".to_owned()
        }
        None => blame::fix(diagnosis.blame.as_ref()?)?,
    })
}
