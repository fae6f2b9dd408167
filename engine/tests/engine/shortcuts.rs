//! Unruly bots, with and without a shortcut: the results must agree.

use std::time::Duration;

use engine::game::{Record, Verdict};
use engine::run::RunError;
use engine::run::suite::{Suite, SuiteGame, SuiteReport};
use engine::run::verify::{BuildingResult, Findings, Grade};
use engine::scenario::Draft;
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, Jump, View, halving, one_step};
use crate::hunting::hunt_report;
use crate::surveying::{building, building_result, clumsy, verify};
use crate::{game, seeded};

/// Ways in which a bot behaves under a shortcut, other than it does without.
#[derive(Clone, Copy, Debug)]
enum Unruly {
    NotAtAll,
    Crashes,
    CrashesInSomeGames,
    Crawls,
    HidesItsBug,
}

fn unruly() -> impl Strategy<Value = Unruly> {
    use Unruly::*;
    prop::sample::select(&[NotAtAll, Crashes, CrashesInSomeGames, Crawls, HidesItsBug][..])
}

fn fake(unruly: Unruly, is_sound: bool, has_shortcut: bool) -> Fake {
    let bot = move |view: &View| -> Jump {
        match unruly {
            Unruly::Crashes if view.by_shortcut => Err(Verdict::Exited),
            Unruly::CrashesInSomeGames
                if view.by_shortcut && view.turn == 3 && view.here.x % 2 == 0 =>
            {
                Err(Verdict::Timeout)
            }
            Unruly::Crawls if view.by_shortcut => one_step(view),
            Unruly::HidesItsBug if !view.by_shortcut && view.turn == 2 => Ok(Point::new(-1, 0)),
            _ if is_sound => halving(view),
            _ => clumsy(5)(view),
        }
    };
    Fake::new(bot).with(|fake| (fake.has_shortcut, fake.jobs) = (has_shortcut, 2))
}

/// The games, the number lost, and whether the bot seemed deterministic.
fn play_suite(fake: &Fake, games: u64, seed: u64) -> (Vec<Record>, u64, bool) {
    let (suite, mut records) = (
        Suite::new(&[], Draft::default(), games, seed).unwrap(),
        Vec::new(),
    );
    let mut final_games = 0;
    let keep = |game: SuiteGame| {
        if game.is_final {
            records.truncate(final_games);
            final_games += 1;
        }
        assert_eq!(game.index, records.len() as u64, "games come in order");
        records.push(game.record.clone());
        Ok::<_, RunError>(())
    };
    let report = fake
        .as_host(async |host| SuiteReport::play(host, &suite, keep).await)
        .unwrap();
    assert_eq!(
        (report.totals.games(), records.len() as u64),
        (games, games)
    );
    (
        records,
        report.totals.lost(),
        report.inconsistency.is_none(),
    )
}

fn facts(
    BuildingResult {
        survey,
        counterexamples,
        is_exhaustive,
        ..
    }: BuildingResult,
) -> impl PartialEq + std::fmt::Debug {
    let losses: Vec<_> = counterexamples
        .into_iter()
        .map(|loss| loss.record)
        .collect();
    (is_exhaustive, survey.lost(), survey.tally.mean(), losses)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_suite_is_the_same_with_a_shortcut(unruly in unruly(), is_sound: bool, seed: u64) {
        let [with, without] = [true, false].map(|shortcut| play_suite(&fake(unruly, is_sound, shortcut), 40, seed));
        prop_assert_eq!(with, without);
    }

    #[test]
    fn a_survey_is_the_same_with_a_shortcut(unruly in unruly(), is_sound: bool, size in (2..14, 2..14)) {
        let [with, without] = [true, false].map(|shortcut| {
            facts(verify(&fake(unruly, is_sound, shortcut), game(Episode::One, size, (1, 0)), None))
        });
        prop_assert_eq!(with, without);
    }

    #[test]
    fn a_loss_by_chance_counts_if_a_plain_start_has_shown_it(seed: u64, has_shortcut: bool) {
        let seen = std::rc::Rc::new(std::cell::Cell::new(false));
        let has_lost = seen.clone();
        let fake = Fake::new(move |view| {
            let fails = view.chance % 20 == 0;
            has_lost.update(|lost| lost || fails && !view.by_shortcut);
            if fails { Err(Verdict::Exited) } else { halving(view) }
        });
        let fake = fake.with(|fake| (fake.seed, fake.has_shortcut, fake.time_per_game) = (seed, has_shortcut, fake.time_per_game * 100));
        let report = fake.verify(building(game(Episode::One, (4, 4), (0, 0)), None));
        prop_assert_eq!(report.inconsistency.is_some(), seen.get());
        let result = building_result(report);
        prop_assert_eq!(!result.counterexamples.is_empty(), seen.get());
        prop_assert_eq!(result.is_exhaustive, !seen.take());

        let (_, lost, _) = play_suite(&fake, 10, seed);
        prop_assert_eq!(lost > 0, seen.get());
    }
}

