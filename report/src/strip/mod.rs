//! One row of windows, or one column laid on its side, as a line of text:
//!
//! ```text
//!     its jump, o to @ (| is halfway)    . . o . . | . . @ . . .
//!     possible columns (* is the bomb)   . . . . . . # * # # # #
//! ```

use engine::diagnosis::Range;

/// With the label, a strip fits a line of 100 columns.
const LABEL_WIDTH: usize = 33;
const MAX_CELLS: i32 = 61;

/// Places are counted in half windows, since the halfway point of a jump may lie between two.
pub(crate) struct Strip {
    label: String,
    length: i32,
    filled: Option<Range>,
    /// A later mark hides an earlier one.
    marks: Vec<(i32, char)>,
}

impl Strip {
    pub(crate) fn range(label: String, length: i32, range: Range) -> Self {
        Self {
            label,
            length,
            filled: Some(range),
            marks: Vec::new(),
        }
    }

    pub(crate) fn jump(label: String, length: i32, from: i32, to: i32) -> Self {
        Self {
            label,
            length,
            filled: None,
            marks: vec![(2 * from, 'o'), (2 * to, '@')],
        }
    }

    /// For a jump.
    pub(crate) fn with_halfway(mut self) -> Self {
        let halfway = self.marks.iter().map(|(place, _)| place).sum::<i32>() / 2;
        self.marks.insert(0, (halfway, '|'));
        self
    }

    pub(crate) fn with_bomb(mut self, bomb: i32) -> Self {
        self.marks.push((2 * bomb, '*'));
        self
    }
}

/// The strips, one under the other. If they are long, a character stands for several windows. They are left
/// out if that makes two of them look alike, or puts both ends of a jump in one place.
pub(crate) fn draw(strips: &[Strip]) -> Vec<String> {
    let places = strips.iter().flat_map(|strip| {
        let marks = strip.marks.iter().map(|&(place, _)| place);
        marks.chain([0, 2 * strip.length - 2])
    });
    let (Some(first), Some(last)) = (places.clone().min(), places.max()) else {
        return Vec::new();
    };
    let halves_in_cell = match last - first {
        ..MAX_CELLS => 1,
        halves => 2 * (halves / (2 * MAX_CELLS) + 1),
    };
    let cell_of = |place: i32| ((place - first) / halves_in_cell) as usize;
    let cells = |strip: &Strip| {
        let mut cells = vec![' '; cell_of(last) + 1];
        (0..strip.length).for_each(|window| cells[cell_of(2 * window)] = '.');
        let (low, high) = strip.filled.unwrap_or((0, -1));
        (low.max(0)..=high.min(strip.length - 1))
            .for_each(|window| cells[cell_of(2 * window)] = '#');
        (strip.marks.iter()).for_each(|&(place, mark)| cells[cell_of(place)] = mark);
        String::from_iter(cells)
    };
    let rows = Vec::from_iter(strips.iter().map(cells));
    let hides_jump = |strip: &Strip| match strip.marks[..] {
        [.., (from, 'o'), (to, '@')] => from != to && cell_of(from) == cell_of(to),
        _ => false,
    };
    let look_alike = |pair: &[String]| pair[0].replace('*', "#") == pair[1];
    if strips.iter().any(hides_jump) || halves_in_cell > 2 && rows.windows(2).any(look_alike) {
        return Vec::new();
    }
    let line = |(strip, row): (&Strip, &String)| {
        format!("{:LABEL_WIDTH$}  {}", strip.label, row.trim_end())
    };
    strips.iter().zip(&rows).map(line).collect()
}

#[cfg(test)]
mod tests;
