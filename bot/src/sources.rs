/// This crate's modules as text, for `referee bundle`.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib", include_str!("lib.rs")),
    ("candidates", include_str!("candidates.rs")),
    ("dialogue", include_str!("dialogue.rs")),
    ("effort", include_str!("effort.rs")),
    ("endgame", include_str!("endgame.rs")),
    ("foresight", include_str!("foresight.rs")),
    ("halving", include_str!("halving.rs")),
    ("mirroring", include_str!("mirroring.rs")),
    ("sample", include_str!("sample.rs")),
    ("search", include_str!("search.rs")),
];
