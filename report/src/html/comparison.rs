//! A comparison: its table, a game of each bot and, for two bots, a map and both replays of a game.

use std::borrow::Cow;
use std::cmp::Reverse;

use engine::game::Record;
use engine::review::Review;
use engine::run::compare::{Change, Comparison, Duel, ResultPair, extra_jumps};
use serde::Serialize;

use super::duel_map::DuelMap;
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
    /// Their places among the replays, if the bots differ here and there was room for both.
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
        let (mut duel, pairs) = (comparison.duel.as_ref())
            .map(|duel| Changes::new(comparison, duel, commands))
            .unzip();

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
        if let (Some(duel), Some(pairs)) = (&mut duel, pairs) {
            duel.add_replays(&pairs, add);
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
    /// Also returns the games of `differences`, and then those of `examples`.
    fn new<'a>(
        comparison: &'a Comparison,
        duel: &Duel,
        commands: &[PlayCommand],
    ) -> (Self, Vec<ResultPair<'a>>) {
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
        let changes = Self {
            conclusion: compare::conclusion(duel, &bots),
            tone: compare::tone(duel),
            totals: compare::totals(duel, &bots[1]),
            examples: shown.split_off(duel.differences.len()),
            differences: shown,
            map,
            bots,
        };
        (changes, pairs)
    }

    /// The terminal's examples get their replays first. Then the kinds of difference take turns, each
    /// with its largest first, so that a common kind leaves room for the others.
    fn add_replays(&mut self, pairs: &[ResultPair], mut add: impl FnMut(&Record) -> Option<usize>) {
        let mut order = Vec::new();
        for change in Change::DIFFERENCES {
            let mut games =
                Vec::from_iter((0..pairs.len()).filter(|&game| Change::of(pairs[game]) == change));
            let is_on_map = |game| game >= self.differences.len();
            games.sort_by_key(|&game| Reverse(extra_jumps(pairs[game]).map(i64::abs)));
            order.extend(
                (0..)
                    .zip(games)
                    .map(|(rank, game)| (is_on_map(game), rank, game)),
            );
        }
        order.sort_unstable();
        let mut shown: Vec<_> = self
            .differences
            .iter_mut()
            .chain(&mut self.examples)
            .collect();
        for (_, _, game) in order {
            let [one, other] = records(pairs[game]).map(&mut add);
            shown[game].replays = one.zip(other).map(<[_; 2]>::from);
        }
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
