//! Text copied from the judge's console. Its wording is known only from fragments, so lines
//! are recognised by a few key words and all others are passed over.

use shared::{Answer, Clue, Direction, Episode, Point};

use super::{Ending, Log, LogError, Problem};
use crate::format::Source;
use crate::game::quote;
use crate::scenario::{Located, values};

#[derive(Clone, Copy)]
enum Block {
    Information,
    Stdout,
    Stderr,
}

const HEADINGS: [(&str, Block); 3] = [
    ("game information:", Block::Information),
    ("standard output stream:", Block::Stdout),
    ("standard error stream:", Block::Stderr),
];

const ENDINGS: [(&str, Ending); 3] = [
    ("success", Ending::Success),
    ("failure", Ending::Failure),
    ("timeout", Ending::Timeout),
];

pub(super) fn recognises(text: &str) -> bool {
    let text = text.to_lowercase();
    text.contains("batman") || HEADINGS.iter().any(|(heading, _)| text.contains(heading))
}

pub(super) fn read(source: &Source) -> Result<Log, LogError> {
    let mut reader = Reader {
        source,
        log: Log::default(),
        here: None,
        number: 0,
    };
    let mut block = Block::Information;
    for (number, mut line) in (1..).zip(source.text.lines()) {
        reader.number = number;
        let heads = |heading: &str| {
            line.trim_start()
                .get(..heading.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(heading))
        };
        if let Some(&(heading, next)) = HEADINGS.iter().find(|(heading, _)| heads(heading)) {
            (block, line) = (next, line.trim_start()[heading.len()..].trim_start());
        }
        if line.trim().is_empty() || is_frame_counter(line.trim()) {
            continue;
        }
        match block {
            Block::Information => reader
                .information(line)
                .map_err(|problem| problem.at(source.line(number)))?,
            Block::Stdout => reader.stdout(line),
            Block::Stderr => reader.stderr(line),
        }
    }
    if let [(line, first), (_, second), ..] = &reader.log.turns[..]
        && first.clue == Clue::Unknown
        && second.clue.episode() == Episode::One
    {
        return Err(Problem::JumpBeforeClue.at(source.line(*line)));
    }
    Ok(reader.log)
}

fn is_frame_counter(line: &str) -> bool {
    line.len() == 3 && line.starts_with('0') && line.bytes().all(|byte| byte.is_ascii_digit())
}

struct Reader<'a> {
    source: &'a Source,
    log: Log,
    /// The last position that the console gave.
    here: Option<Point>,
    number: usize,
}

impl Reader<'_> {
    fn information(&mut self, line: &str) -> Result<(), Problem> {
        // Pasting can turn spaces into other blanks.
        let text = line
            .to_lowercase()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        if let Some(&(_, ending)) = ENDINGS.iter().find(|(word, _)| text.starts_with(word)) {
            self.log
                .ending
                .get_or_insert((ending, line.trim().to_owned()));
        } else if text.contains("batman moved") || text.contains("batman is on") {
            self.position(&text, line)?;
        } else if self.log.ending.is_none()
            && let Some(clue) = clue(&text, line)?
        {
            if self.log.unanswered().is_some() {
                return Err(Problem::TwoClues);
            }
            self.log.open_turn(self.number, clue);
        }
        Ok(())
    }

    fn position(&mut self, text: &str, line: &str) -> Result<(), Problem> {
        let bracketed = text
            .split('(')
            .skip(1)
            .map(|rest| values::window(rest.split_once(')')?.0).ok());
        let (from, to) = match (
            bracketed.collect::<Option<Vec<_>>>().as_deref(),
            text.contains("moved"),
        ) {
            (Some(&[at]), false) => (None, at),
            (Some(&[from, to]), true) => (Some(from), to),
            _ => return Err(Problem::Windows(quote(line))),
        };
        if self.here.is_none() {
            let (value, place) = (from.unwrap_or(to), self.source.line(self.number));
            self.log.draft.start = Some(Located { value, place });
        }
        let here = self.here.replace(to).or(from).unwrap_or(to);
        match from {
            None if to == here => return Ok(()),
            Some(from) if from != here => return Err(Problem::JumpStartsElsewhere { from, here }),
            _ => {}
        }
        let jumped = Answer(to).to_string();
        self.stdout(&jumped);
        if let Some((_, turn)) = self.log.turns.last()
            && turn.target() != Some(to)
        {
            let answer = quote(turn.answer.as_deref().unwrap_or_default());
            return Err(Problem::JumpEndsElsewhere { to, answer });
        }
        Ok(())
    }

    /// The first line of a turn is its answer.
    fn stdout(&mut self, line: &str) {
        self.first_turn();
        if let Some(turn) = self.log.unanswered() {
            turn.answer = Some(line.trim_end().to_owned());
        }
    }

    fn stderr(&mut self, line: &str) {
        self.first_turn();
        if let Some((_, turn)) = self.log.turns.last_mut() {
            turn.stderr.extend([line.trim_end(), "\n"]);
        }
    }

    /// Episode 2's first clue says nothing, so the console may not show it.
    fn first_turn(&mut self) {
        if self.log.turns.is_empty() {
            self.log.open_turn(self.number, Clue::Unknown);
        }
    }
}

/// `text` is `line` in lower case. `None` for a line that is about something else.
fn clue(text: &str, line: &str) -> Result<Option<Clue>, Problem> {
    let has = |word| {
        text.split(|it: char| !it.is_alphabetic())
            .any(|it| it == word)
    };
    let distances = [
        ("unknown", Clue::Unknown),
        ("warmer", Clue::Warmer),
        ("closer", Clue::Warmer),
        ("colder", Clue::Colder),
        ("farther", Clue::Colder),
        ("further", Clue::Colder),
        ("same", Clue::Same),
    ];
    let axis = |less, more| i32::from(has(more)) - i32::from(has(less));
    let step = Point::new(axis("left", "right"), axis("above", "below"));
    match Direction::between(Point::new(0, 0), step) {
        Some(direction) if has("located") => Ok(Some(Clue::Toward(direction))),
        _ => match distances.into_iter().find(|(word, _)| has(word)) {
            None if has("located") => Err(Problem::NoDirection(quote(line))),
            distance => Ok(distance.map(|(_, clue)| clue)),
        },
    }
}
