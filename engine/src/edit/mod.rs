//! The small edits that may repair a bot, in any language. Each undoes an ordinary slip, such as `<` for `<=`.

#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;
use std::ops::Range;

use words::Words;

/// Any word of a group may have been written for another. Its neighbours are the likeliest.
const GROUPS: [&str; 19] = [
    "+ -",
    "+= -=",
    "++ --",
    "< <= >= > != ==",
    "=== !==",
    "&& ||",
    "and or",
    "true false",
    "True False",
    "min max",
    "Min Max",
    "fmin fmax",
    "floor ceil round",
    "Floor Ceiling",
    "first second",
    "front back",
    "U D L R UL UR DL DR",
    "WARMER COLDER SAME UNKNOWN",
    "W C S",
];
/// There would be no time to try more.
const MAX_EDITS: usize = 3000;
const MAX_OTHER_VARIABLES: usize = 12;
/// A variable that is not mentioned within this many words is seldom what was meant.
const NEARBY_WORDS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub line: u32,
    /// Where the word starts, in bytes from the start of the source, and of the line.
    pub offset: usize,
    pub column: usize,
    pub old: String,
    pub new: String,
    /// The whole line after the edit.
    pub new_line: String,
    /// The word is the variable that the line assigns to.
    pub(crate) is_of_target: bool,
}

