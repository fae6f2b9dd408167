//! The lessons of episode 1, whose clues are directions.

use engine::review::Axis;

use super::{Case, Lesson};
use crate::advice::windows_left;

const COLUMN_FIRST: &str =
    "In every pair, the column comes first: the width before the height, and x before y.";
const HALVE: &str =
    "A jump to the middle of what is possible rules out half of it, whichever clue follows.";
const CLUES_STAY_TRUE: &str =
    "Every clue stays true, so all the clues together leave less and less room for the bomb.";

impl Case<'_> {
    /// The letter that means a smaller number on this axis, and the one that means a greater.
    fn letters(&self) -> [char; 2] {
        match self.axis {
            Axis::X => ['L', 'R'],
            Axis::Y => ['U', 'D'],
        }
    }

    fn letter(&self) -> char {
        self.letters()[usize::from(self.step.letter(self.axis) > 0)]
    }

    /// A lesson whose example is a jump that misses the middle on one axis.
    fn misses_middle(
        &self,
        headline: &str,
        label: &str,
        rule: &'static str,
        fix: String,
    ) -> Lesson {
        let middle = self.axis.of(self.step.exact.centre());
        let (left, line) = (self.span(self.left), self.line);
        Lesson {
            headline: headline.into(),
            example: [
                self.answered(),
                format!("The clues leave {left}, so the {line} to try is {middle}."),
            ],
            picture: vec![
                self.draw_possible(self.left),
                self.draw_jump("its jump, from o to @", self.here, self.to),
                self.draw_jump("a jump to their middle", self.here, middle),
            ],
            label: label.into(),
            rule,
            fix,
        }
    }

    /// The same on both axes.
    fn swaps(&self, headline: &str, label: &str, rule: &'static str, fix: &str) -> Lesson {
        let (left, middle) = (windows_left(self.step.exact), self.step.exact.centre());
        Lesson {
            headline: headline.into(),
            example: [
                self.answered(),
                format!("The clues leave {left}, whose middle is {middle}."),
            ],
            picture: Vec::new(),
            label: label.into(),
            rule,
            fix: fix.into(),
        }
    }

    fn jump_to_middle(&self, how: &str) -> String {
        let Self { low, high, .. } = self;
        self.and_other_axis(format!(
            "Jump to `({low} + {high}) / 2`, rounded down, {how}."
        ))
    }

    fn keep_a_range(&self) -> String {
        let (
            [less, more],
            Self {
                line,
                position,
                this_axis: axis,
                other_axis,
                ..
            },
        ) = (self.letters(), self);
        let side = ["width", "height"][self.axis as usize];
        format!(
            "Keep the first and last possible {line} from turn to turn, as `min_{axis}` and `max_{axis}`. They begin as 0 \
             and {side} - 1. After {more} set `min_{axis} = {position} + 1`, after {less} set `max_{axis} = {position} - 1`, \
             and after neither set both to `{position}`. Then jump to `(min_{axis} + max_{axis}) / 2`, rounded down. \
             Do the same for {other_axis}."
        )
    }
}

pub(super) fn swaps_size(case: &Case) -> Lesson {
    case.swaps(
        "Your bot mixes up the width and the height of the building.",
        "has one side in the place of the other",
        COLUMN_FIRST,
        "Take the first number of the input for the width, and let x run from 0 to width - 1. Let y run from 0 to height - 1.",
    )
}

pub(super) fn swaps_start(case: &Case) -> Lesson {
    case.swaps(
        "Your bot reads its start as a row and then a column.",
        "takes the column for the row",
        COLUMN_FIRST,
        "Take the first number of each pair in the input for the column, and the second for the row.",
    )
}

pub(super) fn swaps_letters(case: &Case) -> Lesson {
    case.swaps(
        "Your bot changes x for U and D, and y for L and R.",
        "narrows the wrong axis",
        "L and R mean left and right, which is x. U and D mean up and down, which is y.",
        "Do for L what you now do for U, and for R what you do for D, and the other way round.",
    )
}

pub(super) fn swaps_answer(case: &Case) -> Lesson {
    case.swaps(
        "Your bot prints the row before the column.",
        "prints y first",
        COLUMN_FIRST,
        "Print x, the column, and then y, the row.",
    )
}

pub(super) fn reverses_direction(case: &Case) -> Lesson {
    let [less, more] = case.letters();
    case.misses_middle(
        &format!("Your bot goes the wrong way along {}.", case.this_axis),
        "goes the opposite way to the clue",
        "0,0 is at the top left. So U and L mean a smaller number, and D and R a greater one.",
        format!("Swap what your bot does for {less} with what it does for {more}."),
    )
}

pub(super) fn never_stores_position(case: &Case) -> Lesson {
    case.misses_middle(
        "Your bot reads each clue as if it still stood at its start.",
        "prints a jump, which never becomes the bot's position",
        "A clue tells where the bomb is from the window that you last jumped to.",
        "After each jump, store the window that you printed as your position.".into(),
    )
}

