//! A language's entry: the contents of its `language.toml`. `languages/README.md` explains each key.
//!
//! An `alias` is a key's name in an earlier release, which users' own entries may still have.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use engine::diagnosis::Hints;
use serde::Deserialize;

use super::difference::Difference;
use super::environment::Environment;
use super::inspection::{DebuggerEntry, TracerEntry};
use super::pattern::{CrashLine, Pattern};
use super::template::{Platform, Template};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Language {
    pub name: String,
    /// File extensions, without the dot. The first is the one that the tools expect.
    #[serde(alias = "endings")]
    pub extensions: Vec<String>,
    /// The judge's version, if the judge has the language.
    pub judge: Option<String>,
    /// Whether this entry has never been run.
    #[serde(default)]
    pub untried: bool,
    /// How to install the tools on each platform.
    #[serde(default)]
    pub(super) install: BTreeMap<Platform, String>,
    /// Unless this is set, an executable file with a `#!` line is run as it is.
    #[serde(default)]
    pub(super) ignore_shebang: bool,
    /// The name of the source's copy, if the compiler needs a certain name.
    pub(super) file_name: Option<String>,
    /// Matches a source that includes another file when it is built.
    pub(super) includes: Option<Pattern>,
    /// Matches a source that may load a file from beside it while it runs.
    loads: Option<Pattern>,
    /// Environment variables such as `CPATH`, with which any source may include the user's files.
    #[serde(default)]
    pub(super) include_variables: Vec<String>,
    /// Files beside the entry that its commands need. They are copied to `{dir}`.
    #[serde(default)]
    pub(super) support: Vec<String>,
    /// Milliseconds that a slow runtime may take to start, on top of the first turn's.
    #[serde(default)]
    pub(super) extra_start: u64,
    /// The first toolchain that is installed is used.
    #[serde(rename = "toolchain", alias = "way")]
    pub(super) toolchains: Vec<Toolchain>,
    #[serde(default, rename = "difference")]
    pub(super) differences: Vec<Difference>,
    /// What a diagnosis may suggest in this language.
    #[serde(default)]
    pub(super) hints: Hints,
    pub(super) crash_line: Option<CrashLine>,
    pub(super) tracer: Option<TracerEntry>,
    pub(super) debugger: Option<DebuggerEntry>,
    /// Matches the file names of the interpreters that the tracer and the debugger work with.
    /// A command or another entry that starts such an interpreter borrows both.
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
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Toolchain {
    /// The platforms on which it can be used. An empty list means all of them.
    #[serde(default)]
    pub on: Vec<Platform>,
    /// Programs that take the same arguments. The first that works is `{tool}`.
    pub tool: Template,
    /// Other programs that must be on the PATH. If one is also beside the tool, that one is used.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The arguments that make the tool print its version.
    pub version: Option<Vec<String>>,
    /// Whether asking for the version takes too long to do before each run.
    #[serde(default)]
    pub slow_version: bool,
    /// Environment variables for every command.
    #[serde(default)]
    env: BTreeMap<String, String>,
    /// Whether to build in `{dir}`, because the tool would read project files in the current folder.
    #[serde(default)]
    pub isolated: bool,
    /// Steps that fill `{setup}` with what many bots can share.
    #[serde(default)]
    pub setup: Vec<Step>,
    /// Steps that compile the source into `{out}`, or only check it.
    #[serde(default)]
    pub build: Vec<Step>,
    pub retry: Option<Retry>,
    /// Starts the bot for one game.
    pub run: Template,
    /// Whether the bot's stdout is a pipe, because the judge is known not to flush for this language.
    #[serde(default)]
    pub pipe: bool,
    pub warm: Option<WarmEntry>,
}

/// A runtime that stays alive for many games. `languages/README.md` has its protocol.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WarmEntry {
    /// The platforms on which it can be used. An empty list means all of them.
    #[serde(default)]
    pub on: Vec<Platform>,
    /// Steps that fill `{warm}` with what many bots can share.
    #[serde(default)]
    pub setup: Vec<Step>,
    pub run: Template,
    /// Whether it compiles its libraries as it runs, so that a bot is faster in it than on the judge.
    #[serde(default)]
    pub speeds_up: bool,
    /// Whether it buffers its output in the same way on a pipe, which is faster than a terminal.
    #[serde(default)]
    pub pipe: bool,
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
    #[serde(alias = "said")]
    pub compiler_output: Pattern,
    #[serde(default)]
    pub setup: Vec<Step>,
    /// More arguments for the first step of the build.
    pub add: Template,
    pub warn: Option<String>,
}

impl Language {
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

    pub(super) fn may_need_another_file(&self, source: &str) -> bool {
        self.includes
            .iter()
            .chain(&self.loads)
            .any(|it| it.is_match(source))
    }

    /// Whether a diagnosis can name the line of a wrong value here.
    pub(crate) fn can_trace(&self) -> bool {
        self.tracer.as_ref().is_some_and(TracerEntry::is_installed)
    }

    /// How to install the tools on this platform.
    pub(crate) fn how_to_install(&self) -> Option<&str> {
        let hint = |platform| self.install.get(&platform).map(String::as_str);
        hint(Platform::here()).or(hint(Platform::Other))
    }
}

impl Toolchain {
    pub(super) fn environment(&self) -> Environment {
        Environment::as_on_the_judge(&self.env)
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
