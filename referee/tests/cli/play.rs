//! `play`, `test` and `list` with ordinary bots.

use insta::assert_snapshot;
use serde_json::json;

use crate::room::{Room, installed};

#[test]
fn our_bot_wins_the_judges_tests() {
    assert_snapshot!(Room::new().run("test").exits(0).steady());
    let games = Room::new().run("test -e 2 --json").exits(0).json_lines();
    assert_eq!(games.len(), 16);
    assert!(
        games
            .iter()
            .all(|game| game["episode"] == 2 && game["verdict"] == "won")
    );
}

#[test]
fn our_bot_wins_the_edge_cases() {
    Room::new().run("test edge").exits(0).says("10 of 10 won");
}

#[test]
fn list_names_all_that_is_built_in() {
    assert_snapshot!(Room::new().run("list").exits(0).stdout);
}

#[test]
fn play_shows_turns_and_pictures() {
    let room = Room::new();
    for name in ["a-lot-of-jumps", "tower", "not-there"] {
        assert_snapshot!(
            name,
            room.run(&format!("play ep1/{name}")).exits(0).steady()
        );
    }
}

#[test]
fn a_picture_fits_eighty_columns() {
    for size in ["1x80", "80x5", "10000x5", "2x10000", "10000x10000"] {
        for episode in [1, 2] {
            let text = Room::new()
                .run(&format!("play -e {episode} --size {size} --seed 3"))
                .exits(0)
                .stdout;
            let picture: Vec<_> = text
                .lines()
                .skip_while(|line| !line.starts_with("x "))
                .collect();
            assert!(
                picture.iter().any(|line| line.contains('*'))
                    && picture.iter().all(|line| line.len() < 80),
                "{text}"
            );
        }
    }
}

#[test]
fn json_has_the_promised_keys() {
    let game = Room::new()
        .run("play ep1/a-lot-of-jumps --json")
        .exits(0)
        .json();
    let promised = json!({
        "episode": 1, "size": [4, 8], "start": [2, 3], "bomb": [3, 7],
        "verdict": "won", "jumps_allowed": 40, "jumps_used": 3,
    });
    for (key, value) in promised.as_object().unwrap() {
        assert_eq!(&game[key], value, "{key}");
    }
}

#[test]
fn the_last_jump_may_win_and_options_override_the_scenario() {
    let room = Room::new();
    room.run("play ep1/a-lot-of-jumps --jumps 3").exits(0);
    let game = room
        .run("play ep1/a-lot-of-jumps --jumps 2 --json")
        .exits(1)
        .json();
    assert_eq!(
        (&game["verdict"], &game["jumps_used"]),
        (&json!("out-of-jumps"), &json!(2))
    );
}

#[test]
fn the_default_limit_is_par_or_in_episode_2_par_and_five() {
    for (game, limit) in [
        ("--size 1x80 --start 0,1", 7),
        ("--size 2x1", 2),
        ("-e 2 --size 16x16", 13),
        ("-e 2 --size 16x17", 14),
    ] {
        assert_eq!(
            Room::new().run(&format!("play {game} --json")).json()["jumps_allowed"],
            limit,
            "{game}"
        );
    }
}

#[test]
fn the_printed_seed_plays_the_same_game() {
    let room = Room::new();
    let first = room.run("play").exits(0).steady();
    let seed = first.lines().nth(1).unwrap().rsplit(' ').next().unwrap();
    assert_eq!(room.run(&format!("play --seed {seed}")).steady(), first);
}

#[test]
fn stderr_goes_under_the_turn_that_wrote_it() {
    let Some(room) = Room::with_bot("../../../examples/halving") else {
        return;
    };
    assert_snapshot!(
        room.run("play ep1/a-lot-of-jumps --bot bot.py")
            .exits(0)
            .steady()
    );
}

#[test]
fn a_loss_on_jumps_names_the_mistake() {
    let games = [
        (
            "keeps-current",
            "--size 3x3 --start 0,0 --bomb 2,2 --jumps 4",
        ),
        ("one-step", "--size 8x4 --start 0,0 --bomb 7,3"),
        ("swapped", "--size 3x9 --start 0,0 --bomb 1,1"),
        ("", "ep1/tower --bomb 0,79"),
    ];
    for (mistake, game) in games {
        let Some(room) = Room::mistaken(mistake) else {
            return;
        };
        let text = room
            .run(&format!("play {game} --bot bot.py"))
            .exits(1)
            .outline();
        assert_snapshot!(format!("mistake_{mistake}"), text);
    }
}

#[test]
fn the_command_of_a_loss_plays_it_again_in_a_shell() {
    let Some(room) = Room::mistaken("one-step").filter(|_| installed("bash")) else {
        return;
    };
    let name = "it's {my,$bot} *!.py";
    room.write(name, room.read("bot.py"));
    for bot in [["--bot", name].as_slice(), &["--", "python3", name]] {
        let lost = crate::room::Ran::from(
            room.referee("play --size 30x20 --bomb evasive")
                .args(bot)
                .output()
                .unwrap(),
        )
        .exits(1)
        .steady();
        let again = room.shell(lost.lines().last().unwrap()).exits(1).steady();
        let turns = |text: &str| {
            text.lines()
                .filter(|line| line.ends_with("[time]"))
                .collect::<String>()
        };
        assert!(!turns(&lost).is_empty());
        assert_eq!(turns(&again), turns(&lost));
        assert_eq!(again.lines().last(), lost.lines().last());
    }
}

#[test]
fn tracing_goes_to_stderr() {
    let traced = [
        Room::new().run("play ep1/tower --json -v"),
        Room::new()
            .env("RUST_LOG", "debug")
            .run("play ep1/tower --json"),
    ];
    for ran in traced {
        assert!(
            ran.stderr.contains(r#""1 80\n6\n0 1\nD\n""#) && ran.stderr.contains("\"0 40\""),
            "{ran:?}"
        );
        assert_eq!(ran.json()["verdict"], "won");
    }
    assert_eq!(Room::new().run("play ep1/tower").stderr, "");
}

#[cfg(target_os = "linux")]
#[test]
fn colour_and_progress_show_only_on_a_terminal() {
    let on_terminal = |room: Room| {
        room.env("TERM", "xterm")
            .shell("script -qec 'referee test --random 20' /dev/null")
            .exits(0)
            .stdout
    };
    assert!(!Room::new().run("test --random 20").stdout.contains('\x1b'));
    if installed("script") {
        let shown = on_terminal(Room::new());
        assert!(
            shown.contains("\x1b[32m20 of 20 won") && shown.contains("/20 games"),
            "{shown:?}"
        );
        assert!(!on_terminal(Room::new().env("NO_COLOR", "1")).contains("\x1b[32m"));
    }
}
