//! Playing a suite's games, in order.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Suite, Totals};
use crate::game::Record;
use crate::run::session::Session;
use crate::run::{Host, Inconsistency, Interruption, Pending, Played, RunError, Unit};

pub struct SuiteRun<'a> {
    suite: &'a Suite,
    session: Session<'a>,
    /// The indexes of the games that the runner has not been asked for, and of those that it has.
    unasked: VecDeque<Range<u64>>,
    asked: VecDeque<(u64, Pending<'a, Played>)>,
    /// Wins that only a shortcut vouches for are kept apart, in case it has to be dropped.
    sure: Totals,
    provisional: Totals,
    provisional_indexes: Vec<Range<u64>>,
}

pub struct SuiteGame<'a> {
    /// If a shortcut is dropped, the provisional games come again, and replace their first results.
    pub index: u64,
    /// `None` for a generated game.
    pub file_name: Option<&'a str>,
    pub record: Record,
    pub is_provisional: bool,
}

impl<'a> SuiteRun<'a> {
    pub fn new(suite: &'a Suite, host: Host<'a>) -> Self {
        Self {
            suite,
            session: Session::new(host),
            unasked: VecDeque::from_iter(Some(0..suite.game_count())),
            asked: VecDeque::new(),
            sure: Totals::default(),
            provisional: Totals::default(),
            provisional_indexes: Vec::new(),
        }
    }

    /// `None` when all games are played, or the run is cancelled.
    pub async fn next_game(&mut self) -> Result<Option<SuiteGame<'a>>, RunError> {
        self.ask_ahead()?;
        let Some((index, pending)) = self.asked.pop_front() else {
            return Ok(None);
        };
        let Played { record, shortcut } = match self.receive(pending).await {
            Err(RunError::Interrupted(Interruption::Cancelled)) => return Ok(None),
            Err(RunError::ShortcutDropped(plain)) => {
                self.forget_provisional_games(index);
                Played::plain(*plain)
            }
            played => played?,
        };
        let file_name = self.suite.file_name(index);
        if shortcut.is_some() {
            self.provisional.add(&record, file_name);
            match self.provisional_indexes.last_mut() {
                Some(last) if last.end == index => last.end += 1,
                _ => self.provisional_indexes.push(index..index + 1),
            }
        } else {
            self.sure.add(&record, file_name);
        }
        if file_name.is_none() {
            let done = self.sure.games() + self.provisional.games();
            self.session
                .show_progress(done, self.suite.game_count(), Unit::Games);
        }
        Ok(Some(SuiteGame {
            index,
            file_name,
            record,
            is_provisional: shortcut.is_some(),
        }))
    }

    pub fn finish(mut self) -> (Totals, Option<Inconsistency>) {
        self.sure.merge(self.provisional);
        (self.sure, self.session.inconsistency)
    }

    fn ask_ahead(&mut self) -> Result<(), RunError> {
        while self.asked.len() < self.session.queue_length()
            && let Some(index) = self.unasked.iter_mut().find_map(Iterator::next)
        {
            let scenario = self.suite.scenario(index)?;
            // A named game's line is printed at once, so it must never be taken back.
            let pending = match self.suite.file_name(index) {
                Some(_) => self.session.play_plain(scenario),
                None => self.session.play(scenario, None),
            };
            self.asked.push_back((index, pending));
            while self.unasked.front().is_some_and(Range::is_empty) {
                self.unasked.pop_front();
            }
        }
        Ok(())
    }

    /// Every loss is counted and may be kept, so each that a shortcut gave is checked.
    async fn receive(&mut self, pending: Pending<'a, Played>) -> Result<Played, RunError> {
        match pending.await? {
            played if played.record.won() || played.shortcut.is_none() => {
                self.session.spot_check(played).await
            }
            played => self.session.check(played).await,
        }
    }

    fn forget_provisional_games(&mut self, last_index: u64) {
        self.provisional = Totals::default();
        self.asked.clear();
        self.unasked = std::mem::take(&mut self.provisional_indexes).into();
        self.unasked
            .push_back(last_index + 1..self.suite.game_count());
    }
}
