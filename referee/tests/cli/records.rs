//! Writing records, and replaying them.

use std::fs;

use insta::assert_snapshot;

use crate::room::{Room, fixture, in_project, without_memory};

#[test]
fn a_record_replays_as_it_was_played_and_plays_as_a_scenario() {
    let room = Room::new();
    for game in ["ep1/evasive", "ep2/24x24-evasive", "ep1/tower --jumps 2"] {
        let played = room.run(&format!("play {game} --record game.toml"));
        let replayed = room.run("replay game.toml");
        assert_eq!(replayed.status, played.status);
        // The first line of `play` says whose bot it is, which a record does not know.
        assert_eq!(
            replayed.stdout.replace(" --bot YOUR_BOT", ""),
            without_memory(played.stdout.split_once('\n').unwrap().1)
        );
        let (stored, again) = (
            room.run("replay game.toml --json").json(),
            room.run("play game.toml --json").json(),
        );
        for key in ["bomb", "verdict", "jumps_used"] {
            assert_eq!(again[key], stored[key]);
        }
    }
    assert_eq!(room.list("."), ["game.toml"]);
}

/// These files are never edited: they stand for what users have stored.
#[test]
fn format_1_opens_whole() {
    let room = Room::new();
    for name in ["record", "unknown-bomb"] {
        fs::copy(
            fixture(&format!("frozen/1-{name}.toml")),
            room.path("old.toml"),
        )
        .unwrap();
        assert_snapshot!(
            format!("format_1_{name}"),
            room.run("replay old.toml").exits(1).stdout
        );
    }
    fs::copy(fixture("frozen/1-scenario.toml"), room.path("old.toml")).unwrap();
    room.run("play old.toml")
        .exits(0)
        .says("Correct cutting: episode 1, 50x50 from 0,0, 6 jumps allowed")
        .says("bomb at 22,22");
}

#[test]
fn every_shipped_file_is_built_in_and_every_record_holds() {
    let room = Room::new();
    let list = room.run("list").stdout;
    for group in ["ep1", "ep2", "edge", "records"] {
        for file in fs::read_dir(in_project("scenarios").join(group)).unwrap() {
            let name = format!(
                "{group}/{}",
                file.unwrap().path().file_stem().unwrap().display()
            );
            assert!(list.contains(&format!("{name} ")), "{name}");
            if group == "records" {
                assert!(room.run(&format!("replay {name} --json")).json()["verdict"].is_string());
            }
        }
    }
}

