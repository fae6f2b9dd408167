//! The grade of a hunt, and what earns it.

use std::time::Duration;

use engine::game::{Game, Verdict};
use engine::run::verify::{Conclusion, Findings, Grade, LossKind};
use engine::run::{Clock, Interruption};
use shared::Grid;

use crate::fake::{Fake, Jump, View, halving};
use crate::hunting::{fails_when, hunt_report, hunt_with};

pub(crate) fn wastes_a_jump_when(building: fn(Grid) -> bool) -> impl Fn(&View) -> Jump {
    move |view| {
        if view.turn == 1 && building(view.setup.grid) {
            Ok(view.here)
        } else {
            halving(view)
        }
    }
}

pub(crate) fn slow(milliseconds: u64) -> Fake {
    Fake::new(halving).with(|fake| fake.time_per_game = Duration::from_millis(milliseconds))
}

#[test]
fn a_bot_that_is_slow_only_at_our_own_limit_gets_advice_unless_strict() {
    let bot = || Fake::new(wastes_a_jump_when(|grid| grid.area() == 16));
    let hunt = hunt_with(&bot(), |_| {});
    assert_eq!(
        (hunt.grade(), hunt.counterexamples().len()),
        (Grade::Advice, 0)
    );
    assert_eq!(hunt.advice().unwrap().record.game.grid().area(), 16);
    assert!(hunt_report(&bot(), |_| {}).diagnoses.is_empty());
    assert!(
        hunt.stages
            .values()
            .all(|count| count.tried == count.planned && count.lost == 0)
    );
    let slow_buildings: u32 = hunt.stages.values().map(|count| count.slow).sum();
    assert_eq!(slow_buildings, 5, "1x16, 2x8, 4x4, 8x2 and 16x1");

    let strict = hunt_with(&bot(), |options| options.strict = true);
    assert_eq!(
        strict.counterexamples()[0].record,
        hunt.advice().unwrap().record
    );
    assert!(strict.advice().is_none());
}

#[test]
fn the_share_that_is_won_of_a_tower_is_given_beside_the_best() {
    let shares = |bot: Fake| {
        let towers = hunt_with(&bot, |_| {}).towers.into_iter();
        Vec::from_iter(towers.map(|tower| (tower.game.grid().height(), tower.won, tower.best)))
    };
    assert_eq!(shares(Fake::new(halving)), [(80, 64, 64)]);
    let wasteful = Fake::new(wastes_a_jump_when(|grid| grid.height() == 80));
    assert_eq!(shares(wasteful), [(80, 32, 64)]);
}

#[test]
fn a_fault_anywhere_fails_the_bot() {
    let hunt = hunt_with(
        &Fake::new(fails_when(Verdict::BadOutput, |grid| grid.area() == 19)),
        |_| {},
    );
    assert_eq!((hunt.grade(), hunt.lost_tests().len()), (Grade::Fault, 0));
    assert_eq!(
        hunt.counterexamples()[0].kind(),
        LossKind::Forfeit(Verdict::BadOutput)
    );
}

#[test]
fn the_default_time_stretches_to_measure_the_chance_and_no_further() {
    let cases = [
        (20, 60..=62, Grade::Clean),
        (200, 150..=240, Grade::Clean),
        (900, 300..=300, Grade::Inconclusive),
    ];
    for (milliseconds, seconds, grade) in cases {
        let fake = slow(milliseconds);
        let hunt = hunt_with(&fake, |_| {});
        assert_eq!(
            (hunt.grade(), hunt.interruption),
            (grade, Some(Interruption::OutOfTime))
        );
        assert!(seconds.contains(&fake.now().as_secs()), "{:?}", fake.now());
    }
}

#[test]
fn a_given_time_never_stretches() {
    let (fake, limit) = (slow(200), Duration::from_secs(2));
    let hunt = hunt_with(&fake, |options| options.time_limit = Some(limit));
    assert_eq!((hunt.grade(), fake.now()), (Grade::Inconclusive, limit));
    assert_eq!(hunt.pass_chance(), None);
}

#[test]
fn a_chance_that_is_plainly_too_low_fails_the_bot_before_it_is_measured() {
    let fake = Fake::new(|view| match view.setup.grid.width() {
        9998 if view.turn < 4 && view.setup.start.y % 2 == 0 => Ok(view.here),
        _ => halving(view),
    });
    let limit = Duration::from_millis(250);
    let hunt = hunt_with(&fake, |options| options.time_limit = Some(limit));
    assert_eq!((hunt.grade(), hunt.pass_chance()), (Grade::AtRisk, None));
}

#[test]
fn a_game_over_the_judges_memory_is_a_fault() {
    let graded = |peak_memory_mb: fn(Game) -> Option<u64>| {
        let fake = Fake::new(halving)
            .with(|fake| (fake.peak_memory_mb, fake.has_shortcut) = (peak_memory_mb, true));
        let report = hunt_report(&fake, |_| {});
        let Findings::Hunt(hunt) = &report.findings else {
            panic!("this is no hunt")
        };
        let is_shown = report.game_over_memory_limit().is_some();
        assert_eq!(is_shown, hunt.cannot_be_submitted);
        (hunt.grade(), report.conclusion())
    };
    assert_eq!(graded(|_| Some(768)), (Grade::Clean, Conclusion::Passed));
    assert_eq!(
        graded(|game| (game.grid().area() == 19).then_some(769)),
        (Grade::Fault, Conclusion::Failed)
    );
}
