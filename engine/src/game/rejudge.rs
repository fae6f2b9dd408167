//! Judging a game again from its turns, so that no file is taken at its word.

use shared::{Clue, Point, Region};

use super::{
    Bomb, Game, GameState, Knowledge, NoAnswer, Record, Reply, Scenario, Turn, Verdict,
    describe_region, middle_window,
};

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
#[error("turn {turn}: {rule}")]
pub struct RuleViolation {
    /// Counted from 1.
    pub(crate) turn: usize,
    rule: BrokenRule,
}

#[derive(Debug, thiserror::Error)]
enum BrokenRule {
    #[error("the clue is {claimed}, but with the bomb at {bomb} the rules give {actual}")]
    WrongClue {
        claimed: Clue,
        actual: Clue,
        bomb: Point,
    },
    #[error(
        "no window fits {clue} at {here}; what came before left {}",
        describe_region(before)
    )]
    ImpossibleClue {
        clue: Clue,
        here: Point,
        before: Region,
    },
    #[error("the game had ended on turn {last}, as {verdict}")]
    TurnAfterTheEnd { last: usize, verdict: Verdict },
    #[error("the verdict is {0}, but the turns stop before the game ends")]
    TurnsMissing(Verdict),
    #[error("the verdict is {claimed}, but the rules give {actual}")]
    WrongVerdict { claimed: Verdict, actual: Verdict },
}

/// Plays the claimed answers. Fails unless that gives the claimed clues and verdict.
pub(crate) fn rejudge(claim: &Claim) -> Result<Record, RuleViolation> {
    let bomb = match claim.bomb {
        Some(bomb) => Bomb::Fixed(bomb),
        None => deduce_bomb(claim)?,
    };
    let mut state = GameState::new(Scenario {
        name: None,
        game: claim.game,
        bombs: bomb.window().into(),
        omission: None,
    });
    for turn in claim.turns.iter().take(claim.game.jumps() as usize) {
        state.receive(claimed_reply(turn, claim.verdict));
    }
    let mut record = Record {
        bomb,
        ..state.into_record()
    };
    if claim.verdict != Some(Verdict::OutOfJumps) && record.undecided_jump().is_some() {
        record.verdict = Verdict::Unfinished;
    }
    compare(claim, &record)?;
    Ok(record)
}

fn claimed_reply(turn: &Turn, claimed: Option<Verdict>) -> Reply {
    let verdict = match claimed {
        Some(verdict @ (Verdict::BadOutput | Verdict::Exited | Verdict::Timeout)) => verdict,
        _ => Verdict::Unfinished,
    };
    let line = turn.answer.clone().map(String::into_bytes);
    Reply {
        line: line.ok_or(NoAnswer::Recorded {
            verdict,
            detail: None,
        }),
        time: turn.time,
        stderr: turn.stderr.clone(),
    }
}

fn compare(claim: &Claim, record: &Record) -> Result<(), RuleViolation> {
    let broken = |turn, rule| Err(RuleViolation { turn, rule });
    for (turn, (claimed, actual)) in (1..).zip(claim.turns.iter().zip(&record.turns)) {
        let (claimed, actual, bomb) = (claimed.clue, actual.clue, record.bomb.window());
        if claimed != actual {
            return broken(
                turn,
                BrokenRule::WrongClue {
                    claimed,
                    actual,
                    bomb,
                },
            );
        }
    }
    let (last, verdict) = (record.turns.len(), record.verdict);
    if claim.turns.len() > last {
        return broken(last + 1, BrokenRule::TurnAfterTheEnd { last, verdict });
    }
    let rule = match (claim.verdict.filter(|&claimed| claimed != verdict), verdict) {
        (None, _) => return Ok(()),
        (Some(claimed), Verdict::Unfinished) => BrokenRule::TurnsMissing(claimed),
        (Some(claimed), actual) => BrokenRule::WrongVerdict { claimed, actual },
    };
    broken(last.max(1), rule)
}

/// A window that fits every clue, and is not the last one tried unless the game was won.
fn deduce_bomb(claim: &Claim) -> Result<Bomb, RuleViolation> {
    let mut knowledge = Knowledge::new(claim.game, claim.game.bombs());
    // Turns past the limit are refused anyway, and a log could hold a million.
    for (turn, claimed) in (1..=claim.game.jumps() as usize).zip(&claim.turns) {
        let before = knowledge.possible.clone();
        knowledge.apply_clue(claimed.clue);
        if knowledge.possible.is_empty() || claimed.clue.episode() != claim.game.episode() {
            let (clue, here) = (claimed.clue, knowledge.here);
            let rule = BrokenRule::ImpossibleClue { clue, here, before };
            return Err(RuleViolation { turn, rule });
        }
        match claimed.landing(claim.game.grid()) {
            Some(landing) => knowledge.jump(landing),
            None => break,
        }
    }
    let (landed, count) = (
        knowledge.possible.contains(knowledge.here),
        knowledge.possible.count(),
    );
    if landed && claim.verdict == Some(Verdict::Won) {
        return Ok(Bomb::Fixed(knowledge.here));
    }
    knowledge.possible = knowledge.possible.without(knowledge.here);
    let window = middle_window(&knowledge.possible).unwrap_or(knowledge.here);
    Ok(if count == 1 {
        Bomb::Fixed(window)
    } else {
        Bomb::Unknown(window)
    })
}
