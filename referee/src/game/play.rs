//! The game loop. There is no other: processes, our bot in-process and records all play here.

use std::time::Duration;

use anyhow::Result;
use shared::{Answer, Point};
use tracing::debug;

use super::{Bomb, Record, Scenario, Trail, Turn, Verdict, misprint};

/// One bot in one game, seen as lines.
pub(crate) trait Player {
    /// Sends `input`, which ends in a newline, and takes one line back. An error is a fault of
    /// the referee's, never of the bot's.
    fn ask(&mut self, input: &str) -> Result<Reply>;

    /// Something odd about the bot that did not decide the game.
    fn warning(&self) -> Option<String> {
        None
    }
}

pub(crate) struct Reply {
    pub line: Result<Vec<u8>, Silence>,
    pub time: Option<Duration>,
    pub stderr: String,
}

/// Why no whole line came.
pub(crate) struct Silence {
    pub verdict: Verdict,
    pub detail: Option<String>,
}

/// Plays `scenario` to its end, showing each turn to `watch` as it happens.
pub(crate) fn play(
    scenario: &Scenario,
    player: &mut dyn Player,
    watch: &mut dyn FnMut(&Turn) -> Result<()>,
) -> Result<Record> {
    let setup = scenario.game.setup;
    let mut trail = Trail::new(scenario.game, scenario.hiding.clone());
    let mut turns = Vec::new();
    let (verdict, detail) = loop {
        let Some(clue) = trail.evade() else {
            break (Verdict::Won, None);
        };
        let input = match turns.len() as u32 {
            0 => format!("{setup}\n{clue}\n"),
            used if used < setup.jumps => format!("{clue}\n"),
            _ => break (Verdict::OutOfJumps, None),
        };
        debug!("to the bot:   {input:?}");
        let Reply { line, time, stderr } = player.ask(&input)?;
        let answer = line.as_deref().ok().map(misprint::as_text);
        debug!("from the bot: {:?}", answer.as_deref().unwrap_or_default());
        let turn = Turn {
            clue,
            answer,
            time,
            stderr,
        };
        watch(&turn)?;
        turns.push(turn);
        match line.and_then(|line| parse(&line)) {
            Ok(target) if setup.grid.contains(target) => trail.jump(target),
            Ok(_) => break (Verdict::OutOfBounds, None),
            Err(Silence { verdict, detail }) => break (verdict, detail),
        }
    };
    debug!("verdict: {verdict}");
    let ended_at = trail.some_window().unwrap_or(trail.here);
    let bomb = scenario.fixed_bomb();
    Ok(Record {
        name: scenario.name.clone(),
        game: scenario.game,
        bomb: bomb.map_or(Bomb::Evasive(ended_at), Bomb::Fixed),
        verdict,
        detail,
        warning: player.warning(),
        turns,
    })
}

fn parse(line: &[u8]) -> Result<Point, Silence> {
    match String::from_utf8_lossy(line).parse() {
        Ok(Answer(target)) => Ok(target),
        Err(error) => Err(Silence {
            verdict: Verdict::BadOutput,
            detail: Some(misprint::diagnose(line, error)),
        }),
    }
}
