//! Each entry, on the games of a sound bot with one thing changed.

use std::cmp::Ordering::{Equal, Greater, Less};

use rand::Rng;
use shared::{Clue, Setup};

use super::*;
use crate::diagnosis::tests::{Bot, play, sample, samples};
use crate::diagnosis::{Diagnosis, games};
use crate::scenario::random::seeded_rng;

/// All that a bot knows of one axis.
#[derive(Clone, Copy)]
struct Line {
    last: i32,
    low: i32,
    high: i32,
    from: i32,
    here: i32,
}

fn lines(Setup { grid, start, .. }: Setup) -> [Line; 2] {
    Axis::BOTH.map(|axis| {
        let (last, here) = (axis.length(grid.rect()) - 1, axis.of(start));
        Line {
            last,
            low: 0,
            high: last,
            from: here,
            here,
        }
    })
}

/// The mistake that is named first, for a bot whose failed roomy games and large games the user has seen.
fn named(episode: Episode, bot: Bot) -> Option<(&'static str, Form)> {
    let bombs = [(0, 1), (7990, 30), (5, 7000)].map(|(x, y)| Point::new(x, y));
    let large =
        bombs.map(|bomb| games::scenario(episode, (8000, 8000), Point::new(3200, 2100), bomb));
    let mut known = games::roomy(episode);
    known.extend(large.into_iter().flatten());
    known.retain(|it| !play(bot, it.clone()).won());
    named_in(episode, &samples(episode, bot, &known), &[])
}

fn named_in(
    episode: Episode,
    samples: &[Sample],
    without_limit: &[Record],
) -> Option<(&'static str, Form)> {
    let evidence = Evidence {
        samples,
        without_limit,
        source: None,
    };
    let mistake = Diagnosis::all(episode, &evidence)
        .into_iter()
        .next()?
        .mistake?;
    Some((mistake.name, mistake.sighting.form))
}

/// A bot of episode 1 that halves, unless a part is replaced.
#[derive(Clone, Copy)]
struct Halving {
    begin: fn(&mut [Line; 2]),
    letters: fn(Point) -> Point,
    narrow: fn(&mut Line, i32),
    aim: fn(&Line, i32) -> i32,
    answer: fn(&mut [Line; 2], Point) -> Option<Point>,
}

const HALVING: Halving = Halving {
    begin: |_| {},
    letters: |step| step,
    narrow: |it, letter| (it.low, it.high) = halving::narrow((it.low, it.high), it.here, letter),
    aim: |it, letter| {
        if letter == 0 {
            it.here
        } else {
            (it.low + it.high) / 2
        }
    },
    answer: |[x, y], to| {
        (x.from, y.from, x.here, y.here) = (x.here, y.here, to.x, to.y);
        Some(to)
    },
};

impl Halving {
    fn start(self, setup: Setup) -> Box<dyn FnMut(Clue) -> Option<Point>> {
        let mut lines = lines(setup);
        (self.begin)(&mut lines);
        Box::new(move |clue| {
            let Clue::Toward(direction) = clue else {
                return None;
            };
            let letters = (self.letters)(direction.step());
            let [x, y] = Axis::BOTH.map(|axis| {
                (self.narrow)(&mut lines[axis as usize], axis.of(letters));
                (self.aim)(&lines[axis as usize], axis.of(letters))
            });
            (self.answer)(&mut lines, Point::new(x, y))
        })
    }

    fn named(self) -> Option<(&'static str, Form)> {
        named(Episode::One, &|setup| self.start(setup))
    }
}

/// A bot of episode 2 that finds the column and then the row, unless a part is replaced.
#[derive(Clone, Copy)]
struct Mirroring {
    /// It gets both lines, and the index of the one that the last jump searched.
    read: fn(&mut [Line; 2], usize, Clue),
    aim: fn(&Line) -> i32,
    /// What it does to x as it searches y.
    meanwhile: fn(&mut Line),
    lands: bool,
}

