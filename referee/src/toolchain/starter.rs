//! A first bot, from the file `starter.ENDING` beside a language's entry.

use anyhow::Result;
use shared::Episode;

use super::language::Language;

impl Language {
    pub(crate) fn starter(&self, episode: Episode) -> Result<String> {
        let template = self.file(&format!("starter.{}", self.endings[0]))?;
        Ok(report::starter(
            &String::from_utf8_lossy(&template),
            episode,
        ))
    }
}
