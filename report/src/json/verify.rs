//! What `verify` found, in one building or in a hunt.

use engine::review::Review;
use engine::run::verify::{Findings, Hunt, Loss, Overtime, TestResult, Tower, VerifyReport};
use serde_json::{Value, json};

use super::game::{about_bot, building, whole_game};
use super::merged;

pub fn verify(report: &VerifyReport) -> String {
    let (scope, tally, advice) = match &report.findings {
        Findings::Building(result) => {
            let (survey, lost) = (&result.survey, json!({ "lost": result.survey.lost() }));
            (merged([building(survey.game), lost]), &survey.tally, None)
        }
        Findings::Hunt(hunt) => (of_hunt(hunt, report), &hunt.tally, hunt.advice()),
    };
    let lost_game = |loss| lost_game(loss, report);
    let counterexamples = Vec::from_iter(report.counterexamples().into_iter().map(lost_game));
    let coverage = json!({
        "bombs": tally.bombs(),
        "exhaustive": matches!(&report.findings, Findings::Building(it) if it.is_exhaustive),
        "deterministic": report.is_deterministic(),
        "complete": report.is_complete(),
        "worst": tally.worst(),
        "mean": tally.mean(),
    });
    let games = json!({
        "counterexample": counterexamples.first(),
        "counterexamples": counterexamples,
        "advice": Value::from_iter(advice.map(lost_game)),
        "peak_memory_mb": report.peak_memory_mb(),
        "over_memory_limit": report.game_over_memory_limit().map(|it| whole_game(it, None, &[])),
        "seed": report.seed,
    });
    let bot = about_bot(&report.objections, &report.diagnoses);
    merged([scope, coverage, bot, games]).to_string()
}

fn of_hunt(hunt: &Hunt, report: &VerifyReport) -> Value {
    let tests = hunt.lost_tests().into_iter();
    json!({
        "grade": hunt.grade(),
        "pass_chance": hunt.pass_chance().filter(|_| hunt.interruption.is_none()),
        "lost_variants": Value::from_iter(tests.map(|test| lost_test(test, report))),
        "towers": Value::from_iter(hunt.towers.iter().map(tower)),
    })
}

fn lost_test(test: &TestResult, report: &VerifyReport) -> Value {
    let share = json!({
        "bombs_lost": test.lost,
        "bombs_tried": test.tried,
        "bombs_picked": if test.tried == 1 { "chosen" } else { "random" },
    });
    merged([lost_game(&test.losses[0], report), share])
}

fn tower(&Tower { game, won, best }: &Tower) -> Value {
    let share = json!({ "bombs": game.bomb_count(), "won": won, "best": best });
    merged([building(game), share])
}

fn lost_game(loss: &Loss, report: &VerifyReport) -> Value {
    let jumps_needed = match loss.overtime {
        Some(Overtime::Arrives { jumps }) => Some(jumps),
        _ => None,
    };
    let review = Review::of(&loss.record);
    merged([
        whole_game(&loss.record, Some(&review), &report.diagnoses),
        json!({ "kind": loss.kind().to_string(), "jumps_needed": jumps_needed }),
    ])
}
