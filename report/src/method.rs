//! A method that passes, in steps, for a bot that no single lesson can put right.

use shared::Episode;

const DIRECTIONS: [&str; 3] = [
    "Keep the first and last possible column as `low` and `high`. They begin as 0 and width - 1.",
    "After a clue with R, set `low = x + 1`. After one with L, set `high = x - 1`. After any other, set both to `x`.",
    "Jump to `(low + high) / 2`, rounded down. In the same jump, do the same for y, with D and U.",
];

const DISTANCES: [&str; 5] = [
    "Keep the first and last possible column as `low` and `high`. They begin as 0 and width - 1. Read the first clue, \
     UNKNOWN, which says nothing.",
    "While `low < high`, leave y as it is, and jump from your column `old` to `new = low + high - old`. If that is below \
     0, jump to `low`, and if it is beyond the far wall, to `high`. Whenever `old` is at a wall and is `low` or `high`, jump instead to \
     `(low + high) / 2`, rounded away from that wall. If the jump would be to `old` itself, jump to `old + 1`.",
    "After each of those jumps, read the clue. Round each division down. After SAME, set `low` and `high` to `(old + new) / 2`. After WARMER \
     with `new > old`, or COLDER with `new < old`, raise `low` to `(old + new) / 2 + 1`. Otherwise lower `high` to \
     `(old + new - 1) / 2`.",
    "Once `low` equals `high`, that is the column. Search the rows in the same way, and leave x as it is.",
    "When the column and the row are both known, jump to that window.",
];

pub(crate) fn steps(episode: Episode) -> &'static [&'static str] {
    match episode {
        Episode::One => &DIRECTIONS,
        Episode::Two => &DISTANCES,
    }
}
