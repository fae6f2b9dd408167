//! The words of a source. The languages that can be repaired spell an expression alike, so no parser is needed:
//! an edit that makes no sense fails to compile, or loses its first game.

use std::collections::BTreeSet;

use regex_lite::Regex;

/// A string that holds `{` may hold expressions, and so is taken apart.
const WORD: &str = r#""(?:\\.|[^"\\{\n])*"|'(?:\\.|[^'\\{\n])*'|\d+\.\d+|(?:\w|[^\x00-\x7F])+|[=!]==|[-+<>=!:]=|\+\+|--|&&|\|\||<<|>>|[-=]>|//|\S"#;
const PYTHON_COMMENT: &str = r#"#.*|(?s:""".*?""")"#;
const OTHER_COMMENT: &str = r"(?m:^\s*#.*)|//.*|(?s:/\*.*?\*/)";
/// Of those languages, only Python opens a loop or a function with a colon.
const PYTHON_BLOCK: &str = r"(?m)^\s*(while|for|def)\b[^{;\n]*:\s*(#.*)?$";
/// No edit of a note on stderr, or of an import, changes an answer.
const IDLE_LINE: &str =
    r"stderr|cerr|console\.error|printErr|System\.err|Console\.Error|^\s*(import|from|using) ";
/// These may stand before an expression. Any other word before a name declares it.
const KEYWORDS: &str = "and as case elif else for if in instanceof is not of or return while yield";
const RESERVED: &str = "False None True auto bool break char class const continue default do double enum false finally \
    float int long null self short static str struct this true try union unsigned void";

pub(super) struct Word<'a> {
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// Counted from 1.
    pub line: u32,
    /// Its line changes no answer.
    pub is_idle: bool,
}

pub(super) struct Words<'a> {
    pub all: Vec<Word<'a>>,
    pub is_python: bool,
}

impl<'a> Words<'a> {
    /// Without comments.
    pub(super) fn of(source: &'a str) -> Result<Self, regex_lite::Error> {
        let is_python = Regex::new(PYTHON_BLOCK)?.is_match(source);
        let comment = if is_python {
            PYTHON_COMMENT
        } else {
            OTHER_COMMENT
        };
        let idle_line = Regex::new(IDLE_LINE)?;
        let is_idle = Vec::from_iter(source.split('\n').map(|it| idle_line.is_match(it)));
        let line_ends = Vec::from_iter(source.match_indices('\n').map(|(offset, _)| offset));
        let mut all = Vec::new();
        for found in Regex::new(&format!("{comment}|({WORD})"))?.captures_iter(source) {
            let Some(word) = found.get(1) else { continue };
            let index = line_ends.partition_point(|&end| end < word.start());
            all.push(Word {
                text: word.as_str(),
                offset: word.start(),
                line: index as u32 + 1,
                is_idle: is_idle[index],
            });
        }
        Ok(Self { all, is_python })
    }

    /// The word so many places on, or "" if it is not on the same line.
    pub(super) fn beside(&self, index: usize, places: isize) -> &'a str {
        let other = self.all.get(index.wrapping_add_signed(places));
        other
            .filter(|it| it.line == self.all[index].line)
            .map_or("", |it| it.text)
    }

    pub(super) fn is_field(&self, index: usize) -> bool {
        [".", "->"].contains(&self.beside(index, -1))
    }

    pub(super) fn is_declared(&self, index: usize) -> bool {
        is_name(self.beside(index, -1))
    }

    /// For a call such as `a.getX()`: the nearest other function that is called in the same way, as `getY` is.
    pub(super) fn twin_of_call(&self, index: usize) -> Option<&'a str> {
        let (own, before) = (&self.all[index], self.beside(index, -1));
        let is_call = |it: usize| {
            is_name(self.all[it].text) && (self.beside(it, -1), self.beside(it, 1)) == (before, "(")
        };
        if !is_call(index) || ![".", "->", "="].contains(&before) {
            return None;
        }
        let near = (0..self.all.len()).filter(|&it| self.all[it].line.abs_diff(own.line) <= 4);
        let twins = near.filter(|&it| is_call(it) && self.all[it].text != own.text);
        Some(self.all[twins.min_by_key(|it| it.abs_diff(index))?].text)
    }

    /// The indexes of the words that can see the name at `index`, as far as brackets show. That is the rest of
    /// its block, or for a name in the head of a function or a loop, the body.
    pub(super) fn scope_of(&self, index: usize) -> std::ops::Range<usize> {
        let (mut braces, mut brackets, mut is_in_head) = (0, 0, false);
        let ends_scope = |word: &Word| {
            braces += i32::from(word.text == "{") - i32::from(word.text == "}");
            brackets += i32::from(word.text == "(") - i32::from(word.text == ")");
            is_in_head |= brackets < 0;
            braces < 0 || is_in_head && braces == 0 && [";", "}"].contains(&word.text)
        };
        match self.is_python {
            true => 0..self.all.len(),
            false => {
                index
                    ..self.all[index..]
                        .iter()
                        .position(ends_scope)
                        .map_or(self.all.len(), |it| index + it)
            }
        }
    }

    /// The names of the variables, in order of first mention.
    pub(super) fn variables(&self) -> Vec<&'a str> {
        let words_where = |holds: &dyn Fn(&str, &str) -> bool| {
            let places = (0..self.all.len()).filter(|&it| !self.all[it].is_idle);
            let wanted = places.filter(|&it| holds(self.beside(it, -1), self.beside(it, 1)));
            wanted.map(|it| self.all[it].text).collect::<BTreeSet<_>>()
        };
        let mut declared = words_where(&|before, after| {
            let may_declare = self.is_python
                || is_name(before)
                || ["*", "&", ",", "[", "]", ">", "{"].contains(&before);
            ["=", ":="].contains(&after)
                || may_declare
                    && [",", ")", "]", ";", ":", "[", "{", "(", "in", "of"].contains(&after)
        });
        // In C++, `vector<int> rows(9)` looks like a function, but `rows[0]` does not.
        let objects = words_where(&|_, after| [".", "["].contains(&after));
        let functions = &words_where(&|_, after| after == "(") - &objects;
        let functions_and_types = &functions | &words_where(&|_, after| is_name(after));
        let is_variable = |word: &&'a str| {
            let is_reserved = RESERVED.split(' ').any(|it| it == *word);
            is_name(word)
                && !is_reserved
                && !functions_and_types.contains(word)
                && declared.remove(word)
        };
        self.all
            .iter()
            .map(|it| it.text)
            .filter(is_variable)
            .collect()
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|it: char| it.is_alphabetic() || it == '_')
        && !KEYWORDS.split(' ').any(|it| it == word)
}
