//! Warm starts: each gives what a plain start gives, or steps aside. `quirks.rs` covers Python's forks.

use std::fs;

use serde_json::Value;

use crate::room::{Ran, Room, fixture, installed};
use crate::submissions::halving;

/// The halving bots win this in three jumps.
const TIMED: &str = "--size 4x8 --start 2,3 --bomb 3,7 --jumps 40 -j1 --json";
/// The same without a time limit, so that no turn is slow, and no time is spent on a diagnosis.
const GAME: &str = "--size 4x8 --start 2,3 --bomb 3,7 --jumps 40 -j1 --json --timeout 0";

/// Many games of one bot, and how they were started.
struct TestRun {
    /// As they are reported. A loss or a checked win has been replaced by its plain replay.
    games: Vec<Value>,
    /// As they were played in a warm runtime, from the debug log.
    warm_games: Vec<WarmGame>,
    runtimes: usize,
    plain_starts: usize,
    ran: Ran,
}

#[derive(Debug, serde::Deserialize)]
struct WarmGame {
    verdict: String,
    detail: Option<String>,
    warning: Option<String>,
    /// Each turn's answer and stderr.
    turns: Vec<(Option<String>, String)>,
}

impl TestRun {
    fn of(extension: &str, source: &str, habit: &str, options: &str) -> Self {
        let log = "referee::process=debug";
        let room = Room::new().env("HABIT", habit).env("RUST_LOG", log);
        room.write(&format!("bot.{extension}"), source);
        let ran = room.run(&format!("test {options} --bot bot.{extension}"));
        assert_ne!(ran.status, Some(2), "{}", ran.stderr);
        assert_no_process_is_in(&room);
        let games = ran.json_lines();
        Self {
            warm_games: warm_games_like(&games[0], &ran.stderr),
            games,
            runtimes: ran.stderr.matches("starting a warm runtime").count(),
            plain_starts: ran.stderr.matches("starting the bot").count(),
            ran,
        }
    }

    fn with_habit(extension: &str, habit: &str, games: usize, options: &str) -> Self {
        let source = fs::read_to_string(fixture(&format!("bots/warm/habits.{extension}"))).unwrap();
        // JavaScript gets no warm start if it so much as names `process`, so other habits' lines go.
        let is_wanted = |line: &&str| {
            !line.contains("HABIT === ") || line.contains(&format!("HABIT === {habit:?}"))
        };
        let source = source
            .lines()
            .filter(is_wanted)
            .collect::<Vec<_>>()
            .join("\n");
        let source = source.replace("\"@HABIT\"", &Value::from(habit).to_string());
        Self::of(
            extension,
            &source,
            habit,
            &format!("--random {games} {options}"),
        )
    }

    /// Each game has this verdict and these words, and the engine's checks found no difference.
    #[track_caller]
    fn all(self, verdict: &str, words: &str) -> Self {
        assert!(!self.games.is_empty());
        for game in &self.games {
            assert!(
                game["verdict"] == verdict && game.to_string().contains(words),
                "{verdict}, {words}: {game}"
            );
        }
        let ran = self
            .ran
            .never_says("warm starts are off")
            .never_says("play alike");
        Self { ran, ..self }
    }

    /// Like `all`, and every game was also played in a warm runtime, with the same result.
    #[track_caller]
    fn all_warm(self, verdict: &str, words: &str) -> Self {
        let log = &self.ran.stderr;
        assert!(self.warm_games.len() >= self.games.len(), "{log}");
        let reported = self.games[0]["turns"].as_array().unwrap();
        let answers: Vec<_> = reported
            .iter()
            .map(|turn| turn["answer"].as_str())
            .collect();
        // The report explains a wrong answer from the answer itself.
        let is_wrong_answer = matches!(verdict, "out-of-bounds" | "bad-output");
        for game in &self.warm_games {
            assert_eq!(game.verdict, verdict, "{game:?}");
            let warm_answers = game.turns.iter().map(|(answer, _)| answer.as_deref());
            assert_eq!(warm_answers.collect::<Vec<_>>(), answers);
            let text = format!("{:?}", (&game.detail, &game.warning, &game.turns));
            assert!(is_wrong_answer || text.contains(words), "{words}: {text}");
        }
        self.all(verdict, words)
    }

    /// The first 12 games are always played again plainly, and so is the 16th.
    #[track_caller]
    fn won_20_in_one_runtime(self) -> Self {
        let counts = (self.games.len(), self.runtimes, self.plain_starts);
        assert!(matches!(counts, (20, 1, 13..20)), "{}", self.ran.stderr);
        self.all_warm("won", "")
    }
}

