/// This crate's modules as text, for `referee bundle`.
#[doc(hidden)]
pub const SOURCES: &[(&str, &str)] = &[
    ("lib", include_str!("lib.rs")),
    ("clue", include_str!("clue.rs")),
    ("direction", include_str!("direction.rs")),
    ("grid", include_str!("grid.rs")),
    ("line", include_str!("line.rs")),
    ("point", include_str!("point.rs")),
    ("protocol", include_str!("protocol.rs")),
    ("rect", include_str!("rect.rs")),
    ("region", include_str!("region.rs")),
];
