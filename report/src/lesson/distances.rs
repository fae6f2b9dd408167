//! The lessons of episode 2, whose clues compare two distances.

use engine::review::Axis;
use shared::Clue;

use super::{Case, Lesson};
use crate::strip::Strip;

const HALFWAY: &str =
    "WARMER puts the bomb past the halfway point of your last jump, and COLDER before it.";
const SAME_IS_HALFWAY: &str =
    "SAME puts the bomb exactly halfway between the two ends of your last jump.";
const HALVE: &str =
    "A clue splits the windows at the halfway point of your jump, so put that in their middle.";
const WALL_IN_THE_WAY: &str =
    "If a wall prevents an even split, use that jump to get into place for the next one.";
const ITS_JUMP: &str = "its jump, o to @ (| is halfway)";

impl Case<'_> {
    fn heard(&self) -> String {
        let (grid, step) = (self.grid, self.step);
        format!(
            "In {grid} it jumped from {} to {}, and heard {}.",
            step.from, step.here, step.clue
        )
    }

    /// What the bot took a clue to leave, and then the truth.
    fn misread(&self, truth: &str) -> [String; 2] {
        let kept = self.span(self.kept);
        [
            self.heard(),
            format!("It went on as if that left {kept}. But {truth}."),
        ]
    }

    fn misread_halfway(&self) -> [String; 2] {
        let halfway = f64::from(self.from + self.here) / 2.0;
        self.misread(&format!(
            "halfway is {halfway}, so it leaves {}",
            self.span(self.left)
        ))
    }

    fn draw_misreading(&self) -> Vec<Strip> {
        let jump = match Axis::of_jump(self.step.from, self.step.here) {
            _ if self.from == self.here => self.draw_jump(
                &format!("its {}, before and after (@)", self.line),
                self.here,
                self.here,
            ),
            Some(_) => self
                .draw_jump(ITS_JUMP, self.from, self.here)
                .with_halfway(),
            None => self.draw_jump("its jump, from o to @", self.from, self.here),
        };
        vec![
            jump,
            self.draw_possible(self.axis.ends(self.step.exact)),
            self.draw_range(format!("the {}s that it kept", self.line), self.kept),
        ]
    }

    fn aimed(&self) -> String {
        let (grid, left, step) = (self.grid, self.span(self.left), self.step);
        format!(
            "In {grid}, with {left} still possible, it jumped from {} to {}.",
            step.here, step.to
        )
    }

    fn draw_aim(&self, better: i32) -> Vec<Strip> {
        let its_own = self.draw_jump(ITS_JUMP, self.here, self.to);
        let mut strips = vec![self.draw_possible(self.left), its_own.with_halfway()];
        let jump = self.draw_jump(&format!("a better jump, to {better}"), self.here, better);
        strips.extend((better != self.to).then(|| jump.with_halfway()));
        strips
    }

    fn mirror(&self) -> i32 {
        self.step.mirror(self.axis)
    }

    fn mirror_formula(&self) -> String {
        format!("`{} + {} - {}`", self.low, self.high, self.position)
    }

    /// It follows a sentence that names the mirror image.
    fn beyond_a_wall(&self) -> String {
        let Self { low, high, .. } = self;
        format!("is below 0, jump to `{low}`, and if it is beyond the far wall, to `{high}`.")
    }

    fn leaving_a_wall(&self) -> String {
        let Self {
            low,
            high,
            position,
            ..
        } = self;
        format!(
            "Whenever `{position}` is at a wall and is `{low}` or `{high}`, jump instead to `({low} + {high}) / 2`, rounded away from that wall."
        )
    }

    /// With a space before it.
    fn stepping_aside(&self) -> String {
        let position = self.position;
        format!(" If the jump would be to `{position}` itself, jump to `{position} + 1`.")
    }

    fn mirror_is_outside(&self, headline: &str, consequence: &str, label: &str) -> Lesson {
        let (line, mirror) = (self.line, self.mirror());
        let mut fix = format!(
            "If {} {} {}",
            self.mirror_formula(),
            self.beyond_a_wall(),
            self.leaving_a_wall()
        );
        if !self.habits.steps_aside {
            fix += &self.stepping_aside();
        }
        Lesson {
            headline: headline.into(),
            example: [
                self.aimed(),
                format!("Only {line} {mirror} would split them evenly, and {consequence}."),
            ],
            picture: self.draw_aim(mirror.clamp(self.left.0, self.left.1)),
            label: label.into(),
            rule: WALL_IN_THE_WAY,
            fix: self.and_other_axis(fix),
        }
    }

    fn narrow_at_halfway(&self) -> String {
        let Self { low, high, .. } = self;
        let same = match self.habits.settles_on_same {
            true => "",
            false => " After SAME, set both to `(old + new) / 2`.",
        };
        format!(
            "After WARMER or COLDER on a jump from {} `old` to `new`, raise `{low}` to `(old + new) / 2 + 1`, or lower `{high}` to \
             `(old + new - 1) / 2`, rounded down.{same}",
            self.line
        )
    }

    fn settle_halfway(&self) -> String {
        let Self {
            low, high, line, ..
        } = self;
        self.and_other_axis(format!(
            "After SAME on a jump from {line} `old` to `new`, set both `{low}` and `{high}` to `(old + new) / 2`."
        ))
    }
}

