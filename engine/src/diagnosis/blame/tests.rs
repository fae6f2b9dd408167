//! Each lead, and the vote, on stored traces.
//!
//! A trace has a line for each turn, from turn 0. `x=5@3` is a write by line 3, `?7` is a test on line 7,
//! and `5,9@8` at the end is the answer, which line 8 printed.

use shared::{Episode, Point, Setup};

use super::fact::Place;
use super::*;
use crate::diagnosis::tests::play;
use crate::diagnosis::trace::{Snapshot, Value, Variable, Write};
use crate::diagnosis::{BotSource, Purpose, games};
use crate::review::Axis;

const START: Point = Point::new(60, 25);

/// A game in 100x70 that ends with the trace, or repeats its last answer.
fn stored(episode: Episode, (x, y): (i32, i32), trace: &str) -> Sample {
    let (mut snapshots, mut answers) = (vec![Snapshot::default()], Vec::new());
    for (turn, items) in trace.lines().enumerate() {
        let mut snapshot = Snapshot::default();
        snapshot.variables = snapshots[turn].variables.clone();
        for item in items.split_whitespace() {
            let (what, line) = item.split_once('@').unwrap_or(("?", &item[1..]));
            let line = line.parse().unwrap();
            if let Some((x, y)) = what.split_once(',') {
                (snapshot.answer, snapshot.line) = (format!("{x} {y}"), Some(line));
                answers.push(Point::new(x.parse().unwrap(), y.parse().unwrap()));
                continue;
            }
            let (name, number) = what
                .split_once('=')
                .map_or((what, None), |it| (it.0, it.1.parse().ok()));
            let variable = |it| Variable {
                value: Value::Number(it),
                line: Some(line),
                turn: Some(turn as u32),
            };
            snapshot
                .variables
                .extend(number.map(|it| (name.to_owned(), variable(it))));
            snapshot.writes.push(Write {
                line,
                name: name.to_owned(),
                values: Vec::from_iter(number),
                is_argument: false,
            });
        }
        snapshots.push(snapshot);
    }
    let bot = |_: Setup| -> Box<dyn FnMut(_) -> _> {
        let (mut rest, last) = (answers.clone().into_iter(), answers.last().copied());
        Box::new(move |_| rest.next().or(last))
    };
    let game = games::scenario(episode, (100, 70), START, Point::new(x, y)).unwrap();
    let record = play(&bot, games::with_spare_jumps(&game).unwrap());
    let mut sample = Sample::new(record, game.game().jumps(), Purpose::Survey);
    sample.trace.answers = snapshots.split_off(2);
    sample.trace.start = snapshots.remove(1);
    sample
}

fn source(text: &str) -> BotSource {
    BotSource {
        text: text.to_owned(),
        ..BotSource::default()
    }
}

/// Follows the lead from the last turn of the first game's trace.
#[track_caller]
fn assert_leads(
    text: &str,
    samples: &[Sample],
    (lead, axis): (Lead, Axis),
    expected: Option<Place>,
) {
    let games = Vec::from_iter(samples.iter().map(moments));
    let search = Search {
        moments: &games[0],
        axis,
        games: &games,
        source: &source(text),
    };
    assert_eq!(search.follow(lead), expected, "{lead:?}");
}

const HALVING: &str = "\
w, h = size()
x, y = start()
left, right = 0, w - 1
if 'U' in clue: bottom = y - 1
if clue in ('UL', 'DL'):
    right = x - 1
elif 'R' in clue:
    left = x + 1
middle = (left + right) // 2
x = middle
print(x, y)";
const OPENING: &str = "w=100@1 h=70@1 x=60@2 y=25@2 left=0@3 right=99@3\n";

fn halving(bomb: (i32, i32), turns: &str) -> Sample {
    stored(Episode::One, bomb, &format!("{OPENING}{turns}"))
}

