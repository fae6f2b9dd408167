//! `rules`.

use crate::room::Room;

#[test]
fn each_episode_is_explained_with_a_game_that_the_rules_bear_out() {
    let room = Room::new();
    for episode in [1, 2] {
        let text = room.run(&format!("rules -e {episode}")).exits(0).stdout;
        let exchanged = text.lines().filter_map(|line| {
            let rest = line
                .strip_prefix("  reads")
                .or(line.strip_prefix("  prints"))?;
            rest.trim_start().split("  ").next()
        });
        room.write("log.txt", exchanged.collect::<Vec<_>>().join("\n"));
        room.run("import log.txt --bomb 5,3 -o game.toml")
            .says(&format!("episode {episode}"))
            .says("Result: won");
        insta::assert_snapshot!(format!("episode_{episode}"), text);
    }
}
