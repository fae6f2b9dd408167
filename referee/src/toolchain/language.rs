//! A language's entry: the contents of its `language.toml`. `languages/README.md` explains each key.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use engine::diagnosis::Hints;
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::difference::Difference;
use super::pattern::{CrashLine, Pattern};
use super::template::{Platform, Template};

/// A folder for each built-in language.
pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Language {
    pub name: String,
    /// File extensions, without the dot. The first is the one that the tools expect.
    pub extensions: Vec<String>,
    /// The judge's version, if the judge has the language.
    pub judge: Option<String>,
    /// Whether this entry has never been run.
    pub untried: bool,
    /// How to install the tools on each platform.
    pub(super) install: BTreeMap<Platform, String>,
    /// Unless this is set, an executable file with a `#!` line is run as it is.
    pub(super) ignore_shebang: bool,
    /// The name of the source's copy, if the compiler needs a certain name.
    pub(super) file_name: Option<String>,
    /// Matches a source that includes another file when it is built.
    pub(super) includes: Option<Pattern>,
    /// Matches a source that may load a file from beside it while it runs.
    pub(super) loads: Option<Pattern>,
    /// Environment variables such as `CPATH`, with which any source may include the user's files.
    pub(super) include_variables: Vec<String>,
    /// Files beside the entry that its commands need. They are copied to `{dir}`.
    pub(super) support: Vec<String>,
    /// Milliseconds that a slow runtime may take to start, on top of the first turn's.
    pub(super) extra_start: u64,
    /// The first toolchain that is installed is used.
    #[serde(rename = "toolchain")]
    pub(super) toolchains: Vec<Toolchain>,
    #[serde(rename = "difference")]
    pub(super) differences: Vec<Difference>,
    /// What a diagnosis may suggest in this language.
    pub(super) hints: Hints,
    pub(super) crash_line: Option<CrashLine>,
    pub(super) tracer: Option<TracerEntry>,
    pub(super) debugger: Option<DebuggerEntry>,
    /// Matches the file names of the interpreters that the tracer and the debugger work with.
    /// A command that starts such an interpreter gets both.
    pub(super) interpreters: Option<Pattern>,

    /// The name of the entry's folder.
    #[serde(skip)]
    pub id: String,
    /// The entry as it was written.
    #[serde(skip)]
    pub text: String,
    /// The entry's path, if it is the user's own.
    #[serde(skip)]
    pub own_file: Option<PathBuf>,
}

/// One set of tools that can run the language.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Toolchain {
    /// The platforms on which it can be used. An empty list means all of them.
    pub on: Vec<Platform>,
    /// Programs that take the same arguments. The first that works is `{tool}`.
    pub tool: Template,
    /// Other programs that must be on the PATH. If one is also beside the tool, that one is used.
    pub needs: Vec<String>,
    /// The arguments that make the tool print its version.
    pub version: Option<Vec<String>>,
    /// Whether asking for the version takes too long to do before each run.
    pub slow_version: bool,
    /// Environment variables for every command.
    pub env: BTreeMap<String, String>,
    /// Whether to build in `{dir}`, because the tool would read project files in the current folder.
    pub isolated: bool,
    /// Steps that fill `{setup}` with what many bots can share.
    pub setup: Vec<Step>,
    /// Steps that compile the source into `{out}`, or only check it.
    pub build: Vec<Step>,
    pub retry: Option<Retry>,
    /// Starts the bot for one game.
    pub run: Template,
    /// Whether the bot's stdout is a pipe, because the judge is known not to flush for this language.
    pub pipe: bool,
    pub warm: Option<WarmEntry>,
}

/// A runtime that stays alive for many games. `languages/README.md` has its protocol.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WarmEntry {
    /// The platforms on which it can be used. An empty list means all of them.
    pub on: Vec<Platform>,
    /// Steps that fill `{warm}` with what many bots can share.
    pub setup: Vec<Step>,
    pub run: Template,
    /// Whether it compiles its libraries as it runs, so that a bot is faster in it than on the judge.
    pub speeds_up: bool,
    /// Whether it buffers its output in the same way on a pipe, which is faster than a terminal.
    pub pipe: bool,
}