#[test]
fn an_edited_record_is_refused_at_its_turn() {
    let room = Room::new();
    room.run("play ep1/a-lot-of-jumps --record good.toml")
        .exits(0);
    let extra_turn = "answer = \"3 7\"\n[[turns]]\nclue = \"D\"\nanswer = \"0 0\"";
    let edits = [
        ("clue = \"DR\"", "clue = \"UL\""),
        ("answer = \"3 5\"", "answer = \"0 5\""),
        ("answer = \"3 6\"", "answer = \"3 66\""),
        ("answer = \"3 7\"", "answer = \"3 6\""),
        ("answer = \"3 7\"", extra_turn),
        ("bomb = [3, 7]", "bomb = [3, 6]"),
        ("jumps = 40", "jumps = 2"),
        ("\"won\"", "\"timeout\""),
        ("clue = \"DR\"", "clue = \"SE\""),
        ("clue = \"DR\"", "clew = \"DR\""),
    ];
    let errors = edits.map(|(old, new)| {
        room.write("edited.toml", room.read("good.toml").replace(old, new));
        format!("{new}\n{}", room.run("replay edited.toml").refused().stderr)
    });
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn replay_with_a_bot_names_the_turn_where_it_departs() {
    let Some(room) = Room::mistaken("rounds-up") else {
        return;
    };
    room.run("replay records/ep1-tower -- referee bot")
        .exits(0)
        .says("the record's answer on every turn");
    room.run("play --size 8x1 --start 0,0 --bomb 7,0 --record game.toml")
        .exits(0);
    assert!(room.run("replay game.toml --bot bot.py --json").json()["departs_on_turn"].is_null());
    room.run("play --size 10x1 --start 0,0 --bomb 9,0 --record game.toml")
        .exits(0);
    room.run("replay game.toml --bot bot.py")
        .exits(0)
        .says("first differs from the record on turn 2: it gives \"8 0\", the record has \"7 0\"");
}

#[test]
fn input_is_exactly_what_the_bot_read() {
    let room = Room::new();
    room.run("play ep1/a-lot-of-jumps --record game.toml")
        .exits(0);
    assert_eq!(
        room.run("replay game.toml --input").exits(0).stdout,
        "4 8\n40\n2 3\nDR\nD\nD\n"
    );
}

#[test]
fn no_command_overwrites_its_input() {
    let room = Room::new();
    room.run("play ep1/tower --jumps 2 --record game.toml")
        .exits(1);
    room.write("bot.py", "print(0, 0)");
    fs::hard_link(room.path("game.toml"), room.path("linked.toml")).unwrap();
    let before = (room.read("game.toml"), room.read("bot.py"));
    let (input, other_kind) = ("is an input of this command", "so it was left as it is");
    for (command, reason) in [
        ("play game.toml --record game.toml", input),
        ("play game.toml --record linked.toml", input),
        ("play game.toml --html ./game.toml", other_kind),
        ("play --bot bot.py --record bot.py", other_kind),
        ("play --html bot.py -- python3 bot.py", other_kind),
        ("replay game.toml --html game.toml", other_kind),
        ("verify game.toml --html game.toml", other_kind),
        ("import game.toml -o game.toml", "is not a game's log"),
    ] {
        room.run(command).refused().says(reason);
    }
    let from_stdin = room
        .referee("import - -o game.toml")
        .stdin(fs::File::open(room.path("game.toml")).unwrap())
        .output();
    assert_eq!(from_stdin.unwrap().status.code(), Some(2));
    assert_eq!((room.read("game.toml"), room.read("bot.py")), before);

    room.run("test game.toml --record lost").exits(1);
    let kept = format!("lost/{}", room.list("lost")[0]);
    room.write(&kept, format!("# mine\n{}", room.read(&kept)));
    room.run("test lost --record lost").exits(1);
    assert!(room.read(&kept).starts_with("# mine"));
}

#[test]
fn a_bad_destination_is_refused_before_the_game() {
    let room = Room::new();
    room.run("play --record old.toml").exits(0);
    let kept = room.read("old.toml");
    room.run("play --record nowhere/game.toml")
        .refused()
        .says("its folder must exist");
    room.run("play --record same --html same")
        .refused()
        .says("the same file");
    room.run("test --record old.toml")
        .refused()
        .says("name a folder");
    room.run("play --record old.toml -- no-such-bot").refused();
    assert_eq!(
        (room.list("."), room.read("old.toml")),
        (vec!["old.toml".to_owned()], kept)
    );
}

#[test]
fn a_file_of_countless_values_is_refused_before_it_is_parsed() {
    let (room, list) = (Room::new(), format!("size = [{}]", "1,".repeat(200_000)));
    for before in [
        "",
        "# it's\n",
        "name = 'a\\'\n",
        "name = \"open\n",
        "name = '''a'''' ",
    ] {
        room.write("game.toml", format!("{before}{list}"));
        room.run("play game.toml").refused().says("far more values");
    }
}

#[test]
fn the_longest_record_opens_whatever_its_strings_hold() {
    let room = Room::new();
    let list = "[1, 2], ".repeat(50);
    let texts = [
        format!(r#""\"{list}\\""#),
        format!(r"'{list}\'"),
        format!("\"\"\"\n'''\\\"\"\"\n{list}\"\"\"\""),
        format!("'''\n\"\"\"'\n{list}''''"),
    ];
    for stderr in texts {
        let turn = format!(
            "\n[[turns]]\nclue = \"R\"\nanswer = \"0 0\"\ntime_ms = 123456.789\nstderr = {stderr}\n"
        );
        let game = "size = [2, 1]\nstart = [0, 0]\njumps = 1000\nbomb = [1, 0]\nverdict = \"out-of-jumps\"\n";
        room.write("game.toml", game.to_owned() + &turn.repeat(1000));
        let input = room.run("replay game.toml --input").exits(0).stdout;
        assert_eq!(input.matches('R').count(), 1000);
    }
}
