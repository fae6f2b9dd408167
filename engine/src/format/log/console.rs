//! Text copied from the judge's console. Its wording is known only from fragments, so lines
//! are recognised by a few key words and all others are skipped.

use shared::{Answer, Clue, Direction, Episode, Point};

use super::{FinalMessage, Log, LogError, Problem};
use crate::format::Source;
use crate::game::quote;
use crate::scenario::{Located, values};

#[derive(Clone, Copy)]
pub(super) enum Block {
    Information,
    Stdout,
    Stderr,
}

const HEADINGS: [(&str, Block); 3] = [
    ("game information:", Block::Information),
    ("standard output stream:", Block::Stdout),
    ("standard error stream:", Block::Stderr),
];

const FINAL_MESSAGES: [(&str, FinalMessage); 3] = [
    ("success", FinalMessage::Success),
    ("failure", FinalMessage::Failure),
    ("timeout", FinalMessage::Timeout),
];

/// How a line that gives the position begins, and how many windows follow.
const POSITIONS: [(&str, usize); 7] = [
    ("batman is on", 1),
    ("you are on", 1),
    ("you're on", 1),
    ("batman moved", 2),
    ("batman has moved", 2),
    ("you moved", 2),
    ("you have moved", 2),
];

/// Whether the text has any of the console's English wording.
pub(super) fn recognises(text: &str) -> bool {
    let text = simplified(text);
    let headings = HEADINGS.iter().map(|(heading, _)| heading);
    let positions = POSITIONS.iter().map(|(words, _)| words);
    headings
        .chain(positions)
        .chain(&["are located"])
        .any(|words| text.contains(words))
}

/// Whether the text has a window such as `(2,4)`, which the console writes alike in every language.
pub(super) fn names_a_window(text: &str) -> bool {
    let is_window = |rest: &str| {
        rest.split_once(')')
            .is_some_and(|(inside, _)| values::window(inside).is_ok())
    };
    text.split('(').skip(1).any(is_window)
}

