//! One building: the walk of a bot's decision tree, against a game for each bomb.

use std::time::Duration;

use engine::game::{Game, Scenario, Verdict};
use engine::run::Clock;
use engine::run::Interruption;
use engine::run::verify::{
    BuildingResult, Conclusion, Findings, LimitCheck, LossKind, Overtime, Target, VerifyReport,
};
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, Jump, View, halving, mirroring, one_step};
use crate::{game, seeded};

pub(crate) fn verify(fake: &Fake, game: Game, samples: Option<u64>) -> BuildingResult {
    building_result(fake.verify(building(game, samples)))
}

pub(crate) fn building(game: Game, samples: Option<u64>) -> Target {
    Target::Building {
        game,
        samples,
        map_own_bot: true,
        time_limit: None,
    }
}

pub(crate) fn building_result(report: VerifyReport) -> BuildingResult {
    let Findings::Building(result) = report.findings else {
        panic!("this is a hunt")
    };
    result
}

/// Deterministic, but now and then slow, stuck or crashing, as `salt` decides.
pub(crate) fn clumsy(salt: i32) -> impl Fn(&View) -> Jump {
    move |view| match (view.here.x * 7 + view.here.y * 3 + view.possible.area() as i32 + salt) % 23
    {
        0 => Err(Verdict::Exited),
        1 => Ok(view.here),
        2..12 => one_step(view),
        _ => halving(view),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_walk_agrees_with_a_game_for_each_bomb(is_first: bool, size in (1..14, 2..14), salt in 0..23, jobs in 1..5_usize) {
        let game = game(if is_first { Episode::One } else { Episode::Two }, size, (salt % size.0, salt % size.1));
        let fake = Fake::new(clumsy(salt)).with(|fake| fake.jobs = jobs);
        let naive = |bomb| {
            let Ok(scenario) = Scenario::new(game.with_jumps(100).unwrap(), bomb) else { return 0 };
            let record = fake.play_plain(scenario);
            if record.won() { record.jumps_used() as u16 } else { u16::MAX }
        };
        let jumps: Vec<_> = game.grid().points().map(naive).collect();
        let BuildingResult { survey, is_exhaustive, .. } = verify(&fake, game, None);
        prop_assert!(is_exhaustive);
        let reached: Vec<_> = jumps.iter().filter(|jumps| (1..=100).contains(*jumps)).map(|&jumps| f64::from(jumps)).collect();
        prop_assert_eq!(survey.tally.mean(), (!reached.is_empty()).then(|| reached.iter().sum::<f64>() / reached.len() as f64));
        prop_assert_eq!(survey.lost() as usize, jumps.iter().filter(|&&jumps| u32::from(jumps) > game.jumps()).count());
        let cells = survey.tally.map.unwrap().cells;
        let mapped = cells.iter().map(|cell| cell.worst.map_or(0, |tried| tried.jumps.unwrap_or(u16::MAX)));
        prop_assert_eq!(mapped.collect::<Vec<_>>(), jumps);
    }
}

#[test]
fn overtime_tells_a_slow_bot_from_one_that_never_arrives() {
    let crawls_until = |last_turn: u32, then: fn(&View) -> Jump| {
        Fake::new(move |view| {
            if view.turn <= last_turn {
                one_step(view)
            } else {
                then(view)
            }
        })
    };
    let stands: fn(&View) -> Jump = |view| Ok(view.here);
    let cases = [
        (
            Fake::new(one_step),
            20,
            LossKind::Slow,
            Overtime::Arrives { jumps: 19 },
        ),
        (
            Fake::new(one_step),
            200,
            LossKind::Slow,
            Overtime::Arrives { jumps: 199 },
        ),
        (
            Fake::new(one_step),
            2000,
            LossKind::Slow,
            Overtime::StillNarrowing { jumps: 1000 },
        ),
        (
            crawls_until(90, stands),
            200,
            LossKind::NeverArrives,
            Overtime::Stuck { jumps: 100 },
        ),
        (
            crawls_until(91, stands),
            200,
            LossKind::NeverArrives,
            Overtime::Stuck { jumps: 1000 },
        ),
        (
            crawls_until(30, |_| Err(Verdict::Exited)),
            200,
            LossKind::NeverArrives,
            Overtime::Fails {
                verdict: Verdict::Exited,
                turn: 31,
            },
        ),
    ];
    for (fake, width, kind, overtime) in cases {
        // Of two samples, the second is the far end.
        let result = verify(&fake, game(Episode::One, (width, 1), (0, 0)), Some(2));
        let tally = &result.survey.tally;
        assert_eq!((tally.bombs(), result.survey.lost()), (2, 2));
        let loss = result
            .counterexamples
            .iter()
            .find(|loss| loss.kind() == kind)
            .unwrap();
        match overtime {
            Overtime::Arrives { jumps } => assert_eq!(tally.worst(), Some(jumps)),
            _ => assert!(
                tally.unreached > 0 && (kind == LossKind::Slow || loss.overtime == Some(overtime)),
                "{loss:?}"
            ),
        }
    }
}

#[test]
fn a_sample_holds_the_corners_and_reports_its_progress() {
    let corner = Point::new(499, 0);
    let fake = Fake::new(move |view| match halving(view) {
        Ok(window) if window == corner => Err(Verdict::Exited),
        jump => jump,
    });
    let result = verify(&fake, game(Episode::One, (500, 500), (9, 9)), Some(8));
    assert_eq!(
        (
            result.survey.tally.bombs(),
            result.survey.games,
            result.survey.lost()
        ),
        (8, 8, 1)
    );
    assert!(!result.is_exhaustive);
    assert_eq!(result.counterexamples[0].record.bomb.window(), corner);
    assert_eq!(
        fake.progress.take(),
        Vec::from_iter((1..=8).map(|done| (done, 8)))
    );
}

#[test]
fn a_cancelled_survey_keeps_what_was_known() {
    let fake = Fake::new(one_step).with(|fake| fake.cancel_after_games = Some(1));
    let result = verify(&fake, game(Episode::One, (20, 1), (0, 0)), None);
    assert_eq!(result.survey.interruption, Some(Interruption::Cancelled));
    assert_eq!((result.survey.games, result.survey.lost()), (1, 14));
    assert_eq!(
        result.counterexamples[0].overtime,
        Some(Overtime::NotPlayed)
    );
}

#[test]
fn a_limit_is_fair_doubtful_or_impossible() {
    let check = |jumps| {
        LimitCheck::of(
            game(Episode::Two, (16, 17), (0, 0))
                .with_jumps(jumps)
                .unwrap(),
        )
    };
    let expected = [
        LimitCheck::Impossible,
        LimitCheck::Doubtful,
        LimitCheck::Doubtful,
        LimitCheck::Fair,
    ];
    assert!([5, 6, 10, 11].map(check) == expected);
}

#[test]
fn each_kind_of_loss_is_shown_by_its_smallest_game() {
    let fake = Fake::new(|view| match (view.turn, view.possible.left) {
        (1, 0) => Err(Verdict::Exited),
        (3, _) => Ok(Point::new(-1, 0)),
        _ => halving(view),
    });
    let result = verify(&fake, game(Episode::One, (30, 1), (2, 0)), None);
    let losses = result
        .counterexamples
        .iter()
        .map(|loss| (loss.kind(), loss.record.turns.len()));
    assert_eq!(
        losses.collect::<Vec<_>>(),
        [
            (LossKind::Forfeit(Verdict::Exited), 1),
            (LossKind::Forfeit(Verdict::OutOfBounds), 3)
        ]
    );
}

#[test]
fn a_crawling_bot_gets_only_so_much_overtime() {
    let fake = Fake::new(one_step);
    let result = verify(&fake, game(Episode::One, (3000, 1), (0, 0)), Some(30));
    let longest = fake
        .played
        .take()
        .into_iter()
        .filter(|(game, _)| game.jumps() == 1000);
    assert_eq!((longest.count(), result.survey.tally.bombs()), (20, 30));
    assert_ne!(
        result.counterexamples[0].overtime,
        Some(Overtime::NotPlayed)
    );
}

#[test]
fn a_building_gets_no_more_than_its_time() {
    for (milliseconds, conclusion) in [(50, Conclusion::Unknown), (9000, Conclusion::Passed)] {
        let (fake, limit) = (Fake::new(halving), Duration::from_millis(milliseconds));
        let report = fake.verify(Target::Building {
            game: game(Episode::One, (30, 30), (0, 0)),
            samples: None,
            map_own_bot: false,
            time_limit: Some(limit),
        });
        assert_eq!(report.conclusion(), conclusion);
        assert!(fake.now() <= limit);
    }
}

#[test]
fn a_limit_is_in_doubt_only_if_our_own_bot_misses_it_too() {
    // Our bot's worst bomb takes 6 jumps here, and par is 7.
    let in_doubt = [5, 6].map(|jumps| {
        let game = game(Episode::Two, (5, 16), (1, 5))
            .with_jumps(jumps)
            .unwrap();
        let result = verify(&Fake::new(mirroring), game, None);
        assert!(result.survey.lost() > 0);
        result.limit_may_be_unfair
    });
    assert_eq!(in_doubt, [true, false]);
}
