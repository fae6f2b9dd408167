//! What can be told of a page without a browser. `just browser` does the rest.

use serde_json::{Value, json};

use crate::room::Room;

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

#[test]
fn a_map_holds_the_jumps_of_each_bomb() {
    let room = Room::new();
    for bot in ["", "-- referee bot"] {
        room.run(&format!("verify --size 4x2 --html page.html {bot}"))
            .exits(0);
        assert_eq!(
            data(&room)["findings"]["maps"][0]["cells"],
            json!([0, 2, 1, 2, 1, 2, 1, 2])
        );
    }
    let Some(room) = Room::mistaken("keeps-current") else {
        return;
    };
    room.run("verify --size 4x1 --html page.html --bot bot.py")
        .exits(1);
    assert_eq!(
        data(&room)["findings"]["maps"][0]["cells"],
        json!([0, 1, 2, -1])
    );
}
