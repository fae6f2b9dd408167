//! Which variables serve the bot as bounds, or as lists of candidates.

use std::collections::BTreeSet;

use shared::Episode;

use super::trace::{Moment, Value};
use crate::review::Axis;

/// How far a bound may be from the truth. A wrong bound is still a bound.
const TOLERANCE: f64 = 2.0;
/// In a shorter range, any variable may be near an end.
const WIDE: i32 = 8;
/// Of fewer windows, any list may hold about as many.
const MANY: u64 = 50;
/// A variable must fit this share of the turns that can tell, and there must be this many.
const SHARE: f64 = 0.75;
const MIN_TURNS: usize = 3;

pub(super) struct Role<'a> {
    pub variable: &'a str,
    pub job: Job,
    /// It may serve one axis and then the other.
    pub may_be_reused: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Job {
    /// An exclusive bound is one beyond the last possible column or row.
    Bound {
        axis: Axis,
        end: End,
        is_exclusive: bool,
    },
    Lines(Axis),
    Windows,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Low,
    High,
}

impl End {
    pub(super) fn of<T>(self, (low, high): (T, T)) -> T {
        match self {
            Self::Low => low,
            Self::High => high,
        }
    }

    fn other(self) -> Self {
        self.of((Self::High, Self::Low))
    }

    /// The direction that leads out of the range.
    pub(super) fn outward(self) -> f64 {
        self.of((-1.0, 1.0))
    }
}

impl<'a> Role<'a> {
    pub(super) fn find(evidence: &[Moment<'a>]) -> Vec<Self> {
        let names: BTreeSet<&str> = evidence
            .iter()
            .flat_map(|it| it.variables.keys())
            .map(String::as_str)
            .collect();
        let mut roles = Vec::new();
        for variable in names {
            let seen = evidence
                .iter()
                .filter_map(|it| Some((it, it.variables.get(variable)?.value)));
            let seen: Vec<_> = seen.collect();
            for job in Job::all().filter(|job| job.fits(&seen) == Some(true)) {
                let may_be_reused = seen[0].0.episode == Episode::Two
                    && job
                        .on_other_axis()
                        .is_some_and(|other| other.fits(&seen) != Some(false));
                roles.push(Self {
                    variable,
                    job: job.as_meant(&seen),
                    may_be_reused,
                });
            }
        }
        roles
    }
}

impl Job {
    fn all() -> impl Iterator<Item = Self> {
        let on_axis = |axis| {
            let bound = |end| Self::Bound {
                axis,
                end,
                is_exclusive: false,
            };
            [bound(End::Low), bound(End::High), Self::Lines(axis)]
        };
        Axis::BOTH
            .into_iter()
            .flat_map(on_axis)
            .chain([Self::Windows])
    }

    pub(super) fn axis(self) -> Option<Axis> {
        match self {
            Self::Bound { axis, .. } | Self::Lines(axis) => Some(axis),
            Self::Windows => None,
        }
    }

    fn on_other_axis(mut self) -> Option<Self> {
        match &mut self {
            Self::Bound { axis, .. } | Self::Lines(axis) => *axis = axis.other(),
            Self::Windows => return None,
        }
        Some(self)
    }

    /// `None` if too few turns can tell.
    fn fits(self, seen: &[(&Moment, Value)]) -> Option<bool> {
        let fits_on = |is_telling: &dyn Fn(&Moment) -> bool| {
            let telling = seen.iter().filter(|(moment, _)| is_telling(moment));
            let hits = telling
                .clone()
                .filter(|(moment, value)| self.is_near_truth(moment, *value));
            let turns = telling.count();
            (turns >= MIN_TURNS).then(|| hits.count() as f64 >= SHARE * turns as f64)
        };
        let is_wide = |moment: &Moment, axis: Axis| axis.length(moment.ranges) >= WIDE;
        match self {
            // A bound moves with its own end, and stays when the other moves. The last cut, and the
            // bot's own place, do only the first.
            Self::Bound { axis, end, .. } => {
                let [with_own, with_other] = [end, end.other()]
                    .map(|end| fits_on(&|it| is_wide(it, axis) && it.has_moved(axis, end)));
                Some(with_own? && with_other?)
            }
            Self::Lines(axis) => fits_on(&|it| {
                is_wide(it, axis) && axis.ends(it.ranges) != axis.ends(it.ranges_before)
            }),
            Self::Windows => fits_on(&|it| it.turn > 1 && it.possible >= MANY),
        }
    }

    fn is_near_truth(self, moment: &Moment, value: Value) -> bool {
        let near = |number: f64, truth: i32| (number - f64::from(truth)).abs() <= TOLERANCE;
        match (self, value) {
            (Self::Bound { axis, end, .. }, Value::Number(number)) => {
                near(number, end.of(axis.ends(moment.ranges)))
            }
            (
                Self::Lines(axis),
                Value::Numbers {
                    count,
                    min,
                    max,
                    has_x,
                    has_y,
                },
            ) => {
                let (low, high) = axis.ends(moment.ranges);
                let has_bomb = if axis == Axis::X { has_x } else { has_y };
                has_bomb && near(min, low) && near(max, high) && near(count as f64, high - low + 1)
            }
            (Self::Windows, Value::Pairs { count, has_bomb }) => {
                has_bomb && count.abs_diff(moment.possible) <= moment.possible / 4
            }
            _ => false,
        }
    }

    /// A bound is exclusive if it mostly is so, both while it is at the wall and once it has moved.
    fn as_meant(self, seen: &[(&Moment, Value)]) -> Self {
        let Self::Bound { axis, end, .. } = self else {
            return self;
        };
        let is_exclusive = [true, false].into_iter().all(|at_wall| {
            let turns = seen.iter().filter(|(it, _)| {
                axis.length(it.ranges) >= WIDE && it.reaches_wall(axis, end) == at_wall
            });
            let is_at = |step: f64| {
                move |(it, value): &&(&Moment, Value)| {
                    *value == Value::Number(f64::from(end.of(axis.ends(it.ranges))) + step)
                }
            };
            turns.clone().filter(is_at(end.outward())).count() > turns.filter(is_at(0.0)).count()
        });
        Self::Bound {
            axis,
            end,
            is_exclusive,
        }
    }
}

impl Moment<'_> {
    fn has_moved(&self, axis: Axis, end: End) -> bool {
        end.of(axis.ends(self.ranges)) != end.of(axis.ends(self.ranges_before))
    }

    fn reaches_wall(&self, axis: Axis, end: End) -> bool {
        end.of(axis.ends(self.ranges)) == end.of(axis.ends(self.building))
    }
}