pub(super) fn warmer_as_direction(case: &Case) -> Lesson {
    let Case {
        low,
        high,
        this_axis,
        from,
        here,
        kept,
        ..
    } = case;
    let sides = match here > from {
        true => {
            format!("to a greater {this_axis}, let WARMER raise `{low}`, and COLDER lower `{high}`")
        }
        false => {
            format!("to a smaller {this_axis}, let WARMER lower `{high}`, and COLDER raise `{low}`")
        }
    };
    let mut fix = format!("After a jump {sides}. After a jump the other way, it is the opposite.");
    if [kept.0, kept.1]
        .iter()
        .all(|end| (2 * end - from - here).abs() > 2)
    {
        fix = format!("{fix} {}", case.narrow_at_halfway());
    }
    Lesson {
        headline:
            "Your bot takes WARMER and COLDER for fixed directions, whichever way it has jumped."
                .into(),
        example: case.misread_halfway(),
        picture: case.draw_misreading(),
        label: "keeps one side, without a look at which way the bot jumped".into(),
        rule: HALFWAY,
        fix: case.and_other_axis(fix),
    }
}

pub(super) fn diagonal_clue(case: &Case) -> Lesson {
    let Case {
        this_axis,
        other_axis,
        line,
        bomb,
        ..
    } = case;
    let fix = match case.habits.moves_along_one_axis {
        true => format!("Leave {other_axis} where it is until {this_axis} is known too, and then jump to both."),
        false => "Move only x until one column is left. Then move only y until one row is left, and then jump to both. \
                  Let a clue narrow only what the last jump has moved."
            .into(),
    };
    Lesson {
        headline: format!(
            "Your bot moves x and y in one jump, and then reads the clue as if only {this_axis} had moved."
        ),
        example: case.misread(&format!(
            "{other_axis} counts too, and the bomb is in {line} {bomb}"
        )),
        picture: case.draw_misreading(),
        label: format!("moves {other_axis}, in the same jump as {this_axis}"),
        rule: "A clue is about the straight distance to the bomb, which depends on both x and y.",
        fix,
    }
}

pub(super) fn stale_clue(case: &Case) -> Lesson {
    let Case {
        this_axis,
        other_axis,
        line,
        low,
        high,
        ..
    } = case;
    Lesson {
        headline: format!(
            "Your bot reads the clue of a jump along {other_axis} as a clue about {this_axis}."
        ),
        example: case.misread(&format!("that jump says nothing about the {line}")),
        picture: case.draw_misreading(),
        label: format!(
            "lets the clue narrow {this_axis}, though the last jump did not move {this_axis}"
        ),
        rule: "A clue is about your last jump. If that moved only x, it says nothing about y.",
        fix: case.and_names(format!(
            "Change `{low}` and `{high}` only if the last jump changed {this_axis}."
        )),
    }
}

pub(super) fn wrong_cut(case: &Case) -> Lesson {
    Lesson {
        headline: format!(
            "Your bot splits the possible {}s at the wrong place.",
            case.line
        ),
        example: case.misread_halfway(),
        picture: case.draw_misreading(),
        label: "does not split them halfway between the jump's ends".into(),
        rule: HALFWAY,
        fix: case.and_other_axis(case.narrow_at_halfway()),
    }
}

pub(super) fn wrong_cut_on_same(case: &Case) -> Lesson {
    Lesson {
        headline: format!("Your bot settles on the wrong {} after SAME.", case.line),
        example: case.misread_halfway(),
        picture: case.draw_misreading(),
        label: "does not take the point halfway between the jump's ends".into(),
        rule: SAME_IS_HALFWAY,
        // Without a trace, a bot that knows the place and never goes there looks just the same.
        fix: match case.names.range {
            None if case.kept.0 == case.here => format!(
                "{} See that your last jump goes there.",
                case.settle_halfway()
            ),
            _ => case.settle_halfway(),
        },
    }
}

