//! The languages that `--bot FILE` knows. A new one is a row.

use std::path::Path;

pub(super) struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The name that the compiler insists on, if any. The source is copied to it.
    pub file_name: Option<&'static str>,
    /// False if a carriage return at the end of a line breaks the source.
    pub reads_crlf: bool,
    /// Compiles the source, or checks its syntax. `{source}` is the file, `{dir}` an empty
    /// folder outside the user's, and `{exe}` a file in it.
    pub build: &'static str,
    /// `{built}` is what `build` printed.
    pub run: &'static str,
    /// Starts an interpreter that forks for each game.
    pub fork_server: Option<&'static str>,
}

/// Files that the commands below need. They are written to `{dir}`.
pub(super) const SUPPORT: [(&str, &str); 3] = [
    (
        "check_python.py",
        include_str!("../../languages/support/check_python.py"),
    ),
    (
        "fork_server.py",
        include_str!("../../languages/support/fork_server.py"),
    ),
    (
        "judge.cjs",
        include_str!("../../languages/support/judge.cjs"),
    ),
];

const fn row(
    name: &'static str,
    extensions: &'static [&'static str],
    build: &'static str,
    run: &'static str,
) -> Language {
    Language {
        name,
        extensions,
        file_name: None,
        reads_crlf: true,
        build,
        run,
        fork_server: None,
    }
}

/// No compiler optimises, because the judge's may not.
#[rustfmt::skip]
const LANGUAGES: &[Language] = &[
    Language {
        fork_server: Some("{built} {dir}/fork_server.py {source}"),
        ..row("Python", &["py"], "python3 {dir}/check_python.py {source}", "{built} {source}")
    },
    row("JavaScript", &["js", "cjs"], "node {dir}/judge.cjs --check {source}", "node {dir}/judge.cjs {source}"),
    row("C", &["c"], "gcc -std=gnu17 -x c {source} -o {exe} -lm -pthread", "{exe}"),
    row("C++", &["cpp", "cc", "cxx"], "g++ -std=gnu++20 -x c++ {source} -o {exe} -pthread", "{exe}"),
    row("Rust", &["rs"], "rustc --edition 2021 --crate-name bot {source} -o {exe}", "{exe}"),
    Language {
        file_name: Some("Player.java"),
        ..row("Java", &["java"], "javac -encoding UTF-8 -cp {dir} -d {dir} {source}",
              "java -XX:+UseSerialGC -XX:-UsePerfData -cp {dir} Player")
    },
    row("Perl", &["pl"], "perl -c {source}", "perl {source}"),
    Language {
        reads_crlf: false,
        ..row("Bash", &["sh", "bash"], "bash -O extglob -n {source}", "bash {source}")
    },
    Language {
        file_name: Some("main.go"),
        ..row("Go", &["go"], "go build -o {exe} {source}", "{exe}")
    },
    row("Ruby", &["rb"], "ruby -c {source}", "ruby {source}"),
    row("PHP", &["php"], "php -l {source}", "php {source}"),
];

impl Language {
    pub(super) fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?;
        let known = |language: &&Self| {
            language
                .extensions
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        LANGUAGES.iter().find(known)
    }

    /// ".py .js …"
    pub(super) fn all_extensions() -> String {
        let first = LANGUAGES
            .iter()
            .map(|language| format!(".{}", language.extensions[0]));
        first.collect::<Vec<_>>().join(" ")
    }
}
