//! Following a wrong value back to where it came from.
//!
//! The inputs of a line are the last writes to the names that it mentions. The search goes on to
//! an input that already held the wrong value, or else to one that nothing in the game explains.

use super::BotSource;
use super::bounds::Bound;
use super::moment::Moment;
use super::trace::{Write, is_same_number};
use crate::review::Axis;

/// A write on the way to a wrong value.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub turn: u32,
    pub write: &'a Write,
    pub value: f64,
}

pub(super) struct Search<'a> {
    /// The last is the one on which the value is wrong.
    pub moments: &'a [Moment<'a>],
    pub axis: Axis,
    pub bounds: &'a [Bound<'a>],
    pub source: Option<&'a BotSource>,
}

impl<'a> Search<'a> {
    /// The writes that led the last write of `line` to `value`. The nearest comes first.
    pub(super) fn behind_write(&self, line: u32, value: f64) -> Vec<Link<'a>> {
        let writes = self.writes();
        let position = writes
            .iter()
            .rposition(|(_, write)| write.line == line && !write.is_argument);
        self.follow(&writes[..position.unwrap_or(0)], line, value, false)
    }

    /// The same for the answer that `line` printed.
    pub(super) fn behind_answer(&self, line: u32) -> Vec<Link<'a>> {
        self.follow(
            &self.writes(),
            line,
            self.axis.of(self.now().to).into(),
            true,
        )
    }

    fn now(&self) -> &Moment<'a> {
        &self.moments[self.moments.len() - 1]
    }

    fn writes(&self) -> Vec<(u32, &'a Write)> {
        let of_turn = |it: &'a Moment| it.snapshot.writes.iter().map(|write| (it.turn, write));
        self.moments.iter().flat_map(of_turn).collect()
    }

    fn follow(
        &self,
        mut writes: &[(u32, &'a Write)],
        mut line: u32,
        mut value: f64,
        is_answer: bool,
    ) -> Vec<Link<'a>> {
        let mut chain: Vec<Link> = Vec::new();
        while let Some(text) = self.source.and_then(|source| source.line(line)) {
            // What the same statement wrote is not among its inputs.
            while let [earlier @ .., (_, last)] = writes
                && last.line == line
                && !last.is_argument
            {
                writes = earlier;
            }
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
            let mut inputs = Vec::new();
            for word in words {
                // One line may call a function twice, or write one field of two objects.
                let latest = writes
                    .iter()
                    .enumerate()
                    .rev()
                    .filter(|(_, (_, write))| write.name == word);
                inputs.extend(
                    latest
                        .take(text.matches(word).count().min(2))
                        .enumerate()
                        .map(|(age, (index, _))| (index, age)),
                );
            }
            let is_printed = is_answer && chain.is_empty();
            if is_printed && self.now().to.x == self.now().to.y {
                // Both numbers of the answer are the same, so only their order tells them apart.
                inputs.retain(|&(index, age)| age == 0 && writes[index].1.holds(value));
                inputs.dedup();
                match (self.axis, &inputs[..]) {
                    (Axis::X, &[own, _, ..]) | (Axis::Y, &[.., _, own]) => inputs = vec![own],
                    _ if self.fits_only_other_axis(value) => break,
                    _ => {}
                }
            }
            let link = |index: usize, value| {
                (
                    index,
                    Link {
                        turn: writes[index].0,
                        write: writes[index].1,
                        value,
                    },
                )
            };
            let carriers = inputs.iter().filter_map(|&(index, age)| {
                let same = writes[index]
                    .1
                    .values
                    .iter()
                    .find(|other| is_same_number(**other, value))?;
                Some(link(index, *same)).filter(|(_, link)| {
                    (is_printed || self.hands_on(*link))
                        && (age == 0 || link.turn == self.now().turn)
                })
            });
            let strangers =
                inputs
                    .iter()
                    .filter_map(|&(index, age)| match writes[index].1.values[..] {
                        [single] if age == 0 => {
                            Some(link(index, single)).filter(|(_, link)| self.is_strange(*link))
                        }
                        _ => None,
                    });
            // A plain number says more than an object that holds it among others.
            let Some((index, link)) = carriers
                .max_by_key(|(index, link)| (link.write.values.len() == 1, *index))
                .or_else(|| strangers.max_by_key(|it| it.0))
            else {
                break;
            };
            chain.push(link);
            (writes, line, value) = (&writes[..index], link.write.line, link.value);
        }
        chain
    }

    /// Whether an input that holds the wrong value got it from further back. If the value is right
    /// for that input, it is the line that read it which picked the wrong one.
    fn hands_on(&self, link: Link) -> bool {
        let now = self.now();
        let is_right_bound = self.bounds.iter().any(|bound| {
            bound.is_named(&link.write.name)
                && bound.value(now) == Some(link.value)
                && bound.error(now) == Some(0)
        });
        match link.write.is_argument {
            true => self.is_strange(link),
            false => {
                link.turn == now.turn && !is_right_bound && !self.fits_only_other_axis(link.value)
            }
        }
    }

    /// Whether no sound bot would hold this number here. A number of the other axis is strange
    /// only as an argument, where the caller has mixed the axes up.
    fn is_strange(&self, link: Link) -> bool {
        if self.fits_only_other_axis(link.value) {
            return link.write.is_argument;
        }
        let (axis, now) = (self.axis, self.now());
        let before = &self.moments[self.moments.len().saturating_sub(2)];
        let [from, here] = [now.from, now.here].map(|it| f64::from(axis.of(it)));
        let mut known = vec![
            0.0,
            1.0,
            -1.0,
            from,
            here,
            from + here,
            (from + here) / 2.0,
            here - from,
            from - here,
        ];
        for range in [now.building, before.ranges, now.ranges, now.exact] {
            let (low, high) = axis.ends(range);
            let (low, high) = (f64::from(low), f64::from(high));
            known.extend([low, high, low + high, (low + high) / 2.0, low + high - here]);
            known.extend([1.0, 2.0, 4.0].map(|parts| (high - low + 1.0) / parts));
        }
        known.iter().all(|known| (known - link.value).abs() > 1.0)
    }

    fn fits_only_other_axis(&self, value: f64) -> bool {
        let now = self.now();
        let fits = |axis: Axis| {
            let (low, high) = axis.ends(now.exact);
            let known = [
                low,
                high,
                axis.of(now.here),
                axis.of(now.from),
                now.best_answer(axis),
                axis.length(now.building),
            ];
            let own_bounds = self.bounds.iter().filter(|it| it.axis == axis);
            let own_middle = own_bounds.filter_map(|it| it.value(now)).sum::<f64>() / 2.0;
            let mut known = known.map(f64::from).into_iter().chain([own_middle]);
            known.any(|known| (known - value).abs() <= 1.0)
        };
        fits(self.axis.other()) && !fits(self.axis)
    }
}
