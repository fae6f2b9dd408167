//! What `verify` found, in one building or in a hunt.

use engine::game::Record;
use engine::review::Review;
use engine::run::verify::{
    BombsTried, BuildingResult, Grade, Hunt, Loss, LostVariant, Overtime, Tally, Tower,
};
use serde::Serialize;

use super::game::{Building, WholeGame};
use super::line;

/// Reviews a lost game. The counterexamples are asked for first.
type Reviewer<'a> = &'a mut dyn FnMut(&Record) -> Review;

pub fn building(result: &BuildingResult, seed: u64, review: Reviewer) -> String {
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
        deterministic: survey.inconsistency.is_none(),
        complete: survey.interruption.is_none(),
        ..Findings::new(
            &survey.tally,
            result.counterexamples.iter().collect(),
            review,
        )
    };
    line(&OneBuilding {
        building: survey.game.into(),
        findings,
        lost: survey.lost(),
        seed,
    })
}

pub fn hunt(hunt: &Hunt, seed: u64, review: Reviewer) -> String {
    #[derive(Serialize)]
    struct ManyBuildings<'a> {
        grade: &'static str,
        #[serde(flatten)]
        findings: Findings<'a>,
        lost_variants: Vec<VariantGame<'a>>,
        towers: Vec<TowerShare>,
        seed: u64,
    }
    let findings = Findings::new(&hunt.tally, hunt.counterexamples(), review);
    line(&ManyBuildings {
        grade: grade_name(hunt.grade()),
        findings: Findings {
            deterministic: hunt.inconsistency.is_none(),
            complete: hunt.interruption.is_none(),
            advice: hunt
                .advice()
                .into_iter()
                .map(|loss| LostGame::new(loss, review))
                .collect(),
            ..findings
        },
        lost_variants: hunt
            .lost_variants
            .iter()
            .map(|lost| VariantGame::new(lost, review))
            .collect(),
        towers: hunt.towers.iter().map(TowerShare::from).collect(),
        seed,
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

#[derive(Default, Serialize)]
struct Findings<'a> {
    bombs: u64,
    exhaustive: bool,
    deterministic: bool,
    complete: bool,
    worst: Option<u32>,
    mean: Option<f64>,
    counterexample: Option<LostGame<'a>>,
    counterexamples: Vec<LostGame<'a>>,
    advice: Vec<LostGame<'a>>,
}

impl<'a> Findings<'a> {
    fn new(tally: &Tally, counterexamples: Vec<&'a Loss>, review: Reviewer) -> Self {
        Self {
            bombs: tally.bombs(),
            worst: tally.worst(),
            mean: tally.mean(),
            counterexample: counterexamples
                .first()
                .map(|loss| LostGame::new(loss, review)),
            counterexamples: counterexamples
                .into_iter()
                .map(|loss| LostGame::new(loss, review))
                .collect(),
            ..Self::default()
        }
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
    fn new(LostVariant { loss, share, .. }: &'a LostVariant, review: Reviewer) -> Self {
        Self {
            game: LostGame::new(loss, review),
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
    fn new(loss: &'a Loss, review: Reviewer) -> Self {
        Self {
            game: WholeGame::new(&loss.record, Some(&review(&loss.record))),
            kind: loss.kind().to_string(),
            jumps_needed: match loss.overtime {
                Some(Overtime::Arrives { jumps }) => Some(jumps),
                _ => None,
            },
        }
    }
}
