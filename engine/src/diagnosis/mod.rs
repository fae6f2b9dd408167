//! What is wrong with a bot, from evidence over many games.
//!
//! A *review* prices the jumps of one game. A *diagnosis* is about the bot:
//!
//! ```text
//!     games         a few dozen roomy ones, and those that the bot is known to lose
//!     wrong_turn    the turn on which each failed game went wrong, judged by its jumps alone
//!     circumstance  what those turns share, and the good turns lack
//!     pattern       what the bot does in all of its games, such as ignoring the clues
//!     roles         with a trace: which variables are the bot's bounds
//!     suspect       the write or the answer that first went wrong in each game
//!     origin        the line that a wrong value came from
//!     coverage      the line that should have run, where no line wrote a wrong value
//!     vote          the line that most games agree on
//!     edit          the small changes to the source that may undo a slip
//!     repair        what an edited bot must win, for its edit to be the fix
//!     fix           what to do, where the evidence supports it
//! ```
//!
//! Nothing here plays a game. `run::inspector` plays the games that this module chooses.

mod bounds;
mod circumstance;
mod coverage;
mod edit;
mod fix;
pub(crate) mod games;
mod moment;
mod origin;
mod pattern;
mod repair;
mod roles;
mod source;
mod suspect;
mod trace;
mod vote;
mod wrong_turn;

use std::cmp::Reverse;

use shared::{Clue, Point};

use crate::game::Record;
use crate::review::{Axis, CodeFinding};
pub use circumstance::{Circumstance, Shared};
pub use edit::Edit;
pub use fix::Fix;
pub use games::Variation;
pub use moment::Untraced;
pub(crate) use pattern::may_print_before_reading;
pub use pattern::{Pattern, Repetition};
pub use repair::Repair;
pub(crate) use repair::Trial;
pub use source::{BotSource, Hints};
pub use trace::{Snapshot, Trace};
pub(crate) use wrong_turn::Sample;
pub use wrong_turn::{Slip, Symptom};

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub symptom: Symptom,
    /// How many games showed the symptom, and how many were played.
    pub games_failed: usize,
    pub games_played: usize,
    pub pattern: Option<Pattern>,
    /// What the bot did on the wrong turns, and in how many games. The most common comes first.
    pub slips: Vec<(Slip, usize)>,
    /// The axis that went wrong, if it was the same in nearly all games.
    pub axis: Option<Axis>,
    pub shared: Option<Shared>,
    /// How most of the games ended, and in how many.
    pub repetition: Option<(Repetition, usize)>,
    /// For a bot that does not halve: in how many games it jumps where earlier clues had ruled out.
    pub forgetful_games: Option<usize>,
    pub example: Example,
    /// The nearest game that goes right where the example goes wrong.
    pub twin: Option<(Variation, Example)>,
    pub code: Option<CodeVote>,
    /// Why there was no vote, though the bot's language has a tracer.
    pub untraced: Option<Untraced>,
    pub fix: Option<Fix>,
    /// What the vote found in each game that agreed with it.
    pub(crate) findings: Vec<(Record, CodeFinding)>,
}

/// One turn of one game.
#[derive(Clone, Debug)]
pub struct Example {
    pub record: Record,
    pub turn: u32,
    /// `None` for a turn that goes right.
    pub slip: Option<Slip>,
}

/// The place in the code that the games voted for.
#[derive(Clone, Debug)]
pub struct CodeVote {
    pub finding: CodeFinding,
    pub votes: usize,
    pub voters: usize,
    /// The file's name and the text of the finding's line, if the source is at hand.
    pub excerpt: Option<(String, String)>,
}

impl Example {
    /// Where the bot stood, and the clue that it got there.
    pub fn position(&self) -> Option<(Point, Clue)> {
        let step = self.record.steps().nth(self.turn as usize - 1)?;
        Some((step.knowledge.here, step.turn.clue))
    }
}

