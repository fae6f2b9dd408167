//! Count, list and check against the naive model, on random boards and pieces.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::model::{Model, any_model, any_piece};
use crate::run::{Run, keypad_on, seeded};

const ROOMY: &[(usize, usize)] = &[(1, 1), (1, 7), (7, 2), (3, 4), (4, 4), (5, 3), (5, 5)];
const TIGHT: &[(usize, usize)] = &[(2, 5), (3, 3), (3, 4), (4, 3)];
/// Few enough moves for the model to write out every tour.
const WEAK_PIECES: &[&str] = &["W", "N", "WD", "FN", "FD", "pawn"];

fn keypad(model: &Model, mode: &str) -> Run {
    keypad_on(model.picture(), &format!("{} {mode}", model.options()))
}

fn assert_agreement(model: &Model) {
    let numbers = model.numbers();
    assert_eq!(keypad(model, "").answer(), numbers.len().to_string());
    assert_eq!(
        keypad(model, "--modulo 7").answer(),
        (numbers.len() % 7).to_string()
    );
    assert_eq!(keypad(model, "--list").answer(), numbers.join("\n"));
}

proptest! {
    #![proptest_config(seeded(100))]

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
    fn check(model in any_model(ROOMY, any_piece(), 1..=3usize), picks in any::<[Index; 3]>()) {
        let numbers = model.numbers();
        prop_assume!(!numbers.is_empty());
        let valid = picks[0].get(&numbers);
        let mut changed: Vec<char> = valid.chars().collect();
        *picks[1].get_mut(&mut changed) = *picks[2].get(&model.rows.concat());
        for number in [valid, &String::from_iter(changed)] {
            let status = i32::from(!numbers.contains(number));
            prop_assert_eq!(keypad(&model, &format!("--check {number}")).status, status);
        }
    }
}