impl Edit {
    /// Every word gets its likeliest edit before any gets its second.
    pub fn all(source: &str) -> Vec<Self> {
        let Ok(words) = Words::of(source) else {
            return Vec::new();
        };
        let variables = Variables::of(&words);
        let mut ranked = Vec::new();
        for index in (0..words.all.len()).filter(|&it| !words.all[it].is_idle) {
            for others in [
                replacements(&words, &variables, index),
                with_a_one(&words, &variables, index),
            ] {
                ranked.extend(
                    others
                        .into_iter()
                        .enumerate()
                        .map(|(rank, new)| (rank, index, new)),
                );
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        let edit = |(_, index, new): (usize, usize, String)| {
            let (word, (before, rest)) =
                (&words.all[index], source.split_at(words.all[index].offset));
            let before = before.rsplit('\n').next().unwrap_or_default();
            let after = rest[word.text.len()..].lines().next().unwrap_or_default();
            Self {
                line: word.line,
                offset: word.offset,
                column: before.len(),
                old: word.text.to_owned(),
                new_line: [before, &new, after].concat(),
                new,
                is_of_target: words.beside(index, 1) == "=",
            }
        };
        let edits = ranked
            .into_iter()
            .map(edit)
            .filter(|it| !it.assigns_to_itself());
        edits.take(MAX_EDITS).collect()
    }

    /// A line such as `x = x` is only switched off, which nobody would have meant.
    fn assigns_to_itself(&self) -> bool {
        let sides = self.new_line.trim().split_once(" = ");
        let rest = sides.and_then(|(target, value)| value.strip_prefix(target));
        rest.is_some_and(|it| ["", ";"].contains(&it) || it.starts_with(" if "))
    }

    /// An edit of the same word that leaves it as it is.
    pub(crate) fn undone(&self) -> Self {
        let (before, rest) = self.new_line.split_at(self.column);
        Self {
            new: self.old.clone(),
            new_line: [before, &self.old, &rest[self.new.len()..]].concat(),
            ..self.clone()
        }
    }
}

struct Variables<'a> {
    names: Vec<&'a str>,
    /// The words at which each name may stand, as a field and otherwise.
    scopes: HashMap<(&'a str, bool), Vec<Range<usize>>>,
}

impl<'a> Variables<'a> {
    fn of(words: &Words<'a>) -> Self {
        let (names, mut scopes) = (words.variables(), HashMap::<_, Vec<Range<usize>>>::new());
        for (index, word) in words
            .all
            .iter()
            .enumerate()
            .filter(|(_, it)| names.contains(&it.text))
        {
            let is_field = words.is_field(index);
            let known = scopes.entry((word.text, is_field)).or_default();
            if !known.iter().any(|it| it.contains(&index)) {
                known.push(if is_field {
                    0..words.all.len()
                } else {
                    words.scope_of(index)
                });
            }
        }
        Self { names, scopes }
    }

    /// Those that were introduced beside this one come first, as `x` and `y` or `low` and `high` are.
    fn others(&self, words: &Words<'a>, index: usize) -> Option<Vec<String>> {
        let own = self
            .names
            .iter()
            .position(|&it| it == words.all[index].text)?;
        let is_in_scope = |&(place, &name): &(usize, &&'a str)| {
            let mut scopes = self
                .scopes
                .get(&(name, words.is_field(index)))
                .into_iter()
                .flatten();
            place != own && scopes.any(|it| it.contains(&index))
        };
        let mut others = Vec::from_iter(self.names.iter().enumerate().filter(is_in_scope));
        let is_near = |name: &str| {
            words.all[index.saturating_sub(NEARBY_WORDS)..]
                .iter()
                .take(2 * NEARBY_WORDS)
                .any(|it| it.text == name)
        };
        others.sort_by_cached_key(|&(place, name)| {
            (
                place.abs_diff(own) > 2 && !is_near(name),
                place.abs_diff(own),
            )
        });
        Some(
            others
                .iter()
                .take(MAX_OTHER_VARIABLES)
                .map(|(_, it)| it.to_string())
                .collect(),
        )
    }
}

fn replacements<'a>(words: &Words<'a>, variables: &Variables<'a>, index: usize) -> Vec<String> {
    let text = words.all[index].text;
    if let Some(others) = variables.others(words, index) {
        return if words.is_declared(index) {
            Vec::new()
        } else {
            others
        };
    }
    if let Some(number) = text
        .parse::<f64>()
        .ok()
        .filter(|_| text.starts_with(char::is_numeric))
    {
        let decimals = text.split_once('.').map_or(0, |(_, it)| it.len());
        return Vec::from([number - 1.0, number + 1.0].map(|it| format!("{it:.decimals$}")));
    }
    match text {
        "/" if words.is_python => vec!["//".to_owned()],
        "!" | "not" => vec![String::new()],
        _ => match rest_of_group(text) {
            none if none.is_empty() => Vec::from_iter(words.twin_of_call(index).map(str::to_owned)),
            group => group,
        },
    }
}

/// A word in quotes stays in quotes.
fn rest_of_group(text: &str) -> Vec<String> {
    let word = text.trim_matches(['"', '\'']);
    let in_group = |group: &&str| {
        let position = group.split(' ').position(|it| it == word)?;
        let mut others = Vec::from_iter(group.split(' ').enumerate());
        others.sort_by_key(|(index, _)| index.abs_diff(position));
        Some(
            others[1..]
                .iter()
                .map(|(_, it)| text.replace(word, it))
                .collect(),
        )
    };
    GROUPS.iter().find_map(in_group).unwrap_or_default()
}

/// For the last word of a value that may lack a one, as in `left = x` for `left = x + 1`.
fn with_a_one(words: &Words, variables: &Variables, index: usize) -> Vec<String> {
    let (text, before) = (words.all[index].text, words.beside(index, -1));
    let ends_operand = variables.names.contains(&text) || text == "]" || before.starts_with('/');
    let ends_value = ["", ";", ",", ")"].contains(&words.beside(index, 1));
    let mut earlier = (1..)
        .map(|it| words.beside(index, -it))
        .take_while(|it| !it.is_empty());
    let is_result = earlier.any(|it| ["=", ":=", "return", "=>"].contains(&it));
    match ends_operand && ends_value && is_result && !words.is_declared(index) {
        true => vec![format!("{text} + 1"), format!("{text} - 1")],
        false => Vec::new(),
    }
}
