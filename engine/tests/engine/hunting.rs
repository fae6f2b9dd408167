//! Hunting, shrinking and their deadlines.

use std::time::Duration;

use engine::game::Verdict;
use engine::run::verify::{Findings, Grade, Hunt, LossKind, Stage, Target, VerifyReport};
use engine::run::{Clock, Interruption};
use shared::{Clue, Episode, Grid};

use crate::fake::{Fake, Jump, View, clamping, halving, mirroring};
use crate::surveying::clumsy;

const MINUTE: Duration = Duration::from_secs(60);

pub(crate) struct Options {
    pub episode: Episode,
    pub strict: bool,
    pub ends_soon_after_fault: bool,
    pub time_limit: Option<Duration>,
}

pub(crate) fn hunt_report(fake: &Fake, change: impl FnOnce(&mut Options)) -> VerifyReport {
    let mut options = Options {
        episode: Episode::One,
        strict: false,
        ends_soon_after_fault: false,
        time_limit: None,
    };
    change(&mut options);
    let Options {
        episode,
        strict,
        ends_soon_after_fault,
        time_limit,
    } = options;
    fake.verify(Target::Hunt {
        ends_soon_after_fault,
        episode,
        strict,
        time_limit,
    })
}

pub(crate) fn hunt_with(fake: &Fake, change: impl FnOnce(&mut Options)) -> Hunt {
    let Findings::Hunt(hunt) = hunt_report(fake, change).findings else {
        panic!("this is no hunt")
    };
    hunt
}

fn run(fake: &Fake) -> Hunt {
    hunt_with(fake, |options| options.time_limit = Some(MINUTE))
}

pub(crate) fn fails_when(verdict: Verdict, building: fn(Grid) -> bool) -> impl Fn(&View) -> Jump {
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
    let hunt = run(&fake);
    assert!(hunt.grade() == Grade::Clean && hunt.interruption.is_none());
    assert!(
        hunt.stages
            .values()
            .all(|count| (count.tried, count.lost) == (count.planned, 0))
    );
    let tower_games = u64::from(fake.games.get()) - hunt.games;
    assert!((1..200).contains(&tower_games), "{tower_games}");
    assert_eq!(
        fake.progress.take().last(),
        Some(&(tried(&hunt).into(), tried(&hunt).into()))
    );
}

#[test]
fn a_loss_is_shrunk_to_the_smallest_building_that_shows_it() {
    type Case = (fn(Grid) -> bool, &'static str);
    let cases: [Case; 5] = [
        (
            |grid| grid.width() > 8000 || (grid.width(), grid.height()) == (5, 2),
            "5x2",
        ),
        (|grid| grid.width() > 300, "301x1"),
        (|grid| grid.height() >= 4096, "1x4096"),
        (|grid| grid.width() > 30 && grid.height() > 70, "31x71"),
        (
            |grid| grid.width() > 60 && grid.width() == grid.height(),
            "61x61",
        ),
    ];
    for (building, smallest) in cases {
        let hunt = run(&Fake::new(fails_when(Verdict::Exited, building)));
        let [loss] = hunt.counterexamples()[..] else {
            panic!("{:?}", hunt.losses)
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
        let hunt = run(&fake);
        assert_eq!(tried(&hunt), 254, "250 more after the fourth test is lost");
        let losses = hunt
            .losses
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
fn a_slow_hunt_ends_on_time() {
    let fake = Fake::new(halving).with(|fake| fake.time_per_game = Duration::from_millis(70));
    let hunt = run(&fake);
    assert_eq!(hunt.interruption, Some(Interruption::OutOfTime));
    assert!((MINUTE * 9 / 10..=MINUTE).contains(&fake.now()));
    assert_eq!(hunt.search_time, MINUTE);
    assert!(hunt.stages[&Stage::Large].tried < hunt.stages[&Stage::Large].planned);
}

#[test]
fn in_episode_2_a_bot_that_ignores_the_walls_is_at_risk_and_one_that_crashes_on_same_has_a_fault() {
    let grade = |fake: Fake| hunt_with(&fake, |options| options.episode = Episode::Two).grade();
    let crashes = |view: &View| match view.clue {
        Clue::Same => Err(Verdict::Exited),
        _ => mirroring(view),
    };
    assert_eq!(grade(Fake::new(clamping)), Grade::AtRisk);
    assert_eq!(grade(Fake::new(crashes)), Grade::Fault);
    assert!([Grade::Clean, Grade::Advice].contains(&grade(Fake::new(mirroring))));
}

#[test]
fn a_hunt_that_has_a_loss_ends_much_sooner() {
    let fake = Fake::new(fails_when(Verdict::Exited, |grid| grid.width() == 25))
        .with(|fake| fake.time_per_game = Duration::from_millis(70));
    let hunt = run(&fake);
    assert_eq!((hunt.grade(), fake.first_losses.get()), (Grade::Fault, 1));
    assert!(
        (MINUTE / 8..=MINUTE * 2 / 3).contains(&fake.now()),
        "{:?}",
        fake.now()
    );
}

#[test]
fn a_hunt_can_end_soon_after_a_fault_but_goes_on_after_a_slow_game() {
    let hunt_soon = |fake: Fake, episode| {
        let fake = fake.with(|fake| fake.time_per_game = Duration::from_millis(10));
        let hunt = hunt_with(&fake, |options| {
            (options.episode, options.ends_soon_after_fault) = (episode, true);
        });
        (hunt.grade(), hunt.search_time >= MINUTE / 8)
    };
    let crashes = fails_when(Verdict::Exited, |grid| grid.width() == 25);
    assert_eq!(
        hunt_soon(Fake::new(crashes), Episode::One),
        (Grade::Fault, false)
    );
    assert_eq!(
        hunt_soon(Fake::new(clamping), Episode::Two),
        (Grade::AtRisk, true)
    );
}

#[test]
fn a_hunt_takes_one_timeout_a_building() {
    let hunt = run(&Fake::new(fails_when(Verdict::Timeout, |_| true)));
    assert_eq!(hunt.games, u64::from(tried(&hunt)));
}

#[test]
fn a_bug_that_skips_sizes_is_found_in_its_smallest_building_after_an_early_end() {
    // 18x1 lies beyond the small buildings that the search reaches, and no cut of 25x33 leads there.
    let fake = Fake::new(|view| {
        match (
            view.setup.grid.width(),
            view.setup.grid.height(),
            view.setup.start.x,
        ) {
            (25, 33, _) | (18, 1, 17) => Err(Verdict::Exited),
            _ => halving(view),
        }
    });
    let game = run(&fake).counterexamples()[0].record.game;
    assert_eq!(
        (game.to_string().as_str(), game.jumps()),
        ("18x1 from 17,0", 5)
    );
}

#[test]
fn a_shrunken_game_keeps_no_spare_jumps() {
    let hunt = run(&Fake::new(fails_when(Verdict::Exited, |grid| {
        grid.width() == 25
    })));
    let game = hunt.counterexamples()[0].record.game;
    assert_eq!(game.jumps(), game.par());
}
