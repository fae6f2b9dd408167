//! What can be told of a page without a browser. `just browser` does the rest.

use serde_json::{Value, json};

use crate::room::{Room, installed};

fn data(room: &Room) -> Value {
    let page = room.read("page.html");
    let (_, rest) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_page_holds_the_regions_and_cuts_that_the_referee_computed() {
    let room = Room::new();
    room.write("log.txt", "4 5\n9\n0 0\nUNKNOWN\n2 0\nWARMER\n");
    room.run("import log.txt -o game.toml").exits(0);
    room.run("replay game.toml --html page.html").exits(1);
    let turns = &data(&room)["replay"]["turns"];
    assert_eq!(
        json!([turns[0]["count"], turns[0]["cut"]]),
        json!([19, [1.5, 0.0, 1.5, 5.0]])
    );
    assert_eq!(
        json!([turns[1]["count"], turns[1]["bounds"]]),
        json!([9, [2, 0, 4, 5]])
    );
}

/// One oblique cut, then 99 turns that leave thousands of rows of different lengths.
#[test]
fn the_longest_game_on_the_largest_building_stays_under_a_megabyte() {
    let room = Room::new();
    let game = "-e 2 --size 10000x10000 --start 0,1 --jumps 100 --bomb 9999,9998";
    room.write(
        "log.txt",
        format!(
            "UNKNOWN\n9999 9999\nWARMER\n9999 9999\n{}",
            "SAME\n9999 9999\n".repeat(98)
        ),
    );
    room.run(&format!("import log.txt -o game.toml {game}"))
        .exits(0);
    let chatter = format!("[[turns]]\nstderr = \"{}\"", "debug ".repeat(100));
    room.write(
        "game.toml",
        room.read("game.toml").replace("[[turns]]", &chatter),
    );
    room.run("replay game.toml --html page.html").exits(1);
    assert_eq!(
        data(&room)["replay"]["turns"].as_array().unwrap().len(),
        101
    );
    assert!(room.read("page.html").len() < 1_000_000);
}

/// X, Y and the jumps of the worst bomb in each cell of the map.
fn worst_bombs(room: &Room) -> Value {
    let cells = data(room)["map"]["cells"].take();
    let cells = cells.as_array().unwrap().iter();
    cells
        .map(|cell| json!(cell[0].as_array().unwrap()[..3]))
        .collect()
}

#[test]
fn a_map_holds_the_jumps_of_each_bomb() {
    let room = Room::new();
    for bot in ["", "-- referee bot"] {
        room.run(&format!("verify --size 4x1 --html page.html {bot}"))
            .exits(0);
        assert_eq!(worst_bombs(&room), json!([[1, 0, 2], [2, 0, 1], [3, 0, 2]]));
    }
    let Some(room) = Room::mistaken("keeps-current") else {
        return;
    };
    room.run("verify --size 4x1 --html page.html --bot bot.py")
        .exits(1);
    assert_eq!(
        worst_bombs(&room),
        json!([[1, 0, 1], [2, 0, 2], [3, 0, null]])
    );
}

#[test]
fn a_report_on_a_chatty_bot_stays_under_two_megabytes_and_keeps_its_smallest_game() {
    if !installed("python3") {
        return;
    }
    let room = Room::new();
    let bot = "import sys\ninput(), input(), input()\nwhile input():\n    print('<é' * 3000, file=sys.stderr)\n    print(0, 0)\n";
    room.write("bot.py", bot);
    room.run("verify --size 9999x9999 --jumps 100 --samples 6 --html page.html --bot bot.py")
        .exits(1);
    assert!(room.read("page.html").len() < 2_000_000);
    let page = data(&room);
    let (_, loss) = page["html"]
        .as_str()
        .unwrap()
        .split_once("Smallest game")
        .unwrap();
    let number: usize = loss.split_once("data-games=\"").unwrap().1[..1]
        .parse()
        .unwrap();
    let stderr = page["games"][number]["turns"][50]["stderr"]
        .as_str()
        .unwrap();
    assert!(stderr.starts_with("[cut] ") && stderr.ends_with("<é\n"));
}

#[test]
fn a_game_that_a_page_has_no_room_for_gives_its_command() {
    let Some(room) = Room::mistaken("third") else {
        return;
    };
    let chatter = "print('<' * 3000, file=sys.stderr)\n    print(x, y)";
    room.write(
        "bot.py",
        room.read("bot.py").replace("print(x, y)", chatter),
    );
    room.run("verify --size 999x999 --samples 99 --seed 1 --html page.html --bot bot.py")
        .exits(1);
    assert!((1_500_000..2_000_000).contains(&room.read("page.html").len()));
    let page = data(&room);
    let replays = page["games"].as_array().unwrap();
    let bombs = worst_bombs(&room);
    let left_out = bombs.as_array().unwrap().iter().find(|bomb| {
        let window = json!([bomb[0], bomb[1]]);
        bomb[2].as_u64() > Some(10) && replays.iter().all(|game| game["bomb"] != window)
    });
    let (bomb, command) = (left_out.unwrap(), &page["map"]["command"]);
    let [before, after] = [0, 1].map(|part| command[part].as_str().unwrap());
    let window = format!("{},{}", bomb[0], bomb[1]);
    room.shell(&format!("{before}{window}{after}"))
        .exits(1)
        .says(&format!("bomb at {window}"));
}

/// The bot fails only in a building that no hunt with this seed visits.
#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_page_changes_nothing_in_a_hunt() {
    let Some(room) = Room::with_bot("../../../examples/halving") else {
        return;
    };
    let trap = "assert (width, height) != (32, 24)\nwhile True:";
    room.write("bot.py", room.read("bot.py").replace("while True:", trap));
    let [without, with] = ["", "--html page.html"].map(|page| {
        let options = "--seed 1 --seconds 900 --timeout 5000 --json --bot bot.py";
        let mut report = room
            .run(&format!("verify {page} {options}"))
            .exits(0)
            .json();
        report["peak_memory_mb"].take();
        report
    });
    assert_eq!(without, with);
    assert!(data(&room)["html"].as_str().unwrap().contains(">clean<"));
}
