//! A diagnosis as text, with its source line drawn as a compiler draws one.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use engine::diagnosis::{Diagnosis, ProtocolError};

use super::phrases::stderr_line;
use super::style::{BOLD, printable};
use crate::diagnosis::{Code, Worded};

pub(super) fn show(out: &mut dyn Write, diagnosis: &Diagnosis) -> io::Result<()> {
    let worded = Worded::from(diagnosis);
    writeln!(out)?;
    for (index, sentence) in worded.observed.iter().enumerate() {
        let style = if index == 0 {
            BOLD
        } else {
            anstyle::Style::new()
        };
        writeln!(out, "{style}{}{style:#}", printable(sentence))?;
    }
    if let Some(code) = &worded.code {
        let excerpt = worded.line.and_then(|line| excerpt(code, line));
        writeln!(
            out,
            "{}",
            excerpt.unwrap_or_else(|| printable(&code.sentence))
        )?;
    }
    if !worded.example.is_empty() {
        writeln!(out)?;
    }
    for (index, sentence) in worded.example.iter().enumerate() {
        writeln!(out, "{}", printable(sentence))?;
        for line in worded.stderr.iter().filter(|_| index == 0) {
            stderr_line(out, "", line)?;
        }
    }
    for (heading, advice) in [("To do", &worded.fix), ("To see more", &worded.tip)] {
        if let Some(advice) = advice {
            writeln!(out, "\n{BOLD}{heading}:{BOLD:#} {}", printable(advice))?;
        }
    }
    if let Some(ProtocolError::OtherEpisode(episode)) = diagnosis.protocol_error {
        writeln!(out, "Try `-e {}`.", episode.number())?;
    }
    Ok(())
}

fn excerpt(code: &Code, line: u32) -> Option<String> {
    let (file, text) = (
        printable(code.file.as_ref()?),
        printable(code.source_line.as_ref()?),
    );
    let statement = text.len() - text.trim_start().len()..text.trim_end().len();
    let label = printable(&code.label);
    let snippet = Snippet::source(&text).line_start(line as usize).path(&file);
    let snippet = snippet.annotation(AnnotationKind::Primary.span(statement).label(&label));
    Some(Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)]))
}
