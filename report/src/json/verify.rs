//! What `verify` found, in one building or in a hunt.

use engine::run::verify::{
    BombsTried, Findings, Grade, Loss, LostVariant, Overtime, Tower, VerifyReport,
};
use serde::Serialize;

use super::game::{Building, WholeGame};
use super::line;
use crate::diagnosis::Worded;
use crate::submission::WordedObjections;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    scope: Scope<'a>,
    bombs: u64,
    exhaustive: bool,
    deterministic: bool,
    complete: bool,
    worst: Option<u32>,
    mean: Option<f64>,
    #[serde(flatten)]
    objections: WordedObjections,
    diagnoses: Vec<Worded>,
    counterexample: Option<LostGame<'a>>,
    counterexamples: Vec<LostGame<'a>>,
    advice: Vec<LostGame<'a>>,
    peak_memory_mb: Option<u64>,
    over_memory_limit: Option<WholeGame<'a>>,
    seed: u64,
}

/// The keys that only one kind of report has.
#[derive(Serialize)]
#[serde(untagged)]
enum Scope<'a> {
    Building {
        #[serde(flatten)]
        building: Building,
        lost: u64,
    },
    Hunt {
        grade: &'static str,
        lost_variants: Vec<VariantGame<'a>>,
        towers: Vec<TowerShare>,
    },
}

pub fn verify(report: &VerifyReport) -> String {
    let lost_game = |loss| LostGame::new(loss, report);
    let (scope, tally, interruption, advice) = match &report.findings {
        Findings::Building(result) => {
            let survey = &result.survey;
            let (building, lost) = (survey.game.into(), survey.lost());
            (
                Scope::Building { building, lost },
                &survey.tally,
                survey.interruption,
                None,
            )
        }
        Findings::Hunt(hunt) => {
            let variants = hunt.lost_variants.iter();
            let scope = Scope::Hunt {
                grade: grade_name(hunt.grade()),
                lost_variants: variants
                    .map(|lost| VariantGame::new(lost, report))
                    .collect(),
                towers: hunt.towers.iter().map(TowerShare::from).collect(),
            };
            (scope, &hunt.tally, hunt.interruption, hunt.advice())
        }
    };
    let counterexamples = report.counterexamples();
    line(&Report {
        scope,
        bombs: tally.bombs(),
        exhaustive: matches!(&report.findings, Findings::Building(result) if result.is_exhaustive),
        deterministic: report.is_deterministic(),
        complete: interruption.is_none(),
        worst: tally.worst(),
        mean: tally.mean(),
        objections: (&report.objections).into(),
        diagnoses: report.diagnoses.iter().map(Worded::from).collect(),
        counterexample: counterexamples.first().copied().map(lost_game),
        counterexamples: counterexamples.into_iter().map(lost_game).collect(),
        advice: advice.into_iter().map(lost_game).collect(),
        peak_memory_mb: (report.game_with_most_memory.as_ref())
            .and_then(|game| game.peak_memory_mb),
        over_memory_limit: (report.game_over_memory_limit())
            .map(|game| WholeGame::new(game, None, &[])),
        seed: report.seed,
    })
}

pub(crate) fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Fault => "fault",
        Grade::AtRisk => "at-risk",
        Grade::Inconclusive => "inconclusive",
        Grade::Advice => "advice",
        Grade::Clean => "clean",
    }
}

#[derive(Serialize)]
struct VariantGame<'a> {
    #[serde(flatten)]
    game: LostGame<'a>,
    bombs_lost: u64,
    bombs_tried: u64,
    bombs_picked: &'static str,
}

impl<'a> VariantGame<'a> {
    fn new(LostVariant { loss, share, .. }: &'a LostVariant, report: &VerifyReport) -> Self {
        Self {
            game: LostGame::new(loss, report),
            bombs_lost: share.lost,
            bombs_tried: share.tried,
            bombs_picked: match share.choice {
                BombsTried::All => "all",
                BombsTried::Random => "random",
                BombsTried::Chosen => "chosen",
            },
        }
    }
}

#[derive(Serialize)]
struct TowerShare {
    #[serde(flatten)]
    building: Building,
    bombs: u64,
    won: u64,
    best: u64,
}

impl From<&Tower> for TowerShare {
    fn from(&Tower { game, won, best }: &Tower) -> Self {
        Self {
            building: game.into(),
            bombs: game.bomb_count(),
            won,
            best,
        }
    }
}

#[derive(Serialize)]
struct LostGame<'a> {
    #[serde(flatten)]
    game: WholeGame<'a>,
    kind: String,
    jumps_needed: Option<u32>,
}

impl<'a> LostGame<'a> {
    fn new(loss: &'a Loss, report: &VerifyReport) -> Self {
        Self {
            game: WholeGame::new(
                &loss.record,
                Some(&report.review(&loss.record)),
                &report.diagnoses,
            ),
            kind: loss.kind().to_string(),
            jumps_needed: match loss.overtime {
                Some(Overtime::Arrives { jumps }) => Some(jumps),
                _ => None,
            },
        }
    }
}