/// The log also has the games of a diagnosis, which are told apart by what the bot was sent.
fn warm_games_like(game: &Value, log: &str) -> Vec<WarmGame> {
    let turns = game["turns"].as_array().unwrap().iter();
    let clues = turns.map(|turn| turn["clue"].as_str().unwrap());
    let input = Vec::from_iter(["4 8", "40", "2 3"].into_iter().chain(clues)).join(r"\n") + r"\n";
    let (mut sent, mut games) = (String::new(), Vec::new());
    for line in log.lines() {
        if let Some((_, text)) = line.split_once("to the bot:") {
            sent += text.trim().trim_matches('"');
        } else if let Some((_, game)) = line.split_once("warm game: ")
            && sent.ends_with(&input)
            // A game that a busy machine starved is played again, and does not count.
            && !game.contains("starved")
        {
            games.push(serde_json::from_str(game).unwrap());
        }
    }
    games
}

/// The referee's children play in folders of their own, but each inherits `$ROOM`.
fn assert_no_process_is_in(room: &Room) {
    let setting = format!("ROOM={}\0", room.path("").components().as_path().display());
    for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let read = |file| fs::read(process.path().join(file)).unwrap_or_default();
        let is_of_room = String::from_utf8_lossy(&read("environ")).contains(&setting);
        // The guard outlives the referee for a moment, by design.
        let is_guard = read("cmdline").starts_with(b"referee-guard");
        assert!(!is_of_room || is_guard, "{process:?} is left");
    }
}

/// A habit, the verdict, and words that the game's record must hold.
const HABITS: [(&str, &str, &str); 22] = [
    ("crlf", "won", ""),
    ("slow-start", "won", ""),
    ("floods-stderr", "won", "bytes cut]"),
    ("deaf", "won", ""),
    ("twice", "won", "more than one line"),
    ("catches-all", "won", ""),
    ("returns-on-winning", "won", ""),
    ("exits-on-winning", "won", ""),
    ("spins-on-winning", "won", ""),
    ("says 2 3", "won", ""),
    ("says 4 0", "out-of-bounds", "X is 0..3"),
    ("says 3,5", "bad-output", "no comma"),
    ("says \x1b[33m3 5", "bad-output", "colour codes"),
    ("says ", "bad-output", "empty"),
    ("endless-line", "bad-output", "10,000 bytes"),
    ("exits", "exited", "status 3"),
    ("returns", "exited", "status 0"),
    ("raises", "exited", "no idea"),
    ("no-newline", "timeout", "without a newline"),
    ("drips", "timeout", "a few bytes at a time"),
    ("sleeps", "timeout", if_told("sleeping")),
    ("spins", "timeout", if_told("computing")),
];

/// In JavaScript these habits need `process`, for which the warm runtime declines the bot.
const NEED_NODES_PROCESS: [&str; 4] = ["exits-on-winning", "exits", "no-newline", "drips"];

/// Only Linux tells what a silent bot is doing.
const fn if_told(words: &str) -> &str {
    if cfg!(target_os = "linux") { words } else { "" }
}

/// The second game shows that the first has left nothing behind.
fn keeps_each_verdict(extension: &str) {
    let waits = ("waits", "timeout", if_told("waiting for input"));
    for (habit, verdict, words) in HABITS.into_iter().chain([waits]) {
        println!("{habit}");
        let run = TestRun::with_habit(extension, habit, 2, TIMED);
        if extension == "js" && NEED_NODES_PROCESS.contains(&habit) {
            run.all(verdict, words).ran.notes("the bot uses process");
        } else {
            run.all_warm(verdict, words);
        }
    }
}

/// The bot crashes if it sees a trace of an earlier game.
fn starts_each_game_anew(extension: &str, habit: &str) {
    let run = TestRun::with_habit(extension, habit, 20, GAME).won_20_in_one_runtime();
    for game in &run.warm_games {
        assert_eq!(game.turns[0].1, "turn 1\n");
    }
}

/// A traceback must not show the runtime's own frames, or lose any of the bot's.
fn a_crash_reads_as_it_does_after_a_plain_start(extension: &str) {
    let run = TestRun::with_habit(extension, "raises", 2, GAME).all_warm("exited", "no idea");
    // The first loss is always replaced by its plain replay.
    let plain = &run.games[0];
    for game in &run.warm_games {
        assert_eq!(
            game.turns[1].1,
            plain["turns"][1]["stderr"].as_str().unwrap()
        );
        let why = plain["why"]["text"].as_str().unwrap().to_lowercase();
        let detail = game.detail.as_ref().unwrap().to_lowercase();
        assert!(why.contains(&detail), "{detail} is not in {why}");
    }
}

