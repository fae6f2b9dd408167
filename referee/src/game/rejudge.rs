//! Judging a game again from its turns, so that no file is taken at its word.

use anyhow::Result;
use shared::Point;

use super::mistake::describe;
use super::{Bomb, Game, Player, Record, Reply, Scenario, Silence, Trail, Turn, Verdict, play};

/// What a record or a log says happened.
pub(crate) struct Claim {
    pub game: Game,
    /// `None` when it was not revealed.
    pub bomb: Option<Point>,
    /// `None` leaves the verdict to the rules.
    pub verdict: Option<Verdict>,
    pub turns: Vec<Turn>,
}

/// Where a claim breaks the rules.
#[derive(Debug, thiserror::Error)]
#[error("turn {turn}: {reason}")]
pub(crate) struct Breach {
    /// Counted from 1.
    pub turn: usize,
    pub reason: String,
}

/// Plays the claimed answers through the game loop. Fails with a [`Breach`] unless that gives
/// the claimed clues and verdict.
pub(crate) fn rejudge(claim: &Claim) -> Result<Record> {
    let bomb = match claim.bomb {
        Some(bomb) => Bomb::Fixed(bomb),
        None => deduce_bomb(claim)?,
    };
    let mut player = Recorded {
        turns: claim.turns.iter(),
        verdict: claim.verdict,
    };
    let scenario = Scenario::new(claim.game, bomb.window());
    let mut record = play(&scenario, &mut player, &mut |_| Ok(()))?;
    record.turns.truncate(claim.turns.len());
    record.bomb = bomb;
    if claim.verdict != Some(Verdict::OutOfJumps) && record.undecided_jump().is_some() {
        record.verdict = Verdict::Unfinished;
    }
    compare(claim, &record)?;
    Ok(record)
}

fn compare(claim: &Claim, record: &Record) -> Result<(), Breach> {
    let breach = |turn, reason| Err(Breach { turn, reason });
    for (turn, (claimed, true_turn)) in (1..).zip(claim.turns.iter().zip(&record.turns)) {
        let (said, rule, bomb) = (claimed.clue, true_turn.clue, record.bomb.window());
        if said != rule {
            let reason =
                format!("the clue is {said}, but with the bomb at {bomb} the rules give {rule}");
            return breach(turn, reason);
        }
    }
    let (last, verdict) = (record.turns.len(), record.verdict);
    if claim.turns.len() > last {
        let reason = format!("the game had ended on turn {last}, as {verdict}");
        return breach(last + 1, reason);
    }
    match claim.verdict {
        Some(said) if said != verdict && verdict == Verdict::Unfinished => breach(
            last.max(1),
            format!("the verdict is {said}, but the turns stop before the game ends"),
        ),
        Some(said) if said != verdict => breach(
            last.max(1),
            format!("the verdict is {said}, but the rules give {verdict}"),
        ),
        _ => Ok(()),
    }
}

/// A window that fits every clue, and is not the last one tried unless the game was won.
fn deduce_bomb(claim: &Claim) -> Result<Bomb, Breach> {
    let mut trail = Trail::new(claim.game, claim.game.bombs());
    // Turns past the limit are refused anyway, and a log could hold a million.
    for (turn, claimed) in (1..=claim.game.setup.jumps as usize).zip(&claim.turns) {
        let before = trail.possible.clone();
        trail.hear(claimed.clue);
        if trail.possible.is_empty() || claimed.clue.episode() != claim.game.episode {
            let (clue, here, before) = (claimed.clue, trail.here, describe(&before));
            let reason = format!("no window fits {clue} at {here}; what came before left {before}");
            return Err(Breach { turn, reason });
        }
        match claimed.landing(claim.game.setup.grid) {
            Some(landing) => trail.jump(landing),
            None => break,
        }
    }
    let (landed, count) = (trail.possible.contains(trail.here), trail.possible.count());
    if landed && claim.verdict == Some(Verdict::Won) {
        return Ok(Bomb::Fixed(trail.here));
    }
    trail.possible = trail.possible.without(trail.here);
    let window = trail.some_window().unwrap_or(trail.here);
    Ok(if count == 1 {
        Bomb::Fixed(window)
    } else {
        Bomb::Unknown(window)
    })
}

/// Gives the claimed answers, whatever it is asked.
struct Recorded<'a> {
    turns: std::slice::Iter<'a, Turn>,
    verdict: Option<Verdict>,
}

impl Player for Recorded<'_> {
    fn ask(&mut self, _input: &str) -> Result<Reply> {
        use Verdict::{BadOutput, Exited, Timeout, Unfinished};
        let turn = self.turns.next();
        let verdict = match (turn, self.verdict) {
            (Some(_), Some(silent @ (BadOutput | Exited | Timeout))) => silent,
            _ => Unfinished,
        };
        let line = turn.and_then(|turn| turn.answer.clone().map(String::into_bytes));
        Ok(Reply {
            line: line.ok_or(Silence {
                verdict,
                detail: None,
            }),
            time: turn.and_then(|turn| turn.time),
            stderr: turn.map(|turn| turn.stderr.clone()).unwrap_or_default(),
        })
    }
}