#[test]
fn a_missed_letter_is_blamed_on_the_test_where_the_path_leaves_the_twins() {
    let wrong = || halving((7, 25), "?4 ?5 ?7 middle=49@9 x=49@10 49,25@11");
    let twin = halving(
        (7, 3),
        "?4 bottom=24@4 ?5 right=59@6 middle=29@9 x=29@10 29,25@11",
    );
    let lead = (Lead::MissedLetter, Axis::X);
    assert_leads(HALVING, &[wrong(), twin], lead, Some((5, Some("right"))));
    assert_leads(HALVING, &[wrong()], lead, None);
}

#[test]
fn a_test_that_an_else_keeps_from_running_is_blamed_itself() {
    let text = HALVING.replace("if clue in ('UL', 'DL')", "elif 'L' in clue");
    let wrong = halving((7, 3), "?4 bottom=24@4 middle=49@9 x=49@10 49,25@11");
    let twin = halving((7, 25), "?4 ?5 right=59@6 middle=29@9 x=29@10 29,25@11");
    assert_leads(
        &text,
        &[wrong, twin],
        (Lead::MissedLetter, Axis::X),
        Some((5, Some("right"))),
    );
}

#[test]
fn an_answer_is_followed_back_past_its_copies() {
    let game = [halving(
        (90, 25),
        "?4 ?5 ?7 left=61@8 middle=19@9 x=19@10 19,25@11",
    )];
    for lead in [Lead::Formula, Lead::Move, Lead::Reset] {
        assert_leads(HALVING, &game, (lead, Axis::X), Some((9, Some("middle"))));
    }
    assert_leads(HALVING, &game, (Lead::Print, Axis::X), Some((11, None)));
    assert_leads(
        HALVING,
        &game,
        (Lead::OldAnswer, Axis::Y),
        Some((2, Some("y"))),
    );
    assert_leads(HALVING, &game, (Lead::Formula, Axis::Y), None);
}

#[test]
fn a_bound_that_goes_back_to_the_wall_is_blamed_before_the_jump() {
    let game = [halving(
        (90, 25),
        "left=0@3 right=99@3 left=61@8 middle=80@9 x=80@10 80,25@11",
    )];
    assert_leads(
        HALVING,
        &game,
        (Lead::Reset, Axis::X),
        Some((3, Some("right"))),
    );
}

#[test]
fn a_side_is_blamed_where_it_is_read_only_if_its_name_is_wrong() {
    let turn = "left=61@8 x=65@10 65,25@11";
    let used_wrongly = stored(
        Episode::One,
        (90, 25),
        &format!("w=100@1 h=70@1 right=69@3\n{turn}"),
    );
    let read_wrongly = stored(
        Episode::One,
        (90, 25),
        &format!("h=100@1 w=70@1 right=69@3\n{turn}"),
    );
    let lead = (Lead::Size(Axis::Y), Axis::X);
    assert_leads(HALVING, &[used_wrongly], lead, Some((3, Some("right"))));
    assert_leads(HALVING, &[read_wrongly], lead, Some((1, Some("w"))));
    assert_leads(
        HALVING,
        &[halving((90, 25), turn)],
        (Lead::Input(60), Axis::X),
        Some((2, Some("x"))),
    );
}

const MIRRORING: &str = "\
low, high = 0, w - 1
if old:
    cut = x
    if clue == 'WARMER':
        high = cut - 1
old = x
x = low + high - x
y = row
print(x, y)";

#[test]
fn a_misread_clue_is_blamed_on_the_bound_its_number_or_its_guard() {
    let trace = "low=0@1 high=99@1 x=60@1\n\
                 ?2 old=60@6 x=39@7 y=30@8 39,30@9\n\
                 ?2 cut=39@3 ?4 high=38@5 old=39@6 x=0@7 0,30@9";
    let game = [stored(Episode::Two, (45, 30), trace)];
    let (old, new) = ((0, 99), (0, 38));
    for (lead, expected) in [
        (Lead::Bound(old, new), Some((5, Some("high")))),
        (Lead::Cut(old, new), Some((3, Some("cut")))),
        (Lead::Guard(old, new), Some((2, None))),
        (Lead::Bound(old, (0, 70)), None),
        (Lead::ClueTest, Some((4, None))),
        (Lead::LastMove, Some((7, Some("x")))),
        (Lead::SideStep, Some((8, Some("y")))),
    ] {
        assert_leads(MIRRORING, &game, (lead, Axis::X), expected);
    }
}

