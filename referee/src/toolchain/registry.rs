//! All the languages: the user's own, and those that are built in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use shared::Episode;

use super::folders;
use super::language::Language;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");
const ENTRY: &str = "language.toml";
/// Users' stored entries may list these files. Nothing uses them, so they are read as empty.
const RETIRED_FILES: [&str; 4] = [
    "csharp/Edits.cs",
    "java/Edits.java",
    "javascript/edits.cjs",
    "python/edits.py",
];

#[derive(Default)]
pub(crate) struct LanguageRegistry {
    /// The user's own come first, so that they take precedence for a file extension.
    pub languages: Vec<Language>,
    /// The built-in entries that one of the user's has replaced.
    replaced: Vec<Language>,
}

impl LanguageRegistry {
    pub(crate) fn load() -> Result<Self> {
        let mut languages = Vec::new();
        for (id, file) in user_entries() {
            let read = || parse(&id, shared::read_text(fs::File::open(&file)?)?);
            let mut language = read().with_context(|| {
                format!(
                    "cannot read the language in {}; fix or remove it",
                    file.display()
                )
            })?;
            language.own_file = Some(file);
            languages.push(language);
        }
        let mut replaced = Vec::new();
        for folder in BUILT_IN.dirs() {
            let id = folder.path().to_string_lossy();
            let Some(text) = built_in(&format!("{id}/{ENTRY}")) else {
                continue;
            };
            let language = parse(&id, text.to_owned()).with_context(|| id.to_string())?;
            if languages.iter().any(|own| own.id == id) {
                replaced.push(language);
            } else {
                languages.push(language);
            }
        }
        Ok(Self {
            languages,
            replaced,
        })
    }

    /// Finds a language by the file's extension.
    pub(crate) fn for_file(&self, file: &Path) -> Option<&Language> {
        self.languages
            .iter()
            .find(|language| language.has_extension_of(file))
    }

    /// The languages whose tracer and debugger work with this interpreter.
    pub(super) fn for_interpreter(&self, program: &Path) -> impl Iterator<Item = &Language> {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let all = self.languages.iter().chain(&self.replaced);
        all.filter(move |language| {
            (language.interpreters.as_ref()).is_some_and(|pattern| pattern.is_match(&name))
        })
    }

    /// Finds a language by its name, its ID or one of its file extensions, ignoring case.
    pub(crate) fn by_name(&self, name: &str) -> Result<&Language> {
        let wanted = name.trim().trim_start_matches('.');
        let found = self.languages.iter().find(|language| {
            let mut names = language
                .extensions
                .iter()
                .chain([&language.id, &language.name]);
            names.any(|known| known.eq_ignore_ascii_case(wanted))
        });
        found.with_context(|| {
            let ids: Vec<_> = self
                .languages
                .iter()
                .map(|language| language.id.as_str())
                .collect();
            format!(
                "no language is called {name:?}; choose from {}",
                ids.join(", ")
            )
        })
    }

    /// Each language's main file extension, as in ".sh .c .cpp".
    pub(crate) fn extensions(&self) -> String {
        let first = |language: &Language| format!(".{}", language.extensions[0]);
        self.languages
            .iter()
            .map(first)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Language {
    /// A first bot for the user to complete, from the file `starter.EXTENSION` beside the entry.
    pub(crate) fn starter(&self, episode: Episode) -> Result<String> {
        let template = self.read_file(&format!("starter.{}", self.extensions[0]))?;
        Ok(report::starter(&String::from_utf8(template)?, episode))
    }

    /// Reads a file beside the entry, or beside another entry if `name` is `../ID/NAME`. If a
    /// user's entry lacks the file, the built-in one is used.
    pub(super) fn read_file(&self, name: &str) -> Result<Vec<u8>> {
        let own = self
            .own_file
            .as_ref()
            .map(|entry| entry.with_file_name(name));
        if let Some(own) = own.filter(|own| own.exists()) {
            return fs::read(&own).with_context(|| format!("cannot read {}", own.display()));
        }
        let path = name
            .strip_prefix("../")
            .map_or(format!("{}/{name}", self.id), str::to_owned);
        let retired = RETIRED_FILES.contains(&&*path).then_some("");
        let text = built_in(&path).or(retired).with_context(|| {
            format!(
                "{} has no file {name}; put one beside its {ENTRY}",
                self.name
            )
        })?;
        Ok(text.into())
    }
}

fn built_in(path: &str) -> Option<&'static str> {
    BUILT_IN.get_file(path)?.contents_utf8()
}

/// The ID and the path of each of the user's entries, which is `ID/language.toml` or `ID.toml`.
fn user_entries() -> Vec<(String, PathBuf)> {
    let listing = folders::user_languages().and_then(|folder| fs::read_dir(folder).ok());
    let entry = |path: PathBuf| {
        let id = path.file_stem()?.to_str()?.to_lowercase();
        let file = if path.is_dir() {
            path.join(ENTRY)
        } else {
            path
        };
        let is_entry = !id.starts_with('.') && file.is_file() && file.extension()? == "toml";
        is_entry.then_some((id, file))
    };
    let paths = listing
        .into_iter()
        .flatten()
        .flatten()
        .map(|item| item.path());
    let mut entries: Vec<_> = paths.filter_map(entry).collect();
    entries.sort();
    entries
}

fn parse(id: &str, text: String) -> Result<Language> {
    let mut language: Language = toml::from_str(&text)?;
    ensure!(!language.extensions.is_empty(), "`extensions` is empty");
    ensure!(!language.toolchains.is_empty(), "it has no `[[toolchain]]`");
    for toolchain in &language.toolchains {
        ensure!(
            !toolchain.tool.is_empty() && !toolchain.run.is_empty(),
            "`tool` or `run` is empty"
        );
    }
    for difference in &language.differences {
        difference.validate()?;
    }
    for extension in &mut language.extensions {
        *extension = extension.trim_start_matches('.').to_owned();
    }
    (language.id, language.text) = (id.to_owned(), text);
    Ok(language)
}