const MIRRORING: Mirroring = Mirroring {
    read: |lines, axis, clue| cut(&mut lines[axis], clue, |it| it.from + it.here),
    aim: |it| step_aside(it, mind_walls(it)),
    meanwhile: |_| {},
    lands: true,
};

fn cut(line: &mut Line, clue: Clue, twice: fn(&Line) -> i32) {
    let twice = twice(line);
    match clue {
        Clue::Same => (line.low, line.high) = (twice / 2, twice / 2),
        _ if (clue == Clue::Warmer) == (line.here > line.from) => {
            line.low = line.low.max(twice / 2 + 1)
        }
        _ => line.high = line.high.min((twice - 1) / 2),
    }
}

fn mirror(it: &Line) -> i32 {
    it.low + it.high - it.here
}

fn mind_walls(it: &Line) -> i32 {
    match (mirror(it).cmp(&0), mirror(it).cmp(&it.last)) {
        (Less, _) => it.low,
        (_, Greater) => it.high,
        _ if [0, it.last].contains(&it.here) && (it.low..=it.high).contains(&it.here) => {
            (it.low + it.high) / 2
        }
        _ => mirror(it),
    }
}

fn step_aside(it: &Line, to: i32) -> i32 {
    match to.cmp(&it.here) {
        Equal if to == it.last => to - 1,
        Equal => to + 1,
        _ => to,
    }
}

impl Mirroring {
    fn named(self) -> Option<(&'static str, Form)> {
        named(Episode::Two, &|setup| {
            let (mut lines, mut axis) = (lines(setup), 0);
            Box::new(move |clue| {
                if clue != Clue::Unknown {
                    (self.read)(&mut lines, axis, clue);
                }
                let [x, y] = lines;
                if self.lands && x.low >= x.high && y.low >= y.high {
                    return Some(Point::new(x.low.min(x.last), y.low.min(y.last)));
                }
                axis = usize::from(x.low >= x.high);
                lines[1 - axis].from = lines[1 - axis].here;
                if axis == 1 {
                    (self.meanwhile)(&mut lines[0]);
                }
                let line = &mut lines[axis];
                (line.from, line.here) = (line.here, (self.aim)(line));
                Some(Point::new(lines[0].here, lines[1].here))
            })
        })
    }
}

macro_rules! cases {
    ($($test:ident: $bot:expr => $expected:expr;)*) => {$(
        #[test]
        fn $test() {
            assert_eq!($bot.named(), $expected);
        }
    )*};
}

