//! A board of keys, read from its picture.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use shared::{Grid, Point};

use super::limits::MAX_CELLS;
use crate::excerpt::excerpt;

const HOLE: char = '.';
const PHONE: &str = "
    1 2 3
    4 5 6
    7 8 9
    * 0 #
";

#[derive(Debug)]
pub(crate) struct Board {
    grid: Grid,
    rows: Vec<Vec<char>>,
    places: BTreeMap<char, Point>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BoardError {
    #[error("it has no keys; type a row of keys a line, as in 1 2 3")]
    Empty,
    #[error("it is over the limit of {MAX_CELLS} keys and holes; use a smaller board")]
    TooLarge,
    #[error(
        "line {line}: {} is not a key; a key is one visible character, with spaces around it",
        excerpt(.word)
    )]
    BadKey { line: usize, word: String },
    #[error(
        "line {line}: the key {key:?} appears twice; \
         give each key its own character, with only spaces between keys"
    )]
    Duplicate { line: usize, key: char },
    #[error(
        "line {line} has a width of {found}, but the first row has {width}; \
         fill each gap with a hole, '{HOLE}'"
    )]
    Ragged {
        line: usize,
        found: usize,
        width: usize,
    },
}

impl Board {
    pub(crate) fn phone() -> Self {
        PHONE.parse().expect("the phone is a valid picture")
    }

    pub(crate) fn keys(&self) -> BTreeSet<char> {
        self.places.keys().copied().collect()
    }

    pub(super) fn place_of(&self, key: char) -> Option<Point> {
        self.places.get(&key).copied()
    }

    /// `None` in a hole or off the board.
    pub(super) fn key_at(&self, point: Point) -> Option<char> {
        let cell = || self.rows[point.y as usize][point.x as usize];
        self.grid
            .contains(point)
            .then(cell)
            .filter(|&key| key != HOLE)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(picture: &str) -> Result<Self, BoardError> {
        if picture.chars().filter(|c| !c.is_whitespace()).count() > MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        // `123` is three keys in a picture without spaces, and a mistake in one with them.
        let spaced = picture
            .lines()
            .any(|line| line.trim().contains(char::is_whitespace));
        let mut rows: Vec<Vec<char>> = Vec::new();
        let mut places = BTreeMap::new();
        for (line, text) in (1..).zip(picture.lines()) {
            let row = cells(line, text, spaced)?;
            if row.is_empty() {
                continue;
            }
            let (found, width) = (row.len(), rows.first().unwrap_or(&row).len());
            if found != width {
                return Err(BoardError::Ragged { line, found, width });
            }
            for (x, &key) in (0..).zip(&row) {
                if key != HOLE
                    && places
                        .insert(key, Point::new(x, rows.len() as i32))
                        .is_some()
                {
                    return Err(BoardError::Duplicate { line, key });
                }
            }
            rows.push(row);
        }
        match Grid::new(rows.first().map_or(0, Vec::len) as i32, rows.len() as i32) {
            Ok(grid) if !places.is_empty() => Ok(Self { grid, rows, places }),
            _ => Err(BoardError::Empty),
        }
    }
}

fn cells(line: usize, text: &str, spaced: bool) -> Result<Vec<char>, BoardError> {
    let mut cells = Vec::new();
    for word in text.split_whitespace() {
        if word.contains(is_invisible) || (spaced && word.chars().count() > 1) {
            let word = word.to_owned();
            return Err(BoardError::BadKey { line, word });
        }
        cells.extend(word.chars());
    }
    Ok(cells)
}

/// Control codes, and the zero-width marks that come along when text is pasted.
fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
