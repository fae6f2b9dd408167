//! The grade of a hunt, and what earns it.

use std::time::Duration;

use engine::game::{Game, Verdict};
use engine::run::verify::{BombsTried, Conclusion, Findings, Grade, LossKind, Share, Stage};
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
fn a_bot_that_loses_a_validators_size_is_at_risk_for_a_share_of_the_bombs() {
    let hunt = hunt_with(
        &Fake::new(wastes_a_jump_when(|grid| {
            grid.width() == 9998 && grid.height() == 9998
        })),
        |_| {},
    );
    assert_eq!(hunt.grade(), Grade::AtRisk);
    let [lost] = &hunt.lost_variants[..] else {
        panic!()
    };
    assert_eq!(
        lost.variant.to_string(),
        "ep1/not-there, a validator's size"
    );
    let Share {
        lost,
        tried,
        choice,
    } = lost.share;
    // All but 8191 columns or rows of the 9943 beyond the start need the 14th jump: a third of the bombs.
    assert!(
        choice == BombsTried::Random && tried == 100 && (20..50).contains(&lost),
        "{lost} of {tried}"
    );
    assert_eq!(hunt.counterexamples()[0].record.game.jumps(), 14);
}

#[test]
fn the_first_lost_variant_of_each_test_gets_a_fair_share_even_if_the_bot_times_out() {
    let fake = Fake::new(fails_when(Verdict::Timeout, |grid| grid.area() > 2000));
    let hunt = hunt_with(&fake, |_| {});
    let shares = Vec::from_iter(hunt.lost_variants_by_test().map(|lost| lost[0].share));
    let all_lost = Share {
        lost: 100,
        tried: 100,
        choice: BombsTried::Random,
    };
    assert_eq!(shares, [all_lost; 4]);
}

#[test]
fn in_a_tower_only_the_judges_own_bomb_is_a_risk() {
    let shares = |bot: Fake| {
        let hunt = hunt_with(&bot, |_| {});
        let towers = hunt
            .towers
            .iter()
            .map(|tower| (tower.game.grid().height(), tower.won, tower.best));
        (hunt.grade(), towers.collect::<Vec<_>>())
    };
    assert_eq!(
        shares(Fake::new(halving)),
        (Grade::Clean, vec![(80, 64, 64), (79, 64, 64)])
    );
    assert_eq!(
        shares(Fake::new(wastes_a_jump_when(|grid| (
            grid.width(),
            grid.height()
        ) == (1, 79)))),
        (Grade::Advice, vec![(80, 64, 64), (79, 32, 64)])
    );
    assert_eq!(
        shares(Fake::new(wastes_a_jump_when(|grid| (
            grid.width(),
            grid.height()
        ) == (1, 80))))
        .0,
        Grade::AtRisk
    );
}

#[test]
fn a_fault_anywhere_fails_the_bot() {
    let hunt = hunt_with(
        &Fake::new(fails_when(Verdict::BadOutput, |grid| grid.area() == 19)),
        |_| {},
    );
    assert_eq!((hunt.grade(), hunt.lost_variants.len()), (Grade::Fault, 0));
    assert_eq!(
        hunt.counterexamples()[0].kind(),
        LossKind::Fault(Verdict::BadOutput)
    );
}

#[test]
fn the_default_time_stretches_to_finish_the_variants_and_no_further() {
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
    assert_eq!(hunt.variants_tried().0, 7);
}

#[test]
fn a_search_that_has_a_slow_game_leaves_a_quarter_of_its_time_to_shrink_it() {
    let fake = Fake::new(wastes_a_jump_when(|grid| grid.area() == 4))
        .with(|fake| fake.time_per_game = Duration::from_millis(30));
    // The second hunt begins later by the clock.
    for _ in 0..2 {
        let limit = Some(Duration::from_secs(60));
        let hunt = hunt_with(&fake, |options| options.time_limit = limit);
        assert_eq!(hunt.grade(), Grade::Advice);
        assert_eq!(hunt.search_time, Duration::from_secs(45));
    }
}

#[test]
fn a_rare_waste_in_a_tight_variant_is_found_by_a_closer_look() {
    let wastes = |view: &View| {
        let in_one_corner = view.setup.grid.width() == 101
            && view.possible.left > 85
            && view.possible.bottom < 30
            && view.possible.top > 10;
        view.turn == 6 && in_one_corner || view.turn == 1 && view.setup.grid.area() == 16
    };
    let hunt = hunt_with(
        &Fake::new(move |view| {
            if wastes(view) {
                Ok(view.here)
            } else {
                halving(view)
            }
        }),
        |_| {},
    );
    let variants = &hunt.stages[&Stage::Variants];
    assert_eq!(
        (hunt.grade(), variants.lost, hunt.interruption),
        (Grade::AtRisk, 1, None)
    );
    let large = &hunt.stages[&Stage::Large];
    assert_eq!(large.tried, large.planned, "the search itself saw no loss");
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