cases! {
    swapped_size: Halving { begin: |[x, y]| (x.high, y.high) = (y.high, x.high), ..HALVING }
        => Some(("swapped-axes", Form::SwapsSize));
    swapped_start: Halving { begin: |[x, y]| (x.here, y.here) = (y.here, x.here), ..HALVING }
        => Some(("swapped-axes", Form::SwapsStart));
    swapped_letters: Halving { letters: |it| Point::new(it.y, it.x), ..HALVING }
        => Some(("swapped-axes", Form::SwapsLetters));
    swapped_answer: Halving { answer: |lines, to| (HALVING.answer)(lines, to).map(|it| Point::new(it.y, it.x)), ..HALVING }
        => Some(("swapped-axes", Form::SwapsAnswer));
    up_is_down: Halving { letters: |it| Point::new(it.x, -it.y), ..HALVING }
        => Some(("reversed-direction", Form::ReversesDirection));
    position_is_not_stored: Halving { answer: |_, to| Some(to), ..HALVING }
        => Some(("wrong-position", Form::NeverStoresPosition));
    start_is_ignored: Halving { begin: |[x, y]| (x.here, y.here) = (0, 0), ..HALVING }
        => Some(("wrong-position", Form::IgnoresStart));
    target_starts_at_zero: Halving { aim: |it, letter| if letter == 0 && it.from == it.here { 0 } else { (HALVING.aim)(it, letter) }, ..HALVING }
        => Some(("wrong-position", Form::TargetStartsAtZero));
    prints_the_row_twice: Halving { answer: |lines, to| (HALVING.answer)(lines, to).map(|it| Point::new(it.y, it.y)), ..HALVING }
        => None;
    half_the_width: Halving { aim: |it, _| (it.high - it.low) / 2, ..HALVING }
        => Some(("wrong-middle", Form::JumpsToHalfTheWidth));
    half_the_width_of_a_settled_range_is_no_start_at_zero: Halving { aim: |it, letter| letter.abs() * (it.high - it.low) / 2, ..HALVING }
        => Some(("wrong-middle", Form::JumpsToHalfTheWidth));
    moves_by_half_the_width: Halving { aim: |it, letter| it.here + letter * ((it.high - it.low) / 2), ..HALVING }
        => Some(("wrong-middle", Form::MovesByHalfTheWidth));
    no_brackets: Halving { aim: |it, _| it.low + it.high / 2, ..HALVING }
        => Some(("wrong-middle", Form::HalvesOnlyOneEnd));
    only_the_first_letter: Halving { letters: |it| Point::new(if it.y == 0 { it.x } else { 0 }, it.y), ..HALVING }
        => Some(("one-letter", Form::OneLetter));
    no_case_for_l: Halving { letters: |it| if it == Point::new(-1, 0) { Point::new(0, 0) } else { it }, ..HALVING }
        => Some(("misses-clue", Form::MissesLetter));
    no_clue_is_seen: Halving { letters: |_| Point::new(0, 0), ..HALVING }
        => Some(("misses-clue", Form::IgnoresClues));
    always_the_top_left_corner: Halving { aim: |_, _| 0, ..HALVING }
        => Some(("misses-clue", Form::IgnoresClues));
    single_steps: Halving { aim: |it, letter| it.here + letter, ..HALVING }
        => Some(("no-bounds", Form::Strides));
    halfway_to_the_wall: Halving { narrow: |it, letter| (it.low, it.high) = halving::narrow((0, it.last), it.here, letter), ..HALVING }
        => Some(("no-bounds", Form::ForgetsClues));
    bounds_on_the_position: Halving { narrow: |it, letter| (it.low, it.high) = halving::narrow((it.low, it.high), it.here - letter, letter), ..HALVING }
        => Some(("loose-bounds", Form::LooseBound));
    the_costlier_of_two_mistakes: Halving { aim: |it, _| (it.high - it.low) / 2, letters: |it| if it == Point::new(-1, 0) { Point::new(0, 0) } else { it }, ..HALVING }
        => Some(("wrong-middle", Form::JumpsToHalfTheWidth));

    a_sound_bot_of_episode_1: HALVING => None;
    a_bot_that_cuts_at_a_third: Halving { aim: |it, letter| if letter == 0 { it.here } else { it.low + (it.high - it.low) / 3 }, ..HALVING } => None;
    a_bound_that_is_too_tight_is_not_loose: Halving { narrow: |it, letter| (it.low, it.high) = halving::narrow((it.low, it.high), it.here + letter.min(0), letter), ..HALVING } => None;
    a_random_bot: Halving { aim: |it, letter| if letter == 0 { it.here } else { seeded_rng((it.low * 9973 + it.high) as u64, 0).random_range(it.low..=it.high) }, ..HALVING } => None;

    warmer_means_greater: Mirroring { read: |lines, axis, clue| {
        let line = &mut lines[axis];
        let clue = match (clue, line.here < line.from) {
            (Clue::Warmer, true) => Clue::Colder,
            (Clue::Colder, true) => Clue::Warmer,
            _ => clue,
        };
        cut(line, clue, |it| it.from + it.here);
    }, ..MIRRORING } => Some(("warmer-as-direction", Form::WarmerAsDirection));
    one_diagonal_jump: Mirroring { meanwhile: |x| x.here = x.low, ..MIRRORING }
        => Some(("diagonal-clue", Form::DiagonalClue));
    the_last_clue_of_x_is_read_for_y_too: Mirroring { read: |lines, axis, clue| {
        (MIRRORING.read)(lines, axis, clue);
        if axis == 0 && lines[0].low >= lines[0].high {
            cut(&mut lines[1], clue, |it| 2 * it.here);
        }
    }, ..MIRRORING } => Some(("stale-clue", Form::StaleClue));
    cut_at_the_landing: Mirroring { read: |lines, axis, clue| cut(&mut lines[axis], clue, |it| 2 * it.here), ..MIRRORING }
        => Some(("wrong-cut", Form::WrongCut));
    same_means_the_middle_of_the_range: Mirroring { read: |lines, axis, clue| match clue {
        Clue::Same => cut(&mut lines[axis], clue, |it| it.low + it.high),
        _ => (MIRRORING.read)(lines, axis, clue),
    }, ..MIRRORING } => Some(("wrong-cut", Form::WrongCutOnSame));
    jump_in_place: Mirroring { aim: mind_walls, ..MIRRORING }
        => Some(("same-in-place", Form::SameInPlace));
    no_case_for_same: Mirroring { read: |lines, axis, clue| if clue != Clue::Same { (MIRRORING.read)(lines, axis, clue) }, ..MIRRORING }
        => Some(("ignores-same", Form::IgnoresSame));
    no_landing: Mirroring { lands: false, ..MIRRORING }
        => Some(("never-lands", Form::NeverLands));
    no_rule_for_the_walls: Mirroring { aim: |it| step_aside(it, mirror(it)), ..MIRRORING }
        => Some(("mirror-outside", Form::JumpsOutside));
    stop_at_the_wall: Mirroring { aim: |it| step_aside(it, mirror(it).clamp(0, it.last)), ..MIRRORING }
        => Some(("mirror-outside", Form::StopsAtWall));
    the_near_end_when_the_mirror_is_outside: Mirroring { aim: |it| step_aside(it, if (0..=it.last).contains(&mirror(it)) { mirror(it) } else { it.here.clamp(it.low, it.high) }), ..MIRRORING }
        => Some(("mirror-outside", Form::OwnRuleAtWall));
    mirror_from_the_wall: Mirroring { aim: |it| step_aside(it, if (0..=it.last).contains(&mirror(it)) { mirror(it) } else { mind_walls(it) }), ..MIRRORING }
        => Some(("mirror-outside", Form::MirrorsFromWall));
    jump_to_the_middle: Mirroring { aim: |it| step_aside(it, (it.low + it.high) / 2), ..MIRRORING }
        => Some(("no-mirror", Form::NoMirror));

    a_sound_bot_of_episode_2: MIRRORING => None;
    a_cut_that_is_off_by_one_is_a_slip: Mirroring { read: |lines, axis, clue| cut(&mut lines[axis], clue, |it| it.from + it.here + 1), ..MIRRORING } => None;
    warmer_for_colder_is_a_slip: Mirroring { read: |lines, axis, clue| {
        let opposite = [Clue::Warmer, Clue::Colder].into_iter().find(|&it| it != clue && clue != Clue::Same);
        (MIRRORING.read)(lines, axis, opposite.unwrap_or(clue));
    }, ..MIRRORING } => None;
}

