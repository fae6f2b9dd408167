//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::room::{Room, without_times};

const END_OF_RUN: &str = "Ctrl-C ends.";

/// A referee that is watching `bot.py`, with its stdout and stderr as one.
struct Watcher {
    room: Room,
    child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    fn start(room: Room, args: &str) -> Self {
        let mut shell = room.command("sh");
        shell.args(["-c", &format!("exec 2>&1; exec referee {args}")]);
        let mut child = shell.stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { room, child, lines }
    }

    /// All that it prints, up to a line with these words.
    #[track_caller]
    fn until(&self, words: &str) -> String {
        let mut text = String::new();
        while !text.contains(words) {
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            text += &(line.unwrap_or_else(|_| panic!("no {words:?} in\n{text}")) + "\n");
        }
        without_times(&text)
    }

    /// Saves as many editors do, by renaming a new file over the old one.
    fn save(&self, source: &str) -> &Self {
        self.room.write("bot.py.new", source);
        fs::rename(self.room.path("bot.py.new"), self.room.path("bot.py")).unwrap();
        self
    }

    #[track_caller]
    fn run_says(&self, words: &[&str]) -> String {
        let text = self.until(END_OF_RUN);
        let mut rest = &text[..];
        for words in words {
            rest = rest
                .split_once(words)
                .unwrap_or_else(|| panic!("no {words:?}, in its order, in\n{text}"))
                .1;
        }
        text
    }

    fn interrupt(&mut self) -> Option<i32> {
        if self.child.try_wait().unwrap().is_none() {
            kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
        }
        self.child.wait().unwrap().code()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.interrupt();
    }
}

/// A right bot, but that it exits at once if `condition` holds.
fn fails_if(condition: &str) -> String {
    let right = fs::read_to_string(crate::room::fixture("bots/mistakes.py")).unwrap();
    right.replace(
        "\nwhile True:",
        &format!("\nif {condition}:\n    sys.exit(1)\nwhile True:"),
    )
}

fn watching(source: &str, args: &str) -> Option<Watcher> {
    let room = Room::with_bot("mistakes")?;
    room.write("bot.py", source);
    Some(Watcher::start(room, args))
}

#[test]
fn test_says_what_each_save_fixed_and_broke() {
    let Some(mut watcher) = watching(
        &fails_if("width in (1, 100)"),
        "test --watch --timeout 0 --bot bot.py",
    ) else {
        return;
    };
    watcher.run_says(&["5 of 7 won"]);
    let second = watcher.save(&fails_if("width in (4, 100)")).run_says(&[]);
    let (before, after) = (second.split("\n\n").next(), second.split_once("\nThe save"));
    insta::assert_snapshot!(format!(
        "{}\n...\nThe save{}",
        before.unwrap(),
        after.unwrap().1
    ));

    watcher.save("def (").run_says(&["Run 3", "SyntaxError"]);
    watcher.save(&fails_if("False")).run_says(&[
        "Run 4",
        "the 2 games that it lost",
        "7 of 7 won",
        "fixed 2 games",
    ]);
    assert_eq!(watcher.interrupt(), Some(130));
}

#[test]
fn a_save_in_mid_run_starts_over() {
    let stalls = fails_if("open('stalled', 'w') and __import__('time').sleep(9)");
    let Some(watcher) = watching(&stalls, "test --watch --timeout 0 -- python3 bot.py") else {
        return;
    };
    while !watcher.room.path("stalled").exists() {
        thread::sleep(Duration::from_millis(20));
    }
    let text = watcher.save(&fails_if("False")).run_says(&[
        "Run 2, after a save that stopped the last one",
        "7 of 7 won",
    ]);
    assert!(
        !text.contains("Stopped") && !text.contains("The save"),
        "{text}"
    );
}

#[test]
fn play_keeps_its_random_game_and_outlasts_a_missing_file() {
    let Some(watcher) = watching("def (", "play --watch --timeout 0 -- python3 bot.py") else {
        return;
    };
    watcher.run_says(&["SyntaxError"]);
    let lost = watcher.save(&fails_if("True")).run_says(&["exited"]);
    fs::remove_file(watcher.room.path("bot.py")).unwrap();
    thread::sleep(Duration::from_millis(400));
    let won = watcher
        .save(&fails_if("False"))
        .run_says(&["Run 3", "fixed 1 game"]);
    let heading = |text: &str| {
        text.lines()
            .find(|line| line.contains(", seed "))
            .unwrap()
            .to_owned()
    };
    assert_eq!(heading(&lost), heading(&won));
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn verify_asks_the_version_before_whether_a_save_broke_a_game() {
    let args = "verify --watch --size 8x1 --timeout 0 --bot bot.py";
    let fails_at = |x: &str| {
        fails_if("False").replace(
            "    print(x, y)",
            &format!("    assert x not in {x}\n    print(x, y)"),
        )
    };
    let Some(watcher) = watching(&fails_at("[]"), args) else {
        return;
    };
    watcher.run_says(&[]);
    watcher
        .save(&fails_at("[1, 7]"))
        .run_says(&["broke 1 game", "bomb at 1,0"]);
    // The loss at 7 is found only now, but it is not this save's doing.
    let text = watcher.save(&fails_at("[7]")).run_says(&[
        "bomb at 1,0: won",
        "fixed 1 game",
        "still loses 1 game",
    ]);
    assert!(!text.contains("broke"), "{text}");
}

#[test]
fn json_stays_alone_on_stdout() {
    let args = "test ep1/tower --watch --json --timeout 0 --bot bot.py >games.json";
    let Some(watcher) = watching(&fails_if("True"), args) else {
        return;
    };
    watcher.run_says(&[]);
    watcher.save(&fails_if("False")).run_says(&["fixed 1 game"]);
    let games = watcher.room.read("games.json");
    let verdicts = games
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].clone());
    assert_eq!(verdicts.collect::<Vec<_>>(), ["exited", "won"]);
}

#[test]
fn what_no_save_can_mend_is_refused() {
    let room = Room::new();
    room.write("bot.py", "");
    for (args, says) in [
        ("test --watch", "needs a file to watch"),
        ("verify --watch --bot typo.py", "typo.py: no such file"),
        ("play ep1/towr --watch --bot bot.py", "did you mean"),
    ] {
        room.run(args).refused().says(says);
    }
}

#[test]
fn test_counts_the_characters_that_would_be_pasted() {
    let Some(room) = Room::with_bot("mistakes") else {
        return;
    };
    let source = fails_if("False") + "# é\n";
    room.write(
        "bot.py",
        format!("\u{FEFF}{}", source.replace('\n', "\r\n")),
    );
    room.run("test ep1/tower --bot bot.py")
        .says(&format!("source: {} characters", source.chars().count()));
}
