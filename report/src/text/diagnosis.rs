//! A diagnosis as text, with its source line drawn as a compiler draws one.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::adapter::strip_str;
use anstyle::Style;
use engine::diagnosis::{Diagnosis, ProtocolError};

use super::screen::{MAX_COLUMNS, Need, Screen};
use super::style::BOLD;
use crate::diagnosis::{Code, Worded};
use crate::words::printable;

const PLAIN: Style = Style::new();

/// With its details, and however long it is.
pub(super) fn show(out: &mut dyn Write, diagnosis: &Diagnosis) -> io::Result<()> {
    let mut screen = Screen::default();
    add(&mut screen, diagnosis, true);
    screen.print(out)
}

pub(super) fn add(screen: &mut Screen, diagnosis: &Diagnosis, with_details: bool) {
    let worded = Worded::from(diagnosis);
    screen.gap();
    for (index, sentence) in worded.observed.iter().enumerate() {
        let style = if index == 0 { BOLD } else { PLAIN };
        screen.paragraph(Need::Always, style, "", sentence);
    }
    for sentence in &worded.example {
        screen.paragraph(Need::Always, PLAIN, "  ", sentence);
    }
    for line in worded
        .stderr
        .iter()
        .filter(|_| with_details || worded.mistake.is_none())
    {
        screen.paragraph(Need::Stderr, PLAIN, "      | ", line);
    }
    for sentence in worded.details.iter().filter(|_| with_details) {
        screen.paragraph(Need::Always, PLAIN, "  ", sentence);
    }
    for line in &worded.picture {
        screen.line(Need::Picture, format!("    {line}"));
    }
    if let Some(code) = &worded.code {
        screen.gap();
        add_code(screen, code, worded.line);
    }
    screen.gap();
    let number = diagnosis.example.record.game.episode().number();
    let method = format!("`referee rules -e {number}` teaches a search that passes.");
    let other_episode = match diagnosis.protocol_error {
        Some(ProtocolError::OtherEpisode(other)) => format!(" Try `-e {}`.", other.number()),
        _ => String::new(),
    };
    let advice = [
        ("The rule:", worded.rule.map(str::to_owned)),
        ("To fix it:", worded.fix.map(|fix| fix + &other_episode)),
        ("To see more:", worded.tip),
        (
            "Step by step:",
            (!worded.method.is_empty()).then_some(method),
        ),
    ];
    for (heading, text) in advice {
        text.iter().for_each(|text| screen.headed(heading, text));
    }
}

fn add_code(screen: &mut Screen, code: &Code, number: Option<u32>) {
    let (Some(number), Some(file), Some(text)) = (number, &code.file, &code.source_line) else {
        return screen.paragraph(Need::Always, PLAIN, "  ", &code.sentence);
    };
    let [file, text, label] = [file, text, &code.label].map(|it| printable(it));
    let render = |label: Option<&str>| {
        let statement = text.len() - text.trim_start().len()..text.trim_end().len();
        let snippet = Snippet::source(&text)
            .line_start(number as usize)
            .path(&file);
        let snippet = snippet.annotation(
            AnnotationKind::Primary
                .span(statement)
                .label(label.map(str::to_owned)),
        );
        let renderer = Renderer::styled().term_width(MAX_COLUMNS - 4);
        renderer.render(&[Group::with_level(Level::ERROR).element(snippet)])
    };
    let labelled = render(Some(&label));
    let fits = |line: &str| strip_str(line).to_string().chars().count() <= MAX_COLUMNS;
    let has_room = labelled.lines().last().is_some_and(fits);
    let excerpt = if has_room { labelled } else { render(None) };
    // The second line is empty but for the margin.
    for (_, line) in excerpt.lines().enumerate().filter(|&(index, _)| index != 1) {
        screen.line(Need::Always, line.to_owned());
    }
    if !has_room {
        screen.paragraph(
            Need::Always,
            PLAIN,
            "     ",
            &format!("This line {}.", code.label),
        );
    }
}
