//! A comparison: its table, a game of each bot and, for two bots, both replays of the games that differ most.

use std::borrow::Cow;

use engine::game::Record;
use engine::review::Review;
use engine::run::compare::{Comparison, Difference, Duel};
use serde::Serialize;

use super::page::Page;
use super::replay_budget::ReplayBudget;
use super::{Diagnoses, Replay};
use crate::PlayCommand;
use crate::shared_mistakes::{SharedMistake, shared_mistakes};
use crate::standings::Standing;
use crate::text::compare;
use crate::text::phrases::outcome;
use crate::text::printable;
use crate::text::style::Tone;

/// The data of comparison.js.
#[derive(Serialize)]
pub struct Standings {
    title: String,
    shared_mistakes: Vec<SharedMistake>,
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
    accounts: Vec<Account>,
    duel: Option<Changes>,
    replays: Vec<Replay>,
}

/// How one bot did.
#[derive(Serialize)]
struct Account {
    bot: String,
    sentences: Vec<String>,
    error: Option<String>,
    diagnoses: Diagnoses,
    example: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    text: String,
    command: String,
    /// Its place among the replays, if there was room for it.
    replay: Option<usize>,
}

#[derive(Serialize)]
struct Changes {
    bots: [String; 2],
    conclusion: String,
    tone: Tone,
    totals: Vec<String>,
    differences: Vec<Both>,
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
        let mut rows = compare::rows(&standings);
        if standings.iter().any(|row| row.fix().is_some()) {
            let fixes = standings.iter().map(|row| row.fix().unwrap_or_default());
            for (row, fix) in rows.iter_mut().zip(["to fix it"].into_iter().chain(fixes)) {
                row.push(printable(fix));
            }
        }
        let with_account = Vec::from_iter(standings.iter().filter(|row| row.has_account()));
        let mut accounts =
            Vec::from_iter(with_account.iter().map(|row| Account::new(row, commands)));
        let mut duel = (comparison.duel.as_ref()).map(|it| Changes::new(comparison, it, commands));

        let mut budget = ReplayBudget::beside(&(&accounts, &duel, &standings, &rows), false);
        for (account, row) in accounts.iter_mut().zip(&with_account) {
            account.diagnoses = Diagnoses::new(row.unworded_diagnoses);
            budget.fit(&mut account.diagnoses);
        }
        let mut add = |record: &Record| budget.add(record, || Cow::Owned(Review::of(record)));
        let shown = accounts.iter_mut().flat_map(|account| &mut account.example);
        for (example, record) in shown.zip(standings.iter().flat_map(|row| row.example)) {
            example.replay = add(record);
        }
        let shown = duel.iter_mut().flat_map(|it| &mut it.differences);
        for (both, difference) in shown.zip(comparison.duel.iter().flat_map(|it| &it.differences)) {
            let [one, other] = difference.games.each_ref().map(|it| add(&it.record));
            both.replays = one.zip(other).map(<[_; 2]>::from);
        }
        Self {
            title: title.to_owned(),
            shared_mistakes: shared_mistakes(&standings),
            columns: rows.remove(0),
            rows,
            accounts,
            duel,
            replays: budget.replays,
        }
    }

    pub fn page(&self) -> String {
        Page::Standings(self).html()
    }
}

impl Account {
    fn new(row: &Standing, commands: &[PlayCommand]) -> Self {
        let bot = compare::name(row.bot);
        let sentences = [
            Some(compare::score(row)),
            row.objections.sentences(&bot).map(|(text, _)| text),
            row.varies.then(|| compare::varies(&bot)),
        ];
        Self {
            bot,
            sentences: sentences.into_iter().flatten().collect(),
            error: row.error.map(printable),
            example: row.example.map(|record| Example {
                text: compare::example(record),
                command: commands[row.place].of(record),
                replay: None,
            }),
            diagnoses: Diagnoses::default(),
        }
    }
}

impl Changes {
    fn new(comparison: &Comparison, duel: &Duel, commands: &[PlayCommand]) -> Self {
        let bots = [0, 1].map(|bot| compare::name(&comparison.bots[bot].name));
        let differences = duel.differences.iter();
        Self {
            conclusion: compare::conclusion(duel, &bots),
            tone: compare::tone(duel),
            totals: compare::totals(duel, &bots[1]),
            differences: differences.map(|it| Both::new(it, commands)).collect(),
            bots,
        }
    }
}

impl Both {
    fn new(difference: &Difference, commands: &[PlayCommand]) -> Self {
        let records = difference.games.each_ref().map(|game| &game.record);
        let (change, turn) = (compare::word(difference.change), difference.parts_on_turn);
        Self {
            title: format!("{change}: {}", compare::title(records[0])),
            parting: turn.map(|turn| compare::parting(records, turn)),
            turn: turn.unwrap_or(1),
            outcomes: records.map(|record| format!("{}, {}", outcome(record), record.bomb)),
            commands: [0, 1].map(|bot| commands[bot].of(records[bot])),
            replays: None,
        }
    }
}
