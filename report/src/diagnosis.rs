//! A diagnosis in words. The text, the JSON and the pages all show these same sentences.

use engine::diagnosis::{Blame, Diagnosis, Example, Fact, Form, ProtocolError, Symptom, Untraced};
use engine::edit::Edit;
use engine::game::{Malformed, NoAnswer, Verdict, quote};
use engine::review::Review;
use serde::Serialize;
use shared::{Episode, Point};

use crate::advice::{self, Advice};
use crate::lesson::{Lesson, needs_method};
use crate::{blame, method, strip, why_no_answer};

/// The last so many lines of a crashed bot's stderr are shown.
const STDERR_LINES: usize = 6;
const CUT_SHORT: &str =
    "The diagnosis was cut short. With more time, or on an idle machine, it may say more.";
const READ_AND_THEN_PRINT: &str = "On each turn, first read one clue, and then print one line.";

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
    /// One turn that goes wrong, and then what is wrong with it, if that is known.
    pub example: Vec<String>,
    /// Lines of text that draw that turn.
    pub picture: Vec<String>,
    pub stderr: Vec<String>,
    /// Without a mistake: what the review says of that turn, and its twin that goes right.
    pub details: Vec<String>,
    pub rule: Option<&'static str>,
    pub fix: Option<String>,
    /// How to find out more, where the referee has found neither a mistake nor a line.
    pub tip: Option<String>,
    /// The steps of a search that passes, if no small change is known to make this one.
    pub method: &'static [&'static str],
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
        // A bot that skips a line crashes as it reads its start, before any clue.
        let skips_line = (diagnosis.mistake.iter()).any(|it| it.sighting.form == Form::SkipsLimit);
        let is_of_example = |it: &Blame| {
            diagnosis
                .mistake
                .iter()
                .all(|mistake| mistake.sighting.step.clue == it.clue)
        };
        let blame = (diagnosis.blame.as_ref()).filter(|it| it.line.is_some() || is_of_example(it));
        let label = match (blame, lesson) {
            (Some(blame), Some(lesson)) if blame.fact == Fact::Mistake || skips_line => {
                lesson.label.clone()
            }
            (Some(blame), _) => blame::label(blame),
            (None, _) => match diagnosis.repair.as_ref()? {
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
        let lesson = (diagnosis.mistake.as_ref()).map(|it| Lesson::of(it, diagnosis));
        let lesson = lesson.as_ref();
        let code = Code::of(diagnosis, lesson);
        let headline = lesson.map_or_else(|| headline(diagnosis), |it| it.headline.clone());
        let untraced = (diagnosis.untraced.iter()).filter(|_| diagnosis.line().is_none());
        let mut observed = vec![headline];
        match diagnosis.was_cut_short {
            true => observed.push(CUT_SHORT.to_owned()),
            false => observed.extend(untraced.map(why_no_line)),
        }
        let sentences = observed.iter().chain(code.iter().map(|it| &it.sentence));
        let fix = (diagnosis.repair.as_ref().map(repair_to_make))
            .or_else(|| Some(lesson?.fix.clone()))
            .or_else(|| fix(diagnosis));
        let has_no_fix = fix.is_none() && diagnosis.symptom >= Symptom::LosesBomb;
        let is_lost_in_episode_2 = diagnosis.symptom >= Symptom::LosesBomb
            && diagnosis.example.record.game.episode() == Episode::Two;
        let is_unexplained =
            lesson.is_none() && diagnosis.repair.is_none() && diagnosis.protocol_error.is_none();
        let has_wrong_turn = lesson.is_none() && diagnosis.protocol_error.is_none();
        let wrong_turn = wrong_turn(&diagnosis.example).filter(|_| has_wrong_turn);
        let details = [reviewed(&diagnosis.example), twin(diagnosis)]
            .into_iter()
            .flatten();
        Self {
            mistake: diagnosis.mistake.as_ref().map(|it| it.name),
            text: Vec::from_iter(sentences.cloned()).join(" "),
            clues: diagnosis.clues.iter().map(ToString::to_string).collect(),
            line: diagnosis.line(),
            variable: diagnosis.blame.as_ref().and_then(|it| it.variable.clone()),
            example: lesson.map_or(Vec::from_iter(wrong_turn), |it| it.example.to_vec()),
            picture: lesson.map_or(Vec::new(), |it| strip::draw(&it.picture)),
            stderr: stderr(&diagnosis.example),
            details: details.filter(|_| has_wrong_turn).collect(),
            rule: lesson.map(|it| it.rule),
            tip: (has_no_fix && code.is_none()).then(|| format!(
                "Print the columns and rows that your bot thinks possible on stderr each turn{}. A game then shows them beside the true ones.",
                how_to_print_notes(diagnosis)
            )),
            method: match has_no_fix || is_lost_in_episode_2 && is_unexplained || diagnosis.mistake.iter().any(needs_method) {
                true => method::steps(diagnosis.example.record.game.episode()),
                false => &[],
            },
            fix,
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
    }
}

/// A few words, for a row of a table.
pub(crate) fn brief(diagnosis: &Diagnosis) -> String {
    let what = match (&diagnosis.protocol_error, &diagnosis.mistake) {
        (Some(ProtocolError::OtherEpisode(_)), _) => "perhaps a bot for the other episode",
        (Some(ProtocolError::PrintsBeforeReading(_)), _) => "prints before it reads a clue",
        (Some(ProtocolError::NeverReads), _) => "never reads its input",
        (Some(ProtocolError::ExtraLines), _) => "prints more than one line a turn",
        (None, Some(mistake)) => mistake.name,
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
        None => format!("Your bot {}.", symptom(diagnosis)),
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

fn wrong_turn(example: &Example) -> Option<String> {
    let (place, rest) = turn(example, false)?;
    Some(format!("On turn {}, {place}, after {rest}", example.turn))
}

/// Where a jump of episode 2 lands does not show what is wrong with it. The game's review does.
fn reviewed(Example { record, turn }: &Example) -> Option<String> {
    let landing = record.turns[*turn as usize - 1].landing(record.game.grid());
    let review =
        (landing.is_some() && record.game.episode() == Episode::Two).then(|| Review::of(record))?;
    let cause = review.causes.iter().find(|it| it.turns.contains(turn))?;
    Some(Advice::on(cause, &review, record)?.happened)
}

fn twin(diagnosis: &Diagnosis) -> Option<String> {
    let (_, rest) = turn(diagnosis.twin.as_ref()?, true)?;
    Some(format!("In the same place, after {rest}"))
}

/// Where the bot stands, and the clue with what it does then.
fn turn(Example { record, turn }: &Example, is_right: bool) -> Option<(String, String)> {
    let step = record.steps().nth(*turn as usize - 1)?;
    let left = advice::windows_left(step.knowledge.possible.bounds()?);
    let outcome = match step.turn.target() {
        Some(Point { x, y }) if is_right => format!("it answers {x} {y}, which is fine."),
        Some(Point { x, y }) if step.landing.is_none() => {
            format!("it answers {x} {y}, which is outside the building.")
        }
        Some(Point { x, y }) => format!("it answers {x} {y}, when the clues leave {left}."),
        None => {
            let line = step.turn.answer.as_deref();
            let what = line.map_or("gives no answer".to_owned(), |it| {
                format!("prints {}", quote(it))
            });
            let why = why_no_answer(record).unwrap_or_default().replace('\n', " ");
            format!("it {what}: {why}.")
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

fn repair_to_make(edit: &Edit) -> String {
    // As in Markdown, code that holds a backtick stands between two.
    let code = match edit.new_line.trim() {
        code if code.contains('`') => format!("`` {code} ``"),
        code => format!("`{code}`"),
    };
    format!(
        "Change line {} to {code}. With that one change, a copy of your bot won all the games that were tried, the visible tests among them.",
        edit.line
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
    let (how, record) = (how_to_print_notes(diagnosis), &diagnosis.example.record);
    let is_debug_text = record.no_answer == Some(NoAnswer::Malformed(Malformed::DebugText));
    let is_clumsy = (diagnosis.symptom, record.game.episode()) == (Symptom::Slow, Episode::One)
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
        Some(error) => match (error, record.game.episode(), record.turns[0].landing(record.game.grid())) {
            (ProtocolError::PrintsBeforeReading(_), Episode::Two, Some(to)) if to != record.game.start() => {
                "Before your first jump, read one more line. It holds the first clue, UNKNOWN.".to_owned()
            }
            (ProtocolError::PrintsBeforeReading(_), _, Some(_)) if diagnosis.blame.is_none() => format!(
                "{READ_AND_THEN_PRINT} If your code seems to, its first read may get only the empty rest of the line \
                 with your start. Skip that before the first turn."
            ),
            _ => format!("{READ_AND_THEN_PRINT} Any notes to yourself go on stderr{how}."),
        },
        None if record.no_answer.iter().any(NoAnswer::waits_without_answering) => format!(
            "It never prints an answer to that clue, and the next line only comes after one. {READ_AND_THEN_PRINT} \
             If you print through a buffer, flush it."
        ),
        None if diagnosis.symptom == Symptom::Timeout => {
            format!("{}.", diagnosis.runners_advice()?)
        }
        None if is_debug_text => format!("Print notes to yourself on stderr{how}."),
        None if is_clumsy => {
            "Jump to the middle of the possible columns and rows: `(first + last) / 2`, rounded down.".to_owned()
        }
        None => blame::fix(diagnosis.blame.as_ref()?)?,
    })
}