/// The vote on games to the left, which go as `turns` does, beside one to the right that goes well.
fn voted(turns: &[&str]) -> Option<(Option<u32>, Option<String>, Fact)> {
    let mut samples = Vec::from_iter(turns.iter().map(|it| halving((3, 25), it)));
    samples.push(halving((80, 25), "left=61@8 middle=80@9 x=80@10 80,25@11"));
    let evidence = Evidence {
        samples: &samples,
        without_limit: &[],
        source: Some(&source(HALVING)),
    };
    let (_, blame) = vote(&Vec::from_iter(&samples[..turns.len()]), &evidence)?;
    Some((blame.line, blame.variable, blame.fact))
}

const SET_WRONG: &str = "right=140@6 middle=70@9 x=70@10 70,25@11";
const NOT_SET: &str = "middle=70@9 x=70@10 70,25@11";
const WRONG_ANSWER: &str = "right=59@6 middle=70@9 x=70@10 70,25@11";

#[test]
fn the_vote_finds_a_wrong_bound_or_else_the_source_of_a_wrong_answer() {
    let place = |line, name: &str, fact| Some((line, Some(name.to_owned()), fact));
    let (expected, axis, end) = (59, Axis::X, crate::review::End::High);
    assert_eq!(
        voted(&[SET_WRONG]),
        place(
            Some(6),
            "right",
            Fact::SetWrong {
                value: 140.0,
                expected
            }
        )
    );
    assert_eq!(
        voted(&[NOT_SET]),
        place(
            None,
            "right",
            Fact::NotSet {
                value: 99.0,
                expected,
                axis,
                end
            }
        )
    );
    assert_eq!(
        voted(&[WRONG_ANSWER]),
        place(
            Some(9),
            "middle",
            Fact::WrongAnswer {
                value: 70.0,
                axis,
                range: (0, 59)
            }
        )
    );
}

#[test]
fn a_length_is_not_taken_for_a_bound() {
    let to_the_right = "left=61@8 right=39@6 middle=80@9 x=80@10 80,25@11";
    let samples = [(3, SET_WRONG), (80, to_the_right), (80, to_the_right)]
        .map(|(x, turn)| halving((x, 25), turn));
    let evidence = Evidence {
        samples: &samples,
        without_limit: &[],
        source: Some(&source(HALVING)),
    };
    assert_eq!(vote(&[&samples[0]], &evidence), None);
}

#[test]
fn games_that_do_not_agree_name_no_line() {
    assert_eq!(voted(&[SET_WRONG, NOT_SET, WRONG_ANSWER]), None);
}

#[test]
fn a_range_and_a_position_are_named_only_if_a_formula_can_use_them() {
    let names = |opening: &str| {
        let turns = [
            (
                (7, 25),
                "right=59@6 x=29@10 29,25@11\nright=28@6 x=14@10 14,25@11",
            ),
            (
                (90, 25),
                "left=61@8 x=80@10 80,25@11\nleft=81@8 x=90@10 90,25@11",
            ),
        ];
        let samples = turns.map(|(bomb, it)| stored(Episode::One, bomb, &format!("{opening}{it}")));
        Names::find(&samples, Axis::X)
    };
    let own = Names {
        range: Some(["left".into(), "right".into()]),
        position: Some("x".into()),
    };
    assert_eq!(names(OPENING), own);
    assert_eq!(names(&OPENING.replace("right=99", "right=100")).range, None);
    assert_eq!(names(&OPENING.replace("x=60", "x=0")).position, None);
}
