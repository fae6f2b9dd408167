use engine::run::verify::Target;
use insta::assert_snapshot;
use serde_json::{Value, json};

use super::*;
use crate::tests::fake::{Fake, Jump, View, halving};
use crate::tests::{COMMAND, printed, thirds};

fn hunt(bot: impl Fn(&View) -> Jump + 'static, strict: bool) -> VerifyReport {
    Fake::new(bot).verify(Target::Hunt {
        episode: Episode::One,
        strict,
        time_limit: None,
    })
}

fn text(hunt: &VerifyReport, details: bool) -> String {
    printed(|out| report(out, hunt, details, COMMAND))
}

fn as_json(hunt: &VerifyReport) -> Value {
    serde_json::from_str(&crate::json::verify(hunt)).unwrap()
}

/// It wastes its first jump in buildings of 16 windows, which no test has.
fn slow_in_small_buildings(view: &View) -> Jump {
    match view.turn == 1 && view.setup.grid.area() == 16 {
        true => Ok(view.here),
        false => halving(view),
    }
}

#[test]
fn a_bot_that_only_goes_over_our_limit_gets_advice_and_passes() {
    let hunt = hunt(slow_in_small_buildings, false);
    assert_eq!(hunt.conclusion(), Conclusion::Passed);
    assert_snapshot!(text(&hunt, false) + &text(&hunt, true));
}

#[test]
fn a_strict_hunt_has_that_game_for_its_counterexample() {
    let hunt = hunt(slow_in_small_buildings, true);
    let result = as_json(&hunt);
    assert_eq!(
        json!([result["counterexample"]["kind"], result["advice"]]),
        json!(["slow", []])
    );
    assert_eq!(result["counterexamples"][0], result["counterexample"]);
    assert!(text(&hunt, false).contains("--strict"));
}

#[test]
fn a_doubt_makes_the_answer_perhaps_and_fails_nothing() {
    let mut hunt = hunt(halving, false);
    hunt.objections.doubts.push("it never flushes".to_owned());
    assert_eq!(hunt.conclusion(), Conclusion::Passed);
    let text = text(&hunt, false);
    let answer = "Will it pass? Perhaps. It wins, but may fail on the judge: it never flushes.";
    assert!(
        text.starts_with(answer) && !text.contains("Next, paste"),
        "{text}"
    );
}

#[test]
fn a_bot_that_cuts_off_centre_is_at_risk() {
    let hunt = hunt(thirds, false);
    assert_eq!(as_json(&hunt)["grade"], "at-risk");
    assert_snapshot!(text(&hunt, true));
}

#[test]
fn a_rare_loss_in_a_hidden_test_is_shown_and_passes() {
    let idles = |view: &View| match (view.setup.grid.width(), view.setup.start.x % 30) {
        (9998, 0) if view.turn <= 6 => Ok(view.here),
        _ => halving(view),
    };
    let hunt = hunt(idles, false);
    assert_snapshot!(text(&hunt, false));
    let result = as_json(&hunt);
    let lost = &result["lost_variants"][0];
    assert_eq!(
        json!([result["grade"], result["advice"][0]["name"], lost["name"]]),
        json!(["advice", "ep1-hidden/9998x9998", "ep1-hidden/9998x9998"])
    );
    assert!((0.95..0.99).contains(&result["pass_chance"].as_f64().unwrap()));
}
