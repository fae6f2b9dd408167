/// This crate's modules as text, for `referee bundle`.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib", include_str!("lib.rs")),
    ("candidates", include_str!("candidates.rs")),
    ("dialogue", include_str!("dialogue.rs")),
    ("endgame", include_str!("endgame.rs")),
    ("halving", include_str!("halving.rs")),
    ("mirroring", include_str!("mirroring.rs")),
    ("sample", include_str!("sample.rs")),
    ("search", include_str!("search.rs")),
    ("split", include_str!("split.rs")),
];
