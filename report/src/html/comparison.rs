//! A comparison: its table and, for two bots, a map and both replays of a game.

use std::borrow::Cow;

use engine::game::Record;
use engine::review::Review;
use engine::run::compare::{Change, Comparison, Duel, ResultPair};
use serde::Serialize;

use super::duel_map::DuelMap;
use super::findings::Tone;
use super::page::Page;
use super::replay_budget::ReplayBudget;
use super::{Diagnoses, Replay};
use crate::PlayCommand;
use crate::text::compare;
use crate::text::phrases::outcome;
use crate::text::printable;

/// The data of comparison.js.
#[derive(Serialize)]
pub struct Standings {
    title: String,
    columns: [&'static str; 7],
    rows: Vec<[String; 7]>,
    /// Each bot that has any, by its name.
    diagnoses: Vec<(String, Diagnoses)>,
    remarks: Vec<Remark>,
    duel: Option<Changes>,
    replays: Vec<Replay>,
}

#[derive(Serialize)]
struct Remark {
    text: String,
    /// What a tool printed.
    output: Option<String>,
}

#[derive(Serialize)]
struct Changes {
    bots: [String; 2],
    conclusion: String,
    tone: Tone,
    totals: Vec<String>,
    differences: Vec<Both>,
    map: Option<DuelMap>,
    /// One for each cell of the map.
    examples: Vec<Both>,
}

/// One game, with each bot.
#[derive(Serialize)]
struct Both {
    title: String,
    parting: Option<String>,
    turn: usize,
    outcomes: [String; 2],
    commands: [String; 2],
    /// Their places among the replays, if there was room for both.
    replays: Option<[usize; 2]>,
}

impl Standings {
    pub fn new(title: &str, comparison: &Comparison, commands: &[PlayCommand]) -> Self {
        let standings = compare::standings(comparison);
        let remarks = standings.iter().flat_map(|row| {
            let bot = compare::name(row.bot);
            let failure = row.error.map(|error| Remark {
                text: format!("{bot} could not start"),
                output: Some(printable(error)),
            });
            let luck = row.varies.then(|| compare::varies(&bot));
            let others = compare::cannot_be_submitted(row).into_iter().chain(luck);
            failure
                .into_iter()
                .chain(others.map(|text| Remark { text, output: None }))
        });
        let (duel, replays) = (comparison.duel.as_ref())
            .map(|duel| Changes::new(comparison, duel, commands))
            .unzip();
        Self {
            title: title.to_owned(),
            columns: compare::COLUMNS,
            rows: standings.iter().map(compare::cells).collect(),
            remarks: remarks.collect(),
            diagnoses: (standings.into_iter())
                .filter(|row| !row.diagnoses.is_empty())
                .map(|row| (compare::name(row.bot), Diagnoses::of_worded(row.diagnoses)))
                .collect(),
            duel,
            replays: replays.unwrap_or_default(),
        }
    }

    pub fn page(&self) -> String {
        Page::Standings(self).html()
    }
}

impl Changes {
    fn new(comparison: &Comparison, duel: &Duel, commands: &[PlayCommand]) -> (Self, Vec<Replay>) {
        let bots = [0, 1].map(|bot| compare::name(&comparison.bots[bot].name));
        let [first, second] = [0, 1].map(|bot| {
            comparison.bots[bot]
                .results
                .iter()
                .flat_map(|results| &results.games)
        });
        let games: Vec<_> = first.zip(second).collect();
        let (map, examples) = DuelMap::new(games.iter().copied()).unzip();
        let mut pairs: Vec<_> = duel
            .differences
            .iter()
            .map(|difference| games[difference.index])
            .collect();
        pairs.extend(examples.into_iter().flatten());

        let mut shown: Vec<_> = pairs
            .iter()
            .map(|&pair| Both::new(pair, commands))
            .collect();
        let mut budget = ReplayBudget::beside(&(&map, &shown), false);
        // The terminal's examples get their replays first, and then the gravest changes.
        let mut order: Vec<_> = (0..pairs.len()).collect();
        order[duel.differences.len()..].sort_by_key(|&index| Change::of(pairs[index]));
        for index in order {
            let [one, other] = records(pairs[index])
                .map(|record| budget.add(record, || Cow::Owned(Review::of(record))));
            shown[index].replays = one.zip(other).map(<[_; 2]>::from);
        }
        let changes = Self {
            conclusion: compare::conclusion(duel, &bots),
            tone: if duel.regressions() == 0 {
                Tone::Good
            } else {
                Tone::Bad
            },
            totals: compare::totals(duel, &bots[1]),
            examples: shown.split_off(duel.differences.len()),
            differences: shown,
            map,
            bots,
        };
        (changes, budget.replays)
    }
}

fn records<'a>((first, second): ResultPair<'a>) -> [&'a Record; 2] {
    [first, second].map(|game| {
        game.record
            .as_deref()
            .expect("the games of a duel are kept")
    })
}

impl Both {
    fn new(pair: ResultPair, commands: &[PlayCommand]) -> Self {
        let records = records(pair);
        let turn = records[0]
            .first_difference(records[1])
            .map(|index| index + 1);
        Self {
            title: format!(
                "{}: {}",
                compare::word(Change::of(pair)),
                compare::title(records[0])
            ),
            parting: turn.map(|turn| compare::parting(records, turn)),
            turn: turn.unwrap_or(1),
            outcomes: records.map(|record| format!("{}, {}", outcome(record), record.bomb)),
            commands: [0, 1].map(|bot| commands[bot].of(records[bot])),
            replays: None,
        }
    }
}
