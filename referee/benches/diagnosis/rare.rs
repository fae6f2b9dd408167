//! Faults that show in few games. Each is planted in a sound Python bot as a condition, under which
//! the bot leaves the building. `rare.py` defines the names that a condition may use.

/// A name, and the condition.
pub(crate) type RareFault = (&'static str, &'static str);

const IN_BOTH_EPISODES: [RareFault; 14] = [
    ("an area that overflows 16 bits", "int16(W * H) < 0"),
    ("a product that overflows 32 bits", "x * y * 25 >= 2**31"),
    (
        "a window's number in single precision",
        "float32(y * W + x) != y * W + x",
    ),
    ("one width, 13", "W == 13"),
    ("one width, 1024", "W == 1024"),
    ("one height, 17", "H == 17"),
    (
        "a square, from its diagonal",
        "W == H > 1 and path[0][0] == path[0][1] > 0",
    ),
    (
        "the last corner as the start",
        "W * H > 10000 and path[0] == (W - 1, H - 1)",
    ),
    (
        "the last corner as an answer",
        "W * H > 10000 and (x, y) == (W - 1, H - 1)",
    ),
    (
        "two windows with the same digits",
        "len({f'{a}{b}' for a, b in path}) < len(set(path))",
    ),
    (
        "one window in 40x60 or 50x50",
        "W * H in (2400, 2500) and (x, y) == (31, 7)",
    ),
    ("100 jumps allowed", "N == 100"),
    (
        "over 90 jumps allowed in a large building",
        "N > 90 and W * H > 10000",
    ),
    ("2 jumps allowed", "N == 2"),
];

const IN_EPISODE_1: [RareFault; 3] = [
    (
        "the bomb in the start's row",
        "W > 100 and H > 100 and clues == ['L']",
    ),
    (
        "the bomb in the start's column",
        "W > 100 and H > 100 and clues == ['D']",
    ),
    (
        "eight times the same clue",
        "len(clues) >= 8 and len(set(clues[-8:])) == 1",
    ),
];

const IN_EPISODE_2: [RareFault; 3] = [
    ("SAME twice", "clues.count('SAME') == 2"),
    ("SAME twice in a row", "clues[-2:] == ['SAME', 'SAME']"),
    ("SAME as the first clue", "clues == ['UNKNOWN', 'SAME']"),
];

pub(crate) fn faults(episode: u8) -> impl Iterator<Item = RareFault> {
    let own = if episode == 1 {
        IN_EPISODE_1
    } else {
        IN_EPISODE_2
    };
    IN_BOTH_EPISODES.into_iter().chain(own)
}

/// The source of a bot that is sound, except when the condition holds.
pub(crate) fn plant(episode: u8, condition: &str) -> String {
    let sound = match episode {
        1 => include_str!("../../../examples/halving.py"),
        _ => include_str!("../../../examples/mirroring.py"),
    };
    include_str!("rare.py").replace("False  # the condition", condition) + sound
}
