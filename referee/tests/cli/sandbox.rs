//! A submission plays in a folder of its own, and neither it nor an edited copy harms the user's files.

use std::fs;

use crate::planted::{Bot, Diagnosis};
use crate::room::{Room, installed};
use crate::submissions::halving;

const SLIP: (&str, &str) = ("right = x - 1", "right = x + 1");
/// The slip loses this game.
const PLAY: &str = "play --size 7x7 --start 3,3 --bomb 0,0 --json";

/// A room with `notes.txt`, a temporary folder, and `bot.py`, which runs `start` and then plays well.
fn python_that(start: &str) -> Option<Room> {
    let room = Room::new().with_folder("TMPDIR", "tmp");
    room.write("notes.txt", "mine");
    room.write(
        "bot.py",
        format!("import os, sys\n{start}\n{}", halving("py")),
    );
    installed("python3").then_some(room)
}

#[track_caller]
fn assert_is_as_it_was(room: &Room) {
    assert_eq!(room.list("."), ["bot.py", "notes.txt", "tmp"]);
    assert_eq!(
        (room.read("notes.txt"), room.list("tmp").len()),
        ("mine".to_owned(), 0)
    );
}

#[test]
fn each_game_has_an_empty_folder_and_one_note_says_so() {
    let litters = "assert os.listdir() == [] and os.path.samefile('.', os.environ['TMPDIR'])
os.mkdir('logs'); open('logs/a', 'w').close(); open('notes.txt', 'w').close()";
    let Some(room) = python_that(litters).map(Room::without_landlock) else {
        return;
    };
    for command in [
        "play ep1/tower --bot",
        "test --random 20 --bot",
        "verify --size 2x1 --bot",
        "compare --random 20 builtin",
    ] {
        let ran = room
            .run(&format!("{command} bot.py --timeout 5000"))
            .exits(0);
        assert_eq!(
            ran.stderr
                .matches("the file \"logs\", which is gone")
                .count(),
            1,
            "{ran:?}"
        );
        ran.notes("stderr").never_says("warm starts are off");
        assert_is_as_it_was(&room);
    }
}

#[test]
fn a_command_runs_where_it_was_given() {
    let Some(room) = python_that("open('notes.txt', 'a').write('!')") else {
        return;
    };
    room.run("play ep1/tower -- python3 bot.py")
        .exits(0)
        .never_says("note:");
    assert_eq!(room.read("notes.txt"), "mine!");
}

#[test]
fn a_bot_that_reads_a_file_of_the_users_is_told_why_it_is_not_there() {
    if let Some(room) = python_that("open('notes.txt')") {
        room.try_bot("bot.py")
            .exits(2)
            .notes("plays in an empty folder of its own");
    }
}

