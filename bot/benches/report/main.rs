//! Measures episode 2 and prints Markdown: `cargo bench -p shadows-bot`.

#[path = "../../tests/bot/adversary.rs"]
mod adversary;
#[path = "../../tests/bot/child.rs"]
mod child;
#[path = "../../tests/bot/games.rs"]
mod games;
mod jumps;
mod timing;

use shared::Setup;

fn main() {
    // `cargo test --all-targets` runs this program too, but without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        jumps::judge_table();
        println!();
        jumps::other_shapes();
        println!();
        timing::table();
    }
}

fn name(Setup { grid, start, .. }: Setup) -> String {
    format!("{grid} from {start}")
}
