//! The way in which a bot lost most often, in few enough words for a table.

use std::fmt;

use engine::diagnosis::Diagnosis;
use engine::game::{Record, Verdict, quote};
use engine::review::{CauseKind, Review};
use engine::run::suite::SuiteReport;
use serde::Serialize;

use crate::diagnosis::brief;

#[derive(Serialize)]
pub(crate) struct MainLoss {
    verdict: Verdict,
    /// How many ended with that verdict.
    games: u64,
    /// Where jumps ran out, what wasted the most of them.
    cause: Option<CauseKind>,
    /// The bot seems to be meant for the other episode.
    wrong_episode: bool,
    /// What the first of the games shows.
    example: Option<String>,
    /// The diagnosis to fix first, in a few words.
    #[serde(skip)]
    brief: Option<String>,
}

impl MainLoss {
    /// `None` if no game was lost.
    pub(crate) fn of(report: &SuiteReport) -> Option<Self> {
        let (first, games) = report.totals.main_loss()?;
        let wrong_episode = Diagnosis::likely_episode(&report.diagnoses).is_some();
        let has_cause = first.verdict == Verdict::OutOfJumps && !wrong_episode;
        let alike = (report.studied.iter()).filter(|it| has_cause && it.verdict == first.verdict);
        let causes = Vec::from_iter(alike.flat_map(|it| Review::of(it).causes));
        let wasted_by = |kind: &CauseKind| -> f64 {
            let of_kind = causes.iter().filter(|it| it.kind == *kind);
            of_kind.map(|it| it.wasted).sum()
        };
        let kinds = causes.iter().map(|it| it.kind);
        Some(Self {
            verdict: first.verdict,
            games,
            cause: kinds.max_by(|a, b| wasted_by(a).total_cmp(&wasted_by(b))),
            wrong_episode,
            example: example(first),
            brief: report.diagnoses.first().map(brief),
        })
    }
}

fn example(record: &Record) -> Option<String> {
    let last = record.turns.last()?;
    let answer = || last.answer.as_deref().map(quote);
    match record.verdict {
        Verdict::OutOfBounds => Some(format!("{} in {}", answer()?, record.game.grid())),
        Verdict::BadOutput => answer(),
        Verdict::Timeout => Some(format!("on turn {}", record.turns.len())),
        Verdict::Exited => Some(quote(last.stderr.trim_end().lines().last()?.trim())),
        _ => None,
    }
}

impl fmt::Display for MainLoss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.games, self.verdict)?;
        // What a bot printed last says more than the diagnosis alone can.
        let is_quoted = matches!(self.verdict, Verdict::Exited | Verdict::BadOutput);
        if let Some(example) = self
            .example
            .as_ref()
            .filter(|_| is_quoted || self.brief.is_none())
        {
            write!(f, ", such as {example}")?;
        }
        self.brief
            .iter()
            .try_for_each(|brief| write!(f, "; {brief}"))
    }
}
