//! What the tests of `--bot FILE` share.

use std::fs;

use crate::room::{Ran, Room, fixture, unwrapped};

/// The sample bot in the language with this extension.
pub(crate) fn halving(extension: &str) -> String {
    let name = match extension {
        "py" => "../../examples/halving.py".to_owned(),
        _ => format!("bots/languages/halving.{extension}"),
    };
    fs::read_to_string(fixture(&name)).unwrap()
}

impl Room {
    /// Plays two of the visible tests. The name may hold spaces.
    pub(crate) fn try_bot(&self, file: &str) -> Ran {
        let mut command = self.referee("test ep1/tower ep1/not-there -j 1 --bot");
        command.arg(file).output().unwrap().into()
    }

    /// The same without a time limit, and so without the games of a diagnosis, which take seconds.
    pub(crate) fn try_untimed(&self, file: &str) -> Ran {
        let mut command = self.referee("test ep1/tower ep1/not-there -j 1 --timeout 0 --bot");
        command.arg(file).output().unwrap().into()
    }

    pub(crate) fn try_source(&self, file: &str, source: impl AsRef<[u8]>) -> Ran {
        self.write(file, source);
        self.try_bot(file)
    }

    /// Points `variable` to a new folder of this name.
    pub(crate) fn with_folder(self, variable: &str, name: &str) -> Self {
        let folder = self.path(name);
        fs::create_dir_all(&folder).unwrap();
        self.env(variable, folder.to_str().unwrap())
    }

    /// Puts the room's folder `bin` first on the PATH.
    #[cfg(unix)]
    pub(crate) fn with_bin(self) -> Self {
        let bin = self.path("bin");
        fs::create_dir(&bin).unwrap();
        let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
        self.env("PATH", &path)
    }

    /// A shell writes it: a file that this process held open could be busy when it is run.
    #[cfg(unix)]
    pub(crate) fn write_program(&self, name: &str, text: &str) {
        let mut shell = self.command("/bin/sh");
        shell.args([
            "-c",
            r#"printf %s "$1" > "$0" && /bin/chmod +x "$0""#,
            name,
            text,
        ]);
        assert!(shell.status().unwrap().success());
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn wins(self) -> Self {
        self.exits(0).says("2 of 2 won")
    }

    /// It wins here, and the judge is sure to refuse it.
    #[track_caller]
    pub(crate) fn cannot_be_submitted(self, why: &str) -> Self {
        self.exits(1)
            .says("It wins, but cannot be submitted as it is: ")
            .says(why)
    }

    #[track_caller]
    pub(crate) fn wins_with_doubt(self, doubt: &str) -> Self {
        self.wins()
            .says("It wins, but may fail on the judge: ")
            .says(doubt)
    }

    #[track_caller]
    pub(crate) fn never_says(self, words: &str) -> Self {
        let texts = [&self.stdout, &unwrapped(&self.stdout), &self.stderr];
        let said = texts.iter().any(|it| it.contains(words));
        assert!(!said, "{words:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }
}
