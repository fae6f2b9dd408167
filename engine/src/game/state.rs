//! A game in progress. Every game is judged here, whether a process, our own bot or a stored
//! record gives the answers. Whoever holds the state drives it:
//!
//! ```text
//!     while let Some(input) = state.next_input() { state.receive(the bot's reply to input) }
//!     state.into_record()
//! ```

use std::time::Duration;

use shared::{Answer, Clue, Point, Setup};

use super::{
    Bomb, Knowledge, Malformed, NoAnswer, Omission, Record, Scenario, Turn, Verdict, bytes_as_text,
    middle_window,
};

/// What the bot did in one turn.
pub struct Reply {
    /// The bot's line without its line ending, or why there is none.
    pub line: Result<Vec<u8>, NoAnswer>,
    pub time: Option<Duration>,
    pub stderr: String,
}

impl From<Point> for Reply {
    fn from(jump: Point) -> Self {
        Self {
            line: Ok(Answer(jump).to_string().into_bytes()),
            time: None,
            stderr: String::new(),
        }
    }
}

pub struct GameState {
    scenario: Scenario,
    knowledge: Knowledge,
    turns: Vec<Turn>,
    phase: Phase,
    no_answer: Option<NoAnswer>,
}

#[derive(Clone, Copy)]
enum Phase {
    AwaitingAnswerTo(Clue),
    Over(Verdict),
}

impl GameState {
    pub fn new(scenario: Scenario) -> Self {
        let mut state = Self {
            knowledge: Knowledge::new(scenario.game, scenario.bombs.clone()),
            scenario,
            turns: Vec::new(),
            phase: Phase::Over(Verdict::Unfinished),
            no_answer: None,
        };
        state.phase = state.next_turn();
        state
    }

    /// The clue that the bot must answer; `None` when the game is over.
    pub fn next_clue(&self) -> Option<Clue> {
        match self.phase {
            Phase::AwaitingAnswerTo(clue) => Some(clue),
            Phase::Over(_) => None,
        }
    }

    /// The same as text to send: with the opening lines on the first turn, and a final newline.
    pub fn next_input(&self) -> Option<String> {
        let clue = self.next_clue()?;
        let setup @ Setup { grid, start, .. } = self.scenario.game.setup();
        let turn = self.turns.len() as u32 + 1;
        let opening = match self.scenario.omission {
            _ if turn > 1 => String::new(),
            Some(Omission::Limit) => {
                format!("{} {}\n{}\n", grid.width(), grid.height(), Answer(start))
            }
            _ => format!("{setup}\n"),
        };
        match self.scenario.omission {
            Some(Omission::ClueOfTurn(last)) if turn >= last => (turn == last).then_some(opening),
            _ => Some(format!("{opening}{clue}\n")),
        }
    }

    /// Judges the reply, and returns the turn that it made. A game that is over ignores it.
    pub fn receive(&mut self, Reply { line, time, stderr }: Reply) -> Option<&Turn> {
        let clue = self.next_clue()?;
        let answer = line.as_deref().ok().map(bytes_as_text);
        self.turns.push(Turn {
            clue,
            answer,
            time,
            stderr,
        });
        self.phase = match line.and_then(|line| parse_jump(&line)) {
            Ok(target) if self.scenario.game.grid().contains(target) => {
                self.knowledge.jump(target);
                self.next_turn()
            }
            Ok(_) => Phase::Over(Verdict::OutOfBounds),
            Err(reason) => Phase::Over(self.no_answer.insert(reason).verdict()),
        };
        self.turns.last()
    }

    fn next_turn(&mut self) -> Phase {
        match self.knowledge.give_hardest_clue() {
            None => Phase::Over(Verdict::Won),
            Some(_) if self.turns.len() as u32 == self.scenario.game.jumps() => {
                Phase::Over(Verdict::OutOfJumps)
            }
            Some(clue) => Phase::AwaitingAnswerTo(clue),
        }
    }

    /// A game that is not over is recorded as unfinished.
    pub fn into_record(self) -> Record {
        let ended_at = middle_window(&self.knowledge.possible).unwrap_or(self.knowledge.here);
        Record {
            bomb: self
                .scenario
                .fixed_bomb()
                .map_or(Bomb::Evasive(ended_at), Bomb::Fixed),
            name: self.scenario.name,
            game: self.scenario.game,
            verdict: match self.phase {
                Phase::AwaitingAnswerTo(_) => Verdict::Unfinished,
                Phase::Over(verdict) => verdict,
            },
            no_answer: self.no_answer,
            warning: None,
            peak_memory_mb: None,
            recurrence: None,
            turns: self.turns,
        }
    }
}

fn parse_jump(line: &[u8]) -> Result<Point, NoAnswer> {
    match String::from_utf8_lossy(line).parse() {
        Ok(Answer(target)) => Ok(target),
        Err(error) => Err(NoAnswer::Malformed(Malformed::of(line, error))),
    }
}