pub(super) fn ignores_start(case: &Case) -> Lesson {
    case.misses_middle(
        "Your bot reads its first clue as if it stood somewhere else than at its start.",
        "reads the start, which the first turn does not use",
        "The first clue tells where the bomb is from your start, which is the input's third line.",
        "Before the first turn, set your position to the two numbers of that line.".into(),
    )
}

pub(super) fn target_starts_at_zero(case: &Case) -> Lesson {
    let line = case.line;
    Lesson {
        headline: format!(
            "Your bot jumps to {line} 0 when its first clue says that the {line} is right."
        ),
        example: [
            case.answered(),
            format!(
                "{} means that the bomb is in {line} {}.",
                case.step.clue, case.here
            ),
        ],
        picture: Vec::new(),
        label: "starts the answer at 0, and not where the bot stands".into(),
        rule: "A clue of one letter means that the bomb is in your own column, or in your own row.",
        fix: "Let the two variables that you print begin as your start, and not as 0.".into(),
    }
}

pub(super) fn jumps_to_half_the_width(case: &Case) -> Lesson {
    case.misses_middle(
        &format!(
            "Your bot jumps to half the number of possible {}s, and not to their middle.",
            case.line
        ),
        "works out half their number",
        HALVE,
        case.jump_to_middle("with a plus and not a minus"),
    )
}

pub(super) fn moves_by_half_the_width(case: &Case) -> Lesson {
    case.misses_middle(
        &format!("Your bot moves by half the number of possible {}s, and so falls short of their middle.", case.line),
        "moves by half their number",
        HALVE,
        case.jump_to_middle("and do not add that to your position"),
    )
}

pub(super) fn halves_only_one_end(case: &Case) -> Lesson {
    case.misses_middle(
        &format!(
            "Your bot adds the first possible {} to half of the last, which is not their middle.",
            case.line
        ),
        "halves only the last",
        HALVE,
        case.jump_to_middle("with the brackets"),
    )
}

pub(super) fn one_letter(case: &Case) -> Lesson {
    let (letter, clue) = (case.letter(), case.step.clue);
    Lesson {
        headline: "Your bot acts on only one letter of a clue that has two.".into(),
        example: [case.answered(), format!("It did nothing about the {letter}, which leaves {}.", case.span(case.left))],
        picture: Vec::new(),
        label: format!("keeps the bot from acting on the {letter} of {clue}"),
        rule: "A clue such as UL gives two facts at once: U is about the row, and L about the column.",
        fix: "Test for U or D, and then for L or R in an `if` of its own, so that one jump moves both x and y.".into(),
    }
}

pub(super) fn misses_letter(case: &Case) -> Lesson {
    let (letter, clue) = (case.letter(), case.step.clue);
    let fix = format!(
        "Act on {letter} in each clue that holds it, whether it comes alone or with another letter."
    );
    let headline = match case.step.letter(case.axis.other()) {
        0 => format!("Your bot does not act on the clue {clue}."),
        _ => format!("Your bot does not act on the {letter} of the clue {clue}."),
    };
    case.misses_middle(
        &headline,
        &format!("does not lead to the right case for {clue}"),
        "There are eight clues: U, D, L, R, UL, UR, DL and DR. Each letter rules out one side.",
        case.hint.map_or(fix, str::to_owned),
    )
}

pub(super) fn strides(case: &Case) -> Lesson {
    case.misses_middle(
        "Your bot chooses the length of a jump by itself, whatever room the clues have left.",
        "moves by a length of its own",
        CLUES_STAY_TRUE,
        case.keep_a_range(),
    )
}

pub(super) fn forgets_clues(case: &Case) -> Lesson {
    let Case { low, high, .. } = case;
    let fix = match case.names.range {
        Some(_) => case.and_other_axis(format!(
            "Set `{low}` and `{high}` to the walls only once, before the first turn, and keep what each turn makes of them."
        )),
        None => case.keep_a_range(),
    };
    case.misses_middle(
        "Your bot forgets its earlier clues, and jumps halfway to the wall.",
        "goes by the wall, and not by the earlier clues",
        CLUES_STAY_TRUE,
        fix,
    )
}

pub(super) fn loose_bound(case: &Case) -> Lesson {
    let (
        [less, more],
        Case {
            line,
            low,
            high,
            position,
            ..
        },
    ) = (case.letters(), case);
    let change = match case.to < case.left.0 {
        true => format!("After {more}, set `{low} = {position} + 1`."),
        false => format!("After {less}, set `{high} = {position} - 1`."),
    };
    let mut lesson = case.misses_middle(
        &format!("Your bot counts a {line} as possible that a clue has ruled out, and so comes back to it."),
        &format!("leaves the bot's own {line} among the possible ones"),
        "L and R rule out the column that you are on too, and U and D your row.",
        case.and_names(change) + " Check the other three letters for the same mistake.",
    );
    lesson.picture.pop();
    lesson
}
