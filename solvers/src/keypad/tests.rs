//! Count, list and check against the naive model, on random boards and pieces.

mod model;

use std::num::NonZeroU64;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::limits::Refusal;
use super::{Numbers, Plan, Rules, check};
use model::{Model, any_model, any_piece};

const ROOMY: &[(usize, usize)] = &[(1, 1), (1, 7), (7, 2), (3, 4), (4, 4), (5, 3), (5, 5)];
const TIGHT: &[(usize, usize)] = &[(2, 5), (3, 3), (3, 4), (4, 3)];
/// Few enough moves for the model to write out every tour.
const WEAK_PIECES: &[&str] = &["W", "N", "WD", "FN", "FD", "pawn"];

fn assert_agreement(model: &Model) {
    let (numbers, rules, piece) = (model.numbers(), model.rules(), model.piece.parse().unwrap());
    let count = |modulo| Plan::new(&rules, &piece, modulo).and_then(Plan::count);
    assert_eq!(count(None).unwrap(), numbers.len().into());
    assert_eq!(
        count(NonZeroU64::new(7)).unwrap(),
        (numbers.len() % 7).into()
    );
    let listed: Result<Vec<_>, _> = Numbers::new(&rules, &piece).unwrap().collect();
    assert_eq!(listed.unwrap(), numbers);
}

/// The real limit would take a debug build many seconds to reach.
#[test]
fn a_search_gives_up_after_too_many_dead_ends() {
    let rules = Rules {
        board: "abcde\nfghij\nklmno\npqrst\nuvwxy".parse().unwrap(),
        no_repeats: true,
        starts: ['a'].into(),
        ..Rules::phone(25)
    };
    let knight = "knight".parse().unwrap();
    let first = |patience| Numbers::new(&rules, &knight).unwrap().search(patience);
    assert!(matches!(first(1), Some(Err(Refusal::DeadEnds))));
    assert!(matches!(first(1000), Some(Ok(_))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(952),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn count_and_list(model in any_model(ROOMY, any_piece(), 1..=4usize)) {
        assert_agreement(&model);
    }

    /// Numbers that use nearly every key, where dead ends are everywhere.
    #[test]
    fn count_and_list_near_full_length(
        model in any_model(TIGHT, select(WEAK_PIECES).prop_map_into(), 0..4usize),
    ) {
        let length = model.keys().len().saturating_sub(model.length).max(1);
        assert_agreement(&Model { length, no_repeats: true, ..model });
    }

    /// A valid number, and one that differs from it in a key.
    #[test]
    fn a_check_agrees_with_the_list(model in any_model(ROOMY, any_piece(), 1..=3usize), picks in any::<[Index; 3]>()) {
        let numbers = model.numbers();
        prop_assume!(!numbers.is_empty());
        let valid = picks[0].get(&numbers);
        let mut changed: Vec<char> = valid.chars().collect();
        *picks[1].get_mut(&mut changed) = *picks[2].get(&model.rows.concat());
        for number in [valid, &String::from_iter(changed)] {
            let checked = check(&model.rules(), &model.piece.parse().unwrap(), number);
            prop_assert_eq!(checked.is_ok(), numbers.contains(number));
        }
    }
}
