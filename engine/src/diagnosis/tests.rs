//! Games without a process, for the tests of this module's parts, and the tests of its order of diagnoses.

use shared::{Clue, Episode, Point, Setup};

use super::catalogue::{Evidence, provoking_games};
use super::{Diagnosis, Purpose, Sample, Symptom, games};
use crate::game::{GameState, NoAnswer, Record, Reply, Scenario, Verdict};

/// Gets the opening lines, and then answers each clue. `None` is a crash.
pub(super) type Bot<'a> = &'a dyn Fn(Setup) -> Box<dyn FnMut(Clue) -> Option<Point> + 'a>;

pub(super) fn play(bot: Bot, scenario: Scenario) -> Record {
    let mut answer = bot(scenario.game().setup());
    let mut state = GameState::new(scenario);
    while let Some(clue) = state.next_clue() {
        let (verdict, detail) = (Verdict::Exited, None);
        let crash = Reply {
            line: Err(NoAnswer::Recorded { verdict, detail }),
            time: None,
            stderr: String::new(),
        };
        state.receive(answer(clue).map_or(crash, Reply::from));
    }
    state.into_record()
}

pub(super) fn sample(bot: Bot, scenario: &Scenario, purpose: Purpose) -> Sample {
    let record = play(bot, games::with_spare_jumps(scenario).unwrap());
    Sample::new(record, scenario.game().jumps(), purpose)
}

/// The games that the referee would play, if the user had seen the bot lose the `known` ones.
pub(super) fn samples(episode: Episode, bot: Bot, known: &[Scenario]) -> Vec<Sample> {
    let mut samples = Vec::from_iter(
        games::roomy(episode)
            .iter()
            .map(|it| sample(bot, it, Purpose::Survey)),
    );
    samples.extend(known.iter().map(|it| sample(bot, it, Purpose::KnownLoss)));
    let provoking = provoking_games(episode, &samples).into_iter();
    samples.extend(
        provoking
            .filter(|it| it.omission.is_none())
            .map(|it| sample(bot, &it, Purpose::Provoking)),
    );
    samples
}

/// Moves by one window, and crashes after these clues.
fn stepping(crashes_after: fn(Clue, Point) -> bool) -> Vec<(Option<&'static str>, Symptom)> {
    let bot = move |Setup { mut start, .. }| -> Box<dyn FnMut(Clue) -> Option<Point>> {
        Box::new(move |clue| {
            let Clue::Toward(direction) = clue else {
                return None;
            };
            let crashes = crashes_after(clue, start);
            start = start + direction.step();
            (!crashes).then_some(start)
        })
    };
    let known = games::roomy(Episode::One);
    let samples = samples(Episode::One, &bot, &known);
    let evidence = Evidence {
        samples: &samples,
        without_limit: &[],
        source: None,
    };
    let all = Diagnosis::all(Episode::One, &evidence);
    Vec::from_iter(
        all.into_iter()
            .map(|it| (it.mistake.map(|it| it.name), it.symptom)),
    )
}

#[test]
fn a_rare_crash_does_not_hide_a_mistake() {
    let found = stepping(|clue, here| clue.to_string() == "UL" && here == Point::new(60, 25));
    assert_eq!(
        found,
        [(Some("no-bounds"), Symptom::Slow), (None, Symptom::Crash)]
    );
}

#[test]
fn a_crash_in_most_games_comes_before_a_mistake() {
    let found = stepping(|clue, _| clue.to_string() != "R");
    assert_eq!(
        found,
        [(None, Symptom::Crash), (Some("no-bounds"), Symptom::Slow)]
    );
}

#[test]
fn a_crash_that_follows_from_the_mistake_is_no_second_fault() {
    let found = stepping(|_, here| here.x == 50);
    assert_eq!(found, [(Some("no-bounds"), Symptom::Slow)]);
}
