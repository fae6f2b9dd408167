//! Each mistake of the catalogue in words: what the bot does, one game that shows it, and what to change.

use engine::diagnosis::{Diagnosis, Form, Sighting};
use engine::review::Axis;
use shared::{Direction, Point};

use crate::advice::{line_name, ranges, span};

const KEEP_A_RANGE: &str =
    "Keep the first and last column and row that all clues so far allow, and jump to their middle.";
const CUT_HALFWAY: &str = "Cut the range at (old + new) / 2, halfway between the jump's ends. After WARMER, keep the side that you jumped towards, and after COLDER the other.";
const AT_THE_WALLS: &str = "When low + high - here is outside, jump to the end of the range on that side, and not to the wall. When you stand at a wall and inside the range, jump to the middle of the range, and not to its far end.";
const STEP_ASIDE: &str =
    "When low + high - here is the window that you are on, jump one window further.";

pub(crate) struct Lesson {
    pub headline: String,
    /// What happened on one turn, and why that is wrong.
    pub example: Vec<String>,
    /// What the blamed line does, to stand under it.
    pub label: String,
    pub fix: String,
}

impl Lesson {
    pub(crate) fn of(sighting: &Sighting, diagnosis: &Diagnosis) -> Self {
        let (
            &Sighting {
                form, step, axis, ..
            },
            record,
        ) = (sighting, &diagnosis.example.record);
        let (grid, clue) = (record.game.grid(), step.clue);
        let [from, here, to] = [step.from, step.here, step.to].map(|it| axis.of(it));
        let [name, other] = [axis, axis.other()].map(|it| if it == Axis::X { "x" } else { "y" });
        let (line, letter) = (line_name(axis), letter(axis, step.letter(axis)));
        let (left, kept) = (span(axis, step.range(axis)), span(axis, sighting.kept));
        let bomb = format!("{line} {}", axis.of(record.bomb.window()));
        let (cut, next_cut) = (f64::from(from + here) / 2.0, f64::from(here + to) / 2.0);

        let answered = format!(
            "In {grid} it stood at {}, heard {clue}, and jumped to {}.",
            step.here, step.to
        );
        let heard = format!(
            "In {grid} it jumped from {} to {}, and heard {clue}.",
            step.from, step.here
        );
        let aimed = format!(
            "In {grid}, with {left} left, it jumped from {} to {}.",
            step.here, step.to
        );
        let swapped = format!(
            "The clues leave {}, whose middle is {}.",
            ranges(step.exact),
            step.exact.centre()
        );
        let middle = format!(
            "The clues leave {left}, so the {line} to try is {}.",
            axis.of(step.exact.centre())
        );
        let halfway = format!(
            "the clue divides the {line}s at {cut}, halfway between {from} and {here}, and leaves {left}"
        );
        let mirror = format!(
            "Its mirror image, low + high - here, is {line} {}",
            step.mirror(axis)
        );
        let hint = diagnosis
            .source
            .as_ref()
            .and_then(|it| it.fix_for_ignored_clues());

        let new = |example: [&str; 2], headline: &str, label: &str, fix: &str| Self {
            headline: headline.to_owned(),
            example: example.map(str::to_owned).into(),
            label: label.to_owned(),
            fix: fix.to_owned(),
        };
        let lesson = |headline: &str, why: &str, label: &str, fix: &str| {
            new([&answered, why], headline, label, fix)
        };
        let bad_aim = |headline: &str, why: &str, label: &str, fix: &str| {
            new([&aimed, why], headline, label, fix)
        };
        let misreading = |headline: &str, truth: &str, label: &str, fix: &str| {
            let why = format!("It went on as if that left {kept}. But {truth}.");
            new([&heard, &why], headline, label, fix)
        };
        match form {
            Form::EveryWindow => new(
                [
                    &format!("In {grid}, which has {} windows, it gave no answer on turn {}.", grid.area(), step.turn),
                    "It copes with a building that is as long as any, but only 5 windows across.",
                ],
                "Your bot goes through every window of the building, and a large one has too many.",
                "deals with every window",
                "Do not list the windows. Four numbers, the first and last possible column and row, are enough.",
            ),
            Form::SkipsLimit => new(
                [
                    &format!("In {grid} it was sent the line {}, and then its start, {}.", record.game.jumps(), step.here),
                    "When that line is left out, it wins games that it otherwise loses.",
                ],
                "Your bot never reads the second line of its input, which holds the number of jumps allowed.",
                "reads the number of jumps as a part of the start",
                "Read that number after the size and before the start, even if you have no use for it.",
            ),
            Form::IgnoresClues => lesson(
                "Your bot's answers are the same whatever the clue.",
                "It does just the same after another clue.",
                "looks at the clue, to no effect",
                hint.unwrap_or("Check how you read and compare the clue. It is in capitals, on a line of its own."),
            ),
            Form::SwapsSize => lesson(
                "Your bot mixes up the width and the height of the building.",
                &swapped,
                "has one side in the place of the other",
                "The first number of the input is the width, and x runs from 0 to width - 1. The second is the height, for y.",
            ),
            Form::SwapsStart => lesson(
                "Your bot reads its start as a row and then a column.",
                &swapped,
                "takes the column for the row",
                "Every pair in the input has the column first: the width before the height, and x before y.",
            ),
            Form::SwapsLetters => lesson(
                "Your bot changes x for U and D, and y for L and R.",
                &swapped,
                "narrows the wrong axis",
                "L and R are about x, the column. U and D are about y, the row.",
            ),
            Form::SwapsAnswer => lesson(
                "Your bot prints the row before the column.",
                &swapped,
                "prints y first",
                "Print x, the column, and then y, the row.",
            ),
            Form::ReversesDirection => lesson(
                &format!("Your bot goes the wrong way along {name}."),
                &middle,
                "goes the opposite way to the clue",
                "Window 0,0 is at the top left. So U and L mean a smaller number, and D and R a greater one.",
            ),
            Form::NeverStoresPosition => lesson(
                "Your bot reads each clue as if it still stood at its start.",
                &middle,
                "chooses a jump, which never becomes the bot's position",
                "After each jump, store the new position. The next clue is about that window.",
            ),
            Form::IgnoresStart => lesson(
                "Your bot reads its first clue as if it stood somewhere else than at its start.",
                &middle,
                "reads the start, which the first turn does not use",
                "Begin with the position that the third line of the input gives. The first clue is about that window.",
            ),
            Form::TargetStartsAtZero => lesson(
                &format!(
                    "Your bot jumps to {line} 0 when its first clue says that the {line} is right."
                ),
                &format!("{clue} means that the bomb is in {line} {here}."),
                "starts the answer at 0, and not where the bot stands",
                "Let the variables that you print begin as your start, and not as 0.",
            ),
            Form::JumpsToHalfTheWidth => lesson(
                "Your bot jumps to half the length of its range, and not to the middle of it.",
                &middle,
                "works out half the length",
                "The middle is (low + high) / 2, with a plus.",
            ),
            Form::MovesByHalfTheWidth => lesson(
                "Your bot moves by half the length of its range. It stands outside that range, so it falls short.",
                &middle,
                "moves by half the length",
                "Do not add to your position. Jump to the middle of the range, (low + high) / 2.",
            ),
            Form::HalvesOnlyOneEnd => lesson(
                "Your bot adds the low end of its range to half of the high end, which is not the middle.",
                &middle,
                "halves only the high end",
                "The middle is (low + high) / 2, with the brackets.",
            ),
            Form::OneLetter => lesson(
                "Your bot acts on only one letter of a clue that has two.",
                &format!("It did nothing about the {letter}, which leaves {left}."),
                &format!("keeps the bot from acting on the {letter} of {clue}"),
                "Test for U or D, and then for L or R in an `if` of its own, so that one jump moves both x and y.",
            ),
            Form::MissesLetter => lesson(
                &match step.letter(axis.other()) {
                    0 => format!("Your bot does not act on the clue {clue}."),
                    _ => format!("Your bot does not act on the {letter} of the clue {clue}."),
                },
                &middle,
                &format!("does not lead to the right case for {clue}"),
                hint.unwrap_or(&format!("Act on {letter} in each clue that holds it, whether it comes alone or with another letter.")),
            ),
            Form::Strides => lesson(
                "Your bot moves by a stride of its own, whatever room the clues have left.",
                &middle,
                "moves by a stride",
                KEEP_A_RANGE,
            ),
            Form::ForgetsClues => lesson(
                "Your bot forgets its earlier clues, and jumps halfway to the wall.",
                &middle,
                "goes by the wall, and not by the earlier clues",
                KEEP_A_RANGE,
            ),
            Form::LooseBound => lesson(
                &format!(
                    "Your bot's range keeps a {line} that a clue has ruled out, so it comes back to it."
                ),
                &format!("By then the clues left only {left}."),
                &format!("leaves the bot's own {line} in the range"),
                "Move each bound past your position: to x + 1 after R, x - 1 after L, y + 1 after D, and y - 1 after U.",
            ),
            Form::WarmerAsDirection => misreading(
                "Your bot takes WARMER and COLDER for directions, whichever way it has jumped.",
                &halfway,
                "keeps one side, without a look at which way the bot jumped",
                CUT_HALFWAY,
            ),
            Form::DiagonalClue => misreading(
                &format!(
                    "Your bot moves x and y in one jump, and then reads the clue as if only {name} had moved."
                ),
                &format!("the move along {other} counts too, and the bomb is in {bomb}"),
                &format!("moves {other}, in the same jump as {name}"),
                "Move along one axis at a time. Leave x where it is until y is known too, and then jump to both.",
            ),
            Form::StaleClue => misreading(
                &format!("Your bot reads the clue of a jump along {other} as a clue about {name}."),
                &format!("that jump says nothing about the {line}, and the bomb is in {bomb}"),
                &format!("lets the clue narrow {name}, though the last jump did not move {name}"),
                &format!("Narrow the range of {name} only if the last jump changed {name}."),
            ),
            Form::WrongCut => misreading(
                "Your bot narrows its range at the wrong place.",
                &halfway,
                "does not cut halfway between the jump's ends",
                CUT_HALFWAY,
            ),
            Form::WrongCutOnSame => misreading(
                &format!("Your bot settles on the wrong {line} after SAME."),
                &format!("SAME puts the bomb halfway between {from} and {here}, in {left}"),
                "does not take the point halfway between the jump's ends",
                "After SAME, the bomb is at (old + new) / 2.",
            ),
            Form::SameInPlace => misreading(
                "Your bot jumps in place when it stands in the middle of its range, and takes the SAME for a find.",
                &format!("a jump in place always gets SAME, and the bomb is in {bomb}"),
                "may choose the window that the bot is on",
                STEP_ASIDE,
            ),
            Form::IgnoresSame => new(
                [
                    &heard,
                    &match step.has_answer {
                        true => format!("That puts the bomb halfway between the two, in {left}, and the bot searched on."),
                        false => format!("That puts the bomb halfway between the two, in {left}, and the bot crashed."),
                    },
                ],
                "Your bot has no case that deals with SAME.",
                "looks at the clue, and SAME needs a case of its own here",
                "After SAME, set both ends of the range to (old + new) / 2. That axis is then settled.",
            ),
            Form::NeverLands => lesson(
                "Your bot narrows the bomb down to one window, and does not land on it.",
                &format!("By then only {} was left, and only a landing wins.", step.exact.centre()),
                "chooses another jump when one window is left",
                "Once both the column and the row are known, jump to that window.",
            ),
            Form::JumpsOutside => bad_aim(
                "Your bot jumps to its mirror image even when that is outside the building.",
                &format!("{mirror}, which is beyond the wall."),
                "may give a window outside the building",
                AT_THE_WALLS,
            ),
            Form::StopsAtWall => bad_aim(
                "Your bot stops at the wall when its mirror image is outside the building.",
                &format!("{mirror}. From the wall, only every second jump rules anything out."),
                "stops at the wall",
                AT_THE_WALLS,
            ),
            Form::MirrorsFromWall => bad_aim(
                "Your bot jumps from a wall to the far end of its range.",
                "After COLDER, its next mirror image is outside, and a jump goes on coming back.",
                "takes the mirror image, even from a wall",
                "When you stand at a wall and inside the range, jump to the middle of the range, and not to its far end.",
            ),
            Form::NoMirror => bad_aim(
                "Your bot's jumps do not cut its range in half, so each clue rules out too little.",
                &format!(
                    "The next clue divides the {line}s at {next_cut}, halfway between the jump's ends. {mirror}, and a jump there would divide them evenly."
                ),
                "does not choose the mirror image",
                &format!(
                    "Along one axis at a time, jump to low + high - here. {AT_THE_WALLS} {STEP_ASIDE}"
                ),
            ),
        }
    }
}

fn letter(axis: Axis, sign: i32) -> String {
    let step = if axis == Axis::X {
        Point::new(sign, 0)
    } else {
        Point::new(0, sign)
    };
    Direction::between(Point::new(0, 0), step).map_or(String::new(), |it| it.to_string())
}
