//! Importing a log: turning pasted text into a record, which is checked against the rules.

mod console;
mod problem;
mod replay;
mod transcript;

use shared::Clue;

use super::{Source, has_lost_character, pasted, visible_tests};
use crate::game::{Claim, NoAnswer, Record, Turn, Verdict, limits, rejudge};
use crate::scenario::{Draft, DraftError};
use problem::Problem;
pub use problem::{LogError, LogOption};

pub struct Imported {
    pub record: Record,
    pub size_from: Origin,
    pub limit_from: Origin,
}

/// Where a value came from. The judge's console shows neither the size nor the limit.
#[derive(Clone)]
pub enum Origin {
    Options,
    Log,
    /// The visible test of this name has the same start, and fits the log.
    MatchingTest(String),
    Guess,
}

/// What a log says, before it is judged.
struct Log {
    /// A place in the log without its number, such as "console.txt, line".
    place_prefix: String,
    draft: Draft,
    /// Each turn, with the number of the line or frame that holds its clue.
    turns: Vec<(usize, Turn)>,
    /// How the console says that the game ended, with its exact words.
    final_message: Option<(FinalMessage, String)>,
}

#[derive(Clone, Copy)]
enum FinalMessage {
    Success,
    Failure,
    Timeout,
}

impl Log {
    fn new(source: &Source, unit: &str) -> Self {
        Self {
            place_prefix: format!("{}, {unit}", source.name),
            draft: Draft::default(),
            turns: Vec::new(),
            final_message: None,
        }
    }

    fn place(&self, number: usize) -> String {
        format!("{} {number}", self.place_prefix)
    }

    /// Such a log will be refused, so reading the rest of it would only take memory.
    fn is_longer_than_any_game(&self) -> bool {
        self.turns.len() > *limits::JUMPS.end() as usize + 1
    }

    fn open_turn(&mut self, line: usize, clue: Clue) {
        let turn = Turn {
            clue,
            answer: None,
            time: None,
            stderr: String::new(),
        };
        self.turns.push((line, turn));
    }

    /// The last turn, if it has no answer yet.
    fn unanswered(&mut self) -> Option<&mut Turn> {
        self.turns
            .last_mut()
            .map(|(_, turn)| turn)
            .filter(|turn| turn.answer.is_none())
    }
}

pub(super) fn resembles_log(text: &str) -> bool {
    console::recognises(text)
        || transcript::recognises(text)
        || text.contains("Batman") && console::names_a_window(text)
}

fn read(source: &Source) -> Result<Log, LogError> {
    let text = pasted::plain_spaces(&source.text);
    let unfenced = pasted::inside_fence(&text);
    let name = source.name.clone();
    if text.trim().is_empty() {
        return Err(LogError::Empty { name });
    }
    if is_web_page(&text) {
        return Err(LogError::NotALog { name });
    }
    if replay::is_json(&unfenced) {
        return replay::read(&source.with_text(unfenced));
    }
    if console::recognises(&text) {
        return console::read(&source.with_text(text));
    }
    let text = unfenced;
    if !transcript::recognises(&text) {
        // The bytes of a picture may spell a window by chance.
        let is_text = !text.contains('\0');
        if is_text && (console::names_a_window(&text) || text.contains("Batman")) {
            return Err(Problem::NoHeading.at(name));
        }
        // A first line that begins with a number may be a mistyped size.
        if !text.trim_start().starts_with(char::is_numeric) {
            return Err(LogError::NotALog { name });
        }
    }
    transcript::read(&source.with_text(text))
}

/// A saved page may hold some of a console's words, and is no console.
fn is_web_page(text: &str) -> bool {
    let start = text.trim_start().get(..5).map(str::to_lowercase);
    matches!(start.as_deref(), Some("<!doc" | "<html"))
}

/// If the log breaks the rules, and would not without one of the `options`, the error names that one.
pub fn import(source: &Source, options: &Draft) -> Result<Imported, LogError> {
    import_with(source, options).map_err(|error| {
        let is_at_fault = |option: &LogOption| {
            let mut others = options.clone();
            let was_given = match option {
                LogOption::Bomb => others.bomb.take().is_some(),
                LogOption::Jumps => others.jumps.take().is_some(),
                LogOption::Size => others.size.take().is_some(),
                LogOption::Start => others.start.take().is_some(),
            };
            was_given && error.is_about_rules() && import_with(source, &others).is_ok()
        };
        match LogOption::ALL.into_iter().find(is_at_fault) {
            Some(option) => LogError::OptionDoesNotFit {
                option,
                error: error.into(),
            },
            None if error.is_about_text() && has_lost_character(&source.text) => {
                LogError::LostCharacter(error.into())
            }
            None => error,
        }
    })
}