macro_rules! runtimes {
    ($($(#[$slow:meta])? $language:ident: $tool:literal, $extension:literal;)*) => {$(
        mod $language {
            use super::installed;

            #[test]
            #[ignore = "slow; `.ci/full` runs it"]
            fn keeps_each_verdict() {
                if installed($tool) {
                    super::keeps_each_verdict($extension);
                    super::starts_each_game_anew($extension, "returns-on-winning");
                }
            }

            #[test]
            $(#[$slow])?
            fn a_crash_reads_as_it_does_after_a_plain_start() {
                if installed($tool) {
                    super::a_crash_reads_as_it_does_after_a_plain_start($extension);
                }
            }

            #[test]
            fn starts_each_game_anew() {
                if installed($tool) {
                    super::starts_each_game_anew($extension, "none");
                }
            }
        }
    )*};
}

// An attribute is for the test of a crash.
runtimes! {
    javascript: "node", "js";
    python: "python3", "py";
    ruby: "ruby", "rb";
    #[ignore = "slow; `.ci/full` runs it"]
    java: "javac", "java";
    #[ignore = "slow; `.ci/full` runs it"]
    csharp: "dotnet", "cs";
}

/// `state` is a line that fails if it has run before. It goes after the first line that holds `place`.
fn shares_a_runtime(tool: &str, extension: &str, place: &str, state: &str, more: &str) {
    if installed(tool) {
        let source = halving(extension).replacen(place, &format!("{place}\n{state}\n"), 1) + more;
        assert!(source.contains(state));
        TestRun::of(extension, &source, "", &format!("--random 20 {GAME}")).won_20_in_one_runtime();
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn typescript_starts_each_game_anew() {
    let state = "if (Object.isFrozen(Math)) throw 1; Object.freeze(Math);";
    shares_a_runtime("tsc", "ts", "readline();", state, "export {};");
}

/// Without a changed built-in, the context is used again. The bot of the habits gets a new one.
#[test]
fn javascript_forgets_a_variable_that_was_never_declared() {
    let state = "if (typeof games !== 'undefined') throw 1; games = 1;";
    shares_a_runtime("node", "js", "readline();", state, "");
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn javascript_forgets_a_replaced_built_in() {
    for state in [
        "if (Math.abs(-1) !== 1) throw 1; Math.abs = () => 0;",
        "if (parseInt('1') !== 1) throw 1; parseInt = () => 0;",
        "if (![].flat) throw 1; delete Array.prototype.flat;",
    ] {
        shares_a_runtime("node", "js", "readline();", state, "");
    }
}

/// No field has a first value, so the classes are used again. The bots of the habits get new ones.
#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn java_and_csharp_set_static_fields_back_to_zero() {
    let state = "if (Count.games++ > 0 || Count.last != null) return; Count.last = \"\";";
    let java = "class Count { static int games; static String last; }";
    shares_a_runtime("javac", "java", "(String[] args) {", state, java);
    let csharp = "file class Count { public static int games; public static string last; }";
    shares_a_runtime("dotnet", "cs", "Main()\n    {", state, csharp);
}

#[test]
fn python_draws_other_random_numbers_after_a_game_that_set_the_seed() {
    let state =
        "import random\nassert random.random() != random.Random(1).random()\nrandom.seed(1)";
    if installed("python3") {
        let source = format!("{state}\n{}", halving("py"));
        TestRun::of("py", &source, "", &format!("--random 20 {GAME}")).won_20_in_one_runtime();
    }
}

#[test]
#[ignore]
fn kotlin_starts_each_game_anew() {
    shares_a_runtime(
        "kotlinc",
        "kt",
        "fun main() {",
        "check(games++ == 0)",
        "var games = 0",
    );
}

#[test]
#[ignore]
fn scala_starts_each_game_anew() {
    let state = "Count.games += 1; assert(Count.games == 1); Console.err.println(1)";
    shares_a_runtime(
        "scalac",
        "scala",
        "extends App {",
        state,
        "object Count { var games = 0 }",
    );
}

#[test]
fn python_forks_for_each_game_unless_the_bot_is_self_contained() {
    if !installed("python3") {
        return;
    }
    let tell = "import sys; print(type(sys.stdin.buffer.raw).__name__, file=sys.stderr)";
    for (line, stdin) in [
        ("import math, collections", "Input"),
        ("import random, re, string", "Input"),
        ("import decimal", "FileIO"),
        ("def never(): import os", "FileIO"),
        (
            "sys.setrecursionlimit(sys.getrecursionlimit() - 100)",
            "FileIO",
        ),
        ("open(__file__)", "FileIO"),
    ] {
        let source = format!("{tell}\n{line}\n{}", halving("py"));
        let run = TestRun::of("py", &source, "", &format!("--random 2 {GAME}"));
        println!("{line}");
        for game in run.all_warm("won", "").warm_games {
            assert!(game.turns[0].1.starts_with(stdin), "{game:?}");
        }
    }
    TestRun::with_habit("py", "changes-a-module", 20, GAME).won_20_in_one_runtime();
}

#[test]
fn a_python_bot_that_ends_by_itself_keeps_its_status_after_a_warm_start() {
    if !installed("python3") {
        return;
    }
    for ending in ["", "exit()", "exit(3)"] {
        let source = format!("for _ in range(4): input()\nprint(0, 0)\n{ending}\n");
        let run = TestRun::of("py", &source, "", &format!("--random 2 {GAME}"));
        let status = if ending == "exit(3)" {
            "status 3"
        } else {
            "status 0"
        };
        run.all_warm("exited", status);
    }
}

/// The bot wins with `line` after `place`, but the runtime declines it for using `what`.
fn is_declined(extension: &str, place: &str, line: &str, what: &str) {
    let source = halving(extension).replacen(place, &format!("{place}\n{line}\n"), 1);
    let run = TestRun::of(extension, &source, "", &format!("--random 1 {GAME}")).all("won", "");
    assert_eq!((run.runtimes, run.plain_starts), (1, 1));
    run.ran.notes(&format!(
        "each game starts afresh, which is slower: the bot uses {what}"
    ));
}

#[test]
fn javascript_that_uses_node_gets_plain_starts() {
    if !installed("node") {
        return;
    }
    for (line, what) in [
        (
            "require('child_process').spawn('sleep', ['10'], { stdio: 'inherit' });",
            "require",
        ),
        ("process.on('SIGTERM', () => {});", "process"),
        ("globalThis.process.title;", "process"),
        ("`${[...Buffer.from('a')]}`;", "Buffer"),
    ] {
        is_declined("js", "readline();", line, what);
    }
    let unseen = format!("globalThis['process'].title;\n{}", halving("js"));
    let run = TestRun::of("js", &unseen, "", &format!("--random 1 {GAME}"));
    run.ran.exits(0).notes("warm starts are off");
    let harmless = "// process the input\nfunction fetch() {}\n({}).process; 'require';\n";
    let source = format!(
        "{harmless}(async () => {{ await 1;\n{}}})();",
        halving("js")
    );
    let run = TestRun::of("js", &source, "", &format!("--random 2 {GAME}"));
    assert_eq!(run.all_warm("won", "").runtimes, 1);
}

#[test]
#[ignore]
fn java_and_csharp_that_reach_past_the_game_get_plain_starts() {
    let java = [
        ("new Thread(() -> {}).start();", "java.lang.Thread"),
        (
            "System.setIn(new java.io.FileInputStream(java.io.FileDescriptor.in));",
            "java.io.File",
        ),
        (
            "System.setProperty(\"a\", \"b\");",
            "java.lang.System.setProperty",
        ),
        (
            "try { new ProcessBuilder(\"sleep\", \"10\").inheritIO().start(); } catch (Exception e) {}",
            "java.lang.Process",
        ),
    ];
    for (line, what) in java.into_iter().filter(|_| installed("javac")) {
        is_declined("java", "(String[] args) {", line, what);
    }
    let csharp = [
        (
            "System.Threading.Tasks.Task.Run(() => {});",
            "System.Threading",
        ),
        (
            "Console.SetIn(new System.IO.StreamReader(Console.OpenStandardInput()));",
            "System.Console.OpenStandardInput",
        ),
        (
            "System.Diagnostics.Process.Start(\"sleep\", \"10\");",
            "System.Diagnostics.Process",
        ),
    ];
    for (line, what) in csharp.into_iter().filter(|_| installed("dotnet")) {
        is_declined("cs", "Main()\n    {", line, what);
    }
}

#[test]
fn a_bot_that_keeps_ending_its_runtime_gets_plain_starts() {
    if installed("node") {
        let run = TestRun::with_habit("js", "catches-all", 6, GAME).all("won", "");
        assert!((2..=4).contains(&run.runtimes), "{}", run.runtimes);
        run.ran.notes("plain starts from here on");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_slow_win_counts_only_from_a_plain_start() {
    if installed("node") {
        let options = format!("--random 2 --timeout 1000 {TIMED}");
        let pause = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);";
        // A plain start has `process`, and there the pause is too long.
        let cold = format!("for (let more = 3; more-- && globalThis['process']; ) {pause}");
        let slow = format!("if (turn === 1) {{ {pause} {cold} }}\nprintErr(");
        let run = TestRun::of(
            "js",
            &halving("js").replace("printErr(", &slow),
            "",
            &options,
        );
        assert_eq!(run.runtimes, 1);
        // The engine saw no warm win, or it would have dropped the shortcut.
        run.all("timeout", "after 1000 ms");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn a_slow_win_in_a_reused_python_counts_only_from_a_plain_start() {
    if installed("python3") {
        // Only a plain start reads a real file, and there the pause is too long.
        let pause = "import sys, time\ntime.sleep(1.5 if type(sys.stdin.buffer.raw).__name__ == 'FileIO' else 0.2)";
        let source = format!("{pause}\n{}", halving("py"));
        let run = TestRun::of("py", &source, "", &format!("--random 1 {TIMED}"));
        assert_eq!(run.runtimes, 1);
        run.all("timeout", "after 1000 ms");
    }
}

#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn the_hash_order_of_a_reused_jvm_invents_no_loss() {
    if !installed("javac") {
        return;
    }
    // Fresh JVMs agree on this number, and each game in a reused one gets another.
    let with = |line: &str| {
        halving("java").replacen(
            "(String[] args) {",
            &format!("(String[] args) {{\n{line}\n"),
            1,
        )
    };
    let (room, hash) = (Room::new(), "(new Object().hashCode() >> 8 & 1)");
    room.write("bot.java", with(&format!("System.err.println({hash});")));
    let plain = room.run("play ep1/tower --json --bot bot.java").json();
    let expected = &plain["turns"][0]["stderr"].as_str().unwrap()[..1];
    room.write(
        "bot.java",
        with(&format!(
            "if ({hash} != {expected}) System.out.println(\"-1 0\");"
        )),
    );
    room.run("verify --size 6x6 -j1 --bot bot.java")
        .exits(0)
        .notes("warm starts are off")
        .notes("the order of a hash map");
}

#[test]
fn the_children_of_a_fork_end_with_it() {
    if installed("ruby") {
        TestRun::with_habit("rb", "children", 3, GAME).all_warm("won", "");
    }
}

#[test]
#[ignore]
fn a_closed_stdout_is_an_exit() {
    if installed("javac") {
        TestRun::with_habit("java", "closes-stdout", 2, GAME)
            .all_warm("exited", "closed its stdout");
    }
    // A fork's parent holds the stream open, so only the check by a plain start shows it.
    if installed("ruby") {
        let run = TestRun::with_habit("rb", "closes-stdout", 1, TIMED);
        run.ran
            .says("closed its stdout")
            .notes("warm starts are off");
    }
}

#[test]
fn warm_starts_can_be_turned_off() {
    if installed("node") {
        let run = TestRun::of(
            "js",
            &halving("js"),
            "",
            &format!("--random 3 --no-warm-start {GAME}"),
        );
        assert_eq!((run.runtimes, run.plain_starts), (0, 3));
    }
}

#[test]
fn a_runtime_that_cannot_start_costs_only_speed() {
    if !installed("bash") {
        return;
    }
    for (warm, why) in [
        (
            "run = ['bash', '-c', 'echo broken >&2']",
            "did not get ready\nbroken",
        ),
        (
            "setup = [['bash', '-c', 'echo broken; false']]\nrun = ['bash']",
            "says:\nbroken",
        ),
    ] {
        let room = Room::new().with_folder("XDG_CONFIG_HOME", "config");
        fs::create_dir_all(room.path("config/shadows/languages/mine")).unwrap();
        let toolchain = "[[toolchain]]\ntool = ['bash']\nrun = ['{tool}', '{source}']";
        let entry =
            format!("name = 'Mine'\nextensions = ['mine']\n{toolchain}\n[toolchain.warm]\n{warm}");
        room.write("config/shadows/languages/mine/language.toml", entry);
        room.write("bot.mine", halving("sh"));
        let ran = room.run("test --random 2 --bot bot.mine").exits(0);
        ran.notes("each game starts afresh").notes(why);
    }
}
