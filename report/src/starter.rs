//! A first bot: a language's template, with the comments that explain the episode.

use shared::Episode;

const ABOUT: &str = "\
It reads the size of the building, the jumps allowed and its start. 0 0 is top left.
Then, each turn, it reads a clue and prints the window to jump to, as \"X Y\".
Notes to yourself go to stderr, since every line on stdout counts as a jump.";

const SEARCH: &str = "\
Your search goes here: use the clue to choose x and y.
For now the bot only steps to another window.";

/// A comment with a mark in it is written once for each line that the mark stands for.
pub fn starter(template: &str, episode: Episode) -> String {
    let number = episode.number();
    let about = format!("A bot for Shadows of the Knight, episode {number}.\n{ABOUT}");
    let marks = [
        ("@ABOUT", &about[..]),
        ("@CLUE", clue(episode)),
        ("@SEARCH", SEARCH),
    ];
    let mut starter = String::new();
    for line in template.lines() {
        match marks.iter().find(|(mark, _)| line.contains(mark)) {
            Some((mark, text)) => {
                starter.extend(text.lines().map(|part| line.replace(mark, part) + "\n"));
            }
            None => starter.extend([line, "\n"]),
        }
    }
    starter
}

fn clue(episode: Episode) -> &'static str {
    match episode {
        Episode::One => {
            "Where the bomb is from here: U, UR, R, DR, D, DL, L or UL.\n\
             U is up (a smaller y), D is down, L is left (a smaller x) and R is right."
        }
        Episode::Two => {
            "WARMER if the last jump brought you closer to the bomb, COLDER if it took you away,\n\
             SAME if neither. The first clue is UNKNOWN."
        }
    }
}
