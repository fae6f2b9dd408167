//! Sound bots with a planted fault, and checks on the diagnosis that each gets.

use std::fs;

use serde_json::Value;

use crate::room::{Ran, Room, fixture, in_project, installed};
use crate::submissions::halving;

/// The machine may be busy, and a late answer would get a diagnosis of its own.
pub(crate) const PATIENT: &str = "--timeout 5000";

/// A bot in a room of its own.
pub(crate) struct Bot {
    pub room: Room,
    file: String,
}

impl Bot {
    /// `None` skips the test: the language is not installed.
    pub(crate) fn new(extension: &str, source: &str) -> Option<Self> {
        let tool = match extension {
            "js" => "node",
            "ts" => "tsc",
            "java" => "javac",
            "cs" => "dotnet",
            "go" => "go",
            "c" => "gcc",
            "cpp" => "g++",
            _ => "python3",
        };
        let (room, file) = (Room::new(), format!("bot.{extension}"));
        room.write(&file, source);
        installed(tool).then_some(Self { room, file })
    }

    pub(crate) fn halving(extension: &str, changes: &[(&str, &str)]) -> Option<Self> {
        Self::new(extension, &changed(halving(extension), changes))
    }

    pub(crate) fn example(name: &str, changes: &[(&str, &str)]) -> Option<Self> {
        let source = fs::read_to_string(in_project(&format!("examples/{name}.py"))).unwrap();
        Self::new("py", &changed(source, changes))
    }

    pub(crate) fn fixture(name: &str, changes: &[(&str, &str)]) -> Option<Self> {
        let source = fs::read_to_string(fixture(&format!("bots/{name}.py"))).unwrap();
        Self::new("py", &changed(source, changes))
    }

    pub(crate) fn mistaken(mistakes: &str) -> Option<Self> {
        let (room, file) = (Room::mistaken(mistakes)?, "bot.py".to_owned());
        Some(Self { room, file })
    }

    pub(crate) fn without_landlock(self) -> Self {
        Self {
            room: self.room.without_landlock(),
            ..self
        }
    }

    pub(crate) fn without_repair(self) -> Self {
        Self {
            room: self.room.without_repair(),
            ..self
        }
    }

    pub(crate) fn run(&self, command: &str) -> Ran {
        self.room
            .run(&format!("{command} {PATIENT} --bot {}", self.file))
    }

    /// The diagnosis to fix first, after a game that the bot loses.
    #[track_caller]
    pub(crate) fn diagnose(&self, game: &str) -> Diagnosis {
        Diagnosis::first_of(self.run(&format!("play {game} --json")))
    }

    pub(crate) fn line_of(&self, code: &str) -> usize {
        let source = self.room.read(&self.file);
        1 + source.lines().position(|it| it.contains(code)).unwrap()
    }
}

pub(crate) fn changed(source: String, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "no {old:?} in\n{source}");
        source.replace(old, new)
    })
}

pub(crate) struct Diagnosis(Value);

impl Diagnosis {
    #[track_caller]
    pub(crate) fn first_of(ran: Ran) -> Self {
        let first = ran.exits(1).json()["diagnoses"][0].take();
        assert!(first.is_object(), "no diagnosis");
        Self(first)
    }

    #[track_caller]
    pub(crate) fn mentions(self, key: &str, words: &str) -> Self {
        let text = self.0[key].as_str().unwrap_or_default();
        assert!(text.contains(words), "no {words:?} in {key}: {:#}", self.0);
        self
    }

    #[track_caller]
    pub(crate) fn never_mentions(self, words: &str) -> Self {
        let text = self.0.to_string();
        assert!(!text.contains(words), "{words:?} in {:#}", self.0);
        self
    }

    #[track_caller]
    pub(crate) fn has(self, key: &str, value: impl Into<Value>) -> Self {
        assert_eq!(self.0.get(key), Some(&value.into()), "{key}: {:#}", self.0);
        self
    }
}
