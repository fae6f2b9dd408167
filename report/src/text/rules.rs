//! The game, explained. The picture and the sample game are worked out by the rule itself.

use std::io::{self, Write};

use engine::review::Axis;
use shared::{Answer, Clue, Episode, Point};

use super::screen::wrap;
use super::style::{BOLD, DIM};
use crate::advice::span;
use crate::method;
use crate::strip::{self, Strip};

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

The referee's tables give the par of a building: the number of jumps that a
good bot needs there for the hardest bomb.";

const IDEA: &str = "\
The bomb is nearer to one end of your jump than to the other, and the clue says
to which. So a clue tells on which side of the jump's halfway point the bomb is.
Where you land matters only through that point. If you move x alone, the halfway
point splits the columns. If you move x and y, it splits the building at a slant,
which is much harder to keep track of.

To rule out half of the possible columns, put the halfway point in their middle.
So jump to your mirror image: the column that is as far past that middle as you
are before it. Here is a search of one row, with the bomb in column 10:";

/// The length of the row in the worked game, its start and its bomb. It meets no wall and no `SAME`.
const WORKED_GAME: (i32, i32, i32) = (16, 3, 10);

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
    writeln!(out, "\n{LOSING}")?;
    if episode == Episode::Two {
        writeln!(out, "\n{BOLD}The idea{BOLD:#}\n\n{IDEA}")?;
        worked_game(out)?;
    }
    writeln!(out, "\n{BOLD}A search that passes{BOLD:#}\n")?;
    for (number, step) in (1..).zip(method::steps(episode)) {
        writeln!(
            out,
            "{}",
            wrap(step, &format!("{number}. "), "   ").join("\n")
        )?;
    }
    Ok(())
}

fn worked_game(out: &mut dyn Write) -> io::Result<()> {
    let (length, mut old, bomb) = WORKED_GAME;
    let (mut low, mut high) = (0, length - 1);
    while low < high {
        let new = low + high - old;
        let jump = format!("from {old} to {low} + {high} - {old} = {new}");
        let [from, to, bomb] = [old, new, bomb].map(|x| Point::new(x, 0));
        let clue = (Episode::Two.clue(Some(from), to, bomb)).unwrap_or(Clue::Unknown);
        match (clue == Clue::Warmer) == (new > old) {
            true => low = (old + new) / 2 + 1,
            false => high = (old + new - 1) / 2,
        }
        let strips = [
            Strip::jump(jump, length, old, new).with_halfway(),
            Strip::range(
                format!("{clue} leaves {}", span(Axis::X, (low, high))),
                length,
                (low, high),
            ),
        ];
        writeln!(out, "\n  {}", strip::draw(&strips).join("\n  "))?;
        old = new;
    }
    writeln!(
        out,
        "\nEach jump goes from o to @, and | is its halfway point. A last jump, to {low}, wins.\n\
         Near a wall, the mirror image may be outside. Step 2 says what to do then."
    )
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
