//! What `verify` found, in one building or in a hunt.

use engine::run::verify::{Findings, Grade, Loss, Overtime, TestResult, Tower, VerifyReport};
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
        pass_chance: Option<f64>,
        lost_variants: Vec<LostTest<'a>>,
        towers: Vec<TowerShare>,
    },
}

pub fn verify(report: &VerifyReport) -> String {
    let lost_game = |loss| LostGame::new(loss, report);
    let (scope, tally, advice) = match &report.findings {
        Findings::Building(result) => {
            let survey = &result.survey;
            let (building, lost) = (survey.game.into(), survey.lost());
            (Scope::Building { building, lost }, &survey.tally, None)
        }
        Findings::Hunt(hunt) => {
            let tests = hunt.lost_tests().into_iter();
            let scope = Scope::Hunt {
                grade: grade_name(hunt.grade()),
                pass_chance: hunt.pass_chance().filter(|_| hunt.interruption.is_none()),
                lost_variants: tests.map(|test| LostTest::new(test, report)).collect(),
                towers: hunt.towers.iter().map(TowerShare::from).collect(),
            };
            (scope, &hunt.tally, hunt.advice())
        }
    };
    let counterexamples = report.counterexamples();
    line(&Report {
        scope,
        bombs: tally.bombs(),
        exhaustive: matches!(&report.findings, Findings::Building(result) if result.is_exhaustive),
        deterministic: report.is_deterministic(),
        complete: report.is_complete(),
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
struct LostTest<'a> {
    #[serde(flatten)]
    game: LostGame<'a>,
    bombs_lost: u64,
    bombs_tried: u64,
    bombs_picked: &'static str,
}

impl<'a> LostTest<'a> {
    fn new(test: &'a TestResult, report: &VerifyReport) -> Self {
        Self {
            game: LostGame::new(&test.losses[0], report),
            bombs_lost: test.lost,
            bombs_tried: test.tried,
            bombs_picked: if test.tried == 1 { "chosen" } else { "random" },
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
