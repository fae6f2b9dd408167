use super::*;

#[test]
fn a_chance_has_no_more_digits_than_were_measured() {
    let chances = [0.0, 0.04, 0.05, 0.37, 0.38, 0.89, 0.9, 0.93, 0.99];
    assert_eq!(
        chances.map(of_a_hundred).join(", "),
        "under 5, under 5, about 5, about 35, about 40, about 90, about 90, about 93, about 99"
    );
}

#[test]
fn the_losses_of_a_test_are_given_to_one_digit() {
    for (lost, tried, expected) in [
        (4, 4, "it lost each game that was tried"),
        (99, 100, "it loses about 9 games in 10"),
        (15, 100, "it loses about 2 games in 10"),
        (14, 100, "it loses about 1 game in 7"),
        (60, 850, "it loses about 1 game in 10"),
        (2, 330, "it loses about 1 game in 200"),
    ] {
        let test = TestResult {
            name: String::new(),
            tried,
            lost,
            losses: Vec::new(),
        };
        assert_eq!(losses_in(&test), expected);
    }
}
