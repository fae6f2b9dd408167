//! What `verify` found, in one building or in a hunt.

use engine::run::verify::{BuildingResult, Hunt, Loss, Overtime, Tally};
use serde::Serialize;

use super::game::{Building, WholeGame};
use super::line;

pub fn building(result: &BuildingResult, seed: u64) -> String {
    #[derive(Serialize)]
    struct OneBuilding<'a> {
        #[serde(flatten)]
        building: Building,
        #[serde(flatten)]
        findings: Findings<'a>,
        lost: u64,
        seed: u64,
    }
    let survey = &result.survey;
    let findings = Findings {
        exhaustive: survey.is_exhaustive(),
        ..Findings::new(
            &survey.tally,
            survey.inconsistency.is_none(),
            &result.counterexamples,
        )
    };
    line(&OneBuilding {
        building: survey.game.into(),
        findings,
        lost: survey.lost(),
        seed,
    })
}

pub fn hunt(hunt: &Hunt, seed: u64) -> String {
    #[derive(Serialize)]
    struct ManyBuildings<'a> {
        #[serde(flatten)]
        findings: Findings<'a>,
        lost_variants: Vec<LostGame<'a>>,
        seed: u64,
    }
    line(&ManyBuildings {
        findings: Findings::new(
            &hunt.tally,
            hunt.inconsistency.is_none(),
            &hunt.counterexamples,
        ),
        lost_variants: hunt
            .lost_variants
            .iter()
            .map(|lost| (&lost.loss).into())
            .collect(),
        seed,
    })
}

#[derive(Serialize)]
struct Findings<'a> {
    bombs: u64,
    exhaustive: bool,
    deterministic: bool,
    worst: Option<u32>,
    mean: Option<f64>,
    counterexample: Option<LostGame<'a>>,
    counterexamples: Vec<LostGame<'a>>,
}

impl<'a> Findings<'a> {
    fn new(tally: &Tally, deterministic: bool, counterexamples: &'a [Loss]) -> Self {
        Self {
            bombs: tally.bombs(),
            exhaustive: false,
            deterministic,
            worst: tally.worst(),
            mean: tally.mean(),
            counterexample: counterexamples.first().map(LostGame::from),
            counterexamples: counterexamples.iter().map(LostGame::from).collect(),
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

impl<'a> From<&'a Loss> for LostGame<'a> {
    fn from(loss: &'a Loss) -> Self {
        Self {
            game: (&loss.record).into(),
            kind: loss.kind().to_string(),
            jumps_needed: match loss.overtime {
                Some(Overtime::Arrives { jumps }) => Some(jumps),
                _ => None,
            },
        }
    }
}