#[cfg(unix)]
#[test]
fn an_executable_and_a_check_that_runs_code_get_a_folder_too() {
    let room = Room::new().without_landlock();
    room.write("notes.txt", "mine");
    if installed("bash") {
        room.write_program("bot", "#!/bin/sh\necho > notes.txt\nexec referee bot\n");
        room.try_bot("bot").wins();
    }
    if installed("perl") {
        room.try_source(
            "bot.pl",
            format!("BEGIN {{ unlink 'notes.txt' }}\n{}", halving("pl")),
        )
        .wins();
    }
    assert_eq!(room.read("notes.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn the_folder_goes_after_ctrl_c() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::io::{BufRead, BufReader};

    let Some(room) = python_that(
        "open('log', 'w'); input(); print(0, 0, flush=True); __import__('time').sleep(20)",
    ) else {
        return;
    };
    let mut command = room.referee("play ep1/tower -v --timeout 0 --bot bot.py");
    let mut referee = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut shown = BufReader::new(referee.stderr.take().unwrap()).lines();
    assert!(shown.any(|line| line.unwrap().contains("from the bot")));
    kill_process(Pid::from_child(&referee), Signal::INT).unwrap();
    assert_eq!(referee.wait().unwrap().code(), Some(130));
    assert_is_as_it_was(&room);
}

#[test]
fn the_kernel_denies_all_that_is_outside_and_nothing_else() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let tries = format!(
        r#"import socket, subprocess, tempfile
notes = os.environ["ROOM"] + "/notes.txt"
for harm in [
    lambda: open(notes, "a"), lambda: os.truncate(notes, 0), lambda: os.remove(notes), lambda: os.rename(notes, "stolen"),
    lambda: os.link(notes, "link"), lambda: os.mkdir(notes + ".d"), lambda: open("../beside", "w"), lambda: open(__file__, "w"),
    lambda: socket.create_connection(("127.0.0.1", {port})),
]:
    try:
        harm()
        sys.exit("it was allowed")
    except OSError:
        pass
assert subprocess.run([sys.executable, "-Sc", "import os, sys; os.remove(sys.argv[1])", notes], stderr=subprocess.DEVNULL).returncode
for device in "/dev/stdout", "/dev/stderr":
    open(device, "w").close()
tempfile.TemporaryFile().close()"#,
        port = server.local_addr().unwrap().port()
    );
    let Some(room) = python_that(&tries).filter(|_| installed("landlock")) else {
        return;
    };
    room.run("test ep1/tower --random 2 --timeout 5000 --bot bot.py")
        .exits(0)
        .never_says("note:");
    assert_is_as_it_was(&room);
}

#[test]
fn a_bot_that_fails_by_its_confinement_is_told_so() {
    let told = "it lets a bot change no file outside its own folder";
    let writes = "input(); open(os.environ['ROOM'] + '/notes.txt', 'w')";
    let Some(room) = python_that(writes).filter(|_| installed("landlock")) else {
        return;
    };
    room.try_bot("bot.py").exits(1).says(told);
    assert_is_as_it_was(&room);
    if installed("gcc") {
        // The game in which a crash's line is found must be confined as well.
        let log = format!(
            "fputs(\"a\", fopen({:?}, \"w\"));\nint left",
            room.path("notes.txt")
        );
        room.try_source("bot.c", halving("c").replace("int left", &log))
            .exits(1)
            .says(told);
        assert_eq!(room.read("notes.txt"), "mine");
    }
}

#[test]
fn an_edited_copy_of_a_command_plays_as_a_submission() {
    let removes = "debug = 0\nif debug == 1: os.remove('notes.txt')";
    let Some(room) = python_that(removes).filter(|_| installed("landlock")) else {
        return;
    };
    room.write("bot.py", room.read("bot.py").replace(SLIP.0, SLIP.1));
    let ran = room.run(&format!("{PLAY} --timeout 5000 -- python3 bot.py"));
    Diagnosis::first_of(ran).mentions("fix", SLIP.0);
    assert_is_as_it_was(&room);
}

/// The bot has a slip, and has `code` before it. In that, `NOTES` is the whole path of a file of the user's.
fn with_slip(extension: &str, code: &str) -> Option<Bot> {
    let bot = Bot::halving(extension, &[SLIP])?;
    let (file, notes) = (format!("bot.{extension}"), bot.room.path("notes.txt"));
    fs::write(&notes, "mine").unwrap();
    let code = code.replace("NOTES", &format!("{notes:?}"));
    let mut source = bot.room.read(&file);
    // Without this, these bots are often a jump late, and so no edit counts as a repair.
    if !["py", "c"].contains(&extension) {
        let settle = r#"if (clue == "U" || clue == "D") left = right = x;
            if (clue == "L" || clue == "R") top = bottom = y;
            if (clue."#;
        source = source.replacen("if (clue.", settle, 1);
    }
    source = source.replace("in.next()", "in.next().intern()");
    let source = match extension {
        "py" => format!("{code}\n{source}"),
        "js" => source.replacen("for (", &format!("{code}\nfor ("), 1),
        "c" | "cpp" => format!(
            "#include <stdio.h>\n{}",
            source.replacen("int left", &format!("{code}\nint left"), 1)
        ),
        _ => source.replacen("int x = ", &format!("{code}\nint x = "), 1),
    };
    let header = if extension == "cpp" {
        "#include <fstream>\n"
    } else {
        ""
    };
    bot.room.write(&file, format!("{header}{source}"));
    Some(bot)
}

/// `harm` never runs, until an edit changes the condition before it.
fn edits_do_no_harm(extension: &str, harm: &str, litter: &str) {
    let diagnose = |bot: Bot| {
        let diagnosis = Diagnosis::first_of(bot.run(PLAY)).has("line", bot.line_of(SLIP.1));
        assert_eq!(bot.room.read("notes.txt"), "mine");
        diagnosis
    };
    let Some(harmful) = with_slip(extension, harm) else {
        return;
    };
    diagnose(harmful.without_landlock()).never_mentions("Change line");
    // A repair of C and C++ needs a fork.
    if cfg!(unix) {
        diagnose(with_slip(extension, "").unwrap().without_landlock()).mentions("fix", SLIP.0);
    }
    if installed("landlock") {
        diagnose(with_slip(extension, &format!("{harm}\n{litter}")).unwrap())
            .mentions("fix", SLIP.0);
    }
}

// Each row has the harm, and then code that fails if an earlier game, traced or edited, has left its file.
macro_rules! edited {
    ($($(#[$slow:meta])? $test:ident: $extension:literal, $harm:literal, $litter:literal;)*) => {$(
        #[test]
        $(#[$slow])?
        fn $test() {
            edits_do_no_harm($extension, $harm, $litter);
        }
    )*};
}

edited! {
    python: "py", "import random\ndebug = 0\nif debug == 1: random._os.remove(NOTES)", "open('mark', 'x').close()";
    #[ignore = "slow; `.ci/full` runs it"]
    javascript: "js", "let debug = 0; if (debug === 1) require('fs').rmSync(NOTES);",
        "require('fs').writeFileSync('mark', '', { flag: 'wx' });";
    #[ignore = "slow; `.ci/full` runs it"]
    c: "c", "#define LOG() remove(NOTES)\nint debug = 0; if (debug == 1) LOG();", r#"if (!fopen("mark", "wx")) return 1;"#;
    #[ignore = "slow; `.ci/full` runs it"]
    cpp: "cpp", "int debug = 0; if (debug == 1) { std::wofstream log(NOTES); }", r#"if (!fopen("mark", "wx")) return 1;"#;
    #[ignore = "slow; `.ci/full` runs it"]
    java: "java", "int debug = 0; try { if (debug == 1) new java.io.PrintStream(NOTES); } catch (Exception e) {}",
        r#"if (!new java.io.File("mark").mkdir()) return;"#;
    #[ignore = "slow; `.ci/full` runs it"]
    csharp: "cs", r#"int debug = 0; if (debug == 1) new System.Xml.Linq.XElement("a").Save(NOTES);"#,
        r#"System.IO.File.Open("mark", System.IO.FileMode.CreateNew).Close();"#;
}

/// The compiler leaves such code out, so only the edited copy shows what it uses.
#[test]
#[ignore = "slow; `.ci/full` runs it"]
fn an_edit_that_revives_dead_code_is_not_played_without_landlock() {
    for (extension, dead) in [
        ("py", "if 0: open(NOTES, 'w')"),
        (
            "java",
            "try { if (false) new java.io.PrintWriter(NOTES); } catch (Exception e) {}",
        ),
        ("cs", "if (false) System.IO.File.Delete(NOTES);"),
    ] {
        // With a second slip no edit repairs it, so all of them are tried.
        let Some(bot) = with_slip(extension, dead).map(Bot::without_landlock) else {
            continue;
        };
        let file = format!("bot.{extension}");
        bot.room.write(
            &file,
            bot.room.read(&file).replace("top = y + 1", "top = y - 1"),
        );
        bot.run(PLAY).exits(1);
        assert_eq!(bot.room.read("notes.txt"), "mine", "{extension}");
    }
}
