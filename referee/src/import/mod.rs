//! From a log that a person has to a record that the rules bear out.

mod console;
mod transcript;

use anyhow::{Context, Result, anyhow};
use shared::Clue;

use crate::draft::{Draft, chance};
use crate::files::{Source, visible_tests};
use crate::game::{Breach, Claim, Record, Turn, Verdict, limits, rejudge};

/// What a log says, before it is judged.
#[derive(Default)]
struct Log {
    draft: Draft,
    /// Each turn, after the line of its clue.
    turns: Vec<(usize, Turn)>,
    /// With the console's words for it.
    ending: Option<(Ending, String)>,
}

#[derive(Clone, Copy)]
enum Ending {
    Success,
    Failure,
    Timeout,
}

impl Log {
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

/// The record, and a sentence on where its size and limit came from.
pub(crate) fn import(source: &Source, options: &Draft) -> Result<(Record, String)> {
    let log = if console::recognises(&source.text) {
        console::read(source)?
    } else {
        transcript::read(source)?
    };
    let (_, first) = log.turns.first().with_context(|| {
        format!(
            "{}: the log ends before its first clue; copy the whole of it",
            source.line(source.text.lines().count().max(1))
        )
    })?;
    let mut draft = options.over(log.draft.clone());
    draft.episode.get_or_insert(first.clue.episode());
    let start = draft
        .start
        .as_ref()
        .with_context(|| format!("{} does not show the start; add --start X,Y", source.name))?;

    let origin = |option: bool, in_log: bool, otherwise: &str| match (option, in_log) {
        (true, _) => "from the options".to_owned(),
        (_, true) => "from the log".to_owned(),
        _ => otherwise.to_owned(),
    };
    let explain = |record: Record, otherwise: &str| {
        let size = origin(options.size.is_some(), log.draft.size.is_some(), otherwise);
        let jumps = origin(
            options.jumps.is_some(),
            log.draft.jumps.is_some(),
            otherwise,
        );
        let setup = record.game.setup;
        let said = format!(
            "Size {}: {size}.\nLimit of {} jumps: {jumps}.",
            setup.grid, setup.jumps
        );
        (record, said)
    };

    let mut misfit = None;
    for test in
        visible_tests(draft.episode()).filter(|_| draft.size.is_none() || draft.jumps.is_none())
    {
        let known = Draft {
            bomb: None,
            name: None,
            ..test.draft()?
        };
        let same_start = known
            .start
            .as_ref()
            .is_some_and(|known| known.value == start.value);
        if same_start && draft.size.is_none_or(|size| known.size == Some(size)) {
            match judge(source, &log, &draft.over(known)) {
                Ok(record) => return Ok(explain(record, &format!("from the built-in scenario {}, which matches", test.name))),
                Err(error) => drop(misfit.get_or_insert_with(|| {
                    anyhow!("{error:#}\nThat is with the size and limit of {}; if the log is of another game, add --size WxH and --jumps N", test.name)
                })),
            }
        }
    }
    if draft.size.is_none() {
        return Err(misfit.unwrap_or_else(|| {
            anyhow!(
                "{} does not show the building, and no test of the judge's starts at {}; add --size WxH and --jumps N",
                source.name, start.value
            )
        }));
    }
    Ok(explain(
        judge(source, &log, &draft)?,
        "a guess; --jumps N sets it",
    ))
}

fn judge(source: &Source, log: &Log, draft: &Draft) -> Result<Record> {
    let game = draft.resolve(&mut chance(0, 0))?.game;
    let turns: Vec<_> = log.turns.iter().map(|(_, turn)| turn.clone()).collect();
    let verdict =
        log.ending
            .as_ref()
            .zip(turns.last())
            .and_then(|((ending, _), last)| match ending {
                Ending::Success => Some(Verdict::Won),
                Ending::Timeout => Some(Verdict::Timeout),
                Ending::Failure if last.answer.is_none() => Some(Verdict::BadOutput),
                Ending::Failure => last.landing(game.setup.grid).map(|_| Verdict::OutOfJumps),
            });
    let played = (turns.len() as u32).min(*limits::JUMPS.end());
    let guess = if verdict == Some(Verdict::OutOfJumps) {
        played
    } else {
        played.max(game.setup.jumps)
    };
    let claim = Claim {
        game: game.with_jumps(draft.jumps.unwrap_or(guess)),
        bomb: draft.fixed_bomb(),
        verdict,
        turns,
    };
    let mut record = rejudge(&claim).map_err(|error| {
        let turn = error.downcast_ref::<Breach>().and_then(|breach| log.turns.get(breach.turn - 1));
        let place = turn.map_or(source.name.clone(), |(line, _)| source.line(*line));
        let (episode, game) = (claim.game.episode.number(), claim.game);
        anyhow!("{place}: {error}. Check that the log is of one whole game: episode {episode}, {game}, {} jumps", game.setup.jumps)
    })?;
    if let (Some((_, words)), Verdict::Timeout | Verdict::BadOutput) = (&log.ending, record.verdict)
    {
        record
            .detail
            .get_or_insert_with(|| format!("the judge said \"{words}\""));
    }
    Ok(record)
}
