use rand::{Rng, SeedableRng};

use super::Mean;

#[test]
fn the_interval_is_students() {
    // One 1 among n − 1 zeros has a standard error of 1/n, which leaves t, as in any table.
    for (games, t) in [
        (2, 12.706),
        (6, 2.571),
        (11, 2.228),
        (31, 2.042),
        (121, 1.980),
    ] {
        let differences: Vec<_> = (0..games).map(|game| i64::from(game == 0)).collect();
        let mean = Mean::of(&differences).unwrap();
        let [low, high] = mean.interval.unwrap().map(|end| end * f64::from(games));
        assert!(
            (high - 1.0 - t).abs() < 1e-3 && (1.0 - low - t).abs() < 1e-3,
            "{games}: {mean:?}"
        );
    }
}

#[test]
fn a_few_games_that_agree_prove_nothing() {
    assert!(Mean::of(&[]).is_none());
    for (differences, is_clear) in [
        (&[9][..], false),
        (&[1; 5], false),
        (&[-1; 6], true),
        (&[0; 99], false),
    ] {
        assert_eq!(
            Mean::of(differences).unwrap().is_clear(),
            is_clear,
            "{differences:?}"
        );
    }
}

#[test]
fn equal_bots_look_different_once_in_twenty_runs() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut looks_different = || {
        let differences: Vec<_> = (0..200)
            .map(|_| rng.random_range(0..5) - rng.random_range(0..5))
            .collect();
        Mean::of(&differences).unwrap().is_clear()
    };
    let alarms = (0..1000).filter(|_| looks_different()).count();
    assert!((30..=70).contains(&alarms), "{alarms}");
}
