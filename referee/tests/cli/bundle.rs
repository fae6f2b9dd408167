use crate::room::{Room, installed};

fn compile_and_play(rustc: &str, edition: &str) {
    if !installed(rustc) {
        return;
    }
    let room = Room::new();
    room.run("bundle -o submission.rs").exits(0);
    let bundle = room.read("submission.rs");
    assert_eq!(room.run("bundle").stdout, bundle);
    assert!(bundle.chars().count() < 100_000);
    let compiled = room
        .command(rustc)
        .args(["--edition", edition, "submission.rs"])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&compiled.stderr), "");

    // Unoptimised, it makes the very jumps of the bot that the other tests cover.
    let answers = |bot: &str| {
        let games = room
            .run(&format!("test ep1 ep2 --json --timeout 5000 {bot}"))
            .exits(0)
            .json_lines();
        let turns = games
            .iter()
            .flat_map(|game| game["turns"].as_array().unwrap());
        turns.map(|turn| turn["answer"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(answers("-- ./submission"), answers(""));
}

#[test]
fn the_bundle_compiles_without_warnings_and_wins() {
    compile_and_play("rustc", "2024");
}

/// `rustc-1.70` is a link to the judge's oldest compiler; `.ci/setup` makes it.
#[test]
fn the_bundle_does_so_on_rust_1_70() {
    compile_and_play("rustc-1.70", "2021");
}
