//! One game, by the rules. Nothing here knows of processes, files or the terminal.

mod explain;
pub(crate) mod limits;
mod misprint;
mod mistake;
mod play;
mod record;
mod rejudge;
mod scenario;
mod trail;

pub(crate) use explain::quote;
pub(crate) use misprint::as_text;
use mistake::Mistake;
pub(crate) use play::{Player, Reply, Silence, play};
pub(crate) use record::{Bomb, Record, Turn, Verdict};
pub(crate) use rejudge::{Breach, Claim, rejudge};
pub(crate) use scenario::{Game, Scenario};
pub(crate) use trail::{Step, Trail};
