//! The judge's replay: JSON with a list of frames, each with the console's text for one turn.

use serde::Deserialize;

use super::console::{self, Block};
use super::{Log, LogError, Problem};
use crate::format::Source;

/// The keys of a replay that we read. All others are skipped.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct JudgeReplay {
    frames: Option<Vec<Frame>>,
    game_result: Option<Box<Self>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame")]
struct Frame {
    game_information: Option<String>,
    stdout: Option<String>,
    stderr: Option<String>,
}

/// Whether the text opens as JSON does. A forum's `[code]` does not.
pub(super) fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|it| !it.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), Some('{' | '[' | '"'))
    )
}

pub(super) fn read(source: &Source) -> Result<Log, LogError> {
    let replay: JudgeReplay = serde_json::from_str(&source.text).map_err(|error| {
        Problem::Json(error.to_string().chars().take(300).collect()).at(source.name.clone())
    })?;
    let frames = replay.frames.or_else(|| replay.game_result?.frames);
    let frames = frames.ok_or_else(|| Problem::NoFrames.at(source.name.clone()))?;
    let mut information = frames.iter().flat_map(|frame| &frame.game_information);
    if !information.any(|text| console::recognises(text)) {
        return Err(Problem::UnknownFrames.at(source.name.clone()));
    }
    let mut reader = console::Reader::new(source, "frame");
    for (number, frame) in (1..).zip(&frames) {
        // The bot's output comes before the judge's reply to it.
        for (block, text) in [
            (Block::Stderr, &frame.stderr),
            (Block::Stdout, &frame.stdout),
            (Block::Information, &frame.game_information),
        ] {
            reader.begin(block);
            for line in text.iter().flat_map(|text| text.lines()) {
                reader.read_line(number, line)?;
            }
        }
    }
    reader.finish()
}
