//! Scenarios and options that are wrong, or only saved oddly.

use insta::assert_snapshot;

use crate::room::Room;

const GOOD: &str =
    "format = 1\nname = \"Tür\"\nsize = [10, 20]\nstart = [1, 2]\njumps = 9\nbomb = [3, 4]\n";

#[test]
fn a_bad_scenario_is_refused_with_its_line_and_fix() {
    let room = Room::new();
    let edits = [
        ("bomb = [3, 4]", "bomb = [10, 4]"),
        ("start = [1, 2]", "start = [-1, 2]"),
        ("bomb = [3, 4]", "bomb = [1, 2]"),
        ("bomb = [3, 4]", "bomb = \"evasiv\""),
        ("bomb = [3, 4]", "bomb = \"unknown\""),
        ("size = [10, 20]", "size = [1, 1]"),
        ("size = [10, 20]", "size = [10001, 20]"),
        ("size = [10, 20]", "size = [10, 99999999999]"),
        ("size = [10, 20]", "size = [10, 20, 30]"),
        ("size = [10, 20]", "size = 10x20"),
        ("jumps = 9", "```\n```\n```\n```"),
        ("jumps = 9", "evasive = true"),
        ("bomb = [3, 4]", "bomb_area = [[3, 4], [3, 4]]"),
        ("bomb = [3, 4]", "bomb_area = [[3, 4], [10, 4]]"),
        ("jumps = 9", "winnable = 1"),
        ("jumps = 9", "jumps = 0"),
        ("jumps = 9", "jumps = 1001"),
        ("jumps = 9", "jumps = 9.5"),
        ("jumps = 9", "jumsp = 9"),
        ("jumps = 9", "colour = 9"),
        ("jumps = 9", "episode = 3"),
        ("jumps = 9", "start = [0, 0]"),
        ("format = 1", "a_new_key = 1\nformat = 2"),
        (GOOD, "# nothing"),
    ];
    let errors = edits.map(|(old, new)| {
        room.write("game.toml", GOOD.replace(old, new));
        format!("{new}\n{}", room.run("play game.toml").refused().stderr)
    });
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn bad_options_are_refused() {
    let room = Room::new();
    room.write("mine.toml", GOOD);
    let commands = [
        "play ep1/towr",
        "play tower",
        "play mine",
        "play nothing-like-it",
        "play .",
        "play --size 1x1",
        "play --size 0x5",
        "play --size 50",
        "play --jumps 0",
        "play --size 5x5 --start 5,0",
        "play --start 10000,0",
        "play --start -1,0",
        "play --start 2,2 --bomb 2,2",
        "play ep1/tower --size 5x5",
        "test --size 5x5",
        "test --random 5 --size 5x5 --bomb 9,9",
        "verify --start 1,1",
        "replay mine.toml",
    ];
    let errors = commands.map(|command| {
        format!(
            "{command}\n{}\n",
            room.run(command).refused().stderr.lines().next().unwrap()
        )
    });
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn files_read_alike_however_they_are_saved() {
    let room = Room::new();
    let play = |bytes: &[u8]| {
        room.write("game.toml", bytes);
        room.run("play game.toml")
    };
    let clean = play(GOOD.as_bytes()).exits(0).steady();
    let windows = format!("\u{FEFF}{}", GOOD.replace('\n', "\r\n"));
    let saved: [Vec<u8>; 5] = [
        [b"# M\xFCller's game\n", GOOD.as_bytes()].concat(),
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        GOOD.replace("[10, 20]", "\"10x20\"").into(),
    ];
    for bytes in saved {
        assert_eq!(play(&bytes).exits(0).steady(), clean);
    }
    let without_mark = Vec::from_iter(GOOD.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [&b"size = \"10\xD720\""[..], b"jumps\xA0= 9", &without_mark] {
        play(bytes)
            .refused()
            .says("line 1: a character could not be read, so save the file as UTF-8");
    }
    play(&vec![b'#'; (16 << 20) + 1])
        .refused()
        .says("game.toml: it is over the limit of 16 MB");
}

#[test]
fn one_bad_file_stops_a_test_before_any_game() {
    let room = Room::new();
    room.write("a.toml", GOOD);
    room.write("b.toml", "size = [1, 1]");
    room.run("test .").refused().says("b.toml, line 1");
}
