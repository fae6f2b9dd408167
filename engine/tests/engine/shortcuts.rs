//! Unruly bots, with and without a shortcut: the results must agree.

use engine::game::{Record, Verdict};
use engine::run::suite::{Suite, SuiteRun};
use engine::run::verify::{BuildingResult, Grade};
use engine::scenario::Draft;
use proptest::prelude::*;
use shared::{Episode, Point};

use crate::fake::{Fake, Jump, View, halving, one_step};
use crate::hunting::hunt_with;
use crate::surveying::{clumsy, verify};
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

/// The last result of each game, the number lost, and whether the bot seemed deterministic.
fn play_suite(fake: &Fake, games: u64, seed: u64) -> (Vec<Option<Record>>, u64, bool) {
    let suite = Suite::new(&[], Draft::default(), games, seed).unwrap();
    fake.as_host(async |host| {
        let (mut run, mut records) = (SuiteRun::new(&suite, host), vec![None; games as usize]);
        while let Some(game) = run.next_game().await.unwrap() {
            records[game.index as usize] = Some(game.record);
        }
        let (totals, inconsistency) = run.finish();
        assert_eq!(totals.games(), games);
        (records, totals.lost(), inconsistency.is_none())
    })
}

fn facts(
    BuildingResult {
        survey,
        counterexamples,
    }: BuildingResult,
) -> impl PartialEq + std::fmt::Debug {
    let losses: Vec<_> = counterexamples
        .into_iter()
        .map(|loss| loss.record)
        .collect();
    (
        survey.is_exhaustive(),
        survey.lost(),
        survey.tally.mean(),
        losses,
    )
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
    fn a_loss_by_chance_is_kept(seed: u64, has_shortcut: bool) {
        let seen = std::rc::Rc::new(std::cell::Cell::new(false));
        let has_lost = seen.clone();
        let fake = Fake::new(move |view| {
            let fails = view.chance % 20 == 0;
            has_lost.update(|lost| lost || fails);
            if fails { Err(Verdict::Exited) } else { halving(view) }
        });
        let fake = fake.with(|fake| (fake.seed, fake.has_shortcut, fake.time_per_game) = (seed, has_shortcut, fake.time_per_game * 100));
        let result = verify(&fake, game(Episode::One, (4, 4), (0, 0)), None);
        let survey = result.survey;
        prop_assert_eq!(!result.counterexamples.is_empty(), seen.get());
        prop_assert_eq!(survey.inconsistency.is_some(), seen.get());
        prop_assert_eq!(survey.is_exhaustive(), !seen.take());

        let (_, lost, _) = play_suite(&fake, 10, seed);
        prop_assert_eq!(lost > 0, seen.get());
        prop_assert_eq!(fake.shortcuts_dropped.get(), 0);
    }
}

#[test]
fn a_hunt_starts_again_when_it_drops_its_shortcut() {
    for (unruly, grade) in [
        (Unruly::CrashesInSomeGames, Grade::Clean),
        (Unruly::HidesItsBug, Grade::Fault),
    ] {
        let fake = fake(unruly, true, true);
        let hunt = hunt_with(&fake, |_| {});
        assert_eq!((hunt.grade(), fake.shortcuts_dropped.get()), (grade, 1));
        assert!(hunt.inconsistency.is_none());
    }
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
    let survey = verify(&fake, game(Episode::One, (8, 8), (0, 0)), None).survey;
    assert!(survey.inconsistency.is_some() && !survey.is_exhaustive());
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
    let survey = verify(
        &fake,
        game(Episode::One, (12, 12), (0, 0)).with_jumps(20).unwrap(),
        None,
    )
    .survey;
    assert_eq!(
        (
            survey.lost(),
            survey.tally.bombs(),
            survey.inconsistency.is_some()
        ),
        (0, 143, true)
    );
}
