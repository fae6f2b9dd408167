//! Why a game was lost, in words.

use shared::Point;

use super::mistake::describe;
use super::{Bomb, Mistake, Record, Verdict};

/// The cause of a loss, and the turn to look at.
pub(crate) struct Explanation {
    pub turn: u32,
    /// Sentences, a line each.
    pub text: String,
}

impl Record {
    /// `None` for a game that was won.
    pub(crate) fn explain(&self) -> Option<Explanation> {
        let last = self.turns.last();
        let answered = match last.and_then(|turn| turn.answer.as_deref()) {
            Some(answer) => format!("The bot answered {}: ", quote(answer)),
            None => "No answer: ".to_owned(),
        };
        let text = match self.verdict {
            Verdict::Won => return None,
            Verdict::OutOfJumps => return Some(self.out_of_jumps()),
            Verdict::OutOfBounds => answered + &self.out_of_bounds(last?.target()?),
            Verdict::BadOutput | Verdict::Timeout | Verdict::Exited => {
                format!(
                    "{answered}{}.",
                    self.detail
                        .as_deref()
                        .unwrap_or("the cause was not recorded")
                )
            }
            Verdict::Unfinished => format!(
                "The log does not show how the game ended.\nStill possible: {}.",
                describe(&self.left_possible())
            ),
        };
        let turn = self.turns.len() as u32;
        Some(Explanation { turn, text })
    }

    fn out_of_bounds(&self, Point { x, y }: Point) -> String {
        let grid = self.game.setup.grid;
        let (right, bottom) = (grid.width() - 1, grid.height() - 1);
        let hint = if grid.contains(Point::new(y, x)) {
            "\nX and Y look swapped, or W and H: the other way round, it is inside."
        } else if x == grid.width() || y == grid.height() {
            "\nThat is one past the last window: they count from 0."
        } else {
            ""
        };
        format!("outside the building, where X is 0..{right} and Y is 0..{bottom}.{hint}")
    }

    fn out_of_jumps(&self) -> Explanation {
        let mut lines = vec![match self.bomb {
            Bomb::Unknown(_) => format!(
                "The bomb was not revealed. Still possible: {}.",
                describe(&self.left_possible())
            ),
            known => format!("The bomb was at {}.", known.window()),
        }];
        let (allowed, fewest) = (self.game.setup.jumps, self.game.fewest_jumps());
        if allowed < fewest {
            lines.push(format!(
                "No bot wins every bomb here in {allowed} jumps: that takes at least {fewest}."
            ));
        }
        let mut mistakes = Vec::from_iter(Mistake::first(self));
        mistakes.extend(Mistake::first_idle(self));
        mistakes.dedup_by_key(|mistake| mistake.turn);
        let turn = mistakes.first().map_or(allowed, |mistake| mistake.turn);
        lines.extend(mistakes.into_iter().map(|mistake| mistake.text));
        let text = lines.join("\n");
        Explanation { turn, text }
    }
}

/// A bot's line in quotes, with control characters escaped, and cut to fit in a sentence.
pub(crate) fn quote(line: &str) -> String {
    const SHOWN: usize = 60;
    let mut quoted = String::from('"');
    for character in line.chars().take(SHOWN) {
        match character {
            '\\' | '\'' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted
        + if line.chars().nth(SHOWN).is_some() {
            "\"..."
        } else {
            "\""
        }
}