/// A command that runs the bot and reports its variables.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TracerEntry {
    /// Files beside the entry, which are copied to `{dir}`.
    pub(super) support: Vec<String>,
    /// Steps that fill `{tracer}` with what many bots can share.
    pub(super) setup: Vec<Step>,
    pub(super) run: Template,
    pub(super) run_edited: Template,
    /// How many edited copies a repair may play, if not the usual number.
    pub edited_games: Option<usize>,
}

impl TracerEntry {
    /// Whether it has to be compiled, as does its copy of the bot.
    pub(crate) fn is_compiled(&self) -> bool {
        !self.setup.is_empty()
    }
}

/// A command that stops the bot at one turn of a game.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DebuggerEntry {
    /// A file beside the entry, whose text becomes `{script}`.
    pub script: Option<String>,
    pub run: Template,
}

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a list of arguments, or a table with one as `may_fail` or `runs_bot`"
)]
pub(super) enum Step {
    Required(Template),
    /// A step that is run only for its output, such as a type check.
    Optional {
        may_fail: Template,
    },
    /// A check that runs some of the bot's own code, and so gets a sandbox as a game does.
    RunsBot {
        runs_bot: Template,
    },
}

/// A second try, for a build that failed because it lacked something that the judge has.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Retry {
    /// The build is tried again only if its output matches this.
    pub compiler_output: Pattern,
    #[serde(default)]
    pub setup: Vec<Step>,
    /// More arguments for the first step of the build.
    pub add: Template,
    pub warn: Option<String>,
}

impl Language {
    /// Fails if a key that has to be given is missing or empty.
    pub(super) fn validate(&self) -> Result<()> {
        ensure!(!self.name.is_empty(), "it has no `name`");
        ensure!(!self.extensions.is_empty(), "it has no `extensions`");
        ensure!(!self.toolchains.is_empty(), "it has no `[[toolchain]]`");
        let is_whole = |it: &Toolchain| !it.tool.is_empty() && !it.run.is_empty();
        ensure!(
            self.toolchains.iter().all(is_whole),
            "a toolchain lacks its `tool` or its `run`"
        );
        self.differences.iter().try_for_each(Difference::validate)
    }

    /// Reads a file beside the entry, or beside another entry if `name` is `../ID/NAME`. If a
    /// user's entry lacks the file, the built-in one is used.
    pub(crate) fn read_file(&self, name: &str) -> Result<Vec<u8>> {
        let own = self.own_file.as_ref().map(|it| it.with_file_name(name));
        if let Some(own) = own.filter(|own| own.exists()) {
            return fs::read(&own).with_context(|| format!("cannot read {}", own.display()));
        }
        let beside = format!("{}/{name}", self.id);
        let file = BUILT_IN.get_file(name.strip_prefix("../").unwrap_or(&beside));
        let missing = || format!("{} has no file {name}; put one beside its entry", self.name);
        Ok(file.with_context(missing)?.contents().to_vec())
    }

    pub(super) fn has_extension_of(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        (self.extensions.iter()).any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Whether a build of `source` is sure to read no other file of the user's.
    pub(super) fn is_self_contained(&self, source: &str) -> bool {
        let includes = self.includes.as_ref();
        !includes.is_some_and(|includes| includes.is_match(source))
            && (self.include_variables.iter()).all(|name| env::var_os(name).is_none())
    }

    /// How to install the tools on this platform.
    pub(crate) fn how_to_install(&self) -> Option<&str> {
        let hint = |platform| self.install.get(&platform).map(String::as_str);
        hint(Platform::here()).or(hint(Platform::Other))
    }
}

impl Step {
    pub(super) fn template(&self) -> &Template {
        let (Self::Required(template)
        | Self::Optional { may_fail: template }
        | Self::RunsBot { runs_bot: template }) = self;
        template
    }
}
