//! A game that was played: its turns and its verdict.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use shared::{Answer, Clue, Grid, Point};

use super::limits::MANY_WINDOWS;
use super::{FIRST_TURN, Game, JUDGE_MEMORY_MB, LATER_TURN, NoAnswer, Scenario, Verdict};

/// Where the bomb was, and how it came to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bomb {
    Fixed(Point),
    /// It moved, and ended here.
    Evasive(Point),
    /// A log did not reveal it. This window fits the clues.
    Unknown(Point),
}

impl Bomb {
    pub fn window(self) -> Point {
        let (Self::Fixed(window) | Self::Evasive(window) | Self::Unknown(window)) = self;
        window
    }
}

impl fmt::Display for Bomb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(window) => write!(f, "bomb at {window}"),
            Self::Evasive(window) => write!(f, "evasive bomb, ending at {window}"),
            Self::Unknown(window) => write!(f, "bomb unknown ({window} fits the clues)"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    /// The bot's line, if it finished one.
    pub answer: Option<String>,
    /// How long the answer took. An imported log does not say.
    pub time: Option<Duration>,
    pub stderr: String,
}

impl Turn {
    /// The point that a well-formed answer names, in the building or not.
    pub fn target(&self) -> Option<Point> {
        let Answer(target) = self.answer.as_deref()?.parse().ok()?;
        Some(target)
    }

    pub fn landing(&self, grid: Grid) -> Option<Point> {
        self.target().filter(|&target| grid.contains(target))
    }

    /// Spacing that the judge ignores is no difference.
    fn has_same_answer(&self, other: &Self) -> bool {
        self.answer == other.answer || (self.target().is_some() && self.target() == other.target())
    }

    /// To the microsecond.
    pub fn milliseconds(&self) -> Option<f64> {
        self.time.map(|time| time.as_micros() as f64 / 1000.0)
    }
}

/// Something that did not end this game, but could lose another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Warning {
    /// The bot printed more than one line on this turn.
    ExtraLine { turn: u32 },
    /// A browser allows a slow language more time than the judge does, and this turn needed it.
    OverJudgesTime { turn: u32, ms: u64, limit_ms: u64 },
    /// It answered, and left all of its input unread. Only a game that withholds the clue is checked for this.
    NeverReadInput,
    /// From a stored record. It is only ever shown, and never interpreted.
    Recorded(String),
}

/// How often a lost game ended in the same way, when it was played again from plain starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recurrence {
    pub lost: u32,
    pub tries: u32,
}

/// A game that was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: Option<String>,
    pub game: Game,
    pub bomb: Bomb,
    pub verdict: Verdict,
    /// Why the last turn gave no jump, if that is how the game was lost.
    pub no_answer: Option<NoAnswer>,
    pub warning: Option<Warning>,
    /// `None` if the operating system does not report it. A record's file does not keep it.
    pub peak_memory_mb: Option<u64>,
    /// Only for a loss that is known not to come back every time.
    pub recurrence: Option<Recurrence>,
    pub turns: Vec<Turn>,
}

impl Record {
    pub fn won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    pub fn used_too_much_memory(&self) -> bool {
        self.peak_memory_mb > Some(JUDGE_MEMORY_MB)
    }

    /// The well-formed answers, one that left the building included.
    pub fn jumps_used(&self) -> u32 {
        self.turns.iter().filter_map(Turn::target).count() as u32
    }

    /// All that the bot read.
    pub fn input(&self) -> String {
        let clues = self.turns.iter().map(|turn| format!("{}\n", turn.clue));
        format!("{}\n{}", self.game.setup(), clues.collect::<String>())
    }

    /// The same game again, with the bomb fixed where it ended.
    pub fn scenario(&self) -> Scenario {
        Scenario {
            name: self.name.clone(),
            game: self.game,
            bombs: self.bomb.window().into(),
            omission: None,
        }
    }

    /// The same game with left and right swapped, and top and bottom.
    pub(crate) fn mirrored(&self) -> Option<Scenario> {
        let (game, grid) = (self.game, self.game.grid());
        let flip = |window| Point::new(grid.width() - 1, grid.height() - 1) - window;
        let flipped = Game::new(game.episode(), grid, flip(game.start())).ok()?;
        Scenario::new(
            flipped.with_jumps(game.jumps()).ok()?,
            flip(self.bomb.window()),
        )
        .ok()
    }

    /// Whether the bot had to be stopped, for the time or the memory that it took.
    pub fn was_stopped(&self) -> bool {
        matches!(
            self.no_answer,
            Some(NoAnswer::Timeout { .. } | NoAnswer::TooMuchMemory { .. })
        )
    }

    /// How long we had to wait for a bot that was stopped, counted at the judge's limits and not by a clock.
    /// One such game takes as long as hundreds of others, so budgets count it apart.
    pub(crate) fn time_hung(&self) -> Duration {
        match self.turns.len() {
            _ if !self.was_stopped() && self.verdict != Verdict::Timeout => Duration::ZERO,
            1 => FIRST_TURN,
            _ => LATER_TURN,
        }
    }

    /// There, no bot has too much work to do, so it is stuck.
    pub(crate) fn hangs_in_small_building(&self) -> bool {
        !self.time_hung().is_zero() && self.game.grid().area() < MANY_WINDOWS
    }

    /// The index of the first turn on which the two games have different answers.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let mut pairs = self.turns.iter().zip(&other.turns);
        pairs.position(|(ours, theirs)| !ours.has_same_answer(theirs))
    }
}
