/// This crate's modules as text, for `referee bundle`.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib", include_str!("lib.rs")),
    ("dialogue", include_str!("dialogue.rs")),
    ("halving", include_str!("halving.rs")),
    ("search", include_str!("search.rs")),
];
