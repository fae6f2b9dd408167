use anyhow::Result;
use bot::Search;
use shared::{Answer, Setup};

use crate::game::{Player, Reply};

/// Our bot, in the referee's own process.
pub(super) struct Own(Search);

impl Own {
    pub(super) fn new(setup: Setup) -> Self {
        Self(Search::new(setup))
    }
}

impl Player for Own {
    fn ask(&mut self, input: &str) -> Result<Reply> {
        crate::stop::check()?;
        let clue = input.lines().last().unwrap_or_default().parse()?;
        Ok(Reply {
            line: Ok(Answer(self.0.jump(clue)?).to_string().into_bytes()),
            time: None,
            stderr: String::new(),
        })
    }
}