#[test]
fn loose_bounds_that_lose_no_game_are_not_blamed_for_a_crash() {
    let bot = Halving {
        begin: |[x, y]| (x.high, y.high) = (x.last + 1, y.last + 1),
        narrow: |it, letter| {
            (it.low, it.high) = halving::narrow((it.low, it.high), it.here - letter, letter)
        },
        ..HALVING
    };
    let with_crash = Halving {
        answer: |lines, to| (HALVING.answer)(lines, to).filter(|it| it.x != 29),
        ..bot
    };
    assert_eq!(with_crash.named(), None);
}

#[test]
fn a_bot_that_gives_up_on_many_windows_lists_them_unless_a_long_side_is_enough() {
    let giving_up = |is_too_large: fn(shared::Grid) -> bool| {
        named(Episode::One, &move |setup| match is_too_large(setup.grid) {
            true => Box::new(|_| None),
            false => HALVING.start(setup),
        })
    };
    assert_eq!(
        giving_up(|it| it.area() > 1 << 20),
        Some(("every-window", Form::EveryWindow))
    );
    assert_eq!(giving_up(|it| it.width() > 1000), None);
}

#[test]
fn a_few_timeouts_that_a_mistake_explains_come_before_many_slow_games() {
    let clumsy = Halving {
        aim: |it, _| it.low + (it.high - it.low) / 8,
        ..HALVING
    };
    let bot: Bot = &|setup| match setup.grid.area() > 1 << 20 {
        true => Box::new(|_| None),
        false => clumsy.start(setup),
    };
    let mut known = games::roomy(Episode::One);
    let (start, bomb) = (Point::new(3200, 2100), Point::new(5, 7000));
    known.extend(games::scenario(Episode::One, (8000, 8000), start, bomb));
    let mut samples = samples(Episode::One, bot, &known);
    assert_eq!(named_in(Episode::One, &samples, &[]), None);
    for sample in &mut samples {
        if sample.symptom == Some(Symptom::Crash) {
            sample.symptom = Some(Symptom::Timeout);
        }
    }
    assert_eq!(
        named_in(Episode::One, &samples, &[]),
        Some(("every-window", Form::EveryWindow))
    );
}

