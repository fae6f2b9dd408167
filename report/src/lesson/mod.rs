//! Each mistake of the catalogue as a lesson: what the bot did in one game, the rule that it broke, and the
//! change to make.
//!
//! A lesson is for someone who has read nothing else, so it explains any word of ours that it uses. Its change
//! is whole: `referee/tests/cli/lessons.rs` has a bot before and after each.

mod case;
mod directions;
mod distances;

use engine::diagnosis::{Diagnosis, Form, Mistake};
use shared::Episode;

use crate::strip::Strip;
use case::Case;

pub(crate) struct Lesson {
    pub headline: String,
    /// What happened on one turn, and what is wrong with that.
    pub example: [String; 2],
    pub picture: Vec<Strip>,
    /// What the blamed line does, to stand under it.
    pub label: String,
    pub rule: &'static str,
    pub fix: String,
}

impl Lesson {
    pub(crate) fn of(mistake: &Mistake, diagnosis: &Diagnosis) -> Self {
        let case = &Case::new(mistake, diagnosis);
        match mistake.sighting.form {
            Form::EveryWindow => every_window(case),
            Form::SkipsLimit => skips_limit(case),
            Form::IgnoresClues => ignores_clues(case),

            Form::SwapsSize => directions::swaps_size(case),
            Form::SwapsStart => directions::swaps_start(case),
            Form::SwapsLetters => directions::swaps_letters(case),
            Form::SwapsAnswer => directions::swaps_answer(case),
            Form::ReversesDirection => directions::reverses_direction(case),
            Form::NeverStoresPosition => directions::never_stores_position(case),
            Form::IgnoresStart => directions::ignores_start(case),
            Form::TargetStartsAtZero => directions::target_starts_at_zero(case),
            Form::JumpsToHalfTheWidth => directions::jumps_to_half_the_width(case),
            Form::MovesByHalfTheWidth => directions::moves_by_half_the_width(case),
            Form::HalvesOnlyOneEnd => directions::halves_only_one_end(case),
            Form::OneLetter => directions::one_letter(case),
            Form::MissesLetter => directions::misses_letter(case),
            Form::Strides => directions::strides(case),
            Form::ForgetsClues => directions::forgets_clues(case),
            Form::LooseBound => directions::loose_bound(case),

            Form::WarmerAsDirection => distances::warmer_as_direction(case),
            Form::DiagonalClue => distances::diagonal_clue(case),
            Form::StaleClue => distances::stale_clue(case),
            Form::WrongCut => distances::wrong_cut(case),
            Form::WrongCutOnSame => distances::wrong_cut_on_same(case),
            Form::SameInPlace => distances::same_in_place(case),
            Form::IgnoresSame => distances::ignores_same(case),
            Form::NeverLands => distances::never_lands(case),
            Form::JumpsOutside => distances::jumps_outside(case),
            Form::StopsAtWall => distances::stops_at_wall(case),
            Form::OwnRuleAtWall => distances::own_rule_at_wall(case),
            Form::MirrorsFromWall => distances::mirrors_from_wall(case),
            Form::NoMirror => distances::no_mirror(case),
        }
    }
}

/// Whether the change may be a new search, which takes more steps than a lesson has room for.
pub(crate) fn needs_method(mistake: &Mistake) -> bool {
    match mistake.sighting.form {
        Form::EveryWindow | Form::IgnoresClues => true,
        Form::NoMirror => !mistake.habits.aims_by_range,
        _ => false,
    }
}

fn every_window(Case { grid, step, .. }: &Case) -> Lesson {
    let instead = match step.clue.episode() {
        Episode::One => "and jump to their middle",
        Episode::Two => "and search the columns and then the rows",
    };
    Lesson {
        headline:
            "Your bot goes through every window of the building, and a large one has too many."
                .into(),
        example: [
            format!(
                "In {grid}, which has {} windows, it gave no answer on turn {}.",
                grid.area(),
                step.turn
            ),
            "It copes with a building that is as long as any, but only 5 windows across.".into(),
        ],
        picture: Vec::new(),
        label: "deals with every window".into(),
        rule: "A building may have 100 million windows, and a turn may take only 150 ms.",
        fix: format!(
            "Keep no list of windows. Keep only the first and last possible column and row, {instead}."
        ),
    }
}

fn skips_limit(
    Case {
        grid,
        step,
        jumps_allowed,
        ..
    }: &Case,
) -> Lesson {
    Lesson {
        headline: "Your bot never reads the second line of its input, which holds the number of jumps allowed.".into(),
        example: [
            format!("In {grid} it was sent the line {jumps_allowed}, and then its start, {}.", step.here),
            "When that line is left out, it wins games that it otherwise loses.".into(),
        ],
        picture: Vec::new(),
        label: "reads the number of jumps as a part of the start".into(),
        rule: "A game opens with three lines: the size, the number of jumps, and your start.",
        fix: "Read that number after the size and before the start, even if you have no use for it.".into(),
    }
}

fn ignores_clues(case: &Case) -> Lesson {
    let check = "Let the clue decide the jump. If your code is meant to, print the clue on stderr, and see why no test of it comes out true.";
    Lesson {
        headline: "Your bot's answers are the same whatever the clue.".into(),
        example: [
            case.answered(),
            "It does just the same after another clue.".into(),
        ],
        picture: Vec::new(),
        label: "looks at the clue, to no effect".into(),
        rule: "Only the clues tell where the bomb is. Each is a word in capitals, on a line of its own.",
        fix: case.hint.unwrap_or(check).into(),
    }
}
