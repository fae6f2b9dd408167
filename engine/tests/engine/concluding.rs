//! What the report of `verify` makes of its findings: its conclusion, and the games that it shows.

use std::time::Duration;

use engine::game::{Record, Verdict};
use engine::run::verify::{Conclusion, Findings, Grade, LossKind, VerifyReport};
use shared::Episode;

use crate::fake::{Fake, Jump, View, halving};
use crate::game;
use crate::grading::{slow, wastes_a_jump_when};
use crate::hunting::{fails_when, hunt_report};
use crate::surveying::building;

fn hunt(fake: &Fake) -> VerifyReport {
    hunt_report(fake, |_| {})
}

fn grade(report: &VerifyReport) -> Grade {
    let Findings::Hunt(hunt) = &report.findings else {
        panic!("this is no hunt")
    };
    hunt.grade()
}

/// It is slow in the buildings of 16 windows, where only our own limit counts, and otherwise like `bot`.
fn also_slow(bot: impl Fn(&View) -> Jump) -> impl Fn(&View) -> Jump {
    move |view| match (view.turn, view.setup.grid.area()) {
        (1, 16) => Ok(view.here),
        _ => bot(view),
    }
}

#[test]
fn each_grade_has_its_conclusion_and_its_games() {
    use Conclusion::{Failed, Passed, Unknown};

    let crashes = fails_when(Verdict::Exited, |grid| grid.area() == 19);
    let risky = wastes_a_jump_when(|grid| (grid.width(), grid.height()) == (9998, 9998));
    // The numbers are of the losses that fail it, the games of advice, and the games to keep.
    for (fake, expected) in [
        (Fake::new(halving), (Grade::Clean, Passed, [0, 0, 0])),
        (slow(900), (Grade::Inconclusive, Unknown, [0, 0, 0])),
        (
            Fake::new(also_slow(halving)),
            (Grade::Advice, Passed, [0, 1, 1]),
        ),
        (
            Fake::new(also_slow(risky)),
            (Grade::AtRisk, Failed, [1, 1, 3]),
        ),
        (
            Fake::new(also_slow(crashes)),
            (Grade::Fault, Failed, [1, 0, 1]),
        ),
    ] {
        let report = hunt(&fake);
        let games = [
            report.counterexamples().len(),
            report.advice().iter().len(),
            report.games_to_keep().len(),
        ];
        assert_eq!((grade(&report), report.conclusion(), games), expected);
        assert_eq!(report.wins(), report.conclusion() == Passed);
    }
}

#[test]
fn the_loss_that_is_shown_is_the_one_that_is_diagnosed() {
    let report = hunt(&Fake::new(|view| match view.setup.grid.area() {
        32 => Err(Verdict::BadOutput),
        2000.. => Err(Verdict::Exited),
        _ => halving(view),
    }));
    let smallest = &report.counterexamples()[0].record;
    let diagnosed = &report.diagnoses[0].example.record;
    let shown = &report.loss_to_show().unwrap().record;
    assert_eq!(
        [smallest, diagnosed, shown].map(|it| it.verdict),
        [Verdict::BadOutput, Verdict::Exited, Verdict::Exited]
    );
}

#[test]
fn each_loss_that_is_shown_was_played_from_a_plain_start() {
    let fake = Fake::new(fails_when(Verdict::Exited, |grid| grid.width() > 30)).with(|fake| {
        fake.has_shortcut = true;
        fake.turn_time = Box::new(|view| view.by_shortcut.then_some(Duration::ZERO));
    });
    let report = hunt(&fake);
    let is_plain = |record: &Record| record.turns.iter().all(|turn| turn.time.is_none());
    let games = report.games_to_keep();
    assert!(games.len() > 5 && games.iter().all(|loss| is_plain(&loss.record)));
}

#[test]
fn a_risk_that_comes_by_chance_stays_a_loss_and_says_how_often_it_comes_back() {
    let report = hunt(&Fake::new(also_slow(|view| {
        let is_unlucky = view.setup.grid.width() == 9998 && view.chance.is_multiple_of(2);
        match view.turn {
            ..=5 if is_unlucky => Ok(view.here),
            _ => halving(view),
        }
    })));
    let [loss] = report.counterexamples()[..] else {
        panic!("there is not just one loss")
    };
    assert_eq!(loss.record.game.grid().width(), 9998);
    assert!(loss.record.recurrence.is_some());
    assert!(report.games_to_keep().iter().all(|it| !it.record.won()));
}

#[test]
fn a_fault_that_shows_only_while_a_loss_is_shrunk_counts() {
    let slow_when_wide = wastes_a_jump_when(|grid| grid.width() == 9998);
    let report = hunt(&Fake::new(move |view| match view.setup.grid.width() {
        4990..5010 => Err(Verdict::Exited),
        _ => slow_when_wide(view),
    }));
    assert_eq!(grade(&report), Grade::Fault);
}

#[test]
fn a_loss_in_a_game_that_was_only_played_again_fails_the_bot() {
    let fake = Fake::new(|view| match view.clock.as_secs() {
        0 => halving(view),
        _ => Err(Verdict::Exited),
    });
    let report = fake.verify(building(game(Episode::One, (4, 4), (0, 0)), None));
    assert_eq!(report.conclusion(), Conclusion::Failed);
    let kind = report.counterexamples()[0].kind();
    assert_eq!(kind, LossKind::Forfeit(Verdict::Exited));
}
