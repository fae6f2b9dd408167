//! The manual and the help are true: their commands run, and print what they show.

use std::fs;

use regex::Regex;

use crate::planted::changed;
use crate::room::{Room, in_project, installed, without_times};

/// Runs a page's `console` blocks in one folder. A line `...` stands for any lines.
/// A command must succeed, unless it ends in a comment such as `# exit status 1`.
/// Each `diff` block is a change to make in `bot.py`.
fn follow(page: &str, needs: &[&str]) {
    if !installed("bash") || !needs.iter().all(|tool| installed(tool)) {
        return;
    }
    let room = Room::new();
    fs::create_dir(room.path("examples")).unwrap();
    for example in ["halving", "buggy", "first_try"] {
        let example = &format!("examples/{example}.py");
        fs::copy(in_project(example), room.path(example)).unwrap();
    }
    let text = fs::read_to_string(in_project(page)).unwrap();
    let blocks = Vec::from_iter(text.split("```").skip(1).step_by(2));
    assert!(blocks.iter().any(|it| it.starts_with("console")));
    for block in blocks {
        if let Some(diff) = block.strip_prefix("diff\n") {
            let [old, new] = ['+', '-'].map(|other| {
                let lines = diff.lines().filter(|it| !it.starts_with(other));
                Vec::from_iter(lines.map(|it| &it[1..])).join("\n")
            });
            room.write("bot.py", changed(room.read("bot.py"), &[(&old, &new)]));
        } else if let Some(commands) = block.strip_prefix("console") {
            (commands.trim_end().split("\n$ ").skip(1)).for_each(|it| run(&room, page, it));
        }
    }
}

fn run(room: &Room, page: &str, example: &str) {
    let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
    // The build is this test's own, and a busy machine must not cut a hunt short.
    let command = command
        .replace("cargo run --release --", "referee")
        .replace("verify --seed", "verify --seconds 900 --seed");
    let status = command
        .split_once("# exit status ")
        .map_or(0, |(_, status)| status.parse().unwrap());
    let printed = room
        .shell(&format!("exec 2>&1; {command}"))
        .exits(status)
        .steady();
    let line = |line: &str| {
        if line == "..." {
            "(.*\n)*".to_owned()
        } else {
            regex::escape(line) + "\n"
        }
    };
    let pattern = format!(
        "^{}$",
        without_times(shown).lines().map(line).collect::<String>()
    );
    assert!(
        Regex::new(&pattern).unwrap().is_match(&printed),
        "{page}: `{command}` printed\n{printed}"
    );
}

#[test]
fn the_readme() {
    follow("README.md", &["python3"]);
}

#[test]
fn the_guide() {
    follow("docs/guide.md", &["python3"]);
}

#[test]
fn the_reference_and_the_page_on_our_bot() {
    follow("docs/reference.md", &["python3"]);
    follow("docs/bot.md", &[]);
}

#[test]
fn the_page_on_the_solvers() {
    follow("solvers/README.md", &["king"]);
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let docs = fs::read_dir(in_project("docs")).unwrap();
    let pages = (docs.map(|file| file.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .chain(
            [
                "README.md",
                "CHANGELOG.md",
                "solvers/README.md",
                "referee/languages/README.md",
            ]
            .map(in_project),
        );
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap();
    let anchor_of = |heading: &str| {
        heading
            .to_lowercase()
            .replace(' ', "-")
            .replace(['\'', ':', ','], "")
    };
    for page in pages {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            let target = match &found[1] {
                "" => page.clone(),
                file => page.with_file_name(file),
            };
            let has_heading = |anchor: regex::Match| {
                let text = fs::read_to_string(&target).unwrap();
                let mut headings = text.lines().filter_map(|line| line.split_once("# "));
                headings.any(|(_, heading)| anchor_of(heading) == anchor.as_str())
            };
            let is_sound = target.exists() && found.get(2).is_none_or(has_heading);
            assert!(is_sound, "{}: {}", page.display(), &found[0]);
        }
    }
}

#[test]
fn each_help_has_an_example() {
    let room = Room::new();
    insta::assert_snapshot!(room.run("--help").exits(0).stdout);
    room.run("--version")
        .exits(0)
        .says(concat!("referee ", env!("CARGO_PKG_VERSION")));
    for command in "play test verify replay import list bundle bot completions".split(' ') {
        let help = room.run(&format!("{command} --help")).exits(0).stdout;
        assert!(
            help.split_once("Example")
                .unwrap()
                .1
                .contains(&format!("referee {command}")),
            "{help}"
        );
    }
}

#[test]
fn completions_complete() {
    let room = Room::new();
    for shell in ["zsh", "fish", "powershell"] {
        room.run(&format!("completions {shell}"))
            .exits(0)
            .says("verify");
    }
    if installed("bash") {
        let tab = r#"eval "$(referee completions bash)"; COMP_WORDS=(referee verify --sam); COMP_CWORD=2
            _referee referee --sam verify; echo "${COMPREPLY[@]}""#;
        assert_eq!(room.shell(tab).stdout, "--samples\n");
    }
}
