//! Hunting, shrinking and their deadlines.

use std::time::Duration;

use engine::game::Verdict;
use engine::run::verify::{Budget, Hunt, HuntOptions, LossKind, Stage, hunt};
use engine::run::{Clock, Interruption};
use shared::{Episode, Grid};

use crate::fake::{Fake, Jump, View, halving};
use crate::surveying::clumsy;

const MINUTE: Duration = Duration::from_secs(60);

fn run(fake: &Fake, draw_maps: bool) -> Hunt {
    let options = HuntOptions {
        episode: Episode::One,
        seed: 1,
        budget: Budget::new(fake.now(), MINUTE),
        draw_maps,
    };
    fake.as_host(async |host| hunt(host, options).await)
        .unwrap()
}

fn fails_when(verdict: Verdict, building: fn(Grid) -> bool) -> impl Fn(&View) -> Jump {
    move |view| {
        if building(view.setup.grid) {
            Err(verdict)
        } else {
            halving(view)
        }
    }
}

fn tried(hunt: &Hunt) -> u32 {
    hunt.stages.values().map(|count| count.tried).sum()
}

#[test]
fn a_sound_bot_is_tried_on_the_whole_plan() {
    let fake = Fake::new(halving);
    let hunt = run(&fake, false);
    assert!(!hunt.any_lost() && hunt.interruption.is_none());
    assert!(
        hunt.stages
            .values()
            .all(|count| (count.tried, count.lost) == (count.planned, 0))
    );
    assert_eq!(hunt.games, u64::from(fake.games.get()));
    assert_eq!(
        fake.progress.take().last(),
        Some(&(tried(&hunt).into(), tried(&hunt).into()))
    );
}

#[test]
fn a_loss_is_shrunk_to_the_smallest_building_that_shows_it() {
    type Case = (fn(Grid) -> bool, &'static str);
    let cases: [Case; 4] = [
        (|grid| grid.width() > 300, "301x1"),
        (|grid| grid.height() >= 4096, "1x4096"),
        (|grid| grid.width() > 30 && grid.height() > 70, "31x71"),
        (
            |grid| grid.width() > 60 && grid.width() == grid.height(),
            "61x61",
        ),
    ];
    for (building, smallest) in cases {
        let hunt = run(&Fake::new(fails_when(Verdict::Exited, building)), false);
        let [loss] = &hunt.counterexamples[..] else {
            panic!("{:?}", hunt.counterexamples)
        };
        assert_eq!(loss.record.game.grid().to_string(), smallest);
        assert_eq!(loss.kind(), LossKind::Fault(Verdict::Exited));
    }
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let results = [1, 7].map(|jobs| {
        let fake = Fake::new(clumsy(3))
            .with(|fake| (fake.jobs, fake.time_per_game) = (jobs, Duration::from_micros(100)));
        let hunt = run(&fake, false);
        assert_eq!(tried(&hunt), 254, "250 more after the fourth test is lost");
        let losses = hunt
            .counterexamples
            .iter()
            .chain(hunt.lost_variants.iter().map(|lost| &lost.loss));
        (
            hunt.games,
            hunt.tally.mean(),
            losses.map(|loss| loss.record.clone()).collect::<Vec<_>>(),
        )
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_slow_hunt_ends_on_time_with_or_without_maps() {
    for draw_maps in [false, true] {
        let fake = Fake::new(halving).with(|fake| fake.time_per_game = Duration::from_millis(70));
        let hunt = run(&fake, draw_maps);
        assert_eq!(
            (fake.now(), hunt.interruption),
            (MINUTE, Some(Interruption::OutOfTime))
        );
        assert!(hunt.stages[&Stage::Large].tried < hunt.stages[&Stage::Large].planned);
        assert_eq!(hunt.maps.iter().any(|map| map.games > 50), draw_maps);
    }
}

#[test]
fn a_hunt_that_has_a_loss_ends_much_sooner() {
    let fake = Fake::new(fails_when(Verdict::Exited, |grid| grid.width() == 25))
        .with(|fake| fake.time_per_game = Duration::from_millis(70));
    let hunt = run(&fake, true);
    assert!(hunt.any_lost() && hunt.maps.len() == 2);
    assert!(
        (MINUTE / 8..=MINUTE / 2).contains(&fake.now()),
        "{:?}",
        fake.now()
    );
}

#[test]
fn a_hunt_takes_one_timeout_a_building() {
    let hunt = run(&Fake::new(fails_when(Verdict::Timeout, |_| true)), false);
    assert_eq!(hunt.games, u64::from(tried(&hunt)));
}

#[test]
fn a_loss_that_only_a_shortcut_causes_starts_the_hunt_again() {
    let fake = Fake::new(|view| {
        if view.by_shortcut {
            Err(Verdict::Exited)
        } else {
            halving(view)
        }
    })
    .with(|fake| fake.has_shortcut = true);
    let hunt = run(&fake, false);
    assert!(!hunt.any_lost() && hunt.interruption.is_none());
    assert_eq!(fake.shortcuts_dropped.get(), 1);
}
