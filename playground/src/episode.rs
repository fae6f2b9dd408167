//! An episode in JSON is its number. For `#[serde(with = "episode")]`.

use engine::scenario::values;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use shared::Episode;

pub(crate) fn serialize<S: Serializer>(episode: &Episode, json: S) -> Result<S::Ok, S::Error> {
    episode.number().serialize(json)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(json: D) -> Result<Episode, D::Error> {
    values::episode(&u8::deserialize(json)?.to_string()).map_err(de::Error::custom)
}
