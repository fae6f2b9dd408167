//! Comparing bots: games that a shortcut gave, and a run that is stopped.

use engine::game::Verdict;
use engine::run::compare::{Change, Comparison, Entrant, Results};
use engine::run::suite::Suite;
use engine::scenario::Draft;

use crate::fake::{Fake, halving};

fn results(fake: &Fake) -> Option<Results> {
    let suite = Suite::new(&[], Draft::default(), 60, 1).unwrap();
    fake.as_host(async |host| Results::play(&suite, host, true).await)
        .unwrap()
}

#[test]
fn games_pair_up_after_a_shortcut_is_dropped() {
    let spoilt = Fake::new(
        |view| match view.by_shortcut && view.clock.as_millis() > 40 {
            true => Err(Verdict::Exited),
            false => halving(view),
        },
    );
    let fakes = [
        spoilt.with(|fake| fake.has_shortcut = true),
        Fake::new(halving),
    ];
    let entrant = |fake| Entrant {
        name: String::new(),
        results: Ok(results(fake).unwrap()),
    };
    let comparison = Comparison::new(None, fakes.iter().map(entrant).collect());
    assert_eq!(fakes[0].shortcuts_dropped.get(), 1);
    assert_eq!(comparison.duel.unwrap().changes.count(Change::Same), 60);
}

#[test]
fn a_bot_that_was_stopped_has_no_results() {
    assert!(results(&Fake::new(halving).with(|fake| fake.cancel_after_games = Some(30))).is_none());
}