#[test]
fn a_bot_that_wins_only_without_the_limit_skips_that_line() {
    let start_at = |start| move |setup: Setup| HALVING.start(Setup { start, ..setup });
    let bot = |setup: Setup| start_at(Point::new(setup.jumps as i32, setup.start.x))(setup);
    let samples = samples(Episode::One, &bot, &[]);
    let asked_for = provoking_games(Episode::One, &samples);
    let without_limit = |bot: Bot| {
        Vec::from_iter(
            asked_for
                .iter()
                .map(|it| sample(bot, it, Purpose::Provoking).record),
        )
    };
    assert!(!asked_for.is_empty() && asked_for.iter().all(|it| it.omission.is_some()));
    let won = without_limit(&|setup| HALVING.start(setup));
    assert_eq!(
        named_in(Episode::One, &samples, &won),
        Some(("skips-input", Form::SkipsLimit))
    );
    let lost = without_limit(&|_| Box::new(|_| None));
    assert_ne!(
        named_in(Episode::One, &samples, &lost),
        Some(("skips-input", Form::SkipsLimit))
    );
}

/// In a small building, it comes to have one window left by accident.
#[test]
fn a_bot_that_walks_is_not_told_to_land() {
    let walker = |Setup {
                      grid, mut start, ..
                  }|
     -> Box<dyn FnMut(Clue) -> Option<Point>> {
        let mut step = Point::new(1, 0);
        Box::new(move |clue| {
            let mut must_turn = matches!(clue, Clue::Colder | Clue::Same);
            while std::mem::take(&mut must_turn) || !grid.contains(start + step) {
                step = Point::new(-step.y, step.x);
            }
            start = start + step;
            Some(start)
        })
    };
    let bombs = (1..14).flat_map(|x| [3, 7, 11].map(|y| Point::new(x, y)));
    let in_small_building = |bomb| games::scenario(Episode::Two, (15, 15), Point::new(2, 6), bomb);
    let mut known = Vec::from_iter(bombs.filter_map(in_small_building));
    known.retain(|it| !play(&walker, it.clone()).won());
    let named = named_in(Episode::Two, &samples(Episode::Two, &walker, &known), &[]);
    assert_eq!(named.map(|(name, _)| name), Some("no-mirror"));
}
