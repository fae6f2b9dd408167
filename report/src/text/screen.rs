//! Text that is wrapped to the width of a terminal, and can be cut to its height.

use std::io::{self, Write};

use anstyle::Style;

use super::style::BOLD;
use crate::words::printable;

pub(super) const MAX_COLUMNS: usize = 100;
const MAX_LINES: usize = 20;

/// How much a line is needed. Where there are too many, the least needed go first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Need {
    Hint,
    Gap,
    Stderr,
    /// Its lines go together.
    Picture,
    Always,
}

#[derive(Default)]
pub(super) struct Screen(Vec<(Need, String)>);

impl Screen {
    pub(super) fn line(&mut self, need: Need, line: String) {
        self.0.push((need, line));
    }

    pub(super) fn gap(&mut self) {
        if self.0.last().is_none_or(|(_, line)| !line.is_empty()) {
            self.line(Need::Gap, String::new());
        }
    }

    pub(super) fn paragraph(&mut self, need: Need, style: Style, indent: &str, text: &str) {
        for line in wrap(text, indent, indent) {
            self.line(need, format!("{style}{line}{style:#}"));
        }
    }

    pub(super) fn headed(&mut self, heading: &str, text: &str) {
        let mut lines = wrap(&format!("{heading} {text}"), "", "  ");
        lines[0] = lines[0].replacen(heading, &format!("{BOLD}{heading}{BOLD:#}"), 1);
        lines.into_iter().for_each(|it| self.line(Need::Always, it));
    }

    /// A command is never wrapped, so that it can be copied.
    pub(super) fn command(&mut self, heading: &str, command: &str) {
        if heading.len() + command.chars().count() < MAX_COLUMNS {
            return self.line(Need::Always, format!("{heading} {command}"));
        }
        self.line(Need::Always, heading.to_owned());
        self.line(Need::Always, format!("  {command}"));
    }

    pub(super) fn cut_to_fit(mut self) -> Self {
        let lines = &mut self.0;
        if lines
            .iter()
            .filter(|(need, _)| *need >= Need::Picture)
            .count()
            > MAX_LINES
        {
            lines.retain(|(need, _)| *need != Need::Picture);
        }
        while lines.len() > MAX_LINES {
            let last = |least| lines.iter().rposition(|(need, _)| *need == least);
            let first_of_stderr = || lines.iter().position(|(need, _)| *need == Need::Stderr);
            match last(Need::Hint)
                .or(last(Need::Gap))
                .or_else(first_of_stderr)
            {
                Some(index) => drop(lines.remove(index)),
                None => break,
            }
        }
        self
    }

    pub(super) fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0
            .iter()
            .try_for_each(|(_, line)| writeln!(out, "{line}"))
    }
}

/// Code between backticks stays on one line.
pub(super) fn wrap(text: &str, first_indent: &str, indent: &str) -> Vec<String> {
    // `printable` lets no zero through, so one can stand for a space at which no line may end.
    let text = printable(text).replace('\t', " ");
    let parts = text.split('`').zip([" ", "\0"].into_iter().cycle());
    let text = Vec::from_iter(parts.map(|(part, space)| part.replace(' ', space))).join("`");
    let options = textwrap::Options::new(MAX_COLUMNS)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(&text, options).into_iter();
    lines.map(|line| line.replace('\0', " ")).collect()
}