impl Diagnosis {
    /// Diagnoses the samples that show `symptom`. `None` if there are none.
    pub(crate) fn of(
        symptom: Symptom,
        samples: &[Sample],
        source: Option<&BotSource>,
    ) -> Option<Self> {
        let failed: Vec<_> = samples
            .iter()
            .filter(|it| it.symptom() == Some(symptom))
            .collect();
        if failed.is_empty() {
            return None;
        }
        let wrong_turns = || failed.iter().filter_map(|sample| sample.wrong_turn);
        let ballot = vote::vote(symptom, samples, source);
        // A trace shows where a game went wrong sooner, and more exactly, than its jumps do.
        let turns: Vec<_> = match &ballot {
            Some(ballot) => ballot.turns(),
            None => failed
                .iter()
                .copied()
                .zip(wrong_turns().map(|it| it.turn))
                .collect(),
        };
        let shared = circumstance::shared(&turns, samples);
        let slips = tally(wrong_turns().map(|it| it.slip));
        let is_typical = |sample: &Sample| {
            let own_turn = turns.iter().find(|(other, _)| std::ptr::eq(*other, sample));
            own_turn.is_some_and(|&(_, turn)| shared.iter().all(|it| it.holds(sample, turn)))
        };
        let sample = *failed.iter().min_by_key(|sample| {
            let wrong = sample.wrong_turn;
            let is_cramped = sample.record.game.grid().area() < 100;
            wrong.map(|wrong| {
                (
                    !is_typical(sample),
                    wrong.slip != slips[0].0,
                    is_cramped,
                    wrong.turn,
                )
            })
        })?;
        let wrong = sample.wrong_turn?;
        let axes = tally(wrong_turns().filter_map(|it| it.axis));
        let is_always =
            |&&(_, games): &&(Axis, usize)| games >= 6 && 10 * games >= 9 * failed.len();
        let mut diagnosis = Self {
            symptom,
            games_failed: failed.len(),
            games_played: samples.len(),
            pattern: pattern::of_all_games(symptom, samples),
            axis: axes.first().filter(is_always).map(|&(axis, _)| axis),
            slips,
            shared,
            repetition: pattern::repetition(&failed),
            forgetful_games: pattern::forgetful_games(symptom, &failed),
            example: Example {
                record: sample.record.clone(),
                turn: wrong.turn,
                slip: Some(wrong.slip),
            },
            twin: None,
            code: ballot.as_ref().map(|ballot| ballot.result(sample, source)),
            untraced: Untraced::of(&failed).filter(|_| ballot.is_none()),
            fix: None,
            findings: ballot.map_or_else(Vec::new, vote::Ballot::into_findings),
        };
        diagnosis.fix = Fix::for_diagnosis(&diagnosis, samples, source);
        Some(diagnosis)
    }

    /// Adds what an experiment has shown. That may call for another fix.
    pub(crate) fn add_pattern(
        &mut self,
        pattern: Pattern,
        samples: &[Sample],
        source: Option<&BotSource>,
    ) {
        self.pattern = Some(pattern);
        self.fix = Fix::for_diagnosis(self, samples, source);
    }

    /// Games that hang are too slow to try edits on, and a fault in the protocol has a better fix.
    /// So has a crash whose cause the runner knows.
    pub(crate) fn may_be_repaired(&self) -> bool {
        self.symptom != Symptom::Timeout
            && !self.is_about_protocol()
            && self.runners_advice().is_none()
    }

    fn runners_advice(&self) -> Option<&str> {
        self.example.record.no_answer.as_ref()?.advice()
    }

    /// Whether the bot misreads or miswrites the game's lines, so that its jumps say nothing of its search.
    pub fn is_about_protocol(&self) -> bool {
        matches!(
            self.pattern,
            Some(
                Pattern::OtherEpisode
                    | Pattern::PrintsBeforeReading(_)
                    | Pattern::NeverReads
                    | Pattern::ExtraLines
            )
        )
    }

    /// A repair was tried, where a vote is only a sign, so its line takes the place of another.
    /// The line of a crash stays, since that is no guess.
    pub(crate) fn add_repair(&mut self, repair: Repair) {
        let is_elsewhere = self.line() != Some(repair.edit.line);
        // An edit that leaves games late may only make up for the fault. That is still a lead, but
        // not for a bot that was only slow, and not if the vote has already explained that line.
        if repair.late_games > 0 && (self.symptom == Symptom::Slow || !is_elsewhere) {
            return;
        }
        if is_elsewhere && (self.symptom != Symptom::Crash || self.line().is_none()) {
            self.code = None;
            self.findings.clear();
        }
        self.fix = Some(Fix::Edit(repair));
    }

    /// The line that the vote names, or else the line of a repair.
    pub fn line(&self) -> Option<u32> {
        match (&self.code, &self.fix) {
            (Some(vote), _) => vote.finding.line,
            (None, Some(Fix::Edit(repair))) => Some(repair.edit.line),
            (None, _) => None,
        }
    }

    /// The clues after which the bot goes wrong. It is empty if that does not depend on the clue.
    pub fn clues(&self) -> &[Clue] {
        let circumstances = self.shared.iter().flat_map(|shared| &shared.circumstances);
        let mut clues = circumstances.filter_map(|it| match it {
            Circumstance::Clue(clues) => Some(&clues[..]),
            _ => None,
        });
        clues.next().unwrap_or_default()
    }
}

/// An answer may hold any number, and sums of it must not overflow.
fn within_reason(Point { x, y }: Point) -> Point {
    const LIMIT: i32 = 1 << 28;
    Point::new(x.clamp(-LIMIT, LIMIT), y.clamp(-LIMIT, LIMIT))
}

/// How often each item occurs. The most common comes first, and of equals the earliest.
fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
