//! All the languages: the user's own, and those that are built in.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use engine::format::{SAVE_AS_UTF_8, decode, has_lost_character};
use toml::de::{DeTable, Deserializer};

use super::language::{BUILT_IN, Language};
use super::{folders, older_entries};

const ENTRY: &str = "language.toml";

#[derive(Default)]
pub(crate) struct LanguageRegistry {
    /// The user's own come first, so that they take precedence for a file extension.
    pub languages: Vec<Language>,
}

impl LanguageRegistry {
    pub(crate) fn load() -> Result<Self> {
        let mut languages = Vec::new();
        for (id, file) in user_entries() {
            let name = file.display();
            let problem = || format!("cannot read the language in {name}; fix or remove it");
            let bytes = fs::read(&file).with_context(problem)?;
            languages.push(parse(&id, &bytes, Some(&file)).with_context(problem)?);
        }
        for folder in BUILT_IN.dirs() {
            let id = folder.path().to_string_lossy();
            if let Some(entry) = folder.get_file(folder.path().join(ENTRY))
                && languages.iter().all(|own| own.id != id)
            {
                languages.push(parse(&id, entry.contents(), None).context(id.to_string())?);
            }
        }
        Ok(Self { languages })
    }

    /// Finds a language by the file's extension.
    pub(crate) fn for_file(&self, file: &Path) -> Option<&Language> {
        self.languages
            .iter()
            .find(|language| language.has_extension_of(file))
    }

    /// Finds a language by its name, its ID or one of its file extensions, ignoring case.
    pub(crate) fn by_name(&self, name: &str) -> Result<&Language> {
        let wanted = name.trim().trim_start_matches('.');
        let found = self.languages.iter().find(|it| {
            let mut names = it.extensions.iter().chain([&it.id, &it.name]);
            names.any(|known| known.eq_ignore_ascii_case(wanted))
        });
        let ids = Vec::from_iter(self.languages.iter().map(|it| &*it.id)).join(", ");
        found.with_context(|| format!("no language is called {name:?}; choose from {ids}"))
    }

    /// Each language's main file extension, as in ".sh .c .cpp".
    pub(crate) fn extensions(&self) -> String {
        let first = |language: &Language| format!(".{}", language.extensions[0]);
        Vec::from_iter(self.languages.iter().map(first)).join(" ")
    }
}

/// The ID and the path of each of the user's entries, which is `ID/language.toml` or `ID.toml`.
fn user_entries() -> Vec<(String, PathBuf)> {
    let listing = folders::user_languages().and_then(|folder| fs::read_dir(folder).ok());
    let entry = |item: fs::DirEntry| {
        let path = item.path();
        let id = path.file_stem()?.to_str()?.to_lowercase();
        let file = if path.is_dir() {
            path.join(ENTRY)
        } else {
            path
        };
        let is_entry = !id.starts_with('.') && file.is_file() && file.extension()? == "toml";
        is_entry.then_some((id, file))
    };
    let mut entries = Vec::from_iter(listing.into_iter().flatten().flatten().filter_map(entry));
    entries.sort();
    entries
}

fn parse(id: &str, bytes: &[u8], own_file: Option<&Path>) -> Result<Language> {
    let text = decode(bytes);
    let mut language = match deserialize(&text, own_file) {
        Err(error) if has_lost_character(&text) => return Err(error).context(SAVE_AS_UTF_8),
        result => result?,
    };
    language.validate()?;
    for extension in &mut language.extensions {
        *extension = extension.trim_start_matches('.').to_owned();
    }
    Ok(Language {
        id: id.to_owned(),
        text,
        own_file: own_file.map(Path::to_owned),
        ..language
    })
}

fn deserialize(text: &str, own_file: Option<&Path>) -> Result<Language, toml::de::Error> {
    let mut table = DeTable::parse(text)?;
    if let Some(file) = own_file {
        older_entries::update(table.get_mut(), file);
    }
    serde::Deserialize::deserialize(Deserializer::from(table)).map_err(|mut error| {
        // With the text, the error can show its line.
        error.set_input(Some(text));
        error
    })
}

#[cfg(test)]
mod tests;
