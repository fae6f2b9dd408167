//! The user's set-up is never the bot's fault. `languages.rs` plays each language in a hostile one.

use crate::room::{Room, installed};
use crate::submissions::halving;

/// Each of these would break a sound bot, or keep it from starting.
const HOSTILE_VARIABLES: [(&str, &str); 19] = [
    ("BASH_ENV", "noisy.sh"),
    ("DOTNET_STARTUP_HOOKS", "missing.dll"),
    ("GHCRTS", "--no-such-option"),
    ("GOFLAGS", "-no-such-flag"),
    ("GOOS", "plan9"),
    ("JAVA_OPTS", "-XX:+UseG1GC"),
    ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Duser.language=ar"),
    ("JDK_JAVA_OPTIONS", "-verbose:class"),
    ("_JAVA_OPTIONS", "-Xmx1k"),
    ("LANG", "ar_EG.UTF-8"),
    ("LC_ALL", "ar_EG.UTF-8"),
    ("LUA_INIT", "print('hello')"),
    ("NODE_OPTIONS", "--require missing"),
    ("PERL5OPT", "-MMissing"),
    ("PYTHONINSPECT", "1"),
    ("PYTHONIOENCODING", "utf-16"),
    ("PYTHONSTARTUP", "random.py"),
    ("PYTHONWARNINGS", "error"),
    ("RUBYOPT", "-rmissing"),
];

/// These lie beside the bot, and above the temporary folder.
const UNRELATED_FILES: [(&str, &str); 10] = [
    ("Directory.Build.props", "broken"),
    ("Player.java", "broken"),
    ("ast.py", "raise ValueError"),
    ("bisect.py", "raise ValueError"),
    ("json.py", "raise ValueError"),
    ("noisy.sh", "echo hello"),
    ("package.json", r#"{"type": "module"}"#),
    ("random.py", "raise ValueError"),
    ("stdio.h", "broken"),
    ("tsconfig.json", "{}"),
];

impl Room {
    pub(crate) fn hostile() -> Self {
        let room = Self::new().with_folder("TMPDIR", "tmp");
        for (name, text) in UNRELATED_FILES {
            room.write(name, text);
        }
        (HOSTILE_VARIABLES.iter()).fold(room, |room, (name, value)| room.env(name, value))
    }
}

#[test]
fn no_file_stands_in_for_a_standard_module_of_python() {
    let room = Room::hostile();
    room.write(
        "random.py",
        format!("import random\nrandom.seed(1)\n{}", halving("py")),
    );
    if installed("python3") {
        room.try_bot("random.py").wins().never_says("submitted");
        room.run("verify --size 5x5 --bot random.py").exits(0);
    }
}

#[test]
fn the_users_own_variables_and_packages_still_work() {
    let room = Room::hostile()
        .env("MINE", "1")
        .with_folder("PYTHONPATH", "site");
    room.write("site/installed.py", "");
    let start = "import installed, os\nassert os.environ['MINE']\n";
    if installed("python3") {
        room.try_source("bot.py", start.to_owned() + &halving("py"))
            .wins();
    }
}

#[cfg(unix)]
#[test]
fn an_active_virtualenv_is_used() {
    if !installed("python3") {
        return;
    }
    let room = Room::new();
    room.write("bot.py", format!("import installed\n{}", halving("py")));
    room.shell(
        "python3 -m venv --without-pip venv && . venv/bin/activate && \
         touch \"$(echo venv/lib/*/site-packages)/installed.py\" && \
         referee test ep1/tower ep1/not-there --bot bot.py",
    )
    .wins();
}

#[test]
fn a_command_runs_as_given() {
    let room = Room::new().env("PYTHONOPTIMIZE", "1");
    room.write("bot.py", format!("assert False\n{}", halving("py")));
    if installed("python3") {
        room.run("test ep1/tower ep1/not-there -- python3 bot.py")
            .wins();
        room.try_bot("bot.py").refused().says("AssertionError");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn java_is_the_one_beside_javac_and_takes_any_name_in_any_locale() {
    let room = Room::new().with_bin().env("LC_ALL", "C");
    room.write_program(
        "bin/java",
        "#!/bin/sh\necho UnsupportedClassVersionError >&2\nexit 1\n",
    );
    if installed("javac") {
        room.try_source("Бот.java", halving("java")).wins();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_runtime_that_cannot_start_is_no_loss() {
    if !installed("javac") {
        return;
    }
    let (room, [javac, java]) = (
        Room::new().with_bin(),
        ["javac", "java"].map(|it| which::which(it).unwrap()),
    );
    room.write_program(
        "bin/javac",
        &format!("#!/bin/sh\nexec '{}' \"$@\"\n", javac.display()),
    );
    room.write_program(
        "bin/java",
        &format!("#!/bin/sh\nexec '{}' -Xms1g \"$@\"\n", java.display()),
    );
    room.write("bot.java", halving("java"));
    for command in ["test ep1/tower", "play ep1/tower"] {
        room.run(&format!("{command} --bot bot.java"))
            .refused()
            .says("initialization of VM");
    }
}

#[cfg(unix)]
#[test]
fn scala_3_is_named() {
    let room = Room::new().with_bin();
    for tool in ["scalac", "scala", "java"] {
        room.write_program(
            &format!("bin/{tool}"),
            "#!/bin/sh\necho Scala compiler version 3.7.1\n",
        );
    }
    room.try_source("bot.scala", halving("scala"))
        .refused()
        .says("is Scala 3.7.1, and the judge has 2.13");
}
