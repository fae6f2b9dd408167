//! The sound bots: `bots/FOLDER/ep1-*` and `bots/FOLDER/ep2-*`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::statement::Statement;
use crate::{c_family, python};

/// The diagnosis is tuned on the first folder. The second shows how it does on bots it never met.
pub(crate) const FOLDERS: [&str; 2] = ["tuning", "held-out"];

pub(crate) struct Bot {
    pub folder: &'static str,
    /// Such as `tuning/ep1-class.py`.
    pub name: String,
    pub episode: u8,
    pub file: PathBuf,
    pub source: String,
}

impl Bot {
    /// In order of folder, then name. A missing folder has no bots.
    pub(crate) fn all() -> Result<Vec<Self>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/diagnosis/bots");
        let mut bots = Vec::new();
        for folder in FOLDERS {
            if !root.join(folder).exists() {
                continue;
            }
            let mut names = Vec::new();
            for entry in fs::read_dir(root.join(folder))? {
                names.push(entry?.file_name().to_string_lossy().into_owned());
            }
            names.sort();
            for name in names {
                let episode = match name.get(..4) {
                    Some("ep1-") => 1,
                    Some("ep2-") => 2,
                    _ => continue,
                };
                let name = format!("{folder}/{name}");
                let file = root.join(&name);
                bots.push(Self {
                    source: fs::read_to_string(&file)?,
                    folder,
                    name,
                    episode,
                    file,
                });
            }
        }
        Ok(bots)
    }

    /// The file extension.
    pub(crate) fn language(&self) -> &str {
        self.name.rsplit('.').next().unwrap()
    }

    pub(crate) fn statements(&self) -> Vec<Statement<'_>> {
        match self.language() {
            "py" => python::statements(&self.source),
            _ => c_family::statements(&self.source),
        }
    }
}
