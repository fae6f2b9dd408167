use engine::format::built_in;
use engine::game::Verdict;
use engine::run::compare::{Entrant, Results};
use engine::run::suite::Suite;
use engine::scenario::{Draft, values};
use serde_json::{Value, json};

use super::*;
use crate::tests::fake::{Fake, Jump, View, halving, halving_up, one_step};
use crate::tests::{COMMAND, printed, styled, thirds};

type Bot = fn(&View) -> Jump;

fn tests(prefix: &str, options: Draft) -> Suite {
    Suite::new(&Vec::from_iter(built_in(prefix)), options, 0, 1).unwrap()
}

fn random_games(size: &str, jumps: u32) -> Suite {
    let options = Draft {
        size: values::size(size).ok(),
        jumps: Some(jumps),
        ..Draft::default()
    };
    Suite::new(&[], options, 40, 3).unwrap()
}

fn duel(bots: [Bot; 2], suite: &Suite) -> Comparison {
    let entrant = |(name, bot): (&str, Bot)| {
        let results = Fake::new(bot).as_host(async |host| Results::play(suite, host, true).await);
        Entrant {
            name: name.to_owned(),
            results: Ok(results.unwrap().unwrap()),
        }
    };
    Comparison::new(
        None,
        ["old", "new"].into_iter().zip(bots).map(entrant).collect(),
    )
}

#[test]
fn the_last_line_says_which_bot_is_better_and_has_its_colour() {
    let visible = &tests("ep1/", Draft::default());
    let (ample, tight) = (&random_games("999x999", 40), &random_games("20x20", 4));
    let crashes = |_: &View| Err(Verdict::Exited);
    let cases: [([Bot; 2], _); 7] = [
        ([halving, thirds], ample),
        ([thirds, halving], ample),
        ([halving, thirds], visible),
        ([thirds, halving], visible),
        ([halving, halving_up], tight),
        ([halving, halving], visible),
        ([crashes, crashes], visible),
    ];
    let last_lines = cases.map(|(bots, suite)| {
        let text = styled(|out| comparison(out, &duel(bots, suite), &[COMMAND; 2]));
        let colours = [(BAD, "red: "), (GOOD, "green: "), (ODD.bold(), "yellow: ")];
        let line = text.lines().last().unwrap();
        let (_, colour) = (colours
            .iter()
            .find(|it| line.starts_with(&it.0.to_string())))
        .unwrap();
        format!("{colour}{}", anstream::adapter::strip_str(line))
    });
    insta::assert_snapshot!(last_lines.join("\n"));
}

#[test]
fn a_slower_bot_is_no_regression_and_a_lost_evasive_game_is_one() {
    let changes = |suite: &Suite| {
        let lines = crate::json::comparison(&duel([halving, one_step], suite));
        let last: Value = serde_json::from_str(&lines[2]).unwrap();
        let lost = [&last["newly_lost"], &last["evasive"]["newly_lost"]];
        json!([lost, last["regressions"], last["clear"]])
    };
    assert_eq!(
        changes(&random_games("20x20", 50)),
        json!([[0, 0], 0, true])
    );
    let evasive = tests("ep1/evasive", Draft::default());
    assert_eq!(changes(&evasive), json!([[0, 1], 1, false]));
}

#[test]
fn the_judges_tests_are_counted_only_as_the_judge_sets_them() {
    let with_more_jumps = Draft {
        jumps: Some(40),
        ..Draft::default()
    };
    for (suite, is_counted) in [
        (tests("ep1/", Draft::default()), true),
        (tests("ep1/", with_more_jumps), false),
        (random_games("9x9", 9), false),
    ] {
        let text = printed(|out| comparison(out, &duel([halving; 2], &suite), &[COMMAND; 2]));
        assert_eq!(text.contains("judge's tests"), is_counted, "{text}");
    }
}
