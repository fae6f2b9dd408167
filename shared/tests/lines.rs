//! The protocol's lines.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shadows_shared::{Answer, AnswerError, Clue, Direction, Grid, Point, Setup};

#[test]
fn an_answer_is_read_as_the_judge_reads_it() {
    let lines = [
        ("3 5", Ok((3, 5))),
        ("3 5 ", Ok((3, 5))),
        ("3 5 \r", Ok((3, 5))),
        ("-1 05", Ok((-1, 5))),
        (
            "99999999999999999999 -99999999999999999999",
            Ok((i32::MAX, i32::MIN)),
        ),
        ("99999999999999999999.5 0", Err(AnswerError::NotAnInteger)),
        ("", Err(AnswerError::Empty)),
        (" 3 5", Err(AnswerError::LeadingSpace)),
        ("3  5", Err(AnswerError::DoubledSpace)),
        ("3 5 9", Err(AnswerError::NotTwoWords)),
        ("3,5", Err(AnswerError::NotTwoWords)),
        ("3.0 5", Err(AnswerError::NotAnInteger)),
    ];
    for (line, expected) in lines {
        assert_eq!(
            line.parse(),
            expected.map(|(x, y)| Answer(Point::new(x, y))),
            "{line:?}"
        );
    }
}

#[test]
fn a_direction_has_two_spellings_and_a_clue_only_the_judges() {
    for (judge, king) in "U UR R DR D DL L UL"
        .split(' ')
        .zip("T RT R RB B LB L LT".split(' '))
    {
        let direction: Direction = king.parse().unwrap();
        assert_eq!(
            (direction.to_string().as_str(), direction.king_spelling()),
            (judge, king)
        );
        assert_eq!(
            (judge.parse(), judge.parse()),
            (Ok(direction), Ok(Clue::Toward(direction)))
        );
        assert_eq!(king.parse::<Clue>().is_ok(), king == judge);
    }
}

#[test]
fn a_bad_opening_names_its_line() {
    for (lines, line) in [
        (["4", "9", "0 0"], 0),
        (["4 10001", "9", "0 0"], 0),
        (["4 8", "-9", "0 0"], 1),
        (["4 8", "9", "4 0"], 2),
    ] {
        assert_eq!(Setup::parse(lines).unwrap_err().line(), line);
    }
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_opening_is_read_as_it_is_written(width in 1..=10_000, height in 1..=10_000, jumps: u32, x in 0..10_000, y in 0..10_000) {
        let setup = Setup { grid: Grid::new(width, height).unwrap(), jumps, start: Point::new(x % width, y % height) };
        let text = setup.to_string();
        prop_assert_eq!(Setup::parse(text.lines().collect::<Vec<_>>().try_into().unwrap()), Ok(setup));
    }

    #[test]
    fn an_answer_is_two_integers_and_one_space(line in "[0-9 ]{0,4}|[-+0-9 .x\t\u{e9}]{0,6}") {
        let words: Vec<_> = line.trim_end_matches(' ').split(' ').map(str::parse::<i32>).collect();
        let naive = match words[..] {
            [Ok(x), Ok(y)] => Some(Answer(Point::new(x, y))),
            _ => None,
        };
        prop_assert_eq!(line.parse().ok(), naive);
    }
}