pub(super) fn same_in_place(case: &Case) -> Lesson {
    let Case {
        line,
        position,
        other_axis,
        ..
    } = case;
    Lesson {
        headline: format!(
            "Your bot jumps in place in the middle of the possible {line}s, and takes the SAME for a find."
        ),
        example: case.misread(&format!("the bomb is in {line} {}", case.bomb)),
        picture: case.draw_misreading(),
        label: "may choose the window that the bot is on".into(),
        rule: "A jump in place changes no distance, so it gets SAME wherever the bomb is.",
        fix: format!(
            "If the {line} that you are about to jump to is `{position}` itself, and another is still possible, jump to \
             `{position} + 1` instead. Check {other_axis} for the same mistake."
        ),
    }
}

pub(super) fn ignores_same(case: &Case) -> Lesson {
    let what = if case.step.has_answer {
        "searched on"
    } else {
        "crashed"
    };
    let mut picture = case.draw_misreading();
    picture.pop();
    Lesson {
        headline: format!("Your bot does not use the clue {}.", Clue::Same),
        example: [
            case.heard(),
            format!(
                "That puts the bomb in {}, and the bot {what}.",
                case.span(case.left)
            ),
        ],
        picture,
        label: "looks at the clue, and SAME needs a case of its own here".into(),
        rule: SAME_IS_HALFWAY,
        fix: case.settle_halfway(),
    }
}

pub(super) fn never_lands(case: &Case) -> Lesson {
    Lesson {
        headline: "Your bot narrows the bomb down to one window, and does not land on it.".into(),
        example: [
            case.answered(),
            format!("By then the clues left only {}.", case.step.exact.centre()),
        ],
        picture: Vec::new(),
        label: "chooses another jump when one window is left".into(),
        rule: "Knowing where the bomb is does not win. Only a jump onto it does.",
        fix: "As soon as only one column and one row are possible, jump to that window.".into(),
    }
}

pub(super) fn jumps_outside(case: &Case) -> Lesson {
    Lesson {
        rule: "A jump out of the building loses the game at once.",
        ..case.mirror_is_outside(
            "Your bot makes the jump that it wants even when that is outside the building.",
            "that is beyond the wall",
            "may give a window outside the building",
        )
    }
}

pub(super) fn stops_at_wall(case: &Case) -> Lesson {
    let mut lesson = case.mirror_is_outside(
        "Your bot stops at the wall when the jump that it wants is outside, which wastes jumps.",
        "jumps to the wall and back rule out little",
        "stops at the wall",
    );
    let is_on_the_way_back = (case.left.0..=case.left.1).contains(&case.mirror());
    if is_on_the_way_back {
        Lesson {
            example: lesson.example,
            picture: lesson.picture,
            ..
        } = mirrors_from_wall(case);
    }
    lesson
}

pub(super) fn own_rule_at_wall(case: &Case) -> Lesson {
    case.mirror_is_outside(
        "Your bot wastes jumps when the jump that it wants is outside the building.",
        "that is beyond the wall",
        "chooses the jump when a wall is in the way",
    )
}

pub(super) fn mirrors_from_wall(case: &Case) -> Lesson {
    let (line, (low, high)) = (case.line, case.left);
    Lesson {
        headline: format!(
            "Your bot jumps from a wall to the far end of the possible {line}s, which wastes jumps."
        ),
        example: [
            case.aimed(),
            "If COLDER follows, the next even split needs a jump beyond that wall.".into(),
        ],
        picture: case.draw_aim((low + high) / 2),
        label: "goes to the far end, even from a wall".into(),
        rule: "A clue rules out nothing unless the jump's halfway point is among the possible windows.",
        fix: case.and_other_axis(case.leaving_a_wall()),
    }
}

pub(super) fn no_mirror(case: &Case) -> Lesson {
    let Case {
        line,
        low,
        high,
        other_axis,
        ..
    } = case;
    let halfway = f64::from(case.here + case.to) / 2.0;
    let one_axis = match case.habits.moves_along_one_axis {
        true => "",
        false => "Move only x until one column is left, and then only y. ",
    };
    let fix = case.and_names(format!(
        "{one_axis}While `{low} < {high}`, jump to {}. If that {} {}{}",
        case.mirror_formula(),
        case.beyond_a_wall(),
        case.leaving_a_wall(),
        case.stepping_aside()
    ));
    Lesson {
        headline: format!(
            "Your bot's jumps do not split the possible {line}s evenly, so each clue rules out too little."
        ),
        example: [
            case.aimed(),
            format!(
                "The next clue splits them halfway along that jump, at {halfway}, and not in their middle."
            ),
        ],
        picture: case.draw_aim(case.mirror()),
        label: "chooses a jump that splits them unevenly".into(),
        rule: HALVE,
        fix: match case.habits.aims_by_range {
            true => format!("{fix} Do the same for {other_axis}."),
            false => format!(
                "Choose each jump so that its halfway point is in the middle of the possible {line}s. That may need a new search."
            ),
        },
    }
}
