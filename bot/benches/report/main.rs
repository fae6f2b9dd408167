//! Measures episode 2 and prints Markdown: `cargo bench -p shadows-bot [-- PART…]`.

#[path = "../../tests/bot/adversary.rs"]
mod adversary;
#[path = "../../tests/bot/child.rs"]
mod child;
#[path = "../../tests/bot/games.rs"]
mod games;
mod jumps;
mod limit;
#[path = "../../tests/bot/minimax.rs"]
mod minimax;
mod timing;
mod walk;

use std::process::ExitCode;

use shared::Setup;

/// The last takes about 20 minutes, and runs only when it is named.
const PARTS: [(&str, fn()); 6] = [
    ("judge", jumps::judge),
    ("oblong", jumps::oblong),
    ("shapes", jumps::other_shapes),
    ("optimum", limit::table),
    ("timing", timing::table),
    ("largest", jumps::largest),
];

fn main() -> ExitCode {
    let mut asked: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this program too, but without the flag.
    if !asked.iter().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    asked.retain(|word| !word.starts_with('-'));
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = asked.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("no part is called {unknown:?}: try {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, print) in PARTS {
        if asked.iter().any(|word| word == name) || (asked.is_empty() && name != "largest") {
            print();
            println!();
        }
    }
    ExitCode::SUCCESS
}

fn name(Setup { grid, start, .. }: Setup) -> String {
    format!("{grid} from {start}")
}