fn import_with(source: &Source, options: &Draft) -> Result<Imported, LogError> {
    let log = read(source)?;
    let Some((_, first)) = log.turns.first() else {
        return Err(Problem::NoTurns.at(source.line(source.text.lines().count().max(1))));
    };
    let mut draft = options.overriding(log.draft.clone());
    draft.episode.get_or_insert(first.clue.episode());
    let name = source.name.clone();
    let Some(start) = draft.start.as_ref().map(|start| start.value) else {
        return Err(LogError::NoStart { name });
    };

    let imported = |record: Record, otherwise: Origin| {
        let origin = |in_options: bool, in_log: bool| match (in_options, in_log) {
            (true, _) => Origin::Options,
            (_, true) => Origin::Log,
            _ => otherwise.clone(),
        };
        Imported {
            record,
            size_from: origin(options.size.is_some(), log.draft.size.is_some()),
            limit_from: origin(options.jumps.is_some(), log.draft.jumps.is_some()),
        }
    };

    let mut first_mismatch = None;
    for test in
        visible_tests(draft.episode()).filter(|_| draft.size.is_none() || draft.jumps.is_none())
    {
        let known = Draft {
            bomb: None,
            first_clue: None,
            name: None,
            ..test.draft()?
        };
        let same_start = known
            .start
            .as_ref()
            .is_some_and(|known| known.value == start);
        if same_start && draft.size.is_none_or(|size| known.size == Some(size)) {
            match judge(source, &log, &draft.overriding(known)) {
                Ok(record) => return Ok(imported(record, Origin::MatchingTest(test.name))),
                Err(error) => {
                    first_mismatch.get_or_insert(LogError::DoesNotFitTest {
                        test: test.name,
                        error: error.into(),
                    });
                }
            }
        }
    }
    if draft.size.is_none() {
        return Err(first_mismatch.unwrap_or(LogError::NoSize { name, start }));
    }
    Ok(imported(judge(source, &log, &draft)?, Origin::Guess))
}

fn judge(source: &Source, log: &Log, draft: &Draft) -> Result<Record, LogError> {
    let game = draft.resolve(0, 0)?.game();
    let turns: Vec<_> = log.turns.iter().map(|(_, turn)| turn.clone()).collect();
    let verdict =
        log.final_message
            .as_ref()
            .zip(turns.last())
            .and_then(|((final_message, _), last)| match final_message {
                FinalMessage::Success => Some(Verdict::Won),
                FinalMessage::Timeout => Some(Verdict::Timeout),
                FinalMessage::Failure if last.answer.is_none() => Some(Verdict::BadOutput),
                FinalMessage::Failure => last.landing(game.grid()).map(|_| Verdict::OutOfJumps),
            });
    let played = (turns.len() as u32).min(*limits::JUMPS.end());
    let guess = if verdict == Some(Verdict::OutOfJumps) {
        played
    } else {
        played.max(game.jumps())
    };
    let claim = Claim {
        game: game
            .with_jumps(draft.jumps.unwrap_or(guess))
            .map_err(DraftError::from)?,
        bomb: draft.fixed_bomb(),
        verdict,
        turns,
    };
    let mut record = rejudge(&claim).map_err(|error| {
        let turn = log.turns.get(error.turn - 1);
        let place = turn.map_or(source.name.clone(), |(number, _)| log.place(*number));
        Problem::Rules {
            error,
            game: claim.game,
        }
        .at(place)
    })?;
    if let Some((_, words)) = &log.final_message
        && let Some(NoAnswer::Recorded { verdict, .. }) = record.no_answer
        && matches!(verdict, Verdict::Timeout | Verdict::BadOutput)
    {
        let words = words.to_string();
        record.no_answer = Some(NoAnswer::JudgeSaid { verdict, words });
    }
    Ok(record)
}
