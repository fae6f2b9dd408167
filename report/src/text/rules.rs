//! The game, explained. The picture and the sample game are worked out by the rule itself.

use std::io::{self, Write};

use shared::{Answer, Clue, Episode, Point};

use super::style::{BOLD, DIM};

const WIDTH: i32 = 7;
const HEIGHT: i32 = 5;
const JUMPS: u32 = 6;
const START: Point = Point::new(1, 1);
const BOMB: Point = Point::new(5, 3);

const GOAL: &str = "\
A bomb is behind one window of a building, and your bot stands at another. Each
turn it reads a clue and jumps to any window. It wins by landing on the bomb.
A window is X Y: 0 0 is top left, X grows to the right, and Y grows downwards.";

const DIRECTIONS: &str = "\
The clue is the bomb's direction from where you stand: Up, Down, Left, Right, or
two of them. One letter alone means the very same column, or row.
You are at @. Each window shows the clue that you get if the bomb is there:";

const DISTANCES: &str = "\
The clue says whether your last jump brought you nearer to the bomb, in a
straight line: WARMER, COLDER or SAME. Before the first jump it is UNKNOWN.
You jumped from o to @. Each window shows the clue if the bomb is there:";

const LOSING: &str = "\
You lose if you run out of jumps, jump outside the building, print anything but
\"X Y\" and a newline, or take over 150 ms for a turn (1000 ms for the first).
Print notes to stderr, where they do no harm.

A side has up to 10000 windows, and you get 2 to 100 jumps. In some tests the
bomb moves, but never so that an earlier clue becomes false.

The referee's reports give the par of a building: the number of jumps that a
good bot needs there for the hardest bomb.";

pub fn explain(out: &mut dyn Write, episode: Episode) -> io::Result<()> {
    let point = Point::new;
    let (clues, from, here) = match episode {
        Episode::One => (DIRECTIONS, None, point(3, 2)),
        Episode::Two => (DISTANCES, Some(START), point(3, 3)),
    };
    let number = episode.number();
    writeln!(
        out,
        "{BOLD}Shadows of the Knight, episode {number}{BOLD:#}\n"
    )?;
    writeln!(out, "{GOAL}\n\n{clues}\n")?;
    picture(out, episode, from, here)?;
    writeln!(
        out,
        "\nYour bot reads lines from stdin, and prints lines to stdout. A whole game:\n"
    )?;
    sample_game(out, episode)?;
    writeln!(out, "\n{LOSING}")
}

fn picture(
    out: &mut dyn Write,
    episode: Episode,
    from: Option<Point>,
    here: Point,
) -> io::Result<()> {
    let width = if from.is_some() { 8 } else { 4 };
    let columns: String = (0..WIDTH).map(|x| format!("{x:^width$}")).collect();
    writeln!(out, "     {DIM}{}{DIM:#}", columns.trim_end())?;
    for y in 0..HEIGHT {
        let cell = |x| match episode.clue(from, here, Point::new(x, y)) {
            None => format!("{:^width$}", "@"),
            Some(_) if from == Some(Point::new(x, y)) => format!("{:^width$}", "o"),
            Some(clue) => format!("{clue:^width$}"),
        };
        let cells: String = (0..WIDTH).map(cell).collect();
        writeln!(out, "  {DIM}{y}{DIM:#}  {}", cells.trim_end())?;
    }
    Ok(())
}

fn sample_game(out: &mut dyn Write, episode: Episode) -> io::Result<()> {
    let mut line = |verb: &str, text: String, remark: &str| {
        writeln!(
            out,
            "{}",
            format!("  {verb:7} {text:8} {remark}").trim_end()
        )
    };
    line(
        "reads",
        format!("{WIDTH} {HEIGHT}"),
        "the building's width and height",
    )?;
    line("reads", JUMPS.to_string(), "the jumps allowed")?;
    line("reads", Answer(START).to_string(), "where it starts")?;
    let (mut from, mut here) = (None, START);
    for to in [Point::new(3, 3), Point::new(6, 3), BOMB] {
        let clue = episode.clue(from, here, BOMB).unwrap_or(Clue::Unknown);
        line("reads", clue.to_string(), "")?;
        let remark = if to == BOMB {
            "the bomb is here, so the game is won"
        } else {
            ""
        };
        line("prints", Answer(to).to_string(), remark)?;
        (from, here) = (Some(here), to);
    }
    Ok(())
}
