//! A board of keys, read from its picture.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use shared::{Grid, Point};

use super::limits::MAX_CELLS;
use crate::text::{excerpt, refuse_lost_character};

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
    type Err = Error;

    fn from_str(picture: &str) -> Result<Self> {
        if picture.chars().filter(|c| !c.is_whitespace()).count() > MAX_CELLS {
            bail!("it is over the limit of {MAX_CELLS} keys and holes; use a smaller board");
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
            ensure!(
                found == width,
                "line {line} has a width of {found}, but the first row has {width}; \
                 fill each gap with a hole, '{HOLE}'"
            );
            for (x, &key) in (0..).zip(&row) {
                let place = Point::new(x, rows.len() as i32);
                ensure!(
                    key == HOLE || places.insert(key, place).is_none(),
                    "line {line}: the key {key:?} appears twice; \
                     give each key its own character, with only spaces between keys"
                );
            }
            rows.push(row);
        }
        match Grid::new(rows.first().map_or(0, Vec::len) as i32, rows.len() as i32) {
            Ok(grid) if !places.is_empty() => Ok(Self { grid, rows, places }),
            _ => bail!("it has no keys; type a row of keys a line, as in 1 2 3"),
        }
    }
}

fn cells(line: usize, text: &str, spaced: bool) -> Result<Vec<char>> {
    let mut cells = Vec::new();
    for word in text.split_whitespace() {
        refuse_lost_character(word).with_context(|| format!("line {line}"))?;
        if word.contains(is_invisible) || (spaced && word.chars().count() > 1) {
            let fix = "a key is one visible character, with spaces around it";
            bail!("line {line}: {} is not a key; {fix}", excerpt(word));
        }
        cells.extend(word.chars());
    }
    Ok(cells)
}

/// Control codes, and the zero-width marks that come along when text is pasted.
fn is_invisible(c: char) -> bool {
    c.is_control() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}
