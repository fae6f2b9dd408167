//! Hunting, shrinking and their deadlines.

use std::time::Duration;

use engine::game::Verdict;
use engine::run::verify::{Findings, Grade, Hunt, LossKind, Stage, Target, VerifyReport};
use engine::run::{Clock, Interruption};
use shared::{Clue, Episode, Grid};

use crate::fake::{Fake, Jump, View, clamping, halving, mirroring};
use crate::game;
use crate::surveying::clumsy;

const MINUTE: Duration = Duration::from_secs(60);

pub(crate) struct Options {
    pub episode: Episode,
    pub strict: bool,
    pub time_limit: Option<Duration>,
}

pub(crate) fn hunt_report(fake: &Fake, change: impl FnOnce(&mut Options)) -> VerifyReport {
    let mut options = Options {
        episode: Episode::One,
        strict: false,
        time_limit: None,
    };
    change(&mut options);
    let Options {
        episode,
        strict,
        time_limit,
    } = options;
    fake.verify(Target::Hunt {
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
    let buildings = u64::from(tried(&hunt) - 14);
    assert_eq!(fake.progress.take().last(), Some(&(buildings, buildings)));
}

#[test]
fn a_loss_is_shrunk_to_the_smallest_building_that_shows_it() {
    type Case = (fn(Grid) -> bool, &'static str);
    let cases: [Case; 5] = [
        (
            |grid| grid.width() > 8000 || (grid.width(), grid.height()) == (4, 2),
            "4x2",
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
        assert_eq!(loss.kind(), LossKind::Forfeit(Verdict::Exited));
    }
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let results = [1, 7].map(|jobs| {
        let fake = Fake::new(clumsy(3))
            .with(|fake| (fake.jobs, fake.time_per_game) = (jobs, Duration::from_micros(100)));
        let hunt = run(&fake);
        let in_tests = hunt.lost_tests().into_iter().flat_map(|test| &test.losses);
        let losses = hunt.losses.iter().chain(in_tests);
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
fn a_hunt_ends_soon_after_a_fault_but_looks_for_one_in_a_bot_that_is_only_at_risk() {
    let crashes = Fake::new(fails_when(Verdict::Exited, |grid| grid.width() == 25));
    let hunt = run(&crashes);
    assert_eq!(
        (hunt.grade(), crashes.first_losses.get()),
        (Grade::Fault, 1)
    );
    assert!(hunt.games < 400 && hunt.interruption.is_none());

    let also_crashes = Fake::new(|view| match view.setup.grid.area() {
        19 => Err(Verdict::Exited),
        _ => clamping(view),
    });
    let hunt = hunt_with(&also_crashes, |options| options.episode = Episode::Two);
    assert_eq!(hunt.grade(), Grade::Fault);
}

#[test]
fn a_bot_that_never_answers_plays_only_a_few_games() {
    for (episode, games) in [(Episode::One, 3), (Episode::Two, 4)] {
        let fake = Fake::new(|_| Err(Verdict::Timeout)).with(|fake| fake.allows_experiments = true);
        let report = hunt_report(&fake, |options| options.episode = episode);
        assert!(report.is_complete() && report.diagnoses.len() == 1);
        assert_eq!(fake.games.get(), games);
    }
}

#[test]
fn a_diagnosis_that_had_no_time_takes_no_stuck_bot_for_a_slow_one() {
    let stuck = Fake::new(|view| Ok(view.here)).with(|fake| fake.allows_experiments = true);
    let report = stuck.verify(Target::Building {
        game: game(Episode::One, (100, 100), (0, 0)),
        samples: Some(5000),
        map_own_bot: false,
        time_limit: Some(Duration::from_millis(50)),
    });
    assert_eq!(report.counterexamples()[0].kind(), LossKind::NeverArrives);
    assert!(report.diagnoses.is_empty() && !report.is_complete());
}

#[test]
fn a_bug_that_skips_sizes_is_found_in_its_smallest_building_after_an_early_end() {
    // 8x1 lies beyond the small buildings that the search reaches, and no cut of 25x33 leads there.
    let fake = Fake::new(|view| {
        match (
            view.setup.grid.width(),
            view.setup.grid.height(),
            view.setup.start.x,
        ) {
            (25, 33, _) | (8, 1, 7) => Err(Verdict::Exited),
            _ => halving(view),
        }
    });
    let game = run(&fake).counterexamples()[0].record.game;
    assert_eq!(
        (game.to_string().as_str(), game.jumps()),
        ("8x1 from 7,0", 3)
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