/// In lower case, with one space between words.
fn simplified(text: &str) -> String {
    let text = text.to_lowercase().replace('’', "'");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn read(source: &Source) -> Result<Log, LogError> {
    let mut reader = Reader::new(source, "line");
    for (number, mut line) in (1..).zip(source.text.lines()) {
        let heads = |heading: &str| {
            line.trim_start()
                .get(..heading.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(heading))
        };
        if let Some(&(heading, block)) = HEADINGS.iter().find(|(heading, _)| heads(heading)) {
            reader.begin(block);
            line = line.trim_start()[heading.len()..].trim_start();
        }
        if !is_frame_counter(line.trim()) {
            reader.read_line(number, line)?;
        }
    }
    reader.finish()
}

fn is_frame_counter(line: &str) -> bool {
    line.len() == 3 && line.starts_with('0') && line.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads the console's blocks, line by line.
pub(super) struct Reader {
    log: Log,
    block: Block,
    is_start_of_block: bool,
    /// The last position that the console gave.
    here: Option<Point>,
    /// The first line that names a window in words that we do not know, with its number.
    unread: Option<(usize, String)>,
    number: usize,
}

impl Reader {
    /// `unit` is what the numbers of the lines count: "line" or "frame".
    pub(super) fn new(source: &Source, unit: &str) -> Self {
        Self {
            log: Log::new(source, unit),
            block: Block::Information,
            is_start_of_block: true,
            here: None,
            unread: None,
            number: 0,
        }
    }

    pub(super) fn begin(&mut self, block: Block) {
        (self.block, self.is_start_of_block) = (block, true);
    }

    pub(super) fn read_line(&mut self, number: usize, line: &str) -> Result<(), LogError> {
        if line.trim().is_empty() || self.log.is_longer_than_any_game() {
            return Ok(());
        }
        self.number = number;
        let is_first = std::mem::take(&mut self.is_start_of_block);
        match self.block {
            Block::Information => self
                .information(line)
                .map_err(|problem| problem.at(self.log.place(number)))?,
            Block::Stdout if is_first => {
                self.first_turn();
                if self.log.unanswered().is_none() && self.log.final_message.is_none() {
                    let problem = Problem::AnswerWithoutClue.at(self.log.place(number));
                    return Err(self.unknown_wording().unwrap_or(problem));
                }
                self.answer(line);
            }
            Block::Stdout => {}
            Block::Stderr => self.stderr(line),
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Log, LogError> {
        if let Some(error) = self.unknown_wording() {
            return Err(error);
        }
        if let [(number, first), (_, second), ..] = &self.log.turns[..]
            && first.clue == Clue::Unknown
            && second.clue.episode() == Episode::One
        {
            return Err(Problem::JumpBeforeClue.at(self.log.place(*number)));
        }
        Ok(self.log)
    }

    /// The error for a console in which neither a position nor a clue could be read.
    fn unknown_wording(&self) -> Option<LogError> {
        let (number, line) = self.unread.clone()?;
        let has_clue = (self.log.turns.iter()).any(|(_, turn)| turn.clue != Clue::Unknown);
        (self.here.is_none() && !has_clue)
            .then(|| Problem::Wording(line).at(self.log.place(number)))
    }

    fn information(&mut self, line: &str) -> Result<(), Problem> {
        let text = simplified(line);
        // The clue may follow the position on the same line, but another position may not.
        let position = position(&text);
        if position
            .as_ref()
            .is_some_and(|(_, rest)| has_position(rest))
        {
            return Err(Problem::LinesRunTogether);
        }
        if let Some(&(_, final_message)) = FINAL_MESSAGES
            .iter()
            .find(|(word, _)| text.starts_with(word))
        {
            self.log
                .final_message
                .get_or_insert((final_message, line.trim().to_owned()));
            return Ok(());
        }
        let (windows, rest) = position.ok_or_else(|| Problem::Windows(quote(line)))?;
        match windows[..] {
            [from, to] if self.repeats_jump_before(from, to) => {}
            [at] => self.arrive(None, at)?,
            [from, to] => self.arrive(Some(from), to)?,
            _ => {}
        }
        if self.log.final_message.is_none()
            && let Some(clue) = clue(rest, line)?
        {
            if self.log.unanswered().is_some() {
                return Err(Problem::TwoClues);
            }
            self.log.open_turn(self.number, clue);
        } else if self.here.is_none() && names_a_window(line) {
            self.unread.get_or_insert((self.number, quote(line)));
        }
        Ok(())
    }

    /// After a bad answer or none, the judge's last line still says "moved", and gives the jump before.
    fn repeats_jump_before(&self, from: Point, to: Point) -> bool {
        let Some((kind, words)) = &self.log.final_message else {
            return false;
        };
        // Otherwise, a move to the same window is a real jump in place.
        let has_not_jumped = match self.log.turns.last() {
            Some((_, turn)) if turn.answer.is_some() => turn.target() != Some(to),
            _ => matches!(kind, FinalMessage::Timeout) || simplified(words).contains("invalid"),
        };
        self.here == Some(to) && (from != to || has_not_jumped)
    }

    fn arrive(&mut self, from: Option<Point>, to: Point) -> Result<(), Problem> {
        if self.here.is_none() {
            let (value, place) = (from.unwrap_or(to), self.log.place(self.number));
            self.log.draft.start = Some(Located { value, place });
        }
        let here = self.here.replace(to).or(from).unwrap_or(to);
        match from {
            None if to == here => return Ok(()),
            Some(from) if from != here => return Err(Problem::JumpStartsElsewhere { from, here }),
            _ => {}
        }
        let jumped = Answer(to).to_string();
        self.answer(&jumped);
        if let Some((_, turn)) = self.log.turns.last()
            && turn.target() != Some(to)
        {
            let answer = quote(turn.answer.as_deref().unwrap_or_default());
            return Err(Problem::JumpEndsElsewhere { to, answer });
        }
        Ok(())
    }

    /// The first line of a turn is its answer.
    fn answer(&mut self, line: &str) {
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

/// The windows of the position, if the text gives one, and the text after them.
/// `None` if they cannot be read.
fn position(text: &str) -> Option<(Vec<Point>, &str)> {
    let opening = POSITIONS
        .iter()
        .find_map(|&(words, count)| Some((text.split_once(words)?.1, count)));
    // "You moved closer" is a clue.
    let opening = opening.filter(|(rest, _)| rest.contains(|it: char| it.is_ascii_digit()));
    let (mut rest, count) = opening.unwrap_or((text, 0));
    let mut windows = Vec::new();
    for _ in 0..count {
        let (inside, after) = rest.split_once('(')?.1.split_once(')')?;
        windows.push(values::window(inside).ok()?);
        rest = after;
    }
    Some((windows, rest))
}

fn has_position(text: &str) -> bool {
    position(text).is_some_and(|(windows, _)| !windows.is_empty())
}

/// `text` is from `line`, in lower case. `None` for a line that is about something else.
fn clue(text: &str, line: &str) -> Result<Option<Clue>, Problem> {
    let has = |word| {
        text.split(|it: char| !it.is_alphabetic())
            .any(|it| it == word)
    };
    // The protocol's own words come first, so that "no closer: SAME" is read as SAME.
    let distances = [
        ("unknown", Clue::Unknown),
        ("warmer", Clue::Warmer),
        ("colder", Clue::Colder),
        ("same", Clue::Same),
        ("closer", Clue::Warmer),
        ("farther", Clue::Colder),
        ("further", Clue::Colder),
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
