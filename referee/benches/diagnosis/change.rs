//! The faults to plant: one token replaced, or one statement dropped.
//!
//! A name is replaced only by a *twin* that the bot also uses. Twins differ by a pair of words, in
//! any case and anywhere in the name: `x/y` makes twins of `posX` and `posY`. A bot may add pairs
//! of its own, in a comment such as `twins: left/top left/right`.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::bots::Bot;
use crate::statement::{Statement, lines, span};

const COMMON_TWINS: &str = "x/y w/h width/height min/max floor/ceil";
/// A clue is replaced by another of its group.
const CLUES: [&[&str]; 3] = [
    &["U", "D", "L", "R"],
    &["UL", "UR", "DL", "DR"],
    &["WARMER", "COLDER", "SAME"],
];
/// Each of a pair may replace the other.
const OPERATORS: [(Kind, &str); 3] = [
    (Kind::Sign, "+/- +=/-="),
    (Kind::Comparison, "</> <=/>= </<= >/>= ==/!= ===/!=="),
    (Kind::Logic, "and/or &&/||"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Number,
    Sign,
    Comparison,
    Logic,
    Name,
    Clue,
    Dropped,
}

pub(crate) struct Change {
    pub kind: Kind,
    span: Range<usize>,
    replacement: String,
    pub line: usize,
    /// That line, before and after the change.
    pub old: String,
    pub new: String,
    /// A diagnosis is right if it names one of these lines, or one of these variables.
    pub right_lines: BTreeSet<usize>,
    pub right_variables: Vec<String>,
}

impl Change {
    /// Shuffled by a fixed seed. Every place in the code comes once before any comes twice, so a
    /// token with many replacements is changed no more often than others.
    pub(crate) fn all(bot: &Bot) -> Vec<Self> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut places = changes_by_place(bot);
        places.shuffle(&mut rng);
        let mut by_round = Vec::new();
        for mut changes in places {
            changes.shuffle(&mut rng);
            by_round.extend(changes.into_iter().enumerate());
        }
        by_round.sort_by_key(|(round, _)| *round);
        by_round.into_iter().map(|(_, change)| change).collect()
    }

    fn new(
        source: &str,
        statement: &Statement,
        span: Range<usize>,
        (kind, mut replacement): (Kind, String),
    ) -> Self {
        // Later lines keep their numbers.
        replacement += &"\n".repeat(source[span.clone()].matches('\n').count());
        let line = source[..span.start].matches('\n').count() + 1;
        let line_of = |code: &str| code.lines().nth(line - 1).unwrap().trim().to_owned();
        let guarded = statement.guarded_lines.iter().copied();
        Self {
            kind,
            line,
            old: line_of(source),
            new: line_of(&replace(source, span.clone(), &replacement)),
            right_lines: lines(&statement.tokens).chain(guarded).collect(),
            right_variables: match kind {
                Kind::Dropped => statement.writes.clone(),
                _ => Vec::new(),
            },
            span,
            replacement,
        }
    }

    pub(crate) fn apply(&self, source: &str) -> String {
        replace(source, self.span.clone(), &self.replacement)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "line {}, `{}` became `{}`",
            self.line, self.old, self.new
        )
    }
}

/// A place is a token, or a statement that can be dropped.
fn changes_by_place(bot: &Bot) -> Vec<Vec<Change>> {
    let (source, statements) = (&bot.source, bot.statements());
    let tokens = statements.iter().flat_map(|statement| &statement.tokens);
    let words: BTreeSet<&str> = tokens.map(|token| token.text).collect();
    let declared = source.lines().find_map(|line| line.split_once("twins:"));
    let twins = format!("{COMMON_TWINS} {}", declared.map_or("", |(_, pairs)| pairs));

    let mut places = Vec::new();
    for statement in &statements {
        for token in &statement.tokens {
            let changes = replacements(token.text, &twins, &words)
                .into_iter()
                .map(|new| Change::new(source, statement, token.span(), new));
            places.push(changes.collect());
        }
        if let Some(placeholder) = statement.placeholder {
            let new = (Kind::Dropped, placeholder.to_owned());
            let whole = span(&statement.tokens);
            places.push(vec![Change::new(source, statement, whole, new)]);
        }
    }
    places
}

fn replacements(token: &str, twins: &str, words: &BTreeSet<&str>) -> BTreeSet<(Kind, String)> {
    let mut found = BTreeSet::new();
    if token.starts_with(|first: char| first.is_ascii_digit()) {
        found.extend(off_by_one(token).map(|number| (Kind::Number, number)));
    } else if token.ends_with(['"', '\'']) {
        found.extend(other_clues(token).map(|clue| (Kind::Clue, clue)));
    } else {
        let names = twins_of(token, twins).into_iter();
        let used = names.filter(|name| words.contains(name.as_str()));
        found.extend(used.map(|name| (Kind::Name, name)));
    }
    for (kind, pairs) in OPERATORS {
        let others = both_ways(pairs).filter(|(from, _)| *from == token);
        found.extend(others.map(|(_, to)| (kind, to.to_owned())));
    }
    found
}

/// With as many decimals as the number has, so that an integer stays one.
fn off_by_one(number: &str) -> impl Iterator<Item = String> {
    let decimals = number.split_once('.').map_or(0, |(_, digits)| digits.len());
    let value = number.parse::<f64>().into_iter();
    let neighbours = value.flat_map(|value| [value - 1.0, value + 1.0]);
    neighbours.map(move |value| format!("{value:.decimals$}"))
}

fn other_clues(string: &str) -> impl Iterator<Item = String> {
    let clue = string.trim_matches(['"', '\'']);
    let group = CLUES.into_iter().filter(move |group| group.contains(&clue));
    let others = group.flatten().filter(move |other| **other != clue);
    others.map(move |other| string.replace(clue, other))
}

fn twins_of(name: &str, twins: &str) -> Vec<String> {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let mut found = Vec::new();
    for (from, to) in both_ways(twins) {
        for spell in [str::to_owned, str::to_uppercase, capitalise] {
            for (at, word) in name.match_indices(&spell(from)) {
                found.push(replace(name, at..at + word.len(), &spell(to)));
            }
        }
    }
    found
}

/// `"a/b c/d"` gives (a, b), (b, a), (c, d) and (d, c).
fn both_ways(pairs: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = pairs.split_whitespace();
    pairs
        .filter_map(|pair| pair.split_once('/'))
        .flat_map(|(one, other)| [(one, other), (other, one)])
}

fn replace(text: &str, span: Range<usize>, with: &str) -> String {
    [&text[..span.start], with, &text[span.end..]].concat()
}
