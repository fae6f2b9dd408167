//! `test --random`.

use insta::assert_snapshot;
use serde_json::Value;

use crate::room::Room;

fn games(args: &str) -> Vec<Value> {
    let mut games = Room::new()
        .run(&format!("test --json {args}"))
        .exits(0)
        .json_lines();
    for game in &mut games {
        game["peak_memory_mb"].take();
        for turn in game["turns"].as_array_mut().unwrap() {
            turn["time_ms"].take();
        }
    }
    games
}

#[test]
fn a_seed_gives_the_same_games_in_the_same_order_at_any_j() {
    let one_job = games("--random 120 --seed 7 -j1");
    assert_eq!(one_job.len(), 120);
    assert_eq!(games("--random 120 --seed 7 -j5"), one_job);
    assert_ne!(games("--random 1 --seed 8")[0]["size"], one_job[0]["size"]);
}

#[test]
fn the_summary_shows_the_first_few_losses_and_all_are_kept() {
    let Some(room) = Room::mistaken("keeps-current crashes-when-wide") else {
        return;
    };
    let text = room
        .run("test --random 20 --seed 1 --details --bot bot.py --record lost")
        .exits(1)
        .notes("the lost games are kept in lost")
        .outline();
    assert_snapshot!(text);
    let kept = room.list("lost").len();
    assert!(text.contains(&format!("{} of 20 won", 20 - kept)));
    room.run("test lost --bot bot.py")
        .exits(1)
        .says(&format!("0 of {kept} won"));
    room.run("test lost")
        .exits(0)
        .says(&format!("{kept} of {kept} won"));
}
