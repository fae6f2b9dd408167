//! The built-in scenarios and records, embedded as TOML text.

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../", $name, ".toml"))),)*]
    };
}

/// Name and text of each file. `ep1` and `ep2` hold the judge's visible tests, in the judge's order, and
/// `ep1-hidden` and `ep2-hidden` its hidden ones, as far as they are known.
pub const FILES: &[(&str, &str)] = embed![
    "ep1/a-lot-of-jumps",
    "ep1/less-jumps",
    "ep1/lesser-jumps",
    "ep1/tower",
    "ep1/correct-cutting",
    "ep1/evasive",
    "ep1/not-there",
    "ep2/5x16",
    "ep2/5x16-evasive",
    "ep2/18x32",
    "ep2/18x32-evasive",
    "ep2/1x100",
    "ep2/1x100-evasive",
    "ep2/15x15",
    "ep2/15x15-evasive",
    "ep2/24x24",
    "ep2/24x24-evasive",
    "ep2/50x50",
    "ep2/50x50-evasive",
    "ep2/1000x1000",
    "ep2/1000x1000-evasive",
    "ep2/8000x8000",
    "ep2/8000x8000-evasive",
    "ep1-hidden/4x9",
    "ep1-hidden/25x33",
    "ep1-hidden/40x61",
    "ep1-hidden/1x79",
    "ep1-hidden/50x50",
    "ep1-hidden/101x101",
    "ep1-hidden/9998x9998",
    "ep2-hidden/2x5",
    "ep2-hidden/16x5",
    "ep2-hidden/1x100",
    "ep2-hidden/15x15",
    "ep2-hidden/24x24",
    "ep2-hidden/50x50",
    "ep2-hidden/1000x1000",
    "ep2-hidden/8000x8000",
    "edge/one-row",
    "edge/one-column",
    "edge/two-windows",
    "edge/neighbour",
    "edge/diagonal-neighbour",
    "edge/top-left",
    "edge/top-right",
    "edge/bottom-left",
    "edge/bottom-right",
    "edge/largest",
    "records/ep1-tower",
    "records/ep1-stuck",
    "records/ep2-50x50",
    "records/ep2-outside",
];

/// The tests in `ep2` that are not the judge's: its buildings, with a bomb that moves.
pub const OUR_TESTS: [&str; 8] = [
    "ep2/5x16-evasive",
    "ep2/18x32-evasive",
    "ep2/1x100-evasive",
    "ep2/15x15-evasive",
    "ep2/24x24-evasive",
    "ep2/50x50-evasive",
    "ep2/1000x1000-evasive",
    "ep2/8000x8000-evasive",
];
