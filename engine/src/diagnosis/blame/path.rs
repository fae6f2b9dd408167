//! Blaming a test. The *path* of a turn is the lines that ran in it. A turn that misses a letter is set beside
//! a *twin* that acts on the same letter, and the test that guards the twin's write is where the two part:
//!
//! ```text
//!     16  if clue in ("UL", "DL"):      twin, UL: 16, 17
//!     17      right = x - 1             wrong turn, L: 16, 18, 21
//! ```

use shared::Clue;

use super::fact::Place;
use super::moment::Moment;
use crate::diagnosis::BotSource;
use crate::diagnosis::step::{is_near, middle};
use crate::diagnosis::trace::Write;
use crate::review::Axis;

pub(super) fn test_that_misses<'a>(
    now: &Moment,
    axis: Axis,
    games: &'a [Vec<Moment>],
    source: &BotSource,
) -> Option<Place<'a>> {
    let is_twin = |it: &&Moment| {
        let goes_to_centre = is_near(axis.of(it.to), middle(axis.ends(it.building)));
        let acts = it.stride(axis) * it.letter(axis) > 0 && !goes_to_centre;
        acts && it.is_wide(axis) && it.letter(axis) == now.letter(axis)
    };
    let (clue, lines) = (now.clue.to_string(), source.text.lines().count() as u32);
    let branches = |text: &str| ["if", "case", "?"].iter().any(|it| text.contains(it));
    let tests = (1..=lines).filter(|&it| source.line(it).is_some_and(branches));
    let first_to_quote = |word: &str| tests.clone().find(|&it| quotes(source, it, word));
    // A test is not at fault if the bot has gone into its branch.
    let is_entered = |test: u32| {
        let is_in_branch = |it: &Write| !it.is_test() && [test, test + 1].contains(&it.line);
        now.snapshot.writes.iter().any(is_in_branch)
    };
    let unless_entered = |test| (!is_entered(test)).then_some((test, None));
    // A case for this very clue decides, whatever the other cases do.
    if let Some(own_case) = first_to_quote(&clue).filter(|_| clue.len() == 2) {
        return unless_entered(own_case);
    }
    let letter = [&clue[clue.len() - 1..], &clue[..1]][axis as usize];
    let mut twins = games.iter().flatten().filter(is_twin);
    let by_twin = twins.find_map(|twin| parting(now, twin, axis, source));
    by_twin.or_else(|| unless_entered(first_to_quote(letter)?))
}

fn parting<'a>(
    now: &Moment,
    twin: &'a Moment,
    axis: Axis,
    source: &BotSource,
) -> Option<Place<'a>> {
    let (path, writes) = (&now.snapshot.writes, &twin.snapshot.writes);
    let has_run = |it: &Write| {
        path.iter()
            .any(|own| own.line == it.line && own.name == it.name)
    };
    // The twin moves a bound to beside the bot, or moves the bot itself.
    let (here, to) = (axis.of(twin.here), axis.of(twin.to));
    let values = [here, here + twin.letter(axis), to].map(f64::from);
    let acts = |it: &Write| !it.is_argument && values.iter().any(|&value| it.holds(value));
    let index = writes.iter().position(|it| acts(it) && !has_run(it))?;
    // A test that was skipped is at fault itself if it hangs on an `else`.
    let follows_else = |text: &str| text.contains("else") || text.contains("elif");
    let decides = |it: &&Write| has_run(it) || source.line(it.line).is_some_and(follows_else);
    let test = writes[..index]
        .iter()
        .rfind(|it| it.is_test() && decides(it))?;
    Some((test.line, Some(&writes[index].name)))
}

/// Episode 2: whether the line has a clue in quotes, or the first letter of one.
pub(super) fn names_a_clue(source: &BotSource, line: u32) -> bool {
    let names = [Clue::Warmer, Clue::Colder, Clue::Same].map(|it| it.to_string());
    names
        .iter()
        .any(|name| quotes(source, line, name) || quotes(source, line, &name[..1]))
}

fn quotes(source: &BotSource, line: u32, word: &str) -> bool {
    let text = source.line(line).unwrap_or_default();
    text.contains(&format!("\"{word}\"")) || text.contains(&format!("'{word}'"))
}