#[test]
fn a_lone_timeout_under_a_shortcut_changes_nothing() {
    for stall in [1, 30, 1000] {
        let turns = std::cell::Cell::new(0);
        let fake = Fake::new(move |view| {
            turns.update(|turns| turns + u32::from(view.by_shortcut));
            match view.by_shortcut && turns.get() == stall {
                true => Err(Verdict::Timeout),
                false => halving(view),
            }
        });
        let fake = fake.with(|fake| fake.has_shortcut = true);
        let report = hunt_report(&fake, |_| {});
        let Findings::Hunt(hunt) = &report.findings else {
            panic!("this is no hunt")
        };
        assert_eq!(
            (hunt.grade(), fake.shortcuts_dropped.get()),
            (Grade::Clean, 0)
        );
        assert!(report.inconsistency.is_none());
    }
}

#[test]
fn a_rare_crash_or_hang_by_chance_is_still_found() {
    for (seed, verdict) in (0..10).zip([Verdict::Exited, Verdict::Timeout].into_iter().cycle()) {
        let fake = Fake::new(move |view| match view.chance % 1000 {
            0 => Err(verdict),
            _ => halving(view),
        });
        let fake = fake.with(|fake| (fake.seed, fake.has_shortcut) = (seed, true));
        assert!(
            !hunt_report(&fake, |_| {}).counterexamples().is_empty(),
            "{seed}"
        );
    }
}

#[test]
fn no_game_stands_on_a_shortcut_that_is_dropped_long_after_it() {
    // Under the shortcut, it hides its losses in odd buildings. That is first noticed after 600 games.
    let bot = |view: &View| match view.by_shortcut {
        true if view.clock.as_millis() > 700 => Err(Verdict::Exited),
        false if view.clock.as_millis() > 700 && view.setup.grid.area() % 2 == 1 => {
            Ok(Point::new(-1, 0))
        }
        _ => halving(view),
    };
    let fake = Fake::new(bot).with(|fake| fake.has_shortcut = true);
    let (games, lost, _) = play_suite(&fake, 900, 1);
    let is_odd = |game: &&Record| game.game.grid().area() % 2 == 1;
    assert_eq!(lost as usize, games.iter().filter(|it| !it.won()).count());
    assert!(games[100..600].iter().filter(is_odd).all(|it| !it.won()));
}

#[test]
fn a_hunt_starts_again_when_it_drops_its_shortcut() {
    for (unruly, grade) in [
        (Unruly::CrashesInSomeGames, Grade::Clean),
        (Unruly::HidesItsBug, Grade::Fault),
    ] {
        let fake = fake(unruly, true, true);
        let report = hunt_report(&fake, |_| {});
        let Findings::Hunt(hunt) = report.findings else {
            panic!("this is no hunt")
        };
        assert_eq!((hunt.grade(), fake.shortcuts_dropped.get()), (grade, 1));
        assert!(report.inconsistency.is_none());
    }
}

#[test]
fn a_game_is_reported_once_even_if_the_shortcut_is_dropped_long_after_it() {
    let spoils_late = |view: &View| match view.by_shortcut && view.clock.as_millis() > 700 {
        true => Err(Verdict::Exited),
        false => halving(view),
    };
    let fake = Fake::new(spoils_late).with(|fake| fake.has_shortcut = true);
    assert_eq!(
        play_suite(&fake, 900, 1),
        play_suite(&Fake::new(halving), 900, 1)
    );
    assert_eq!(fake.shortcuts_dropped.get(), 1);
}

#[test]
fn a_shortcut_is_checked_ever_more_rarely() {
    let fake = fake(Unruly::NotAtAll, true, true);
    play_suite(&fake, 300, 1);
    assert_eq!(
        fake.games.get(),
        300 + 12 + [16, 32, 64, 128, 256].len() as u32
    );
}

#[test]
fn a_bot_that_reads_the_clock_is_not_deterministic() {
    let fake = Fake::new(|view| {
        if view.clock.as_secs() % 2 == 0 {
            halving(view)
        } else {
            one_step(view)
        }
    });
    let report = fake.verify(building(game(Episode::One, (8, 8), (0, 0)), None));
    assert!(report.inconsistency.is_some() && !building_result(report).is_exhaustive);
}

#[test]
fn a_bot_that_wins_by_random_jumps_loses_nothing() {
    let fake = Fake::new(|view| {
        if view.chance % 2 == 0 {
            halving(view)
        } else {
            one_step(view)
        }
    })
    .with(|fake| fake.has_shortcut = true);
    let game = game(Episode::One, (12, 12), (0, 0)).with_jumps(20).unwrap();
    let report = fake.verify(building(game, None));
    assert!(report.inconsistency.is_some());
    let survey = building_result(report).survey;
    assert_eq!((survey.lost(), survey.tally.bombs()), (0, 143));
}

#[test]
fn a_shortcut_that_spoils_games_by_chance_invents_no_loss() {
    for (seed, one_in) in (0..20).flat_map(|seed| [(seed, 2), (seed, 8)]) {
        let fake = Fake::new(
            move |view| match view.by_shortcut && view.chance % one_in == 0 {
                true => Ok(Point::new(-1, 0)),
                false => halving(view),
            },
        );
        let fake = fake.with(|fake| (fake.seed, fake.has_shortcut) = (seed, true));
        let report = fake.verify(building(game(Episode::One, (30, 30), (0, 0)), None));
        assert!(
            report.inconsistency.is_none() && report.counterexamples().is_empty(),
            "{seed}, {one_in}"
        );
        assert_eq!(fake.shortcuts_dropped.get(), 1);
    }
}

#[test]
fn the_slowest_warm_game_is_played_from_a_plain_start() {
    let suite = Suite::new(&[], Draft::default(), 100, 1).unwrap();
    // No count of wins makes this game due for a check.
    let heavy = suite.scenario(90).unwrap().game().setup();
    let is_heavy = move |view: &View| view.setup == heavy && view.turn == 1;
    let fake = Fake::new(move |view| match is_heavy(view) && !view.by_shortcut {
        true => Err(Verdict::Timeout),
        false => halving(view),
    })
    .with(|fake| {
        (fake.has_shortcut, fake.allows_experiments) = (true, true);
        fake.turn_time = Box::new(move |view| is_heavy(view).then_some(Duration::from_millis(50)));
    });
    let (games, lost, _) = play_suite(&fake, 100, 1);
    assert_eq!((games[90].verdict, lost), (Verdict::Timeout, 1));
}

#[test]
fn a_loss_by_chance_says_how_often_it_comes_back() {
    let fake = Fake::new(|view| match view.chance % 2 {
        0 => Err(Verdict::Exited),
        _ => halving(view),
    });
    let report = fake.verify(building(game(Episode::One, (9, 9), (0, 0)), None));
    let recurrence = report.counterexamples()[0].record.recurrence.unwrap();
    assert!(recurrence.tries == 10 && (1..10).contains(&recurrence.lost));
}
